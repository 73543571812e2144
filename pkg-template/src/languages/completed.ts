import { checkObject, invalid } from "../runtime/arguments.js";

/**
 * A user's words in the shape of the English ones. What is missing stays in English and what is unknown is passed
 * over, so that a language outlasts a release. An entry of another kind than the English one is refused.
 */
export function completed<T>(given: unknown, english: T, name: string): T {
  if (given === undefined) return english;
  if (typeof english !== "object") {
    if (typeof given !== typeof english) throw invalid(name, `a ${typeof english}`, given);
    return given as T;
  }
  const own = checkObject(given, name) as Record<string, unknown>;
  const entries = Object.entries(english as object).map(([key, ours]) => [
    key,
    completed(own[key], ours, `${name}.${key}`),
  ]);
  return Object.fromEntries(entries);
}
