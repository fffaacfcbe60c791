garns_base::catalogue! {
    about_hint() {
        en: "Give the next step from a player's position",
        es: "Da el siguiente paso desde la posición de quien juega",
    }
    about_explain() { en: "Solve step by step", es: "Resuelve paso a paso" }
    about_rate() { en: "Say how hard each puzzle is", es: "Dice la dificultad de cada sudoku" }
    help_level() {
        en: "How much to reveal: where to look, the technique too, or the full reasoning",
        es: "Cuánto se revela: dónde mirar, también la técnica, o todo el razonamiento",
    }
    help_all_steps() {
        en: "List every step that can be taken now, short of forcing chains",
        es: "Enumera todos los pasos posibles ahora, salvo las cadenas forzadas",
    }
    help_no_uniqueness() {
        en: "Use no technique which assumes that there is one solution",
        es: "No usa ninguna técnica que suponga que hay una sola solución",
    }
    help_difficulty() {
        en: "The grade of the puzzles: easy, medium, hard, expert or extreme",
        es: "El nivel de los sudokus: easy, medium, hard, expert o extreme",
    }
    help_technique() {
        en: "Puzzles whose solve needs this technique and nothing harder, such as x-wing or innie",
        es: "Sudokus que necesitan esta técnica y ninguna más difícil, como x-wing o innie",
    }
    help_at_step() {
        en: "Write each puzzle as it stands just before that step, with entries and pencil marks",
        es: "Escribe cada sudoku tal como está justo antes de ese paso, con los dígitos anotados y los candidatos",
    }
    format_lacks_step(format) {
        en: "the format `{format}` holds no entries or pencil marks, so it cannot start at a step",
        es: "el formato `{format}` no guarda dígitos añadidos ni candidatos, así que no puede empezar en un paso",
    }

    step_legend() {
        en: "( ) what the step rests on   [=5] places 5   [-5] removes 5",
        es: "( ) en lo que se apoya el paso   [=5] coloca el 5   [-5] descarta el 5",
    }
    steps() { en: "step|steps", es: "paso|pasos" }
    effort(effort) { en: "effort {effort}", es: "esfuerzo {effort}" }
    hardest(technique) { en: "hardest step: {technique}", es: "paso más difícil: {technique}" }
    lower_bound() {
        en: "this is a lower bound, since the solve was not finished; a longer --timeout may finish it",
        es: "es una cota inferior, porque la resolución no terminó; con un --timeout mayor puede terminar",
    }
    of_grade(count, grade) { en: "{count} {grade}", es: "{count} de nivel {grade}" }
    not_rated(count) { en: "{count} not rated", es: "{count} sin calificar" }
    rate_summary(puzzles, counts) { en: "Of {puzzles}: {counts}.", es: "De {puzzles}: {counts}." }
}
