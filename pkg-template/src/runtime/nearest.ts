/** Words that other libraries use for our options, and that no spelling would lead to. */
const SYNONYMS: Record<string, string> = {
  difficulty: "level",
  locale: "texts",
  language: "texts",
  timeout: "maxWork",
};

/** A longer word is no slip of the pen, and comparing all of it would take long. */
const LONGEST = 32;

/** How many letters must be added, dropped or changed to turn one word into the other. */
function distance(from: string, to: string): number {
  let row = Array.from({ length: to.length + 1 }, (_, length) => length);
  for (let at = 0; at < from.length; at++) {
    const next = [at + 1];
    for (let column = 0; column < to.length; column++) {
      next.push(Math.min(next[column] + 1, row[column + 1] + 1, row[column] + Number(from[at] !== to[column])));
    }
    row = next;
  }
  return row[to.length];
}

/** The one of `known` that a caller who wrote `word` most likely meant. */
export function nearest(word: string, known: readonly string[]): string {
  if (known.includes(SYNONYMS[word])) return SYNONYMS[word];
  const distances = known.map((name) => distance(word.slice(0, LONGEST).toLowerCase(), name.toLowerCase()));
  return known[distances.indexOf(Math.min(...distances))];
}
