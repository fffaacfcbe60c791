garns_base::catalogue! {
    same(first, second) { en: "same: {first} → {second}", es: "igual: {first} → {second}" }
    changed(first, second) { en: "changed: {first} → {second}", es: "cambiado: {first} → {second}" }
    moved(first, second) { en: "moved: {first} → {second}", es: "movido: {first} → {second}" }
    missing(first) { en: "missing: {first}", es: "falta: {first}" }
    added(second) { en: "added: {second}", es: "añadido: {second}" }
    summary(same, changed, moved, missing, added) {
        en: "Same: {same}; changed: {changed}; moved: {moved}; missing: {missing}; added: {added}.",
        es: "Iguales: {same}; cambiados: {changed}; movidos: {moved}; faltan: {missing}; añadidos: {added}.",
    }

    cell_changed(cell, old, new) {
        en: "{cell} is {old} in the first, and {new} in the second",
        es: "{cell}: {old} en el primero y {new} en el segundo",
    }
    unreadable_in_both(cell) { en: "{cell} is unreadable in both", es: "{cell} es ilegible en los dos" }
    another_puzzle(changes) {
        en: "the two differ in {changes} places, so the second may be another puzzle",
        es: "los dos difieren en {changes} puntos, así que el segundo puede ser otro sudoku",
    }
    empty() { en: "empty", es: "vacía" }
    unreadable() { en: "unreadable", es: "ilegible" }
    in_doubt(content) { en: "{content} (not read for sure)", es: "{content} (sin leerse con seguridad)" }
    sum_changed(cell, old, new) {
        en: "the cage at {cell} has the sum {old} in the first, and {new} in the second",
        es: "la jaula de {cell} suma {old} en el primero, y {new} en el segundo",
    }
    other_regions(cells) {
        en: "these cells belong to other regions in the second: {cells}",
        es: "estas casillas pertenecen a otras regiones en el segundo: {cells}",
    }
    other_shape() { en: "the two differ in size or layout", es: "los dos difieren en tamaño o disposición" }
    only_in_first(rule) { en: "only the first has {rule}", es: "solo el primero tiene {rule}" }
    only_in_second(rule) { en: "only the second has {rule}", es: "solo el segundo tiene {rule}" }
    cage(sum, cells) { en: "the cage of {sum} on {cells}", es: "la jaula de {sum} en {cells}" }
    main_diagonal() { en: "the diagonal from the top left", es: "la diagonal que sale de arriba a la izquierda" }
    anti_diagonal() { en: "the diagonal from the top right", es: "la diagonal que sale de arriba a la derecha" }
    rule(line) { en: "the rule `{line}`", es: "la regla `{line}`" }
    written_rules(text) { en: "the written rules “{text}”", es: "las reglas escritas «{text}»" }
    unchecked(name) {
        en: "something that Garns cannot compare: {name}",
        es: "algo que Garns no puede comparar: {name}",
    }
    not_compared(name, names) {
        en: "{name}: both have something that Garns cannot compare: {names}",
        es: "{name}: los dos tienen algo que Garns no puede comparar: {names}",
    }

    turned_right() { en: "it was only turned a quarter clockwise", es: "solo se giró un cuarto de vuelta a la derecha" }
    turned_left() { en: "it was only turned a quarter anticlockwise", es: "solo se giró un cuarto de vuelta a la izquierda" }
    turned_over() { en: "it was only turned upside down", es: "solo se giró media vuelta" }
    mirrored() { en: "it was only mirrored left to right", es: "solo se reflejó de izquierda a derecha" }
    flipped() { en: "it was only mirrored top to bottom", es: "solo se reflejó de arriba abajo" }
    transposed() { en: "it was only mirrored about a diagonal", es: "solo se reflejó respecto a una diagonal" }
}
