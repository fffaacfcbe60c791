//! Which combinations can really be placed in a cage on a board.

use garns_base::phrase::joined;
use garns_base::sort::sorted_by;
use garns_base::{Error, Message, limits};
use garns_rules::killer::add_candidates;
use garns_rules::{Cage, CageQuery, Cell, ValueSet};
use itertools::Itertools;

use crate::board::{Board, Candidates};
use crate::say;

/// What still fits in one cage, given its filled cells and what each empty one sees.
///
/// A combination fits when its missing digits can be dealt to the empty cells, one each, so that
/// no cell gets a digit that stands in one of its units, or that a variant rule denies it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageFit {
    cage: Cage,
    size: u16,
    combinations: Vec<ValueSet>,
    candidates: Vec<(Cell, Vec<u16>)>,
    reason: Option<Message>,
}

impl Board {
    /// What fits in each cage that holds `cell`. Fails if there is none.
    ///
    /// ```
    /// use garns::{Board, Cell};
    ///
    /// let board: Board = "2\n. . . 4\n. . . .\n. . . .\n. . . .\ncage 5 r1c1 r1c2".parse()?;
    /// let fits = board.cage_fits(Cell::new(1, 1))?;
    /// assert_eq!(fits[0].combinations().collect::<Vec<_>>(), [[2, 3]]);
    /// # Ok::<(), garns::Error>(())
    /// ```
    pub fn cage_fits(&self, cell: Cell) -> Result<Vec<CageFit>, Error> {
        self.cage_fits_with(cell, &[], &[])
    }

    /// As [`Board::cage_fits`], keeping only the combinations that have none of `exclude` and all
    /// of `require`.
    pub fn cage_fits_with(
        &self,
        cell: Cell,
        exclude: &[u16],
        require: &[u16],
    ) -> Result<Vec<CageFit>, Error> {
        self.geometry.checked_index(cell)?;
        if self.size() > limits::CAGE_DIGIT {
            return Err(Error::limit(say::board_too_large_for_cages(
                limits::CAGE_DIGIT,
            )));
        }
        let cages = self
            .geometry
            .cages()
            .iter()
            .filter(|cage| cage.contains(cell));
        let fits: Vec<_> = cages
            .map(|cage| self.fit(cage, exclude, require))
            .try_collect()?;
        if fits.is_empty() {
            return Err(Error::argument(say::no_cage_at(cell)));
        }
        Ok(fits)
    }

    fn fit(&self, cage: &Cage, exclude: &[u16], require: &[u16]) -> Result<CageFit, Error> {
        let mut state = CageOnBoard {
            cage,
            max: self.size(),
            exclude,
            require,
            held: Vec::new(),
            empty: Vec::new(),
            allowed: Vec::new(),
        };
        let on_board = Candidates::of(self);
        for &cell in cage.cells() {
            match self.value(cell) {
                Some(value) => state.held.push(value),
                None => {
                    state.empty.push(cell);
                    state
                        .allowed
                        .push(on_board.at(self.geometry.index_of(cell)));
                }
            }
        }
        let mut candidates = vec![ValueSet::default(); state.empty.len()];
        let combinations = state.fitting_combinations(&mut candidates)?;
        let reason = if combinations.is_empty() {
            Some(state.why_nothing_fits()?)
        } else {
            None
        };
        let candidates = candidates.into_iter().map(ValueSet::to_vec);
        Ok(CageFit {
            cage: cage.clone(),
            size: self.size(),
            combinations,
            candidates: state.empty.into_iter().zip(candidates).collect(),
            reason,
        })
    }
}

/// A cage as it stands on a board, with the caller's restrictions.
struct CageOnBoard<'a> {
    cage: &'a Cage,
    /// The largest digit of the board.
    max: u16,
    exclude: &'a [u16],
    require: &'a [u16],
    /// The values of the filled cells.
    held: Vec<u16>,
    empty: Vec<Cell>,
    /// For each empty cell, the digits that stand in none of its units.
    allowed: Vec<ValueSet>,
}

impl CageOnBoard<'_> {
    /// A query for the combinations that add up to `sum`, obey the caller's restrictions and
    /// include the digits already in the cage.
    fn query(&self, sum: u32) -> CageQuery {
        CageQuery::new(sum, self.cage.cells().len())
            .max(self.max)
            .exclude(self.exclude.iter().copied())
            .require(self.require.iter().chain(&self.held).copied())
    }

    fn repeated_value(&self) -> Option<u16> {
        self.held.iter().copied().duplicates().next()
    }

    /// The combinations that can be placed, in ascending order. The digits that they can give to
    /// each empty cell are added to `candidates`.
    fn fitting_combinations(&self, candidates: &mut [ValueSet]) -> Result<Vec<ValueSet>, Error> {
        let mut fitting = Vec::new();
        if self.repeated_value().is_some() {
            return Ok(fitting);
        }
        let held: ValueSet = self.held.iter().copied().collect();
        let usable = self.allowed.iter().copied().fold(held, ValueSet::or);
        let unusable = ValueSet::up_to(self.max).without(usable);
        let work_per_combination = self.empty.len().pow(2) as u128;
        let mut work = 0;
        for sum in sums_of(self.cage, self.max) {
            let found = self.query(sum).exclude(unusable.iter()).combinations()?;
            work = found
                .count()
                .saturating_mul(work_per_combination)
                .saturating_add(work);
            if work > limits::PLACEMENT_WORK {
                return Err(Error::limit(say::too_many_combinations()));
            }
            for digits in found.iter().map(ValueSet::from_iter) {
                if add_candidates(&self.allowed, digits.without(held), candidates) {
                    fitting.push(digits);
                }
            }
        }
        Ok(sorted_by(fitting, |a, b| a.iter().cmp(b.iter())))
    }

    /// The reason why no combination has the cage's sum, whatever the rest of the board holds. It
    /// is `None` if some combination does.
    fn reason_by_arithmetic(&self) -> Result<Option<Message>, Error> {
        let mut reason = None;
        for sum in sums_of(self.cage, self.max) {
            reason = self.query(sum).combinations()?.reason();
            if reason.is_none() {
                break;
            }
        }
        Ok(reason)
    }

    /// The simplest reason why no combination can be placed.
    fn why_nothing_fits(&self) -> Result<Message, Error> {
        let by_arithmetic = self.reason_by_arithmetic()?;
        if let Some(value) = self.repeated_value() {
            return Ok(Message::new(say::cage_repeats(value)));
        }
        if let Some(reason) = by_arithmetic {
            if self.held.is_empty() {
                return Ok(reason);
            }
            return Ok(Message::new(say::cage_holds(
                joined(&self.held, ", "),
                reason,
            )));
        }
        match self.allowed.iter().position(|digits| digits.is_empty()) {
            Some(nth) => Ok(Message::new(say::cell_has_no_candidate(self.empty[nth]))),
            None => Ok(Message::new(say::none_can_be_placed())),
        }
    }
}

/// The sums that a cage may have: its own, or else any that so many digits can make.
fn sums_of(cage: &Cage, max: u16) -> std::ops::RangeInclusive<u32> {
    if let Some(sum) = cage.sum() {
        return sum..=sum;
    }
    let size = cage.cells().len() as u32;
    let least = size * (size + 1) / 2;
    least..=least + size * u32::from(max).saturating_sub(size)
}

impl CageFit {
    /// The cage in question.
    pub fn cage(&self) -> &Cage {
        &self.cage
    }

    /// The combinations that fit, in ascending order. They include the digits already there.
    pub fn combinations(&self) -> impl ExactSizeIterator<Item = Vec<u16>> {
        self.combinations.iter().map(|digits| digits.to_vec())
    }

    /// Each empty cell of the cage, with the digits that some fitting combination can give it.
    pub fn candidates(&self) -> &[(Cell, Vec<u16>)] {
        &self.candidates
    }

    /// The digits that every fitting combination has. None, if none fits.
    pub fn in_every(&self) -> Vec<u16> {
        self.combinations
            .iter()
            .copied()
            .reduce(ValueSet::and)
            .unwrap_or_default()
            .to_vec()
    }

    /// The digits that no fitting combination has.
    pub fn in_none(&self) -> Vec<u16> {
        self.combinations
            .iter()
            .copied()
            .fold(ValueSet::up_to(self.size), ValueSet::without)
            .to_vec()
    }

    /// Why nothing fits, if nothing does.
    pub fn reason(&self) -> Option<Message> {
        self.reason.clone()
    }
}
