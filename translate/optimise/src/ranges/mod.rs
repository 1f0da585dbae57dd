//! Range analysis: bounds for every integer, sharpened by the tests that lead to each use.
//!
//! It walks a function in normal form from top to bottom, again and again, until no loop variable
//! outgrows its estimate.

mod estimate;
pub mod interval;
mod structure;

use julu_slots::{Atom, Class, Function, IntOp, Op, Reg, RegInfo, Stmt, StmtKind, walk};
use rustc_hash::FxHashMap;

use crate::class::{class_of, is_int};
use crate::recursion::is_self_call;
use crate::scoped::{Mark, Scoped};
use estimate::Estimate;
pub use interval::{Interval, Order};
use structure::Structure;

/// The keys that a store can hold.
const STORE_KEYS: Interval = Interval::new(1, 1 << 26);
/// Bounds the work at each merge.
const REFINEMENTS_PER_EDGE: usize = 32;
/// After this many walks, nothing is assumed of loop variables.
const MAX_WALKS: u32 = 12;

/// What is known at one integer operation, or at a `For`.
#[derive(Clone, Copy, Debug)]
pub struct Site {
    pub operands: [Interval; 3],
    /// Of a comparison, 0 or 1.
    pub result: Interval,
    /// The operands or the result are probably wide.
    pub hashed: bool,
}

/// The sites of a function, by the register that each assigns.
#[derive(Default)]
pub struct Ranges(Vec<Option<Site>>);

impl Ranges {
    /// Analyses a function in normal form, given bounds on the parameters at some positions.
    pub fn of(function: &Function, assumed: &[(usize, Interval)]) -> Ranges {
        let (mut calls_itself, mut has_try) = (false, false);
        walk(&function.block, &mut |stmt| {
            calls_itself |= is_self_call(stmt);
            has_try |= matches!(stmt.kind, StmtKind::Try { .. });
        });
        let mut analysis = Analysis::new(function, assumed, calls_itself && !has_try);
        analysis.run(function);
        // Other arguments would go to the general version, so the guess must then hold of that too.
        let holds_generally = || {
            let mut general = Analysis::new(function, &[], true);
            general.run(function);
            !general.is_refuted
        };
        if analysis.is_refuted || (analysis.leaves_assumption && !holds_generally()) {
            analysis = Analysis::new(function, assumed, false);
            analysis.run(function);
        }
        Ranges(analysis.sites)
    }

    /// What the analysis found, unless it never reached the statement.
    pub fn found(&self, target: Reg) -> Option<Site> {
        *self.0.get(target.index())?
    }

    /// What the analysis found for an `Assign` or a `For`, or else what the classes say.
    pub fn site(&self, regs: &[RegInfo], target: Reg, stmt: &Stmt) -> Site {
        self.found(target).unwrap_or_else(|| {
            transfer(regs, stmt, |atom| Estimate::of(Interval::of_class(class_of(regs, atom)))).0
        })
    }
}

/// The site of an integer operation, an `Equal` or a `For`, and the estimate of its target.
fn transfer(regs: &[RegInfo], stmt: &Stmt, estimate: impl Fn(&Atom) -> Estimate) -> (Site, Estimate) {
    let mut operands = [Estimate::of(Interval::exactly(0)); 3];
    let mut slots = operands.iter_mut();
    stmt.for_each_atom(|atom| slots.next().into_iter().for_each(|slot| *slot = estimate(atom)));
    let [a, b, c] = operands;
    let outcome = |known: Option<bool>| {
        Estimate::of(known.map_or(Interval::new(0, 1), |outcome| Interval::exactly(outcome.into())))
    };
    let result = match stmt.kind {
        StmtKind::Assign(target, Op::Int(op), _) => match (Order::of(op), op) {
            (Some(order), _) => outcome(order.decide(a.range, b.range)),
            (_, IntOp::Index) => Estimate::ANYTHING,
            _ => Estimate::result(op, a, b).within(Interval::of_class(regs[target.index()].class)),
        },
        StmtKind::Assign(..) if a.range.meet(b.range).is_empty() => outcome(Some(false)),
        StmtKind::Assign(..) => outcome(a.range.constant().zip(b.range.constant()).map(|_| true)),
        _ => Estimate::counter(a, b, c),
    };
    let hashed = result.hashed || a.hashed || b.hashed;
    (Site { operands: operands.map(|operand| operand.range), result: result.range, hashed }, result)
}

/// A register that a loop reads before assigning.
#[derive(Clone, Copy)]
struct Carried {
    /// What earlier walks saw it given inside the loop, widened.
    assumed: Estimate,
    /// What this walk has seen it given, once the loop has begun.
    given: Option<Estimate>,
    times_grown: u8,
}

/// The refinements that hold on every edge to a merge so far.
#[derive(Clone, Default)]
struct Merge {
    mark: Mark,
    common: Option<Vec<(Reg, Estimate)>>,
}

struct Analysis<'a> {
    regs: &'a [RegInfo],
    /// Bounds on the parameters at some positions.
    assumed: &'a [(usize, Interval)],
    /// The function is guessed to return only tallies, and that guess has or has not failed.
    returns_tallies: bool,
    is_refuted: bool,
    /// It may call itself with arguments outside what is assumed.
    leaves_assumption: bool,
    structure: Structure<'a>,
    carried: FxHashMap<Reg, Carried>,
    facts: Scoped<Estimate>,
    merges: Vec<Merge>,
    sites: Vec<Option<Site>>,
    grew: bool,
    give_up: bool,
}

impl<'a> Analysis<'a> {
    fn new(function: &'a Function, assumed: &'a [(usize, Interval)], returns_tallies: bool) -> Analysis<'a> {
        let structure = Structure::of(function);
        let unseen = Carried { assumed: Estimate::NOTHING, given: None, times_grown: 0 };
        Analysis {
            regs: &function.regs,
            assumed,
            returns_tallies,
            is_refuted: false,
            leaves_assumption: false,
            carried: structure.loop_variables.iter().flatten().map(|&reg| (reg, unseen)).collect(),
            structure,
            facts: Scoped::new(Vec::new()),
            merges: vec![Merge::default(); function.label_count as usize],
            sites: vec![None; function.regs.len()],
            grew: false,
            give_up: false,
        }
    }

    fn run(&mut self, function: &'a Function) {
        for walk in 1.. {
            self.facts = Scoped::new(vec![Estimate::NOTHING; function.regs.len()]);
            function.params.iter().for_each(|&param| self.declare(param));
            for &(position, bounds) in self.assumed {
                let param = function.params[position];
                self.facts.set_for_good(param, self.facts.get(param).within(bounds));
            }
            self.sites.fill(None);
            self.give_up = walk >= MAX_WALKS;
            self.block(&function.block);
            if self.is_refuted || !std::mem::take(&mut self.grew) {
                break;
            }
        }
    }

    fn estimate(&self, atom: &Atom) -> Estimate {
        match *atom {
            Atom::Reg(reg) if self.structure.is_shared[reg.index()] => self.facts.get(reg).shared(),
            Atom::Reg(reg) => *self.facts.get(reg),
            _ => Estimate::of_constant(atom),
        }
    }

    fn are_ints(&self, atoms: &[Atom]) -> bool {
        atoms.iter().all(|atom| is_int(class_of(self.regs, atom)))
    }

    /// Whether the end of the block can be reached.
    fn block(&mut self, block: &'a [Stmt]) -> bool {
        block.iter().all(|stmt| self.stmt(stmt))
    }

    fn stmt(&mut self, stmt: &'a Stmt) -> bool {
        match &stmt.kind {
            StmtKind::Assign(target, op, args) => return self.assign(stmt, *target, *op, args),
            StmtKind::Call { results, args, .. } if self.returns_tallies && is_self_call(stmt) => {
                let fits = |&(position, bounds): &(usize, Interval)| {
                    args.get(position).is_some_and(|arg| self.estimate(arg).range.within(bounds))
                };
                self.leaves_assumption |= !self.assumed.iter().all(fits);
                results.iter().for_each(|&reg| self.facts.set_for_good(reg, Estimate::TALLY));
            }
            StmtKind::Call { results, .. } => results.iter().for_each(|&reg| self.declare(reg)),
            StmtKind::Store { .. } => {}
            StmtKind::If(condition, then, otherwise) => {
                let mut merge = Merge { mark: self.facts.mark(), common: None };
                for (outcome, branch) in [(true, then), (false, otherwise)] {
                    if self.assume(condition, outcome, 0) && self.block(branch) {
                        self.arrive(&mut merge);
                    }
                    self.facts.undo(merge.mark);
                }
                return self.resume(merge);
            }
            StmtKind::Block(label, body) => {
                self.merges[label.index()] = Merge { mark: self.facts.mark(), common: None };
                let falls_through = self.block(body);
                let mut merge = std::mem::take(&mut self.merges[label.index()]);
                if falls_through {
                    self.arrive(&mut merge);
                }
                return self.resume(merge);
            }
            StmtKind::Loop(label, body) => {
                let merge = self.repeat(label.index(), body);
                return self.resume(merge);
            }
            StmtKind::For { label, counter, body, .. } => {
                // A `Break` may assign the loop's variables, so its refinements are of no use.
                if self.record(stmt, *counter) {
                    self.repeat(label.index(), body);
                }
            }
            StmtKind::Break(label) => {
                let mut merge = std::mem::take(&mut self.merges[label.index()]);
                self.arrive(&mut merge);
                self.merges[label.index()] = merge;
                return false;
            }
            StmtKind::Return(values) => {
                self.is_refuted |= self.returns_tallies
                    && !(values.len() == 1 && self.are_ints(values) && self.estimate(&values[0]).is_tally());
                return false;
            }
            StmtKind::Unreachable => return false,
            StmtKind::Try { body, raised, handler } => {
                let mark = self.facts.mark();
                self.declare(*raised);
                let reached = [body, handler].map(|block| {
                    let falls_through = self.block(block);
                    self.facts.undo(mark);
                    falls_through
                });
                return reached.contains(&true);
            }
        }
        true
    }

    fn declare(&mut self, reg: Reg) {
        self.facts.set_for_good(reg, Estimate::of_class(self.regs[reg.index()].class));
    }

    /// Notes a site and estimates its target. Returns whether that can have any value.
    fn record(&mut self, stmt: &Stmt, target: Reg) -> bool {
        let (site, result) = transfer(self.regs, stmt, |atom| self.estimate(atom));
        if site.operands.iter().any(|operand| operand.is_empty()) {
            self.declare(target);
            return true;
        }
        self.sites[target.index()] = Some(site);
        self.facts.set_for_good(target, result);
        !result.range.is_empty()
    }

    fn assign(&mut self, stmt: &Stmt, target: Reg, op: Op, args: &[Atom]) -> bool {
        match op {
            Op::Copy => {
                let value = self.estimate(&args[0]);
                match self.carried.get_mut(&target).and_then(|carried| carried.given.as_mut()) {
                    Some(given) => *given = given.join(value),
                    None => self.facts.set_for_good(target, self.facts.get(target).join(value)),
                }
            }
            Op::Cast => {
                let bounds = Interval::of_class(self.regs[target.index()].class);
                self.refine(&args[0], bounds, 0);
                self.facts.set_for_good(target, self.estimate(&args[0]).within(bounds));
            }
            Op::Int(_) => _ = self.record(stmt, target),
            Op::Equal if self.are_ints(args) => _ = self.record(stmt, target),
            _ => self.declare(target),
        }
        true
    }

    /// Walks a loop's body once, and widens the variables that it made larger.
    fn repeat(&mut self, label: usize, body: &'a [Stmt]) -> Merge {
        let variables = std::mem::take(&mut self.structure.loop_variables[label]);
        for &reg in &variables {
            let Some(carried) = self.carried.get_mut(&reg) else { continue };
            if self.give_up {
                carried.assumed = Estimate::ANYTHING;
            }
            carried.given = Some(Estimate::NOTHING);
            self.facts.set_for_good(reg, self.facts.get(reg).join(carried.assumed).feasible());
        }
        let mark = self.facts.mark();
        self.merges[label] = Merge { mark, common: None };
        self.block(body);
        self.facts.undo(mark);
        for &reg in &variables {
            let Some(carried) = self.carried.get_mut(&reg) else { continue };
            let assumed = *self.facts.get(reg);
            let seen = assumed.join(carried.given.take().unwrap_or(Estimate::NOTHING)).feasible();
            if seen != assumed && !self.give_up {
                carried.assumed = carried.assumed.join(assumed.widen(seen, carried.times_grown));
                carried.times_grown += 1;
                self.facts.set_for_good(reg, seen.join(carried.assumed).feasible());
                self.grew = true;
            }
        }
        self.structure.loop_variables[label] = variables;
        std::mem::take(&mut self.merges[label])
    }

    fn arrive(&self, merge: &mut Merge) {
        let refined = || self.facts.changed_since(merge.mark).take(REFINEMENTS_PER_EDGE);
        match &mut merge.common {
            None => merge.common = Some(refined().map(|reg| (reg, *self.facts.get(reg))).collect()),
            Some(common) => common.retain_mut(|(reg, estimate)| {
                *estimate = estimate.join(*self.facts.get(*reg));
                refined().any(|other| other == *reg)
            }),
        }
    }

    /// Goes on after a merge, if anything reached it.
    fn resume(&mut self, merge: Merge) -> bool {
        self.facts.undo(merge.mark);
        let Some(common) = merge.common else { return false };
        for (reg, estimate) in common.into_iter().rev() {
            self.facts.set(reg, estimate);
        }
        true
    }

    /// Learns from the outcome of a test. Returns whether that outcome is possible.
    fn assume(&mut self, condition: &Atom, outcome: bool, depth: u32) -> bool {
        let definition = condition.as_reg().and_then(|reg| self.structure.definitions[reg.index()]);
        let Some((op, args)) = definition.filter(|_| depth < 8) else { return true };
        let ranges = |this: &Self| (this.estimate(&args[0]).range, this.estimate(&args[1]).range);
        let (a, b) = match (op, outcome) {
            (Op::Not, _) => return self.assume(&args[0], !outcome, depth + 1),
            (Op::And, true) | (Op::Or, false) => {
                return args.iter().all(|arg| self.assume(arg, outcome, depth + 1));
            }
            (Op::Load { .. }, true) => return self.assume_present(condition),
            (Op::Equal, false) if args[1] == Atom::Nil => return self.assume_present(&args[0]),
            (Op::Int(op), _) => {
                let (Some(order), 2) = (Order::of(op), args.len()) else { return true };
                let (a, b) = ranges(self);
                if a.is_empty() || b.is_empty() {
                    return true;
                }
                order.operands_giving(outcome, a, b)
            }
            (Op::Equal, _) if self.are_ints(args) => match ranges(self) {
                (a, b) if a.is_empty() || b.is_empty() => return true,
                (a, b) if outcome => (a.meet(b), a.meet(b)),
                (a, b) => {
                    (b.constant().map_or(a, |b| a.without(b)), a.constant().map_or(b, |a| b.without(a)))
                }
            },
            _ => return true,
        };
        self.refine(&args[0], a, 0);
        self.refine(&args[1], b, 0);
        !a.is_empty() && !b.is_empty()
    }

    /// Learns that a value is not `nil`, and so the key that it was loaded by is in range.
    fn assume_present(&mut self, value: &Atom) -> bool {
        if let Some((Op::Load { hashed: false, .. }, args)) =
            value.as_reg().and_then(|reg| self.structure.definitions[reg.index()])
            && self.are_ints(&args[1..])
        {
            self.refine(&args[1], STORE_KEYS, 0);
        }
        true
    }

    /// Narrows a value, and those that it was simply made from.
    fn refine(&mut self, atom: &Atom, bounds: Interval, depth: u32) {
        let Some(reg) = atom.as_reg() else { return };
        let old = *self.facts.get(reg);
        if old.range.within(bounds) || self.regs[reg.index()].class == Class::Float {
            return;
        }
        let new = old.within(bounds);
        self.facts.set(reg, new);
        match self.structure.definitions[reg.index()] {
            _ if depth >= 4 || new.range.is_empty() => {}
            Some((Op::Cast, [source])) => self.refine(source, new.range, depth + 1),
            Some((Op::Int(IntOp::Add), [source, Atom::Int(offset)])) => {
                self.refine(
                    source,
                    interval::result(IntOp::Sub, new.range, Interval::exactly(*offset)),
                    depth + 1,
                );
            }
            _ => {}
        }
    }
}
