//! The workhorse: one walk that renames registers, propagates copies and constants, reuses values
//! that are already computed, and drops branches whose tests are decided.
//!
//! It takes any function and leaves it in *normal form*, which is SSA spelt in Slot IR. A register is
//! either a value, assigned once before every read, or belongs to one merge or loop, and is assigned
//! only by the copies that end each edge into it. Those that a handler reads are assigned throughout
//! the body of the `Try`.

mod fold;
mod known;
mod merge;

use julu_slots::{Atom, Block, Class, Function, Label, Op, Origin, Places, Reg, RegInfo, Stmt, StmtKind};

use crate::class::{self, class_of};
use crate::scoped::Scoped;
use crate::survey::{Survey, extent};
use known::{Known, Value};
use merge::{Edge, Merge};

/// Which casts still matter.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Casts {
    All,
    /// Integers have been lowered, so only those that keep an operation from failing.
    Guarding,
    /// Nothing will move any more.
    None,
}

pub fn simplify(function: &mut Function, casts: Casts) {
    let survey = Survey::of(function);
    let old_regs = std::mem::take(&mut function.regs);
    let mut simplifier = Simplifier {
        casts,
        survey,
        position: 0,
        origin: Origin::default(),
        bindings: Scoped::new(vec![None; old_regs.len()]),
        cells: Vec::new(),
        regs: Vec::with_capacity(old_regs.len()),
        old_regs,
        known: Known::new(),
        merges: (0..function.label_count).map(|_| Merge::default()).collect(),
        edges: Vec::new(),
        out: Vec::new(),
    };
    for param in &mut function.params {
        *param = simplifier.define(*param);
    }
    let (mut block, _) = simplifier.nested(std::mem::take(&mut function.block));
    merge::place_edges(&mut block, &mut simplifier.edges);
    (function.block, function.regs) = (block, simplifier.regs);
}

struct Simplifier {
    casts: Casts,
    survey: Survey,
    position: u32,
    origin: Origin,
    old_regs: Vec<RegInfo>,
    regs: Vec<RegInfo>,
    /// What each old register holds here.
    bindings: Scoped<Option<Atom>>,
    /// Old registers that an enclosing handler may read, each with the register it will find it in.
    cells: Vec<(Reg, Reg)>,
    known: Known,
    /// By label.
    merges: Vec<Merge>,
    edges: Vec<Edge>,
    out: Block,
}

impl Simplifier {
    fn class(&self, atom: &Atom) -> Class {
        class_of(&self.regs, atom)
    }

    fn push(&mut self, kind: StmtKind) {
        self.out.push(Stmt { origin: self.origin, kind });
    }

    fn new_reg(&mut self, info: RegInfo) -> Reg {
        let reg = Reg(self.regs.len() as u32);
        self.regs.push(info);
        self.known.add_reg(reg);
        reg
    }

    /// Makes a register for an old one's new value.
    fn define(&mut self, old: Reg) -> Reg {
        let reg = self.new_reg(self.old_regs[old.index()]);
        self.bind(old, reg.into());
        reg
    }

    fn bind(&mut self, old: Reg, atom: Atom) {
        if self.survey.is_value(old) {
            self.bindings.set_for_good(old, Some(atom));
        } else {
            self.bindings.set(old, Some(atom));
        }
    }

    /// Shows an old register's new value to the handlers around.
    fn publish(&mut self, old: Reg) {
        for index in 0..self.cells.len() {
            if let ((owner, cell), Some(value)) = (self.cells[index], self.bindings.get(old))
                && owner == old
            {
                self.push(StmtKind::Assign(cell, Op::Copy, vec![value.clone()]));
            }
        }
    }

    /// What an old operand holds, without regard to the tests that lead here.
    fn bound(&mut self, atom: &Atom) -> Atom {
        let Atom::Reg(old) = *atom else { return atom.clone() };
        let value = self.bindings.get(old).clone().unwrap_or(Atom::Nil);
        self.coerce(value, self.old_regs[old.index()])
    }

    fn read(&mut self, atom: &mut Atom) {
        let value = self.bound(atom);
        *atom = self.known.constant(&value).unwrap_or(value);
    }

    /// The value as one of the given register's class, which it is known to be here.
    fn coerce(&mut self, value: Atom, info: RegInfo) -> Atom {
        let class = self.class(&value);
        let is_needed = match self.casts {
            Casts::All => true,
            Casts::Guarding => !(class::is_numeric(class) && class::is_numeric(info.class)),
            Casts::None => false,
        };
        if is_needed && value.as_reg().is_some() && !class::is_within(class, info.class) {
            self.compute(info, Op::Cast, vec![value])
        } else {
            value
        }
    }

    fn assign(&mut self, target: Reg, op: Op, mut args: Vec<Atom>) {
        let info = self.old_regs[target.index()];
        let value = if op == Op::Copy {
            // Known integers stay in their registers, which spares a move at the next merge.
            let value = self.bound(&args[0]);
            self.known.constant(&value).filter(|known| matches!(known, Atom::Bool(_))).unwrap_or(value)
        } else {
            args.iter_mut().for_each(|arg| self.read(arg));
            self.compute(info, op, args)
        };
        if let Atom::Reg(reg) = value
            && self.regs[reg.index()].name.is_none()
        {
            let class = self.regs[reg.index()].class;
            self.regs[reg.index()] =
                RegInfo { class, ..if info.name.is_some() { info } else { self.regs[reg.index()] } };
        }
        let value = self.coerce(value, info);
        self.bind(target, value);
        self.publish(target);
    }

    fn skip(&mut self, block: &[Stmt]) {
        self.position += extent(block);
    }

    /// Adds a block's statements to the current one. Returns whether its end can be reached.
    fn block(&mut self, block: Block) -> bool {
        self.block_in(block, None)
    }

    /// Like `block`, for the body of the statement with this label.
    fn block_in(&mut self, block: Block, label: Option<Label>) -> bool {
        let mut stmts = block.into_iter();
        while let Some(stmt) = stmts.next() {
            if let Some(label) = label {
                self.note_dominating_facts(label);
            }
            if !self.stmt(stmt) {
                self.skip(stmts.as_slice());
                return false;
            }
        }
        true
    }

    fn collect<T>(&mut self, write: impl FnOnce(&mut Self) -> T) -> (Block, T) {
        let (outer, origin) = (std::mem::take(&mut self.out), self.origin);
        let result = write(self);
        self.origin = origin;
        (std::mem::replace(&mut self.out, outer), result)
    }

    fn nested(&mut self, block: Block) -> (Block, bool) {
        self.collect(|this| this.block(block))
    }

    fn stmt(&mut self, mut stmt: Stmt) -> bool {
        self.position += 1;
        self.origin = stmt.origin;
        if !matches!(stmt.kind, StmtKind::Assign(..)) {
            stmt.for_each_atom_mut(|atom| self.read(atom));
        }
        match stmt.kind {
            StmtKind::Assign(target, op, args) => self.assign(target, op, args),
            StmtKind::Call { results: old, callee, args, effects } => {
                let results = old.iter().map(|&reg| self.define(reg)).collect();
                self.push(StmtKind::Call { results, callee, args, effects });
                self.known.write(effects.writes);
                old.into_iter().for_each(|reg| self.publish(reg));
            }
            StmtKind::Store { ref table, ref key, ref value, places } => {
                let is_absorbed =
                    !places.overlaps(Places::PRESENCE) && self.store_in_new_table(table, key, value);
                if !is_absorbed {
                    self.known.write(places);
                }
                self.known.note_stored(table, key, value);
                if !is_absorbed {
                    self.out.push(stmt);
                }
            }
            StmtKind::If(condition, then, otherwise) => return self.branch(condition, then, otherwise),
            StmtKind::Block(label, body) => return self.labelled(label, body),
            StmtKind::Loop(..) | StmtKind::For { .. } => return self.repeated(stmt.kind),
            StmtKind::Try { body, raised, handler } => return self.guarded(body, raised, handler),
            StmtKind::Break(label) => {
                self.leave(label);
                return false;
            }
            StmtKind::Return(_) | StmtKind::Unreachable => {
                self.out.push(stmt);
                return false;
            }
        }
        true
    }

    /// Makes a store part of its table's constructor, if that is the statement before.
    fn store_in_new_table(&mut self, table: &Atom, key: &Atom, value: &Atom) -> bool {
        let Some(StmtKind::Assign(new, Op::NewTable { .. }, fields)) =
            self.out.last_mut().map(|last| &mut last.kind)
        else {
            return false;
        };
        let index = key.as_int().and_then(|key| usize::try_from(key).ok()?.checked_sub(1));
        let field = index
            .and_then(|index| fields.get_mut(index))
            .filter(|_| *table == Atom::Reg(*new) && value != table);
        field.map(|field| *field = value.clone()).is_some()
    }

    fn branch(&mut self, mut condition: Atom, then: Block, otherwise: Block) -> bool {
        if let Some(outcome) = self.truth(&condition) {
            let skipped = extent(if outcome { &otherwise } else { &then });
            self.position += if outcome { 0 } else { skipped };
            let falls_through = self.block(if outcome { then } else { otherwise });
            self.position += if outcome { skipped } else { 0 };
            return falls_through;
        }
        let mut negated = false;
        while let Some(Value::Computed(Op::Not, [inner, _])) = self.known.value(&condition) {
            (condition, negated) = (inner.clone(), !negated);
        }
        let test = self.fresh_test(condition.clone(), 0);
        let build = |then, otherwise| match negated {
            false => StmtKind::If(test, then, otherwise),
            true => StmtKind::If(test, otherwise, then),
        };

        let mut merge = self.open_merge();
        let then = self.arm(&mut merge, |this| this.assume(&condition, !negated), then);
        if merge.is_unreached() {
            self.push(build(then, Vec::new()));
            self.assume(&condition, negated);
            return self.block(otherwise);
        }
        let otherwise = self.arm(&mut merge, |this| this.assume(&condition, negated), otherwise);
        let only_then = merge.has_one_edge();
        let is_choice = !only_then && then.len() + otherwise.len() <= 4;
        self.push(build(then, otherwise));
        self.close_merge(merge, is_choice.then_some((&condition, negated)));
        if only_then {
            self.assume(&condition, !negated);
        }
        true
    }

    /// Repeats a comparison beside its test: a jump on it is one instruction, and keeping it is more.
    fn fresh_test(&mut self, condition: Atom, depth: u32) -> Atom {
        let Some(Value::Computed(op, args)) = self.known.value(&condition).cloned() else { return condition };
        let args = match op {
            _ if depth > 3 => return condition,
            Op::Not => vec![self.fresh_test(args[0].clone(), depth + 1)],
            Op::And | Op::Or => args.map(|arg| self.fresh_test(arg, depth + 1)).into(),
            _ if is_comparison(op) => args.into(),
            _ => return condition,
        };
        let test = self.new_reg(RegInfo::temporary(self.class(&condition)));
        self.push(StmtKind::Assign(test, op, args));
        test.into()
    }

    fn guarded(&mut self, body: Block, raised: Reg, handler: Block) -> bool {
        let outer_cells = self.cells.len();
        for old in self.survey.variables(&self.survey.region(self.position)) {
            let cell = self.open_variable(old);
            self.cells.push((old, cell));
        }
        let mut merge = self.open_merge();
        let (body, ()) = self.collect(|this| {
            let falls_through = this.block(body);
            this.position += 1;
            this.end_arm(&mut merge, falls_through);
        });
        for (old, cell) in self.cells.split_off(outer_cells) {
            self.bind(old, cell.into());
        }
        let caught = self.define(raised);
        let enter = |this: &mut Self| {
            this.known.write(Places::ALL);
            this.publish(raised);
        };
        let handler = self.arm(&mut merge, enter, handler);
        self.push(StmtKind::Try { body, raised: caught, handler });
        self.close_merge(merge, None)
    }
}

pub fn is_comparison(op: Op) -> bool {
    use julu_slots::IntOp::{Less, LessEq};
    matches!(op, Op::Less | Op::LessEq | Op::Equal | Op::Int(Less { .. } | LessEq { .. }))
}
