// What the keys mean. Letters are shortcuts on every grid, so a digit above 9 is typed as its two figures.

/** How long a 1 waits for a second figure. */
const SECOND_FIGURE_MS = 900;

/** The 1 that is waiting. Any other key, or a click, enters it first. */
let held: { enter(digit: number): void; timer: number } | undefined;

function release(digit = 1): void {
  const waiting = held;
  held = undefined;
  clearTimeout(waiting?.timer);
  waiting?.enter(digit);
}

for (const type of ["pointerdown", "pagehide"]) addEventListener(type, () => release(), true);
addEventListener("keydown", (event) => event.key === "Shift" || figureOf(event) !== undefined || release(), true);

/** The figure on a key, whatever the layout and the keys held with it. */
export function figureOf({ key, code }: KeyboardEvent): number | undefined {
  const figure = /^\d$/.exec(key)?.[0] ?? /^Digit(\d)$/.exec(code)?.[1];
  return figure === undefined ? undefined : Number(figure);
}

/** Passes on the digit of a grid that a key types or completes, or 0, and returns whether the key was one of those. */
export function typeDigit(event: KeyboardEvent, size: number, enter: (digit: number) => void): boolean {
  const figure = event.altKey ? undefined : figureOf(event);
  if (figure === undefined || figure > size) return false;
  if (held && 10 + figure <= size) {
    release(10 + figure);
    return true;
  }
  release();
  if (figure === 1 && size > 9) held = { enter, timer: window.setTimeout(release, SECOND_FIGURE_MS) };
  // Ctrl+0 resets the browser's zoom.
  else if (figure === 0 && plainKey(event) === undefined) return false;
  else enter(figure);
  return true;
}

/** Whether the key is Backspace or Delete. */
export function erases(event: KeyboardEvent): boolean {
  return plainKey(event) === "backspace" || plainKey(event) === "delete";
}

/** The key in lower case, unless the browser or the system has a claim on it. */
export function plainKey(event: KeyboardEvent): string | undefined {
  return event.ctrlKey || event.metaKey || event.altKey ? undefined : event.key.toLowerCase();
}

/** Whether the key asks to undo or to redo. */
export function historyKey(event: KeyboardEvent): "undo" | "redo" | undefined {
  const key = (event.ctrlKey || event.metaKey) && event.key.toLowerCase();
  if (key === "z") return event.shiftKey ? "redo" : "undo";
  return key === "y" ? "redo" : undefined;
}
