//! JSON from a flattened tree, so that a whole figure takes one call.

use std::slice::Iter;

use julu_luau::{Store, Throw, natives};
use serde_json::to_writer;

/// A tree in prefix order. Each step is a kind and a count; the leaves wait in their own lists.
struct Tape<'a> {
    steps: Iter<'a, [usize; 2]>,
    numbers: Iter<'a, f64>,
    texts: Iter<'a, &'a [u8]>,
    output: Vec<u8>,
}

impl Tape<'_> {
    /// JSON has no NaN or infinity. They become `null`, which Plotly reads as a gap.
    fn number(&mut self) -> Option<()> {
        let x = *self.numbers.next()?;
        let is_whole = x.abs() < 1e15 && x as i64 as f64 == x;
        if is_whole { to_writer(&mut self.output, &(x as i64)) } else { to_writer(&mut self.output, &x) }.ok()
    }

    fn text(&mut self) -> Option<()> {
        to_writer(&mut self.output, &String::from_utf8_lossy(self.texts.next()?)).ok()
    }

    fn entry(&mut self) -> Option<()> {
        self.text()?;
        self.output.push(b':');
        self.value()
    }

    fn list(&mut self, brackets: &[u8; 2], count: usize, element: fn(&mut Self) -> Option<()>) -> Option<()> {
        self.output.push(brackets[0]);
        for index in 0..count {
            self.output.extend((index > 0).then_some(b','));
            element(self)?;
        }
        self.output.push(brackets[1]);
        Some(())
    }

    /// The kinds are those of `packages/JuluArtifacts`.
    fn value(&mut self) -> Option<()> {
        let &[kind, count] = self.steps.next()?;
        match kind {
            0 => to_writer(&mut self.output, &()).ok(),
            1 => to_writer(&mut self.output, &(count != 0)).ok(),
            2 => self.number(),
            3 => self.text(),
            4 => self.list(b"[]", count, Self::number),
            5 => self.list(b"[]", count, Self::value),
            6 => self.list(b"{}", count, Self::entry),
            _ => None,
        }
    }
}

fn json(steps: &[usize], numbers: &[f64], texts: &[&[u8]]) -> Option<Vec<u8>> {
    const BYTES_PER_NUMBER: usize = 20;
    let output = Vec::with_capacity(BYTES_PER_NUMBER * numbers.len());
    let mut tape =
        Tape { steps: steps.as_chunks().0.iter(), numbers: numbers.iter(), texts: texts.iter(), output };
    tape.value().map(|()| tape.output)
}

natives! {
    fn graphics_json<'a>(steps: Store<'a>, numbers: Store<'a>, texts: Store<'a>) -> Result<Vec<u8>, Throw> {
        let written = json(&steps.to_vec()?, &numbers.to_vec()?, &texts.to_vec()?);
        written.ok_or_else(|| Throw::argument("not a flattened tree"))
    }
}

#[cfg(test)]
mod tests {
    use super::json;

    #[test]
    fn writes_gaps_as_null_and_whole_numbers_as_integers() {
        let texts = ["a", "\"", "b"].map(str::as_bytes);
        let written = json(&[6, 2, 3, 0, 4, 3], &[1.0, f64::NAN, 0.1], &texts);
        assert_eq!(written.unwrap(), r#"{"a":"\"","b":[1,null,0.1]}"#.as_bytes());
    }

    #[test]
    fn refuses_a_tape_that_ends_early() {
        assert_eq!(json(&[5, 2, 0, 0], &[], &[]), None);
    }
}
