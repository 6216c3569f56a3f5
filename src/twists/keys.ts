export const name = "Keys";
