//! Julia's division of any bytes into characters: a lead byte takes as many of the continuation
//! bytes that it asks for as are there, and every other byte stands alone.

use julu_luau::{Throw, natives};

use super::Text;

/// The bytes of a character, from the top down.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Char(pub u32);

fn is_continuation(byte: u8) -> bool {
    byte & 0xc0 == 0x80
}

fn wanted_length(lead: u8) -> usize {
    if (0xc0..0xf8).contains(&lead) { lead.leading_ones() as usize } else { 1 }
}

impl Char {
    /// The character that `bytes` starts with.
    #[inline]
    pub fn first(bytes: &[u8]) -> Option<Char> {
        let (&lead, rest) = bytes.split_first()?;
        let following = rest.iter().take(wanted_length(lead) - 1).take_while(|&&byte| is_continuation(byte));
        let shifted = following.zip([16, 8, 0]).map(|(&byte, shift)| u32::from(byte) << shift);
        Some(Char(shifted.fold(u32::from(lead) << 24, |bits, byte| bits | byte)))
    }

    /// Surrogates, and codes up to 2^21, are encoded as the others are.
    pub fn encode(code: u32) -> Char {
        let spread = (code & 0x3f) | (code & 0xfc0) << 2 | (code & 0x3f000) << 4 | (code & 0x1c_0000) << 6;
        Char(match code {
            0..0x80 => code << 24,
            0x80..0x800 => spread << 16 | 0xc080_0000,
            0x800..0x1_0000 => spread << 8 | 0xe080_8000,
            _ => spread | 0xf080_8080,
        })
    }

    pub fn length(self) -> usize {
        (4 - self.0.trailing_zeros() as usize / 8).max(1)
    }

    pub fn bytes(self) -> impl Iterator<Item = u8> {
        self.0.to_be_bytes().into_iter().take(self.length())
    }

    /// The code, even of an overlong encoding. `None` if the character is malformed.
    pub fn decode(self) -> Option<u32> {
        let [lead, rest @ ..] = self.0.to_be_bytes();
        let length = self.length();
        if length == 1 {
            return lead.is_ascii().then_some(lead.into());
        }
        let rest = &rest[..length - 1];
        let is_whole = wanted_length(lead) == length && rest.iter().all(|&byte| is_continuation(byte));
        let top = u32::from(lead & 0x7f >> length);
        is_whole.then(|| rest.iter().fold(top, |code, byte| code << 6 | u32::from(byte & 0x3f)))
    }

    pub fn codepoint(self) -> Option<u32> {
        self.decode().filter(|&code| Char::encode(code) == self)
    }

    pub fn scalar(self) -> Option<char> {
        self.codepoint().and_then(char::from_u32)
    }
}

/// Each character, with its offset.
pub fn chars(bytes: &[u8]) -> impl Iterator<Item = (usize, Char)> {
    let mut next = 0;
    std::iter::from_fn(move || {
        let (at, c) = (next, Char::first(&bytes[next..])?);
        next += c.length();
        Some((at, c))
    })
}

/// The offset of the character that holds the byte at offset `at`.
pub fn char_start(bytes: &[u8], at: usize) -> usize {
    if !bytes.get(at).is_some_and(|&byte| is_continuation(byte)) {
        return at;
    }
    let lead = (at.saturating_sub(3)..at).rfind(|&before| !is_continuation(bytes[before]));
    lead.filter(|&lead| lead + wanted_length(bytes[lead]) > at).unwrap_or(at)
}

/// The offset after the character that holds the byte at offset `at`.
pub fn char_end(bytes: &[u8], at: usize) -> usize {
    let start = char_start(bytes, at);
    start + bytes.get(start..).and_then(Char::first).map_or(1, Char::length)
}

fn hash_bytes(bytes: &[u8], seed: u64) -> u64 {
    mur3::murmurhash3_x64_128(bytes, (seed ^ seed >> 32) as u32).1.wrapping_add(seed)
}

natives! {
    fn char_encode(code: u32) -> u32 {
        Char::encode(code).0
    }

    fn char_decode(c: u32) -> Option<u32> {
        Char(c).decode()
    }

    fn char_codepoint(c: u32) -> Option<u32> {
        Char(c).codepoint()
    }

    fn char_text(vm: julu_luau::Vm, c: u32) -> Result<julu_luau::Value, Throw> {
        vm.string(&c.to_be_bytes()[..Char(c).length()])
    }

    /// The character at index `i`, and the next index.
    fn text_decode(text: Text, i: usize) -> Result<(u32, usize), Throw> {
        let c = text.get(i.wrapping_sub(1)..).and_then(Char::first).ok_or(Throw::BOUNDS)?;
        Ok((c.0, i + c.length()))
    }

    fn text_char_start(text: Text, i: usize) -> usize {
        char_start(&text, i - 1) + 1
    }

    fn text_char_end(text: Text, i: usize) -> usize {
        char_end(&text, i - 1) + 1
    }

    pub fn text_length(text: Text) -> usize {
        if text.is_ascii() {
            return text.len();
        }
        str::from_utf8(&text).map_or_else(|_| chars(&text).count(), |valid| valid.chars().count())
    }

    fn text_is_ascii(text: Text) -> bool {
        text.is_ascii()
    }

    fn text_is_valid(text: Text) -> bool {
        str::from_utf8(&text).is_ok()
    }

    fn text_compare(a: Text, b: Text) -> i64 {
        a.bytes.cmp(b.bytes) as i64
    }

    fn hash_text(text: Text, seed: u64) -> u64 {
        hash_bytes(&text, seed)
    }

    fn hash_char(c: u32, seed: u64) -> u64 {
        hash_bytes(&c.to_le_bytes(), !seed)
    }
}
