"""Describes what the package offers, by what its types mean and not by how they are spelt.

A description maps a subject, such as `check(lang) takes`, to the things that are true of it, such
as `'en'` and `'es'`. A later release may add subjects and things, and may not take any away. The
exception is a subject that ends in `requires`, whose list of arguments may only get shorter.
"""

from __future__ import annotations

import dataclasses
import inspect
import sys
import types
import typing
from collections.abc import Iterator
from typing import Any, Generic, Literal, TypeVar

import garns

Description = dict[str, list[str]]
Facts = Iterator[tuple[str, list[str]]]

SPECIAL_METHODS = ["__bool__", "__eq__", "__hash__", "__iter__", "__len__", "__str__", "_repr_svg_"]
T = TypeVar("T")


class NDArray(Generic[T]):
    """Stands in for NumPy's type, whose definition differs from one version to the next."""


class NumPy:
    """Stands in for the module, with an empty class for each name."""

    def __getattr__(self, name: str) -> type:
        return type(name, (), {})


def to_text(description: Description) -> str:
    return "\n".join(f"{key}: {'; '.join(things)}".strip() for key, things in description.items())


def from_text(text: str) -> Description:
    lines = [line.partition(":") for line in text.splitlines() if not line.startswith("#")]
    return {key: things.strip().split("; ") if things else [] for key, _, things in lines}


def breaks(released: Description, current: Description) -> Iterator[str]:
    """Says each way in which a program that was written for `released` could now fail."""
    for subject, things in released.items():
        if subject not in current:
            yield f"gone: {subject}"
        elif subject.endswith(" requires"):
            yield from (f"new: {subject} {new}" for new in current[subject] if new not in things)
        else:
            yield from (f"gone: {subject} {old}" for old in things if old not in current[subject])


def describe_package() -> Description:
    description = {"garns has": [name for name in ["__version__"] if hasattr(garns, name)]}
    for name in sorted(garns.__all__):
        value = getattr(garns, name)
        if inspect.isfunction(value):
            description.update(describe_function(name, value))
        elif isinstance(value, type) and not typing.get_origin(value):
            description.update(describe_class(name, value))
        else:
            description[f"{name} includes"] = choices(value)
    return description


def describe_class(name: str, cls: Any) -> Facts:
    bases = [base.__name__ for base in cls.__mro__[1:]]
    public = {*garns.__all__, *vars(sys.modules["builtins"])}
    yield f"{name} extends", [base for base in bases if base in public]
    own = [
        key for key in SPECIAL_METHODS if getattr(cls, key, None) is not getattr(object, key, None)
    ]
    yield f"{name} has", [key for key in own if getattr(cls, key)]
    if issubclass(cls, tuple):
        yield f"{name} unpacks to", [", ".join(typing.cast(Any, cls)._fields)]

    has_fields = dataclasses.is_dataclass(cls) or issubclass(cls, tuple)
    hints = hints_of(cls if has_fields else cls.__init__)
    yield from describe_parameters(name, cls, {} if has_fields else hints)
    for key in sorted({*dir(cls), *(hints if has_fields else [])}):
        if key.startswith("_"):
            continue
        member = getattr(cls, key, None)
        if isinstance(member, property):
            yield f"{name}.{key} is", result(hints_of(member.fget)["return"])
        elif inspect.isfunction(member) or inspect.ismethod(member):
            yield from describe_function(f"{name}.{key}", member)
        elif has_fields and key in hints:
            yield f"{name}.{key} is", result(hints[key])


def describe_function(name: str, function: Any) -> Facts:
    yield from describe_parameters(name, function, hints_of(function))
    # Where there are overloads, a caller sees their results and never the union of them all.
    forms = typing.get_overloads(function) or [function]
    results = [thing for form in forms for thing in result(hints_of(form)["return"])]
    yield f"{name} returns", results


def describe_parameters(name: str, function: Any, hints: dict[str, Any]) -> Facts:
    fields = dataclasses.fields(function) if dataclasses.is_dataclass(function) else ()
    made = {f.name: f.default_factory() for f in fields if callable(f.default_factory)}
    required = []
    for position, parameter in enumerate(inspect.signature(function).parameters.values()):
        key = parameter.name
        things = choices(hints[key]) if key in hints else []
        if parameter.kind is not parameter.POSITIONAL_ONLY:
            things.append("by name")
        if parameter.kind is not parameter.KEYWORD_ONLY:
            things.append(f"at position {position}")
        if parameter.default is parameter.empty:
            required.append(key)
        else:
            things.append(f"default {made.get(key, parameter.default)!r}")
        if key != "self":
            yield f"{name}({key}) takes", things
    yield f"{name} requires", sorted(required)


def hints_of(value: object) -> dict[str, Any]:
    """The annotations, with every alias resolved, whichever module of the package defines it."""
    names: dict[str, Any] = {}
    for name, module in sorted(sys.modules.items()):
        if name.startswith("garns."):
            names |= vars(module)
    names |= {**vars(garns), "np": NumPy(), "NDArray": NDArray}
    return typing.get_type_hints(value, names, names)


def choices(hint: object) -> list[str]:
    """What an argument may be. Each member of a union is listed, so that the union may grow."""
    return sorted({*map(spelling, members(hint)), *literals(hint)})


def result(hint: object) -> list[str]:
    """What a result is. A union is listed whole, since callers would not expect a new member."""
    return [spelling(hint), *sorted(set(literals(hint)))]


def members(hint: object) -> tuple[object, ...]:
    is_union = typing.get_origin(hint) in (typing.Union, types.UnionType)
    return typing.get_args(hint) if is_union else (hint,)


def literals(hint: object) -> list[str]:
    """The values of every `Literal` in a type."""
    if typing.get_origin(hint) is Literal:
        return [repr(value) for value in typing.get_args(hint)]
    return [value for part in typing.get_args(hint) for value in literals(part)]


def spelling(hint: Any) -> str:
    """A type in one fixed form, without modules and without the values of a `Literal`."""
    origin = typing.get_origin(hint)
    if len(members(hint)) > 1:
        return " | ".join(sorted(set(map(spelling, members(hint)))))
    if origin is Literal:
        return "Literal"
    if origin:
        return spelling(origin) + spelling(list(typing.get_args(hint)))
    if isinstance(hint, list):
        return f"[{', '.join(map(spelling, hint))}]"
    if typing.Protocol in getattr(hint, "__bases__", ()) and hint.__name__.startswith("_"):
        # A private protocol may be renamed, so it goes by the methods that the package gave it.
        modules = {key: getattr(value, "__module__", "") for key, value in vars(hint).items()}
        own = [key for key, module in modules.items() if module == hint.__module__]
        return f"anything with {', '.join(own)}"
    return "None" if hint is types.NoneType else getattr(hint, "__name__", repr(hint))
