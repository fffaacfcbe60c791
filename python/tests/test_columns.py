import gzip
import io
import random
import zipfile

import garns
import numpy as np
import pytest

PUZZLE = ".7.2.4..8.6...13.2....5.97....9..235.........734..2....56.7....4.36...9.9..8.3.5."
SOLUTION = garns.solve([PUZZLE])[0]
COLUMN = [PUZZLE, PUZZLE.replace(".", "0"), "77" + PUZZLE[2:], "." * 81, None, "n/a", PUZZLE[:70]]


def test_a_list_gives_an_answer_for_each_string():
    assert garns.is_valid(COLUMN) == [True, True, False, True, False, False, False]
    assert garns.count_solutions(COLUMN) == [1, 1, 0, 2, None, None, None]
    assert garns.solve(COLUMN) == [SOLUTION, SOLUTION] + [None] * 5
    assert [rating.grade for rating in garns.rate(COLUMN)] == ["hard"] * 2 + [None] * 5
    assert "".join(str(value) for row in garns.solve(PUZZLE).solution for value in row) == SOLUTION


@pytest.mark.parametrize("count", [0, 1, 2, 4, 9, 16, 81, 700])
def test_a_list_of_any_length_is_a_column(count):
    assert garns.is_valid([PUZZLE] * count) == [True] * count


def test_the_rows_of_one_board_are_no_column():
    assert garns.solve([PUZZLE[at : at + 9] for at in range(0, 81, 9)]).status == "unique"
    with pytest.raises(garns.GarnsError):
        garns.is_valid([" ".join(PUZZLE[at : at + 9]) for at in range(0, 81, 9)])
    assert garns.is_valid(["." * 16] * 16) is True
    assert garns.is_valid(list(PUZZLE)) is True


@pytest.mark.parametrize("count", [9, 15, 16, 17])
def test_small_puzzles_are_not_the_rows_of_a_large_one(count):
    column = [".2.43.....4..3.1"] * (count - 1) + ["11.............."]
    assert garns.is_valid(column) == [True] * (count - 1) + [False]
    assert garns.is_valid(np.array(column)).tolist() == garns.is_valid(column)


@pytest.mark.parametrize("dtype", ["U", "S", "O", "T"])
def test_an_array_of_strings_gives_an_array(dtype):
    column = np.array([PUZZLE, "77" + PUZZLE[2:], "nan"], dtype)
    assert column[garns.is_valid(column)].size == 1
    assert garns.count_solutions(column).tolist() == [1, 0, -1]


def test_the_quick_way_agrees_with_one_board_at_a_time():
    rng = random.Random(1)
    column = []
    for _ in range(200):
        cells = list(rng.choice(COLUMN[:2]))
        cells[rng.randrange(81)] = rng.choice("0123456789.x")
        column.append("".join(cells))
    assert garns.is_valid(column) == [garns.is_valid(text) for text in column]


def test_twins_share_their_canonical_form():
    transposed = "".join(PUZZLE[col * 9 + row] for row in range(9) for col in range(9))
    first, second, missing = garns.canonical([PUZZLE, transposed[::-1], float("nan")])
    assert (first, missing) == (second, None)
    assert garns.canonical(PUZZLE) == garns.Board(first)


def test_solutions_are_checked_against_their_puzzles():
    relabelled = SOLUTION.translate(str.maketrans("12", "21"))
    solutions = [SOLUTION, relabelled, "." + SOLUTION[1:], None]
    assert garns.check_solutions([PUZZLE] * 4, solutions) == [True, False, False, False]
    with pytest.raises(garns.GarnsError, match="1 puzzles and 4 solutions"):
        garns.check_solutions([PUZZLE], solutions)


def test_gzip_and_workbooks_are_read():
    assert list(garns.read(io.BytesIO(gzip.compress(PUZZLE.encode())))) == [garns.Board(PUZZLE)]
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest/>")
        archive.writestr(
            "content.xml",
            '<table:table table:name="A"><table:table-row><table:table-cell'
            f' office:value-type="string"><text:p>{PUZZLE}</text:p></table:table-cell>'
            "</table:table-row></table:table>",
        )
    assert list(garns.read(io.BytesIO(file.getvalue()))) == [garns.Board(PUZZLE)]


def test_a_book_warns_of_what_it_leaves_out():
    with pytest.warns(UserWarning, match="solution") as caught:
        pdf = garns.book([PUZZLE, "." * 81, PUZZLE], title="Mine", answers=True, symbols="A-I")
    assert [str(warning.message) for warning in caught] == [
        "2: the puzzle has more than one solution",
        "3: puzzle 2 has the same solution as puzzle 1",
    ]
    assert pdf.startswith(b"%PDF")
    with pytest.raises(garns.GarnsError, match="1, 2, 4 or 6"):
        garns.book([PUZZLE], per_page=3)


def test_a_column_is_filtered_as_the_command_line_does():
    columns = garns.filter_puzzles(
        COLUMN, add=["solution", "clue_count", "se"], unique=True, distinct=True
    )
    assert columns["reason"][:5] == [None, "twin", "findings", "ambiguous", "unreadable"]
    assert columns["solution"][:4] == [SOLUTION, SOLUTION, None, None]
    assert (columns["clue_count"][0], columns["se"][0]) == (30, garns.rate(PUZZLE).se)

    easier = [SOLUTION[:9] + PUZZLE[9:]]
    assert garns.filter_puzzles(easier, not_in=[PUZZLE]) == {"reason": [None]}
    twins = garns.canonical([PUZZLE])
    repeated = {"reason": ["in-archive"]}
    assert garns.filter_puzzles(easier, not_in=twins, by_solution=True) == repeated
    assert garns.filter_puzzles([PUZZLE], not_in=[garns.Board(PUZZLE)]) == repeated
    with pytest.raises(TypeError, match="as strings"):
        garns.filter_puzzles([PUZZLE], not_in=[int(PUZZLE.replace(".", "0"))])
    with pytest.raises(garns.GarnsError, match="nothing in"):
        garns.filter_puzzles([PUZZLE], not_in=["train.csv"])
    assert [rating.status for rating in garns.rate([None, None])] == ["unsound"] * 2
    with pytest.raises(garns.GarnsError, match="not one of"):
        garns.filter_puzzles(COLUMN, add=["colour"])


def test_a_puzzle_is_published():
    assert garns.Board(garns.convert(PUZZLE, "link")) == garns.Board(PUZZLE)
    (scan,) = garns.scan(io.BytesIO(garns.convert(PUZZLE, "png")))
    assert scan.board.clues == garns.Board(PUZZLE).clues
    assert "clues that could go" in garns.audit_report(PUZZLE)
    sections = {"One": [PUZZLE], "Two": [garns.generate(seed=1)]}
    pdf = garns.book(sections, title="Mine", title_page=True, paper="6x9")
    assert [scan.page for scan in garns.scan(io.BytesIO(pdf))] == [2, 3]
    with pytest.raises(garns.GarnsError, match="right to left"):
        garns.book([PUZZLE], title="שלום")
