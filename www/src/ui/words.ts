import type { Rating } from "sudokuru-wasm";

/** "3 hints", for nouns that take an s. */
export function counted(count: number, noun: string): string {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** "Easy" from "easy". */
export function capitalised(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}

/** "4:07" or "1:04:07". */
export function clockTime(seconds: number): string {
  const whole = Math.floor(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const padded = (part: number): string => String(part).padStart(2, "0");
  return `${hours > 0 ? `${hours}:${padded(minutes)}` : minutes}:${padded(whole % 60)}`;
}

/** "7.2", or "9.1 or more" where the rater stopped short. */
export function ratingFigure({ rating, isLowerBound }: Rating): string {
  return rating.toFixed(1) + (isLowerBound ? " or more" : "");
}

/** A typical player's time in seconds, where there is one that means something. Few finish an extreme puzzle at all. */
export function typicalSeconds(rating: Rating | undefined): number | undefined {
  return rating?.level === "extreme" ? undefined : rating?.effort;
}

/** The same as "12 min" or "1.5 h". */
export function typicalTime(rating: Rating | undefined): string | undefined {
  const seconds = typicalSeconds(rating);
  if (seconds === undefined) return undefined;
  const minutes = Math.max(1, Math.round(seconds / 60));
  return minutes < 90 ? `${minutes} min` : `${Math.round(minutes / 30) / 2} h`;
}

/** "a, b and c". */
export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** Sends the reader to some marked cells, by name if they are few. */
export function pointTo(cellNames: string[]): string {
  return cellNames.length > 6 ? "They are marked on the board." : `Look at ${listed(cellNames)}.`;
}
