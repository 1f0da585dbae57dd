//! Rewrites that trade a larger loop for a faster one. Each takes a function in normal form, and returns
//! whether it changed; if so, registers and labels may repeat until it has been reshaped.

use julu_slots::{Atom, Function, Op, Reg, RegInfo, Stmt, StmtKind, walk_blocks_mut, walk_mut};

use crate::class::{class_of, is_numeric};

use crate::survey::extent;

const MAX_UNROLLED_SIZE: u32 = 20;
const MAX_CARRIED_SIZE: usize = 64;

/// The copies that end a loop's body: each variable, with its next value.
pub fn updates(body: &[Stmt]) -> Vec<(Reg, Atom)> {
    let copy = |stmt: &Stmt| match &stmt.kind {
        StmtKind::Assign(variable, Op::Copy, args) => Some((*variable, args[0].clone())),
        _ => None,
    };
    body.iter().rev().map_while(copy).collect()
}

/// Doubles the body of a small `Loop` whose variables change places, as in `a, b = b, a % b`. After two
/// turns they are back, and need no moves.
pub fn unroll_swaps(function: &mut Function) -> bool {
    let mut changed = false;
    walk_mut(&mut function.block, &mut |stmt| {
        if let StmtKind::Loop(_, body) = &mut stmt.kind {
            let updates = updates(body);
            let swaps = updates
                .iter()
                .any(|(_, next)| updates.iter().any(|(variable, _)| *next == Atom::Reg(*variable)));
            if swaps && extent(body) <= MAX_UNROLLED_SIZE {
                body.extend_from_within(..);
                changed = true;
            }
        }
    });
    changed
}

/// Passes a product of floats on to the next turn of a loop, if that would start by computing it again.
pub fn carry_products(function: &mut Function) -> bool {
    let mut changed = false;
    let regs = &mut function.regs;
    walk_blocks_mut(&mut function.block, &mut |block| {
        if !block.iter().any(Stmt::is_loop) {
            return;
        }
        for mut stmt in std::mem::take(block) {
            if let StmtKind::Loop(_, body) | StmtKind::For { body, .. } = &mut stmt.kind
                && body.len() <= MAX_CARRIED_SIZE
            {
                for (early, late) in repeated_products(body, regs) {
                    let StmtKind::Assign(product, ..) = body[early].kind else { continue };
                    let origin = body[early].origin;
                    block.push(body.remove(early));
                    body.push(Stmt { origin, kind: StmtKind::Assign(product, Op::Copy, vec![late.into()]) });
                    changed = true;
                }
            }
            block.push(stmt);
        }
    });
    changed
}

/// The positions of products of a loop's variables, the last first, each with the register that holds the
/// same product of their next values.
fn repeated_products(body: &[Stmt], regs: &[RegInfo]) -> Vec<(usize, Reg)> {
    let updates = updates(body);
    let next = |atom: &Atom| {
        let (_, next) = updates.iter().find(|(variable, _)| *atom == Atom::Reg(*variable))?;
        Some(next.clone()).filter(|_| is_numeric(class_of(regs, atom)))
    };
    let products = || {
        body.iter().enumerate().filter_map(|(position, stmt)| match &stmt.kind {
            StmtKind::Assign(product, Op::Mul, args) => Some((position, *product, args)),
            _ => None,
        })
    };
    let is_update = |product: Reg| updates.iter().any(|(_, next)| *next == Atom::Reg(product));
    let found =
        products().rev().filter(|&(_, product, _)| !is_update(product)).filter_map(|(early, _, args)| {
            let later = [next(&args[0])?, next(&args[1])?];
            // A next value that is itself a variable would be read a turn late.
            let is_fresh = later.iter().all(|value| next(value).is_none());
            products().find(|(.., args)| is_fresh && args[..] == later).map(|(_, late, _)| (early, late))
        });
    found.collect()
}
