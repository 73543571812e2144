// Spreads batches over worker threads, which start only once there is enough to do.
import { setImmediate as nextTurn } from "node:timers/promises";
import { Worker } from "node:worker_threads";
import { perform } from "./perform.js";
import type { Outcome, Settings, Task } from "./types.js";

/** Long enough that passing a batch costs little beside it, and short enough that all threads end together. */
const BATCH_MILLISECONDS = 10;
const LARGEST_BATCH = 512;
/** A thread takes about this long to start, so the main thread does as much by itself first. */
const SOLO_MILLISECONDS = 40;
/** One batch to work on and two waiting, so that no thread idles while the main thread waits for a core. */
const BATCHES_A_THREAD = 3;
/** Results die young. V8 would let this space grow for as long as a run lasts, to no gain. */
const YOUNG_GENERATION_MB = 4;

interface Thread {
  worker: Worker;
  waiting: { resolve(outcome: Outcome): void; reject(error: unknown): void }[];
}

export class Pool {
  /** How many tasks the next batch should have. */
  batchSize = 1;
  private readonly threads: Thread[] = [];
  private spent = 0;
  private wake = () => {};

  constructor(
    private readonly settings: Settings,
    private readonly jobs: number,
  ) {}

  /** Resolves once {@link Pool.run} may be called again. */
  async vacancy(): Promise<void> {
    // Signals and the progress bar get their turn between the main thread's own batches.
    if (this.threads.length === 0) return nextTurn();
    while (this.threads.length === this.jobs && this.leastBusy().waiting.length >= this.depth()) {
      await new Promise<void>((resolve) => {
        this.wake = resolve;
      });
    }
  }

  async run(tasks: Task[]): Promise<Outcome> {
    // A search for a puzzle can take seconds, and the main thread must stay free to hear Ctrl-C.
    const solo = typeof tasks[0] !== "number" && (this.jobs === 1 || this.spent < SOLO_MILLISECONDS);
    const outcome = solo ? perform(tasks, this.settings) : await this.send(tasks);
    this.spent += outcome.milliseconds;
    const fitting = Math.floor((BATCH_MILLISECONDS * tasks.length) / (outcome.milliseconds + 0.01));
    this.batchSize = Math.max(1, Math.min(fitting, 2 * this.batchSize, LARGEST_BATCH));
    return outcome;
  }

  async close(): Promise<void> {
    await Promise.all(this.threads.map(({ worker }) => worker.terminate()));
  }

  /** Slow tasks are not queued, since one could wait behind another while a thread is free. */
  private depth(): number {
    return this.batchSize === 1 ? 1 : BATCHES_A_THREAD;
  }

  private leastBusy(): Thread {
    return this.threads.reduce((best, thread) => (thread.waiting.length < best.waiting.length ? thread : best));
  }

  private send(tasks: Task[]): Promise<Outcome> {
    const allBusy = this.threads.every(({ waiting }) => waiting.length > 0);
    const { worker, waiting } = allBusy && this.threads.length < this.jobs ? this.startThread() : this.leastBusy();
    worker.postMessage(tasks);
    return new Promise((resolve, reject) => waiting.push({ resolve, reject }));
  }

  private startThread(): Thread {
    const worker = new Worker(new URL("worker.mjs", import.meta.url), {
      workerData: this.settings,
      resourceLimits: { maxYoungGenerationSizeMb: YOUNG_GENERATION_MB },
    });
    const thread: Thread = { worker, waiting: [] };
    worker.on("message", (outcome: Outcome) => {
      thread.waiting.shift()?.resolve(outcome);
      this.wake();
    });
    worker.on("error", (error) => thread.waiting.shift()?.reject(error));
    this.threads.push(thread);
    return thread;
  }
}
