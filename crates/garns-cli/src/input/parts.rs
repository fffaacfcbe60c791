//! Splits sources into the parts that hold boards. Most sources are one part. A workbook has one
//! for each sheet with boards, and a file in a folder has none if it holds no board.

use garns::{Draft, ErrorKind, Rule};

use super::Source;
use crate::console::{CliResult, Console, Stop};
use crate::say;

/// Visits each part. A part that is refused is reported, and the next one is still visited.
pub fn for_each_part(
    sources: &[Source],
    console: &mut Console,
    visit: &mut dyn FnMut(&mut Console, &Source) -> CliResult,
) -> CliResult {
    for source in sources {
        let visited = if source.is_archive() {
            sheets_with_boards(source, console)
                .and_then(|sheets| for_each_part(&sheets, console, visit))
        } else if source.is_optional && source.holds_no_board() {
            console.pass_over(&source.label);
            Ok(())
        } else {
            visit(console, source)
        };
        match visited {
            Ok(()) | Err(Stop::Reported) => {}
            Err(Stop::Unreadable(cause)) => console.error(cause),
            Err(stop) => return Err(stop),
        }
        console.progress.stop();
    }
    Ok(())
}

/// The sheets of a workbook that hold boards. Each other sheet is skipped with a note.
pub(super) fn sheets_with_boards(
    workbook: &Source,
    console: &mut Console,
) -> CliResult<Vec<Source>> {
    let sheets = match workbook
        .read_whole()
        .and_then(|bytes| garns_workbook::sheets(&bytes))
    {
        Ok(sheets) => sheets,
        Err(error) if error.kind() == ErrorKind::Input && workbook.is_optional => Vec::new(),
        Err(error) => return Err(workbook.refusal(&error)),
    };
    let sheets = Vec::from_iter(sheets.into_iter().map(|sheet| workbook.of_sheet(sheet)));
    for source in &sheets {
        if let Some(cause) = source.sheet().and_then(|sheet| sheet.missing_values()) {
            console.error(source.at(None, cause));
        }
    }
    let (without, with): (Vec<_>, Vec<_>) = sheets.into_iter().partition(Source::holds_no_board);
    if !with.is_empty() {
        for sheet in without {
            console.pass_over(&sheet.label);
        }
    } else if workbook.is_optional {
        console.pass_over(&workbook.label);
    } else {
        return Err(Stop::unreadable(
            workbook.at(None, say::no_sheet_with_board()),
        ));
    }
    for sheet in with.iter().filter(|sheet| may_end_early(sheet)) {
        console.note(say::sheet_may_end_early(&sheet.label));
    }
    Ok(with)
}

/// Whether a sheet is one grid that lacks cells at its bottom or on its right.
fn may_end_early(source: &Source) -> bool {
    let lacks_last_cells = |draft: Draft| {
        let geometry = draft.board().geometry();
        draft.findings().any(|finding| {
            let cell = finding.cell();
            finding.rule() == Rule::Range
                && finding.token().is_none()
                && (cell.row() == geometry.height() || cell.col() == geometry.width())
        })
    };
    let csv = source.sheet().map_or("", |sheet| sheet.csv());
    csv.lines().nth(1).is_some()
        && source
            .read_with_same_options(csv)
            .single()
            .is_ok_and(lacks_last_cells)
}
