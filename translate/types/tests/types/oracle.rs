//! Agreement with answers recorded from Julia. `tests/oracle/types/run.sh` makes them.

use std::collections::BTreeMap;

use julu_types::{Lookup, MethodId, MethodTable, Type, TypeFault};

use crate::reader::Universe;

struct Examiner {
    universe: Universe,
    table: MethodTable,
    methods: Vec<&'static str>,
}

impl Examiner {
    /// A call that fits two methods must fit their intersection.
    fn intersections_hold(&self, call: Type) -> bool {
        let types = &self.universe.types;
        let signatures = self.methods.iter().map(|text| self.universe.get(text));
        let fitting: Vec<Type> = signatures.filter(|&signature| types.subtype(call, signature)).collect();
        fitting.iter().all(|&a| fitting.iter().all(|&b| types.subtype(call, types.intersect(a, b))))
    }

    /// Our answer, or Julia's own words if ours means the same.
    fn answer(
        &mut self,
        question: &str,
        texts: &[&'static str],
        expected: &str,
    ) -> Result<String, TypeFault> {
        let u = &self.universe;
        let types = &u.types;
        let (a, b) = (u.try_get(texts[0])?, u.try_get(texts[texts.len() - 1])?);
        let spell = |t: Type, expected: &str| {
            let same =
                u.try_get(if expected == "?" { "Any" } else { expected }).is_ok_and(|e| types.equal(e, t));
            if same && expected != "?" { expected.to_owned() } else { types.show(t) }
        };
        Ok(match question {
            "subtype" => types.subtype(a, b).to_string(),
            "specific" => types.more_specific(a, b).to_string(),
            // Too large an intersection is allowed; too small a one is not.
            "intersect" => (expected == "true" && !types.disjoint(a, b)).to_string(),
            "join" => spell(types.join(a, b), expected),
            "union" => {
                let ours = types.members(a);
                let theirs = u.members(expected);
                let same =
                    ours.len() == theirs.len() && ours.iter().zip(theirs).all(|(&x, y)| types.equal(x, y));
                if same { expected.to_owned() } else { types.show(a) }
            }
            "method" => {
                self.methods.push(texts[0]);
                let number = self.methods.len() as u32;
                self.table.insert(types, MethodId(number), u.signature(texts[0]), number);
                number.to_string()
            }
            _ if !self.intersections_hold(a) => "outside the intersection of two methods".to_owned(),
            _ => match self.table.lookup(types, a, self.methods.len() as u32).0 {
                Lookup::Found(found) => {
                    let mut theirs = expected.split(';').skip(1);
                    found.static_params.iter().fold(found.method.0.to_string(), |text, value| {
                        let expected = theirs.next().unwrap_or("?");
                        format!("{text};{}", value.map_or("?".to_owned(), |t| spell(t, expected)))
                    })
                }
                Lookup::Missing => "missing".to_owned(),
                Lookup::Ambiguous(_) => "ambiguous".to_owned(),
                Lookup::Depends => "depends".to_owned(),
            },
        })
    }
}

#[test]
fn agrees_with_julia() {
    let answers: &'static str = match std::env::var("JULU_TYPE_ANSWERS") {
        Ok(path) => std::fs::read_to_string(path).unwrap().leak(),
        Err(_) => include_str!("../data/answers.tsv"),
    };
    let mut examiner =
        Examiner { universe: Universe::new(), table: MethodTable::default(), methods: Vec::new() };
    let mut scores = BTreeMap::<&str, (u32, u32)>::new();
    for line in answers.lines() {
        let fields: Vec<&str> = line.split('\t').collect();
        let [question, texts @ .., expected] = &fields[..] else {
            (examiner.table, examiner.methods) = Default::default();
            continue;
        };
        let ours = examiner.answer(question, texts, expected).unwrap_or("invalid".to_owned());
        let (agreed, asked) = scores.entry(question).or_default();
        *asked += 1;
        *agreed += u32::from(ours == *expected);
        if ours != *expected {
            println!("DIFFERS {line}\tbut we say {ours}");
            for (i, method) in examiner.methods.iter().enumerate().filter(|_| *question == "call") {
                println!("  {} {method}", i + 1);
            }
        }
    }
    for (question, (agreed, asked)) in &scores {
        println!("AGREED {question}: {agreed} of {asked}");
    }
    assert!(!scores.is_empty() && scores.values().all(|(agreed, asked)| agreed == asked));
}
