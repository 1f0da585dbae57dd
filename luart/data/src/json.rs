//! Reads JSON straight into Julia values, on jiter.
//!
//! Each value is made as an `Any` holds it: a tag and a payload. The payloads of arrays and objects
//! mirror the fields of `Core.Array` and of `JSON.Object`.

use std::io::Write;
use std::ops::Range;

use jiter::{Jiter, JiterError, NumberAny, NumberInt, Peek};
use julu_luau::{IntoValue, Store, Throw, Value, Vm, natives};
use rustc_hash::FxHashMap;

use crate::text::{decode, line_ends};

/// Up to this many keys, comparing them with one another is quicker than hashing them.
const FEW_KEYS: usize = 24;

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

/// The keys of the latest object at some depth. The next one mostly has the same, and then shares them.
#[derive(Default)]
struct Shape<'a> {
    keys: Vec<Value<'a>>,
    /// The store of `keys`, unless they have changed since it was made.
    store: Option<Value<'a>>,
}

struct Builder<'a> {
    vm: Vm<'a>,
    samples: Vec<Value<'a>>,
    /// The tags and payloads of the contents of what is open.
    pending: Vec<Value<'a>>,
    /// One for each depth of objects.
    shapes: Vec<Shape<'a>>,
    open_objects: usize,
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
                    self.open_objects += 1;
                    self.shapes.resize_with(self.shapes.len().max(self.open_objects), Shape::default);
                    next = if self.key(parser.known_object()?, start)? { Some(parser.peek()?) } else { None };
                    continue;
                }
                Some(peek) => self.scalar(parser, peek)?,
                None => open.pop().map_or(Ok(()), |ended| self.close(ended))?,
            }
            next = match open.last() {
                None => return Ok(parser.finish()?),
                Some(Open { is_object: false, .. }) => parser.array_step()?,
                Some(object) if self.key(parser.next_key()?, object.start)? => Some(parser.peek()?),
                Some(_) => None,
            };
        }
    }

    /// Notes a key of the object whose contents begin at `start`, and says whether there was one.
    fn key(&mut self, key: Option<&str>, start: usize) -> Result<bool, Throw> {
        let Some(key) = key.map(str::as_bytes) else { return Ok(false) };
        let (shape, place) = (&mut self.shapes[self.open_objects - 1], (self.pending.len() - start) / 2);
        if shape.keys.get(place).and_then(|known| known.as_bytes()) != Some(key) {
            shape.keys.truncate(place);
            shape.keys.push(self.vm.string(key)?);
            shape.store = None;
        }
        Ok(true)
    }

    fn scalar(&mut self, parser: &mut Jiter, peek: Peek) -> Result<(), Fault> {
        let (sample, payload) = match peek {
            Peek::Null => parser.known_null().map(|()| (Sample::Null, self.samples[1]))?,
            Peek::True | Peek::False => (Sample::Bool, Value::boolean(parser.known_bool(peek)?)),
            Peek::String => (Sample::String, self.vm.string(parser.known_str()?.as_bytes())?),
            _ => self.number(parser, peek)?,
        };
        self.push(sample, payload);
        Ok(())
    }

    fn number(&mut self, parser: &mut Jiter, peek: Peek) -> Result<(Sample, Value<'a>), Fault> {
        let start = parser.current_index();
        match parser.known_number(peek) {
            Ok(NumberAny::Int(NumberInt::Int(int))) => return Ok((Sample::Int, Value::int(int))),
            Ok(NumberAny::Float(float))
                if !float.is_infinite() || parser.slice_to_current(start).ends_with(b"Infinity") =>
            {
                return Ok((Sample::Float, Value::float(float)));
            }
            Ok(_) => {}
            // A failure consumes nothing. This passes over a long integer, and fails again on anything else.
            Err(_) => _ = parser.known_number_bytes(peek)?,
        }
        self.has_huge = true;
        Ok((Sample::Huge, self.vm.string(parser.slice_to_current(start))?))
    }

    fn close(&mut self, Open { is_object, start }: Open) -> Result<(), Throw> {
        let keys = is_object.then(|| self.finish_keys(start)).transpose()?;
        let (length, no) = (Value::int((self.pending.len() - start) as i64 / 2), Value::boolean(false));
        let values = table(self.vm, &self.pending[start..])?;
        self.pending.truncate(start);
        match keys {
            Some(keys) => self.push(Sample::Object, table(self.vm, &[keys, values, no])?),
            None => self.push(Sample::Array, table(self.vm, &[values, values, Value::int(0), length, no])?),
        }
        Ok(())
    }

    /// The store of the keys of the object that has ended.
    fn finish_keys(&mut self, start: usize) -> Result<Value<'a>, Throw> {
        self.open_objects -= 1;
        let (shape, count) = (&mut self.shapes[self.open_objects], (self.pending.len() - start) / 2);
        if let Some(store) = shape.store.filter(|_| shape.keys.len() == count) {
            return Ok(store);
        }
        shape.keys.truncate(count);
        merge_repeats(&mut shape.keys, &mut self.pending[start..]);
        self.pending.truncate(start + 2 * shape.keys.len());
        Ok(*shape.store.insert(table(self.vm, &shape.keys)?))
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

fn table<'a>(vm: Vm<'a>, values: &[Value<'a>]) -> Result<Value<'a>, Throw> {
    Store::collect(vm, values.iter().copied())?.into_value(vm)
}

/// A repeated key keeps its first place and its last value. Equal strings have one address.
fn merge_repeats<'a>(keys: &mut Vec<Value<'a>>, values: &mut [Value<'a>]) {
    let (mut places, mut end) = (FxHashMap::default(), 0);
    for at in 0..keys.len() {
        let address = keys[at].address();
        let place = match keys.len() <= FEW_KEYS {
            true => keys[..end].iter().position(|seen| seen.address() == address).unwrap_or(end),
            false => *places.entry(address).or_insert(end),
        };
        keys[place] = keys[at];
        values.copy_within(2 * at..2 * at + 2, 2 * place);
        end = end.max(place + 1);
    }
    keys.truncate(end);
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
        let mut builder = Builder { vm, samples, pending: Vec::new(), shapes: Vec::new(), open_objects: 0, has_huge: false };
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
