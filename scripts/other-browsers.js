/** Finds the browsers that `e2e/other-browsers.spec.ts` uses where they are installed. */
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { isFile, placesOnPath } from "./programs.js";
import { fail } from "./tools.js";

const MAX_LAUNCH_SCRIPT_BYTES = 20_000;

export function findFirefox() {
  const { FIREFOX_PATH: chosen, PROGRAMFILES } = process.env;
  if (chosen) return isFile(chosen) ? chosen : fail(`FIREFOX_PATH names no file: ${chosen}`);
  return [
    ...["firefox-esr", "firefox"].flatMap(placesOnPath),
    "/Applications/Firefox.app/Contents/MacOS/firefox",
    ...(PROGRAMFILES ? [join(PROGRAMFILES, "Mozilla Firefox", "firefox.exe")] : []),
  ].find((path) => isFile(path) && !isSnap(path));
}

export function findWebKit() {
  const driver = placesOnPath("WebKitWebDriver").find(isFile);
  const xvfb = placesOnPath("Xvfb").find(isFile);
  return driver && xvfb ? { driver, xvfb } : undefined;
}

/** A sentence for each browser that is not there. */
export function describeMissingBrowsers() {
  return [
    !findFirefox() &&
      "Left out the tests in Firefox: it is not installed, or only as a snap. FIREFOX_PATH can name it.",
    !findWebKit() &&
      "Left out the tests in WebKit: they need WebKitWebDriver and Xvfb (on Debian, the packages webkit2gtk-driver and xvfb).",
  ].filter((sentence) => sentence !== false);
}

/**
 * Ubuntu's `firefox` is a script that starts a snap, which can't read a profile in our `/tmp`.
 * @param {string} path
 */
function isSnap(path) {
  if (path.startsWith("/snap/")) return true;
  const isScript = statSync(path).size <= MAX_LAUNCH_SCRIPT_BYTES;
  return isScript && readFileSync(path, "utf8").includes("/snap/bin/firefox");
}
