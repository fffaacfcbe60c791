//! The messages about cells, units and cages. Each variant rule has its own in its file.

pub use garns_base::say::*;

garns_base::catalogue! {
    row(number) { en: "row {number}", es: "la fila {number}" }
    column(number) { en: "column {number}", es: "la columna {number}" }
    box_(number) { en: "box {number}", es: "la caja {number}" }
    region(number) { en: "region {number}", es: "la región {number}" }
    main_diagonal() { en: "the main diagonal", es: "la diagonal principal" }
    anti_diagonal() { en: "the anti-diagonal", es: "la diagonal secundaria" }
    cage(number) { en: "cage {number}", es: "la jaula {number}" }
    off_the_board(cell, side) {
        en: "{cell} is off the {side} × {side} board",
        es: "{cell} queda fuera del tablero de {side} × {side}",
    }
    of_grid(unit, grid) { en: "{unit} of {grid}", es: "{unit} de {grid}" }
    in_no_grid(cell) {
        en: "{cell} is in none of the board's grids",
        es: "{cell} no está en ninguna de las cuadrículas del tablero",
    }
    cannot_fill_layout(found, area) {
        en: "{found} cannot fill a layout of {area} cells",
        es: "una disposición de {area} casillas no se puede llenar con {found}",
    }
    variant_on_layout(kind) {
        en: "overlapping grids may have cages and diagonals, but not `{kind}` or any other variant rule",
        es: "las cuadrículas superpuestas pueden tener jaulas y diagonales, pero no `{kind}` ni ninguna otra regla de variante",
    }
    box_out_of_range(max) {
        en: "the side of a box must be from 1 to {max}",
        es: "el lado de una caja debe estar entre 1 y {max}",
    }
    no_boxes_for(side) {
        en: "a board of side {side} cannot be divided into boxes; it needs jigsaw regions",
        es: "un tablero de lado {side} no se puede dividir en cajas; necesita regiones irregulares",
    }
    size_against_box(size, side) {
        en: "the size is {size}, and the box makes a board of side {side}",
        es: "el tamaño es {size}, y la caja forma un tablero de lado {side}",
    }
    empty_cage() { en: "a cage needs at least one cell", es: "una jaula necesita al menos una casilla" }
    twice_in_cage(cell) { en: "{cell} is in the cage twice", es: "{cell} está dos veces en la jaula" }
    cage_too_large(max) {
        en: "a cage may hold at most {max} cells",
        es: "una jaula puede tener como máximo {max} casillas",
    }
    too_large_for_variants(max) {
        en: "a board with this variant rule may be at most {max} × {max}",
        es: "un tablero con esta regla de variante puede medir como máximo {max} × {max}",
    }
    max_out_of_range(max) {
        en: "the largest digit must be from 1 to {max}",
        es: "el dígito más alto debe estar entre 1 y {max}",
    }
    both_excluded_and_required(digit) {
        en: "{digit} is both excluded and required",
        es: "el {digit} está a la vez excluido y exigido",
    }
    too_many_required(required, cells) {
        en: "{required} required digits do not fit in {cells}",
        es: "{required} dígitos exigidos no caben en {cells}",
    }
    totals_range(size, least, most) {
        en: "{size} distinct digits total {least} to {most}",
        es: "{size} dígitos distintos suman de {least} a {most}",
    }
    totals_exactly(size, total) {
        en: "{size} distinct digits total exactly {total}",
        es: "{size} dígitos distintos suman exactamente {total}",
    }
    single_range(least, most) {
        en: "a single digit is from {least} to {most}",
        es: "un solo dígito vale de {least} a {most}",
    }
    with_restrictions(reason) {
        en: "with those restrictions, {reason}",
        es: "con esas restricciones, {reason}",
    }
    restrictions_rule_out(sum, cells) {
        en: "every way to make {sum} in {cells} has an excluded digit or lacks a required one",
        es: "toda forma de sumar {sum} en {cells} lleva un dígito excluido o carece de uno exigido",
    }
    half_turn() { en: "half turn", es: "media vuelta" }
    quarter_turn() { en: "quarter turn", es: "cuarto de vuelta" }
    left_to_right() { en: "left-right mirror", es: "espejo de izquierda a derecha" }
    top_to_bottom() { en: "top-bottom mirror", es: "espejo de arriba abajo" }
    mirror_in(line) { en: "mirror in {line}", es: "espejo en {line}" }
    the_cages() { en: "the cages", es: "las jaulas" }
    the_diagonals() { en: "the diagonals", es: "las diagonales" }
}
