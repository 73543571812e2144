// German. Model-translated, and not reviewed by a native speaker.

import type { Language } from "../../explain/locale.js";
import { joinAreas } from "../areas.js";
import { clues } from "./clues.js";
import { killer } from "./killer.js";
import { menus } from "./menus.js";
import { overlaps } from "./overlaps.js";
import { standard } from "./standard.js";

export const german: Language = (grid) => ({ ...joinAreas(standard(grid), overlaps, killer, clues), ...menus });
