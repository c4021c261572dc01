"""Reads `include/golfphys.h`, in the regular form in which cbindgen writes it."""

import re
from dataclasses import dataclass, field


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
            if not re.fullmatch(r"struct_size|reserved\w*", it.name)
            and not (arrays and (it.pointers or it.type in ("size_t", "gp_format")))
        ]


@dataclass(frozen=True)
class Function:
    name: str
    doc: str
    result: Variable
    parameters: list[Variable]


@dataclass
class Header:
    types: dict[str, Type] = field(default_factory=dict)
    constants: dict[str, Constant] = field(default_factory=dict)
    functions: list[Function] = field(default_factory=list)


COMMENT = r"((?:^ *//.*\n)+)"
FAMILY = r"`(GP_\w+_)\*`"


def read(text: str) -> Header:
    header = Header()
    for name, value, doc in re.findall(r"^#define (GP_\w+) (\S+) +// (.*)", text, re.MULTILINE):
        header.constants[name] = Constant(name, value.strip("()u"), doc)
    for doc, declaration in re.findall(
        COMMENT + r"^(\w[^{;]*(?:\{.*\n(?:.*\n)*?\}.*)?);", text, re.MULTILINE
    ):
        _declare(header, _prose(doc), declaration)
    _gather_enums(header)
    declared = set(re.findall(r"^\w.*?\b(gp_\w+)\(", text, re.MULTILINE))
    if missed := declared - {it.name for it in header.functions}:
        raise ValueError(f"cannot read the declarations of {', '.join(sorted(missed))}")
    return header


def _declare(header: Header, doc: str, text: str) -> None:
    if found := re.fullmatch(r"typedef struct (\w+) \{\n(.*)\} \w+", text, re.DOTALL):
        fields = re.findall(r"((?:^ *//.*\n)*)^ *(\w.*);", found[2], re.MULTILINE)
        variables = [_variable(header, it, _prose(comment)) for comment, it in fields]
        header.types[found[1]] = Type(found[1], doc, fields=variables)
    elif found := re.fullmatch(r"typedef struct (\w+) \w+", text):
        header.types[found[1]] = Type(found[1], doc)
    elif found := re.fullmatch(r"typedef (\w+) (\w+)", text):
        header.types[found[2]] = Type(found[2], doc, number=found[1])
    else:
        head, _, rest = text.removesuffix(")").partition("(")
        result = _variable(header, head)
        parameters = [_variable(header, it) for it in rest.split(",") if it != "void"]
        header.functions.append(Function(result.name, doc, result, parameters))


def _variable(header: Header, text: str, doc: str = "") -> Variable:
    text, _, length = text.strip().removesuffix("]").partition("[")
    kind, name = (word for word in re.findall(r"\w+", text) if word != "const")
    if length in header.constants:
        length = header.constants[length].value
    count = int(length) if length else None
    const, const_outer = text.startswith("const"), "*const" in text
    return Variable(name, kind, text.count("*"), const, count, doc, const_outer)


def _prose(comment: str) -> str:
    return " ".join(re.sub(r"^ *//", "", comment, flags=re.MULTILINE).split())


def _gather_enums(header: Header) -> None:
    """Moves each constant into the number type whose comment names its family."""
    families = {
        found[1]: kind
        for kind in header.types.values()
        if kind.number and (found := re.search(FAMILY, kind.doc))
    }
    header.types["gp_status"].members["OK"] = header.constants.pop("GP_OK")
    for name in list(header.constants):
        if prefix := max((it for it in families if name.startswith(it)), key=len, default=""):
            # A name cannot start with a digit, so 3_WOOD becomes WOOD_3.
            member = re.sub(r"^(\d+)_(.*)", r"\2_\1", name.removeprefix(prefix))
            families[prefix].members[member] = header.constants.pop(name)
