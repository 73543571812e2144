// The library's calls are synchronous, so the only way to stop one is to end its worker.
import workerUrl from "virtual:worker-url";
import type { Reply, Request } from "./tasks.js";

/** A cancelled task gets this long to finish unheard, which is cheaper than starting another worker. */
const GRACE_MS = 200;
const IDLE_LIMIT = 2;

const idle: Worker[] = [];

/** Runs a task on a worker of its own, and returns the function that cancels it. */
export function dispatch(request: Request, onReply: (reply: Reply) => void): () => void {
  const worker = idle.pop() ?? new Worker(workerUrl, { type: "module" });
  let state: "running" | "cancelled" | "over" = "running";

  function finish(isReusable: boolean): void {
    if (state === "over") return;
    state = "over";
    if (isReusable && idle.length < IDLE_LIMIT) idle.push(worker);
    else worker.terminate();
  }

  function receive(reply: Reply, isReusable: boolean): void {
    const isWanted = state === "running";
    if (!("progress" in reply)) finish(isReusable);
    if (isWanted) onReply(reply);
  }

  worker.onmessage = ({ data }: MessageEvent<Reply>) => receive(data, !("error" in data));
  worker.onerror = () => receive({ error: "Part of the page failed to load. Reload it and try again." }, false);
  worker.postMessage(request);
  return () => {
    if (state !== "running") return;
    state = "cancelled";
    setTimeout(() => finish(false), GRACE_MS);
  };
}
