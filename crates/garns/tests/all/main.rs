//! The library through its public interface, held to naive versions on seeded random boards.

mod archive;
mod attempts;
mod check;
mod conservation;
mod corpus;
mod diff;
mod every_variant;
mod fixtures;
mod imports;
mod iss;
mod jigsaws;
mod killer;
mod links;
mod live;
mod maps;
mod marks;
mod naive;
mod not_understood;
mod overlap_jobs;
mod overlap_reading;
mod pitfalls;
mod prefilter;
mod prose;
mod random;
mod read;
mod reading;
mod records;
mod released_api;
mod repair;
mod repair_safety;
mod revise;
mod seeds;
mod setter;
mod shortcuts;
mod sized;
mod solve;
mod step_data;
mod steps;
mod teaching;
mod variant_formats;
mod variant_kinds;
mod variants;
mod write;

/// The codes of every board in `text`, a string a board. An error is shown after `!`.
fn verdicts(text: impl AsRef<[u8]>) -> Vec<String> {
    let verdict = |draft: Result<garns::Draft, garns::Error>| match draft {
        Ok(draft) if draft.is_valid() => "valid".to_owned(),
        Ok(draft) => codes(draft.findings()).join(" "),
        Err(error) => format!("! {error}"),
    };
    garns::Reader::new(text.as_ref()).map(verdict).collect()
}

fn codes(findings: impl IntoIterator<Item = garns::Finding>) -> Vec<String> {
    findings
        .into_iter()
        .map(|finding| finding.to_string())
        .collect()
}

/// A board from one character a cell, `.` for empty, with `directives` of the sized format.
fn board(cells: &str, directives: &str) -> garns::Board {
    let (rows, cols) = garns::Geometry::new(cells.len().isqrt() as u16)
        .unwrap()
        .box_shape()
        .unwrap();
    let token = |c: char| {
        c.to_digit(36)
            .map_or(". ".to_owned(), |value| format!("{value} "))
    };
    let tokens: String = cells.chars().map(token).collect();
    format!("{rows}x{cols}\n{tokens}\n{directives}")
        .parse()
        .unwrap()
}

fn cell(name: &str) -> garns::Cell {
    name.parse().unwrap()
}
