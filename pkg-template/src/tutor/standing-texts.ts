// The replacement texts that `setHintTexts` leaves in force. The drop-in's bundle holds this file, so it stays small.
import type { StepTexts } from "../explain/evidence.js";

let standing: StepTexts | undefined;

/** The table in force, if it has any entry. It is a new object whenever the texts change. */
export function standingTexts(): StepTexts | undefined {
  return standing;
}

/** Puts a checked table in force. */
export function replaceStandingTexts(texts: StepTexts): void {
  standing = Object.keys(texts).length > 0 ? texts : undefined;
}
