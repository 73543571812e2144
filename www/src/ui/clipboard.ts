import { field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/** Copies text. Where the browser forbids that, shows it ready to be copied by hand. */
export async function copy(name: string, text: string): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${name} copied.`);
  } catch {
    const box = h("textarea", { readonly: true, rows: 6 }, text);
    openDialog("Copy by hand", field(name, box));
    box.focus();
    box.select();
  }
}
