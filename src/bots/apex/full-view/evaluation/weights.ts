/**
 * What `FoodEvaluator` counts, in ten-thousandths of the log-odds of winning. The values began as a
 * temporal-difference fit to games on 11×11, and were then tried in matches.
 */
export interface Weights {
  /** For the square root of a side's safe cells, less so much for each: room counts when scarce. */
  readonly rootOfRoom: number;
  readonly room: number;
  /** How much of a cell it is, if a tail has yet to leave it. */
  readonly vacatingShare: number;
  /** For each cell beside a wall or a hazard. A side that has many is being pushed outward. */
  readonly rim: number;
  /** For having no room at all, and in proportion for less than the snake's length. */
  readonly shortfall: number;
  /** For each food that a side is first to. */
  readonly food: number;
  /** For food at the next step. It counts for less with distance. */
  readonly meal: number;
  /** For each meal in the line. With less, hovering by food would be worth more than eating it. */
  readonly eaten: number;
  readonly health: number;
  /** For the square of how far health will have fallen below `LOW_HEALTH` at the next meal. */
  readonly hunger: number;
  /** The most that a lead in length is worth. */
  readonly lead: number;
  /** For any lead at all. It takes back what the territory has already given for winning ties. */
  readonly isLonger: number;
  /** The lead beyond which food counts for less, and is half as tempting at twice that. */
  readonly safeLead: number;
  /** For each step by which a rival's head is within `CLOSE_STEPS`, by whether it is shorter. */
  readonly closeToShorter: number;
  readonly closeToLonger: number;
  /** For each rival that lives. */
  readonly rival: number;
  /** How much of the rivals' standing counts against us. */
  readonly rivalShare: number;
}

/** By the rivals that are searched: one, or more. */
export interface WeightSets {
  readonly duel: Weights;
  readonly crowd: Weights;
}

const DUEL: Weights = {
  rootOfRoom: 6500,
  room: -400,
  vacatingShare: 1,
  rim: -170,
  shortfall: -13_000,
  food: 300,
  meal: 2000,
  eaten: 2000,
  health: 14,
  hunger: -5,
  lead: 18_000,
  isLonger: -2000,
  safeLead: Infinity,
  closeToShorter: 0,
  closeToLonger: 0,
  rival: -5000,
  rivalShare: 1,
};

/**
 * Among several, room changes hands fast and counts for less, and a short snake is soon squeezed.
 * A paranoid search backs away from rivals until it is cornered, so it is paid to stay close.
 */
const CROWD: Weights = {
  ...DUEL,
  rootOfRoom: 2100,
  room: -100,
  vacatingShare: 0.6,
  rim: -70,
  shortfall: -10_000,
  food: 600,
  meal: 3000,
  eaten: 5500,
  lead: 26_000,
  isLonger: 0,
  safeLead: 3,
  closeToShorter: 100,
  closeToLonger: 350,
  rival: -8000,
  rivalShare: 0,
};

export const WEIGHTS: WeightSets = { duel: DUEL, crowd: CROWD };
