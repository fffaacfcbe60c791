//! Scans the pages of pictures and PDFs, on all threads and in order.

use std::cell::Cell;
use std::collections::HashMap;
use std::panic;
use std::sync::{Arc, Once};

use garns::phrase::few;
use garns::{Draft, Error, PrintedBoard};
use garns_scan::{Document, Scan, Status};

use super::Source;
use crate::console::{CliResult, Console, Stop};
use crate::parallel::Pool;
use crate::progress::Length;
use crate::say;

/// Each file advances the progress bar by this many steps, which are divided among its pages.
const STEPS_PER_FILE: usize = 1000;
/// Each job holds its file in memory, so few of them wait.
const JOBS_PER_THREAD: usize = 2;

/// Where a page comes from.
#[derive(Clone, Copy)]
pub struct PagePlace<'a> {
    pub source: &'a Source,
    /// From 1.
    pub page: usize,
    pub page_count: usize,
    /// How far the progress bar has come once this page is read.
    step: usize,
}

/// What was read on a page that has a grid.
pub struct PageScans {
    pub scans: Vec<Scan>,
    /// A PNG file, if it was asked for.
    pub overlay: Option<Vec<u8>>,
}

pub struct Scanner {
    pub threads: usize,
    pub draws_overlays: bool,
}

impl Scanner {
    /// Visits each page that has a grid, and gives the number of pages that were read. A file or a
    /// page that cannot be read is reported here, and so is one without a grid.
    pub fn for_each_page<'a>(
        &self,
        files: impl ExactSizeIterator<Item = (&'a Source, Result<Vec<u8>, Error>)>,
        console: &mut Console,
        mut visit: impl FnMut(&mut Console, PagePlace<'a>, PageScans) -> CliResult,
    ) -> CliResult<usize> {
        let steps = files.len() * STEPS_PER_FILE;
        console.progress.start(Length::Steps(steps as u64));
        let jobs =
            (files.enumerate()).flat_map(|(nth, (source, bytes))| jobs_of(nth, source, bytes));
        let pool = Pool::new(self.threads, JOBS_PER_THREAD);
        let (mut pages_read, mut without_grid) = (0, Vec::new());
        let visit_all = |pages: &mut dyn Iterator<Item = (PagePlace<'a>, Result<PageScans, _>)>| {
            for (place, page) in pages {
                console.progress.set_position(place.step as u64);
                if place.page == 1 && page.is_ok() && place.source.has_options_for_text() {
                    console.warn(place.source.at(None, say::options_are_for_text()));
                }
                pages_read += usize::from(page.is_ok());
                match page {
                    Ok(page) if page.scans.is_empty() => without_grid.push(place.page),
                    Ok(page) => {
                        console.has_read_any = true;
                        visit(console, place, page)?;
                    }
                    Err(error) => report_error(console, place, &error),
                }
                if place.page == place.page_count {
                    report_without_grid(console, place, &std::mem::take(&mut without_grid));
                }
            }
            Ok(pages_read)
        };
        pool.map(jobs, |_, job| (job.0, self.scan(job)), visit_all)
    }

    fn scan(&self, (place, document): Job) -> Result<PageScans, Error> {
        let page = silencing_panics(|| document?.scan_page(place.page - 1))?;
        let is_drawn = self.draws_overlays && !page.scans().is_empty();
        Ok(PageScans {
            overlay: is_drawn.then(|| page.overlay()),
            scans: page.into_scans(),
        })
    }
}

type Job<'a> = (PagePlace<'a>, Result<Arc<Document>, Error>);

/// A job for each page of the `nth` file. A file that cannot be opened has one, which fails.
fn jobs_of(
    nth: usize,
    source: &Source,
    bytes: Result<Vec<u8>, Error>,
) -> impl Iterator<Item = Job<'_>> {
    let document = silencing_panics(|| Document::open(bytes?)).map(Arc::new);
    let page_count = document.as_deref().map_or(1, Document::page_count);
    (1..=page_count).map(move |page| {
        let place = PagePlace {
            source,
            page,
            page_count,
            step: nth * STEPS_PER_FILE + page * STEPS_PER_FILE / page_count,
        };
        (place, document.clone())
    })
}

/// Runs `work` without printing the message of any panic in it. `garns_scan` catches a decoder's
/// panic and returns an error, which is reported instead.
fn silencing_panics<T>(work: impl FnOnce() -> T) -> T {
    thread_local!(static IS_SILENT: Cell<bool> = const { Cell::new(false) });
    static HOOK: Once = Once::new();
    HOOK.call_once(|| {
        let usual = panic::take_hook();
        panic::set_hook(Box::new(move |panic| {
            if !IS_SILENT.get() {
                usual(panic);
            }
        }));
    });
    IS_SILENT.set(true);
    let result = work();
    IS_SILENT.set(false);
    result
}

fn report_error(console: &mut Console, place: PagePlace, error: &Error) {
    if place.page_count == 1 {
        console.error(place.source.at(None, error));
    } else {
        console.error(place.source.at(None, say::on_page(place.page, error)));
    }
}

/// Pages of text are usual in a magazine, so it is an error only if no page has a grid.
fn report_without_grid(console: &mut Console, place: PagePlace, pages: &[usize]) {
    if pages.len() == place.page_count && place.source.is_optional {
        console.pass_over(&place.source.label);
    } else if pages.len() == place.page_count {
        console.error(place.source.at(None, garns_scan::no_grid()));
    } else if !pages.is_empty() {
        console.note(place.source.at(None, say::pages_without_grid(few(pages))));
    }
}

/// The boards of a picture, for a command other than `scan`. What is in doubt is reported here.
pub(super) fn drafts(
    source: &Source,
    bytes: Result<Vec<u8>, Error>,
    threads: usize,
    console: &mut Console,
) -> CliResult<Vec<Result<Draft, Error>>> {
    let scanner = Scanner {
        threads,
        draws_overlays: false,
    };
    let mut drafts = Vec::new();
    scanner.for_each_page(
        [(source, bytes)].into_iter(),
        console,
        |console, _, page| {
            for scan in &page.scans {
                if scan.status() != Status::Unreadable {
                    print_remarks(console, source, scan);
                }
                if scan.status() == Status::Doubtful {
                    console
                        .doubtful_boards
                        .push((source.label.clone(), scan.place()));
                }
                drafts.push(scan.to_draft());
            }
            Ok(())
        },
    )?;
    console.progress.stop();
    if drafts.is_empty() {
        return Err(Stop::Reported);
    }
    Ok(drafts)
}

/// The scans of a publication, without their pixels. A page is decoded again if a report shows it.
#[derive(Default)]
pub struct KeptScans {
    sources: Vec<Source>,
    /// The scans of each file, under its name.
    scans: HashMap<String, Vec<Scan>>,
}

impl KeptScans {
    /// Reads `sources`, and adds their readable boards to `boards`.
    pub(super) fn read(
        &mut self,
        sources: Vec<Source>,
        threads: usize,
        console: &mut Console,
        boards: &mut Vec<PrintedBoard>,
    ) -> CliResult {
        let scanner = Scanner {
            threads,
            draws_overlays: false,
        };
        let files = sources.iter().map(|source| (source, source.read_whole()));
        scanner.for_each_page(files, console, |console, PagePlace { source, .. }, page| {
            let kept = self.scans.entry(source.name.clone()).or_default();
            for scan in page.scans {
                match scan.to_printed(&source.name, kept.len() as u64 + 1) {
                    Ok(board) => boards.push(board),
                    Err(error) => console.miss(source.at(error.span(), error.message())),
                }
                kept.push(scan);
            }
            Ok(())
        })?;
        console.progress.stop();
        self.sources.extend(sources);
        Ok(())
    }

    /// Gives the close-up of a board as a URL, or `None` if it comes from a text.
    pub fn close_ups(&self) -> impl FnMut(&PrintedBoard) -> Option<String> {
        let mut open: Option<(&Source, Document)> = None;
        move |board| {
            let scan = self
                .scans
                .get(board.source())?
                .get(board.index() as usize - 1)?;
            if open
                .as_ref()
                .is_none_or(|(source, _)| source.name != board.source())
            {
                let source = self
                    .sources
                    .iter()
                    .find(|source| source.name == board.source())?;
                open = Some((source, Document::open(source.read_whole().ok()?).ok()?));
            }
            open.as_ref()?.1.close_up_url(scan).ok()
        }
    }
}

/// Prints on standard error what a person should know about a reading.
pub fn print_remarks(console: &mut Console, source: &Source, scan: &Scan) {
    let place = Some(scan.place());
    for remark in scan.remarks() {
        console.warn(source.at(place, remark));
    }
    if scan.status() == Status::Sure && !scan.board().is_valid() {
        console.note(source.at(place, say::page_is_at_fault()));
    }
}
