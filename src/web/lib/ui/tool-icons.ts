/** Icons that only later screens have, kept out of the first download. */
export const DOWNLOAD = "M12 4v11M7.5 10.5L12 15l4.5-4.5M5 19.5h14";
export const OPEN = "M12 15V4M7.5 8.5L12 4l4.5 4.5M5 19.5h14";
export const SHARE =
  "M10 14l4-4M11 7l1.5-1.5a4.2 4.2 0 016 6L17 13M13 17l-1.5 1.5a4.2 4.2 0 01-6-6L7 11";
export const PENCIL = "M5 19l1-4L16 5l3 3L9 18z";
export const COPY = "M9 9h11v11H9zM15 5.5V4H4v11h1.5";
export const BIN = "M5 7h14M10 4h4M7 7l1 13h8l1-13";
export const DICE = "M5 5h14v14H5zM9 9h0M15 15h0M12 12h0";
export const BRACES = "M9 4c-4 0-.5 7-4.5 8 4 1 .5 8 4.5 8M15 4c4 0 .5 7 4.5 8-4 1-.5 8-4.5 8";
export const FORK = "M12 21v-8L5.5 5M12 13l6.5-8";
export const EYE =
  "M2.5 12C5 7.5 8.3 5.5 12 5.5s7 2 9.5 6.5c-2.5 4.5-5.8 6.5-9.5 6.5s-7-2-9.5-6.5zM12 9.5a2.5 2.5 0 100 5 2.5 2.5 0 000-5z";
