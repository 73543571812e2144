import { inPlainWords } from "../library/faults.js";
import { loadLanguage } from "../library/language.js";
import { type Reply, type Report, type Request, TASKS } from "./tasks.js";

const reply = (message: Reply): void => postMessage(message);

addEventListener("message", async ({ data }: MessageEvent<Request>) => {
  const task = TASKS[data.name] as (input: unknown, report: Report) => unknown;
  try {
    await loadLanguage(data.language);
    reply({ result: await task(data.input, (progress) => reply({ progress })) });
  } catch (error) {
    reply({ error: inPlainWords(error) });
  }
});
