garns_base::catalogue! {
    not_a_workbook() {
        en: "no board: this is a zip archive, and not an .xlsx or .ods workbook; unpack it first",
        es: "no hay tablero: es un archivo zip, y no un libro .xlsx u .ods; descomprímalo antes",
    }
    damaged(cause) {
        en: "the workbook or archive is damaged: {cause}",
        es: "el libro o el archivo comprimido está dañado: {cause}",
    }
    formula_without_value(cell) {
        en: "the formula in {cell} was saved without its value; open the workbook in a spreadsheet program and save it again",
        es: "la fórmula de {cell} se guardó sin su valor; abra el libro con un programa de hojas de cálculo y vuelva a guardarlo",
    }
    too_many_bytes(max) {
        en: "the workbook unpacks to more than {max} bytes; save its sheets as CSV",
        es: "el libro ocupa más de {max} bytes al descomprimirse; guarde sus hojas como CSV",
    }
    too_many_cells(max) {
        en: "the sheets span more than {max} cells, counted from A1; look for a stray cell far away, or save them as CSV",
        es: "las hojas abarcan más de {max} celdas, contadas desde A1; busque una celda suelta muy alejada, o guárdelas como CSV",
    }
}
