import { field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/** Copies text and says so, with any `caveat`. Where the browser forbids that, shows it to be copied by hand. */
export async function copy(name: string, text: string, caveat = "", action?: [string, () => void]): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${name} copied. ${caveat}`, { action });
  } catch {
    const box = h("textarea", { readonly: true, rows: 6 }, text);
    openDialog("Copy by hand", field(name, box), caveat);
    box.focus();
    box.select();
  }
}
