import pickle
from pathlib import Path

import garns
import numpy as np
import pytest

SAMURAI = Path(__file__).parents[2] / "examples" / "samurai.txt"


def test_a_samurai_is_one_board_with_holes():
    board = garns.Board(SAMURAI)
    assert (board.size, board.layout.name, board.layout.corners[2]) == (9, "samurai", (7, 7))
    assert board.clues[0][8:13] == [0, None, None, None, 8]
    assert garns.Board(board.clues).clues == board.clues
    assert pickle.loads(pickle.dumps(board)) == board
    assert "samurai" in repr(board)


def test_every_job_takes_a_samurai():
    board = garns.Board(SAMURAI)
    solution = garns.solve(board).solution
    assert solution[9][0] is None
    assert garns.is_valid(solution)
    assert garns.audit(board).status == "unique"
    assert garns.explain(board).status == "solved"
    assert garns.rate(board).se is None
    assert garns.book([board]).startswith(b"%PDF")
    assert garns.Board(garns.convert(board, "csv")).clues == board.clues

    clues = [list(row) for row in board.clues]
    clues[0][0] = 7
    assert garns.repair(board.replace(clues=clues)).suggestions[0].edits


def test_a_live_board_names_the_grid_of_a_unit():
    live = garns.LiveBoard(garns.Board.empty(layout="samurai"))
    live.set_entry((8, 1), 5)
    assert not live.set_entry((8, 12), 5).appeared
    (finding,) = live.set_entry((8, 5), 5).appeared
    assert finding.unit == garns.GridUnit("row", 8, garns.Cell(1, 1))
    assert finding.unit != garns.GridUnit("row", 8, garns.Cell(7, 7))
    assert pickle.loads(pickle.dumps(finding)) == finding
    assert "row 8 of the top left grid" in finding.message
    assert live.cells(finding.unit) == [(8, col) for col in range(1, 10)]
    with pytest.raises(garns.GarnsError, match="r1c10"):
        live.set_entry((1, 10), 5)


def test_a_layout_is_given_where_the_text_does_not_show_it():
    butterfly = garns.generate(layout="butterfly", seed=1)
    with pytest.raises(garns.GarnsError, match="layout"):
        garns.Board(butterfly.clues)
    assert garns.Board(butterfly.clues, layout=butterfly.layout) == butterfly
    with pytest.raises(garns.GarnsError, match="single grids"):
        garns.is_valid(np.zeros((2, 9, 9), dtype=np.uint8), like=butterfly)


def test_jigsaws_and_diagonals_are_generated():
    puzzle = garns.generate(7, jigsaw=True, diagonal=True, seed=1)
    assert (len(puzzle.regions), len(puzzle.diagonals)) == (7, 2)
    assert garns.solve(puzzle).status == "unique"
