import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";

/** Only in builds, since Vite's development server injects inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy],
  // An app that has installed the package needs no alias.
  resolve: { alias: { "sudokuru-wasm": fileURLToPath(new URL("../pkg/wasm/index.mjs", import.meta.url)) } },
  worker: { format: "es" },
});
