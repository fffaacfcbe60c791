"""Reading the many boards of one file, and writing them back."""

from __future__ import annotations

import os
from collections.abc import Callable, Iterator, Mapping
from contextlib import nullcontext
from itertools import chain
from pathlib import Path
from typing import IO

from . import _decode, _engine
from ._board import Board, BoardLike, read_settings, to_bytes
from ._error import GarnsError
from ._model import LayoutLike
from ._names import InputFormat, Lang
from ._results import Revision
from ._wire import encode, parse_answer

_CHUNK_BYTES = 1 << 16
_WORKBOOK_SIGNATURE = b"PK\x03\x04"


def read(
    file: str | os.PathLike[str] | IO[str] | IO[bytes],
    *,
    format: InputFormat | None = None,
    alphabet: str | None = None,
    blank: str | None = None,
    box: tuple[int, int] | None = None,
    layout: LayoutLike | None = None,
    labels_as_titles: bool = False,
    on_error: Callable[[GarnsError], object] | None = None,
    lang: Lang = "en",
) -> Iterator[Board]:
    """Yield the boards of a path or an open file, in memory that does not grow with their number.

    The format, the encoding and gzip are known by the content. A workbook (.xlsx or .ods) is held
    whole, and read sheet by sheet. `alphabet` gives the symbols for 1, 2, 3… (`WORD`, `0-F`),
    `blank` the mark of an empty cell, and `box` a box's rows and columns. `layout` says where
    overlapping grids lie, if the text does not show it.
    `labels_as_titles` gives a board with no title the rest of its line, or the line above it.

    A board that cannot be read at all raises `GarnsError`, unless `on_error` takes the error. The
    boards after it then still follow.
    """
    settings = read_settings(format, alphabet, blank, box, layout, labels_as_titles)
    with open(file, "rb") if isinstance(file, str | os.PathLike) else nullcontext(file) as stream:
        head = to_bytes(stream.read(_CHUNK_BYTES))
        if not head.startswith(_WORKBOOK_SIGNATURE):
            rest = iter(lambda: to_bytes(stream.read(_CHUNK_BYTES)), b"")
            yield from _boards(chain([head], rest), settings, on_error, lang)
            return
        sheets = _engine.sheets(head + to_bytes(stream.read()), lang)
    for _, csv in sheets or [("", "")]:
        yield from _boards(iter([csv.encode()]), settings, on_error, lang)


def _boards(
    chunks: Iterator[bytes],
    settings: str,
    on_error: Callable[[GarnsError], object] | None,
    lang: Lang,
) -> Iterator[Board]:
    reader = _engine.Reader(lambda: next(chunks, b""), settings, lang)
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


def revise(
    file: str | os.PathLike[str] | IO[str] | IO[bytes],
    boards: Mapping[int, BoardLike],
    *,
    format: InputFormat | None = None,
    alphabet: str | None = None,
    blank: str | None = None,
    box: tuple[int, int] | None = None,
    layout: LayoutLike | None = None,
    lang: Lang = "en",
) -> Revision:
    """The text of a path or an open file with some of its boards changed. The file is not touched.

    Each of `boards` goes under the position, from 0, of the board that it replaces. One that cannot
    be read counts too. Clues and rules are written. Entries are written only if both the old and
    the new board have some.
    """
    text = Path(file).read_bytes() if isinstance(file, str | os.PathLike) else file.read()
    changed = [
        {"position": position, "board": Board(board, lang=lang)._draft.to_garns_json()}
        for position, board in boards.items()
    ]
    settings = read_settings(format, alphabet, blank, box, layout)
    request = encode({"revise": {"boards": changed}})
    answer = parse_answer(_engine.revise(to_bytes(text), settings, request, lang))["revise"]
    return _decode.revision(answer)
