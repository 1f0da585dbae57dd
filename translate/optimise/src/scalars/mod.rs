//! Keeping the fields of a table in registers, for as long as nothing else can see it.

mod escapes;

use julu_slots::{Atom, Block, Function, Op, Reg, Stmt, StmtKind};
use rustc_hash::FxHashMap;

use escapes::Escapes;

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
    let Escapes { tables, sites } = Escapes::of(function);
    if tables.is_empty() {
        return false;
    }
    let mut spread = FxHashMap::default();
    for (reg, table) in tables {
        let fields = table.fields.into_iter().map(|info| function.new_reg(info)).collect();
        spread.insert(reg, Spread { op: table.op, fields, made: None });
    }
    let mut block = std::mem::take(&mut function.block);
    Rewriter { function, spread, sites, position: 0 }.block(&mut block);
    function.block = block;
    true
}

struct Spread {
    op: Op,
    fields: Vec<Reg>,
    /// Where the table is, once it has had to be made.
    made: Option<Reg>,
}

struct Rewriter<'a> {
    function: &'a mut Function,
    spread: FxHashMap<Reg, Spread>,
    sites: FxHashMap<u32, Vec<Reg>>,
    position: u32,
}

impl Rewriter<'_> {
    fn block(&mut self, block: &mut Block) {
        let mut made_here = Vec::new();
        for mut stmt in std::mem::take(block) {
            self.position += 1;
            let origin = stmt.origin;
            let mut push = |kind| block.push(Stmt { origin, kind });
            for table in self.sites.remove(&self.position).unwrap_or_default() {
                if self.spread.get(&table).is_some_and(|spread| spread.made.is_none()) {
                    let made = Some(self.make(table, &mut push));
                    self.spread.entry(table).and_modify(|spread| spread.made = made);
                    made_here.push(table);
                }
            }
            let fields_of =
                |table| self.spread.get(&table).filter(|it| it.made.is_none()).map(|it| &it.fields);
            let field = field_access(&stmt).and_then(|(table, field)| fields_of(table)?.get(field).copied());
            match (&mut stmt.kind, field) {
                (StmtKind::Assign(target, ..), Some(field)) => {
                    push(StmtKind::Assign(*target, Op::Copy, vec![field.into()]))
                }
                (StmtKind::Store { value, .. }, Some(field)) => {
                    self.substitute(value, &mut push);
                    push(StmtKind::Assign(field, Op::Copy, vec![value.clone()]))
                }
                _ => {
                    stmt.for_each_atom_mut(|atom| self.substitute(atom, &mut push));
                    stmt.blocks_mut().for_each(|inner| self.block(inner));
                    match stmt.kind {
                        StmtKind::Assign(table, _, values) if self.spread.contains_key(&table) => {
                            for (&field, value) in self.spread[&table].fields.iter().zip(values) {
                                push(StmtKind::Assign(field, Op::Copy, vec![value]));
                            }
                        }
                        kind => push(kind),
                    }
                }
            }
        }
        for table in made_here {
            self.spread.entry(table).and_modify(|spread| spread.made = None);
        }
    }

    /// A table that has not been made by now is only being lent, so a copy serves.
    fn substitute(&mut self, atom: &mut Atom, push: &mut impl FnMut(StmtKind)) {
        if let Atom::Reg(table) = atom
            && let Some(spread) = self.spread.get(table)
        {
            *table = spread.made.unwrap_or_else(|| self.make(*table, push));
        }
    }

    fn make(&mut self, table: Reg, push: &mut impl FnMut(StmtKind)) -> Reg {
        let (made, spread) = (self.function.new_reg(self.function.regs[table.index()]), &self.spread[&table]);
        push(StmtKind::Assign(made, spread.op, spread.fields.iter().map(|&field| field.into()).collect()));
        made
    }
}
