garns_base::catalogue! {
    states_its_own_boxes() {
        en: "this puzzle states its own boxes or regions, and --box contradicts them",
        es: "este sudoku indica sus propias cajas o regiones, y --box las contradice",
    }
    values_are_numbers() {
        en: "this format writes its values as numbers from 1, so --alphabet does not apply to it",
        es: "este formato escribe sus valores como números desde el 1, así que no admite --alphabet",
    }
    blank_is_zero() {
        en: "a board this large marks an empty cell with 0, so --blank does not apply to it",
        es: "un tablero tan grande marca las casillas vacías con 0, así que no admite --blank",
    }
    digits_not_supported(digits, side) {
        en: "this puzzle uses the digits {digits}, and Garns supports only 1 to {side} on a {side} × {side} board",
        es: "este sudoku usa los dígitos {digits}, y Garns solo admite del 1 al {side} en un tablero de {side} × {side}",
    }
    needs_row_rule() {
        en: "this puzzle lets a digit repeat in a row or a column, which Garns does not support",
        es: "este sudoku permite repetir un dígito en una fila o una columna, y Garns no lo admite",
    }
    regions_must_cover(cell) {
        en: "{cell} is in no region, and Garns supports only regions that cover the board",
        es: "{cell} no está en ninguna región, y Garns solo admite regiones que cubran el tablero",
    }
    link_holds_no_board() {
        en: "the text in this link holds no board; if the link is cut short, copy the whole of it again",
        es: "el texto de este enlace no contiene ningún tablero; si el enlace está cortado, vuelva a copiarlo entero",
    }
    link_inside_link() {
        en: "the text in this link holds another such link, which Garns does not follow",
        es: "el texto de este enlace contiene otro enlace igual, y Garns no lo sigue",
    }
    iss_needs_dot() {
        en: "an ISS constraint must start with a dot, as in .Cage~3~R1C1~R1C2",
        es: "una restricción de ISS debe empezar por un punto, como en .Cage~3~R1C1~R1C2",
    }
    iss_needs_end(name) { en: "{name} has no matching `.End`", es: "a {name} le falta su `.End`" }
    iss_two_shapes() {
        en: "this shape differs from the puzzle's first",
        es: "esta forma es distinta de la primera del sudoku",
    }
    jsudoku_needs_opening() {
        en: "these look like the cages of a JSudoku string, and its opening, such as 3x3::k:, is missing or damaged",
        es: "esto parecen las jaulas de una cadena de JSudoku, y su comienzo, como 3x3::k:, falta o está dañado",
    }
    wiki_lengths(colours, digits) {
        en: "a SudokuWiki Killer has 81 colours and 162 digits of sums, and this one has {colours} and {digits}",
        es: "un Killer de SudokuWiki tiene 81 colores y 162 dígitos de sumas, y este tiene {colours} y {digits}",
    }
    tag_is_damaged() {
        en: "this tag is damaged: look for a missing or doubled `<`, `>`, quote or letter",
        es: "esta etiqueta está dañada: busque un `<`, un `>`, una comilla o una letra de más o de menos",
    }
    tag_too_long(max) {
        en: "a tag, a comment or a text is longer than the limit of {max} bytes",
        es: "una etiqueta, un comentario o un texto supera el límite de {max} bytes",
    }
    stated_solution_differs(stated, value) {
        en: "the stated solution has {stated} here, and the puzzle's one solution has {value}",
        es: "la solución indicada tiene aquí un {stated}, y la única solución del sudoku tiene un {value}",
    }
    stated_solution_length(found, area) {
        en: "the stated solution has {found} instead of {area}",
        es: "la solución indicada tiene {found} en vez de {area}",
    }
}
