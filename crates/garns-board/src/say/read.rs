garns_base::catalogue! {
    input_is_empty() { en: "no board: the input is empty", es: "no hay tablero: la entrada está vacía" }
    input_is_parquet() {
        en: "no board: this is a Parquet file; a few lines of Python check one (see \"Parquet\" in docs/python.md), or save it as CSV",
        es: "no hay tablero: es un archivo Parquet; unas líneas de Python lo revisan (vea «Parquet» en docs/python.md), o guárdelo como CSV",
    }
    input_is_binary() {
        en: "no board: this is a binary file, not text; save it as text or CSV or, if it is a picture to scan, as JPEG or PNG",
        es: "no hay tablero: es un archivo binario, no de texto; guárdelo como texto o CSV o, si es una imagen para escanear, como JPEG o PNG",
    }
    too_large_to_rewrite(max) {
        en: "this text must be held in memory, and has more than {max} bytes; split it",
        es: "este texto debe caber en memoria y tiene más de {max} bytes; divídalo",
    }
    no_board_found() {
        en: "no board: expected 81 cells on one line, nine rows of nine cells, an array, a puzzle's link, or a header such as 3 above the cells",
        es: "no hay tablero: se esperaban 81 casillas en una línea, nueve filas de nueve casillas, una matriz, el enlace de un sudoku o una cabecera como 3 sobre las casillas",
    }
    unused_cells() {
        en: "no board: this could be cells, but fits no layout; expected a whole board on one line, or as many rows as a row has cells",
        es: "no hay tablero: esto parecen casillas, pero no encaja en ninguna disposición; se esperaba un tablero entero en una línea, o tantas filas como casillas tiene una fila",
    }
    map_needs_digits() {
        en: "no board: this is a map of a jigsaw's regions, and no grid of digits beside it fits it",
        es: "no hay tablero: esto es el mapa de las regiones de un sudoku irregular, y ninguna cuadrícula de dígitos contigua encaja en él",
    }
    layout_is_needed() {
        en: "no board: these look like grids that overlap, but the text does not show where each one starts; say so with --layout, or in a line above the rows, such as `layout butterfly`",
        es: "no hay tablero: parecen cuadrículas superpuestas, pero el texto no muestra dónde empieza cada una; indíquelo con --layout, o en una línea encima de las filas, como `layout butterfly`",
    }
    does_not_fit_layout(layout) {
        en: "no board: these look like grids that overlap, but they do not fit the layout {layout}",
        es: "no hay tablero: parecen cuadrículas superpuestas, pero no encajan en la disposición {layout}",
    }
    has_other_layout(own, chosen) {
        en: "this board states the layout {own}, not {chosen}",
        es: "este tablero declara la disposición {own}, no {chosen}",
    }
    too_few_grids(layout, due, side, found) {
        en: "the layout {layout} is made of {due} plain grids of {side} × {side}, and {found} stand together here",
        es: "la disposición {layout} se compone de {due} cuadrículas simples de {side} × {side}, y aquí hay {found} seguidas",
    }
    not_a_grid_of(layout, side) {
        en: "this board is neither the layout {layout} nor one of its plain, whole grids of {side} × {side}",
        es: "este tablero no es la disposición {layout} ni una de sus cuadrículas simples y enteras de {side} × {side}",
    }
    grids_do_not_join(count, layout) {
        en: "the {count} grids from here on do not make the layout {layout}, since the boxes that they would share differ",
        es: "las {count} cuadrículas que empiezan aquí no forman la disposición {layout}, porque las cajas que compartirían son distintas",
    }
    layout_after_header() {
        en: "the `layout` line goes straight below the header, above the cells",
        es: "la línea `layout` va justo debajo de la cabecera, antes de las casillas",
    }
    regions_on_layout() {
        en: "overlapping grids have boxes, and cannot have jigsaw regions",
        es: "las cuadrículas superpuestas tienen cajas, y no pueden tener regiones irregulares",
    }
    attempt_of_other_layout() {
        en: "the attempt and the puzzle do not have the same layout of grids",
        es: "el intento y el sudoku no tienen la misma disposición de cuadrículas",
    }
    map_is_damaged(side) {
        en: "no board: this is a map of regions or cages, but it does not have {side} rows of {side} labels",
        es: "no hay tablero: esto es un mapa de regiones o de jaulas, pero no tiene {side} filas de {side} etiquetas",
    }
    map_needs_sums() {
        en: "no board: this is a map of a Killer's cages, and their sums were not found; list them below it, as: A=20 B=9",
        es: "no hay tablero: esto es el mapa de las jaulas de un Killer, y no se han encontrado sus sumas; enumérelas debajo, así: A=20 B=9",
    }
    label_not_on_map(label) {
        en: "the map above has no cage {label}",
        es: "el mapa de arriba no tiene ninguna jaula {label}",
    }
    record_without_board() {
        en: "no board in this record; expected a puzzle's cells, as a string or as rows",
        es: "no hay tablero en este registro; se esperaban las casillas de un sudoku, como cadena o como filas",
    }
    unknown_cage_list() {
        en: "this looks like cages in a format that Garns does not read; write each under a sized board as: cage 7 r1c2 r2c2",
        es: "esto parecen jaulas en un formato que Garns no lee; escriba cada una bajo un tablero sized así: cage 7 r1c2 r2c2",
    }
    rule_or_title() {
        en: "this may be a rule or a title; write a rule in lower case below a board in the sized format, and put # before a title",
        es: "esto puede ser una regla o un título; escriba las reglas en minúsculas bajo un tablero en formato sized, y ponga # delante de los títulos",
    }
    rule_needs_header() {
        en: "this looks like a rule, which only the sized format can hold; put a header, such as 3, above the board",
        es: "esto parece una regla, y solo el formato sized las admite; ponga una cabecera, como 3, sobre el tablero",
    }
    header_gives_boxes() {
        en: "this header gives other boxes than --box does; change one of them",
        es: "esta cabecera da otras cajas que --box; cambie una de las dos cosas",
    }
    several_boards() {
        en: "a second board starts here, and just one was expected",
        es: "aquí empieza un segundo tablero, y se esperaba solo uno",
    }
    line_too_long(max) {
        en: "the line is longer than the limit of {max} bytes",
        es: "la línea supera el límite de {max} bytes",
    }
    prose_too_long(max) {
        en: "the written rules pass the limit of {max} bytes",
        es: "las reglas escritas superan el límite de {max} bytes",
    }
    too_many_unchecked(max) {
        en: "the board names more than {max} rules that Garns does not check",
        es: "el tablero nombra más de {max} reglas que Garns no comprueba",
    }
    nested_too_deep(max) {
        en: "brackets nest deeper than the limit of {max}",
        es: "los corchetes se anidan más allá del límite de {max}",
    }
    too_many_values(max) {
        en: "the brackets hold more than the limit of {max} values and no board",
        es: "los corchetes contienen más del límite de {max} valores y ningún tablero",
    }
    unpacks_too_large(max) {
        en: "the link unpacks to more than the limit of {max} characters",
        es: "el enlace se descomprime en más del límite de {max} caracteres",
    }
    not_an_alphabet(text) {
        en: "{text} is not an alphabet; list distinct symbols, or give ranges such as 0-F or 1-9A-G",
        es: "{text} no es un alfabeto; enumere símbolos distintos o dé rangos como 0-F o 1-9A-G",
    }
    alphabet_does_not_fit(symbols, side) {
        en: "the alphabet has {symbols} symbols, and this board needs {side}",
        es: "el alfabeto tiene {symbols} símbolos, y este tablero necesita {side}",
    }
    box_does_not_fit(boxes, side) {
        en: "the boxes make a board of side {boxes}, and this one has side {side}",
        es: "las cajas forman un tablero de lado {boxes}, y este tiene lado {side}",
    }
    two_alphabets(first, second) {
        en: "the symbols can be read as {first} or as {second}; choose with --alphabet {first} or --alphabet {second}",
        es: "los símbolos se pueden leer como {first} o como {second}; elija con --alphabet {first} o --alphabet {second}",
    }
    margin_or_empty_cells() {
        en: "an empty row or column at the edge may be a margin or a part of the board; delete the margin, or write a dot in one of the board's empty cells there",
        es: "una fila o columna vacía en el borde puede ser un margen o parte del tablero; borre el margen o escriba un punto en una de las casillas vacías de ese borde",
    }
    three_grids() {
        en: "a third grid on one line, which may hold only a puzzle and its solution; two lines may have run together",
        es: "una tercera cuadrícula en una línea, que solo puede llevar un sudoku y su solución; puede que se hayan juntado dos líneas",
    }
    candidate_string_length(found, length) {
        en: "a string of candidates has {length} characters, nine for each cell, and this one has {found}; the slip is here or shortly before",
        es: "una cadena de candidatos tiene {length} caracteres, nueve por casilla, y esta tiene {found}; el error está aquí o poco antes",
    }
    board_beside_candidates() {
        en: "this line has a board beside its string of candidates; put each on a line of its own",
        es: "esta línea lleva un tablero junto a su cadena de candidatos; ponga cada uno en su propia línea",
    }
    hodoku_line_is_cut() {
        en: "this HoDoKu line is cut short; expected the struck candidates between two colons after the board",
        es: "esta línea de HoDoKu está cortada; tras el tablero se esperaban los candidatos tachados, entre dos signos de dos puntos",
    }
    not_a_struck_candidate(text) {
        en: "{text} is not a struck candidate; write its value, row and column, as 436 for the 4 of r3c6",
        es: "{text} no es un candidato tachado; escriba su valor, fila y columna, como 436 para el 4 de r3c6",
    }
    not_marks(text) {
        en: "{text} is not a cell's pencil marks; write them as r6c4=138 or r6c4=1,3,8",
        es: "{text} no son los candidatos de una casilla; escríbalos como r6c4=138 o r6c4=1,3,8",
    }
    marks_must_be_an_object() {
        en: "`marks` must be an object with a list of values under the name of each cell",
        es: "`marks` debe ser un objeto con una lista de valores bajo el nombre de cada casilla",
    }
    marked_twice(cell) { en: "{cell} is marked twice", es: "los candidatos de {cell} aparecen dos veces" }
    hint_marks_left_out(cell) {
        en: "the pencil marks of {cell} are not all values of this board, so they were left out",
        es: "no todos los candidatos de {cell} son valores de este tablero, así que se han omitido",
    }
    attempt_of_other_size(size, puzzle) {
        en: "this attempt is {size} × {size}, and its puzzle is {puzzle} × {puzzle}",
        es: "este intento es de {size} × {size}, y su sudoku es de {puzzle} × {puzzle}",
    }
    too_large_to_mark(max) {
        en: "pencil marks are filled in on boards of up to {max} × {max}",
        es: "los candidatos se rellenan en tableros de hasta {max} × {max}",
    }
    format_not_read(name) {
        en: "Garns does not read the {name} format; export the puzzle as an f-puzzles link or as plain digits",
        es: "Garns no lee el formato {name}; exporte el sudoku como enlace de f-puzzles o como simples dígitos",
    }
    short_link() {
        en: "this short link only names a puzzle on a server, and Garns downloads nothing; open it and export the long f-puzzles link or its JSON",
        es: "este enlace corto solo nombra un sudoku guardado en un servidor, y Garns no descarga nada; ábralo y exporte el enlace largo de f-puzzles o su JSON",
    }
    link_is_damaged() {
        en: "the link is cut short or damaged; copy the whole of it again",
        es: "el enlace está cortado o dañado; vuelva a copiarlo entero",
    }
    not_square() {
        en: "Garns reads square boards whose digits run from 1 to their side",
        es: "Garns lee tableros cuadrados cuyos dígitos van de 1 a su lado",
    }
    newer_format() {
        en: "this file was written by a newer Garns",
        es: "este archivo lo escribió una versión más reciente de Garns",
    }
    not_a_cage_number(text) {
        en: "{text} is not the number of a cage",
        es: "{text} no es el número de una jaula",
    }
    patch_needs_one_sum(cell) {
        en: "the cage of {cell} needs exactly one sum",
        es: "la jaula de {cell} necesita exactamente una suma",
    }
    malformed(text) { en: "{text} makes no sense here", es: "{text} no tiene sentido aquí" }
    missing_key(key) { en: "`{key}` is missing", es: "falta `{key}`" }
    key_twice(key) { en: "the key {key} is given twice", es: "la clave {key} aparece dos veces" }
    bad_xml(cause) { en: "malformed XML: {cause}", es: "XML mal formado: {cause}" }
    cut_off() { en: "the file is cut off", es: "el archivo está cortado" }
    never_closed(bracket) {
        en: "this `{bracket}` is never closed; the text may be cut off",
        es: "este `{bracket}` no se cierra nunca; puede que el texto esté cortado",
    }
    wrong_bracket(closing, opening, line) {
        en: "`{closing}` does not close the `{opening}` of line {line}",
        es: "`{closing}` no cierra el `{opening}` de la línea {line}",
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
        en: "under a header an empty cell is a dot, not 0; use --blank 0, replace the zeros with dots, or remove the header",
        es: "bajo una cabecera, una casilla vacía es un punto, no un 0; use --blank 0, cambie los ceros por puntos o quite la cabecera",
    }
    hint_from_zero(last) {
        en: "the zeros were read as blanks; if this is a full grid in the digits 0 to {last}, use --alphabet 0-{last}",
        es: "los ceros se leyeron como casillas vacías; si es una cuadrícula completa con los dígitos del 0 al {last}, use --alphabet 0-{last}",
    }
    hint_tall_boxes(rows, cols) {
        en: "no value repeats in boxes of {rows} rows by {cols} columns; if those are its boxes, use --box {rows}x{cols}",
        es: "ningún valor se repite en cajas de {rows} filas por {cols} columnas; si esas son sus cajas, use --box {rows}x{cols}",
    }
    cut_or_small(side, usual) {
        en: "this line may be a {usual} × {usual} board that was cut short; if it is a whole {side} × {side} board, put it in a file of its own",
        es: "esta línea puede ser un tablero de {usual} × {usual} que quedó cortado; si es un tablero entero de {side} × {side}, póngalo en un archivo aparte",
    }
    hint_spreadsheet_number() {
        en: "a spreadsheet has turned the digits into one large number, and they are lost; import that column as text",
        es: "una hoja de cálculo ha convertido los dígitos en un solo número grande, y se han perdido; importe esa columna como texto",
    }
    hint_spaces() {
        en: "under a header the cells need spaces between them; add them, or remove the header",
        es: "bajo una cabecera, las casillas van separadas por espacios; añádalos o quite la cabecera",
    }
    must_be_a_list(key) { en: "`{key}` must be a list", es: "`{key}` debe ser una lista" }
    scan_was_unreadable() {
        en: "the scanner could not read this board",
        es: "el escáner no pudo leer este tablero",
    }
    scan_was_doubtful() {
        en: "the scanner was not sure of this board, so compare it with the page",
        es: "el escáner no leyó este tablero con seguridad, así que compárelo con la página",
    }
    misplaced_clue(name) {
        en: "this `{name}` must stand just outside the board, and face a line of its cells",
        es: "este `{name}` debe estar justo fuera del tablero, y mirar a una línea de sus casillas",
    }
    no_neighbours_in(name) { en: "`{name}` has no two cells that share an edge", es: "`{name}` no tiene dos casillas que compartan un lado" }
    number_out_of_range(text, most) { en: "{text} is not a number from 0 to {most}", es: "{text} no es un número del 0 al {most}" }
    bad_likelihoods(cells, chances) {
        en: "the likelihoods must be {cells} lists, each of {chances} numbers from 0 to 1",
        es: "las probabilidades deben ser {cells} listas, cada una de {chances} números entre 0 y 1",
    }
}
