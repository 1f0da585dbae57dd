//! Turns `@goto` into structured control flow.
//!
//! Labels are resolved in the smallest block that holds them and all their gotos. There a jump forward
//! leaves a `Block` and a jump back repeats a `Loop`. Any other jump sets a state variable and
//! restarts the block, whose statements are then skipped until the label is reached.

use julu_syntax::{Line, Symbol};
use rustc_hash::FxHashMap;

use crate::tree::{Ex, Id, Ids, core};
use crate::{Result, syntax_error};

pub fn remove(body: &mut Ex, ids: &mut Ids, source: Line) -> Result<()> {
    let mut all = Jumps::default();
    all.collect(body)?;
    let mut goto_counts = FxHashMap::default();
    if let Some(label) = all.labels.iter().find(|label| goto_counts.insert(**label, 0).is_some()) {
        return syntax_error(format!("label \"{label}\" defined multiple times"), source);
    }
    for label in all.gotos {
        match goto_counts.get_mut(&label) {
            Some(count) => *count += 1,
            None => return syntax_error(format!("label \"{label}\" referenced but not defined"), source),
        }
    }
    let mut remover = Remover { state: ids.fresh(), ids, source, goto_counts, states: Vec::new() };
    let mut whole = Ex::Seq(vec![take(body)]);
    remover.resolve(&mut whole)?;
    let resets = remover.states.iter().map(|&state| Ex::SetSlot(state, Box::new(Ex::int(0))));
    *body = Ex::after(resets.collect(), whole);
    Ok(())
}

fn take(code: &mut Ex) -> Ex {
    std::mem::replace(code, Ex::NOTHING)
}

/// The unresolved labels and gotos in some code.
#[derive(Default)]
struct Jumps {
    labels: Vec<Symbol>,
    gotos: Vec<Symbol>,
}

impl Jumps {
    fn collect(&mut self, code: &mut Ex) -> Result<()> {
        match code {
            Ex::Label(label) => self.labels.push(*label),
            Ex::Goto(label) => self.gotos.push(*label),
            _ => code.for_each_child(&mut |child| self.collect(child))?,
        }
        Ok(())
    }

    fn extend(&mut self, other: &Jumps) {
        self.labels.extend(&other.labels);
        self.gotos.extend(&other.gotos);
    }
}

fn replace_gotos(code: &mut Ex, jump: &dyn Fn(Symbol) -> Option<Ex>) -> Result<()> {
    match code {
        Ex::Goto(label) => jump(*label).into_iter().for_each(|replacement| *code = replacement),
        _ => code.for_each_child(&mut |child| replace_gotos(child, jump))?,
    }
    Ok(())
}

/// A label that stands directly in the block being resolved.
struct Target {
    position: usize,
    forward: Id,
    backward: Option<Id>,
}

struct Remover<'a> {
    ids: &'a mut Ids,
    source: Line,
    goto_counts: FxHashMap<Symbol, usize>,
    /// The variable of the state loop being built: zero, or the number of the label being sought.
    state: Id,
    /// One for each state loop, as an outer one may seek through an inner one.
    states: Vec<Id>,
}

impl Remover<'_> {
    fn set_state(&self, number: usize) -> Ex {
        Ex::SetSlot(self.state, Box::new(Ex::int(number)))
    }

    fn state_is(&self, number: usize) -> Ex {
        core!("==="; Ex::Slot(self.state), Ex::int(number))
    }

    fn resolve(&mut self, code: &mut Ex) -> Result<Jumps> {
        let mut open = Jumps::default();
        match code {
            Ex::Label(label) if self.goto_counts[label] == 0 => *code = Ex::NOTHING,
            Ex::Label(_) | Ex::Goto(_) => open.collect(code)?,
            Ex::Seq(statements) => return self.resolve_block(statements),
            _ => code.for_each_child(&mut |child| self.resolve(child).map(|jumps| open.extend(&jumps)))?,
        }
        if matches!(code, Ex::Finally(_)) && !open.gotos.is_empty() {
            return syntax_error("goto from a try/finally block is not permitted", self.source);
        }
        Ok(open)
    }

    fn resolve_block(&mut self, statements: &mut Vec<Ex>) -> Result<Jumps> {
        let each =
            statements.iter_mut().map(|statement| self.resolve(statement)).collect::<Result<Vec<_>>>()?;
        let mut open = Jumps::default();
        each.iter().for_each(|jumps| open.extend(jumps));
        let mut counts: FxHashMap<Symbol, usize> = FxHashMap::default();
        open.gotos.iter().for_each(|label| *counts.entry(*label).or_default() += 1);
        let complete: Vec<Symbol> =
            open.labels.extract_if(.., |label| counts.get(label) == self.goto_counts.get(label)).collect();
        let numbers: FxHashMap<Symbol, usize> = complete.iter().copied().zip(1..).collect();
        open.gotos.retain(|label| !numbers.contains_key(label));
        let is_involved =
            |jumps: &Jumps| jumps.labels.iter().chain(&jumps.gotos).any(|label| numbers.contains_key(label));
        let Some(start) = each.iter().position(is_involved) else { return Ok(open) };
        let involved = statements.split_off(start);
        let resolved = match self.targets(&involved, &each[start..], &numbers) {
            Some(targets) => self.structured(involved, &targets)?,
            None => self.state_loop(involved, &numbers)?,
        };
        statements.push(resolved);
        Ok(open)
    }

    /// Gives `None` unless every jump can be a `Break`.
    fn targets(
        &mut self,
        statements: &[Ex],
        each: &[Jumps],
        labels: &FxHashMap<Symbol, usize>,
    ) -> Option<FxHashMap<Symbol, Target>> {
        let mut targets = FxHashMap::default();
        for (position, statement) in statements.iter().enumerate() {
            if let Ex::Label(label) = statement
                && labels.contains_key(label)
            {
                targets.insert(*label, Target { position, forward: self.ids.fresh(), backward: None });
            }
        }
        let gotos = || {
            each.iter()
                .enumerate()
                .flat_map(|(from, jumps)| jumps.gotos.iter().map(move |label| (from, label)))
        };
        let mut loop_starts = Vec::new();
        for (from, label) in gotos() {
            if let Some(target) = targets.get_mut(label).filter(|target| target.position < from) {
                target.backward = Some(self.ids.fresh());
                loop_starts.push(target.position);
            }
        }
        loop_starts.sort_unstable();
        let loops_before = |position: usize| loop_starts.partition_point(|start| *start < position);
        let enters_loop = gotos().any(|(from, label)| {
            targets.get(label).is_some_and(|target| loops_before(target.position) > loops_before(from))
        });
        (targets.len() == labels.len() && !enters_loop).then_some(targets)
    }

    fn structured(&mut self, statements: Vec<Ex>, targets: &FxHashMap<Symbol, Target>) -> Result<Ex> {
        let mut loops = Vec::new();
        let mut run = Vec::new();
        for (position, mut statement) in statements.into_iter().enumerate() {
            let target = if let Ex::Label(label) = &statement { targets.get(label) } else { None };
            if let Some(target) = target {
                run = vec![Ex::Block(target.forward, Box::new(Ex::Seq(run)))];
                loops.extend(target.backward.map(|again| (std::mem::take(&mut run), again)));
                continue;
            }
            replace_gotos(&mut statement, &|label| {
                let target = targets.get(&label)?;
                Some(Ex::Break(
                    target.backward.filter(|_| target.position < position).unwrap_or(target.forward),
                ))
            })?;
            run.push(statement);
        }
        Ok(loops
            .into_iter()
            .rfold(Ex::Seq(run), |body, (before, again)| Ex::after(before, self.repeating(body, again))))
    }

    /// `body`, which a `Break` to `again` restarts.
    fn repeating(&mut self, body: Ex, again: Id) -> Ex {
        let (exit, result) = (self.ids.fresh(), self.ids.fresh());
        let once = Ex::Seq(vec![Ex::SetSlot(result, Box::new(body)), Ex::Break(exit)]);
        Ex::Seq(vec![Ex::Loop(exit, Box::new(Ex::Block(again, Box::new(once)))), Ex::Slot(result)])
    }

    fn state_loop(&mut self, statements: Vec<Ex>, numbers: &FxHashMap<Symbol, usize>) -> Result<Ex> {
        self.state = self.ids.fresh();
        self.states.push(self.state);
        let again = self.ids.fresh();
        let mut body = Ex::Seq(statements);
        self.make_seekable(&mut body, numbers)?;
        replace_gotos(&mut body, &|label| {
            Some(Ex::Seq(vec![self.set_state(*numbers.get(&label)?), Ex::Break(again)]))
        })?;
        Ok(self.repeating(body, again))
    }

    /// Makes `code` skip to the label that the state names. Gives the numbers of the labels in it.
    fn make_seekable(&mut self, code: &mut Ex, numbers: &FxHashMap<Symbol, usize>) -> Result<Vec<usize>> {
        let mut found = Vec::new();
        match code {
            Ex::Label(label) => {
                if let Some(&number) = numbers.get(label) {
                    *code = Ex::branch(self.state_is(number), self.set_state(0), Ex::NOTHING);
                    found.push(number);
                }
            }
            Ex::Seq(statements) => {
                let mut skippable = Vec::new();
                for mut statement in std::mem::take(statements) {
                    let inside = self.make_seekable(&mut statement, numbers)?;
                    if inside.is_empty() {
                        skippable.push(statement);
                        continue;
                    }
                    let line = skippable.pop_if(|last| matches!(last, Ex::Line(_)));
                    statements.push(self.unless_seeking(std::mem::take(&mut skippable)));
                    statements.extend(line.into_iter().chain([statement]));
                    found.extend(inside);
                }
                match found.is_empty() {
                    true => *statements = skippable,
                    false if skippable.is_empty() => {}
                    false => statements.push(self.unless_seeking(skippable)),
                }
            }
            Ex::If(arms) => {
                let [condition, then, otherwise] = &mut **arms;
                self.forbid_labels(condition, numbers)?;
                found = self.make_seekable(then, numbers)?;
                let in_otherwise = self.make_seekable(otherwise, numbers)?;
                if found.len() + in_otherwise.len() > 0 {
                    let seeks_then = self.seeks_any(&found, Ex::bool(false));
                    *condition = Ex::branch(self.state_is(0), take(condition), seeks_then);
                    if in_otherwise.is_empty() {
                        *otherwise = self.unless_seeking(vec![take(otherwise)]);
                    }
                }
                found.extend(in_otherwise);
            }
            Ex::Loop(_, body) => {
                found = self.make_seekable(body, numbers)?;
                if !found.is_empty() {
                    *code = Ex::branch(self.seeks_any(&found, self.state_is(0)), take(code), Ex::NOTHING);
                }
            }
            Ex::Block(_, inner) | Ex::SetSlot(_, inner) => found = self.make_seekable(inner, numbers)?,
            Ex::Scope(scope) if scope.initial.is_none() => {
                found = self.make_seekable(&mut scope.body, numbers)?
            }
            _ => self.forbid_labels(code, numbers)?,
        }
        Ok(found)
    }

    fn seeks_any(&self, numbers: &[usize], or_else: Ex) -> Ex {
        numbers.iter().fold(or_else, |rest, &number| Ex::Or(Box::new([self.state_is(number), rest])))
    }

    fn unless_seeking(&self, statements: Vec<Ex>) -> Ex {
        match statements.is_empty() {
            true => Ex::NOTHING,
            false => Ex::branch(self.state_is(0), Ex::Seq(statements), Ex::NOTHING),
        }
    }

    fn forbid_labels(&self, code: &mut Ex, numbers: &FxHashMap<Symbol, usize>) -> Result<()> {
        let mut jumps = Jumps::default();
        jumps.collect(code)?;
        match jumps.labels.iter().find(|label| numbers.contains_key(label)) {
            Some(label) => syntax_error(
                format!("cannot goto label \"{label}\" inside try/catch block, \"for\" loop or expression"),
                self.source,
            ),
            None => Ok(()),
        }
    }
}
