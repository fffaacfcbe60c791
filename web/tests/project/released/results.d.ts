export type { Audit, CageFit, CellCheck, Change, Clash, Clue, Combinations, Edit, Explanation, Finding, Grade, Link, Outcome, Rating, Repair, Report, Revision, Rule, Status, Step, StepStatus, Suggestion, } from "./messages.js";
export interface Place {
    line: number | null;
    column: number | null;
}
