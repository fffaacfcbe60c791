crate::catalogue! {
    too_large_to_solve(max, size) {
        en: "Garns solves boards up to {max} × {max}, and this one is {size} × {size}",
        es: "Garns resuelve tableros de hasta {max} × {max}, y este es de {size} × {size}",
    }
    contradicts_solution(entry) {
        en: "the entry {entry} is not what the one solution has there",
        es: "el {entry} anotado no es lo que la única solución tiene ahí",
    }
}
