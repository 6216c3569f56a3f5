export const name = "Lantern";
