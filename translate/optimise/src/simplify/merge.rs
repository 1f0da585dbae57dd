//! Where paths meet: the ends of blocks and branches, and the heads of loops.
//!
//! Which registers a merge needs is known only after its last edge. So each edge is first written as
//! a `Break` whose label is the edge's number, and is filled in at the end.

use julu_slots::{Atom, Block, Class, Label, Op, Reg, RegInfo, Stmt, StmtKind, walk_blocks_mut};

use super::Simplifier;
use super::known::{Facts, Memory, Value};
use crate::class;
use crate::scoped::Mark;

#[derive(Default)]
pub struct Edge {
    copies: Vec<(Reg, Atom)>,
    /// `None` for falling off the end of a block.
    label: Option<Label>,
}

#[derive(Default)]
pub struct Merge {
    bindings: Mark,
    /// The facts that hold on every edge.
    facts: Facts,
    memory_at_start: Memory,
    /// Each edge, with the old registers that changed on the way to it, in order.
    arrivals: Vec<(usize, Vec<(Reg, Atom)>)>,
    memory: Option<Memory>,
}

impl Merge {
    pub fn is_unreached(&self) -> bool {
        self.arrivals.is_empty()
    }

    pub fn has_one_edge(&self) -> bool {
        self.arrivals.len() == 1
    }
}

pub fn place_edges(block: &mut Block, edges: &mut [Edge]) {
    walk_blocks_mut(block, &mut |block| {
        if let Some(&Stmt { origin, kind: StmtKind::Break(number) }) = block.last() {
            block.pop();
            let edge = std::mem::take(&mut edges[number.index()]);
            let copies = edge
                .copies
                .into_iter()
                .map(|(target, source)| StmtKind::Assign(target, Op::Copy, vec![source]));
            block.extend(copies.chain(edge.label.map(StmtKind::Break)).map(|kind| Stmt { origin, kind }));
        }
    });
}

fn changed_to(changes: &[(Reg, Atom)], old: Reg) -> Option<&Atom> {
    changes.binary_search_by_key(&old, |(reg, _)| *reg).ok().map(|index| &changes[index].1)
}

/// Whether two operands are the same value, which `0.0` and `-0.0` are not.
fn is_same(a: &Atom, b: &Atom) -> bool {
    match (a, b) {
        (Atom::Float(a), Atom::Float(b)) => a.to_bits() == b.to_bits(),
        _ => a == b,
    }
}

impl Simplifier {
    pub(super) fn open_merge(&self) -> Merge {
        let (bindings, facts, memory_at_start) =
            (self.bindings.mark(), self.known.facts(), self.known.memory.clone());
        Merge { bindings, facts, memory_at_start, arrivals: Vec::new(), memory: None }
    }

    /// What is learnt before the first `Break` of a statement still holds after it.
    pub(super) fn note_dominating_facts(&mut self, label: Label) {
        let merge = &mut self.merges[label.index()];
        if merge.is_unreached() {
            merge.facts = self.known.facts();
        }
    }

    fn arrive(&mut self, merge: &mut Merge, label: Option<Label>) {
        let changed = self.bindings.changed_since(merge.bindings);
        let live = changed.filter(|&old| self.survey.may_be_read_after(old, self.position - 1));
        let mut changes: Vec<_> =
            live.filter_map(|old| Some((old, self.bindings.get(old).clone()?))).collect();
        changes.sort_unstable_by_key(|(old, _)| *old);
        changes.dedup_by_key(|(old, _)| *old);
        merge.arrivals.push((self.edges.len(), changes));
        merge.memory = Some(
            merge
                .memory
                .take()
                .map_or_else(|| self.known.memory.clone(), |other| other.join(&self.known.memory)),
        );
        self.push(StmtKind::Break(Label(self.edges.len() as u32)));
        self.edges.push(Edge { copies: Vec::new(), label });
    }

    pub(super) fn leave(&mut self, label: Label) {
        let mut merge = std::mem::take(&mut self.merges[label.index()]);
        self.arrive(&mut merge, Some(label));
        self.merges[label.index()] = merge;
    }

    /// Goes back to what was known where the paths parted.
    fn rewind(&mut self, merge: &Merge) {
        self.bindings.undo(merge.bindings);
        self.known.forget_since(merge.facts);
        self.known.memory = merge.memory_at_start.clone();
    }

    pub(super) fn end_arm(&mut self, merge: &mut Merge, falls_through: bool) {
        if falls_through {
            self.arrive(merge, None);
        }
        self.rewind(merge);
    }

    /// One of the alternatives that lead to a merge.
    pub(super) fn arm(&mut self, merge: &mut Merge, enter: impl FnOnce(&mut Self), block: Block) -> Block {
        let write = |this: &mut Self| {
            enter(this);
            let falls_through = this.block(block);
            this.end_arm(merge, falls_through);
        };
        self.collect(write).0
    }

    /// Gives a register to each old one on which the edges disagree. Returns whether any edge came.
    /// `choice` is the test that picks the first of two edges, and whether it is negated.
    pub(super) fn close_merge(&mut self, merge: Merge, choice: Option<(&Atom, bool)>) -> bool {
        let Some(memory) = merge.memory else { return false };
        self.known.memory = memory;
        let changes = merge.arrivals.iter().flat_map(|(_, changes)| changes);
        let mut changed: Vec<Reg> = changes
            .map(|(old, _)| *old)
            .filter(|&old| self.survey.may_be_read_after(old, self.position))
            .collect();
        changed.sort_unstable();
        changed.dedup();
        for old in changed {
            let before = self.bindings.get(old).clone().unwrap_or(Atom::Nil);
            let values: Vec<Atom> = merge
                .arrivals
                .iter()
                .map(|(_, changes)| changed_to(changes, old).unwrap_or(&before).clone())
                .collect();
            if values.iter().all(|value| is_same(value, &values[0])) {
                self.bind(old, values[0].clone());
                continue;
            }
            let class =
                values.iter().map(|value| self.class(value)).reduce(class::join).unwrap_or(Class::Any);
            let merged = self.new_reg(RegInfo { class, ..self.old_regs[old.index()] });
            if let (Some((condition, negated)), [first, second]) = (choice, &values[..]) {
                let arms =
                    if negated { [second.clone(), first.clone()] } else { [first.clone(), second.clone()] };
                self.known.set_value(merged, Value::Chosen(condition.clone(), arms));
            }
            for ((edge, _), value) in merge.arrivals.iter().zip(values) {
                self.edges[*edge].copies.push((merged, value));
            }
            self.bind(old, merged.into());
        }
        true
    }

    pub(super) fn labelled(&mut self, label: Label, body: Block) -> bool {
        self.merges[label.index()] = self.open_merge();
        let (mut body, falls_through) = self.collect(|this| this.block_in(body, Some(label)));
        let mut merge = std::mem::take(&mut self.merges[label.index()]);
        if merge.is_unreached() {
            self.out.append(&mut body);
            return falls_through;
        }
        body.extend(self.collect(|this| this.end_arm(&mut merge, falls_through)).0);
        self.push(StmtKind::Block(label, body));
        self.close_merge(merge, None)
    }

    /// Copies an old register to a new one that may be assigned again.
    pub(super) fn open_variable(&mut self, old: Reg) -> Reg {
        let value = self.bindings.get(old).clone().unwrap_or(Atom::Nil);
        let info = self.old_regs[old.index()];
        let variable = self.new_reg(RegInfo { class: class::join(info.class, self.class(&value)), ..info });
        self.push(StmtKind::Assign(variable, Op::Copy, vec![value]));
        variable
    }

    /// A `Loop` or a `For`.
    pub(super) fn repeated(&mut self, mut kind: StmtKind) -> bool {
        let region = self.survey.region(self.position);
        if let StmtKind::For { first, last, step, body, .. } = &mut kind {
            *last = self.plain_bound(first, last, step);
            if let (Atom::Int(first), Atom::Int(last), Atom::Int(step)) = (first, last, step)
                && if *step > 0 { first > last } else { first < last }
            {
                self.skip(body);
                self.position += 1;
                return true;
            }
        }
        let mut variables = Vec::new();
        for old in self.survey.variables(&region) {
            let initial = self.class(self.bindings.get(old).as_ref().unwrap_or(&Atom::Nil));
            let variable = self.open_variable(old);
            self.bind(old, variable.into());
            variables.push((old, variable, initial));
        }
        self.known.write(region.writes);

        let is_counted = matches!(kind, StmtKind::For { .. });
        let (StmtKind::Loop(label, body) | StmtKind::For { label, body, .. }) = &mut kind else {
            return true;
        };
        let (label, old_body) = (*label, std::mem::take(body));
        self.merges[label.index()] = self.open_merge();
        let mut counted = None;
        if let StmtKind::For { counter, first, last, step, .. } = &mut kind {
            counted = Some(*counter);
            *counter = self.define(*counter);
            match step.as_int() {
                Some(1..) => self.assume_between(first, *counter, last),
                Some(_) => self.assume_between(last, *counter, first),
                None => {}
            }
        }
        let (new_body, ()) = self.collect(|this| {
            counted.into_iter().for_each(|counter| this.publish(counter));
            let repeats = this.block_in(old_body, Some(label).filter(|_| !is_counted));
            this.position += 1;
            if repeats {
                let next = |old: Reg| this.bindings.get(old).clone().unwrap_or(Atom::Nil);
                let values = variables.iter().map(|&(old, ..)| next(old)).collect();
                let copies = this.ordered_copies(&mut variables, values);
                this.push(StmtKind::Break(Label(this.edges.len() as u32)));
                this.edges.push(Edge { copies, label: None });
            }
        });
        if let StmtKind::Loop(_, body) | StmtKind::For { body, .. } = &mut kind {
            *body = new_body;
        }
        self.push(kind);

        let merge = std::mem::take(&mut self.merges[label.index()]);
        self.rewind(&merge);
        let falls_through = if is_counted {
            self.leave_counted(merge, &mut variables);
            true
        } else {
            self.close_merge(merge, None)
        };
        for (_, variable, seen) in variables {
            let class = &mut self.regs[variable.index()].class;
            if !class::is_within(*class, seen)
                && (class::is_within(seen, *class) || self.casts == super::Casts::All)
            {
                *class = seen;
            }
        }
        falls_through
    }

    /// A `For` has no place for copies where it runs out, so its `Break`s use the loop's own variables.
    fn leave_counted(&mut self, merge: Merge, variables: &mut [(Reg, Reg, Class)]) {
        for (edge, changes) in &merge.arrivals {
            let value = |&(old, variable, _): &(Reg, Reg, Class)| {
                changed_to(changes, old).cloned().unwrap_or(variable.into())
            };
            let is_live = |old: Reg| self.survey.may_be_read_after(old, self.position);
            let values = variables
                .iter()
                .map(|entry| if is_live(entry.0) { value(entry) } else { entry.1.into() })
                .collect();
            self.edges[*edge].copies = self.ordered_copies(variables, values);
        }
        if let Some(memory) = merge.memory {
            self.known.memory = memory.join(&self.known.memory);
        }
    }

    /// Copies that give a loop's variables these values all at once. Notes the classes given.
    fn ordered_copies(&mut self, variables: &mut [(Reg, Reg, Class)], values: Vec<Atom>) -> Vec<(Reg, Atom)> {
        // The variables were made one after another.
        let first = variables.first().map_or(0, |entry| entry.1.index());
        let count = variables.len();
        let slot = |atom: &Atom| {
            atom.as_reg().and_then(|reg| reg.index().checked_sub(first)).filter(|&slot| slot < count)
        };
        let mut pending: Vec<Option<Atom>> = Vec::with_capacity(count);
        let mut readers = vec![0_u32; count];
        for (index, value) in values.into_iter().enumerate() {
            let is_change = slot(&value) != Some(index);
            if is_change {
                variables[index].2 = class::join(variables[index].2, self.class(&value));
                slot(&value).into_iter().for_each(|source| readers[source] += 1);
            }
            pending.push(is_change.then_some(value));
        }

        let mut copies = Vec::new();
        let mut saved: Option<(usize, Reg)> = None;
        for breaking_cycles in [false, true] {
            for start in 0..count {
                if breaking_cycles && pending[start].is_some() {
                    let variable = variables[start].1;
                    let temporary = self.new_reg(RegInfo::temporary(self.regs[variable.index()].class));
                    copies.push((temporary, variable.into()));
                    (saved, readers[start]) = (Some((start, temporary)), 0);
                }
                let mut next = Some(start);
                while let Some(index) = next.filter(|&index| readers[index] == 0)
                    && let Some(value) = pending[index].take()
                {
                    next = slot(&value);
                    let replaced = saved
                        .filter(|(saved, _)| next == Some(*saved))
                        .map(|(_, temporary)| temporary.into());
                    next.into_iter().for_each(|source| readers[source] = readers[source].saturating_sub(1));
                    copies.push((variables[index].1, replaced.unwrap_or(value)));
                }
            }
        }
        copies
    }
}
