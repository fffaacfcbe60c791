export type {
  Archive,
  ArchivedPuzzle,
  Audit,
  CageFit,
  CellCheck,
  Change,
  Clash,
  Clue,
  Combinations,
  Diff,
  DiffStatus,
  Edit,
  Erratum,
  Explanation,
  Finding,
  Grade,
  Link,
  Outcome,
  PuzzleDiff,
  Rating,
  Repair,
  Report,
  Revision,
  Rule,
  Status,
  Step,
  StepStatus,
  Suggestion,
  Technique,
} from "./messages.js";

/** Where something stood in the text that was read, from 1. Null if there was no text. */
export interface Place {
  line: number | null;
  column: number | null;
}
