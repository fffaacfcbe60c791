//! The list of sums below a Killer's map.

use garns_base::sort::sorted_by_key;

use super::{LONGEST_GAP, LONGEST_LABEL, Map, Sum, words_of, written_lines};
use crate::read::line::{Line, Token};

impl<'a> Map<'a> {
    /// The sums at the top of `lines`, and how many lines they take. Each sum follows its label, as in
    /// `A=20 B=9`, or else the sums stand alone in the order of the labels.
    pub(super) fn sums_in(&self, lines: &'a [Line]) -> (Vec<Sum<'a>>, usize) {
        let names = self.names();
        let (mut sums, mut length) = (Vec::new(), 0);
        let (mut numbers, mut length_of_numbers) = (Vec::new(), 0);
        let mut has_labels = true;
        for (position, line) in written_lines(lines) {
            let words = words_of(line);
            let Some(first) = words
                .iter()
                .position(|word| self.name_for(word.text, &names).is_some() || is_number(word))
            else {
                // This is a heading such as `Sums:`, unless the sums have begun.
                if sums.is_empty() && numbers.is_empty() && position <= LONGEST_GAP {
                    continue;
                }
                break;
            };
            let words = &words[first..];
            let pairs = words.chunks(2).map(|pair| match pair {
                [label, sum] if label.text.len() <= LONGEST_LABEL => {
                    let name = self.name_for(label.text, &names).unwrap_or(label.text);
                    Some((
                        name,
                        sum.text.parse().ok()?,
                        line.between(*label, *sum).span,
                    ))
                }
                _ => None,
            });
            match pairs.collect::<Option<Vec<Sum>>>() {
                Some(pairs)
                    if has_labels && names.contains(&pairs[0].0) && sums.len() < names.len() =>
                {
                    sums.extend(pairs);
                    length = position + 1;
                }
                _ => has_labels = false,
            }
            if words.iter().all(is_number) && numbers.len() < names.len() {
                numbers.extend_from_slice(words);
                length_of_numbers = position + 1;
            } else if !has_labels {
                break;
            }
        }
        // Cages that cover the board add up to a known total, 405 for a 9 × 9. Unlabelled numbers
        // are accepted as sums only if they come close to that total.
        let values = numbers
            .iter()
            .map(|number| number.text.parse::<u32>().unwrap_or(0));
        let total = self.side * self.side * (self.side + 1) / 2;
        let has_total = (values.clone().sum::<u32>() as usize).abs_diff(total) <= 2 * self.side;
        if sums.len() != names.len() && numbers.len() == names.len() && has_total {
            let in_order = sorted_by_key(names, |name| (name.len(), *name));
            let spans = numbers.iter().map(|number| number.span);
            return (
                itertools::izip!(in_order, values, spans).collect(),
                length_of_numbers,
            );
        }
        (sums, length)
    }

    /// The label that a word names. Its case matters only if the map has it in both cases.
    fn name_for(&self, word: &str, names: &[&'a str]) -> Option<&'a str> {
        let exact = names.iter().find(|&&name| name == word);
        exact
            .or(names.iter().find(|name| name.eq_ignore_ascii_case(word)))
            .copied()
    }
}

fn is_number(word: &Token) -> bool {
    word.text.parse::<u16>().is_ok()
}
