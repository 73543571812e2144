import { Board } from "../../board/board.js";
import { theSession } from "../../game/opening.js";
import { blank, type Puzzle, startOf } from "../../grid/position.js";
import { PlainError } from "../../library/faults.js";
import { pasteInEditor, setAddress, type View } from "../../router.js";
import { readPastedLink } from "../../stored/link.js";
import { fromQuery, toQuery } from "../../stored/query.js";
import { chosenLanguage } from "../../stored/settings.js";
import { Unreadable } from "../../stored/unreadable.js";
import { button, facts, notice, switcher } from "../../ui/controls.js";
import { type Child, fill, h } from "../../ui/dom.js";
import { levelMeter } from "../../ui/level.js";
import { rulesFold } from "../../ui/rules.js";
import { capitalised, ratingFigure, typicalTime } from "../../ui/words.js";
import type { PathKind } from "../../work/analysis.js";
import { Job } from "../../work/job.js";
import { solvePath } from "./path.js";

const PATHS: Record<PathKind, string> = { short: "Short path", simplest: "Simplest steps" };

/** The rating and the solve path of the game's puzzle, or of the one in the address. The address keeps the step. */
export function analyseView(): View {
  const board = new Board("Board at this step");
  const bar = h("div", { class: "bar" });
  const side = h("div", { class: "side" });
  const title = h("h1", { class: "visually-hidden" }, "Analysis");
  const job = new Job({ label: "Analysing…", onStop });
  const pasteJob = new Job({ label: "Reading…" });
  const paths = switcher("Path", PATHS, (chosen) => {
    [kind, step] = [chosen, 0];
    analyse();
  });
  let puzzle: Puzzle = blank();
  let kind: PathKind = "short";
  let step = 0;
  let path: ReturnType<typeof solvePath> | undefined;
  /** All that the path on the screen was made from. */
  let shown = "";

  const queryOf = ({ givens, rules }: Puzzle): string => toQuery(startOf({ givens, rules }));
  const address = (): string => `#analyse?${queryOf(puzzle)}&path=${kind}&step=${step + 1}`;

  function onStep(index: number): void {
    step = index;
    setAddress(address());
  }

  function analyse(): void {
    const { givens, rules } = puzzle;
    const isSwitching = paths.element.contains(document.activeElement);
    clear(startOf(puzzle));
    paths.press(kind);
    fill(bar, title, facts(["Level", "…"], ["Rating", "…"]));
    job.run("analyse", { givens, rules, path: kind }, (analysis) => {
      const { level } = analysis;
      const named = h("span", { class: "level" }, levelMeter(level), capitalised(level));
      fill(
        bar,
        title,
        facts(["Level", named], ["Rating", ratingFigure(analysis)], ["Typical time", typicalTime(analysis)]),
      );
      path = solvePath(analysis, board, step, onStep);
      shown = address() + chosenLanguage();
      const [stepper, explanation, ...rest] = path.cards;
      fill(side, stepper, explanation, board.footnote, rules && rulesFold(rules, true), paths.element, ...rest);
      if (isSwitching) paths.element.querySelector<HTMLElement>("[aria-pressed=true]")?.focus();
    });
  }

  function clear(position: ReturnType<typeof blank>, ...message: Child[]): void {
    job.cancel();
    path = undefined;
    fill(bar, title);
    fill(side, ...message);
    board.draw({ position });
  }

  function onStop(error?: string): void {
    if (error) clear(startOf(puzzle), notice("bad", "This puzzle can't be analysed.", error));
    else clear(startOf(puzzle), notice("plain", "The analysis was cancelled."), button("Analyse again", analyse));
  }

  /** Takes the puzzle, the path and the step from an address. With no parameters, the game's puzzle keeps its step. */
  async function readAddress(parameters: URLSearchParams): Promise<void> {
    if (parameters.size === 0) {
      const { work } = await theSession();
      if (queryOf(work) !== queryOf(puzzle)) [puzzle, step] = [work, 0];
      return;
    }
    const [wantedKind, wantedStep] = [parameters.get("path") ?? "short", parameters.get("step") ?? "1"];
    if (!Object.hasOwn(PATHS, wantedKind)) throw new Unreadable("its path is neither short nor simplest");
    if (!/^[1-9]\d*$/.test(wantedStep)) throw new Unreadable("its step is not a number from 1");
    puzzle = await fromQuery(parameters);
    [kind, step] = [wantedKind as PathKind, Number(wantedStep) - 1];
  }

  return {
    title: "Analyse",
    element: h("div", { class: "workspace analyse" }, bar, board.element, side),
    async show(parameters) {
      try {
        await readAddress(parameters);
      } catch (error) {
        if (!(error instanceof Unreadable || error instanceof PlainError)) throw error;
        const cause = error instanceof Unreadable ? `${capitalised(error.message)}.` : error.message;
        const own = h("a", { href: "#analyse" }, "Analyse my game instead");
        return clear(blank(), notice("bad", "This address can't be opened.", cause), own);
      }
      if (path && shown === address() + chosenLanguage()) setAddress(address());
      else analyse();
    },
    hide() {
      job.cancel();
      pasteJob.cancel();
    },
    /** One puzzle is analysed at once. The editor deals with anything else. */
    onPaste(text) {
      const take = (puzzle: Puzzle): void => location.assign(`#analyse?${queryOf(puzzle)}`);
      const pass = (): void => pasteInEditor(text);
      const link = readPastedLink(text);
      if (link) link.then(take, pass);
      else
        pasteJob.run("read", text, ({ positions, faults }) =>
          positions.length === 1 && faults.length === 0 ? take(positions[0]) : pass(),
        );
    },
    onKey(event) {
      if (board.element.contains(document.activeElement)) return board.onKey(event);
      const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (!by || event.altKey || event.metaKey) return false;
      path?.move(by);
      return true;
    },
  };
}
