//! JSON from a flattened tree, so that a whole figure takes one call.

use std::slice::Iter;

use julu_luau::{Store, Throw, natives};
use serde_json::{Map, Value};

/// A tree in prefix order. Each step is a kind and a count; the leaves wait in their own lists.
struct Tape<'a> {
    steps: Iter<'a, [usize; 2]>,
    numbers: Iter<'a, f64>,
    texts: Iter<'a, String>,
}

/// JSON has no NaN or infinity. Plotly reads `null` as a gap.
fn number(x: f64) -> Value {
    if x.fract() == 0.0 && x.abs() < 1e15 { Value::from(x as i64) } else { Value::from(x) }
}

impl Tape<'_> {
    /// The kinds are those of `packages/JuluArtifacts`.
    fn value(&mut self) -> Option<Value> {
        let &[kind, count] = self.steps.next()?;
        Some(match kind {
            0 => Value::Null,
            1 => Value::Bool(count != 0),
            2 => number(*self.numbers.next()?),
            3 => Value::String(self.texts.next()?.clone()),
            4 => Value::Array(self.numbers.by_ref().take(count).map(|&x| number(x)).collect()),
            5 => Value::Array((0..count).map(|_| self.value()).collect::<Option<_>>()?),
            6 => {
                let entries = (0..count).map(|_| Some((self.texts.next()?.clone(), self.value()?)));
                Value::Object(entries.collect::<Option<Map<_, _>>>()?)
            }
            _ => return None,
        })
    }
}

fn json(steps: &[usize], numbers: &[f64], texts: &[String]) -> Option<String> {
    let mut tape = Tape { steps: steps.as_chunks().0.iter(), numbers: numbers.iter(), texts: texts.iter() };
    serde_json::to_string(&tape.value()?).ok()
}

natives! {
    fn graphics_json<'a>(steps: Store<'a>, numbers: Store<'a>, texts: Store<'a>) -> Result<String, Throw> {
        let texts: Vec<&[u8]> = texts.to_vec()?;
        let texts: Vec<String> = texts.iter().map(|text| String::from_utf8_lossy(text).into_owned()).collect();
        let steps: Vec<usize> = steps.to_vec::<i64>()?.iter().map(|&step| step as usize).collect();
        json(&steps, &numbers.to_vec()?, &texts).ok_or_else(|| Throw::argument("not a flattened tree"))
    }
}

#[cfg(test)]
mod tests {
    use super::json;

    #[test]
    fn writes_gaps_as_null_and_whole_numbers_as_integers() {
        let texts = ["a".into(), "\"".into(), "b".into()];
        let written = json(&[6, 2, 3, 0, 4, 3], &[1.0, f64::NAN, 0.1], &texts);
        assert_eq!(written.unwrap(), r#"{"a":"\"","b":[1,null,0.1]}"#);
    }

    #[test]
    fn refuses_a_tape_that_ends_early() {
        assert_eq!(json(&[5, 2, 0, 0], &[], &[]), None);
    }
}
