export { LEVELS } from "./levels.js";
export { analyze, canonicalize, rate } from "./rate.js";
