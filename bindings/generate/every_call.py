"""Writes a program for each host that makes every generated call once, with valid arguments.

Each argument is an expression that makes its value anew from `bindings/reference/every-call.toml`,
so no call depends on another's effects. A call that fails makes the host's check fail.
"""

from abc import ABC, abstractmethod
from pathlib import Path

import cpp
import csharp
from calls import Argument, Call, Role, calls
from description import Description
from naming import indented, pascal, type_name

REFERENCE = Path(__file__).resolve().parents[1] / "reference"
SCENE, MESH = (f'"{(REFERENCE / it).as_posix()}"' for it in ("every-call.toml", "lane.obj"))
# The call that gives a value of each type, or a list of them.
SOURCES = {
    "gp_aim_search": "gp_aim_search_create",
    "gp_ball_id": "gp_world_get_balls",
    "gp_batch": "gp_batch_create",
    "gp_course": "gp_course_create_from_world",
    "gp_cup_id": "gp_world_get_cups",
    "gp_fit": "gp_batch_fit",
    "gp_map_solver": "gp_batch_start_map",
    "gp_mesh": "gp_mesh_create_from_file",
    "gp_mesh_file": "gp_mesh_file_open",
    "gp_obstacle_id": "gp_world_get_obstacles",
    "gp_player": "gp_player_create_tour",
    "gp_prediction": "gp_world_predict",
    "gp_scene": "gp_scene_open",
    "gp_stroke_map": "gp_batch_map_strokes",
    "gp_world": "gp_world_create_from_scene",
    "gp_zone_id": "gp_world_get_zones",
    "void": "gp_world_get_snapshot",
}
# The calls that need a prop, with its place among the scene's obstacles.
PROPS = {
    "gp_world_get_prop_state": 1,
    "gp_world_set_prop_state": 1,
    "gp_world_sync_prop": 2,
    "gp_world_take_prop_impulse": 2,
}
# The fields whose defaults are refused, or take long.
FIELDS = {
    "gp_aim_settings": ["max_trials"],
    "gp_goal": ["cup"],
    "gp_map_settings": ["cell_size", "samples"],
    "gp_obstacle_def": ["half_extents"],
    "gp_stroke": ["velocity"],
    "gp_zone_def": ["half_extents"],
}
# By the parameter's name. Any other number is 1.
NUMBERS = {
    "feet": "10",
    "first": "0",
    "remove_count": "0",
    "samples": "3",
    "tick_rates": "30",
    "value": "0.2",
}
# By the parameter's name. Any other vector is (1, 1, 1).
VECTORS = {
    "points": ["1, 0, 0", "0, 1, 0", "0, 0, 1"],
    "x_axis": ["1, 0, 0"],
    "z_axis": ["0, 0, 1"],
}
# By the function's name.
TEXTS = {
    "gp_air_get_coefficient": '"drag"',
    "gp_air_set_coefficient": '"drag"',
    "gp_course_find_surface": '"green"',
    "gp_get_limit": '"MAX_SPEED"',
    "gp_mesh_file_open": MESH,
    "gp_mesh_file_read": MESH,
    "gp_mesh_file_skip": '"Flag"',
    "gp_scene_open": SCENE,
    "gp_scene_read": SCENE,
    "gp_world_apply_fit": '"clubs.driver.grip = 1"',
}


class Host(ABC):
    """One language's way to write a call and its values."""

    vector: str
    pose: str

    def __init__(self, description: Description) -> None:
        self.types = description.types
        self.calls = {it.function.name: it for it in calls(description)}

    @abstractmethod
    def file(self) -> str: ...
    @abstractmethod
    def invoke(self, call: Call, receiver: str, arguments: str) -> str: ...
    @abstractmethod
    def struct(self, kind: str, fields: dict[str, str]) -> str: ...
    @abstractmethod
    def member(self, kind: str, name: str) -> str: ...
    @abstractmethod
    def files(self, path: str) -> str: ...

    def array(self, item: str) -> str:
        return f"[{item}]"

    def id_bits(self, expression: str) -> str:
        return expression

    def expression(self, function: str) -> str:
        call = self.calls[function]
        receiver = self.argument(function, call.receiver) if call.receiver else ""
        arguments = ", ".join(self.argument(function, it) for it in call.inputs)
        return self.invoke(call, receiver, arguments)

    def argument(self, function: str, it: Argument) -> str:
        if it.type == "gp_file":
            return self.files(TEXTS[function])
        if function in PROPS and it.type == "gp_obstacle_id":
            return self.expression(SOURCES[it.type]) + f"[{PROPS[function]}]"
        if function == "gp_world_set_key" and it.name == "id":
            return self.id_bits(self.value("gp_ball_id", ""))
        if it.type == "gp_vec3" and it.name in VECTORS:
            value = ", ".join(self.vector.replace("1, 1, 1", xyz) for xyz in VECTORS[it.name])
            return self.array(value) if it.role is Role.ARRAY else value
        value = TEXTS[function] if it.type == "char" else self.value(it.type, it.name)
        return self.array(value) if it.role is Role.ARRAY and it.type != "void" else value

    def value(self, name: str, parameter: str) -> str:
        if name in SOURCES:
            return self.expression(SOURCES[name]) + "[0]" * name.endswith("_id")
        if parameter == "header_version":
            return self.expression("gp_version")
        if literal := {"gp_bool": "true", "gp_pose": self.pose, "gp_vec3": self.vector}.get(name):
            return literal
        if name not in self.types:
            return NUMBERS.get(parameter, "1")
        kind = self.types[name]
        if kind.members:
            return self.member(name, next(iter(kind.members)))
        fields = (it for it in kind.fields if it.name in FIELDS.get(name, ()))
        return self.struct(name, {it.name: self.value(it.type, it.name) for it in fields})


class CSharp(Host):
    vector, pose = "new Vec3(1, 1, 1)", "new RigidPose(new Vec3(1, 1, 1))"

    def file(self) -> str:
        lines = [f"{self.expression(it)};" for it in self.calls]
        body = csharp.block("internal static void Run()", lines)
        head = ["// <auto-generated/>", "namespace GolfPhys.Check;"]
        return "\n".join(head + csharp.block("internal static class EveryCall", body))

    def id_bits(self, expression: str) -> str:
        return f"{expression}.Value"

    def invoke(self, call: Call, receiver: str, arguments: str) -> str:
        owner = receiver or (type_name(call.owner) if call.owner else "Golf")
        return f"{owner}.{pascal(call.name)}({'new BallEvent[1]' if call.drains else arguments})"

    def struct(self, kind: str, fields: dict[str, str]) -> str:
        values = ", ".join(f"{pascal(name)} = {it}" for name, it in fields.items())
        return f"new {type_name(kind)} {{ {values} }}"

    def member(self, kind: str, name: str) -> str:
        return f"{type_name(kind)}.{pascal(name)}"

    def files(self, path: str) -> str:
        return f"[new SourceFile({path}, System.IO.File.ReadAllBytes({path}))]"


class GDScript(Host):
    vector, pose = "Vector3(1, 1, 1)", "Transform3D()"

    def file(self) -> str:
        lines = [
            "static func _with(struct: Object, fields: Dictionary) -> Variant:",
            "\tfor field: String in fields: struct.set(field, fields[field])",
            "\treturn struct",
            "static func run() -> void:",
        ]
        return "\n".join(lines + indented([self.expression(it) for it in self.calls], "\t"))

    def invoke(self, call: Call, receiver: str, arguments: str) -> str:
        owner = receiver or (f"Golf.{type_name(call.owner)}" if call.owner else "Golf")
        return f"{owner}.{call.name}({arguments})"

    def struct(self, kind: str, fields: dict[str, str]) -> str:
        values = ", ".join(f"{name} = {it}" for name, it in fields.items())
        return f"_with(Golf.{type_name(kind)}.new(), {{{values}}})"

    def member(self, kind: str, name: str) -> str:
        return f"Golf.{type_name(kind)}.{name}"

    def files(self, path: str) -> str:
        return f"{{{path}: FileAccess.get_file_as_bytes({path})}}"


class Cpp(Host):
    vector, pose = "gp_vec3{1, 1, 1}", "gp_pose{{1, 1, 1}, {0, 0, 0, 1}}"

    def __init__(self, description: Description) -> None:
        super().__init__(description)
        self.methods = cpp.methods(description)

    def file(self) -> str:
        lines = [f"    (void){self.expression(it.function.name)};" for it in self.methods]
        head = ["#include <golfphys.hpp>", "using namespace golfphys;", "int main() {"]
        return "\n".join([*head, *lines, "}\n"])

    def expression(self, function: str) -> str:
        # The template writes these, with names and arguments of its own.
        match function:
            case "gp_scene_open":
                return f"Scene::open({SCENE}).value()"
            case "gp_mesh_file_open":
                return f"MeshFile::open({MESH}).value()"
            case "gp_mesh_create_from_file":
                return f"Mesh::create({self.value('gp_mesh_file', '')}, {{0}}).value()"
            case "gp_world_create_from_scene":
                return f"World::create({self.value('gp_scene', '')}).value()"
            case "gp_batch_create":
                return "Batch()"
            case "gp_player_create_tour":
                return "Player::tour().value()"
            case "gp_course_create_from_world":
                return f"{self.value('gp_world', '')}.course().value()"
        return super().expression(function)

    def argument(self, function: str, it: Argument) -> str:
        if it.role is Role.ARRAY and it.type == "gp_mesh":
            return self.array(self.value(it.type, it.name) + ".get()")
        is_raw = it.role is Role.HANDLE and it.optional
        return super().argument(function, it) + ".get()" * is_raw

    def invoke(self, call: Call, receiver: str, arguments: str) -> str:
        return f"{receiver}.{cpp.method_name(call)}({arguments}).value()"

    def array(self, item: str) -> str:
        return f"{{{item}}}"

    def struct(self, kind: str, fields: dict[str, str]) -> str:
        values = "".join(f"it.{name} = {it}; " for name, it in fields.items())
        return f"[] {{ auto it = defaults<{kind}>(); {values}return it; }}()"

    def member(self, kind: str, name: str) -> str:
        return self.types[kind].members[name].name

    def files(self, path: str) -> str:
        raise ValueError("C++ takes files only in constructors, which its template writes")


def files(description: Description) -> dict[str, str]:
    return {
        "EveryCall.cs": CSharp(description).file(),
        "every_call.cpp": Cpp(description).file(),
        "every_call.gd": GDScript(description).file(),
    }
