export { emptyBoard, parse, read } from "./boards.js";
export { cageFits, combinations, explainCombinations } from "./cages.js";
export { check, checkCell, convert } from "./checking.js";
export { GarnsError } from "./error.js";
export { LiveBoard } from "./live.js";
export type * from "./model.js";
export type * from "./results.js";
export { audit, countSolutions, generate, repair, solve } from "./solving.js";
