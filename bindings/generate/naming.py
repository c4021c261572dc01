"""The names of C items in a binding, and comments that use those names."""

import re
import textwrap
from collections.abc import Callable

from calls import calls
from description import Description

# Godot and Unity have classes called Mesh, Event, Pose, Motion and Keyframe.
RENAMED = {
    "gp_event": "BallEvent",
    "gp_file": "SourceFile",
    "gp_keyframe": "MotionKey",
    "gp_mesh": "CollisionMesh",
    "gp_motion": "MotionDef",
    "gp_pose": "RigidPose",
}
WARNING = "Generated from golfphys-ffi by scripts/generate-bindings --write: do not edit."


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in name.split("_"))


def type_name(name: str) -> str:
    return RENAMED.get(name) or pascal(name.removeprefix("gp_"))


class Comments:
    """Rewrites the header's comments for a language that spells members and constants its way."""

    def __init__(self, description: Description, spell: Callable[[str], str], code: str) -> None:
        self._spell, self._code = spell, code
        self._names = {name: type_name(name) for name in description.types}
        for kind in description.types.values():
            for member, constant in kind.members.items():
                self._names[constant.name] = f"{type_name(kind.name)}.{spell(member)}"
        for name in description.constants:
            self._names[name] = f"Golf.{spell(name.removeprefix('GP_'))}"
        for call in calls(description):
            owner = type_name(call.owner) if call.owner else "Golf"
            self._names[call.function.name] = f"{owner}.{spell(call.name)}"

    def lines(self, doc: str, parameters: dict[str, str] | None = None) -> list[str]:
        def code(found: re.Match[str]) -> str:
            text = found[1]
            known = (parameters or {}).get(text) or self._names.get(text)
            is_member = re.fullmatch(r"(?!gp_)[a-z_]+", text)
            return self._code.format(known or (self._spell(text) if is_member else text))

        doc = re.sub(r"`GP_\w+_\*`", "these", doc)
        # These sentences are about parameters that only C has.
        doc = re.sub(r" `id` may be null\.| `finishes` and `played` [^.]*\.", "", doc)
        doc = re.sub(r", so call it until `count`[^.]*", "", doc)
        return textwrap.wrap(re.sub(r"`([^`]*)`", code, doc), 88, break_long_words=False)


def indented(lines: list[str], indent: str) -> list[str]:
    return [indent + line if line else "" for line in lines]
