"""What the host holds for a bot: simulations, and fields that cross only when they are read."""

import sys
from operator import attrgetter
from typing import Self

from snakeyard._host import host
from snakeyard._values import Record, Snake, Turn, View


class Handle(tuple[int]):
    """Only the host makes these."""

    __slots__ = ()

    def __del__(self) -> None:
        host.release(self)

    # A second handle would be released a second time.
    def __copy__(self) -> Self:
        return self

    def __deepcopy__(self, memo: object) -> Self:
        return self


LAZY_FIELDS: dict[str, type[Record]] = {"board": Turn, "body": Snake, "cells": View}
"""The host stores each, or its handle, under the name with an underscore in front."""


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


for field, owner in LAZY_FIELDS.items():
    setattr(owner, field, _lazy_property(field))
