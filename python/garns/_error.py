"""The one exception that Garns raises."""

from __future__ import annotations

import json
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from . import _messages as messages


class GarnsError(ValueError):
    """Why a job could not be done. A faulty board is not an error: it has findings.

    `kind` is `argument`, `input`, `limit`, or `loss` where a format cannot hold all of a board.
    `line` and `column` give its place in the input, from 1.
    """

    def __init__(
        self,
        message: str,
        kind: str = "argument",
        line: int | None = None,
        column: int | None = None,
    ) -> None:
        super().__init__(message)
        self.kind = kind
        self.line = line
        self.column = column


def from_json(failure: str) -> GarnsError:
    """The engine calls this to raise its failures."""
    refusal: messages.Refusal = json.loads(failure)
    return GarnsError(refusal["message"], refusal["kind"], refusal["line"], refusal["column"])
