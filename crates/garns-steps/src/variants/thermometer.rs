//! Thermometers. A cell's distance from each end bounds it, and so does its distance from any other cell.

use itertools::Itertools;

use super::builder::Builder;
use crate::model::{Bits, Technique};

pub(crate) const THERMOMETER: Technique =
    Technique::new(16, &["thermometer", "thermometer", "termómetro"]);

mod say {
    garns_base::catalogue! {
        rises(bulb, tip, count) {
            en: "the thermometer from {bulb} to {tip} rises through {count} cells",
            es: "el termómetro de {bulb} a {tip} crece a lo largo de {count} casillas",
        }
        next(later, earlier) {
            en: "on their thermometer, {later} is greater than {earlier}",
            es: "en su termómetro, {later} es mayor que {earlier}",
        }
        further(later, earlier, gap) {
            en: "on their thermometer, {later} comes {gap} cells after {earlier}, and is greater by at least {gap}",
            es: "en su termómetro, {later} va {gap} casillas después de {earlier}, y la supera al menos en {gap}",
        }
        slow(later, earlier) {
            en: "on their slow thermometer, {later} is not less than {earlier}",
            es: "en su termómetro lento, {later} no es menor que {earlier}",
        }
        slow_and_apart(later, earlier) {
            en: "{later} comes after {earlier} on a slow thermometer, and sees it, which makes it greater",
            es: "{later} va después de {earlier} en un termómetro lento, y la ve, por lo que es mayor",
        }
    }
}

pub(super) fn add_strict(builder: &mut Builder) {
    let (line, side) = (builder.rule.cells(), builder.structure.side);
    let spare = side.saturating_sub(line.len());
    let ranges = (1..).map(|least| (least..=least + spare).collect::<Bits>());
    builder.add_limits(
        THERMOMETER,
        say::rises(line[0], line[line.len() - 1], line.len()),
        builder.cells().into_iter().zip(ranges),
    );
    for gap in 1..line.len() {
        for (&earlier, &later) in line.iter().zip(&line[gap..]) {
            let pair = builder.pair([earlier, later], |low, high| low + gap <= high);
            match gap {
                1 => builder.add_pair(THERMOMETER, say::next(later, earlier), pair),
                _ => builder.add_pair(THERMOMETER, say::further(later, earlier, gap), pair),
            }
        }
    }
}

pub(super) fn add_slow(builder: &mut Builder) {
    let pairs = builder.rule.cells().iter().copied().tuple_combinations();
    for (earlier, later) in pairs.filter(|(earlier, later)| earlier != later).unique() {
        let pair = builder.pair([earlier, later], |low, high| low <= high);
        match builder
            .structure
            .are_apart(&builder.structure.indexes(&[earlier, later]))
        {
            true => builder.add_pair(THERMOMETER, say::slow_and_apart(later, earlier), pair),
            false => builder.add_pair(THERMOMETER, say::slow(later, earlier), pair),
        }
    }
}
