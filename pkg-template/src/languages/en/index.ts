// All of English.
import type { Language } from "../../explain/locale.js";
import { englishForAllGrids } from "./all-grids.js";
import { menus } from "./menus.js";

export const english: Language = (grid) => ({ ...englishForAllGrids(grid), ...menus });
