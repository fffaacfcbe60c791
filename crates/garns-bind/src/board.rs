//! Requests about one board.

use garns::json::shapes::{self, Board, CageFit, CellCheck, Repair, Report};
use garns::phrase::{Say, joined};
use garns::{
    AuditReport, Draft, Lang, Omission, Outcome, OutputFormat, Recipe, RepairOptions, Rule, Solver,
    Writer, json,
};

use crate::answers::{Answer, Converted, check_writable, plain_board, plain_draft, to_json};
use crate::failure::Failure;
use crate::read::Boards;
use crate::requests::{
    BoardRequest, CageFitsRequest, CheckCellRequest, CheckRequest, ConvertRequest, GenerateRequest,
    LayOverRequest, RepairRequest, parse_request,
};
use crate::{say, steps};

/// A board that a binding has read, and holds.
pub struct LoadedBoard {
    /// The board as it was read.
    pub draft: Draft,
    /// Whether it came from the user's own text. If not, it came from JSON that the binding made of
    /// the user's data, and lines and columns in that would mean nothing to the user.
    pub from_text: bool,
}

impl LoadedBoard {
    /// The board in Garns's JSON format, with its damage.
    pub fn to_garns_json(&self) -> Result<String, Failure> {
        check_writable(&self.draft)?;
        to_json(json::draft(&self.draft))
    }

    /// Answers a request. Those that need a whole board refuse a damaged one.
    pub fn ask(&self, request: &str, lang: Lang, solver: &Solver) -> Result<String, Failure> {
        let answer = self.answer(parse_request(request)?, lang, solver);
        to_json(answer.map_err(|failure| failure.with_place_if(self.from_text))?)
    }

    fn answer(
        &self,
        request: BoardRequest,
        lang: Lang,
        solver: &Solver,
    ) -> Result<Answer, Failure> {
        let draft = &self.draft;
        Ok(match request {
            BoardRequest::Board(_) => Answer::Board(plain_draft(draft)?),
            BoardRequest::Check(request) => Answer::Check(self.check(request, lang, solver)?),
            BoardRequest::CheckCell(request) => Answer::CheckCell(self.check_cell(request, lang)?),
            BoardRequest::CageFits(request) => Answer::CageFits(self.cage_fits(request, lang)?),
            BoardRequest::Solve(_) => {
                let soundness = solver.soundness(draft.whole_board()?)?;
                Answer::Solve(shapes::Outcome::of(&soundness, lang))
            }
            BoardRequest::CountSolutions(request) => {
                let count = solver.count_solutions(draft.whole_board()?, request.limit.get())?;
                Answer::CountSolutions(count)
            }
            BoardRequest::Audit(_) => {
                let audit = solver.audit(draft.whole_board()?)?;
                Answer::Audit(json::audit(&audit, lang))
            }
            BoardRequest::AuditReport(_) => {
                let audit = draft
                    .whole_board()
                    .ok()
                    .map(|board| solver.audit(board))
                    .transpose()?;
                let mut report = AuditReport::new(lang);
                Answer::AuditReport(report.add("", draft, audit.as_ref()) + report.finish())
            }
            BoardRequest::Repair(request) => Answer::Repair(self.repair(request, lang, solver)?),
            BoardRequest::Generate(request) => Answer::Generate(self.generate(request, solver)?),
            BoardRequest::Convert(request) => Answer::Convert(self.convert(request, lang, solver)?),
            BoardRequest::Canonical(request) => {
                let board = draft.whole_board()?;
                let canonical = if request.ignore_prose {
                    board.without_prose().canonical()
                } else {
                    board.canonical()
                };
                Answer::Canonical(plain_board(&canonical)?)
            }
            BoardRequest::Picture(_) => Answer::Picture(draft.picture()?),
            BoardRequest::FillMarks(_) => {
                Answer::FillMarks(self.with_changed_marks(&garns::Board::fill_marks)?)
            }
            BoardRequest::EraseMarksAround(request) => {
                let cell = request.cell.parse()?;
                let erased = self.with_changed_marks(&|board| board.erase_marks_around(cell))?;
                Answer::EraseMarksAround(erased)
            }
            BoardRequest::LayOver(request) => Answer::LayOver(self.lay_over(request)?),
            BoardRequest::Practice(request) => {
                let position = solver.practice(draft.whole_board()?, request.technique.parse()?)?;
                Answer::Practice(position.as_ref().map(plain_board).transpose()?)
            }
            BoardRequest::Hint(request) => {
                Answer::Hint(steps::hint(draft, &request, lang, solver)?)
            }
            BoardRequest::Explain(request) => {
                Answer::Explain(steps::explain(draft, &request, lang, solver)?)
            }
            BoardRequest::Walkthrough(request) => {
                Answer::Walkthrough(steps::walkthrough(draft, &request, lang, solver)?)
            }
            BoardRequest::Rate(request) => {
                Answer::Rate(steps::rate(draft, &request, lang, solver)?)
            }
        })
    }

    /// The board with the marks that `change` leaves. Its damage and its stated solution stay.
    fn with_changed_marks(
        &self,
        change: &dyn Fn(&mut garns::Board) -> Result<(), garns::Error>,
    ) -> Result<Board, Failure> {
        let mut changed = self.draft.board().clone();
        change(&mut changed)?;
        check_writable(&self.draft)?;
        Ok(Board::of(&changed).as_read_in(&self.draft))
    }

    /// A puzzle with this board as the attempt at it. The result has no places in either text, so a
    /// damaged attempt is refused here, where its place is known.
    fn lay_over(&self, request: LayOverRequest) -> Result<Board, Failure> {
        self.draft.whole_board()?;
        let puzzle = Boards::single(request.puzzle.into_bytes(), false, "{}")?;
        plain_draft(&puzzle.draft.with_attempt(self.draft.clone())?)
    }

    fn check(&self, request: CheckRequest, lang: Lang, solver: &Solver) -> Result<Report, Failure> {
        let soundness = if !request.unique {
            None
        } else if let Ok(board) = self.draft.whole_board() {
            Some(solver.soundness(board)?)
        } else {
            Some(Outcome::Unknown(None).into())
        };
        let mut report = Report::of(&self.draft, soundness.as_ref(), lang);
        if !self.from_text {
            for finding in &mut report.findings {
                finding.line = None;
                finding.column = None;
            }
        }
        Ok(report)
    }

    fn check_cell(&self, request: CheckCellRequest, lang: Lang) -> Result<CellCheck, Failure> {
        let mut check = self.draft.check_cell(request.cell.parse()?)?;
        if let Some(names) = request.rules {
            let rules: Result<Vec<Rule>, _> = names.iter().map(|name| name.parse()).collect();
            check = check.only(&rules?);
        }
        Ok(json::cell(&check, lang))
    }

    fn cage_fits(&self, request: CageFitsRequest, lang: Lang) -> Result<Vec<CageFit>, Failure> {
        let board = self.draft.whole_board()?;
        let fits =
            board.cage_fits_with(request.cell.parse()?, &request.exclude, &request.require)?;
        Ok(fits.iter().map(|fit| json::cage_fit(fit, lang)).collect())
    }

    fn repair(
        &self,
        request: RepairRequest,
        lang: Lang,
        solver: &Solver,
    ) -> Result<Repair, Failure> {
        let options = RepairOptions::new()
            .top(request.top.get())
            .restore_symmetry(request.restore_symmetry);
        let found = match request.likelihoods {
            Some(likelihoods) => {
                let draft = self.draft.clone().with_likelihoods(likelihoods)?;
                solver.repair_with(&draft, &options)?
            }
            None => solver.repair_with(&self.draft, &options)?,
        };
        let mut repair = json::repair(&found, lang);
        for (suggestion, original) in repair.suggestions.iter_mut().zip(found.suggestions()) {
            suggestion.board = Some(plain_board(original.board())?);
            suggestion.clues = None;
            if !self.from_text {
                for edit in &mut suggestion.edits {
                    edit.line = None;
                    edit.column = None;
                }
            }
        }
        Ok(repair)
    }

    /// Makes a puzzle with this board's shape.
    fn generate(&self, request: GenerateRequest, solver: &Solver) -> Result<Board, Failure> {
        let symmetry = match request.symmetry.as_deref() {
            None | Some("none") => None,
            Some(name) => Some(name.parse()?),
        };
        let recipe = Recipe::like(self.draft.whole_board()?)?
            .symmetry(symmetry)
            .clues(request.clues)
            .killer(request.killer)
            .jigsaw(request.jigsaw)
            .diagonal(request.diagonal)
            .difficulty(request.difficulty.as_deref().map(str::parse).transpose()?)
            .technique(request.technique.as_deref().map(str::parse).transpose()?)
            .at_step(request.at_step)
            .seed(request.seed);
        match solver.generate(&recipe, 0..1)?.first() {
            Some(puzzle) => plain_board(puzzle),
            None => Err(Failure::limit(say::not_made_in_time())),
        }
    }

    fn convert(
        &self,
        request: ConvertRequest,
        lang: Lang,
        solver: &Solver,
    ) -> Result<Converted, Failure> {
        let (board, format) = (
            self.draft.whole_board()?,
            request.to.parse::<OutputFormat>()?,
        );
        // A program that asks for a format of clues alone expects no entries or marks, and is not warned.
        let omissions = Omission::ALL.into_iter().filter(|&omission| {
            !matches!(omission, Omission::Entries | Omission::Marks)
                && format.omits(omission, &self.draft)
        });
        let mut warnings: Vec<_> = omissions
            .map(|omission| omission.message(format))
            .chain(format.prose_warning(board))
            .filter(|_| !request.lossy)
            .collect();
        let mut writer = self.writer(&request, lang)?;
        let solution = solver
            .solution_to_write(board, self.draft.stated_solution(), format)
            .unwrap_or_else(|warning| {
                warnings.push(warning);
                None
            });
        let mut text = Vec::new();
        writer.write_with_solution(board, solution.as_deref(), &mut text)?;
        writer.finish(&mut text)?;
        Ok(Converted {
            text: String::from_utf8_lossy(&text).into_owned(),
            warning: (!warnings.is_empty())
                .then(|| joined(&warnings, "; ").in_lang(lang).to_string()),
        })
    }

    /// A writer with the settings of a convert `request`, to which this board has been written. A
    /// PNG is made from it.
    pub fn drawn(&self, request: &str, lang: Lang) -> Result<Writer, Failure> {
        let mut writer = self.writer(&parse_request(request)?, lang)?;
        writer.write(self.draft.whole_board()?, std::io::sink())?;
        Ok(writer)
    }

    fn writer(&self, request: &ConvertRequest, lang: Lang) -> Result<Writer, Failure> {
        let format: OutputFormat = request.to.parse()?;
        if !request.lossy {
            format.require_keeps_unchecked(self.draft.board())?;
        }
        let writer = Writer::new(format)
            .lang(lang)
            .lossy(request.lossy)
            .mark_findings(request.mark_findings);
        Ok(match &request.symbols {
            Some(symbols) => writer.symbols(symbols.parse()?)?,
            None => writer,
        })
    }
}
