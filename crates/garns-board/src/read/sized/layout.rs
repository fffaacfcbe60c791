//! The `layout` line of the sized format, which stands between the header and the cells.

use garns_base::Error;
use garns_rules::Geometry;

use crate::read::line::Line;
use crate::read::lines::Lines;
use crate::read::options::ReadOptions;
use crate::read::overlap;

/// The geometry of a board whose header gave the `single` grid, and has just been taken from `lines`.
/// Its grids overlap if a `layout` line follows, which is then taken too, or if its rows show it.
pub(super) fn with_layout(
    single: Geometry,
    lines: &mut Lines,
    options: &ReadOptions,
) -> Result<Geometry, Error> {
    let Some((rows, cols)) = single.box_shape() else {
        return Ok(single);
    };
    let blank_lines = (0..)
        .take_while(|&distance| lines.peek(distance).is_some_and(Line::is_blank))
        .count();
    let Some(line) = lines.peek(blank_lines) else {
        return Ok(single);
    };
    if let Some(text) = overlap::layout_on_line(line) {
        let geometry = text
            .parse()
            .and_then(|layout| Geometry::with_layout(&layout, rows, cols));
        let geometry = geometry.map_err(|error| error.at(line.trimmed().span));
        lines.advance(blank_lines + 1);
        return geometry;
    }
    // A first row of one grid's length, at the margin, starts no layout that shows its shape.
    let is_one_row =
        !line.text().starts_with(' ') && line.text().len() <= 2 * single.side() + usize::from(rows);
    if options.layout.is_none() && (is_one_row || !single.is_classic()) {
        return Ok(single);
    }
    let options = options.clone().box_shape(rows, cols)?;
    Ok(overlap::geometry_of_rows(lines.window(), &options).unwrap_or(single))
}
