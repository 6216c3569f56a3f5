"""The `game` that a twist's hooks are given. The host checks every argument."""

from __future__ import annotations

from typing import Any

from ._arguments import describe
from ._host import host
from ._names import snake_case
from ._twist_memory import memory_from_json, memory_to_json
from ._values import Cell, GameEvent, Position

_ABSENT: Any = object()


class TwistGame:
    """Most of its methods come from `add_methods`."""

    __slots__ = ("_events", "_is_stale", "_memory", "_position")
    __module__ = "snakeyard"

    _events: list[GameEvent] | None
    _is_stale: bool
    """Whether an action may have changed the position since it was last asked for."""
    _memory: dict[str, Any]
    _position: Position

    def _begin_hook(self) -> None:
        self._events = None
        self._is_stale = True
        self._memory = self._position = _ABSENT

    def _memory_as_json(self) -> str | None:
        """None if the hook has not touched it."""
        return None if self._memory is _ABSENT else memory_to_json(self._memory)

    @property
    def position(self) -> Position:
        if self._is_stale:
            self._position = host.newPosition() or self._position
            self._is_stale = False
        return self._position

    @property
    def events(self) -> list[GameEvent]:
        if self._events is None:
            events: list[GameEvent] = host.events()
            self._events = events
        return self._events

    @property
    def moves(self) -> list[str | None]:
        return host.moves()

    @property
    def edges(self) -> str:
        return host.edges()

    @property
    def memory(self) -> dict[str, Any]:
        if self._memory is _ABSENT:
            self._memory = memory_from_json(host.memory())
        return self._memory

    @memory.setter
    def memory(self, memory: dict[str, Any]) -> None:
        self._memory = memory

    def place(
        self,
        kind: str,
        cell: object,
        details: Any = None,
        *,
        to: object = _ABSENT,
        label: object = None,
    ) -> bool:
        cell = _as_cell("place's cell", cell)
        if details is not None and not issubclass(details.__class__, dict):
            raise TypeError(
                f"place's details must be a dict, not {describe(details)}. Or give them by name, "
                'as to=(3, 4) or label="3".'
            )
        given: dict[str, object] = dict(details or {})
        to = given.get("to", _ABSENT) if to is _ABSENT else to
        if to is not _ABSENT:
            given["to"] = _as_cell("place's to", to)
        if label is not None:
            given["label"] = label
        self._is_stale = True
        return host.place(kind, cell, given or None)


def _as_cell(name: str, cell: Any) -> object:
    if cell is None:
        return None
    if issubclass(cell.__class__, (tuple, list)) and len(cell) == 2:
        return tuple(cell)
    raise TypeError(f"{name} must be a cell, such as (3, 4), not {describe(cell)}.")


def add_methods(table: list[tuple[str, list[str], bool]]) -> None:
    """The table is that of `src/sandbox/twist-calls/methods.ts`.

    Each method is compiled, as a dataclass's are, so that it takes its arguments by name too, and
    Python itself explains a wrong number of them.
    """
    for host_name, parameters, is_action in table:
        name = snake_case(host_name)
        if hasattr(TwistGame, name):
            continue
        cell = f'cell if isinstance(cell, Cell) else as_cell("{name}\'s cell", cell)'
        arguments = [cell if parameter == "cell" else parameter for parameter in parameters]
        scope: dict[str, Any] = {
            "Cell": Cell,
            "as_cell": _as_cell,
            "call": getattr(host, host_name),
        }
        exec(
            f"def {name}({', '.join(['self', *parameters])}):\n"
            f"    {'self._is_stale = True' if is_action else ''}\n"
            f"    return call({', '.join(arguments)})",
            scope,
        )
        scope[name].__qualname__ = f"game.{name}"
        setattr(TwistGame, name, scope[name])
