// The German sentences for clues, such as thermometers and arrows.
import type { ClueSentences } from "../en/clues.js";

export const clues: ClueSentences = {
  strategies: {},
};
