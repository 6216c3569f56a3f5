export const name = "Magnet";
