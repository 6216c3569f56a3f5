export const name = "Runaway";
