//! Tests each engine, at each vector width, against a plain version that counts solutions.

use fastrand::Rng;
use garns_board::Board;
use garns_engine::general::{self, Model};
use garns_engine::{Goal, Problem, Tally, Task, classic, clauses, nogoods, simd};
use garns_rules::{Cage, Cell, Diagonal, Geometry, Variant};
use itertools::Itertools;

use super::problem::problem_of;

const GOAL: Goal = Goal {
    limit: 20,
    keep: 20,
    stop: &|| false,
};

/// Tries every value in the cell that has fewest, and checks sums only when a cage is full.
fn naive(problem: &Problem, values: &mut [u8], ban: Option<(usize, u8)>, found: &mut Vec<Vec<u8>>) {
    let groups = || {
        problem
            .houses
            .iter()
            .chain(problem.cages.iter().map(|(_, cells)| cells))
    };
    let held = |cells: &[u16]| {
        cells
            .iter()
            .map(|&cell| values[usize::from(cell)])
            .collect_vec()
    };
    let is_broken = groups()
        .any(|cells| !held(cells).iter().filter(|&&value| value != 0).all_unique())
        || ban.is_some_and(|(cell, value)| values[cell] == value)
        || problem
            .pairs
            .iter()
            .any(|pair| match held(&pair.cells)[..] {
                [first, second] if first != 0 && second != 0 => {
                    pair.table[usize::from(first - 1)] >> (second - 1) & 1 == 0
                }
                _ => false,
            })
        || breaks_variant_rule(problem, values)
        || problem.cages.iter().any(|(sum, cells)| {
            let total = held(cells).into_iter().map(u32::from).sum::<u32>();
            !held(cells).contains(&0) && sum.is_some_and(|sum| sum != total)
        });
    if is_broken || found.len() as u64 == GOAL.limit {
        return;
    }
    let mut seen = vec![0u64; values.len()];
    for cells in groups() {
        let used = cells
            .iter()
            .fold(0, |used, &cell| used | 1 << values[usize::from(cell)] >> 1);
        cells
            .iter()
            .for_each(|&cell| seen[usize::from(cell)] |= used);
    }
    let Some(cell) = values
        .iter()
        .positions(|&value| value == 0)
        .max_by_key(|&cell| seen[cell].count_ones())
    else {
        return found.push(values.to_vec());
    };
    for value in (1..=problem.side as u8).filter(|value| seen[cell] >> (value - 1) & 1 == 0) {
        values[cell] = value;
        naive(problem, values, ban, found);
    }
    values[cell] = 0;
}

fn breaks_variant_rule(problem: &Problem, values: &[u8]) -> bool {
    let at = |cell: u16| values[usize::from(cell)];
    let fits = |cell: u16, allowed: u64| at(cell) == 0 || allowed >> (at(cell) - 1) & 1 == 1;
    problem
        .allowed
        .iter()
        .any(|&(cell, allowed)| !fits(cell, allowed))
        || problem.tables.iter().any(|table| {
            let mut rows = table.rows.chunks(table.cells.len());
            !rows.any(|row| {
                table
                    .cells
                    .iter()
                    .zip(row)
                    .all(|(&cell, &allowed)| fits(cell, allowed))
            })
        })
        || problem.equations.iter().any(|equation| {
            let terms = equation
                .terms
                .iter()
                .map(|&(cell, factor)| factor * i64::from(at(cell)));
            equation.terms.iter().all(|&(cell, _)| at(cell) != 0)
                && terms.sum::<i64>() != equation.total
        })
}

/// Adds a few rules that the `solved` grid obeys, of the kinds that make equations and tables.
fn add_true_variants(geometry: &mut Geometry, solved: &[u8], rng: &mut Rng) {
    let (side, size) = (geometry.side(), geometry.size());
    let solution = solved.iter().map(|&value| u16::from(value)).collect_vec();
    for kind in [
        "arrow",
        "arrow",
        "little-killer",
        "sandwich",
        "renban",
        "between",
        "quad",
        "odd",
    ] {
        let tries = (0..rng.usize(..150)).filter_map(|_| {
            let first = Cell::at(rng.usize(..side * side), side);
            let length = rng.usize(3..=8);
            let near = geometry
                .all_cells()
                .filter(|cell| cell.row().abs_diff(first.row()) < 2);
            let mut line = rng.choose_multiple(near, length);
            rng.shuffle(&mut line);
            let (edge, number) = (
                Cell::new(1, first.col()),
                rng.u32(..=u32::from(size * size) / 2),
            );
            let (cells, values) = match kind {
                "arrow" => (line, vec![1 + number % 2]),
                "little-killer" => (vec![edge, edge.moved((1, 1))], vec![number]),
                "sandwich" => (vec![edge, edge.moved((1, 0))], vec![number]),
                "quad" => (vec![first], vec![1, 2]),
                _ => (line[..3].to_vec(), vec![]),
            };
            let (rule, mut alone) = (
                Variant::new(kind, cells, values).ok()?,
                Geometry::new(size).ok()?,
            );
            alone.add_variant(rule.clone()).ok()?;
            let board = Board::with_clues(alone, &solution).ok()?;
            board
                .findings()
                .all(|finding| finding.variant().is_none())
                .then_some(rule)
        });
        if let Some(rule) = tries.take(1).last() {
            geometry.add_variant(rule).unwrap();
        }
    }
}

/// A geometry that has a solution, and some of that solution as clues, perhaps with one wrong.
fn puzzle(rng: &mut Rng, (rows, cols): (usize, usize), variant: bool) -> (Geometry, Vec<u8>) {
    let side = rows * cols;
    let mut digits = (1..=side as u8).collect_vec();
    rng.shuffle(&mut digits);
    let solved = (0..side * side)
        .map(|i| digits[(i + i / side * cols + i / side / rows) % side])
        .collect_vec();
    let mut geometry = Geometry::with_boxes(rows as u16, cols as u16).unwrap();
    if variant && rng.bool() {
        let mut labels = geometry
            .all_cells()
            .map(|cell| geometry.box_at(cell).index() as u32)
            .collect_vec();
        let same = solved.iter().positions(|&value| value == 1).collect_vec();
        labels.swap(same[0], same[side - 1]);
        geometry = Geometry::with_regions(&labels).unwrap();
    }
    if variant && rng.u8(..8) == 0 {
        geometry.add_diagonal(Diagonal::Anti);
    }
    for _ in 0..if variant { rng.usize(..side * 2) } else { 0 } {
        let (first, step) = (rng.usize(..side * side), if rng.bool() { 1 } else { side });
        let cells = (first..side * side)
            .step_by(step)
            .take(rng.usize(1..=side.min(6)))
            .unique_by(|&cell| solved[cell]);
        let cells = cells.collect_vec();
        let sum = cells
            .iter()
            .map(|&cell| u32::from(solved[cell]))
            .sum::<u32>()
            + u32::from(rng.u8(..60) == 0);
        let cells = cells.into_iter().map(|cell| Cell::at(cell, side));
        geometry
            .add_cage(Cage::new((rng.u8(..6) > 0).then_some(sum), cells).unwrap())
            .unwrap();
    }
    if variant && rng.bool() {
        let mut cells = rng.choose_multiple(0..side * side, 3);
        cells.sort_by_key(|&cell| solved[cell]);
        cells.dedup_by_key(|cell| solved[*cell]);
        let cells = cells.into_iter().map(|cell| Cell::at(cell, side));
        geometry
            .add_variant(Variant::new("thermometer", cells, []).unwrap())
            .unwrap();
    }
    if variant && (4..=16).contains(&side) && rng.bool() {
        add_true_variants(&mut geometry, &solved, rng);
    }
    let kept = rng.f32() * 0.25 + [0.1, 0.35, 0.7][usize::from(side > 4) + usize::from(side > 9)];
    let mut clues = solved
        .iter()
        .map(|&value| if rng.f32() < kept { value } else { 0 })
        .collect_vec();
    if rng.u8(..4) == 0 {
        clues[rng.usize(..side * side)] = rng.u8(1..=side as u8);
    }
    (geometry, clues)
}

/// Runs an engine on seeded puzzles, among which must be some with no, one and many solutions.
fn hold_to_naive(
    shapes: &[(usize, usize)],
    variant: bool,
    engine: impl Fn(&Problem, Task) -> Vec<Tally>,
) {
    let (mut rng, mut met) = (Rng::with_seed(1), [0; 3]);
    for &shape in shapes.iter().cycle().take(120) {
        let (geometry, clues) = puzzle(&mut rng, shape, variant);
        let ban = (rng.u8(..4) == 0)
            .then(|| (rng.usize(..clues.len()), rng.u8(1..=geometry.size() as u8)));
        let (problem, mut expected) = (problem_of(&geometry), Vec::new());
        naive(&problem, &mut clues.clone(), ban, &mut expected);
        met[expected.len().min(2)] += 1;
        for tally in engine(&problem, Task { clues: &clues, ban }) {
            assert_eq!(
                tally.exact(),
                Some(expected.len() as u64),
                "{geometry:?} {clues:?} {ban:?}"
            );
            assert!(tally.solutions.iter().all_unique());
            for solution in tally.solutions {
                assert!(
                    clues
                        .iter()
                        .zip(&solution)
                        .all(|(&clue, &value)| value != 0 && (clue == 0 || clue == value))
                );
                let values = solution.into_iter().map(u16::from).collect_vec();
                assert!(
                    Board::with_clues(geometry.clone(), &values)
                        .unwrap()
                        .is_valid()
                );
            }
        }
    }
    assert!(met.iter().all(|&count| count >= 10), "{met:?}");
}

#[test]
fn the_classic_engine_counts_right_alone_and_in_company() {
    hold_to_naive(&[(3, 3)], false, |_, task| {
        let (mut alone, mut together) = (Vec::new(), Vec::new());
        for level in simd::all_levels() {
            alone.extend(classic::search(level, &[task], &GOAL, u64::MAX));
            together.extend(classic::search(level, &[task; 19], &GOAL, u64::MAX));
        }
        assert!(alone.iter().all_equal());
        [alone, together].concat()
    });
}

#[test]
fn the_general_engine_counts_right() {
    hold_to_naive(
        &[
            (1, 1),
            (1, 3),
            (2, 2),
            (2, 3),
            (3, 2),
            (3, 3),
            (3, 3),
            (4, 4),
            (3, 6),
        ],
        true,
        |problem, task| {
            let model = Model::new(problem);
            let at_level = |level| general::search(level, &model, task, &GOAL, u64::MAX);
            let tallies = simd::all_levels().into_iter().map(at_level).collect_vec();
            assert!(tallies.iter().all_equal());
            tallies
        },
    );
}

/// The puzzles of `hold_to_naive` are too easy to make the general engine start again in more lanes.
#[test]
fn the_general_engine_counts_a_hard_puzzle_as_the_classic_one_does() {
    let hard = "........8..3...4...9..2..6.....79.......612...6.5.2.7...8...5...1.....2.4.5.....3";
    let board: Board = hard.parse().unwrap();
    let (model, clues) = (
        Model::new(&problem_of(board.geometry())),
        board.clues().bytes(),
    );
    let task = Task::of(&clues);
    assert!(general::search(simd::best(), &model, task, &GOAL, 200).gave_up);
    let expected = classic::search(simd::best(), &[task], &GOAL, u64::MAX).remove(0);
    for level in simd::all_levels() {
        assert_eq!(
            general::search(level, &model, task, &GOAL, u64::MAX),
            expected
        );
    }
}

#[test]
fn the_clause_engine_counts_right() {
    hold_to_naive(
        &[
            (2, 2),
            (2, 3),
            (3, 3),
            (2, 2),
            (2, 3),
            (3, 3),
            (3, 3),
            (2, 3),
            (3, 3),
            (2, 13),
        ],
        true,
        |problem, task| {
            vec![clauses::search(
                problem,
                &all_candidates(problem, task),
                &GOAL,
            )]
        },
    );
}

/// Every candidate of an empty cell stays, so that the engine does all of the work.
fn all_candidates(problem: &Problem, task: Task) -> Vec<u64> {
    let all = u64::MAX >> (64 - problem.side);
    let mut candidates = task
        .clues
        .iter()
        .map(|&clue| if clue == 0 { all } else { 1 << (clue - 1) })
        .collect_vec();
    if let Some((cell, value)) = task.ban {
        candidates[cell] &= !(1 << (value - 1));
    }
    candidates
}

#[test]
fn the_nogood_engine_counts_right() {
    let shapes = [(1, 1), (2, 2), (2, 3), (3, 3), (3, 3), (3, 3), (4, 4)];
    hold_to_naive(&shapes, false, |problem, task| {
        vec![nogoods::search(
            problem,
            &all_candidates(problem, task),
            &GOAL,
        )]
    });
}

#[test]
fn the_nogood_engine_counts_thousands_of_solutions_as_the_classic_one_does() {
    let hard = "...6....4..3.8.6...16..9.8...4...3.82.......6.6..5..4...91..4.7.8..6..1....7.5...";
    let hard = hard.parse::<Board>().unwrap().clues().bytes();
    let problem = problem_of(&Geometry::CLASSIC);
    let goal = Goal {
        limit: u64::MAX,
        keep: 0,
        ..GOAL
    };
    let mut most = 0;
    for cells in hard
        .iter()
        .positions(|&clue| clue != 0)
        .tuples::<(_, _, _)>()
        .take(4)
    {
        let mut clues = hard.clone();
        (clues[cells.0], clues[cells.1], clues[cells.2]) = (0, 0, 0);
        let task = Task::of(&clues);
        let expected = classic::search(simd::best(), &[task], &goal, u64::MAX).remove(0);
        assert_eq!(
            nogoods::search(&problem, &all_candidates(&problem, task), &goal),
            expected
        );
        most = most.max(expected.count);
    }
    assert!(most > 2000, "{most}");
}

/// The first puzzle meets its limit while other lanes still hold its branches. Those lanes then idle,
/// and must bring nothing to the branches of the second puzzle that they are given next.
#[test]
fn a_lane_that_was_idle_loses_no_solution() {
    let puzzles = [
        "...6....4..3.8.....16..9.8...4...3.82.......6.6..5...9..91..4.7.8..6..1......5..3",
        "...6....4..3.8.....16..9.8...4...3.82...9...6.6..5......91..4.7.8..6..1....7.5...",
        "...6....4..3.8.....16..9.8...4...3.82.....1...6..5..4...91..4.7.8..3.......7.5...",
        "...6.......3.8.....16..9.8...4...3.82.......6.6..5..9...9...4.7.8.36..1....7.5...",
        "...6....4..3.8.....16..9.8.....4.3.8...4....6.6..5..4...91..4.7.8..6..1....7.5...",
        "1..6.......3.8.....16..9.8...4...3..2.......6.6..5..4...91..4.7.8..6..1....7.5...",
        "...6....4..3.8.....16....3...4...3.82.......6.6..5..4...91..4.7.8..6..1....7.5...",
    ];
    let clues = puzzles.map(|line| line.parse::<Board>().unwrap().clues().bytes());
    let tasks = clues.each_ref().map(|clues| Task::of(clues));
    let goal = Goal { limit: 2, ..GOAL };
    let tallies = classic::search(simd::best(), &tasks, &goal, u64::MAX);
    assert_eq!(
        tallies.iter().map(|tally| tally.count).collect_vec(),
        [2, 2, 2, 2, 0, 0, 2]
    );
}

/// Small batches leave lanes idle most often.
#[test]
fn a_puzzle_has_as_many_solutions_in_a_batch_as_alone() {
    let hard = "...6....4..3.8.6...16..9.8...4...3.82.......6.6..5..4...91..4.7.8..6..1....7.5...";
    let hard = hard.parse::<Board>().unwrap().clues().bytes();
    let given = hard.iter().positions(|&clue| clue != 0).collect_vec();
    let (mut rng, goal) = (Rng::with_seed(5), Goal { limit: 2, ..GOAL });
    let count = |tasks: &[Task]| {
        let tallies = classic::search(simd::best(), tasks, &goal, u64::MAX);
        tallies.iter().map(|tally| tally.count).collect_vec()
    };
    let mut altered = vec![hard; 300];
    for clues in &mut altered {
        clues[given[rng.usize(..given.len())]] = 0;
        clues[rng.usize(..81)] = rng.u8(1..=9);
    }
    let alone = altered
        .iter()
        .map(|clues| (Task::of(clues), count(&[Task::of(clues)])[0]))
        .collect_vec();
    for _ in 0..3000 {
        let (tasks, counts): (Vec<Task>, Vec<u64>) =
            (0..4).map(|_| alone[rng.usize(..alone.len())]).unzip();
        assert_eq!(count(&tasks), counts);
    }
}
