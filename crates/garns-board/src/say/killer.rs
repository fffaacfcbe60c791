garns_base::catalogue! {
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
