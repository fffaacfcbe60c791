"""Builds the public results from the engine's answers.

Each function names every field, so mypy holds the results to the generated `_messages.pyi`.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from ._board import Board
from ._model import Cell, Unit
from ._results import (
    Audit,
    CageFit,
    CellCheck,
    Change,
    Clash,
    Combinations,
    Edit,
    Finding,
    Outcome,
    Repair,
    Report,
    Scan,
    Suggestion,
)

if TYPE_CHECKING:
    from . import _messages as messages


def cell(data: messages.Cell) -> Cell:
    return Cell(data["row"], data["col"])


def cells(data: list[messages.Cell]) -> list[Cell]:
    return [cell(item) for item in data]


def unit(data: messages.Unit) -> Unit:
    return Unit(data["kind"], data["number"])


def finding(data: messages.Finding) -> Finding:
    return Finding(
        code=data["code"],
        cell=cell(data),
        rule=data["rule"],
        message=data["message"],
        help=data["help"],
        unit=None if data["unit"] is None else unit(data["unit"]),
        related=tuple(cells(data["related"])),
        token=data["token"],
        line=data["line"],
        column=data["column"],
    )


def findings(data: list[messages.Finding]) -> list[Finding]:
    return [finding(item) for item in data]


def report(data: messages.Report) -> Report:
    return Report(
        valid=data["valid"],
        findings=findings(data["findings"]),
        size=data["size"],
        status=data.get("status"),
        checked_status=data.get("checkedStatus"),
        caveat=data.get("caveat"),
        unchecked=data["unchecked"],
        hints=data["hints"],
    )


def clash(data: messages.Clash) -> Clash:
    return Clash(rule=data["rule"], unit=unit(data["unit"]), cells=cells(data["cells"]))


def cell_check(data: messages.CellCheck) -> CellCheck:
    return CellCheck(
        cell=cell(data),
        value=data["value"],
        valid=data["valid"],
        failed=data["failed"],
        clashes=[clash(item) for item in data["clashes"]],
        reasons=data["reasons"],
    )


def change(data: messages.Change) -> Change:
    return Change(appeared=findings(data["appeared"]), vanished=findings(data["vanished"]))


def combinations(data: messages.Combinations) -> Combinations:
    return Combinations(
        combinations=data["combinations"],
        in_every=data["inEvery"],
        in_none=data["inNone"],
        reason=data["reason"],
    )


def cage_fit(data: messages.CageFit) -> CageFit:
    return CageFit(
        combinations=data["combinations"],
        in_every=data["inEvery"],
        in_none=data["inNone"],
        reason=data["reason"],
        sum=data["sum"],
        cells=cells(data["cells"]),
        candidates={cell(item): item["values"] for item in data["candidates"]},
    )


def outcome(data: messages.Outcome) -> Outcome:
    return Outcome(
        status=data["status"],
        checked_status=data.get("checkedStatus"),
        caveat=data.get("caveat"),
        solution=data.get("solution"),
        other=data.get("other"),
        differing=cells(data["differing"]),
    )


def clues(data: list[messages.Clue]) -> dict[Cell, int]:
    return {cell(clue): clue["value"] for clue in data}


def audit(data: messages.Audit) -> Audit:
    return Audit(
        status=data["status"],
        checked_status=data.get("checkedStatus"),
        caveat=data.get("caveat"),
        clue_count=data["clueCount"],
        symmetries=data["symmetries"],
        remarks=data["remarks"],
        unproved=list(data["unproved"]),
        solution=data["solution"],
        redundant=cells(data["redundant"]),
        redundant_sums=data["redundantSums"],
        redundant_variants=data["redundantVariants"],
        conflict=cells(data["conflict"]),
        conflict_cages=data["conflictCages"],
        conflict_variants=data["conflictVariants"],
        culprits=cells(data["culprits"]),
        reason=data["reason"],
        solutions=data["solutions"],
        differing=cells(data["differing"]),
        add=clues(data["add"]),
        add_symmetric=clues(data["addSymmetric"]),
        grade=data["grade"],
    )


def edit(data: messages.Edit) -> Edit:
    return Edit(
        cell=cell(data),
        from_=data["from"],
        to=data["to"],
        cage=data.get("cage"),
        line=data["line"],
        column=data["column"],
    )


def suggestion(data: messages.Suggestion) -> Suggestion:
    return Suggestion(
        board=Board(data["board"]),
        edits=[edit(item) for item in data["edits"]],
        reason=data["reason"],
        confidence=data["confidence"],
    )


def repair(data: messages.Repair) -> Repair:
    return Repair(
        status=data["status"],
        suggestions=[suggestion(item) for item in data["suggestions"]],
        clear=data["clear"],
        close=data["close"],
        rows=data["rows"],
        advice=data.get("advice"),
    )


def scan(data: messages.Scan) -> Scan:
    return Scan(
        board=Board(data["board"]),
        status=data["status"],
        page=data["page"],
        corners=[(x, y) for x, y in data["corners"]],
        doubtful=cells(data["doubtful"]),
        changed=cells(data["changed"]),
        answer=data["answer"],
        unread=data["unread"],
        reason=data["reason"],
        remarks=data["remarks"],
        likelihoods=data["likelihoods"],
    )
