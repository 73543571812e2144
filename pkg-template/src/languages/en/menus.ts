// The English names of families and levels, and the drop-in's hints. Only the locales hold these.

import { englishHint } from "../../compat/texts.js";
import { everyHint } from "../../explain/hint-table.js";
import type { Menus } from "../../explain/locale.js";
import { entry } from "../../explain/terms.js";
import { pictures } from "./pictures.js";

export const menus: Menus = {
  pictures,

  families: {
    singles: entry("Singles", "Where every puzzle starts."),
    intersections: entry("Intersections", "Where a box meets a line."),
    sets: entry("Sets", "A few digits locked into as many cells."),
    fish: entry("Fish", "One digit, on lines that cross."),
    oneDigit: entry("One digit", "Short chains that follow a single digit."),
    wings: entry("Wings", "A few cells with few candidates."),
    uniqueness: entry("Uniqueness", "A proper puzzle has just one solution."),
    chains: entry("Chains", "If this is false, that is true, and so on."),
    almostLockedSets: entry("Almost locked sets", "Cells with one digit too many."),
    lastResorts: entry("Last resorts", "For when no pattern is left."),
    cages: entry("Cages", "What a killer's sums allow."),
    clues: entry("Clues", "What thermometers, arrows, dots and other marks allow."),
  },

  levels: {
    beginner: entry("Beginner", "Find a digit's only place in a box. There are plenty."),
    easy: entry("Easy", "Singles of any kind. You need no notes."),
    medium: entry("Medium", "Intersections and pairs. A few notes help."),
    hard: entry("Hard", "Triplets, fish, wings and rectangles."),
    expert: entry("Expert", "Chains, colouring, and the larger sets and fish."),
    extreme: entry("Extreme", "Almost locked sets, forcing chains and trials."),
  },

  hint: everyHint(englishHint),
};
