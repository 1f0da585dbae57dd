//! A fast copy of a counted loop, chosen by tests made once before it.
//!
//! The tests show that the counter is narrow, that products of it are, that every element it steps
//! through is present, and that comparisons which lead to errors never do. If one fails, the original
//! loop runs, so a wrong guess costs only time.

use julu_slots::{
    Atom, Block, Class, Function, IntOp, Label, Op, Origin, Places, Reg, RegInfo, Stmt, StmtKind, walk,
    walk_blocks_mut, walk_mut,
};
use rustc_hash::FxHashMap;

use crate::class::{class_of, is_int};
use crate::elements::separate_slow_paths;
use crate::ranges::{Interval, Order, Ranges, Site, interval};
use crate::survey::{extent, has_region, throws};

const MAX_SIZE: u32 = 240;
/// In statements, before the repeats among them are simplified away.
const MAX_TESTS: usize = 160;
const MAX_DEPTH: u32 = 6;
/// What is assumed of an integer: the first of these that spares a guard.
const BOUNDS: [Interval; 2] = [Interval::around_zero(1 << 32), Interval::around_zero(1 << 24)];
/// The most that a key may move in one step of a narrow counter, for the whole way not to wrap.
const MAX_SLOPE: u64 = 1 << 11;
const LESS_EQ: Op = Op::Int(IntOp::LessEq { signed: true });

/// Takes a function in normal form. Returns whether it changed; if so, it must be reshaped.
pub fn add_fast_paths(function: &mut Function, ranges: &Ranges) -> bool {
    let mut changed = false;
    let mut block = std::mem::take(&mut function.block);
    walk_blocks_mut(&mut block, &mut |block| {
        for stmt in block.iter_mut().filter(|stmt| stmt.is_loop()) {
            let versions = versions_of(stmt, function, ranges);
            changed |= versions.is_some();
            match versions {
                Some(versions) => stmt.kind = versions,
                None => changed |= separate_slow_paths(stmt),
            }
        }
    });
    function.block = block;
    changed
}

fn versions_of(stmt: &Stmt, function: &mut Function, ranges: &Ranges) -> Option<StmtKind> {
    let StmtKind::For { counter, first, last, step, body, .. } = &stmt.kind else { return None };
    let site = ranges.found(*counter).filter(|_| extent(body) <= MAX_SIZE)?;
    let mut planner = Planner {
        failed: function.new_label(),
        function,
        ranges,
        origin: stmt.origin,
        counter: *counter,
        ends: [first.clone(), last.clone()],
        site,
        definitions: FxHashMap::default(),
        tests: Block::new(),
        outcomes: FxHashMap::default(),
        safe_keys: Vec::new(),
    };
    let mut is_innermost = true;
    walk(body, &mut |inner| {
        is_innermost &= !has_region(inner);
        inner.for_each_target(|reg| _ = planner.definitions.insert(*reg, inner));
    });
    if is_innermost {
        planner.block(body, !may_shorten(body));
    }

    // The proofs need both ends to be narrow. A slow counter needs only its start to be.
    let steps_slowly = step.as_int().is_some_and(|step| step.unsigned_abs() <= 4);
    let narrow_ends = match (planner.outcomes.is_empty(), site.result.is_narrow()) {
        (true, true) => 0,
        (true, false) if steps_slowly => 1,
        _ => 2,
    };
    let fast_body = planner.fast_body(body, step);
    let proofs = std::mem::take(&mut planner.tests);
    for (end, range) in [first, last].into_iter().zip(site.operands).take(narrow_ends) {
        if !range.is_narrow() {
            planner.require_within(end, Interval::around_zero(1 << 40));
        }
    }
    let Planner { mut tests, failed, function, .. } = planner;
    tests.extend(proofs);
    if tests.is_empty() {
        return None;
    }

    let mut fast = stmt.clone();
    if let StmtKind::For { body, .. } = &mut fast.kind {
        *body = fast_body;
    }
    separate_slow_paths(&mut fast);
    let (done, origin) = (function.new_label(), stmt.origin);
    tests.extend([fast, Stmt { origin, kind: StmtKind::Break(done) }]);
    Some(StmtKind::Block(done, vec![Stmt { origin, kind: StmtKind::Block(failed, tests) }, stmt.clone()]))
}

fn may_shorten(block: &[Stmt]) -> bool {
    block.iter().any(|stmt| match stmt.kind {
        StmtKind::Call { effects, .. } => effects.writes.overlaps(Places::PRESENCE),
        StmtKind::Store { places, .. } => places.overlaps(Places::PRESENCE),
        // Only a block's own statements are sure to be followed by its end.
        _ => stmt.blocks().any(|inner| {
            !(throws(inner) && inner.iter().all(|stmt| stmt.blocks().next().is_none())) && may_shorten(inner)
        }),
    })
}

struct Planner<'a> {
    function: &'a mut Function,
    ranges: &'a Ranges,
    origin: Origin,
    counter: Reg,
    /// The counter lies between these.
    ends: [Atom; 2],
    site: Site,
    /// What assigns each register that the body does.
    definitions: FxHashMap<Reg, &'a Stmt>,
    /// Each breaks to `failed` if it does not hold.
    tests: Block,
    failed: Label,
    /// Comparisons in the body that the tests decide.
    outcomes: FxHashMap<Reg, bool>,
    /// Keys that the tests show to be in range throughout.
    safe_keys: Vec<&'a Atom>,
}

impl<'a> Planner<'a> {
    fn compute(&mut self, class: Class, op: Op, args: Vec<Atom>) -> Atom {
        let result = self.function.new_reg(RegInfo::temporary(class));
        self.tests.push(Stmt { origin: self.origin, kind: StmtKind::Assign(result, op, args) });
        result.into()
    }

    fn require(&mut self, op: Op, a: Atom, b: Atom, outcome: bool) {
        let (test, origin) = (self.compute(Class::Bool, op, vec![a, b]), self.origin);
        let fail = vec![Stmt { origin, kind: StmtKind::Break(self.failed) }];
        let kind = if outcome {
            StmtKind::If(test, Block::new(), fail)
        } else {
            StmtKind::If(test, fail, Block::new())
        };
        self.tests.push(Stmt { origin, kind });
    }

    fn require_within(&mut self, value: &Atom, bounds: Interval) {
        self.require(LESS_EQ, Atom::Int(bounds.min), value.clone(), true);
        self.require(LESS_EQ, value.clone(), Atom::Int(bounds.max), true);
    }

    /// How the body computes a value.
    fn definition(&self, atom: &Atom) -> Option<(Op, &'a [Atom])> {
        match &self.definitions.get(&atom.as_reg()?)?.kind {
            StmtKind::Assign(_, op, args) => Some((*op, args)),
            _ => None,
        }
    }

    /// A value without the casts that the body puts on it.
    fn uncast(&self, mut atom: &'a Atom) -> &'a Atom {
        while let Some((Op::Cast, [inner])) = self.definition(atom) {
            atom = inner;
        }
        atom
    }

    fn is_invariant(&self, atom: &Atom) -> bool {
        atom.as_reg().is_none_or(|reg| reg != self.counter && !self.definitions.contains_key(&reg))
    }

    /// A bound on how far an integer moves when the counter moves by one, if it does so evenly.
    fn slope(&self, atom: &'a Atom, depth: u32) -> Option<u64> {
        let atom = self.uncast(atom);
        if self.is_invariant(atom) {
            return is_int(class_of(&self.function.regs, atom)).then_some(0);
        }
        if *atom == Atom::Reg(self.counter) {
            return Some(1);
        }
        let (Op::Int(op), [a, b]) = self.definition(atom).filter(|_| depth < MAX_DEPTH)? else { return None };
        match (op, self.slope(a, depth + 1)?, self.slope(b, depth + 1)?) {
            (IntOp::Add | IntOp::Sub, a, b) => Some(a + b),
            (IntOp::Mul, 0, 0) => Some(0),
            (IntOp::Mul, slope, 0) => slope.checked_mul(b.as_int()?.unsigned_abs()),
            _ => None,
        }
        .filter(|&slope| slope <= MAX_SLOPE)
    }

    /// The constant by which an integer exceeds the counter, if it is small.
    fn offset_from_counter(&self, atom: &'a Atom) -> Option<i64> {
        let (base, offset) = match self.definition(self.uncast(atom)) {
            Some((Op::Int(IntOp::Add), [base, Atom::Int(offset)])) => (base, *offset),
            _ => (atom, 0),
        };
        (*self.uncast(base) == Atom::Reg(self.counter) && offset.unsigned_abs() < 1 << 32).then_some(offset)
    }

    /// Whether an integer is constant or follows the counter closely, and so cannot wrap on the way.
    fn is_monotonic(&self, atom: &'a Atom) -> bool {
        self.offset_from_counter(atom).is_some() || self.slope(atom, 0) == Some(0)
    }

    /// What an integer would be at one end of the loop.
    fn at_end(&mut self, atom: &'a Atom, end: usize) -> Atom {
        let atom = self.uncast(atom);
        match self.definition(atom) {
            Some((op, args)) => {
                let args = args.iter().map(|arg| self.at_end(arg, end)).collect();
                self.compute(Class::INT64, op, args)
            }
            None if *atom == Atom::Reg(self.counter) => self.ends[end].clone(),
            None => atom.clone(),
        }
    }

    fn block(&mut self, block: &'a [Stmt], stores_keep_length: bool) {
        for stmt in block {
            match &stmt.kind {
                _ if self.tests.len() >= MAX_TESTS => return,
                StmtKind::If(condition, then, otherwise) if throws(then) != throws(otherwise) => {
                    self.prove(condition, throws(otherwise));
                }
                // The element was loaded before the loop, which leaves it alone.
                StmtKind::Assign(test, Op::Equal, args)
                    if args[1] == Atom::Nil && self.is_invariant(&args[0]) =>
                {
                    self.require(Op::Equal, args[0].clone(), Atom::Nil, false);
                    self.outcomes.insert(*test, false);
                }
                StmtKind::Assign(test, Op::Equal, args) if args[1] == Atom::Nil && stores_keep_length => {
                    let outcome = self.prove_present(&args[0]).map(|()| (*test, false));
                    self.outcomes.extend(outcome);
                }
                StmtKind::Assign(target, Op::Int(_), _) => self.spare_guard(*target),
                _ => {}
            }
            stmt.blocks()
                .filter(|inner| !throws(inner))
                .for_each(|inner| self.block(inner, stores_keep_length));
        }
    }

    /// The body, less what the tests make needless.
    fn fast_body(&mut self, body: &'a [Stmt], step: &Atom) -> Block {
        let mut fast = body.to_vec();
        walk_mut(&mut fast, &mut |stmt| {
            if let StmtKind::Assign(reg, ..) = stmt.kind
                && let Some(&outcome) = self.outcomes.get(&reg)
            {
                stmt.kind = StmtKind::Assign(reg, Op::Copy, vec![Atom::Bool(outcome)]);
            }
        });
        // A key that moves along a row is cheaper to step than to compute, and is exact while in range.
        for (position, stmt) in body.iter().enumerate().filter(|_| !body.last().is_some_and(Stmt::is_jump)) {
            if let StmtKind::Assign(key, Op::Int(IntOp::Index), args) = &stmt.kind
                && let Some(&safe) = self.safe_keys.iter().find(|safe| ***safe == Atom::Reg(*key))
                && self.slope(&args[0], 0) == Some(0)
                && args[2].as_reg().is_some()
                && self.offset_from_counter(&args[1]).is_some()
            {
                let stride = self.at_end(&args[2], 0);
                let (start, distance) = (
                    self.at_end(safe, 0),
                    self.compute(Class::INT64, Op::Int(IntOp::Mul), vec![stride, step.clone()]),
                );
                let Atom::Reg(current) = self.compute(Class::INT64, Op::Copy, vec![start]) else { continue };
                fast[position].kind = StmtKind::Assign(*key, Op::Copy, vec![current.into()]);
                fast.push(Stmt {
                    origin: stmt.origin,
                    kind: StmtKind::Assign(current, Op::Add, vec![current.into(), distance]),
                });
            }
        }
        fast
    }

    /// Makes sure, if it can, that a test in the body always has this outcome.
    fn prove(&mut self, condition: &'a Atom, outcome: bool) {
        match (self.definition(condition), outcome) {
            (Some((Op::Not, [inner])), _) => self.prove(inner, !outcome),
            (Some((Op::And, args)), true) | (Some((Op::Or, args)), false) => {
                args.iter().for_each(|arg| self.prove(arg, outcome))
            }
            (Some((Op::Int(op), [a, b])), _) if self.is_monotonic(a) && self.is_monotonic(b) => {
                let (Some(Order { signed: true, .. }), Some(test)) = (Order::of(op), condition.as_reg())
                else {
                    return;
                };
                if self.ranges.found(test).is_some_and(|site| site.result.constant().is_none()) {
                    for end in 0..2 {
                        let (a, b) = (self.at_end(a, end), self.at_end(b, end));
                        self.require(Op::Int(op), a, b, outcome);
                    }
                    self.outcomes.insert(test, outcome);
                }
            }
            _ => {}
        }
    }

    /// Makes sure that a loaded element is never `nil`. A store has no gaps, so the two ends will do.
    fn prove_present(&mut self, value: &'a Atom) -> Option<()> {
        let (Op::Load { places: Places::ELEMENTS, hashed: false }, [store, key]) = self.definition(value)?
        else {
            return None;
        };
        let is_even = match self.definition(self.uncast(key)) {
            Some((Op::Int(IntOp::Index), [i, j, stride])) => {
                self.is_monotonic(i) && self.is_monotonic(j) && self.slope(stride, 0) == Some(0)
            }
            _ => self.slope(key, 0).is_some(),
        };
        if !is_even || !self.is_invariant(store) || class_of(&self.function.regs, store) != Class::Object {
            return None;
        }
        self.safe_keys.push(key);
        // Counting up from a valid key, only the far end can be missing.
        let starts_valid = self.site.operands[2].min >= 0
            && self.offset_from_counter(key).is_some_and(|offset| self.site.operands[0].min > -offset);
        for end in usize::from(starts_valid)..2 {
            let key = self.at_end(key, end);
            let element = self.compute(
                Class::Any,
                Op::Load { places: Places::ELEMENTS, hashed: false },
                vec![store.clone(), key],
            );
            self.require(Op::Equal, element, Atom::Nil, false);
        }
        Some(())
    }

    /// Bounds the counter and the invariants that a guarded result is made of, if it is then narrow.
    fn spare_guard(&mut self, target: Reg) {
        let is_arithmetic = matches!(
            self.definition(&target.into()),
            Some((Op::Int(IntOp::Add | IntOp::Sub | IntOp::Mul), _))
        );
        if !is_arithmetic
            || self.ranges.found(target).is_none_or(|site| site.result.is_narrow() || site.hashed)
        {
            return;
        }
        for bounds in BOUNDS {
            let mut leaves = Vec::new();
            if self.bounded(&target.into(), Interval::FULL, bounds, &mut leaves, 0).is_some() {
                return leaves.iter().for_each(|leaf| self.require_within(leaf, bounds));
            }
        }
    }

    /// The range of a value if `leaves` were within `bounds`, provided that every part is narrow.
    fn bounded(
        &self,
        atom: &Atom,
        known: Interval,
        bounds: Interval,
        leaves: &mut Vec<Atom>,
        depth: u32,
    ) -> Option<Interval> {
        let mut assume = |values: &[Atom], known: Interval| {
            if !known.within(bounds) {
                leaves.extend(values.iter().filter(|value| value.as_reg().is_some()).cloned());
            }
            known.meet(bounds)
        };
        let range = match self.definition(atom) {
            _ if atom.as_reg().is_none() => known,
            None if *atom == Atom::Reg(self.counter) => assume(&self.ends, self.site.result),
            None if self.is_invariant(atom) && is_int(class_of(&self.function.regs, atom)) => {
                assume(std::slice::from_ref(atom), known)
            }
            Some((Op::Int(op), [a, b])) if depth < MAX_DEPTH => {
                let operands = self.ranges.found(atom.as_reg()?)?.operands;
                let a = self.bounded(a, operands[0], bounds, leaves, depth + 1)?;
                interval::result(op, a, self.bounded(b, operands[1], bounds, leaves, depth + 1)?)
            }
            _ => known,
        };
        Some(range).filter(|range| range.is_narrow() && !range.is_empty())
    }
}
