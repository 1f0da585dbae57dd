//! Searching and counting the bits of a buffer. Bit `i` is bit `i % 8` of byte `i / 8`.

use julu_luau::{Throw, natives};

natives! {
    /// The number of set bits in the first `length` bytes.
    fn bits_count(bytes: &[u8], length: usize) -> Result<i64, Throw> {
        Ok(bytes.get(..length).ok_or(Throw::BOUNDS)?.iter().map(|byte| i64::from(byte.count_ones())).sum())
    }

    /// The first set bit from `from` on, or -1.
    fn bits_next(bytes: &[u8], from: i64) -> i64 {
        let start = usize::try_from(from / 8).unwrap_or(usize::MAX);
        let mut mask = u8::MAX << (from & 7);
        for (index, byte) in bytes.iter().enumerate().skip(start) {
            if byte & mask != 0 {
                return index as i64 * 8 + i64::from((byte & mask).trailing_zeros());
            }
            mask = u8::MAX;
        }
        -1
    }

    /// The last set bit, or -1.
    fn bits_last(bytes: &[u8]) -> i64 {
        bytes.iter().rposition(|&byte| byte != 0).map_or(-1, |index| index as i64 * 8 + i64::from(bytes[index].ilog2()))
    }
}

#[cfg(test)]
mod tests {
    use super::{bits_last, bits_next};

    #[test]
    fn finds_set_bits_across_bytes() {
        let bytes = [0b0000_0101, 0, 0b1000_0001, 0];
        assert_eq!([0, 1, 3, 17, 24, 99].map(|from| bits_next(&bytes, from)), [0, 2, 16, 23, -1, -1]);
        assert_eq!((bits_last(&bytes), bits_last(&[0, 0])), (23, -1));
    }
}
