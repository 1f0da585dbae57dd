//! Computing a loop variable's next value after the last read of its old one, so that both can share a
//! register.

use julu_slots::{Atom, Block, Function, Op, Places, Reg, Stmt, StmtKind, walk, walk_mut};

use crate::loops::updates;

/// Bounds the search in a long loop body.
const MAX_DISTANCE: usize = 48;

/// Takes a function in normal form, and keeps it so.
pub fn delay_updates(function: &mut Function) {
    walk_mut(&mut function.block, &mut |stmt| {
        if let StmtKind::Loop(_, body) | StmtKind::For { body, .. } = &mut stmt.kind {
            delay_in(body);
        }
    });
}

fn reads(stmt: &Stmt, reg: Reg) -> bool {
    let mut found = false;
    walk(std::slice::from_ref(stmt), &mut |inner| inner.for_each_read(|read| found |= read == reg));
    found
}

fn delay_in(body: &mut Block) {
    let updates = updates(body);
    let end = body.len() - updates.len();
    for index in (end.saturating_sub(MAX_DISTANCE)..end).rev() {
        let StmtKind::Assign(next, op, args) = &body[index].kind else { continue };
        let Some(&(variable, _)) = updates.iter().find(|update| update.1 == Atom::Reg(*next)) else {
            continue;
        };
        // Moving it would only make the same trouble for another variable.
        let is_other_variable =
            |arg: &Atom| updates.iter().any(|update| update.0 != variable && *arg == Atom::Reg(update.0));
        if *op == Op::Copy || op.reads() != Places::NONE || args.iter().any(is_other_variable) {
            continue;
        }
        let first_use = (index + 1..end).find(|&later| reads(&body[later], *next)).unwrap_or(end);
        if let Some(last_read) = (index + 1..first_use).rfind(|&later| reads(&body[later], variable)) {
            body[index..=last_read].rotate_left(1);
        }
    }
}
