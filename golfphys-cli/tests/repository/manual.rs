//! The manual's commands and scenes run, its programs are the examples, and its links lead somewhere.

use std::fs;
use std::path::{Path, PathBuf};

use golfphys::scene::Scene;

use crate::kit::{command, parsed, text};
use crate::repository;

/// Stands for each table that the manual names, since those are the reader's own.
const TABLE: &str = "ball_speed_mps,launch_angle_deg,spin_rpm,ref_carry_m,ref_total_m
70,12,2500,230,250\n52,16,7000,155,162\n40,25,9000,110,113\n";

fn read(path: impl AsRef<Path>) -> String {
    fs::read_to_string(repository().join(path)).unwrap().replace("\r\n", "\n")
}

fn files_in(folder: &str) -> impl Iterator<Item = PathBuf> {
    let entries = fs::read_dir(repository().join(folder)).unwrap();
    entries.map(move |entry| Path::new(folder).join(entry.unwrap().file_name()))
}

fn topics() -> impl Iterator<Item = PathBuf> {
    files_in("docs").filter(|path| path.extension().is_some_and(|it| it == "md"))
}

fn pages() -> impl Iterator<Item = PathBuf> {
    topics().chain(["README.md", "CHANGELOG.md", "CONTRIBUTING.md"].map(PathBuf::from))
}

fn snippets(page: impl AsRef<Path>, language: &str) -> Vec<String> {
    let (text, fence) = (read(page), format!("```{language}\n"));
    text.split(&fence).skip(1).map(|rest| rest.split_once("```").unwrap().0.to_owned()).collect()
}

/// Runs one `golfphys …` line, which may end in `> FILE`.
fn run(line: &str, folder: &Path) {
    let (line, saved) = line.split_once(" > ").map_or((line, None), |(a, b)| (a, Some(b)));
    for table in line.split_whitespace().filter(|argument| argument.ends_with(".csv")) {
        fs::write(folder.join(table), TABLE).unwrap();
    }
    let printed = text(command(line.trim_start_matches("golfphys "), folder).output().unwrap());
    if let Some(file) = saved {
        fs::write(folder.join(file.trim()), printed).unwrap();
    }
}

#[test]
fn every_command_line_runs() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir_all(folder.path().join("examples/scenes")).unwrap();
    for file in files_in("examples/scenes") {
        fs::copy(repository().join(&file), folder.path().join(&file)).unwrap();
    }
    let script = pages().flat_map(|page| snippets(page, "sh")).collect::<String>();
    let script = script.replace("\\\n", "").replace("cargo run --release -- ", "golfphys ");
    let lines: Vec<_> = script.lines().filter(|line| line.starts_with("golfphys ")).collect();
    assert!(!lines.is_empty());
    lines.iter().for_each(|line| run(line.split(" #").next().unwrap(), folder.path()));
}

#[test]
fn every_scene_is_read() {
    let scenes: Vec<_> = pages().flat_map(|page| snippets(page, "toml")).collect();
    assert!(!scenes.is_empty());
    for scene in scenes {
        let read = Scene::from_text(&scene, repository().join("examples/scenes"));
        assert_eq!(read.err(), None, "{scene}");
    }
}

#[test]
fn the_readme_shows_the_example_programs_as_they_are() {
    assert_eq!(snippets("README.md", "rust"), [read("examples/rust/putt.rs")]);
    assert_eq!(snippets("README.md", "c"), [read("examples/c/putt.c")]);
}

#[test]
fn every_page_is_in_the_readme_and_its_rust_is_among_the_doctests() {
    let (readme, doctests) = (read("README.md"), read("examples/rust/recipes.rs"));
    for page in topics() {
        let name = format!("docs/{}", page.file_name().unwrap().display());
        assert!(readme.contains(&format!("({name})")), "the README does not link {name}");
        assert!(
            snippets(&page, "rust").is_empty() || doctests.contains(&name),
            "{name} is not run"
        );
    }
}

/// The name by which a link reaches a heading.
fn anchor(heading: &str) -> String {
    let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
    words.replace(|letter: char| !letter.is_alphanumeric() && !"-_".contains(letter), "")
}

#[test]
fn every_link_leads_to_a_file_and_a_heading() {
    let mut broken = Vec::new();
    for page in pages() {
        let prose: String = read(&page).split("```").step_by(2).collect();
        let links = prose.split("](").skip(1).map(|rest| rest.split_once(')').unwrap().0);
        for link in links.filter(|link| !link.contains("://")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let is_heading = |line: &str| line.starts_with('#') && anchor(line) == heading;
            if !repository().join(&target).exists()
                || !(heading.is_empty() || read(&target).lines().any(is_heading))
            {
                broken.push(format!("{}: {link}", page.display()));
            }
        }
    }
    assert!(broken.is_empty(), "{broken:#?}");
}

/// Cargo's lines take too long to run here, so each is checked for what it names.
#[test]
fn every_package_program_and_script_that_is_named_exists() {
    let mut cargo = std::process::Command::new(env!("CARGO"));
    cargo.args(["metadata", "--no-deps", "--offline", "--format-version", "1"]);
    let workspace = parsed(cargo.current_dir(repository()).output().unwrap());
    let packages = workspace["packages"].as_array().unwrap();
    let targets = packages.iter().flat_map(|package| package["targets"].as_array().unwrap());
    let mut checked = 0;
    for line in pages().map(read).collect::<String>().lines() {
        let words = Vec::from_iter(line.split([' ', '`']));
        for pair in words.windows(2) {
            let exists = match pair[0] {
                "-p" => packages.iter().any(|package| package["name"] == pair[1]),
                "--bin" | "--example" => targets.clone().any(|target| target["name"] == pair[1]),
                "--manifest-path" => repository().join(pair[1]).exists(),
                _ if pair[1].starts_with("scripts/") => repository().join(pair[1]).exists(),
                _ => continue,
            };
            assert!(exists, "{}, in: {line}", pair[1]);
            checked += 1;
        }
    }
    assert!(checked > 10);
}

/// The message for an unknown key lists the valid ones, so none can be missed here.
#[test]
fn every_key_of_a_scene_is_named() {
    let manual = read("docs/scenes.md");
    let ball = "[[balls]]\nposition = [0, 0, 0]\n";
    let (shot, swing) = (format!("{ball}shot."), format!("{ball}swing."));
    let delivery = format!("{ball}delivery.");
    let head = format!("{delivery}club = 'driver'\ndelivery.head.");
    let lists = ["meshes", "height_fields", "obstacles", "zones", "cups", "balls"];
    let tables = [
        "",
        "world.",
        "air.",
        "surfaces.a.",
        "clubs.driver.",
        "ground.",
        &shot,
        &swing,
        &delivery,
        &head,
    ]
    .map(String::from);
    for start in tables.into_iter().chain(lists.map(|list| format!("[[{list}]]\n"))) {
        let error = Scene::from_text(&format!("{start}nonsense = 1"), ".");
        let message = error.map(drop).unwrap_err().to_string();
        for key in message.split_once("the valid ones are ").unwrap().1.split(", ") {
            let forms = [format!("`{key}`"), format!("[{key}]"), format!("[{key}.")];
            assert!(forms.iter().any(|form| manual.contains(form)), "{key} is not in the manual");
        }
    }
}
