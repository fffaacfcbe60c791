//! Books, links, pictures and pages, and the files that they go to.

use std::fs;

use super::{feed, garns, root, run};

#[test]
fn every_command_that_writes_boards_keeps_an_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let (input, output) = (folder.path().join("in.txt"), folder.path().join("out.txt"));
    fs::copy(root().join("examples/valid.txt"), &input).unwrap();
    let run = |arguments: String| feed(garns(&arguments).current_dir(&folder), b"");
    for command in [
        "convert --to line",
        "solve --to grid",
        "filter",
        "repair --apply",
        "generate --seed 1 --like",
    ] {
        fs::write(&output, "mine").unwrap();
        assert_eq!(run(format!("{command} in.txt --output out.txt")).status, 2);
        assert_eq!(
            run(format!("{command} missing.txt --output out.txt --force")).status,
            2
        );
        assert_eq!(fs::read_to_string(&output).unwrap(), "mine", "{command}");
        assert!(
            run(format!("{command} in.txt --output in.txt --force"))
                .err
                .contains("one of the inputs")
        );
        assert_eq!(
            run(format!("{command} in.txt --output out.txt --force")).out,
            ""
        );
        assert_eq!(
            fs::read_to_string(&output).unwrap(),
            run(format!("{command} in.txt")).out
        );
    }
    assert_eq!(
        run("convert --to line missing.txt -o new.txt".into()).status,
        2
    );
    assert_eq!(
        run("filter in.txt -o new.txt --rejects ./new.txt".into()).status,
        2
    );
    assert_eq!(folder.path().read_dir().unwrap().count(), 2);
    run("solve in.txt -o new.svg".into());
    assert!(
        fs::read_to_string(folder.path().join("new.svg"))
            .unwrap()
            .starts_with("<svg")
    );
}

#[test]
fn a_link_holds_the_puzzle_its_rules_and_its_solution() {
    for name in [
        "killer.txt",
        "jigsaw.txt",
        "large.txt",
        "prose.txt",
        "techniques/variant-1.json",
    ] {
        for lang in ["en", "es"] {
            let link = run(
                &format!("convert --to link --lang {lang} examples/{name}"),
                "",
            )
            .out;
            let packed = link
                .trim()
                .strip_prefix("https://sudokupad.app/fpuz")
                .unwrap();
            let units =
                lz_str::decompress_from_base64(&packed.replace("%2B", "+").replace("%2F", "/"));
            let puzzle: serde_json::Value =
                serde_json::from_str(&String::from_utf16(&units.unwrap()).unwrap()).unwrap();
            assert!(
                puzzle["ruleset"]
                    .as_str()
                    .unwrap()
                    .starts_with(if lang == "en" { "Fill" } else { "Complete" })
            );
            assert_eq!(puzzle["solution"].is_array(), name != "prose.txt");
            let original = run(&format!("convert --to sized examples/{name}"), "").out;
            assert_eq!(run("convert --to sized", &link).out, original);
            assert_eq!(
                run("check --unique", &link).status == 0,
                name != "prose.txt"
            );
        }
    }
    assert!(
        run("convert --to link examples/ambiguous.txt", "")
            .err
            .contains("no solution in it")
    );
}

#[cfg(feature = "scan")]
#[test]
fn a_png_shows_the_puzzle() {
    let png = garns("convert --to png examples/killer.txt")
        .output()
        .unwrap()
        .stdout;
    let scanned = feed(&mut garns("scan --to line --lossy"), &png);
    assert_eq!(
        scanned.out,
        run("convert --to line --lossy examples/killer.txt", "").out
    );
}

#[test]
fn an_audits_page_marks_what_could_go() {
    let page = run(
        "audit --format html",
        "# <b>\n2\n1 2 3 4\n. . . 2\n. 1 . .\n4 . . .\nthermo r1c1 r1c2\n",
    )
    .out;
    assert!(page.contains("class=\"ring\"") && page.contains("class=\"halo\""));
    assert!(
        page.contains("rules that could go")
            && !page.contains("<b>")
            && page.ends_with("</html>\n")
    );
}

#[test]
fn a_title_that_cannot_be_set_is_refused() {
    for (title, cause) in [("שלום", "right to left"), ("数独", "the font lacks")] {
        let refused = run(
            &format!("book --title {title} --output - examples/valid.txt"),
            "",
        );
        assert_eq!((refused.status, refused.out.as_str()), (2, ""));
        assert!(refused.err.contains(cause), "{}", refused.err);
    }
}
