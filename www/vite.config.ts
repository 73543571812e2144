import { fileURLToPath } from "node:url";
import { defineConfig, type Plugin } from "vite";
import { VitePWA } from "vite-plugin-pwa";
import { siteNotices } from "../scripts/build/notices.mjs";

const POLICY = "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; base-uri 'none'; form-action 'none'";
const WORKER = "/src/work/worker.ts";
const WORKER_URL = "virtual:worker-url";

const pathTo = (file: string): string => fileURLToPath(new URL(file, import.meta.url));

/** Only in builds, since Vite's development server injects inline styles. */
const contentSecurityPolicy: Plugin = {
  name: "content-security-policy",
  apply: "build",
  transformIndexHtml: () => [{ tag: "meta", attrs: { "http-equiv": "Content-Security-Policy", content: POLICY } }],
};

/** Vite would bundle the worker apart, with its own copy of the engine. As a second entry, it shares the page's. */
const sharedWorker: Plugin = {
  name: "shared-worker",
  resolveId: (id) => (id === WORKER_URL ? `\0${id}` : undefined),
  load(id) {
    if (id !== `\0${WORKER_URL}`) return undefined;
    if (this.environment.mode === "dev") return `export default "${WORKER}";`;
    const chunk = this.emitFile({ type: "chunk", id: pathTo(`.${WORKER}`), name: "worker" });
    return `export default import.meta.ROLLUP_FILE_URL_${chunk};`;
  },
};

const offline = VitePWA({
  injectRegister: false,
  manifest: {
    name: "Sudokuru",
    short_name: "Sudokuru",
    description: "Play Sudoku with a tutor that explains every step.",
    theme_color: "#3157d5",
    background_color: "#f5f4f0",
    icons: [
      { src: "icon.svg", type: "image/svg+xml", sizes: "any" },
      { src: "icon.png", type: "image/png", sizes: "512x512" },
    ],
  },
  workbox: {
    globPatterns: ["**/*.{html,css,js,svg,txt}"],
    // A new release waits until the old one's pages have closed, since they may yet load one of its parts.
    clientsClaim: true,
    inlineWorkboxRuntime: true,
    navigateFallback: null,
  },
});

const WORKBOX = ["core", "precaching", "routing", "strategies"].map((part) => `workbox-${part}`);

export default defineConfig({
  base: "./",
  plugins: [contentSecurityPolicy, sharedWorker, offline, siteNotices(WORKBOX)],
  resolve: {
    // An app that has installed the package needs no aliases.
    alias: [
      { find: /^sudokuru-wasm$/, replacement: pathTo("../pkg/wasm/index.mjs") },
      { find: /^sudokuru-wasm\/lite$/, replacement: pathTo("../pkg/wasm/lite.mjs") },
      { find: /^sudokuru-wasm\/variants$/, replacement: pathTo("../pkg/wasm/variants/index.mjs") },
      { find: /^sudokuru-wasm\/(locales\/\w+)$/, replacement: pathTo("../pkg/wasm/$1.mjs") },
    ],
  },
  // Preloading needs a document, which the worker lacks. The largest chunk is the engine.
  build: {
    modulePreload: {
      polyfill: false,
      resolveDependencies: (_, files, { hostType }) => (hostType === "html" ? files : []),
    },
    chunkSizeWarningLimit: 1000,
  },
});
