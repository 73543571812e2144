// The language of hints and of the strategies' names. The rest of the page is in English.

import { families, strategies } from "sudokuru-wasm/locales/en";
import type { StepTexts } from "sudokuru-wasm/variants";

type Names = Record<string, { name: string; description: string }>;

interface Locale {
  /** English needs none, since the package has it built in. */
  step?: StepTexts;
  strategies: Names;
  families: Names;
}

const ENGLISH: Locale = { strategies, families };

/** Each language by its code: its own name, and how to load it. */
export const LANGUAGES: Record<string, [name: string, load: () => Promise<Locale>]> = {
  en: ["English", async () => ENGLISH],
  de: ["Deutsch", () => import("sudokuru-wasm/locales/de")],
  es: ["Español", () => import("sudokuru-wasm/locales/es")],
  ja: ["日本語", () => import("sudokuru-wasm/locales/ja")],
};

/** The language in use. */
export let language: Locale & { code: string } = { ...ENGLISH, code: "en" };

/** Loads one of the {@link LANGUAGES}, and makes it the one in use. */
export async function chooseLanguage(code: string): Promise<void> {
  language = { ...(await LANGUAGES[code][1]()), code };
}
