// Written from Rust by `npm run generate`. Don't edit it.
export const MOST_CLUES = 256;
export const MOST_CLUE_CELLS = 4096;

export const RULE_FLAGS = [
  "diagonals",
  "windows",
  "antiKnight",
  "antiKing",
  "disjoint",
] as const;

export const CLUE_TYPES = [
  "thermo",
  "arrow",
  "whiteDot",
  "blackDot",
  "x",
  "v",
  "greater",
  "odd",
  "even",
  "whisper",
  "renban",
  "palindrome",
  "littleKiller",
  "sandwich",
  "distinct",
] as const;

export const MARK_TYPES = [
  "whiteDot",
  "blackDot",
  "x",
  "v",
] as const;

export const CLUE_FACTS = {
  thermo: { shape: "line", number: undefined, markable: false, differs: true },
  arrow: { shape: "line", number: "pill", markable: false, differs: false },
  whiteDot: { shape: "neighbours", number: undefined, markable: true, differs: false },
  blackDot: { shape: "neighbours", number: undefined, markable: true, differs: false },
  x: { shape: "neighbours", number: undefined, markable: true, differs: false },
  v: { shape: "neighbours", number: undefined, markable: true, differs: false },
  greater: { shape: "neighbours", number: undefined, markable: false, differs: false },
  odd: { shape: "anywhere", number: undefined, markable: false, differs: false },
  even: { shape: "anywhere", number: undefined, markable: false, differs: false },
  whisper: { shape: "loop", number: "difference", markable: false, differs: false },
  renban: { shape: "line", number: undefined, markable: false, differs: true },
  palindrome: { shape: "line", number: undefined, markable: false, differs: false },
  littleKiller: { shape: "diagonal", number: "sum", markable: false, differs: false },
  sandwich: { shape: "lane", number: "sum", markable: false, differs: false },
  distinct: { shape: "anywhere", number: undefined, markable: false, differs: true },
} as const;
