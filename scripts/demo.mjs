// Builds the package, and then the demo page into www/dist. `serve` also serves it, and takes the options of `vite preview`.
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { CHATTER, fail, ROOT, run } from "./lib/run.mjs";
import { setUp } from "./lib/set-up.mjs";

const [command, ...options] = process.argv.slice(2);
if (command !== "serve" && command !== "build") fail("Usage: node scripts/demo.mjs serve|build [Vite's options]", 2);

await setUp("everything");
run(process.execPath, ["scripts/build.mjs"], { stdio: CHATTER });

const vite = join(ROOT, "node_modules", "vite", "bin", "vite.js");
run(process.execPath, [vite, "build", "www", ...(command === "build" ? options : [])]);
if (command === "serve") {
  // In this process, so that ending it ends the server.
  process.argv = [process.execPath, vite, "preview", join(ROOT, "www"), ...options];
  await import(pathToFileURL(vite).href);
}
