//! What can be told of a body without types.

use julu_lower::ir::{Body, Rvalue, Stmt, StmtKind, Var};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Summary {
    /// In statements.
    pub size: u32,
    pub has_loop: bool,
    /// It changes the world as it runs.
    pub has_definition: bool,
}

impl Summary {
    pub fn of(body: &Body) -> Summary {
        let mut summary = Summary::default();
        visit(&body.block, &mut |stmt| {
            summary.size += 1;
            match stmt {
                StmtKind::Loop(..) | StmtKind::For { .. } => summary.has_loop = true,
                StmtKind::LatestWorld
                | StmtKind::Let(_, Rvalue::Method(_))
                | StmtKind::Eval(Rvalue::Method(_)) => summary.has_definition = true,
                _ => {}
            }
        });
        summary
    }

    pub fn is_small(self) -> bool {
        self.size <= 32 && !self.has_loop
    }
}

pub fn visit(block: &[Stmt], each: &mut impl FnMut(&StmtKind)) {
    for stmt in block {
        each(&stmt.kind);
        match &stmt.kind {
            StmtKind::If(_, first, second) | StmtKind::Try { body: first, handler: second, .. } => {
                visit(first, each);
                visit(second, each);
            }
            StmtKind::Block(_, body) | StmtKind::Loop(_, body) | StmtKind::For { body, .. } => {
                visit(body, each);
            }
            _ => {}
        }
    }
}

/// Calls `each` for every assignment in the block.
pub fn assignments(block: &[Stmt], each: &mut impl FnMut(Var)) {
    visit(block, &mut |stmt| {
        if let StmtKind::Assign(var, _) = stmt {
            each(*var);
        }
    });
}
