//! Branches, loops, jumps and exception handlers.

use julu_syntax::{Literal, sym};

use super::{Dest, Emitter, NOTHING, core_call, int};
use crate::Result;
use crate::ir::{Block, Label, Operand, Rvalue, Stmt, StmtKind, Var};
use crate::tree::{Ex, Id};

/// Where a `Break` may go.
#[derive(Clone, Copy)]
pub struct Target {
    label: Label,
    is_used: bool,
    /// How many `finally` blocks were open where it starts.
    cleanup_depth: usize,
}

#[derive(Clone)]
pub enum Exit {
    Break(Id),
    Return(Operand),
}

/// An open `try` with a `finally`. A jump out of it goes to `end`, with its number in `reason`.
pub struct Cleanup {
    end: Id,
    reason: Option<Var>,
    exits: Vec<Exit>,
    result: Option<Var>,
}

type Action<'a, 't> = &'a mut dyn FnMut(&mut Emitter<'t>) -> Result<()>;

/// Whether `code` does nothing when its value is unused.
fn is_inert(code: &Ex) -> bool {
    matches!(code, Ex::Const(_))
}

/// The condition itself, past the lines that the parser puts in an `elseif`.
fn last_of(code: &Ex) -> &Ex {
    match code {
        Ex::Seq(statements) => statements.last().map_or(code, last_of),
        _ => code,
    }
}

impl<'t> Emitter<'t> {
    /// Emits into a block of its own. Gives the block, and whether its end is reachable.
    fn nested(&mut self, emit: Action<'_, 't>) -> Result<(Block, bool)> {
        let (was_reachable, source) = (self.frame.is_reachable, self.frame.source);
        let outer = std::mem::take(&mut self.frame.block);
        emit(self)?;
        self.frame.source = source;
        let ends = std::mem::replace(&mut self.frame.is_reachable, was_reachable);
        Ok((std::mem::replace(&mut self.frame.block, outer), ends))
    }

    pub(super) fn branch(
        &mut self,
        condition: Operand,
        then: Action<'_, 't>,
        otherwise: Action<'_, 't>,
    ) -> Result<()> {
        if let Operand::Literal(Literal::Bool(known)) = condition {
            return if known { then(self) } else { otherwise(self) };
        }
        let (then, then_ends) = self.nested(then)?;
        let (otherwise, otherwise_ends) = self.nested(otherwise)?;
        self.frame.push(StmtKind::If(condition, then, otherwise));
        self.frame.is_reachable &= then_ends || otherwise_ends;
        Ok(())
    }

    fn open_target(&mut self, id: Id) -> Label {
        let label = Label(self.frame.label_count);
        self.frame.label_count += 1;
        self.frame
            .targets
            .insert(id, Target { label, is_used: false, cleanup_depth: self.frame.cleanups.len() });
        label
    }

    fn close_target(&mut self, id: Id) -> bool {
        self.frame.targets.remove(&id).is_some_and(|target| target.is_used)
    }

    /// An id for a block that the tree does not have. These count down, and the tree's count up.
    fn own_id(&self) -> Id {
        Id(u32::MAX - self.frame.label_count)
    }

    /// Emits code that may `Break` to `id`, in a `Block` only if it does.
    fn breakable(&mut self, id: Id, emit: Action<'_, 't>) -> Result<()> {
        let label = self.open_target(id);
        let start = self.frame.block.len();
        emit(self)?;
        if self.close_target(id) {
            let body = self.frame.block.split_off(start);
            self.frame.is_reachable = true;
            self.frame.push(StmtKind::Block(label, body));
        }
        Ok(())
    }

    pub(super) fn labelled(&mut self, id: Id, body: &'t Ex) -> Result<()> {
        self.breakable(id, &mut |this| this.emit(body, Dest::Effect))
    }

    pub(super) fn break_to(&mut self, id: Id) {
        self.leave(Exit::Break(id));
    }

    /// Jumps, by way of the innermost `finally` that the jump would skip.
    pub(super) fn leave(&mut self, exit: Exit) {
        if !self.frame.is_reachable {
            return;
        }
        let depth = self.frame.cleanups.len();
        match exit {
            Exit::Return(value) if depth == 0 => return self.frame.push(StmtKind::Return(value)),
            Exit::Break(id) => {
                if let Some(target) =
                    self.frame.targets.get_mut(&id).filter(|target| target.cleanup_depth == depth)
                {
                    target.is_used = true;
                    let label = target.label;
                    return self.frame.push(StmtKind::Break(label));
                }
            }
            Exit::Return(_) => {}
        }
        let Some(mut cleanup) = self.frame.cleanups.pop() else { return };
        let exit = match exit {
            Exit::Return(value) => {
                let result = *cleanup.result.get_or_insert_with(|| self.frame.new_var(sym!("#result"), true));
                self.frame.push(StmtKind::Assign(result, Rvalue::Use(value)));
                Exit::Return(Operand::Var(result))
            }
            exit => exit,
        };
        let known = cleanup.exits.iter().position(|other| match (other, &exit) {
            (Exit::Break(one), Exit::Break(two)) => one == two,
            (other, exit) => matches!((other, exit), (Exit::Return(_), Exit::Return(_))),
        });
        let number = 1 + known.unwrap_or(cleanup.exits.len());
        cleanup.exits.extend(known.is_none().then_some(exit));
        let reason = *cleanup.reason.get_or_insert_with(|| self.frame.new_var(sym!("#exit"), false));
        self.frame.push(StmtKind::Assign(reason, Rvalue::Use(int(number))));
        self.break_to(cleanup.end);
        self.frame.cleanups.push(cleanup);
    }

    /// Runs `then` if `condition` is `sense`, and otherwise goes on. A `then` that `is_jump` may be
    /// emitted several times.
    fn when(&mut self, condition: &'t Ex, sense: bool, is_jump: bool, then: Action<'_, 't>) -> Result<()> {
        match (condition, sense) {
            (Ex::Seq(statements), _) => {
                self.sequence(statements, |this, last| this.when(last, sense, is_jump, then))
            }
            (Ex::And(pair), true) | (Ex::Or(pair), false) => {
                self.when(&pair[0], sense, false, &mut |this| this.when(&pair[1], sense, is_jump, then))
            }
            (Ex::And(pair) | Ex::Or(pair), _) if is_jump => {
                pair.iter().try_for_each(|part| self.when(part, sense, true, then))
            }
            (Ex::And(_) | Ex::Or(_), _) => {
                let skip = self.own_id();
                self.breakable(skip, &mut |this| {
                    this.when(condition, !sense, true, &mut Self::jump(skip))?;
                    then(this)
                })
            }
            _ => {
                let condition = self.value(condition)?;
                match sense {
                    true => self.branch(condition, then, &mut |_| Ok(())),
                    false => self.branch(condition, &mut |_| Ok(()), then),
                }
            }
        }
    }

    fn jump(target: Id) -> impl FnMut(&mut Self) -> Result<()> {
        move |this| {
            this.break_to(target);
            Ok(())
        }
    }

    pub(super) fn conditional(
        &mut self,
        condition: &'t Ex,
        then: &'t Ex,
        otherwise: &'t Ex,
        dest: Dest,
    ) -> Result<()> {
        let (sense, first, second) = match last_of(condition) {
            _ if dest == Dest::Effect && is_inert(otherwise) => (true, then, otherwise),
            _ if dest == Dest::Effect && is_inert(then) => (false, otherwise, then),
            Ex::And(_) => (true, then, otherwise),
            Ex::Or(_) => (false, otherwise, then),
            _ => return self.two_way(condition, then, otherwise, dest),
        };
        if dest == Dest::Effect && is_inert(second) {
            return self
                .when(condition, sense, matches!(first, Ex::Break(_)), &mut |this| this.emit(first, dest));
        }
        let end = self.own_id();
        self.breakable(end, &mut |this| {
            this.when(condition, sense, false, &mut |this| {
                this.emit(first, dest)?;
                this.break_to(end);
                Ok(())
            })?;
            this.emit(second, dest)
        })
    }

    fn two_way(&mut self, condition: &'t Ex, then: &'t Ex, otherwise: &'t Ex, dest: Dest) -> Result<()> {
        if let Ex::Seq(statements) = condition {
            return self.sequence(statements, |this, last| this.two_way(last, then, otherwise, dest));
        }
        let condition = self.value(condition)?;
        self.branch(condition, &mut |this| this.emit(then, dest), &mut |this| this.emit(otherwise, dest))
    }

    fn loop_body(&mut self, body: &'t Ex) -> Result<Block> {
        self.frame.loop_depth += 1;
        let (block, _) = self.nested(&mut |this| this.emit(body, Dest::Effect))?;
        self.frame.loop_depth -= 1;
        Ok(block)
    }

    pub(super) fn endless_loop(&mut self, id: Id, body: &'t Ex) -> Result<()> {
        let label = self.open_target(id);
        let body = self.loop_body(body)?;
        self.frame.push(StmtKind::Loop(label, body));
        self.frame.is_reachable &= self.close_target(id);
        Ok(())
    }

    pub(super) fn for_loop(&mut self, id: Id, item_id: Id, iterable: &'t Ex, body: &'t Ex) -> Result<()> {
        let iterable = match self.value(iterable)? {
            variable @ (Operand::Var(_) | Operand::Global(..)) => self.frame.let_temp(Rvalue::Use(variable)),
            constant => constant,
        };
        let (label, item) = (self.open_target(id), self.frame.new_temp());
        self.frame.temps.insert(item_id, Operand::Temp(item));
        let body = self.loop_body(body)?;
        self.close_target(id);
        self.frame.push(StmtKind::For { label, iterable, item, body });
        Ok(())
    }

    fn protect(
        &mut self,
        exception_id: Option<Id>,
        body: Action<'_, 't>,
        handler: Action<'_, 't>,
    ) -> Result<()> {
        let (body, body_ends) = self.nested(body)?;
        let exception = self.frame.new_temp();
        self.frame.temps.extend(exception_id.map(|id| (id, Operand::Temp(exception))));
        let (handler, handler_ends) = self.nested(handler)?;
        self.frame.push(StmtKind::Try { body, exception, handler });
        self.frame.is_reachable &= body_ends || handler_ends;
        Ok(())
    }

    pub(super) fn try_catch(
        &mut self,
        body: &'t Ex,
        exception: Id,
        handler: &'t Ex,
        otherwise: Option<&'t Ex>,
        dest: Dest,
    ) -> Result<()> {
        // Converting to the return type must not be caught.
        if dest == Dest::Return && self.frame.return_type.is_some() {
            let result = self.frame.new_var(sym!("#value"), true);
            self.try_catch(body, exception, handler, otherwise, Dest::Var(result))?;
            return self.finish(Rvalue::Use(Operand::Var(result)), dest);
        }
        let Some(otherwise) = otherwise else {
            return self.protect(Some(exception), &mut |this| this.emit(body, dest), &mut |this| {
                this.emit(handler, dest)
            });
        };
        let end = self.own_id();
        self.breakable(end, &mut |this| {
            this.protect(Some(exception), &mut |this| this.emit(body, Dest::Effect), &mut |this| {
                this.emit(handler, dest)?;
                this.break_to(end);
                Ok(())
            })?;
            this.emit(otherwise, dest)
        })
    }

    pub(super) fn try_finally(&mut self, body: &'t Ex, cleanup: &'t Ex, dest: Dest) -> Result<()> {
        let result = (dest != Dest::Effect).then(|| self.frame.new_var(sym!("#value"), true));
        let (end, start) = (self.own_id(), self.frame.block.len());
        let mut finished = None;
        let mut can_end = false;
        self.breakable(end, &mut |this| {
            let mut protected = |this: &mut Self| {
                this.frame.cleanups.push(Cleanup { end, reason: None, exits: Vec::new(), result: None });
                this.emit(body, result.map_or(Dest::Effect, Dest::Var))?;
                finished = this.frame.cleanups.pop();
                can_end = this.frame.is_reachable;
                Ok(())
            };
            this.protect(None, &mut protected, &mut |this| {
                this.emit(cleanup, Dest::Effect)?;
                let never = this.frame.let_temp(core_call(sym!("_rethrow"), []));
                this.frame.push(StmtKind::Return(never));
                Ok(())
            })
        })?;
        let (reason, mut exits) =
            finished.map_or((None, Vec::new()), |cleanup| (cleanup.reason, cleanup.exits));
        if let Some(reason) = reason {
            let kind = StmtKind::Assign(reason, Rvalue::Use(int(0)));
            self.frame.block.insert(start, Stmt { source: self.frame.source, kind });
        }
        self.emit(cleanup, Dest::Effect)?;
        let certain = if can_end { None } else { exits.pop() };
        for (exit, number) in exits.into_iter().zip(1..) {
            let reason = reason.map_or(NOTHING, Operand::Var);
            let is_taken = self.frame.let_temp(core_call(sym!("==="), [reason, int(number)]));
            let mut take = |this: &mut Self| {
                this.leave(exit.clone());
                Ok(())
            };
            self.branch(is_taken, &mut take, &mut |_| Ok(()))?;
        }
        certain.into_iter().for_each(|exit| self.leave(exit));
        self.finish(Rvalue::Use(result.map_or(NOTHING, Operand::Var)), dest)
    }
}
