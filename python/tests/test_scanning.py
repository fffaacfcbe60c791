import dataclasses
import io
from pathlib import Path

import garns
import pytest

PHOTO = Path(__file__).parents[2] / "examples" / "page.jpg"
BLANK_PAGE = "[0 0 400 400]"
PAGE_OF_NO_WIDTH = "[0 0 1 100000]"


def blank_pdf(*boxes: str) -> bytes:
    kids = " ".join(f"{3 + nth} 0 R" for nth in range(len(boxes)))
    objects = [
        "/Type /Catalog /Pages 2 0 R",
        f"/Type /Pages /Kids [{kids}] /Count {len(boxes)}",
        *(f"/Type /Page /Parent 2 0 R /MediaBox {box}" for box in boxes),
    ]
    body = "".join(f"{nth} 0 obj\n<< {keys} >>\nendobj\n" for nth, keys in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer\n<< /Root 1 0 R >>\n%%EOF".encode()


def test_a_misprint_is_kept_and_repaired() -> None:
    found, printed_answer = garns.scan(PHOTO)
    assert (found.page, found.answer, found.changed, len(found.corners)) == (1, False, [], 4)
    assert (printed_answer.status, printed_answer.answer) == ("sure", True)
    assert not garns.check(found.board).valid
    best = garns.repair(found.board, likelihoods=found.likelihoods).suggestions[0]
    assert garns.solve(best.board).status == "unique"
    with pytest.raises(dataclasses.FrozenInstanceError):
        found.page = 2


def test_likelihoods_must_fit_the_board() -> None:
    with pytest.raises(garns.GarnsError):
        garns.repair("1..1............", likelihoods=[[1.0]])


def test_it_takes_a_path_bytes_or_a_binary_file() -> None:
    with PHOTO.open("rb") as file:
        first, *others = (list(garns.scan(way)) for way in (str(PHOTO), PHOTO.read_bytes(), file))
    assert others == [first, first]
    with pytest.raises(TypeError, match="binary"):
        next(garns.scan(io.StringIO("text")))


@pytest.mark.parametrize(
    ("file", "cause"),
    [
        (b"1..1............", "JPEG"),
        (PHOTO.read_bytes()[:5000], "cut off"),
        (blank_pdf(BLANK_PAGE), "grid"),
    ],
    ids=["text", "cut", "blank"],
)
def test_bad_input_raises_unless_on_error_takes_it(file: bytes, cause: str) -> None:
    with pytest.raises(garns.GarnsError, match=cause):
        list(garns.scan(file))
    errors: list[garns.GarnsError] = []
    assert list(garns.scan(file, on_error=errors.append)) == []
    assert [error.kind for error in errors] == ["input"]


def test_the_pages_after_a_damaged_one_follow() -> None:
    errors: list[garns.GarnsError] = []
    file = blank_pdf(PAGE_OF_NO_WIDTH, BLANK_PAGE, PAGE_OF_NO_WIDTH)
    list(garns.scan(file, on_error=errors.append, lang="es"))
    assert [str(error)[:8] for error in errors] == ["página 1", "página 3"]


def test_a_page_that_the_pdf_has_lost_is_an_error() -> None:
    file = blank_pdf(BLANK_PAGE, BLANK_PAGE).replace(b"4 0 obj", b"9 0 obj")
    with pytest.raises(garns.GarnsError, match=r"page 2: .* does not hold it"):
        list(garns.scan(file))


@pytest.mark.parametrize(
    "use",
    [garns.Board, garns.check, lambda file: next(garns.read(file)), lambda f: garns.revise(f, {})],
)
def test_the_functions_for_text_point_to_scan(use) -> None:
    with pytest.raises(garns.GarnsError, match=r"garns\.scan"):
        use(PHOTO)
