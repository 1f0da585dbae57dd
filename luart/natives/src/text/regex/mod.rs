//! Regular expressions in PCRE's dialect, run by `fancy-regex`.

use std::cell::OnceCell;
use std::collections::HashMap;
use std::ops::Range;
use std::rc::Rc;

use fancy_regex::{BytesMode, CompileError, Error, Regex, RegexBuilder, RegexInput, RuntimeError};
use julu_luau::{Argument, Arguments, Handle, IntoValue, NewStore, Store, Throw, Value, Vm, natives};

use super::Text;
use super::chars::{char_end, char_start};
use dialect::{Fault, Subject, translate};

mod calls;
mod classes;
mod dialect;
mod escapes;
mod groups;
pub mod substitution;

const CACHED_PATTERNS: usize = 256;
/// A search that backtracks more than the first is begun again, in a way that can be interrupted.
const QUICK_BACKTRACK_LIMIT: usize = 1_000_000;
const BACKTRACK_LIMIT: usize = 200_000_000;
/// Base remembers whether a longer subject is ASCII, as it may be searched many times.
const SHORT_SUBJECT: usize = 4096;
const COMPILED_SIZE_LIMIT: usize = 256 << 20;

/// Where a match must lie. Base's `MATCH_` constants give these in order.
#[derive(Clone, Copy, PartialEq)]
enum Placement {
    Anywhere,
    AtStart,
    AtStartNotEmpty,
    AtEnd,
}

/// A pattern is compiled when first needed for each kind of subject, as the simple kinds are far cheaper.
struct Pattern {
    source: String,
    options: u32,
    names: Vec<String>,
    /// `None` for a variant that can never match.
    variants: [OnceCell<Option<Regex>>; 16],
}

impl Pattern {
    fn new(source: &[u8], options: u32) -> Result<Pattern, Fault> {
        let source =
            str::from_utf8(source).map_err(|error| Fault::Invalid("UTF-8 error", error.valid_up_to()))?;
        let subject = Subject { is_ascii: true, ends_line: false };
        let names = translate(source, options, subject)?.names;
        let pattern = Pattern { source: source.to_owned(), options, names, variants: Default::default() };
        pattern.variant(subject, Placement::Anywhere)?;
        Ok(pattern)
    }

    fn variant(&self, subject: Subject, placement: Placement) -> Result<Option<&Regex>, Fault> {
        let placement = if placement == Placement::AtStart { Placement::Anywhere } else { placement };
        let cell = &self.variants
            [placement as usize * 4 + usize::from(subject.is_ascii) * 2 + usize::from(subject.ends_line)];
        if let Some(compiled) = cell.get() {
            return Ok(compiled.as_ref());
        }
        let compiled = self.compile(subject, placement, QUICK_BACKTRACK_LIMIT)?;
        Ok(cell.get_or_init(|| compiled).as_ref())
    }

    fn compile(
        &self,
        subject: Subject,
        placement: Placement,
        backtracks: usize,
    ) -> Result<Option<Regex>, Fault> {
        let mut pattern = translate(&self.source, self.options, subject)?.pattern;
        if placement == Placement::AtEnd {
            pattern = format!(r"(?:{pattern})\z");
        }
        let compiled = RegexBuilder::new(&pattern)
            .bytes_mode(BytesMode::UnicodeBytes)
            .backtrack_limit(backtracks)
            .delegate_size_limit(COMPILED_SIZE_LIMIT)
            .find_not_empty(placement == Placement::AtStartNotEmpty)
            .build();
        match compiled {
            Ok(regex) => Ok(Some(regex)),
            Err(Error::CompileError(error)) if matches!(*error, CompileError::PatternCanNeverMatch) => {
                Ok(None)
            }
            Err(error) => Err(Fault::Unsupported(format!("this pattern ({error})"))),
        }
    }
}

impl From<Fault> for Throw {
    fn from(fault: Fault) -> Throw {
        Throw::error(match fault {
            Fault::Invalid(message, offset) => {
                format!("PCRE compilation error: {message} at offset {offset}")
            }
            Fault::Unsupported(feature) => format!("Julu's regular expressions do not support {feature}"),
        })
    }
}

fn failed_search(error: Error) -> Throw {
    Throw::error(match error {
        Error::RuntimeError(RuntimeError::BacktrackLimitExceeded) => {
            "PCRE.exec error: match limit exceeded".into()
        }
        Error::RuntimeError(RuntimeError::StackOverflow) => {
            "PCRE.exec error: the match recurses or backtracks too deeply".into()
        }
        other => format!("PCRE.exec error: {other}"),
    })
}

/// The arguments of every search: the pattern, the subject, whether that is known to be ASCII, an index
/// and a placement.
struct Search<'a> {
    pattern: Handle<Rc<Pattern>>,
    text: Text<'a>,
    is_ascii: bool,
    index: i64,
    placement: Placement,
}

impl<'a> Argument<'a> for Search<'a> {
    const COUNT: usize = 7;

    fn read(arguments: &mut Arguments<'a>) -> Result<Search<'a>, Throw> {
        let (pattern, text, is_ascii, index, placement): (_, Text, bool, _, usize) = arguments.read()?;
        let placements =
            [Placement::Anywhere, Placement::AtStart, Placement::AtStartNotEmpty, Placement::AtEnd];
        Ok(Search {
            pattern,
            text,
            is_ascii: is_ascii || text.len() <= SHORT_SUBJECT && text.is_ascii(),
            index,
            placement: *placements.get(placement).ok_or(Throw::BOUNDS)?,
        })
    }
}

impl<'a> Search<'a> {
    /// The first result of `attempt`, which also says where it starts, that does not split a character.
    fn run<T: Send + 'static>(
        &self,
        vm: Vm,
        attempt: impl Fn(&Regex, RegexInput<[u8]>) -> fancy_regex::Result<Option<(usize, T)>>
        + Copy
        + Send
        + 'static,
    ) -> Result<Option<T>, Throw> {
        let text = self.text.bytes;
        let from = usize::try_from(self.index.saturating_sub(1)).ok().filter(|&from| from <= text.len());
        let mut from = from.ok_or_else(|| Throw::error("PCRE.exec error: bad offset value"))?;
        let subject = Subject { is_ascii: self.is_ascii, ends_line: text.ends_with(b"\n") };
        let Some(regex) = self.pattern.variant(subject, self.placement)? else { return Ok(None) };
        let anchored = matches!(self.placement, Placement::AtStart | Placement::AtStartNotEmpty);
        loop {
            if char_start(text, from) != from {
                from = char_end(text, from);
            }
            let search = move |regex: &Regex, text: &[u8]| {
                attempt(regex, RegexInput::new(text).from_pos(from).anchored(anchored))
            };
            let mut outcome = search(regex, text);
            if matches!(outcome, Err(Error::RuntimeError(RuntimeError::BacktrackLimitExceeded)))
                && let Some(regex) = self.pattern.compile(subject, self.placement, BACKTRACK_LIMIT)?
            {
                let text = text.to_vec();
                outcome = vm.patiently(f64::INFINITY, move || search(&regex, &text))?;
            }
            match outcome.map_err(failed_search)? {
                Some((start, _)) if char_start(text, start) != start => from = start.max(from + 1),
                found => return Ok(found.map(|(_, result)| result)),
            }
        }
    }
}

impl Search<'_> {
    /// Where the match lies, and then each group.
    fn groups(&self, vm: Vm) -> Result<Option<Vec<Option<Range<usize>>>>, Throw> {
        let count = self.pattern.names.len();
        self.run(vm, move |regex, input| {
            if count == 0 {
                return Ok(regex.find_input(input)?.map(|found| (found.start(), vec![Some(found.range())])));
            }
            Ok(regex.captures_input(input)?.and_then(|captures| {
                let groups = (0..=count).map(|index| captures.get(index).map(|group| group.range()));
                Some((captures.get(0)?.start(), groups.collect()))
            }))
        })
    }
}

#[derive(Default)]
struct Cache(HashMap<(Vec<u8>, u32), Rc<Pattern>>);

natives! {
    fn regex_compile(vm: Vm, source: &[u8], options: u32) -> Result<Handle<Rc<Pattern>>, Throw> {
        let cache = vm.cache::<Cache>();
        let patterns = &mut cache.borrow_mut().0;
        let key = (source.to_vec(), options);
        if !patterns.contains_key(&key) {
            if patterns.len() == CACHED_PATTERNS {
                patterns.clear();
            }
            patterns.insert(key.clone(), Rc::new(Pattern::new(source, options)?));
        }
        Ok(Handle::new(Rc::clone(&patterns[&key])))
    }

    /// The name of each group, empty if it has none.
    fn regex_names(vm: Vm, pattern: Handle<Rc<Pattern>>) -> Result<Store, Throw> {
        Store::collect(vm, pattern.names.iter().map(String::as_str))
    }

    /// The index of the match, and the index after it.
    fn regex_find(vm: Vm, search: Search) -> Result<Option<(usize, usize)>, Throw> {
        search.run(vm, |regex, input| {
            Ok(regex.find_input(input)?.map(|found| (found.start(), (found.start() + 1, found.end() + 1))))
        })
    }

    /// The same for the match and then for each group, with zeros for a group that took no part.
    fn regex_captures(vm: Vm, search: Search) -> Result<Option<NewStore<usize>>, Throw> {
        let ends = |group: Option<Range<usize>>| group.map_or([0, 0], |group| [group.start + 1, group.end + 1]);
        Ok(search.groups(vm)?.map(|groups| NewStore(groups.into_iter().flat_map(ends).collect())))
    }

    /// The index of the match and that after it, and the stores of a `RegexMatch`'s captures and offsets.
    /// `absent` and `present` are a tagged `nothing`, and the tag of a `SubString`.
    fn regex_match<'a>(
        vm: Vm<'a>,
        search: Search<'a>,
        absent: (Value<'a>, Value<'a>),
        present: Value<'a>,
    ) -> Result<Option<(usize, usize, Store<'a>, Store<'a>)>, Throw> {
        let groups = search.groups(vm)?.unwrap_or_default();
        let [Some(whole), groups @ ..] = &groups[..] else { return Ok(None) };
        let capture = |group: &Option<Range<usize>>| match group {
            None => Ok([absent.0, absent.1]),
            Some(part) => Store::build(vm, 3, |filler| filler.push(search.text.substring(part)))
                .and_then(|substring| Ok([present, substring.into_value(vm)?])),
        };
        let captures = Store::build(vm, 2 * groups.len(), |filler| groups.iter().try_for_each(|group| filler.push(capture(group)?)))?;
        let offset = |group: &Option<Range<usize>>| Value::int(group.as_ref().map_or(0, |group| group.start as i64 + 1));
        let offsets = Store::build(vm, groups.len(), |filler| groups.iter().try_for_each(|group| filler.push([offset(group)])))?;
        Ok(Some((whole.start + 1, whole.end + 1, captures, offsets)))
    }
}
