garns_base::catalogue! {
    clues() { en: "clue|clues", es: "pista|pistas" }
    cells() { en: "cell|cells", es: "casilla|casillas" }
    grade(grade) { en: "grade: {grade}", es: "nivel: {grade}" }
    symmetric(clues, symmetries) { en: "{clues}, symmetric: {symmetries}", es: "{clues}, con simetría: {symmetries}" }
    not_symmetric(clues) { en: "{clues}, no symmetry", es: "{clues}, sin simetría" }

    minimal() { en: "minimal", es: "mínimo" }
    minimal_in_full() {
        en: "it is minimal: without any one clue or sum it would have more solutions",
        es: "es mínimo: sin una cualquiera de sus pistas o sumas tendría más soluciones",
    }
    redundant_in_short(count) { en: "redundant: {count}", es: "sobran: {count}" }
    redundant_clues(cells) {
        en: "clues that could go, each on its own: {cells}",
        es: "pistas que podrían quitarse, cada una por separado: {cells}",
    }
    redundant_sums(cells) {
        en: "sums that could go, each on its own, in the cages at: {cells}",
        es: "sumas que podrían quitarse, cada una por separado, en las jaulas de: {cells}",
    }

    conflict_clues(cells) {
        en: "clues that cannot all stand: {cells}",
        es: "pistas que no pueden estar todas a la vez: {cells}",
    }
    conflict_cages(cells) {
        en: "the conflict takes in the cages at: {cells}",
        es: "el conflicto incluye las jaulas de: {cells}",
    }
    conflict_variants(rules) {
        en: "the conflict takes in these rules: {rules}",
        es: "el conflicto incluye estas reglas: {rules}",
    }
    redundant_variants(rules) {
        en: "rules that could go, each on its own: {rules}",
        es: "reglas que podrían quitarse, cada una por separado: {rules}",
    }
    conflict_of_geometry() {
        en: "even with no clue and no cage, no grid fits these regions and diagonals",
        es: "ni siquiera sin pistas ni jaulas hay una cuadrícula que encaje en estas regiones y diagonales",
    }
    culprits(cells) {
        en: "removing any one of these makes it solvable: {cells}",
        es: "al quitar una cualquiera de estas tiene solución: {cells}",
    }
    no_culprit() {
        en: "removing a single clue does not make it solvable",
        es: "no basta con quitar una sola pista para que tenga solución",
    }

    solutions(count) { en: "{count} solutions", es: "{count} soluciones" }
    solutions_at_least(count) { en: "at least {count} solutions", es: "al menos {count} soluciones" }
    differing(solutions, count, cells) {
        en: "{solutions}, which differ in {count}: {cells}",
        es: "{solutions}, que difieren en {count}: {cells}",
    }
    add(clues) { en: "to leave one, add: {clues}", es: "para dejar una sola, añada: {clues}" }
    add_symmetric(clues) {
        en: "or, keeping the symmetry: {clues}",
        es: "o, conservando la simetría: {clues}",
    }

    unproved(claims) {
        en: "time ran out, so this is unproved: {claims}",
        es: "se agotó el tiempo, así que queda sin demostrar: {claims}",
    }
    claim_redundant() { en: "that nothing else is redundant", es: "que no sobra nada más" }
    claim_conflict() { en: "that the conflict is minimal", es: "que el conflicto es mínimo" }
    claim_culprits() { en: "which single clues are to blame", es: "qué pistas sueltas tienen la culpa" }
    claim_solutions() { en: "the number of solutions", es: "el número de soluciones" }
    claim_differing() { en: "that no other cell differs", es: "que no difiere ninguna otra casilla" }
    claim_add() { en: "which clues to add", es: "qué pistas añadir" }

    title() { en: "Sudoku audit", es: "Revisión de sudokus" }
    unique() { en: "The puzzle has one solution.", es: "El sudoku tiene una única solución." }
    unsolvable() { en: "The puzzle has no solution.", es: "El sudoku no tiene solución." }
    ambiguous() { en: "The puzzle has more than one solution.", es: "El sudoku tiene más de una solución." }
    unknown() { en: "The number of solutions is not known.", es: "No se sabe cuántas soluciones hay." }
    out_of_time() { en: "time ran out", es: "se agotó el tiempo" }
    unchecked(names) { en: "it has rules that Garns does not check: {names}", es: "tiene reglas que Garns no comprueba: {names}" }
}
