import type { Session } from "../../game/session.js";
import { button, relabel } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { clockTime } from "../../ui/words.js";

const TICK_MS = 250;

/** A longer gap between ticks means that the device slept. */
const LONGEST_TICK_MS = 2000;

/** The timer. It runs while an unsolved game is on the screen and not paused. */
export class Clock {
  readonly element: HTMLElement;
  readonly #session: Session;
  readonly #face = h("span", { role: "timer", "aria-label": "Time" });
  readonly #button = button("Pause", () => this.#session.setPaused(!this.#session.game.isPaused), {
    icon: "pause",
    kind: "icon-only quiet",
  });
  #isOnScreen = false;
  #timer?: number;
  #lastTick = 0;

  constructor(session: Session) {
    this.#session = session;
    this.element = h("div", { class: "clock" }, this.#face, this.#button);
    session.subscribe(() => this.#update());
    document.addEventListener("visibilitychange", () => this.#update());
    addEventListener("pagehide", () => session.saveTime());
  }

  setOnScreen(isOnScreen: boolean): void {
    this.#isOnScreen = isOnScreen;
    this.#update();
  }

  #update(): void {
    const { isPaused, isSolved } = this.#session.game;
    const shouldRun = this.#isOnScreen && !isPaused && !document.hidden && !isSolved;
    if (shouldRun && this.#timer === undefined) {
      this.#lastTick = performance.now();
      this.#timer = window.setInterval(() => this.#tick(), TICK_MS);
    } else if (!shouldRun && this.#timer !== undefined) {
      clearInterval(this.#timer);
      this.#timer = undefined;
      this.#session.saveTime();
    }
    relabel(this.#button, isPaused ? "Resume" : "Pause", isPaused ? "play" : "pause");
    this.#button.hidden = isSolved;
    this.#showTime();
  }

  #tick(): void {
    const now = performance.now();
    this.#session.addTime(Math.min(now - this.#lastTick, LONGEST_TICK_MS) / 1000);
    this.#lastTick = now;
    this.#showTime();
  }

  #showTime(): void {
    this.#face.textContent = clockTime(this.#session.game.seconds);
  }
}
