//! Visiting the parts of statements, and small questions about them.

use crate::ir::*;

/// An integer is a Luau number while its magnitude is under this.
pub const NARROW_LIMIT: i64 = 1 << 50;

impl Function {
    #[inline]
    pub fn new_reg(&mut self, info: RegInfo) -> Reg {
        self.regs.push(info);
        Reg(self.regs.len() as u32 - 1)
    }

    #[inline]
    pub fn new_label(&mut self) -> Label {
        self.label_count += 1;
        Label(self.label_count - 1)
    }
}

impl Reg {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl Label {
    #[inline]
    pub fn index(self) -> usize {
        self.0 as usize
    }
}

impl RegInfo {
    #[inline]
    pub fn temporary(class: Class) -> RegInfo {
        RegInfo { class, name: None, part: None, julia_type: None }
    }
}

impl Atom {
    #[inline]
    pub fn as_reg(&self) -> Option<Reg> {
        match self {
            Atom::Reg(reg) => Some(*reg),
            _ => None,
        }
    }

    #[inline]
    pub fn as_int(&self) -> Option<i64> {
        match self {
            Atom::Int(value) => Some(*value),
            _ => None,
        }
    }
}

impl From<Reg> for Atom {
    fn from(reg: Reg) -> Atom {
        Atom::Reg(reg)
    }
}

impl Op {
    /// The places whose contents decide the result.
    #[inline]
    pub fn reads(self) -> Places {
        match self {
            Op::Length(places) | Op::Load { places, .. } | Op::Library(_, places) => places,
            _ => Places::NONE,
        }
    }
}

/// The shared and the mutable visitors differ only in how they borrow.
macro_rules! visitors {
    ($atoms:ident, $targets:ident, $blocks:ident, $($mutable:tt)?) => {
        /// Visits the operands of this statement, but not those of the statements inside it.
        pub fn $atoms(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Atom)) {
            match &$($mutable)? self.kind {
                StmtKind::Assign(_, _, atoms) | StmtKind::Return(atoms) => atoms.into_iter().for_each(visit),
                StmtKind::Call { callee, args, .. } => {
                    visit(callee);
                    args.into_iter().for_each(visit);
                }
                StmtKind::Store { table: a, key: b, value: c, .. }
                | StmtKind::For { first: a, last: b, step: c, .. } => [a, b, c].into_iter().for_each(visit),
                StmtKind::If(condition, ..) => visit(condition),
                _ => {}
            }
        }

        /// Visits the registers that this statement itself assigns.
        pub fn $targets(&$($mutable)? self, mut visit: impl FnMut(&$($mutable)? Reg)) {
            match &$($mutable)? self.kind {
                StmtKind::Assign(reg, ..)
                | StmtKind::For { counter: reg, .. }
                | StmtKind::Try { raised: reg, .. } => visit(reg),
                StmtKind::Call { results, .. } => results.into_iter().for_each(visit),
                _ => {}
            }
        }

        /// The blocks directly inside this statement, in order.
        #[inline]
        pub fn $blocks(&$($mutable)? self) -> impl DoubleEndedIterator<Item = &$($mutable)? Block> {
            let blocks = match &$($mutable)? self.kind {
                StmtKind::If(_, first, second) | StmtKind::Try { body: first, handler: second, .. } => {
                    [Some(first), Some(second)]
                }
                StmtKind::Block(_, body) | StmtKind::Loop(_, body) | StmtKind::For { body, .. } => {
                    [Some(body), None]
                }
                _ => [None, None],
            };
            blocks.into_iter().flatten()
        }
    };
}

impl Stmt {
    visitors!(for_each_atom, for_each_target, blocks,);
    visitors!(for_each_atom_mut, for_each_target_mut, blocks_mut, mut);

    /// Visits the registers among this statement's own operands.
    pub fn for_each_read(&self, mut visit: impl FnMut(Reg)) {
        self.for_each_atom(|atom| {
            if let Atom::Reg(reg) = atom {
                visit(*reg);
            }
        });
    }

    /// The label by which a `Break` leaves this statement.
    #[inline]
    pub fn label(&self) -> Option<Label> {
        match self.kind {
            StmtKind::Block(label, _) | StmtKind::Loop(label, _) | StmtKind::For { label, .. } => Some(label),
            _ => None,
        }
    }

    #[inline]
    pub fn is_loop(&self) -> bool {
        matches!(self.kind, StmtKind::Loop(..) | StmtKind::For { .. })
    }

    /// Whether this is a `Break`, a `Return` or `Unreachable`.
    #[inline]
    pub fn is_jump(&self) -> bool {
        matches!(self.kind, StmtKind::Break(_) | StmtKind::Return(_) | StmtKind::Unreachable)
    }
}

/// Visits every statement at any depth, each before those inside it.
pub fn walk<'a>(block: &'a [Stmt], visit: &mut impl FnMut(&'a Stmt)) {
    for stmt in block {
        visit(stmt);
        for inner in stmt.blocks() {
            walk(inner, visit);
        }
    }
}

/// Like [`walk`], for changing statements in place.
pub fn walk_mut(block: &mut [Stmt], visit: &mut impl FnMut(&mut Stmt)) {
    for stmt in block {
        visit(stmt);
        for inner in stmt.blocks_mut() {
            walk_mut(inner, visit);
        }
    }
}

/// Visits `block` and every block inside it, the innermost first.
pub fn walk_blocks_mut(block: &mut Block, visit: &mut impl FnMut(&mut Block)) {
    for inner in block.iter_mut().flat_map(Stmt::blocks_mut) {
        walk_blocks_mut(inner, visit);
    }
    visit(block);
}
