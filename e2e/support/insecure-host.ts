/** Chromium takes this name for loopback, yet as in a classroom it is no secure context. */
export const INSECURE_HOST = "snakeyard.test";
