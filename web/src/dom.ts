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

/**
 * Whether keys and pastes at `target` belong to a field or a dialog, and not to the board. An open dialog has them
 * all, even if the focus has been lost.
 */
export function isTyping(target: EventTarget | null): boolean {
  const isInField =
    target instanceof Element &&
    target.matches("input:not([type=radio], [type=checkbox]), textarea");
  return isInField || document.querySelector("dialog[open]") !== null;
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
export function download(contents: BlobPart, name: string): void {
  // With no type of its own, a browser leaves the name's extension alone.
  const href = URL.createObjectURL(new Blob([contents], { type: "application/octet-stream" }));
  el("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** Bytes in Base64. */
export function toBase64(bytes: Uint8Array): string {
  return btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
}
