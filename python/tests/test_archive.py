from pathlib import Path

import garns
import pytest

EXAMPLES = Path(__file__).parents[2] / "examples"
MAGAZINE, SOURCE = EXAMPLES / "magazine.pdf", EXAMPLES / "magazine.txt"


def test_a_magazine_gives_its_errata_its_text_and_its_report() -> None:
    result = garns.archive(MAGAZINE, b"\xff\xd8\xff\xe0 cut off", lang="es")
    assert [(it.number, it.page, it.answer_page) for it in result.puzzles] == [
        (number, 1, 2) for number in range(15, 19)
    ]
    assert [[it.in_ for it in puzzle.errata] for puzzle in result.puzzles] == [
        ["answer"],
        [],
        ["puzzle"],
        [],
    ]
    assert [puzzle.mended for puzzle in result.puzzles] == list(garns.read(SOURCE))
    assert result.errors == ["#2: la imagen está cortada; cópiela de nuevo"]
    assert result.report.count("data:image/png") == 4
    assert not garns.diff(SOURCE, result.text.encode())


def test_boards_and_scans_that_were_read_before_can_be_compared() -> None:
    scans = list(garns.scan(MAGAZINE))
    assert (scans[0].number, scans[0].close_up) == (15, None)
    result = garns.diff(list(garns.read(SOURCE))[1:], scans)
    assert [it.status for it in result.puzzles] == ["same", "changed", "same", "added"]
    assert (result.puzzles[1].first, result.puzzles[1].second) == (2, 3)


def test_an_input_with_no_board_raises() -> None:
    with pytest.raises(garns.GarnsError, match="no board"):
        garns.archive([])
