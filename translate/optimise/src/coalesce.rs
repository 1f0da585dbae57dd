//! Giving the two sides of a copy one register, when their lives allow it.

use julu_slots::{Atom, Function, Op, Reg, RegInfo, Stmt, StmtKind, walk_mut};

use crate::class;

/// A value that is copied more often would tie many variables into one family, all in conflict.
const MAX_FAN_OUT: u32 = 32;

/// Takes a function in normal form. Afterwards most copies are of a register to itself.
pub fn coalesce(function: &mut Function) {
    let mut copies = Vec::new();
    let mut is_fixed = vec![false; function.regs.len()];
    find_copies(&function.block, 1 << 20, &mut copies, &mut is_fixed);
    let mut fan_out = vec![0; function.regs.len()];
    copies.iter().for_each(|(_, _, source)| fan_out[source.index()] += 1);
    copies.retain(|&(_, target, source)| {
        !is_fixed[target.index()] && !is_fixed[source.index()] && fan_out[source.index()] <= MAX_FAN_OUT
    });
    if copies.is_empty() {
        return;
    }
    copies.sort_by_key(|&(weight, ..)| std::cmp::Reverse(weight));

    let mut conflicts = Liveness::conflicts(function, &copies);
    let mut groups = Groups::new(function.regs.len());
    for (_, target, source) in copies {
        let (mut kept, mut merged) = (groups.find(target), groups.find(source));
        if conflicts[kept.index()].len() < conflicts[merged.index()].len() {
            std::mem::swap(&mut kept, &mut merged);
        }
        if kept != merged && conflicts[merged.index()].iter().all(|&other| groups.find(other) != kept) {
            let inherited = std::mem::take(&mut conflicts[merged.index()]);
            conflicts[kept.index()].extend(inherited);
            let (target, source) =
                (function.regs[groups.find(target).index()], function.regs[groups.find(source).index()]);
            function.regs[kept.index()] = shared_info(target, source);
            groups.0[merged.index()] = kept;
        }
    }

    function.params.iter_mut().for_each(|param| *param = groups.find(*param));
    walk_mut(&mut function.block, &mut |stmt| {
        stmt.for_each_target_mut(|reg| *reg = groups.find(*reg));
        stmt.for_each_atom_mut(|atom| {
            if let Atom::Reg(reg) = atom {
                *reg = groups.find(*reg);
            }
        });
    });
}

fn shared_info(a: RegInfo, b: RegInfo) -> RegInfo {
    let named = if a.name.is_some() || b.name.is_none() { a } else { b };
    let julia_type = named.julia_type.or(a.julia_type).or(b.julia_type);
    RegInfo { class: class::join(a.class, b.class), julia_type, ..named }
}

/// Finds each copy with a guess at how often it runs, and the registers that Luau itself assigns.
fn find_copies(block: &[Stmt], weight: u64, copies: &mut Vec<(u64, Reg, Reg)>, is_fixed: &mut [bool]) {
    for stmt in block {
        match &stmt.kind {
            StmtKind::Assign(target, Op::Copy, args) => {
                copies.extend(args[0].as_reg().map(|source| (weight, *target, source)))
            }
            StmtKind::For { counter: reg, .. } | StmtKind::Try { raised: reg, .. } => {
                is_fixed[reg.index()] = true
            }
            _ => {}
        }
        let weight = match stmt.kind {
            StmtKind::Loop(..) | StmtKind::For { .. } => weight.saturating_mul(16),
            StmtKind::If(..) => weight / 2,
            _ => weight,
        };
        stmt.blocks().for_each(|inner| find_copies(inner, weight, copies, is_fixed));
    }
}

/// Disjoint sets of registers.
struct Groups(Vec<Reg>);

impl Groups {
    fn new(count: usize) -> Groups {
        Groups((0..count as u32).map(Reg).collect())
    }

    fn find(&mut self, mut reg: Reg) -> Reg {
        while self.0[reg.index()] != reg {
            self.0[reg.index()] = self.0[self.0[reg.index()].index()];
            reg = self.0[reg.index()];
        }
        reg
    }
}

/// A sorted set of registers, each after the family of those that copies connect it to. Only members of
/// a family can come to share a register.
type Live = Vec<(Reg, Reg)>;

fn add_all(live: &mut Live, other: &Live) {
    // Long sets differ in few places, and those lie close together.
    let start = live.iter().zip(other).take_while(|(a, b)| a == b).count();
    let same_end =
        live[start..].iter().rev().zip(other[start..].iter().rev()).take_while(|(a, b)| a == b).count();
    let (differing, added) = (start..live.len() - same_end, &other[start..other.len() - same_end]);
    if !added.is_empty() {
        let mut both = [&live[differing.clone()], added].concat();
        both.sort();
        both.dedup();
        live.splice(differing, both);
    }
}

struct Liveness {
    family: Vec<Option<Reg>>,
    /// By label, what is live after the statement, and at the start of a loop's body.
    after: Vec<Live>,
    at_head: Vec<Live>,
    /// What the handlers around the current statement may read.
    in_handlers: Live,
    conflicts: Vec<(Reg, Reg)>,
    changed: bool,
}

impl Liveness {
    /// For each register, those that are live where it is assigned, or assigned where it is live.
    fn conflicts(function: &Function, copies: &[(u64, Reg, Reg)]) -> Vec<Vec<Reg>> {
        let mut groups = Groups::new(function.regs.len());
        for &(_, target, source) in copies {
            let root = groups.find(target);
            groups.0[root.index()] = groups.find(source);
        }
        let mut family = vec![None; function.regs.len()];
        for reg in copies.iter().flat_map(|&(_, target, source)| [target, source]) {
            family[reg.index()] = Some(groups.find(reg));
        }
        let by_label = vec![Live::new(); function.label_count as usize];
        let mut liveness = Liveness {
            family,
            after: by_label.clone(),
            at_head: by_label,
            in_handlers: Live::new(),
            conflicts: Vec::new(),
            changed: true,
        };
        while std::mem::take(&mut liveness.changed) {
            let mut live = Live::new();
            liveness.conflicts.clear();
            liveness.block(&function.block, &mut live);
            liveness.assign_together(&function.params, &mut live);
        }
        let mut conflicts = vec![Vec::new(); function.regs.len()];
        for (a, b) in liveness.conflicts {
            conflicts[a.index()].push(b);
            conflicts[b.index()].push(a);
        }
        conflicts
    }

    fn read(&self, reg: Reg, live: &mut Live) {
        if let Some(family) = self.family[reg.index()]
            && let Err(index) = live.binary_search(&(family, reg))
        {
            live.insert(index, (family, reg));
        }
    }

    fn assign(&mut self, reg: Reg, copied: Option<Reg>, live: &mut Live) {
        let Some(family) = self.family[reg.index()] else { return };
        for set in [&*live, &self.in_handlers] {
            let relatives = set[set.partition_point(|entry| entry.0 < family)..]
                .iter()
                .take_while(|entry| entry.0 == family);
            let others =
                relatives.map(|entry| entry.1).filter(|&other| other != reg && Some(other) != copied);
            self.conflicts.extend(others.map(|other| (reg, other)));
        }
        if let Ok(index) = live.binary_search(&(family, reg)) {
            live.remove(index);
        }
    }

    fn assign_together(&mut self, regs: &[Reg], live: &mut Live) {
        regs.iter().for_each(|&reg| self.read(reg, live));
        regs.iter().for_each(|&reg| self.assign(reg, None, live));
    }

    /// Turns what is live after a block into what is live before it.
    fn block(&mut self, block: &[Stmt], live: &mut Live) {
        for stmt in block.iter().rev() {
            self.stmt(stmt, live);
            stmt.for_each_read(|reg| self.read(reg, live));
        }
    }

    fn stmt(&mut self, stmt: &Stmt, live: &mut Live) {
        if let Some(label) = stmt.label() {
            self.after[label.index()].clone_from(live);
        }
        match &stmt.kind {
            StmtKind::Assign(target, op, args) => {
                self.assign(*target, args.first().and_then(Atom::as_reg).filter(|_| *op == Op::Copy), live);
            }
            StmtKind::Call { results, .. } => self.assign_together(results, live),
            StmtKind::Store { .. } => {}
            StmtKind::If(_, then, otherwise) => {
                let mut other = live.clone();
                self.block(then, live);
                self.block(otherwise, &mut other);
                add_all(live, &other);
            }
            StmtKind::Block(_, body) => self.block(body, live),
            StmtKind::Loop(label, body) | StmtKind::For { label, body, .. } => {
                let on_finishing = if matches!(stmt.kind, StmtKind::For { .. }) {
                    std::mem::take(live)
                } else {
                    Live::new()
                };
                live.clone_from(&self.at_head[label.index()]);
                add_all(live, &on_finishing);
                self.block(body, live);
                add_all(live, &on_finishing);
                self.changed |= *live != self.at_head[label.index()];
                self.at_head[label.index()].clone_from(live);
            }
            StmtKind::Break(label) => live.clone_from(&self.after[label.index()]),
            StmtKind::Return(_) | StmtKind::Unreachable => live.clear(),
            StmtKind::Try { body, handler, .. } => {
                let mut in_handler = live.clone();
                self.block(handler, &mut in_handler);
                let outer = self.in_handlers.clone();
                add_all(&mut self.in_handlers, &in_handler);
                self.block(body, live);
                self.in_handlers = outer;
                add_all(live, &in_handler);
            }
        }
    }
}
