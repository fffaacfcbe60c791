// The strip that shows a long job at work, with its progress and a button that stops it.

import { el, find } from "./dom";
import { words } from "./state";

/** A job that ends sooner than this is never shown. */
const DELAY_MS = 400;

export class Task {
  readonly #text = el("p", { role: "status" });
  readonly #bar = el("progress");
  readonly #row: HTMLElement;
  readonly #timer: number;

  constructor(text: string, stop: () => void) {
    const button = el("button", { type: "button", onclick: stop }, words().stop);
    this.#row = el("div", { className: "warning" }, this.#text, this.#bar, button);
    this.#timer = window.setTimeout(() => find("#tasks").append(this.#row), DELAY_MS);
    this.show(text);
  }

  /** `share` is the part of the job that is done, from 0 to 1, if that is known. */
  show(text: string, share?: number): void {
    this.#text.textContent = this.#bar.ariaLabel = text;
    if (share === undefined) this.#bar.removeAttribute("value");
    else this.#bar.value = share;
  }

  end(): void {
    clearTimeout(this.#timer);
    this.#row.remove();
  }
}
