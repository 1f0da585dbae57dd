//! Making strings, and moving bytes between strings, stores and buffers.

use julu_luau::{Buffer, MAX_BYTES, Store, Throw, Vm, natives};

use super::chars::chars;
use super::{Text, reserve};

natives! {
    fn text_repeat(text: Text, count: u64) -> Result<Vec<u8>, Throw> {
        if text.is_empty() || count == 0 {
            return Ok(Vec::new());
        }
        let length = usize::try_from(count).ok().and_then(|count| count.checked_mul(text.len()));
        let mut out = reserve(length)?;
        let length = length.unwrap_or_default();
        out.extend_from_slice(&text);
        while out.len() < length {
            out.extend_from_within(..out.len().min(length - out.len()));
        }
        Ok(out)
    }

    fn text_join(pieces: Store, delimiter: &[u8], last: &[u8]) -> Result<Vec<u8>, Throw> {
        let pieces: Vec<&[u8]> = pieces.to_vec()?;
        let before = |i| match i {
            0 => &[],
            _ if i + 1 == pieces.len() => last,
            _ => delimiter,
        };
        let parts = || pieces.iter().enumerate().flat_map(|(i, &piece)| [before(i), piece]);
        let mut out = reserve(parts().try_fold(0_usize, |sum, part| sum.checked_add(part.len())))?;
        parts().for_each(|part| out.extend_from_slice(part));
        Ok(out)
    }

    fn text_reverse(text: Text) -> Vec<u8> {
        let mut out = vec![0; text.len()];
        for (at, c) in chars(&text) {
            let end = text.len() - at;
            out[end - c.length()..end].copy_from_slice(&text[at..at + c.length()]);
        }
        out
    }

    fn text_to_store<'a>(vm: Vm<'a>, text: Text) -> Result<Store<'a>, Throw> {
        Store::collect(vm, text.iter().copied())
    }

    fn text_from_store(bytes: Store, offset: usize, length: usize) -> Result<Vec<u8>, Throw> {
        bytes.read(offset..offset.saturating_add(length))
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

    /// How many bytes of the run there are up to and including the first `delimiter`.
    fn bytes_count_through(run: Text, delimiter: u8) -> usize {
        memchr::memchr(delimiter, &run).map_or(run.len(), |at| at + 1)
    }
}
