export const name = "Flip";
