export { createPuzzleReader, formatPosition, parsePuzzles, readPuzzles } from "./standard.js";
export type { ParsedPosition, PuzzleEntry, PuzzleReader } from "./types.js";
