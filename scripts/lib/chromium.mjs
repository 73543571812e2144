import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { CHATTER, fail, output, run } from "./run.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"];

/** @returns {string | undefined} */
function installed() {
  const folders = (process.env.PATH ?? "").split(delimiter);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name))).find((path) => existsSync(path));
  if (onPath) return onPath;
  const playwrights = createRequire(import.meta.url)("playwright-core").chromium.executablePath();
  return existsSync(playwrights) ? playwrights : undefined;
}

/**
 * The path of a Chromium: `$CHROMIUM`, one on PATH, or Playwright's. If there is none it installs one: Debian's
 * package when root, and otherwise Playwright's download.
 * @returns {string}
 */
export function findChromium() {
  const chosen = process.env.CHROMIUM;
  if (chosen) return existsSync(chosen) ? chosen : fail(`CHROMIUM is set to ${chosen}, which does not exist.`);
  const found = installed();
  if (found) return found;
  console.error("Installing Chromium");
  if (process.getuid?.() === 0 && existsSync("/etc/debian_version")) {
    run("apt-get", ["update", "-qq"], { stdio: CHATTER });
    // Ubuntu has no such package, only a snap.
    if (/Candidate: \d/.test(output("apt-cache", ["policy", "chromium"], { env: { LC_ALL: "C" } }) ?? "")) {
      run("apt-get", ["install", "-qq", "-y", "--no-install-recommends", "chromium", "fonts-liberation"], {
        stdio: CHATTER,
        env: { DEBIAN_FRONTEND: "noninteractive" },
      });
    }
  }
  if (!installed()) run("playwright-core", ["install", "--no-shell", "chromium"], { stdio: CHATTER });
  return installed() ?? fail("Chromium could not be installed. Set CHROMIUM to the path of one.");
}
