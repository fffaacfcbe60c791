"""Gathers labelled pictures from clones of their owners' repositories.

    python pictures.py CLONES FOLDER

Each clone is at CLONES/OWNER/NAME, and `docs/scanning.md` lists them with their commits. The
trainer imports this module. The benchmark runs it as a program, which copies the pictures to
FOLDER and describes them in FOLDER/TRUTH.tsv.

The committed networks and the manual's figures depend on which pictures are chosen here, on their
order, and on how they are scaled down.
"""

import argparse
import ast
import csv
import json
import re
import shutil
import sys
import zlib
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from PIL import ExifTags, Image

Corners = list[list[float]]

KILLERS = """106 115 124 133 142 151 160 17 179 188 197 205 214 223 232 241 250 26 269 35 44 53 76
85 94""".split()  # noqa: SIM905
"""About a tenth of Seavey's 9 × 9 Killers. By its labels, each has exactly one solution."""


@dataclass
class Board:
    """A board in a picture, with its labels."""

    path: Path
    digits: str
    """What the cells show, row by row. An empty cell is `.`, and one with pencil marks is `+`."""
    clues: str = ""
    """The printed digits alone. This is empty if the labels do not tell them from a player's."""
    corners: Corners | None = None
    """The x and y of the grid's corners, clockwise from the top left."""
    cages: str = ""
    """A Killer's cages, such as `cage 6 r1c1 r2c1`, with `;` between them."""
    place: str = ""
    """In a PDF, the number of the page and of the board on that page, such as `2.1`."""


Source = Callable[[Path, Path], Iterator[Board]]
"""Reads a data set from the folder of clones, and puts its pictures in the second folder."""


def wicht(clones: Path, folder: Path) -> Iterator[Board]:
    """The newspaper photos of Wicht and Hennebert's training set. Large files are scaled down."""
    clone = clones / "wichtounet/sudoku_dataset"
    outlines = {
        Path(row["filepath"]): [[float(row[f"p{n}_{axis}"]) for axis in "xy"] for n in "1234"]
        for row in table(clone / "outlines_sorted.csv")
    }
    for name in (clone / "datasets/v2_train.desc").read_text().split():
        digits = digits_in((clone / name).with_suffix(".dat"))
        board = Board(clone / name, digits, digits, outlines.get(Path(name)))
        # A few photos are upright although their EXIF tag says that they are turned, and their
        # outlines follow the tag. They are not scaled, so that the scanner gets to see the tag.
        with Image.open(board.path) as picture:
            turns = {6: 1, 3: 2, 8: 3}.get(picture.getexif().get(ExifTags.Base.Orientation, 1), 0)
            board.corners = board.corners and turned_back(board.corners, turns, *picture.size)
        if board.path.stat().st_size > 120_000 and not turns:
            yield scaled(board, folder, side=1024, quality=82)
        else:
            yield copied(board, folder)


def wicht_mixed(clones: Path, folder: Path) -> Iterator[Board]:
    """Ten of the same photos, into which their authors pasted handwritten digits."""
    clone = clones / "wichtounet/sudoku_dataset"
    for name in (clone / "datasets/v2_mixed_train.desc").read_text().split()[::16]:
        labels = (clone / name).with_suffix(".dat")
        clues = digits_in(clone / "images" / labels.name)
        yield copied(Board(clone / name, digits_in(labels), clues), folder)


def kubiesa(clones: Path, folder: Path) -> Iterator[Board]:
    """Kubiesa's training photos, and two of his four validation photos of each puzzle.

    His labels do not say which digits are printed. `kubiesa-printed.csv` does, with a `#` for each
    printed cell of a puzzle. That file is model-labelled.
    """
    data = clones / "AlexKubiesa/sudoku-scanner/datasets/end_to_end"
    masks = table(Path(__file__).with_name("kubiesa-printed.csv"))
    printed = {row["puzzle"]: row["printed"] for row in masks}
    for part in ("train", "val"):
        for row in table(data / part / "metadata.csv"):
            path = data / part / "images" / row["Name"]
            if part == "val" and not path.stem.endswith(("honor_view_10_0", "iphone_14_1")):
                continue
            labels = (data / part / "labels" / f"{path.stem}.txt").read_text()
            digits = "".join(labels.replace("10", "+").replace("0", ".").split())
            corners = [
                [float(row[f"{axis}_{corner}_absolute"]) for axis in "xy"]
                for corner in ("topleft", "topright", "bottomright", "bottomleft")
            ]
            board = Board(path, digits, masked(digits, printed[row["Puzzle"]], "#"), corners)
            yield scaled(board, folder, side=1152, quality=78)


def rozet(clones: Path, folder: Path) -> Iterator[Board]:
    """A hundred of Rozet's grids of random digits."""
    data = clones / "francois-rozet/sudoku/resources/images/handwritten"
    for number in range(1, 300, 3):
        path = data / f"sudoku_{number:04}.jpg"
        yield scaled(Board(path, digits_in(path.with_suffix(".dat"))), folder, side=800, quality=75)


def snapsudoku(clones: Path, folder: Path) -> Iterator[Board]:
    """Eight of Prajwal's ten labelled photos."""
    for number in (1, 10, 2, 3, 6, 7, 8, 9):
        path = clones / f"prajwalkr/SnapSudoku/train/image{number}.jpg"
        digits = digits_in(path.with_suffix(".dat"))
        yield scaled(Board(path, digits, digits), folder, side=1100, quality=78)


def alexdej(clones: Path, folder: Path) -> Iterator[Board]:
    """The smaller pictures of DeJarnatt's tests, whose labels are constants in Python files."""
    tests = clones / "alexdej/sudoku-ocr/tests"
    givens = constant(tests / "test_given_fill.py", "EXPECTED")
    for name, sample in constant(tests / "test_samples.py", "SAMPLES").items():
        path, digits = tests / "testdata/images" / name, sample["expected"]
        # The labels of the 16 × 16 on paper use the symbols 0 to F, and all others start at 1.
        if path.stat().st_size <= 250_000 and name != "paper-16x16.jpg":
            clues = masked(digits, givens[name], "G") if name in givens else ""
            yield copied(Board(path, digits, clues), folder)


def seavey(clones: Path, folder: Path) -> Iterator[Board]:
    """Seavey's screenshots of Killers."""
    data = clones / "codyseavey/sudoku/test_data/killer_sudoku"
    for name in ["6x6/1", *(f"9x9/{number}" for number in KILLERS)]:
        labels = json.loads((data / f"{name}.json").read_text())
        digits = "".join(str(value or ".") for row in labels["board"] for value in row)
        cells: dict[str, list[str]] = {}
        for row, cages in enumerate(labels["cage_map"], 1):
            for col, cage in enumerate(cages, 1):
                cells.setdefault(cage, []).append(f"r{row}c{col}")
        lines = [f"cage {labels['cage_sums'][cage]} {' '.join(cells[cage])}" for cage in cells]
        yield copied(Board(data / f"{name}.png", digits, digits, cages=";".join(lines)), folder)


def pdf(clones: Path, folder: Path) -> Iterator[Board]:
    """Alp's typeset puzzles and their answers. The labels are the text of the PDFs themselves."""
    for name in ("sudoku_puzzles.pdf", "sudoku_puzzles_answers.pdf"):
        path = clones / "alicommit-malp/sudoku/samples" / name
        # These files have one stream for each page. It draws each cell as a rectangle, which is
        # followed on the same line by the cell's digit, if it has one.
        streams = re.findall(rb"stream\n(.*?)\nendstream", path.read_bytes(), re.DOTALL)
        for page, stream in enumerate(streams, 1):
            cells = re.findall(r" re S (?:.*\((\d)\) Tj)?", zlib.decompress(stream).decode())
            marks = "".join(cell or "." for cell in cells)
            for number, digits in enumerate(re.findall(".{81}", marks), 1):
                yield copied(Board(path, digits, digits, place=f"{page}.{number}"), folder)


def jigsaw_rows(clones: Path, folder: Path) -> Iterator[list[str]]:
    """The first twenty jigsaws of cosminbvb's repository, as rows of a table of their own."""
    data = clones / "cosminbvb/Sudoku-Information-Extraction/datasets/antrenare/jigsaw"
    folder.mkdir(parents=True, exist_ok=True)
    yield ["file", "clues", "regions"]
    for number in range(1, 21):
        # Each cell is the number of its region, and then its digit or an `o`.
        cells = "".join((data / f"{number:02}_bonus_gt.txt").read_text().split())
        board = scaled(
            Board(data / f"{number:02}.jpg", cells[1::2].replace("o", ".")), folder, 1500, 78
        )
        yield [board.path.name, board.digits, cells[::2]]


FOR_TRAINING = (wicht, kubiesa, rozet, snapsudoku)
FOR_TESTING_ONLY = (wicht_mixed, alexdej, seavey, pdf)


def gather(sources: Iterable[Source], clones: Path, folder: Path) -> list[Board]:
    """The boards of these sources. The pictures of each are put in a subfolder of its name."""
    boards: list[Board] = []
    for source in sources:
        subfolder = folder / source.__name__.replace("_", "-")
        subfolder.mkdir(parents=True, exist_ok=True)
        try:
            boards += source(clones, subfolder)
        except FileNotFoundError as error:
            sys.exit(f"{error.filename} is missing. docs/scanning.md says what to clone.")
    return boards


def copied(board: Board, folder: Path) -> Board:
    """Copies the board's picture to `folder` as it is."""
    return replace(board, path=shutil.copyfile(board.path, folder / board.path.name))


def scaled(board: Board, folder: Path, side: int, quality: int) -> Board:
    """Writes the board's picture to `folder` as a JPEG of at most `side` pixels each way."""
    path = folder / board.path.name
    with Image.open(board.path) as original:
        scale = min(1, side / max(original.size))
        size = round(original.width * scale), round(original.height * scale)
        ratio = size[0] / original.width
        # A very large JPEG is decoded at a fraction of its size, which is much quicker.
        original.draft("RGB", (side, side))
        picture = original.convert("RGB").resize(size, Image.Resampling.LANCZOS, reducing_gap=1)
    picture.save(path, quality=quality, optimize=True)
    corners = board.corners and [[round(at * ratio, 0) for at in xy] for xy in board.corners]
    return replace(board, path=path, corners=corners)


def turned_back(corners: Corners, turns: int, width: int, height: int) -> Corners:
    """The corners in a picture of this size, given those after its quarter turns clockwise."""
    if turns == 0:
        return corners
    corners = turned_back(corners, turns - 1, height, width)
    return [[y, height - 1 - x] for x, y in corners[1:] + corners[:1]]


def table(path: Path) -> list[dict[str, str]]:
    """The rows of a CSV file, by the names of its columns."""
    return list(csv.DictReader(path.read_text("utf-8-sig").splitlines()))


def digits_in(path: Path) -> str:
    """The board at the end of a `.dat` file, which writes an empty cell as 0."""
    return "".join(path.read_text().split())[-81:].replace("0", ".")


def masked(digits: str, mask: str, kept: str) -> str:
    """Empties each cell that is not marked with `kept` in the mask."""
    return "".join(digit if mark == kept else "." for digit, mark in zip(digits, mask, strict=True))


def constant(path: Path, name: str) -> Any:
    """The value of an annotated constant in a Python file, which is parsed and not run."""
    return next(
        ast.literal_eval(node.value)
        for node in ast.parse(path.read_bytes()).body
        if isinstance(node, ast.AnnAssign) and node.value and ast.unparse(node.target) == name
    )


def main() -> None:
    """Writes every source's pictures, and the table that `tests/all/truth.rs` reads."""
    parser = argparse.ArgumentParser(description="Gathers the scanner's labelled pictures.")
    parser.add_argument("clones", type=Path, help="the folder that has the clones")
    parser.add_argument("folder", type=Path, help="where the pictures and TRUTH.tsv are written")
    options = parser.parse_args()
    rows = [["file", "page.board", "clues", "digits", "cages"]]
    for board in gather(FOR_TRAINING + FOR_TESTING_ONLY, options.clones, options.folder):
        file = board.path.relative_to(options.folder).as_posix()
        rows.append([file, board.place, board.clues, board.digits, board.cages])
    jigsaws = options.folder / "jigsaw"
    for folder, own in [
        (options.folder, rows),
        (jigsaws, list(jigsaw_rows(options.clones, jigsaws))),
    ]:
        (folder / "TRUTH.tsv").write_text("".join("\t".join(row) + "\n" for row in own))


if __name__ == "__main__":
    main()
