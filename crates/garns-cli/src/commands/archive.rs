//! `garns archive`: pairs a publication's puzzles with their answers, and lists its errata.

use std::fs;
use std::path::{Path, PathBuf};

use garns::Archive;

use crate::console::{CliResult, Console, Stop};
use crate::input::Inputs;
use crate::locale::{shown, translate};
use crate::new_file::{NewFile, failure};
use crate::options::ReportFormat;
use crate::print::names_of;
use crate::say;
use crate::solving::Solving;

const TEXT_FILE: &str = "puzzles.txt";
const REPORT_FILE: &str = "report.html";

#[derive(clap::Args)]
pub struct Args {
    #[arg(value_name = "FILE", help = translate(say::help_publication()))]
    files: Vec<PathBuf>,

    #[arg(long, value_name = "DIR", help = translate(say::help_archive_dir(TEXT_FILE, REPORT_FILE)))]
    #[arg(value_parser = crate::new_file::path_to_write())]
    out_dir: Option<PathBuf>,

    #[arg(long, value_enum, default_value = "pretty", help = translate(say::help_format()))]
    format: ReportFormat,

    #[command(flatten)]
    solving: Solving,
}

pub fn run(args: &Args, inputs: &Inputs, console: &mut Console) -> CliResult {
    let sources = inputs.sources(&args.files, console)?;
    // A name that is taken is refused before the long work of reading.
    let files = args.out_dir.as_deref().map(start_files).transpose()?;
    let publication = inputs.publication(sources, console)?;
    if publication.boards.is_empty() {
        return if console.has_failed() {
            Err(Stop::Reported)
        } else {
            Err(Stop::because(say::no_board_anywhere()))
        };
    }
    let archive = Archive::new(publication.boards, || args.solving.solver())?;
    console.fail_if(!archive.remarks().is_empty());
    // The files come first, so that they are whole even if nobody reads the output to its end.
    if let Some([mut text, mut report]) = files {
        #[cfg(feature = "scan")]
        let close_ups = publication.scans.close_ups();
        #[cfg(not(feature = "scan"))]
        let close_ups = |_: &garns::PrintedBoard| None;
        text.write(archive.text(console.lang).as_bytes())?;
        report.write(
            archive
                .report(&publication.errors, console.lang, close_ups)
                .as_bytes(),
        )?;
        text.finish()?;
        report.finish()?;
    }
    print(&archive, args.format, console)?;
    if let Some(folder) = &args.out_dir {
        let [text, report] = [TEXT_FILE, REPORT_FILE].map(|name| shown(&folder.join(name)));
        console.note(say::archive_written(text, report));
    }
    console.stderr_line(archive.summary());
    Ok(())
}

fn start_files(folder: &Path) -> CliResult<[NewFile; 2]> {
    if folder.is_file() {
        return Err(Stop::because(say::not_a_folder(shown(folder))));
    }
    fs::create_dir_all(folder).map_err(|error| failure(folder, &error))?;
    Ok([
        NewFile::create(&folder.join(TEXT_FILE))?,
        NewFile::create(&folder.join(REPORT_FILE))?,
    ])
}

fn print(archive: &Archive, format: ReportFormat, console: &mut Console) -> CliResult {
    match format {
        ReportFormat::Pretty => archive
            .remarks()
            .iter()
            .try_for_each(|remark| console.line(remark))?,
        ReportFormat::Json => {
            for puzzle in archive.puzzles() {
                console.json(&garns::json::archived_puzzle(puzzle, console.lang))?;
            }
            for remark in archive.remarks_on_spare_answers() {
                console.warn(remark);
            }
        }
    }
    let unanswered = archive
        .puzzles()
        .iter()
        .filter(|puzzle| puzzle.answer().is_none());
    if let Some(names) = names_of(unanswered.map(|puzzle| puzzle.printed())) {
        console.note(say::have_no_answer(names));
    }
    if let Some(names) = names_of(archive.spare_answers()) {
        console.note(say::have_no_puzzle(names));
    }
    Ok(())
}
