// A link that shares a position. docs/demo.md promises every version for good.

import { startOf, type Work } from "../grid/position.js";
import { parametersOf } from "./address.js";
import { requireOneSolution } from "./puzzle.js";
import { fromQuery, puzzleIn, toQuery } from "./query.js";
import { requireVersion } from "./unreadable.js";
import { decodeOldProgress, decodeOldPuzzle } from "./version-1.js";

/** The address of this page with a position in its fragment, which no server sees. Version 3 is for other grids. */
export function linkTo(work: Work): string {
  return new URL(`#play?v=${work.rules ? 3 : 2}&${toQuery(work)}`, location.href).href;
}

/** The position in the parameters of a link to Play. Throws `Unreadable` if there is none. */
export async function readLink(parameters: URLSearchParams): Promise<Work> {
  const version = Number(parameters.get("v"));
  requireVersion(version, 3);
  if (version === 1) {
    const givens = decodeOldPuzzle(puzzleIn(parameters).givens);
    return parameters.has("progress") ? decodeOldProgress(givens, parameters.get("progress")) : startOf({ givens });
  }
  const work = await fromQuery(parameters);
  requireOneSolution(work);
  return work;
}

/** The position in a link to any view of this page, if the text has one such link and no other. */
export function readPastedLink(text: string): Promise<Work> | undefined {
  const links = text.match(/#(?:play|analyse|print)\?\S*(?:puzzle|position)=\S*/g);
  if (links?.length !== 1) return undefined;
  return (links[0].startsWith("#play") ? readLink : fromQuery)(parametersOf(links[0]));
}
