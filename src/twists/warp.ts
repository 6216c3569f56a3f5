export const name = "Warp";
