"""Reading boards from photos, scans, screenshots and PDFs."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import IO

from . import _decode, _engine
from ._error import GarnsError
from ._names import Lang
from ._results import Scan
from ._wire import parse_answer


def scan(
    file: str | os.PathLike[str] | bytes | IO[bytes],
    *,
    close_ups: bool = False,
    on_error: Callable[[GarnsError], object] | None = None,
    lang: Lang = "en",
) -> Iterator[Scan]:
    """Yield the boards of a picture or a PDF, page by page and in reading order.

    `file` is a path, the bytes of a file, or an open binary file. Other threads run meanwhile.
    `close_ups` gives each scan a picture of its grid.

    A page that cannot be read raises `GarnsError`, unless `on_error` takes the error. The pages
    after it then still follow. The same holds for a file that is no picture, or has no grid.
    """
    report = _raise if on_error is None else on_error
    contents = contents_of(file)
    try:
        picture = _engine.Picture(contents, lang)
    except GarnsError as error:
        if error.kind == "argument":
            raise
        report(error)
        return

    has_result = False
    for index in range(picture.page_count()):
        try:
            scans = parse_answer(picture.scan_page(index, close_ups, lang))["scans"]
        except GarnsError as error:
            has_result = True
            report(error)
            continue
        for found in scans:
            has_result = True
            yield _decode.scan(found)
    if not has_result:
        try:
            _engine.raise_no_grid(lang)
        except GarnsError as error:
            report(error)


def _raise(error: GarnsError) -> None:
    raise error


def contents_of(file: str | os.PathLike[str] | bytes | IO[bytes]) -> bytes:
    """All the bytes of a file."""
    if isinstance(file, str | os.PathLike):
        return Path(file).read_bytes()
    if isinstance(file, bytes | bytearray | memoryview):
        return bytes(file)
    if hasattr(file, "read") and isinstance(file.read(0), bytes):
        return file.read()
    raise TypeError(f"expected a path, bytes or an open binary file, not a {type(file).__name__}")
