garns_base::catalogue! {
    is_no_picture(name) { en: "{name}: is not a picture or a PDF", es: "{name}: no es una imagen ni un PDF" }
    about_scan() {
        en: "Read boards from photos, scans, screenshots and PDFs",
        es: "Lee tableros de fotos, escaneos, capturas de pantalla y PDF",
    }
    help_pictures() {
        en: "JPEG, PNG, WebP, GIF, BMP, TIFF or PDF files; none, or -, means standard input",
        es: "Archivos JPEG, PNG, WebP, GIF, BMP, TIFF o PDF; sin ninguno, o con -, la entrada estándar",
    }
    help_overlay() {
        en: "Write each page into this folder as a PNG, with what was read drawn on it",
        es: "Guarda cada página en esta carpeta como PNG, con lo leído dibujado encima",
    }

    scan_heading(source, page, position, status) {
        en: "{source}, page {page}, board {position}: {status}",
        es: "{source}, página {page}, tablero {position}: {status}",
    }
    is_sure() { en: "sure", es: "seguro" }
    is_doubtful() { en: "doubtful", es: "dudoso" }
    is_unreadable() { en: "unreadable", es: "ilegible" }
    is_an_answer() { en: "It is a printed answer.", es: "Es una solución impresa." }
    players_entries(cells) { en: "Written by a player: {cells}", es: "Escrito por quien juega: {cells}" }
    page_is_at_fault() {
        en: "every cell was read clearly, so what is wrong with this board is on the page itself",
        es: "todas las casillas se leyeron con claridad, así que los fallos de este tablero están en la propia página",
    }
    scan_is_unsound() {
        en: "The puzzle does not have exactly one solution. garns audit says why, and garns repair suggests what was meant.",
        es: "El sudoku no tiene una única solución. garns audit dice por qué, y garns repair sugiere cómo debía ser.",
    }
    options_are_for_text() {
        en: "--from, --alphabet, --blank, --box and --layout have no effect on a picture",
        es: "--from, --alphabet, --blank, --box y --layout no tienen efecto en una imagen",
    }
    on_page(page, text) { en: "page {page}: {text}", es: "página {page}: {text}" }
    pages_without_grid(pages) {
        en: "no grid was found on these pages: {pages}",
        es: "no se encontró ninguna cuadrícula en estas páginas: {pages}",
    }
    overlay_written(path) { en: "wrote {path}", es: "se escribió {path}" }
    cannot_write_overlay(path, cause) {
        en: "cannot write an overlay in {path}: {cause}",
        es: "no se puede guardar la imagen anotada en {path}: {cause}",
    }
    pages() { en: "page|pages", es: "página|páginas" }
    scan_summary(boards, pages, sure, doubtful, unreadable) {
        en: "Found {boards} on {pages}: {sure} sure, {doubtful} doubtful, {unreadable} unreadable.",
        es: "Lectura de {boards} en {pages}. Seguros: {sure}; dudosos: {doubtful}; ilegibles: {unreadable}.",
    }
}
