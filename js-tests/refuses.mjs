import assert from "node:assert/strict";

/** Makes an assertion that a call throws this entry's `SudokuError`, with a code and a message that matches. */
export const refusesWith = (SudokuError) => (call, code, message) =>
  assert.throws(call, (error) => {
    assert(error instanceof SudokuError);
    assert.equal(error.name, "SudokuError");
    assert.equal(error.code, code);
    assert.match(error.message, message);
    return true;
  });
