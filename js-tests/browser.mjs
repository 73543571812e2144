import { chromium } from "playwright-core";
import { findChromium } from "../scripts/lib/chromium.mjs";

/** A headless Chromium, driven by Playwright. Close it when done. */
export const launchChromium = () =>
  chromium.launch({ executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] });
