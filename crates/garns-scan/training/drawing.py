"""Draws a board of random contents in a random style, and knows what is in each cell.

Its digits follow no rule, so that a network cannot learn to correct what it sees.
"""

from itertools import product

import cv2
import fonts
import handwriting
import numpy as np
from labels import CELL_HEADS, NO_SUM, SYMBOLS, UNKNOWN
from numpy.typing import NDArray

SIDE = 6
CELL = 72
MARGIN = 24
SIZE = SIDE * CELL + 2 * MARGIN
SMALL = 0.235 * CELL
"""A printed digit that is less high than this may be a pencil mark."""
WORDS = ["Mon", "the", "12.5", "Total", "284", "x", "No.", "45%", "de", "31", "27", "N", "W", "R"]


class Drawing:
    """Layers of ink from 0 to 255, and the labels of the cells in reading order."""

    def __init__(self, random: np.random.Generator, is_killer: bool) -> None:
        self.random = random
        self.ink = np.zeros((SIZE, SIZE), np.uint8)
        self.shade = np.zeros((SIZE, SIZE), np.uint8)
        self.cells = np.zeros((SIDE * SIDE, len(CELL_HEADS)), np.int64)
        self.sums = np.full((SIDE * SIDE, 2), (0, NO_SUM))
        self.cages = np.zeros((SIDE, SIDE), np.int64)
        self.least_height = float(CELL)
        """The height of the smallest symbol in a cell."""
        self.sum_height = float(CELL)
        self.font = fonts.choose(random)
        self.height = CELL * random.uniform(0.17, 0.72 if is_killer else 0.82)
        self.stretch = random.uniform(0.85, 1.15)
        self.lift = random.normal(0, 0.03) * CELL
        self.hand_height = CELL * random.uniform(0.24, 0.8)
        pen_width = min(int(random.triangular(1, 3, 9)), int(self.hand_height / 4.5))
        # A thin stroke must be dark, or it could not be told from what shows through the page.
        self.pen = (pen_width, int(random.uniform(60 + 120 / pen_width**2, 255)))
        self.draw_lines()
        if is_killer:
            self.draw_cages()
        self.draw_cells(is_killer)
        if self.chance(0.1):
            self.draw_crease()

    def chance(self, probability: float) -> bool:
        """Whether something with this probability happens."""
        return bool(self.random.random() < probability)

    def draw_lines(self) -> None:
        """Thin lines, and a heavy one after every two or three."""
        thin, thick = int(self.random.integers(1, 4)), int(self.random.integers(2, 9))
        faint, dark = int(self.random.uniform(30, 255)), int(self.random.uniform(150, 255))
        period = self.random.integers(2, 4)
        for nth in range(SIDE + 1):
            width, tone = (thick, dark) if nth % period == 0 else (thin, min(faint, dark))
            at = slice(MARGIN + nth * CELL - width // 2, MARGIN + nth * CELL + (width + 1) // 2)
            for line in (self.ink[at, MARGIN:-MARGIN], self.ink[MARGIN:-MARGIN, at]):
                np.maximum(line, tone, out=line)
        if self.chance(0.25):
            # The picture may end at the grid's border, or an app may have a dark ground around it.
            edge = MARGIN + int(self.random.integers(-1, 5))
            around = np.ones_like(self.ink, bool)
            around[edge:-edge, edge:-edge] = False
            self.ink[around] = dark

    def draw_cells(self, is_killer: bool) -> None:
        """Chooses how full the board is of each kind of content, and fills it."""
        printed = self.random.uniform(0, 0.5) if is_killer else self.random.uniform(0.2, 0.8)
        written = self.random.uniform(0.3, 1) if self.chance(0.5) else 0
        noted = self.random.uniform(0.2, 0.9) if self.chance(0.35) else 0
        shaded = self.random.uniform(0.1, 0.5) if self.chance(0.3) else 0
        marked = 0.45 if self.chance(0.25) and not is_killer else 0
        foreign = 0.4 if self.chance(0.05) and not is_killer else 0
        alphabets = [SYMBOLS[1:10], SYMBOLS[1:18], SYMBOLS[7:10] + SYMBOLS[18:25]]
        alphabets.append([symbol.lower() for symbol in alphabets[1]])
        alphabet = alphabets[self.random.choice(4, p=[0.74, 0.11, 0.07, 0.08])]
        self.least_height = min(self.height, self.hand_height * 0.8 if written else CELL)
        for index, labels in enumerate(self.cells):
            x, y = (MARGIN + CELL * (at + 0.5) for at in divmod(index, SIDE)[::-1])
            labels[:] = (0, UNKNOWN, UNKNOWN, 0, UNKNOWN)
            if self.chance(shaded):
                self.fill(self.shade, x, y, int(self.random.triangular(10, 30, 190)))
            if self.chance(marked):
                self.draw_rule(x, y)
                labels[3] = 1
            if self.chance(foreign):
                self.draw_foreign(x, y)
                labels[0], labels[3] = len(SYMBOLS) - 1, UNKNOWN
            elif self.chance(printed):
                symbol = str(self.random.choice(alphabet))
                height = min(self.height, CELL * 0.5) if len(symbol) > 1 else self.height
                tone = 255 if self.chance(0.7) else int(self.random.uniform(110, 255))
                drop = self.random.uniform(0, 0.25) * height if symbol in "aceg" else 0
                self.stamp(symbol, x, y + self.lift + drop, height, tone)
                labels[:3], labels[4] = (SYMBOLS.index(symbol.upper()), 0, 0), height < SMALL
                if height > 2 * SMALL and not is_killer and self.chance(noted / 8):
                    self.draw_marks_in_corners(x, y, by_hand=False)
            elif self.chance(written):
                digit, (dx, dy) = int(self.random.integers(1, 10)), self.random.normal(0, 4, 2)
                height = self.hand_height * self.random.uniform(0.9, 1.15)
                handwriting.write(self.ink, digit, (x + dx, y + dy), height, self.pen, self.random)
                labels[:3], labels[4] = (digit, 1, 0), 0
                if height > 1.6 * SMALL and self.chance(noted / 2):
                    self.draw_marks_in_corners(x, y, by_hand=True)
            elif written and self.chance(noted / 2):
                self.draw_written_candidates(x, y)
            elif self.chance(noted):
                lone = self.draw_pencil_marks(x, y, written > 0, is_killer)
                if lone:
                    labels[:3], labels[4] = (lone, written > 0, 0), 1

    def draw_marks_in_corners(self, x: float, y: float, by_hand: bool) -> None:
        """Pencil marks that were left beside a cell's digit."""
        height, level = CELL * self.random.uniform(0.11, 0.2), self.random.choice([-1, -1, 1])
        for across in self.random.choice(
            [-0.34, -0.17, 0.17, 0.34], self.random.integers(1, 4), False
        ):
            digit, at = (
                int(self.random.integers(1, 10)),
                (x + across * CELL, y + level * 0.35 * CELL),
            )
            if by_hand:
                handwriting.write(self.ink, digit, at, height, (2, self.pen[1]), self.random)
            else:
                self.stamp(str(digit), *at, height, int(self.random.uniform(90, 255)))

    def draw_crease(self) -> None:
        """A fold in the paper, which runs nearly along a row or a column."""
        start, end = self.random.uniform(0, SIZE) + self.random.normal(0, CELL / 3, 2)
        ends = np.array([[0, start], [SIZE, end]], np.int32)[:, :: self.random.choice([-1, 1])]
        tone, width = int(self.random.uniform(20, 110)), int(self.random.integers(2, 9))
        cv2.line(self.shade, ends[0].tolist(), ends[1].tolist(), (tone,), width, cv2.LINE_AA)

    def draw_pencil_marks(self, x: float, y: float, by_hand: bool, is_killer: bool) -> int:
        """Small digits, in a row or each in its own ninth of the cell.

        Returns the digit if there is just one, in the middle. Only the other cells of a board can
        tell whether that is a pencil mark. Otherwise it returns 0.
        """
        digits = sorted(self.random.choice(9, self.random.choice([1, 2, 2, 3, 4, 6]), False))
        height, tone = CELL * self.random.uniform(0.13, 0.25), int(self.random.uniform(90, 255))
        if len(digits) == 1:
            height = min(height, CELL * (0.15 if by_hand else 0.22))
        is_in_a_row, level = self.chance(0.4) and len(digits) < 5, self.random.choice([-0.28, 0])
        for nth, digit in enumerate(digits):
            dx, dy = (digit % 3 - 1) * 0.3, (digit // 3 - 1) * 0.3
            if is_in_a_row:
                dx, dy = (nth - (len(digits) - 1) / 2) * 0.2, level
            if is_killer:
                dx, dy = dx * 0.75 + 0.03, dy * 0.65 + 0.1
            at = (x + dx * CELL, y + dy * CELL)
            if by_hand:
                handwriting.write(
                    self.ink, digit + 1, at, height * 1.2, (2, self.pen[1]), self.random
                )
            else:
                self.stamp(str(digit + 1), *at, height * (0.75 if is_killer else 1), tone)
        return int(digits[0]) + 1 if len(digits) == 1 and max(abs(dx), abs(dy)) < 0.12 else 0

    def draw_written_candidates(self, x: float, y: float) -> None:
        """Two to four digits in a row, which a player writes nearly as large as an answer."""
        digits = sorted(self.random.choice(9, self.random.choice([2, 2, 2, 3, 3, 4]), False))
        height = CELL * self.random.uniform(0.22, 0.48)
        pitch = min(height * self.random.uniform(0.7, 0.95), CELL * 0.9 / len(digits))
        left = x - CELL / 2 + self.random.uniform(3, CELL - 3 - pitch * len(digits))
        level = y - self.random.uniform(0, CELL * 0.45 - height / 2)
        pen = (min(self.pen[0], int(pitch / 4)), self.pen[1])
        for nth, digit in enumerate(digits):
            at = (left + (nth + 0.5) * pitch, level + self.random.normal(0, 1.5))
            handwriting.write(self.ink, digit + 1, at, min(height, 1.7 * pitch), pen, self.random)

    def draw_rule(self, x: float, y: float) -> None:
        """A piece of a line through the cell, or a circle in it."""
        tone, centre = (int(self.random.uniform(50, 140)),), (int(x), int(y))
        layer = np.zeros_like(self.ink)
        if self.chance(0.55):
            # A diagonal is thin, so it may be as dark as the digit that it crosses.
            slopes = [[-1], [1], [-1, 1]][self.random.choice(3, p=[0.4, 0.4, 0.2])]
            dash = self.random.choice([0, 0, 2, 3, 5, 9])
            tone, width = (int(self.random.uniform(70, 255)),), int(self.random.integers(1, 5))
            for slope, along in product(slopes, range(-CELL // 2, CELL // 2)):
                if dash == 0 or along % (2 * dash + width) < dash - 1:
                    dot = (int(x + along), int(y + slope * along))
                    cv2.line(layer, dot, (dot[0] + 1, dot[1] + slope), tone, width, cv2.LINE_AA)
        elif self.chance(0.3):
            radius = int(CELL * self.random.uniform(0.33, 0.43))
            cv2.circle(
                layer, centre, radius, tone, int(self.random.choice([-1, 2, 3])), cv2.LINE_AA
            )
        else:
            ways = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
            first = self.random.integers(8)
            width = int(self.random.choice([2, 3, 5, 12, 20]))
            for way in (first, 7 - first if self.chance(0.6) else self.random.integers(8)):
                end = (int(x + ways[way][0] * CELL * 0.46), int(y + ways[way][1] * CELL * 0.46))
                cv2.line(layer, centre, end, tone, width, cv2.LINE_AA)
        np.maximum(self.ink, layer, out=self.ink)

    def draw_foreign(self, x: float, y: float) -> None:
        """What a table or a crossword has."""
        if self.chance(0.3):
            self.fill(self.ink, x, y, 255)
        else:
            word = str(self.random.choice(WORDS))
            self.stamp(word, x, y, CELL * min(0.5, 1.0 / len(word)), 255)

    def draw_cages(self) -> None:
        """Random cages, with a dashed outline just inside each and a sum in its first cell."""
        self.cages = np.arange(SIDE * SIDE).reshape(SIDE, SIDE)
        for _ in range(self.random.integers(20, 40)):
            row, col = self.random.integers(SIDE - 1), self.random.integers(SIDE)
            a, b = (
                ((row, col), (row + 1, col)) if self.chance(0.5) else ((col, row), (col, row + 1))
            )
            pair = np.isin(self.cages, [self.cages[a], self.cages[b]])
            if pair.sum() <= 6:
                self.cages[pair] = self.cages[pair].min()
        inset, width = int(self.random.integers(3, 11)), int(self.random.integers(1, 3))
        dash = int(self.random.integers(2, 9))
        owners = np.pad(np.kron(self.cages + 1, np.ones((CELL, CELL))), MARGIN).astype(np.uint8)
        outline = is_near_border(owners, inset + width) & ~is_near_border(owners, inset)
        phase = np.add.outer(np.arange(SIZE), np.arange(SIZE)) % (dash + self.random.integers(0, 7))
        self.ink[outline & (owners > 0) & (phase < dash)] = int(self.random.uniform(70, 255))

        font, height = fonts.choose(self.random), CELL * self.random.uniform(0.115, 0.29)
        self.sum_height = height
        left, top = self.random.uniform(0, min(13, 39 - 1.5 * height)), self.random.uniform(-1, 12)
        tone = 1 if self.chance(0.7) else self.random.uniform(0.55, 1)
        # The dashes usually make way for a sum, and the grid's lines seldom do.
        cleared = (outline if self.chance(0.85) else owners > 0) & self.chance(0.9)
        for first in np.unique(self.cages):
            total = int(self.random.integers(1, 46 if self.chance(0.8) else 10))
            if self.chance(0.06):
                total = int(self.random.integers(46, 100))
            x, y = MARGIN + first % SIDE * CELL + left, MARGIN + first // SIDE * CELL + top
            ink = (scaled(font, str(total), height, 1) * tone).astype(np.uint8)
            ink = np.pad(ink, 2)
            rows, cols = (
                slice(int(at) - 2, int(at) - 2 + n) for at, n in zip((y, x), ink.shape, strict=True)
            )
            self.ink[rows, cols] = np.maximum(self.ink[rows, cols] * ~cleared[rows, cols], ink)
            self.sums[first] = divmod(total, 10)

    def stamp(self, text: str, x: float, y: float, height: float, tone: int) -> None:
        """Prints `text` with its middle at (x, y)."""
        ink = (scaled(self.font, text, height, self.stretch) * (tone / 255)).astype(np.uint8)
        top, left = max(int(y - ink.shape[0] / 2), 0), max(int(x - ink.shape[1] / 2), 0)
        under = self.ink[top:, left:][: ink.shape[0], : ink.shape[1]]
        np.maximum(under, ink[: under.shape[0], : under.shape[1]], out=under)

    @staticmethod
    def fill(layer: NDArray[np.uint8], x: float, y: float, tone: int) -> None:
        """Paints the whole cell whose middle is at (x, y)."""
        layer[int(y - CELL / 2) :, int(x - CELL / 2) :][:CELL, :CELL] = tone


def scaled(font: str, text: str, height: float, stretch: float) -> NDArray[np.uint8]:
    """The ink of `text` at the size in which an 8 has this height."""
    scale = height / fonts.glyph(font, "8").shape[0]
    glyph = fonts.glyph(font, text)
    size = (max(round(glyph.shape[1] * scale * stretch), 1), max(round(glyph.shape[0] * scale), 1))
    return np.asarray(cv2.resize(glyph, size, interpolation=cv2.INTER_AREA), np.uint8)


def is_near_border(owners: NDArray[np.uint8], distance: int) -> NDArray[np.bool_]:
    """The pixels that have a pixel of another cage within `distance`."""
    square = np.ones((2 * distance + 1, 2 * distance + 1), np.uint8)
    return np.asarray(cv2.dilate(owners, square) != cv2.erode(owners, square))
