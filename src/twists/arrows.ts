export const name = "Arrows";
