//! Works out which delimiter a file uses.

use super::sheet::{Dialect, Sheet};

const SAMPLE_ROWS: usize = 20;
const SAMPLE_BYTES: usize = 1 << 20;
/// Commas come late, as they are also decimal marks.
const CANDIDATES: [&str; 4] = ["\t", ";", ",", "|"];

/// The delimiter that splits the rows from `first_row` on most evenly.
pub fn detect(text: &str, dialect: Dialect, first_row: usize) -> &'static str {
    let text = &text[..text.floor_char_boundary(SAMPLE_BYTES)];
    let sample = |delimiter| {
        let split = |dialect| Sheet::split(text, dialect, first_row..first_row.saturating_add(SAMPLE_ROWS));
        let dialect = Dialect { delimiter, keeps_empty_rows: false, ..dialect };
        let sheet = split(dialect).ok();
        (sheet.is_some(), sheet.or_else(|| split(Dialect { quote: 0, ..dialect }).ok()).unwrap_or_default())
    };
    let widths = |sheet: &Sheet| sheet.records.iter().map(|record| record.fields.len()).collect::<Vec<_>>();
    let is_even = |widths: &[usize]| {
        widths.first().is_some_and(|&first| first > 1 && widths.iter().all(|&w| w == first))
    };
    let samples = CANDIDATES.map(|delimiter| {
        let (is_sound, sheet) = sample(delimiter);
        (delimiter, is_sound, widths(&sheet))
    });
    if let Some((delimiter, ..)) = samples.iter().find(|(_, is_sound, widths)| *is_sound && is_even(widths)) {
        return delimiter;
    }
    // The rows are ragged, or there is one column. The right guess makes for the right complaint.
    let split_rows = |widths: &[usize]| widths.iter().filter(|&&width| width > 1).count();
    let likely = samples
        .iter()
        .filter(|(_, _, widths)| 2 * split_rows(widths) > widths.len() || widths.first() > Some(&1));
    if let Some((delimiter, ..)) =
        likely.max_by_key(|(_, is_sound, widths)| (*is_sound, widths[0] > 1, split_rows(widths)))
    {
        return delimiter;
    }
    // Spaces also part the words of a single column, so there must be numbers.
    let (_, spaced) = sample(" ");
    let has_number = |record| spaced.cells(record, true).any(|cell| cell.parse::<f64>().is_ok());
    if is_even(&widths(&spaced)) && spaced.records.last().is_some_and(has_number) { " " } else { "," }
}
