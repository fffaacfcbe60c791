//! Finds each grid's caption. In a PDF that holds its text, that is the whole caption. Otherwise it is
//! only the number, since the scanner reads no letters.
//!
//! A line between two grids could belong to either. But a page puts all its captions on the same side
//! of their grids, so the side on which most grids have one is preferred.

mod lines;
mod pixels;
mod text_layer;

use garns::number_in;
use garns_base::sort::sorted_by;
use itertools::Itertools;

use crate::grid::LocatedGrid;
use crate::picture::Picture;
use lines::{Line, Side};

/// A line of more words is prose, and its numbers are not the puzzle's.
const MOST_WORDS: usize = 8;
/// This many numbers or lone digits on one side of a grid are clues, labels or a keypad.
const MANY_NUMBERS: usize = 4;
const MANY_LONE_DIGITS: usize = 3;
/// This many lines beside a grid are the next column of the page.
const MANY_LINES: usize = 6;

// Each line has a cost, and the cheapest is the caption. One cell of distance costs 1.
const COST_OF_WORD: f32 = 0.25;
const COST_OF_NO_NUMBER: f32 = 4.0;
const COST_OF_OTHER_SIDE: f32 = 2.5;
const COST_OF_NO_LINE: f32 = 8.0;
/// A line that is one cell higher costs this much less, since a number is seldom the small print.
const WORTH_OF_HEIGHT: f32 = 2.5;

/// The caption of each grid, which is empty if it has none.
pub(crate) fn read_captions(page: &Picture, grids: &[&LocatedGrid]) -> Vec<String> {
    let squares = grids.iter().flat_map(|grid| grid.squares()).collect_vec();
    let mut near = Vec::new();
    for grid in grids {
        let letters = page.letters.as_deref().unwrap_or_default();
        let mut lines = text_layer::lines_near(letters, grid, &squares);
        if lines.is_empty() {
            lines = pixels::lines_near(&page.gray, grid, &squares);
        }
        near.push(without_prose_and_labels(lines));
    }
    drop_repeated_numbers(&mut near);
    let usual = usual_side(&near);
    let mut choices = Vec::new();
    for (grid, lines) in near.iter().enumerate() {
        for line in lines {
            let extra = if line.side == usual {
                0.0
            } else {
                COST_OF_OTHER_SIDE
            };
            choices.push((cost(line) + extra, grid, line));
        }
    }
    let mut chosen: Vec<Option<&Line>> = vec![None; grids.len()];
    for (_, grid, line) in sorted_by(choices, |a, b| a.0.total_cmp(&b.0)) {
        if chosen[grid].is_none() && !chosen.iter().flatten().any(|taken| taken.is_same(line)) {
            chosen[grid] = Some(line);
        }
    }
    let captions = chosen.iter().zip(&near).map(|(line, lines)| match line {
        Some(line) if line.is_exact => whole_caption(line, lines, &chosen),
        Some(line) => line
            .number
            .map_or(String::new(), |number| number.to_string()),
        None => String::new(),
    });
    captions.collect()
}

fn without_prose_and_labels(mut lines: Vec<Line>) -> Vec<Line> {
    for side in [Side::Left, Side::Right] {
        let of_text = lines
            .iter()
            .filter(|line| line.side == side && line.text.len() > 2);
        if of_text.count() >= MANY_LINES {
            lines.retain(|line| line.side != side);
        }
    }
    lines.retain(|line| words(line) <= MOST_WORDS && (line.is_exact || line.number.is_some()));
    let numbers = |line: &Line| line.text.split(' ').filter_map(number_in).count();
    for side in Side::ALL {
        let on_side = lines.iter().filter(|line| line.side == side);
        let lone_digits = on_side.clone().filter(|line| line.text.len() == 1).count();
        if on_side.map(numbers).sum::<usize>() >= MANY_NUMBERS || lone_digits >= MANY_LONE_DIGITS {
            lines.retain(|line| line.side != side);
        }
    }
    lines
}

/// A number that stands by several grids, as in "Target: 25 minutes", belongs to none of them.
fn drop_repeated_numbers(near: &mut [Vec<Line>]) {
    let all = near.iter().flatten().collect_vec();
    let repeats = all
        .iter()
        .tuple_combinations()
        .filter(|(a, b)| a.number == b.number && a.side == b.side && !a.is_same(b));
    let repeated = repeats.map(|(line, _)| line.number).collect_vec();
    for line in near
        .iter_mut()
        .flatten()
        .filter(|line| words(line) > 1 && repeated.contains(&line.number))
    {
        line.number = None;
    }
    for lines in near {
        lines.retain(|line| line.is_exact || line.number.is_some());
    }
}

fn words(line: &Line) -> usize {
    line.text.split(' ').count()
}

fn cost(line: &Line) -> f32 {
    let no_number = if line.number.is_some() {
        0.0
    } else {
        COST_OF_NO_NUMBER
    };
    line.distance + COST_OF_WORD * words(line) as f32 - WORTH_OF_HEIGHT * line.bounds.height()
        + no_number
}

fn usual_side(near: &[Vec<Line>]) -> Side {
    let total = |side: Side| -> f32 {
        let cheapest = near.iter().map(|lines| {
            let costs = lines.iter().filter(|line| line.side == side).map(cost);
            costs.fold(COST_OF_NO_LINE, f32::min)
        });
        cheapest.sum()
    };
    let sides = Side::ALL.into_iter();
    sides
        .min_by(|&a, &b| total(a).total_cmp(&total(b)))
        .unwrap_or(Side::Above)
}

/// The chosen line with those that are level with it or just next to it, unless another grid has them.
fn whole_caption(chosen: &Line, lines: &[Line], taken: &[Option<&Line>]) -> String {
    let own = chosen.bounds;
    let belongs = |line: &&Line| {
        let gap = (line.bounds.top - own.bottom).max(own.top - line.bounds.bottom);
        let is_taken = taken.iter().flatten().any(|other| other.is_same(line));
        line.is_same(chosen) || line.side == chosen.side && gap < own.height() && !is_taken
    };
    let level = |line: &Line| ((line.bounds.bottom - own.bottom) / own.height()).round() as i32;
    let parts = sorted_by(lines.iter().filter(belongs), |a, b| {
        level(a)
            .cmp(&level(b))
            .then(a.bounds.left.total_cmp(&b.bounds.left))
    });
    // The puzzle's number is later read from the whole caption. If that would give another number
    // than the chosen line has, the chosen line is moved to the front.
    let caption = parts.iter().map(|line| &line.text).join(" · ");
    if number_in(&caption) == chosen.number || chosen.number.is_none() {
        return caption;
    }
    let others = parts.iter().filter(|line| !line.is_same(chosen));
    std::iter::once(&chosen)
        .chain(others)
        .map(|line| &line.text)
        .join(" · ")
}
