"""The C interface, as `bindings/describe` gives it."""

from dataclasses import dataclass, field
from typing import Any


@dataclass(frozen=True)
class Variable:
    """A field, a parameter or a function's result."""

    name: str
    type: str
    pointers: int
    const: bool
    length: int | None = None
    doc: str = ""
    # Of two pointers, the outer one is const too.
    const_outer: bool = False


@dataclass(frozen=True)
class Constant:
    name: str
    value: str
    doc: str


@dataclass
class Type:
    """A handle, a struct, or another name for a number."""

    name: str
    doc: str
    number: str = ""
    fields: list[Variable] = field(default_factory=list)
    members: dict[str, Constant] = field(default_factory=dict)

    @property
    def is_handle(self) -> bool:
        return not self.number and not self.fields

    @property
    def is_id(self) -> bool:
        return self.name.endswith("_id")

    @property
    def is_settings(self) -> bool:
        """Whether it starts with its size, and has a `gp_x_init`."""
        return any(it.name == "struct_size" for it in self.fields)

    def shown_fields(self) -> list[Variable]:
        """The fields that users set. Arrays and their layout are arguments of calls instead."""
        arrays = any(it.pointers for it in self.fields)
        return [
            it
            for it in self.fields
            if not it.name.startswith(("struct_size", "reserved"))
            and not (arrays and (it.pointers or it.type in ("size_t", "gp_format")))
        ]


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    result: Variable
    parameters: list[Variable]


@dataclass
class Description:
    types: dict[str, Type] = field(default_factory=dict)
    constants: dict[str, Constant] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


def read(parsed: dict[str, Any]) -> Description:
    values = {it["name"]: it["value"] for it in parsed["constants"]}

    def variable(it: dict[str, Any]) -> Variable:
        *outer, const = it["constness"] or [False]
        length = int(values.get(it["length"], it["length"])) if it["length"] else None
        pointers = len(it["constness"])
        return Variable(it["name"], it["type"], pointers, const, length, it["doc"], any(outer))

    description = Description()
    for it in parsed["types"]:
        fields = [variable(field) for field in it.get("fields", [])]
        description.types[it["name"]] = Type(it["name"], it["doc"], it.get("number", ""), fields)
    for it in parsed["functions"]:
        parameters = [variable(parameter) for parameter in it["parameters"]]
        result = variable(it["result"])
        description.functions.append(Function(it["name"], it["doc"], result, parameters))
    for it in parsed["constants"]:
        constant = Constant(it["name"], it["value"], it["doc"])
        if kind := description.types.get(it["type"]):
            kind.members[_member_name(constant.name)] = constant
        else:
            description.constants[constant.name] = constant
    return description


def _member_name(constant: str) -> str:
    """GP_STATE_FLYING is FLYING. A name cannot start with a digit, so GP_CLUB_3_WOOD is WOOD_3."""
    _, family, *words = constant.split("_")
    if words and words[0].isdigit():
        words = [*words[1:], words[0]]
    return "_".join(words) or family
