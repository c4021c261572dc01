"""Completes `golfphys.hpp.in`: each struct's defaults, and the methods that it does not write."""

import textwrap
from pathlib import Path
from string import Template

from calls import Argument, Call, Role, calls
from description import Description
from naming import WARNING, indented, pascal

TEMPLATE = Path(__file__).with_name("golfphys.hpp.in").read_text("utf-8")
ITEMS = {"char": "const char *", "gp_mesh": "const gp_mesh *", "void": "unsigned char"}


def methods(description: Description) -> list[Call]:
    """The calls on a handle that the template does not name."""
    words = "".join(it if it.isalnum() or it == "_" else " " for it in TEMPLATE).split()
    return [
        it
        for it in calls(description)
        if it.receiver and it.receiver.role is Role.HANDLE and it.function.name not in words
    ]


def file(description: Description) -> str:
    types = description.types.values()
    parts: dict[str, list[str]] = {it.name: [] for it in types if it.is_handle}
    for call in methods(description):
        parts[call.owner] += indented(method(description, call), "    ")
    parts["defaults"] = [f"GOLFPHYS_DEFAULTS({it.name})" for it in types if it.is_settings]
    parts["warning"] = [WARNING]
    return Template(TEMPLATE).substitute({key: "\n".join(it) for key, it in parts.items()})


def class_name(handle: str) -> str:
    return pascal(handle.removeprefix("gp_"))


def method_name(call: Call) -> str:
    return call.name.removeprefix("get_")


def passing(it: Argument) -> tuple[str, str]:
    """The C++ parameter, and what is passed to C for it."""
    name, kind = it.name, it.type
    match it.role:
        case Role.TEXT:
            return f"const char *{name}", name
        case Role.HANDLE if it.optional:
            return f"const {kind} *{name}", name
        case Role.HANDLE:
            return f"const {class_name(kind)} &{name}", f"{name}.get()"
        case Role.STRUCT if it.optional:
            return f"detail::Optional<{kind}> {name}", f"{name}.pointer"
        case Role.STRUCT:
            return f"const {kind} &{name}", f"&{name}"
        case Role.ARRAY:
            vector = f"const std::vector<{ITEMS.get(kind, kind)}> &{name}"
            return vector, f"{name}.data(), {name}.size()"
        case _ if kind == "gp_bool":
            return f"bool {name}", f"gp_bool{{{name}}}"
        case _:
            return f"{kind} {name}", name


def method(description: Description, call: Call) -> list[str]:
    if len(call.outputs) > 1 or not call.fallible or not call.receiver:
        raise ValueError(f"{call.function.name} needs a method in golfphys.hpp.in")
    helper, result = "call", ""
    for out in call.outputs:
        result = ITEMS.get(out.type, out.type)
        if out.role is Role.LIST:
            helper = f"detail::list<{result}, {str(out.sized).lower()}>"
            result = f"std::vector<{result}>"
        elif out.type in description.types and description.types[out.type].is_handle:
            result = class_name(out.type)
            helper = f"detail::create<{result}>"
        else:
            helper = f"detail::{'get_sized' if out.sized else 'get'}<{result}>"
    parameters, passed = [], [call.function.name, "get()"]
    for it in call.inputs:
        parameter, argument = passing(it)
        has_default = all(later.optional for later in call.inputs[call.inputs.index(it) :])
        parameters.append(parameter + " = {}" * has_default)
        passed.append(argument)
    const = " const" * call.receiver.variable.const
    return [
        "",
        *indented(textwrap.wrap(call.function.doc, 108), "// "),
        f"Result<{result}> {method_name(call)}({', '.join(parameters)}){const} {{",
        f"    return {helper}({', '.join(passed)});",
        "}",
    ]
