import { button } from "../ui/controls.js";
import { h } from "../ui/dom.js";
import { toast, toasts } from "../ui/toast.js";
import { dispatch } from "./pool.js";
import type { Input, Output, TaskName } from "./tasks.js";

/** Work that ends sooner than this shows no progress, which would only flicker. */
const PATIENCE_MS = 300;

interface JobOptions {
  /** What the progress bar says. Without one, the work goes on unseen. */
  label?: string;
  /** Called when the player cancels, or with the message if the task fails. By default, the message is shown. */
  onStop?: (error?: string) => void;
}

/** One piece of background work at a time: starting another cancels the last. */
export class Job {
  readonly #options: JobOptions;
  #stop?: () => void;

  constructor(options: JobOptions = {}) {
    this.#options = options;
  }

  /** Runs a task in a worker. `onDone` is not called if the task is cancelled or fails. */
  run<Name extends TaskName>(name: Name, input: Input<Name>, onDone: (output: Output<Name>) => void): void {
    this.cancel();
    const { label, onStop = (error) => error && toast(error, { lasting: true }) } = this.#options;
    const bar = h("progress", { "aria-label": label });
    const giveUp = (): void => {
      this.cancel();
      onStop();
    };
    const card = h("div", { class: "toast" }, h("p", {}, label, bar), button("Cancel", giveUp));
    const timer = setTimeout(() => label && toasts.append(card), PATIENCE_MS);
    const cancelTask = dispatch(name, input, (reply) => {
      if ("progress" in reply) {
        bar.value = reply.progress;
        return;
      }
      this.cancel();
      if ("error" in reply) onStop(reply.error);
      else onDone(reply.result as Output<Name>);
    });
    this.#stop = () => {
      cancelTask();
      clearTimeout(timer);
      card.remove();
    };
  }

  cancel(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
