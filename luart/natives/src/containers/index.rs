//! The index of a dictionary whose keys are a few integers, `Bool`s and strings each. One call hashes a key,
//! probes and compares, where Luau's own table could only take a hash of it.
//!
//! An index is a buffer of words, at most half full and probed linearly. A word is zero, or the top half
//! of a key's hash above its position in the store of keys.

use julu_luau::{Buffer, Rest, Store, Throw, Value, Vm, natives};

type Word = [u8; 8];

const FIRST_SIZE: usize = 16;
const POSITION: u64 = u32::MAX as u64;

#[inline(always)]
fn hash(key: &[Value]) -> u64 {
    let mix = |hash: u64, value: &Value| {
        let (low, high) = (hash ^ value.content_bits()).carrying_mul(0x9e37_79b9_7f4a_7c15, 0);
        low ^ high
    };
    key.iter().fold(0x2545_f491_4f6c_dd1d, mix).wrapping_mul(0xbf58_476d_1ce4_e5b9) & !POSITION
}

/// Where a word belongs. Growth keeps the order of words, so it reads and writes in sequence.
#[inline(always)]
fn home(word: u64, size: usize) -> usize {
    (((word >> 32) * size as u64) >> 32) as usize
}

/// The first place from the home of `word` on that is empty, or that `stops_at`.
#[inline(always)]
fn probe(words: &[Word], word: u64, mut stops_at: impl FnMut(u64) -> bool) -> Option<usize> {
    let mut at = home(word, words.len());
    for _ in 0..words.len() {
        let found = u64::from_le_bytes(words[at]);
        if found == 0 || stops_at(found) {
            return Some(at);
        }
        at = (at + 1) & (words.len() - 1);
    }
    None
}

#[inline(always)]
fn insert(words: &mut [Word], word: u64) -> Result<(), Throw> {
    let at = probe(words, word, |_| false).ok_or(Throw::BOUNDS)?;
    words[at] = word.to_le_bytes();
    Ok(())
}

/// Later words move back into the gap, so that no probe stops short of them.
fn remove(words: &mut [Word], word: u64) -> Option<()> {
    let (mut gap, mask) = (probe(words, word, |found| found == word)?, words.len() - 1);
    for at in (gap + 1..gap + words.len()).map(|at| at & mask) {
        let later = u64::from_le_bytes(words[at]);
        if later == 0 {
            break;
        }
        if at.wrapping_sub(home(later, words.len())) & mask >= at.wrapping_sub(gap) & mask {
            (words[gap], gap) = (words[at], at);
        }
    }
    words[gap] = [0; 8];
    Some(())
}

natives! {
    /// The position of `key` in `keys`, or 0. Translated code calls this as a function of Luau's library.
    fn index_find<'a>(index: &[u8], keys: Store<'a>, key: Rest<'a>) -> u32 {
        let (words, hash) = (index.as_chunks().0, hash(&key));
        let mut position = 0;
        probe(words, hash, |word| {
            let is_key = word & !POSITION == hash && keys.holds((word as u32 as usize).wrapping_sub(1).wrapping_mul(key.len()), &key);
            position = if is_key { word as u32 } else { 0 };
            is_key
        });
        position
    }

    /// A larger copy.
    fn index_grow<'a>(vm: Vm<'a>, index: &[u8]) -> Result<Buffer<'a>, Throw> {
        let old: &[Word] = index.as_chunks().0;
        let mut grown = vm.buffer(8 * (2 * old.len()).max(FIRST_SIZE))?;
        let mut words = old.iter().map(|&word| u64::from_le_bytes(word)).filter(|&word| word != 0);
        words.try_for_each(|word| insert(grown.as_chunks_mut().0, word))?;
        Ok(grown)
    }

    /// Adds a key that is absent, as the last, and says whether there was room.
    fn index_insert(index: &mut [u8], position: u32, key: Rest) -> bool {
        let words = index.as_chunks_mut().0;
        position as usize <= words.len() / 2 && insert(words, hash(&key) | u64::from(position)).is_ok()
    }

    fn index_remove(index: &mut [u8], position: u32, key: Rest) {
        remove(index.as_chunks_mut().0, hash(&key) | u64::from(position));
    }
}

#[cfg(test)]
mod tests {
    use super::{insert, probe, remove};

    #[test]
    fn words_are_still_found_after_a_removal_from_a_run_that_wraps() {
        let all =
            [14, 14, 15, 15, 0, 1, 14].into_iter().zip(1..).map(|(home, position)| home << 60 | position);
        for gone in all.clone() {
            let mut words = [[0; 8]; 16];
            all.clone().for_each(|word| assert!(insert(&mut words, word).is_ok()));
            remove(&mut words, gone);
            for word in all.clone() {
                let stop = probe(&words, word, |found| found == word).map(|at| u64::from_le_bytes(words[at]));
                assert_eq!(stop, Some(if word == gone { 0 } else { word }));
            }
        }
    }
}
