import { dayOf } from "../../game/daily.js";
import { exportGames, type Imported, importGames } from "../../stored/backup.js";
import { askToPersist } from "../../stored/storage.js";
import { Unreadable } from "../../stored/unreadable.js";
import { button, fileButton, notice } from "../../ui/controls.js";
import { fill, h } from "../../ui/dom.js";
import { counted } from "../../ui/words.js";

const LARGEST_FILE_MB = 16;
const WHY = "A browser may clear what a site has stored, as Safari does after seven days without a visit.";

/** Export and import of all games. */
export function transferSection(onImport: () => void): HTMLElement {
  const status = h("div", { role: "status" });

  async function take(file: File): Promise<void> {
    try {
      if (file.size > LARGEST_FILE_MB * 2 ** 20) throw new Unreadable(`it is over ${LARGEST_FILE_MB} MB`);
      const text = await file.text().catch(() => "");
      fill(status, report(importGames(text)));
      askToPersist();
      onImport();
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      fill(status, notice("bad", `That file could not be imported: ${error.message}.`, "Choose one that Export made."));
    }
  }

  const buttons = h(
    "div",
    { class: "row" },
    button("Export", download, { icon: "download" }),
    fileButton("Import", take),
  );
  return h(
    "section",
    { class: "stack" },
    buttons,
    status,
    h("p", { class: "aside" }, WHY, " Export keeps all games in a file."),
  );
}

function download(): void {
  const href = URL.createObjectURL(new Blob([exportGames()], { type: "application/json" }));
  h("a", { href, download: `sudokuru-games-${dayOf().date}.json` }).click();
}

function report({ added, known, unreadable, unsaved }: Imported): HTMLElement {
  const details = [
    known > 0 && `You already had ${counted(known, "game")}.`,
    unreadable > 0 && `${counted(unreadable, "game")} could not be read.`,
    unsaved > 0 && `${counted(unsaved, "game")} could not be saved, and will last only until you close the page.`,
  ];
  const tone = unreadable + unsaved > 0 ? "bad" : "good";
  return notice(tone, `${counted(added, "game")} added.`, details.filter(Boolean).join(" "));
}
