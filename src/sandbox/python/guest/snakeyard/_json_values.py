"""Turns the JSON of the pipe into a bot's values, and back. The sandbox does that in the host."""

from __future__ import annotations

import math
from collections import deque
from typing import Any, cast

from ._names import camel_case, snake_case
from ._values import CLASSES, Cell, CellWithFields, Record, TurnTwist

dropped_handles: list[int] = []
"""What the host may free. It is told with the next call."""


class Handle:
    """Something that the host holds, for as long as this lives."""

    def __init__(self, number: int) -> None:
        self.number = number
        # Globals may be gone by the time that Python exits.
        self._drop = dropped_handles.append

    def __del__(self) -> None:
        self._drop(self.number)


def from_json(data: Any, place: str) -> Any:
    """`place` is the field, hook or host call that the data comes in."""
    if isinstance(data, list):
        return [from_json(item, place) for item in cast("list[Any]", data)]
    return _object_of(cast("dict[str, Any]", data), place) if isinstance(data, dict) else data


def _object_of(fields: dict[str, Any], place: str) -> object:
    kind: Any = CLASSES.get(place)
    if kind is dict:
        return fields
    if "$handle" in fields:
        return Handle(fields["$handle"])
    if "x" in fields and "y" in fields:
        x, y = fields.pop("x"), fields.pop("y")
        if not kind and not fields:
            return Cell(x, y)
        value = (kind or CellWithFields)(x, y)
    else:
        value = (kind or Record)()
    for key, item in fields.items():
        setattr(value, snake_case(key), from_json(item, "plain" if kind is TurnTwist else key))
    return value


def to_json(value: Any, keeps_keys: bool = False) -> object:
    """What JSON can't hold becomes None, as a bot may have noted anything on a turn."""
    kind = value.__class__
    if kind is Cell:
        return {"x": to_json(value.x), "y": to_json(value.y)}
    if value is None or isinstance(value, (int, str)):
        return value
    if isinstance(value, Record):
        return _fields_to_json(vars(value), keeps_keys or kind is TurnTwist)
    if isinstance(value, CellWithFields):
        return _fields_to_json({"x": value.x, "y": value.y, **vars(value)})
    if issubclass(kind, (list, tuple, set, frozenset, deque)):
        return [to_json(item, keeps_keys) for item in value]
    if issubclass(kind, dict):
        return _fields_to_json(value, keeps_keys)
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value).replace("inf", "Infinity")
    if isinstance(value, Handle):
        return {"$handle": value.number}
    # The numbers and arrays of numpy and torch.
    return to_json(value.tolist()) if hasattr(value, "tolist") else None


def _fields_to_json(fields: dict[str, object], keeps_keys: bool = False) -> dict[str, object]:
    rename = str if keeps_keys else camel_case
    return {rename(str(name)): to_json(value, keeps_keys) for name, value in fields.items()}
