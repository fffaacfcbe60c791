"""The methods of results. The class of the same name in `_results.py` inherits them."""

from __future__ import annotations

from ._names import Status


class CellCheck:
    valid: bool

    def __bool__(self) -> bool:
        """Whether the cell is valid, which an empty one is not."""
        return self.valid


class Diff:
    same: bool

    def __bool__(self) -> bool:
        """Whether the two inputs differ, so that `if garns.diff(a, b):` reads as it should."""
        return not self.same


class Erratum:
    message: str

    def __str__(self) -> str:
        return self.message


class Finding:
    code: str
    message: str

    def __str__(self) -> str:
        """Its code, such as `b6,4`."""
        return self.code

    def __repr__(self) -> str:
        return f"<Finding {self.code}: {self.message}>"


class Outcome:
    status: Status

    def __bool__(self) -> bool:
        """Whether there is exactly one solution."""
        return self.status == "unique"


class Report:
    valid: bool

    def __bool__(self) -> bool:
        """Whether the board is valid."""
        return self.valid


class Step:
    message: str
    picture: str | None

    def __str__(self) -> str:
        return self.message

    def _repr_svg_(self) -> str | None:
        return self.picture
