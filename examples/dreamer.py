"""Searches with `simulate`.

For each safe move it plays out short random futures by the real rules, and takes the move whose
futures went best. It stops dreaming when its budget runs low.
"""

from __future__ import annotations

import random

from snakeyard import (
    Direction,
    Game,
    Turn,
    budget_left,
    mark,
    next_cell,
    safe_moves,
    shortest_path,
    simulate,
    visible_food,
)

name = "Dreamer"
color = "#8e6bbf"

DEPTH = 10
MAX_ROUNDS = 8
RESERVE = 0.6  # Enough to finish a round that has begun.
HUNGER = 1.5  # What heading for food is worth, in steps survived.


def move(turn: Turn) -> Direction:
    moves = safe_moves(turn) or [turn.you.heading]
    path = shortest_path(turn, visible_food(turn))
    toward_food = path[0] if path else None

    game = simulate(turn) if len(moves) > 1 else None
    # Where the board is hidden there is nothing to simulate.
    if game is None or turn.board is None:
        return toward_food or moves[0]

    seats = sum(snake.role == "player" for snake in turn.board.snakes)
    worth = dict.fromkeys(moves, 0.0)
    for _ in range(MAX_ROUNDS):
        for way in moves:
            worth[way] += steps_survived(game.clone(), seats, turn.you.seat, way)
            if way == toward_food:
                worth[way] += HUNGER
        if budget_left() < RESERVE:
            break

    for way in moves:
        mark(next_cell(turn, way), f"{worth[way]:g}")
    return max(moves, key=lambda way: worth[way])


def steps_survived(game: Game, seats: int, own_seat: int, first: Direction) -> int:
    """Plays one future, in which every snake takes safe moves at random after our first."""
    for step in range(DEPTH):
        moves: list[Direction | None] = [any_safe_move(game, seat) for seat in range(seats)]
        if step == 0:
            moves[own_seat] = first
        if moves[own_seat] is None:
            return step
        game.step(moves)
        if game.over:
            return DEPTH if own_seat in game.position().winners else step
    return DEPTH


def any_safe_move(game: Game, seat: int) -> Direction | None:
    moves = game.safe_moves(seat)
    return random.choice(moves) if moves else None
