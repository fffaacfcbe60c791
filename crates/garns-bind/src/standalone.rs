//! Requests that need no board.

use garns::{Board, CageQuery, Geometry, Lang, json};
use serde::Deserialize;

use crate::{Answer, Failure, answer, request, say, written};

/// An answer is held whole in memory, so a longer list is refused.
const LISTED_COMBINATIONS: u128 = 1_000_000;

#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
enum Request {
    Combinations {
        sum: u32,
        size: usize,
        max: u16,
        exclude: Vec<u16>,
        require: Vec<u16>,
    },
    Empty {
        size: Option<u16>,
        #[serde(rename = "box")]
        box_shape: Option<(u16, u16)>,
    },
}

/// Answers `combinations`, or `empty` with a board in Garns's JSON.
pub fn ask_alone(json: &str, lang: Lang) -> Answer {
    match request(json)? {
        Request::Combinations {
            sum,
            size,
            max,
            exclude,
            require,
        } => {
            let query = CageQuery::new(sum, size)
                .max(max)
                .exclude(exclude)
                .require(require);
            let found = query.combinations()?;
            match found.count() {
                ..=LISTED_COMBINATIONS => answer(json::combinations(&found, lang)),
                count => Err(Failure::limit(say::too_many_to_list(
                    count,
                    LISTED_COMBINATIONS,
                ))),
            }
        }
        Request::Empty { size, box_shape } => {
            let geometry = match box_shape {
                Some((rows, cols)) => Geometry::with_boxes(rows, cols)?,
                None => Geometry::new(size.unwrap_or(9))?,
            };
            match size.filter(|&size| size != geometry.size()) {
                Some(size) => Err(Failure::argument(say::size_against_box(
                    size,
                    geometry.size(),
                ))),
                None => written(&Board::new(geometry)),
            }
        }
    }
}
