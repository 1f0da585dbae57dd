//! Statements and control flow.

use julu_lower::ir::{self, Label};
use julu_slots::Places;
use julu_syntax::sym;
use julu_types::Type;

use super::{Env, Step, Stop, UNSET, Walker, join_envs, state_mut};
use crate::fixpoint::MAX_ROUNDS;
use crate::typed::{Arg, Block, Place, StmtKind};
use crate::{Intrinsic, Ty, summary};

impl Walker<'_, '_> {
    pub(super) fn statements(&mut self, block: &[ir::Stmt]) -> Step<()> {
        block.iter().try_for_each(|stmt| {
            self.source = stmt.source;
            self.statement(&stmt.kind)
        })
    }

    fn statement(&mut self, stmt: &ir::StmtKind) -> Step<()> {
        match stmt {
            ir::StmtKind::Let(temp, value) => {
                let value = self.rvalue(value, false)?;
                self.temps[temp.0 as usize] = self.snapshot(value)?;
            }
            ir::StmtKind::Assign(var, value) => {
                let value = self.rvalue(value, false)?;
                self.assign(*var, value);
            }
            ir::StmtKind::Eval(value) => drop(self.rvalue(value, true)?),
            ir::StmtKind::Undefine(var) => {
                self.change(*var, UNSET);
                self.push(StmtKind::Undefine(*var));
            }
            ir::StmtKind::If(condition, yes, no) => {
                let condition = self.operand(condition)?;
                self.branch(condition, |walker| walker.arm(yes), |walker| walker.arm(no))?;
            }
            ir::StmtKind::Block(label, body) => self.labelled(*label, |walker| walker.statements(body))?,
            ir::StmtKind::Loop(label, body) => {
                let (block, _) = self.repeat(*label, body, |walker| walker.statements(body))?;
                self.push(StmtKind::Loop(*label, block));
                self.resume_after(*label, None)?;
            }
            ir::StmtKind::For { label, iterable, item, body } => {
                let iterable = self.operand(iterable)?;
                self.for_loop(*label, iterable, *item, body)?;
            }
            ir::StmtKind::Break(label) => self.leave(*label)?,
            ir::StmtKind::Return(value) => {
                let value = self.operand(value)?;
                self.result = self.lattice.join(self.result, value.ty);
                self.push(StmtKind::Return(value));
                return Err(Stop::Diverged);
            }
            ir::StmtKind::Try { body, exception, handler } => self.try_catch(body, *exception, handler)?,
            ir::StmtKind::LatestWorld => drop(self.call_intrinsic(Intrinsic::LatestWorld, &[])?),
        }
        Ok(())
    }

    /// One side of an `If`. If it only throws, nobody who goes on sees what it wrote.
    fn arm(&mut self, block: &[ir::Stmt]) -> Step<()> {
        if self.is_cold || !self.inferrer.is_cold(block) {
            return self.statements(block);
        }
        let (writes, loop_depth) = (self.effects.writes, std::mem::take(&mut self.loop_depth));
        self.is_cold = true;
        let outcome = self.statements(block);
        (self.is_cold, self.loop_depth, self.effects.writes) = (false, loop_depth, writes);
        outcome
    }

    pub(super) fn branch(
        &mut self,
        condition: Arg,
        yes: impl FnOnce(&mut Self) -> Step<()>,
        no: impl FnOnce(&mut Self) -> Step<()>,
    ) -> Step<()> {
        let learnt = self.condition_of(condition);
        let condition = self.check(condition, Type::BOOL, sym!("if"))?;
        match self.lattice.as_bool(condition.ty) {
            Some(true) => return yes(self),
            Some(false) => return no(self),
            None => {}
        }
        let before = self.env.clone();
        let (yes, yes_end) = self.nested(|walker| walker.assume(learnt, true).and_then(|()| yes(walker)))?;
        self.env = before;
        let (no, no_end) = self.nested(|walker| walker.assume(learnt, false).and_then(|()| no(walker)))?;
        self.push(StmtKind::If(condition, yes, no));
        self.resume(join_envs(self.lattice, yes_end, no_end))
    }

    fn resume(&mut self, env: Option<Env>) -> Step<()> {
        self.env = env.ok_or(Stop::Diverged)?;
        Ok(())
    }

    pub(super) fn resume_after(&mut self, label: Label, end: Option<Env>) -> Step<()> {
        let breaks = self.exits.remove(&label);
        self.resume(join_envs(self.lattice, end, breaks))
    }

    pub(super) fn leave(&mut self, label: Label) -> Step<()> {
        let here = std::mem::take(&mut self.env);
        let joined = join_envs(self.lattice, self.exits.remove(&label), Some(here));
        self.exits.extend(joined.map(|env| (label, env)));
        self.push(StmtKind::Break(label));
        Err(Stop::Diverged)
    }

    pub(super) fn labelled(&mut self, label: Label, body: impl FnOnce(&mut Self) -> Step<()>) -> Step<()> {
        let (block, end) = self.nested(body)?;
        if self.exits.contains_key(&label) {
            self.push(StmtKind::Block(label, block));
        } else {
            self.out.extend(block);
        }
        self.resume_after(label, end)
    }

    /// Walks a loop's body until the state at its head settles. Gives the body and that state.
    pub(super) fn repeat(
        &mut self,
        label: Label,
        source: &[ir::Stmt],
        mut body: impl FnMut(&mut Self) -> Step<()>,
    ) -> Step<(Block, Env)> {
        let lattice = self.lattice;
        self.effects.required = true;
        // What the loop assigns will not stay constant, and knowing so now saves a round.
        summary::assignments(source, &mut |var| {
            self.versions[var.0 as usize] += 1;
            let state = state_mut(&mut self.env, var);
            state.ty = lattice.with_guess(Ty::of(lattice.widen(state.ty)), state.ty);
        });
        let entry = std::mem::take(&mut self.env);
        let mut head = join_envs(lattice, Some(entry), self.heads.remove(&label)).unwrap_or_default();
        self.loop_depth += 1;
        for round in 0.. {
            self.env = head.clone();
            let stored_changes = self.stored_changes;
            let (block, end) = self.nested(&mut body)?;
            let mut next = join_envs(lattice, Some(head.clone()), end).unwrap_or_default();
            head.resize(next.len(), UNSET);
            if next == head && stored_changes == self.stored_changes {
                self.loop_depth -= 1;
                self.heads.insert(label, next);
                return Ok((block, head));
            }
            if round >= MAX_ROUNDS {
                next.iter_mut()
                    .zip(&head)
                    .filter(|(new, old)| new.ty != old.ty)
                    .for_each(|(new, _)| new.ty = Ty::ANY);
            }
            head = next;
        }
        Err(Stop::Diverged)
    }

    fn try_catch(&mut self, body: &[ir::Stmt], exception: ir::Temp, handler: &[ir::Stmt]) -> Step<()> {
        self.note_effects(Places::ALL, true);
        self.handlers.push(self.env.clone());
        let (body, body_end) = self.nested(|walker| walker.statements(body))?;
        self.env = self.handlers.pop().unwrap_or_default();
        let temp = self.new_temp();
        self.temps[exception.0 as usize] = Arg { ty: Ty::ANY, place: Place::Temp(temp) };
        let (handler, handler_end) = self.nested(|walker| walker.arm(handler))?;
        self.push(StmtKind::Try { body, exception: temp, handler });
        self.resume(join_envs(self.lattice, body_end, handler_end))
    }
}
