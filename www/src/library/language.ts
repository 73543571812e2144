// The language of hints and of the strategies' names. It loads with the tutor, since a first board needs neither.
import { loading } from "./faults.js";

type Locale = typeof import("sudokuru-wasm/locales/en");

/** Each language by its code: its own name, and how to load it. */
export const LANGUAGES = {
  en: ["English", () => import("sudokuru-wasm/locales/en")],
  de: ["Deutsch", () => import("sudokuru-wasm/locales/de")],
  es: ["Español", () => import("sudokuru-wasm/locales/es")],
  ja: ["日本語", () => import("sudokuru-wasm/locales/ja")],
} as const;

/** A key of {@link LANGUAGES}. */
export type LanguageCode = keyof typeof LANGUAGES;

let current: { code: LanguageCode; texts: Locale } | undefined;

/** Loads a language, and makes it the one in use. */
export async function loadLanguage(code: LanguageCode): Promise<void> {
  if (current?.code !== code) current = { code, texts: await loading<Locale>(LANGUAGES[code][1]()) };
}

/** The language in use. Every job has loaded it by the time that it is done. */
export function language(): NonNullable<typeof current> {
  if (!current) throw new Error("Call loadLanguage first.");
  return current;
}
