crate::catalogue! {
    cells() { en: "cell|cells", es: "casilla|casillas" }
    rows() { en: "row|rows", es: "fila|filas" }
    row(number) { en: "row {number}", es: "la fila {number}" }
    column(number) { en: "column {number}", es: "la columna {number}" }
    box_(number) { en: "box {number}", es: "la caja {number}" }
    region(number) { en: "region {number}", es: "la región {number}" }
    main_diagonal() { en: "the main diagonal", es: "la diagonal principal" }
    anti_diagonal() { en: "the anti-diagonal", es: "la diagonal secundaria" }
    cage(number) { en: "cage {number}", es: "la jaula {number}" }

    not_one_of(text, choices) {
        en: "{text} is not one of: {choices}",
        es: "{text} no es ninguna de estas opciones: {choices}",
    }
    not_a_cell(text) {
        en: "{text} does not name a cell; write it as r6c4 or 6,4",
        es: "{text} no nombra una casilla; escríbala como r6c4 o 6,4",
    }
    off_the_board(cell, side) {
        en: "{cell} is off the {side} × {side} board",
        es: "{cell} queda fuera del tablero de {side} × {side}",
    }
    value_out_of_range(value, side) {
        en: "{value} is not a value from 1 to {side}",
        es: "{value} no es un valor entre 1 y {side}",
    }
    box_out_of_range(max) {
        en: "the side of a box must be from 1 to {max}",
        es: "el lado de una caja debe estar entre 1 y {max}",
    }
    no_boxes_for(side) {
        en: "a board of side {side} cannot be divided into boxes; it needs jigsaw regions",
        es: "un tablero de lado {side} no se puede dividir en cajas; necesita regiones irregulares",
    }
    wrong_cell_count(found, side) {
        en: "{found} cannot fill a {side} × {side} board",
        es: "un tablero de {side} × {side} no se puede llenar con {found}",
    }
    jigsaw_too_large(max) {
        en: "a jigsaw board may be at most {max} × {max}",
        es: "un tablero con regiones irregulares puede medir como máximo {max} × {max}",
    }
    region_size(cell, found, side) {
        en: "the region of {cell} has {found}, and every region needs {side}",
        es: "la región de {cell} tiene {found}, y cada región necesita {side}",
    }
    empty_cage() { en: "a cage needs at least one cell", es: "una jaula necesita al menos una casilla" }
    twice_in_cage(cell) { en: "{cell} is in the cage twice", es: "{cell} está dos veces en la jaula" }
    cage_too_large(max) {
        en: "a cage may hold at most {max} cells",
        es: "una jaula puede tener como máximo {max} casillas",
    }
    too_many_variants(max) {
        en: "a board may have at most {max} variant rules",
        es: "un tablero puede tener como máximo {max} reglas de variante",
    }
    rule_too_large(max) {
        en: "a variant rule may have at most {max} cells",
        es: "una regla de variante puede tener como máximo {max} casillas",
    }
    too_large_for_variants(max) {
        en: "a board with this variant rule may be at most {max} × {max}",
        es: "un tablero con esta regla de variante puede medir como máximo {max} × {max}",
    }
    misplaced_clue(name) {
        en: "this `{name}` must stand just outside the board, and face a line of its cells",
        es: "este `{name}` debe estar justo fuera del tablero, y mirar a una línea de sus casillas",
    }
    no_neighbours_in(name) { en: "`{name}` has no two cells that share an edge", es: "`{name}` no tiene dos casillas que compartan un lado" }
    number_out_of_range(text, most) { en: "{text} is not a number from 0 to {most}", es: "{text} no es un número del 0 al {most}" }
    cage_pieces() { en: "Pieces with the same letter are one cage.", es: "Las piezas con la misma letra son una sola jaula." }
    cannot_generate_unchecked(rules) {
        en: "Garns does not check some of this board's rules, so it cannot make a puzzle that obeys them: {rules}",
        es: "Garns no comprueba algunas reglas de este tablero, así que no puede crear un sudoku que las cumpla: {rules}",
    }
    too_many_cages(max) {
        en: "a board may have at most {max} cages",
        es: "un tablero puede tener como máximo {max} jaulas",
    }
}
