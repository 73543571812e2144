import { type Group, STRATEGIES, type Step } from "sudokuru-wasm";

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

/** "12 min" or "1.5 h", for estimates. */
export function roughTime(seconds: number): string {
  const minutes = Math.max(1, Math.round(seconds / 60));
  return minutes < 90 ? `${minutes} min` : `${Math.round(minutes / 30) / 2} h`;
}

/** "r1c1" for cell 0, as the tutor writes it. */
export function cellName(index: number): string {
  return `r${Math.floor(index / 9) + 1}c${(index % 9) + 1}`;
}

/** "row 1" for `[0, 0]`. */
export function groupName([kind, index]: Group): string {
  return `${["row", "column", "box"][kind]} ${index + 1}`;
}

/** "a, b and c". */
export function listed(items: string[]): string {
  return new Intl.ListFormat("en-GB").format(items);
}

/** The display name of a strategy or a mistake. */
export function strategyName(id: Step["strategy"]): string {
  return STRATEGIES.find((strategy) => strategy.id === id)?.name ?? capitalised(id.toLowerCase().replaceAll("_", " "));
}
