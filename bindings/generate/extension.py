"""Writes the part of the Godot extension that turns Variants into the arguments of C functions."""

from calls import Argument, Call, Role, calls
from description import Description, Function, Type, Variable
from gdscript import is_class
from naming import WARNING, indented

NUMBERS = {
    "char": "c_char",
    "double": "f64",
    "float": "f32",
    "gp_bool": "Bool",
    "int32_t": "i32",
    "size_t": "usize",
    "uint8_t": "u8",
    "uint32_t": "u32",
    "uint64_t": "u64",
    "void": "u8",
}
ARRAYS = {"char": "Texts", "gp_file": "Files", "gp_mesh": "Handles<gp_mesh>"}


def rust(it: Variable) -> str:
    kind = NUMBERS.get(it.type, it.type)
    if it.pointers:
        outer = ("*const " if it.const_outer else "*mut ") * (it.pointers - 1)
        kind = outer + ("*const " if it.const else "*mut ") + kind
    return f"[{kind}; {it.length}]" if it.length else kind


def file(description: Description) -> str:
    lines = [f"// {WARNING}", "use std::ffi::{CString, c_char};", ""]
    lines += ["use crate::arguments::*;", "use crate::convert::*;", "use crate::handle::*;", ""]
    for kind in description.types.values():
        lines += definition(kind)
    for kind in description.types.values():
        constants = kind.members.values() if kind.name == "gp_format" else ()
        lines += [f"pub const {it.name}: {kind.name} = {it.value};" for it in constants]
    lines += ["", 'unsafe extern "C" {']
    lines += [*indented([declaration(it) for it in description.functions], "    "), "}", ""]
    arms = [line for it in description.types.values() if it.is_settings for line in init(it)]
    arms += [line for it in calls(description) for line in arm(it)]
    lines += ["pub fn find(name: &str) -> Option<Function> {", "    Some(match name {"]
    lines += [*indented([*arms, "_ => return None,"], " " * 8), "    })", "}"]
    return "\n".join(lines) + "\n"


def definition(kind: Type) -> list[str]:
    if kind.number:
        return [] if kind.name in NUMBERS else [f"pub type {kind.name} = {NUMBERS[kind.number]};"]
    if kind.is_handle:
        return [f"handle!({kind.name}, {kind.name}_destroy);"]
    fields = ", ".join(f"pub {it.name}: {rust(it)}" for it in kind.fields)
    lines = [f"#[repr(C)] #[derive(Clone, Copy)] pub struct {kind.name} {{ {fields} }}"]
    if is_class(kind):
        shown = " ".join(it.name for it in kind.shown_fields())
        lines += [f"record!({kind.name}{' struct_size' * kind.is_settings}: {shown});"]
    return lines


def declaration(function: Function) -> str:
    parameters = ", ".join(f"{it.name}: {rust(it)}" for it in function.parameters)
    result = "" if function.result.type == "void" else f" -> {rust(function.result)}"
    return f"pub fn {function.name}({parameters}){result};"


def init(kind: Type) -> list[str]:
    return [
        f'"{kind.name.removeprefix("gp_")}_init" => |given| unsafe {{ given.init({kind.name}_init) }},'
    ]


def passing(it: Argument) -> tuple[str, str]:
    """The statement that prepares an argument, and what is then passed to C."""
    name, kind = it.name, NUMBERS.get(it.type, it.type)
    size = f", size_of::<{kind}>()" if it.sized else ""

    def taken(as_type: str, prefix: str = "") -> str:
        return f'let {prefix}{name}: {as_type} = given.take("{name}")?;'

    match it.role:
        case Role.VALUE:
            return taken(kind), name
        case Role.TEXT:
            return taken("CString"), f"{name}.as_ptr()"
        case Role.HANDLE:
            return taken(f"Borrowed<{kind}>"), f"{name}.pointer()"
        case Role.STRUCT:
            return taken(f"Option<{kind}>"), f"pointer(&{name})"
        case Role.CHANGED:
            return taken(kind, "mut "), f"&mut {name}"
        case Role.ARRAY:
            array = ARRAYS.get(it.type, "Bytes" if it.type == "void" else f"Vec<{kind}>")
            return taken(array), f"{name}.as_ptr(), {name}.len()"
        case Role.OUT:
            pointee = rust(it.variable).removeprefix("*mut ")
            return f"let mut {name}: {pointee} = zeroed();", f"&mut {name}{size}"
        case Role.LIST:
            return "", f"items, capacity{size}, count"
        case _:
            return "", "zeroed()"


def arm(call: Call) -> list[str]:
    prepared = [passing(it) for it in call.arguments]
    body = [statement for statement, _ in prepared if statement]
    passed = [it for _, it in prepared] + ["error"] * call.fallible
    invoked = f"{call.function.name}({', '.join(passed)})"
    if call.listed:
        gather = "drain" if call.drains else "list"
        body += [f"let items = {gather}(|items, capacity, count, error| {invoked})?;"]
        body += [f"given.give({'Bytes(items)' if call.listed.type == 'void' else 'items'})"]
    elif not call.fallible:
        body += [f"given.give({invoked})"]
    else:
        body += [f"check(|error| {invoked})?;"]
        body += [f"given.change({it.name})?;" for it in call.arguments if it.role is Role.CHANGED]
        results = [f'("{it.name}", given.give({it.name})?)' for it in call.outputs]
        if len(results) > 1:
            body += [f"Ok(dictionary(&[{', '.join(results)}]))"]
        else:
            body += [f"given.give({call.outputs[0].name})" if results else "Ok(done())"]
    name = call.function.name.removeprefix("gp_")
    return [f'"{name}" => |given| unsafe {{', *indented(body, "    "), "},"]
