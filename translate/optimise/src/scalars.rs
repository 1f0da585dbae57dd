//! Keeping the fields of a mutable table in registers, when nothing else can see it.

use julu_slots::{Atom, Function, Op, Reg, RegInfo, Stmt, StmtKind, walk, walk_blocks_mut};
use rustc_hash::FxHashMap;

use crate::class::{self, class_of};

const MAX_FIELDS: usize = 32;

/// The table and the field, counted from 0, that a statement loads or stores by a constant key.
fn field_access(stmt: &Stmt) -> Option<(Reg, usize)> {
    let (table, key) = match &stmt.kind {
        StmtKind::Assign(_, Op::Load { .. }, args) => (&args[0], &args[1]),
        StmtKind::Store { table, key, value, .. } if table != value => (table, key),
        _ => return None,
    };
    Some((table.as_reg()?, usize::try_from(key.as_int()?).ok()?.checked_sub(1)?))
}

/// Takes a function in normal form. Returns whether it changed, and so no longer is.
pub fn replace_tables(function: &mut Function) -> bool {
    let mut tables: FxHashMap<Reg, Vec<RegInfo>> = FxHashMap::default();
    walk(&function.block, &mut |stmt| {
        let access = field_access(stmt)
            .filter(|(table, field)| tables.get(table).is_some_and(|fields| *field < fields.len()));
        stmt.for_each_read(|reg| {
            if !tables.is_empty() && access.is_none_or(|(table, _)| table != reg) {
                tables.remove(&reg);
            }
        });
        match (&stmt.kind, access) {
            (StmtKind::Assign(table, Op::NewTable { .. }, fields), _) if fields.len() <= MAX_FIELDS => {
                let name = function.regs[table.index()].name;
                let info = |field| RegInfo { name, ..RegInfo::temporary(class_of(&function.regs, field)) };
                tables.insert(*table, fields.iter().map(info).collect());
            }
            (StmtKind::Store { value, .. }, Some((table, field))) => {
                if let Some(fields) = tables.get_mut(&table) {
                    fields[field].class = class::join(fields[field].class, class_of(&function.regs, value));
                }
            }
            _ => {}
        }
    });
    if tables.is_empty() {
        return false;
    }

    let mut first_field = FxHashMap::default();
    for (table, fields) in tables {
        first_field.insert(table, function.regs.len());
        function.regs.extend(fields);
    }
    let field_reg =
        |table: Reg, field: usize| first_field.get(&table).map(|first| Reg((first + field) as u32));
    walk_blocks_mut(&mut function.block, &mut |block| {
        for stmt in std::mem::take(block) {
            let field = field_access(&stmt).and_then(|(table, field)| field_reg(table, field));
            let mut assign = |target, op, value: Atom| {
                block.push(Stmt { origin: stmt.origin, kind: StmtKind::Assign(target, op, vec![value]) })
            };
            match (stmt.kind, field) {
                (StmtKind::Assign(target, ..), Some(field)) => assign(target, Op::Cast, field.into()),
                (StmtKind::Store { value, .. }, Some(field)) => assign(field, Op::Copy, value),
                (StmtKind::Assign(table, _, values), _) if first_field.contains_key(&table) => {
                    let fields = (0..).map_while(|field| field_reg(table, field));
                    fields.zip(values).for_each(|(field, value)| assign(field, Op::Copy, value));
                }
                (kind, _) => block.push(Stmt { origin: stmt.origin, kind }),
            }
        }
    });
    true
}
