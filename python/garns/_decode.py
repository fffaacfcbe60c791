# `cargo xtask types` writes this file. Do not edit it.
"""Builds the results from the engine's answers."""

from __future__ import annotations

from typing import TYPE_CHECKING

from . import _results
from ._board import Board
from ._model import Cell, Unit, unit_of

if TYPE_CHECKING:
    from . import _messages as messages


def board(data: messages.Board) -> Board:
    return Board(data)


def cell(data: messages.Cell) -> Cell:
    return Cell(data["row"], data["col"])


def clue(data: messages.Clue) -> tuple[Cell, int]:
    return (cell(data), data["value"])


def unit(data: messages.Unit) -> Unit:
    return unit_of(data)


def archive(data: messages.Archive) -> _results.Archive:
    return _results.Archive(
        puzzles=[archived_puzzle(it) for it in data["puzzles"]],
        spare_answers=[board(it) for it in data["spare_answers"]],
        summary=data["summary"],
        remarks=data["remarks"],
        errors=data["errors"],
        text=data["text"],
        report=data["report"],
    )


def archived_puzzle(data: messages.ArchivedPuzzle) -> _results.ArchivedPuzzle:
    return _results.ArchivedPuzzle(
        board=board(data["board"]),
        mended=board(data["mended"]),
        source=data["source"],
        index=data["index"],
        number=data["number"],
        page=data["page"],
        answer=data["answer"],
        answer_source=data["answer_source"],
        answer_index=data["answer_index"],
        answer_page=data["answer_page"],
        errata=[erratum(it) for it in data["errata"]],
        doubtful=[cell(it) for it in data["doubtful"]],
        answer_doubtful=[cell(it) for it in data["answer_doubtful"]],
        remarks=data["remarks"],
    )


def audit(data: messages.Audit) -> _results.Audit:
    return _results.Audit(
        status=data["status"],
        clue_count=data["clue_count"],
        symmetries=data["symmetries"],
        remarks=data["remarks"],
        unproved=list(data["unproved"]),
        solution=data["solution"],
        redundant=[cell(it) for it in data["redundant"]],
        redundant_sums=data["redundant_sums"],
        redundant_variants=data["redundant_variants"],
        conflict=[cell(it) for it in data["conflict"]],
        conflict_cages=data["conflict_cages"],
        conflict_variants=data["conflict_variants"],
        variant_names=tuple(data["variant_names"]),
        culprits=[cell(it) for it in data["culprits"]],
        reason=data["reason"],
        solutions=data["solutions"],
        differing=[cell(it) for it in data["differing"]],
        add=dict(map(clue, data["add"])),
        add_symmetric=dict(map(clue, data["add_symmetric"])),
        grade=data["grade"],
        checked_status=data.get("checked_status"),
        caveat=data.get("caveat"),
    )


def cell_check(data: messages.CellCheck) -> _results.CellCheck:
    return _results.CellCheck(
        cell=cell(data),
        value=data["value"],
        valid=data["valid"],
        failed=data["failed"],
        clashes=[clash(it) for it in data["clashes"]],
        reasons=data["reasons"],
    )


def change(data: messages.Change) -> _results.Change:
    return _results.Change(
        appeared=[finding(it) for it in data["appeared"]],
        vanished=[finding(it) for it in data["vanished"]],
    )


def clash(data: messages.Clash) -> _results.Clash:
    return _results.Clash(
        rule=data["rule"],
        unit=unit(data["unit"]),
        cells=[cell(it) for it in data["cells"]],
    )


def combinations(data: messages.Combinations) -> _results.Combinations:
    return _results.Combinations(
        combinations=data["combinations"],
        in_every=data["in_every"],
        in_none=data["in_none"],
        reason=data["reason"],
    )


def diff(data: messages.Diff) -> _results.Diff:
    return _results.Diff(
        same=data["same"],
        puzzles=[puzzle_diff(it) for it in data["puzzles"]],
        errors=data["errors"],
    )


def edit(data: messages.Edit) -> _results.Edit:
    return _results.Edit(
        cell=cell(data),
        from_=data["from"],
        to=data["to"],
        cage=data.get("cage"),
        line=data["line"],
        column=data["column"],
    )


def erratum(data: messages.Erratum) -> _results.Erratum:
    return _results.Erratum(
        in_=data["in"],
        cell=cell(data),
        printed=data["printed"],
        meant=data["meant"],
        is_sum=data["is_sum"],
        proved=data["proved"],
        message=data["message"],
    )


def explanation(data: messages.Explanation) -> _results.Explanation:
    return _results.Explanation(
        status=data["status"],
        message=data["message"],
        mistakes=[cell(it) for it in data["mistakes"]],
        area=[cell(it) for it in data["area"]],
        steps=[step(it) for it in data["steps"]],
    )


def finding(data: messages.Finding) -> _results.Finding:
    return _results.Finding(
        code=data["code"],
        rule=data["rule"],
        cell=cell(data),
        line=data["line"],
        column=data["column"],
        unit=None if data["unit"] is None else unit(data["unit"]),
        related=tuple(map(cell, data["related"])),
        suspects=tuple(map(cell, data["suspects"])),
        token=data["token"],
        message=data["message"],
        help=data["help"],
    )


def link(data: messages.Link) -> _results.Link:
    return _results.Link(
        start=clue(data["start"]),
        end=clue(data["end"]),
        strong=data["strong"],
    )


def outcome(data: messages.Outcome) -> _results.Outcome:
    return _results.Outcome(
        status=data["status"],
        solution=data.get("solution"),
        other=data.get("other"),
        differing=[cell(it) for it in data["differing"]],
        checked_status=data.get("checked_status"),
        caveat=data.get("caveat"),
    )


def puzzle_diff(data: messages.PuzzleDiff) -> _results.PuzzleDiff:
    return _results.PuzzleDiff(
        status=data["status"],
        first=data["first"],
        second=data["second"],
        cells=[cell(it) for it in data["cells"]],
        reoriented=data["reoriented"],
        message=data["message"],
        changes=data["changes"],
        remarks=data["remarks"],
    )


def rating(data: messages.Rating) -> _results.Rating:
    return _results.Rating(
        status=data["status"],
        grade=data["grade"],
        effort=data["effort"],
        se=data["se"],
        hardest=data["hardest"],
        lower_bound=data["lower_bound"],
        message=data["message"],
    )


def repair(data: messages.Repair) -> _results.Repair:
    return _results.Repair(
        status=data["status"],
        clear=data["clear"],
        close=data["close"],
        rows=data["rows"],
        advice=data.get("advice"),
        suggestions=[suggestion(it) for it in data["suggestions"]],
    )


def report(data: messages.Report) -> _results.Report:
    return _results.Report(
        size=data["size"],
        valid=data["valid"],
        status=data.get("status"),
        unchecked=data["unchecked"],
        findings=[finding(it) for it in data["findings"]],
        hints=data["hints"],
        checked_status=data.get("checked_status"),
        caveat=data.get("caveat"),
    )


def revision(data: messages.Revision) -> _results.Revision:
    return _results.Revision(
        text=data["text"],
        unwritten=tuple(data["unwritten"]),
    )


def scan(data: messages.Scan) -> _results.Scan:
    return _results.Scan(
        board=board(data["board"]),
        corners=[(it[0], it[1]) for it in data["corners"]],
        page=data["page"],
        number=data["number"],
        status=data["status"],
        doubtful=[cell(it) for it in data["doubtful"]],
        changed=[cell(it) for it in data["changed"]],
        answer=data["answer"],
        unread=data["unread"],
        reason=data["reason"],
        remarks=data["remarks"],
        likelihoods=data["likelihoods"],
        close_up=data.get("close_up"),
    )


def step(data: messages.Step) -> _results.Step:
    return _results.Step(
        technique=data["technique"],
        title=data["title"],
        difficulty=data["difficulty"],
        message=data["message"],
        details=data["details"],
        indents=tuple(data["indents"]),
        place=[clue(it) for it in data["place"]],
        remove=[clue(it) for it in data["remove"]],
        units=[unit(it) for it in data["units"]],
        cells=[cell(it) for it in data["cells"]],
        candidates=[clue(it) for it in data["candidates"]],
        links=[link(it) for it in data["links"]],
        assumes_uniqueness=data["assumes_uniqueness"],
        picture=data["picture"],
    )


def suggestion(data: messages.Suggestion) -> _results.Suggestion:
    return _results.Suggestion(
        board=board(data["board"]),
        edits=[edit(it) for it in data["edits"]],
        reason=data["reason"],
        confidence=data["confidence"],
    )


def technique(data: messages.Technique) -> _results.Technique:
    return _results.Technique(
        name=data["name"],
        title=data["title"],
    )


def cage_fit(data: messages.CageFit) -> _results.CageFit:
    return _results.CageFit(
        sum=data["sum"],
        cells=[cell(it) for it in data["cells"]],
        combinations=data["combinations"],
        in_every=data["in_every"],
        in_none=data["in_none"],
        reason=data["reason"],
        candidates={cell(it): it["values"] for it in data["candidates"]},
    )
