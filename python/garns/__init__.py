"""The Sudoku proofreader: it reads boards as people have them, and names every faulty cell.

A `board` argument is text in any format, a path, nested lists or an array with 0 for an empty cell,
or a `Board`. Rows and columns count from 1. `lang="es"` gives messages in Spanish.

>>> import garns
>>> [str(finding) for finding in garns.check("1..1............").findings]
['r1,4']
"""

from ._board import Board, BoardLike
from ._book import book
from ._cages import cage_fits, combinations, explain_combinations
from ._checking import check, check_cell, convert, is_valid
from ._columns import canonical, check_solutions, filter_puzzles
from ._engine import VERSION as _VERSION
from ._error import GarnsError
from ._live import LiveBoard
from ._model import Cage, Cell, CellLike, Grid, GridUnit, Layout, LayoutLike, Unit, Variant
from ._names import Diagonal, Grade, InputFormat, Lang, OutputFormat, Rule, Status, Symmetry
from ._publications import archive, diff
from ._reading import read, revise
from ._results import (
    Archive,
    ArchivedPuzzle,
    Audit,
    CageFit,
    CellCheck,
    Change,
    Clash,
    Combinations,
    Diff,
    Edit,
    Erratum,
    Explanation,
    Finding,
    Link,
    Outcome,
    PuzzleDiff,
    Rating,
    Repair,
    Report,
    Revision,
    Scan,
    Step,
    Suggestion,
    Technique,
)
from ._scanning import scan
from ._solving import audit, audit_report, count_solutions, generate, repair, solve
from ._steps import explain, hint, practice, rate, techniques, walkthrough

__version__ = _VERSION
__all__ = [
    "Archive",
    "ArchivedPuzzle",
    "Audit",
    "Board",
    "BoardLike",
    "Cage",
    "CageFit",
    "Cell",
    "CellCheck",
    "CellLike",
    "Change",
    "Clash",
    "Combinations",
    "Diagonal",
    "Diff",
    "Edit",
    "Erratum",
    "Explanation",
    "Finding",
    "GarnsError",
    "Grade",
    "Grid",
    "GridUnit",
    "InputFormat",
    "Lang",
    "Layout",
    "LayoutLike",
    "Link",
    "LiveBoard",
    "Outcome",
    "OutputFormat",
    "PuzzleDiff",
    "Rating",
    "Repair",
    "Report",
    "Revision",
    "Rule",
    "Scan",
    "Status",
    "Step",
    "Suggestion",
    "Symmetry",
    "Technique",
    "Unit",
    "Variant",
    "archive",
    "audit",
    "audit_report",
    "book",
    "cage_fits",
    "canonical",
    "check",
    "check_cell",
    "check_solutions",
    "combinations",
    "convert",
    "count_solutions",
    "diff",
    "explain",
    "explain_combinations",
    "filter_puzzles",
    "generate",
    "hint",
    "is_valid",
    "practice",
    "rate",
    "read",
    "repair",
    "revise",
    "scan",
    "solve",
    "techniques",
    "walkthrough",
]

# Pickles and tracebacks then name the public place of a class, which does not move.
for _name in __all__:
    if type(globals()[_name]) is type:
        globals()[_name].__module__ = __name__
