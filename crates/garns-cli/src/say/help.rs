garns_base::catalogue! {
    about() {
        en: "The Sudoku proofreader. With no command, it prints each board's verdict in codes",
        es: "El corrector de sudokus. Sin ninguna orden, imprime en códigos el veredicto de cada tablero",
    }
    about_check() { en: "Check boards, and explain each fault", es: "Comprueba los tableros y explica cada fallo" }
    about_cell() { en: "Say whether one cell meets the rules", es: "Dice si una casilla cumple las reglas" }
    about_cage() { en: "List a Killer cage's combinations", es: "Enumera las combinaciones de una jaula de Killer" }
    about_convert() { en: "Write boards in another format", es: "Escribe los tableros en otro formato" }
    about_solve() { en: "Solve, or count solutions", es: "Resuelve, o cuenta las soluciones" }
    about_audit() {
        en: "Say why a puzzle is unsound and what would mend it",
        es: "Dice por qué un sudoku no es correcto y cómo arreglarlo",
    }
    about_generate() { en: "Make puzzles", es: "Genera sudokus" }
    about_repair() {
        en: "Suggest what a misread or misprinted board should have been",
        es: "Sugiere cómo debía ser un tablero mal leído o mal impreso",
    }
    about_completions() { en: "Print a shell's completion script", es: "Imprime el autocompletado para un intérprete de órdenes" }
    about_man() { en: "Print the man page", es: "Imprime la página del manual" }
    about_help() { en: "Explain a command, with examples", es: "Explica una orden, con ejemplos" }
    about_status() {
        en: "0 if all is well, 1 if a board has findings or is not sound, and 2 if the job could not be done. With no command, and with solve --count, it is 0 whenever a verdict was printed.",
        es: "0 si todo está bien, 1 si un tablero tiene fallos o no es correcto, y 2 si no se pudo hacer el trabajo. Sin ninguna orden, y con solve --count, es 0 siempre que se imprime un veredicto.",
    }

    group_everyone() { en: "For any board", es: "Para cualquier tablero" }
    group_digitisers() { en: "For printed pages", es: "Para páginas impresas" }
    group_setters() { en: "For setters and editors", es: "Para autores y editores" }
    group_keepers() { en: "For data sets", es: "Para conjuntos de datos" }
    group_players() { en: "For players", es: "Para jugadores" }
    group_shell() { en: "For the shell", es: "Para el intérprete de órdenes" }

    heading_examples() { en: "Examples", es: "Ejemplos" }
    heading_status() { en: "Exit status", es: "Estado de salida" }
    heading_usage() { en: "Usage", es: "Uso" }
    heading_commands() { en: "Commands", es: "Órdenes" }
    heading_arguments() { en: "Arguments", es: "Argumentos" }
    heading_options() { en: "Options", es: "Opciones" }

    help_help() { en: "Print this help", es: "Muestra esta ayuda" }
    help_command() { en: "The command to explain; by default, all are listed", es: "La orden que se explica; por omisión, se enumeran todas" }
    help_version() { en: "Print the version", es: "Muestra la versión" }
    help_files() {
        en: "Files, folders, puzzles or their links; none, or -, means standard input",
        es: "Archivos, carpetas, sudokus o sus enlaces; sin ninguno, o con -, la entrada estándar",
    }
    help_file() {
        en: "A file, a puzzle or its link; none, or -, means standard input",
        es: "Un archivo, un sudoku o su enlace; sin él, o con -, la entrada estándar",
    }
    help_threads() { en: "Threads to use; by default, one a core", es: "Hilos que se usan; por omisión, uno por núcleo" }
    help_lang() { en: "The language; by default, the locale's", es: "El idioma; por omisión, el del sistema" }
    help_format() { en: "How to print the result", es: "Cómo se imprime el resultado" }
    help_at() { en: "The cell, as r6c4 or 6,4", es: "La casilla, como r6c4 o 6,4" }
    help_rules() {
        en: "Check only these of row, column, box, diagonal, cage, variant; the range is always checked",
        es: "Comprueba solo estas reglas: row, column, box, diagonal, cage, variant; el rango se comprueba siempre",
    }
    help_zero_based() { en: "Count rows and columns from 0", es: "Cuenta las filas y las columnas desde 0" }
    help_sum() { en: "What the digits add up to", es: "Cuánto suman los dígitos" }
    help_cage_size() { en: "The number of cells", es: "El número de casillas" }
    help_max() { en: "The largest digit, up to 128", es: "El dígito más alto, hasta 128" }
    help_exclude() { en: "Digits that may not appear, as 1,4", es: "Dígitos que no pueden aparecer, como 1,4" }
    help_require() { en: "Digits that must appear", es: "Dígitos que deben aparecer" }
    help_count_combinations() { en: "Print only how many there are", es: "Imprime solo cuántas hay" }
    help_explain() {
        en: "Add the digits that every combination has, and those that none has",
        es: "Añade los dígitos que están en todas las combinaciones y los que no están en ninguna",
    }
    help_in() {
        en: "Take the cage from this board, and keep the combinations that can be placed",
        es: "Toma la jaula de este tablero y deja las combinaciones que se pueden colocar",
    }
    help_from(formats) {
        en: "The format to read, in place of the one that the content suggests: {formats}",
        es: "El formato de entrada, en lugar del que sugiere el contenido: {formats}",
    }
    help_alphabet() {
        en: "The symbols to read as 1, 2, 3…: 0-F, 1-G, A-P or a list",
        es: "Los símbolos que se leen como 1, 2, 3…: 0-F, 1-G, A-P o una lista",
    }
    help_blank() {
        en: "The mark to read as an empty cell",
        es: "La marca que se lee como casilla vacía",
    }
    help_layout(names) {
        en: "Overlapping grids, where the text does not show them: {names}, or the top left cell of each grid",
        es: "Cuadrículas superpuestas, si el texto no las muestra: {names}, o la casilla superior izquierda de cada cuadrícula",
    }
    help_jigsaw() { en: "Give each puzzle fresh jigsaw regions", es: "Da a cada sudoku regiones irregulares nuevas" }
    help_diagonal() {
        en: "Forbid repeats on both diagonals (Sudoku X)",
        es: "Prohíbe las repeticiones en las dos diagonales (sudoku X)",
    }
    help_box() {
        en: "The rows and columns of a box, as 3x2, where the format does not say",
        es: "Las filas y columnas de una caja, como 3x2, si el formato no lo dice",
    }
    help_to(formats) { en: "The format to write: {formats}", es: "El formato de salida: {formats}" }
    help_lossy() {
        en: "Drop the cages, regions and other rules that the format cannot hold",
        es: "Descarta las jaulas, las regiones y las demás reglas que el formato no admite",
    }
    default_value(value) { en: "[default: {value}]", es: "[por omisión: {value}]" }
    possible_values(values) { en: "[possible values: {values}]", es: "[valores posibles: {values}]" }
    help_mark() { en: "Mark the faulty cells in an SVG or a PNG", es: "Marca las casillas con fallos en un SVG o un PNG" }
    help_entries() {
        en: "Lay this attempt over the puzzle: a second grid with your digits, and any pencil marks",
        es: "Superpone este intento al sudoku: una segunda cuadrícula con sus dígitos y, si los hay, sus candidatos",
    }
    help_unique() {
        en: "Also prove that the clues have exactly one solution, and check the entries against it",
        es: "Demuestra además que las pistas tienen una sola solución, y compara con ella los dígitos anotados",
    }
    help_count_solutions() {
        en: "Print the number of solutions, stopping at LIMIT",
        es: "Imprime el número de soluciones, hasta LIMIT como mucho",
    }
    help_any() {
        en: "Give a solution even where there are several",
        es: "Da una solución aunque haya varias",
    }
    help_ignore_prose() {
        en: "Go by the checked rules alone, even if a puzzle has written rules, cell colours or fog",
        es: "Usa solo las reglas comprobadas, aunque el sudoku tenga reglas escritas, casillas de color o niebla",
    }
    help_timeout() { en: "The time allowed for each puzzle", es: "El tiempo máximo para cada sudoku" }
    help_size() { en: "The side, from 4 to 16, and a prime only for a jigsaw; by default, 9", es: "El lado, de 4 a 16, y primo solo con regiones irregulares; por omisión, 9" }
    help_make_box() {
        en: "Make boxes of this many rows and columns, as 3x2",
        es: "Genera cajas con estas filas y columnas, como 3x2",
    }
    help_make_layout(names) {
        en: "Make overlapping grids: {names}, or the top left cell of each grid",
        es: "Genera cuadrículas superpuestas: {names}, o la casilla superior izquierda de cada cuadrícula",
    }
    help_like() {
        en: "Take the boxes or jigsaw regions, the layout, the diagonals and the variant rules from this board",
        es: "Toma de este tablero las cajas o regiones irregulares, la disposición, las diagonales y las reglas de variante",
    }
    help_symmetry() {
        en: "The symmetry of the clues, and of new cages and regions: none, rotate180, rotate90, mirror, flip, diagonal or antidiagonal",
        es: "La simetría de las pistas, y de las jaulas y regiones nuevas: none, rotate180, rotate90, mirror, flip, diagonal o antidiagonal",
    }
    help_clues() {
        en: "Exactly this many clues; by default, a minimal puzzle",
        es: "Exactamente estas pistas; por omisión, un sudoku mínimo",
    }
    help_killer() { en: "Make Killer puzzles", es: "Genera sudokus Killer" }
    help_count_puzzles() { en: "How many to make", es: "Cuántos se generan" }
    help_seed() {
        en: "The same seed gives the same puzzles; by default, a random one",
        es: "La misma semilla da los mismos sudokus; por omisión, una al azar",
    }
    help_shell() { en: "The shell", es: "El intérprete de órdenes" }
    help_top() { en: "How many suggestions to give", es: "Cuántas sugerencias se dan" }
    help_apply() {
        en: "Write the input with its clear repairs made",
        es: "Escribe la entrada con los arreglos claros ya hechos",
    }

    not_seconds(text) { en: "{text} is not a number of seconds", es: "{text} no es un número de segundos" }
    not_one_char(text) { en: "{text} is not one character", es: "{text} no es un solo carácter" }
    not_a_box(text) { en: "{text} is not a box such as 3 or 2x3", es: "{text} no es una caja como 3 o 2x3" }
    see_help(cause) { en: "{cause} (see --help)", es: "{cause} (consulte --help)" }
    bad_arguments() { en: "these arguments make no sense together", es: "estos argumentos no tienen sentido juntos" }
    unknown_argument(name) { en: "unexpected argument {name}", es: "argumento inesperado: {name}" }
    misspelt_flag(name, meant) { en: "there is no {name} here; did you mean {meant}?", es: "aquí no existe {name}; ¿quería decir {meant}?" }
    flag_of_others(name, commands) {
        en: "there is no {name} here; it belongs to: {commands}",
        es: "aquí no existe {name}; es una opción de: {commands}",
    }
    not_a_format(name, names) { en: "{name} is not one of: {names}", es: "{name} no es ninguna de estas opciones: {names}" }
    missing_argument(names) { en: "missing: {names}", es: "falta: {names}" }
    repeated_argument(name) { en: "{name} is given twice", es: "{name} aparece dos veces" }
    conflicting_arguments(name, other) { en: "{name} cannot go with {other}", es: "{name} no puede ir con {other}" }
    missing_value(name) { en: "{name} needs a value", es: "{name} necesita un valor" }
    bad_choice(value, name, choices) {
        en: "{value} will not do for {name}; choose one of: {choices}",
        es: "{value} no sirve para {name}; elija entre: {choices}",
    }
    bad_value(name, cause) { en: "in {name}: {cause}", es: "en {name}: {cause}" }
    bad_number(value, name) {
        en: "{value} is not a whole number in the range of {name}",
        es: "{value} no es un número entero dentro del rango de {name}",
    }
}
