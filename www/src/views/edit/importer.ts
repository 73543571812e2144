import { type Work, workOn } from "../../grid/position.js";
import { inPlainWords } from "../../library/faults.js";
import { readPastedLink } from "../../stored/link.js";
import { recallFields, remember } from "../../stored/storage.js";
import { Unreadable } from "../../stored/unreadable.js";
import { button, field, fileButton, notice, setEnabled } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";
import { Job } from "../../work/job.js";
import type { Reading } from "../../work/reading.js";

const KEY = "draft:text";
const LARGEST_FILE_MB = 16;
/** A longer text would crowd the games out of storage, and came from a file that the player still has. */
const LONGEST_KEPT_TEXT = 200_000;
const FAULTS_SHOWN = 3;
const EXAMPLE =
  "A line of digits, a drawn grid, pencil marks, cells from a spreadsheet, an f-puzzles link, a Solo game ID…";

/**
 * A text box and a file picker that read puzzles, with a pager for collections. `take` returns whether the board could
 * hold a puzzle. A fault is told here, and leaves the board as it is. `paste` puts text in the box.
 */
export function importer(take: (work: Work) => boolean): { element: HTMLElement; paste(text: string): void } {
  const box = h("textarea", { rows: 4, placeholder: EXAMPLE, spellcheck: "false", autocapitalize: "off" });
  const count = h("span", { class: "count" });
  const previous = button("Previous puzzle", () => choose(current - 1), { icon: "back", kind: "icon-only" });
  const next = button("Next puzzle", () => choose(current + 1), { icon: "forward", kind: "icon-only" });
  const pager = h("div", { class: "pager", hidden: true }, previous, count, next);
  const skipped = h("div", { role: "status" });
  const job = new Job({ label: "Reading…", onStop: (error) => error && fault(error) });
  let source = "";
  let positions: Reading["positions"] = [];
  let current = 0;

  function fault(message: string): void {
    fill(skipped, notice("bad", "That could not be read.", message));
    skipped.scrollIntoView({ block: "nearest" });
  }

  function put(work: Work): void {
    if (!take(work)) fault("Its rules don't fit together.");
  }

  function save(): void {
    remember(KEY, JSON.stringify({ text: source.length > LONGEST_KEPT_TEXT ? "" : source, current }));
  }

  function showPage({ positions: found, faults }: Reading, index: number): void {
    positions = found;
    pager.hidden = found.length < 2;
    const headline = `${counted(faults.length, "part")} of the text could not be read.`;
    fill(
      skipped,
      found.length > 0 && faults.length > 0 && notice("bad", headline, faults.slice(0, FAULTS_SHOWN).join(" ")),
    );
    turnTo(index);
  }

  function turnTo(index: number): void {
    current = index;
    count.textContent = `${index + 1} of ${positions.length}`;
    setEnabled(previous, index > 0);
    setEnabled(next, index < positions.length - 1);
    save();
  }

  function choose(index: number): void {
    turnTo(index);
    put(workOn(positions[index]));
  }

  function offer(reading: Reading): void {
    showPage(reading, 0);
    if (positions.length > 0) choose(0);
    else fault(reading.faults[0] ?? "There is no puzzle in it.");
  }

  function refuse(error: unknown): void {
    fault(error instanceof Unreadable ? `It is a link to this page, but ${error.message}.` : inPlainWords(error));
  }

  function read(text: string): void {
    job.cancel();
    source = text;
    showPage({ positions: [], faults: [] }, 0);
    const link = readPastedLink(text);
    if (link) link.then(put, refuse);
    else if (text.trim()) job.run("read", text, offer);
  }

  function takeFile(file: File): void {
    if (file.size > LARGEST_FILE_MB * 2 ** 20) fault(`The file is over ${LARGEST_FILE_MB} MB.`);
    else if (file.size === 0) fault("The file is empty.");
    else readFile(file);
  }

  function readFile(file: File): void {
    // Unlike `file.text()`, a FileReader heeds the byte-order mark of the UTF-16 that spreadsheets and Notepad save.
    const reader = new FileReader();
    reader.addEventListener("error", () => fault("The file did not open."));
    reader.addEventListener("load", () => {
      const text = String(reader.result);
      box.value = text.length > LONGEST_KEPT_TEXT ? "" : text;
      read(text);
    });
    reader.readAsText(file);
  }

  // The board is the draft's to restore, since the player may have changed it since.
  const kept = recallFields(KEY);
  if (typeof kept.text === "string" && kept.text.trim()) {
    source = box.value = kept.text;
    job.run("read", source, (reading) =>
      showPage(reading, reading.positions[Number(kept.current)] ? Number(kept.current) : 0),
    );
  }

  box.addEventListener("input", () => read(box.value));
  const opener = fileButton("Open a file", takeFile);
  const row = h("div", { class: "row spread" }, opener, pager);
  return {
    element: h("section", { class: "card stack" }, field("Paste a puzzle", box), row, skipped),
    paste(text) {
      box.value = text;
      read(text);
    },
  };
}
