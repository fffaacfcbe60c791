//! Which lines of a table are the rows of its first board.
//!
//! Nothing marks where a grid begins and ends, so every start and end is given a cost: how much
//! must be called damage for it to be right. Say that eight rows, a blank line and nine more rows
//! are to make 9 × 9 boards. Ending the first board at the blank line costs one missing row. Ending
//! it a row later leaves the second board short instead, and ends at no boundary, so it costs more.

use itertools::Itertools;

use super::table::{Role, Table, TableLine};
use super::{MOST_LEADING_LINES, ROW};
use crate::board::Geometry;
use crate::read::spelling;

/// The cost of ending a board where no gap does. One missing or surplus row is likelier.
const NO_BOUNDARY: u32 = ROW * 5 / 4;
/// The cost of leaving out a garbled line above a board. It is then reported on its own.
const GARBLED_ABOVE: u32 = ROW / 4;
/// The cost of a gap inside a board, other than between all of its bands.
const STRAY_GAP: u32 = ROW / 3;
/// The cost of taking an empty line or `1 2 3 4` as a row. It only breaks ties.
const DOUBTFUL_ROW: u32 = 1;

/// The rows of a board, as positions among a table's lines.
pub(super) struct Rows {
    pub lines: Vec<usize>,
    pub cost: u32,
    /// Whether other rows fit just as well, because an empty one at the edge may be a margin.
    pub is_ambiguous: bool,
}

/// The cheapest choice of rows.
pub(super) fn choose(table: &Table) -> Option<Rows> {
    let (lines, side) = (&table.lines, table.layout.side);
    let first_sure = lines.iter().position(|line| line.role == Role::Row);
    let last_start = first_sure.unwrap_or(0).min(MOST_LEADING_LINES);
    let has_empty = lines.iter().any(|line| line.role == Role::Empty);
    let mut best: Option<Rows> = None;
    for start in 0..=last_start {
        let garbled = lines[..start]
            .iter()
            .filter(|line| line.role == Role::Garbled);
        let skipped = garbled.count() as u32 * GARBLED_ABOVE;
        for keeps_empty in [true, false].into_iter().take(1 + usize::from(has_empty)) {
            let kept = (start..lines.len())
                .filter(|&nth| keeps_empty || lines[nth].role != Role::Empty)
                .collect_vec();
            // The likeliest length comes first, so that most others need not be costed.
            for count in std::iter::once(side.min(kept.len())).chain(1..=kept.len().min(2 * side)) {
                let least = skipped + count.abs_diff(side) as u32 * ROW;
                if count == 0 || best.as_ref().is_some_and(|best| least > best.cost) {
                    continue;
                }
                let rows = &kept[..count];
                if best.as_ref().is_none_or(|best| best.lines != rows)
                    && let Some(cost) = cost_of(table, rows)
                {
                    keep_cheaper(&mut best, rows, least + cost);
                }
            }
        }
    }
    best.map(|rows| realign(table, rows))
}

fn keep_cheaper(best: &mut Option<Rows>, rows: &[usize], cost: u32) {
    match best {
        Some(best) if best.cost < cost => {}
        Some(best) if best.cost == cost => best.is_ambiguous |= cost < GARBLED_ABOVE,
        _ => {
            *best = Some(Rows {
                lines: rows.to_vec(),
                cost,
                is_ambiguous: false,
            })
        }
    }
}

/// The cost of these rows, apart from their number. `None` if they cannot be a board's.
fn cost_of(table: &Table, rows: &[usize]) -> Option<u32> {
    let (lines, side) = (&table.lines, table.layout.side);
    let (first, last) = (rows[0], rows[rows.len() - 1]);
    if lines[first].role == Role::Number || lines[last].role == Role::Number {
        return None;
    }
    let mut cost = 0;
    for line in rows.iter().map(|&nth| &lines[nth]) {
        cost += line.damage;
        match line.role {
            Role::Heading if table.layout.width > side => cost += ROW,
            Role::Heading | Role::Empty => cost += DOUBTFUL_ROW,
            _ => {}
        }
    }

    // An empty line that is not taken as a row is part of a gap.
    let gaps = rows
        .windows(2)
        .map(|pair| lines[pair[1]].gap + (pair[1] - pair[0] - 1) as u32);
    let narrowest = gaps.clone().min().unwrap_or(0);
    let band = Geometry::usual_box(side as u16).map_or(side, |(rows, _)| rows.into());
    let mut numbered_gaps = gaps.clone().zip(1..);
    let has_bands = numbered_gaps.all(|(gap, row)| (gap > narrowest) == (row % band == 0));
    if !has_bands && gaps.clone().any(|gap| gap > narrowest) && rows.len() == side {
        cost += STRAY_GAP;
    }

    let Some(gap_after) = gap_before(table, last + 1) else {
        return Some(cost + NO_BOUNDARY);
    };
    if gap_after > narrowest {
        // A board that ends at a gap between two bands cannot hold a wider one.
        if gaps.clone().contains(&gap_after) && gaps.max() > Some(gap_after) {
            cost += side as u32 * ROW;
        }
        // An empty line straight after too few rows is more likely one of them.
        let next = lines.get(last + 1);
        if rows.len() < side
            && next.is_some_and(|line| line.role == Role::Empty && line.gap <= narrowest)
        {
            cost += STRAY_GAP;
        }
        return Some(cost);
    }

    // The rows that follow straight on must make whole boards, or whole bands if those are parted.
    let unit = if has_bands { band } else { side };
    let mut fewest_odd_rows = unit;
    for next in last + 2..=lines.len() {
        let odd_rows = (next - last - 1) % unit;
        match gap_before(table, next) {
            None => fewest_odd_rows = 0,
            Some(gap) if gap > narrowest => {
                fewest_odd_rows = fewest_odd_rows.min(odd_rows).min(unit - odd_rows)
            }
            Some(_) => {}
        }
        if lines.get(next).is_some_and(|line| line.gap > narrowest) {
            break;
        }
    }
    Some(cost + NO_BOUNDARY + fewest_odd_rows as u32 * ROW)
}

/// The gap above a line, which counts as wider if the line need not be a row.
fn gap_before(table: &Table, nth: usize) -> Option<u32> {
    match table.lines.get(nth) {
        Some(line) => Some(line.gap + u32::from(line.role != Role::Row)),
        None => table.last_gap,
    }
}

/// Where boards follow each other with nothing between them, a lost or doubled row would shift all
/// the later ones. So if the next board clashes where it should start, and is sound one row higher
/// or lower, this board ends there.
fn realign(table: &Table, mut rows: Rows) -> Rows {
    let (lines, side) = (&table.lines, table.layout.side);
    let end = rows.lines[rows.lines.len() - 1] + 1;
    if rows.lines.len() != side || table.layout.width != side || gap_before(table, end) != Some(0) {
        return rows;
    }
    if is_sound_from(table, end) {
        return rows;
    }
    let own = &lines[rows.lines[0]..end];
    if is_sound_from(table, end - 1) && has_clash(table, own) {
        rows.lines.pop();
    } else if is_sound_from(table, end + 1) && has_doubled_row(table, &lines[rows.lines[0]..=end]) {
        rows.lines.push(end);
    }
    rows
}

/// Whether the lines from `start` on make a board with no gap and no clash.
fn is_sound_from(table: &Table, start: usize) -> bool {
    match table.lines.get(start..start + table.layout.side) {
        Some(rows) => rows[1..].iter().all(|line| line.gap == 0) && !has_clash(table, rows),
        None => false,
    }
}

/// Whether the same symbol stands twice in a column or a box of these rows.
fn has_clash(table: &Table, rows: &[TableLine]) -> bool {
    let side = table.layout.side;
    let (band, stack) = Geometry::usual_box(side as u16).unwrap_or((1, side as u16));
    let (band, stack) = (usize::from(band), usize::from(stack));
    let mut seen: Vec<Vec<&str>> = vec![Vec::new(); 2 * side];
    for (row, line) in rows.iter().enumerate().take(side) {
        for (column, cell) in table.fields(line).iter().enumerate().take(side) {
            if spelling::is_blank(cell.text) {
                continue;
            }
            for unit in [column, side + row / band * band + column / stack] {
                if seen[unit].contains(&cell.text) {
                    return true;
                }
                seen[unit].push(cell.text);
            }
        }
    }
    false
}

fn has_doubled_row(table: &Table, rows: &[TableLine]) -> bool {
    let texts = rows.iter().map(|line| {
        table
            .fields(line)
            .iter()
            .map(|cell| cell.text)
            .collect_vec()
    });
    texts.tuple_windows().any(|(above, below)| above == below)
}
