export { dailyPuzzle, dealPuzzle } from "../deal/index.js";
