//! Finds bytes that come often, such as separators. A loop that stops at each one is mispredicted at each
//! one; this marks 64 bytes at a time.

const BLOCK: usize = 64;

pub struct Scanner<'a, Test> {
    text: &'a [u8],
    test: Test,
    /// The end of the block that `marks` has a bit for each byte of.
    end: usize,
    marks: u64,
}

impl<'a, Test: Fn(u8) -> bool> Scanner<'a, Test> {
    pub fn new(text: &'a [u8], test: Test) -> Self {
        Scanner { text, test, end: 0, marks: 0 }
    }

    #[inline(always)]
    fn mark(&mut self) -> Option<()> {
        let rest = self.text.get(self.end..).filter(|rest| !rest.is_empty())?;
        let bytes = &rest[..rest.len().min(BLOCK)];
        let mut block = [0; BLOCK];
        block[..bytes.len()].copy_from_slice(bytes);
        let passed = block.map(|byte| u8::from((self.test)(byte)));
        // The product gathers the low bit of each byte in the top byte.
        let bits = |word: &[u8; 8]| u64::from_le_bytes(*word).wrapping_mul(0x0102_0408_1020_4080) >> 56;
        let marks = passed.as_chunks().0.iter().rfold(0, |marks, word| marks << 8 | bits(word));
        (self.marks, self.end) = (marks & u64::MAX >> (BLOCK - bytes.len()), self.end + BLOCK);
        Some(())
    }
}

impl<Test: Fn(u8) -> bool> Iterator for Scanner<'_, Test> {
    /// The offset of a byte that passes.
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.marks == 0 {
            self.mark()?;
        }
        let at = self.end - BLOCK + self.marks.trailing_zeros() as usize;
        self.marks &= self.marks - 1;
        Some(at)
    }
}

#[cfg(test)]
mod tests {
    use super::Scanner;

    #[test]
    fn finds_what_a_plain_loop_finds_at_every_length() {
        let text: Vec<u8> = (0..200_u32).map(|i| (i * i % 7) as u8).collect();
        for length in 0..text.len() {
            let expected: Vec<usize> = (0..length).filter(|&at| text[at] == 0).collect();
            assert_eq!(Scanner::new(&text[..length], |byte| byte == 0).collect::<Vec<_>>(), expected);
        }
    }
}
