import { inPlainWords } from "../library/faults.js";
import { loadLibrary } from "../library/index.js";
import { loadLanguage } from "../library/language.js";
import { chosenLanguage } from "../stored/settings.js";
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

  /**
   * Runs a task in a worker. `onDone` is not called if the task is cancelled or fails. By then the page has loaded the
   * hints' language, and its own library for the input's `grid` or `rules`.
   */
  run<Name extends TaskName>(name: Name, input: Input<Name>, onDone: (output: Output<Name>) => void): void {
    this.cancel();
    const { label, onStop = (error) => error && toast(error, { lasting: true }) } = this.#options;
    const bar = h("progress", { "aria-label": label });
    const end = (then: () => void): void => {
      if (this.#stop !== stop) return;
      this.cancel();
      then();
    };
    const card = h(
      "div",
      { class: "toast" },
      h("p", {}, label, bar),
      button("Cancel", () => end(onStop)),
    );
    const timer = setTimeout(() => label && toasts.append(card), PATIENCE_MS);
    const { grid, rules } = Object(input);
    const language = chosenLanguage();
    const parts = Promise.all([loadLibrary(grid ?? rules), loadLanguage(language)]);
    const loaded = parts.catch((error: unknown) => end(() => onStop(inPlainWords(error))));
    const cancelTask = dispatch({ name, input, language }, (reply) => {
      if ("progress" in reply) bar.value = reply.progress;
      else
        loaded.then(() => end(() => ("error" in reply ? onStop(reply.error) : onDone(reply.result as Output<Name>))));
    });
    const stop = (): void => {
      cancelTask();
      clearTimeout(timer);
      card.remove();
    };
    this.#stop = stop;
  }

  cancel(): void {
    this.#stop?.();
    this.#stop = undefined;
  }
}
