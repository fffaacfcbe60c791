import pickle

import garns
import pytest

SOUND = ".2.43.....4..3.1"


def test_marks_are_replaced_pickled_and_written():
    plain = garns.Board(SOUND)
    board = plain.replace(marks={"r2c2": (4, 1), (1, 3): {1, 3}})
    assert plain.marks == {}
    assert list(board.marks.items()) == [((1, 3), [1, 3]), ((2, 2), [1, 4])]
    assert board != plain == board.replace(marks={})
    assert board.replace(marks=board.marks) == board
    assert board.replace(diagonals=["main"]).marks == board.marks
    assert pickle.loads(pickle.dumps(board)) == board == garns.Board(str(board))
    assert garns.LiveBoard(board).board == board
    with pytest.raises(garns.GarnsError):
        plain.replace(marks={"r1c1": [5]})


def test_a_damaged_board_keeps_its_marks_through_a_pickle_and_a_repair():
    damaged = garns.Board("2\n. 2 . 4\n3 . . .\n. . A .\n. 3 . 1\nmarks r1c3=13")
    assert pickle.loads(pickle.dumps(damaged)).marks == {(1, 3): [1, 3]}
    assert garns.repair(damaged).suggestions[0].board.marks == {(1, 3): [1, 3]}


def test_marks_are_filled_in_and_erased_around_a_digit():
    filled = garns.Board(SOUND).fill_marks()
    assert filled.marks[garns.Cell(1, 3)] == [1, 3]
    played = filled.replace(entries=[[1, 0, 0, 0], *filled.entries[1:]])
    assert played.erase_marks_around((1, 1)).marks[garns.Cell(1, 3)] == [3]


def test_an_attempt_is_laid_over_its_puzzle():
    puzzle = garns.Board(SOUND)
    position = puzzle.with_attempt("12.2............")
    assert position.entries[0] == [1, 0, 0, 2]
    assert garns.check(position).findings[-1].code == "w1,4"
    with pytest.raises(garns.GarnsError, match="9 × 9"):
        puzzle.with_attempt("." * 81)
    with pytest.raises(garns.GarnsError) as refusal:
        puzzle.with_attempt("1.S.............")
    assert (refusal.value.line, refusal.value.column) == (1, 3)


def test_a_live_board_says_when_it_is_solved():
    live = garns.LiveBoard("123434122143432.")
    states = [live.is_solved]
    live.set_entry("r4c4", 1)
    assert [*states, live.is_solved] == [False, True]
