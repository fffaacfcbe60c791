// The switch that compares the entries and the pencil marks with the solution after every edit, and Clear entries.

import { givesSolution, hasEntries, withoutEntries } from "../boards";
import { errorMessage, find, onClick } from "../dom";
import { commitWithoutMarks } from "../marking";
import { Runner } from "../runner";
import { state, update, watch } from "../state";
import { loadValue, storeValue } from "../storage/preferences";

export function startMistakes(): void {
  const runner = new Runner("findingMistakes");
  update({ showsMistakes: loadValue("mistakes") === "true" });
  onClick("#mistakes", () => {
    storeValue("mistakes", String(!state.showsMistakes));
    update({ showsMistakes: !state.showsMistakes, mistakes: null });
  });
  watch(["work", "index", "board", "showsMistakes", "ignoresProse", "lang"], () => {
    find("#mistakes").ariaChecked = String(state.showsMistakes);
    runner.cancel();
    // A solution that came with the puzzle is no secret, so its faults are always shown.
    if (!state.showsMistakes && !givesSolution(state.board)) return update({ mistakes: null });
    findMistakes(runner).catch((error: unknown) => {
      update({ showsMistakes: false, notice: errorMessage(error) });
    });
  });

  onClick("#clear-entries", () => {
    if (hasEntries(state.board)) commitWithoutMarks(withoutEntries(state.board));
  });
  watch(["board"], () => {
    find("#clear-entries").ariaDisabled = String(!hasEntries(state.board));
  });
}

async function findMistakes(runner: Runner): Promise<void> {
  const { board, lang, ignoresProse: ignoreProse } = state;
  update({
    mistakes: { board, ...(await runner.run("findMistakes", board, { lang, ignoreProse })) },
  });
}
