// Holds the package to the types of release 0.1.0, to which it may only add. Compiling is the test.

import * as now from "garns";
import type * as old from "./released.js";

type Fits<Given extends Wanted, Wanted> = [Given, Wanted];
/** An optional key that is gone still fits, so the keys are compared too. */
type Has<Type, Keys extends keyof Type> = [Type, Keys];
type OptionsOf<F extends (...args: never[]) => unknown> =
  Required<Parameters<F>> extends [...unknown[], infer Last] ? Last : never;

export const functionsAndClasses: typeof old = now;

/** What a program could pass, it still can. */
export type Arguments = [
  Fits<old.Lang, now.Lang>,
  Fits<old.CellLike, now.CellLike>,
  Fits<old.BoardLike, now.BoardLike>,
  Fits<old.InputFormat, now.InputFormat>,
  Fits<old.OutputFormat, now.OutputFormat>,
  Fits<old.ReleasedRule, now.Rule>,
  Fits<old.Options, now.Options>,
  Fits<old.ReadOptions, now.ReadOptions>,
  Fits<old.Restrictions, now.Restrictions>,
  Fits<old.CageOptions, now.CageOptions>,
  Fits<old.ConvertOptions, now.ConvertOptions>,
  Fits<old.SolveOptions, now.SolveOptions>,
  Fits<old.GenerateOptions, now.GenerateOptions>,
  Fits<old.Cell, now.Cell>,
  Fits<old.Grid, now.Grid>,
  Fits<old.BoxShape, now.BoxShape>,
  Fits<old.Cage, now.Cage>,
  Fits<old.Unit, now.Unit>,
  Fits<old.Board, now.Board>,
  Fits<old.Token, now.Token>,
  Fits<old.Transcript, now.Transcript>,
  Fits<old.Damage, now.Damage>,
  Fits<old.Symmetry, now.Symmetry>,
  Fits<old.Clue, now.Clue>,
  Fits<old.Place, now.Place>,
];

/** What a program gets back is still what it expects. */
export type Results = [
  Fits<now.Cell, old.Cell>,
  Fits<now.Grid, old.Grid>,
  Fits<now.BoxShape, old.BoxShape>,
  Fits<now.Cage, old.Cage>,
  Fits<now.Unit, old.Unit>,
  Fits<now.Board, old.Board>,
  Fits<now.Token, old.Token>,
  Fits<now.Transcript, old.Transcript>,
  Fits<now.Damage, old.Damage>,
  Fits<now.Symmetry, old.Symmetry>,
  Fits<now.Status, old.Status>,
  Fits<now.Place, old.Place>,
  Fits<now.Finding, old.Finding>,
  Fits<now.Report, old.Report>,
  Fits<now.Clash, old.Clash>,
  Fits<now.CellCheck, old.CellCheck>,
  Fits<now.Change, old.Change>,
  Fits<now.Combinations, old.Combinations>,
  Fits<now.CageFit, old.CageFit>,
  Fits<now.Outcome, old.Outcome>,
  Fits<now.Clue, old.Clue>,
  Fits<now.Audit, old.Audit>,
  Fits<now.Edit, old.Edit>,
  Fits<now.Suggestion, old.Suggestion>,
  Fits<now.Repair, old.Repair>,
];

export type Keys = [
  Has<now.Options, keyof old.Options>,
  Has<now.ReadOptions, keyof old.ReadOptions>,
  Has<now.Restrictions, keyof old.Restrictions>,
  Has<now.CageOptions, keyof old.CageOptions>,
  Has<now.ConvertOptions, keyof old.ConvertOptions>,
  Has<now.SolveOptions, keyof old.SolveOptions>,
  Has<now.GenerateOptions, keyof old.GenerateOptions>,
  Has<now.Board, keyof old.Board>,
  Has<now.Report, keyof old.Report>,
  Has<now.Outcome, keyof old.Outcome>,
  Has<now.Edit, keyof old.Edit>,
  Has<OptionsOf<typeof now.read>, keyof OptionsOf<typeof old.read>>,
  Has<OptionsOf<typeof now.emptyBoard>, keyof OptionsOf<typeof old.emptyBoard>>,
  Has<OptionsOf<typeof now.check>, keyof OptionsOf<typeof old.check>>,
  Has<OptionsOf<typeof now.checkCell>, keyof OptionsOf<typeof old.checkCell>>,
  Has<OptionsOf<typeof now.countSolutions>, keyof OptionsOf<typeof old.countSolutions>>,
  Has<OptionsOf<typeof now.repair>, keyof OptionsOf<typeof old.repair>>,
];
