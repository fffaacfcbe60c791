import { count } from "./count";
import type { Words } from "./en";

export const es: Words = {
  tagline: "El corrector de sudokus",
  privacy: "Garns funciona en su navegador. Ningún sudoku ni imagen sale de este dispositivo.",
  language: "Idioma",
  darkTheme: "Tema oscuro",
  toolbar: "Sudoku",
  dismiss: "Descartar",
  cancel: "Cancelar",
  close: "Cerrar",
  working: "Calculando…",

  cannotLoad: (file, cause) =>
    `Garns no pudo cargar una de sus partes (${file}): ${cause}. Seguirá intentándolo.`,
  noConnection: "no hay conexión con el servidor",
  serverAnswered: (status) => `el servidor respondió con el error ${status}`,
  cannotRun: "la descarga está dañada, o este navegador es demasiado antiguo",
  workerFailed: "La parte de Garns que busca en segundo plano se ha detenido.",
  retry: "Reintentar",

  myPuzzles: "Mis sudokus",
  noWorks: "Cada sudoku o archivo que abra o cree se guarda aquí, en este navegador.",
  contents: (clues, cages, entries) =>
    [count(clues, "pista"), cages && count(cages, "jaula"), entries && count(entries, "jugada")]
      .filter(Boolean)
      .join(", "),
  atBoard: (number) => `Tablero ${number}`,
  delete: "Eliminar",
  reallyDelete: "¿Eliminar del todo?",
  notDeleted: "El navegador no dejó eliminarlo.",
  deletedElsewhere: "Este sudoku se eliminó en otra pestaña. Si lo cambia, se guardará de nuevo.",
  notCaughtUp:
    "Otra pestaña cambió este sudoku, y no se pudieron leer sus cambios. Recargue para verlos.",
  savedAsCopy: "Otra pestaña también cambió este sudoku. Las dos versiones están en Mis sudokus.",

  new: "Nuevo",
  newTitle: "Un tablero vacío",
  size: "Tamaño",
  diagonals: "Sin repeticiones en las diagonales",
  create: "Crear",
  open: "Abrir",
  paste: "Pegar",
  pasteTitle: "Pegue un sudoku",
  pasteHelp:
    "Una línea, una cuadrícula, una hoja de cálculo, una matriz, JSON o un enlace. También puede pegarlo o soltarlo directamente en la página.",
  readIt: "Leer",
  examples: "Ejemplos",
  example: {
    valid: ["Clásico", "Un sudoku correcto para jugar"],
    faulty: ["Escaneado", "Dos deslices de un escáner, y su arreglo"],
    ambiguous: ["Ambiguo", "Dos soluciones, y la pista que decide"],
    killer: ["Killer", "Las jaulas y sus combinaciones"],
    jigsaw: ["Irregular", "Regiones irregulares, con diagonales"],
    large: ["16 × 16", "Valores mayores que 9"],
    collection: ["Colección", "Un archivo con varios tableros pequeños"],
  },
  collectionLabels: ["Correcto", "Dos soluciones", "Sin solución", "Falta una casilla"],
  generate: "Generar",
  generateTitle: "Generar un sudoku",
  likeThis: "La forma del tablero actual",
  symmetric: "Pistas simétricas",
  killer: "Jaulas de Killer",
  generating: "Generando…",
  difficulty: "Dificultad",
  anyGrade: "Cualquiera",
  easy: "Fácil",
  medium: "Media",
  hard: "Difícil",
  expert: "Experta",
  extreme: "Extrema",

  hint: "Ayuda",
  hintStages: ["Ayuda", "¿Qué técnica?", "Ver el paso", "Ocultar la ayuda"],
  hintUnsound:
    "La ayuda necesita un sudoku con una sola solución demostrada. Más abajo se indica qué lo impide.",
  stepOf: (number, steps) => `paso ${number} de ${steps}`,
  previousStep: "Paso anterior",
  nextStep: "Paso siguiente",
  placeDigit: "Colocarlo",

  cannotRead: (reason) => `No se pudo leer, así que el tablero no cambia: ${reason}`,
  cannotReadFile: (name, reason) => `No se pudo leer ${name}: ${reason}`,
  fileUnreadable: "es una carpeta, o el navegador no puede abrirlo",
  filesOpened: (files) =>
    `Se abrieron ${files} archivos. Este es el primero, y todos están en Mis sudokus.`,
  brokenLink: "el enlace tiene un código % incompleto",
  fileTooLarge: (megabytes) =>
    `la página abre archivos de hasta ${megabytes} MB; la línea de órdenes no tiene ese límite`,
  wrongSide: (size, least, most) =>
    `el tablero es de ${size} × ${size}, y la página muestra lados de ${least} a ${most}`,
  passedOver: ([first, ...rest]) =>
    first
      ? `El tablero ${first.index + 1} no se puede mostrar${rest.length > 0 ? ` (ni ${rest.length} más a su lado)` : ""}: ${first.reason}`
      : "",
  notRestored: "No se pudo leer el tablero guardado.",
  notSaved:
    "Este navegador no deja guardar su trabajo, así que se perderá al recargar. Exportar, Compartir y Guardar archivo sí lo conservan.",

  photo: "Foto",
  loadingScanner: "Cargando el escáner…",
  scanning: (name, page, pages) =>
    `Leyendo ${name}${pages > 1 ? `, página ${page} de ${pages}` : ""}…`,
  scannerNotLoaded: (cause) =>
    `no se pudo cargar el escáner, porque ${cause}. Abra la imagen otra vez para reintentarlo.`,
  scannerStopped: "el escáner se detuvo, quizá por falta de memoria",
  scanCancelled: "usted lo canceló",
  onPage: (page, reason) => `página ${page}: ${reason}`,
  partlyScanned: (reasons) => `No se pudieron leer algunos tableros o páginas:\n${reasons}`,
  picture: "La imagen",
  closeUp: "La cuadrícula tal como la muestra la imagen",
  doubtCount: (cells) =>
    cells === 0
      ? "No hay ninguna casilla en duda."
      : `Compare con la imagen ${count(cells, "casilla marcada", "casillas marcadas")} con «?». Confirme lo que esté bien y corrija lo demás.`,
  inDoubt: "en duda",
  boardsInDoubt: (boards) => `${boards} en duda`,
  readAs: (reading) => `se leyó: ${reading}`,
  chosenByLogic: "La lógica lo prefirió a una lectura más probable.",
  confirm: "Confirmar",
  fromPage: (page) => `Está en la página ${page}.`,
  printedAnswer: "Es una solución impresa.",
  scanReason: (reason) => `Atención: ${reason}.`,
  unreadMarkings: (names) => `Garns no sabe leer estas marcas: ${names}.`,

  share: "Compartir",
  shareHelp: "Este enlace contiene todo el tablero.",
  withEntries: "Incluir las jugadas",
  exportsOne: (number) =>
    `Esto es solo el tablero ${number}. Guardar archivo escribe el archivo entero, con sus arreglos.`,
  export: "Exportar",
  format: "Formato",
  mendToExport: "El tablero está dañado. Arréglelo, o ignore el daño, antes de exportarlo.",
  lossy: "Descartar las reglas que no admita",
  exported: "El texto exportado",
  entriesLeftOut: "Este formato solo admite pistas, así que se omiten sus jugadas y notas.",
  copy: "Copiar",
  copied: "Copiado",
  copyByHand: "Copie el texto seleccionado",
  download: "Descargar",
  print: "Imprimir",
  book: "Libro",
  bookTitle: "Imprimir un libro",
  bookHelp:
    "Lleva todos los sudokus correctos del archivo abierto. Generar puede crear ese archivo.",
  howMany: "Cuántos",
  heading: "Título",
  perPage: "Sudokus por página",
  paper: "Papel",
  letter: "Carta",
  symbols: "Símbolos en lugar de números",
  withAnswers: "Soluciones al final",
  answers: "Soluciones",
  noPuzzleForBook: "Aquí ningún sudoku tiene una única solución, así que no hay nada que imprimir.",
  leftOutOfBook: (numbers: number[]): string =>
    `Fuera del libro, por no estar demostrado que sea correcto: tablero ${numbers.slice(0, 20).join(", ")}${numbers.length > 20 ? "…" : "."}`,
  bookIsCut: (most: number): string =>
    `El libro termina tras ${most} sudokus. La línea de órdenes imprime libros mayores.`,
  sameSolution: (number: number, first: number): string =>
    `El sudoku ${number} tiene la misma solución que el sudoku ${first}.`,

  pasted: "Texto pegado",
  survey: (boards, isDone, { faulty, unsound, unproved }) => {
    const rest = unproved > 0 ? `, ${unproved} sin demostrar` : "";
    const soFar = isDone ? "" : " por ahora";
    return `${count(boards, "tablero")}${soFar}: ${faulty} con fallos, ${unsound} sin solución única${rest}`;
  },
  previous: "Tablero anterior",
  next: "Tablero siguiente",
  nextFaulty: "Siguiente con fallos",
  boardNumber: "Número de tablero",
  ofTotal: (total) => `de ${total}`,
  noSuchBoard: (typed) => `El archivo no tiene un tablero «${typed}».`,
  entriesNotInFile:
    "Sus jugadas y notas no se escriben en el archivo, y siguen en Mis sudokus. Para arreglar un sudoku, elija Pistas.",
  saveFile: "Guardar archivo",
  unwritten: (boards) =>
    `Se guardó el archivo, pero su formato no admite los cambios en ${boards.length === 1 ? "el tablero" : "los tableros"} ${boards.join(", ")}. Siguen en Mis sudokus, y Exportar los escribe.`,

  untitled: "Sudoku",
  untitledKiller: "Killer",
  rules: "Reglas:",
  diagonalRule: "Ningún valor se repite en una diagonal marcada.",
  unchecked: (names) => `Garns no comprueba estas reglas: ${names}.`,

  board: "Tablero",
  place: (row, col) => `fila ${row}, columna ${col}`,
  clue: (value) => `pista ${value}`,
  entry: (value) => `jugada ${value}`,
  empty: "vacía",
  inCage: (sum) => (sum === null ? "jaula sin suma" : `jaula de ${sum}`),
  typing: "Qué se escribe",
  clues: "Pistas",
  entries: "Jugadas",
  marks: "Notas",
  marked: (values) => (values.length > 0 ? `notas ${values.join(" ")}` : "sin notas"),
  fillMarks: "Rellenar notas",
  clearMarks: "Borrar notas",
  marksNeedEmptyCell: (cell) => `${cell} tiene un dígito. Las notas van en casillas vacías.`,
  markKeys: "Cada dígito añade o quita ese candidato. Supr borra. Con N se vuelve a las jugadas.",
  cages: "Jaulas",
  undo: "Deshacer",
  redo: "Rehacer",
  pad: "Teclado numérico",
  erase: "Borrar",
  keys: "Las flechas mueven, los dígitos rellenan, Supr borra y Ctrl+Z deshace. Con N se pasa a las notas. Con Mayús+flechas se eligen las casillas de una jaula.",
  largeKeys: "Desde el 10, escriba las dos cifras, o A para 10, B para 11…",
  cageKeys:
    "Elija casillas tocando, arrastrando, con Espacio o con Mayús+flechas. Escriba la suma y pulse Intro. Supr quita la jaula.",
  notAValue: (value, size) =>
    `${value} no es un valor entre 1 y ${size}, así que la casilla no cambia.`,
  clueIsFixed: (cell) => `${cell} contiene una pista. Elija Pistas para cambiarla.`,

  sum: "Suma",
  saveCage: "Guardar",
  remove: "Quitar",
  newCage: (cells) => `Una jaula nueva de ${count(cells, "casilla")}`,
  oldCage: (cells) => `Esta jaula, con ${count(cells, "casilla")}`,
  takenFromCage: (cells) => `Esta jaula le quitó ${cells} a otra. Deshacer lo revierte.`,
  cageReshaped: (old) => `Esto cambió una jaula guardada (${old}). Deshacer la recupera.`,
  thisCage: "Esta jaula",
  noCageHere: "Elija una casilla de una jaula para ver qué cabe todavía.",
  cageOf: (sum, cells) => `${sum ?? "Sin suma"} en ${count(cells, "casilla")}`,
  combinationCount: (number) => `${count(number, "combinación", "combinaciones")}:`,
  noCombination: (reason) => `No hay combinaciones: ${reason}.`,
  inEvery: "En todas:",
  inNone: "En ninguna:",
  candidates: (cell) => `${cell} admite:`,
  calculator: "Calculadora de jaulas",
  cageSize: "Casillas",
  largest: "Dígito mayor",
  exclude: "Dígitos excluidos",
  require: "Dígitos obligatorios",
  badDigits: "Enumere los dígitos separados por comas, como 1, 4.",
  badQuery: "Indique números enteros, y un dígito mayor entre 1 y 25.",

  findings: "Fallos",
  findingCount: (number) => `${count(number, "fallo")}.`,
  noFindings: "No se incumple ninguna regla.",
  noFindingsYet: (cells) =>
    `No se ha encontrado nada por ahora, pero falta comparar ${count(cells, "casilla")} con la imagen.`,
  complete: "Completo, y no se incumple ninguna regla.",
  andMore: (number) => `y ${number} más`,
  solved: "Resuelto",
  clearEntries: "Borrar jugadas",
  showMistakes: "Mostrar mis errores",
  noMistakes: "Sin errores: todas las jugadas coinciden con la solución.",
  noEntries: "Todavía no hay jugadas que comprobar.",
  needsOneSolution: "Los errores solo se pueden mostrar si las pistas tienen una única solución.",

  verdict: {
    working: "Resolviendo…",
    unique: "Una solución",
    unsolvable: "Sin solución",
    ambiguous: "Varias soluciones",
    unknown: "No se sabe",
    damaged: "Dañado",
  },
  advice: "Revisión y arreglos",
  looking: "Buscando…",
  welcome:
    "Escriba las pistas de un sudoku, pegue uno en cualquier lugar de la página, abra una foto o pruebe un ejemplo.",
  mendFirst:
    "Hay casillas ilegibles, o faltan o sobran casillas. Las soluciones se cuentan al arreglar o ignorar ese daño.",
  otherRules:
    "El sudoku tiene reglas que Garns no comprueba, así que no se pueden contar sus soluciones.",
  timeRanOut: "Se agotó el tiempo antes de contar las soluciones.",
  ignoreProse: "Juzgar solo con las reglas comprobadas",
  proseMaySayMore: "Las reglas escritas pueden decir más de lo que Garns comprueba.",
  markings: {
    colours: "El archivo colorea casillas, y eso puede indicar una regla que Garns no comprueba.",
    fog: "La niebla oculta algunas pistas al jugador, y Garns las usa todas.",
  },
  pattern: (clues, symmetries) =>
    clues === 0
      ? "Sin pistas."
      : `${count(clues, "pista")}, ${symmetries.length > 0 ? `con simetría: ${symmetries.join(", ")}` : "sin simetría"}.`,
  symmetry: {
    rotate180: "media vuelta",
    rotate90: "cuarto de vuelta",
    mirror: "de izquierda a derecha",
    flip: "de arriba abajo",
    diagonal: "diagonal principal",
    antidiagonal: "diagonal secundaria",
  },
  minimal: "Es mínimo: no sobra nada.",
  redundant: (clues) => `Pistas que podrían quitarse, cada una por separado: ${clues}`,
  redundantSums: (sums) => `Sumas que podrían quitarse, cada una por separado: ${sums}`,
  redundantVariants: (rules) => `Reglas que podrían quitarse, cada una por separado: ${rules}`,
  conflictVariants: (names) => `Estas reglas intervienen en el conflicto: ${names}.`,
  conflict: "Hay pistas, jaulas o reglas que no pueden estar a la vez.",
  culprits: "Al quitar una cualquiera de estas tiene solución:",
  solutions: (number, isAtLeast) => `${isAtLeast ? "Al menos " : ""}${number} soluciones`,
  differing: (solutions, cells) => `${solutions}, que difieren en ${count(cells, "casilla")}.`,
  add: "Para dejar una sola, añada",
  addSymmetric: "O, conservando la simetría, añada",
  unproved: "Se agotó el tiempo, así que la revisión está incompleta.",
  misread: "Si se copió mal, pudo ser así:",
  asymmetric: "Le falta o le sobra una pista para ser simétrico:",
  beyondRepair: "No basta con unos pocos deslices para explicarlo.",
  chance: (percent) => `${percent || "<1"}\u00a0%`,
  ignore: "Ignorar",
  show: "Mostrar",
  apply: "Aplicar",
  removeClue: (cell) => `Quitar la pista de ${cell}`,
  removeVariant: (name) => `Quitar la regla ${name}`,
  removeSum: (cell) => `Quitar la suma de ${cell}`,
};
