export const name = "Mines";
