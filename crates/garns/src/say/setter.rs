garns_base::catalogue! {
    link_lacks_solution() {
        en: "the link has no solution in it, since the puzzle is not proved to have exactly one",
        es: "el enlace no lleva la solución, porque no está demostrado que el sudoku tenga solo una",
    }
    grade_out_of_reach(grade, tries) {
        en: "none of {tries} puzzles of this kind had the grade {grade}; ask for another grade, size or number of clues",
        es: "ninguno de {tries} sudokus de esta clase tenía el nivel {grade}; pida otro nivel, otro tamaño u otro número de pistas",
    }
    technique_out_of_reach(technique, tries) {
        en: "none of {tries} puzzles of this kind had `{technique}` as its hardest step; ask for another technique, size or kind",
        es: "ninguno de {tries} sudokus de esta clase tenía `{technique}` como paso más difícil; pida otra técnica, otro tamaño u otra clase",
    }
    technique_needs_rule(technique) {
        en: "`{technique}` needs a board with that rule, so ask for puzzles like one that has it",
        es: "`{technique}` necesita un tablero con esa regla, así que pida sudokus como uno que la tenga",
    }
    technique_with_grade() {
        en: "a technique decides the grade, so ask for only one of the two",
        es: "una técnica decide el nivel, así que pida solo una de las dos cosas",
    }
    step_without_technique() {
        en: "to start at a step, name its technique",
        es: "para empezar en un paso, indique su técnica",
    }
    cells_uncovered(count, cells) {
        en: "the cages leave {count} uncovered: {cells}",
        es: "las jaulas dejan {count} sin cubrir: {cells}",
    }
    cages_overlap(cells) { en: "cages overlap at {cells}", es: "hay jaulas que se solapan en {cells}" }
    cages_in_pieces(cells) {
        en: "a cage in separate pieces starts at {cells}",
        es: "una jaula en trozos separados empieza en {cells}",
    }
    sums_do_not_total(total, due) {
        en: "the sums total {total}, and cages that cover the board must total {due}",
        es: "las sumas dan {total}, y unas jaulas que cubren el tablero deben dar {due}",
    }
    no_place_for(value, unit) {
        en: "no place is left for {value} in {unit}",
        es: "no queda sitio para un {value} en {unit}",
    }
    no_value_for(cell) { en: "no value is left for {cell}", es: "no queda ningún valor para {cell}" }
    twice_in_a_cage(first, second, value) {
        en: "{first} and {second} share a cage, and both hold {value}",
        es: "{first} y {second} comparten jaula, y ambas contienen el {value}",
    }
    too_large_to_generate(max) {
        en: "Garns makes puzzles up to {max} × {max}",
        es: "Garns genera sudokus de hasta {max} × {max}",
    }
    clues_out_of_range(least, most, clues) {
        en: "a sound puzzle of this kind has from {least} to {most} clues, not {clues}",
        es: "un sudoku correcto de este tipo tiene de {least} a {most} pistas, no {clues}",
    }
    layout_against_symmetry(symmetry) {
        en: "this layout does not have that symmetry ({symmetry}), so its clues cannot",
        es: "esta disposición no tiene esa simetría ({symmetry}), así que sus pistas tampoco pueden tenerla",
    }
    too_many_cells(max, found) {
        en: "a layout that is generated or solved step by step may have at most {max} cells, and this one has {found}",
        es: "una disposición que se genera o se resuelve paso a paso puede tener como máximo {max} casillas, y esta tiene {found}",
    }
    jigsaw_is_plain() {
        en: "fresh jigsaw regions cannot go with overlapping grids or with variant rules",
        es: "las regiones irregulares nuevas no se pueden combinar con cuadrículas superpuestas ni con reglas de variante",
    }
    jigsaw_too_small() {
        en: "a jigsaw must be at least 4 × 4",
        es: "un sudoku irregular debe medir al menos 4 × 4",
    }
    jigsaw_against_symmetry(symmetry) {
        en: "Garns makes jigsaws with that symmetry ({symmetry}) only in the sizes 9 and 16; rotate180, mirror and flip go with any size",
        es: "Garns solo crea sudokus irregulares con esa simetría ({symmetry}) en los tamaños 9 y 16; rotate180, mirror y flip sirven para cualquier tamaño",
    }
    jigsaw_out_of_reach(size) {
        en: "Garns finds no jigsaw regions of size {size} that go with this symmetry and these diagonals; change one of the three",
        es: "Garns no encuentra regiones irregulares de tamaño {size} compatibles con esta simetría y estas diagonales; cambie una de las tres cosas",
    }
    clues_against_symmetry(clues, symmetry) {
        en: "{clues} clues cannot have this symmetry: {symmetry}",
        es: "{clues} pistas no pueden tener esta simetría: {symmetry}",
    }
    geometry_has_no_solution() {
        en: "no grid at all fits these rules",
        es: "ninguna cuadrícula cumple estas reglas",
    }
    cannot_generate_unchecked(rules) {
        en: "Garns does not check some of this board's rules, so it cannot make a puzzle that obeys them: {rules}",
        es: "Garns no comprueba algunas reglas de este tablero, así que no puede crear un sudoku que las cumpla: {rules}",
    }
}
