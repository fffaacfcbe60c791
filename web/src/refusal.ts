/** A board of a file that the page cannot show, and why. */
export interface Refusal {
  index: number;
  reason: string;
}
