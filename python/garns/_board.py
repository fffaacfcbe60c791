"""Boards, and reading them."""

from __future__ import annotations

import json
import os
import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from contextlib import nullcontext
from functools import cached_property
from pathlib import Path
from typing import IO, Any, Protocol, TypeAlias

from . import _engine
from ._error import GarnsError
from ._model import Cage, Cell, CellLike, Diagonal, Grid, InputFormat, Lang
from ._wire import cell_name, decode, encode, seconds

_CHUNK = 1 << 16
_PICTURED_SIDE = 100
_ZERO = re.compile(rb"[\[ ]0(\.0)?[,\]]")


class _Array(Protocol):
    def __array__(self) -> Any: ...


class Board:
    """A board as it was read, slips and all. It cannot be changed, and `replace` makes another.

    Boards are equal when their rules and values are, whatever their titles. In a notebook a board
    shows as a picture, with its findings marked.
    """

    def __init__(
        self,
        source: BoardLike,
        *,
        format: InputFormat | None = None,
        alphabet: str | None = None,
        blank: str | None = None,
        box: tuple[int, int] | None = None,
        lang: Lang = "en",
    ) -> None:
        """Read one board. The options are those of `read`, for what the source does not say."""
        if isinstance(source, Board):
            self._draft: _engine.Draft = source._draft
            return
        if isinstance(source, os.PathLike):
            source = Path(source).read_bytes()
        elif hasattr(source, "read"):
            source = source.read()
        if isinstance(source, str | bytes | bytearray):
            text, placed = _bytes(source), True
        elif isinstance(source, Iterable) or hasattr(source, "__array__"):
            text, placed, format = _bytes(encode(source)), False, "json"
            # In a file, a 0 beside other blanks is a slip. From a program it is always empty.
            if blank is None and _ZERO.search(text):
                blank = "0"
        else:
            raise TypeError(f"a {type(source).__name__} is not a board")
        settings = encode({"format": format, "alphabet": alphabet, "blank": blank, "box": box})
        try:
            self._draft = _engine.Draft(text, placed, settings, lang)
        except GarnsError as error:
            if isinstance(source, str) and os.path.isfile(source):
                error.args = (f"{error}; to read the file, pass pathlib.Path({source!r})",)
            raise

    @classmethod
    def empty(cls, size: int | None = None, *, box: tuple[int, int] | None = None) -> Board:
        """An empty board: 9 × 9, unless `size` or the rows and columns of a `box` say otherwise."""
        return cls(json.loads(_engine.ask(encode({"empty": {"size": size, "box": box}}), "en")))

    def replace(
        self,
        *,
        clues: Iterable[Iterable[int]] | None = None,
        entries: Iterable[Iterable[int]] | None = None,
        cages: Iterable[tuple[int | None, Iterable[CellLike]]] | None = None,
        diagonals: Iterable[Diagonal] | None = None,
    ) -> Board:
        """A board like this one, but for what is given."""
        changes: dict[str, object] = {"clues": clues, "entries": entries, "diagonals": diagonals}
        if cages is not None:
            changes["cages"] = [{"sum": sum_, "cells": map(cell_name, at)} for sum_, at in cages]
        given = {key: new for key, new in changes.items() if new is not None}
        damage = {
            key: rows for key, rows in self._data.get("damage", {}).items() if key not in given
        }
        # A stated solution is that of the puzzle as it was.
        stale = {"solution": None} if given.keys() - {"entries"} else {}
        return Board(self._data | given | stale | {"damage": damage})

    @cached_property
    def _data(self) -> dict[str, Any]:
        return dict(json.loads(self._draft.describe()))

    def _grid(self, key: str) -> Grid:
        return [list(row) for row in self._data.get(key, [[0] * self.size] * self.size)]

    @property
    def size(self) -> int:
        """The number of rows, which is also the number of columns and the largest value."""
        return self._draft.size()

    @property
    def box(self) -> tuple[int, int] | None:
        """The rows and columns of a box, or None for a jigsaw."""
        return tuple(self._data["box"]) if "box" in self._data else None

    @property
    def regions(self) -> Grid | None:
        """For a jigsaw, the number of each cell's region."""
        return self._grid("regions") if "regions" in self._data else None

    @property
    def diagonals(self) -> list[Diagonal]:
        """Those of `main` and `anti` on which no value may repeat."""
        return list(self._data.get("diagonals", []))

    @property
    def clues(self) -> Grid:
        """The puzzle as printed, with 0 for an empty cell. Solving uses these alone."""
        return self._grid("clues")

    @property
    def entries(self) -> Grid:
        """What a player, or a data set's solution, adds."""
        return self._grid("entries")

    @property
    def cages(self) -> list[Cage]:
        """Its Killer cages."""
        return [Cage(cage["sum"], tuple(map(_cell, cage["cells"]))) for cage in self._data["cages"]]

    @property
    def title(self) -> str | None:
        """The title that its file gave it."""
        return self._data.get("title")

    @property
    def rules(self) -> str | None:
        """Rules in prose, which may say more than Garns checks."""
        return self._data.get("rules")

    @property
    def markings(self) -> list[str]:
        """`"colours"` and `"fog"`, if it has them. They may mean more than Garns checks."""
        return list(self._data.get("markings", []))

    @property
    def unchecked(self) -> list[str]:
        """The names of rules that its file stated and Garns does not check."""
        return list(self._data.get("unchecked", []))

    @property
    def damaged(self) -> bool:
        """Whether a cell is unreadable, missing or surplus. Such cells are empty in `clues`.

        Only `check`, `is_valid`, `check_cell` and `repair` take a damaged board.
        """
        return self._draft.damaged()

    def __eq__(self, other: object) -> bool:
        return self._draft == other._draft if isinstance(other, Board) else NotImplemented

    def __hash__(self) -> int:
        return hash(self._draft)

    def __str__(self) -> str:
        return self._draft.describe() if self.damaged else written(self, "sized")

    def __repr__(self) -> str:
        name = f"{'damaged ' if self.damaged else ''}Board {self.size} × {self.size}"
        if self.size > _PICTURED_SIDE:
            return f"<{name}>"
        clues = sum(clue > 0 for row in self.clues for clue in row)
        return f"<{name}: clues={clues}, cages={len(self.cages)}>"

    def _repr_svg_(self) -> str | None:
        return ask(self, {"picture": {}}) if self.size <= _PICTURED_SIDE else None

    # The state is text in a format that every later release reads, and that holds damage too.
    def __getstate__(self) -> str:
        return self._draft.describe() if self.damaged else written(self, "json")

    def __setstate__(self, text: str) -> None:
        self._draft = _engine.Draft(_bytes(text), False, '{"format": "json"}', "en")


BoardLike: TypeAlias = (
    Board | str | bytes | os.PathLike[str] | IO[Any] | Sequence[Any] | Mapping[str, Any] | _Array
)
"""Text in any format, a path or open file, nested lists, an array, a dict of JSON, or a `Board`."""


def read(
    file: str | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    format: InputFormat | None = None,
    alphabet: str | None = None,
    blank: str | None = None,
    box: tuple[int, int] | None = None,
    on_error: Callable[[GarnsError], object] | None = None,
    lang: Lang = "en",
) -> Iterator[Board]:
    """Yield the boards of a path or an open file, in memory that does not grow with their number.

    The format and the encoding are known by the content. `alphabet` gives the symbols for 1, 2, 3…
    (`WORD`, `0-F`), `blank` the mark of an empty cell, and `box` a box's rows and columns.

    A board that cannot be read at all raises `GarnsError`, unless `on_error` takes the error. The
    boards after it then still follow.
    """
    settings = encode({"format": format, "alphabet": alphabet, "blank": blank, "box": box})
    with open(file, "rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as stream:
        reader = _engine.Reader(lambda: _bytes(stream.read(_CHUNK)), settings, lang)
        while True:
            try:
                draft = reader.take()
            except GarnsError as error:
                if on_error is None:
                    raise
                on_error(error)
                continue
            if draft is None:
                return
            board = Board.__new__(Board)
            board._draft = draft
            yield board


def ask(board: BoardLike, request: object, lang: Lang = "en", timeout: float | None = None) -> Any:
    """The engine's answer to a request about `board`."""
    draft = Board(board, lang=lang)._draft
    return decode(draft.ask(encode(request), lang, seconds(timeout)), draft.placed)


def written(
    board: BoardLike, to: str, lossy: bool = False, mark_findings: bool = False, lang: Lang = "en"
) -> str:
    request = {"convert": {"to": to, "lossy": lossy, "mark_findings": mark_findings}}
    return str(ask(board, request, lang))


def _bytes(text: str | bytes | bytearray) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else bytes(text)


def _cell(name: str) -> Cell:
    return Cell(*map(int, name[1:].split("c")))
