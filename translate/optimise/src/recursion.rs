//! Inlining a small function into itself, since its calls cost more than its body.

use julu_slots::{
    Atom, Block, Function, Import, Op, Origin, Reg, Stmt, StmtKind, walk, walk_blocks_mut, walk_mut,
};

const MAX_LEVELS: usize = 2;
/// In statements, afterwards.
const MAX_SIZE: usize = 160;

pub fn is_self_call(stmt: &Stmt) -> bool {
    matches!(stmt.kind, StmtKind::Call { callee: Atom::Import(Import::Itself), .. })
}

/// Takes any function. Returns whether it changed.
pub fn inline_self_calls(function: &mut Function) -> bool {
    let (mut size, mut calls, mut is_simple) = (0, 0, true);
    walk(&function.block, &mut |stmt| {
        size += 1;
        calls += usize::from(is_self_call(stmt));
        // Nothing may throw, or its stack trace would lack the inlined frames.
        is_simple &= match &stmt.kind {
            StmtKind::Call { args, .. } if is_self_call(stmt) => args.len() == function.params.len(),
            StmtKind::Call { effects, .. } => !effects.required,
            StmtKind::Loop(..) | StmtKind::For { .. } | StmtKind::Try { .. } => false,
            _ => true,
        };
    });
    let size_after = |levels: usize| (0..levels).fold(size, |inner, _| size + calls * inner);
    let levels = (1..=MAX_LEVELS)
        .take_while(|&levels| is_simple && calls > 0 && size_after(levels) <= MAX_SIZE)
        .count();
    if levels == 0 {
        return false;
    }
    let original = function.clone();
    for _ in 0..levels {
        let mut block = std::mem::take(&mut function.block);
        walk_blocks_mut(&mut block, &mut |block| {
            for stmt in block.iter_mut().filter(|stmt| is_self_call(stmt)) {
                if let StmtKind::Call { results, args, .. } = &stmt.kind {
                    stmt.kind = inlined(function, &original, results, args, stmt.origin);
                }
            }
        });
        function.block = block;
    }
    true
}

fn inlined(
    function: &mut Function,
    callee: &Function,
    results: &[Reg],
    args: &[Atom],
    origin: Origin,
) -> StmtKind {
    let exit = function.new_label();
    let (first_reg, first_label) = (function.regs.len() as u32, function.label_count);
    function.regs.extend_from_slice(&callee.regs);
    function.label_count += callee.label_count;
    let copy =
        |(target, value): (Reg, Atom)| Stmt { origin, kind: StmtKind::Assign(target, Op::Copy, vec![value]) };

    let mut body: Block = callee.block.clone();
    walk_mut(&mut body, &mut |stmt| {
        stmt.for_each_target_mut(|reg| reg.0 += first_reg);
        stmt.for_each_atom_mut(|atom| {
            if let Atom::Reg(reg) = atom {
                reg.0 += first_reg;
            }
        });
        if let StmtKind::Block(label, _) | StmtKind::Break(label) = &mut stmt.kind {
            label.0 += first_label;
        }
    });
    walk_blocks_mut(&mut body, &mut |block| {
        if let Some(Stmt { kind: StmtKind::Return(values), .. }) =
            block.pop_if(|last| matches!(last.kind, StmtKind::Return(_)))
        {
            block.extend(results.iter().copied().zip(values).map(copy));
            block.push(Stmt { origin, kind: StmtKind::Break(exit) });
        }
    });
    let params = callee.params.iter().map(|param| Reg(param.0 + first_reg));
    body.splice(..0, params.zip(args.iter().cloned()).map(copy));
    StmtKind::Block(exit, body)
}
