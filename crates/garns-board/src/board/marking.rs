garns_base::named_enum! {
    /// Something on a board that states no rule by itself, though the setter may mean one by it.
    #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
    #[non_exhaustive]
    pub enum Marking {
        /// Some cells are coloured.
        CellColours = "colours",
        /// Fog hides some clues until the player has solved the cells near them.
        Fog = "fog",
    }
}
