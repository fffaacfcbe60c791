garns_base::catalogue! {
    answers() { en: "Answers", es: "Soluciones" }
    bad_per_page(count) {
        en: "a page holds 1, 2, 4 or 6 puzzles, not {count}",
        es: "en una página caben 1, 2, 4 o 6 sudokus, no {count}",
    }
    too_many_puzzles(max) { en: "a book holds at most {max} puzzles", es: "en un libro caben {max} sudokus como mucho" }
    same_solution(number, first) {
        en: "puzzle {number} has the same solution as puzzle {first}",
        es: "el sudoku {number} tiene la misma solución que el sudoku {first}",
    }
    bad_binding(most) {
        en: "the margin for binding is at most {most} mm",
        es: "el margen de encuadernación es de {most} mm como mucho",
    }
    puzzles() { en: "puzzle|puzzles", es: "sudoku|sudokus" }
    special_rules() { en: "Special rules", es: "Reglas especiales" }
    rules_of(numbers) { en: "Special rules for {numbers}", es: "Reglas especiales del {numbers}" }
    from_puzzle(kind, number) { en: "{kind}, from puzzle {number} on", es: "{kind}, a partir del sudoku {number}" }

    not_in_font(characters) { en: "the font lacks {characters}", es: "a la tipografía le falta {characters}" }
    needs_shaping(characters) {
        en: "the script of {characters} runs from right to left or joins its letters, and Garns sets letters one by one from the left",
        es: "la escritura de {characters} va de derecha a izquierda o enlaza sus letras, y Garns las compone una a una desde la izquierda",
    }
    too_long(most) { en: "it has more than {most} characters", es: "tiene más de {most} caracteres" }
    title_refused(cause) { en: "the title cannot be printed: {cause}", es: "el título no se puede imprimir: {cause}" }
    title_page_without_title() { en: "a title page needs a title", es: "la portada necesita un título" }
    goes_without_title(cause) {
        en: "its title cannot be printed, and is left off: {cause}",
        es: "su título no se puede imprimir, y se omite: {cause}",
    }
    rules_refused(cause) { en: "its written rules cannot be printed: {cause}", es: "sus reglas escritas no se pueden imprimir: {cause}" }
    no_grade() {
        en: "it is printed without a grade, since it is larger than 25 × 25 or time ran out",
        es: "se imprime sin nivel, porque es mayor de 25 × 25 o se agotó el tiempo",
    }
    not_drawn(markings) { en: "it is printed without these: {markings}", es: "se imprime sin lo siguiente: {markings}" }
    small_sums(points) {
        en: "even on a page of its own, its sums are only {points} pt; a larger paper would help",
        es: "incluso a toda página, sus sumas miden solo {points} pt; conviene un papel mayor",
    }
    small_cells(millimetres) {
        en: "even on a page of its own, its cells are only {millimetres} mm wide; a larger paper would help",
        es: "incluso a toda página, sus casillas miden solo {millimetres} mm; conviene un papel mayor",
    }
    picture_too_large(most) {
        en: "a PNG has at most {most} pixels on a side; write fewer boards, or an SVG",
        es: "un PNG tiene {most} píxeles de lado como mucho; escriba menos tableros, o un SVG",
    }
    is_an_answer() { en: "every cell is filled, so it is an answer and not a puzzle", es: "todas sus casillas están llenas, así que es una solución y no un sudoku" }
    unsolvable() { en: "the puzzle has no solution", es: "el sudoku no tiene solución" }
    ambiguous() { en: "the puzzle has more than one solution", es: "el sudoku tiene más de una solución" }
    out_of_time() {
        en: "time ran out before the puzzle was proved to have one solution",
        es: "se agotó el tiempo antes de demostrar que el sudoku tiene una sola solución",
    }
    unchecked(names) {
        en: "the puzzle has rules that Garns cannot check or draw: {names}",
        es: "el sudoku tiene reglas que Garns no puede comprobar ni dibujar: {names}",
    }
}
