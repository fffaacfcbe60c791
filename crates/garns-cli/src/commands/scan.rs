//! `garns scan`: reads boards from pictures and PDFs, and says how far each can be trusted.

use std::path::{Path, PathBuf};
use std::{fs, io};

use garns::phrase::{count, escaped};
use garns::{OutputFormat, Symbols, Writer};
use garns_scan::{Scan, Status};

use crate::console::{CliResult, Console, Stop};
use crate::input::pictures::{PagePlace, Scanner, print_remarks};
use crate::input::{Inputs, Item, Source};
use crate::locale::translate;
use crate::new_file::{NewFile, Output};
use crate::options::{ReportFormat, parsed};
use crate::print::{self, BoardOutput};
use crate::say;
use crate::target::{Target, help_to};

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_pictures()))]
    files: Vec<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[arg(long, value_name = "FORMAT", value_parser = parsed::<Target>)]
    #[arg(conflicts_with = "format", help = help_to())]
    to: Option<Target>,

    #[command(flatten)]
    output: Output,

    #[arg(long, requires = "to", help = translate(say::help_lossy()))]
    lossy: bool,

    #[arg(long, value_name = "SYMBOLS", value_parser = parsed::<Symbols>, requires = "to")]
    #[arg(help = translate(say::help_symbols()))]
    symbols: Option<Symbols>,

    #[arg(long, value_name = "DIR", help = translate(say::help_overlay()))]
    #[arg(value_parser = crate::new_file::path_to_write())]
    overlay: Option<PathBuf>,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let mut sources = inputs.sources(&args.files, console)?;
    sources.retain(|source| {
        let is_other_file = source.is_optional && !source.is_picture();
        if is_other_file {
            console.pass_over_because(say::is_no_picture(&source.label));
        }
        !is_other_file
    });
    args.output.receive(&sources, console, |console| {
        scan(args, inputs, &sources, console)
    })
}

fn scan(args: &Args, inputs: &Inputs, sources: &[Source], console: &mut Console) -> CliResult {
    // A file gets boards that can be read again, and not the report for a person.
    let for_file = args
        .output
        .path()
        .filter(|_| args.format == ReportFormat::Pretty);
    let for_file =
        for_file.map(|_| Target::of_file(&args.output).unwrap_or(OutputFormat::Sized.into()));
    if let Some(folder) = &args.overlay {
        fs::create_dir_all(folder).map_err(|error| overlay_failure(folder, &error))?;
    }
    if let Some(stdin) = sources.iter().find(|source| source.is_stdin()) {
        stdin.start_progress(console);
    }
    let scanner = Scanner {
        threads: inputs.threads(),
        draws_overlays: args.overlay.is_some(),
    };
    let mut report = ScanPrinter {
        format: args.format,
        output: (args.to.or(for_file))
            .map(|to| BoardOutput::new(to, Writer::new(to.format).lossy(args.lossy), &args.symbols))
            .transpose()?,
        statuses: Vec::new(),
        last: None,
    };
    let files = sources.iter().map(|source| (source, source.read_whole()));
    let pages = scanner.for_each_page(files, console, |console, place, page| {
        for scan in &page.scans {
            report.add(console, place.source, scan)?;
        }
        if let (Some(folder), Some(png)) = (&args.overlay, &page.overlay) {
            let path = write_overlay(folder, place, png)?;
            console.note(say::overlay_written(escaped(&path.to_string_lossy())));
        }
        Ok(())
    })?;
    report.finish(console, pages)
}

struct ScanPrinter<'a> {
    format: ReportFormat,
    /// Present with `--to`.
    output: Option<BoardOutput>,
    statuses: Vec<Status>,
    /// The source of the last board, and that board's position in it.
    last: Option<(&'a Source, u64)>,
}

impl<'a> ScanPrinter<'a> {
    fn add(&mut self, console: &mut Console, source: &'a Source, scan: &Scan) -> CliResult {
        let index = match self.last {
            Some((last, index)) if std::ptr::eq(last, source) => index + 1,
            _ => 1,
        };
        self.last = Some((source, index));
        self.statuses.push(scan.status());
        console.fail_if(scan.status() != Status::Sure);
        match (&mut self.output, self.format) {
            (Some(output), _) => write_board(console, output, source, index, scan),
            (None, ReportFormat::Pretty) => print::scan::show(console, source, scan),
            (None, ReportFormat::Json) => {
                let (page, report) = (scan.place().line(), scan.json(console.lang));
                console.json(&print::json::record_at(source, index, page, report))
            }
        }
    }

    fn finish(self, console: &mut Console, pages: usize) -> CliResult {
        if let Some(output) = self.output {
            output.finish(console)?;
        }
        if !self.statuses.is_empty() {
            let [sure, doubtful, unreadable] = [Status::Sure, Status::Doubtful, Status::Unreadable]
                .map(|status| self.statuses.iter().filter(|&&own| own == status).count());
            let boards = count(self.statuses.len(), say::boards());
            let pages = count(pages, say::pages());
            console.stderr_line(say::scan_summary(boards, pages, sure, doubtful, unreadable));
        }
        Ok(())
    }
}

/// Writes a board for `--to`. An unreadable one is left out.
fn write_board(
    console: &mut Console,
    output: &mut BoardOutput,
    source: &Source,
    index: u64,
    scan: &Scan,
) -> CliResult {
    match scan.to_draft() {
        Ok(draft) => {
            print_remarks(console, source, scan);
            // A board that breaks a rule is left to `check`, and one with unread rules cannot be
            // judged. Any other board without a unique solution gets a warning.
            let board = scan.board();
            if scan.is_unsound() && board.is_valid() && board.unchecked().is_empty() {
                console.warn(source.at(Some(scan.place()), say::scan_is_unsound()));
            }
            let draft = Box::new(draft);
            let item = Item {
                source,
                index,
                draft,
            };
            output.write_as_read(&item, console)
        }
        Err(error) => {
            console.warn(source.at(error.span(), error.message()));
            Ok(())
        }
    }
}

/// Writes `NAME.png`, or `NAME-PAGE.png` for a file of several pages. If a file has that name
/// already, a number is added, as in `NAME (2).png`.
fn write_overlay(folder: &Path, place: PagePlace, png: &[u8]) -> CliResult<PathBuf> {
    let stem = Path::new(&place.source.name)
        .file_stem()
        .unwrap_or_default();
    let mut stem = stem.to_string_lossy().replace(['<', '>'], "");
    if place.page_count > 1 {
        stem = format!("{stem}-{}", place.page);
    }
    let mut path = folder.join(format!("{stem}.png"));
    for copy in 2.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem} ({copy}).png"));
    }
    let mut file = NewFile::create(&path)?;
    file.write(png)?;
    file.finish()?;
    Ok(path)
}

fn overlay_failure(folder: &Path, error: &io::Error) -> Stop {
    let (folder, cause) = (folder.to_string_lossy(), error.to_string());
    Stop::because(say::cannot_write_overlay(escaped(&folder), escaped(&cause)))
}
