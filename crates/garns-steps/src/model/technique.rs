use std::fmt;

use garns_base::Lang;
use garns_base::phrase::Say;

/// A way of reasoning, such as the hidden single or the X-wing. `docs/techniques.md` shows them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Technique {
    difficulty: u8,
    /// Its name, its English title and its Spanish title.
    names: &'static [&'static str; 3],
}

impl Technique {
    pub(crate) const fn new(difficulty: u8, names: &'static [&'static str; 3]) -> Self {
        Technique { names, difficulty }
    }

    /// Its word in JSON, such as `hidden-single`.
    pub fn name(self) -> &'static str {
        self.names[0]
    }

    /// What people call it, such as "hidden single".
    pub fn title(self, lang: Lang) -> &'static str {
        lang.pick(self.names[1], self.names[2])
    }

    /// How hard its plainest case is, in tenths on Sudoku Explainer's scale. A technique which that
    /// program lacks has a number of Garns's choosing.
    pub(crate) fn difficulty(self) -> u8 {
        self.difficulty
    }
}

impl Say for Technique {
    fn say(&self, lang: Lang, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.title(lang))
    }
}

/// Its name.
impl fmt::Display for Technique {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
