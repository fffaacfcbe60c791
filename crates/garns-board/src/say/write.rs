garns_base::catalogue! {
    only_numbers(format, others) {
        en: "the {format} format writes values as numbers; these take other symbols: {others}",
        es: "el formato {format} escribe los valores con números; estos admiten otros símbolos: {others}",
    }
    cannot_write(cause) { en: "cannot write the output: {cause}", es: "no se puede escribir la salida: {cause}" }
    the_format(name) { en: "the {name} format", es: "el formato {name}" }
    a_picture() { en: "a picture", es: "una imagen" }
    cannot_hold(format, losses) {
        en: "{format} would lose {losses}; sized and json hold any board",
        es: "{format} perdería {losses}; sized y json admiten cualquier tablero",
    }
    loses_unchecked(format, rules) {
        en: "{format} would lose rules that Garns does not check: {rules}",
        es: "{format} perdería reglas que Garns no comprueba: {rules}",
    }
    drops_prose(format, prose) {
        en: "{format} drops what may state a rule ({prose}); json keeps it",
        es: "{format} omite lo que puede indicar una regla ({prose}); json lo conserva",
    }
    cannot_hold_size(format, least, most, size) {
        en: "{format} holds the clues of boards of side {least} to {most}, not {size}; sized and json hold any board",
        es: "{format} admite las pistas de tableros de lado {least} a {most}, no {size}; sized y json admiten cualquier tablero",
    }
    only_nine_by_nine(format, size) {
        en: "{format} holds boards of side 9, not {size}; sized and json hold any board",
        es: "{format} admite tableros de lado 9, no {size}; sized y json admiten cualquier tablero",
    }
    the_regions() { en: "the jigsaw regions", es: "las regiones irregulares" }
    the_box_shape() { en: "the shape of the boxes", es: "la forma de las cajas" }
    the_layout() { en: "the layout of the grids", es: "la disposición de las cuadrículas" }
    only_one_grid(format) {
        en: "{format} holds one grid, not several that overlap; sized and json hold any board",
        es: "{format} admite una sola cuadrícula, no varias superpuestas; sized y json admiten cualquier tablero",
    }
    a_zero_sum() { en: "a cage's sum of 0", es: "la suma 0 de una jaula" }
    entry_over_clue(cell) {
        en: "the entry that contradicts the clue in {cell}",
        es: "lo anotado en {cell}, que contradice su pista",
    }
    entries_left_out(format) {
        en: "{format} holds only clues, so entries are left out",
        es: "{format} solo admite pistas, así que se omite lo anotado",
    }
    marks_left_out(format) {
        en: "{format} holds only clues, so pencil marks are left out",
        es: "{format} solo admite pistas, así que se omiten los candidatos",
    }
    some_marks_left_out(format) {
        en: "{format} cannot hold some of the pencil marks; sized and json keep them",
        es: "{format} no admite algunos de los candidatos; sized y json los conservan",
    }
    look_like_clues(format) {
        en: "{format} makes entries or lone candidates look like clues; sized, json and hodoku tell them apart",
        es: "{format} hace que lo anotado o los candidatos únicos parezcan pistas; sized, json y hodoku los distinguen",
    }
    solution_left_out(format) {
        en: "{format} leaves out the solution that the file states; json and fpuzzles keep it",
        es: "{format} omite la solución que indica el archivo; json y fpuzzles la conservan",
    }
    unreadable_solution_left_out() {
        en: "the solution that the file states has cells that cannot be read; they are written as empty",
        es: "la solución que indica el archivo tiene casillas que no se pueden leer; se escriben vacías",
    }
    too_many_pictures(max) {
        en: "one picture holds at most {max} boards",
        es: "una imagen admite como máximo {max} tableros",
    }
}
