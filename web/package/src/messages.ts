// `cargo xtask types` writes this file. Do not edit it.

/** A column that [`Solver::fields`] fills. */
export type AddedColumn = "solution" | "clue_count" | "grade" | "se" | "effort" | "hardest" | "canonical" | "reason";

/** The answer to each request, under that request's name. */
export interface Answer {
  archive: Archive;
  audit: Audit;
  audit_report: string;
  board: Board;
  cage_fits: CageFit[];
  candidates: number[];
  canonical: Board;
  cells: Cell[];
  check: Report;
  check_cell: CellCheck;
  clashes: Clash[];
  combinations: Combinations;
  convert: Converted;
  count_solutions: number | null;
  diff: Diff;
  empty: Board;
  erase_marks_around: Board;
  explain: Explanation;
  fill_marks: Board;
  findings: Finding[];
  generate: Board;
  hint: Explanation;
  is_solved: boolean;
  lay_over: Board;
  picture: string;
  practice: Board | null;
  rate: Rating;
  repair: Repair;
  revise: Revision;
  scans: Scan[];
  set_clue: Change;
  set_entry: Change;
  solve: Outcome;
  techniques: Technique[];
  walkthrough: string;
}

/** The puzzles of a publication, paired with their answers. */
export interface Archive {
  puzzles: ArchivedPuzzle[];
  /** The full grids that answer none of the puzzles. */
  spareAnswers: Board[];
  /** One sentence that counts the puzzles, the answers, the errata and the doubts. */
  summary: string;
  /** Every erratum, fault and doubt, as a sentence that starts with the name of its board. */
  remarks: string[];
  /** Why some files, pages or grids could not be read. */
  errors: string[];
  /** The puzzles in the sized format, with proved errata mended and doubts marked. */
  text: string;
  /** One HTML page, with each erratum and each doubt beside a picture. */
  report: string;
}

/** The keys of an archived puzzle that the command line and the bindings share. */
export interface ArchiveSummary {
  /** The name of its file. */
  source: string;
  /** Its position among the boards of that file, from 1. */
  index: number;
  /** The number in its caption or its title. */
  number: number | null;
  /** From 1. Null for text. */
  page: number | null;
  /** Its answer as printed, or null if none was found. */
  answer: Grid | null;
  answerSource: string | null;
  answerIndex: number | null;
  answerPage: number | null;
  /** The misprints of the puzzle, and then those of its answer. */
  errata: Erratum[];
  /** The cells that the answer did not settle. A cage is given by its first cell. */
  doubtful: Cell[];
  answerDoubtful: Cell[];
  /** Its errata, its other faults and its doubts, in sentences. All is well if there are none. */
  remarks: string[];
}

/** One puzzle of an archive. */
export interface ArchivedPuzzle {
  /** The puzzle as printed. */
  board: Board;
  /** The same with its proved errata mended. */
  mended: Board;
  /** The name of its file. */
  source: string;
  /** Its position among the boards of that file, from 1. */
  index: number;
  /** The number in its caption or its title. */
  number: number | null;
  /** From 1. Null for text. */
  page: number | null;
  /** Its answer as printed, or null if none was found. */
  answer: Grid | null;
  answerSource: string | null;
  answerIndex: number | null;
  answerPage: number | null;
  /** The misprints of the puzzle, and then those of its answer. */
  errata: Erratum[];
  /** The cells that the answer did not settle. A cage is given by its first cell. */
  doubtful: Cell[];
  answerDoubtful: Cell[];
  /** Its errata, its other faults and its doubts, in sentences. All is well if there are none. */
  remarks: string[];
}

/**
 * A list that does not apply to the status is empty. Cages and variant rules go by their
 * number, from 1. Where there is a `checkedStatus`, the lists are for that status.
 */
export interface Audit {
  status: Status;
  clueCount: number;
  symmetries: Symmetry[];
  /** What is unusual about the cages, and whether written rules, colours or fog were passed over. */
  remarks: string[];
  /** The parts that were left unproved when time ran out. */
  unproved: Claim[];
  /** Unique: the solution. */
  solution: Grid | null;
  /** Unique: the clues that could go, each on its own. So could those of the next two lists. */
  redundant: Cell[];
  redundantSums: number[];
  redundantVariants: number[];
  /** Unsolvable: clues that cannot stand together with the rules in the next two lists. */
  conflict: Cell[];
  conflictCages: number[];
  conflictVariants: number[];
  /** What a person calls each of the board's variant rules. */
  variantNames: string[];
  /** Unsolvable: the clues whose removal, each on its own, makes it solvable. */
  culprits: Cell[];
  /** Unsolvable: why, where a short reason exists. */
  reason: string | null;
  /** The number of solutions, up to 1000. */
  solutions: number;
  /** Ambiguous: the cells that are not the same in all solutions. */
  differing: Cell[];
  /** Ambiguous: clues that leave one solution. */
  add: Clue[];
  /** Ambiguous: clues that leave one solution and also keep the symmetry. */
  addSymmetric: Clue[];
  /** Unique: how hard it is. There is no grade above 25 × 25, or if time ran out. */
  grade: Grade | null;
  /** What the checked rules alone give, if written rules, colours or fog leave it `unknown`. */
  checkedStatus?: Status;
  /** Why it is `unknown`, in words, where `checkedStatus` is given. */
  caveat?: string;
}

/**
 * A board, as frozen plain data. `{ ...board, cages }` makes another, and `JSON.stringify` gives
 * text that Garns reads.
 */
export interface Board {
  /** The largest value, which is also the number of rows and of columns in one grid. */
  readonly size: number;
  /** Null for a jigsaw. */
  readonly box: BoxShape | null;
  /** For a jigsaw, the number of each cell's region. */
  readonly regions: Grid | null;
  /** Present if it is made of overlapping grids, as a Samurai is. */
  readonly layout?: Layout;
  readonly diagonals: readonly Diagonal[];
  /** The puzzle as printed. Solving uses these alone. */
  readonly clues: Grid;
  /** What a player, or a data set's solution, adds. */
  readonly entries: Grid;
  /**
   * Present if it has pencil marks: a player's candidates under the name of each marked cell,
   * such as `r1c2`. They change no finding and no solution.
   */
  readonly marks?: Marks;
  readonly cages: readonly Cage[];
  /** Present if it has variant rules, such as thermometers. */
  readonly variants?: readonly Variant[];
  /** The user's text: never show it as markup. */
  readonly title: string | null;
  /** Rules in prose, which may say more than Garns checks. The user's text too. */
  readonly rules: string | null;
  /** Present if it has cell colours or fog, which may mean more than Garns checks. */
  readonly markings?: readonly Marking[];
  /** Present if its file states a solution: the values in reading order, 0 where it is silent. */
  readonly solution?: readonly number[];
  /** The names of rules that its file stated and Garns does not check. */
  readonly unchecked: readonly string[];
  /**
   * Null, unless a cell was unreadable, missing or surplus. Only `check`, `checkCell` and `repair`
   * take a damaged board. With `damage: null` it is taken as it stands, with such cells empty.
   */
  readonly damage: Damage | null;
}

/** The requests about a board that was read. */
export interface BoardRequest {
  readonly board?: NoArguments;
  readonly check?: CheckRequest;
  readonly check_cell?: CheckCellRequest;
  readonly cage_fits?: CageFitsRequest;
  readonly solve?: NoArguments;
  readonly count_solutions?: CountRequest;
  readonly audit?: NoArguments;
  readonly audit_report?: NoArguments;
  readonly repair?: RepairRequest;
  readonly generate?: GenerateRequest;
  readonly convert?: ConvertRequest;
  readonly canonical?: CanonicalRequest;
  readonly picture?: NoArguments;
  readonly fill_marks?: NoArguments;
  readonly erase_marks_around?: CellRequest;
  readonly lay_over?: LayOverRequest;
  readonly hint?: HintRequest;
  readonly explain?: ExplainRequest;
  readonly walkthrough?: WalkthroughRequest;
  readonly practice?: PracticeRequest;
  readonly rate?: TechniquesRequest;
}

/** How to print a book. */
export interface BookSettings {
  readonly title: string;
  readonly title_page: boolean;
  readonly paper: string;
  readonly binding?: number | null;
  readonly per_page?: number | null;
  readonly answers: boolean;
  readonly symbols?: string | null;
}

/** The rows and columns of a box. */
export type BoxShape = readonly [number, number];

/** Cells whose values are distinct and, if it has a sum, add up to it. */
export interface Cage {
  readonly sum: number | null;
  readonly cells: readonly Cell[];
}

/** What can still be placed in one cage of a board. */
export interface CageFit {
  sum: number | null;
  cells: Cell[];
  /** In ascending order, each with its digits ascending. */
  combinations: number[][];
  inEvery: number[];
  inNone: number[];
  /** Why there is no combination. */
  reason: string | null;
  /** Each empty cell, with the digits that some combination can give it. */
  candidates: Candidates[];
}

export interface CageFitsRequest {
  readonly cell: string;
  readonly exclude: readonly number[];
  readonly require: readonly number[];
}

/** A cell, and the digits that it can take. */
export interface Candidates {
  row: number;
  col: number;
  values: number[];
}

export interface CanonicalRequest {
  readonly ignore_prose: boolean;
}

/** The keys that a result gains when a puzzle's prose leaves its status unknown. */
export interface Caveat {
  /** What the checked rules alone give, if written rules, colours or fog leave it `unknown`. */
  checkedStatus?: Status;
  /** Why it is `unknown`, in words, where `checkedStatus` is given. */
  caveat?: string;
}

/** The place of a cell, with rows and columns counted from 1. */
export interface Cell {
  readonly row: number;
  readonly col: number;
}

/** One cell's verdict. */
export interface CellCheck {
  row: number;
  col: number;
  value: number | null;
  /** An empty cell is not valid. */
  valid: boolean;
  failed: Rule[];
  clashes: Clash[];
  reasons: string[];
}

export interface CellRequest {
  readonly cell: string;
}

/** What one edit did. A finding that now reads differently is in both lists. */
export interface Change {
  appeared: Finding[];
  vanished: Finding[];
}

/** A board in Garns's JSON, and the position of the one that it replaces. */
export interface ChangedBoard {
  readonly position: number;
  readonly board: string;
}

export interface CheckCellRequest {
  readonly cell: string;
  readonly rules?: readonly string[] | null;
}

export interface CheckRequest {
  readonly unique: boolean;
}

/**
 * A claim of an [`Audit`] that may be left unproved if the solver is stopped. Its name is the JSON
 * key that it is about.
 */
export type Claim = "status" | "redundant" | "conflict" | "culprits" | "solutions" | "differing" | "add";

/** The other cells of a unit that hold the same value. */
export interface Clash {
  rule: Rule;
  unit: Unit;
  cells: Cell[];
}

export interface ClashesRequest {
  readonly cell: string;
  readonly value: number;
}

/** A value for a cell. */
export interface Clue {
  row: number;
  col: number;
  value: number;
}

/** A cage's combinations, with the digits that all of them have and that none has. */
export interface Combinations {
  /** In ascending order, each with its digits ascending. */
  combinations: number[][];
  inEvery: number[];
  inNone: number[];
  /** Why there is no combination. */
  reason: string | null;
}

export interface CombinationsRequest {
  readonly sum: number;
  readonly size: number;
  readonly max: number;
  readonly exclude: readonly number[];
  readonly require: readonly number[];
}

export interface ConvertRequest {
  readonly to: string;
  readonly lossy: boolean;
  readonly mark_findings: boolean;
  readonly symbols?: string | null;
}

/** A board as text in another format. */
export interface Converted {
  text: string;
  /** What the format dropped that may state a rule, or that a link lacks its solution. */
  warning: string | null;
}

export interface CountRequest {
  readonly limit: number;
}

/**
 * The damaged grids as they were written. When the JSON is read back, they replace the board's
 * `clues` and `entries`.
 */
export interface Damage {
  readonly clues: Transcript | null;
  readonly entries: Transcript | null;
}

/** One of a board's two long diagonals. */
export type Diagonal = "main" | "anti";

/** How two sets of puzzles differ. */
export interface Diff {
  /** Whether all was read, and every puzzle is the same and in its place, with nothing to remark on. */
  same: boolean;
  /** The puzzles of the first input in their order, and then those that only the second has. */
  puzzles: PuzzleDiff[];
  /** Why some files, pages or grids could not be read. */
  errors: string[];
}

/**
 * What became of a puzzle. One that is `moved` is unchanged, but out of order. One that is
 * `missing` is only in the first input, and one that is `added` only in the second.
 */
export type DiffStatus = "same" | "changed" | "moved" | "missing" | "added";

/** One change to what was read. */
export interface Edit {
  row: number;
  col: number;
  /** What was read: `.` for an empty cell, and nothing for one that was left out. */
  from: string;
  /** 0 for an empty cell. Null deletes a surplus token. */
  to: number | null;
  /** If it changes a sum, the number of the cage. */
  cage?: number;
  /** With `column`, its place in the text that was read, from 1. Null if there was no text. */
  line: number | null;
  column: number | null;
}

export interface EditRequest {
  readonly cell: string;
  readonly value?: number | null;
}

export interface EmptyRequest {
  readonly size?: number | null;
  readonly box?: readonly [number, number] | null;
  readonly layout?: string | null;
  /** Whether its boxes are to give way to regions, so that its side may be a prime. */
  readonly for_jigsaw?: boolean | null;
}

/** A value that is printed wrongly. */
export interface Erratum {
  in: ErratumPlace;
  row: number;
  col: number;
  /** 0 for an empty cell. */
  printed: number;
  meant: number;
  /** Whether it is the sum of the cage that starts in this cell. */
  isSum: boolean;
  /** Whether this is the one mend that makes the puzzle and its answer agree. */
  proved: boolean;
  message: string;
}

/** Which of the two a misprint is in. */
export type ErratumPlace = "puzzle" | "answer";

/** The broad cause of an [`Error`]. */
export type ErrorKind = "argument" | "input" | "limit" | "loss" | "io";

export interface ErrorsRequest {
  /** The source and the message of each error that came while the boards were read. */
  readonly errors: readonly (readonly [string, string])[];
}

export interface ExplainRequest {
  readonly from_entries: boolean;
  readonly uniqueness: boolean;
  readonly pictures: boolean;
}

/** A hint or a whole solve. */
export interface Explanation {
  /**
   * `mistake`: an entry or a pencil mark is wrong. `unsound`: the puzzle is damaged, or is not
   * proved to have one solution. `stuck`: time ran out, or no technique applies.
   */
  status: StepStatus;
  /** As much of a hint as its level allows, or else how it ended. */
  message: string;
  /** The cells whose entry or pencil marks are wrong. */
  mistakes: Cell[];
  /** The cells among which to look for a hint's first step. */
  area: Cell[];
  /** Empty for a hint below the `full` level. */
  steps: Step[];
}

/** The requests about a whole file. */
export interface FileRequest {
  readonly revise?: ReviseRequest;
}

/** One cell that breaks one rule. A surplus cell lies just off the board. */
export interface Finding {
  /** Such as `b6,4`. */
  code: string;
  rule: Rule;
  row: number;
  col: number;
  /** With `column`, its place in the text that was read, from 1. Null if there was no text. */
  line: number | null;
  column: number | null;
  /** The unit in which a value repeats, or the cage whose sum is wrong. */
  unit: Unit | null;
  /**
   * The first occurrence of a repeated value, the rest of a cage whose sum is wrong, or the
   * other cells of a variant rule.
   */
  related: Cell[];
  /** For a variant rule, the cells of which one must change its digit. */
  suspects: Cell[];
  /** What stood in an unreadable cell. */
  token: string | null;
  message: string;
  /** Its likely cause. */
  help: string | null;
}

export interface GenerateRequest {
  readonly symmetry?: string | null;
  readonly clues?: number | null;
  readonly killer: boolean;
  readonly jigsaw: boolean;
  readonly diagonal: boolean;
  readonly difficulty?: string | null;
  readonly technique?: string | null;
  readonly at_step: boolean;
  readonly seed: number;
}

/** How hard a puzzle is, in a word. Grades sort from the easiest. */
export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";

/** Rows of values, with 0 for an empty cell. Where grids overlap, a hole between them is null. */
export type Grid = readonly (readonly number[])[];

/** One of several overlapping grids is known by its top left cell. */
export type GridName = Cell;

/** How much of a hint is revealed. */
export type HintLevel = "where" | "technique" | "full";

export interface HintRequest {
  readonly level: string;
  readonly all: boolean;
  readonly uniqueness: boolean;
  readonly pictures: boolean;
}

/** A family of input formats. */
export type InputFormat = "sized" | "line" | "grid" | "csv" | "json" | "opensudoku" | "link";

/** A language that Garns speaks. Codes and JSON keys are the same in all of them. */
export type Lang = "en" | "es";

/** The board that is asked is an attempt at this puzzle, which is in Garns's JSON. */
export interface LayOverRequest {
  readonly puzzle: string;
}

/** Where overlapping grids lie. Rows and columns count over the rectangle that encloses them. */
export interface Layout {
  /** Null if it has no name. */
  readonly name: LayoutName | null;
  /** The top left cell of each grid. */
  readonly corners: readonly Cell[];
}

/** The layouts that have a name. */
export type LayoutName = "samurai" | "windmill" | "butterfly" | "flower" | "sohei" | "gattai-8" | "sumo" | "shogun";

/** Two candidates of a chain. */
export interface Link {
  start: Clue;
  end: Clue;
  /** At least one end of a strong link is true, and at most one end of a weak link is. */
  strong: boolean;
}

/** The requests to a live board. */
export interface LiveRequest {
  readonly board?: NoArguments;
  readonly findings?: NoArguments;
  readonly is_solved?: NoArguments;
  readonly set_clue?: EditRequest;
  readonly set_entry?: EditRequest;
  readonly clashes?: ClashesRequest;
  readonly candidates?: CellRequest;
  readonly cells?: UnitRequest;
}

/** Something on a board that states no rule by itself, though the setter may mean one by it. */
export type Marking = "colours" | "fog";

/** Pencil marks, by the names of their cells. An unmarked cell may hold anything. */
export type Marks = Readonly<Record<string, readonly number[]>>;

export interface NoArguments {
}

/** Whether the clues have no solution, one, or several. */
export interface Outcome {
  status: Status;
  /** A solution, where one was found. It is the only one if the status is `unique`. */
  solution?: Grid;
  /** If ambiguous, a second solution. */
  other?: Grid;
  /** The cells in which the two differ. */
  differing: Cell[];
  /** What the checked rules alone give, if written rules, colours or fog leave it `unknown`. */
  checkedStatus?: Status;
  /** Why it is `unknown`, in words, where `checkedStatus` is given. */
  caveat?: string;
}

/** A format that Garns writes. */
export type OutputFormat = "sized" | "line" | "grid" | "csv" | "json" | "fpuzzles" | "svg" | "pencilmarks" | "sdx" | "candidates" | "hodoku" | "link";

/** A size of paper. */
export type Paper = "a4" | "letter" | "a5" | "legal" | "6x9";

export interface PracticeRequest {
  readonly technique: string;
}

/** Where a board of a publication comes from. */
export interface PrintedRequest {
  readonly source: string;
  /** From 1. */
  readonly index: number;
  /** Whether it belongs to the second input of a comparison. */
  readonly is_second: boolean;
  readonly scan?: ScannedRequest | null;
}

/** The requests about the boards that a publication has gathered. */
export interface PublicationRequest {
  readonly archive?: ErrorsRequest;
  readonly diff?: ErrorsRequest;
}

/** What became of one puzzle between two inputs. */
export interface PuzzleDiff {
  status: DiffStatus;
  /** Its position among the boards of each input, from 1. Null if that input lacks it. */
  first: number | null;
  second: number | null;
  /** The cells whose clue, cage, region or rule differs. */
  cells: Cell[];
  /** Whether it was only turned or mirrored. */
  reoriented: boolean;
  /** Names the puzzle, and says what became of it. */
  message: string;
  /** A sentence for each change. */
  changes: string[];
  /** What is wrong with its printed answer in either input, and what could not be compared. */
  remarks: string[];
}

/** How hard a puzzle is. One that was not rated has only a `message`. */
export interface Rating {
  status: RatingStatus;
  grade: Grade | null;
  /** A model of a person's work, to compare puzzles of one kind. */
  effort: number | null;
  /** Sudoku Explainer's number. Only a classic 9 × 9 puzzle has one. */
  se: number | null;
  /** The technique of the hardest step. */
  hardest: string | null;
  /** Whether the solve was not finished, as when time runs out, so that `se` is only a lower bound. */
  lowerBound: boolean;
  message: string | null;
}

/** Whether a puzzle was rated. `unsound` and `stuck` are as for a hint. */
export type RatingStatus = "rated" | "unsound" | "stuck";

/** Choices that override what a reader would infer. */
export interface ReadSettings {
  readonly format?: string | null;
  readonly alphabet?: string | null;
  readonly blank?: string | null;
  readonly box?: readonly [number, number] | null;
  readonly layout?: string | null;
  readonly labels_as_titles?: boolean | null;
}

/** Why a request has no answer. */
export interface Refusal {
  /** `loss`: a format cannot hold all of a board. */
  kind: ErrorKind;
  message: string;
  line: number | null;
  column: number | null;
}

/** What `repair` makes of a board. */
export interface Repair {
  /** `asymmetric`: it has one solution, but is one clue off a symmetric pattern. */
  status: RepairStatus;
  /** Whether the best clearly leads, so that it is safe to apply unseen. */
  clear: boolean;
  /** Whether another is nearly as likely as the best. */
  close: boolean;
  /** Beyond repair: the rows to read again, or the places where a missing row may belong. */
  rows: number[];
  /** Beyond repair: what a person should look at. Unknown: why the board is left alone. */
  advice?: string;
  /** Best first. */
  suggestions: Suggestion[];
}

export interface RepairRequest {
  readonly top: number;
  readonly restore_symmetry: boolean;
  readonly likelihoods?: readonly (readonly number[])[] | null;
}

/** What state a board is in. */
export type RepairStatus = "clean" | "asymmetric" | "damaged" | "beyond-repair" | "unknown";

/** A board's verdict. */
export interface Report {
  size: number;
  /** Whether it has no finding and, if `unique` was asked for, exactly one solution. */
  valid: boolean;
  /** Only if `unique` was asked for. */
  status?: Status;
  unchecked: string[];
  findings: Finding[];
  /** Likely causes of damage to the whole board, such as a wrong header. */
  hints: string[];
  /** What the checked rules alone give, if written rules, colours or fog leave it `unknown`. */
  checkedStatus?: Status;
  /** Why it is `unknown`, in words, where `checkedStatus` is given. */
  caveat?: string;
}

export interface ReviseRequest {
  readonly boards: readonly ChangedBoard[];
}

/** A file with changed boards in it. */
export interface Revision {
  /** The whole file, with its line endings as they were. */
  text: string;
  /**
   * The positions of the boards that were left as they were, because the file's format cannot
   * hold their changes.
   */
  unwritten: number[];
}

/**
 * A rule that a cell can break. Findings are reported in the order of these cases, except that
 * [`Rule::Variant`] comes before [`Rule::Entry`].
 */
export type Rule = "range" | "row" | "column" | "box" | "diagonal" | "cage" | "sum" | "entry" | "variant";

/** A board that was read from a picture. */
export interface Scan {
  /** Print is its clues, and handwriting is its entries. */
  board: Board;
  /** The x and y of its four corners in pixels, clockwise from its own top left. */
  corners: ([number, number])[];
  /** From 1. */
  page: number;
  /** The number in its caption. */
  number: number | null;
  /**
   * `sure`: every cell is clear, so any finding is the page's own. `doubtful`: a person should
   * compare it with the page. `unreadable`: the board is not to be used.
   */
  status: ScanStatus;
  /** The cells to compare with the page. A cage is given by its first cell. */
  doubtful: Cell[];
  /** The cells in which logic chose another reading than the likeliest. */
  changed: Cell[];
  /** Whether it is a printed answer, with a clue in every cell. */
  answer: boolean;
  /** The names of what is drawn on it and could not be read, such as a thermometer. */
  unread: string[];
  /** Why it is not sure, where its doubtful cells do not say it all. */
  reason: string | null;
  /** The reason, the doubtful and changed cells and the markings, in words. */
  remarks: string[];
  /** For each cell in reading order, the chance of each clue from 0 (none) up. `repair` takes these. */
  likelihoods: number[][];
  /** If close-ups were asked for, its grid as the `data:` URL of a PNG, straightened and upright. */
  closeUp?: string;
}

/** How far a reading can be trusted. */
export type ScanStatus = "sure" | "doubtful" | "unreadable";

/** The keys of a scan that the command line and the bindings share. */
export interface ScanSummary {
  /** From 1. */
  page: number;
  /** The number in its caption. */
  number: number | null;
  /**
   * `sure`: every cell is clear, so any finding is the page's own. `doubtful`: a person should
   * compare it with the page. `unreadable`: the board is not to be used.
   */
  status: ScanStatus;
  /** The cells to compare with the page. A cage is given by its first cell. */
  doubtful: Cell[];
  /** The cells in which logic chose another reading than the likeliest. */
  changed: Cell[];
  /** Whether it is a printed answer, with a clue in every cell. */
  answer: boolean;
  /** The names of what is drawn on it and could not be read, such as a thermometer. */
  unread: string[];
  /** Why it is not sure, where its doubtful cells do not say it all. */
  reason: string | null;
}

/** What a scan says about its board. */
export interface ScannedRequest {
  readonly page: number;
  readonly is_readable: boolean;
  readonly doubtful: readonly string[];
  readonly reason?: string | null;
  readonly likelihoods: readonly (readonly number[])[];
  readonly close_up?: string | null;
}

/** The requests that need no board. */
export interface StandaloneRequest {
  readonly combinations?: CombinationsRequest;
  readonly empty?: EmptyRequest;
  readonly techniques?: NoArguments;
}

/**
 * How many solutions the clues have. `unknown`: time ran out, or there are unchecked rules,
 * or there are written rules, colours or fog and the checked rules do not leave one solution.
 */
export type Status = "unique" | "unsolvable" | "ambiguous" | "unknown";

/** One step of reasoning. */
export interface Step {
  /** Such as `hidden-single`. */
  technique: string;
  /** What people call the technique. */
  title: string;
  /** On the scale of Sudoku Explainer. */
  difficulty: number;
  /** The reason and the result. */
  message: string;
  /** The lines of a longer argument, such as the links of a chain. */
  details: string[];
  /** How far to indent each of the `details`. What follows from an assumption stands under it. */
  indents: number[];
  place: Clue[];
  remove: Clue[];
  /** With `cells`, `candidates` and `links`, what it rests on. */
  units: Unit[];
  cells: Cell[];
  candidates: Clue[];
  links: Link[];
  /** Whether it holds only because the puzzle has one solution. */
  assumesUniqueness: boolean;
  /** The step drawn on its board as SVG, if `pictures` were asked for. */
  picture: string | null;
}

/** How a search for steps ended. */
export type StepStatus = "step" | "mistake" | "solved" | "unsound" | "stuck";

/** What a misread board may have been. */
export interface Suggestion {
  /** The repaired board, which has exactly one solution. */
  board: Board;
  edits: Edit[];
  reason: string;
  /** An estimate, from 0 to 1, of the chance that every edit restores what the page said. */
  confidence: number;
}

/** A way in which the pattern of a puzzle's clues maps onto itself. */
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal";

/** A way of reasoning. */
export interface Technique {
  /** Such as `hidden-single`. */
  name: string;
  /** What people call it. */
  title: string;
}

export interface TechniquesRequest {
  readonly uniqueness: boolean;
}

/**
 * A cell as it was written: a value, 0 for empty, or what could not be read. A hole between
 * overlapping grids is null.
 */
export type Token = number | Unreadable;

/**
 * All of a damaged grid, in a shape that reads back with the same findings: rows of any length, or
 * one list where nothing shows the ends of the rows.
 */
export type Transcript = readonly (readonly Token[])[] | readonly Token[];

/** A group of cells in which no value may repeat. Diagonal 1 is the main one. */
export interface Unit {
  readonly kind: UnitKind;
  /** Present where grids overlap: the top left cell of the grid that it belongs to. */
  readonly grid?: GridName;
  /** Which of its kind it is, from 1. */
  readonly number: number;
}

/** The kinds of [`Unit`], in the order in which their findings are reported. */
export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "cage";

export interface UnitRequest {
  readonly kind: UnitKind;
  readonly number: number;
  readonly grid?: string | null;
}

/** What stood in a cell that could not be read. */
export interface Unreadable {
  readonly token: string;
}

/** A rule beyond those of classic and Killer Sudoku. */
export interface Variant {
  /** Such as `thermometer` or `anti-knight`. */
  readonly kind: string;
  /** In the rule's own order. A rule for the whole board has none. */
  readonly cells: readonly Cell[];
  /** The numbers that the rule states, if any. */
  readonly values: readonly number[];
}

export interface WalkthroughRequest {
  readonly from_entries: boolean;
  readonly uniqueness: boolean;
}
