import type { FullPosition, ParsedPosition } from "sudokuru-wasm";
import { linkParameters, readLink } from "../../game/link.js";
import { BLANK } from "../../game/moves.js";
import { Unreadable } from "../../game/progress.js";
import { button, field, setEnabled } from "../../ui/controls.js";
import { h } from "../../ui/dom.js";
import { Job } from "../../work/job.js";

const LARGEST_FILE_MB = 16;
const EXAMPLE =
  "A line of 81 characters, a drawn grid, pencil marks, cells from a spreadsheet, a link from another site…";

/** A text box and a file picker that read puzzles, with a pager for collections. */
export function importer(on: {
  position(position: FullPosition): void;
  fault(message: string): void;
  emptied(): void;
}): {
  element: HTMLElement;
  /** Puts text in the box and reads it. */
  setText(text: string): void;
} {
  const box = h("textarea", { rows: 4, placeholder: EXAMPLE, spellcheck: "false", autocapitalize: "off" });
  const picker = h("input", { type: "file", hidden: true });
  const count = h("span", { class: "count" });
  const previous = button("Previous puzzle", () => choose(current - 1), { icon: "back", kind: "icon-only" });
  const next = button("Next puzzle", () => choose(current + 1), { icon: "forward", kind: "icon-only" });
  const pager = h("div", { class: "pager", hidden: true }, previous, count, next);
  const job = new Job({ label: "Reading…", onStop: (error) => error && on.fault(error) });
  let positions: ParsedPosition[] = [];
  let current = 0;

  function choose(index: number): void {
    current = index;
    count.textContent = `${index + 1} of ${positions.length}`;
    setEnabled(previous, index > 0);
    setEnabled(next, index < positions.length - 1);
    const { givens, values, notes = BLANK.notes } = positions[index];
    on.position({ givens, values, notes });
  }

  function offer(found: ParsedPosition[]): void {
    positions = found;
    pager.hidden = found.length < 2;
    if (found.length > 0) choose(0);
    else on.fault("There is no puzzle in it.");
  }

  function read(text: string): void {
    job.cancel();
    pager.hidden = true;
    const link = linkParameters(text);
    try {
      if (link) offer([readLink(link)]);
      else if (text.trim()) job.run("parse", text, offer);
      else on.emptied();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      on.fault(`It is a link to this page, but ${error.message}.`);
    }
  }

  async function readFile(): Promise<void> {
    const file = picker.files?.[0];
    picker.value = "";
    box.value = "";
    if (!file) return;
    if (file.size > LARGEST_FILE_MB * 2 ** 20) on.fault(`The file is over ${LARGEST_FILE_MB} MB.`);
    else if (file.size === 0) on.fault("The file is empty.");
    else
      await file.arrayBuffer().then(
        (bytes) => read(decode(new Uint8Array(bytes))),
        () => on.fault("The file did not open."),
      );
  }

  box.addEventListener("input", () => read(box.value));
  picker.addEventListener("change", readFile);
  const row = h(
    "div",
    { class: "row spread" },
    button("Open a file", () => picker.click(), { icon: "file" }),
    pager,
  );
  return {
    element: h("section", { class: "card stack" }, field("Paste a puzzle", box), row, picker),
    setText(text) {
      box.value = text;
      read(text);
    },
  };
}

/** Spreadsheets and Notepad save UTF-16, with a byte-order mark. */
function decode(bytes: Uint8Array): string {
  const encoding = bytes[0] === 0xff ? "utf-16le" : bytes[0] === 0xfe ? "utf-16be" : "utf-8";
  return new TextDecoder(encoding).decode(bytes);
}
