"""Rules in prose may state what Garns does not check."""

import garns
import pytest

AMBIGUOUS = "2\n. . 3 4\n3 4 1 2\n. . 4 3\n4 3 2 1\nrules: r1c1 is odd."


def test_several_solutions_are_unknown_unless_the_prose_is_ignored():
    def check(board, **options):
        return garns.check(board, unique=True, **options)

    for judge in [garns.solve, garns.audit, check]:
        heeded, ignored = judge(AMBIGUOUS), judge(AMBIGUOUS, ignore_prose=True)
        assert (heeded.status, heeded.checked_status) == ("unknown", "ambiguous")
        assert heeded.caveat.endswith("more than one solution")
        assert (ignored.status, ignored.checked_status, ignored.caveat) == ("ambiguous", None, None)
    assert garns.audit(AMBIGUOUS).solutions == 2
    assert garns.count_solutions(AMBIGUOUS) is None
    assert garns.count_solutions(AMBIGUOUS, ignore_prose=True) == 2
    assert garns.count_solutions([AMBIGUOUS]) == [None]
    assert garns.count_solutions([AMBIGUOUS], ignore_prose=True) == [2]


def test_steps_and_books_say_what_the_checked_rules_give():
    for teach in [garns.hint, garns.explain, garns.rate]:
        assert "checked rules alone" in teach(AMBIGUOUS).message
        assert "checked rules alone" not in teach(AMBIGUOUS, ignore_prose=True).message
    for ignore_prose, words in [(False, "checked rules alone"), (True, "1: the puzzle has more")]:
        with pytest.warns(UserWarning, match=words), pytest.raises(garns.GarnsError):
            garns.book([AMBIGUOUS], ignore_prose=ignore_prose)


def test_the_board_is_neither_repaired_nor_rearranged():
    assert garns.repair(AMBIGUOUS).status == "unknown"
    assert garns.repair(AMBIGUOUS, ignore_prose=True).suggestions
    assert garns.canonical(AMBIGUOUS) == garns.Board(AMBIGUOUS)
    assert garns.canonical(AMBIGUOUS, ignore_prose=True) != garns.Board(AMBIGUOUS)


def test_dropping_the_prose_is_warned_of():
    with pytest.warns(UserWarning, match="written rules"):
        line = garns.convert(AMBIGUOUS, "line")
    assert garns.convert(AMBIGUOUS, "line", lossy=True) == line
