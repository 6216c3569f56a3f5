/** For WebSockets. zlib keeps its memory for each, and these sizes hold that to 32 kB. */
export const DEFLATE = { windowBits: 12, memLevel: 5 };
