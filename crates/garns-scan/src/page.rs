//! One page, with the boards that were read from it.

use std::fmt;

use garns::{Error, Message};
use itertools::Itertools;

use crate::caption::read_captions;
use crate::close_up::{self, png};
use crate::error::bad_input;
use crate::order::reading_order;
use crate::overlay;
use crate::picture::Picture;
use crate::say;
use crate::scan::{Scan, Status};
use crate::survey::survey;

/// A page that was read. It holds the page's pixels, so keep only its scans if there are many pages.
pub struct Page {
    picture: Picture,
    scans: Vec<Scan>,
}

impl Page {
    pub(crate) fn read(picture: Picture, number: usize) -> Result<Self, Error> {
        let mut found = survey(&picture);
        let captions = read_captions(&picture, &found.iter().map(|scan| &scan.grid).collect_vec());
        for (scan, caption) in found.iter_mut().zip(captions) {
            scan.board.set_title(&caption);
        }
        let outlines = found.iter().map(|scan| scan.grid.outline()).collect_vec();
        let mut scans = Vec::new();
        for (index, position) in reading_order(&outlines).into_iter().zip(1..) {
            scans.push(found[index].clone().placed(&picture, number, position));
        }
        // A damaged picture may have had more boards, so none of those that were found is sure.
        if picture.is_damaged {
            if scans.iter().all(|scan| scan.status == Status::Unreadable) {
                return Err(bad_input(say::damaged_picture()));
            }
            for scan in &mut scans {
                scan.doubt(Message::new(say::damaged_picture()));
            }
        }
        Ok(Page { picture, scans })
    }

    /// Its boards, in reading order. There may be none.
    pub fn scans(&self) -> &[Scan] {
        &self.scans
    }

    /// Its boards, without the pixels.
    pub fn into_scans(self) -> Vec<Scan> {
        self.scans
    }

    /// The page as a PNG file, with what was read drawn on it. A doubtful cell has an amber frame, and
    /// a faulty one a red ring.
    pub fn overlay(&self) -> Vec<u8> {
        png(&overlay::draw(&self.picture.gray, &self.scans))
    }

    /// The grid of one of its scans as a PNG file in colour, upright and straightened, with no margin.
    pub fn close_up(&self, scan: &Scan) -> Vec<u8> {
        png(&close_up::in_colour(&self.picture, scan).into())
    }

    /// A smaller, gray [close-up](Page::close_up) as a `data:` URL, for [`garns::Archive::report`].
    pub fn close_up_url(&self, scan: &Scan) -> String {
        close_up::url(&self.picture.gray, scan)
    }
}

impl fmt::Debug for Page {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut page = f.debug_struct("Page");
        page.field("scans", &self.scans).finish_non_exhaustive()
    }
}
