//! What must be known of a loop or a register before reaching it.
//!
//! Statements are numbered from 1 in program order, and the end of each loop takes a number too.

use std::ops::Range;

use julu_slots::{Function, Places, Reg, Stmt, StmtKind};
use rustc_hash::FxHashMap;

use crate::scoped::{Mark, Scoped};

/// The body of a loop or a `Try`.
#[derive(Clone)]
pub struct Region {
    /// What it may have written by the time it repeats.
    pub writes: Places,
    /// The number of its end.
    pub end: u32,
    assignments: Range<usize>,
}

#[derive(Clone, Copy, Default)]
struct Life {
    /// It is not read after this, even on a later turn of a loop.
    last_read: u32,
    /// The last loop that may carry it from one turn to the next.
    carrier: u32,
    assignments: u32,
    maybe_unassigned: bool,
}

pub struct Survey {
    lives: Vec<Life>,
    /// By the number of the statement.
    regions: FxHashMap<u32, Region>,
    assignments: Vec<Reg>,
}

impl Survey {
    pub fn of(function: &Function) -> Survey {
        let regs = function.regs.len();
        let survey = Survey {
            lives: vec![Life::default(); regs],
            regions: FxHashMap::default(),
            assignments: Vec::new(),
        };
        let mut walker = Walker {
            survey,
            position: 0,
            assigned_at: Scoped::new(vec![None; regs]),
            loops: Vec::new(),
            merges: vec![Merge::default(); function.label_count as usize],
            breaks: 0,
        };
        function.params.iter().for_each(|&param| walker.assign(param));
        walker.block(&function.block, &mut Places::default());
        let mut survey = walker.survey;
        for life in survey.lives.iter_mut().filter(|life| life.carrier != 0) {
            life.last_read = life.last_read.max(survey.regions[&life.carrier].end);
        }
        survey
    }

    pub fn region(&self, position: u32) -> Region {
        self.regions[&position].clone()
    }

    /// Whether it is assigned once, and that precedes every read.
    pub fn is_value(&self, reg: Reg) -> bool {
        let life = self.lives[reg.index()];
        life.assignments == 1 && !life.maybe_unassigned
    }

    pub fn may_be_read_after(&self, reg: Reg, position: u32) -> bool {
        self.lives[reg.index()].last_read > position
    }

    /// The registers other than values that a region assigns, and whose contents may outlast it.
    pub fn variables(&self, region: &Region) -> Vec<Reg> {
        let assigned = self.assignments[region.assignments.clone()].iter().copied();
        let mut variables: Vec<Reg> = assigned
            .filter(|&reg| !self.is_value(reg) && self.may_be_read_after(reg, region.end - 1))
            .collect();
        variables.sort_unstable();
        variables.dedup();
        variables
    }
}

/// How many numbers a block takes.
pub fn extent(block: &[Stmt]) -> u32 {
    let mut count = 0;
    julu_slots::walk(block, &mut |stmt| count += 1 + u32::from(has_region(stmt)));
    count
}

pub fn has_region(stmt: &Stmt) -> bool {
    stmt.is_loop() || matches!(stmt.kind, StmtKind::Try { .. })
}

pub fn throws(block: &[Stmt]) -> bool {
    matches!(block.last(), Some(Stmt { kind: StmtKind::Unreachable, .. }))
}

/// Whether a block ends by leaving the function.
pub fn ends_function(block: &[Stmt]) -> bool {
    block.last().is_some_and(|last| matches!(last.kind, StmtKind::Return(_) | StmtKind::Unreachable))
}

/// The registers assigned on every edge to a merge so far.
#[derive(Clone, Default)]
struct Merge {
    mark: Mark,
    start: u32,
    assigned: Option<Vec<Reg>>,
}

struct Walker {
    survey: Survey,
    position: u32,
    /// Every path here has assigned the register since this statement began.
    assigned_at: Scoped<Option<u32>>,
    loops: Vec<u32>,
    merges: Vec<Merge>,
    breaks: u32,
}

impl Walker {
    fn assign(&mut self, reg: Reg) {
        self.survey.lives[reg.index()].assignments += 1;
        self.survey.assignments.push(reg);
        self.assigned_at.set(reg, Some(self.position));
    }

    fn read(&mut self, reg: Reg) {
        let assigned_at = *self.assigned_at.get(reg);
        let life = &mut self.survey.lives[reg.index()];
        life.last_read = self.position;
        life.maybe_unassigned |= assigned_at.is_none();
        let since = self.loops.partition_point(|&start| assigned_at.is_some_and(|at| start <= at));
        // An open loop that already carries it lies around this one, and so ends later.
        let is_carried_further = self.loops[..since].binary_search(&life.carrier).is_ok();
        if let (Some(&carrier), false) = (self.loops.get(since), is_carried_further) {
            life.carrier = carrier;
        }
    }

    fn merge(&self) -> Merge {
        Merge { mark: self.assigned_at.mark(), start: self.position, assigned: None }
    }

    fn arrive(&self, merge: &mut Merge) {
        match &mut merge.assigned {
            None => merge.assigned = Some(self.assigned_at.changed_since(merge.mark).collect()),
            Some(assigned) => assigned.retain(|&reg| *self.assigned_at.get(reg) >= Some(merge.start)),
        }
    }

    fn resume(&mut self, merge: Merge) -> bool {
        self.assigned_at.undo(merge.mark);
        let Some(assigned) = merge.assigned else { return false };
        for reg in assigned {
            if *self.assigned_at.get(reg) != Some(merge.start) {
                self.assigned_at.set(reg, Some(merge.start));
            }
        }
        true
    }

    /// Adds what the block writes, unless it then leaves the function. Returns whether it falls through.
    fn block(&mut self, block: &[Stmt], outer_writes: &mut Places) -> bool {
        let (mut writes, breaks) = (Places::NONE, self.breaks);
        let mut falls_through = true;
        for stmt in block {
            falls_through &= self.stmt(stmt, &mut writes);
        }
        if !ends_function(block) || self.breaks != breaks {
            *outer_writes = outer_writes.with(writes);
        }
        falls_through
    }

    fn branch(&mut self, block: &[Stmt], merge: &mut Merge, writes: &mut Places) {
        if self.block(block, writes) {
            self.arrive(merge);
        }
        self.assigned_at.undo(merge.mark);
    }

    fn region(&mut self, start: u32, body: &[Stmt], outer_writes: &mut Places) -> bool {
        let (first, mut writes) = (self.survey.assignments.len(), Places::NONE);
        let falls_through = self.block(body, &mut writes);
        self.position += 1;
        let assignments = first..self.survey.assignments.len();
        self.survey.regions.insert(start, Region { writes, end: self.position, assignments });
        *outer_writes = outer_writes.with(writes);
        falls_through
    }

    fn stmt(&mut self, stmt: &Stmt, writes: &mut Places) -> bool {
        self.position += 1;
        stmt.for_each_read(|reg| self.read(reg));
        let mut merge = self.merge();
        match &stmt.kind {
            StmtKind::Assign(target, ..) => self.assign(*target),
            StmtKind::Call { results, effects, .. } => {
                results.iter().for_each(|&reg| self.assign(reg));
                *writes = writes.with(effects.writes);
            }
            StmtKind::Store { places, .. } => *writes = writes.with(*places),
            StmtKind::If(_, then, otherwise) => {
                self.branch(then, &mut merge, writes);
                self.branch(otherwise, &mut merge, writes);
                return self.resume(merge);
            }
            StmtKind::Block(label, body) => {
                self.merges[label.index()] = merge;
                let falls_through = self.block(body, writes);
                let mut merge = std::mem::take(&mut self.merges[label.index()]);
                if falls_through {
                    self.arrive(&mut merge);
                }
                return self.resume(merge);
            }
            StmtKind::Loop(label, body) | StmtKind::For { label, body, .. } => {
                if let StmtKind::For { counter, .. } = stmt.kind {
                    self.arrive(&mut merge);
                    self.assign(counter);
                }
                self.merges[label.index()] = merge;
                self.loops.push(self.position);
                self.region(self.position, body, writes);
                self.loops.pop();
                let merge = std::mem::take(&mut self.merges[label.index()]);
                return self.resume(merge);
            }
            StmtKind::Break(label) => {
                let mut merge = std::mem::take(&mut self.merges[label.index()]);
                self.arrive(&mut merge);
                self.merges[label.index()] = merge;
                self.breaks += 1;
                return false;
            }
            StmtKind::Return(_) | StmtKind::Unreachable => return false,
            StmtKind::Try { body, raised, handler } => {
                if self.region(self.position, body, writes) {
                    self.arrive(&mut merge);
                }
                self.assigned_at.undo(merge.mark);
                self.assign(*raised);
                self.branch(handler, &mut merge, writes);
                *writes = Places::ALL;
                return self.resume(merge);
            }
        }
        true
    }
}
