import { itemAt, listOf } from "../../util/lists.ts";
import { Random, type Seed } from "../../engine/random.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import type { Rating } from "./ratings.ts";
import { rotated, type Schedule } from "./schedule.ts";

/** How far chance moves a bot in the order, in sigmas, so that it does not always meet the same. */
const REACH_IN_SIGMAS = 2;

/**
 * Each round groups bots of like rating, and a group plays one board once in each seating. There
 * are as many rounds as give a bot `games` games. Those left over take turns to sit out.
 */
export function ratedMatchmaking(
  field: number,
  seats: number,
  games: number,
  seed: Seed,
  ratingOf: (bot: number) => Rating,
): Schedule {
  const rounds = Math.ceil(games / seats);
  const resting = field % seats;
  // Each playing bot stands for one game: its group plays as many as it has bots.
  const playing = field - resting;
  return {
    fewestGames: rounds * playing,
    mostGames: rounds * playing,
    *batches() {
      const random = Random.fromSeed(fingerprint(["matchmaking", seed]));
      let rota = random.shuffled(listOf(field, (bot) => bot));
      for (let round = 0; round < rounds; round++) {
        rota = rotated(rota, resting);
        const order = rota
          .slice(0, playing)
          .map((bot) => {
            const { mu, sigma } = ratingOf(bot);
            return { bot, skill: mu + (2 * random.fraction() - 1) * REACH_IN_SIGMAS * sigma };
          })
          .sort((a, b) => b.skill - a.skill);
        yield {
          size: playing,
          fixture(index) {
            const first = index - (index % seats);
            const group = listOf(seats, (seat) => itemAt(order, first + seat).bot);
            return { bots: rotated(group, index), board: round, round: `Round ${round + 1}` };
          },
        };
      }
    },
  };
}
