"""What the functions return. Later releases may add fields, so results are built by name."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Literal

from ._board import Board
from ._model import Cell, Grade, Grid, Rule, Status, Symmetry, Unit


@dataclass(frozen=True, kw_only=True)
class Finding:
    """One cell that breaks one rule. `str` gives its code, such as `b6,4`."""

    code: str
    cell: Cell
    """A surplus cell lies just off the board."""
    rule: Rule
    message: str
    help: str | None
    """Its likely cause."""
    unit: Unit | None
    """The unit in which a value repeats, or the cage whose sum is wrong."""
    related: tuple[Cell, ...]
    """The first occurrence of a repeated value, the rest of a cage whose sum is wrong, or the
    other cells of a variant rule."""
    token: str | None
    """What stood in an unreadable cell."""
    line: int | None
    """With `column`, its place in the text that was read, from 1."""
    column: int | None

    def __str__(self) -> str:
        return self.code

    def __repr__(self) -> str:
        return f"<Finding {self.code}: {self.message}>"


@dataclass(frozen=True, kw_only=True)
class Report:
    """A board's verdict. It is true if the board is valid."""

    valid: bool
    """Whether it has no finding and, if `unique` was asked for, exactly one solution."""
    findings: list[Finding]
    size: int
    status: Status | None = None
    """Only if `unique` was asked for."""
    checked_status: Status | None = None
    """What the checked rules alone give, if written rules, colours or fog leave it `unknown`."""
    caveat: str | None = None
    """Why it is `unknown`, in words, where `checked_status` is given."""
    unchecked: list[str]
    hints: list[str]
    """Likely causes of damage to the whole board, such as a wrong header."""

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True, kw_only=True)
class Clash:
    """The other cells of a unit that hold the same value."""

    rule: Rule
    unit: Unit
    cells: list[Cell]


@dataclass(frozen=True, kw_only=True)
class CellCheck:
    """One cell's verdict. It is true if the cell is valid, which an empty one is not."""

    cell: Cell
    value: int | None
    valid: bool
    failed: list[Rule]
    clashes: list[Clash]
    reasons: list[str]

    def __bool__(self) -> bool:
        return self.valid


@dataclass(frozen=True, kw_only=True)
class Change:
    """What one edit did. A finding that now reads differently is in both lists."""

    appeared: list[Finding]
    vanished: list[Finding]


@dataclass(frozen=True, kw_only=True)
class Combinations:
    """A cage's combinations, with the digits that all of them have and that none has."""

    combinations: list[list[int]]
    in_every: list[int]
    in_none: list[int]
    reason: str | None
    """Why there is no combination."""


@dataclass(frozen=True, kw_only=True)
class CageFit(Combinations):
    """What can still be placed in one cage of a board."""

    sum: int | None
    cells: list[Cell]
    candidates: dict[Cell, list[int]]
    """Each empty cell, with the digits that some combination can give it."""


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """How many solutions the clues have. `unknown`: time ran out, or not every rule is checked."""

    status: Status
    checked_status: Status | None = None
    """What the checked rules alone give, if written rules, colours or fog leave it `unknown`."""
    caveat: str | None = None
    """Why it is `unknown`, in words, where `checked_status` is given."""
    solution: Grid | None = None
    """A solution, where one was found. It is the only one if the status is `unique`."""
    other: Grid | None = None
    """If ambiguous, a second solution."""
    differing: list[Cell] = field(default_factory=list)
    """The cells in which the two differ."""

    def __bool__(self) -> bool:
        """Whether there is exactly one solution."""
        return self.status == "unique"


@dataclass(frozen=True, kw_only=True)
class Audit:
    """A list that does not apply to the status is empty.

    Cages and variant rules go by their number, from 1. Where there is a `checked_status`, the lists
    are for that status.
    """

    status: Status
    checked_status: Status | None = None
    """What the checked rules alone give, if written rules, colours or fog leave it `unknown`."""
    caveat: str | None = None
    """Why it is `unknown`, in words, where `checked_status` is given."""
    clue_count: int
    symmetries: list[Symmetry]
    remarks: list[str]
    """What is unusual about the cages, and whether any prose, colours or fog were passed over."""
    unproved: list[str]
    """The fields that were left unproved when time ran out."""
    solution: Grid | None
    redundant: list[Cell]
    """Unique: the clues that could go, each on its own. So could the next two lists."""
    redundant_sums: list[int]
    redundant_variants: list[int] = field(default_factory=list)
    conflict: list[Cell]
    """Unsolvable: clues that cannot stand together with the next two lists."""
    conflict_cages: list[int]
    conflict_variants: list[int] = field(default_factory=list)
    culprits: list[Cell]
    """Unsolvable: the clues whose removal, each on its own, makes it solvable."""
    reason: str | None
    """Unsolvable: why, where a short reason exists."""
    solutions: int
    """Their number, up to 1000."""
    differing: list[Cell]
    """Ambiguous: the cells that are not the same in all solutions."""
    add: dict[Cell, int]
    """Ambiguous: clues that leave one solution. Those of `add_symmetric` keep the symmetry too."""
    add_symmetric: dict[Cell, int]
    grade: Grade | None = None
    """Unique: how hard it is. There is no grade above 25 × 25, or if time ran out."""


@dataclass(frozen=True, kw_only=True)
class Edit:
    """One change to what was read."""

    cell: Cell
    from_: str
    """What was read: `.` for an empty cell, and nothing for one that was left out."""
    to: int | None
    """0 for an empty cell, and None to delete a surplus token."""
    cage: int | None = None
    """If it changes a sum, the number of the cage."""
    line: int | None
    column: int | None


@dataclass(frozen=True, kw_only=True)
class Suggestion:
    """What a misread board may have been."""

    board: Board
    """It has exactly one solution."""
    edits: list[Edit]
    reason: str
    confidence: float
    """An estimate, from 0 to 1, of the chance that every edit restores what the page said."""


@dataclass(frozen=True, kw_only=True)
class Repair:
    """What `repair` makes of a board."""

    status: Literal["clean", "asymmetric", "damaged", "beyond-repair", "unknown"]
    """`asymmetric`: it has one solution, but is one clue off a symmetric pattern."""
    suggestions: list[Suggestion]
    """Best first."""
    clear: bool
    """Whether the best clearly leads, so that it is safe to apply unseen."""
    close: bool
    """Whether another is nearly as likely as the best."""
    rows: list[int]
    """Beyond repair: the rows to read again, or the places where a missing row may belong."""
    advice: str | None = None
    """Beyond repair: what a person should look at. Unknown: why the board is left alone."""


@dataclass(frozen=True, kw_only=True)
class Revision:
    """A file with changed boards in it."""

    text: str = field(repr=False)
    """The whole file, with its line endings as they were."""
    unwritten: tuple[int, ...]
    """The positions of the boards that were left as they were, because the file's format cannot
    hold their changes."""


@dataclass(frozen=True, kw_only=True)
class Scan:
    """A board that was read from a picture."""

    board: Board
    """Print is its clues, and handwriting is its entries."""
    status: Literal["sure", "doubtful", "unreadable"]
    """`sure`: any finding is the page's own. `unreadable`: the board is not to be used."""
    page: int
    """From 1."""
    corners: list[tuple[float, float]]
    """The x and y of its four corners in pixels, clockwise from its own top left."""
    doubtful: list[Cell]
    """The cells to compare with the page. A cage is given by its first cell."""
    changed: list[Cell]
    """The cells in which logic chose another reading than the likeliest."""
    answer: bool
    """Whether it is a printed answer, with a clue in every cell."""
    unread: list[str]
    """The names of what is drawn on it and could not be read, such as a shaded diagonal."""
    reason: str | None
    """Why it is not sure, where its doubtful cells do not say it all."""
    remarks: list[str]
    """The reason, the doubtful and changed cells and the markings, in words."""
    likelihoods: list[list[float]] = field(repr=False)
    """For each cell in reading order, the chance of each clue from 0 (none) up, for `repair`."""
