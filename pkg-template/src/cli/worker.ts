// A worker thread: answers each batch of tasks with its outcome.
import { parentPort, workerData } from "node:worker_threads";
import { perform } from "./perform.js";
import type { Settings, Task } from "./types.js";

parentPort?.on("message", (tasks: Task[]) => parentPort?.postMessage(perform(tasks, workerData as Settings)));
