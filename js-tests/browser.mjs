import { chromium } from "playwright-core";
import { findChromium } from "../scripts/lib/chromium.mjs";

const UNWANTED = [
  // These load two pages of Chromium's own for each profile, which doubles the cost of opening ours.
  ...["WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "WebUIOmniboxFullPopup"],
  // This list replaces Playwright's, so it repeats those that hold back input or call Chromium's makers.
  ...["PaintHolding", "DestroyProfileOnBrowserClose", "AvoidUnnecessaryBeforeUnloadCheckSync", "HttpsUpgrades"],
  ...[
    "AimEnabled",
    "LensOverlay",
    "MediaRouter",
    "NetworkTimeServiceQuerying",
    "OptimizationHints",
    "PreconnectToSearch",
  ],
];

/** A headless Chromium, driven by Playwright. Close it when done. */
export const launchChromium = () =>
  chromium.launch({
    executablePath: findChromium(),
    args: ["--disable-gpu", "--disable-quic", `--disable-features=${UNWANTED}`],
  });
