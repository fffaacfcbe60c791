garns_base::catalogue! {
    too_large_to_explain(most, side) {
        en: "steps are worked out on boards of up to {most} × {most}, and this one is {side} × {side}",
        es: "los pasos se calculan en tableros de hasta {most} × {most}, y este es de {side} × {side}",
    }
    too_large_to_solve(max, size) {
        en: "Garns solves boards up to {max} × {max}, and this one is {size} × {size}",
        es: "Garns resuelve tableros de hasta {max} × {max}, y este es de {size} × {size}",
    }
    may_have_more_rules(prose) {
        en: "the puzzle may have rules that Garns does not check ({prose})",
        es: "el sudoku puede tener reglas que Garns no comprueba ({prose})",
    }
    none_by_checked_rules(cause) {
        en: "the number of solutions is not known, since {cause}; by the checked rules alone it has no solution",
        es: "no se sabe cuántas soluciones hay, porque {cause}; solo con las reglas comprobadas no tiene solución",
    }
    several_by_checked_rules(cause) {
        en: "the number of solutions is not known, since {cause}; by the checked rules alone it has more than one solution",
        es: "no se sabe cuántas soluciones hay, porque {cause}; solo con las reglas comprobadas tiene más de una solución",
    }
    audited_by_checked_rules() {
        en: "this audit goes by the checked rules alone",
        es: "esta revisión solo tiene en cuenta las reglas comprobadas",
    }
}
