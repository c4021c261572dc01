"""Finds what each C function's parameters are for, by the conventions of the header."""

from dataclasses import dataclass
from enum import Enum, auto

from description import Description, Function, Variable

# Functions whose arrays follow no convention. Each binding wraps them by hand.
IRREGULAR = {
    "gp_batch_fly",
    "gp_batch_play_level",
    "gp_batch_predict",
    "gp_course_create",
    "gp_mesh_create",
    "gp_mesh_create_from_height_field",
    "gp_scene_get_meshes",
}
# Optional parameters that are passed as null or 0, which makes their function regular.
UNUSED = {"gp_batch_disperse": {"finishes", "finish_size", "played", "played_size"}}


class Role(Enum):
    VALUE = auto()  # T x
    TEXT = auto()  # const char *x
    HANDLE = auto()  # gp_world *x
    STRUCT = auto()  # const T *x
    CHANGED = auto()  # T *x, the struct that the call is a method of
    ARRAY = auto()  # const T *xs, size_t count
    OUT = auto()  # T *x
    LIST = auto()  # T *xs, size_t capacity, size_t *count
    UNUSED = auto()


@dataclass(frozen=True)
class Argument:
    """One argument or result in a binding, which is one or more parameters in C."""

    role: Role
    variable: Variable
    sized: bool = False
    optional: bool = False

    @property
    def name(self) -> str:
        return self.variable.name

    @property
    def type(self) -> str:
        return self.variable.type


@dataclass(frozen=True)
class Call:
    function: Function
    # The type that it is a method of, or "".
    owner: str
    # Its name without the owner's.
    name: str
    arguments: list[Argument]
    receiver: Argument | None
    fallible: bool

    @property
    def inputs(self) -> list[Argument]:
        hidden = (Role.OUT, Role.LIST, Role.UNUSED)
        return [it for it in self.arguments if it.role not in hidden and it is not self.receiver]

    @property
    def outputs(self) -> list[Argument]:
        return [it for it in self.arguments if it.role in (Role.OUT, Role.LIST)]

    @property
    def listed(self) -> Argument | None:
        return next((it for it in self.arguments if it.role is Role.LIST), None)

    @property
    def drains(self) -> bool:
        """Whether it takes what fits and leaves the rest, where other lists come whole."""
        return self.name.startswith("drain")

    def has_default(self, argument: Argument) -> bool:
        rest = self.inputs[self.inputs.index(argument) :]
        return all(it.optional and it.role is not Role.ARRAY for it in rest)


def calls(description: Description) -> list[Call]:
    """Every function but the irregular ones, and those that constructors and destructors call."""
    return [
        _call(description, function)
        for function in description.functions
        if function.name not in IRREGULAR and not function.name.endswith(("_init", "_destroy"))
    ]


def _call(description: Description, function: Function) -> Call:
    rest = list(function.parameters)
    fallible = bool(rest) and rest[-1].type == "gp_error"
    if fallible:
        rest.pop()
    first = rest[0].type if rest and rest[0].pointers == 1 else ""
    owners = [
        it.name
        for it in description.types.values()
        if function.name.startswith(it.name + "_")
        and (it.is_handle or (it.is_settings and it.name == first))
    ]
    owner = max(owners, key=len, default="")
    arguments: list[Argument] = []
    while rest:
        arguments.append(
            _take(description, function, rest, is_receiver=not arguments and first == owner)
        )
    name = function.name.removeprefix(f"{owner or 'gp'}_")
    receiver = arguments[0] if owner and first == owner else None
    call = Call(function, owner, name, arguments, receiver, fallible)
    if (call.listed and len(call.outputs) > 1) or (call.outputs and not fallible):
        raise _irregular(function, call.outputs[0].variable)
    return call


def _take(
    description: Description, function: Function, rest: list[Variable], is_receiver: bool
) -> Argument:
    """Takes the parameters of one argument from the front of `rest`."""

    def followed_by(name: str) -> bool:
        found = bool(rest) and rest[0].type == "size_t" and rest[0].name.endswith(name)
        if found:
            rest.pop(0)
        return found

    it = rest.pop(0)
    kind = description.types.get(it.type)
    is_handle = kind is not None and kind.is_handle
    optional = it.type == "gp_frame" or any(
        f"`{it.name}`" in sentence and "null" in sentence for sentence in function.doc.split(". ")
    )
    if it.name in UNUSED.get(function.name, ()):
        return Argument(Role.UNUSED, it)
    if not it.pointers:
        return Argument(Role.VALUE, it)
    if it.pointers == 1 and is_handle:
        return Argument(Role.HANDLE, it, optional=optional)
    if it.pointers == 1 and it.type == "char":
        return Argument(Role.TEXT, it)
    if not is_handle and followed_by("capacity"):
        sized = followed_by("size")
        if followed_by("count"):
            return Argument(Role.LIST, it, sized)
    elif it.const and followed_by("count"):
        return Argument(Role.ARRAY, it, optional=optional)
    elif kind and any(field.pointers for field in kind.fields):
        pass
    elif it.const and kind and kind.fields:
        return Argument(Role.STRUCT, it, optional=optional)
    elif is_receiver:
        return Argument(Role.CHANGED, it)
    elif not it.const or it.type == "char":
        return Argument(Role.OUT, it, followed_by("size"))
    raise _irregular(function, it)


def _irregular(function: Function, parameter: Variable) -> ValueError:
    return ValueError(
        f"`{parameter.name}` of {function.name} follows no convention of the header:"
        " change it, or add the function to IRREGULAR in bindings/generate/calls.py"
    )
