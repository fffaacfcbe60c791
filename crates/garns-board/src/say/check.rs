garns_base::catalogue! {
    unreadable(text, side) {
        en: "{text} is not a value from 1 to {side} or a blank",
        es: "{text} no es un valor entre 1 y {side} ni una casilla vacía",
    }
    this_cell() { en: "this cell", es: "esta casilla" }
    row_length(row, found, side) {
        en: "row {row} has {found} instead of {side}",
        es: "la fila {row} tiene {found} en vez de {side}",
    }
    row_count(found, side) {
        en: "the board has {found} instead of {side}",
        es: "el tablero tiene {found} en vez de {side}",
    }
    repeat(value, unit, first) {
        en: "{value} is already in {unit}, at {first}",
        es: "el {value} ya está en {unit}, en {first}",
    }
    wrong_sum(values, total, sum) {
        en: "the cage holds {values} = {total}, not {sum}",
        es: "la jaula contiene {values} = {total}, no {sum}",
    }
    wrong_single(value, sum) {
        en: "the cage holds {value}, not {sum}",
        es: "la jaula contiene {value}, no {sum}",
    }
    sum_used_up(values, sum, empty) {
        en: "the cage of {sum} already holds {values}, which leaves nothing for {empty}",
        es: "la jaula de {sum} ya contiene {values}, y no queda nada para {empty}",
    }
    sum_out_of_reach(values, sum, rest, empty) {
        en: "the cage of {sum} holds {values}, and distinct unused values cannot make the other {rest} in {empty}",
        es: "la jaula de {sum} contiene {values}, y con valores distintos y sin usar no se puede sumar el resto, {rest}, en {empty}",
    }
    sum_impossible(sum, cells) {
        en: "distinct values cannot make {sum} in a cage of {cells}",
        es: "con valores distintos no se puede sumar {sum} en una jaula de {cells}",
    }
    empty_cells() { en: "empty cell|empty cells", es: "casilla vacía|casillas vacías" }
    contradicts_clue(entry, clue) {
        en: "the entry {entry} contradicts the clue {clue}",
        es: "el {entry} anotado contradice la pista {clue}",
    }
    cell_has_no_value(side) {
        en: "it holds no value from 1 to {side}",
        es: "no contiene un valor entre 1 y {side}",
    }
    cell_clashes(value, unit, others) {
        en: "its {value} is repeated in {unit}, at {others}",
        es: "su {value} se repite en {unit}, en {others}",
    }
    cell_in_misaligned_row(row) {
        en: "row {row} has a wrong number of cells, so only the row rule was checked",
        es: "la fila {row} no tiene el número correcto de casillas, así que solo se comprobó la regla de la fila",
    }
    cell_in_unchecked_row(row) {
        en: "row {row} has a wrong number of cells and runs through several grids, so no rule was checked",
        es: "la fila {row} no tiene el número correcto de casillas y pasa por varias cuadrículas, así que no se comprobó ninguna regla",
    }
    clue_is_fixed(cell) {
        en: "{cell} holds a clue, so it takes no entry",
        es: "{cell} contiene una pista, así que no admite anotaciones",
    }
    help_row_length() {
        en: "a cell was dropped or added, or two ran together; until that is mended, only the row rule applies to this row",
        es: "falta o sobra una casilla, o dos quedaron pegadas; mientras tanto, a esta fila solo se le aplica la regla de la fila",
    }
    help_shared_row_length() {
        en: "a cell was dropped or added, or two ran together; until that is mended, nobody can tell which grid each cell of this row is in, so it is not checked",
        es: "falta o sobra una casilla, o dos quedaron pegadas; mientras tanto no se sabe de qué cuadrícula es cada casilla de esta fila, así que no se comprueba",
    }
    in_hole(text) {
        en: "{text} stands between the grids, where there is no cell",
        es: "{text} está entre las cuadrículas, donde no hay ninguna casilla",
    }
    grids_disagree(values) {
        en: "the grids that share this cell do not agree on it: {values}",
        es: "las cuadrículas que comparten esta casilla no coinciden en ella: {values}",
    }
    help_length() {
        en: "the slip may be anywhere on the line, so no other rule was checked",
        es: "el desliz puede estar en cualquier punto de la línea, así que no se comprobó ninguna otra regla",
    }
    help_zero() {
        en: "0 is not this board's blank; it may be a misread 8, 6 or 9",
        es: "el 0 no es la casilla vacía de este tablero; puede ser un 8, un 6 o un 9 mal leído",
    }
    help_blank(text) {
        en: "{text} may be meant as an empty cell",
        es: "puede que {text} quiera ser una casilla vacía",
    }
    help_look_alike(text, digit) {
        en: "{text} is often a misread {digit}",
        es: "{text} suele ser un {digit} mal leído",
    }
    help_run_together() { en: "two cells may have run together", es: "puede que dos casillas hayan quedado pegadas" }
    written_rules() { en: "written rules", es: "reglas escritas" }
    cell_colours() { en: "cell colours", es: "casillas de color" }
    fog() { en: "fog", es: "niebla" }
    contradicts_solution(entry) {
        en: "the entry {entry} is not what the one solution has there",
        es: "el {entry} anotado no es lo que la única solución tiene ahí",
    }
}
