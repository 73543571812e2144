// Written from Rust by `npm run generate`. Don't edit it.

export const ENGINE_ERROR_CODES = [
  "INVALID_INPUT",
  "DUPLICATE_VALUE",
  "ALREADY_SOLVED",
  "NO_SOLUTION",
  "MULTIPLE_SOLUTIONS",
  "NO_STRATEGY_APPLIES",
  "TARGET_NOT_REACHED",
  "INPUT_TOO_LARGE",
] as const;

export const LEVEL_IDS = [
  "beginner",
  "easy",
  "medium",
  "hard",
  "expert",
  "extreme",
] as const;

export const SYMMETRY_IDS = [
  "rotational",
  "quarter",
  "mirror",
  "diagonal",
  "none",
] as const;

export const ROLES = [
  "base",
  "cover",
  "extra",
  "pivot",
  "wing",
  "blocker",
  "ruledOut",
  "set",
  "on",
  "off",
  "assumedOn",
  "assumedOff",
  "contradiction",
  "cage",
  "area",
  "innies",
  "outies",
  "clue",
] as const;

export const FAMILY_IDS = [
  "singles",
  "intersections",
  "sets",
  "fish",
  "oneDigit",
  "wings",
  "uniqueness",
  "chains",
  "almostLockedSets",
  "lastResorts",
  "cages",
  "clues",
] as const;

export const GRID_ROLES = [
  "unnamed",
  "givens",
  "progress",
  "notes",
  "solution",
  "beside",
  "colours",
] as const;
