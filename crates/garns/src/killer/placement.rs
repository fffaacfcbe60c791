//! Which combinations can really be placed in a cage on a board.

use itertools::{Either, Itertools};

use super::CageQuery;
use super::digits::Digits;
use crate::board::{Board, Cage, Cell};
use crate::error::Error;
use crate::lang::phrase::joined;
use crate::lang::{Message, say};
use crate::limits;

/// What still fits in one cage, given its filled cells and what each empty one sees.
///
/// A combination fits when its missing digits can be dealt to the empty cells, one each, so that
/// no cell gets a digit that stands in one of its units.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CageFit {
    cage: Cage,
    size: u16,
    combinations: Vec<Digits>,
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
        cell.checked_index(self.geometry.side())?;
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
        let (held, empty): (Vec<u16>, Vec<Cell>) = (cage.cells().iter())
            .partition_map(|&cell| self.value(cell).map_or(Either::Right(cell), Either::Left));
        let allowed = empty.iter().map(|&cell| self.unseen(cell)).collect_vec();
        let held_digits: Digits = held.iter().copied().collect();
        let usable = allowed
            .iter()
            .fold(held_digits, |all, &digits| all.or(digits));
        let query = |sum| {
            let query = CageQuery::new(sum, cage.cells().len()).max(self.size());
            query
                .exclude(exclude.iter().copied())
                .require(require.iter().chain(&held).copied())
        };

        let repeated = held.iter().duplicates().next();
        let mut combinations = Vec::new();
        let mut candidates = vec![Digits::default(); empty.len()];
        let unusable = Digits::up_to(self.size()).without(usable);
        let queries = sums_of(cage, self.size()).map(|sum| query(sum).exclude(unusable.iter()));
        let mut to_try = 0;
        for query in queries.filter(|_| repeated.is_none()) {
            let found = query.combinations()?;
            to_try += found
                .count()
                .saturating_mul(empty.len().pow(2) as u128)
                .min(u64::MAX.into());
            if to_try > limits::PLACEMENT_WORK {
                return Err(Error::limit(say::too_many_combinations()));
            }
            let all = found.iter().map(Digits::from_iter);
            combinations.extend(all.filter(|digits| {
                add_candidates(&allowed, digits.without(held_digits), &mut candidates)
            }));
        }
        combinations.sort_by(|a, b| a.iter().cmp(b.iter()));

        let by_arithmetic = cage
            .sum()
            .map(|sum| query(sum).combinations())
            .transpose()?;
        let reason = combinations.is_empty().then(|| {
            let blocked = empty
                .iter()
                .zip(&allowed)
                .find(|(_, digits)| digits.len() == 0);
            match (
                repeated,
                by_arithmetic.and_then(|found| found.reason()),
                blocked,
            ) {
                (Some(value), ..) => Message::new(say::cage_repeats(value)),
                (_, Some(reason), _) if held.is_empty() => reason,
                (_, Some(reason), _) => Message::new(say::cage_holds(joined(&held, ", "), reason)),
                (.., Some((cell, _))) => Message::new(say::cell_has_no_candidate(cell)),
                _ => Message::new(say::none_can_be_placed()),
            }
        });
        let candidates = empty
            .into_iter()
            .zip(candidates.into_iter().map(Digits::to_vec))
            .collect();
        Ok(CageFit {
            cage: cage.clone(),
            size: self.size(),
            combinations,
            candidates,
            reason,
        })
    }

    /// The digits that stand in none of the units of `cell`.
    fn unseen(&self, cell: Cell) -> Digits {
        let peers = self
            .geometry
            .units_at(cell)
            .flat_map(|unit| self.geometry.cells(unit));
        Digits::up_to(self.size()).without(peers.filter_map(|peer| self.value(peer)).collect())
    }
}

/// The sums that a cage may have: its own, or else any that so many digits can make.
fn sums_of(cage: &Cage, max: u16) -> std::ops::RangeInclusive<u32> {
    let size = cage.cells().len() as u32;
    let least = size * (size + 1) / 2;
    cage.sum().map_or(
        least..=least + size * u32::from(max).saturating_sub(size),
        |sum| sum..=sum,
    )
}

/// Whether `digits` can be dealt to cells that allow `allowed`. If so, each cell's `candidates`
/// gain every digit that some such deal gives it.
fn add_candidates(allowed: &[Digits], digits: Digits, candidates: &mut [Digits]) -> bool {
    let mut choices = allowed.iter().map(|cell| cell.and(digits)).collect_vec();
    if !can_deal(&choices) {
        return false;
    }
    for (cell, known) in candidates.iter_mut().enumerate() {
        let all = choices[cell];
        for digit in all.without(*known).iter() {
            choices[cell] = [digit].into_iter().collect();
            if can_deal(&choices) {
                known.insert(digit);
            }
        }
        choices[cell] = all;
    }
    true
}

type Owners = [Option<u8>; limits::CAGE_DIGIT as usize + 1];

/// Whether every cell can get a digit of its own from its `choices`: a bipartite matching, grown
/// along augmenting paths.
fn can_deal(choices: &[Digits]) -> bool {
    fn serve(cell: usize, choices: &[Digits], owners: &mut Owners, tried: &mut Digits) -> bool {
        let spare = choices[cell]
            .iter()
            .find(|&digit| owners[usize::from(digit)].is_none());
        let taken = spare.or_else(|| {
            let untried = choices[cell].without(*tried);
            *tried = tried.or(untried);
            untried.iter().find(|&digit| {
                let owner = owners[usize::from(digit)];
                owner.is_some_and(|owner| serve(owner.into(), choices, owners, tried))
            })
        });
        taken
            .map(|digit| owners[usize::from(digit)] = Some(cell as u8))
            .is_some()
    }
    let mut owners: Owners = [None; _];
    (0..choices.len()).all(|cell| serve(cell, choices, &mut owners, &mut Digits::default()))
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
            .reduce(Digits::and)
            .unwrap_or_default()
            .to_vec()
    }

    /// The digits that no fitting combination has.
    pub fn in_none(&self) -> Vec<u16> {
        self.combinations
            .iter()
            .copied()
            .fold(Digits::up_to(self.size), Digits::without)
            .to_vec()
    }

    /// Why nothing fits, if nothing does.
    pub fn reason(&self) -> Option<Message> {
        self.reason.clone()
    }
}
