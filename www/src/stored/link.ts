// A link that shares a position. docs/demo.md promises both versions for good.
import { startOf, type Work } from "../grid/position.js";
import { requireOneSolution } from "./puzzle.js";
import { fromQuery, isSameWork, toQuery } from "./query.js";
import { requireVersion } from "./unreadable.js";
import { decodeOldProgress, decodeOldPuzzle, encodeOldProgress } from "./version-1.js";

/** The address of this page with a game's position in its fragment, which no server sees. */
export function linkTo(work: Work): string {
  return new URL(`#play?${oldQuery(work) ?? `v=2&${toQuery(work)}`}`, location.href).href;
}

/** Version 1 if it loses nothing, since earlier copies of the page open it too. */
function oldQuery(work: Work): string | undefined {
  if (work.rules) return undefined;
  const progress = encodeOldProgress(work);
  if (!isSameWork(work, decodeOldProgress(work.givens, progress))) return undefined;
  return `v=1&puzzle=${work.givens}${/[^0]/.test(progress) ? `&progress=${progress}` : ""}`;
}

/** The position in a link's parameters. Throws `Unreadable` if there is none. */
export async function readLink(parameters: URLSearchParams): Promise<Work> {
  const version = Number(parameters.get("v"));
  requireVersion(version, 2);
  if (version === 1) {
    const givens = decodeOldPuzzle(parameters.get("puzzle"));
    return parameters.has("progress") ? decodeOldProgress(givens, parameters.get("progress")) : startOf({ givens });
  }
  const work = await fromQuery(parameters);
  requireOneSolution(work);
  return work;
}

/** The parameters of one of this page's links, if that is what the text is. */
export function linkParameters(text: string): URLSearchParams | undefined {
  const query = /^[^\s#]*#play\?(\S+)$/.exec(text.trim())?.[1];
  return query === undefined ? undefined : new URLSearchParams(query);
}
