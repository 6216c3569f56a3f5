/** Finds the browser for the tests and the pictures, or installs one. */
import { spawnSync } from "node:child_process";
import { homedir } from "node:os";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { isFile, placesOnPath } from "./programs.js";
import { fail, run, runTool } from "./tools.js";

/** The headless shell comes first: with no browser window to build, it opens a page in half the time. */
const PROGRAMS = [
  "chromium-headless-shell",
  "chromium",
  "google-chrome",
  "google-chrome-stable",
  "chromium-browser",
];

const UNWANTED_FEATURES = [
  // Even with no window, these load the address bar's pop-ups: a second of work for each test.
  "WebUIOmniboxPopup",
  "WebUIOmniboxAimPopup",
  // This list replaces Playwright's, so it repeats those that call out or alter a navigation.
  "AimEnabled",
  "AvoidUnnecessaryBeforeUnloadCheckSync",
  "DestroyProfileOnBrowserClose",
  "HttpsFirstBalancedModeAutoEnable",
  "HttpsUpgrades",
  "LensOverlay",
  "MediaRouter",
  "NetworkTimeServiceQuerying",
  "OptimizationHints",
  "PaintHolding",
  "PreconnectToSearch",
];

/** With these it draws the same on every machine, and calls nobody. */
const FLAGS = [
  "--disable-gpu",
  "--disable-quic",
  "--no-first-run",
  "--disable-background-networking",
  "--disable-component-update",
  "--disable-sync",
  `--disable-features=${UNWANTED_FEATURES.join()}`,
];

/**
 * What Playwright's `chromium.launch` needs. If there is no browser, this installs one first.
 * @returns {{ executablePath: string, args: string[] }}
 */
export function chromiumLaunchOptions() {
  return { executablePath: findChromium() ?? installChromium(), args: [...FLAGS] };
}

function findChromium() {
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen) return isFile(chosen) ? chosen : fail(`CHROMIUM_PATH names no file: ${chosen}`);
  return [...PROGRAMS.flatMap(placesOnPath), ...usualPlaces(), chromium.executablePath()].find(
    isFile,
  );
}

function installChromium() {
  const hasApt = process.getuid?.() === 0 && placesOnPath("apt-get").some(isFile);
  console.error("Found no Chrome or Chromium. (CHROMIUM_PATH can name one.)");
  if (hasApt) run("apt-get", ["update"], { aside: true });
  if (hasApt && aptOffersChromium()) {
    console.error("Installing the system's chromium package…");
    const env = { DEBIAN_FRONTEND: "noninteractive" };
    run("apt-get", ["install", "--yes", "chromium"], { aside: true, env });
  } else {
    console.error("Installing Playwright's Chromium…");
    const args = ["install", "--no-shell", ...(hasApt ? ["--with-deps"] : []), "chromium"];
    runTool("@playwright/test", "playwright", args, { aside: true });
  }
  return findChromium() ?? fail("The browser is installed, but can't be found. Set CHROMIUM_PATH.");
}

/** Ubuntu has no such package: its stand-in needs snap, which a container can't run. */
function aptOffersChromium() {
  const { stdout } = spawnSync("apt-cache", ["show", "chromium"], { encoding: "utf8" });
  return /^Package: chromium$/m.test(stdout);
}

/** On macOS and Windows, a browser is not on the PATH. */
function usualPlaces() {
  const { PROGRAMFILES, "PROGRAMFILES(X86)": programFiles32, LOCALAPPDATA } = process.env;
  const onWindows = [PROGRAMFILES, programFiles32, LOCALAPPDATA].flatMap((folder) =>
    folder
      ? ["Google/Chrome", "Chromium"].map((app) => join(folder, app, "Application", "chrome.exe"))
      : [],
  );
  const onMac = ["/", homedir()].flatMap((folder) =>
    ["Google Chrome", "Chromium"].map((app) =>
      join(folder, "Applications", `${app}.app`, "Contents", "MacOS", app),
    ),
  );
  return [...onWindows, ...onMac];
}
