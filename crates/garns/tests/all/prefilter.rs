//! Holds every kernel that this machine can run to the ordinary reader and checker.

use std::io::Read;

use fastrand::Rng;
use garns::batch::Verdict;
use garns::{Board, Draft, Error, Geometry, Reader};
use garns_engine::kernel::{self, Encoding, GROUP};
use garns_engine::simd;
use itertools::Itertools;

/// A solved grid and some of its values as clues, 0 for empty.
fn puzzle(rng: &mut Rng) -> [[u8; 81]; 2] {
    let mut digits = [1, 2, 3, 4, 5, 6, 7, 8, 9];
    rng.shuffle(&mut digits);
    let solved: [u8; 81] = std::array::from_fn(|i| digits[(i / 9 * 3 + i / 27 + i) % 9]);
    let kept = rng.u8(..);
    [
        solved.map(|value| if rng.u8(..) < kept { value } else { 0 }),
        solved,
    ]
}

#[test]
fn the_kernel_agrees_with_the_checker_on_every_byte() {
    let mut rng = Rng::with_seed(1);
    for round in 0..=255 {
        let boards: [[u8; 81]; GROUP] = std::array::from_fn(|_| {
            let mut board = puzzle(&mut rng)[0];
            let byte = if rng.bool() { round } else { rng.u8(..10) };
            (0..rng.u8(..4).pow(3)).for_each(|_| board[rng.usize(..81)] = byte);
            board
        });
        let is_valid = |board: &[u8; 81]| {
            let board = Board::with_clues(Geometry::new(9).unwrap(), &board.map(u16::from));
            board.is_ok_and(|board| board.is_valid())
        };
        let expected = boards
            .iter()
            .rfold(0, |mask, board| mask * 2 + u64::from(is_valid(board)));
        for level in simd::all_levels() {
            assert_eq!(
                kernel::clean_at(level, &boards.each_ref(), &Encoding::RAW),
                expected,
                "{level:?}"
            );
        }
    }
}

/// A collection in one of the usual layouts, with `damage` in 256 of its lines damaged.
fn collection(rng: &mut Rng, lines: usize, damage: u8) -> Vec<u8> {
    let prefixes = [
        "",
        "",
        "17,",
        "0a1b2c3d4e5f ",
        "\"",
        "puzzles4_forum_hardest_1905,",
        "da39a3ee5e6b4b0d3255bfef95601890afd80709 ",
    ];
    let suffixes = [
        "",
        "",
        "  1.2",
        " #Easy",
        "\",",
        ",HardestSudokusThread-00001;tarx0134,tarek,95532,97174,,,,4674,3311",
    ];
    let (prefix, suffix) = (rng.choice(prefixes).unwrap(), rng.choice(suffixes).unwrap());
    let (gap, ending) = (
        rng.choice(["", "", ",", "\",\""]).unwrap(),
        rng.choice(["\n", "\r\n"]).unwrap(),
    );
    let mut blank = rng.choice([b'.', b'0']).unwrap();
    let mut text = Vec::new();
    for number in 0..lines {
        blank ^= if rng.u8(..) == 0 { b'.' ^ b'0' } else { 0 };
        let [clues, solved] =
            puzzle(rng).map(|grid| grid.map(|value| if value == 0 { blank } else { b'0' + value }));
        let solved = if gap.is_empty() { &[][..] } else { &solved };
        let mut line = [
            prefix.as_bytes(),
            &clues,
            gap.as_bytes(),
            solved,
            suffix.as_bytes(),
        ]
        .concat();
        while number > 40 && rng.u8(..) < damage && !line.is_empty() {
            let at = if rng.u8(..8) == 0 {
                0
            } else {
                rng.usize(..line.len())
            };
            match rng.u8(..9) {
                0 | 1 => line[at] = rng.u8(..),
                2 | 3 => line[at] = rng.u8(b'0'..=b'9'),
                4 => line[at] = rng.choice(*b"#/ ,.\r\nx").unwrap(),
                5 => line.truncate(at),
                6 => drop(line.remove(at)),
                7 => line = [&line, &b" "[..], &clues[at % 81..]].concat(),
                _ => line = [&clues[at % 81..], &b","[..], &line].concat(),
            }
        }
        text.extend([&line, ending.as_bytes()].concat());
    }
    text.truncate(text.len() - rng.usize(..3));
    text
}

/// All that can be told about each board, and how many the kernel called clean.
fn told(verdicts: impl Iterator<Item = Result<Verdict, Error>>) -> (Vec<String>, u64) {
    let (mut all, mut clean) = (Vec::new(), 0);
    let tell = |draft: Draft| match draft.is_valid() && draft.board().size() == 9 {
        true => "clean".to_owned(),
        false => {
            let findings: Vec<_> = draft.findings().collect();
            format!(
                "{findings:?} {:?} {:?}",
                draft.start(),
                draft.source_line(draft.start().line())
            )
        }
    };
    for verdict in verdicts {
        match verdict {
            Ok(Verdict::Clean(run)) => {
                let count = run.count();
                all.extend((0..count).map(|_| "clean".to_owned()));
                clean += count;
            }
            Ok(Verdict::Board(draft)) => all.push(tell(*draft)),
            Err(error) => all.push(error.to_string()),
        }
    }
    (all, clean)
}

/// Hands its bytes out a few at a time, so that a buffer ends at every kind of place.
struct Trickle<'a>(&'a [u8], Rng);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let most = buffer.len().min(self.1.usize(1..150).pow(2));
        self.0.read(&mut buffer[..most])
    }
}

#[test]
fn prefiltering_changes_no_verdict() {
    let (mut rng, mut compared) = (Rng::with_seed(2), 0);
    for _ in 0..30 {
        let damage = rng.choice([0, 5, 120]).unwrap();
        let text = collection(&mut rng, 500, damage);
        let Some(collection) = Reader::new(&text[..]).collection() else {
            continue;
        };
        let (plain, _) = told(Reader::new(&text[..]).map(|draft| draft.map(Verdict::from)));
        for level in simd::all_levels() {
            let collection = collection.clone().at_level(level);
            let (filtered, clean) = told(collection.stream(Trickle(&text, rng.fork())));
            assert_eq!(
                filtered.iter().zip(&plain).find(|(a, b)| a != b),
                None,
                "{level:?}"
            );
            assert_eq!(filtered.len(), plain.len());
            // A line with an open quote may be a part of a longer record, so it takes the slow path.
            let first_line = text.split(|&byte| byte == b'\n').next().unwrap();
            let has_open_quote = first_line.iter().filter(|&&byte| byte == b'"').count() % 2 == 1;
            assert!(
                damage > 0 || has_open_quote || clean > 450,
                "the fast path took only {clean} lines"
            );
        }
        let lines = text.split_inclusive(|&byte| byte == b'\n').collect_vec();
        let chunks = lines
            .chunks(77)
            .map(|lines| collection.filter(&lines.concat()[..]));
        assert!(told(collection.verdicts(chunks)).0 == plain);
        compared += 1;
    }
    assert!(compared > 20);
}

#[test]
fn a_line_past_the_limit_ends_both_paths_alike() {
    let text = [
        collection(&mut Rng::with_seed(3), 900, 0),
        vec![b'1'; 3 << 20],
    ]
    .join(&b'\n');
    let (plain, _) = told(Reader::new(&text[..]).map(|draft| draft.map(Verdict::from)));
    assert!(plain[900].contains("longer than the limit"));
    assert!(told(garns::batch::check(&text)).0 == plain);
}

#[test]
fn runs_keep_the_clues_of_their_lines() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..20 {
        let text = collection(&mut rng, 700, 5);
        let tell = |draft: Draft| (draft.start(), draft.board().clone());
        let kept = Reader::new(&text[..])
            .puzzles()
            .flatten()
            .flat_map(|verdict| match verdict {
                Verdict::Clean(run) => run.into_drafts().collect(),
                Verdict::Board(draft) => vec![*draft],
            });
        assert!(
            kept.map(tell)
                .eq(Reader::new(&text[..]).flatten().map(tell))
        );
    }
}
