export type Child = Node | string | false | null | undefined;

/** An element. Strings become text, so nothing in them is ever markup. */
export function el<K extends keyof HTMLElementTagNameMap>(
  tag: K,
  properties: Partial<HTMLElementTagNameMap[K]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[K] {
  const element = Object.assign(document.createElement(tag), properties);
  fill(element, ...children);
  return element;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...children.filter((child): child is Node | string => Boolean(child)));
}

export function find<T extends Element = HTMLElement>(
  selector: string,
  within: ParentNode = document,
): T {
  const found = within.querySelector<T>(selector);
  if (!found) throw new Error(`the page lacks ${selector}`);
  return found;
}

export function onClick(selector: string, action: () => void): void {
  find(selector).addEventListener("click", action);
}

/** Sets text only if it differs, so that a screen reader does not say it again. */
export function setText(element: Element, text: string): void {
  if (element.textContent !== text) element.textContent = text;
}

/** Whether keys and pastes at `target` belong to a field or a dialog, and not to the board. */
export function isTyping(target: EventTarget | null): boolean {
  const fields = "input:not([type=radio]), textarea, dialog";
  return target instanceof Element && target.closest(fields) !== null;
}

export function errorMessage(error: unknown): string {
  return typeset(error instanceof Error ? error.message : String(error));
}

/**
 * Converts the terminal-style backticks of a library message to curly quotes, and keeps lines from
 * breaking at its arrows.
 */
export function typeset(message: string): string {
  return message.replace(/`(.+?)`/g, "“$1”").replaceAll(" → ", "\u00a0→\u00a0");
}

/** Hands the browser a file to save. */
export function download(text: string, name: string): void {
  // With no type of its own, a browser leaves the name's extension alone.
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
