"""`simulate`. Each game is in the host, for as long as its handle lives."""

from __future__ import annotations

from collections.abc import Sequence
from typing import Any

from ._directions import DIRECTIONS, Direction
from ._helpers import check_turn
from ._host import host
from ._values import GameEvent, Options, Position, Turn

_DIRECTIONS_BY_BITS: list[list[Direction]] = [
    [way for index, way in enumerate(DIRECTIONS) if bits >> index & 1] for bits in range(16)
]


class Game:
    # Searches ask for `turn` and `over` all the time, so they are kept on this side.
    __slots__ = ("_handle", "_options", "over", "turn")

    def __init__(self, handle: object, options: Options, turn: int, over: bool) -> None:
        self._handle = handle
        self._options = options
        self.turn = turn
        self.over = over

    def __repr__(self) -> str:
        return f"Game(turn={self.turn}, over={self.over})"

    def step(self, moves: Sequence[Direction | None]) -> None:
        if not isinstance(moves, (list, tuple)):
            raise TypeError(f"step takes a list with a move for each seat, not {moves!r}.")
        if not self.over:
            self.over = host.step(self._handle, moves)
            self.turn += 1

    def events(self) -> list[GameEvent]:
        return host.events(self._handle)

    def safe_moves(self, seat: int) -> list[Direction]:
        bits: int = host.safeMovesOf(self._handle, seat)
        return _DIRECTIONS_BY_BITS[bits].copy()

    def position(self) -> Position:
        return host.position(self._handle)

    def observe(self, seat: int) -> Turn:
        turn: Turn = host.observe(self._handle, seat)
        turn.options = self._options
        return turn

    def clone(self) -> Game:
        return Game(host.clone(self._handle), self._options, self.turn, self.over)

    def save(self) -> dict[str, Any]:
        return host.save(self._handle)

    # Copying the handle would give two names for one game.
    def __copy__(self) -> Game:
        return self.clone()

    def __deepcopy__(self, memo: object) -> Game:
        return self.clone()


def simulate(turn: Turn) -> Game | None:
    check_turn(turn)
    game = host.simulate(turn)
    return game and Game(game.handle, turn.options, game.turn, game.over)
