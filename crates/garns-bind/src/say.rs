garns_base::catalogue! {
    workbook_needs_csv() {
        en: "this is a workbook or a zip archive; save its sheet as CSV, or use the command line or Python's `read`",
        es: "es un libro de hojas de cálculo o un archivo zip; guarde la hoja como CSV, o use la línea de órdenes o `read` de Python",
    }
    bad_argument(name) {
        en: "`{name}` is missing, of the wrong type, or out of range",
        es: "`{name}` falta, es de otro tipo o está fuera de rango",
    }
    not_made_in_time() {
        en: "no such puzzle was found in time; ask for more clues, or allow more time",
        es: "no se encontró a tiempo un sudoku así; pida más pistas o conceda más tiempo",
    }
    too_many_to_list(count, max) {
        en: "there are {count} combinations, and at most {max} are listed",
        es: "hay {count} combinaciones, y se enumeran {max} como máximo",
    }
    picture_needs_scan() {
        en: "this is a picture or a PDF; read it with `garns.scan` in Python, or `garns/scan` in JavaScript",
        es: "es una imagen o un PDF; use `garns.scan` en Python, o `garns/scan` en JavaScript",
    }
    on_page(page, cause) { en: "page {page}: {cause}", es: "página {page}: {cause}" }
    no_boards_given() { en: "an input has no board", es: "una de las entradas no tiene ningún tablero" }
    file_aborted() {
        en: "the file is damaged or too large, and made the scanner fail",
        es: "el archivo está dañado o es demasiado grande, e hizo fallar al escáner",
    }
    page_aborted(page) {
        en: "page {page} is damaged or too large, and made the scanner fail",
        es: "la página {page} está dañada o es demasiado grande, e hizo fallar al escáner",
    }
    no_such_unit() { en: "the board has no such unit", es: "el tablero no tiene esa unidad" }
    too_large_to_hold(max, size) {
        en: "the cells of a board are handed over up to {max} × {max}, and this one is {size} × {size}",
        es: "se entregan las casillas de tableros de hasta {max} × {max}, y este es de {size} × {size}",
    }
}
