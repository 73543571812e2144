/** What went wrong, for programs to act on. Later releases will add members. */
export type ErrorCode =
  | "INVALID_INPUT"
  | "DUPLICATE_VALUE"
  | "ALREADY_SOLVED"
  | "NO_SOLUTION"
  | "MULTIPLE_SOLUTIONS"
  | "NO_STRATEGY_APPLIES"
  | "TARGET_NOT_REACHED"
  | "INPUT_TOO_LARGE"
  | "WEBASSEMBLY_UNAVAILABLE"
  | "INTERNAL_ERROR";

const UNSOLVABLE = "This board isn't solvable";

/** Apps written for `sudokuru` tell errors apart by these exact values. */
const LEGACY_MESSAGES: Partial<Record<ErrorCode, string>> = {
  INVALID_INPUT: "The value provided isn't one of the following options allowed: 123456789",
  ALREADY_SOLVED: "The board is already solved",
  NO_SOLUTION: UNSOLVABLE,
  NO_STRATEGY_APPLIES: UNSOLVABLE,
  MULTIPLE_SOLUTIONS: "This board has multiple solutions",
};

const BRAND = /* @__PURE__ */ Symbol.for("sudokuru-wasm.SudokuError");

/** Everything that the library throws. After any error, the next call works. */
export class SudokuError extends Error {
  /** What went wrong. The `message` names the cell, line or argument at fault, and its wording may change. */
  declare readonly code: ErrorCode;
  /** What `sudokuru` says for the same fault. */
  declare readonly Error_Message: string;
  /** Always 400, as in `sudokuru`. */
  declare readonly Status: 400;

  constructor(code: ErrorCode, message: string, legacyMessage: string = LEGACY_MESSAGES[code] ?? message) {
    super(message);
    Object.assign(this, { name: "SudokuError", code, Error_Message: legacyMessage, Status: 400 });
    Object.defineProperty(this, BRAND, { value: true });
  }
}

// Each back end has its own copy of the class, and an app may load both.
Object.defineProperty(SudokuError, Symbol.hasInstance, {
  value(this: typeof SudokuError, value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    return this === SudokuError ? BRAND in value : Object.prototype.isPrototypeOf.call(this.prototype, value);
  },
});
