export * from "./assumption/index.js";
export * from "./classic.js";
export * from "./formats/index.js";
export * from "./rating/index.js";
export * from "./solver/index.js";
export * from "./tutor/index.js";
export type * from "./types.js";
