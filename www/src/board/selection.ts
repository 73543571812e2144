const ARROWS: Record<string, [rows: number, columns: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

/** The selected cells, and the cursor: the one cell that is in the tab order. */
export class Selection {
  cursor = 0;
  /** While cells are collected for a drawing, a click flips one, and the arrows move only the cursor. */
  isCollecting = false;
  #size = 9;
  readonly #cells = new Set<number>();
  readonly #onChange: () => void;

  constructor(onChange: () => void) {
    this.#onChange = onChange;
  }

  /** In the order in which they were chosen. */
  get cells(): number[] {
    return [...this.#cells];
  }

  /** The selected cell, if there is exactly one. */
  get only(): number | undefined {
    return this.#cells.size === 1 ? this.cells[0] : undefined;
  }

  has(index: number): boolean {
    return this.#cells.has(index);
  }

  /** Moves the cursor to a cell, and selects it alone, adds it, or flips it. */
  choose(index: number, how: "alone" | "add" | "flip" = "alone"): void {
    if (how === "alone") this.#cells.clear();
    if (how !== "flip" || !this.#cells.delete(index)) this.#cells.add(index);
    this.cursor = index;
    this.#onChange();
  }

  /** Moves the cursor, and the selection with it unless cells are being collected. */
  goTo(index: number): void {
    if (this.isCollecting) {
      this.cursor = index;
      this.#onChange();
    } else this.choose(index);
  }

  /** Starts afresh on a grid of another size. */
  resize(size: number): void {
    this.#size = size;
    this.cursor = 0;
    this.#cells.clear();
  }

  clear(): void {
    this.#cells.clear();
    this.#onChange();
  }

  /** Follows an arrow, Home or End, wrapping at the edges. Returns whether the key was one of those. */
  move({ key, shiftKey, ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
    const size = this.#size;
    const [row, column] = [Math.floor(this.cursor / size), this.cursor % size];
    if (altKey || metaKey) return false;
    if (key === "Home") this.goTo(ctrlKey ? 0 : row * size);
    else if (key === "End") this.goTo((ctrlKey ? size : row + 1) * size - 1);
    else if (!(key in ARROWS)) return false;
    else if (this.#cells.size === 0 && !this.isCollecting) this.choose(this.cursor);
    else {
      const [rows, columns] = ARROWS[key];
      const next = ((row + rows + size) % size) * size + ((column + columns + size) % size);
      if (shiftKey) for (const index of [this.cursor, next]) this.choose(index, "add");
      else this.goTo(next);
    }
    return true;
  }
}
