export { emptyBoard, parse, type ReadOptions, read, type ShapeOptions } from "./boards.js";
export { type BookOptions, book } from "./book.js";
export {
  type CageOptions,
  cageFits,
  combinations,
  explainCombinations,
  type Restrictions,
} from "./cages.js";
export { type ConvertOptions, canonical, check, checkCell, convert } from "./checking.js";
export { GarnsError } from "./error.js";
export { LiveBoard } from "./live.js";
export type * from "./model.js";
export { eraseMarksAround, fillMarks, withAttempt } from "./positions.js";
export { archive, diff, type Printed, type PublicationOptions } from "./publications.js";
export type * from "./results.js";
export { revise } from "./revising.js";
export {
  audit,
  auditReport,
  countSolutions,
  type GenerateOptions,
  generate,
  repair,
  type SolveOptions,
  solve,
} from "./solving.js";
export {
  type ExplainOptions,
  explain,
  type HintOptions,
  hint,
  practice,
  rate,
  type StepOptions,
  techniques,
  walkthrough,
} from "./steps.js";
