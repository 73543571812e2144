// Standard output and standard error, and the ways that a run ends early.
import { setTimeout as delay } from "node:timers/promises";
import { Progress } from "./progress.js";
import { printable } from "./style.js";

/** How long a signal waits for the lines under way, which nobody may be reading. */
const GRACE_MILLISECONDS = 1000;

export class Output {
  readonly progress = new Progress(process.stderr);
  private writing: Promise<void> = Promise.resolve();
  private ending = false;

  constructor() {
    process.stdout.on("error", (error: NodeJS.ErrnoException) => {
      this.progress.stop();
      // The reader has all that it wants, as `head` does.
      if (error.code === "EPIPE" || error.code === "ECONNRESET") process.exit();
      process.stderr.write(`sudokuru: can't write the output: ${error.message}\n`);
      process.exit(1);
    });
    // With nowhere to complain, the exit status must do.
    process.stderr.on("error", () => {});
    for (const signal of ["SIGINT", "SIGTERM"] as const) {
      // The lines under way are finished first. Then the signal takes its course, which a shell's loop must see to stop.
      process.once(signal, async () => {
        this.ending = true;
        this.progress.stop();
        await Promise.race([this.writing, delay(GRACE_MILLISECONDS)]);
        process.kill(process.pid, signal);
      });
    }
  }

  /** Writes whole lines, and resolves once the system has taken them. */
  write(lines: string | Uint8Array): Promise<void> {
    return this.send(process.stdout, lines);
  }

  complain(message: string): Promise<void> {
    process.exitCode = 1;
    return this.send(process.stderr, `sudokuru: ${printable(message)}\n`);
  }

  private send(stream: NodeJS.WriteStream, lines: string | Uint8Array): Promise<void> {
    if (lines === "" || this.ending) return this.writing;
    if (stream.isTTY) this.progress.erase();
    this.writing = new Promise((resolve) => stream.write(lines, () => resolve()));
    return this.writing;
  }
}
