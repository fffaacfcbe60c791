garns_base::catalogue! {
    cages_not_kept() {
        en: "its cages are not kept; --killer makes new ones",
        es: "sus jaulas no se conservan; --killer crea otras nuevas",
    }
    puzzles() { en: "puzzle|puzzles", es: "sudoku|sudokus" }
    audit_summary(puzzles, unique, unsolvable, ambiguous, unknown) {
        en: "Audited {puzzles}: {unique} with one solution, {unsolvable} with none, {ambiguous} with several, {unknown} unknown.",
        es: "Revisión de {puzzles}: {unique} con una solución, {unsolvable} sin ninguna, {ambiguous} con varias, {unknown} sin determinar.",
    }

    not_made_in_time(made, wanted) {
        en: "made {made} of {wanted} puzzles; the next was not found in time: ask for more clues, or allow more with --timeout",
        es: "se generaron {made} de {wanted} sudokus; el siguiente no se encontró a tiempo: pida más pistas o conceda más tiempo con --timeout",
    }
}
