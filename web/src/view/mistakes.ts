// The switch that compares the entries with the solution after every edit, and Clear entries.

import { hasEntries, withoutEntries } from "../boards";
import { errorMessage, find, onClick } from "../dom";
import { commit } from "../history";
import { Runner } from "../runner";
import { state, update, watch } from "../state";

export function startMistakes(): void {
  const runner = new Runner();
  onClick("#mistakes", () => update({ showsMistakes: !state.showsMistakes, mistakes: null }));
  watch(["board", "showsMistakes", "lang"], () => {
    find("#mistakes").ariaChecked = String(state.showsMistakes);
    runner.cancel();
    if (!state.showsMistakes) return;
    findMistakes(runner).catch((error: unknown) => {
      update({ showsMistakes: false, notice: errorMessage(error) });
    });
  });

  onClick("#clear-entries", () => {
    if (hasEntries(state.board)) commit(withoutEntries(state.board));
  });
  watch(["board"], () => {
    find("#clear-entries").ariaDisabled = String(!hasEntries(state.board));
  });
}

async function findMistakes(runner: Runner): Promise<void> {
  const { board, lang } = state;
  const report = await runner.run("check", board, { unique: true, lang });
  const wrong = report.findings.filter(({ rule }) => rule === "entry");
  update({ mistakes: { board, findings: report.status === "unique" ? wrong : null } });
}
