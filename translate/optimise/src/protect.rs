//! Narrowing a `Try` to the statements that can throw, where most runs of it meet none.
//!
//! `pcall` costs as much as thirty instructions, and keeps the variables of its body out of registers.

use julu_slots::{Block, Class, Function, Label, Op, Reg, RegInfo, Stmt, StmtKind, walk, walk_mut};

use crate::survey::throws;

/// More places than this might be met often enough to cost more than one `pcall`.
const MAX_PLACES: usize = 8;

/// Returns whether the function changed, and so is no longer in normal form.
pub fn narrow_tries(function: &mut Function) -> bool {
    let mut block = std::mem::take(&mut function.block);
    let (mut narrowed, mut changed) = (Vec::new(), false);
    walk_mut(&mut block, &mut |stmt| {
        let StmtKind::Try { body, raised, handler } = &mut stmt.kind else { return };
        if narrowed.contains(raised) || !is_worth_narrowing(body) {
            return;
        }
        let (caught, done, origin) = (function.new_label(), function.new_label(), stmt.origin);
        let mut body = std::mem::take(body);
        Narrower { function, raised: *raised, caught, made: &mut narrowed }.block(&mut body);
        if !body.last().is_some_and(Stmt::is_jump) {
            body.push(Stmt { origin, kind: StmtKind::Break(done) });
        }
        handler.insert(0, Stmt { origin, kind: StmtKind::Block(caught, body) });
        stmt.kind = StmtKind::Block(done, std::mem::take(handler));
        changed = true;
    });
    function.block = block;
    changed
}

/// A loop can be interrupted, and a long string can exhaust memory.
fn may_throw(stmt: &Stmt) -> bool {
    match &stmt.kind {
        StmtKind::Call { effects, .. } => effects.required,
        StmtKind::Assign(_, Op::Concat, _) | StmtKind::Try { .. } => true,
        _ => stmt.is_loop(),
    }
}

fn is_worth_narrowing(body: &[Stmt]) -> bool {
    fn always_meets_one(block: &[Stmt]) -> bool {
        block.iter().any(|stmt| match &stmt.kind {
            StmtKind::Block(_, inner) => always_meets_one(inner),
            StmtKind::If(_, then, otherwise) => always_meets_one(then) && always_meets_one(otherwise),
            _ => may_throw(stmt) && !throws(block),
        })
    }
    let mut places = 0;
    walk(body, &mut |stmt| {
        places += stmt.blocks().filter(|inner| inner.iter().any(may_throw) && !throws(inner)).count();
    });
    places <= MAX_PLACES && !body.iter().any(may_throw) && !always_meets_one(body)
}

struct Narrower<'a> {
    function: &'a mut Function,
    raised: Reg,
    /// Leaving this block leads to the handler.
    caught: Label,
    /// What the new `Try`s catch into.
    made: &'a mut Vec<Reg>,
}

impl Narrower<'_> {
    fn block(&mut self, block: &mut Block) {
        let risky = block.iter().position(may_throw).zip(block.iter().rposition(may_throw));
        let (first, end) = match risky {
            Some((first, _)) if throws(block) => (first, block.len()),
            Some((first, last)) => (first, last + 1),
            None => (0, 0),
        };
        let body: Block = block.drain(first..end).collect();
        block.iter_mut().flat_map(Stmt::blocks_mut).for_each(|inner| self.block(inner));
        let Some(origin) = body.first().map(|stmt| stmt.origin) else { return };
        let raised = self.function.new_reg(RegInfo::temporary(Class::Any));
        self.made.push(raised);
        let handler =
            [StmtKind::Assign(self.raised, Op::Copy, vec![raised.into()]), StmtKind::Break(self.caught)];
        let handler = handler.map(|kind| Stmt { origin, kind }).into();
        block.insert(first, Stmt { origin, kind: StmtKind::Try { body, raised, handler } });
    }
}
