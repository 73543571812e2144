/** A link or a save that can't be opened. The message is a clause that says why. */
export class Unreadable extends Error {}

/** Checks that a format's version is no later than `latest`. */
export function requireVersion(version: unknown, latest: number): void {
  if (typeof version !== "number" || !Number.isInteger(version) || version < 1) {
    throw new Unreadable("it has no version");
  }
  if (version > latest) throw new Unreadable("it comes from a newer version of this page");
}

/** What `read` gives, or nothing if what it reads is {@link Unreadable}. */
export async function ifReadable<Value>(read: () => Value | Promise<Value>): Promise<Value | undefined> {
  try {
    return await read();
  } catch (error) {
    if (error instanceof Unreadable) return undefined;
    throw error;
  }
}
