garns_base::catalogue! {
    about_filter() {
        en: "Keep the boards that have no fault and pass the given tests",
        es: "Deja los tableros que no tienen fallos y pasan las pruebas indicadas",
    }
    about_stats() { en: "Describe a collection", es: "Describe una colección" }
    about_book() { en: "Lay puzzles out as a PDF for print", es: "Maqueta sudokus en un PDF para imprimir" }

    no_time_for_columns() {
        en: "time ran out, so some of this puzzle's new columns are empty; raise --timeout",
        es: "se agotó el tiempo, así que faltan columnas nuevas de este sudoku; aumente --timeout",
    }

    help_rejects() { en: "Write the other records here, in the same form", es: "Escribe aquí los demás registros, con la misma forma" }
    help_keep_unique() { en: "Keep only puzzles with exactly one solution", es: "Deja solo los sudokus con una única solución" }
    help_keep_complete() {
        en: "Keep only records whose solution has no gap",
        es: "Deja solo los registros cuya solución no tiene huecos",
    }
    help_keep_minimal() {
        en: "Keep only puzzles that have one solution and need every clue",
        es: "Deja solo los sudokus de solución única que necesitan todas sus pistas",
    }
    help_keep_clues() {
        en: "Keep only puzzles with this many clues: 24, 22..30, ..25 or 30..",
        es: "Deja solo los sudokus con estas pistas: 24, 22..30, ..25 o 30..",
    }
    help_keep_difficulty() {
        en: "Keep only puzzles of this grade: easy, medium, hard, expert or extreme",
        es: "Deja solo los sudokus de este nivel: easy, medium, hard, expert o extreme",
    }
    help_keep_technique() {
        en: "Keep only puzzles that need this technique and nothing harder, such as x-wing or innie",
        es: "Deja solo los sudokus que necesitan esta técnica y ninguna más difícil, como x-wing o innie",
    }
    help_distinct() {
        en: "Keep only the first of any twins: puzzles that differ just by relabelling digits, transposing, or reordering rows and columns",
        es: "Deja solo el primero de cada grupo de gemelos: sudokus que solo difieren por renombrar dígitos, trasponer o reordenar filas y columnas",
    }
    help_not_in() {
        en: "Drop the puzzles of which this file or folder has a twin",
        es: "Descarta los sudokus de los que este archivo o carpeta tiene un gemelo",
    }
    help_by_solution() {
        en: "Make --distinct and --not-in compare the solution grids, and not the puzzles",
        es: "Hace que --distinct y --not-in comparen las soluciones, y no los sudokus",
    }
    help_add(names) {
        en: "Add these columns to each row, or keys to each object: {names}",
        es: "Añade estas columnas a cada fila, o estas claves a cada objeto: {names}",
    }
    help_binding() { en: "The extra margin at the spine, in millimetres", es: "El margen adicional junto al lomo, en milímetros" }
    help_title_page() { en: "Start with a title page", es: "Empieza con una portada" }
    help_force() { en: "Replace the output file if it exists", es: "Sustituye el archivo de salida si existe" }
    help_stats_solve() { en: "Also count the solutions", es: "Cuenta también las soluciones" }
    help_stats_rate() { en: "Also count the solutions and the grades", es: "Cuenta también las soluciones y los niveles" }
    help_stats_twins() { en: "Also count the twins", es: "Cuenta también los gemelos" }
    help_stats_all() { en: "Same as --solve --rate --twins", es: "Equivale a --solve --rate --twins" }
    help_output() { en: "The file to write, or - for standard output", es: "El archivo que se escribe, o - para la salida estándar" }
    help_per_page() {
        en: "The puzzles on each page; by default, as many as are comfortable, up to 4",
        es: "Los sudokus de cada página; por omisión, los que quepan con holgura, hasta 4",
    }
    help_paper() { en: "The size of the paper", es: "El tamaño del papel" }
    help_title() { en: "The heading of each page", es: "El encabezado de cada página" }
    help_answers() { en: "Print the solutions at the back", es: "Imprime las soluciones al final" }
    help_symbols() {
        en: "The symbols to write for 1, 2, 3…: 0-F, 1-G, A-P or a list",
        es: "Los símbolos que se escriben por 1, 2, 3…: 0-F, 1-G, A-P o una lista",
    }
    help_canonical() {
        en: "Write the one form that a puzzle shares with its twins (minlex)",
        es: "Escribe la forma única que un sudoku comparte con sus gemelos (minlex)",
    }
    not_a_range(text) { en: "{text} is not a range such as 22..30", es: "{text} no es un intervalo como 22..30" }

    cannot_list(path, cause) { en: "{path}: cannot be read: {cause}", es: "{path}: no se puede leer: {cause}" }
    hidden_folder(path) { en: "{path}: a hidden folder, which is not read", es: "{path}: es una carpeta oculta, y no se lee" }
    is_the_output(path) { en: "{path}: the output goes here, so it is not read", es: "{path}: la salida va aquí, así que no se lee" }
    empty_folder(path) { en: "{path}: no board: the folder has no files", es: "{path}: no hay tablero: la carpeta no tiene archivos" }
    holds_no_board(name) { en: "{name}: holds no board", es: "{name}: no contiene ningún tablero" }
    files() { en: "file or sheet|files or sheets", es: "archivo u hoja|archivos u hojas" }
    passed_over(files) { en: "passed over {files} with no board", es: "sin ningún tablero, y sin leer: {files}" }
    no_board_anywhere() { en: "no board in any of the files", es: "no hay tablero en ninguno de los archivos" }
    no_sheet_with_board() { en: "no board in any sheet of the workbook", es: "no hay tablero en ninguna hoja del libro" }

    exists(path) { en: "{path} exists, and is left as it is", es: "{path} ya existe, y se deja como está" }
    exists_without_force(path) { en: "{path} exists; --force replaces it", es: "{path} ya existe; --force lo sustituye" }
    output_is_input(path) {
        en: "{path} is one of the inputs, so it cannot be an output too",
        es: "{path} es una de las entradas, así que no puede ser también una salida",
    }
    input_is_stdout(path) {
        en: "standard output goes to {path}, so it cannot be an input too",
        es: "la salida estándar va a {path}, así que no puede ser también una entrada",
    }
    output_twice(path) { en: "{path} cannot be two outputs at once", es: "{path} no puede ser dos salidas a la vez" }
    nothing_to_write(path) { en: "there is nothing to write to {path}", es: "no hay nada que escribir en {path}" }
    binary_to_terminal() {
        en: "a terminal cannot show this format; name a file with --output",
        es: "un terminal no puede mostrar este formato; indique un archivo con --output",
    }
    file_not_written(path) {
        en: "{path} was not written, since the job was not finished",
        es: "{path} no se ha escrito, porque el trabajo no se terminó",
    }
    old_file_kept(path) {
        en: "{path} is left as it was, since a part of the job failed",
        es: "{path} se deja como estaba, porque falló una parte del trabajo",
    }
    cannot_write_file(path, cause) { en: "cannot write {path}: {cause}", es: "no se puede escribir {path}: {cause}" }

    dash_is_no_file() {
        en: "this cannot go to standard output; give a name, or ./- if that is the name",
        es: "esto no puede ir a la salida estándar; indique un nombre, o ./- si ese es el nombre",
    }
    output_is_stdout(path) {
        en: "standard output goes to {path}, so it cannot be another output too",
        es: "la salida estándar va a {path}, así que no puede ser también otra salida",
    }
    joined_output_misreads() {
        en: "these inputs have forms that are misread in one file; filter them one at a time, or convert them first",
        es: "estas entradas tienen formas que se leen mal en un solo archivo; fíltrelas de una en una, o conviértalas antes",
    }
    list_is_not_closed() {
        en: "the list is never closed, so the output lacks its `]` too",
        es: "la lista no se cierra, así que a la salida también le falta su `]`",
    }
    sheet_may_end_early(name) {
        en: "{name}: a sheet ends at its last value. If the grid ends with an empty row or column, type 0 in its last cell",
        es: "{name}: una hoja acaba en su último valor. Si la cuadrícula acaba en una fila o columna vacía, escriba 0 en su última casilla",
    }

    records() { en: "record|records", es: "registro|registros" }
    all_kept(records) { en: "Kept all of {records}.", es: "Se conserva todo: {records}." }
    some_kept(kept, records, reasons) {
        en: "Kept {kept} of {records}. Rejected: {reasons}.",
        es: "Se conservan {kept} de {records}. Descartes: {reasons}.",
    }
    not_a_table() {
        en: "--add needs one board in each row of a table, or in each object of JSON; `garns convert --to json` makes those",
        es: "--add necesita un tablero en cada fila de una tabla, o en cada objeto de JSON; `garns convert --to json` los crea",
    }
    row_too_long() {
        en: "this row has more fields than the header, so it is rejected; a field with the delimiter in it needs quotes",
        es: "esta fila tiene más campos que la cabecera, así que se descarta; un campo que contenga el separador necesita comillas",
    }
    other_columns() {
        en: "its columns differ from those of the table before, so it is left out; filter it on its own",
        es: "sus columnas no son las de la tabla anterior, así que se omite; fíltrela por separado",
    }
    not_written_as(extension) {
        en: "this command does not write .{extension} files",
        es: "esta orden no escribe archivos .{extension}",
    }
    column_renamed(old, new) {
        en: "the table has a column `{old}` already, so the new one is `{new}`",
        es: "la tabla ya tiene una columna `{old}`, así que la nueva es `{new}`",
    }
    cannot_be_parted() {
        en: "this board passes, but shares its text with one that does not; `garns convert` sets them apart",
        es: "este tablero cumple, pero comparte su texto con otro que no; `garns convert` los separa",
    }
    repeats(archive, line) { en: "repeats {archive}:{line}", es: "repite {archive}:{line}" }
    not_compared() {
        en: "this board of the archive is faulty, has unchecked rules, or lacks the one solution that --by-solution needs, so nothing is compared with it",
        es: "este tablero del archivo histórico tiene fallos o reglas sin comprobar, o le falta la solución única que pide --by-solution, así que no se compara nada con él",
    }

    stats_boards(boards, valid, faulty) {
        en: "{boards}: {valid} with no finding, {faulty} faulty.",
        es: "{boards}: {valid} sin fallos, {faulty} con fallos.",
    }
    stats_unreadable(records) { en: "Could not be read: {records}.", es: "Sin poder leer: {records}." }
    stats_unchecked(boards) {
        en: "With rules that Garns does not check: {boards}.",
        es: "Con reglas que Garns no comprueba: {boards}.",
    }
    stats_twins(distinct, twins) {
        en: "Different puzzles: {distinct}. Twins of an earlier one: {twins}.",
        es: "Sudokus distintos: {distinct}. Gemelos de uno anterior: {twins}.",
    }
    heading_findings() { en: "Findings", es: "Fallos" }
    heading_layouts() { en: "Layout", es: "Disposición" }
    heading_sizes() { en: "Size", es: "Tamaño" }
    heading_clues() { en: "Clues", es: "Pistas" }
    heading_symmetry() { en: "Symmetry", es: "Simetría" }
    heading_solutions() { en: "Solutions", es: "Soluciones" }
    heading_grades() { en: "Grade", es: "Nivel" }
    rule_range() { en: "range", es: "valor" }
    rule_row() { en: "row", es: "fila" }
    rule_column() { en: "column", es: "columna" }
    rule_box() { en: "box", es: "caja" }
    rule_diagonal() { en: "diagonal", es: "en diagonal" }
    rule_cage() { en: "cage", es: "jaula" }
    rule_sum() { en: "sum", es: "suma" }
    rule_entry() { en: "entry", es: "respuesta" }
    rule_variant() { en: "variant", es: "variante" }
    label_no_symmetry() { en: "none", es: "ninguna" }
    label_one() { en: "one", es: "una" }
    label_several() { en: "several", es: "varias" }
    label_none() { en: "none", es: "ninguna" }
    label_unknown() { en: "not known", es: "no se sabe" }
    label_not_rated() { en: "not rated", es: "sin calificar" }

    left_out(cause) { en: "left out: {cause}", es: "queda fuera: {cause}" }
    no_puzzle_for_book() {
        en: "no puzzle is fit to print, so no book was written",
        es: "ningún sudoku se puede imprimir, así que no se ha escrito el libro",
    }
    book_summary(puzzles, path, left_out) {
        en: "Wrote {puzzles} to {path}, and left out {left_out}.",
        es: "En {path}: {puzzles}. Quedan fuera: {left_out}.",
    }
    canonical_keeps_prose() {
        en: "the board is not rearranged, since its written rules, colours or fog may be about particular cells or digits",
        es: "el tablero no se reordena, porque sus reglas escritas, sus colores o su niebla pueden referirse a casillas o dígitos concretos",
    }
    canonical_drops_entries() {
        en: "the canonical form is that of the clues, so entries, pencil marks and any stated solution are left out",
        es: "la forma canónica es la de las pistas, así que se omiten lo anotado, los candidatos y la solución indicada",
    }
}
