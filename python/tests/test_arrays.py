import garns
import numpy as np
import pytest

TYPES = [f"{order}{kind}{size}" for order in "<>" for kind in "iu" for size in (1, 2, 4, 8)]


def boards_of(side, count):
    """Puzzles, of which half have a cell changed at random."""
    random = np.random.default_rng(side)
    boards = np.array([garns.generate(side, seed=seed % 5).clues for seed in range(count)])
    for board in boards[::2]:
        board[tuple(random.integers(side, size=2))] = random.integers(side + 1)
    return boards


BOARDS = boards_of(9, 600)
VALID = [garns.is_valid(board.tolist()) for board in BOARDS]


@pytest.mark.parametrize("side", [4, 6, 9])
def test_the_kernels_agree_with_the_plain_functions(side):
    boards = boards_of(side, 300)
    counts = [garns.count_solutions(board.tolist(), 3) for board in boards]
    assert garns.is_valid(boards).tolist() == [garns.check(board).valid for board in boards]
    assert garns.count_solutions(boards, limit=3).tolist() == counts
    assert {0, 1} < set(counts)


@pytest.mark.parametrize("dtype", TYPES)
def test_any_integer_type_and_no_wrapping(dtype):
    assert garns.is_valid(BOARDS.astype(dtype)).tolist() == VALID
    limits = np.iinfo(dtype)
    values = [10, -1, -255, 255, 256, 257, 2**16 + 1, 2**32 + 1, limits.max, limits.min or 10]
    values = [value for value in values if limits.min <= value <= limits.max]
    boards = np.zeros((len(values), 81), dtype)
    boards[:, 80] = values
    assert not garns.is_valid(boards).any()
    assert not garns.count_solutions(boards).any()


def test_any_strides():
    packed = np.zeros(len(BOARDS), [("id", "u1"), ("board", "i4", (9, 9))])
    packed["board"] = BOARDS
    for view in [
        np.asfortranarray(BOARDS),
        np.asfortranarray(BOARDS.reshape(-1, 81)),
        BOARDS[:, ::-1, ::-1],
        BOARDS.swapaxes(1, 2),
        BOARDS.repeat(2, axis=0)[::2],
        packed["board"],
    ]:
        assert garns.is_valid(view).tolist() == VALID
    assert garns.is_valid(np.broadcast_to(BOARDS[0], (5, 9, 9))).tolist() == [VALID[0]] * 5
    assert garns.is_valid(BOARDS[:0]).shape == garns.count_solutions(BOARDS[:0]).shape == (0,)


def test_a_masked_cell_is_empty():
    assert garns.is_valid(np.ma.masked_equal(np.ones((1, 16), int), 1)).tolist() == [True]


def test_like_gives_other_rules():
    boards = np.diag([1, 0, 0, 1])[None]
    diagonal = garns.Board.empty(4).replace(diagonals=["main"])
    assert garns.is_valid(boards).tolist() == [True]
    assert garns.is_valid(boards, like=diagonal).tolist() == [False]


def test_a_count_that_ran_out_of_time():
    assert garns.count_solutions(np.zeros((1, 81), int), 10**15, timeout=0).tolist() == [-1]


@pytest.mark.parametrize(
    "shape", [(), (81,), (9, 9), (2, 80), (2, 9, 8), (2, 3, 27), (1, 9, 9, 1), (2, 0)]
)
def test_a_wrong_shape_is_named(shape):
    with pytest.raises(garns.GarnsError, match="shaped"):
        garns.is_valid(np.zeros(shape, int))


@pytest.mark.parametrize("dtype", [float, bool, object])
def test_other_types_are_refused(dtype):
    with pytest.raises(TypeError, match="integers"):
        garns.is_valid(np.zeros((1, 81), dtype))
