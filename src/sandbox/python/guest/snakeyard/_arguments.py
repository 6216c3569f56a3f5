"""Errors for a helper's arguments, which name what the bot gave and none of our own code."""

from __future__ import annotations

import reprlib
from typing import Any

from ._values import Record, Turn


def describe(value: object) -> str:
    if isinstance(value, Record):
        return f"a {type(value).__name__}"
    if isinstance(value, list):
        return "a list"
    return "a function" if callable(value) else reprlib.repr(value)


def check_turn(turn: object) -> None:
    if not isinstance(turn, Turn):
        raise TypeError(f"A helper's first argument is the turn, not {describe(turn)}.")


def check_cell(cell: Any) -> None:
    try:
        x, y = cell
        has_fraction = abs(x) % 1 or abs(y) % 1
    except (TypeError, ValueError):
        message = f"A helper was given {describe(cell)}, where it needs a cell, such as (3, 4)."
        raise TypeError(message) from None
    if has_fraction:
        raise ValueError(f"A cell has whole numbers, not {describe(cell)}. Divide with //.")
