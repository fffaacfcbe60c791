"""The `Board` class, and requests about a board."""

from __future__ import annotations

import os
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from pathlib import Path
from typing import IO, TYPE_CHECKING, Any, Protocol, TypeAlias

from . import _engine
from ._error import GarnsError
from ._model import Cage, Cell, CellLike, Grid, Layout, LayoutLike, Variant
from ._names import Diagonal, InputFormat, Lang
from ._wire import ask_standalone, cell_name, encode, parse_answer, seconds

if TYPE_CHECKING:
    from . import _messages as messages

# A notebook shows no picture of a larger board, and `repr` does not count its clues.
_LARGEST_PICTURED_SIDE = 100


class _Array(Protocol):
    def __array__(self) -> Any: ...


class Board:
    """A board as it was read, slips and all. It cannot be changed, and `replace` makes another.

    Boards are equal when their rules, values and pencil marks are, whatever their titles. In a
    notebook a board shows as a picture, with its findings marked.
    """

    def __init__(
        self,
        source: BoardLike,
        *,
        format: InputFormat | None = None,
        alphabet: str | None = None,
        blank: str | None = None,
        box: tuple[int, int] | None = None,
        layout: LayoutLike | None = None,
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
            text, from_text = to_bytes(source), True
        elif isinstance(source, Iterable) or hasattr(source, "__array__"):
            text, from_text, format = to_bytes(encode(source)), False, None
        else:
            raise TypeError(f"a {type(source).__name__} is not a board")
        settings = read_settings(format, alphabet, blank, box, layout)
        try:
            self._draft = _engine.Draft(text, from_text, settings, lang)
        except GarnsError as error:
            if isinstance(source, str) and os.path.isfile(source):
                error.args = (f"{error}; to read the file, pass pathlib.Path({source!r})",)
            raise

    @classmethod
    def empty(
        cls,
        size: int | None = None,
        *,
        box: tuple[int, int] | None = None,
        layout: LayoutLike | None = None,
    ) -> Board:
        """An empty board: one 9 × 9 grid, unless `size`, `box` or `layout` says otherwise."""
        return empty_board(size, box, layout)

    def replace(
        self,
        *,
        clues: Iterable[Iterable[int]] | None = None,
        entries: Iterable[Iterable[int]] | None = None,
        cages: Iterable[tuple[int | None, Iterable[CellLike]]] | None = None,
        diagonals: Iterable[Diagonal] | None = None,
        variants: Iterable[Variant | Mapping[str, Any]] | None = None,
        marks: Mapping[Any, Iterable[int]] | None = None,
    ) -> Board:
        """A board like this one, but for what is given.

        A variant rule may be a dict, such as `{"kind": "thermometer", "cells": ["r1c1", (1, 2)]}`.
        `marks` has the values of each marked cell, such as `{"r1c2": [1, 4], (1, 3): [2, 9]}`.
        """
        changes: dict[str, object] = {"clues": clues, "entries": entries, "diagonals": diagonals}
        if cages is not None:
            changes["cages"] = [
                {"sum": total, "cells": map(cell_name, cells)} for total, cells in cages
            ]
        if variants is not None:
            changes["variants"] = [_encode_variant(variant) for variant in variants]
        if marks is not None:
            changes["marks"] = {cell_name(cell): values for cell, values in marks.items()}
        given = {key: new for key, new in changes.items() if new is not None}

        data: dict[str, object] = {**self._data, **given}
        # A grid that is replaced is no longer damaged.
        damage = self._data["damage"]
        if damage is not None:
            data["damage"] = {key: rows for key, rows in damage.items() if key not in given}
        # A solution that the file stated belongs to the puzzle as it was.
        if given.keys() - {"entries", "marks"}:
            data["solution"] = None
        return Board(data)

    def with_attempt(self, attempt: BoardLike, *, lang: Lang = "en") -> Board:
        """This puzzle with the digits of `attempt` as its entries, and with its pencil marks.

        The attempt may repeat the clues or leave their cells empty. One that is damaged, or of
        another size, raises `GarnsError`.
        """
        request: messages.LayOverRequest = {"puzzle": self._draft.to_garns_json()}
        return Board(ask(attempt, {"lay_over": request}, lang)["lay_over"])

    def fill_marks(self) -> Board:
        """A board like this one, with its candidates in each empty cell that had no marks."""
        return Board(ask(self, {"fill_marks": {}})["fill_marks"])

    def erase_marks_around(self, cell: CellLike) -> Board:
        """A board like this one, less the digit in `cell` in the marks of the cells that see it."""
        answer = ask(self, {"erase_marks_around": {"cell": cell_name(cell)}})
        return Board(answer["erase_marks_around"])

    @cached_property
    def _data(self) -> messages.Board:
        return ask(self, {"board": {}})["board"]

    @property
    def size(self) -> int:
        """The largest value, which is also the number of rows and of columns in one grid."""
        return self._draft.size()

    @property
    def box(self) -> tuple[int, int] | None:
        """The rows and columns of a box, or None for a jigsaw."""
        box = self._data["box"]
        return None if box is None else (box[0], box[1])

    @property
    def regions(self) -> Grid | None:
        """For a jigsaw, the number of each cell's region."""
        regions = self._data["regions"]
        return None if regions is None else _copy(regions)

    @property
    def layout(self) -> Layout | None:
        """Where its grids lie, if several overlap. Its rows then have None in the holes."""
        layout = self._data.get("layout")
        return None if layout is None else Layout(layout["name"], _cells(layout["corners"]))

    @property
    def diagonals(self) -> list[Diagonal]:
        """Those of `main` and `anti` on which no value may repeat."""
        return list(self._data["diagonals"])

    @property
    def clues(self) -> Grid:
        """The puzzle as printed, with 0 for an empty cell. Solving uses these alone."""
        return _copy(self._data["clues"])

    @property
    def entries(self) -> Grid:
        """What a player, or a data set's solution, adds."""
        return _copy(self._data["entries"])

    @property
    def marks(self) -> dict[Cell, list[int]]:
        """A player's pencil marks, in reading order. An unmarked cell may hold anything."""
        marks = self._data.get("marks", {})
        return dict(sorted((_cell_named(name), list(values)) for name, values in marks.items()))

    @property
    def cages(self) -> list[Cage]:
        """Its Killer cages."""
        return [Cage(cage["sum"], _cells(cage["cells"])) for cage in self._data["cages"]]

    @property
    def variants(self) -> list[Variant]:
        """Its variant rules, such as thermometers."""
        return [
            Variant(variant["kind"], _cells(variant["cells"]), tuple(variant["values"]))
            for variant in self._data.get("variants", [])
        ]

    @property
    def title(self) -> str | None:
        """The title that its file gave it."""
        return self._data["title"]

    @property
    def rules(self) -> str | None:
        """Rules in prose, which may say more than Garns checks."""
        return self._data["rules"]

    @property
    def markings(self) -> list[str]:
        """`"colours"` and `"fog"`, if it has them. They may mean more than Garns checks."""
        return list(self._data.get("markings", []))

    @property
    def unchecked(self) -> list[str]:
        """The names of rules that its file stated and Garns does not check."""
        return list(self._data["unchecked"])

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
        return self._draft.to_garns_json() if self.damaged else write(self, "sized")["text"]

    def __repr__(self) -> str:
        name = f"{'damaged ' if self.damaged else ''}Board {self.size} × {self.size}"
        if self.size > _LARGEST_PICTURED_SIDE:
            return f"<{name}>"
        clues = sum(bool(clue) for row in self.clues for clue in row)
        if self.layout:
            name += f" in {self.layout.name or self.layout}"
        return f"<{name}: clues={clues}, cages={len(self.cages)}>"

    def _repr_svg_(self) -> str | None:
        if self.size > _LARGEST_PICTURED_SIDE:
            return None
        return ask(self, {"picture": {}})["picture"]

    # The state is text in a format that every later release reads, and that holds damage too.
    def __getstate__(self) -> str:
        return self._draft.to_garns_json() if self.damaged else write(self, "json")["text"]

    def __setstate__(self, text: str) -> None:
        self._draft = _engine.Draft(to_bytes(text), False, read_settings(), "en")


BoardLike: TypeAlias = (
    Board | str | bytes | os.PathLike[str] | IO[Any] | Sequence[Any] | Mapping[str, Any] | _Array
)
"""Text in any format, a path or open file, nested lists, an array, a dict of JSON, or a `Board`."""


def ask(
    board: BoardLike,
    request: messages.BoardRequest,
    lang: Lang = "en",
    timeout: float | None = None,
    ignore_prose: bool = False,
) -> messages.Answer:
    """The engine's answer to a request about `board`."""
    draft = Board(board, lang=lang)._draft
    return parse_answer(draft.ask(encode(request), lang, seconds(timeout), ignore_prose))


def write(
    board: BoardLike,
    to: str,
    lossy: bool = False,
    mark_findings: bool = False,
    lang: Lang = "en",
    symbols: str | None = None,
) -> messages.Converted:
    request: messages.ConvertRequest = {
        "to": to,
        "lossy": lossy,
        "mark_findings": mark_findings,
        "symbols": symbols,
    }
    return ask(board, {"convert": request}, lang, timeout=60)["convert"]


def empty_board(
    size: int | None,
    box: tuple[int, int] | None,
    layout: LayoutLike | None,
    for_jigsaw: bool = False,
) -> Board:
    request: messages.EmptyRequest = {
        "size": size,
        "box": box,
        "layout": _layout_text(layout),
        "for_jigsaw": for_jigsaw,
    }
    return Board(ask_standalone({"empty": request})["empty"])


def _layout_text(layout: LayoutLike | None) -> str | None:
    return None if layout is None else str(layout)


def read_settings(
    format: InputFormat | None = None,
    alphabet: str | None = None,
    blank: str | None = None,
    box: tuple[int, int] | None = None,
    layout: LayoutLike | None = None,
    labels_as_titles: bool = False,
) -> str:
    settings: messages.ReadSettings = {
        "format": format,
        "alphabet": alphabet,
        "blank": blank,
        "box": box,
        "layout": _layout_text(layout),
        "labels_as_titles": labels_as_titles,
    }
    return encode(settings)


def to_bytes(text: str | bytes | bytearray) -> bytes:
    return text.encode(errors="replace") if isinstance(text, str) else bytes(text)


def _copy(grid: Grid) -> Grid:
    return [list(row) for row in grid]


def _cells(cells: list[messages.Cell]) -> tuple[Cell, ...]:
    return tuple(Cell(cell["row"], cell["col"]) for cell in cells)


def _cell_named(name: str) -> Cell:
    row, col = name.removeprefix("r").split("c")
    return Cell(int(row), int(col))


def _encode_variant(variant: Variant | Mapping[str, Any]) -> dict[str, object]:
    fields = vars(variant) if isinstance(variant, Variant) else variant
    return {**fields, "cells": [cell_name(cell) for cell in fields.get("cells", [])]}
