// The types that the main entry and `/variants` both export, so that any value passes between them.
export type * from "./assumption/types.js";
export type * from "./deal/types.js";
export type * from "./drawing/types.js";
export type { FormatOptions, PositionFormat } from "./formats/types.js";
export type { WholeLanguage } from "./languages/chosen.js";
export type * from "./make/types.js";
export type * from "./planner/types.js";
export type * from "./play/types.js";
export type * from "./rating/types.js";
export type { RulesOptions, WorkOptions } from "./runtime/options.js";
export type * from "./solver/types.js";
export type * from "./tutor/types.js";
export type * from "./types.js";
