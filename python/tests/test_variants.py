import pickle

import garns
import pytest

EMPTY = "2\n" + ". . . .\n" * 4
THERMOMETER = garns.Variant("thermometer", (garns.Cell(1, 1), garns.Cell(1, 2), garns.Cell(1, 3)))
ANTI_KNIGHT = garns.Variant("anti-knight")


def test_a_classic_board_has_no_variant_rules():
    board = garns.Board(".2.43.....4..3.1")
    audit = garns.audit(board)
    assert board.variants == audit.conflict_variants == audit.redundant_variants == []


@pytest.mark.parametrize(
    ("line", "variant"), [("thermo r1c1 r1c2 r1c3", THERMOMETER), ("anti-knight", ANTI_KNIGHT)]
)
def test_variant_rules_are_read_replaced_and_pickled(line, variant):
    board = garns.Board(EMPTY + line)
    assert (board.variants, board.unchecked) == ([variant], [])
    assert garns.Board(EMPTY).replace(variants=[variant]) == board != garns.Board(EMPTY)
    assert board.replace(variants=[]) == garns.Board(EMPTY)
    assert board.replace(diagonals=["main"]).variants == [variant]
    assert pickle.loads(pickle.dumps(board)).variants == [variant]
    assert garns.LiveBoard(board).board.variants == [variant]
    with pytest.raises(garns.GarnsError, match="would lose"):
        garns.convert(board, "line")


def test_variant_rules_may_be_dicts():
    rules = [{"kind": "thermometer", "cells": ["r1c1", (1, 2), "r1c3"]}, {"kind": "anti-knight"}]
    assert garns.Board(EMPTY).replace(variants=rules).variants == [THERMOMETER, ANTI_KNIGHT]


def test_a_thermometer_is_checked_solved_and_audited():
    board = garns.Board(EMPTY).replace(variants=[THERMOMETER])
    # One order in six of the first three digits rises.
    assert garns.count_solutions(board, 1000) == 288 // 6
    live = garns.LiveBoard(board)
    live.set_clue("r1c1", 2)
    live.set_clue("r1c2", 1)
    finding = live.findings[0]
    assert (finding.rule, finding.code, finding.unit) == ("variant", "v1,1", None)
    assert "variant" in garns.check_cell(live.board, "r1c2").failed
    assert garns.audit(live.board).conflict_variants == [1]


def test_anti_knight_is_checked_and_solved():
    live = garns.LiveBoard(EMPTY + "anti-knight")
    live.set_clue("r1c1", 1)
    assert 1 not in live.candidates("r2c3")
    [finding] = live.set_clue("r2c3", 1).appeared
    assert (str(finding), finding.related) == ("v1,1", ((2, 3),))
    assert garns.solve(live.board).status == "unsolvable"
