export const NOT_SAVED_YET =
  "The server has not saved your game yet. Snakeyard keeps trying until it has.";
