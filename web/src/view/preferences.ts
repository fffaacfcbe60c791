// The language and the theme.

import { find, onClick } from "../dom";
import { state, update, watch, words } from "../state";
import { loadValue, preferredLang, storeValue } from "../storage/preferences";
import { isLang, type Label } from "../words";

export function startPreferences(): void {
  startLanguage();
  startTheme();
}

function startLanguage(): void {
  const choice = find<HTMLSelectElement>("#lang");
  update({ lang: preferredLang() });
  choice.addEventListener("change", () => {
    storeValue("lang", choice.value);
    if (isLang(choice.value)) update({ lang: choice.value, notice: "", mistakes: null });
  });
  watch(["lang"], () => {
    document.documentElement.lang = choice.value = state.lang;
    for (const element of document.querySelectorAll<HTMLElement>("[data-say]")) {
      element.textContent = words()[element.dataset.say as Label];
    }
    for (const element of document.querySelectorAll<HTMLElement>("[data-label]")) {
      element.ariaLabel = words()[element.dataset.label as Label];
      if (element.matches("button")) element.title = element.ariaLabel;
    }
  });
}

function startTheme(): void {
  const system = matchMedia("(prefers-color-scheme: dark)");
  let chosen = loadValue("theme");

  function isDark(): boolean {
    return chosen === null ? system.matches : chosen === "dark";
  }

  function paint(): void {
    document.documentElement.dataset.theme = isDark() ? "dark" : "light";
    find("#theme").ariaPressed = String(isDark());
  }

  onClick("#theme", () => {
    chosen = isDark() ? "light" : "dark";
    storeValue("theme", chosen);
    paint();
  });
  system.addEventListener("change", paint);
  paint();
}
