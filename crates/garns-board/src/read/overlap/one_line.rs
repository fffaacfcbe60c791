//! Overlapping grids on one line, with or without a `/` between their rows, and perhaps with their
//! solution and the name of their layout.

use garns_base::{Error, Named};
use garns_rules::{Geometry, LayoutName};
use itertools::Itertools;

use super::fit::best_fit;
use super::shapes::Shapes;
use crate::draft::Draft;
use crate::read::build::{Context, Written};
use crate::read::evidence::OVERLAP;
use crate::read::fields::{may_have_field_of, separates};
use crate::read::leftover;
use crate::read::line::{Line, Token};
use crate::read::one_line::SOLUTION_REMNANT;
use crate::read::options::ReadOptions;
use crate::read::proposal::Proposal;
use crate::read::setting::BoardStyle;

/// Classic grids that overlap and leave a hole have at least this many cells.
const FEWEST_CELLS: usize = 126;
/// No layout within the limits takes more bytes than this.
const MOST_BYTES: usize = 1 << 16;

/// Proposes the overlapping grids on `line`.
pub(in crate::read) fn propose(line: &Line, options: &ReadOptions) -> Option<Proposal> {
    if line.runs_on || options.layout.is_none() && !may_have_field_of(line.text(), FEWEST_CELLS) {
        return None;
    }
    let fields = line
        .split(|byte| byte != b'/' && separates(byte))
        .collect_vec();
    let shapes = Shapes::of(
        options,
        fields
            .iter()
            .find_map(|field| LayoutName::named(field.text)),
    )?;
    let could_be_grid = |field: &Token| {
        let values = field.text.bytes().filter(|byte| !byte.is_ascii_lowercase());
        field.text.len() >= SOLUTION_REMNANT
            && values.count() * 4 >= field.text.len() * 3
            && !field.text.contains("//")
    };
    let grids = fields.into_iter().filter(could_be_grid).collect_vec();
    let boards =
        whole_boards(&grids, &shapes, options).or_else(|| match (&shapes, &options.layout) {
            (Shapes::Stated(geometry), Some(_)) => single_grids(&grids, geometry, options),
            _ => None,
        })?;
    let quoted = |draft| Line::quoted_in(std::slice::from_ref(line), draft);
    Some(Proposal {
        lines: 1,
        evidence: OVERLAP,
        is_settled: true,
        style: BoardStyle::Line,
        boards: boards.into_iter().map(|board| board.map(quoted)).collect(),
    })
}

/// The cells of a string.
pub(in crate::read) fn written_in(text: Token) -> Option<Written> {
    if text.text.len() > MOST_BYTES {
        None
    } else if text.text.contains(['/', '\n']) {
        let rows = text.split(|c| c == '/' || c == '\n');
        let rows = rows.map(|row| row.chars().filter(|cell| cell.text != " ").collect());
        Some(Written::Rows(rows.collect()))
    } else {
        Some(Written::Unbroken(text.chars().collect()))
    }
}

/// The boards in some fields, if any of them is a whole layout. One that has more values than the one
/// before it is that one's solution. A field that fits no layout is reported.
fn whole_boards(
    fields: &[Token],
    shapes: &Shapes,
    options: &ReadOptions,
) -> Option<Vec<Result<Draft, Error>>> {
    let fits = fields
        .iter()
        .map(|&field| best_fit(&written_in(field)?, shapes, options));
    let fits = fits.collect_vec();
    fits.iter().flatten().next()?;
    let (mut boards, mut rest) = (Vec::new(), fields.iter().zip(&fits).peekable());
    while let Some((field, fit)) = rest.next() {
        let Some(puzzle) = fit else {
            if leftover::text_could_be_cells(field.text, options) {
                boards.push(Err(leftover::unused_cells(field.span)));
            }
            continue;
        };
        let solution = rest.next_if(|(_, next)| {
            next.as_ref().is_some_and(|next| {
                next.geometry == puzzle.geometry
                    && next.values * 10 >= next.geometry.area() * 9
                    && next.values > puzzle.values
            })
        });
        boards.push(puzzle.draft(solution.and_then(|(_, fit)| fit.as_ref()), options));
    }
    Some(boards)
}

/// The separate grids of a layout, if the fields hold just those, apart or run together.
fn single_grids(
    fields: &[Token],
    geometry: &Geometry,
    options: &ReadOptions,
) -> Option<Vec<Result<Draft, Error>>> {
    let (side, count) = (geometry.side(), geometry.grid_corners().len());
    let are_whole = fields
        .iter()
        .all(|field| field.text.len().is_multiple_of(side * side));
    let cells = fields
        .iter()
        .flat_map(Token::chars)
        .take(MOST_BYTES)
        .collect_vec();
    if !are_whole || cells.len() != count * side * side {
        return None;
    }
    let grids = cells.chunks(side * side).map(|grid| {
        Context::new(options, side, grid[0].span).draft(&Written::Unbroken(grid.to_vec()), None)
    });
    Some(grids.collect())
}
