//! Checks the numbers in the captions, once puzzles and answers have been paired by their digits.

use std::collections::{HashMap, HashSet};

use garns_base::Message;

use super::{ArchivedPuzzle, PrintedBoard, say};

/// Magazines often print the answers to the previous issue, which match none of their puzzles. If
/// no more than this many answers match no puzzle, they are taken to be this issue's, and wrong.
const FEW_SPARE_ANSWERS: usize = 2;

/// Adds a remark to each puzzle whose answer has another number, or whose number is on another grid.
pub(super) fn check_numbers(all: &mut [ArchivedPuzzle]) {
    compare_with_own_answers(all);
    compare_with_spare_answers(all);
}

fn compare_with_own_answers(puzzles: &mut [ArchivedPuzzle]) {
    let numbers = |puzzle: &ArchivedPuzzle| {
        Some((
            puzzle.printed.board.number()?,
            puzzle.answer.as_ref()?.board.number()?,
        ))
    };
    let (same, different): (Vec<_>, Vec<_>) = puzzles
        .iter()
        .filter_map(numbers)
        .partition(|(own, other)| own == other);
    let (of_puzzles, of_answers): (HashSet<_>, HashSet<_>) = different.iter().copied().unzip();
    for puzzle in puzzles {
        let (Some((own, other)), Some(answer)) = (numbers(puzzle), &puzzle.answer) else {
            continue;
        };
        if own == other {
            continue;
        }
        // If the numbers of several answers are swapped, that is a misprint. A single number that
        // differs may have been misread, so it is only a doubt. If most numbers differ, the
        // publication numbers its answers in another way, and nothing is said.
        if of_puzzles.contains(&other) && of_answers.contains(&own) {
            puzzle
                .faults
                .push(Message::new(say::misnumbered_answer(answer.place(), other)));
        } else if same.len() > different.len() {
            puzzle
                .printed
                .doubts
                .push(Message::new(say::doubtful_number(answer.place(), other)));
        }
    }
}

fn compare_with_spare_answers(all: &mut [ArchivedPuzzle]) {
    let (spare_answers, mut puzzles): (Vec<_>, Vec<_>) =
        all.iter_mut().partition(|board| board.is_spare_answer());
    let files = |puzzle: &PrintedBoard, answer: &PrintedBoard| {
        (puzzle.source().to_owned(), answer.source().to_owned())
    };
    let paired_files: HashSet<_> = puzzles
        .iter()
        .filter_map(|puzzle| Some(files(&puzzle.printed, puzzle.answer.as_ref()?)))
        .collect();
    let spare: HashMap<_, _> = spare_answers
        .iter()
        .filter_map(|spare| Some((spare.printed.board.number()?, &spare.printed)))
        .collect();
    // A puzzle that was not read for certain may only seem not to fit.
    for puzzle in puzzles
        .iter_mut()
        .filter(|puzzle| puzzle.answer.is_none() && puzzle.printed.doubtful.is_empty())
    {
        let Some(same_number) = puzzle
            .printed
            .board
            .number()
            .and_then(|number| spare.get(&number))
        else {
            continue;
        };
        // Many magazines print the answers of the issue before, under the same numbers.
        if spare_answers.len() <= FEW_SPARE_ANSWERS
            || paired_files.contains(&files(&puzzle.printed, same_number))
        {
            puzzle
                .faults
                .push(Message::new(say::wrong_answer(same_number.place())));
        }
    }
}
