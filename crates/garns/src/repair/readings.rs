//! The ways to make a whole board of a damaged draft: a value for each unreadable token, and the
//! right length for each short or long row.

use super::odds;
use super::slip::Slip;
use crate::Draft;
use crate::draft::{Stretch, Written};

/// Past this many flaws, the readings are too many to tell apart.
const MAX_FLAWS: usize = 6;
/// The readings that are kept after each choice.
const BEAM: usize = 3000;
/// With more zeros than this, they are the board's blanks.
const STRAY_ZEROS: usize = 6;

/// A board that might have been printed.
#[derive(Clone)]
pub(super) struct Reading {
    pub cells: Vec<u8>,
    pub slips: Vec<Slip>,
    /// The logarithm of the odds of its slips.
    pub odds: f32,
}

/// A token: its value, or its text if it is unreadable.
type Token<'a> = Result<u8, &'a str>;

/// The likeliest readings, and the number of flaws that each undoes. None if there are too many.
pub(super) fn readings(draft: &Draft, stretches: &[Stretch]) -> (Vec<Reading>, usize) {
    let size = draft.board.size() as u8;
    let all = || stretches.iter().flat_map(|stretch| &stretch.tokens);
    let zeros_are_blanks = all()
        .filter(|token| token.value.is_none() && token.text == "0")
        .count()
        > STRAY_ZEROS;
    let token = |written| read(written, zeros_are_blanks);
    let wrong_lengths: usize = stretches
        .iter()
        .map(|stretch| stretch.tokens.len().abs_diff(stretch.cells))
        .sum();
    let flaws = all().filter(|written| token(written).is_err()).count() + wrong_lengths;
    if flaws > MAX_FLAWS {
        return (Vec::new(), flaws);
    }

    let slips = zeros_are_blanks
        .then_some(Slip::Zeros)
        .into_iter()
        .collect();
    let (mut beam, mut start) = (
        vec![Reading {
            cells: Vec::new(),
            slips,
            odds: 0.0,
        }],
        0,
    );
    for stretch in stretches {
        let tokens: Vec<Token> = stretch.tokens.iter().map(token).collect();
        let fitted = fit(tokens, stretch.cells, start, size);
        let endings = best(
            fitted
                .into_iter()
                .flat_map(|(tokens, slips, odds)| spell(&tokens, slips, odds, start, size))
                .collect(),
        );
        beam = combine(&beam, &endings);
        start += stretch.cells;
    }
    (beam, flaws)
}

fn read(written: &Written, zeros_are_blanks: bool) -> Token<'_> {
    match written.value {
        Some(value) => Ok(value as u8),
        None if zeros_are_blanks && written.text == "0" => Ok(0),
        None => Err(&written.text),
    }
}

fn best(mut readings: Vec<Reading>) -> Vec<Reading> {
    readings.sort_by(|a, b| b.odds.total_cmp(&a.odds));
    readings.truncate(BEAM);
    readings
}

/// The best of each of `firsts` followed by each of `seconds`. Both are in order, so a pair whose
/// ranks multiply to more than the beam has that many better ones.
fn combine(firsts: &[Reading], seconds: &[Reading]) -> Vec<Reading> {
    let pairs = (1..).zip(firsts).flat_map(|(rank, first)| {
        seconds
            .iter()
            .take(BEAM / rank)
            .map(move |second| (first, second))
    });
    let join = |(a, b): (&Reading, &Reading)| Reading {
        cells: [&a.cells[..], &b.cells].concat(),
        slips: [&a.slips[..], &b.slips].concat(),
        odds: a.odds + b.odds,
    };
    best(pairs.map(join).collect())
}

/// Each way to give the unreadable tokens values.
fn spell(tokens: &[Token], slips: Vec<Slip>, odds: f32, start: usize, size: u8) -> Vec<Reading> {
    let cells = tokens.iter().map(|token| token.unwrap_or(0)).collect();
    let mut readings = vec![Reading { cells, slips, odds }];
    for (at, text) in tokens
        .iter()
        .enumerate()
        .filter_map(|(at, token)| Some((at, token.err()?)))
    {
        let with = |(reading, printed): (&Reading, u8)| {
            let mut reading = reading.clone();
            reading.cells[at] = printed;
            reading.slips.push(Slip::Token {
                index: start + at,
                read: text.into(),
                printed,
            });
            Reading {
                odds: reading.odds + odds::of_token(text, printed),
                ..reading
            }
        };
        readings = best(
            readings
                .iter()
                .flat_map(|reading| (0..=size).map(move |value| (reading, value)))
                .map(with)
                .collect(),
        );
    }
    readings
}

type Fitted<'a> = (Vec<Token<'a>>, Vec<Slip>, f32);

/// Each way to bring the tokens to the right `length`, a token at a time. A row may be two off, and
/// a whole board on one line just one.
fn fit(tokens: Vec<Token>, length: usize, start: usize, size: u8) -> Vec<Fitted> {
    let off = tokens.len().abs_diff(length);
    let mut ways = vec![(tokens, Vec::new(), 0.0)];
    if off > 1 + usize::from(length <= 25) {
        return Vec::new();
    }
    for _ in 0..off {
        let steps = ways.iter().flat_map(|(tokens, slips, odds): &Fitted| {
            let steps = if tokens.len() < length {
                lengthened(tokens, start, size)
            } else {
                shortened(tokens, start)
            };
            steps.into_iter().map(move |(tokens, slip, step)| {
                (tokens, [&slips[..], &[slip]].concat(), odds + step)
            })
        });
        ways = steps.collect();
        ways.sort_by(|a, b| b.2.total_cmp(&a.2));
        ways.truncate(BEAM / 3);
    }
    ways
}

fn lengthened<'a>(
    tokens: &[Token<'a>],
    start: usize,
    size: u8,
) -> Vec<(Vec<Token<'a>>, Slip, f32)> {
    let mut ways = Vec::new();
    for at in 0..=tokens.len() {
        // The eye loses count of empty cells far more easily than it skips a digit.
        for printed in 0..=size {
            let longer = [&tokens[..at], &[Ok(printed)], &tokens[at..]].concat();
            ways.push((
                longer,
                Slip::Skipped {
                    index: start + at,
                    printed,
                },
                if printed == 0 { -2.0 } else { -3.0 },
            ));
        }
        let Some(&Err(text)) = tokens.get(at) else {
            continue;
        };
        let cell = |part: &str| {
            if part == "." {
                Some(0)
            } else {
                part.parse().ok().filter(|value| (1..=size).contains(value))
            }
        };
        for (cut, _) in text.char_indices().skip(1) {
            if let (Some(first), Some(second)) = (cell(&text[..cut]), cell(&text[cut..])) {
                let longer = [&tokens[..at], &[Ok(first), Ok(second)], &tokens[at + 1..]].concat();
                ways.push((
                    longer,
                    Slip::RunTogether {
                        index: start + at,
                        read: text.into(),
                    },
                    3.0,
                ));
            }
        }
    }
    ways
}

fn shortened<'a>(tokens: &[Token<'a>], start: usize) -> Vec<(Vec<Token<'a>>, Slip, f32)> {
    let without = |at: usize| {
        let is_doubled = at > 0 && tokens[at - 1] == tokens[at];
        let (read, odds) = match tokens[at] {
            Err(text) => (text.into(), 0.0),
            Ok(0) => (".".into(), -2.0),
            Ok(value) => (
                value.to_string().into(),
                if is_doubled { -1.0 } else { -4.0 },
            ),
        };
        let index = start + at.min(tokens.len() - 2);
        (
            [&tokens[..at], &tokens[at + 1..]].concat(),
            Slip::Extra {
                index,
                read,
                is_last: at + 1 == tokens.len(),
            },
            odds,
        )
    };
    (0..tokens.len()).map(without).collect()
}
