"""Requests to the engine. `_messages.pyi` gives their types, and those of the answers."""

from __future__ import annotations

import json
import math
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from . import _engine
from ._error import GarnsError
from ._model import CellLike
from ._names import Lang

if TYPE_CHECKING:
    from ._messages import Answer, StandaloneRequest


def ask_standalone(request: StandaloneRequest, lang: Lang = "en") -> Answer:
    """The engine's answer to a request that needs no board."""
    return parse_answer(_engine.ask(encode(request), lang))


def encode(value: object) -> str:
    """`value` as JSON, with any array or other iterable in it as a list."""
    return json.dumps(value, default=_to_list, ensure_ascii=False)


def _to_list(value: Any) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__array__"):
        return value.__array__()
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"Garns cannot take a {type(value).__name__} here")


def parse_answer(text: str) -> Answer:
    """An answer has one key, which is the name of its request."""
    answer: Answer = json.loads(text)
    return answer


def cell_name(cell: CellLike) -> str:
    return cell if isinstance(cell, str) else ",".join(map(str, cell))


def seconds(timeout: float | None) -> float:
    if timeout is None:
        return math.inf
    if not timeout >= 0:
        raise GarnsError("`timeout` must be a number of seconds, or None")
    return timeout
