//! Moving computations out of loops that do not change them.
//!
//! They may then run where they would not have, so only those that cannot fail on any value of
//! their operands' classes are moved.

use julu_slots::{Atom, Block, Class, Function, IntOp, Op, Places, RegInfo, StmtKind};

use crate::class::{self, class_of};
use crate::survey::{Survey, ends_function, extent};

/// Each takes one of Luau's 200 locals for the whole loop.
const MAX_PER_LOOP: usize = 40;

/// Takes a function in normal form, and keeps it so.
pub fn hoist_invariants(function: &mut Function) {
    let survey = Survey::of(function);
    let assigned_at = vec![0; function.regs.len()];
    let mut hoister =
        Hoister { survey, regs: &mut function.regs, assigned_at, loops: Vec::new(), position: 0 };
    hoister.block(&mut function.block);
}

struct OpenLoop {
    start: u32,
    writes: Places,
    hoisted: Block,
}

struct Hoister<'a> {
    survey: Survey,
    regs: &'a mut [RegInfo],
    /// A position at or after which the register last changed.
    assigned_at: Vec<u32>,
    /// The loops that the current statement could leave, the outermost first.
    loops: Vec<OpenLoop>,
    position: u32,
}

impl Hoister<'_> {
    fn block(&mut self, block: &mut Block) {
        if !self.loops.is_empty() && ends_function(block) {
            return self.apart(block);
        }
        for mut stmt in std::mem::take(block) {
            self.position += 1;
            let start = self.position;
            stmt.for_each_target(|reg| self.assigned_at[reg.index()] = start);
            match &mut stmt.kind {
                StmtKind::Assign(target, op, args) => {
                    if let Some(level) = self.outermost_loop(self.regs[target.index()].class, *op, args) {
                        // Its bounds may have rested on the tests that it leaves behind.
                        if matches!(op, Op::Int(_)) && class::is_int(self.regs[target.index()].class) {
                            self.regs[target.index()].class = Class::INT64;
                        }
                        self.assigned_at[target.index()] = self.loops[level].start - 1;
                        self.loops[level].hoisted.push(stmt);
                        continue;
                    }
                }
                StmtKind::Loop(_, body) | StmtKind::For { body, .. } => {
                    let region = self.survey.region(start);
                    self.survey
                        .variables(&region)
                        .iter()
                        .for_each(|reg| self.assigned_at[reg.index()] = start);
                    self.loops.push(OpenLoop { start, writes: region.writes, hoisted: Vec::new() });
                    self.block(body);
                    self.position += 1;
                    block.extend(self.loops.pop().into_iter().flat_map(|finished| finished.hoisted));
                }
                // The body is a closure, to which an outer local is no cheaper than a computation.
                StmtKind::Try { body, handler, .. } => {
                    self.apart(body);
                    self.position += 1;
                    self.apart(handler);
                }
                _ => stmt.blocks_mut().for_each(|inner| self.block(inner)),
            }
            block.push(stmt);
        }
    }

    /// Visits a block that nothing leaves.
    fn apart(&mut self, block: &mut Block) {
        let (loops, end) = (std::mem::take(&mut self.loops), self.position + extent(block));
        self.block(block);
        (self.loops, self.position) = (loops, end);
    }

    fn outermost_loop(&self, class: Class, op: Op, args: &[Atom]) -> Option<usize> {
        if self.loops.is_empty() || !self.cannot_fail(class, op, args) {
            return None;
        }
        let changed_at =
            args.iter().filter_map(Atom::as_reg).map(|reg| self.assigned_at[reg.index()]).max().unwrap_or(0);
        self.loops.iter().position(|open| {
            changed_at < open.start && !open.writes.overlaps(op.reads()) && open.hoisted.len() < MAX_PER_LOOP
        })
    }

    fn cannot_fail(&self, class: Class, op: Op, args: &[Atom]) -> bool {
        let all = |test: fn(Class) -> bool| args.iter().all(|arg| test(class_of(self.regs, arg)));
        let on_object = args.first().is_some_and(|arg| class_of(self.regs, arg) == Class::Object);
        match op {
            Op::Int(IntOp::Div { .. } | IntOp::Rem { .. } | IntOp::FloorDiv | IntOp::Mod) => {
                all(class::is_int) && args[1].as_int().is_some_and(|divisor| divisor != 0)
            }
            Op::Int(IntOp::ShiftLeft | IntOp::ShiftRight { .. }) => {
                all(class::is_int) && args[1].as_int().is_some_and(|count| (0..64).contains(&count))
            }
            Op::Int(
                IntOp::Less { .. }
                | IntOp::LessEq { .. }
                | IntOp::FromFloat { .. }
                | IntOp::Assume
                | IntOp::Index,
            ) => false,
            Op::Int(_) => all(class::is_int),
            Op::Add | Op::Sub | Op::Mul | Op::Div | Op::FloorDiv | Op::Mod | Op::Neg => {
                all(class::is_numeric)
            }
            Op::ToFloat32 | Op::Library("math.sqrt" | "math.abs" | "math.floor" | "math.ceil", _) => {
                all(|class| class == Class::Float)
            }
            Op::Length(_) => on_object,
            // An element may be missing, unless that is expected.
            Op::Load { places, .. } => {
                on_object
                    && (class == Class::Any
                        || (args[1].as_reg().is_none() && !places.overlaps(Places::ELEMENTS)))
            }
            _ => false,
        }
    }
}
