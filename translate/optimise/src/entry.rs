//! Assuming that a function's integer parameters are small, when that saves more guards than it costs.

use julu_slots::{Atom, Class, Effects, Function, Import, IntOp, Op, Reg, RegInfo, Stmt, StmtKind, walk};

use crate::class;
use crate::ranges::{Interval, Ranges};
use crate::recursion::is_self_call;
use crate::survey::{extent, throws};

/// Parameters are assumed to be under two to this power, in magnitude.
const BITS: u32 = 31;
const SMALL: Interval = Interval::around_zero((1 << BITS) - 1);
const NATURAL: Interval = Interval::new(0, SMALL.max);
/// Guessed turns of a loop.
const TURNS: u64 = 8;
const MAX_PARAMS: usize = 6;
/// Each guess costs an analysis, which a larger function is spared.
const MAX_SIZE: u32 = 3000;

/// The parameters that are assumed small, and where calls go if they are not.
pub struct Assumption {
    /// By position.
    pub params: Vec<(usize, Interval)>,
    result_count: Option<usize>,
    general: Import,
}

/// Analyses a function in normal form, under an assumption if one is allowed and pays.
pub fn analyse(function: &Function, general: Option<Import>) -> (Ranges, Option<Assumption>) {
    let plain = Ranges::of(function, &[]);
    match general.and_then(|general| choose(function, &plain, general)) {
        Some((ranges, assumption)) => (ranges, Some(assumption)),
        None => (plain, None),
    }
}

fn choose(function: &Function, plain: &Ranges, general: Import) -> Option<(Ranges, Assumption)> {
    let may_be_wide = |position: &usize| {
        let class = function.regs[function.params[*position].index()].class;
        class::is_int(class) && !Interval::of_class(class).is_narrow()
    };
    let candidates = (0..function.params.len()).filter(may_be_wide).take(MAX_PARAMS);
    let mut params: Vec<_> = candidates.map(|position| (position, NATURAL)).collect();
    let plain_cost = guard_cost(&function.block, plain, 1);
    let (mut result_count, mut is_uniform, mut repeats) = (None, true, false);
    walk(&function.block, &mut |stmt| match &stmt.kind {
        StmtKind::Return(values) => is_uniform &= *result_count.get_or_insert(values.len()) == values.len(),
        _ => repeats |= stmt.is_loop() || is_self_call(stmt),
    });
    if params.is_empty() || plain_cost <= 4 || !repeats || !is_uniform || extent(&function.block) > MAX_SIZE {
        return None;
    }

    let assuming = |params: &[(usize, Interval)]| {
        let ranges = Ranges::of(function, params);
        (guard_cost(&function.block, &ranges, 1), ranges)
    };
    let check_cost = |params: &[(usize, Interval)]| {
        params.iter().map(|(_, bounds)| 2 + 2 * u64::from(*bounds == NATURAL)).sum::<u64>()
    };
    let mut best = assuming(&params);
    if best.0 + 4 >= plain_cost {
        return None;
    }
    // Assume no more than pays: a parameter that gains nothing, such as a hash, might well be wide.
    for index in (0..params.len()).rev() {
        let (mut dropped, mut signed) = (params.clone(), params.clone());
        dropped.remove(index);
        signed[index].1 = SMALL;
        for weaker in [dropped, signed].into_iter().filter(|weaker| !weaker.is_empty()) {
            let found = assuming(&weaker);
            if found.0 + check_cost(&weaker) <= best.0 + check_cost(&params) {
                (best, params) = (found, weaker);
                break;
            }
        }
    }
    (best.0 + check_cost(&params) + 2 < plain_cost)
        .then_some((best.1, Assumption { params, result_count, general }))
}

/// Roughly how many instructions go on the chance of wide integers.
fn guard_cost(block: &[Stmt], ranges: &Ranges, weight: u64) -> u64 {
    let cost = |stmt: &Stmt| {
        let inner_weight = if stmt.is_loop() { (weight * TURNS).min(1 << 30) } else { weight };
        let own = match stmt.kind {
            StmtKind::Assign(target, Op::Int(op), _) => {
                ranges.found(target).map_or(0, |site| {
                    let narrow_operands = site.operands.iter().all(|range| range.is_narrow());
                    let may_be_negative = site.operands[0].min < 0 || site.operands[1].min < 0;
                    match op {
                        _ if site.hashed || site.result.constant().is_some() => 0,
                        IntOp::Index => 0,
                        IntOp::Less { .. } | IntOp::LessEq { .. } => {
                            u64::from(!site.operands[0].is_narrow() && !site.operands[1].is_narrow())
                        }
                        IntOp::ToFloat { .. } => u64::from(!narrow_operands),
                        IntOp::Rem { .. } | IntOp::Div { .. } if narrow_operands => {
                            u64::from(may_be_negative)
                        }
                        _ => 2 * u64::from(!narrow_operands || !site.result.is_narrow()),
                    }
                }) * weight
            }
            StmtKind::For { counter, .. }
                if ranges.found(counter).is_some_and(|site| !site.result.is_narrow()) =>
            {
                4 * inner_weight
            }
            _ => 0,
        };
        own + stmt
            .blocks()
            .filter(|inner| !throws(inner))
            .map(|inner| guard_cost(inner, ranges, inner_weight))
            .sum::<u64>()
    };
    block.iter().map(cost).sum()
}

impl Assumption {
    /// Starts a lowered function with the test of the assumption. A wide parameter makes the sum NaN.
    pub fn check(self, function: &mut Function) {
        let origin = function.block.first().map(|first| first.origin).unwrap_or_default();
        let stmt = |kind| Stmt { origin, kind };
        let params: Vec<_> =
            self.params.iter().map(|&(position, bounds)| (function.params[position], bounds)).collect();
        let mut check = Vec::new();
        let mut compute = |class, op, a: Atom, b: Atom| {
            let result = function.new_reg(RegInfo::temporary(class));
            check.push(stmt(StmtKind::Assign(result, op, vec![a, b])));
            Atom::Reg(result)
        };
        let mut sum = None;
        for &(param, _) in &params {
            let square = compute(Class::Float, Op::Mul, param.into(), param.into());
            sum = Some(match sum {
                Some(sum) => compute(Class::Float, Op::Add, sum, square),
                None => square,
            });
        }
        let are_small = compute(
            Class::Bool,
            Op::Less,
            sum.unwrap_or(Atom::Int(0)),
            Atom::Float((1_u64 << (2 * BITS)) as f64),
        );

        // A wide value cannot be compared, so the signs are tested only once the sizes have been.
        let mut holds = are_small;
        for &(param, _) in params.iter().filter(|(_, bounds)| *bounds == NATURAL) {
            let both = function.new_reg(RegInfo::temporary(Class::Bool));
            let arm = |op, args| vec![stmt(StmtKind::Assign(both, op, args))];
            let (tested, failed) =
                (arm(Op::LessEq, vec![Atom::Int(0), param.into()]), arm(Op::Copy, vec![Atom::Bool(false)]));
            check.push(stmt(StmtKind::If(std::mem::replace(&mut holds, both.into()), tested, failed)));
        }

        let results: Vec<Reg> = (0..self.result_count.unwrap_or(0))
            .map(|_| function.new_reg(RegInfo::temporary(Class::Any)))
            .collect();
        let atoms = |regs: &[Reg]| regs.iter().copied().map(Atom::Reg).collect();
        let end = self.result_count.map_or(StmtKind::Unreachable, |_| StmtKind::Return(atoms(&results)));
        let call = StmtKind::Call {
            results,
            callee: Atom::Import(self.general),
            args: atoms(&function.params),
            effects: Effects::UNKNOWN,
        };
        check.push(stmt(StmtKind::If(holds, Vec::new(), vec![stmt(call), stmt(end)])));
        function.block.splice(..0, check);
    }
}
