/** All that a user can learn of a game. It is text, since that compares far faster. */
export function allAbout(game) {
  const position = game.position();
  const seats = position.snakes.filter(({ role }) => role === "player").map((_, seat) => seat);
  const told = seats.map((seat) => [game.safeMoves(seat), { ...game.observe(seat), board: null }]);
  return JSON.stringify([position, game.events(), told]);
}
