/// Something on a board that states no rule by itself, though the setter may mean one by it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Marking {
    /// Some cells are coloured.
    CellColours,
    /// Fog hides some clues until the player has solved the cells near them.
    Fog,
}

impl Marking {
    /// Its word in JSON: `colours` or `fog`.
    pub fn name(self) -> &'static str {
        match self {
            Marking::CellColours => "colours",
            Marking::Fog => "fog",
        }
    }

    pub(crate) fn named(name: &str) -> Option<Self> {
        [Marking::CellColours, Marking::Fog]
            .into_iter()
            .find(|marking| marking.name() == name)
    }
}
