//! Particular variant rules: how they are read, and what is said when they are broken.

use garns::{Board, OutputFormat, Recipe, Rule, Solver, Variant, Writer};
use itertools::Itertools;

use crate::variant_kinds::spellings;
use crate::{board, cell, codes, verdicts};

pub const EMPTY: &str = "................";

#[test]
fn a_thermometer_says_which_value_is_needed() {
    let reasons = [
        (
            "3.2.",
            "r1c3 holds 2 but needs at least 5, since r1c1 holds 3",
        ),
        (
            "..2.",
            "r1c3 holds 2 but needs at least 3, to rise from the bulb",
        ),
        (".9..", "r1c2 holds 9 but can take at most 8"),
    ];
    for (row, reason) in reasons {
        let board = board(&format!("{row:.<81}"), "thermo r1c1 r1c2 r1c3");
        let finding = board.findings().exactly_one().ok().unwrap();
        assert!(
            finding.message().to_string().contains(reason),
            "{}",
            finding.message()
        );
        assert_eq!(
            (finding.variant(), finding.related()),
            (Some(0), &["r1c2", "r1c3"].map(cell)[..])
        );
    }
    let svg = Writer::new(OutputFormat::Svg)
        .text(&board(EMPTY, "thermo r1c1 r1c2"))
        .unwrap();
    assert!(
        svg.contains(r#"d="M24 24L72 24""#)
            && svg.contains(r#"<circle class="variant" cx="24" cy="24""#)
    );
}

#[test]
fn findings_give_the_numbers() {
    let cases = [
        (
            "947",
            "arrow r1c1 r1c2 r1c3 r1c4",
            "the arrow's cells total at least 12, but its circle holds 9",
        ),
        (
            ".47",
            "arrow r1c1 r1c2 r1c3",
            "total 11, but its circle holds at most 9",
        ),
        (
            "2..1",
            "arrow 2 r1c1 r1c2 r1c3 r1c4",
            "total at most 10, but its circle holds at least 21",
        ),
        (
            "37",
            "white-dot r1c1 r1c2",
            "needs a difference of 1, but r1c1 holds 3, r1c2 holds 7",
        ),
        (
            "7",
            "black-dot r1c1 r1c2",
            "a ratio of 2 to 1, which no value from 1 to 9 can give: r1c1 holds 7",
        ),
        ("46", "no-sum", "must not have a total of 10"),
        (
            "45",
            "quad 1 2 3 r1c1",
            "still lacks 1, 2, 3 and has 2 cells left",
        ),
        (
            "435",
            "between r1c1 r1c2 r1c3",
            "one end below 3 and the other above 3, but r1c1 holds 4, r1c3 holds 5",
        ),
        (
            ".9",
            "little-killer 8 r1c2 r2c1",
            "totals at least 10, but its clue is 8",
        ),
        (
            "5",
            "whisper r1c1 r1c2",
            "differences of 5 or more: r1c1 holds 5",
        ),
        (
            "2.7",
            "renban r1c1 r1c2 r1c3",
            "too far apart for a renban line of 3 cells",
        ),
        (
            "1349",
            "sandwich 8 r1c1 r1c2",
            "total 7, but the sandwich clue is 8",
        ),
        (
            "34",
            "maximum r1c1",
            "must be above r1c2, but r1c1 holds 3, r1c2 holds 4",
        ),
        (
            "3.5",
            "column-indexer r1c1",
            "so r1c3 must hold 1, but it holds 5",
        ),
    ];
    for (row, rule, reason) in cases {
        let finding = board(&format!("{row:.<81}"), rule)
            .findings()
            .exactly_one()
            .ok()
            .unwrap();
        assert!(
            finding.message().to_string().contains(reason),
            "{}",
            finding.message()
        );
    }
}

#[test]
fn a_dot_outside_a_conflict_still_frees_its_pair() {
    let rules = "white-dot r1c3 r1c4\nno-difference";
    let audit = Solver::new()
        .audit(&board(&format!("{:.<81}", "..12...45"), rules))
        .unwrap();
    assert_eq!(audit.conflict_variants(), [1]);
    assert_eq!(audit.conflict(), ["r1c8", "r1c9"].map(cell));
}

#[test]
fn a_recipe_refuses_a_rule_that_it_cannot_honour() {
    let refusal = Recipe::like(&board(EMPTY, "unchecked: zipper")).unwrap_err();
    assert!(refusal.to_string().contains("zipper"));
}

#[test]
fn turning_a_board_keeps_its_solutions() {
    for kind in Variant::kinds() {
        let board = board(".1.......2..3...", spellings(kind).sized);
        let counts =
            [&board, &board.canonical()].map(|board| Solver::new().count_solutions(board, 1000));
        assert_eq!(counts[0], counts[1], "{kind}");
    }
}

#[test]
fn variants_are_reported_between_sums_and_wrong_entries() {
    let board = board(
        "21..............",
        "cage 9 r4c1\nthermo r1c1 r1c2\nentries r1c1=3",
    );
    assert_eq!(codes(board.findings()), ["s4,1", "v1,1", "w1,1"]);
}

#[test]
fn a_cell_fails_only_for_its_own_share_in_a_broken_rule() {
    let board = board(&format!("{:.<81}", "1548"), "thermo r1c1 r1c2 r1c3 r1c4");
    let failed = ["r1c1", "r1c2", "r1c3", "r1c4"]
        .map(|name| board.check_cell(cell(name)).unwrap().failed() == [Rule::Variant]);
    assert_eq!(failed, [false, true, true, false]);
}

#[test]
fn an_audit_names_the_rules_in_a_conflict_and_those_not_needed() {
    let rules = "thermo r4c1 r4c2\nthermo r1c1 r1c2\nthermo r1c2 r1c1";
    let audit = Solver::new().audit(&board(EMPTY, rules)).unwrap();
    assert_eq!(audit.conflict_variants(), [1, 2]);

    let audit = Solver::new()
        .audit(&board(
            "..343412..434321",
            "thermo r1c1 r1c2\nthermo r1c3 r1c4",
        ))
        .unwrap();
    assert!(audit.outcome().unique().is_some());
    assert_eq!(audit.redundant_variants(), [1]);
}

#[test]
fn a_malformed_rule_is_refused_with_its_place() {
    let lines = [
        "thermo",
        "thermo r1c1 r1c1",
        "thermo r1c1 r5c1",
        "thermo 3 r1c1",
        "thermo r1c1-r1c2",
        "THERMO R1C1,R1C2",
        "termo r1c1 r1c2",
        "anti-knight r1c1",
        "anti-knigt",
        "anti-knight true",
        "anti knight",
        "anti-queen",
        "white-dot r1c1 r2c2",
        "black-dot 2 3 r1c1 r1c2",
        "xv r1c1 r1c2",
        "no-sum 5 r1c1",
        "arrow 2 r1c1 r1c2",
        "quad 1 2 3 4 r4c4",
        "quad 5 r1c1",
        "little-killer 5 r2c2 r3c3",
        "little-killer 5 r1c1 r2c2 r3c3",
        "sandwich 5 r1c2 r1c3",
        "clone r1c1 r2c2 r3c3",
        "extra-region r1c1 r1c1",
    ];
    for line in lines {
        let found = verdicts(format!("2\n{}\n{line}\n\n1\n1", ". ".repeat(16)));
        assert!(
            found[0].starts_with("! line 3") && found[1] == "valid",
            "{line}: {found:?}"
        );
    }
}

#[test]
fn a_kind_from_a_later_release_is_unchecked() {
    let json = r#"{"size": 1, "clues": [[0]], "variants": [{"kind": "teleporter"}]}"#;
    assert_eq!(json.parse::<Board>().unwrap().unchecked(), ["teleporter"]);
}

#[test]
fn the_name_of_a_rule_is_a_title_only_above_a_board_that_has_the_rule() {
    let sized = format!("2\n{}\n", ". ".repeat(16));
    let line = format!("{}\n", crate::archive::PUZZLE);
    let grid = Writer::new(OutputFormat::Grid)
        .text(&line.parse().unwrap())
        .unwrap();
    let reports = |text: &str| {
        let read = garns::batch::check(text.as_bytes());
        read.filter(Result::is_err).count()
    };
    for board in [&sized, &line, &grid, &line.repeat(100)] {
        for (before, gap) in [("", ""), (board, ""), (board, "\n")] {
            for name in [
                "Anti-knight",
                "Anti-Knigth",
                "Diagonal",
                "Sudoku X",
                "thermo",
            ] {
                let text = format!("{before}{gap}{name}\n{board}");
                assert_eq!(reports(&text), 1, "{text}");
            }
            for title in ["Monday", "Jigsaw 12", "# Anti-Knight", "Arrow Books"] {
                let text = format!("{before}{gap}{title}\n{board}");
                assert_eq!(reports(&text), 0, "{text}");
            }
        }
    }
    assert_eq!(reports(&format!("diagonal\nNo. 1\n\n{grid}")), 1);
    assert_eq!(reports(&format!("{grid}\ndiagonal\n")), 1);

    let text = format!("Anti-Knight\n{sized}anti-knight\nSudoku X\n{sized}diagonal main anti");
    let titles = garns::Reader::new(text.as_bytes())
        .map(|draft| draft.unwrap().board().title().unwrap().to_owned());
    assert_eq!(titles.collect_vec(), ["Anti-Knight", "Sudoku X"]);
}

#[test]
fn a_key_that_is_given_twice_is_refused() {
    let json = r#"{"size":1, "clues":[[0]], "variants":[], "variants":[{"kind":"anti-knight"}]}"#;
    assert!(verdicts(json)[0].ends_with("the key `variants` is given twice"));
}

#[test]
fn a_cell_s_reasons_count_from_zero_if_asked_to() {
    let board = crate::board("2.....2.........", "anti-knight");
    let reasons = board
        .check_cell(crate::cell("r1c1"))
        .unwrap()
        .reasons_from(0);
    assert!(reasons[0].to_string().contains("r0c0 and r1c2"));
}

#[test]
fn clones_that_share_cells_share_a_colour() {
    let rules = "clone r1c1 r2c3\nclone r2c3 r3c2\nclone r1c4 r4c1";
    let svg = Writer::new(OutputFormat::Svg)
        .text(&board(EMPTY, rules))
        .unwrap();
    let tints = svg.lines().filter(|line| line.contains("variant-colour"));
    let counts = tints.map(|line| line.split("fill=").nth(1)).counts();
    assert_eq!(counts.into_values().sorted().collect_vec(), [2, 3]);
}
