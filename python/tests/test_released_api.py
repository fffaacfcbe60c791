"""Holds the package to the interface of the last release, to which it may only add."""

import sys
from pathlib import Path

import interface
import pytest


@pytest.mark.skipif(sys.version_info < (3, 11), reason="overloads cannot be listed before 3.11")
def test_nothing_that_was_released_has_changed() -> None:
    text = (Path(__file__).parent / "released_api.txt").read_text(encoding="utf-8")
    released = interface.from_text(text)
    assert released
    # CHANGELOG.md has the upgrade step for each of these.
    meant = ["gone: book(per_page) takes default 4"]
    assert list(interface.breaks(released, interface.describe_package())) == meant
