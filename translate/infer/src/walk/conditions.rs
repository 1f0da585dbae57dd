//! What a test tells about the variable that it was made on.

use julu_lower::ir::Var;

use super::{Step, Stop, VarState, Walker};
use crate::calls::Usage;
use crate::typed::{Arg, Call, Place, Plan, StmtKind};
use crate::{Intrinsic, Ty};

#[derive(Clone, Copy)]
pub struct Condition {
    var: Var,
    version: u32,
    yes: Ty,
    no: Ty,
}

impl Walker<'_, '_> {
    /// The variable whose present value this is.
    pub(super) fn variable_of(&self, arg: Arg) -> Option<Var> {
        match arg.place {
            Place::Var(var) => Some(var),
            Place::Temp(temp) => {
                let &(var, version) = self.copies.get(&temp)?;
                (self.versions[var.0 as usize] == version).then_some(var)
            }
            Place::Const => None,
        }
    }

    pub(super) fn condition_of(&self, arg: Arg) -> Option<Condition> {
        let Place::Temp(temp) = arg.place else { return None };
        self.conditions
            .get(&temp)
            .copied()
            .filter(|found| self.versions[found.var.0 as usize] == found.version)
    }

    /// Enters the branch in which the test came out this way.
    pub(super) fn assume(&mut self, condition: Option<Condition>, outcome: bool) -> Step<()> {
        let Some(Condition { var, yes, no, .. }) = condition else { return Ok(()) };
        let ty = if outcome { yes } else { no };
        if ty == Ty::BOTTOM {
            self.push(StmtKind::Unreachable);
            return Err(Stop::Diverged);
        }
        self.set_state(var, VarState { ty, may_be_unset: false });
        Ok(())
    }

    /// What the result of a call, a `Bool` that is not constant, would tell.
    pub(super) fn learn(&mut self, call: &Call, args: &[Arg], usage: Usage) -> Step<Option<Condition>> {
        let lattice = self.lattice;
        let about = |walker: &Self, arg: Arg, yes: Ty, no: Ty| {
            let var = walker.variable_of(arg)?;
            Some(Condition { var, version: walker.versions[var.0 as usize], yes, no })
        };
        let of_type = |walker: &Self, arg: Arg, bound| {
            about(walker, arg, lattice.meet(arg.ty, bound), lattice.subtract(arg.ty, bound))
        };
        Ok(match (&call.plan, args) {
            (Plan::Intrinsic(Intrinsic::Isa), &[_, value, bound]) => {
                lattice.as_type(bound.ty).and_then(|bound| of_type(self, value, bound))
            }
            (Plan::Intrinsic(Intrinsic::Egal), &[_, a, b]) => {
                [(a, b), (b, a)].into_iter().find_map(|(value, other)| {
                    let is_singleton = !other.ty.is_fact() && lattice.is_const(other.ty);
                    is_singleton.then(|| of_type(self, value, lattice.widen(other.ty))).flatten()
                })
            }
            (Plan::Split { arg, cases }, _) => {
                let giving = |outcome: bool| {
                    let possible =
                        cases.iter().filter(|(_, case)| lattice.as_bool(case.result) != Some(!outcome));
                    Ty::of(lattice.types.union(&possible.map(|&(member, _)| member).collect::<Vec<_>>()))
                };
                about(self, args[*arg], giving(true), giving(false))
            }
            (Plan::Invoke(_) | Plan::Intrinsic(Intrinsic::NotInt), &[function, operand]) => {
                let Some(inner) = self.condition_of(operand) else { return Ok(None) };
                let mut gives = |given: bool| -> Step<Option<bool>> {
                    let call = self.inferrer.resolve(&[function.ty, lattice.boolean(given)], usage)?;
                    Ok(lattice.as_bool(call.result))
                };
                match (gives(true)?, gives(false)?) {
                    (Some(true), Some(false)) => Some(inner),
                    (Some(false), Some(true)) => Some(Condition { yes: inner.no, no: inner.yes, ..inner }),
                    _ => None,
                }
            }
            _ => None,
        })
    }
}
