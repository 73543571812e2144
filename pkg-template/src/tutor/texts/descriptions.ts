import type { Mistake, Strategy } from "../types.js";

/** What each strategy is: a step's `info`, and its description in `STRATEGIES`. */
export const DESCRIPTIONS: Record<Strategy | Mistake, string> = {
  WRONG_VALUE: "A wrong entry makes the puzzle impossible to finish, even if it breaks no rule yet.",
  MISSING_NOTE: "A cell's notes must include every digit that has not been ruled out there.",
  HIDDEN_SINGLE: "A digit that has only one place left in a row, column or box must go there.",
  OBVIOUS_SINGLE: "A cell that has only one digit left must hold it.",
  POINTING_PAIR: "When a digit's two places in a box lie on one line, it can't go elsewhere on that line.",
  POINTING_TRIPLET: "When a digit's three places in a box lie on one line, it can't go elsewhere on that line.",
  BOX_LINE_REDUCTION: "When a digit's places on a line lie in one box, it can't go elsewhere in that box.",
  OBVIOUS_PAIR: "Two cells of a row, column or box with only two digits between them use those digits up.",
  HIDDEN_PAIR: "Two digits that fit only two cells of a row, column or box leave no room there for others.",
  OBVIOUS_TRIPLET: "Three cells of a row, column or box with only three digits between them use those digits up.",
  HIDDEN_TRIPLET: "Three digits that fit only three cells of a row, column or box leave no room there for others.",
  OBVIOUS_QUADRUPLET: "Four cells of a row, column or box with only four digits between them use those digits up.",
  HIDDEN_QUADRUPLET: "Four digits that fit only four cells of a row, column or box leave no room there for others.",
  X_WING: "When a digit's places on two lines lie on two crossing lines, it can't go elsewhere on those.",
  SWORDFISH: "When a digit's places on three lines lie on three crossing lines, it can't go elsewhere on those.",
  JELLYFISH: "When a digit's places on four lines lie on four crossing lines, it can't go elsewhere on those.",
  FINNED_X_WING: "An X-Wing with extra places in one box, its fins, still works within that box.",
  FINNED_SWORDFISH: "A Swordfish with extra places in one box, its fins, still works within that box.",
  FINNED_JELLYFISH: "A Jellyfish with extra places in one box, its fins, still works within that box.",
  SKYSCRAPER:
    "When two parallel lines have two places each for a digit, and two of those are level, one of the other two holds it.",
  TWO_STRING_KITE:
    "When a row and a column have two places each for a digit, and two of those share a box, one of the other two holds it.",
  EMPTY_RECTANGLE:
    "A box whose places for a digit lie on one row and one column turns a line with two places round a corner.",
  XY_WING:
    "Whichever of its two digits a cell takes, it forces the same third digit into one of two cells that it sees.",
  XYZ_WING: "A three-note cell either holds a certain digit or forces it into one of two cells that it sees.",
  W_WING: "When two cells with the same two notes can't both hold one of them, at least one holds the other.",
  UNIQUE_RECTANGLE:
    "A rectangle in two boxes can't end up with just two digits, since swapping them would give a second solution.",
  HIDDEN_RECTANGLE:
    "A note is false if it would force two digits round a rectangle, where swapping them gives a second solution.",
  AVOIDABLE_RECTANGLE:
    "Your own entries can't complete a rectangle of two digits, since swapping them would give a second solution.",
  BUG_PLUS_ONE:
    "When every empty cell but one has two notes, that cell must take the digit that prevents a second solution.",
  REMOTE_PAIR: "Along a chain of cells with the same two notes the digits alternate, so opposite ends use up both.",
  SIMPLE_COLORING:
    "Units with two places for a digit split those places into two colours, exactly one of which is true.",
  X_CHAIN: "A chain on one digit shows that at least one of its two ends holds that digit.",
  XY_CHAIN: "A chain of two-note cells shows that at least one of its two ends holds a certain digit.",
  SUE_DE_COQ: "Cells where a box meets a line form one set with cells of the line and another with cells of the box.",
  AIC: "A chain of notes that are false and true by turns shows that at least one of its two ends is true.",
  GROUPED_AIC: "An alternating chain in which a digit's places where a box meets a line may act as one note.",
  ALS_XZ: "Of two linked sets of cells with one digit to spare, at least one must use all its other digits.",
  ALS_XY_WING: "Three linked sets of cells with one digit to spare force a digit into the first or the last.",
  ALS_CHAIN: "A chain of sets of cells with one digit to spare forces a digit into the first or the last.",
  DEATH_BLOSSOM: "Whichever digit a cell takes, it forces the same digit into one of several sets of cells.",
  FORCING_CHAIN:
    "Each digit of a cell, or each place for a digit, starts a chain, and all the chains reach one conclusion.",
  FORCING_NET:
    "A note is supposed true, and the singles that follow lead to a contradiction or to what every case shares.",
  TRIAL: "A digit is tried and followed to a contradiction, with further trials inside it where needed.",
};
