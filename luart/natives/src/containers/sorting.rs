//! Stable sorts in the order of `isless`. `kind` says how to read the keys: `signed`, `unsigned`,
//! `float` or `text`.

use std::cmp::Reverse;

use julu_luau::{Store, Throw, Value, natives};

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
fn text_rank(text: &[u8]) -> (u64, &[u8]) {
    let mut prefix = [0; 8];
    prefix.iter_mut().zip(text).for_each(|(to, from)| *to = *from);
    (u64::from_be_bytes(prefix), text)
}

fn order_by<'a, K: Ord + Copy>(
    keys: &[Value<'a>],
    descending: bool,
    rank: impl Fn(Value<'a>) -> Option<K>,
) -> Result<Vec<usize>, Throw> {
    let mut ranked = Vec::new();
    ranked.try_reserve_exact(keys.len()).map_err(|_| Throw::OUT_OF_MEMORY)?;
    for (index, key) in keys.iter().enumerate() {
        ranked.push((rank(*key).ok_or_else(|| Throw::argument("the keys are not of one kind"))?, index));
    }
    if descending {
        ranked.sort_by_key(|(rank, _)| Reverse(*rank));
    } else {
        ranked.sort_by_key(|(rank, _)| *rank);
    }
    Ok(ranked.into_iter().map(|(_, index)| index).collect())
}

/// The indices of `keys` in sorted order.
fn order(keys: &[Value], kind: &str, descending: bool) -> Result<Vec<usize>, Throw> {
    let word: fn(Value) -> Option<u64> = match kind {
        "text" => return order_by(keys, descending, |key| key.as_bytes().map(text_rank)),
        "float" => |key| key.as_float().map(float_rank),
        "signed" => |key| key.as_int().map(|int| int.cast_unsigned() ^ SIGN),
        "unsigned" => |key| key.as_int().map(i64::cast_unsigned),
        _ => return Err(Throw::argument("unknown kind of key")),
    };
    order_by(keys, descending, word)
}

/// Numbers of equal rank are the same, so they sort as bare words. `None` for text, or if there is a NaN.
fn sorted_ranks(values: Store, kind: &str) -> Result<Option<Vec<u64>>, Throw> {
    let mut ranks: Vec<u64> = match kind {
        "float" => values.to_vec::<f64>()?.into_iter().map(float_rank).collect(),
        "signed" => values.to_vec::<u64>()?.into_iter().map(|bits| bits ^ SIGN).collect(),
        _ => return Ok(None),
    };
    ranks.sort_unstable();
    Ok((kind != "float" || ranks.last() != Some(&u64::MAX)).then_some(ranks))
}

natives! {
    fn sort_values(values: Store, kind: &str, descending: bool) -> Result<(), Throw> {
        if let Some(mut ranks) = sorted_ranks(values, kind)? {
            if descending {
                ranks.reverse();
            }
            return match kind {
                "float" => values.write(0, ranks.into_iter().map(ranked_float)),
                _ => values.write(0, ranks.into_iter().map(|rank| rank ^ SIGN)),
            };
        }
        let old: Vec<Value> = values.to_vec()?;
        values.write(0, order(&old, kind, descending)?.into_iter().map(|index| old[index]))
    }

    /// Sorts positions in `keys`, which count from 1, by the keys there.
    fn sort_positions<'a>(positions: Store<'a>, keys: Store<'a>, kind: &str, descending: bool) -> Result<(), Throw> {
        let chosen = positions.to_vec::<usize>()?.into_iter().map(|position| keys.get(position.wrapping_sub(1)));
        positions.permute(0, &order(&chosen.collect::<Result<Vec<Value>, Throw>>()?, kind, descending)?)
    }
}

#[cfg(test)]
mod tests {
    use julu_luau::Value;

    use super::{order, text_rank};

    #[test]
    fn floats_follow_isless_and_ties_keep_their_order() {
        let keys = [f64::NAN, 0.0, -f64::NAN, -0.0, f64::NEG_INFINITY, 0.0].map(Value::float);
        assert_eq!(order(&keys, "float", false).ok(), Some(vec![4, 3, 1, 5, 0, 2]));
        assert_eq!(order(&keys, "float", true).ok(), Some(vec![0, 2, 1, 5, 3, 4]));
    }

    #[test]
    fn the_sign_bit_counts_by_kind() {
        let keys = [1, i64::MIN, -1].map(Value::int);
        assert_eq!(order(&keys, "signed", false).ok(), Some(vec![1, 2, 0]));
        assert_eq!(order(&keys, "unsigned", false).ok(), Some(vec![0, 1, 2]));
    }

    #[test]
    fn text_is_ordered_by_all_its_bytes() {
        let texts: [&[u8]; 5] = [b"", b"a", b"a\0", b"abcdefgh1", b"abcdefgh2"];
        assert!(texts.map(text_rank).is_sorted_by(|a, b| a < b));
    }
}
