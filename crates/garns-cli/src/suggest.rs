//! Guesses which command or option a user meant.

use clap::Command;

/// A word is taken for a misspelt name if it has at most one typo in this many letters.
const LETTERS_PER_SLIP: usize = 3;

/// Words that people try for one command, in either language.
const COMMANDS: [&[&str]; 12] = [
    &[
        "check",
        "validate",
        "verify",
        "lint",
        "test",
        "comprobar",
        "validar",
        "revisar",
    ],
    &["solve", "count", "resolver"],
    &["convert", "export", "format", "render", "draw", "show"],
    &["rate", "grade", "difficulty", "calificar"],
    &["generate", "create", "make", "new", "crear"],
    &["repair", "fix", "mend", "reparar", "arreglar"],
    &["scan", "ocr", "escanear"],
    &["diff", "compare", "comparar"],
    &["filter", "dedupe", "clean"],
    &["book", "print", "pdf", "libro", "imprimir"],
    &["hint", "pista"],
    &["help", "ayuda"],
];

/// The same for options. The words in each list are synonyms, with the likeliest option first.
const OPTIONS: [&[&str]; 11] = [
    &["difficulty", "grade", "level", "nivel", "dificultad"],
    &["to", "format", "output-format", "type", "formato"],
    &["from", "input-format"],
    &[
        "output", "out-dir", "out", "outfile", "file", "save", "salida",
    ],
    &["count", "number", "n", "num", "limit"],
    &["distinct", "dedupe", "dedup"],
    &["lang", "language", "locale", "idioma"],
    &["threads", "jobs", "j", "workers"],
    &["answers", "solutions", "soluciones"],
    &["force", "overwrite", "f", "yes"],
    &["paper", "page-size", "papel"],
];

pub fn command(word: &str, garns: &Command) -> Option<String> {
    closest(
        word,
        &COMMANDS,
        garns.get_subcommands().map(Command::get_name).collect(),
    )
}

/// The option of `command`, with its dashes, that `flag` stands for.
pub fn option(flag: &str, command: &Command) -> Option<String> {
    let names: Vec<&str> = command
        .get_arguments()
        .filter_map(clap::Arg::get_long)
        .collect();
    let word = flag.trim_start_matches('-');
    let value = command.get_arguments().find_map(|arg| {
        let has_value = arg
            .get_possible_values()
            .iter()
            .any(|value| value.get_name() == word);
        has_value.then(|| format!("{} {word}", arg.get_long().unwrap_or_default()))
    });
    Some(format!(
        "--{}",
        value.or_else(|| closest(word, &OPTIONS, names))?
    ))
}

/// The commands that have this option.
pub fn commands_with<'a>(flag: &str, garns: &'a Command) -> Vec<&'a str> {
    let has_flag = |command: &&Command| {
        command
            .get_arguments()
            .any(|arg| arg.get_long() == flag.strip_prefix("--") && arg.get_long().is_some())
    };
    garns
        .get_subcommands()
        .filter(has_flag)
        .map(Command::get_name)
        .collect()
}

/// Of `names`, the one that means the same as `word`, that `word` misspells, or that starts with it.
fn closest(word: &str, synonyms: &[&[&str]], names: Vec<&str>) -> Option<String> {
    let word = word.to_lowercase();
    let alike = synonyms.iter().filter(|list| list.contains(&word.as_str()));
    let synonym = alike
        .flat_map(|list| list.iter().copied())
        .find(|name| names.contains(name));
    let (slips, nearest) = names
        .iter()
        .map(|&name| (strsim::osa_distance(&word, name), name))
        .min()?;
    let misspelt = (slips * LETTERS_PER_SLIP <= nearest.len()).then_some(nearest);
    let started = names
        .iter()
        .copied()
        .find(|name| word.len() > 2 && name.starts_with(&word));
    synonym.or(misspelt).or(started).map(str::to_owned)
}
