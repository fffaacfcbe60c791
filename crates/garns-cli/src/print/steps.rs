//! Prints hints and step-by-step solutions for a person.

use std::io::Write;

use garns::phrase::{Say, count};
use garns::{Board, Cell, Explanation, HintLevel, Step, StepStatus};
use itertools::Itertools;

use super::terminal_board::{Highlight, TerminalBoard};
use crate::console::{CliResult, Console};
use crate::input::Item;
use crate::say;

/// A hint, as far as `level` reveals it, on a drawn board.
pub fn hint(console: &mut Console, item: &Item, hint: &Explanation, level: HintLevel) -> CliResult {
    let drawing = with_all_rules(hint.board()).coloured(console.is_coloured());
    match hint.status() {
        StepStatus::Step if level == HintLevel::Full => print_drawn(console, hint),
        StepStatus::Step => {
            console.line(hint.message(level))?;
            Ok(write!(
                console,
                "\n{}",
                drawing.highlighted(Highlight::Related, hint.area())
            )?)
        }
        StepStatus::Mistake => {
            console.line(hint.message(level))?;
            let mistakes = hint.mistakes().iter().copied();
            Ok(write!(
                console,
                "\n{}",
                drawing.highlighted(Highlight::Primary, mistakes)
            )?)
        }
        _ => {
            if level == HintLevel::Full {
                print_numbered(console, hint.steps())?;
            }
            print_obstacle(console, item, hint.message(level))
        }
    }
}

/// Every step that can be taken in a position.
pub fn alternatives(console: &mut Console, item: &Item, steps: &Explanation) -> CliResult {
    for step in steps.steps() {
        print_step(console, None, step)?;
    }
    if steps.status() != StepStatus::Step {
        print_obstacle(console, item, steps.message(HintLevel::Full))?;
    }
    Ok(())
}

/// Prints why there is no step. If the cause is damage in the `--entries` file, the message points
/// into that file.
fn print_obstacle(console: &mut Console, item: &Item, cause: impl Say) -> CliResult {
    match item.damage() {
        Some(damage) if damage.is_in_attempt() => console.line(item.at_finding(&damage, cause)),
        _ => console.line(item.at_start(cause)),
    }
}

/// A whole solve: the puzzle, the steps, and where they lead.
pub fn solve(console: &mut Console, item: &Item, explanation: &Explanation) -> CliResult {
    let ending = explanation.message(HintLevel::Full);
    let Some(last) = explanation.steps().last() else {
        return console.line(item.at_start(ending));
    };
    console.line(item.at_start(count(explanation.steps().len(), say::steps())))?;
    writeln!(console, "\n{}", with_all_rules(explanation.board()))?;
    print_numbered(console, explanation.steps())?;
    let mut reached = explanation.board_before(last);
    for &(cell, value) in last.place() {
        reached.set_entry(cell, Some(value))?;
    }
    writeln!(console, "\n{}", TerminalBoard::new(&reached))?;
    console.line(ending)
}

/// Each step on its board. Of a long run of steps, only the last is drawn.
fn print_drawn(console: &mut Console, hint: &Explanation) -> CliResult {
    const MOST_DRAWN: usize = 6;
    let count = hint.steps().len();
    for (number, step) in (1..).zip(hint.steps()) {
        print_step(console, (count > 1).then_some(number), step)?;
        if count <= MOST_DRAWN || number == count {
            draw_step(console, &hint.board_before(step), step)?;
            console.line("")?;
        }
    }
    console.line(say::step_legend())
}

fn print_numbered(console: &mut Console, steps: &[Step]) -> CliResult {
    for (nth, step) in steps.iter().enumerate() {
        print_step(console, Some(nth + 1), step)?;
    }
    Ok(())
}

fn print_step(console: &mut Console, number: Option<usize>, step: &Step) -> CliResult {
    let lang = console.lang;
    let number = number
        .map(|number| format!("{number}. "))
        .unwrap_or_default();
    writeln!(
        console,
        "{number}[{}] {}",
        step.technique().title(lang),
        step.message().get(lang)
    )?;
    for (line, &indent) in step.details().iter().zip(step.indents()) {
        writeln!(
            console,
            "    {}{}",
            "  ".repeat(indent.into()),
            line.get(lang)
        )?;
    }
    Ok(())
}

/// Draws the cells that a step rests on as `( )`, and those that it changes as `[ ]`.
fn draw_step(console: &mut Console, board: &Board, step: &Step) -> CliResult {
    let mut drawing = TerminalBoard::new(board)
        .with_rules(step.rules())
        .coloured(console.is_coloured())
        .highlighted(Highlight::Related, step.cells().iter().copied());
    for &cell in step.cells() {
        if let Some(values) = values_in(step.candidates(), cell, board)
            .filter(|_| step.marked_cells().contains(&cell))
        {
            drawing = drawing.showing(cell, values);
        }
    }
    for (sign, changes) in [("-", step.remove()), ("=", step.place())] {
        for &(cell, _) in changes {
            let values = values_in(changes, cell, board).unwrap_or_default();
            drawing = drawing
                .highlighted(Highlight::Primary, [cell])
                .showing(cell, format!("{sign}{values}"));
        }
    }
    Ok(write!(console, "\n{drawing}")?)
}

fn with_all_rules(board: &Board) -> TerminalBoard<'_> {
    TerminalBoard::new(board).with_rules(board.geometry().variants())
}

/// The values that a list has for one cell, or `None` if it has none.
fn values_in(list: &[(Cell, u16)], cell: Cell, board: &Board) -> Option<String> {
    let mut values = list
        .iter()
        .filter(|entry| entry.0 == cell)
        .map(|entry| entry.1);
    let text = values.join(if board.size() > 9 { "," } else { "" });
    Some(text).filter(|text| !text.is_empty())
}
