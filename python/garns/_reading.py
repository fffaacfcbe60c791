"""Reading the many boards of one file."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from typing import IO

from . import _engine
from ._board import Board, read_settings, to_bytes
from ._error import GarnsError
from ._model import InputFormat, Lang

_CHUNK_BYTES = 1 << 16


def read(
    file: str | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    format: InputFormat | None = None,
    alphabet: str | None = None,
    blank: str | None = None,
    box: tuple[int, int] | None = None,
    on_error: Callable[[GarnsError], object] | None = None,
    lang: Lang = "en",
) -> Iterator[Board]:
    """Yield the boards of a path or an open file, in memory that does not grow with their number.

    The format and the encoding are known by the content. `alphabet` gives the symbols for 1, 2, 3…
    (`WORD`, `0-F`), `blank` the mark of an empty cell, and `box` a box's rows and columns.

    A board that cannot be read at all raises `GarnsError`, unless `on_error` takes the error. The
    boards after it then still follow.
    """
    settings = read_settings(format, alphabet, blank, box)
    with open(file, "rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as stream:
        reader = _engine.Reader(lambda: to_bytes(stream.read(_CHUNK_BYTES)), settings, lang)
        while True:
            try:
                draft = reader.take()
            except GarnsError as error:
                if on_error is None:
                    raise
                on_error(error)
                continue
            if draft is None:
                return
            board = Board.__new__(Board)
            board._draft = draft
            yield board
