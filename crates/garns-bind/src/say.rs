garns_catalogue::catalogue! {
    bad_argument(name) {
        en: "`{name}` is missing, of the wrong type, or out of range",
        es: "`{name}` falta, es de otro tipo o está fuera de rango",
    }
    size_against_box(size, side) {
        en: "the size is {size}, and the box makes a board of side {side}",
        es: "el tamaño es {size}, y la caja forma un tablero de lado {side}",
    }
    not_made_in_time() {
        en: "no such puzzle was found in time; ask for more clues, or allow more time",
        es: "no se encontró a tiempo un sudoku así; pida más pistas o conceda más tiempo",
    }
    too_many_to_list(count, max) {
        en: "there are {count} combinations, and at most {max} are listed",
        es: "hay {count} combinaciones, y se enumeran {max} como máximo",
    }
    no_such_unit() { en: "the board has no such unit", es: "el tablero no tiene esa unidad" }
    too_large_to_hold(max, size) {
        en: "the cells of a board are handed over up to {max} × {max}, and this one is {size} × {size}",
        es: "se entregan las casillas de tableros de hasta {max} × {max}, y este es de {size} × {size}",
    }
}
