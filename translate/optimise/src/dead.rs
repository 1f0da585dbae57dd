//! Removing statements that nothing depends on.

use julu_slots::{Block, Function, Op, Stmt, StmtKind};

use crate::class::is_int;

const NONE: usize = usize::MAX;

/// Keeps effects and jumps, the statements around them, and whatever assigns what those read.
pub fn remove_dead_code(function: &mut Function) {
    let mut index = Index {
        stmts: Vec::new(),
        last_assignment: vec![NONE; function.regs.len()],
        assignments: Vec::new(),
        pending: Vec::new(),
    };
    index.add(&function.block, NONE);
    let mut is_live = vec![false; index.stmts.len()];
    let mut is_read = vec![false; function.regs.len()];
    while let Some(number) = index.pending.pop() {
        if number == NONE || std::mem::replace(&mut is_live[number], true) {
            continue;
        }
        let (stmt, parent) = index.stmts[number];
        index.pending.push(parent);
        stmt.for_each_read(|reg| {
            is_read[reg.index()] = true;
            let mut link = std::mem::replace(&mut index.last_assignment[reg.index()], NONE);
            while let Some(&(assignment, earlier)) = index.assignments.get(link) {
                index.pending.push(assignment);
                link = earlier;
            }
        });
    }
    // A cast between integers tells range analysis about its operand, even if nothing reads it.
    for (number, (stmt, parent)) in index.stmts.iter().enumerate() {
        if let StmtKind::Assign(target, Op::Cast, args) = &stmt.kind
            && let Some(operand) = args[0].as_reg().filter(|operand| is_read[operand.index()])
        {
            let are_ints = [*target, operand].iter().all(|reg| is_int(function.regs[reg.index()].class));
            is_live[number] |= are_ints && is_live.get(*parent).is_none_or(|&live| live);
        }
    }
    if is_live.contains(&false) {
        sweep(&mut function.block, &mut is_live.into_iter());
    }
}

/// The statements, numbered in program order.
struct Index<'a> {
    /// Each with the number of the one around it.
    stmts: Vec<(&'a Stmt, usize)>,
    /// By register, the head of a list in `assignments`.
    last_assignment: Vec<usize>,
    /// A statement, and the rest of the list.
    assignments: Vec<(usize, usize)>,
    pending: Vec<usize>,
}

impl<'a> Index<'a> {
    fn add(&mut self, block: &'a [Stmt], parent: usize) {
        for stmt in block {
            let number = self.stmts.len();
            self.stmts.push((stmt, parent));
            stmt.for_each_target(|reg| {
                let earlier =
                    std::mem::replace(&mut self.last_assignment[reg.index()], self.assignments.len());
                self.assignments.push((number, earlier));
            });
            let is_required = match stmt.kind {
                StmtKind::Call { effects, .. } => effects.required,
                StmtKind::Store { .. } | StmtKind::Loop(..) => true,
                _ => stmt.is_jump(),
            };
            self.pending.extend(is_required.then_some(number));
            stmt.blocks().for_each(|inner| self.add(inner, number));
        }
    }
}

fn sweep(block: &mut Block, is_live: &mut impl Iterator<Item = bool>) {
    block.retain_mut(|stmt| {
        let keep = is_live.next() == Some(true);
        stmt.blocks_mut().for_each(|inner| sweep(inner, is_live));
        keep
    });
}
