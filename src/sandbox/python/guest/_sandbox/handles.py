"""What the host holds for a bot: simulations, and fields that cross only when they are read."""

from __future__ import annotations

import sys
from operator import attrgetter

from snakeyard._host import host
from snakeyard._values import Position, Record, RecordWithLazyFields, Snake, Turn, View


class Handle(tuple[int]):
    """Only the host makes these."""

    __slots__ = ()

    def __del__(self) -> None:
        host.release(self)

    # A second handle would be released a second time.
    def __copy__(self) -> Handle:
        return self

    def __deepcopy__(self, memo: object) -> Handle:
        return self


class TwistPosition(RecordWithLazyFields, Position):
    """A twist reads the position again after each action, and most often little of it."""


TwistPosition.__name__ = TwistPosition.__qualname__ = "Position"
TwistPosition.__module__ = "snakeyard"

LAZY_FIELDS: dict[str, type[Record]] = {"board": Turn, "body": Snake, "cells": View, "twists": Turn}
"""The host stores each, or its handle, under the name with an underscore in front."""

TWIST_LAZY_FIELDS: dict[str, type[Record]] = dict.fromkeys(
    ("walls", "hazards", "portals", "items"), TwistPosition
)


def _lazy_property(name: str) -> property:
    stored = sys.intern(f"_{name}")
    get_stored = attrgetter(stored)

    def get(self: Record) -> object:
        value = get_stored(self)
        if type(value) is Handle:
            value = host.readField(value)
            setattr(self, stored, value)
        return value

    return property(get, lambda self, value: setattr(self, stored, value))


for field, owner in {**LAZY_FIELDS, **TWIST_LAZY_FIELDS}.items():
    if field in vars(owner):
        setattr(owner, f"_{field}", vars(owner)[field])
    setattr(owner, field, _lazy_property(field))
