//! Putting off the guard of a key. If doubles give a key that finds an element, they were right, so the
//! guard is needed only when they find none.

use julu_slots::{Atom, Block, Op, Places, Reg, Stmt, StmtKind};

/// The most statements that may lie between a guard and its load.
const MAX_GAP: usize = 3;
const MAX_REPEATED: usize = 6;

/// The register that a guard corrects, if the statement is one.
fn guarded(stmt: &Stmt) -> Option<Reg> {
    let StmtKind::If(_, fast, slow) = &stmt.kind else { return None };
    match &slow.last()?.kind {
        StmtKind::Call { results, effects, .. } if fast.is_empty() && !effects.required => {
            results.first().copied()
        }
        _ => None,
    }
}

/// The position of the guard whose key is loaded and tested by the last three statements.
fn guard_before_check(stmts: &[Stmt]) -> Option<usize> {
    let [before @ .., load, test, branch] = stmts else { return None };
    let (
        StmtKind::Assign(value, Op::Load { places: Places::ELEMENTS, hashed: false }, args),
        StmtKind::Assign(is_missing, Op::Equal, compared),
        StmtKind::If(condition, _, present),
    ) = (&load.kind, &test.kind, &branch.kind)
    else {
        return None;
    };
    let is_check = compared[..] == [Atom::Reg(*value), Atom::Nil] && *condition == Atom::Reg(*is_missing);
    let is_short = present.len() <= MAX_REPEATED && present.iter().all(|stmt| stmt.blocks().next().is_none());
    let key = args[1].as_reg().filter(|_| is_check && is_short)?;
    let is_unrelated =
        |stmt: &&Stmt| matches!(&stmt.kind, StmtKind::Assign(_, _, args) if !args.contains(&key.into()));
    let position =
        before.len().checked_sub(1 + before.iter().rev().take(MAX_GAP).take_while(is_unrelated).count())?;
    (guarded(&before[position]) == Some(key)).then_some(position)
}

/// Takes the statements so far of a block that was in normal form until it was lowered.
pub fn defer_guard(block: &mut Block) {
    let Some(position) = guard_before_check(block) else { return };
    let guard = block.remove(position);
    let retry = [&[guard], &block[block.len() - 3..]].concat();
    if let Some(Stmt { kind: StmtKind::If(_, missing, _), .. }) = block.last_mut() {
        *missing = retry;
    }
}
