// Each language has a folder, with a file for each area. The English file of an area gives its type.
import type { ClueSentences } from "./en/clues.js";
import type { KillerSentences } from "./en/killer.js";
import type { OverlapSentences } from "./en/overlaps.js";
import type { Sentences } from "./en/standard.js";

/** The sentences of every strategy of every grid. */
export type AllSentences = Sentences & OverlapSentences & KillerSentences & ClueSentences;

/** The areas as one catalogue. They share no key but `strategies`. */
export function joinAreas(...areas: [Sentences, OverlapSentences, KillerSentences, ClueSentences]): AllSentences {
  const strategies = Object.assign({}, ...areas.map((area) => area.strategies));
  return Object.assign({}, ...areas, { strategies });
}
