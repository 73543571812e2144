export { createPuzzleReader, formatPosition, parsePuzzles, readPuzzles } from "./standard.js";
export type { ParsedPosition, PositionFormat, PuzzleEntry, PuzzleReader } from "./types.js";
