//! Reading boards from pictures for a binding.

use garns::Lang;
use garns_scan::{Document, Page, ScanSummary};

use crate::answers::{Answer, Scan, plain_board, to_json};
use crate::failure::Failure;
use crate::say;

/// A picture, or a file of pages.
pub struct Picture(Document);

impl Picture {
    /// Knows the format by the content, and counts the pages.
    pub fn open(bytes: Vec<u8>) -> Result<Self, Failure> {
        Ok(Picture(Document::open(bytes)?))
    }

    /// At least 1.
    pub fn page_count(&self) -> usize {
        self.0.page_count()
    }

    /// Reads the boards on a page, which is counted from 0. A failure names it, if there are several.
    pub fn scan_page(&self, index: usize) -> Result<ScannedPage, Failure> {
        match self.0.scan_page(index) {
            Ok(page) => Ok(ScannedPage(page)),
            Err(error) if self.page_count() == 1 => Err(error.into()),
            Err(error) => Err(Failure::from(error).on_page(index + 1)),
        }
    }
}

/// What was read on one page.
pub struct ScannedPage(Page);

impl ScannedPage {
    /// Its boards in reading order, as an answer.
    pub fn scans(&self, with_close_ups: bool, lang: Lang) -> Result<String, Failure> {
        let scans = self.0.scans().iter().map(|scan| {
            describe(
                scan,
                with_close_ups.then(|| self.0.close_up_url(scan)),
                lang,
            )
        });
        to_json(Answer::Scans(scans.collect::<Result<_, _>>()?))
    }

    /// A PNG of the board at `index`, straightened and upright.
    pub fn close_up(&self, index: usize) -> Option<Vec<u8>> {
        self.0.scans().get(index).map(|scan| self.0.close_up(scan))
    }
}

/// The failure of a file in which no page has a grid.
pub fn no_grid() -> Failure {
    garns_scan::no_grid().into()
}

/// The failure of a file, or of the page at `index`, that made the scanner abort.
pub fn scanner_aborted(index: Option<usize>) -> Failure {
    match index {
        Some(index) => Failure::input(say::page_aborted(index + 1)),
        None => Failure::input(say::file_aborted()),
    }
}

fn describe(
    scan: &garns_scan::Scan,
    close_up: Option<String>,
    lang: Lang,
) -> Result<Scan, Failure> {
    let remarks = scan.remarks().into_iter();
    Ok(Scan {
        board: plain_board(scan.board())?,
        corners: scan.corners().to_vec(),
        summary: ScanSummary::of(scan, lang),
        remarks: remarks.map(|remark| remark.get(lang).to_owned()).collect(),
        likelihoods: scan.likelihoods().to_vec(),
        close_up,
    })
}
