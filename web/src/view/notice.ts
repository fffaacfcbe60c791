// The remark that floats over the page, and the warning that work is not being saved.

import { find, onClick } from "../dom";
import { state, update, watch } from "../state";
import { cursorElement, focusCursor } from "./grid";

export function startNotice(): void {
  const notice = find("#notice");
  watch(["notice", "cursor"], () => {
    notice.hidden = state.notice === "";
    find("#notice-text").textContent = state.notice;
    if (!notice.hidden) keepOffCursor(notice);
  });
  addEventListener("scroll", () => {
    if (!notice.hidden) keepOffCursor(notice);
  });
  onClick("#dismiss", () => {
    update({ notice: "" });
    focusCursor({ preventScroll: true });
  });

  watch(["isSaved"], () => {
    find("#unsaved").hidden = state.isSaved;
  });
}

/** The notice is at the top of the window, unless it would cover the cursor there. */
function keepOffCursor(notice: HTMLElement): void {
  notice.classList.remove("low");
  const cursor = cursorElement().getBoundingClientRect();
  const covers = cursor.top < notice.getBoundingClientRect().bottom && cursor.bottom > 0;
  notice.classList.toggle("low", covers && cursor.height > 0);
}
