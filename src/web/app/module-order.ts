/**
 * A bundle has its modules in the order of their first import, and gzip looks back only 32 kB. So
 * these keep like with like: the libraries, the engine, the board, and then the screens.
 */
import "preact/hooks";
import "@preact/signals";
import "../../modes/classic.ts";
import "../../arena/referee.ts";
import "../../replays/daily.ts";
import "../../replays/leaderboard.ts";
import "../lib/board/mount-board.ts";
