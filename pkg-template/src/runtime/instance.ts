// A module that is instantiated on first use, and again after a trap.
import { SudokuError } from "../errors.js";
import { EXCHANGE_BYTES } from "../generated/exchange.js";
import { ENGINE_ERROR_CODES } from "../generated/lists.js";

interface Bindings {
  memory: { buffer: ArrayBuffer };
  exchangeAddress(): number;
}

/**
 * Runs `body` on the module, and turns whatever the module throws into a `SudokuError`. Call `exchange()` afresh
 * after each call into the module, since growing the memory spoils the old view. Users' own code may run in
 * `body`, but catch what it throws: any other exception counts as a trap.
 */
export type ModuleCaller<Module> = <T>(body: (module: Module, exchange: () => Uint8Array) => T) => T;

/** An expected error, as the bindings throw it. */
type Failure = [code: number, message: string, unit?: [kind: number, index: number]];

const DEEPEST_NESTING = 32;

export function lazyModule<Module extends Bindings>(instantiate: () => Module): ModuleCaller<Module> {
  // A getter or a callback may call the library in the middle of a call. Each depth has an instance of its own, so
  // the inner call can neither overwrite the outer one's arguments nor move its memory.
  const instances: ({ module: Module; exchange: () => Uint8Array } | undefined)[] = [];
  let nesting = 0;
  return (body) => {
    const depth = nesting++;
    try {
      let live = instances[depth];
      if (live === undefined) {
        if (depth >= DEEPEST_NESTING) {
          throw new SudokuError("INPUT_TOO_LARGE", `Getters and callbacks may nest ${DEEPEST_NESTING} calls at most.`);
        }
        const module = instantiate();
        live = instances[depth] = { module, exchange: exchangeView(module) };
      }
      const result = body(live.module, live.exchange);
      nesting = depth;
      return result;
    } catch (thrown) {
      nesting = depth;
      if (thrown instanceof SudokuError) throw thrown;
      if (isFailure(thrown)) throw fromFailure(thrown);
      // A trap skips the code that restores the module's stack, so the instance can't be trusted again.
      instances[depth] = undefined;
      const reason = thrown instanceof Error ? thrown.message : "an unknown fault";
      throw Object.assign(new SudokuError("INTERNAL_ERROR", `The call was cut short by: ${reason}`), { cause: thrown });
    }
  };
}

function exchangeView({ memory, exchangeAddress }: Bindings): () => Uint8Array {
  const address = exchangeAddress();
  let buffer: ArrayBuffer | undefined;
  let view: Uint8Array;
  return () => {
    // By identity, since the plain-JS build does not detach a grown memory's old buffer.
    if (buffer !== memory.buffer) {
      buffer = memory.buffer;
      view = new Uint8Array(buffer, address, EXCHANGE_BYTES);
    }
    return view;
  };
}

function isFailure(thrown: unknown): thrown is Failure {
  return Array.isArray(thrown) && thrown.length === 3 && typeof thrown[0] === "number";
}

function fromFailure([code, message, unit]: Failure): SudokuError {
  const legacyMessage = unit && `There is a duplicate value in one of the ${["rows", "columns", "boxes"][unit[0]]}`;
  return new SudokuError(ENGINE_ERROR_CODES[code], message, legacyMessage);
}
