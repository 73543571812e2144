import type { ENGINE_ERROR_CODES } from "./generated/lists.js";

/** What went wrong, for programs to act on. Later releases will add members. */
export type ErrorCode = (typeof ENGINE_ERROR_CODES)[number] | "WEBASSEMBLY_UNAVAILABLE" | "INTERNAL_ERROR";

/** A {@link SudokuError} as plain data, which survives `postMessage` and `JSON.stringify`. */
export interface SudokuErrorData {
  name: string;
  code: ErrorCode;
  message: string;
  Error_Message: string;
  Status: 400;
}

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

  /** The error as plain data. Post this from a worker: a cloned error keeps its message but loses its `code`. */
  toJSON(): SudokuErrorData {
    return { ...this, message: this.message };
  }

  /** The error that {@link toJSON} wrote. For anything else, an `INVALID_INPUT` error that says so. */
  static from(data: SudokuErrorData): SudokuError {
    return typeof data?.code === "string" && typeof data.message === "string"
      ? new SudokuError(data.code, data.message, data.Error_Message)
      : new SudokuError("INVALID_INPUT", "SudokuError.from takes the result of toJSON, with its code and message.");
  }
}

// Each back end has its own copy of the class, and an app may load both.
Object.defineProperty(SudokuError, Symbol.hasInstance, {
  value(this: typeof SudokuError, value: unknown): boolean {
    if (typeof value !== "object" || value === null) return false;
    return this === SudokuError ? BRAND in value : Object.prototype.isPrototypeOf.call(this.prototype, value);
  },
});
