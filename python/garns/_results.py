# `cargo xtask types` writes this file. Do not edit it.
"""What the functions return. Later releases may add fields, so results are built by name."""

from __future__ import annotations

from dataclasses import dataclass, field

from . import _methods
from ._board import Board
from ._model import Cell, Grid, Unit
from ._names import *


@dataclass(frozen=True, kw_only=True)
class Archive:
    """The puzzles of a publication, paired with their answers."""

    puzzles: list[ArchivedPuzzle] = field(default_factory=list)
    spare_answers: list[Board] = field(default_factory=list)
    """The full grids that answer none of the puzzles."""
    summary: str
    """One sentence that counts the puzzles, the answers, the errata and the doubts."""
    remarks: list[str] = field(default_factory=list)
    """Every erratum, fault and doubt, as a sentence that starts with the name of its board."""
    errors: list[str] = field(default_factory=list)
    """Why some files, pages or grids could not be read."""
    text: str = field(repr=False)
    """The puzzles in the sized format, with proved errata mended and doubts marked."""
    report: str = field(repr=False)
    """One HTML page, with each erratum and each doubt beside a picture."""


@dataclass(frozen=True, kw_only=True)
class ArchivedPuzzle:
    """One puzzle of an archive."""

    board: Board
    """The puzzle as printed."""
    mended: Board
    """The same with its proved errata mended."""
    source: str
    """The name of its file."""
    index: int
    """Its position among the boards of that file, from 1."""
    number: int | None = None
    """The number in its caption or its title."""
    page: int | None = None
    """From 1. None for text."""
    answer: Grid | None = None
    """Its answer as printed, or null if none was found."""
    answer_source: str | None = None
    answer_index: int | None = None
    answer_page: int | None = None
    errata: list[Erratum] = field(default_factory=list)
    """The misprints of the puzzle, and then those of its answer."""
    doubtful: list[Cell] = field(default_factory=list)
    """The cells that the answer did not settle. A cage is given by its first cell."""
    answer_doubtful: list[Cell] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """Its errata, its other faults and its doubts, in sentences. All is well if there are none."""


@dataclass(frozen=True, kw_only=True)
class Audit:
    """A list that does not apply to the status is empty. Cages and variant rules go by their
    number, from 1. Where there is a `checked_status`, the lists are for that status."""

    status: Status
    clue_count: int
    symmetries: list[Symmetry] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    """What is unusual about the cages, and whether written rules, colours or fog were passed over."""
    unproved: list[str] = field(default_factory=list)
    """The parts that were left unproved when time ran out."""
    solution: Grid | None = None
    """Unique: the solution."""
    redundant: list[Cell] = field(default_factory=list)
    """Unique: the clues that could go, each on its own. So could those of the next two lists."""
    redundant_sums: list[int] = field(default_factory=list)
    redundant_variants: list[int] = field(default_factory=list)
    conflict: list[Cell] = field(default_factory=list)
    """Unsolvable: clues that cannot stand together with the rules in the next two lists."""
    conflict_cages: list[int] = field(default_factory=list)
    conflict_variants: list[int] = field(default_factory=list)
    variant_names: tuple[str, ...] = ()
    """What a person calls each of the board's variant rules."""
    culprits: list[Cell] = field(default_factory=list)
    """Unsolvable: the clues whose removal, each on its own, makes it solvable."""
    reason: str | None = None
    """Unsolvable: why, where a short reason exists."""
    solutions: int
    """The number of solutions, up to 1000."""
    differing: list[Cell] = field(default_factory=list)
    """Ambiguous: the cells that are not the same in all solutions."""
    add: dict[Cell, int]
    """Ambiguous: clues that leave one solution."""
    add_symmetric: dict[Cell, int]
    """Ambiguous: clues that leave one solution and also keep the symmetry."""
    grade: Grade | None = None
    """Unique: how hard it is. There is no grade above 25 × 25, or if time ran out."""
    checked_status: Status | None = None
    """What the checked rules alone give, if written rules, colours or fog leave it `unknown`."""
    caveat: str | None = None
    """Why it is `unknown`, in words, where `checked_status` is given."""


@dataclass(frozen=True, kw_only=True)
class CellCheck(_methods.CellCheck):
    """One cell's verdict."""

    cell: Cell
    value: int | None = None
    valid: bool
    """An empty cell is not valid."""
    failed: list[Rule] = field(default_factory=list)
    clashes: list[Clash] = field(default_factory=list)
    reasons: list[str] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Change:
    """What one edit did. A finding that now reads differently is in both lists."""

    appeared: list[Finding] = field(default_factory=list)
    vanished: list[Finding] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Clash:
    """The other cells of a unit that hold the same value."""

    rule: Rule
    unit: Unit
    cells: list[Cell] = field(default_factory=list)


@dataclass(frozen=True, kw_only=True)
class Combinations:
    """A cage's combinations, with the digits that all of them have and that none has."""

    combinations: list[list[int]] = field(default_factory=list)
    """In ascending order, each with its digits ascending."""
    in_every: list[int] = field(default_factory=list)
    in_none: list[int] = field(default_factory=list)
    reason: str | None = None
    """Why there is no combination."""


@dataclass(frozen=True, kw_only=True)
class Diff(_methods.Diff):
    """How two sets of puzzles differ."""

    same: bool
    """Whether all was read, and every puzzle is the same and in its place, with nothing to remark on."""
    puzzles: list[PuzzleDiff] = field(default_factory=list)
    """The puzzles of the first input in their order, and then those that only the second has."""
    errors: list[str] = field(default_factory=list)
    """Why some files, pages or grids could not be read."""


@dataclass(frozen=True, kw_only=True)
class Edit:
    """One change to what was read."""

    cell: Cell
    from_: str
    """What was read: `.` for an empty cell, and nothing for one that was left out."""
    to: int | None = None
    """0 for an empty cell. None deletes a surplus token."""
    cage: int | None = None
    """If it changes a sum, the number of the cage."""
    line: int | None = None
    """With `column`, its place in the text that was read, from 1. None if there was no text."""
    column: int | None = None


@dataclass(frozen=True, kw_only=True)
class Erratum(_methods.Erratum):
    """A value that is printed wrongly."""

    in_: ErratumPlace
    cell: Cell
    printed: int
    """0 for an empty cell."""
    meant: int
    is_sum: bool
    """Whether it is the sum of the cage that starts in this cell."""
    proved: bool
    """Whether this is the one mend that makes the puzzle and its answer agree."""
    message: str


@dataclass(frozen=True, kw_only=True)
class Explanation:
    """A hint or a whole solve."""

    status: StepStatus
    """`mistake`: an entry or a pencil mark is wrong. `unsound`: the puzzle is damaged, or is not
    proved to have one solution. `stuck`: time ran out, or no technique applies."""
    message: str
    """As much of a hint as its level allows, or else how it ended."""
    mistakes: list[Cell] = field(default_factory=list)
    """The cells whose entry or pencil marks are wrong."""
    area: list[Cell] = field(default_factory=list)
    """The cells among which to look for a hint's first step."""
    steps: list[Step] = field(default_factory=list)
    """Empty for a hint below the `full` level."""


@dataclass(frozen=True, kw_only=True, repr=False)
class Finding(_methods.Finding):
    """One cell that breaks one rule. A surplus cell lies just off the board."""

    code: str
    """Such as `b6,4`."""
    rule: Rule
    cell: Cell
    line: int | None = None
    """With `column`, its place in the text that was read, from 1. None if there was no text."""
    column: int | None = None
    unit: Unit | None = None
    """The unit in which a value repeats, or the cage whose sum is wrong."""
    related: tuple[Cell, ...] = ()
    """The first occurrence of a repeated value, the rest of a cage whose sum is wrong, or the
    other cells of a variant rule."""
    suspects: tuple[Cell, ...] = ()
    """For a variant rule, the cells of which one must change its digit."""
    token: str | None = None
    """What stood in an unreadable cell."""
    message: str
    help: str | None = None
    """Its likely cause."""


@dataclass(frozen=True, kw_only=True)
class Link:
    """Two candidates of a chain."""

    start: tuple[Cell, int]
    end: tuple[Cell, int]
    strong: bool
    """At least one end of a strong link is true, and at most one end of a weak link is."""


@dataclass(frozen=True, kw_only=True)
class Outcome(_methods.Outcome):
    """Whether the clues have no solution, one, or several."""

    status: Status
    solution: Grid | None = None
    """A solution, where one was found. It is the only one if the status is `unique`."""
    other: Grid | None = None
    """If ambiguous, a second solution."""
    differing: list[Cell] = field(default_factory=list)
    """The cells in which the two differ."""
    checked_status: Status | None = None
    """What the checked rules alone give, if written rules, colours or fog leave it `unknown`."""
    caveat: str | None = None
    """Why it is `unknown`, in words, where `checked_status` is given."""


@dataclass(frozen=True, kw_only=True)
class PuzzleDiff:
    """What became of one puzzle between two inputs."""

    status: DiffStatus
    first: int | None = None
    """Its position among the boards of each input, from 1. None if that input lacks it."""
    second: int | None = None
    cells: list[Cell] = field(default_factory=list)
    """The cells whose clue, cage, region or rule differs."""
    reoriented: bool
    """Whether it was only turned or mirrored."""
    message: str
    """Names the puzzle, and says what became of it."""
    changes: list[str] = field(default_factory=list)
    """A sentence for each change."""
    remarks: list[str] = field(default_factory=list)
    """What is wrong with its printed answer in either input, and what could not be compared."""


@dataclass(frozen=True, kw_only=True)
class Rating:
    """How hard a puzzle is. One that was not rated has only a `message`."""

    status: RatingStatus
    grade: Grade | None = None
    effort: float | None = None
    """A model of a person's work, to compare puzzles of one kind."""
    se: float | None = None
    """Sudoku Explainer's number. Only a classic 9 × 9 puzzle has one."""
    hardest: str | None = None
    """The technique of the hardest step."""
    lower_bound: bool
    """Whether the solve was not finished, as when time runs out, so that `se` is only a lower bound."""
    message: str | None = None


@dataclass(frozen=True, kw_only=True)
class Repair:
    """What `repair` makes of a board."""

    status: RepairStatus
    """`asymmetric`: it has one solution, but is one clue off a symmetric pattern."""
    clear: bool
    """Whether the best clearly leads, so that it is safe to apply unseen."""
    close: bool
    """Whether another is nearly as likely as the best."""
    rows: list[int] = field(default_factory=list)
    """Beyond repair: the rows to read again, or the places where a missing row may belong."""
    advice: str | None = None
    """Beyond repair: what a person should look at. Unknown: why the board is left alone."""
    suggestions: list[Suggestion] = field(default_factory=list)
    """Best first."""


@dataclass(frozen=True, kw_only=True)
class Report(_methods.Report):
    """A board's verdict."""

    size: int
    valid: bool
    """Whether it has no finding and, if `unique` was asked for, exactly one solution."""
    status: Status | None = None
    """Only if `unique` was asked for."""
    unchecked: list[str] = field(default_factory=list)
    findings: list[Finding] = field(default_factory=list)
    hints: list[str] = field(default_factory=list)
    """Likely causes of damage to the whole board, such as a wrong header."""
    checked_status: Status | None = None
    """What the checked rules alone give, if written rules, colours or fog leave it `unknown`."""
    caveat: str | None = None
    """Why it is `unknown`, in words, where `checked_status` is given."""


@dataclass(frozen=True, kw_only=True)
class Revision:
    """A file with changed boards in it."""

    text: str = field(repr=False)
    """The whole file, with its line endings as they were."""
    unwritten: tuple[int, ...] = ()
    """The positions of the boards that were left as they were, because the file's format cannot
    hold their changes."""


@dataclass(frozen=True, kw_only=True)
class Scan:
    """A board that was read from a picture."""

    board: Board
    """Print is its clues, and handwriting is its entries."""
    corners: list[tuple[float, float]] = field(default_factory=list)
    """The x and y of its four corners in pixels, clockwise from its own top left."""
    page: int
    """From 1."""
    number: int | None = None
    """The number in its caption."""
    status: ScanStatus
    """`sure`: every cell is clear, so any finding is the page's own. `doubtful`: a person should
    compare it with the page. `unreadable`: the board is not to be used."""
    doubtful: list[Cell] = field(default_factory=list)
    """The cells to compare with the page. A cage is given by its first cell."""
    changed: list[Cell] = field(default_factory=list)
    """The cells in which logic chose another reading than the likeliest."""
    answer: bool
    """Whether it is a printed answer, with a clue in every cell."""
    unread: list[str] = field(default_factory=list)
    """The names of what is drawn on it and could not be read, such as a thermometer."""
    reason: str | None = None
    """Why it is not sure, where its doubtful cells do not say it all."""
    remarks: list[str] = field(default_factory=list)
    """The reason, the doubtful and changed cells and the markings, in words."""
    likelihoods: list[list[float]] = field(repr=False)
    """For each cell in reading order, the chance of each clue from 0 (none) up. `repair` takes these."""
    close_up: str | None = field(default=None, repr=False)
    """If close-ups were asked for, its grid as the `data:` URL of a PNG, straightened and upright."""


@dataclass(frozen=True, kw_only=True)
class Step(_methods.Step):
    """One step of reasoning."""

    technique: str
    """Such as `hidden-single`."""
    title: str
    """What people call the technique."""
    difficulty: float
    """On the scale of Sudoku Explainer."""
    message: str
    """The reason and the result."""
    details: list[str] = field(default_factory=list)
    """The lines of a longer argument, such as the links of a chain."""
    indents: tuple[int, ...] = ()
    """How far to indent each of the `details`. What follows from an assumption stands under it."""
    place: list[tuple[Cell, int]] = field(default_factory=list)
    remove: list[tuple[Cell, int]] = field(default_factory=list)
    units: list[Unit] = field(default_factory=list)
    """With `cells`, `candidates` and `links`, what it rests on."""
    cells: list[Cell] = field(default_factory=list)
    candidates: list[tuple[Cell, int]] = field(default_factory=list)
    links: list[Link] = field(default_factory=list)
    assumes_uniqueness: bool
    """Whether it holds only because the puzzle has one solution."""
    picture: str | None = None
    """The step drawn on its board as SVG, if `pictures` were asked for."""


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    """What a misread board may have been."""

    board: Board
    """The repaired board, which has exactly one solution."""
    edits: list[Edit] = field(default_factory=list)
    reason: str
    confidence: float
    """An estimate, from 0 to 1, of the chance that every edit restores what the page said."""


@dataclass(frozen=True, kw_only=True)
class Technique:
    """A way of reasoning."""

    name: str
    """Such as `hidden-single`."""
    title: str
    """What people call it."""


@dataclass(frozen=True, kw_only=True)
class CageFit(Combinations):
    """What can still be placed in one cage of a board."""

    sum: int | None = None
    cells: list[Cell] = field(default_factory=list)
    candidates: dict[Cell, list[int]]
    """Each empty cell, with the digits that some combination can give it."""
