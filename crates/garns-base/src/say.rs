//! The messages that several crates use.

crate::catalogue! {
    cells() { en: "cell|cells", es: "casilla|casillas" }
    rows() { en: "row|rows", es: "fila|filas" }
    not_one_of(text, choices) {
        en: "{text} is not one of: {choices}",
        es: "{text} no es ninguna de estas opciones: {choices}",
    }
    not_a_cell(text) {
        en: "{text} does not name a cell; write it as r6c4 or 6,4",
        es: "{text} no nombra una casilla; escríbala como r6c4 o 6,4",
    }
    value_out_of_range(value, side) {
        en: "{value} is not a value from 1 to {side}",
        es: "{value} no es un valor entre 1 y {side}",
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
    too_many_variants(max) {
        en: "a board may have at most {max} variant rules",
        es: "un tablero puede tener como máximo {max} reglas de variante",
    }
    rule_too_large(max) {
        en: "a variant rule may have at most {max} cells",
        es: "una regla de variante puede tener como máximo {max} casillas",
    }
    too_many_cages(max) {
        en: "a board may have at most {max} cages",
        es: "un tablero puede tener como máximo {max} jaulas",
    }
    too_few_digits(cells, digits) {
        en: "a cage of {cells} needs that many distinct digits, and has only {digits} to choose from",
        es: "una jaula de {cells} necesita otros tantos dígitos distintos, y solo puede elegir entre {digits}",
    }
    at_line(line, column, cause) {
        en: "line {line}, column {column}: {cause}",
        es: "línea {line}, columna {column}: {cause}",
    }
    cannot_read(cause) { en: "cannot read it: {cause}", es: "no se puede leer: {cause}" }
    at_cell(cell, fault) { en: "at {cell}, {fault}", es: "en {cell}, {fault}" }
}
