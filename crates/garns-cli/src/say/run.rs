garns_base::catalogue! {
    error() { en: "error", es: "Error" }
    warning() { en: "warning", es: "Aviso" }
    hint() { en: "hint", es: "Sugerencia" }
    cannot_write(cause) { en: "cannot write the output: {cause}", es: "no se puede escribir la salida: {cause}" }
    no_such_file() { en: "no such file", es: "no existe ese archivo" }
    misspelt_command(name, command) {
        en: "{name} is no file and no command; did you mean `garns {command}`?",
        es: "{name} no es un archivo ni una orden; ¿quería decir `garns {command}`?",
    }
    unknown_command(name) {
        en: "{name} is no file and no command; `garns help` lists the commands",
        es: "{name} no es un archivo ni una orden; `garns help` enumera las órdenes",
    }
    limit_needs_equals(limit) {
        en: "{limit} is no file; to stop counting at {limit}, write --count={limit}",
        es: "{limit} no es un archivo; para dejar de contar en {limit}, escriba --count={limit}",
    }
    scan_has_doubts() {
        en: "what was read breaks no rule, but the scanner was not sure",
        es: "lo leído cumple las reglas, pero el escáner tiene dudas",
    }
    is_a_folder() { en: "this is a folder, and one file is needed here", es: "es una carpeta, y aquí hace falta un archivo" }
    no_board() { en: "no board", es: "no hay tablero" }
    only_first_board() {
        en: "there are several boards; this is about the first",
        es: "hay varios tableros; esto se refiere al primero",
    }
    waiting_for_input(keys) {
        en: "Waiting for a board on standard input: type or paste one, then press {keys}. Or try garns --help.",
        es: "Esperando un tablero en la entrada estándar: escriba o pegue uno y pulse {keys}. O pruebe garns --help.",
    }
    unchecked(names) {
        en: "the file states rules that Garns does not check: {names}",
        es: "el archivo declara reglas que Garns no comprueba: {names}",
    }

    boards() { en: "board|boards", es: "tablero|tableros" }
    findings() { en: "finding|findings", es: "fallo|fallos" }
    summary_clean(boards) { en: "Checked {boards}: no findings.", es: "Sin fallos en {boards}." }
    summary_doubtful(boards, doubtful) {
        en: "Checked {boards}. What was read breaks no rule, but the scanner was not sure of {doubtful}.",
        es: "Revisión de {boards}. Lo leído cumple las reglas, pero el escáner tiene dudas en {doubtful}.",
    }
    summary_faulty(boards, findings, faulty) {
        en: "Checked {boards}: {findings} on {faulty}.",
        es: "Revisión de {boards}: {findings} en {faulty}.",
    }

    at_is_needed() {
        en: "the board comes on standard input, so the cell cannot be asked for: --at is needed",
        es: "el tablero llega por la entrada estándar, así que no se puede preguntar por la casilla: hace falta --at",
    }
    ask_row() { en: "Enter the row:", es: "Introduzca la fila:" }
    ask_column() { en: "Enter the column:", es: "Introduzca la columna:" }
    answer_with(answer, first, last) {
        en: "{answer} is not a number from {first} to {last}.",
        es: "{answer} no es un número entre {first} y {last}.",
    }
    no_answer() {
        en: "the input ended before the cell was given; use --at",
        es: "la entrada terminó antes de indicar la casilla; use --at",
    }
    in_no_grid(row, col) {
        en: "{row},{col} is in none of the board's grids",
        es: "{row},{col} no está en ninguna de las cuadrículas del tablero",
    }
    off_the_board(row, col, first, last) {
        en: "{row},{col} is off the board, whose rows and columns run from {first} to {last}",
        es: "{row},{col} queda fuera del tablero, cuyas filas y columnas van de {first} a {last}",
    }
    not_a_cell_rule(name) {
        en: "{name} is not one of: row, column, box, diagonal, cage, variant",
        es: "{name} no es ninguna de estas opciones: row, column, box, diagonal, cage, variant",
    }
    cell_meets(row, col) {
        en: "Cell {row},{col} meets the rules",
        es: "El elemento {row},{col} cumple las condiciones",
    }
    cell_fails(row, col) {
        en: "Cell {row},{col} does not meet the rules",
        es: "El elemento {row},{col} no cumple las condiciones",
    }

    no_combination(reason) { en: "No combination: {reason}", es: "No hay combinaciones: {reason}" }
    in_every(digits) { en: "In every combination: {digits}", es: "En todas las combinaciones: {digits}" }
    in_none(digits) { en: "In no combination: {digits}", es: "En ninguna combinación: {digits}" }
    no_digit() { en: "(no digit)", es: "(ningún dígito)" }
    cage_of(sum, cells) { en: "Cage of {sum}: {cells}", es: "Jaula de {sum}: {cells}" }
    cage_without_sum(cells) { en: "Cage with no sum: {cells}", es: "Jaula sin suma: {cells}" }

    help() { en: "help", es: "ayuda" }
    label_repeat(cell) { en: "{cell} repeats it", es: "{cell} lo repite" }
    label_first(cell) { en: "first here, at {cell}", es: "primero aquí, en {cell}" }
    label_cage_start(cell) { en: "the cage starts at {cell}", es: "la jaula empieza en {cell}" }
    label_cage() { en: "the cage", es: "la jaula" }
    label_entry(cell) { en: "the entry at {cell}", es: "lo anotado en {cell}" }
    label_same_rule() { en: "part of the same rule", es: "parte de la misma regla" }
    label_change(cell) { en: "change {cell}", es: "cambie {cell}" }
    label_or(cell) { en: "or {cell}", es: "o {cell}" }
    label_clue() { en: "the clue", es: "la pista" }
    more_on_board(findings) {
        en: "… and {findings} more on this board; --format concise lists them all.",
        es: "… y {findings} más en este tablero; --format concise los enumera todos.",
    }
    more_elsewhere(findings) {
        en: "… and {findings} more on later boards; --format concise lists them all.",
        es: "… y {findings} más en los tableros siguientes; --format concise los enumera todos.",
    }
    not_written(damage) {
        en: "the board is too damaged to write: {damage}",
        es: "el tablero está demasiado dañado para escribirlo: {damage}",
    }
    both_on_stdin() {
        en: "the puzzle and --entries cannot both come from standard input; name a file for one of them",
        es: "el sudoku y --entries no pueden venir ambos de la entrada estándar; indique un archivo para uno de los dos",
    }
    entries_need_one_file() {
        en: "--entries goes with one puzzle, so name just one file",
        es: "--entries acompaña a un solo sudoku, así que indique un único archivo",
    }
    entries_need_one_board() {
        en: "a second board starts here; --entries takes one puzzle and one attempt",
        es: "aquí empieza un segundo tablero; --entries admite un sudoku y un intento",
    }

    note() { en: "note", es: "Nota" }
    label_puzzle() { en: "this puzzle", es: "este sudoku" }
    is_unique() { en: "the puzzle has one solution", es: "el sudoku tiene una única solución" }
    is_unsolvable() { en: "the puzzle has no solution", es: "el sudoku no tiene solución" }
    is_ambiguous() { en: "the puzzle has more than one solution", es: "el sudoku tiene más de una solución" }
    is_unknown() {
        en: "time ran out before the number of solutions was known; --timeout allows more",
        es: "se agotó el tiempo antes de saber cuántas soluciones hay; --timeout concede más",
    }
    is_too_damaged(damage) {
        en: "the number of solutions is not known, since the board is damaged: {damage}",
        es: "no se sabe cuántas soluciones hay, porque el tablero está dañado: {damage}",
    }
    has_other_rules() {
        en: "the number of solutions is not known, since the puzzle has rules that Garns does not check",
        es: "no se sabe cuántas soluciones hay, porque el sudoku tiene reglas que Garns no comprueba",
    }
    they_differ(cells) {
        en: "Two of them differ at {cells}",
        es: "Dos de ellas difieren en {cells}",
    }
    prose_rules(rules) {
        en: "its written rules may say more than Garns checks: {rules}",
        es: "sus reglas escritas pueden decir más de lo que Garns comprueba: {rules}",
    }
    has_colours() {
        en: "some of its cells are coloured, which may mean a rule that Garns does not check",
        es: "tiene casillas de color, que pueden indicar una regla que Garns no comprueba",
    }
    has_fog() {
        en: "fog hides some of its clues from the player, and Garns uses them all",
        es: "la niebla oculta al jugador algunas de sus pistas, y Garns las usa todas",
    }
    or_ignore_prose(text) { en: "{text} (see --ignore-prose)", es: "{text} (consulte --ignore-prose)" }
    or_lossy(loss) { en: "{loss} (or see --lossy)", es: "{loss} (o consulte --lossy)" }
}
