//! Making strings, and moving bytes between strings, stores and buffers.

use julu_luau::{Argument, Arguments, Buffer, MAX_BYTES, Rest, Store, Throw, Value, Vm, natives};

use super::chars::{Char, chars, text_length};
use super::unicode::columns;
use super::{Text, reserve};
use crate::numbers::float_text::with_float_text;
use crate::numbers::integer_text::decimal;

fn push_copies(out: &mut Vec<u8>, piece: &[u8], count: usize) {
    let (start, length) = (out.len(), piece.len() * count);
    out.extend_from_slice(&piece[..piece.len().min(length)]);
    while out.len() < start + length {
        let written = out.len() - start;
        out.extend_from_within(start..start + written.min(length - written));
    }
}

/// The longest text of a number.
const NUMBER_ROOM: usize = 24;

/// A part of a text to be made.
pub enum Piece<'a> {
    Bytes(&'a [u8]),
    Int(i64),
    Float(f64),
}

impl<'a> Piece<'a> {
    /// From a string; a run of text; or anything, a number, and -1 for an integer or -2 for a float.
    #[inline(always)]
    pub fn of(values: &[Value<'a>]) -> Result<Piece<'a>, Throw> {
        let piece = match *values {
            [_, number, mark] if mark.as_float() == Some(-1.0) => number.as_int().map(Piece::Int),
            [_, number, mark] if mark.as_float() == Some(-2.0) => number.as_float().map(Piece::Float),
            [string, offset, length] => {
                Text::of([string, offset, length]).map(|text| Piece::Bytes(text.bytes))
            }
            _ => values[0].as_bytes().map(Piece::Bytes),
        };
        piece.ok_or_else(|| Throw::plain("UndefRefError"))
    }

    #[inline(always)]
    fn room(&self) -> usize {
        if let Piece::Bytes(bytes) = self { bytes.len() } else { NUMBER_ROOM }
    }

    #[inline(always)]
    fn write(&self, out: &mut Vec<u8>) {
        match *self {
            Piece::Bytes([]) => {}
            Piece::Bytes(&[byte]) => out.push(byte),
            _ => self.with_text(|text| out.extend_from_slice(text)),
        }
    }

    #[inline(always)]
    pub fn with_text<R>(&self, take: impl FnOnce(&[u8]) -> R) -> R {
        match *self {
            Piece::Bytes(bytes) => take(bytes),
            Piece::Int(int) => take(decimal(int, &mut [0; 65])),
            Piece::Float(float) => with_float_text(float, take),
        }
    }
}

impl<'a> Argument<'a> for Piece<'a> {
    const COUNT: usize = 3;

    #[inline(always)]
    fn read(arguments: &mut Arguments<'a>) -> Result<Piece<'a>, Throw> {
        Piece::of(&[arguments.read()?, arguments.read()?, arguments.read()?])
    }
}

/// Joins pieces of `WIDTH` values each.
#[inline(always)]
fn join<const WIDTH: usize>(values: &[Value], delimiter: &[u8], last: &[u8]) -> Result<Vec<u8>, Throw> {
    let pieces = values.as_chunks::<WIDTH>().0;
    let mut length = delimiter.len().max(last.len()).saturating_mul(pieces.len().saturating_sub(1));
    for piece in pieces {
        length = length.saturating_add(Piece::of(piece)?.room());
    }
    let mut out = reserve(Some(length))?;
    for (index, piece) in pieces.iter().enumerate() {
        if index > 0 {
            Piece::Bytes(if index + 1 == pieces.len() { last } else { delimiter }).write(&mut out);
        }
        Piece::of(piece)?.write(&mut out);
    }
    Ok(out)
}

fn join_store<const WIDTH: usize>(
    store: Store,
    offset: usize,
    delimiter: &[u8],
    last: &[u8],
) -> Result<Vec<u8>, Throw> {
    store.view(offset.saturating_mul(WIDTH)..store.len(), |values| join::<WIDTH>(values, delimiter, last))?
}

natives! {
    fn text_repeat(text: Text, count: u64) -> Result<Vec<u8>, Throw> {
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        let mut out = reserve(count.checked_mul(text.len()))?;
        push_copies(&mut out, &text, count);
        Ok(out)
    }

    /// Pads with copies of `pad`, then one of its characters for each column that is left.
    /// `None` if it needs to and `pad` has no width.
    fn text_pad(text: Text, width: i64, pad: Text, on_left: bool) -> Result<Option<Vec<u8>>, Throw> {
        let lacking = usize::try_from(width.max(0)).unwrap_or(usize::MAX).saturating_sub(columns(&text));
        let pad_width = columns(&pad);
        let Some(copies) = lacking.checked_div(pad_width) else {
            return Ok((lacking == 0).then(|| text.to_vec()));
        };
        let part = chars(&pad).nth(lacking % pad_width).map_or(pad.len(), |(at, _)| at);
        let mut out = reserve(copies.checked_mul(pad.len()).and_then(|length| length.checked_add(part + text.len())))?;
        let (before, after): (&[u8], &[u8]) = if on_left { (&[], &text) } else { (&text, &[]) };
        out.extend_from_slice(before);
        push_copies(&mut out, &pad, copies);
        out.extend_from_slice(&pad[..part]);
        out.extend_from_slice(after);
        Ok(Some(out))
    }

    fn text_join(strings: Store, offset: usize, delimiter: Text, last: Text) -> Result<Vec<u8>, Throw> {
        join_store::<1>(strings, offset, &delimiter, &last)
    }

    fn text_join_pieces(pieces: Store, offset: usize, delimiter: Text, last: Text) -> Result<Vec<u8>, Throw> {
        join_store::<3>(pieces, offset, &delimiter, &last)
    }

    fn text_concat(pieces: Rest) -> Result<Vec<u8>, Throw> {
        join::<3>(&pieces, &[], &[])
    }

    fn text_reverse(text: Text) -> Vec<u8> {
        let mut out = vec![0; text.len()];
        for (at, c) in chars(&text) {
            let end = text.len() - at;
            out[end - c.length()..end].copy_from_slice(&text[at..at + c.length()]);
        }
        out
    }

    /// The characters at `first:step:last`, if they are all there and ASCII.
    fn text_ascii_steps(text: Text, first: i64, step: i64, last: i64) -> Option<Vec<u8>> {
        let index = |position: i64| usize::try_from(position).ok()?.checked_sub(1);
        let stride = usize::try_from(step.unsigned_abs()).ok().filter(|&stride| stride > 0)?;
        let picked: Vec<u8> = match step > 0 {
            true => text.get(index(first)?..=index(last)?)?.iter().step_by(stride).copied().collect(),
            false => text.get(index(last)?..=index(first)?)?.iter().rev().step_by(stride).copied().collect(),
        };
        picked.is_ascii().then_some(picked)
    }

    fn text_to_store<'a>(vm: Vm<'a>, text: Text) -> Result<Store<'a>, Throw> {
        Store::build(vm, text.len(), |filler| text.iter().try_for_each(|&byte| filler.push([Value::float(byte.into())])))
    }

    fn text_to_chars<'a>(vm: Vm<'a>, text: Text) -> Result<Store<'a>, Throw> {
        let store = Store::with_capacity(vm, text_length(text))?;
        store.write(0, chars(&text).map(|(_, c)| c.0))?;
        Ok(store)
    }

    /// Of the characters in a store, from the one at `offset` on.
    fn text_from_chars(store: Store, offset: usize) -> Result<Vec<u8>, Throw> {
        let mut out = reserve(store.len().checked_sub(offset))?;
        for i in offset..store.len() {
            out.extend(Char(store.get(i)?).bytes());
        }
        Ok(out)
    }

    fn text_from_store(bytes: Store, offset: usize, length: usize) -> Result<Vec<u8>, Throw> {
        bytes.view(offset..offset.saturating_add(length), |values| {
            values.iter().map(|value| value.as_float().unwrap_or(0.0) as i32 as u8).collect()
        })
    }

    /// The low `size` bytes, least significant first.
    fn word_to_bytes(word: u64, size: usize) -> Vec<u8> {
        word.to_le_bytes().into_iter().take(size).collect()
    }

    fn word_from_bytes(text: Text) -> u64 {
        text.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))
    }

    /// A copy with room for at least `length` bytes, and to spare.
    fn bytes_grow<'a>(vm: Vm<'a>, bytes: &[u8], length: i64) -> Result<Buffer<'a>, Throw> {
        let doubled = (bytes.len() * 2).clamp(64, MAX_BYTES) as i64;
        crate::bytes::bytes_resize(vm, bytes, length.max(doubled))
    }

    /// Gives the offset after it, or `None` if that would be past `room`.
    fn bytes_write_piece(bytes: &mut [u8], at: usize, room: i64, piece: Piece) -> Option<usize> {
        piece.with_text(|text| {
            let end = at.checked_add(text.len()).filter(|&end| end as i64 <= room)?;
            bytes.get_mut(at..end)?.copy_from_slice(text);
            Some(end)
        })
    }

    /// How many bytes of a run there are up to and including the first `delimiter`.
    fn bytes_count_through(bytes: &[u8], start: usize, count: usize, delimiter: u8) -> Result<usize, Throw> {
        let run = bytes.get(start..start.saturating_add(count)).ok_or(Throw::BOUNDS)?;
        Ok(memchr::memchr(delimiter, run).map_or(run.len(), |at| at + 1))
    }
}
