import { Board } from "../../board/board.js";
import { historyKey, plainKey } from "../../board/keys.js";
import { playWork, theSession } from "../../game/opening.js";
import { tidyRules } from "../../grid/choice.js";
import { blank, startOf } from "../../grid/position.js";
import { loadVariants } from "../../library/index.js";
import type { View } from "../../router.js";
import { linkTo } from "../../stored/link.js";
import { toQuery } from "../../stored/query.js";
import { watch } from "../../stored/storage.js";
import { copy } from "../../ui/clipboard.js";
import { button, select, setEnabled } from "../../ui/controls.js";
import { fill, h, setAttributes } from "../../ui/dom.js";
import { copier } from "./copier.js";
import { Desk, type Tool } from "./desk.js";
import { DRAFT_KEY, Draft } from "./draft.js";
import { Drawer } from "./drawer.js";
import { importer } from "./importer.js";
import { Judge } from "./judge.js";
import { rulesForm } from "./rules-form.js";
import { stencils } from "./stencils.js";
import { Typing } from "./typing.js";

/** Where a puzzle on any grid is typed, drawn, pasted or opened. */
export async function editView(): Promise<View> {
  await loadVariants();
  const draft = new Draft();
  const board = new Board("Puzzle being edited");
  const desk = new Desk(draft, board, show);
  const form = rulesForm(desk, () => choose("Region"));
  const source = importer((work) => desk.replace({ work }, 0));
  const copies = copier(() => desk.now.work);
  const undo = button("Undo", () => desk.travel("undo"), { icon: "undo", kind: "icon-only", key: "Ctrl+Z" });
  const redo = button("Redo", () => desk.travel("redo"), { icon: "redo", kind: "icon-only", key: "Ctrl+Shift+Z" });

  const query = (): string => toQuery(startOf(desk.now.work));
  const uses = [
    button("Analyse it", () => location.assign(`#analyse?${query()}`)),
    button("Print it", () => location.assign(`#print?${query()}`)),
    button("Share", () => copy("Link to this puzzle", linkTo(startOf(desk.now.work)))),
    button("Play it", play, { kind: "primary" }),
  ];
  const judge = new Judge(board, (isPuzzle) => {
    for (const use of uses) setEnabled(use, isPuzzle);
  });

  const typing = new Typing(desk);
  const tools = new Map<string, Tool>([
    ["Givens", typing],
    ...stencils().map((stencil): [string, Tool] => [stencil.name, new Drawer(desk, stencil)]),
  ]);
  const names = [...tools.keys()];
  const chooser = setAttributes(
    select(
      names.map((name) => [name, name]),
      names[0],
    ),
    { "aria-label": "Tool", title: "Tool (T)" },
  );
  const slot = h("div", {}, typing.element);
  let tool: Tool = typing;

  function choose(name: string): void {
    tool = tools.get(name) ?? typing;
    chooser.value = name;
    fill(slot, tool.element);
    board.selection.isCollecting = tool !== typing;
    board.selection.clear();
    board.selection.goTo(board.selection.cursor);
  }

  function show(): void {
    judge.examine(desk.now);
    form.refresh();
    copies.refresh();
    copies.element.hidden = desk.now.sketch !== undefined;
    setEnabled(undo, draft.can("undo"));
    setEnabled(redo, draft.can("redo"));
  }

  async function play(): Promise<void> {
    playWork(await theSession(), desk.now.work, "editor");
    location.assign("#play");
  }

  /** Keeps the grid, and takes off all that is written on it. */
  function clear(): void {
    const rules = tidyRules({ ...desk.rules, cages: undefined, clues: undefined });
    desk.replace({ work: blank(rules), sketch: desk.now.sketch }, 0);
  }

  function onKey(event: KeyboardEvent): boolean {
    const travel = historyKey(event);
    const pressesControl = [" ", "Enter"].includes(event.key) && (event.target as Element).closest("a, button, input");
    if (pressesControl) return false;
    if (travel) desk.travel(travel);
    else if (plainKey(event) === "t")
      choose(names.at((names.indexOf(chooser.value) + (event.shiftKey ? -1 : 1)) % names.length) ?? "");
    else if (!tool.onKey(event)) return board.onKey(event);
    board.focus();
    return true;
  }

  board.onSelect = () => tool.onSelect();
  chooser.addEventListener("change", () => choose(chooser.value));
  const workbench = h(
    "div",
    { class: "stack" },
    h("div", { class: "pager" }, chooser, undo, redo),
    slot,
    board.footnote,
  );
  const starts = h(
    "div",
    { class: "aids" },
    button("Clear all", clear),
    button("My game", async () => desk.replace({ work: (await theSession()).work }, 0)),
  );
  // After a click on a button, typing goes on: Space would otherwise press it again.
  const refocus = ({ detail, target }: MouseEvent): unknown =>
    detail > 0 && (target as Element).closest("button") && board.focus();
  for (const part of [workbench, starts]) part.addEventListener("click", refocus);
  const actions = h("div", { class: "aids" }, ...uses);
  const side = h(
    "div",
    { class: "side" },
    workbench,
    judge.element,
    actions,
    form.element,
    source.element,
    starts,
    copies.element,
  );
  const bar = h("div", { class: "bar" }, h("h1", {}, "Edit"), judge.badge, form.size);

  await draft.load();
  desk.refresh();
  watch(
    () => DRAFT_KEY,
    async () => (await draft.load()) && desk.refresh(),
  );
  return {
    title: "Edit",
    element: h("div", { class: "workspace edit" }, bar, board.element, side),
    onPaste: source.paste,
    onKey,
  };
}
