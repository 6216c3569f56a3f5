/** A game that had to be stopped, and has no result. */
export class VoidGameError extends Error {}
