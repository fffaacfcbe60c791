import { errorMessage, find, onClick } from "../dom";
import { focusCursor } from "./grid";

/** The dialog that the toolbar's button of the same name opens. */
export class Dialog {
  readonly element: HTMLDialogElement;

  constructor(name: string, onOpen: () => void = () => {}) {
    this.element = find(`#${name}-dialog`);
    onClick(`#${name}`, () => {
      this.showProblem("");
      this.showStatus("");
      this.element.showModal();
      onOpen();
    });
    find("[data-close]", this.element).addEventListener("click", () => this.element.close());
  }

  field<T extends Element = HTMLInputElement>(name: string): T {
    return find(`[name=${name}]`, this.element);
  }

  /** Closes once `action` has succeeded, and otherwise shows why it failed. */
  onSubmit(action: (submitter: HTMLButtonElement) => void | Promise<void>): void {
    this.element.addEventListener("submit", async (event) => {
      event.preventDefault();
      try {
        await action(event.submitter as HTMLButtonElement);
        this.element.close();
        focusCursor();
      } catch (error) {
        this.showStatus("");
        this.showProblem(errorMessage(error));
      }
    });
  }

  showStatus(text: string): void {
    const status = this.element.querySelector(".news");
    if (status) status.textContent = text;
  }

  showProblem(problem: string): void {
    find(".problem", this.element).textContent = problem;
  }
}
