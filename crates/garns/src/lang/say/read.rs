crate::catalogue! {
    at_line(line, column, cause) {
        en: "line {line}, column {column}: {cause}",
        es: "línea {line}, columna {column}: {cause}",
    }
    cannot_read(cause) { en: "cannot read it: {cause}", es: "no se puede leer: {cause}" }
    input_is_empty() { en: "no board: the input is empty", es: "no hay tablero: la entrada está vacía" }
    input_is_binary() {
        en: "no board: this is a binary file, not text; save it as text or CSV",
        es: "no hay tablero: es un archivo binario, no de texto; guárdelo como texto o CSV",
    }
    no_board_found() {
        en: "no board: the text is in no format that Garns knows",
        es: "no hay tablero: el texto no está en ningún formato que Garns conozca",
    }
    several_boards() {
        en: "a second board starts here, and just one was expected",
        es: "aquí empieza un segundo tablero, y se esperaba solo uno",
    }
    line_too_long(max) {
        en: "the line is longer than the limit of {max} bytes",
        es: "la línea supera el límite de {max} bytes",
    }
    notes_too_long(max) {
        en: "the title and the written rules pass the limit of {max} bytes",
        es: "el título y las reglas escritas superan el límite de {max} bytes",
    }

    header_expected(text) {
        en: "expected a header with the side of a box, such as 3, and found {text}",
        es: "se esperaba una cabecera con el lado de una caja, como 3, y se encontró {text}",
    }
    cage_needs_sum() {
        en: "a cage line needs a sum, or ?, and then its cells: cage 7 r1c2 r2c2",
        es: "una línea de jaula necesita una suma, o ?, y luego sus casillas: cage 7 r1c2 r2c2",
    }
    not_a_sum(text) {
        en: "{text} is not a cage's sum",
        es: "{text} no es la suma de una jaula",
    }
    not_an_entry(text) {
        en: "{text} is not an entry; write it as r6c4=8",
        es: "{text} no es una anotación; escríbala como r6c4=8",
    }
    entered_twice(cell) { en: "{cell} has two entries", es: "{cell} tiene dos anotaciones" }
    in_two_regions(cell) { en: "{cell} is already in a region", es: "{cell} ya está en una región" }
    in_no_region(cell) { en: "{cell} is in no region", es: "{cell} no está en ninguna región" }
    hint_header(side, other, header) {
        en: "the header gives the side of a box, so it announces a {side} × {side} board; for this {other} × {other} board write {header}",
        es: "la cabecera da el lado de una caja, así que anuncia un tablero de {side} × {side}; para este tablero de {other} × {other} escriba {header}",
    }
    hint_zeros() {
        en: "under a header an empty cell is a dot, not 0; replace the zeros with dots, or remove the header",
        es: "bajo una cabecera, una casilla vacía es un punto, no un 0; cambie los ceros por puntos o quite la cabecera",
    }
    hint_spaces() {
        en: "under a header the cells need spaces between them; add them, or remove the header",
        es: "bajo una cabecera, las casillas van separadas por espacios; añádalos o quite la cabecera",
    }
}
