//! Splits text into records and fields, on csv-core.

use std::ops::Range;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};
use julu_luau::Throw;

use crate::text::line_ends;

#[derive(Clone, Copy)]
pub struct Dialect<'a> {
    pub delimiter: &'a str,
    /// Zero for none.
    pub quote: u8,
    pub escape: u8,
    pub comment: &'a [u8],
    pub ignores_repeats: bool,
    pub keeps_empty_rows: bool,
}

pub struct Record {
    pub fields: Range<usize>,
    /// Its place in the file, where comments and empty rows count too.
    pub row: usize,
    pub line: usize,
}

#[derive(Clone, Copy, Default)]
struct Field {
    start: u32,
    end: u32,
    is_quoted: bool,
}

#[derive(Default)]
pub struct Sheet {
    /// The fields, unescaped, one after another.
    text: String,
    fields: Vec<Field>,
    pub records: Vec<Record>,
}

impl Sheet {
    /// Reads the records of these rows. Earlier rows are passed over as lines, whatever they hold.
    pub fn split(text: &str, dialect: Dialect, rows: Range<usize>) -> Result<Sheet, Throw> {
        // csv-core takes one byte, so a NUL, which no sheet holds, stands for a longer delimiter.
        let &[delimiter] = dialect.delimiter.as_bytes() else {
            let marked = text.replace(dialect.delimiter, "\0");
            return Sheet::split(&marked, Dialect { delimiter: "\0", ..dialect }, rows)
                .map(|sheet| sheet.with_nul_as(dialect.delimiter));
        };
        let mut splitter = Splitter::new(text.as_bytes(), delimiter, dialect);
        let mut records = Vec::new();
        for row in 1..rows.end {
            if splitter.rest.is_empty() {
                break;
            }
            let (first, line) = (splitter.fields.len(), splitter.line);
            if row < rows.start || !dialect.comment.is_empty() && splitter.rest.starts_with(dialect.comment) {
                splitter.skip_line();
            } else if splitter.record()? || dialect.keeps_empty_rows {
                records.push(Record { fields: first..splitter.fields.len(), row, line });
            }
        }
        let Splitter { mut output, written, fields, .. } = splitter;
        output.truncate(written);
        let text =
            String::from_utf8(output).map_err(|_| Throw::argument("the quote and escape must be ASCII"))?;
        Ok(Sheet { text, fields, records })
    }

    fn with_nul_as(mut self, delimiter: &str) -> Sheet {
        let mut text = String::new();
        for field in &mut self.fields {
            let start = text.len() as u32;
            text += &self.text[field.start as usize..field.end as usize].replace('\0', delimiter);
            (field.start, field.end) = (start, text.len() as u32);
        }
        Sheet { text, ..self }
    }

    /// With its records as columns.
    pub fn transposed(self) -> Result<Sheet, Throw> {
        let width = self.records.first().map_or(0, |record| record.fields.len());
        if let Some(record) = self.records.iter().find(|record| record.fields.len() != width) {
            let count = record.fields.len();
            return Err(invalid(
                record.line,
                &format!("it has {count} fields, but the first row has {width}"),
            ));
        }
        let (mut fields, mut records) = (Vec::new(), Vec::new());
        for column in 0..width {
            let first = fields.len();
            fields.extend(self.records.iter().map(|record| self.fields[record.fields.start + column]));
            records.push(Record { fields: first..fields.len(), row: column + 1, line: self.records[0].line });
        }
        Ok(Sheet { text: self.text, fields, records })
    }

    /// A field's text, which is empty past the record's end. `strips` spares what is quoted.
    #[inline]
    pub fn cell(&self, record: &Record, column: usize, strips: bool) -> &str {
        let Some(field) = self.fields[record.fields.clone()].get(column) else { return "" };
        let text = &self.text[field.start as usize..field.end as usize];
        if strips && !field.is_quoted { text.trim_ascii() } else { text }
    }

    pub fn cells<'a>(&'a self, record: &'a Record, strips: bool) -> impl Iterator<Item = &'a str> {
        (0..record.fields.len()).map(move |column| self.cell(record, column, strips))
    }

    /// How many fields a record has, without the empty ones at its end.
    pub fn filled_width(&self, record: &Record) -> usize {
        (0..record.fields.len())
            .rposition(|column| !self.cell(record, column, true).is_empty())
            .map_or(0, |at| at + 1)
    }
}

pub fn invalid(line: usize, cause: &str) -> Throw {
    Throw::argument(format!("invalid CSV at line {line}: {cause}"))
}

struct Splitter<'a> {
    reader: Reader,
    delimiter: u8,
    dialect: Dialect<'a>,
    rest: &'a [u8],
    line: usize,
    output: Vec<u8>,
    written: usize,
    fields: Vec<Field>,
}

impl<'a> Splitter<'a> {
    fn new(text: &'a [u8], delimiter: u8, dialect: Dialect<'a>) -> Splitter<'a> {
        let doubles = dialect.escape == dialect.quote;
        let reader = ReaderBuilder::new()
            .delimiter(delimiter)
            .quoting(dialect.quote != 0)
            .quote(dialect.quote)
            .double_quote(doubles)
            .escape((!doubles).then_some(dialect.escape))
            .build();
        let output = vec![0; text.len() + 2];
        Splitter { reader, delimiter, dialect, rest: text, line: 1, output, written: 0, fields: Vec::new() }
    }

    fn skip_while(&mut self, skips: impl Fn(u8) -> bool) {
        self.rest = &self.rest[self.rest.iter().take_while(|&&byte| skips(byte)).count()..];
    }

    fn skip_line(&mut self) {
        self.skip_while(|byte| !matches!(byte, b'\n' | b'\r'));
        self.rest = self.rest.strip_prefix(b"\r\n").or(self.rest.get(1..)).unwrap_or_default();
        self.line += 1;
    }

    fn is_at_line_end(&self) -> bool {
        matches!(self.rest.first(), None | Some(b'\n' | b'\r'))
    }

    /// Reads a record, and says whether it holds more than spaces and delimiters.
    fn record(&mut self) -> Result<bool, Throw> {
        let (first, start, delimiter) = (self.fields.len(), self.written, self.delimiter);
        loop {
            if self.dialect.ignores_repeats {
                self.skip_while(|byte| byte == delimiter);
            }
            // csv-core passes over empty lines, which must be counted, and knows nothing of repeats.
            if (self.dialect.ignores_repeats || self.fields.len() == first) && self.is_at_line_end() {
                self.reader.reset();
                self.skip_line();
                break;
            }
            if self.field()? {
                break;
            }
        }
        let is_blank = self.output[start..self.written].trim_ascii().is_empty();
        Ok(!is_blank || self.fields[first..].iter().any(|field| field.is_quoted))
    }

    /// Reads a field, and says whether it was the last of its record.
    #[inline]
    fn field(&mut self) -> Result<bool, Throw> {
        let (quote, start) = (self.dialect.quote, self.written);
        let spaces = self.rest.iter().take_while(|&&byte| byte == b' ' && byte != self.delimiter).count();
        let is_quoted = quote != 0 && self.rest.get(spaces) == Some(&quote);
        let input = &self.rest[if is_quoted { spaces } else { 0 }..];
        let (mut result, read, written) = self.reader.read_field(input, &mut self.output[start..]);
        let mut raw = &input[..read.saturating_sub(1)];
        if !matches!(result, ReadFieldResult::Field { .. }) {
            raw = input;
            result = match input {
                [] => ReadFieldResult::Field { record_end: true },
                _ => self.reader.read_field(b"\n", &mut [0]).0,
            };
        }
        let ReadFieldResult::Field { record_end } = result else {
            return Err(invalid(self.line, "a quote opens a field and is never closed"));
        };
        self.written += written;
        if is_quoted {
            self.finish_quoted(raw, start)?;
        }
        self.fields.push(Field { start: start as u32, end: self.written as u32, is_quoted });
        let ends_in_crlf = read > 0 && input[read - 1..].starts_with(b"\r\n");
        self.rest = &input[read + usize::from(ends_in_crlf)..];
        self.line += usize::from(record_end);
        Ok(record_end)
    }

    /// csv-core takes any text after a closing quote into the field, which would hide a stray quote.
    fn finish_quoted(&mut self, raw: &[u8], start: usize) -> Result<(), Throw> {
        let Dialect { quote, escape, .. } = self.dialect;
        let trimmed = raw.trim_ascii_end();
        self.written = self.written.saturating_sub(raw.len() - trimmed.len()).max(start);
        let content = &self.output[start..self.written];
        let quotes = content.iter().filter(|&&byte| byte == quote).count();
        let is_sound =
            trimmed.ends_with(&[quote]) && (escape != quote || trimmed.len() == content.len() + quotes + 2);
        if !is_sound {
            let cause =
                "a quoted field goes on after its closing quote; a quote is missing, or must be doubled";
            return Err(invalid(self.line, cause));
        }
        self.line += line_ends(content);
        Ok(())
    }
}
