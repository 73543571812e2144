import type { Settings } from "../types.js";
import type { Command } from "./command.js";
import { convert, data, rate, solve } from "./judging.js";
import { daily, deal, drill, generate } from "./making.js";
import { explain, hint } from "./tutoring.js";

export const COMMANDS: Record<Settings["command"], Command> = {
  solve,
  hint,
  explain,
  rate,
  data,
  generate,
  deal,
  daily,
  drill,
  convert,
};
