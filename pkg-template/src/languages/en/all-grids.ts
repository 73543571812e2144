// The English sentences of every grid. The main entry's bundle holds only standard.ts.

import type { GridTerms } from "../../explain/terms.js";
import type { AllSentences } from "../areas.js";
import { joinAreas } from "../areas.js";
import { clues } from "./clues.js";
import { killer } from "./killer.js";
import { overlaps } from "./overlaps.js";
import { standard } from "./standard.js";

export const englishForAllGrids = (grid: GridTerms): AllSentences => joinAreas(standard(grid), overlaps, killer, clues);
