/** The limits on twists that both a setup and a level's file must keep. */
export const MAX_TWISTS = 16;
export const MAX_TWIST_FILE_NAME = 200;
export const MAX_TWIST_SOURCE = 256 * 1024;
