//! `for` loops, over integers or by `iterate`, and destructuring.

use julu_lower::ir::{self, Label, Operand, Var};
use julu_syntax::{ModuleId, Symbol, sym};
use julu_types::{Lookup, Type};

use super::{Step, Stop, UNSET, Walker, state_mut};
use crate::assumptions::Question;
use crate::calls::Usage;
use crate::typed::{Arg, Call, Place, Plan, StmtKind, Variable};
use crate::{Intrinsic, Ty};

/// The loop inside the `Block` of a `For` needs a label that the body cannot have.
const INNER_LOOP: u32 = 1 << 31;

impl Walker<'_, '_> {
    pub(super) fn for_loop(
        &mut self,
        label: Label,
        iterable: Arg,
        item: ir::Temp,
        body: &[ir::Stmt],
    ) -> Step<()> {
        if self.is_counted(iterable)? {
            self.counted_loop(label, iterable, item, body)
        } else {
            self.iteration_loop(label, iterable, item, body)
        }
    }

    /// Whether iterating over the value would take dynamic calls.
    pub(super) fn is_dynamic(&self, collection: Arg) -> bool {
        let (types, ty) = (self.lattice.types, self.lattice.widen(collection.ty));
        let is_known = |&member: &Type| types.is_leaf(member) || types.subtype(member, Type::TUPLE);
        self.is_cold || !types.members(ty).iter().all(is_known)
    }

    /// Calls `iterate`. Gives its result, and guesses at the item and the state.
    fn iterate(&mut self, args: &[Arg]) -> Step<(Arg, [Ty; 2])> {
        if !self.is_dynamic(args[0]) {
            let guesses = [self.likely_item(args[0]), Ty::ANY];
            return Ok((self.call_global(ModuleId::BASE, sym!("iterate"), args)?, guesses));
        }
        self.call_for_pair(sym!("iteration_pair"), Type::NOTHING, args)
    }

    /// A step of `a, b = collection`, for one whose type is not known.
    pub(super) fn destructure(&mut self, args: &[Arg]) -> Step<Arg> {
        let (pair, guesses) = self.call_for_pair(sym!("destructuring_pair"), Type::BOTTOM, args)?;
        let parts = guesses.map(|guess| self.lattice.with_guess(Ty::ANY, guess));
        Ok(Arg { ty: self.lattice.tuple(&parts), ..pair })
    }

    /// A dynamic call of a function of Base that gives an item and a state, or else an `otherwise`.
    /// As the result has a known shape, it needs no allocation. Gives guesses at the two as well.
    fn call_for_pair(&mut self, name: Symbol, otherwise: Type, args: &[Arg]) -> Step<(Arg, [Ty; 2])> {
        let (lattice, types) = (self.lattice, self.lattice.types);
        let args = [&[self.global(ModuleId::BASE, name)?], args].concat();
        let result = Ty::of(types.union(&[otherwise, types.tuple(&[Type::ANY; 2])]));
        let tys: Vec<Ty> = args.iter().map(|arg| arg.ty).collect();
        let usage = Usage { may_be_hot: false, ..self.usage(false) };
        let call = self.inferrer.speculate(&tys, usage, Call::unknown(result, Plan::Site))?;
        let mut guesses = [Ty::BOTTOM; 2];
        if let Plan::Guess { cases, .. } = &call.plan {
            let pairs = cases.iter().flat_map(|(_, case)| types.members(lattice.widen(case.result)));
            for pair in pairs.filter_map(|pair| lattice.fixed_tuple(pair)) {
                guesses = [0, 1].map(|at| lattice.join(guesses[at], Ty::of(pair[at])));
            }
        }
        Ok((self.add_call(call, args)?, guesses))
    }

    fn is_counted(&mut self, iterable: Arg) -> Step<bool> {
        let ty = self.lattice.widen(iterable.ty);
        if self.is_cold || !self.inferrer.types.is_leaf(ty) {
            return Ok(false);
        }
        let iterate = self.operand(&Operand::Global(ModuleId::BASE, sym!("iterate")))?;
        let call = self.inferrer.types.tuple(&[self.lattice.widen(iterate.ty), ty]);
        Ok(match &*self.inferrer.lookup(Question::Dispatch, call) {
            Lookup::Found(found) => self.inferrer.world.method(found.method).body().hints.counted,
            _ => false,
        })
    }

    fn counted_loop(&mut self, label: Label, iterable: Arg, item: ir::Temp, body: &[ir::Stmt]) -> Step<()> {
        let range = self.call_global(ModuleId::CORE, sym!("counted_range"), &[iterable])?;
        let mut part = |index| {
            let part = self.element(range, index)?;
            self.check(part, Type::INT64, sym!("counted_range"))
        };
        let (first, step, last) = (part(0)?, part(1)?, part(2)?);
        let counter = self.new_temp();
        self.temps[item.0 as usize] = Arg { ty: Ty::INT, place: Place::Temp(counter) };
        let (block, head) = self.repeat(label, body, |walker| walker.statements(body))?;
        self.push(StmtKind::Count { label, counter, first, step, last, body: block });
        self.resume_after(label, Some(head))
    }

    /// The test for `nothing` follows each call of `iterate` at once, where the optimiser can merge
    /// it with the branches of the inlined method.
    fn iteration_loop(&mut self, label: Label, iterable: Arg, item: ir::Temp, body: &[ir::Stmt]) -> Step<()> {
        let Var(base) = self.hidden_vars(label);
        let (current, state) = (Var(base + 2), Var(base + 3));
        let advance = |walker: &mut Self, next: Var, args: &[Arg]| {
            let (found, guesses) = walker.iterate(args)?;
            walker.assign(next, found);
            let read = walker.read(next)?;
            let is_done = walker
                .call_intrinsic(Intrinsic::Egal, &[read, Arg { ty: Ty::NOTHING, place: Place::Const }])?;
            walker.branch(is_done, |walker| walker.leave(label), |_| Ok(()))?;
            for (index, var) in [current, state].into_iter().enumerate() {
                let pair = walker.read(next)?;
                let part = walker.element(pair, index)?;
                walker.assign(var, part);
                let widened =
                    walker.lattice.with_guess(Ty::of(walker.lattice.widen(part.ty)), guesses[index]);
                state_mut(&mut walker.env, var).ty = widened;
            }
            walker.set_state(next, UNSET);
            Ok(())
        };
        let source = self.source;
        self.labelled(label, |walker| {
            advance(walker, Var(base), &[iterable])?;
            let inner = Label(label.0 | INNER_LOOP);
            let (block, _) = walker.repeat(inner, body, |walker| {
                let value = walker.read(current)?;
                walker.temps[item.0 as usize] = walker.snapshot(value)?;
                walker.statements(body)?;
                walker.source = source;
                let state = walker.read(state)?;
                advance(walker, Var(base + 1), &[iterable, state])
            })?;
            walker.push(StmtKind::Loop(inner, block));
            Err(Stop::Diverged)
        })
    }

    /// Makes a loop's variables: the first and later results of `iterate`, the item and the state.
    fn hidden_vars(&mut self, label: Label) -> Var {
        *self.iteration_vars.entry(label).or_insert_with(|| {
            let first = Var(self.vars.len() as u32);
            for (name, is_single) in [("next", true), ("next", true), ("item", false), ("state", false)] {
                self.vars.push(Variable {
                    name: name.into(),
                    storage: Type::BOTTOM,
                    is_single,
                    is_checked: false,
                });
                self.versions.push(0);
            }
            first
        })
    }
}
