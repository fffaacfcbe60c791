//! Solving: the sets in `../shared/puzzles`, beside the `sudoku` crate and any other peer.

use anyhow::{Context, Result, ensure};
use fastrand::Rng;
use garns::{Reader, Solver};

use super::measure::{self, median, side_by_side};
use super::{GARNS, heading, inputs, sudoku_crate};
use crate::shell;

const SETS: &str = "../shared/puzzles";

/// Each set of 9 × 9 puzzles, and how many disguised copies of it make a run long enough.
const CLASSIC: [(&str, usize); 7] = [
    ("easy", 10),
    ("minimal", 10),
    ("17-clue", 10),
    ("top1465", 10),
    ("hardest-11plus", 1),
    ("hardest-1106", 4),
    ("ambiguous", 5),
];
const OTHERS: [&str; 3] = ["killers", "16x16", "25x25"];
const ROUNDS: usize = 7;

/// `peers` holds `SET=COMMAND` pairs.
pub fn classic(peers: &[String]) -> Result<()> {
    let baseline = format!("{} count", sudoku_crate()?);
    heading(&[
        "Set",
        "Puzzles",
        "Garns, per second",
        "Times the `sudoku` crate",
        "Times the peer",
    ]);
    for (name, copies) in CLASSIC {
        let set = std::fs::read_to_string(format!("{SETS}/{name}.txt")).context(SETS)?;
        let mut random = Rng::with_seed(1);
        let file = inputs::file(&format!("{name}.txt"), |out| {
            let mut puzzles = std::iter::repeat_n(set.lines(), copies).flatten();
            puzzles.try_for_each(|line| {
                out.write_all(
                    &[&inputs::disguised(line.as_bytes(), &mut random)[..], b"\n"].concat(),
                )
            })
        })?;
        let (ours, ratio) = beside(&baseline, &file)?;
        let peer = peer_command("classic", peers)
            .map(|peer| beside(peer, &file))
            .transpose()?;
        let peer_ratio = peer.map_or(String::new(), |(_, ratio)| format!("{ratio:.2}"));
        let count = (set.lines().count() * copies) as f64;
        println!(
            "| {name} | {count} | {:.0} | {ratio:.2} | {peer_ratio} |",
            count / ours
        );
    }
    Ok(())
}

/// The seconds that Garns takes to count to 2 on a file, and how many times as long another program
/// takes. Their outputs must be equal.
fn beside(other: &str, file: &str) -> Result<(f64, f64)> {
    let commands = [
        format!("{GARNS} solve --count=2 --threads 1 {file}"),
        format!("{other} {file}"),
    ];
    let [ours, theirs] = commands
        .each_ref()
        .map(|words| shell::command(words).output());
    ensure!(
        ours?.stdout == theirs?.stdout,
        "`{other}` disagrees on {file}"
    );
    let [ours, theirs] = side_by_side(ROUNDS, commands.each_ref().map(String::as_str))?;
    Ok((ours.cpu, theirs.cpu / ours.cpu))
}

/// The command that was given for a set, among `SET=COMMAND` pairs.
pub fn peer_command<'a>(set: &str, peers: &'a [String]) -> Option<&'a str> {
    peers
        .iter()
        .find_map(|peer| peer.strip_prefix(set)?.strip_prefix('='))
}

/// `peers` holds `SET=COMMAND` pairs.
pub fn others(peers: &[String]) -> Result<()> {
    heading(&["Set", "Garns: total", "median", "Peer: total", "median"]);
    for name in OTHERS {
        let file = format!("{SETS}/{name}.txt");
        let mut times = Vec::new();
        for draft in Reader::new(std::fs::File::open(&file).context(SETS)?) {
            let board = draft?.into_board()?;
            times.push(1e3 * measure::seconds(|| Solver::new().count_solutions(&board, 2)));
        }
        let theirs = peer_for(name, peers, &file, times.len())?;
        println!(
            "| {name} | {} | {} |",
            total_and_median(&times),
            theirs.map_or(" | ".into(), |times| total_and_median(&times))
        );
    }
    Ok(())
}

/// Two cells of a table.
pub fn total_and_median(times: &[f64]) -> String {
    let total: f64 = times.iter().sum();
    format!("{total:.0} ms | {:.2} ms", median(times.to_vec()))
}

/// The milliseconds that the peer for a set takes on each of its puzzles, if one was given.
pub fn peer_for(
    set: &str,
    peers: &[String],
    file: &str,
    puzzles: usize,
) -> Result<Option<Vec<f64>>> {
    peer_command(set, peers)
        .map(|words| peer_times(words, file, puzzles))
        .transpose()
}

fn peer_times(words: &str, file: &str, puzzles: usize) -> Result<Vec<f64>> {
    let output = shell::command(words)
        .arg(file)
        .output()
        .with_context(|| format!("cannot start `{words}`"))?;
    let times = String::from_utf8(output.stdout)?
        .lines()
        .map(str::parse)
        .collect::<Result<Vec<f64>, _>>()?;
    ensure!(
        times.len() == puzzles,
        "`{words}` gave {} times for {puzzles} puzzles",
        times.len()
    );
    Ok(times)
}
