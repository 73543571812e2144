import type { Selection } from "./selection.js";

/** A drag takes a cell only this near its middle, as a share of its width, so that it can pass diagonally. */
const REACH = 0.42;

/** Lets the mouse, a finger and the focus choose among the cells of an ARIA grid. `focus` gives the cursor the keys. */
export function followPointer(grid: HTMLElement, selection: Selection, focus: () => void): void {
  let isDragging = false;

  function start(event: MouseEvent): void {
    const index = indexOf(cellAround(event.target));
    if (index === undefined || event.button !== 0) return;
    event.preventDefault();
    isDragging = true;
    const flips = selection.isCollecting || event.shiftKey || event.ctrlKey || event.metaKey;
    selection.choose(index, flips ? "flip" : "alone");
    focus();
  }

  // A tap sends mouse events too, but a finger that scrolls the page does not. While collecting, a finger draws.
  grid.addEventListener("mousedown", (event) => (selection.isCollecting ? event.preventDefault() : start(event)));
  grid.addEventListener("pointerdown", (event) => selection.isCollecting && start(event));
  grid.addEventListener("pointermove", ({ clientX, clientY, buttons }) => {
    const cell = isDragging && buttons === 1 ? cellAround(document.elementFromPoint(clientX, clientY)) : undefined;
    const index = indexOf(cell);
    if (!cell || index === undefined || index === selection.cursor || selection.has(index)) return;
    const { x, y, width } = cell.getBoundingClientRect();
    if (selection.isCollecting && Math.hypot(x + width / 2 - clientX, y + width / 2 - clientY) > REACH * width) return;
    selection.choose(index, "add");
    focus();
  });
  for (const type of ["mouseup", "pointerup", "pointercancel"]) {
    addEventListener(type, () => {
      isDragging = false;
    });
  }
  // Tab, or a screen reader's own cursor, brings the focus without a click.
  grid.addEventListener("focusin", (event) => {
    const index = indexOf(cellAround(event.target));
    const isByTab = event.relatedTarget !== null && selection.cells.length === 0 && !isDragging;
    if (index !== undefined && (index !== selection.cursor || isByTab)) selection.goTo(index);
  });
}

function cellAround(target: EventTarget | null): HTMLElement | undefined {
  return (target instanceof Element && target.closest<HTMLElement>(".cell")) || undefined;
}

function indexOf(cell: HTMLElement | undefined): number | undefined {
  return cell && Number(cell.dataset.index);
}
