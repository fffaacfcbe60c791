"""Draws a magazine's boards and captions in one house style. Lengths are pixels at 300 dpi."""

from dataclasses import dataclass
from functools import cache
from random import Random
from typing import Any

import fonts
from PIL import Image, ImageDraw, ImageFont

PAGE = (2480, 3508)
CAPTIONS = [
    "No. {}",
    "Nº {}",
    "#{}",
    "Sudoku {}",
    "SUDOKU {}",
    "{}",
    "{}.",
    "Puzzle {} - Easy",
    "N° {} Nivel 3",
]
PROSE = (
    "Rellene cada fila con las cifras del 1 al 9, sin repetir ninguna. Soluciones en la página 7. "
)
TINTS = [
    "#f6c9c9",
    "#cfe8c4",
    "#c9d9f6",
    "#f6ecb4",
    "#e3c9f0",
    "#c4ecec",
    "#f6d9b4",
    "#dddddd",
    "#ffffff",
]

Grid = list[list[Any]]
"""Rows of values. An empty cell is 0, and a hole between overlapping grids is `None`."""
Place = tuple[float, float, float]
"""A board's left, top and width."""


class Style:
    """How one magazine looks, and how it was scanned."""

    def __init__(self, random: Random) -> None:
        self.digits, self.words = (random.choice(random.choice(fonts.unseen())) for _ in range(2))
        self.digit_size = random.uniform(0.55, 0.85)
        self.thin = random.choice([2, 2, 3])
        self.heavy = round(self.thin * random.uniform(2, 3.5))
        self.line_colour = random.choice(["black", "black", "#666666"])
        self.shade = random.choice(["#c8c8c8", "#dcdcdc", "#b4b4b4"])
        self.diagonals = random.choice(["shaded", "shaded", "solid", "dotted"])
        self.has_colour = random.random() < 0.4
        self.regions = random.choice(["ruled", "both", "coloured"]) if self.has_colour else "ruled"
        self.alphabet = random.choice(["ABCDEFG", "abcdefg", ""])
        self.caption = random.choice(CAPTIONS)
        self.caption_side = random.choice(["above", "above", "below", "left"])
        self.caption_anchor = random.choice("lmr")
        self.has_badges = random.random() < 0.2
        self.has_prose = random.random() < 0.5
        self.answer_gap = random.choice([12, 30, 60, 100])
        self.answers_upside_down = random.random() < 0.25
        self.answers_leave_clues_out = random.random() < 0.2
        self.answers_show_rules = random.random() < 0.7
        self.dpi = random.choice([150, 200, 200, 300])
        self.blur, self.noise = random.uniform(0.4, 0.9) * self.dpi / 200, random.uniform(2, 8)
        self.paper = random.choice([(255, 255, 255), (245, 235, 205), (225, 225, 225)])


@dataclass
class Puzzle:
    """A puzzle as it is printed. `board` is its JSON from Garns."""

    kind: str
    number: int
    board: Any
    clues: Grid
    answer: Grid

    def printed_answer(self, style: Style) -> Grid:
        """Its answer, without the clues if the magazine leaves those out."""
        if not style.answers_leave_clues_out or self.kind in ("killer", "6"):
            return self.answer
        rows = zip(self.answer, self.meant_clues, strict=True)
        return [[0 if clue else value for value, clue in zip(*row, strict=True)] for row in rows]

    def __post_init__(self) -> None:
        self.meant_clues = [list(row) for row in self.clues]


@cache
def font(file: str, size: int) -> ImageFont.FreeTypeFont:
    """A typeface with this many pixels to the em."""
    return ImageFont.truetype(file, size)


def draw_board(
    page: Image.Image, puzzle: Puzzle, place: Place, is_answer: bool, style: Style
) -> None:
    """Draws a puzzle, or its answer, with its rules."""
    grid, size = puzzle.printed_answer(style) if is_answer else puzzle.clues, puzzle.board["size"]
    pen, (left, top, width) = ImageDraw.Draw(page), place
    cell = width / len(grid[0])
    cells = [
        (row, col)
        for row, line in enumerate(grid)
        for col, value in enumerate(line)
        if value is not None
    ]
    kind = (
        puzzle.kind if style.answers_show_rules or not is_answer or puzzle.kind == "jigsaw" else ""
    )
    rows, cols = {6: (2, 3), 9: (3, 3), 12: (3, 4), 16: (4, 4)}[size]
    regions = puzzle.board.get("regions")
    box_of = {
        (row, col): regions[row][col] if regions else (row // rows, col // cols)
        for row, col in cells
    }

    def point(col: float, row: float) -> tuple[float, float]:
        return left + col * cell, top + row * cell

    for row, col in cells:
        is_window = kind == "windoku" and row % 4 and col % 4
        is_diagonal = kind == "x" and style.diagonals == "shaded" and col in (row, 8 - row)
        if is_window or is_diagonal or (regions and style.regions != "ruled"):
            fill = TINTS[regions[row][col] - 1] if regions else style.shade
            pen.rectangle([point(col, row), point(col + 1, row + 1)], fill)
    if kind == "x" and style.diagonals != "shaded":
        length = 0.1 if style.diagonals == "solid" else 0.04
        for start in (nth / 10 for nth in range(90)):
            pen.line([point(start, start), point(start + length, start + length)], "#555555", 3)
            pen.line(
                [point(9 - start, start), point(9 - start - length, start + length)], "#555555", 3
            )
    thin, heavy = (2, max(4, style.heavy * 2 // 3)) if is_answer else (style.thin, style.heavy)
    for is_heavy in (False, True):
        for row, col in cells:
            for neighbour, ends in sides_of(row, col, 0):
                is_ruled = neighbour not in box_of or not regions or style.regions != "coloured"
                if is_heavy == (is_ruled and box_of.get(neighbour) != box_of[row, col]):
                    colour, weight = ("black", heavy) if is_heavy else (style.line_colour, thin)
                    pen.line([point(*end) for end in ends], colour, weight)
    for cage in [] if is_answer else puzzle.board["cages"]:
        draw_cage(pen, cage, (left, top, cell), style)
    for row, col in cells:
        if value := grid[row][col]:
            text = style.alphabet[value - 10] if value > 9 and style.alphabet else str(value)
            height = (
                min(style.digit_size, 0.62) if size > 9 and not style.alphabet else style.digit_size
            )
            pen.text(
                point(col + 0.5, row + 0.5 + 0.35 * height),
                text,
                "black",
                font(style.digits, round(cell * height)),
                "ms",
            )


def sides_of(
    row: int, col: int, inset: float
) -> list[tuple[tuple[int, int], list[tuple[float, float]]]]:
    """Each neighbour of a cell, with the two ends of the side between them as columns and rows."""
    left, top, right, bottom = col + inset, row + inset, col + 1 - inset, row + 1 - inset
    return [
        ((row - 1, col), [(left, top), (right, top)]),
        ((row + 1, col), [(left, bottom), (right, bottom)]),
        ((row, col - 1), [(left, top), (left, bottom)]),
        ((row, col + 1), [(right, top), (right, bottom)]),
    ]


def draw_cage(pen: ImageDraw.ImageDraw, cage: Any, place: Place, style: Style) -> None:
    """Draws the dashes and the sum of a cage. The last of `place` is the side of a cell."""
    left, top, cell = place
    cells = [(int(name[1]) - 1, int(name[3]) - 1) for name in cage["cells"]]
    for row, col in cells:
        for neighbour, ((x1, y1), (x2, y2)) in sides_of(row, col, 0.09):
            for start in range(0, 14, 2) if neighbour not in cells else []:
                shares = (start / 13, (start + 1.1) / 13)
                ends = [
                    (left + (x1 + (x2 - x1) * s) * cell, top + (y1 + (y2 - y1) * s) * cell)
                    for s in shares
                ]
                pen.line(ends, "black", 2)
    corner = (left + (cells[0][1] + 0.08) * cell, top + (cells[0][0] + 0.27) * cell)
    face, text = font(style.digits, round(cell * 0.28)), str(cage["sum"])
    pen.rectangle(pen.textbbox(corner, text, face, "ls", stroke_width=2), "white")
    pen.text(corner, text, "black", face, "ls")


def draw_caption(
    page: Image.Image, number: int, place: Place, is_answer: bool, style: Style
) -> None:
    """Writes a board's number by it."""
    pen, (left, top, width) = ImageDraw.Draw(page), place
    size = 38 if is_answer else 56
    is_bare = style.has_badges or style.caption_side == "left"
    text, face = (str(number) if is_bare else style.caption.format(number)), font(style.words, size)
    x = left + {"l": 8, "m": width / 2, "r": width - 8}[style.caption_anchor]
    at, anchor = (x, top - 0.5 * size), f"{style.caption_anchor}s"
    if style.caption_side == "below":
        at = (x, top + width + 1.25 * size)
    elif style.caption_side == "left":
        at, anchor = (left - 0.45 * size, top + size), "rs"
    if style.has_badges:
        pen.rounded_rectangle(
            pen.textbbox(at, text, face, anchor, stroke_width=size // 4), 8, "#222222"
        )
    pen.text(at, text, "white" if style.has_badges else "black", face, anchor)


def draw_prose(page: Image.Image, area: tuple[float, float, float], style: Style) -> None:
    """Fills the page with text between a top and a bottom. `area` is its left, top and bottom."""
    left, top, bottom = area
    for nth, y in enumerate(range(int(top), int(bottom), 56)):
        line = (PROSE * 3)[nth * 17 % len(PROSE) :][:95]
        ImageDraw.Draw(page).text((left, y), line, "black", font(style.words, 42))
