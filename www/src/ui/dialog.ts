import { button } from "./controls.js";
import { type Child, h } from "./dom.js";

/** Opens a modal dialog, which leaves the document when it closes. */
export function openDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const close = button("Close", () => dialog.close(), { icon: "close", kind: "icon-only quiet" });
  const body = h("div", { class: "panel" }, h("header", {}, h("h2", {}, title), close), ...children);
  const dialog = h("dialog", { "aria-label": title }, body);
  // The body covers the dialog, so a click on the dialog itself is on its backdrop.
  dialog.addEventListener("click", (event) => event.target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
