import type { Stage, StageRole } from "sudokuru-wasm";

/** What a stage draws, without its words. */
export interface Drawing extends Partial<Omit<Stage, "text">> {
  /** By cell, the letters of the sets that it is in. */
  sets?: Map<number, string>;
}

interface Look {
  /** For the legend and for screen readers. */
  name: string;
  tone: "blue" | "amber" | "violet" | "green" | "red";
  /** Roles that appear together differ in shape as well as in colour. */
  shape: "disc" | "ring" | "square" | "frame" | "diamond" | "struck" | "target";
}

const PLAIN: Look = { name: "Look here", tone: "amber", shape: "ring" };

const LOOKS: Partial<Record<StageRole, Look>> = {
  base: { name: "Pattern", tone: "blue", shape: "disc" },
  cover: { name: "Takes effect", tone: "amber", shape: "frame" },
  extra: { name: "Extra", tone: "violet", shape: "diamond" },
  pivot: { name: "Pivot", tone: "violet", shape: "diamond" },
  wing: { name: "Wing", tone: "blue", shape: "disc" },
  blocker: { name: "Rules it out", tone: "violet", shape: "ring" },
  ruledOut: { name: "Already ruled out", tone: "amber", shape: "struck" },
  set: { name: "Set", tone: "violet", shape: "square" },
  on: { name: "Then true", tone: "blue", shape: "disc" },
  off: { name: "Then false", tone: "amber", shape: "ring" },
  assumedOn: { name: "If true", tone: "violet", shape: "diamond" },
  assumedOff: { name: "If false", tone: "violet", shape: "frame" },
  contradiction: { name: "Contradiction", tone: "red", shape: "square" },
  place: { name: "Place", tone: "green", shape: "target" },
  add: { name: "Add", tone: "green", shape: "frame" },
  remove: { name: "Remove", tone: "red", shape: "struck" },
  wrong: { name: "Wrong", tone: "red", shape: "struck" },
};

/** How a role is drawn. One that this page does not know is drawn plainly. */
export function lookOf(role: StageRole): Look {
  return LOOKS[role] ?? PLAIN;
}

/** The attributes that marks.css styles, or their removal if there is no role. */
export function markAttributes(role: StageRole | undefined): Record<string, string | undefined> {
  const look = role && lookOf(role);
  return { "data-tone": look?.tone, "data-shape": look?.shape };
}
