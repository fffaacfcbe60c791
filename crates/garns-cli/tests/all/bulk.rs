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
        text += &(line + rng.choice(["\n", "\r\n", " 1.2\n", "\n", "\n", "\r"]).unwrap());
    }
    let path = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("bulk.txt");
    std::fs::write(&path, &text).unwrap();
    let check =
        |options: &str| crate::feed(crate::garns(&format!("check {options}")).arg(&path), b"");

    for format in ["codes", "concise", "json"] {
        // Naming the blank turns the fast path off.
        let plain = check(&format!("--format {format} --blank ."));
        assert!(plain.status == 1 && plain.out.len() > 10_000);
        for threads in [1, 2, 5] {
            assert!(
                check(&format!("--format {format} --threads {threads}")) == plain,
                "{format} {threads}"
            );
        }
    }
    assert!(run("", &text).out == check("--format codes").out);
}
