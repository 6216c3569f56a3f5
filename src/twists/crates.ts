export const name = "Crates";
