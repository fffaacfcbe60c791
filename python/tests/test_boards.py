import copy
import dataclasses
import io
import pickle
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import garns
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
PICTURES = {*EXAMPLES.glob("*.jpg"), *EXAMPLES.glob("*.pdf")}
SOUND = ".2.43.....4..3.1"
ROWS = [[0, 2, 0, 4], [3, 0, 0, 0], [0, 0, 4, 0], [0, 3, 0, 1]]


@pytest.mark.parametrize(
    "source",
    [
        SOUND,
        SOUND.encode("utf-16"),
        ROWS,
        io.StringIO(SOUND),
        io.BytesIO(SOUND.encode()),
        tuple(map(tuple, ROWS)),
        [[cell or None for cell in row] for row in ROWS],
        [[str(cell or ".") for cell in row] for row in ROWS],
        [cell for row in ROWS for cell in row],
        {"size": 4, "clues": ROWS},
    ],
)
def test_every_form_is_the_same_board(source):
    board = garns.Board(source)
    assert (board.clues, board.box) == (ROWS, (2, 2))
    assert {board, garns.Board(SOUND)} == {board}
    assert board != garns.Board.empty(4)


@pytest.mark.parametrize("size", [4, 6, 9, 12, 16, 25, 36])
def test_zero_is_always_empty_in_nested_lists(size):
    rows = [[0] * size for _ in range(size)]
    assert garns.Board(rows) == garns.Board.empty(size)
    rows[0] = list(range(size))
    rows[1][0] = None
    assert garns.Board(rows).clues[0] == rows[0]
    assert garns.is_valid(rows)


def test_replace_makes_another_board():
    board = garns.Board(SOUND).replace(cages=[(3, [(1, 1), "r1c2"])], diagonals=["main"])
    assert board.cages == [(3, ((1, 1), (1, 2)))]
    assert garns.Board(str(board)) == board
    assert board.replace(cages=[], diagonals=[]) == garns.Board(SOUND)


def test_reading_is_lazy():
    class Endless(io.RawIOBase):
        def read(self, _size):
            return f"{SOUND}\n".encode() * 1000

    assert next(garns.read(Endless())).clues == ROWS


def test_a_board_that_cannot_be_read_does_not_hide_the_next():
    text = "1\n1\n\n2\n1 2 3 4 3 4 1 2 2 1 4 3 4 3 2 1\ncage 3 r9c9\n\n1\n."
    with pytest.raises(garns.GarnsError, match="r9c9 is off"):
        list(garns.read(io.StringIO(text)))
    errors = []
    assert len(list(garns.read(io.StringIO(text), on_error=errors.append))) == 2
    assert [(error.kind, error.line) for error in errors] == [("input", 6)]
    assert pickle.loads(pickle.dumps(errors[0])).line == 6


def test_a_failure_of_the_file_is_raised_as_it_is():
    class Broken(io.RawIOBase):
        def read(self, _size):
            raise ConnectionResetError

    with pytest.raises(ConnectionResetError):
        list(garns.read(Broken(), on_error=print))
    with pytest.raises(FileNotFoundError):
        list(garns.read(EXAMPLES / "nothing.txt"))


@pytest.mark.parametrize(
    "path", sorted(set(EXAMPLES.rglob("*.*")) - PICTURES), ids=lambda path: path.name
)
def test_boards_pickle_with_their_damage(path):
    boards = list(garns.read(path))
    assert boards
    for board in boards:
        again = pickle.loads(pickle.dumps(board))
        assert again == board == copy.deepcopy(board)
        assert (again.title, again.damaged) == (board.title, board.damaged)
        assert [*map(str, garns.check(again).findings)] == [*map(str, garns.check(board).findings)]


def test_damage_counts_in_equality():
    assert garns.Board(SOUND.replace("2", "Z")) != garns.Board("..." + SOUND[3:])


def test_pickles_of_the_first_release_open():
    whole, damaged = pickle.loads((Path(__file__).parent / "v1.pickle").read_bytes())
    assert whole == garns.Board(SOUND).replace(cages=[(3, ["r1c1", "r1c2"])])
    assert damaged == garns.Board(".2.43.....A..3.1")


def test_pickles_of_the_second_release_open() -> None:
    saved = pickle.loads((Path(__file__).parent / "v2.pickle").read_bytes())
    board = saved["board"]
    assert board == garns.Board(SOUND).replace(
        entries=[[1, 0, 0, 0], *[[0] * 4] * 3],
        cages=[(3, ["r1c1", "r1c2"])],
        variants=[{"kind": "thermometer", "cells": ["r3c1", "r4c1"]}],
        marks={"r2c2": [1, 4]},
    )
    assert (board.title, board.rules) == ("Every part", "Sums are sums.")
    assert saved["damaged"] == garns.Board(".2.43.....A..3.1")
    assert saved["live"].board == board
    assert "fila" in saved["live"].set_entry("r1c3", 2).appeared[0].message

    # An old pickle lacks any field that was added later. `asdict` reads every field, so this fails
    # unless each new one has a default.
    results = {type(result).__name__: dataclasses.asdict(result) for result in saved["results"]}
    assert results["Report"]["findings"][0]["cell"] == garns.Cell(3, 3)
    assert results["Outcome"]["status"] == "unique"


def test_the_picture_marks_findings_and_escapes_the_title():
    board = garns.Board("# <b>&\n2\n1 x . 1\n. . . .\n. . . .\n. . . .")
    picture = ElementTree.fromstring(board._repr_svg_())
    assert len(picture.findall(".//{*}circle")) == 2
    assert picture.find("{*}title").text == "<b>&"


def test_a_vast_board_is_checked_and_never_spelt_out():
    board = garns.Board("100\n1 1")
    assert [*map(str, garns.check(board).findings)] == ["e1,3", "r1,2", "b1,2"]
    assert board._repr_svg_() is None
    with pytest.raises(garns.GarnsError, match="1024"):
        _ = board.clues


def test_numpy_is_optional():
    script = "import sys; sys.modules['numpy'] = None; import garns; print(garns.is_valid('1\\n1'))"
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "True\n"


def test_revise_changes_one_board_of_a_file(tmp_path):
    path = tmp_path / "set.csv"
    path.write_bytes(b"id,puzzle\r\nA7,0204300000S00301\r\nA8,0204300000400301\r\n")
    first, second = garns.read(path, labels_as_titles=True)
    assert (first.title, second.title) == ("A7", "A8")
    caged = second.replace(cages=[(3, ["r1c1", "r1c2"])])
    revision = garns.revise(path, {0: SOUND, 1: caged})
    assert revision.text == "id,puzzle\r\nA7,0204300000400301\r\nA8,0204300000400301\r\n"
    assert revision.unwritten == (1,)
