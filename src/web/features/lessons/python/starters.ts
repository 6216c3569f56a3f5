/**
 * The code that each lesson starts from in Python: the answer to the one before, with a YOUR TURN
 * where the work is. It has no type annotations, which a beginner has not met.
 */

export const WALL = `from snakeyard import turn_left


def move(turn):
    # YOUR TURN: if a wall is ahead, turn left.

    return turn.you.heading
`;

export const SAFE_MOVES = `from snakeyard import safe_moves, turn_left


def move(turn):
    # YOUR TURN: get the list of safe moves. If there is one in it, return that.

    if turn.view.ahead == "wall":
        return turn_left(turn.you.heading)
    return turn.you.heading
`;

const IF_STUCK = `    safe = safe_moves(turn)
    if not safe:
        return turn.you.heading`;

export const FOOD = `from snakeyard import distance, next_cell, safe_moves, visible_food


def move(turn):
${IF_STUCK}

    apple = visible_food(turn)[0]

    def steps_after(direction):
        # YOUR TURN: return how far the apple would be after this move.
        return 0

    # YOUR TURN: return the safe move that leaves the fewest steps.
    return safe[0]
`;

export const PATH = `from snakeyard import distance, next_cell, safe_moves
from snakeyard import shortest_path, visible_food


def move(turn):
${IF_STUCK}

    apple = visible_food(turn)[0]
    # YOUR TURN: if there is a path to the apple, return its first move.

    def steps_after(direction):
        return distance(next_cell(turn, direction), apple)

    return min(safe, key=steps_after)
`;

export const ROOM = `from snakeyard import reachable_room, safe_moves
from snakeyard import shortest_path, visible_food


def move(turn):
${IF_STUCK}

    path = shortest_path(turn, visible_food(turn))
    # YOUR TURN: follow the path only if its first move leaves enough room.
    if path:
        return path[0]

    # YOUR TURN: return the safe move that leaves the most room.
    return safe[0]
`;

const IMPORTS = `import random

from snakeyard import distance, mark, reachable_room
from snakeyard import safe_moves, shortest_path, visible_food`;

const GO_TO = `def go_to(turn, goals):
    """The first move towards the nearest goal, unless that is a trap."""
    enough = turn.you.length
    path = shortest_path(turn, goals)
    if path and reachable_room(turn, path[0], enough) >= enough:
        return path[0]

    safe = safe_moves(turn) or [turn.you.heading]
    return max(safe, key=lambda way: reachable_room(turn, way, 2 * enough))`;

const RANDOM_CELL = `def random_cell(turn):
    return (random.randrange(turn.width), random.randrange(turn.height))`;

export const EXPLORE = `${IMPORTS}

# Out here, a variable keeps its value from one turn to the next.
target = None


def move(turn):
    global target

    food = visible_food(turn)
    if food:
        return go_to(turn, food)

    # YOUR TURN: with no target, or one that is near, pick a new one. Then go to it.
    return go_to(turn, [])


${RANDOM_CELL}


${GO_TO}
`;

const WANDER = `    if target is None or distance(turn.you.head, target) < 3:
        target = random_cell(turn)
    mark(target, "target")
    return go_to(turn, target)`;

export const REMEMBER = `${IMPORTS}

target = None
food = set()


def move(turn):
    global target

    # YOUR TURN: don't start afresh each turn. Update the set from the view.
    food.clear()
    food.update(visible_food(turn))

    for cell in food:
        mark(cell, "food")
    if food:
        return go_to(turn, food)

${WANDER}


${RANDOM_CELL}


${GO_TO}
`;

/** The last two lessons differ only in how `rate` ends. */
const rating = (rest: string): string => `import random

from snakeyard import DIRECTIONS, distance, is_open, mark, next_cell
from snakeyard import reachable_room, safe_moves, shortest_path, visible_food


def rate(turn, direction):
    """The more points a move gets, the better it is."""
    cell = next_cell(turn, direction)
    points = reachable_room(turn, direction)

    apples = visible_food(turn)
    if apples:
        points -= distance(cell, apples[0])

${rest}
    return points


def move(turn):
    if turn.board is None:
        return explore(turn)

    ratings = {way: rate(turn, way) for way in safe_moves(turn)}
    for way, points in ratings.items():
        mark(next_cell(turn, way), points)
    return max(ratings, key=ratings.get, default=turn.you.heading)


def rival_heads(turn):
    heads = [snake.body[0] for snake in turn.board.snakes if snake.alive]
    return [head for head in heads if head != turn.you.head]


# The rest is your Brainy bot, for when the board is hidden.
target = None
food = set()


def explore(turn):
    global target

    for cell in turn.view.cells:
        if cell.kind == "food":
            food.add(cell)
        else:
            food.discard(cell)
    if food:
        return go_to(turn, food)

${WANDER}


${RANDOM_CELL}


${GO_TO}
`;

export const HEADS = rating(`    for head in rival_heads(turn):
        # YOUR TURN: take points away if this head could move to the same cell.
        pass
`);

export const TERRITORY = rating(`    for head in rival_heads(turn):
        danger = {next_cell(turn, way, head) for way in DIRECTIONS}
        if cell in danger:
            points -= 50

        # YOUR TURN: add a point for each open cell that is nearer to you.
`);
