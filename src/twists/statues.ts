export const name = "Statues";
