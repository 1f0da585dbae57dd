//! `for` loops, over integers or by `iterate`, and destructuring.

use julu_lower::ir::{self, Label, Operand, Var};
use julu_syntax::{ModuleId, Symbol, sym};
use julu_types::{Lookup, Type, Value};

use super::{Step, Stop, UNSET, Walker, state_mut};
use crate::assumptions::Question;
use crate::calls::Usage;
use crate::typed::{Arg, Call, Place, Plan, StmtKind, Variable};
use crate::{Intrinsic, Ty};

/// The loop inside the `Block` of a `For` needs a label that the body cannot have.
const INNER_LOOP: u32 = 1 << 31;
/// More turns than any run takes.
const ENDLESS: i64 = 1 << 47;

/// The variables that a loop needs besides the program's.
#[derive(Clone, Copy)]
pub(super) struct LoopVars {
    /// The first and the later results of `iterate`.
    next: [Var; 2],
    item: Var,
    state: Var,
    iterable: Var,
    range: [Var; 3],
}

impl Walker<'_, '_> {
    pub(super) fn for_loop(
        &mut self,
        label: Label,
        iterable: Arg,
        item: ir::Temp,
        body: &[ir::Stmt],
    ) -> Step<()> {
        if self.is_counted(self.lattice.widen(iterable.ty))? {
            self.counted_loop(label, iterable, item, body)
        } else if let Some(likely) = self.lattice.likely(iterable.ty)
            && self.is_counted(likely)?
        {
            self.likely_counted_loop(label, iterable, likely, item, body)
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

    fn is_counted(&mut self, ty: Type) -> Step<bool> {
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

    /// The first value, the step and the last.
    fn counted_range(&mut self, iterable: Arg) -> Step<[Arg; 3]> {
        let range = self.call_global(ModuleId::CORE, sym!("counted_range"), &[iterable])?;
        let mut part = |index| {
            let part = self.element(range, index)?;
            self.check(part, Type::INT64, sym!("counted_range"))
        };
        Ok([part(0)?, part(1)?, part(2)?])
    }

    fn count(
        &mut self,
        label: Label,
        [first, step, last]: [Arg; 3],
        body: &[ir::Stmt],
        mut turn: impl FnMut(&mut Self, Arg) -> Step<()>,
    ) -> Step<()> {
        let counter = self.new_temp();
        let (block, head) = self
            .repeat(label, body, |walker| turn(walker, Arg { ty: Ty::INT, place: Place::Temp(counter) }))?;
        self.push(StmtKind::Count { label, counter, first, step, last, body: block });
        self.resume_after(label, Some(head))
    }

    fn counted_loop(&mut self, label: Label, iterable: Arg, item: ir::Temp, body: &[ir::Stmt]) -> Step<()> {
        let range = self.counted_range(iterable)?;
        self.count(label, range, body, |walker, counter| {
            walker.temps[item.0 as usize] = counter;
            walker.statements(body)
        })
    }

    /// One loop for both cases, as in `1:n` with a global `n`. Over anything but a `likely`, it counts the turns
    /// and calls `iterate` in each.
    fn likely_counted_loop(
        &mut self,
        label: Label,
        iterable: Arg,
        likely: Type,
        item: ir::Temp,
        body: &[ir::Stmt],
    ) -> Step<()> {
        let (vars, source, lattice) = (self.loop_vars(label), self.source, self.lattice);
        let int = |value| Arg { ty: lattice.int(value), place: Place::Const };
        let (other, likely) =
            (Arg { ty: lattice.without_guess(iterable.ty), ..iterable }, self.constant(Value::Type(likely)));
        self.assign(vars.iterable, iterable);
        self.labelled(label, |walker| {
            let held = walker.read(vars.iterable)?;
            let is_likely = walker.call_intrinsic(Intrinsic::Isa, &[held, likely])?;
            let bound = |walker: &mut Self, range: [Arg; 3]| {
                vars.range.into_iter().zip(range).for_each(|(var, part)| walker.assign(var, part));
                Ok(())
            };
            walker.branch(
                is_likely,
                |walker| {
                    let held = walker.read(vars.iterable)?;
                    let range = walker.counted_range(held)?;
                    [vars.item, vars.state].into_iter().for_each(|var| walker.assign(var, int(0)));
                    bound(walker, range)
                },
                |walker| {
                    walker.advance(label, vars, &[other])?;
                    bound(walker, [1, 1, ENDLESS].map(int))
                },
            )?;
            let range =
                [walker.read(vars.range[0])?, walker.read(vars.range[1])?, walker.read(vars.range[2])?];
            walker.count(Label(label.0 | INNER_LOOP), range, body, |walker, counter| {
                walker.source = source;
                let is_likely = walker.call_intrinsic(Intrinsic::Isa, &[other, likely])?;
                let take_counter = |walker: &mut Self| {
                    walker.assign(vars.item, counter);
                    Ok(())
                };
                walker.branch(is_likely, take_counter, |walker| {
                    let is_first = walker.call_intrinsic(Intrinsic::Egal, &[counter, int(1)])?;
                    walker.branch(
                        is_first,
                        |_| Ok(()),
                        |walker| {
                            let state = walker.read(vars.state)?;
                            walker.advance(label, vars, &[other, state])
                        },
                    )
                })?;
                let value = walker.read(vars.item)?;
                let value = walker.snapshot(value)?;
                let ty = lattice.with_guess(lattice.without_guess(value.ty), Ty::INT);
                walker.temps[item.0 as usize] = Arg { ty, ..value };
                walker.statements(body)
            })
        })
    }

    /// Calls `iterate`, and leaves the loop or sets its item and state. The test for `nothing` follows the call at
    /// once, where the optimiser can merge it with the branches of the inlined method.
    fn advance(&mut self, label: Label, vars: LoopVars, args: &[Arg]) -> Step<()> {
        let next = vars.next[args.len() - 1];
        let (found, guesses) = self.iterate(args)?;
        self.assign(next, found);
        let read = self.read(next)?;
        let is_done =
            self.call_intrinsic(Intrinsic::Egal, &[read, Arg { ty: Ty::NOTHING, place: Place::Const }])?;
        self.branch(is_done, |walker| walker.leave(label), |_| Ok(()))?;
        for (index, var) in [vars.item, vars.state].into_iter().enumerate() {
            let pair = self.read(next)?;
            let part = self.element(pair, index)?;
            self.assign(var, part);
            let widened = self.lattice.with_guess(Ty::of(self.lattice.widen(part.ty)), guesses[index]);
            state_mut(&mut self.env, var).ty = widened;
        }
        self.set_state(next, UNSET);
        Ok(())
    }

    fn iteration_loop(&mut self, label: Label, iterable: Arg, item: ir::Temp, body: &[ir::Stmt]) -> Step<()> {
        let (vars, source) = (self.loop_vars(label), self.source);
        self.labelled(label, |walker| {
            walker.advance(label, vars, &[iterable])?;
            let inner = Label(label.0 | INNER_LOOP);
            let (block, _) = walker.repeat(inner, body, |walker| {
                let value = walker.read(vars.item)?;
                walker.temps[item.0 as usize] = walker.snapshot(value)?;
                walker.statements(body)?;
                walker.source = source;
                let state = walker.read(vars.state)?;
                walker.advance(label, vars, &[iterable, state])
            })?;
            walker.push(StmtKind::Loop(inner, block));
            Err(Stop::Diverged)
        })
    }

    fn loop_vars(&mut self, label: Label) -> LoopVars {
        *self.iteration_vars.entry(label).or_insert_with(|| {
            let mut var = |name: &str, is_single| {
                self.vars.push(Variable {
                    name: name.into(),
                    storage: Type::BOTTOM,
                    is_single,
                    is_checked: false,
                });
                self.versions.push(0);
                Var(self.vars.len() as u32 - 1)
            };
            LoopVars {
                next: ["next"; 2].map(|name| var(name, true)),
                item: var("item", false),
                state: var("state", false),
                iterable: var("iterable", true),
                range: ["first", "step", "last"].map(|name| var(name, false)),
            }
        })
    }
}
