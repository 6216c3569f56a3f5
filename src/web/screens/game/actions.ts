/** The ways on from a game. */
export interface GameActions {
  onPlayAgain: () => void;
  /** Back to where the game was started. */
  onLeave: () => void;
}
