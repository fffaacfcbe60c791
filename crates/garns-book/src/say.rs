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
    not_in_font(characters) {
        en: "the book's font lacks {characters}, so the title has empty boxes there",
        es: "a la tipografía del libro le falta {characters}, así que el título lleva ahí recuadros vacíos",
    }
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
