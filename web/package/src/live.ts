import { deepFreeze, withDraft } from "./boards.js";
import * as engine from "./engine.js";
import { GarnsError, release } from "./error.js";
import type { Answer, LiveRequest } from "./messages.js";
import type { Board, BoardLike, Cell, CellLike, Lang, Options, Unit } from "./model.js";
import type { Change, Clash, Finding } from "./results.js";
import { cellName, exchange } from "./wire.js";

/** A board under edit, which tells what each edit changes. A cell holds a clue or an entry. */
export class LiveBoard {
  #live: engine.Live | null;
  readonly #lang: Lang;

  /** Starts from `board`, less any entry that lies on a clue. */
  constructor(board: BoardLike, options: Options = {}) {
    this.#lang = options.lang ?? "en";
    this.#live = withDraft(board, options, (draft) => new engine.Live(draft, this.#lang));
  }

  /** The board as it stands. */
  get board(): Board {
    return deepFreeze(this.#ask("board", {}));
  }

  /** Everything that breaks a rule now. */
  get findings(): Finding[] {
    return this.#ask("findings", {});
  }

  /** Whether every cell is filled and no rule is broken. Unchecked rules make it false. */
  get isSolved(): boolean {
    return this.#ask("is_solved", {});
  }

  /** Sets a clue in place of whatever the cell held. Null or 0 clears it. */
  setClue(cell: CellLike, value: number | null): Change {
    return this.#ask("set_clue", { cell: cellName(cell), value });
  }

  /** Sets an entry. Null or 0 clears it. Throws on a cell that holds a clue. */
  setEntry(cell: CellLike, value: number | null): Change {
    return this.#ask("set_entry", { cell: cellName(cell), value });
  }

  /** What `value` would clash with if it were put in `cell`. */
  clashes(cell: CellLike, value: number): Clash[] {
    return this.#ask("clashes", { cell: cellName(cell), value });
  }

  /** The values that repeat nothing in `cell`, and keep the sums of its cages within reach. */
  candidates(cell: CellLike): number[] {
    return this.#ask("candidates", { cell: cellName(cell) });
  }

  /** The cells of a unit, such as a finding's. */
  cells(unit: Unit): Cell[] {
    return this.#ask("cells", { ...unit, grid: unit.grid && cellName(unit.grid) });
  }

  /** Releases its memory now, instead of at some later garbage collection. It is then unusable. */
  free(): void {
    if (this.#live) release(this.#live);
    this.#live = null;
  }

  #ask<Name extends keyof LiveRequest>(
    name: Name,
    args: Required<LiveRequest>[Name],
  ): Answer[Name] {
    const live = this.#live;
    if (!live) throw new GarnsError("this live board has been freed");
    return exchange(name, args, (request) => live.ask(request, this.#lang));
  }
}
