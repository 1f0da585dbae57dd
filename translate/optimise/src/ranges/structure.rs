//! What range analysis needs to know of a function's shape.

use julu_slots::{Atom, Function, Op, Reg, Stmt, StmtKind};

use crate::scoped::Scoped;
use crate::survey::ends_function;

pub struct Structure<'a> {
    pub definitions: Vec<Option<(Op, &'a [Atom])>>,
    /// By a loop's label, the registers that it reads before assigning.
    pub loop_variables: Vec<Vec<Reg>>,
    /// Whether one value of a register may be read more than once.
    pub is_shared: Vec<bool>,
}

impl<'a> Structure<'a> {
    pub fn of(function: &'a Function) -> Structure<'a> {
        let regs = function.regs.len();
        let mut walker = Walker {
            structure: Structure {
                definitions: vec![None; regs],
                loop_variables: vec![Vec::new(); function.label_count as usize],
                is_shared: vec![false; regs],
            },
            loops: Vec::new(),
            depths: vec![None; regs],
            was_read: vec![false; regs],
            was_read_on_path: Scoped::new(vec![false; regs]),
            breaks: 0,
        };
        walker.block(&function.block);
        walker.structure
    }
}

struct Walker<'a> {
    structure: Structure<'a>,
    /// The labels of the open loops.
    loops: Vec<usize>,
    /// How many loops were open where each register was first assigned.
    depths: Vec<Option<usize>>,
    was_read: Vec<bool>,
    was_read_on_path: Scoped<bool>,
    breaks: u32,
}

impl<'a> Walker<'a> {
    fn block(&mut self, block: &'a [Stmt]) {
        let (mark, breaks) = (self.was_read_on_path.mark(), self.breaks);
        block.iter().for_each(|stmt| self.stmt(stmt));
        if ends_function(block) && self.breaks == breaks {
            self.was_read_on_path.undo(mark);
        }
    }

    fn stmt(&mut self, stmt: &'a Stmt) {
        stmt.for_each_read(|reg| {
            let is_in_deeper_loop = self.depths[reg.index()].unwrap_or(0) < self.loops.len();
            self.structure.is_shared[reg.index()] |= is_in_deeper_loop || *self.was_read_on_path.get(reg);
            self.was_read[reg.index()] = true;
            self.was_read_on_path.set(reg, true);
        });
        stmt.for_each_target(|reg| _ = self.depths[reg.index()].get_or_insert(self.loops.len()));
        if let StmtKind::Assign(target, op, args) = &stmt.kind {
            self.structure.definitions[target.index()] = Some((*op, args));
            if let (true, Some(depth)) = (self.was_read[target.index()], self.depths[target.index()]) {
                self.structure.loop_variables[self.loops[depth]].push(*target);
            }
        }
        self.breaks += u32::from(matches!(stmt.kind, StmtKind::Break(_)));
        let outer = self.loops.len();
        self.loops.extend(stmt.label().filter(|_| stmt.is_loop()).map(|label| label.index()));
        stmt.blocks().for_each(|inner| self.block(inner));
        if let Some(label) = self.loops.drain(outer..).next() {
            let variables = &mut self.structure.loop_variables[label];
            variables.sort_unstable();
            variables.dedup();
        }
    }
}
