"""Writes the Godot addon's class `Golf`, whose methods hand their arguments to the extension."""

from calls import Argument, Call, Role, calls
from description import Description, Type, Variable
from naming import WARNING, Comments, indented, type_name

# The C types that are built into GDScript, with the value that a failed call gives.
BUILT_IN = {
    "char": ("String", '""'),
    "double": ("float", "0.0"),
    "float": ("float", "0.0"),
    "gp_bool": ("bool", "false"),
    "gp_pose": ("Transform3D", "Transform3D()"),
    "gp_quat": ("Quaternion", "Quaternion()"),
    "gp_vec3": ("Vector3", "Vector3()"),
}
ARRAYS = {"char": "PackedStringArray", "gp_file": "Dictionary", "void": "PackedByteArray"}
# The methods of the irregular calls, which `geometry.rs` and `batch.rs` of the extension take.
BY_HAND = {
    "gp_mesh": """
## Three indices make a triangle. [param surfaces] has one for each, or is empty for that of [param def].
static func create(vertices: PackedVector3Array, indices: PackedInt32Array, def := MeshDef.new(), surfaces := PackedInt32Array()) -> CollisionMesh:
\treturn GolfNative.invoke("mesh_create", [vertices, indices, surfaces, def, CollisionMesh], null)

## Heights go row after row. [param surfaces] has one for each cell, or is empty for that of [param def].
static func create_from_height_field(heights: PackedFloat32Array, def: HeightFieldDef, surfaces := PackedInt32Array()) -> CollisionMesh:
\treturn GolfNative.invoke("mesh_create_from_height_field", [heights, surfaces, def, CollisionMesh], null)
""",
    "gp_course": """
## [param surfaces] get the ids from [constant FIRST_DEFINED] on. [param names] has one for each, or is empty.
static func create(meshes: Array, def := CourseDef.new(), surfaces := [], names := PackedStringArray()) -> Course:
\treturn GolfNative.invoke("course_create", [meshes, surfaces, names, def, Course], null)
""",
    "gp_batch": """
## A [Golf.Prediction] for each stroke. [param positions] has a start for each, or is empty.
func predict(world: World, id: int, strokes: Array[Stroke], settings: PredictionSettings = null, positions: Array[Vector3] = []) -> Array:
\treturn GolfNative.invoke("batch_predict", [self, world, id, strokes, settings, positions, Prediction], [])

## A [Golf.Flight] for each stroke, with no course. There may be no air, one, or one for each stroke.
func fly(strokes: Array[Stroke], airs: Array[Air] = [], ball: BallProperties = null) -> Array:
\treturn GolfNative.invoke("batch_fly", [self, strokes, airs, ball, Flight], [])

## As [method fly], with a [Golf.Shot] to rest on level [param ground], which is a fairway by default.
func play_level(strokes: Array[Stroke], airs: Array[Air] = [], ball: BallProperties = null, ground: SurfaceProperties = null) -> Array:
\treturn GolfNative.invoke("batch_play_level", [self, strokes, airs, ball, ground, Shot], [])
""",
}


def is_class(kind: Type) -> bool:
    return not kind.number and kind.name not in (*BUILT_IN, "gp_error", "gp_file")


class GDScript:
    def __init__(self, description: Description) -> None:
        self.description = description
        self.calls = calls(description)
        self.comments = Comments(description, str, "[code]{}[/code]")

    def file(self) -> str:
        lines = [
            f"# {WARNING}",
            "# gdlint: disable=max-line-length,max-public-methods,max-file-lines",
            "@tool",
            "class_name Golf",
            "## The whole library, in Godot's types. The nodes are made of these classes.",
            "##",
            "## A call that fails changes nothing and pushes an error, whose text is also in",
            "## [method GolfNative.get_last_error]. It returns [constant FAILED], null, 0 or",
            "## something empty.",
            "",
            '@warning_ignore_start("shadowed_global_identifier", "shadowed_variable")',
            '@warning_ignore_start("unused_private_class_variable", "enum_variable_without_default")',
            "",
        ]
        for kind in self.description.types.values():
            if kind.members:
                members = []
                for name, it in kind.members.items():
                    members += [*self.doc(it.doc), f"{name} = {it.value},"]
                lines += [*self.doc(kind.doc), f"enum {type_name(kind.name)} {{"]
                lines += [*indented(members, "\t"), "}", ""]
        for it in self.description.constants.values():
            lines += [*self.doc(it.doc), f"const {it.name.removeprefix('GP_')} := {it.value}"]
        lines += self.methods("")
        for kind in filter(is_class, self.description.types.values()):
            lines += ["", "", *self.doc(kind.doc), f"class {type_name(kind.name)}:"]
            lines += indented(self.members(kind) + self.methods(kind.name), "\t")
        return "\n".join(lines) + "\n"

    def doc(self, text: str) -> list[str]:
        return indented(self.comments.lines(text), "## ")

    def is_class(self, name: str) -> bool:
        return name in self.description.types and is_class(self.description.types[name])

    def type(self, name: str) -> str:
        if name in BUILT_IN:
            return BUILT_IN[name][0]
        kind = self.description.types.get(name)
        return type_name(name) if kind and (kind.members or not kind.number) else "int"

    def array(self, name: str) -> str:
        return ARRAYS.get(name) or f"Array[{self.type(name)}]"

    def nothing(self, name: str) -> str:
        if name in BUILT_IN:
            return BUILT_IN[name][1]
        return "null" if self.is_class(name) else "0"

    def members(self, kind: Type) -> list[str]:
        if kind.is_handle:
            return ["var _handle: GolfHandle"]
        lines = [line for it in kind.shown_fields() for line in self.field(it)]
        if kind.is_settings:
            name = kind.name.removeprefix("gp_")
            lines += [
                "",
                "func _init() -> void:",
                f'\tGolfNative.invoke("{name}_init", [self], null)',
            ]
        return lines

    def field(self, it: Variable) -> list[str]:
        kind = "Array" if it.length else self.type(it.type)
        made = f" = {kind}.new()" if self.is_class(it.type) and not it.length else ""
        return [*self.doc(it.doc), f"var {it.name}: {kind}{made}"]

    def methods(self, owner: str) -> list[str]:
        lines = [line for it in self.calls if it.owner == owner for line in self.method(it)]
        return lines + BY_HAND.get(owner, "").splitlines()

    def parameter(self, call: Call, it: Argument) -> str:
        kind = self.array(it.type) if it.role is Role.ARRAY else self.type(it.type)
        return f"{it.name}: {kind}{' = null' if call.has_default(it) else ''}"

    def method(self, call: Call) -> list[str]:
        doc, outputs = call.function.doc, call.outputs
        if any(it.type == "gp_file" for it in call.inputs):
            doc = doc.replace("`files[0]`", "first in `files`")
            doc += " The keys of `files` are paths, and its values are bytes."
        if call.drains:
            doc = "Takes all that are waiting, oldest first."
        if call.listed:
            kind, nothing = self.array(call.listed.type), "[]"
        elif len(outputs) > 1:
            kind, nothing = "Dictionary", "{}"
            keys = ", ".join(f"`{it.name}` ({self.type(it.type)})" for it in outputs)
            doc += f" The keys are {keys}."
        elif outputs or not call.fallible:
            result = outputs[0].type if outputs else call.function.result.type
            kind, nothing = self.type(result), self.nothing(result)
        else:
            kind, nothing = "Error", "FAILED"
        # After the arguments comes the class of each result, for the extension to make one.
        given = ["self"] * bool(call.receiver) + [it.name for it in call.inputs]
        given += [self.type(it.type) if self.is_class(it.type) else "null" for it in outputs]
        given += ["null"] * (not call.fallible)
        name = call.function.name.removeprefix("gp_")
        invoked = f'GolfNative.invoke("{name}", [{", ".join(given)}], {nothing})'
        body = [f"return {invoked}"]
        if kind.startswith("Array["):
            body = [f"var items: {kind} = []", f"items.assign({invoked})", "return items"]
        parameters = ", ".join(self.parameter(call, it) for it in call.inputs)
        head = f"{'' if call.receiver else 'static '}func {call.name}({parameters}) -> {kind}:"
        return ["", *self.doc(doc), head, *indented(body, "\t")]
