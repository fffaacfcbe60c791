//! Requests that need no board.

use garns::json::shapes::{Board, Combinations};
use garns::{CageQuery, Geometry, Lang};

use crate::answers::{Answer, plain_board, to_json};
use crate::failure::Failure;
use crate::requests::{CombinationsRequest, EmptyRequest, StandaloneRequest, parse_request};
use crate::say;

/// An answer is held whole in memory, so a longer list is refused.
const MAX_COMBINATIONS: u128 = 1_000_000;

/// Answers a request that needs no board.
pub fn ask_standalone(request: &str, lang: Lang) -> Result<String, Failure> {
    to_json(match parse_request(request)? {
        StandaloneRequest::Combinations(cage) => Answer::Combinations(combinations(cage, lang)?),
        StandaloneRequest::Techniques(_) => Answer::Techniques(garns::json::techniques(lang)),
        StandaloneRequest::Empty(shape) => Answer::Empty(empty_board(shape)?),
    })
}

fn combinations(request: CombinationsRequest, lang: Lang) -> Result<Combinations, Failure> {
    let found = CageQuery::new(request.sum, request.size)
        .max(request.max)
        .exclude(request.exclude)
        .require(request.require)
        .combinations()?;
    let count = found.count();
    if count > MAX_COMBINATIONS {
        return Err(Failure::limit(say::too_many_to_list(
            count,
            MAX_COMBINATIONS,
        )));
    }
    Ok(Combinations::of(&found, found.iter().collect(), lang))
}

fn empty_board(request: EmptyRequest) -> Result<Board, Failure> {
    let layout = request.layout.as_deref().map(str::parse).transpose()?;
    let is_for_jigsaw = request.for_jigsaw == Some(true);
    let geometry =
        Geometry::from_options(request.size, request.r#box, layout.as_ref(), is_for_jigsaw)?;
    plain_board(&garns::Board::new(geometry))
}
