// The formatters, the linters and the type checker. The type checker needs a build first.
import { run } from "./lib/run.mjs";

run("cargo", ["fmt", "--all", "--check"]);
run("cargo", ["clippy", "--quiet", "--workspace", "--all-targets", "--", "-D", "warnings"]);
run("biome", ["check", "--error-on-warnings"]);
run("tsc", ["-p", "pkg-template"]);
