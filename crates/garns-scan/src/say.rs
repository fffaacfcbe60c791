garns_base::catalogue! {
    not_a_picture() {
        en: "this is not a JPEG, PNG, WebP, GIF, BMP, TIFF or PDF file",
        es: "no es un archivo JPEG, PNG, WebP, GIF, BMP, TIFF ni PDF",
    }
    unsupported(format) {
        en: "Garns does not read {format} pictures; save this one as JPEG or PNG",
        es: "Garns no lee imágenes {format}; guarde esta como JPEG o PNG",
    }
    cut_picture() { en: "the picture is cut off; copy it again", es: "la imagen está cortada; cópiela de nuevo" }
    damaged_picture() {
        en: "the page is damaged, so a part of it may be missing or garbled",
        es: "la página está dañada, así que una parte puede faltar o estar alterada",
    }
    cut_pdf() {
        en: "the PDF is cut off, so pages may be missing from here on",
        es: "el PDF está cortado, así que pueden faltar páginas a partir de aquí",
    }
    lost_page() {
        en: "the PDF counts this page, but does not hold it",
        es: "el PDF cuenta esta página, pero no la contiene",
    }
    cannot_decode() {
        en: "the picture is cut off, damaged, or stored in an unusual way; copy it again, or save it as JPEG or PNG",
        es: "la imagen está cortada, dañada o guardada de un modo poco común; cópiela de nuevo, o guárdela como JPEG o PNG",
    }
    damaged_pdf() {
        en: "the PDF is cut off or damaged; copy it again, or print it to a new PDF",
        es: "el PDF está cortado o dañado; cópielo de nuevo, o imprímalo en otro PDF",
    }
    encrypted_pdf() {
        en: "the PDF is encrypted; save a copy without a password",
        es: "el PDF está cifrado; guarde una copia sin contraseña",
    }
    too_many_pixels(width, height, most) {
        en: "the picture has {width} × {height} pixels, and Garns reads up to {most} million",
        es: "la imagen tiene {width} × {height} píxeles, y Garns lee hasta {most} millones",
    }
    too_many_bytes(most) {
        en: "its data would unpack to more than {most} MB",
        es: "sus datos ocuparían más de {most} MB al descomprimirse",
    }
    too_much_drawing(most) {
        en: "the page takes more than {most} million steps to draw",
        es: "dibujar la página lleva más de {most} millones de pasos",
    }
    too_many_pages(most) {
        en: "the file has more than {most} pages",
        es: "el archivo tiene más de {most} páginas",
    }
    no_such_page(page, count) {
        en: "there is no page {page}; the last is {count}",
        es: "no hay página {page}; la última es la {count}",
    }

    no_grid() {
        en: "no Sudoku grid was found; the picture must show the whole grid, sharp and in even light",
        es: "no se encontró ninguna cuadrícula de sudoku; la imagen debe mostrarla entera, nítida y con luz uniforme",
    }

    unreadable(reason) { en: "the board cannot be read: {reason}", es: "no se puede leer el tablero: {reason}" }
    compare_cells(cells) {
        en: "these cells were not read for sure, so compare them with the page: {cells}",
        es: "estas casillas no se leyeron con seguridad, así que compárelas con la página: {cells}",
    }
    changed_cells(cells) {
        en: "these unclear cells were settled by the rules of the puzzle: {cells}",
        es: "estas casillas poco claras se decidieron con las reglas del sudoku: {cells}",
    }
    has_markings(names) {
        en: "it has markings that Garns does not read: {names}",
        es: "tiene marcas que Garns no lee: {names}",
    }
    no_digits() { en: "the grid shows no digit", es: "la cuadrícula no muestra ningún dígito" }
    too_small() {
        en: "the cells are too small to read; take the picture from closer, or scan at 150 dpi or more",
        es: "las casillas son demasiado pequeñas; haga la foto más de cerca, o escanee a 150 ppp o más",
    }
    too_unclear() {
        en: "too many cells are unclear; lay the page flat in even light, and hold the camera still",
        es: "hay demasiadas casillas poco claras; alise la página, busque una luz uniforme y no mueva la cámara",
    }
    may_have_rule() {
        en: "its markings may state a rule, so the puzzle may not be whole as read",
        es: "sus marcas pueden indicar una regla, así que el sudoku leído puede estar incompleto",
    }
    unknown_layout() {
        en: "this grid is cut off, touches another, or has a side other than 4 to 10, 12 or 16",
        es: "esta cuadrícula está cortada, toca otra o tiene un lado que no sea de 4 a 10, 12 o 16",
    }
    unknown_symbols() {
        en: "its cells hold letters or other symbols that Garns does not read",
        es: "sus casillas tienen letras u otros símbolos que Garns no lee",
    }
    lines_go_on() {
        en: "the grid's lines go on beyond what was read; it may have a side other than 4 to 10, 12 or 16",
        es: "las líneas de la cuadrícula siguen más allá de lo leído; puede tener un lado que no sea de 4 a 10, 12 o 16",
    }
    lacks_lines() {
        en: "some of the grid's lines were not found; it may be cut off, or have a side other than 4 to 10, 12 or 16",
        es: "faltan líneas de la cuadrícula; puede estar cortada o tener un lado que no sea de 4 a 10, 12 o 16",
    }
    shaded_cells() { en: "shaded cells", es: "casillas sombreadas" }
    signs_between_cells() { en: "dots or signs between cells", es: "puntos o signos entre casillas" }
    irregular_regions() { en: "irregular regions", es: "regiones irregulares" }
    marked_diagonal() { en: "a marked diagonal", es: "una diagonal marcada" }
    lone_diagonal() { en: "perhaps a second diagonal", es: "quizá una segunda diagonal" }
    clues_outside() { en: "clues outside the grid", es: "pistas fuera de la cuadrícula" }
    overlapping_grids() { en: "overlapping grids", es: "cuadrículas superpuestas" }
    lines_or_circles() { en: "lines or circles in the cells", es: "líneas o círculos en las casillas" }
}
