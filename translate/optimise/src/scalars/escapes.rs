//! Where each new table must come into being.
//!
//! That is before the first statement of its own block that lets it out. A block that ends the function, or that
//! cannot run while the table's fields are as they began, makes the table for itself and spares the rest.

use std::cell::OnceCell;

use julu_slots::{Atom, Class, Function, IntOp, Op, Reg, RegInfo, Stmt, StmtKind, walk};
use rustc_hash::{FxHashMap, FxHashSet};

use super::field_access;
use crate::class::{self, class_of};
use crate::survey::ends_function;

const MAX_FIELDS: usize = 32;
/// The most values that all the places where a table is made may name between them.
const MAX_COPIED: usize = 120;

pub struct Escapes {
    /// Those that are worth keeping in registers.
    pub tables: FxHashMap<Reg, Table>,
    /// The tables to make before each statement. Statements are counted from 1, as [`walk`] meets them.
    pub sites: FxHashMap<u32, Vec<Reg>>,
}

pub struct Table {
    pub op: Op,
    pub fields: Vec<RegInfo>,
    /// For each field that is never stored, what it begins with.
    fixed: Vec<Option<Atom>>,
    home: Place,
    /// The outermost block so far that has made it.
    made_in: Option<Place>,
    made_at_home: Option<u32>,
    first_access: Option<u32>,
    is_used_outside: bool,
    copies: usize,
}

/// A block, by its depth and the position at which it starts.
#[derive(Clone, Copy, PartialEq)]
struct Place(usize, u32);

struct Frame<'a> {
    block: &'a [Stmt],
    place: Place,
    /// The position of its statement that is being visited.
    position: u32,
    /// The depth of the innermost part of a `Try` that this is or lies in.
    try_depth: usize,
    /// The table by whose fixed fields the block cannot run.
    ruled_out_by: Option<Reg>,
    is_last: OnceCell<bool>,
}

struct Finder<'a> {
    function: &'a Function,
    found: Escapes,
    stored: FxHashMap<(Reg, usize), Class>,
    /// What follows from the fixed fields of a table.
    known: FxHashMap<Reg, (Reg, Atom)>,
    frames: Vec<Frame<'a>>,
    position: u32,
    block_count: u32,
}

impl Escapes {
    pub fn of(function: &Function) -> Escapes {
        let (mut stored, mut has_tables) = (FxHashMap::default(), false);
        walk(&function.block, &mut |stmt| match &stmt.kind {
            StmtKind::Assign(_, Op::NewTable { .. }, _) => has_tables = true,
            StmtKind::Store { value, .. } if has_tables => {
                let class = class_of(&function.regs, value);
                if let Some(field) = field_access(stmt) {
                    stored.entry(field).and_modify(|all| *all = class::join(*all, class)).or_insert(class);
                }
            }
            _ => {}
        });
        let found = Escapes { tables: FxHashMap::default(), sites: FxHashMap::default() };
        let known = FxHashMap::default();
        let mut finder =
            Finder { function, found, stored, known, frames: Vec::new(), position: 0, block_count: 0 };
        if has_tables {
            finder.block(&function.block, false, None);
        }
        finder.found.tables.retain(|_, table| table.is_worth_spreading());
        finder.found
    }
}

impl Table {
    fn is_worth_spreading(&self) -> bool {
        let gains = |made: u32| !self.is_used_outside && self.first_access.is_some_and(|first| first < made);
        self.made_at_home.is_none_or(gains) && self.copies * self.fields.len() <= MAX_COPIED
    }
}

/// Whether nothing after the block runs once it has been entered, unless a handler does.
fn is_last(block: &[Stmt]) -> bool {
    let (mut labels, mut is_last) = (FxHashSet::default(), ends_function(block));
    walk(if is_last { block } else { &[] }, &mut |stmt| match stmt.kind {
        StmtKind::Break(label) => is_last &= labels.contains(&label),
        _ => labels.extend(stmt.label()),
    });
    is_last
}

impl<'a> Finder<'a> {
    fn block(&mut self, block: &'a [Stmt], is_in_try: bool, ruled_out_by: Option<Reg>) {
        self.block_count += 1;
        let depth = self.frames.len();
        let try_depth = if is_in_try { depth } else { self.frames.last().map_or(0, |outer| outer.try_depth) };
        let place = Place(depth, self.block_count);
        self.frames.push(Frame {
            block,
            place,
            position: 0,
            try_depth,
            ruled_out_by,
            is_last: OnceCell::new(),
        });
        for stmt in block {
            self.position += 1;
            self.frames[depth].position = self.position;
            self.statement(stmt, place);
            let test = match &stmt.kind {
                StmtKind::If(Atom::Reg(test), ..) => self.known.get(test).cloned(),
                _ => None,
            };
            for (inner, is_then) in stmt.blocks().zip([true, false]) {
                let ruled_out = test.as_ref().filter(|(_, value)| (*value == Atom::Bool(false)) == is_then);
                self.block(
                    inner,
                    matches!(stmt.kind, StmtKind::Try { .. }),
                    ruled_out.map(|(table, _)| *table),
                );
            }
        }
        self.frames.pop();
    }

    fn statement(&mut self, stmt: &Stmt, place: Place) {
        let tables = &self.found.tables;
        let access =
            field_access(stmt).filter(|(reg, at)| tables.get(reg).is_some_and(|it| *at < it.fields.len()));
        let is_lent = matches!(stmt.kind, StmtKind::Call { effects, .. } if effects.borrows);
        stmt.for_each_read(|reg| self.used(reg, access.is_some_and(|(table, _)| table == reg), is_lent));
        let StmtKind::Assign(target, op, args) = &stmt.kind else { return };
        let known = |at: usize| args[at].as_reg().and_then(|reg| self.known.get(&reg)).cloned();
        let follows = match (op, access) {
            (Op::NewTable { .. }, _) if args.len() <= MAX_FIELDS => {
                return self.add(*target, *op, args, place);
            }
            (_, Some((table, field))) => self.found.tables[&table].fixed[field].clone().map(|it| (table, it)),
            (Op::Cast | Op::Int(IntOp::Assume), _) => known(0),
            (Op::Not, _) => known(0).map(|(table, value)| (table, Atom::Bool(value == Atom::Bool(false)))),
            (Op::Equal, _) => {
                [(known(0), &args[1]), (known(1), &args[0])].into_iter().find_map(|(known, other)| {
                    let (table, value) = known?;
                    Some((table, Atom::Bool(value.as_int()? == other.as_int()?)))
                })
            }
            _ => None,
        };
        self.known.extend(follows.map(|follows| (*target, follows)));
    }

    fn add(&mut self, reg: Reg, op: Op, values: &[Atom], home: Place) {
        let (regs, stored) = (&self.function.regs, |field: usize| self.stored.get(&(reg, field)));
        let info = |(field, value)| {
            let class = stored(field).copied().into_iter().fold(class_of(regs, value), class::join);
            RegInfo { name: regs[reg.index()].name, ..RegInfo::temporary(class) }
        };
        let fixed = |(field, value): (usize, &Atom)| {
            (stored(field).is_none() && matches!(value, Atom::Bool(_) | Atom::Int(_))).then(|| value.clone())
        };
        let table = Table {
            op,
            fields: values.iter().enumerate().map(info).collect(),
            fixed: values.iter().enumerate().map(fixed).collect(),
            home,
            made_in: None,
            made_at_home: None,
            first_access: None,
            is_used_outside: false,
            copies: 0,
        };
        self.found.tables.insert(reg, table);
    }

    fn used(&mut self, reg: Reg, is_access: bool, is_lent: bool) {
        let Some(table) = self.found.tables.get_mut(&reg) else { return };
        let is_inside = |place: Place| self.frames.get(place.0).is_some_and(|frame| frame.place == place);
        let home_depth = table.home.0;
        if !is_inside(table.home) {
            table.is_used_outside = true;
            table.made_at_home = table.made_at_home.or((!is_access).then_some(0));
            return;
        }
        if table.made_in.is_some_and(is_inside) {
            return;
        }
        if is_access {
            table.first_access.get_or_insert(self.position);
            return;
        }
        table.copies += 1;
        // A handler could tell a copy that is thrown from the table.
        let is_unguarded = |frame: &Frame| frame.try_depth <= home_depth;
        let inner = &self.frames[home_depth + 1..];
        if is_lent && inner.last().is_some_and(is_unguarded) {
            return;
        }
        let is_apart = |frame: &&Frame| {
            frame.ruled_out_by == Some(reg)
                || is_unguarded(frame) && *frame.is_last.get_or_init(|| is_last(frame.block))
        };
        let frame = inner.iter().rev().find(is_apart).unwrap_or(&self.frames[home_depth]);
        table.made_in = Some(frame.place);
        if frame.place == table.home {
            table.made_at_home = Some(frame.position);
        }
        self.found.sites.entry(frame.position).or_default().push(reg);
    }
}
