import copy
import doctest
import signal
import subprocess
import sys
import typing

import garns
import pytest

SOUND = ".2.43.....4..3.1"
KILLER = "2\n. . . 4\n. . . .\n. . . .\n. . . .\ncage 5 r1c1 r1c2"


def test_the_examples_in_docstrings():
    results = [doctest.testmod(module) for module in (garns, garns._cages)]
    assert all(result.attempted and not result.failed for result in results)


def test_the_hints_of_results_resolve():
    assert typing.get_type_hints(garns.Finding)["rule"] == garns.Rule


def test_findings():
    report = garns.check("1..1..S.........", lang="es")
    unreadable, repeat = report.findings
    assert not report
    assert (str(unreadable), unreadable.token, unreadable.column) == ("e2,3", "S", 7)
    assert (repeat.cell, repeat.rule, repeat.unit) == ((1, 4), "row", ("row", 1))
    assert repeat.related == ((1, 1),)
    assert "la fila 1" in repeat.message
    assert garns.check(garns.Board("1..1............").clues).findings[0].column is None
    assert garns.check("..343412..434321", unique=True).status == "ambiguous"


def test_one_cell():
    assert garns.check_cell("1..1............", (1, 1)).failed == ["row"]
    assert garns.check_cell("1..1............", "r1c1", rules={"box"})


def test_the_live_board():
    live = garns.LiveBoard(SOUND)
    assert live.candidates((1, 1)) == [1]
    assert live.clashes((1, 1), 4)[0].cells == [(1, 4)]
    change = live.set_entry((1, 1), 4)
    assert change.appeared == live.findings != []
    assert live.cells(live.findings[0].unit) == [(1, 1), (1, 2), (1, 3), (1, 4)]
    assert live.set_clue((1, 1), 1).vanished == change.appeared
    copy.copy(live).set_entry((1, 3), 3)
    assert (live.board.clues[0], live.board.entries[0]) == ([1, 2, 0, 4], [0] * 4)


def test_cages():
    assert garns.combinations(24, 2, max=16, require=range(10, 11)) == [[10, 14]]
    assert garns.explain_combinations(5, 3).reason == "3 distinct digits total 6 to 24"
    [fit] = garns.cage_fits(KILLER, (1, 1))
    assert (fit.combinations, fit.candidates) == ([[2, 3]], {(1, 1): [2, 3], (1, 2): [2, 3]})


def test_solve_and_count():
    assert garns.solve(SOUND).solution[0] == [1, 2, 3, 4]
    assert not garns.solve("1..1............")
    assert len(garns.solve("..343412..434321").differing) == 4
    assert garns.count_solutions(garns.Board.empty(4), 1000) == 288
    assert garns.count_solutions(garns.Board.empty(), 10**15, timeout=0) is None


def test_audit_and_repair():
    board = garns.Board("..343412..434321")
    clues = board.clues
    for (row, col), value in garns.audit(board).add.items():
        clues[row - 1][col - 1] = value
    assert garns.solve(clues).status == "unique"
    assert garns.repair(".2.43.....A..3.1").suggestions[0].board == garns.Board(SOUND)


def test_symmetry_is_restored_only_on_request():
    line = ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5."
    printed = garns.Board(line)
    row, col = garns.audit(printed).redundant[0]
    clues = printed.clues
    clues[row - 1][col - 1] = 0
    assert not garns.repair(clues).clear
    restored = garns.repair(clues, restore_symmetry=True)
    assert restored.clear
    assert restored.suggestions[0].board == printed


def test_repair_reads_a_sum_and_places_a_missing_row():
    killer = "2\n. 2 . 4\n3 . . .\n. . 4 .\n. 3 . 1\ncage S r2c1 r3c1"
    assert garns.repair(killer).suggestions[0].board.cages[0].sum == 5
    assert "row" in garns.repair("2\n. 2 . 4\n3 . . .\n. . 4 .").advice


def test_generate_and_convert():
    puzzle = garns.generate(box=(3, 2), killer=True, seed=7)
    assert puzzle == garns.generate(like=puzzle, killer=True, seed=7)
    assert garns.solve(puzzle).status == "unique"
    assert garns.Board(garns.convert(puzzle, "fpuzzles")) == puzzle
    assert garns.convert(puzzle, "line", lossy=True) == "." * 36 + "\n"


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: garns.check(""), "empty"),
        (lambda: garns.check(__file__), "pathlib.Path"),
        (lambda: garns.Board(SOUND).replace(diagonals="main"), "must be a list"),
        (lambda: garns.check([]), "no board"),
        (lambda: garns.check(SOUND, lang="fr"), "en, es"),
        (lambda: garns.solve(".2.43.....A..3.1"), "`A` is not a value"),
        (lambda: garns.solve(SOUND, timeout=-1), "timeout"),
        (lambda: garns.convert(KILLER, "line"), "would lose the cages"),
        (lambda: garns.combinations(-1, 2), "`sum`"),
        (lambda: garns.LiveBoard(SOUND).set_entry((1, 1), 65_537), "`value`"),
        (lambda: garns.check_cell(SOUND, (0, 1)), "off the 4 × 4 board"),
        (lambda: garns.generate(clues=17, timeout=0), "in time"),
    ],
)
def test_bad_input_is_a_value_error(call, message):
    with pytest.raises(ValueError, match=message):
        call()


@pytest.mark.parametrize("boards", ["garns.Board.empty()", "numpy.zeros((3, 81), int)"])
def test_a_long_search_lets_threads_run_and_stops_at_ctrl_c(boards):
    # The thread gets the GIL, and so can send the signal, only if the search has let go of it.
    script = f"""
import signal, threading, garns, numpy
signal.signal(signal.SIGINT, signal.default_int_handler)
threading.Timer(0.3, signal.raise_signal, [signal.SIGINT]).start()
garns.count_solutions({boards}, 10**18, timeout=None)
"""
    ended = subprocess.run(
        [sys.executable, "-c", script], capture_output=True, timeout=60, check=False
    )
    assert ended.returncode == -signal.SIGINT
    assert b"in count_solutions" in ended.stderr
