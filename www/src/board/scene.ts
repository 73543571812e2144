import type { Stage } from "sudokuru-wasm";
import type { Position, Work } from "../grid/position.js";

/** What a stage draws, without its words. */
export type Drawing = Partial<Pick<Stage, "cells" | "notes" | "units" | "links">>;

/** What a board shows. */
export interface Scene {
  position: Position & Partial<Work>;
  /** An explanation. While there is one, the selection's own shading keeps out of its way. */
  stage?: Drawing;
  /** Marks that stay while the player works, under those of the stage. */
  marks?: Drawing;
  /** The cells filled on an assumption, or by earlier steps of a hint, in order. */
  supposed?: number[];
  /** By cell, candidates that the tutor speaks of and the player has not written. They are drawn apart. */
  lent?: Map<number, number[]>;
  /** Whether centre notes gather in the middle of their cell, rather than each keep to its digit's place. */
  gathersNotes?: boolean;
  /** Regions that are still being drawn, in place of the rules' own: each cell's, or -1. */
  sketch?: number[];
}

/** A scene's marks and its stage as one drawing. Of two marks on one thing, the later shows. */
export function drawingOf({ marks = {}, stage = {} }: Pick<Scene, "marks" | "stage">): Required<Drawing> {
  return {
    cells: [...(marks.cells ?? []), ...(stage.cells ?? [])],
    notes: [...(marks.notes ?? []), ...(stage.notes ?? [])],
    units: [...(marks.units ?? []), ...(stage.units ?? [])],
    links: [...(marks.links ?? []), ...(stage.links ?? [])],
  };
}
