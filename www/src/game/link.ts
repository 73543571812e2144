// A link that shares a position. docs/demo.md promises this format for good.
import type { FullPosition } from "sudokuru-wasm";
import { startOf } from "./moves.js";
import { decodeProgress, decodePuzzle, encodeProgress, requireVersion } from "./progress.js";

/** The address of this page with a position in its fragment, which no server sees. */
export function linkTo(position: FullPosition): string {
  const progress = encodeProgress(position);
  const tail = /[^0]/.test(progress) ? `&progress=${progress}` : "";
  return new URL(`#play?v=1&puzzle=${position.givens}${tail}`, location.href).href;
}

/** The position in a link's parameters. Throws `Unreadable` if there is none. */
export function readLink(parameters: URLSearchParams): FullPosition {
  requireVersion(Number(parameters.get("v")));
  const givens = decodePuzzle(parameters.get("puzzle"));
  return parameters.has("progress") ? decodeProgress(givens, parameters.get("progress")) : startOf(givens);
}

/** The parameters of one of this page's links, if that is what the text is. */
export function linkParameters(text: string): URLSearchParams | undefined {
  const query = /^[^\s#]*#play\?(\S+)$/.exec(text.trim())?.[1];
  return query === undefined ? undefined : new URLSearchParams(query);
}
