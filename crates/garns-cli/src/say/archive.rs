garns_base::catalogue! {
    about_archive() {
        en: "Pair a magazine's puzzles with their answers, and list its errata",
        es: "Empareja los sudokus de una revista con sus soluciones y lista sus erratas",
    }
    help_publication() {
        en: "Pictures, PDFs, texts or folders; none, or -, means standard input",
        es: "Imágenes, PDF, textos o carpetas; sin ninguno, o con -, la entrada estándar",
    }
    help_archive_dir(text, report) {
        en: "Write the puzzles to {text}, and the errata with their pictures to {report}, in this folder",
        es: "Guarda en esta carpeta los sudokus, en {text}, y las erratas con sus imágenes, en {report}",
    }
    not_a_folder(path) { en: "{path} is a file, and not a folder", es: "{path} es un archivo, y no una carpeta" }
    archive_written(text, report) { en: "wrote {text} and {report}", es: "se escribieron {text} y {report}" }
    have_no_answer(names) { en: "no answer was found for: {names}", es: "no se encontró la solución impresa de: {names}" }
    have_no_puzzle(names) {
        en: "no puzzle was found for these answers: {names}",
        es: "no se encontró el sudoku de estas soluciones: {names}",
    }
    too_many_to_hold(most) {
        en: "at most {most} boards can be paired or compared at once",
        es: "se pueden emparejar o comparar como máximo {most} tableros a la vez",
    }

    about_diff() { en: "Say how two sets of puzzles differ", es: "Dice en qué difieren dos conjuntos de sudokus" }
    help_first() {
        en: "The original: a text, a picture, a PDF or a folder; - means standard input",
        es: "El original: un texto, una imagen, un PDF o una carpeta; - es la entrada estándar",
    }
    help_second() { en: "What to compare with it, in any of these forms", es: "Lo que se compara con él, en cualquiera de esas formas" }
    stdin_for_both() {
        en: "only one of the two inputs can be standard input",
        es: "solo una de las dos entradas puede ser la entrada estándar",
    }
    nothing_to_compare(name) { en: "{name} gave no board to compare", es: "{name} no dio ningún tablero que comparar" }
}
