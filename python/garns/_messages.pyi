# `cargo xtask types` writes this file. Do not edit it.

from collections.abc import Iterable
from typing import TypeAlias

from typing_extensions import NotRequired, TypedDict

from ._names import *

Answer = TypedDict("Answer", {
    "archive": Archive,
    "audit": Audit,
    "audit_report": str,
    "board": Board,
    "cage_fits": list[CageFit],
    "candidates": list[int],
    "canonical": Board,
    "cells": list[Cell],
    "check": Report,
    "check_cell": CellCheck,
    "clashes": list[Clash],
    "combinations": Combinations,
    "convert": Converted,
    "count_solutions": int | None,
    "diff": Diff,
    "empty": Board,
    "erase_marks_around": Board,
    "explain": Explanation,
    "fill_marks": Board,
    "findings": list[Finding],
    "generate": Board,
    "hint": Explanation,
    "is_solved": bool,
    "lay_over": Board,
    "picture": str,
    "practice": Board | None,
    "rate": Rating,
    "repair": Repair,
    "revise": Revision,
    "scans": list[Scan],
    "set_clue": Change,
    "set_entry": Change,
    "solve": Outcome,
    "techniques": list[Technique],
    "walkthrough": str,
})

Archive = TypedDict("Archive", {
    "puzzles": list[ArchivedPuzzle],
    "spare_answers": list[Board],
    "summary": str,
    "remarks": list[str],
    "errors": list[str],
    "text": str,
    "report": str,
})

ArchiveSummary = TypedDict("ArchiveSummary", {
    "source": str,
    "index": int,
    "number": int | None,
    "page": int | None,
    "answer": Grid | None,
    "answer_source": str | None,
    "answer_index": int | None,
    "answer_page": int | None,
    "errata": list[Erratum],
    "doubtful": list[Cell],
    "answer_doubtful": list[Cell],
    "remarks": list[str],
})

ArchivedPuzzle = TypedDict("ArchivedPuzzle", {
    "board": Board,
    "mended": Board,
    "source": str,
    "index": int,
    "number": int | None,
    "page": int | None,
    "answer": Grid | None,
    "answer_source": str | None,
    "answer_index": int | None,
    "answer_page": int | None,
    "errata": list[Erratum],
    "doubtful": list[Cell],
    "answer_doubtful": list[Cell],
    "remarks": list[str],
})

Audit = TypedDict("Audit", {
    "status": Status,
    "clue_count": int,
    "symmetries": list[Symmetry],
    "remarks": list[str],
    "unproved": list[Claim],
    "solution": Grid | None,
    "redundant": list[Cell],
    "redundant_sums": list[int],
    "redundant_variants": list[int],
    "conflict": list[Cell],
    "conflict_cages": list[int],
    "conflict_variants": list[int],
    "variant_names": list[str],
    "culprits": list[Cell],
    "reason": str | None,
    "solutions": int,
    "differing": list[Cell],
    "add": list[Clue],
    "add_symmetric": list[Clue],
    "grade": Grade | None,
    "checked_status": NotRequired[Status],
    "caveat": NotRequired[str],
})

Board = TypedDict("Board", {
    "size": int,
    "box": BoxShape | None,
    "regions": Grid | None,
    "layout": NotRequired[Layout],
    "diagonals": list[Diagonal],
    "clues": Grid,
    "entries": Grid,
    "marks": NotRequired[Marks],
    "cages": list[Cage],
    "variants": NotRequired[list[Variant]],
    "title": str | None,
    "rules": str | None,
    "markings": NotRequired[list[Marking]],
    "solution": NotRequired[list[int]],
    "unchecked": list[str],
    "damage": Damage | None,
})

BoardRequest = TypedDict("BoardRequest", {
    "board": NotRequired[NoArguments],
    "check": NotRequired[CheckRequest],
    "check_cell": NotRequired[CheckCellRequest],
    "cage_fits": NotRequired[CageFitsRequest],
    "solve": NotRequired[NoArguments],
    "count_solutions": NotRequired[CountRequest],
    "audit": NotRequired[NoArguments],
    "audit_report": NotRequired[NoArguments],
    "repair": NotRequired[RepairRequest],
    "generate": NotRequired[GenerateRequest],
    "convert": NotRequired[ConvertRequest],
    "canonical": NotRequired[CanonicalRequest],
    "picture": NotRequired[NoArguments],
    "fill_marks": NotRequired[NoArguments],
    "erase_marks_around": NotRequired[CellRequest],
    "lay_over": NotRequired[LayOverRequest],
    "hint": NotRequired[HintRequest],
    "explain": NotRequired[ExplainRequest],
    "walkthrough": NotRequired[WalkthroughRequest],
    "practice": NotRequired[PracticeRequest],
    "rate": NotRequired[TechniquesRequest],
})

BookSettings = TypedDict("BookSettings", {
    "title": str,
    "title_page": bool,
    "paper": str,
    "binding": NotRequired[int | None],
    "per_page": NotRequired[int | None],
    "answers": bool,
    "symbols": NotRequired[str | None],
})

BoxShape: TypeAlias = tuple[int, int]

Cage = TypedDict("Cage", {
    "sum": int | None,
    "cells": list[Cell],
})

CageFit = TypedDict("CageFit", {
    "sum": int | None,
    "cells": list[Cell],
    "combinations": list[list[int]],
    "in_every": list[int],
    "in_none": list[int],
    "reason": str | None,
    "candidates": list[Candidates],
})

CageFitsRequest = TypedDict("CageFitsRequest", {
    "cell": str,
    "exclude": Iterable[int],
    "require": Iterable[int],
})

Candidates = TypedDict("Candidates", {
    "row": int,
    "col": int,
    "values": list[int],
})

CanonicalRequest = TypedDict("CanonicalRequest", {
    "ignore_prose": bool,
})

Caveat = TypedDict("Caveat", {
    "checked_status": NotRequired[Status],
    "caveat": NotRequired[str],
})

Cell = TypedDict("Cell", {
    "row": int,
    "col": int,
})

CellCheck = TypedDict("CellCheck", {
    "row": int,
    "col": int,
    "value": int | None,
    "valid": bool,
    "failed": list[Rule],
    "clashes": list[Clash],
    "reasons": list[str],
})

CellRequest = TypedDict("CellRequest", {
    "cell": str,
})

Change = TypedDict("Change", {
    "appeared": list[Finding],
    "vanished": list[Finding],
})

ChangedBoard = TypedDict("ChangedBoard", {
    "position": int,
    "board": str,
})

CheckCellRequest = TypedDict("CheckCellRequest", {
    "cell": str,
    "rules": NotRequired[Iterable[str] | None],
})

CheckRequest = TypedDict("CheckRequest", {
    "unique": bool,
})

Clash = TypedDict("Clash", {
    "rule": Rule,
    "unit": Unit,
    "cells": list[Cell],
})

ClashesRequest = TypedDict("ClashesRequest", {
    "cell": str,
    "value": int,
})

Clue = TypedDict("Clue", {
    "row": int,
    "col": int,
    "value": int,
})

Combinations = TypedDict("Combinations", {
    "combinations": list[list[int]],
    "in_every": list[int],
    "in_none": list[int],
    "reason": str | None,
})

CombinationsRequest = TypedDict("CombinationsRequest", {
    "sum": int,
    "size": int,
    "max": int,
    "exclude": Iterable[int],
    "require": Iterable[int],
})

ConvertRequest = TypedDict("ConvertRequest", {
    "to": str,
    "lossy": bool,
    "mark_findings": bool,
    "symbols": NotRequired[str | None],
})

Converted = TypedDict("Converted", {
    "text": str,
    "warning": str | None,
})

CountRequest = TypedDict("CountRequest", {
    "limit": int,
})

Damage = TypedDict("Damage", {
    "clues": Transcript | None,
    "entries": Transcript | None,
})

Diff = TypedDict("Diff", {
    "same": bool,
    "puzzles": list[PuzzleDiff],
    "errors": list[str],
})

Edit = TypedDict("Edit", {
    "row": int,
    "col": int,
    "from": str,
    "to": int | None,
    "cage": NotRequired[int],
    "line": int | None,
    "column": int | None,
})

EditRequest = TypedDict("EditRequest", {
    "cell": str,
    "value": NotRequired[int | None],
})

EmptyRequest = TypedDict("EmptyRequest", {
    "size": NotRequired[int | None],
    "box": NotRequired[tuple[int, int] | None],
    "layout": NotRequired[str | None],
    "for_jigsaw": NotRequired[bool | None],
})

Erratum = TypedDict("Erratum", {
    "in": ErratumPlace,
    "row": int,
    "col": int,
    "printed": int,
    "meant": int,
    "is_sum": bool,
    "proved": bool,
    "message": str,
})

ErrorsRequest = TypedDict("ErrorsRequest", {
    "errors": Iterable[tuple[str, str]],
})

ExplainRequest = TypedDict("ExplainRequest", {
    "from_entries": bool,
    "uniqueness": bool,
    "pictures": bool,
})

Explanation = TypedDict("Explanation", {
    "status": StepStatus,
    "message": str,
    "mistakes": list[Cell],
    "area": list[Cell],
    "steps": list[Step],
})

FileRequest = TypedDict("FileRequest", {
    "revise": NotRequired[ReviseRequest],
})

Finding = TypedDict("Finding", {
    "code": str,
    "rule": Rule,
    "row": int,
    "col": int,
    "line": int | None,
    "column": int | None,
    "unit": Unit | None,
    "related": list[Cell],
    "suspects": list[Cell],
    "token": str | None,
    "message": str,
    "help": str | None,
})

GenerateRequest = TypedDict("GenerateRequest", {
    "symmetry": NotRequired[str | None],
    "clues": NotRequired[int | None],
    "killer": bool,
    "jigsaw": bool,
    "diagonal": bool,
    "difficulty": NotRequired[str | None],
    "technique": NotRequired[str | None],
    "at_step": bool,
    "seed": int,
})

Grid: TypeAlias = list[list[int]]

GridName: TypeAlias = Cell

HintRequest = TypedDict("HintRequest", {
    "level": str,
    "all": bool,
    "uniqueness": bool,
    "pictures": bool,
})

LayOverRequest = TypedDict("LayOverRequest", {
    "puzzle": str,
})

Layout = TypedDict("Layout", {
    "name": LayoutName | None,
    "corners": list[Cell],
})

Link = TypedDict("Link", {
    "start": Clue,
    "end": Clue,
    "strong": bool,
})

LiveRequest = TypedDict("LiveRequest", {
    "board": NotRequired[NoArguments],
    "findings": NotRequired[NoArguments],
    "is_solved": NotRequired[NoArguments],
    "set_clue": NotRequired[EditRequest],
    "set_entry": NotRequired[EditRequest],
    "clashes": NotRequired[ClashesRequest],
    "candidates": NotRequired[CellRequest],
    "cells": NotRequired[UnitRequest],
})

Marks: TypeAlias = dict[str, list[int]]

NoArguments = TypedDict("NoArguments", {
})

Outcome = TypedDict("Outcome", {
    "status": Status,
    "solution": NotRequired[Grid],
    "other": NotRequired[Grid],
    "differing": list[Cell],
    "checked_status": NotRequired[Status],
    "caveat": NotRequired[str],
})

PracticeRequest = TypedDict("PracticeRequest", {
    "technique": str,
})

PrintedRequest = TypedDict("PrintedRequest", {
    "source": str,
    "index": int,
    "is_second": bool,
    "scan": NotRequired[ScannedRequest | None],
})

PublicationRequest = TypedDict("PublicationRequest", {
    "archive": NotRequired[ErrorsRequest],
    "diff": NotRequired[ErrorsRequest],
})

PuzzleDiff = TypedDict("PuzzleDiff", {
    "status": DiffStatus,
    "first": int | None,
    "second": int | None,
    "cells": list[Cell],
    "reoriented": bool,
    "message": str,
    "changes": list[str],
    "remarks": list[str],
})

Rating = TypedDict("Rating", {
    "status": RatingStatus,
    "grade": Grade | None,
    "effort": float | None,
    "se": float | None,
    "hardest": str | None,
    "lower_bound": bool,
    "message": str | None,
})

ReadSettings = TypedDict("ReadSettings", {
    "format": NotRequired[str | None],
    "alphabet": NotRequired[str | None],
    "blank": NotRequired[str | None],
    "box": NotRequired[tuple[int, int] | None],
    "layout": NotRequired[str | None],
    "labels_as_titles": NotRequired[bool | None],
})

Refusal = TypedDict("Refusal", {
    "kind": ErrorKind,
    "message": str,
    "line": int | None,
    "column": int | None,
})

Repair = TypedDict("Repair", {
    "status": RepairStatus,
    "clear": bool,
    "close": bool,
    "rows": list[int],
    "advice": NotRequired[str],
    "suggestions": list[Suggestion],
})

RepairRequest = TypedDict("RepairRequest", {
    "top": int,
    "restore_symmetry": bool,
    "likelihoods": NotRequired[Iterable[Iterable[float]] | None],
})

Report = TypedDict("Report", {
    "size": int,
    "valid": bool,
    "status": NotRequired[Status],
    "unchecked": list[str],
    "findings": list[Finding],
    "hints": list[str],
    "checked_status": NotRequired[Status],
    "caveat": NotRequired[str],
})

ReviseRequest = TypedDict("ReviseRequest", {
    "boards": Iterable[ChangedBoard],
})

Revision = TypedDict("Revision", {
    "text": str,
    "unwritten": list[int],
})

Scan = TypedDict("Scan", {
    "board": Board,
    "corners": list[tuple[float, float]],
    "page": int,
    "number": int | None,
    "status": ScanStatus,
    "doubtful": list[Cell],
    "changed": list[Cell],
    "answer": bool,
    "unread": list[str],
    "reason": str | None,
    "remarks": list[str],
    "likelihoods": list[list[float]],
    "close_up": NotRequired[str],
})

ScanSummary = TypedDict("ScanSummary", {
    "page": int,
    "number": int | None,
    "status": ScanStatus,
    "doubtful": list[Cell],
    "changed": list[Cell],
    "answer": bool,
    "unread": list[str],
    "reason": str | None,
})

ScannedRequest = TypedDict("ScannedRequest", {
    "page": int,
    "is_readable": bool,
    "doubtful": Iterable[str],
    "reason": NotRequired[str | None],
    "likelihoods": Iterable[Iterable[float]],
    "close_up": NotRequired[str | None],
})

StandaloneRequest = TypedDict("StandaloneRequest", {
    "combinations": NotRequired[CombinationsRequest],
    "empty": NotRequired[EmptyRequest],
    "techniques": NotRequired[NoArguments],
})

Step = TypedDict("Step", {
    "technique": str,
    "title": str,
    "difficulty": float,
    "message": str,
    "details": list[str],
    "indents": list[int],
    "place": list[Clue],
    "remove": list[Clue],
    "units": list[Unit],
    "cells": list[Cell],
    "candidates": list[Clue],
    "links": list[Link],
    "assumes_uniqueness": bool,
    "picture": str | None,
})

Suggestion = TypedDict("Suggestion", {
    "board": Board,
    "edits": list[Edit],
    "reason": str,
    "confidence": float,
})

Technique = TypedDict("Technique", {
    "name": str,
    "title": str,
})

TechniquesRequest = TypedDict("TechniquesRequest", {
    "uniqueness": bool,
})

Token: TypeAlias = int | Unreadable

Transcript: TypeAlias = list[list[Token]] | list[Token]

Unit = TypedDict("Unit", {
    "kind": UnitKind,
    "grid": NotRequired[GridName],
    "number": int,
})

UnitRequest = TypedDict("UnitRequest", {
    "kind": UnitKind,
    "number": int,
    "grid": NotRequired[str | None],
})

Unreadable = TypedDict("Unreadable", {
    "token": str,
})

Variant = TypedDict("Variant", {
    "kind": str,
    "cells": list[Cell],
    "values": list[int],
})

WalkthroughRequest = TypedDict("WalkthroughRequest", {
    "from_entries": bool,
    "uniqueness": bool,
})
