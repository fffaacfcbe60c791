// `cargo xtask types` writes this file. Do not edit it.

export const FORMATS = {
  sized: { extension: "txt", holdsEntries: true, purpose: { en: "text for any board", es: "texto para cualquier tablero" } },
  line: { extension: "txt", holdsEntries: false, purpose: { en: "one line", es: "una línea" } },
  grid: { extension: "txt", holdsEntries: false, purpose: { en: "a framed grid", es: "cuadrícula con marco" } },
  csv: { extension: "csv", holdsEntries: false, purpose: { en: "a spreadsheet", es: "una hoja de cálculo" } },
  json: { extension: "json", holdsEntries: true, purpose: { en: "for programs", es: "para programas" } },
  fpuzzles: { extension: "json", holdsEntries: true, purpose: { en: "for f-puzzles", es: "para f-puzzles" } },
  svg: { extension: "svg", holdsEntries: true, purpose: { en: "a picture for print", es: "una imagen para imprimir" } },
  pencilmarks: { extension: "txt", holdsEntries: true, purpose: { en: "pencil marks, for forums", es: "candidatos, para foros" } },
  sdx: { extension: "sdx", holdsEntries: true, purpose: { en: "pencil marks, for SudoCue", es: "candidatos, para SudoCue" } },
  candidates: { extension: "txt", holdsEntries: true, purpose: { en: "pencil marks in 729 characters", es: "candidatos en 729 caracteres" } },
  hodoku: { extension: "txt", holdsEntries: true, purpose: { en: "a line for HoDoKu", es: "una línea para HoDoKu" } },
  link: { extension: "txt", holdsEntries: true, purpose: { en: "a link to play in SudokuPad", es: "un enlace para jugar en SudokuPad" } },
} as const;
