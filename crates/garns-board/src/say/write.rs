garns_base::catalogue! {
    only_numbers(format, others) {
        en: "the {format} format writes values as numbers; these take other symbols: {others}",
        es: "el formato {format} escribe los valores con números; estos admiten otros símbolos: {others}",
    }
    cannot_write(cause) { en: "cannot write the output: {cause}", es: "no se puede escribir la salida: {cause}" }
    cannot_hold(format, losses) {
        en: "the {format} format would lose {losses}; sized and json hold any board",
        es: "el formato {format} perdería {losses}; sized y json admiten cualquier tablero",
    }
    loses_unchecked(format, rules) {
        en: "the {format} format would lose rules that Garns does not check: {rules}",
        es: "el formato {format} perdería reglas que Garns no comprueba: {rules}",
    }
    drops_prose(format, prose) {
        en: "the {format} format drops what may state a rule ({prose}); json keeps it",
        es: "el formato {format} omite lo que puede indicar una regla ({prose}); json lo conserva",
    }
    cannot_hold_size(format, least, most, size) {
        en: "the {format} format holds the clues of boards of side {least} to {most}, not {size}; sized and json hold any board",
        es: "el formato {format} admite las pistas de tableros de lado {least} a {most}, no {size}; sized y json admiten cualquier tablero",
    }
    only_nine_by_nine(format, size) {
        en: "the {format} format holds boards of side 9, not {size}; sized and json hold any board",
        es: "el formato {format} admite tableros de lado 9, no {size}; sized y json admiten cualquier tablero",
    }
    the_regions() { en: "the jigsaw regions", es: "las regiones irregulares" }
    the_box_shape() { en: "the shape of the boxes", es: "la forma de las cajas" }
    the_layout() { en: "the layout of the grids", es: "la disposición de las cuadrículas" }
    only_one_grid(format) {
        en: "the {format} format holds one grid, not several that overlap; sized and json hold any board",
        es: "el formato {format} admite una sola cuadrícula, no varias superpuestas; sized y json admiten cualquier tablero",
    }
    a_zero_sum() { en: "a cage's sum of 0", es: "la suma 0 de una jaula" }
    too_many_pictures(max) {
        en: "one SVG holds at most {max} boards",
        es: "un SVG admite como máximo {max} tableros",
    }
}
