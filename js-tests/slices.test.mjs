import assert from "node:assert/strict";
import { test } from "node:test";
import { load } from "./package.mjs";
import { PUZZLE } from "./samples.mjs";

// To see the module's memory, and to make it trap, which no input is known to do.
const { Instance } = WebAssembly;
const memories = [];
let trapping = false;
WebAssembly.Instance = class extends Instance {
  constructor(module, imports) {
    const [[name, functions]] = Object.entries(imports);
    const spoilt = Object.entries(functions).map(([key, call]) => [
      key,
      (...args) => (trapping ? assert.fail("trapped") : call(...args)),
    ]);
    super(module, { [name]: Object.fromEntries(spoilt) });
    memories.push(this.exports.memory);
  }
};
const api = load();
const { generatePuzzle, generatePuzzleAsync, makeDrill, makeDrillAsync } = api;

/** It outlasts any test. */
const ENDLESS = { strategy: "HIDDEN_QUADRUPLET", symmetry: "quarter", seed: 1, maxWork: 1e9 };
const ORDERS = [{ level: "extreme" }, { strategy: "X_WING" }, { strategy: "SWORDFISH", symmetry: "none" }];

/** With this clock each slice is one try, however fast the machine is. */
function hurryClock(context) {
  const { now } = Date;
  let time = 0;
  Date.now = () => (time += 8);
  context.after(() => Object.assign(Date, { now }));
}

for (const entry of ["", "/js"]) {
  test(`searches side by side in sudokuru-wasm${entry} give what the synchronous calls do`, async (context) => {
    hurryClock(context);
    const [library, turns] = [load(entry), []];
    const drills = ["SWORDFISH", "REMOTE_PAIR", "HIDDEN_SINGLE"];
    const made = await Promise.all([
      ...ORDERS.map((order, id) =>
        library.generatePuzzleAsync({ ...order, seed: 2, onProgress: () => turns.push(id) }),
      ),
      ...drills.map((id) => library.makeDrillAsync(id, { seed: 2 })),
    ]);
    assert.deepEqual(made, [
      ...ORDERS.map((order) => generatePuzzle({ ...order, seed: 2 })),
      ...drills.map((id) => makeDrill(id, { seed: 2 })),
    ]);
    assert.notDeepEqual(turns, turns.toSorted());
  });
}

test("progress counts the work that maxWork limits", async (context) => {
  hurryClock(context);
  const [options, reports] = [{ seed: 2 }, []];
  const drill = await makeDrillAsync("SWORDFISH", { ...options, onProgress: (work) => reports.push(work) });
  assert(reports.length > 1 && reports.every((work, index) => work > (reports[index - 1] ?? 0)));
  assert.deepEqual(makeDrill("SWORDFISH", { ...options, maxWork: reports.at(-1) }), drill);
  const short = makeDrillAsync("SWORDFISH", { ...options, maxWork: reports.at(-2) });
  await assert.rejects(short, { name: "SudokuError", code: "TARGET_NOT_REACHED" });
});

test("timers run between slices, and can abort, where MessageChannel throws", async (context) => {
  const { MessageChannel } = globalThis;
  context.after(() => Object.assign(globalThis, { MessageChannel }));
  globalThis.MessageChannel = class {
    constructor() {
      assert.fail("Edge runtimes have none");
    }
  };
  const [controller, reason] = [new AbortController(), new Error("Enough")];
  const onProgress = () => setTimeout(() => controller.abort(reason), 1);
  const search = generatePuzzleAsync({ ...ENDLESS, signal: controller.signal, onProgress });
  await assert.rejects(search, (error) => error === reason);
});

test("a slice ends by its work where the clock stands still", async (context) => {
  context.mock.method(Date, "now", () => 0);
  const reports = [0];
  const search = generatePuzzleAsync({ ...ENDLESS, maxWork: 5000, onProgress: (work) => reports.push(work) });
  await assert.rejects(search, { code: "TARGET_NOT_REACHED" });
  assert(reports.length > 4 && reports.slice(1).every((work, index) => work - reports[index] < 1100), `${reports}`);
});

test("a signal that is already aborted stops the search before any work, with or without a reason", async () => {
  const onProgress = () => assert.fail("It worked");
  await assert.rejects(generatePuzzleAsync({ signal: AbortSignal.abort(0), onProgress }), (reason) => reason === 0);
  await assert.rejects(makeDrillAsync("X_WING", { signal: { aborted: true }, onProgress }), { name: "AbortError" });
});

test("however a search ends, it leaves nothing in the module", async (context) => {
  hurryClock(context);
  const stop = new Error("Stop");
  const round = async () => {
    const controller = new AbortController();
    const onProgress = () => controller.abort(stop);
    await assert.rejects(generatePuzzleAsync({ ...ENDLESS, signal: controller.signal, onProgress }), stop);
    await assert.rejects(makeDrillAsync("JELLYFISH", { onProgress: () => assert.fail(stop) }), stop);
    await assert.rejects(generatePuzzleAsync({ ...ENDLESS, maxWork: 1 }), { code: "TARGET_NOT_REACHED" });
    assert.throws(() => generatePuzzle({ ...ENDLESS, maxWork: 1 }), { code: "TARGET_NOT_REACHED" });
    await generatePuzzleAsync({ level: "easy", seed: 1 });
  };
  for (let count = 0; count < 50; count++) await round();
  const sizes = () => memories.map(({ buffer }) => buffer.byteLength);
  const before = sizes();
  for (let count = 0; count < 300; count++) await round();
  assert.deepEqual(sizes(), before);
});

test("a search outlives a trap in another call, and harms no search on the new instance", async (context) => {
  hurryClock(context);
  const order = { ...ORDERS[2], seed: 2 };
  const [expected, instances, reports] = [generatePuzzle(order), memories.length, []];
  const controller = new AbortController();
  const abandoned = assert.rejects(generatePuzzleAsync({ ...ENDLESS, signal: controller.signal }));
  const onProgress = (work) => {
    if (reports.push(work) !== 3) return;
    trapping = true;
    assert.throws(() => api.findMistakes({ values: PUZZLE }), { code: "INTERNAL_ERROR" });
    trapping = false;
    controller.abort();
    later = generatePuzzleAsync(order);
  };
  let later;
  assert.deepEqual([await generatePuzzleAsync({ ...order, onProgress }), await later], [expected, expected]);
  await abandoned;
  assert.equal(memories.length, instances + 1);
  assert(reports.every((work, index) => index === 0 || work >= reports[index - 1]));
});

test("bad arguments reject, and never throw", async () => {
  const bad = { level: "Hard", seed: null, maxWork: 0, signal: null, onProgress: 1, levle: "hard", size: 6 };
  for (const [name, value] of Object.entries(bad)) {
    await assert.rejects(generatePuzzleAsync({ [name]: value }), { code: "INVALID_INPUT", message: new RegExp(name) });
  }
  await assert.rejects(makeDrillAsync("GUESS"), { code: "INVALID_INPUT" });
  await assert.rejects(makeDrillAsync("X_WING", { level: "hard" }), { code: "INVALID_INPUT" });
  await assert.rejects(makeDrillAsync("TRIAL"), { code: "TARGET_NOT_REACHED" });
});
