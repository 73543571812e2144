// Installs all that building and testing need. The other scripts do their own share of this, so it is optional.
import { findChromium } from "./lib/chromium.mjs";
import { installLinters, setUp } from "./lib/set-up.mjs";

await setUp("everything");
installLinters();
findChromium();
