// Runs a module's search, either at one go or in slices.
import { invalid } from "../runtime/arguments.js";
import type { Engine } from "../runtime/engine.js";
import type { Host } from "../runtime/host.js";
import type { SliceOptions, StopSignal } from "./types.js";

export type Searching = Pick<Engine, "tryOnce" | "finishSearch" | "workSpent" | "endSearch">;

/** A search whose options have been read. No code of the user's runs in `start` or `collect`. */
export interface Search<Module, Found> {
  host: Host<Module>;
  /** Returns the number by which the module knows the search. */
  start(module: Module, bytes: Uint8Array): number;
  /** Unpacks the result and the exchange buffer. What it returns runs outside the module, and may run users' texts. */
  collect(result: unknown, bytes: Uint8Array): () => Found;
}

/** Half a frame at 60 Hz. */
const SLICE_MS = 8;
/** About 20 ms as WebAssembly. Cloudflare Workers stop the clock while code runs, so only this ends a slice there. */
const SLICE_WORK = 1000;

export function runAtOnce<Module extends Searching, Found>({ host, start, collect }: Search<Module, Found>): Found {
  return host.call(undefined, (module, exchange) =>
    collect(module.finishSearch(start(module, exchange())), exchange()),
  )();
}

export async function runInSlices<Module extends Searching, Found>(
  { host, start, collect }: Search<Module, Found>,
  { signal, onProgress }: SliceOptions,
): Promise<Found> {
  if (signal !== undefined && typeof signal?.aborted !== "boolean") {
    throw invalid("options.signal", "an AbortSignal", signal);
  }
  if (onProgress !== undefined && typeof onProgress !== "function") {
    throw invalid("options.onProgress", "a function", onProgress);
  }
  let running: { module: Module; number: number } | undefined;
  let work = 0;

  const slice = (module: Module, exchange: () => Uint8Array): (() => Found) | undefined => {
    // Another call's trap takes the search with the instance. Starting over leads to the same result.
    if (running?.module !== module) running = { module, number: start(module, exchange()) };
    const [began, enough] = [Date.now(), module.workSpent(running.number) + SLICE_WORK];
    let result: unknown;
    do result = module.tryOnce(running.number);
    while (
      result === undefined &&
      Math.abs(Date.now() - began) < SLICE_MS &&
      module.workSpent(running.number) < enough
    );
    work = Math.max(work, module.workSpent(running.number));
    return result === undefined ? undefined : collect(result, exchange());
  };

  // A call from inside a getter or callback would get another instance than the later slices do.
  await undefined;
  try {
    for (;;) {
      if (signal?.aborted) throw reasonOf(signal);
      const found = host.call(undefined, slice);
      onProgress?.(work);
      if (signal?.aborted) throw reasonOf(signal);
      if (found) return found();
      // Edge runtimes have no MessageChannel, and in Deno and Bun its messages starve the timers.
      await new Promise((resolve) => setTimeout(resolve, 0));
    }
  } finally {
    if (running) host.call(undefined, (module) => module === running?.module && module.endSearch(running.number));
  }
}

/** The signals of older React Native releases have no `reason`. */
function reasonOf({ reason }: StopSignal): unknown {
  return reason !== undefined ? reason : Object.assign(new Error("The search was aborted."), { name: "AbortError" });
}
