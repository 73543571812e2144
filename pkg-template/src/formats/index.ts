export { createPuzzleReader, parsePuzzles, readPuzzles } from "./read.js";
export type { ParsedPosition, PositionFormat, PuzzleEntry, PuzzleReader } from "./types.js";
export { formatPosition } from "./write.js";
