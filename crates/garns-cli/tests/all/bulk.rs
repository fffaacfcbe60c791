//! The fast path prints just what the plain path does, at any number of threads.

use crate::run;

#[test]
fn threads_and_kernels_change_no_byte_of_output() {
    let mut rng = fastrand::Rng::with_seed(1);
    let mut text = String::new();
    for number in 0..60_000 {
        let mut line = format!("{:.<81}", "123456789");
        match rng.u8(..) {
            0 if number > 100 => line.replace_range(40..41, "5"),
            1 if number > 100 => line.truncate(rng.usize(..81)),
            _ => {}
        }
        text += &(line
            + rng
                .choice(["\n", "\r\n", " 1.2\n", "\n", "\n", "\r"])
                .unwrap());
    }
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("bulk.txt");
    std::fs::write(&path, &text).unwrap();
    let check =
        |options: &str| crate::feed(crate::garns(&format!("check {options}")).arg(&path), b"");

    for (format, thread_counts) in [
        ("codes", &[1, 2, 5][..]),
        ("concise", &[1, 5]),
        ("json", &[2]),
    ] {
        // Naming the blank turns the fast path off.
        let plain = check(&format!("--format {format} --blank ."));
        assert!(plain.status == 1 && plain.out.len() > 10_000);
        for threads in thread_counts {
            assert!(
                check(&format!("--format {format} --threads {threads}")) == plain,
                "{format} {threads}"
            );
        }
    }
    assert!(run("", &text).out == check("--format codes").out);
}

#[test]
fn puzzles_are_solved_alike_together_and_alone() {
    let sound = run("convert --to line examples/valid.txt", "").out;
    let mut rng = fastrand::Rng::with_seed(2);
    let vary = |_| {
        let (mut line, at) = (sound.clone(), rng.usize(..81));
        line.replace_range(at..=at, rng.choice([".", ".", "1", "x"]).unwrap());
        line
    };
    let text: String = (0..1500).map(vary).collect();
    for command in [
        "solve --to line --any",
        "solve --count=5",
        "solve --format json",
        "check --unique --format json",
    ] {
        let alone = run(&format!("{command} --threads 1 --blank ."), &text);
        assert_eq!(alone.out.lines().count(), 1500);
        assert!(
            run(&format!("{command} --threads 3"), &text) == alone,
            "{command}"
        );
    }
}
