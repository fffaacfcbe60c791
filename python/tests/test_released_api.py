"""Holds the package to the interface of release 0.1.0, to which it may only add.

`released_api.txt` is what `describe_package` gave for that release. Never change or remove a line.
"""

import dataclasses
import inspect
import re
import typing
from pathlib import Path

import garns

SPECIAL_METHODS = ["__bool__", "__eq__", "__hash__", "__init__", "__str__", "_repr_svg_"]


def test_nothing_that_was_released_has_changed():
    released = (Path(__file__).parent / "released_api.txt").read_text(encoding="utf-8").splitlines()
    current = set(describe_package())
    assert released
    assert [fact for fact in released if fact not in current] == []


def describe_package():
    """Yields facts about the public names, each of which stays true when something is added."""
    for name in garns.__all__:
        value = getattr(garns, name)
        yield name
        if typing.get_origin(value) is typing.Literal:
            yield from (f"{name} includes {choice!r}" for choice in typing.get_args(value))
        elif inspect.isfunction(value):
            yield from describe_function(name, value)
        elif type(value) is type:
            yield from describe_class(name, value)


def describe_class(name, cls):
    yield f"{name} extends {cls.__base__.__name__}"
    if issubclass(cls, tuple):
        yield f"{name} unpacks to {', '.join(cls._fields)}"
    if dataclasses.is_dataclass(cls):
        yield from (f"{name}.{field.name}: {field.type}" for field in dataclasses.fields(cls))
        yield describe_required(name, cls)
        yield from (f"{name}.{method}" for method in ["__bool__", "__str__"] if method in vars(cls))
        return
    for key in vars(cls):
        member = getattr(cls, key)
        if key.startswith("_") and key not in SPECIAL_METHODS:
            continue
        if isinstance(member, property):
            yield f"{name}.{key}: {member.fget.__annotations__['return']}"
        elif inspect.isroutine(member) and callable(member):
            yield from describe_function(f"{name}.{key}", member)


def describe_function(name, function):
    signature = inspect.signature(function)
    yield describe_required(name, function)
    # A column of strings gives a list. That member of the union is no part of the released type.
    returns = re.sub(r" \| list\[[^]]*]", "", spelling(signature.return_annotation))
    yield f"{name} returns {returns}"
    for position, parameter in enumerate(signature.parameters.values()):
        if parameter.name == "self":
            continue
        fact = f"{name} takes {parameter.name}: {spelling(parameter.annotation)}"
        if parameter.default is not parameter.empty:
            fact += f" = {parameter.default!r}"
        if parameter.kind is not parameter.KEYWORD_ONLY:
            fact += f", at position {position}"
        yield fact


def describe_required(name, function):
    parameters = inspect.signature(function).parameters.values()
    required = [parameter.name for parameter in parameters if parameter.default is parameter.empty]
    return f"{name} requires ({', '.join(required)})"


def spelling(annotation):
    """An annotation as it is written, which its module keeps by postponing annotations."""
    assert isinstance(annotation, str), f"{annotation} lacks `from __future__ import annotations`"
    return annotation
