from pathlib import Path

import garns
import pytest
from garns import Cell

EXAMPLES = Path(__file__).parents[2] / "examples"
SMALL = "123....2.1..4..."
NEEDS_UNIQUENESS = (
    ".6.9.2.3.92.....17..3.1.2..2...5...96.......138..6..52...4.3....9.8.1.4.........."
)


def test_a_hint_comes_in_stages():
    where = garns.hint(SMALL, level="where")
    assert (where.status, where.message, where.steps) == ("step", "Look at row 1.", [])
    assert where.area == [Cell(1, col) for col in (1, 2, 3, 4)]
    assert "última casilla" in garns.hint(SMALL, level="technique", lang="es").message
    [step] = garns.hint(SMALL, pictures=True).steps
    assert (step.technique, step.place, step.remove) == ("last-cell", [(Cell(1, 4), 4)], [])
    assert step.picture.startswith("<svg")
    assert len(garns.hint(SMALL, all=True).steps) > 1
    with pytest.raises(garns.GarnsError, match="where, technique, full"):
        garns.hint(SMALL, level="everything")


def test_a_mistake_comes_before_any_step():
    wrong = garns.Board(SMALL).with_attempt("......4.........")
    hint = garns.hint(wrong)
    assert (hint.status, hint.mistakes, hint.steps) == ("mistake", [Cell(2, 3)], [])


def test_the_steps_of_a_killer_lead_to_its_solution():
    killer = garns.Board(EXAMPLES / "killer.txt")
    explanation = garns.explain(killer)
    grid = killer.clues
    for step in explanation.steps:
        for (row, col), value in step.place:
            grid[row - 1][col - 1] = value
    assert (explanation.status, grid) == ("solved", garns.solve(killer).solution)
    assert garns.walkthrough(killer).count("<svg") == len(explanation.steps)


def test_ratings():
    rating = garns.rate(NEEDS_UNIQUENESS)
    assert (rating.status, rating.grade, rating.se) == ("rated", "expert", 4.7)
    assert garns.rate(NEEDS_UNIQUENESS, uniqueness=False).se > 4.7
    assert garns.rate(SMALL).se is None
    unsound = garns.rate("1...............")
    assert (unsound.status, unsound.grade) == ("unsound", None)
    assert "more than one solution" in unsound.message


def test_a_puzzle_of_a_grade():
    puzzle = garns.generate(difficulty="hard", seed=1)
    assert garns.rate(puzzle).grade == garns.audit(puzzle).grade == "hard"


def test_a_technique_can_be_practised_from_its_step():
    titles = {technique.name: technique.title for technique in garns.techniques(lang="es")}
    assert titles["naked-pair"] == "pareja desnuda"
    puzzle = garns.generate(technique="naked-pair", seed=1)
    position = garns.generate(technique="naked-pair", seed=1, at_step=True)
    assert garns.practice(puzzle, "naked-pair") == position
    assert garns.practice(puzzle, "x-wing") is None
    rest = garns.explain(position, from_entries=True)
    assert (rest.status, rest.steps[0].technique) == ("solved", "naked-pair")
