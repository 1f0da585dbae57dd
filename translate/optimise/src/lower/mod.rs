//! Lowering of exact 64-bit integers to Luau's numbers.
//!
//! An operation whose operands and result are known to be narrow becomes one instruction. Any other
//! is tried on doubles and checked: arithmetic on a wide value gives NaN or an infinity, so one test
//! catches wide operands and overflow alike, and a wrapping native then does it properly.

mod arithmetic;
mod bits;
mod build;
mod compare;
mod division;
mod keys;

use julu_slots::{Atom, Block, Class, Function, IntOp, Op, Origin, Reg, Stmt, StmtKind};
use rustc_hash::FxHashMap;

use crate::ranges::{Interval, Order, Ranges, Site};
use arithmetic::Term;
use build::Native;
pub use build::SQUARED_LIMIT;

/// Afterwards no `Op::Int` remains, and every `For` is Luau's. `ranges` may be given for a function
/// in normal form; without them, each statement is lowered alone, by its operands' classes.
pub fn lower(function: &mut Function, ranges: Option<&Ranges>) {
    let block = std::mem::take(&mut function.block);
    let mut usage = vec![Usage::default(); function.regs.len()];
    if ranges.is_some() {
        find_usage(&block, 0, &mut 0, &mut usage);
    }
    let mut lowering = Lowering {
        function,
        ranges,
        usage,
        deferred: FxHashMap::default(),
        out: Vec::new(),
        origin: Origin::default(),
    };
    function.block = lowering.block(block);
}

/// How a register of a function in normal form is made and used.
#[derive(Clone, Copy, Default)]
struct Usage {
    reads: u32,
    /// The reads that only ask whether it is zero.
    zero_tests: u32,
    /// The integer operation that reads it, if that is in the block that assigns it.
    reader: Option<IntOp>,
    block: u32,
    loop_depth: u32,
    /// It is this register plus this constant, and all three are narrow.
    offset: Option<(Reg, i64)>,
    never_minus_zero: bool,
}

fn find_usage(block: &[Stmt], loop_depth: u32, block_count: &mut u32, usage: &mut [Usage]) {
    *block_count += 1;
    let this_block = *block_count;
    for stmt in block {
        let reader = match &stmt.kind {
            StmtKind::Assign(_, Op::Int(op), _) => Some(*op),
            _ => None,
        };
        let is_zero_test =
            matches!(&stmt.kind, StmtKind::Assign(_, Op::Equal, args) if args[1] == Atom::Int(0));
        stmt.for_each_read(|reg| {
            let usage = &mut usage[reg.index()];
            usage.reads += 1;
            usage.zero_tests += u32::from(is_zero_test);
            usage.reader = reader.filter(|_| usage.reads == 1 && usage.block == this_block);
        });
        let inner_depth = loop_depth + u32::from(stmt.is_loop());
        let changes_at = match &stmt.kind {
            StmtKind::Assign(_, Op::Cast, args) => {
                args[0].as_reg().map_or(0, |source| usage[source.index()].loop_depth)
            }
            _ => inner_depth,
        };
        stmt.for_each_target(|reg| {
            let usage = &mut usage[reg.index()];
            (usage.block, usage.loop_depth) = (this_block, usage.loop_depth.max(changes_at));
        });
        stmt.blocks().for_each(|inner| find_usage(inner, inner_depth, block_count, usage));
    }
}

/// An integer, and its bounds.
#[derive(Clone)]
struct Operand {
    atom: Atom,
    range: Interval,
}

impl Operand {
    fn constant(value: i64) -> Operand {
        Operand { atom: Atom::Int(value), range: Interval::exactly(value) }
    }
}

struct Lowering<'a> {
    function: &'a mut Function,
    ranges: Option<&'a Ranges>,
    usage: Vec<Usage>,
    /// Arithmetic that waits for its only reader, to share one guard with it.
    deferred: FxHashMap<Reg, Term>,
    out: Block,
    origin: Origin,
}

impl Lowering<'_> {
    fn block(&mut self, block: Block) -> Block {
        let outer = std::mem::replace(&mut self.out, Vec::with_capacity(block.len()));
        block.into_iter().for_each(|stmt| self.stmt(stmt));
        std::mem::replace(&mut self.out, outer)
    }

    fn site(&self, target: Reg, stmt: &Stmt) -> Site {
        self.ranges.unwrap_or(&Ranges::default()).site(&self.function.regs, target, stmt)
    }

    fn stmt(&mut self, mut stmt: Stmt) {
        self.origin = stmt.origin;
        match &stmt.kind {
            StmtKind::Assign(target, Op::Int(op), args) => {
                let site = self.site(*target, &stmt);
                // A slow path reads the operands after the fast one has written its result.
                if args.contains(&Atom::Reg(*target)) {
                    let result = self.temporary(self.function.regs[target.index()].class);
                    self.integer(result, *op, args, site);
                    self.assign(*target, Op::Copy, [result.into()]);
                } else {
                    self.integer(*target, *op, args, site);
                }
            }
            StmtKind::Assign(target, Op::Equal, _) => {
                match self.ranges.and_then(|ranges| ranges.found(*target)?.result.constant()) {
                    Some(outcome) => self.assign(*target, Op::Copy, [Atom::Bool(outcome != 0)]),
                    None => self.out.push(stmt),
                }
            }
            StmtKind::For { counter, .. } => {
                let site = self.site(*counter, &stmt);
                self.counted_loop(stmt, site);
            }
            _ => {
                for inner in stmt.blocks_mut() {
                    *inner = self.block(std::mem::take(inner));
                }
                self.out.push(stmt);
                if self.ranges.is_some() {
                    keys::defer_guard(&mut self.out);
                }
            }
        }
    }

    fn integer(&mut self, target: Reg, op: IntOp, args: &[Atom], site: Site) {
        let operand = |index: usize| match args.get(index) {
            Some(atom) => Operand { atom: atom.clone(), range: site.operands[index] },
            None => Operand::constant(0),
        };
        let (a, b) = (operand(0), operand(1));
        if let Some(value) = site.result.constant() {
            let value = match op {
                IntOp::Less { .. } | IntOp::LessEq { .. } => Atom::Bool(value != 0),
                _ => Atom::Int(value),
            };
            return self.assign(target, Op::Copy, [value]);
        }
        self.usage[target.index()].never_minus_zero = self.ranges.is_some()
            && match op {
                IntOp::Rem { .. } | IntOp::Mod | IntOp::Or | IntOp::Xor => true,
                IntOp::Add => !b.range.contains(0),
                _ => false,
            };
        match op {
            IntOp::Add => self.arithmetic(target, Op::Add, a, b, site),
            IntOp::Sub => self.arithmetic(target, Op::Sub, a, b, site),
            IntOp::Mul => self.arithmetic(target, Op::Mul, a, b, site),
            IntOp::Neg => self.arithmetic(target, Op::Mul, a, Operand::constant(-1), site),
            IntOp::Not => self.arithmetic(target, Op::Sub, Operand::constant(-1), a, site),
            IntOp::Div { .. } | IntOp::FloorDiv => self.quotient(target, op, a, b, site.hashed),
            IntOp::Rem { .. } | IntOp::Mod => {
                // The flooring remainder is the cheaper, and is zero at the same times.
                let Usage { reads, zero_tests, .. } = self.usage[target.index()];
                let may_floor = op == IntOp::Rem { signed: true } && reads > 0 && reads == zero_tests;
                let op = if may_floor { IntOp::Mod } else { op };
                let dividend = self.term(a, site.hashed);
                self.remainder(target, op, dividend, b);
            }
            IntOp::And | IntOp::Or | IntOp::Xor => self.bitwise(target, op, a, b, site),
            IntOp::ShiftLeft | IntOp::ShiftRight { .. } => self.shift(target, op, a, b, site),
            IntOp::Wrap { bits, signed } => {
                self.wrap(target, a, Interval::of_bits(bits, signed), site.hashed)
            }
            IntOp::Less { signed } => self.compare(target, Order { strict: true, signed }, a, b),
            IntOp::LessEq { signed } => self.compare(target, Order { strict: false, signed }, a, b),
            IntOp::ToFloat { signed } => self.convert_to_float(target, a, signed),
            IntOp::FromFloat { .. } => self.convert_from_float(target, a.atom, site.result),
            IntOp::Assume => self.assign(target, Op::Copy, [a.atom]),
            IntOp::Index => self.index(target, a.atom, b.atom, operand(2).atom),
        }
    }

    fn convert_to_float(&mut self, target: Reg, a: Operand, signed: bool) {
        if !signed && a.range.min < 0 {
            return self.call(target, Native::UnsignedToFloat, vec![a.atom]);
        }
        // A narrow zero may be held as `-0.0`, which adding zero clears.
        let is_clean = !a.range.contains(0) || self.usage_of(&a.atom).never_minus_zero;
        let number = self.nearest_number(a);
        if is_clean {
            self.assign(target, Op::Copy, [number]);
        } else {
            self.assign(target, Op::Add, [number, Atom::Float(0.0)]);
        }
    }

    fn convert_from_float(&mut self, target: Reg, float: Atom, result: Interval) {
        self.assign(target, Op::Copy, [float.clone()]);
        if !result.is_narrow() {
            let is_narrow = self.is_small(float.clone());
            self.unless(is_narrow, |this| this.call(target, Native::FromFloat, vec![float]));
        }
    }

    /// Groups `i + (j - 1) * stride` so that the innermost loop is left the least to do.
    fn index(&mut self, target: Reg, mut i: Atom, j: Atom, stride: Atom) {
        let (j, shift) = self.usage_of(&j).offset.map_or((j, -1), |(base, offset)| (base.into(), offset - 1));
        if let (Atom::Int(row), Atom::Int(size)) = (&i, &stride)
            && let Some(rest) = shift
                .checked_mul(*size)
                .and_then(|start| start.checked_add(*row))
                .filter(|rest| rest.abs() < 1 << 32)
        {
            let column = self.number(Op::Mul, j, stride);
            return match rest {
                0 => self.assign(target, Op::Copy, [column]),
                _ => self.assign(target, Op::Add, [column, Atom::Int(rest)]),
            };
        }
        let depth = |atom: &Atom| self.usage_of(atom).loop_depth;
        let is_column_fixed = depth(&i) > depth(&j).max(depth(&stride));
        if shift == -1 && depth(&j) > depth(&i).max(depth(&stride)) {
            let row = self.number(Op::Sub, i, stride.clone());
            let column = self.number(Op::Mul, j, stride);
            return self.assign(target, Op::Add, [row, column]);
        }
        let before = match shift {
            0 => j,
            -1 => self.number(Op::Sub, j, Atom::Int(1)),
            _ => self.number(Op::Add, j, Atom::Int(shift)),
        };
        let mut column = self.number(Op::Mul, before, stride);

        if let (Some((base, offset)), true) = (self.usage_of(&i).offset, is_column_fixed) {
            (i, column) = (base.into(), self.number(Op::Add, column, Atom::Int(offset)));
        }
        self.assign(target, Op::Add, [i, column]);
    }

    fn counted_loop(&mut self, stmt: Stmt, site: Site) {
        let StmtKind::For { label, counter, first, last, step, body } = stmt.kind else { return };
        if site.result.is_empty() {
            return;
        }
        let [first_range, last_range, step_range] = site.operands;
        let (first, step) =
            (Operand { atom: first, range: first_range }, Operand { atom: step, range: step_range });
        // The counter is exact if it stays narrow, however a wide bound or step is rounded.
        let kind = if site.result.is_narrow() {
            self.usage[counter.index()].never_minus_zero =
                self.ranges.is_some() && first.atom.as_int().is_some();
            let last = Operand { atom: last, range: last_range };
            let [first, last, step] = [first, last, step].map(|bound| self.nearest_number(bound));
            StmtKind::For { label, counter, first, last, step, body: self.block(body) }
        } else {
            let trips = self.temporary(Class::Float);
            self.call(trips, Native::Trips, vec![first.atom.clone(), last, step.atom.clone()]);
            let step = if step.atom.as_reg().is_some() {
                Operand { atom: self.compute(Class::INT64, Op::Copy, [step.atom]), ..step }
            } else {
                step
            };
            let current = self.temporary(Class::INT64);
            self.exact_now(current, Op::Sub, first, step.clone());
            let mut advance = self.nested(|this| {
                this.exact_now(
                    counter,
                    Op::Add,
                    Operand { atom: current.into(), range: Interval::FULL },
                    step,
                );
                this.assign(current, Op::Copy, [counter.into()]);
            });
            advance.extend(self.block(body));
            let (counter, one) = (self.temporary(Class::Float), Atom::Int(1));
            StmtKind::For { label, counter, first: one.clone(), last: trips.into(), step: one, body: advance }
        };
        self.out.push(Stmt { origin: stmt.origin, kind });
    }
}
