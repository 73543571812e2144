// A stand-in for a service, and a way to run a script against it.
import { execFile } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:http";
import { after } from "node:test";
import { ROOT } from "../../scripts/lib/run.mjs";

/** Serves `answer(path)`, or a 404 where that is undefined, until the tests end. `requests` lists what was asked. */
export async function serve(answer) {
  const requests = [];
  const server = createServer(({ method, url }, response) => {
    requests.push(`${method} ${url}`);
    const body = answer(url);
    response.writeHead(body === undefined ? 404 : 200).end(body ?? "{}");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  after(() => server.close());
  return { url: `http://127.0.0.1:${server.address().port}`, requests };
}

/** Runs Node in the project's root with exactly `env`, without blocking a server of this process. */
export const node = (args, env) =>
  new Promise((resolve) => {
    execFile(process.execPath, args, { cwd: ROOT, env }, (error, stdout, stderr) =>
      resolve({ status: error?.code ?? 0, stdout, stderr }),
    );
  });
