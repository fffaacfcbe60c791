crate::catalogue! {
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
    too_few_digits(cells, digits) {
        en: "a cage of {cells} needs that many distinct digits, and has only {digits} to choose from",
        es: "una jaula de {cells} necesita otros tantos dígitos distintos, y solo puede elegir entre {digits}",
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
    no_cage_at(cell) { en: "{cell} is in no cage", es: "{cell} no está en ninguna jaula" }
    board_too_large_for_cages(max) {
        en: "combinations are listed on boards up to {max} × {max}",
        es: "las combinaciones se calculan en tableros de hasta {max} × {max}",
    }
    too_many_combinations() {
        en: "the cage has too many combinations to try; fill in some of its cells first",
        es: "la jaula tiene demasiadas combinaciones que probar; rellene antes algunas casillas",
    }
    cage_repeats(value) { en: "the cage already repeats {value}", es: "la jaula ya repite el {value}" }
    cell_has_no_candidate(cell) {
        en: "{cell} already sees every digit",
        es: "{cell} ya ve todos los dígitos",
    }
    cage_holds(values, reason) {
        en: "the cage holds {values}; {reason}",
        es: "la jaula contiene {values}; {reason}",
    }
    none_can_be_placed() {
        en: "no combination can be placed: each needs digits that the cage's empty cells already see",
        es: "no se puede colocar ninguna combinación: todas necesitan dígitos que las casillas vacías de la jaula ya ven",
    }
}
