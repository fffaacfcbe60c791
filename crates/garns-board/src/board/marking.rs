use garns_base::Message;

use crate::say;

garns_base::named_enum! {
    /// Something on a board that states no rule by itself, though the setter may mean one by it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
    #[non_exhaustive]
    pub enum Marking {
        /// Some cells are coloured.
        CellColours = "colours",
        /// Fog hides some clues until the player has solved the cells near them.
        Fog = "fog",
    }
}

impl Marking {
    /// What a message calls it.
    #[doc(hidden)]
    pub fn in_words(self) -> Message {
        match self {
            Marking::CellColours => Message::new(say::cell_colours()),
            Marking::Fog => Message::new(say::fog()),
        }
    }
}
