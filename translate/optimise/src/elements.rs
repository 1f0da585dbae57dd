//! Checking an element's bounds once, where a loop reads and then writes it.
//!
//! A failed check calls a slow path that may return, so after the paths meet nothing is known. Giving
//! the slow path its own copy of the next few statements puts the meeting off until after the last check.

use julu_slots::{Atom, Block, Op, Places, Stmt, StmtKind, walk};

use crate::survey::extent;

const MAX_COPIED: u32 = 56;
/// How many checks one run of statements may be copied for.
const MAX_NESTING: u32 = 3;

/// Takes a loop, and leaves alone those inside it. Returns whether it changed; if so, the function must be reshaped.
pub fn separate_slow_paths(stmt: &mut Stmt) -> bool {
    stmt.blocks_mut().any(|body| separate(body, 0))
}

/// The store and the key, if this loads an element that may be missing.
fn element(stmt: &Stmt) -> Option<&[Atom]> {
    match &stmt.kind {
        StmtKind::Assign(_, Op::Load { places: Places::ELEMENTS, hashed: false }, args) => Some(args),
        _ => None,
    }
}

/// The element whose presence the last statement tests, and whether its first branch is the fast one.
fn check(stmts: &[Stmt]) -> Option<(&[Atom], bool)> {
    let (Stmt { kind: StmtKind::If(condition, then, otherwise), .. }, before) = stmts.split_last()? else {
        return None;
    };
    let definition = |atom: &Atom| {
        before
            .iter()
            .rev()
            .take(4)
            .find(|stmt| matches!(stmt.kind, StmtKind::Assign(reg, ..) if *atom == Atom::Reg(reg)))
    };
    let test = definition(condition)?;
    let (load, is_first) = match &test.kind {
        StmtKind::Assign(_, Op::Equal, args) if args[1] == Atom::Nil => (definition(&args[0])?, false),
        _ => (test, true),
    };
    let meets = [then, otherwise].iter().all(|arm| !arm.last().is_some_and(Stmt::is_jump));
    element(load).filter(|_| meets).map(|element| (element, is_first))
}

/// How many of these statements it takes to reach the last check of an element.
fn through_last_check(stmts: &[Stmt], checked: &[Atom]) -> Option<usize> {
    let (mut size, mut is_pending, mut count) = (0, false, None);
    for (index, stmt) in stmts.iter().enumerate() {
        size += extent(std::slice::from_ref(stmt));
        let mut is_straight = true;
        walk(std::slice::from_ref(stmt), &mut |inner| is_straight &= !inner.is_loop());
        if size > MAX_COPIED || !is_straight {
            break;
        }
        is_pending |= element(stmt) == Some(checked);
        if matches!(stmt.kind, StmtKind::If(..)) && std::mem::take(&mut is_pending) {
            count = Some(index + 1);
        }
    }
    count
}

fn separate(block: &mut Block, nesting: u32) -> bool {
    let mut changed = false;
    let mut index = 0;
    while index < block.len() {
        let found = (nesting < MAX_NESTING).then(|| run_to_copy(block, index)).flatten();
        if let Some((end, is_first)) = found {
            // Within a run, what follows may repeat an earlier check.
            let end = if nesting > 0 { block.len() } else { end };
            let run: Block = block.drain(index + 1..end).collect();
            if let StmtKind::If(_, then, otherwise) = &mut block[index].kind {
                let (fast, slow) = if is_first { (then, otherwise) } else { (otherwise, then) };
                slow.extend_from_slice(&run);
                fast.extend(run);
                separate(fast, nesting + 1);
            }
            changed = true;
        } else if nesting == 0 && !block[index].is_loop() {
            block[index].blocks_mut().for_each(|inner| changed |= separate(inner, 0));
        }
        index += 1;
    }
    changed
}

/// Where the run after the check at `index` ends. It takes in the repeats of checks that start within it.
fn run_to_copy(block: &[Stmt], index: usize) -> Option<(usize, bool)> {
    let end_for = |index: usize| {
        let (element, is_first) = check(&block[..=index])?;
        Some((index + 1 + through_last_check(&block[index + 1..], element)?, is_first))
    };
    let (end, is_first) = end_for(index)?;
    Some(((index..end).filter_map(end_for).map(|(end, _)| end).max()?, is_first))
}
