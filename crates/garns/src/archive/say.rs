garns_base::catalogue! {
    page(page) { en: "page {page}", es: "página {page}" }
    line(line) { en: "line {line}", es: "línea {line}" }
    board(index) { en: "item {index}", es: "entrada {index}" }
    in_file(place, file) { en: "{place} of {file}", es: "{place} de {file}" }
    numbered(number, place) { en: "No. {number}, {place}", es: "N.º {number}, {place}" }
    unnumbered(place, position) { en: "{place}, board {position}", es: "{place}, tablero {position}" }
    at_cell(cell, finding) { en: "at {cell}, {finding}", es: "en {cell}, {finding}" }

    wrong_clue(cell, printed, place, meant) {
        en: "{cell} is printed {printed}, but its answer on {place} needs {meant}",
        es: "en {cell} se imprimió un {printed}, pero su solución, en la {place}, exige un {meant}",
    }
    surplus_clue(cell, printed, place) {
        en: "{cell} is printed {printed}, but by its answer on {place} it should be empty",
        es: "en {cell} se imprimió un {printed}, pero según su solución, en la {place}, debería estar vacía",
    }
    lost_clue(cell, place, meant) {
        en: "{cell} is empty, but needs {meant} for its answer on {place} to be the only solution",
        es: "{cell} está vacía, pero para que su única solución sea la de la {place} hace falta ahí un {meant}",
    }
    some_lost_clue(meant, cell, place) {
        en: "it has several solutions, so a clue may be missing; {meant} in {cell}, for one, would leave only its answer on {place}",
        es: "tiene varias soluciones, así que puede faltar una pista; un {meant} en {cell}, por ejemplo, dejaría solo la de la {place}",
    }
    wrong_sum(cell, printed, place, meant) {
        en: "the sum of the cage at {cell} is printed {printed}, but its answer on {place} needs {meant}",
        es: "en la jaula de {cell} se imprimió la suma {printed}, pero su solución, en la {place}, exige {meant}",
    }
    wrong_in_answer(cell, place, printed, meant) {
        en: "{cell} of its answer on {place} is printed {printed}, but the puzzle needs {meant}",
        es: "en {cell} de su solución, en la {place}, se imprimió un {printed}, pero el sudoku exige un {meant}",
    }
    empty_in_answer(cell, place, meant) {
        en: "{cell} of its answer on {place} is empty, but the puzzle needs {meant}",
        es: "{cell} de su solución, en la {place}, está vacía, pero el sudoku exige un {meant}",
    }
    mended(erratum) { en: "Mended above: {erratum}", es: "Corregido arriba: {erratum}" }

    no_solution() {
        en: "it has no solution",
        es: "no tiene solución",
    }
    several_solutions() {
        en: "it has several solutions, so clues or a rule may be missing",
        es: "tiene varias soluciones, así que pueden faltar pistas o una regla",
    }
    out_of_time() {
        en: "the time ran out before it was proved to have one solution",
        es: "se agotó el tiempo antes de demostrar que tiene una única solución",
    }
    no_common_solution(place) {
        en: "no one solution fits both the puzzle and its answer on {place}",
        es: "no hay una única solución que encaje con el sudoku y con la impresa en la {place}",
    }
    wrong_answer(place) {
        en: "the answer with its number, on {place}, is not its answer",
        es: "la solución que lleva su número, en la {place}, no es la suya",
    }
    wrong_solution() {
        en: "the solution that is given with it is not its solution",
        es: "la solución que lo acompaña no es la suya",
    }
    in_own_solution(damage) {
        en: "in the solution that is given with it, {damage}",
        es: "en la solución que lo acompaña, {damage}",
    }
    misnumbered_answer(place, number) {
        en: "its answer on {place} is printed as No. {number}",
        es: "su solución, en la {place}, se imprimió como la n.º {number}",
    }
    doubtful_number(place, number) {
        en: "check its number, since its answer on {place} has the number {number}",
        es: "comprueba su número, porque su solución, en la {place}, lleva el {number}",
    }
    answer_breaks(place, finding) {
        en: "its answer on {place} breaks a rule of the puzzle: {finding}",
        es: "su solución, en la {place}, incumple una regla del sudoku: {finding}",
    }
    needs_diagonals() {
        en: "it seems to be a Sudoku X whose diagonals are not marked: only with that rule is its answer the one solution",
        es: "parece un Sudoku X con las diagonales sin marcar: solo con esa regla es única la solución impresa",
    }

    compare_cells(cells) {
        en: "these cells were not read for sure, so compare them with the page: {cells}",
        es: "estas casillas no se leyeron con seguridad, así que compárelas con la página: {cells}",
    }
    has_unchecked(names) {
        en: "it has rules or markings that Garns does not check: {names}",
        es: "tiene reglas o marcas que Garns no comprueba: {names}",
    }
    in_answer(place, doubt) { en: "in its answer on {place}, {doubt}", es: "en su solución, en la {place}, {doubt}" }
    not_paired_in_time() {
        en: "time ran out while puzzles were being paired with their answers",
        es: "se agotó el tiempo al emparejar los sudokus con sus soluciones",
    }
    too_many_boards(most) {
        en: "there are more than {most} boards to pair or compare",
        es: "hay más de {most} tableros que emparejar o comparar",
    }

    summary(puzzles, answered, spare, errata, doubted) {
        en: "Puzzles: {puzzles}; with an answer: {answered}; answers with no puzzle: {spare}; errata and other faults: {errata}; in doubt: {doubted}.",
        es: "Sudokus: {puzzles}; con solución impresa: {answered}; soluciones sin sudoku: {spare}; erratas y otros fallos: {errata}; con dudas: {doubted}.",
    }
    report_title() { en: "Sudoku errata", es: "Fe de erratas" }
    not_read() { en: "What could not be read", es: "Lo que no se pudo leer" }
    errata_and_doubts() { en: "Errata and doubts", es: "Erratas y dudas" }
    report_legend() {
        en: "A cell is named by its row and column: r2c5 is in row 2 and column 5. On a scanned page, a red ring marks an erratum, and a dashed amber frame a cell that was not read for sure.",
        es: "Cada casilla se nombra por su fila y su columna: r2c5 está en la fila 2 y la columna 5. En una página escaneada, un círculo rojo señala una errata, y un marco ámbar discontinuo, una casilla que no se leyó con seguridad.",
    }
    without_answer() { en: "Puzzles with no answer", es: "Sudokus sin solución impresa" }
    without_puzzle() { en: "Answers with no puzzle", es: "Soluciones sin sudoku" }
}
