//! Natives behind the package CSV, which decides what is a header and what is data.
//! Rows, records and columns count from 1.

use julu_luau::{Handle, Store, Throw, Value, Vm, natives};

use crate::text::{decode, line_ends};
use cells::Marks;
use column::{Kind, Spelling};
use sheet::{Dialect, Record, Sheet, invalid};

mod cells;
mod column;
mod delimiter;
mod sheet;

/// A column's kind, the values of the cells that are not missing, the places of those that are, and the
/// length of the longest cell.
type Column<'a> = (u8, Store<'a>, Store<'a>, usize);

fn records(sheet: &Sheet, (first, last): (usize, usize)) -> Result<&[Record], Throw> {
    sheet.records.get(first.wrapping_sub(1)..last).ok_or(Throw::BOUNDS)
}

/// The delimiter that a first line such as `sep=;` declares to spreadsheets.
fn declared_delimiter(text: &str) -> Option<&str> {
    let (delimiter, rest) = text.strip_prefix("sep=")?.split_at_checked(1)?;
    rest.starts_with(['\r', '\n']).then_some(delimiter)
}

natives! {
    /// The sheet of rows `first_row` to `last_row`, and its delimiter, which is detected if none is given.
    fn csv_split<'a>(
        bytes: &'a [u8],
        rows: (usize, usize),
        delimiter: &'a str,
        quoting: (u8, u8),
        comment: &'a [u8],
        switches: (bool, bool, bool),
    ) -> Result<(Handle<Sheet>, &'a str), Throw> {
        let text = decode(bytes, "CSV")?;
        if let Some(at) = text.find('\0') {
            let cause = "it holds a NUL byte, so it may not be text, or its encoding may not be UTF-8";
            return Err(invalid(1 + line_ends(&text.as_bytes()[..at]), cause));
        }
        let ((quote, escape), (ignores_repeats, keeps_empty_rows, transposes)) = (quoting, switches);
        let mut dialect = Dialect { delimiter, quote, escape, comment, ignores_repeats, keeps_empty_rows };
        let declared = declared_delimiter(text);
        let first_row = rows.0.max(1 + usize::from(declared.is_some()));
        if delimiter.is_empty() {
            dialect.delimiter = declared.unwrap_or_else(|| delimiter::detect(text, dialect, first_row));
        }
        let sheet = Sheet::split(text, dialect, first_row..rows.1.saturating_add(1))?;
        Ok((Handle::new(if transposes { sheet.transposed()? } else { sheet }), dialect.delimiter))
    }

    /// How many records come before this row.
    fn csv_records_before(sheet: Handle<Sheet>, row: usize) -> usize {
        sheet.records.partition_point(|record| record.row < row)
    }

    /// A record's row, its line, and its fields.
    fn csv_record(vm: Vm, sheet: Handle<Sheet>, at: usize, strips: bool) -> Result<(usize, usize, Store), Throw> {
        let record = &records(&sheet, (at, at))?[0];
        Ok((record.row, record.line, Store::collect(vm, sheet.cells(record, strips))?))
    }

    /// The most fields that a record fills, and the first record with fewer fields than `least` or more filled
    /// than `most`, or 0.
    fn csv_widths(sheet: Handle<Sheet>, run: (usize, usize), least: usize, most: usize) -> Result<(usize, usize), Throw> {
        let (mut widest, mut ragged) = (0, None);
        for (at, record) in (run.0..).zip(records(&sheet, run)?) {
            let filled = sheet.filled_width(record);
            widest = widest.max(filled);
            ragged = ragged.or((filled > most || filled > 0 && record.fields.len() < least).then_some(at));
        }
        Ok((widest, ragged.unwrap_or(0)))
    }

    /// Whether a column of numbers shows that commas are decimal marks. If some might be, as in 1,234, it throws.
    fn csv_has_decimal_commas(sheet: Handle<Sheet>, run: (usize, usize), width: usize) -> Result<bool, Throw> {
        let records = records(&sheet, run)?;
        let grouped = Marks { decimal: '.', groups: "," };
        let mut doubt = None;
        for column in 0..width {
            let cells = || records.iter().map(|record| (record.line, sheet.cell(record, column, true)));
            let with_commas = || cells().filter(|(_, cell)| cell.contains(','));
            if with_commas().all(|(_, cell)| Marks::CONTINENTAL.parse::<f64>(cell).is_some()) {
                if with_commas().any(|(_, cell)| grouped.parse::<f64>(cell).is_none()) {
                    return Ok(true);
                }
                doubt = doubt.or(with_commas().next());
            }
        }
        doubt.map_or(Ok(false), |(line, cell)| {
            Err(invalid(line, &format!("the comma in {cell} is ambiguous; pass decimal=',' or groupmark=','")))
        })
    }

    /// Reads a column, as text or as whatever its cells spell. `words` has those for missing, true and false.
    /// With the decimal mark `;`, numbers are tried in the continental way and then in the plain one.
    fn csv_column<'a>(
        vm: Vm<'a>,
        sheet: Handle<Sheet>,
        run: (usize, usize),
        index: usize,
        switches: (bool, bool),
        marks: (u8, &'a str),
        words: (Store<'a>, Store<'a>, Store<'a>),
    ) -> Result<Column<'a>, Throw> {
        let ((as_text, strips), missing_words) = (switches, words.0.to_vec::<&str>()?);
        let records = records(&sheet, run)?;
        let (mut cells, mut gaps) = (Vec::with_capacity(records.len()), Vec::new());
        for (place, record) in (1_usize..).zip(records) {

            if index > record.fields.len() || missing_words.contains(&sheet.cell(record, index - 1, true)) {
                gaps.push(place);
            } else {
                cells.push(sheet.cell(record, index - 1, strips));
            }
        }
        let detect = |marks| column::detect(vm, &cells, &Spelling { marks, trues: words.1.to_vec()?, falses: words.2.to_vec()? });
        let (kind, values) = match marks {
            _ if as_text => (Kind::Text, column::texts(vm, &cells)?),
            (b';', _) => match detect(Marks::CONTINENTAL)? {
                (Kind::Text, _) => detect(Marks { decimal: '.', groups: "" })?,
                found => found,
            },
            (decimal, groups) => detect(Marks { decimal: decimal.into(), groups })?,
        };
        let longest = cells.iter().map(|cell| cell.len()).max().unwrap_or(0);
        Ok((kind as u8, values, Store::collect(vm, gaps)?, longest))
    }

    /// Its argument, so that Julia can say what a column's store holds once it knows the kind.
    fn csv_typed(values: Value) -> Value {
        values
    }
}
