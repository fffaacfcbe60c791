"""Draws whole magazines in random styles, as scans without a text layer, for the benchmark.

    python magazines.py GARNS FOLDER --first 1 --count 12

GARNS is the command that makes their puzzles. Each magazine is FOLDER/SEED/issue.pdf, and
issue.jsonl beside it says what is printed. No network was trained on their typefaces.
"""

import argparse
import json
import subprocess
from pathlib import Path
from random import Random
from typing import Any

import numpy as np
from PIL import Image, ImageDraw, ImageFilter
from typesetting import PAGE, Puzzle, Style, draw_board, draw_caption, draw_prose, font

KINDS = {
    "classic": "--symmetry rotate180",
    "x": "--diagonal --symmetry rotate180",
    "jigsaw": "--jigsaw",
    "windoku": "--like -",
    "killer": "--killer",
    "6": "--size 6",
    "12": "--size 12 --symmetry rotate180",
    "16": "--size 16 --clues 120",
    **{
        name: f"--layout {name}" for name in ("samurai", "windmill", "butterfly", "flower", "sohei")
    },
}
"""The options that make each kind of puzzle."""
SMALL = ["classic"] * 7 + ["x", "x", "jigsaw", "jigsaw", "windoku", "killer", "killer", "6", "12"]
LARGE = list(KINDS)[7:]
SYMBOLS = ".123456789ABCDEFG"


def windoku() -> str:
    """An empty Windoku in the sized format."""
    starts = [(row, col) for row in (2, 6) for col in (2, 6)]
    cells = [[f"r{row + at // 3}c{col + at % 3}" for at in range(9)] for row, col in starts]
    return (
        "3\n" + ". . . . . . . . .\n" * 9 + "".join(f"extra-region {' '.join(c)}\n" for c in cells)
    )


def new_puzzle(garns: str, kind: str, number: int, random: Random) -> Puzzle:
    """A sound puzzle with its answer."""

    def run(options: str, text: str) -> Any:
        done = subprocess.run(
            [garns, *options.split()], input=text.encode(), capture_output=True, check=True
        )
        return json.loads(done.stdout)

    board = run(f"generate {KINDS[kind]} --seed {random.randrange(10**9)} --to json", windoku())
    answer = run("solve --format json", json.dumps(board))["solution"]
    return Puzzle(kind, number, board, board["clues"], answer)


def misprint(puzzle: Puzzle, fault: str, random: Random) -> dict[str, Any]:
    """Spoils a puzzle or its answer, and returns the erratum."""
    grid = puzzle.answer if fault == "answer" else puzzle.clues
    cells = [(row, col) for row, line in enumerate(grid) for col, value in enumerate(line) if value]
    if fault == "answer":
        cells = [(row, col) for row, col in cells if not puzzle.clues[row][col]]
    row, col = random.choice(cells)
    meant = grid[row][col]
    others = [value for value in range(1, puzzle.board["size"] + 1) if value != meant]
    grid[row][col] = 0 if fault == "dropped" else random.choice(others)
    place = "answer" if fault == "answer" else "puzzle"
    return {"in": place, "row": row + 1, "col": col + 1, "printed": grid[row][col], "meant": meant}


def draw_page(
    puzzles: list[Puzzle], columns: int, are_answers: bool, number: int, style: Style
) -> Image.Image:
    """One clean page."""
    page = Image.new("RGB", PAGE, "white")
    pen, margin, top = ImageDraw.Draw(page), 170, 330
    pen.text(
        (PAGE[0] / 2, 150),
        "SOLUCIONES" if are_answers else "Pasatiempos",
        "black",
        font(style.words, 90),
        "mm",
    )
    pen.text((PAGE[0] / 2, PAGE[1] - 110), str(number), "black", font(style.words, 40), "mm")
    gap = style.answer_gap if are_answers else 170
    across = max(gap, 150) if style.caption_side == "left" else gap
    side = min((PAGE[0] - 2 * margin - across * (columns - 1)) / columns, 2000)
    if are_answers and columns == 2:
        side = min(side, 900)
    for nth, puzzle in enumerate(puzzles):
        left, y = (
            margin + nth % columns * (side + across),
            top + nth // columns * (side + max(gap, 95)),
        )
        draw_board(page, puzzle, (left, y, side), are_answers, style)
        draw_caption(page, puzzle.number, (left, y, side), are_answers, style)
    if not are_answers and style.has_prose:
        draw_prose(page, (margin, y + side + 190, PAGE[1] - 200), style)
    return page.rotate(180) if are_answers and style.answers_upside_down else page


def scanned(page: Image.Image, style: Style, random: Random) -> Image.Image:
    """The page as a flatbed scanner sees it."""
    size = (PAGE[0] * style.dpi // 300, PAGE[1] * style.dpi // 300)
    page = page.rotate(random.uniform(-2, 2), Image.Resampling.BILINEAR, fillcolor="white")
    page = page.resize(size, Image.Resampling.LANCZOS).filter(ImageFilter.GaussianBlur(style.blur))
    noise = np.random.default_rng(random.randrange(10**9)).normal(0, style.noise, (*size[::-1], 1))
    light = 25 + np.asarray(page, np.float32) * np.array(style.paper) / 285 + noise
    page = Image.fromarray(np.clip(light, 0, 255).astype(np.uint8))
    return page if style.has_colour else page.convert("L")


def write_magazine(garns: str, folder: Path, seed: int) -> None:
    """Draws 16 small puzzles and two large ones, with up to three misprints, and their answers."""
    random = Random(seed)
    style, first = Style(random), random.choice([1, 1, 37, 98, 240, 1185])
    kinds = random.sample(SMALL, len(SMALL)) + random.sample(LARGE, 2)
    puzzles = [new_puzzle(garns, kind, first + nth, random) for nth, kind in enumerate(kinds)]
    truth: dict[int, dict[str, Any]] = {puzzle.number: {} for puzzle in puzzles}
    spoilt = random.sample([puzzle for puzzle in puzzles if puzzle.kind != "killer"], 3)
    for puzzle, fault in zip(spoilt, ["wrong", "dropped", "answer"], strict=True):
        # Only a minimal puzzle is sure to miss any clue that it loses.
        if fault != "dropped" or ("--symmetry" not in KINDS[puzzle.kind] and puzzle.kind != "16"):
            truth[puzzle.number]["erratum"] = misprint(puzzle, fault, random)

    small, large = puzzles[:-2], puzzles[-2:]
    sheets = [(small[at : at + 4], 2, False) for at in range(0, len(small), 4)]
    sheets += [([puzzle], 1, False) for puzzle in large]
    sheets += [(small, 4, True), (large, 2, True)]
    pages = []
    for number, (boards, columns, are_answers) in enumerate(sheets, 1):
        pages.append(scanned(draw_page(boards, columns, are_answers, number, style), style, random))
        for puzzle in boards:
            truth[puzzle.number]["answer_page" if are_answers else "page"] = number
    folder.mkdir(parents=True, exist_ok=True)
    pages[0].save(
        folder / "issue.pdf",
        save_all=True,
        append_images=pages[1:],
        resolution=style.dpi,
        quality=70,
    )
    lines = [
        json.dumps(described(puzzle, style) | truth[puzzle.number]) + "\n" for puzzle in puzzles
    ]
    (folder / "issue.jsonl").write_text("".join(lines))


def described(puzzle: Puzzle, style: Style) -> dict[str, Any]:
    """What is printed of a puzzle, with one character for each cell of a grid."""

    def line(grid: list[list[int | None]]) -> str:
        return "".join(SYMBOLS[value or 0] for row in grid for value in row)

    record = {"kind": puzzle.kind, "number": puzzle.number, "clues": line(puzzle.clues)}
    record |= {"answer": line(puzzle.printed_answer(style)), "cages": puzzle.board["cages"]}
    if "regions" in puzzle.board:
        record["regions"] = line(puzzle.board["regions"])
    return record


def main() -> None:
    """Writes the magazines that are not there yet."""
    parser = argparse.ArgumentParser(description="Draws magazines for the scanner's benchmark.")
    parser.add_argument("garns", help="the path of the garns command")
    parser.add_argument("folder", type=Path, help="where the magazines are written")
    parser.add_argument("--first", type=int, default=1, help="the seed of the first")
    parser.add_argument("--count", type=int, default=12)
    options = parser.parse_args()
    for seed in range(options.first, options.first + options.count):
        if not (options.folder / str(seed) / "issue.jsonl").exists():
            write_magazine(options.garns, options.folder / str(seed), seed)


if __name__ == "__main__":
    main()
