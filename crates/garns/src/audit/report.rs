//! Audits as one HTML page, with their clues and rules marked on a drawing.

use garns_base::phrase::{Say, escaped, joined};
use garns_base::{Lang, Message};
use garns_board::draw::{Drawing, FAULT_RED, Figure, Picture, Rgb, Stroke, middle};
use garns_board::{Board, Draft, html};

use super::{Audit, Emphasis, say};
use crate::solve::Outcome;

const INVOLVED: Rgb = 0xffe08a;
/// Each sentence starts with a sample of the mark that it explains.
const STYLE: &str = "section>svg{flex:none}ul{list-style:none;padding:0}li{position:relative;padding:.2rem 0 .2rem 1.8rem}\
li::before{content:'';position:absolute;left:0;top:.4rem;width:1.1rem;height:1.1rem;box-sizing:border-box}\
.ringed::before{border:2px solid #c62828;border-radius:50%}.shaded::before{background:#ffe08a}";
/// A board of more findings than this lists only the first.
const MOST_FINDINGS: usize = 20;

/// Writes [audits](Audit) as one HTML page that needs no other file. The page comes in pieces, so that many
/// puzzles take little memory.
///
/// ```
/// use garns::{AuditReport, Draft, Lang, Solver};
///
/// let draft: Draft = "1234...2.1..4...".parse()?;
/// let audit = Solver::new().audit(draft.board())?;
/// let mut report = AuditReport::new(Lang::English);
/// let page = report.add("Tiny", &draft, Some(&audit)) + report.finish();
/// assert!(page.contains("clues that could go"));
/// # Ok::<(), garns::Error>(())
/// ```
#[derive(Debug)]
pub struct AuditReport {
    lang: Lang,
    has_started: bool,
}

impl AuditReport {
    /// A page with no puzzle yet.
    pub fn new(lang: Lang) -> Self {
        AuditReport {
            lang,
            has_started: false,
        }
    }

    /// The piece of the page for one more puzzle, under the heading `name`. `audit` must be that of the draft's
    /// board. A damaged board has none, and is shown with its findings.
    pub fn add(&mut self, name: &str, draft: &Draft, audit: Option<&Audit>) -> String {
        let (board, lang) = (draft.board(), self.lang);
        let mut page = String::new();
        if !std::mem::replace(&mut self.has_started, true) {
            page = html::start(say::title(), STYLE, lang);
        }
        let (picture, sentences) = match audit {
            Some(audit) => {
                let mut sentences =
                    Vec::from_iter(why_unknown(board, audit).map(|why| (Emphasis::None, why)));
                sentences.extend(audit.in_full(board));
                (drawing(board, audit, lang), sentences)
            }
            None => {
                let findings = draft.findings().take(MOST_FINDINGS);
                let sentences = findings.map(|finding| {
                    (
                        Emphasis::Clues,
                        Message::new(joined(
                            &[Message::new(finding.cell()), finding.message()],
                            ": ",
                        )),
                    )
                });
                (draft.picture().unwrap_or_default(), sentences.collect())
            }
        };
        if !name.is_empty() {
            page += &format!("<h2>{}</h2>\n", html::text(name, lang));
        }
        let verdict = html::text(verdict(audit.map(Audit::outcome)), lang);
        page += &format!("<section>\n{picture}<div><h3>{verdict}</h3>\n<ul>\n");
        for (emphasis, sentence) in sentences {
            let class = match emphasis {
                Emphasis::None => "",
                Emphasis::Clues => " class=\"ringed\"",
                Emphasis::Involved | Emphasis::Rules => " class=\"shaded\"",
            };
            page += &format!("<li{class}>{}</li>\n", html::text(sentence, lang));
        }
        page + "</ul></div></section>\n"
    }

    /// The last piece. It is empty if no puzzle was added.
    pub fn finish(self) -> &'static str {
        if self.has_started { html::END } else { "" }
    }
}

fn verdict(outcome: Option<&Outcome>) -> impl Say {
    match outcome {
        Some(Outcome::Unique(_)) => Message::new(say::unique()),
        Some(Outcome::Unsolvable) => Message::new(say::unsolvable()),
        Some(Outcome::Ambiguous(..)) => Message::new(say::ambiguous()),
        Some(Outcome::Unknown(_)) | None => Message::new(say::unknown()),
    }
}

fn why_unknown(board: &Board, audit: &Audit) -> Option<Message> {
    match (audit.outcome(), audit.soundness.caveat(), board.unchecked()) {
        (_, Some(caveat), _) => Some(caveat.clone()),
        (Outcome::Unknown(_), _, []) => Some(Message::new(say::out_of_time())),
        (Outcome::Unknown(_), _, names) => {
            Some(Message::new(say::unchecked(escaped(&names.join(", ")))))
        }
        _ => None,
    }
}

fn drawing(board: &Board, audit: &Audit, lang: Lang) -> String {
    let (geometry, drawn) = (board.geometry(), audit.with_added_clues(board));
    let mut picture = Picture::blank(&drawn, None);
    for &cell in &audit.differing {
        picture.tint("halo", cell, INVOLVED);
    }
    for &cage in audit.redundant_sums.iter().chain(&audit.conflict_cages) {
        picture.halo(&geometry.cages()[cage], INVOLVED);
    }
    for &variant in audit
        .redundant_variants
        .iter()
        .chain(&audit.conflict_variants)
    {
        picture.halo(&geometry.variants()[variant], INVOLVED);
    }
    picture.draw_board();
    for cell in audit.marked_clues() {
        picture
            .add(Figure::Circle(middle(cell), 18.0).stroked("ring", Stroke::new(FAULT_RED, 2.0)));
    }
    picture.raise_sums();
    let mut drawing = Drawing::default();
    drawing.add(picture, Some(lang));
    drawing.svg()
}
