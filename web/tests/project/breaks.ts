// Compares the types of the last release with today's, for released/check.ts. Each comparison gives
// a union of strings that say what has broken, so the compiler's error names the break.

import type { Board } from "garns";
import type { Board as ReleasedBoard } from "./released/index.js";

/** Compiles only if nothing has broken. */
export type Holds<Breaks extends never> = Breaks;

/** Each function and class must take what it took, and give what its callers expect. */
export type ValueBreaks<Old, Now> =
  | Lost<Old, Now>
  | {
      [Name in keyof Old & keyof Now & string]: Now[Name] extends Expected<Old[Name]>
        ? never
        : `${Name} does not fit`;
    }[keyof Old & keyof Now & string];

/**
 * A named type may grow as a result does, or as an argument does. Which of the two is right for it
 * is checked through the functions that use it.
 */
export type TypeBreaks<Old, Now> =
  | Lost<Old, Now>
  | ([Now] extends [Expected<Old>] ? never : [Old] extends [Now] ? never : "it does not fit");

/** Programs also write boards themselves, so a board may gain no key that they would have to give. */
export type BoardsStillFit = Holds<ReleasedBoard extends Board ? never : "Board needs a new key">;

type Bytes = Uint8Array | ArrayBuffer;

/** What a program expects of a result. A list of names, such as that of the rules, may grow. */
type Expected<T> = T extends string
  ? string
  : T extends Bytes
    ? T
    : T extends Generator<infer Item, infer End, infer Next>
      ? Generator<Expected<Item>, End, Next>
      : T extends (...args: infer Args) => infer Result
        ? (...args: Args) => Expected<Result>
        : T extends new (
              ...args: infer Args
            ) => infer Instance
          ? new (
              ...args: Args
            ) => Expected<Instance>
          : T extends object
            ? { [Key in keyof T]: Expected<T[Key]> }
            : T;

/** A type that has lost an optional key or one of its names still fits, so these are compared too. */
type Lost<Old, Now> = `gone: ${Exclude<Paths<Old>, Paths<Now>>}`;

/** The way to every key and every name in a type, such as `.solve(1).lang=es`. */
type Paths<T> = T extends string
  ? string extends T
    ? never
    : `=${T}`
  : T extends Bytes
    ? never
    : T extends Iterable<infer Item>
      ? `[]${Paths<Item>}`
      : T extends
            | ((...args: infer Args) => infer Result)
            | (new (
                ...args: infer Args
              ) => infer Result)
        ? ArgumentPaths<Required<Args>> | `()${Paths<Result>}`
        : T extends object
          ? { [Key in keyof T & string]: `.${Key}${"" | Paths<T[Key]>}` }[keyof T & string]
          : never;

type ArgumentPaths<Args> = {
  [Place in keyof Args & `${number}`]: `(${Place})${"" | Paths<Args[Place]>}`;
}[keyof Args & `${number}`];
