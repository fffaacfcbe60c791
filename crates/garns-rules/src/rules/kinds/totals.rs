//! The range of a total whose cells are partly empty, for the messages of arrows and little killers.

use garns_base::Message;

garns_base::catalogue! {
    at_least(number) { en: "at least {number}", es: "al menos {number}" }
    at_most(number) { en: "at most {number}", es: "como mucho {number}" }
}

/// The least and the most that a total can be.
#[derive(Clone, Copy)]
pub(super) struct TotalRange {
    pub least: u64,
    pub most: u64,
}

impl TotalRange {
    /// The range for cells that hold these values, where 0 is an empty cell. With a `base` of 1 the
    /// values are added up, and with 10 they are read as the digits of a number.
    pub fn of(held: &[u16], base: u64, size: u16) -> Self {
        let total = |empty: u16| {
            let values = held
                .iter()
                .map(|&value| if value == 0 { empty } else { value });
            values.fold(0, |total, value| total * base + u64::from(value))
        };
        TotalRange {
            least: total(1),
            most: total(size),
        }
    }

    /// "At least 11", or just "11" if it can be nothing else.
    pub fn low_end(self) -> Message {
        if self.least == self.most {
            Message::new(self.least)
        } else {
            Message::new(at_least(self.least))
        }
    }

    /// "At most 11", or just "11".
    pub fn high_end(self) -> Message {
        if self.least == self.most {
            Message::new(self.most)
        } else {
            Message::new(at_most(self.most))
        }
    }
}
