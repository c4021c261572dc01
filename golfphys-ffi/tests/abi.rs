//! The header against each release's frozen copy: whatever that declares must still be declared alike.

const CURRENT: &str = include_str!("../../include/golfphys.h");
const RELEASED: [&str; 2] = [include_str!("abi/golfphys.h"), include_str!("abi/0.1.1.h")];
const FROZEN: &str = RELEASED[RELEASED.len() - 1];

/// Each constant, typedef, struct and function, without comments and on one line.
fn declarations(header: &str) -> Vec<String> {
    let (_, code) = header.split_once("*/").unwrap();
    let (mut all, mut open) = (Vec::new(), Vec::new());
    for line in code.lines().map(|line| line.split("//").next().unwrap().trim_end()) {
        let is_constant =
            line.starts_with("#define GP_") && !line.starts_with("#define GP_VERSION");
        if !is_constant && (line.starts_with(['#']) || ["extern \"C\" {", "}"].contains(&line)) {
            continue;
        }
        open.extend(line.split_whitespace());
        let in_struct = open.contains(&"{") && !open.contains(&"}");
        if is_constant || (line.ends_with(';') && !in_struct) {
            all.push(std::mem::take(&mut open).join(" "));
        }
    }
    all
}

/// Whether a struct of the frozen header still starts with the same fields, and may have grown.
fn has_only_grown(frozen: &str, current: &str) -> bool {
    let Some((fields, name)) = frozen.split_once(" } ") else { return false };
    let name = name.trim_end_matches(';');
    let may_grow = !FROZEN.contains(&format!("never grows.\ntypedef struct {name} {{"));
    may_grow && current.starts_with(fields)
}

fn breaks(released: &str, header: &str) -> Vec<String> {
    let current = declarations(header);
    let is_kept = |old: &String| current.iter().any(|new| new == old || has_only_grown(old, new));
    declarations(released).into_iter().filter(|old| !is_kept(old)).collect()
}

#[test]
fn the_header_keeps_every_layout_signature_and_constant() {
    for released in RELEASED {
        assert_eq!(breaks(released, CURRENT), [""; 0]);
    }
}

#[test]
fn each_kind_of_break_is_caught() {
    for (old, new) in [
        ("GP_SURFACE_ICE 5", "GP_SURFACE_ICE 6"),
        ("typedef uint32_t gp_surface;", "typedef uint16_t gp_surface;"),
        ("double approach_speed;", "float approach_speed;"),
        ("double approach_speed;", "double added;\ndouble approach_speed;"),
        (
            "gp_vec3 velocity_after;\n// In rad/s.\ngp_vec3 spin_after;",
            "gp_vec3 spin_after;\ngp_vec3 velocity_after;",
        ),
        ("} gp_pose;", "double scale;\n} gp_pose;"),
        ("double frame_seconds", "float frame_seconds"),
        ("gp_status gp_world_step(", "void gp_world_step("),
        ("void gp_world_destroy(gp_world *world);", ""),
    ] {
        let squeeze = |line: &str| Vec::from_iter(line.split_whitespace()).join(" ") + "\n";
        let header = RELEASED[0].lines().map(squeeze).collect::<String>().replace(old, new);
        assert_eq!(breaks(RELEASED[0], &header).len(), 1, "{old}");
    }
}

#[test]
fn additions_are_no_break() {
    let grown = FROZEN.replace("} gp_event;", "double added;\n} gp_event;");
    assert_eq!(breaks(FROZEN, &(grown + "#define GP_NEW 1\nvoid gp_new(void);\n")), [""; 0]);
}

#[test]
fn the_cpp_header_has_a_method_for_every_function_on_a_handle() {
    let wrapper = include_str!("../../include/golfphys.hpp");
    let words = Vec::from_iter(wrapper.split(|c: char| !c.is_alphanumeric() && c != '_'));
    let handles =
        ["aim_search", "batch", "course", "mesh", "mesh_file", "prediction", "scene", "world"];
    let mut count = 0;
    for declaration in declarations(CURRENT).iter().filter(|it| !it.starts_with('#')) {
        let Some((head, arguments)) = declaration.split_once('(') else { continue };
        if handles.iter().any(|handle| arguments.contains(&format!("gp_{handle} *"))) {
            let name = head.rsplit([' ', '*']).next().unwrap();
            assert!(words.contains(&name), "{name}");
            count += 1;
        }
    }
    assert!(count > 80, "{count}");
}
