//! Stable sorts in the order of `isless`. A key is one or more columns, most significant first, and `kinds`
//! has a letter for each of its values: `i` for a signed integer, `u` for an unsigned one, `f` for a float,
//! `b` for a `Bool`, `t` for a string, and `s..` for a substring.

use std::cmp::Ordering;

use julu_luau::{Store, Throw, Value, natives};

use crate::stores::Run;
use crate::text::Text;

const SIGN: u64 = 1 << 63;

/// A word that orders as `isless` orders the float: -0.0 before 0.0, and every NaN last.
fn float_rank(x: f64) -> u64 {
    match x.to_bits() {
        _ if x.is_nan() => u64::MAX,
        bits if bits & SIGN == 0 => bits | SIGN,
        bits => !bits,
    }
}

fn ranked_float(rank: u64) -> f64 {
    f64::from_bits(if rank & SIGN != 0 { rank ^ SIGN } else { !rank })
}

/// The first eight bytes as a word, which settles most comparisons without following a pointer.
fn text_rank(text: &[u8]) -> u64 {
    let mut prefix = [0; 8];
    prefix.iter_mut().zip(text).for_each(|(to, from)| *to = *from);
    u64::from_be_bytes(prefix)
}

/// A rank above an index, so that equal ranks keep their order.
type Entry = u128;

struct Keys<'v, 'a> {
    values: &'v [Value<'a>],
    kinds: &'v [u8],
    descending: bool,
}

impl<'a> Keys<'_, 'a> {
    fn text(&self, entry: Entry, column: usize) -> Option<&'a [u8]> {
        let values = &self.values[entry as u32 as usize * self.kinds.len() + column..];
        if self.kinds[column] == b's' {
            Some(Text::of(*values.first_chunk()?)?.bytes())
        } else {
            values[0].as_bytes()
        }
    }

    fn rank(&self, entry: Entry, column: usize) -> Option<u64> {
        let value = self.values[entry as u32 as usize * self.kinds.len() + column];
        let rank = match self.kinds[column] {
            b'f' => float_rank(value.as_float()?),
            b'i' => value.as_int()?.cast_unsigned() ^ SIGN,
            b'u' => value.as_int()?.cast_unsigned(),
            b'b' => value.as_boolean()?.into(),
            _ => text_rank(self.text(entry, column)?),
        };
        Some(if self.descending { !rank } else { rank })
    }

    fn compare_texts(&self, a: Entry, b: Entry, column: usize) -> Ordering {
        let order = self.text(a, column).cmp(&self.text(b, column));
        if self.descending { order.reverse() } else { order }
    }

    /// Sorts entries that agree in the earlier columns. `None` if a value is not of its kind, as when it is undefined.
    fn sort(&self, entries: &mut [Entry], column: usize) -> Option<()> {
        let Some(&kind) = self.kinds.get(column).filter(|_| entries.len() > 1) else { return Some(()) };
        for entry in entries.iter_mut() {
            *entry = Entry::from(self.rank(*entry, column)?) << 64 | Entry::from(*entry as u32);
        }
        entries.sort_unstable();
        let next = column + if kind == b's' { 3 } else { 1 };
        for ties in entries.chunk_by_mut(|a, b| a >> 64 == b >> 64).filter(|ties| ties.len() > 1) {
            if let b's' | b't' = kind {
                ties.sort_by(|&a, &b| self.compare_texts(a, b, column));
                let same_texts = ties.chunk_by_mut(|&a, &b| self.compare_texts(a, b, column).is_eq());
                same_texts
                    .take_while(|_| next < self.kinds.len())
                    .try_for_each(|ties| self.sort(ties, next))?;
            } else {
                self.sort(ties, next)?;
            }
        }
        Some(())
    }

    /// The indices of the keys in sorted order.
    fn order(&self) -> Result<impl ExactSizeIterator<Item = usize> + use<>, Throw> {
        let count = self.values.len() / self.kinds.len();
        let mut entries = Vec::new();
        entries.try_reserve_exact(count).map_err(|_| Throw::OUT_OF_MEMORY)?;
        entries.extend(0..count as Entry);
        self.sort(&mut entries, 0).ok_or_else(|| Throw::plain("UndefRefError"))?;
        Ok(entries.into_iter().map(|entry| entry as u32 as usize))
    }
}

/// Numbers of equal rank are the same, so they sort as bare words. `None` if there is a NaN.
fn sorted_ranks(values: &[Value], is_float: bool) -> Option<Vec<u64>> {
    let rank = |value: &Value| match is_float {
        true => value.as_float().filter(|x| !x.is_nan()).map(float_rank),
        false => value.as_int().map(|int| int.cast_unsigned() ^ SIGN),
    };
    let mut ranks = Vec::new();
    ranks.try_reserve_exact(values.len()).ok()?;
    for value in values {
        ranks.push(rank(value)?);
    }
    ranks.sort_unstable();
    Some(ranks)
}

natives! {
    /// Sorts floats or signed integers in place, and says whether it could.
    fn sort_numbers(run: Run, is_float: bool, descending: bool) -> Result<bool, Throw> {
        let Some(mut ranks) = run.store.view(run.values.clone(), |values| sorted_ranks(values, is_float))? else {
            return Ok(false);
        };
        if descending {
            ranks.reverse();
        }
        let value = |rank| if is_float { Value::float(ranked_float(rank)) } else { Value::int((rank ^ SIGN).cast_signed()) };
        run.store.edit(run.values, |slots| slots.iter_mut().zip(ranks).for_each(|(slot, rank)| *slot = value(rank)))?;
        Ok(true)
    }

    /// The positions of the keys, from 1, in sorted order.
    fn sort_order<'a>(keys: Run<'a>, kinds: &[u8], descending: bool) -> Result<Store<'a>, Throw> {
        if kinds.len() != keys.stride {
            return Err(Throw::argument("the keys are not of their kind"));
        }
        keys.store.derive(keys.values.clone(), keys.values.len() / keys.stride, |values, filler| {
            let mut order = Keys { values, kinds, descending }.order()?;
            order.try_for_each(|index| filler.push([Value::float((index + 1) as f64)]))
        })
    }
}

#[cfg(test)]
mod tests {
    use julu_luau::Value;

    use super::Keys;

    fn order(values: &[Value], kinds: &str, descending: bool) -> Vec<usize> {
        Keys { values, kinds: kinds.as_bytes(), descending }.order().into_iter().flatten().collect()
    }

    #[test]
    fn floats_follow_isless_and_ties_keep_their_order() {
        let keys = [f64::NAN, 0.0, -f64::NAN, -0.0, f64::NEG_INFINITY, 0.0].map(Value::float);
        assert_eq!(order(&keys, "f", false), [4, 3, 1, 5, 0, 2]);
        assert_eq!(order(&keys, "f", true), [0, 2, 1, 5, 3, 4]);
    }

    #[test]
    fn the_sign_bit_counts_by_kind() {
        let keys = [1, i64::MIN, -1].map(Value::int);
        assert_eq!(order(&keys, "i", false), [1, 2, 0]);
        assert_eq!(order(&keys, "u", false), [0, 1, 2]);
    }

    #[test]
    fn later_columns_settle_ties() {
        let keys = [2, 1, 1, 9, 2, 0, 1, 9].map(Value::int);
        assert_eq!(order(&keys, "ii", false), [1, 3, 2, 0]);
        assert_eq!(order(&keys, "ii", true), [0, 2, 1, 3]);
    }
}
