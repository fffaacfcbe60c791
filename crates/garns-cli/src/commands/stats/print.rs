//! The description of a collection, as histograms or as JSON.

use std::collections::BTreeMap;
use std::io::Write;

use garns::phrase::{Say, count};
use garns::{Grade, Rule, Symmetry};
use itertools::Itertools;
use serde::Serialize;

use super::Stats;
use crate::console::{CliResult, Console};
use crate::locale::translate;
use crate::say;

/// The width of the longest bar, in characters.
const BAR_WIDTH: u64 = 30;
/// Numbers of clues are grouped so that their histogram has no more bars than this.
const MOST_BARS: usize = 16;

pub fn show(console: &mut Console, stats: &Stats) -> CliResult {
    let boards = count(stats.boards, say::boards());
    console.line(say::stats_boards(
        boards,
        stats.boards - stats.faulty,
        stats.faulty,
    ))?;
    if stats.unreadable > 0 {
        console.line(say::stats_unreadable(count(
            stats.unreadable,
            say::records(),
        )))?;
    }
    if stats.unchecked > 0 {
        console.line(say::stats_unchecked(count(stats.unchecked, say::boards())))?;
    }
    if let Some((seen, repeats)) = &stats.twins {
        console.line(say::stats_twins(seen.len(), repeats))?;
    }
    let findings = labelled(&stats.findings, rule_in_words);
    histogram(console, say::heading_findings(), findings)?;
    histogram(
        console,
        say::heading_sizes(),
        labelled(&stats.sizes, |size| format!("{size} × {size}")),
    )?;
    histogram(
        console,
        say::heading_layouts(),
        stats.layouts.clone().into_iter().collect(),
    )?;
    histogram(console, say::heading_clues(), grouped(&stats.clues))?;
    histogram(
        console,
        say::heading_symmetry(),
        labelled(&stats.symmetries, symmetry_in_words),
    )?;
    if let Some(statuses) = &stats.statuses {
        histogram(
            console,
            say::heading_solutions(),
            labelled(statuses, status_in_words),
        )?;
    }
    if let Some(grades) = &stats.grades {
        let bars = labelled(grades, |grade| {
            grade.map_or(translate(say::label_not_rated()), translate)
        });
        histogram(console, say::heading_grades(), bars)?;
    }
    Ok(())
}

fn rule_in_words(rule: Rule) -> String {
    match rule {
        Rule::Range => translate(say::rule_range()),
        Rule::Row => translate(say::rule_row()),
        Rule::Column => translate(say::rule_column()),
        Rule::Box => translate(say::rule_box()),
        Rule::Diagonal => translate(say::rule_diagonal()),
        Rule::Cage => translate(say::rule_cage()),
        Rule::Sum => translate(say::rule_sum()),
        Rule::Entry => translate(say::rule_entry()),
        Rule::Variant => translate(say::rule_variant()),
        _ => rule.name().into(),
    }
}

fn symmetry_in_words(name: Option<&str>) -> String {
    match name.and_then(|name| name.parse::<Symmetry>().ok()) {
        Some(symmetry) => translate(symmetry),
        None => translate(say::label_no_symmetry()),
    }
}

fn status_in_words(status: &str) -> String {
    match status {
        "unique" => translate(say::label_one()),
        "ambiguous" => translate(say::label_several()),
        "unsolvable" => translate(say::label_none()),
        _ => translate(say::label_unknown()),
    }
}

fn labelled<K: Copy>(counts: &BTreeMap<K, u64>, label: impl Fn(K) -> String) -> Vec<(String, u64)> {
    counts
        .iter()
        .map(|(&kind, &number)| (label(kind), number))
        .collect()
}

fn grouped(clues: &BTreeMap<usize, u64>) -> Vec<(String, u64)> {
    let Some((&least, &most)) = clues.keys().minmax().into_option() else {
        return Vec::new();
    };
    if clues.len() <= MOST_BARS {
        return labelled(clues, |clues| clues.to_string());
    }
    let step = (most - least + 1).div_ceil(MOST_BARS);
    let bars = (least..=most).step_by(step).map(|first| {
        let boards = clues.range(first..first + step).map(|(_, boards)| boards);
        (format!("{first}–{}", first + step - 1), boards.sum())
    });
    bars.collect()
}

fn histogram(console: &mut Console, heading: impl Say, bars: Vec<(String, u64)>) -> CliResult {
    let Some(most) = bars.iter().map(|(_, number)| *number).max() else {
        return Ok(());
    };
    let label_width = bars
        .iter()
        .map(|(label, _)| label.chars().count())
        .fold(0, usize::max);
    let number_width = most.to_string().len();
    writeln!(console, "\n{}", translate(heading))?;
    for (label, number) in bars {
        let bar = "█".repeat((number * BAR_WIDTH).div_ceil(most) as usize);
        console
            .line(format!("  {label:label_width$}  {number:number_width$}  {bar}").trim_end())?;
    }
    Ok(())
}

#[derive(Serialize)]
struct StatsJson<'a> {
    boards: u64,
    valid: u64,
    faulty: u64,
    unreadable: u64,
    unchecked: u64,
    files_without_boards: u64,
    findings: BTreeMap<&'static str, u64>,
    sizes: &'a BTreeMap<u16, u64>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    layouts: &'a BTreeMap<String, u64>,
    clues: &'a BTreeMap<usize, u64>,
    symmetry: BTreeMap<&'static str, u64>,
    statuses: Option<&'a BTreeMap<&'static str, u64>>,
    grades: Option<BTreeMap<&'static str, u64>>,
    distinct: Option<usize>,
    twins: Option<u64>,
}

pub fn json(stats: &Stats, files_without_boards: u64) -> impl Serialize {
    StatsJson {
        boards: stats.boards,
        valid: stats.boards - stats.faulty,
        faulty: stats.faulty,
        unreadable: stats.unreadable,
        unchecked: stats.unchecked,
        files_without_boards,
        findings: renamed(&stats.findings, |rule| rule.name()),
        sizes: &stats.sizes,
        layouts: &stats.layouts,
        clues: &stats.clues,
        symmetry: renamed(&stats.symmetries, |name| name.unwrap_or("none")),
        statuses: stats.statuses.as_ref(),
        grades: (stats.grades.as_ref())
            .map(|grades| renamed(grades, |grade| grade.map_or("unrated", Grade::name))),
        distinct: stats.twins.as_ref().map(|(seen, _)| seen.len()),
        twins: stats.twins.as_ref().map(|(_, repeats)| *repeats),
    }
}

fn renamed<K: Copy>(
    counts: &BTreeMap<K, u64>,
    name: impl Fn(K) -> &'static str,
) -> BTreeMap<&'static str, u64> {
    counts
        .iter()
        .map(|(&kind, &number)| (name(kind), number))
        .collect()
}
