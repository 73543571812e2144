// A browser may forbid storage or run out of it. What it refuses is then kept until the page closes.

const PREFIX = "sudokuru-wasm:";

const refused = new Map<string, string>();

/** The stored text, if there is any and it can be read. */
export function recall(key: string): string | undefined {
  try {
    return refused.get(key) ?? localStorage.getItem(PREFIX + key) ?? undefined;
  } catch {
    return undefined;
  }
}

/** The fields of a stored JSON object. Anything else has none. */
export function recallFields(key: string): Record<string, unknown> {
  try {
    return Object(JSON.parse(recall(key) ?? "{}"));
  } catch {
    return {};
  }
}

/** Stores text, and returns whether it will outlast the page. */
export function remember(key: string, text: string): boolean {
  try {
    localStorage.setItem(PREFIX + key, text);
    refused.delete(key);
    return true;
  } catch {
    refused.set(key, text);
    return false;
  }
}

/** Whether what is under a key will be lost with the page. */
export function isRefused(key: string): boolean {
  return refused.has(key);
}

/** Calls a function whenever another window changes what is under a key. */
export function watch(key: () => string, onChange: () => void): void {
  addEventListener("storage", (event) => event.key === PREFIX + key() && onChange());
  // A window that slept has missed its events.
  document.addEventListener("visibilitychange", () => document.hidden || onChange());
}

let _persistence: Promise<unknown> | undefined;

/** Asks the browser, once a visit, not to clear the storage when it is short of room or the site goes unvisited. */
export function askToPersist(): void {
  _persistence ??= navigator.storage?.persist?.().catch(() => false);
}

/** Removes what is stored under a key. */
export function forget(key: string): void {
  refused.delete(key);
  if (recall(key) !== undefined) localStorage.removeItem(PREFIX + key);
}

/** The keys that start with some text. */
export function keysFrom(start: string): string[] {
  const keys = new Set(refused.keys());
  try {
    for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) keys.add(key.slice(PREFIX.length));
  } catch {
    // There are only those that were refused.
  }
  return [...keys].filter((key) => key.startsWith(start));
}

/** The id of the game that this window had before a reload. Other windows may have others. */
export function windowsGame(): string {
  try {
    return sessionStorage.getItem(`${PREFIX}current`) ?? "";
  } catch {
    return "";
  }
}

/** Notes the id for {@link windowsGame}. */
export function noteWindowsGame(id: string): void {
  try {
    sessionStorage.setItem(`${PREFIX}current`, id);
  } catch {
    // A reload then opens the game that was last played.
  }
}
