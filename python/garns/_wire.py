"""Requests to the engine, and its answers."""

import json
import math
from collections.abc import Iterable
from typing import Any

from ._error import GarnsError
from ._model import Cell, CellLike, Unit


def encode(request: object) -> str:
    return json.dumps(request, default=_plain, ensure_ascii=False)


def _plain(value: Any) -> object:
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__array__"):
        return value.__array__()
    if isinstance(value, Iterable):
        return list(value)
    raise TypeError(f"Garns cannot take a {type(value).__name__} here")


def decode(answer: str, keep_places: bool = False) -> Any:
    """`row` and `col` become a `cell`. Places are kept only if they are in the caller's text."""

    def convert(members: dict[str, Any]) -> object:
        if "kind" in members:
            return Unit(**members)
        if "line" in members and not keep_places:
            members |= {"line": None, "column": None}
        if "row" not in members:
            return members
        cell = Cell(members.pop("row"), members.pop("col"))
        return {"cell": cell, **members} if members else cell

    return json.loads(answer, object_hook=convert)


def cell_name(cell: CellLike) -> str:
    return cell if isinstance(cell, str) else ",".join(map(str, cell))


def seconds(timeout: float | None) -> float:
    if timeout is None:
        return math.inf
    if not timeout >= 0:
        raise GarnsError("`timeout` must be a number of seconds, or None")
    return timeout
