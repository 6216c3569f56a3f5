export const name = "Poison";
