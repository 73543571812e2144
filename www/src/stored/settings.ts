import { LANGUAGES, type LanguageCode } from "../library/language.js";
import { recallFields, remember } from "./storage.js";

/** What the player has chosen. What is left out has its default. */
interface Settings {
  /** The code of the hints' language. */
  language?: string;
  /** Whether each centre note keeps to its digit's place in the cell. */
  fixedNotes?: boolean;
  /** The code of the grid last chosen for a new game. */
  grid?: string;
  /** Whether the newcomer's welcome has been seen. */
  welcomed?: boolean;
}

/** The settings, as any window last left them. */
export function settings(): Settings {
  return recallFields("settings");
}

/** Changes some settings. */
export function changeSettings(change: Settings): void {
  remember("settings", JSON.stringify({ ...settings(), ...change }));
}

/** The language that the player has chosen for hints. */
export function chosenLanguage(): LanguageCode {
  return (Object.keys(LANGUAGES) as LanguageCode[]).find((code) => code === settings().language) ?? "en";
}
