import { type Reply, type Report, TASKS, type TaskName } from "./tasks.js";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", ({ data }: MessageEvent<{ name: TaskName; input: unknown }>) => {
  const task = TASKS[data.name] as (input: unknown, report: Report) => unknown;
  try {
    reply({ result: task(data.input, (progress) => reply({ progress })) });
  } catch (error) {
    reply({ error: error instanceof Error ? error.message : String(error) });
  }
});
