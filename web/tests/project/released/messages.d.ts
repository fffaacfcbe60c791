export interface Answer {
    audit: Audit;
    board: Board;
    cage_fits: CageFit[];
    candidates: number[];
    cells: Cell[];
    check: Report;
    check_cell: CellCheck;
    clashes: Clash[];
    combinations: Combinations;
    convert: string;
    count_solutions: number | null;
    empty: Board;
    erase_marks_around: Board;
    explain: Explanation;
    canonical: Board;
    fill_marks: Board;
    findings: Finding[];
    generate: Board;
    hint: Explanation;
    is_solved: boolean;
    lay_over: Board;
    picture: string;
    rate: Rating;
    repair: Repair;
    revise: Revision;
    scans: Scan[];
    set_clue: Change;
    set_entry: Change;
    solve: Outcome;
    walkthrough: string;
}
export interface Audit {
    status: Status;
    clueCount: number;
    symmetries: Symmetry[];
    remarks: string[];
    unproved: Claim[];
    solution: Grid | null;
    redundant: Cell[];
    redundantSums: number[];
    redundantVariants: number[];
    conflict: Cell[];
    conflictCages: number[];
    conflictVariants: number[];
    culprits: Cell[];
    reason: string | null;
    solutions: number;
    differing: Cell[];
    add: Clue[];
    addSymmetric: Clue[];
    grade: Grade | null;
}
export interface Board {
    readonly size: number;
    readonly box: BoxShape | null;
    readonly regions: Grid | null;
    readonly diagonals: readonly Diagonal[];
    readonly clues: Grid;
    readonly entries: Grid;
    readonly cages: readonly Cage[];
    readonly title: string | null;
    readonly rules: string | null;
    readonly unchecked: readonly string[];
    readonly damage: Damage | null;
    readonly markings?: readonly Marking[];
    readonly marks?: Marks;
    readonly solution?: readonly number[];
    readonly variants?: readonly Variant[];
}
export interface BoardRequest {
    readonly board?: NoArguments;
    readonly check?: CheckRequest;
    readonly check_cell?: CheckCellRequest;
    readonly cage_fits?: CageFitsRequest;
    readonly solve?: NoArguments;
    readonly count_solutions?: CountRequest;
    readonly audit?: NoArguments;
    readonly repair?: RepairRequest;
    readonly generate?: GenerateRequest;
    readonly convert?: ConvertRequest;
    readonly canonical?: NoArguments;
    readonly picture?: NoArguments;
    readonly fill_marks?: NoArguments;
    readonly erase_marks_around?: CellRequest;
    readonly lay_over?: LayOverRequest;
    readonly hint?: HintRequest;
    readonly explain?: ExplainRequest;
    readonly walkthrough?: TechniquesRequest;
    readonly rate?: TechniquesRequest;
}
export type BoxShape = readonly [number, number];
export interface Cage {
    readonly sum: number | null;
    readonly cells: readonly Cell[];
}
export interface CageFit {
    sum: number | null;
    cells: Cell[];
    combinations: number[][];
    inEvery: number[];
    inNone: number[];
    reason: string | null;
    candidates: Candidates[];
}
export interface CageFitsRequest {
    readonly cell: string;
    readonly exclude: readonly number[];
    readonly require: readonly number[];
}
export interface Candidates {
    row: number;
    col: number;
    values: number[];
}
export interface Cell {
    readonly row: number;
    readonly col: number;
}
export interface CellCheck {
    row: number;
    col: number;
    value: number | null;
    valid: boolean;
    failed: Rule[];
    clashes: Clash[];
    reasons: string[];
}
export interface CellRequest {
    readonly cell: string;
}
export interface Change {
    appeared: Finding[];
    vanished: Finding[];
}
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
export type Claim = "status" | "redundant" | "conflict" | "culprits" | "solutions" | "differing" | "add";
export interface Clash {
    rule: Rule;
    unit: Unit;
    cells: Cell[];
}
export interface ClashesRequest {
    readonly cell: string;
    readonly value: number;
}
export interface Clue {
    row: number;
    col: number;
    value: number;
}
export interface Combinations {
    combinations: number[][];
    inEvery: number[];
    inNone: number[];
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
export interface CountRequest {
    readonly limit: number;
}
export interface Damage {
    readonly clues: Transcript | null;
    readonly entries: Transcript | null;
}
export type Diagonal = "main" | "anti";
export interface Edit {
    row: number;
    col: number;
    from: string;
    to: number | null;
    line: number | null;
    column: number | null;
    cage?: number;
}
export interface EditRequest {
    readonly cell: string;
    readonly value?: number | null;
}
export interface EmptyRequest {
    readonly box?: readonly [number, number] | null;
    readonly size?: number | null;
}
export type ErrorKind = "argument" | "input" | "limit" | "loss" | "io";
export interface ExplainRequest {
    readonly uniqueness: boolean;
    readonly pictures: boolean;
}
export interface Explanation {
    status: StepStatus;
    message: string;
    mistakes: Cell[];
    area: Cell[];
    steps: Step[];
}
export interface FileRequest {
    readonly revise?: ReviseRequest;
}
export interface Finding {
    code: string;
    rule: Rule;
    row: number;
    col: number;
    line: number | null;
    column: number | null;
    unit: Unit | null;
    related: Cell[];
    token: string | null;
    message: string;
    help: string | null;
}
export interface GenerateRequest {
    readonly killer: boolean;
    readonly seed: number;
    readonly clues?: number | null;
    readonly difficulty?: string | null;
    readonly symmetry?: string | null;
}
export type Grade = "easy" | "medium" | "hard" | "expert" | "extreme";
export type Grid = readonly (readonly number[])[];
export interface HintRequest {
    readonly level: string;
    readonly all: boolean;
    readonly uniqueness: boolean;
    readonly pictures: boolean;
}
export interface LayOverRequest {
    readonly puzzle: string;
}
export interface Link {
    start: Clue;
    end: Clue;
    strong: boolean;
}
export interface LiveRequest {
    readonly board?: NoArguments;
    readonly findings?: NoArguments;
    readonly is_solved?: NoArguments;
    readonly set_clue?: EditRequest;
    readonly set_entry?: EditRequest;
    readonly clashes?: ClashesRequest;
    readonly candidates?: CellRequest;
    readonly cells?: Unit;
}
export type Marking = "colours" | "fog";
export type Marks = Readonly<Record<string, readonly number[]>>;
export interface NoArguments {
}
export interface Outcome {
    status: Status;
    differing: Cell[];
    other?: Grid;
    solution?: Grid;
}
export interface Rating {
    status: RatingStatus;
    grade: Grade | null;
    effort: number | null;
    se: number | null;
    hardest: string | null;
    lowerBound: boolean;
    message: string | null;
}
export type RatingStatus = "rated" | "unsound" | "stuck";
export interface ReadSettings {
    readonly alphabet?: string | null;
    readonly blank?: string | null;
    readonly box?: readonly [number, number] | null;
    readonly format?: string | null;
    readonly labels_as_titles?: boolean | null;
}
export interface Refusal {
    kind: ErrorKind;
    message: string;
    line: number | null;
    column: number | null;
}
export interface Repair {
    status: RepairStatus;
    clear: boolean;
    close: boolean;
    rows: number[];
    suggestions: Suggestion[];
    advice?: string;
}
export interface RepairRequest {
    readonly top: number;
    readonly restore_symmetry: boolean;
    readonly likelihoods?: readonly (readonly number[])[] | null;
}
export type RepairStatus = "clean" | "asymmetric" | "damaged" | "beyond-repair" | "unknown";
export interface Report {
    size: number;
    valid: boolean;
    unchecked: string[];
    findings: Finding[];
    hints: string[];
    status?: Status;
}
export interface ReviseRequest {
    readonly boards: readonly ChangedBoard[];
}
export interface Revision {
    text: string;
    unwritten: number[];
}
export type Rule = "range" | "row" | "column" | "box" | "diagonal" | "cage" | "sum" | "entry" | "variant";
export interface Scan {
    board: Board;
    status: ScanStatus;
    page: number;
    corners: ([number, number])[];
    doubtful: Cell[];
    changed: Cell[];
    answer: boolean;
    unread: string[];
    reason: string | null;
    remarks: string[];
    likelihoods: number[][];
}
export type ScanStatus = "sure" | "doubtful" | "unreadable";
export interface StandaloneRequest {
    readonly combinations?: CombinationsRequest;
    readonly empty?: EmptyRequest;
}
export type Status = "unique" | "unsolvable" | "ambiguous" | "unknown";
export interface Step {
    technique: string;
    title: string;
    difficulty: number;
    message: string;
    details: string[];
    place: Clue[];
    remove: Clue[];
    units: Unit[];
    cells: Cell[];
    candidates: Clue[];
    links: Link[];
    assumesUniqueness: boolean;
    picture: string | null;
}
export type StepStatus = "step" | "mistake" | "solved" | "unsound" | "stuck";
export interface Suggestion {
    board: Board;
    edits: Edit[];
    reason: string;
    confidence: number;
}
export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "antidiagonal";
export interface TechniquesRequest {
    readonly uniqueness: boolean;
}
export type Token = number | Unreadable;
export type Transcript = readonly (readonly Token[])[] | readonly Token[];
export interface Unit {
    readonly kind: UnitKind;
    readonly number: number;
}
export type UnitKind = "row" | "column" | "box" | "region" | "diagonal" | "cage";
export interface Unreadable {
    readonly token: string;
}
export interface Variant {
    readonly kind: string;
    readonly cells: readonly Cell[];
    readonly values: readonly number[];
}
