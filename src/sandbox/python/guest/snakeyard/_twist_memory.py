"""A twist's memory as JSON, and back. Tuples, cells and whole floats are tagged, to stay so."""

from __future__ import annotations

import json
import math
from typing import Any

from ._arguments import describe
from ._values import BoardItem, Cell, CellWithFields, Food, Portal

_TAG = "$tuple"
_FLOAT_TAG = "$float"
_CELL_CLASSES = {kind.__name__: kind for kind in (BoardItem, Food, Portal)}
_MAX_DEPTH = 32
_MAX_WHOLE_NUMBER = 2**53 - 1


class UnstorableError(Exception):
    """Its message says where in the memory the value is, and what is wrong with it."""

    def __init__(self, problem: str) -> None:
        super().__init__()
        self.problem = problem
        self.path = ""

    def __str__(self) -> str:
        return f"game.memory{self.path} {self.problem}"


def memory_to_json(memory: object) -> str:
    if not issubclass(type(memory), dict):
        raise UnstorableError(f"must be a dict, not {describe(memory)}.")
    return _ENCODER.encode(_plain(memory, 0))


def memory_from_json(text: str) -> dict[str, Any]:
    return _DECODER.decode(text)


def _plain(value: Any, depth: int) -> object:
    kind = value.__class__
    if kind is Cell and type(value[0]) is type(value[1]) is int:
        return {_TAG: value}
    if value is None or issubclass(kind, str):
        return value
    if issubclass(kind, int):
        if abs(value) > _MAX_WHOLE_NUMBER:
            raise UnstorableError("is too large: a whole number must be less than 2 ** 53.")
        return value
    if issubclass(kind, float):
        if not math.isfinite(value):
            raise UnstorableError(f"is {value}, which JSON can't hold. Use None or a large number.")
        # The host would write 2.0 as 2.
        return {_FLOAT_TAG: value} if value.is_integer() else value
    if depth >= _MAX_DEPTH:
        raise UnstorableError("is nested too deeply, or holds itself.")
    if issubclass(kind, dict):
        return {_checked_key(key): _part(key, item, depth) for key, item in value.items()}
    if not issubclass(kind, (list, tuple)):
        raise UnstorableError(
            f"is of type {kind.__name__}, which JSON can't hold. Use a list, a dict, a cell, text, "
            "a number, True, False or None."
        )
    items = [_part(index, item, depth) for index, item in enumerate(value)]
    if issubclass(kind, CellWithFields):
        return {_TAG: items, "class": kind.__name__, "fields": _plain(vars(value), depth + 1)}
    return items if issubclass(kind, list) else {_TAG: items}


def _part(key: object, item: object, depth: int) -> object:
    try:
        return _plain(item, depth + 1)
    except UnstorableError as error:
        error.path = f"[{json.dumps(key)}]{error.path}" if depth < 4 else "[…]"
        raise


def _checked_key(key: object) -> str:
    if not isinstance(key, str):
        raise UnstorableError(
            f"has the key {describe(key)}, and JSON's keys are text. Write str({describe(key)})."
        )
    if key in (_TAG, _FLOAT_TAG):
        raise UnstorableError(f"has the key {key!r}, which the sandbox uses. Choose another.")
    return key


def _restored(fields: dict[str, Any]) -> object:
    if _TAG not in fields:
        return float(fields[_FLOAT_TAG]) if _FLOAT_TAG in fields else fields
    items = fields[_TAG]
    if "class" in fields:
        cell = _CELL_CLASSES.get(fields["class"], CellWithFields)(*items)
        vars(cell).update(fields["fields"])
        return cell
    is_cell = len(items) == 2 and type(items[0]) is type(items[1]) is int
    return Cell(*items) if is_cell else tuple(items)


_ENCODER = json.JSONEncoder(ensure_ascii=False, check_circular=False, separators=(",", ":"))
_DECODER = json.JSONDecoder(object_hook=_restored)
