import json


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
    return GarnsError(**json.loads(failure))
