import { button } from "./controls.js";
import { h } from "./dom.js";

const LINGER_MS = 5000;

/** Where messages and progress appear, over the page. */
export const toasts: HTMLElement = h("div", { class: "toasts", role: "status" });

let latest: HTMLElement | undefined;

/** Adds the live region. Screen readers announce only what arrives after it. */
export function mountToasts(): void {
  document.body.append(toasts);
}

/** Shows a message in place of the last. It fades by itself unless it is `lasting`. */
export function toast(message: string, options: { lasting?: boolean; action?: [string, () => void] } = {}): void {
  const { lasting, action } = options;
  const dismiss = (): void => element.remove();
  const act = (): void => {
    dismiss();
    action?.[1]();
  };
  const element = h(
    "div",
    { class: "toast" },
    h("p", {}, message),
    action && button(action[0], act),
    button("Dismiss", dismiss, { icon: "close", kind: "icon-only quiet" }),
  );
  latest?.remove();
  latest = element;
  toasts.append(element);
  if (!lasting) setTimeout(dismiss, action ? 2 * LINGER_MS : LINGER_MS);
}
