// The remark that floats over the page, and the warning that work is not being saved.

import { find, onClick } from "../dom";
import { state, update, watch } from "../state";
import { cursorElement, focusCursor } from "./grid";

export function startNotice(): void {
  const notice = find("#notice");
  watch(["notice", "offer", "cursor"], () => {
    notice.hidden = state.notice === "";
    find("#notice-text").textContent = state.notice;
    find("#offer").hidden = state.offer?.notice !== state.notice;
    find("#offer").textContent = state.offer?.label ?? "";
    if (!notice.hidden) keepOffCursor(notice);
  });
  onClick("#offer", () => {
    const { offer } = state;
    update({ notice: "", offer: null });
    offer?.accept();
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

/** The notice moves to the other edge of the window if it would cover the cursor. */
function keepOffCursor(notice: HTMLElement): void {
  notice.classList.remove("moved");
  const [a, b] = [notice.getBoundingClientRect(), cursorElement().getBoundingClientRect()];
  const covers = a.top < b.bottom && b.top < a.bottom && a.left < b.right && b.left < a.right;
  notice.classList.toggle("moved", covers);
}
