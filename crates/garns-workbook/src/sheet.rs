//! One sheet as CSV, and the mapping from a line and a column of that text to a cell such as `B3`.

use garns::Error;
use garns::phrase::Say;

use crate::limits::Budget;
use crate::say;

/// What stands for a formula that was saved without its value. No board has such a cell.
pub(crate) const UNKNOWN_VALUE: &str = "=?";

/// A cell that is not empty. Rows and columns count from 0.
pub(crate) struct FilledCell {
    pub row: u32,
    pub col: u32,
    pub text: String,
}

/// One sheet of a workbook.
#[derive(Clone, Debug)]
pub struct Sheet {
    name: String,
    csv: String,
    /// Where each row starts in `csv`.
    rows: Vec<usize>,
    /// The name of the first cell that has a formula and no value.
    first_unknown: Option<String>,
}

impl Sheet {
    /// `None` if there are no values.
    pub(crate) fn new(
        name: String,
        mut values: Vec<FilledCell>,
        budget: &mut Budget,
    ) -> Result<Option<Self>, Error> {
        values.sort_by_key(|value| (value.row, value.col));
        values.dedup_by_key(|value| (value.row, value.col));
        let Some(last_row) = values.last().map(|value| value.row) else {
            return Ok(None);
        };
        let last_col = values.iter().map(|value| value.col).fold(0, u32::max);
        budget.spend_cells(u64::from(last_row) + 1, u64::from(last_col) + 1)?;

        let unknown = values.iter().find(|value| value.text == UNKNOWN_VALUE);
        let first_unknown =
            unknown.map(|value| format!("{}{}", column_letters(value.col), value.row + 1));
        let (mut csv, mut rows) = (String::new(), Vec::new());
        let mut values = values.into_iter().peekable();
        for row in 0..=last_row {
            rows.push(csv.len());
            for col in 0..=last_col {
                if let Some(value) = values.next_if(|value| (value.row, value.col) == (row, col)) {
                    push_field(&mut csv, &value.text);
                }
                csv.push(if col == last_col { '\n' } else { ',' });
            }
        }
        Ok(Some(Sheet {
            name,
            csv,
            rows,
            first_unknown,
        }))
    }

    /// The name on its tab. It is the user's text: escape it before showing it.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// Its cells from A1 on, with one line for each row. A line break in a cell becomes a space.
    pub fn csv(&self) -> &str {
        &self.csv
    }

    /// A report of the first formula that was saved without its value, if there is one. Each such
    /// cell is `=?` in the CSV.
    pub fn missing_values(&self) -> Option<impl Say> {
        self.first_unknown
            .as_deref()
            .map(say::formula_without_value)
    }

    /// The name of the cell, such as `B3`, that has this line and column of the CSV.
    pub fn cell_at(&self, line: u64, column: u32) -> String {
        let start = self.rows.get((line as usize).saturating_sub(1));
        let row = start.and_then(|&start| self.csv[start..].lines().next());
        let (mut fields_before, mut is_quoted) = (0, false);
        for c in row
            .unwrap_or_default()
            .chars()
            .take((column as usize).saturating_sub(1))
        {
            is_quoted ^= c == '"';
            fields_before += u32::from(c == ',' && !is_quoted);
        }
        format!("{}{line}", column_letters(fields_before))
    }
}

fn push_field(csv: &mut String, text: &str) {
    let text = text.replace(['\r', '\n'], " ");
    if text.contains([',', '"']) {
        csv.push_str(&format!("\"{}\"", text.replace('"', "\"\"")));
    } else {
        csv.push_str(&text);
    }
}

/// `A` for column 0, `Z` for column 25, and then `AA`.
fn column_letters(column: u32) -> String {
    let last = char::from(b'A' + (column % 26) as u8);
    match column / 26 {
        0 => last.into(),
        before => format!("{}{last}", column_letters(before - 1)),
    }
}

#[test]
fn a_place_in_the_csv_leads_back_to_its_cell() {
    let values = [(1, 0, "a, \"b\"\nc"), (1, 27, "7")].map(|(row, col, text)| FilledCell {
        row,
        col,
        text: text.into(),
    });
    let sheet = Sheet::new("S".into(), values.into(), &mut Budget::new())
        .unwrap()
        .unwrap();
    let row = sheet.csv().lines().nth(1).unwrap();
    assert!(row.starts_with("\"a, \"\"b\"\" c\",,") && row.ends_with(",7"));
    assert_eq!(sheet.cell_at(2, 6), "A2");
    assert_eq!(sheet.cell_at(2, row.len() as u32), "AB2");
}
