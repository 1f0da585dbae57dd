//! Reads JSON straight into Julia values, on jiter.
//!
//! Each value is made as an `Any` holds it: a tag and a payload. The payloads of arrays and objects
//! mirror the fields of `Core.Array` and of `JSON.Object`.

use std::io::Write;
use std::ops::Range;

use jiter::{Jiter, JiterError, Peek};
use julu_luau::{IntoValue, Store, Throw, Value, Vm, natives};
use rustc_hash::FxHashMap;

use crate::text::{decode, line_ends};

/// Up to this many entries, comparing keys with one another is quicker than hashing them.
const FEW_ENTRIES: usize = 24;
/// A key, a tag and a payload.
const ENTRY_WIDTH: usize = 3;

type Tagged<'a> = (Value<'a>, Value<'a>);

/// The places of the sample values that Julia passes for their tags.
#[derive(Clone, Copy)]
enum Sample {
    Null,
    Bool,
    Int,
    Float,
    String,
    /// A `Symbol` of the digits of a number that 64 bits cannot hold.
    Huge,
    Array,
    Object,
}

enum Fault {
    Syntax(JiterError),
    Thrown(Throw),
}

impl From<JiterError> for Fault {
    fn from(error: JiterError) -> Fault {
        Fault::Syntax(error)
    }
}

impl From<Throw> for Fault {
    fn from(throw: Throw) -> Fault {
        Fault::Thrown(throw)
    }
}

/// An array or object whose end has not been met.
struct Open {
    is_object: bool,
    /// Where its contents start among the pending values.
    start: usize,
}

struct Builder<'a> {
    vm: Vm<'a>,
    samples: Vec<Value<'a>>,
    pending: Vec<Value<'a>>,
    has_huge: bool,
}

impl<'a> Builder<'a> {
    fn push(&mut self, sample: Sample, payload: Value<'a>) {
        self.pending.extend([self.samples[2 * sample as usize], payload]);
    }

    /// Adds one whole document to the pending values. There is no recursion, so any depth will do.
    fn document(&mut self, parser: &mut Jiter) -> Result<(), Fault> {
        let mut open: Vec<Open> = Vec::new();
        let mut next = Some(parser.peek()?);
        loop {
            let start = self.pending.len();
            match next {
                Some(Peek::Array) => {
                    open.push(Open { is_object: false, start });
                    next = parser.known_array()?;
                    continue;
                }
                Some(Peek::Object) => {
                    open.push(Open { is_object: true, start });
                    next = if self.key(parser.known_object()?)? { Some(parser.peek()?) } else { None };
                    continue;
                }
                Some(peek) => self.scalar(parser, peek)?,
                None => open.pop().map_or(Ok(()), |ended| self.close(ended))?,
            }
            next = match open.last() {
                None => return Ok(parser.finish()?),
                Some(Open { is_object: false, .. }) => parser.array_step()?,
                Some(_) if self.key(parser.next_key()?)? => Some(parser.peek()?),
                Some(_) => None,
            };
        }
    }

    /// Adds the key, and says whether there was one.
    fn key(&mut self, key: Option<&str>) -> Result<bool, Throw> {
        let Some(key) = key else { return Ok(false) };
        self.pending.push(self.vm.string(key.as_bytes())?);
        Ok(true)
    }

    fn scalar(&mut self, parser: &mut Jiter, peek: Peek) -> Result<(), Fault> {
        let (sample, payload) = match peek {
            Peek::Null => parser.known_null().map(|()| (Sample::Null, self.samples[1]))?,
            Peek::True | Peek::False => (Sample::Bool, Value::boolean(parser.known_bool(peek)?)),
            Peek::String => (Sample::String, self.vm.string(parser.known_str()?.as_bytes())?),
            _ => self.number(parser.known_number_bytes(peek)?)?,
        };
        self.push(sample, payload);
        Ok(())
    }

    fn number(&mut self, digits: &[u8]) -> Result<(Sample, Value<'a>), Throw> {
        let is_whole = digits.iter().all(|&byte| byte.is_ascii_digit() || byte == b'-');
        let text = str::from_utf8(digits).unwrap_or_default();
        let number = if is_whole {
            text.parse().ok().map(|int| (Sample::Int, Value::int(int)))
        } else {
            let fits = |float: &f64| !float.is_infinite() || text.ends_with("Infinity");
            text.parse().ok().filter(fits).map(|float| (Sample::Float, Value::float(float)))
        };
        self.has_huge |= number.is_none();
        number.map_or_else(|| Ok((Sample::Huge, self.vm.string(digits)?)), Ok)
    }

    fn close(&mut self, Open { is_object, start }: Open) -> Result<(), Throw> {
        if is_object {
            self.merge_repeated_keys(start);
        }
        let length = Value::int((self.pending.len() - start) as i64 / 2);
        let contents = Store::collect(self.vm, self.pending.drain(start..))?.into_value(self.vm)?;
        let no = Value::boolean(false);
        let (sample, fields) = match is_object {
            true => (Sample::Object, Store::collect(self.vm, [contents, no])?),
            false => {
                (Sample::Array, Store::collect(self.vm, [contents, contents, Value::int(0), length, no])?)
            }
        };
        self.push(sample, fields.into_value(self.vm)?);
        Ok(())
    }

    /// A repeated key keeps its first place and its last value. Equal strings have one address.
    fn merge_repeated_keys(&mut self, start: usize) {
        let entries = &mut self.pending[start..];
        let is_few = entries.len() <= FEW_ENTRIES * ENTRY_WIDTH;
        let mut places = FxHashMap::default();
        let mut end = 0;
        for at in (0..entries.len()).step_by(ENTRY_WIDTH) {
            let key = entries[at].address();
            let place = match is_few {
                true => {
                    (0..end).step_by(ENTRY_WIDTH).find(|&seen| entries[seen].address() == key).unwrap_or(end)
                }
                false => *places.entry(key).or_insert(end),
            };
            if place != at {
                entries.copy_within(at..at + ENTRY_WIDTH, place);
            }
            end = end.max(place + ENTRY_WIDTH);
        }
        self.pending.truncate(start + end);
    }

    fn read(&mut self, text: &str, run: Range<usize>, allow_nan: bool) -> Result<(), Throw> {
        let parser = Jiter::new(&text.as_bytes()[run.clone()]);
        self.document(&mut if allow_nan { parser.with_allow_inf_nan() } else { parser }).map_err(|fault| {
            match fault {
                Fault::Thrown(throw) => throw,
                Fault::Syntax(error) => explain(text, run.start + error.index, &error),
            }
        })
    }
}

fn explain(text: &str, at: usize, error: &JiterError) -> Throw {
    let (before, after) = text.split_at(text.floor_char_boundary(at));
    let line = 1 + line_ends(before.as_bytes());
    let column = 1 + before.chars().rev().take_while(|c| !matches!(c, '\n' | '\r')).count();
    let advice = match after.chars().next() {
        Some('/' | '#') => "; JSON has no comments",
        Some('\'' | '\u{201c}' | '\u{201d}') => "; strings need straight double quotes",
        Some('\0') => "; this is a NUL byte, so the encoding may not be UTF-8",
        Some('{' | '[') if before.trim_end().ends_with(['}', ']']) => {
            "; for one value on each line, pass jsonlines=true"
        }
        _ if ["NaN", "Inf"].iter().any(|word| after.starts_with(word)) => "; pass allownan=true to read it",
        _ => "",
    };
    let near: String = after.chars().take_while(|c| !matches!(c, '\n' | '\r')).take(20).collect();
    let near = if near.is_empty() { near } else { format!(" at {near:?}") };
    Throw::argument(format!(
        "invalid JSON at line {line}, column {column}: {}{near}{advice}",
        error.error_type
    ))
}

natives! {
    /// The value, and whether it holds a huge number. With `by_line` it is an array of each line's value.
    fn json_parse<'a>(
        vm: Vm<'a>,
        bytes: &[u8],
        samples: Store<'a>,
        allow_nan: bool,
        by_line: bool,
    ) -> Result<(Tagged<'a>, bool), Throw> {
        let text = decode(bytes, "JSON")?;
        let samples = samples.read(0..2 * (Sample::Object as usize + 1))?;
        let mut builder = Builder { vm, samples, pending: Vec::new(), has_huge: false };
        if by_line {
            let mut start = 0;
            for line in text.split_inclusive(['\n', '\r']) {
                if !line.trim_ascii().is_empty() {
                    builder.read(text, start..start + line.trim_ascii_end().len(), allow_nan)?;
                }
                start += line.len();
            }
            builder.close(Open { is_object: false, start: 0 })?;
        } else {
            builder.read(text, 0..text.len(), allow_nan)?;
        }
        Ok(((builder.pending[0], builder.pending[1]), builder.has_huge))
    }

    /// The text as a JSON string, with its quotes.
    fn json_quoted(text: &[u8]) -> Vec<u8> {
        let mut quoted = Vec::with_capacity(text.len() + 2);
        quoted.push(b'"');
        for &byte in text {
            match byte {
                b'"' | b'\\' => quoted.extend([b'\\', byte]),
                8..=10 | 12 | 13 => quoted.extend([b'\\', b"btn fr"[usize::from(byte - 8)]]),
                ..0x20 | 0x7f => write!(quoted, "\\u{byte:04x}").unwrap_or_default(),
                _ => quoted.push(byte),
            }
        }
        quoted.push(b'"');
        quoted
    }
}
