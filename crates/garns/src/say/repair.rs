garns_base::catalogue! {
    changed(cell, read, printed) { en: "{cell}: {read} → {printed}.", es: "{cell}: {read} pasa a ser {printed}." }
    digits_alike(cell, read, printed) {
        en: "{cell}: {read} → {printed}. They look alike.",
        es: "{cell}: {read} → {printed}. Se parecen.",
    }
    keys_touch(cell, read, printed) {
        en: "{cell}: {read} → {printed}. Their keys are neighbours.",
        es: "{cell}: {read} → {printed}. Sus teclas están juntas.",
    }
    clue_dropped(cell, printed) {
        en: "{cell}: empty → {printed}. A clue was dropped.",
        es: "{cell}: vacía → {printed}. Se perdió una pista.",
    }
    clue_spurious(cell, read) {
        en: "{cell}: {read} → empty. The clue is spurious.",
        es: "{cell}: {read} → vacía. Esa pista sobra.",
    }
    speck(cell, read) {
        en: "{cell}: {read} → empty. It is a speck or a stray key.",
        es: "{cell}: {read} → vacía. Es una mota o una tecla suelta.",
    }
    column_off(value, read, printed) {
        en: "The {value} at {read} belongs at {printed}, one column over.",
        es: "El {value} de {read} va en {printed}, una columna más allá.",
    }
    row_off(value, read, printed) {
        en: "The {value} at {read} belongs at {printed}, one row over.",
        es: "El {value} de {read} va en {printed}, una fila más allá.",
    }
    swapped(first, second) { en: "{first} and {second} were swapped.", es: "{first} y {second} están intercambiadas." }
    sum_misread(cell, read, printed) {
        en: "The sum of the cage at {cell}: {read} → {printed}.",
        es: "La suma de la jaula de {cell}: {read} → {printed}.",
    }
    blank_skipped(cell) {
        en: "{cell}: an empty cell was left out, so what follows moves along.",
        es: "{cell}: se omitió una casilla vacía, así que lo que sigue se desplaza.",
    }
    clue_skipped(cell, printed) {
        en: "{cell}: a {printed} was left out, so what follows moves along.",
        es: "{cell}: se omitió un {printed}, así que lo que sigue se desplaza.",
    }
    token_extra(cell, read) {
        en: "{cell}: {read} is one cell too many, so what follows moves back.",
        es: "{cell}: {read} es una casilla de más, así que lo que sigue retrocede.",
    }
    token_after(cell, read) {
        en: "After {cell}, {read} is one cell too many.",
        es: "Después de {cell}, {read} es una casilla de más.",
    }
    run_together(cell, read) {
        en: "{cell}: {read} is two cells run together.",
        es: "{cell}: {read} son dos casillas pegadas.",
    }
    zeros_are_blanks() { en: "The zeros are empty cells.", es: "Los ceros son casillas vacías." }
    makes_symmetric() { en: "The clues become symmetric.", es: "Las pistas quedan simétricas." }
    only_single_change() {
        en: "No other single change leaves one solution.",
        es: "Ningún otro cambio suelto deja una única solución.",
    }
    leaves_one_solution() { en: "That leaves one solution.", es: "Así queda una única solución." }
    agrees_with_entries() { en: "It agrees with the entries.", es: "Concuerda con lo anotado." }
    differs_from_entries() { en: "It does not agree with the entries.", es: "No concuerda con lo anotado." }
    not_repaired(cause) {
        en: "the board is damaged, and no repair is suggested, since {cause}",
        es: "el tablero está dañado, y no se sugiere ningún arreglo, porque {cause}",
    }
    read_rows_again(rows) { en: "read these rows again: {rows}", es: "vuelva a leer estas filas: {rows}" }
    read_board_again() { en: "read the whole board again", es: "vuelva a leer todo el tablero" }
    row_is_missing(rows) {
        en: "a row is missing; look for it on the page at row {rows}",
        es: "falta una fila; búsquela en la página, en la fila {rows}",
    }
    count_the_rows(found, side) {
        en: "it has {found} instead of {side}, so compare its rows with the page",
        es: "tiene {found} en vez de {side}, así que compare sus filas con la página",
    }
}
