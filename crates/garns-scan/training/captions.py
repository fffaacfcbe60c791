"""Labelled crops of random captions, cut as `src/caption/pixels.rs` cuts them."""

import string

import cv2
import fonts
import numpy as np
from capture import captured
from crops import STORED_SCALE
from labels import CROP, GLYPH_WINDOW, NO_DIGIT
from numpy.typing import NDArray
from PIL import Image, ImageDraw

WIDTH, HEIGHT, BASELINE = 900, 300, 180
LEADS = ["", "", "", "No. ", "No.", "No ", "Nº ", "Nº", "n.º ", "N° ", "Nr. ", "#", "# ", "(", "- "]
WORDS = """Sudoku SUDOKU Puzzle PUZZLE Killer KILLER Solution SOLUTION Solución SOLUCIÓN Fácil FÁCIL
Difícil DIFÍCIL Nivel NIVEL Easy Level Medio Grille Samurai Jigsaw página Bonus I II l al
o * ** ★★☆ ★ ● ■ ► • · | / : , !""".split()  # noqa: SIM905
LOOKALIKES = "OoIlSsBbZzgqGDT"

Box = tuple[float, float, float, float]
"""A glyph's left, top, right and bottom."""


def random_text(random: np.random.Generator) -> str:
    """A number among a few words."""

    def word() -> str:
        if random.random() < 0.75:
            return str(random.choice(WORDS))
        letters = LOOKALIKES if random.random() < 0.3 else string.ascii_letters
        return "".join(random.choice(list(letters), random.integers(3, 7)))

    number = "".join(random.choice(list(string.digits), random.choice([1, 1, 2, 2, 3, 3, 4, 5])))
    lead = str(random.choice(LEADS))
    words = [lead + number + (")" if lead == "(" else random.choice(["", "", "", "."]))]
    return " ".join([word()] * random.integers(2) + words + [word()] * random.integers(2))


def draw_text(
    ink: Image.Image, text: str, font: str, baseline: float, tracking: float
) -> list[tuple[str, Box]]:
    """Draws one line, and returns each character that fits with the box around its ink."""
    pen, face, left, glyphs = ImageDraw.Draw(ink), fonts.load(font), 110.0, []
    for mark in text:
        if mark != " " and left < WIDTH - 160:
            pen.text((left, baseline), mark, 255, face, anchor="ls")
            mask, offset = face.getmask2(mark, anchor="ls")
            if box := mask.getbbox():
                x, y = left + offset[0], baseline + offset[1]
                glyphs.append((mark, (x + box[0], y + box[1], x + box[2], y + box[3])))
        left += face.getlength(mark) + tracking
    return glyphs


def drawn_caption(random: np.random.Generator) -> tuple[NDArray[np.int8], NDArray[np.int64]]:
    """The glyphs of one caption, and some places that are no glyph."""
    font, image = fonts.choose(random), Image.new("L", (WIDTH, HEIGHT))
    is_badge = random.random() < 0.15
    text = str(random.integers(10 ** random.integers(1, 4))) if is_badge else random_text(random)
    glyphs = draw_text(image, text, font, BASELINE, random.triangular(-4, 0, 10))
    if not is_badge and random.random() < 0.3:
        other = BASELINE + random.choice([-1, 1]) * random.uniform(78, 110)
        draw_text(image, random_text(random), font, other, 0)
    ink = np.array(image)
    if is_badge:
        draw_badge(ink, glyphs[0][1][0], glyphs[-1][1][2], random)
    elif random.random() < 0.5:
        level = int(BASELINE - 28 + random.choice([-1, 1]) * random.uniform(40, 80))
        cv2.line(ink, (0, level), (WIDTH, level), (255,), int(random.integers(3, 16)))

    scale = float(np.exp(random.uniform(np.log(0.14), np.log(0.8))))
    stretch = random.uniform(0.7, 1.15)
    size = (round(WIDTH * scale * stretch), round(HEIGHT * scale))
    picture = captured(ink, np.zeros(ink.shape, np.float32), size, 4.5 * scale, random)
    factors = np.array([size[0] / WIDTH, size[1] / HEIGHT] * 2)
    crops, labels = [], []
    for nth, (mark, box) in enumerate(glyphs):
        if box[3] - box[1] < 28:
            continue
        crops.append(crop_of(picture, np.array(box) * factors, random))
        labels.append(int(mark) if mark in string.digits else NO_DIGIT)
        # The scanner also tries places between glyphs that touch, to cut them apart.
        before = glyphs[nth - 1][1]
        if nth and box[0] - before[2] < 12 and random.random() < (0.5 if mark.isdigit() else 0.2):
            top, bottom = min(box[1], before[1]), max(box[3], before[3])
            between = before[2], top, box[0], bottom
            crops.append(crop_of(picture, np.array(between) * factors, random))
            labels.append(NO_DIGIT)
    if random.random() < 0.3:
        # This is mostly the grain of the paper, or a piece of a line.
        x, y = random.uniform(0, 60), random.uniform(60, 220)
        anywhere = np.array([x, y, x, y + random.uniform(25, 60)])
        crops.append(crop_of(picture, anywhere * factors, random))
        labels.append(NO_DIGIT)
    return np.array(crops, np.int8).reshape(-1, CROP, CROP), np.array(labels, np.int64)[:, None]


def draw_badge(
    ink: NDArray[np.uint8], left: float, right: float, random: np.random.Generator
) -> None:
    """Draws a ring or a frame around a number. A light number on a dark badge is inverted before
    it is read, so all that lies beyond its badge is then dark."""
    centre, gap = (int((left + right) / 2), BASELINE - 28), random.uniform(10, 40)
    inside = np.zeros_like(ink)
    if random.random() < 0.5:
        cv2.circle(inside, centre, int(np.hypot((right - left) / 2, 28) + gap / 2), (255,), -1)
    else:
        corners = (
            (int(left - gap), int(BASELINE - 57 - gap)),
            (int(right + gap), int(BASELINE + gap)),
        )
        cv2.rectangle(inside, *corners, (255,), -1)
    frame = cv2.dilate(inside, np.ones((random.integers(5, 15),) * 2, np.uint8))
    beyond = frame if random.random() < 0.4 else np.full_like(ink, 255)
    np.maximum(ink, beyond & ~inside, out=ink)


def crop_of(
    picture: NDArray[np.uint8], box: NDArray[np.float64], random: np.random.Generator
) -> NDArray[np.int8]:
    """The square around a glyph, with its lightest pixel as 0 and its darkest as 1."""
    left, top, right, bottom = box
    height = (bottom - top + random.uniform(0, 1.5)) * random.uniform(0.92, 1.1)
    x, y = (left + right) / 2, (top + bottom) / 2
    x, y = x + random.normal(0, 0.045) * height, y + random.normal(0, 0.03) * height
    step, lean = height * GLYPH_WINDOW / (2 * CROP), random.normal(0, 0.025)
    matrix = np.array([[step, -lean * step, 0], [lean * step, step, 0]])
    matrix[:, 2] = np.array([x, y]) - 0.5 - matrix[:, :2].sum(axis=1) * (CROP - 0.5)
    flags, border = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
    fine = cv2.warpAffine(picture, matrix, (2 * CROP, 2 * CROP), flags=flags, borderMode=border)
    crop = cv2.resize(fine, (CROP, CROP), interpolation=cv2.INTER_AREA).astype(np.float32)
    darkness = (crop.max() - crop) / max(np.ptp(crop), 1)
    return np.asarray((darkness * STORED_SCALE).round(), np.int8)
