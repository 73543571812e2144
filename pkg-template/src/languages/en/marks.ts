// The English names of a stage's marks. They are all that the main entry's pictures say.

export const markNames = {
  focus: "Look here",
  base: "Pattern",
  cover: "Takes effect",
  extra: "Extra",
  pivot: "Pivot",
  wing: "Wing",
  blocker: "Rules it out",
  ruledOut: "Already ruled out",
  set: "Set",
  on: "Then true",
  off: "Then false",
  assumedOn: "If true",
  assumedOff: "If false",
  contradiction: "Contradiction",
  cage: "Cage",
  clue: "Clue",
  area: "Counted",
  innies: "Innies",
  outies: "Outies",
  place: "Place",
  add: "Add",
  remove: "Remove",
  wrong: "Wrong",
  strongLink: "Strong link",
  weakLink: "Weak link",
};

export type MarkNames = typeof markNames;

/** A role that has a look of its own. */
export type MarkName = Exclude<keyof MarkNames, "strongLink" | "weakLink">;
