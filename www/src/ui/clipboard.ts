import { field } from "./controls.js";
import { openDialog } from "./dialog.js";
import { h } from "./dom.js";
import { toast } from "./toast.js";

/** Copies text, and adds any `caveat` to the message that says so. Where the browser forbids that, shows it ready to be copied by hand. */
export async function copy(name: string, text: string, caveat = ""): Promise<void> {
  try {
    await navigator.clipboard.writeText(text);
    toast(`${name} copied. ${caveat}`);
  } catch {
    const box = h("textarea", { readonly: true, rows: 6 }, text);
    openDialog("Copy by hand", field(name, box), caveat);
    box.focus();
    box.select();
  }
}
