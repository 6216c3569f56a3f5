import type { Rating } from "openskill";
import { Random, type Seed } from "../../engine/random.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { itemAt, listOf } from "../../util/lists.ts";
import { rotated, type Schedule } from "./schedule.ts";

/** How far chance moves a bot in the order, in sigmas, so that it does not always meet the same. */
const JITTER_IN_SIGMAS = 2;

/**
 * Each round groups bots of like rating, and a group plays one board once in each seating. There
 * are as many rounds as give a bot `games` games. Those left over take turns to sit out.
 */
export function ratedMatchmaking(
  botCount: number,
  seats: number,
  games: number,
  seed: Seed,
  ratingOf: (bot: number) => Rating,
): Schedule {
  const rounds = Math.ceil(games / seats);
  const byes = botCount % seats;
  // Each playing bot stands for one game: its group plays as many as it has bots.
  const playing = botCount - byes;
  return {
    minGames: rounds * playing,
    maxGames: rounds * playing,
    *batches() {
      const random = Random.fromSeed(fingerprint(["matchmaking", seed]));
      let rotation = random.shuffled(listOf(botCount, (bot) => bot));
      for (let round = 0; round < rounds; round++) {
        rotation = rotated(rotation, byes);
        const order = rotation
          .slice(0, playing)
          .map((bot) => {
            const { mu, sigma } = ratingOf(bot);
            return { bot, skill: mu + (2 * random.fraction() - 1) * JITTER_IN_SIGMAS * sigma };
          })
          .sort((a, b) => b.skill - a.skill);
        yield {
          size: playing,
          scheduledGame(index) {
            const first = index - (index % seats);
            const group = listOf(seats, (seat) => itemAt(order, first + seat).bot);
            return { bots: rotated(group, index), board: round, round: `Round ${round + 1}` };
          },
        };
      }
    },
  };
}
