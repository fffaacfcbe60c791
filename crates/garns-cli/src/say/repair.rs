garns_base::catalogue! {
    help_restore_symmetry() {
        en: "Also repair a puzzle that has one solution, if it is one clue off a symmetric pattern",
        es: "Arregla también un sudoku de solución única, si le falta o le sobra una pista para ser simétrico",
    }
    help_out_dir() {
        en: "Write each input to a file of the same name in this folder; none is ever replaced",
        es: "Escribe cada entrada en un archivo del mismo nombre en esta carpeta; nunca sustituye ninguno",
    }
    help_report() {
        en: "Write JSON Lines of what was changed, and of what needs a person",
        es: "Escribe en JSON Lines lo que se ha cambiado y lo que hay que revisar a mano",
    }
    out_dir_needs_files() {
        en: "--out-dir mirrors files and folders, and this is neither",
        es: "--out-dir reproduce archivos y carpetas, y esto no lo es",
    }
    one_clue_off() {
        en: "the puzzle has one solution, but it is one clue off a symmetric pattern, which may be on purpose",
        es: "el sudoku tiene una única solución, pero le falta o le sobra una pista para ser simétrico, quizá a propósito",
    }
    entries_are_faulty() {
        en: "the clues are sound, but the entries or the solution are not; garns check shows where",
        es: "las pistas son correctas, pero lo anotado o la solución no; garns check muestra dónde",
    }
    as_warning(text) { en: "warning: {text}", es: "aviso: {text}" }
    one_leads() {
        en: "the board is unsound, and one suggestion clearly leads",
        es: "el tablero no es correcto, y hay una sugerencia claramente mejor",
    }
    are_close() {
        en: "the board is unsound, and the suggestions are close: check them against the page",
        es: "el tablero no es correcto, y las sugerencias están igualadas: compárelas con la página",
    }
    none_leads() {
        en: "the board is unsound, and there may be more slips than these: check them against the page",
        es: "el tablero no es correcto, y puede haber más deslices que estos: compárelos con la página",
    }
    beyond_repair(advice) {
        en: "the board is beyond repair; {advice}",
        es: "el tablero no tiene arreglo; {advice}",
    }
    suggestion(rank, percent) { en: "suggestion {rank} ({percent}%)", es: "sugerencia {rank} ({percent} %)" }
    an_empty_cell() { en: "an empty cell", es: "una casilla vacía" }
    label_read_as(value) { en: "should be {value}", es: "debería ser {value}" }
    label_insert(value) { en: "insert {value} here", es: "inserte aquí {value}" }
    label_delete() { en: "delete this", es: "borre esto" }

    changed(reason) { en: "changed: {reason}", es: "cambiado: {reason}" }
    left(reason) { en: "left: {reason}", es: "sin cambiar: {reason}" }
    cannot_edit(reason) {
        en: "this format cannot be edited in place, so convert it --to sized first. {reason}",
        es: "este formato no se puede editar tal cual; conviértalo antes con --to sized. {reason}",
    }
    repair_summary(boards, clean, repairable, rest) {
        en: "Of {boards}: {clean} clean, {repairable} with a clear repair, {rest} for a person to check.",
        es: "De {boards}: {clean} sin fallos, {repairable} con un arreglo claro, {rest} para revisar a mano.",
    }
    applied_summary(boards, clean, repaired, rest) {
        en: "Of {boards}: {clean} clean, {repaired} repaired, {rest} for a person to check.",
        es: "De {boards}: {clean} sin fallos, {repaired} con arreglo aplicado, {rest} para revisar a mano.",
    }
    cannot_join() {
        en: "these inputs would be misread if they were joined in one file, so nothing was written; repair them one at a time",
        es: "estas entradas se leerían mal unidas en un solo archivo, así que no se ha escrito nada; arréglelas de una en una",
    }
    too_large_to_hold(max) {
        en: "this file must be held in memory, and has more than {max} bytes; split it",
        es: "este archivo debe caber en memoria y tiene más de {max} bytes; divídalo",
    }
}
