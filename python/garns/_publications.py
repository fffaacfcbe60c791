"""Pairing a publication's puzzles with their answers, and comparing two publications."""

from __future__ import annotations

import io
import os
from collections.abc import Callable, Iterable
from typing import IO, TYPE_CHECKING, TypeAlias

from . import _decode, _engine
from ._board import Board, BoardLike
from ._error import GarnsError
from ._names import Lang
from ._reading import read
from ._results import Archive, Diff, Scan
from ._scanning import contents_of, scan
from ._wire import cell_name, encode, parse_answer, seconds

if TYPE_CHECKING:
    from ._messages import Answer, PrintedRequest

Printed: TypeAlias = "str | os.PathLike[str] | bytes | IO[bytes] | Iterable[BoardLike | Scan]"


def archive(
    *files: Printed, ignore_prose: bool = False, timeout: float | None = 60, lang: Lang = "en"
) -> Archive:
    """Pair each puzzle with its printed answer, wherever that stands, and find the errata.

    Each of `files` is a picture, a PDF or a text, as a path, bytes or an open binary file. It may
    also be boards and scans that were read before. What cannot be read costs no other board, and is
    listed in `errors`. Only an input without any board raises `GarnsError`.
    """
    gathered = _Gathered(lang, close_ups=True)
    for number, file in enumerate(files, 1):
        gathered.add(file, f"#{number}" if len(files) > 1 else "")
    return _decode.archive(gathered.ask("archive", timeout, ignore_prose)["archive"])


def diff(
    first: Printed,
    second: Printed,
    *,
    ignore_prose: bool = False,
    timeout: float | None = 60,
    lang: Lang = "en",
) -> Diff:
    """Say how the puzzles of two inputs differ. Each input is one that `archive` takes.

    Printed answers are checked against their puzzles. Only those that answer none are compared.
    """
    gathered = _Gathered(lang, close_ups=False)
    gathered.add(first, "#1")
    gathered.add(second, "#2", is_second=True)
    return _decode.diff(gathered.ask("diff", timeout, ignore_prose)["diff"])


class _Gathered:
    """The boards that have been read so far, and the errors."""

    def __init__(self, lang: Lang, close_ups: bool) -> None:
        self.publication, self.lang, self.close_ups = _engine.Publication(), lang, close_ups
        self.errors: list[tuple[str, str]] = []

    def add(self, file: Printed, name: str, is_second: bool = False) -> None:
        """Adds the boards of a file. `name` stands for it unless it is a path."""
        source = os.fsdecode(file) if isinstance(file, str | os.PathLike) else name
        items = self.items(file, lambda error: self.errors.append((source, str(error))))
        for index, item in enumerate(items, 1):
            request: PrintedRequest = {"source": source, "index": index, "is_second": is_second}
            if isinstance(item, Scan):
                request["scan"] = {
                    "page": item.page,
                    "is_readable": item.status != "unreadable",
                    "doubtful": map(cell_name, item.doubtful),
                    "reason": item.reason,
                    "likelihoods": item.likelihoods,
                    "close_up": item.close_up,
                }
            board = item.board if isinstance(item, Scan) else Board(item, lang=self.lang)
            self.publication.add(board._draft, encode(request), self.lang)

    def items(
        self, file: Printed, on_error: Callable[[GarnsError], object]
    ) -> Iterable[BoardLike | Scan]:
        if not isinstance(file, str | os.PathLike | bytes) and not hasattr(file, "read"):
            return file
        contents = contents_of(file)  # type: ignore[arg-type]
        if _engine.is_picture(contents):
            return scan(contents, close_ups=self.close_ups, on_error=on_error, lang=self.lang)
        return read(io.BytesIO(contents), labels_as_titles=True, on_error=on_error, lang=self.lang)

    def ask(self, name: str, timeout: float | None, ignore_prose: bool) -> Answer:
        request = encode({name: {"errors": self.errors}})
        return parse_answer(
            self.publication.ask(request, self.lang, seconds(timeout), ignore_prose)
        )
