//! Parses the engine's source, and writes for each of its result types how it becomes JSON and its
//! TypeScript declaration. `src/json.rs` includes both. So a public field and its documentation reach
//! JavaScript with no edit here.

use std::collections::BTreeMap;
use std::error::Error;
use std::path::Path;
use std::{env, fs};

use heck::ToKebabCase;
use syn::{Attribute, Expr, ExprLit, GenericArgument, Item, Lit, PathArguments, Type, Visibility};
use walkdir::WalkDir;

const SOURCE: &str = "../../../../golfphys/src";

/// Structs, and enums that have a `name` in kebab case.
const TYPES: &str = "Aim AimedPrediction Ball CastHit Contact Cup Dispersion Event EventKind Finish
    FittedPart Flight FlightDerivative IntegratorStudy IntegratorTrial MapCell Measurement MeshReport
    MotionState Obstacle Prediction Problem PropImpulse PropState RoundedBox Shot ShotSummary TableScore Touched
    Zone";

/// Fields that JavaScript gets in another form.
const LEFT_OUT: &str =
    "AimedPrediction.prediction FittedPart.part MeshReport.surfaces Obstacle.prop
    Obstacle.shape Prediction.path";

/// The types that `src/json.rs` writes by hand.
const IMPORTS: &str = r#"
import type { BallProperties, Integrator, Quat, Stroke, Vec3 } from "./scene.js";
type Launch = Required<Omit<import("./scene.js").Launch, "back_spin_rpm" | "side_spin_rpm">>;
import type { BallId, CupId, Exit, ObstacleId, Pose, ZoneId } from "./results.js";
import type { PlannedSwing as Swing } from "./results.js";
"#;

fn main() -> Result<(), Box<dyn Error>> {
    println!("cargo::rerun-if-changed={SOURCE}");
    // The functions that are marked `#[deferred]` are split off by their relocations.
    if env::var("CARGO_CFG_TARGET_ARCH")? == "wasm32" {
        println!("cargo::rustc-link-arg=--emit-relocs");
    }
    let items = public_types()?;
    let (mut rust, mut typescript) = (String::new(), IMPORTS.to_owned());
    for name in TYPES.split_whitespace() {
        let (writer, declaration) = match items.get(name) {
            Some(Item::Struct(it)) => describe_struct(name, it),
            Some(Item::Enum(it)) => describe_enum(name, it),
            _ => return Err(format!("golfphys has no public type {name}").into()),
        };
        rust += &writer;
        typescript += &declaration;
    }
    let folder = env::var("OUT_DIR")?;
    fs::write(Path::new(&folder).join("results.rs"), rust)?;
    Ok(fs::write(Path::new(&folder).join("results.d.ts"), typescript)?)
}

/// The structs and enums that are `pub`, by name.
fn public_types() -> Result<BTreeMap<String, Item>, Box<dyn Error>> {
    let mut found = BTreeMap::new();
    for entry in WalkDir::new(SOURCE).sort_by_file_name() {
        let path = entry?.into_path();
        if path.extension().is_none_or(|it| it != "rs") {
            continue;
        }
        for item in syn::parse_file(&fs::read_to_string(path)?)?.items {
            let (name, visibility) = match &item {
                Item::Struct(it) => (&it.ident, &it.vis),
                Item::Enum(it) => (&it.ident, &it.vis),
                _ => continue,
            };
            if matches!(visibility, Visibility::Public(_)) {
                found.insert(name.to_string(), item);
            }
        }
    }
    Ok(found)
}

fn describe_struct(name: &str, item: &syn::ItemStruct) -> (String, String) {
    let (mut values, mut members) = (String::new(), String::new());
    for field in item.fields.iter().filter(|it| matches!(it.vis, Visibility::Public(_))) {
        let key = field.ident.as_ref().map(ToString::to_string).unwrap_or_default();
        if !LEFT_OUT.split_whitespace().any(|it| it == format!("{name}.{key}")) {
            values += &format!("({key:?}, &self.{key}), ");
            members += &format!("  {}\n  {key}: {};\n", comment(&field.attrs), type_of(&field.ty));
        }
    }
    (
        writer(name, &format!("out.object(&[{values}])")),
        format!("{}\nexport interface {name} {{\n{members}}}\n", comment(&item.attrs)),
    )
}

fn describe_enum(name: &str, item: &syn::ItemEnum) -> (String, String) {
    let names =
        item.variants.iter().map(|it| format!("{:?}", it.ident.to_string().to_kebab_case()));
    let union = Vec::from_iter(names).join(" | ");
    (writer(name, "self.name().write(out)"), format!("export type {name} = {union};\n"))
}

fn writer(name: &str, body: &str) -> String {
    format!("impl ToJson for golfphys::{name} {{ fn write(&self, out: &mut Json) {{ {body} }} }}\n")
}

/// The first paragraph. What follows it is for Rust.
fn comment(attributes: &[Attribute]) -> String {
    let lines =
        attributes.iter().filter(|it| it.path().is_ident("doc")).filter_map(|it| {
            match &it.meta.require_name_value().ok()?.value {
                Expr::Lit(ExprLit { lit: Lit::Str(line), .. }) => Some(line.value()),
                _ => None,
            }
        });
    format!("/**{} */", String::from_iter(lines.take_while(|line| !line.is_empty())))
}

/// In TypeScript.
fn type_of(rust: &Type) -> String {
    let last = match rust {
        Type::Reference(it) => return type_of(&it.elem),
        Type::Array(it) => return format!("[{0}, {0}]", type_of(&it.elem)),
        Type::Tuple(it) => {
            return format!("[{}]", Vec::from_iter(it.elems.iter().map(type_of)).join(", "));
        }
        Type::Path(it) => it.path.segments.last().expect("a path has a segment"),
        _ => panic!("a field has a type that TypeScript lacks: add it to LEFT_OUT"),
    };
    let inner = match &last.arguments {
        PathArguments::AngleBracketed(it) => it.args.first(),
        _ => None,
    };
    match (last.ident.to_string().as_str(), inner) {
        ("Option", Some(GenericArgument::Type(inner))) => format!("{} | null", type_of(inner)),
        ("Vec", Some(GenericArgument::Type(inner))) => format!("Array<{}>", type_of(inner)),
        ("f64" | "u8" | "u32" | "u64" | "usize", _) => "number".into(),
        ("bool", _) => "boolean".into(),
        ("String" | "str" | "Surface", _) => "string".into(),
        ("FitErrors", _) => "Array<[string, number]>".into(),
        (name, _) => name.into(),
    }
}
