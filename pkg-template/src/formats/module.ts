// The module that reads and writes text.
import { instantiate } from "#reader-module";
import { lazyModule, type ModuleCaller } from "../runtime/instance.js";
import type { Rules } from "../types.js";
import { checkRules, packRules, unpackRules } from "../variants/rules.js";

export type ReaderModule = ReturnType<typeof instantiate>;

/**
 * A reader's state lies in the module until its text ends, and Hermes can't tell us when a reader is dropped before
 * that. So once an instance has this many open, later ones get a new instance, and the old one goes with its readers.
 */
const MOST_OPEN = 64;

export interface Instance {
  call: ModuleCaller<ReaderModule>;
  open: number;
}

let latest: Instance | undefined;

export function instance(): Instance {
  if (latest === undefined || latest.open >= MOST_OPEN) latest = { call: lazyModule(instantiate), open: 0 };
  return latest;
}

export function unitsOf(text: string): Uint16Array {
  const units = new Uint16Array(text.length);
  for (let index = 0; index < text.length; index++) units[index] = text.charCodeAt(index);
  return units;
}

/** The answers for the latest words, since each record of a collection has the same keys. */
const named = /* @__PURE__ */ new Map<string, boolean>();

/** Whether these words name a rule beyond the standard ones. */
export function namesARule(words: string): boolean {
  if (named.size > 100) named.clear();
  const answer = named.get(words) ?? instance().call((module) => module.namesARule(unitsOf(words)));
  named.set(words, answer);
  return answer;
}

/** `stated` as checked rules in their usual form. With `addUp`, cages whose sums can't be right are refused too. */
export function soundRules(stated: unknown, addUp: boolean): Rules {
  const rules = checkRules(stated, "rules");
  return instance().call((module, exchange) => {
    packRules(exchange(), rules);
    return unpackRules(module.soundRules(addUp));
  });
}
