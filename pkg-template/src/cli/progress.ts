// A progress bar on one line of a terminal.
import { duration } from "./style.js";

/** A run that ends sooner shows no bar. */
const QUIET_MILLISECONDS = 400;
const FRAME_MILLISECONDS = 100;
const BAR_WIDTH = 24;

export class Progress {
  private start = performance.now();
  private count = 0;
  private share: number | undefined;
  private shown = false;
  private timer: NodeJS.Timeout | undefined;

  constructor(private readonly stream: NodeJS.WriteStream) {}

  /** Starts drawing, if there is a terminal to draw on. */
  begin(): void {
    if (!this.stream.isTTY || process.env.TERM === "dumb") return;
    this.start = performance.now();
    this.timer = setInterval(() => this.draw(), FRAME_MILLISECONDS).unref();
  }

  /** `count` more puzzles are done, which makes `share` of the whole, if that is known. */
  advance(count: number, share: number | undefined): void {
    this.count += count;
    this.share = share;
  }

  /** Clears the line for other output. The next frame draws it again. */
  erase(): void {
    if (this.shown) this.stream.write("\r\x1b[K");
    this.shown = false;
  }

  stop(): void {
    clearInterval(this.timer);
    this.erase();
  }

  private draw(): void {
    const milliseconds = performance.now() - this.start;
    if (milliseconds < QUIET_MILLISECONDS || this.count === 0) return;
    const seconds = milliseconds / 1000;
    const rate = this.count / seconds;
    const speed = rate < 10 ? rate.toFixed(1) : Math.round(rate).toLocaleString("en");
    let line = `${this.count.toLocaleString("en")} done, ${speed} a second`;
    if (this.share) {
      const share = Math.min(this.share, 1);
      const bar = "█".repeat(Math.floor(share * BAR_WIDTH)).padEnd(BAR_WIDTH, "░");
      line = `${bar} ${Math.floor(100 * share)}%, ${duration(seconds / share - seconds)} left, ${line}`;
    }
    // A line that wrapped could not be erased.
    this.stream.write(`\r${line.slice(0, (this.stream.columns || 80) - 1)}\x1b[K`);
    this.shown = true;
  }
}
