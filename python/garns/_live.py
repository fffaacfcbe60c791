"""A board for editors."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _decode, _engine
from ._board import Board, BoardLike
from ._model import Cell, CellLike, GridUnit, Unit
from ._names import Lang
from ._results import Change, Clash, Finding
from ._wire import cell_name, encode, parse_answer

if TYPE_CHECKING:
    from . import _messages as messages


class LiveBoard:
    """A board under edit, which tells what each edit changes. A cell holds a clue or an entry."""

    def __init__(self, board: BoardLike, *, lang: Lang = "en") -> None:
        """Start from `board`, less any entry that lies on a clue."""
        self._live = _engine.Live(Board(board, lang=lang)._draft, lang)
        self._lang = lang

    @property
    def board(self) -> Board:
        """The board as it stands."""
        return Board(self._ask({"board": {}})["board"])

    @property
    def findings(self) -> list[Finding]:
        """Everything that breaks a rule now."""
        return [_decode.finding(found) for found in self._ask({"findings": {}})["findings"]]

    @property
    def is_solved(self) -> bool:
        """Whether every cell is filled and no rule is broken. Unchecked rules make it False."""
        return self._ask({"is_solved": {}})["is_solved"]

    def set_clue(self, cell: CellLike, value: int | None) -> Change:
        """Set a clue in place of whatever the cell held. None or 0 clears it."""
        answer = self._ask({"set_clue": {"cell": cell_name(cell), "value": value}})
        return _decode.change(answer["set_clue"])

    def set_entry(self, cell: CellLike, value: int | None) -> Change:
        """Set an entry. None or 0 clears it. Raises on a cell that holds a clue."""
        answer = self._ask({"set_entry": {"cell": cell_name(cell), "value": value}})
        return _decode.change(answer["set_entry"])

    def clashes(self, cell: CellLike, value: int) -> list[Clash]:
        """What `value` would clash with if it were put in `cell`."""
        answer = self._ask({"clashes": {"cell": cell_name(cell), "value": value}})
        return [_decode.clash(clash) for clash in answer["clashes"]]

    def candidates(self, cell: CellLike) -> list[int]:
        """The values that repeat nothing in `cell`, and keep the sums of its cages within reach."""
        return self._ask({"candidates": {"cell": cell_name(cell)}})["candidates"]

    def cells(self, unit: Unit) -> list[Cell]:
        """The cells of a unit, such as a finding's."""
        request: messages.UnitRequest = {"kind": unit[0], "number": unit[1]}
        if isinstance(unit, GridUnit):
            request["grid"] = cell_name(unit.grid)
        cells = self._ask({"cells": request})["cells"]
        return [_decode.cell(cell) for cell in cells]

    def __getstate__(self) -> tuple[Board, Lang]:
        return self.board, self._lang

    def __setstate__(self, state: tuple[Board, Lang]) -> None:
        board, self._lang = state
        self._live = _engine.Live(board._draft, self._lang)

    def _repr_svg_(self) -> str | None:
        return self.board._repr_svg_()

    def _ask(self, request: messages.LiveRequest) -> messages.Answer:
        return parse_answer(self._live.ask(encode(request), self._lang))
