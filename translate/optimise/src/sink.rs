//! Moving computations into the one branch that needs them.

use julu_slots::{Block, Function, Op, Places, Stmt, StmtKind};

use crate::survey::has_region;

/// Takes a function in normal form, and keeps it so.
pub fn sink_into_branches(function: &mut Function) {
    let mut sinker = Sinker { scopes: Vec::new(), needed_in: vec![None; function.regs.len()], moved: false };
    sinker.visit(&mut function.block, Scope { parent: 0, depth: 0, region: 0, arrivals: Vec::new() });
    if sinker.moved {
        deliver(&mut function.block, &mut sinker.scopes.into_iter());
    }
}

/// A block. They are numbered as they are met, from the end of the function backwards.
struct Scope {
    parent: usize,
    depth: u32,
    /// The nearest block around it, or itself, that is the body of a loop or a `Try`.
    region: usize,
    /// The statements that move to its start, the last first.
    arrivals: Block,
}

struct Sinker {
    scopes: Vec<Scope>,
    /// The smallest block that holds all of a register's reads.
    needed_in: Vec<Option<usize>>,
    moved: bool,
}

impl Sinker {
    fn common(&self, mut a: usize, mut b: usize) -> usize {
        while a != b {
            if self.scopes[a].depth > self.scopes[b].depth {
                a = self.scopes[a].parent;
            } else {
                b = self.scopes[b].parent;
            }
        }
        a
    }

    /// The block inside `here` that a statement can move to.
    fn destination(&self, stmt: &Stmt, here: usize) -> Option<usize> {
        let StmtKind::Assign(target, op, _) = stmt.kind else { return None };
        // A cast tells of its operand too, and a copy belongs to its edge.
        if op.reads() != Places::NONE || matches!(op, Op::Copy | Op::Cast) {
            return None;
        }
        let mut scope = self.needed_in[target.index()].filter(|&scope| self.common(scope, here) == here)?;
        while self.scopes[scope].region != self.scopes[here].region {
            scope = self.scopes[self.scopes[scope].region].parent;
        }
        (scope != here).then_some(scope)
    }

    fn visit(&mut self, block: &mut Block, scope: Scope) {
        let (here, depth, region) = (self.scopes.len(), scope.depth + 1, scope.region);
        self.scopes.push(scope);
        let mut kept = Vec::with_capacity(block.len());
        while let Some(mut stmt) = block.pop() {
            let opens_region = has_region(&stmt);
            for inner in stmt.blocks_mut().rev() {
                let region = if opens_region { self.scopes.len() } else { region };
                self.visit(inner, Scope { parent: here, depth, region, arrivals: Vec::new() });
            }
            let destination = self.destination(&stmt, here);
            stmt.for_each_read(|reg| {
                let scope = destination.unwrap_or(here);
                self.needed_in[reg.index()] =
                    Some(self.needed_in[reg.index()].map_or(scope, |other| self.common(scope, other)));
            });
            self.moved |= destination.is_some();
            destination.map_or(&mut kept, |scope| &mut self.scopes[scope].arrivals).push(stmt);
        }
        kept.reverse();
        *block = kept;
    }
}

fn deliver(block: &mut Block, scopes: &mut impl Iterator<Item = Scope>) {
    let arrivals = scopes.next().map(|scope| scope.arrivals).unwrap_or_default();
    for inner in block.iter_mut().rev().flat_map(|stmt| stmt.blocks_mut().rev()) {
        deliver(inner, scopes);
    }
    block.splice(..0, arrivals.into_iter().rev());
}
