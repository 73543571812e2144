// Installing the page. vite.config.ts says what its service worker keeps.

let offer: (Event & { prompt(): Promise<unknown> }) | undefined;

/** Has the page work without a network from now on. */
export function keepForOffline(): void {
  // Where a browser refuses the worker, the page is as good as before while it is online.
  const register = (): unknown => navigator.serviceWorker?.register("./sw.js").catch(() => {});
  if (import.meta.env.PROD) addEventListener("load", register);
  addEventListener("beforeinstallprompt", (event) => {
    offer = event as typeof offer;
  });
}

/** The way to install the page, if the browser has offered one. It works once. */
export function installer(): (() => void) | undefined {
  if (!offer) return undefined;
  return () => {
    offer?.prompt();
    offer = undefined;
  };
}
