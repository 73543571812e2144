// From tasks to output: batches run side by side, and their results are written in order.
import type { Output } from "./output.js";
import { header } from "./perform.js";
import { Pool } from "./pool.js";
import type { Load, Outcome, Settings } from "./types.js";

/** How many batches for each thread may wait behind a slow one, or for a slow reader. This bounds the memory. */
const BACKLOG = 32;

export async function runAll(
  loads: AsyncIterable<Load> | Iterable<Load>,
  settings: Settings,
  jobs: number,
  output: Pick<Output, "write" | "complain" | "progress">,
): Promise<void> {
  const pool = new Pool(settings, jobs);
  const backlog: Promise<void>[] = [];
  let written = output.write(header(settings));

  async function write({ pieces }: Outcome, { tasks, place, span }: Load, from: number, to: number): Promise<void> {
    for (const piece of pieces) {
      if (typeof piece === "string") await output.write(piece);
      else {
        await output.complain(`${place(from + piece.index)}: ${piece.fault}`);
        // A puzzle that can't be made ends the run, so that no list has a gap.
        if (typeof tasks[from + piece.index] === "number") process.exit();
      }
    }
    output.progress.advance(to - from, span && span[0] + ((span[1] - span[0]) * to) / tasks.length);
  }

  for await (const load of loads) {
    for (let next = 0; next < load.tasks.length; ) {
      if (backlog.length >= BACKLOG * jobs) await backlog.shift();
      await pool.vacancy();
      const [from, to] = [next, Math.min(next + pool.batchSize, load.tasks.length)];
      const outcome = pool.run(load.tasks.slice(from, to));
      written = Promise.all([outcome, written]).then(([done]) => write(done, load, from, to));
      backlog.push(written);
      next = to;
    }
  }
  await written;
  await pool.close();
}
