import type { LayoutName } from "garns";
import { count } from "./count";

interface Troubles {
  faulty: number;
  unsound: number;
  unproved: number;
}

export const en = {
  tagline: "The Sudoku proofreader",
  privacy: "Garns runs in your browser. No puzzle or picture leaves this device.",
  licences: "Third-party licences",
  language: "Language",
  darkTheme: "Dark theme",
  toolbar: "Puzzle",
  dismiss: "Dismiss",
  cancel: "Cancel",
  close: "Close",
  working: "Working…",

  cannotLoad: (file: string, cause: string): string =>
    `Garns could not load a part of itself (${file}): ${cause}. It will keep trying.`,
  noConnection: "there is no connection to the server",
  serverAnswered: (status: number): string => `the server answered with error ${status}`,
  cannotRun: "the download is damaged, or this browser is too old for it",
  workerFailed: "The part of Garns that searches in the background has stopped.",
  retry: "Try again",

  myPuzzles: "My puzzles",
  noWorks: "Every puzzle or file that you open or make is kept here, in this browser.",
  contents: (clues: number, cages: number, entries: number): string =>
    [
      count(clues, "clue"),
      cages && count(cages, "cage"),
      entries && count(entries, "entry", "entries"),
    ]
      .filter(Boolean)
      .join(", "),
  atBoard: (number: number): string => `Board ${number}`,
  delete: "Delete",
  reallyDelete: "Delete for good?",
  notDeleted: "The browser did not let the page delete it.",
  deletedElsewhere: "This puzzle was deleted in another tab. If you change it, it is saved again.",
  notCaughtUp:
    "Another tab changed this puzzle, and its changes could not be read. Reload to see them.",
  savedAsCopy: "Another tab changed this puzzle too. Both versions are in My puzzles.",

  new: "New",
  newTitle: "An empty board",
  size: "Size",
  layout: "Layout",
  oneGrid: "One grid",
  layouts: {
    samurai: "Samurai",
    windmill: "Windmill",
    butterfly: "Butterfly",
    flower: "Flower",
    sohei: "Sohei",
    "gattai-8": "Gattai-8",
    sumo: "Sumo",
    shogun: "Shogun",
  } satisfies Record<LayoutName, string>,
  diagonals: "No repeats on the diagonals (Sudoku X)",
  create: "Create",
  open: "Open",
  paste: "Paste",
  pasteTitle: "Paste a puzzle",
  pasteHelp:
    "A line, a grid, a spreadsheet, an array, JSON or a link. You can also paste or drop it straight on the page.",
  readIt: "Read it",
  examples: "Examples",
  example: {
    valid: ["Classic", "A sound puzzle to play"],
    faulty: ["Scanned", "Two slips of a scanner, and their repair"],
    ambiguous: ["Ambiguous", "Two solutions, and the clue that settles it"],
    killer: ["Killer", "Cages and their combinations"],
    jigsaw: ["Jigsaw", "Irregular regions, with diagonals"],
    samurai: ["Samurai", "Five grids that overlap"],
    large: ["16 × 16", "Values above 9"],
    collection: ["Collection", "One file of several small boards"],
  },
  collectionLabels: ["Sound", "Two solutions", "No solution", "A cell short"],
  generate: "Generate",
  generateTitle: "Generate a puzzle",
  likeThis: "The shape of the current board",
  symmetric: "Symmetric clues",
  jigsaw: "Irregular regions (jigsaw)",
  killer: "Killer cages",
  generating: "Generating…",
  difficulty: "Difficulty",
  anyGrade: "Any",
  easy: "Easy",
  medium: "Medium",
  hard: "Hard",
  expert: "Expert",
  extreme: "Extreme",

  hint: "Hint",
  hintStages: ["Hint", "Which technique?", "Show me", "Hide the hint"],
  hintUnsound:
    "A hint needs a puzzle that is proved to have exactly one solution. The advice below says what stands in the way.",
  stepOf: (number: number, steps: number): string => `step ${number} of ${steps}`,
  previousStep: "Previous step",
  nextStep: "Next step",
  technique: "Technique to practise",
  anyTechnique: "None in particular",
  atStep: "Start at that technique's step",
  removeMarks: "Update the marks",
  placeDigit: "Place it",

  cannotRead: (reason: string): string =>
    `That could not be read, so the board is unchanged: ${reason}`,
  cannotReadFile: (name: string, reason: string): string => `${name} could not be read: ${reason}`,
  fileUnreadable: "it is a folder, or the browser may not open it",
  filesOpened: (files: number): string =>
    `${files} files were opened. This is the first, and all are in My puzzles.`,
  brokenLink: "the link has a broken % escape",
  fileTooLarge: (megabytes: number): string =>
    `the page opens files of up to ${megabytes} MB; the command line has no such limit`,
  wrongSide: (size: number, least: number, most: number): string =>
    `the board is ${size} × ${size}, and the page shows sides from ${least} to ${most}`,
  passedOver: ([first, ...rest]: { index: number; reason: string }[]): string =>
    first
      ? `Board ${first.index + 1} cannot be shown${rest.length > 0 ? ` (nor can ${rest.length} beside it)` : ""}: ${first.reason}`
      : "",
  notRestored: "The saved board could not be read.",
  notSaved:
    "This browser does not let the page save your work, so a reload will lose it. Export, Share and Save file still keep it.",

  photo: "Photo",
  loadingScanner: "Loading the scanner…",
  scanning: (name: string, page: number, pages: number): string =>
    `Reading ${name}${pages > 1 ? `, page ${page} of ${pages}` : ""}…`,
  scannerNotLoaded: (cause: string): string =>
    `the scanner could not be loaded, because ${cause}. Open the picture again to retry.`,
  scannerStopped: "the scanner stopped, perhaps for lack of memory",
  scanCancelled: "you cancelled it",
  onPage: (page: number, reason: string): string => `page ${page}: ${reason}`,
  partlyScanned: (reasons: string): string => `Some boards or pages could not be read:\n${reasons}`,
  picture: "The picture",
  closeUp: "The grid as the picture shows it",
  doubtCount: (cells: number): string =>
    cells === 0
      ? "No cell is in doubt."
      : `Compare ${count(cells, "cell")} marked “?” with the picture. Confirm what is right, and type over what is not.`,
  inDoubt: "in doubt",
  boardsInDoubt: (boards: number): string => `${boards} in doubt`,
  readAs: (reading: string): string => `read as ${reading}`,
  chosenByLogic: "Logic chose this over a likelier reading.",
  confirm: "Confirm",
  fromPage: (page: number): string => `It is on page ${page}.`,
  printedAnswer: "This is a printed answer.",
  scanReason: (reason: string): string => `Take care: ${reason}.`,
  unreadMarkings: (names: string): string => `Garns cannot read these markings: ${names}.`,

  share: "Share",
  shareHelp: "This link holds the whole board.",
  withEntries: "Include the entries",
  exportsOne: (number: number): string =>
    `This is board ${number} alone. Save file writes the whole file, with its mends.`,
  export: "Export",
  format: "Format",
  mendToExport: "The board is damaged. Mend it, or ignore the damage, before you export it.",
  lossy: "Drop the rules that it cannot hold",
  exported: "The exported text",
  entriesLeftOut: "This format holds only clues, so your entries and marks are left out.",
  copy: "Copy",
  copied: "Copied",
  copyByHand: "Copy the selected text",
  download: "Download",
  print: "Print",
  book: "Book",
  bookTitle: "Print a book",
  bookHelp: "It has every sound puzzle of the open file. Generate can make such a file.",
  howMany: "How many",
  heading: "Title",
  perPage: "Puzzles on a page",
  paper: "Paper",
  letter: "Letter",
  symbols: "Symbols in place of numbers",
  withAnswers: "Answers at the back",
  answers: "Answers",
  noPuzzleForBook: "No puzzle here has exactly one solution, so there is nothing to print.",
  leftOutOfBook: (numbers: number[]): string =>
    `Left out of the book, as not proved sound: board ${numbers.slice(0, 20).join(", ")}${numbers.length > 20 ? "…" : "."}`,
  bookIsCut: (most: number): string =>
    `The book ends after ${most} puzzles. The command line prints larger ones.`,
  sameSolution: (number: number, first: number): string =>
    `Puzzle ${number} has the same solution as puzzle ${first}.`,

  pasted: "Pasted text",
  survey: (boards: number, isDone: boolean, troubles: Troubles): string => {
    const { faulty, unsound, unproved } = troubles;
    const rest = unproved > 0 ? `, ${unproved} not proved` : "";
    const soFar = isDone ? "" : " so far";
    return `${count(boards, "board")}${soFar}: ${faulty} faulty, ${unsound} unsound${rest}`;
  },
  previous: "Previous board",
  next: "Next board",
  nextFaulty: "Next faulty board",
  boardNumber: "Board number",
  ofTotal: (total: string): string => `of ${total}`,
  noSuchBoard: (typed: string): string => `The file has no board “${typed}”.`,
  entriesNotInFile:
    "Your entries and marks are not written to the file, and stay in My puzzles. To mend a puzzle, choose Clues.",
  saveFile: "Save file",
  unwritten: (boards: number[]): string =>
    `The file was saved, but its format cannot hold your changes to ${boards.length === 1 ? "board" : "boards"} ${boards.join(", ")}. They stay in My puzzles, and Export writes them.`,

  untitled: "Sudoku",
  untitledKiller: "Killer",
  ofGrids: (kind: string, count: number): string => `${kind} of ${count} grids`,
  gridPicker: "The part of the board to show",
  wholeBoard: "The whole board",
  gridAt: (row: number, col: number): string => `The grid at row ${row}, column ${col}`,
  rules: "Rules:",
  diagonalRule: "No value repeats on a marked diagonal.",
  unchecked: (names: string): string => `Garns does not check these rules: ${names}.`,

  board: "Board",
  place: (row: number, col: number): string => `row ${row}, column ${col}`,
  clue: (value: number | string): string => `clue ${value}`,
  entry: (value: number): string => `entry ${value}`,
  empty: "empty",
  inCage: (sum: number | null): string => (sum === null ? "cage with no sum" : `cage of ${sum}`),
  typing: "What you type",
  clues: "Clues",
  entries: "Entries",
  marks: "Marks",
  marked: (values: readonly number[]): string =>
    values.length > 0 ? `marks ${values.join(" ")}` : "no marks",
  fillMarks: "Fill in marks",
  clearMarks: "Clear marks",
  marksNeedEmptyCell: (cell: string): string => `${cell} holds a digit. Marks go in empty cells.`,
  markKeys:
    "A digit adds its pencil mark, or takes it away. Delete erases. N goes back to entries.",
  cages: "Cages",
  undo: "Undo",
  redo: "Redo",
  pad: "Number pad",
  erase: "Erase",
  keys: "Arrows move, digits fill, Delete erases, Ctrl+Z undoes. N switches to marks. Shift+arrows select cells for a cage.",
  largeKeys: "For 10 and above, type both digits, or A for 10, B for 11…",
  cageKeys:
    "Select cells by tapping, dragging, Space or Shift+arrows. Type the sum, then Enter. Delete removes the cage.",
  notAValue: (value: number, size: number): string =>
    `${value} is not a value from 1 to ${size}, so the cell is unchanged.`,
  clueIsFixed: (cell: string): string => `${cell} holds a clue. Choose Clues to change it.`,

  sum: "Sum",
  saveCage: "Save",
  remove: "Remove",
  newCage: (cells: number): string => `A new cage of ${count(cells, "cell")}`,
  oldCage: (cells: number): string => `This cage, with ${count(cells, "cell")}`,
  takenFromCage: (cells: string): string =>
    `This cage took ${cells} from another one. Undo puts that back.`,
  cageReshaped: (old: string): string => `This changed a saved cage (${old}). Undo puts it back.`,
  thisCage: "This cage",
  noCageHere: "Select a cell in a cage to see what still fits.",
  cageOf: (sum: number | null, cells: number): string =>
    `${sum ?? "No sum"} in ${count(cells, "cell")}`,
  combinationCount: (number: number): string => `${count(number, "combination")}:`,
  noCombination: (reason: string): string => `No combination: ${reason}.`,
  inEvery: "In every one:",
  inNone: "In none:",
  candidates: (cell: string): string => `${cell} can take:`,
  calculator: "Cage calculator",
  cageSize: "Cells",
  largest: "Largest digit",
  exclude: "Excluded digits",
  require: "Required digits",
  badDigits: "List digits with commas between them, such as 1, 4.",
  badQuery: "Give whole numbers, and a largest digit from 1 to 25.",

  findings: "Findings",
  findingCount: (number: number): string => `${count(number, "finding")}.`,
  noFindings: "No rule is broken.",
  noFindingsYet: (cells: number): string =>
    `Nothing is found so far, but ${count(cells, "cell is", "cells are")} still to be compared with the picture.`,
  complete: "Complete, and no rule is broken.",
  andMore: (number: number): string => `and ${number} more`,
  solved: "Solved",
  clearEntries: "Clear entries",
  showMistakes: "Show my mistakes",
  noMistakes: "No mistakes: every entry agrees with the solution.",
  noEntries: "There are no entries to check yet.",
  needsOneSolution: "Mistakes can be shown only where the clues have exactly one solution.",

  verdict: {
    working: "Solving…",
    unique: "One solution",
    unsolvable: "No solution",
    ambiguous: "Several solutions",
    unknown: "Unknown",
    damaged: "Damaged",
  },
  advice: "Audit and repair",
  looking: "Looking…",
  welcome:
    "Type the clues of a puzzle, paste one anywhere on this page, open a photo of one, or try an example.",
  mendFirst:
    "Cells are unreadable, missing or surplus. Solutions are counted once that damage is mended or ignored.",
  otherRules: "The puzzle has rules that Garns does not check, so its solutions cannot be counted.",
  timeRanOut: "Time ran out before the solutions were counted.",
  ignoreProse: "Judge by the checked rules alone",
  proseMaySayMore: "The written rules may say more than Garns checks.",
  markings: {
    colours: "The file colours some cells, which may mean a rule that Garns does not check.",
    fog: "Fog hides some clues from the player, and Garns uses them all.",
  },
  pattern: (clues: number, symmetries: string[]): string =>
    clues === 0
      ? "No clues."
      : `${count(clues, "clue")}, ${symmetries.length > 0 ? `symmetric: ${symmetries.join(", ")}` : "no symmetry"}.`,
  symmetry: {
    rotate180: "half turn",
    rotate90: "quarter turn",
    mirror: "left to right",
    flip: "top to bottom",
    diagonal: "main diagonal",
    antidiagonal: "anti-diagonal",
  },
  minimal: "It is minimal: nothing could go.",
  redundant: (clues: number): string => `${count(clues, "clue")} could go, each on its own`,
  redundantSums: (sums: number): string => `${count(sums, "sum")} could go, each on its own`,
  redundantVariants: (rules: number): string => `${count(rules, "rule")} could go, each on its own`,
  conflict: "Some clues, cages or rules cannot stand together.",
  conflictVariants: (names: string): string => `These rules take part in the conflict: ${names}.`,
  culprits: "Removing any one of these makes it solvable:",
  solutions: (number: number, isAtLeast: boolean): string =>
    `${isAtLeast ? "At least " : ""}${number} solutions`,
  differing: (solutions: string, cells: number): string =>
    `${solutions}, which differ in ${count(cells, "cell")}.`,
  add: "To leave one, add",
  addSymmetric: "Or, keeping the symmetry, add",
  unproved: "Time ran out, so the audit is incomplete.",
  misread: "If it was miscopied, it may have been:",
  asymmetric: "It is one clue off a symmetric pattern:",
  beyondRepair: "A few slips cannot explain it.",
  chance: (percent: number): string => `${percent || "<1"}%`,
  ignore: "Ignore",
  show: "Show",
  apply: "Apply",
  removeClue: (cell: string): string => `Remove the clue at ${cell}`,
  removeVariant: (name: string): string => `Remove the rule ${name}`,
  removeSum: (cell: string): string => `Remove the sum at ${cell}`,
};

export type Words = typeof en;
