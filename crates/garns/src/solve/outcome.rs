use garns_rules::{Cell, Grid};

/// How many solutions a puzzle's clues have. There will never be a fifth case.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Outcome {
    /// Exactly this one.
    Unique(Grid),
    /// None.
    Unsolvable,
    /// These two, and perhaps more.
    Ambiguous(Grid, Grid),
    /// The search was stopped, perhaps after one solution, or the board has, or
    /// [may have](crate::Soundness), rules that Garns does not check.
    Unknown(Option<Grid>),
}

garns_base::named_enum! {
    /// How many solutions the clues have. `unknown`: time ran out, or there are unchecked rules,
    /// or there are written rules, colours or fog and the checked rules do not leave one solution.
    #[derive(Clone, Copy, Default)]
    pub enum Status {
        Unique = "unique",
        Unsolvable = "unsolvable",
        Ambiguous = "ambiguous",
        #[default]
        Unknown = "unknown",
    }
}

impl Status {
    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Unique(_) => Status::Unique,
            Outcome::Unsolvable => Status::Unsolvable,
            Outcome::Ambiguous(..) => Status::Ambiguous,
            Outcome::Unknown(_) => Status::Unknown,
        }
    }
}

impl Outcome {
    /// Its word in codes and JSON: `unique`, `unsolvable`, `ambiguous` or `unknown`.
    pub fn status(&self) -> &'static str {
        Status::of(self).name()
    }

    /// The solution, if it is the only one.
    pub fn unique(&self) -> Option<&Grid> {
        match self {
            Outcome::Unique(solution) => Some(solution),
            _ => None,
        }
    }

    /// Some solution, if one was found.
    pub fn any(&self) -> Option<&Grid> {
        match self {
            Outcome::Unique(solution) | Outcome::Ambiguous(solution, _) => Some(solution),
            Outcome::Unknown(solution) => solution.as_ref(),
            Outcome::Unsolvable => None,
        }
    }

    /// The cells in which the two solutions of an ambiguous puzzle differ.
    pub fn differing(&self) -> Vec<Cell> {
        let Outcome::Ambiguous(first, second) = self else {
            return Vec::new();
        };
        let differing = first
            .filled()
            .filter(|&(cell, value)| second.get(cell) != Some(value));
        differing.map(|(cell, _)| cell).collect()
    }
}
