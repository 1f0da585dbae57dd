//! Writing Slot IR briefly, and running it in Luau.

use julu_emit::{Chunk, Imported, Names};
use julu_luau::mlua::{self, Lua};
use julu_slots::*;
use julu_syntax::Symbol;

#[derive(Default)]
pub struct Maker(pub Function);

impl Maker {
    pub fn temp(&mut self) -> Reg {
        self.0.new_reg(RegInfo::temporary(Class::Any))
    }

    pub fn named(&mut self, name: &str) -> Reg {
        self.0.new_reg(RegInfo { name: Some(Symbol::new(name)), ..RegInfo::temporary(Class::Any) })
    }

    pub fn param(&mut self, name: &str) -> Reg {
        let reg = self.named(name);
        self.0.params.push(reg);
        reg
    }

    pub fn temps<const N: usize>(&mut self) -> [Reg; N] {
        std::array::from_fn(|_| self.temp())
    }

    pub fn label(&mut self) -> Label {
        self.0.new_label()
    }

    pub fn finish(self, block: Block) -> Function {
        Function { block, ..self.0 }
    }
}

pub trait Operand {
    fn atom(self) -> Atom;
}

impl Operand for Reg {
    fn atom(self) -> Atom {
        Atom::Reg(self)
    }
}

impl Operand for i64 {
    fn atom(self) -> Atom {
        Atom::Int(self)
    }
}

impl Operand for Atom {
    fn atom(self) -> Atom {
        self
    }
}

#[macro_export]
macro_rules! atoms {
    ($($operand:expr),*) => { vec![$($crate::support::Operand::atom($operand)),*] };
}

pub const ELEMENT: Op = Op::Load { places: Places::ELEMENTS, hashed: false };

pub fn stmt(kind: StmtKind) -> Stmt {
    Stmt { origin: Origin(0), kind }
}

pub fn set(reg: Reg, op: Op, operands: Vec<Atom>) -> Stmt {
    stmt(StmtKind::Assign(reg, op, operands))
}

pub fn copy(reg: Reg, value: impl Operand) -> Stmt {
    set(reg, Op::Copy, vec![value.atom()])
}

pub fn native(name: &str) -> Atom {
    Atom::Import(Import::Native(Symbol::new(name)))
}

pub fn call(results: &[Reg], name: &str, args: Vec<Atom>) -> Stmt {
    stmt(StmtKind::Call { results: results.to_vec(), callee: native(name), args, effects: Effects::UNKNOWN })
}

pub fn store(table: impl Operand, key: impl Operand, value: impl Operand) -> Stmt {
    stmt(StmtKind::Store {
        table: table.atom(),
        key: key.atom(),
        value: value.atom(),
        places: Places::ELEMENTS,
    })
}

pub fn branch(condition: Reg, yes: Block, no: Block) -> Stmt {
    stmt(StmtKind::If(condition.into(), yes, no))
}

pub fn leave(label: Label) -> Stmt {
    stmt(StmtKind::Break(label))
}

pub fn ret(values: Vec<Atom>) -> Stmt {
    stmt(StmtKind::Return(values))
}

pub fn count(label: Label, counter: Reg, bounds: Vec<Atom>, body: Block) -> Stmt {
    let [first, last, step] = bounds.try_into().unwrap();
    stmt(StmtKind::For { label, counter, first, last, step, body })
}

pub struct TestNames;

impl Names for TestNames {
    fn linked(&self, id: u32) -> String {
        format!("linked!{id}")
    }

    fn tag(&self, tag: Tag) -> String {
        ["Int64", "Float64", "Val{]]\nerror()}"][tag.0 as usize].into()
    }
}

pub fn emit(function: &Function, readable: bool) -> Chunk {
    let chunk = julu_emit::emit(function, "f", &TestNames, readable);
    assert_eq!(chunk.origins.len(), chunk.source.lines().count());
    chunk
}

/// Loads a chunk. A native is the global of that name, and `Linked(n)` is the number `n`.
pub fn load(lua: &Lua, chunk: &Chunk) -> mlua::Function {
    let imports = chunk.imports.iter().map(|imported| match *imported {
        Imported::Import(Import::Native(name)) => lua.globals().get(name.as_str()).unwrap(),
        Imported::Import(Import::Linked(id)) => mlua::Value::Number(id.into()),
        Imported::Import(Import::Itself) => panic!("a function needs no import of itself"),
        Imported::Wide(int) => unsafe { lua.exec_raw((), |state| julu_luau::push_int(state, int)).unwrap() },
    });
    let imports = lua.create_sequence_from(imports).unwrap();
    let bytecode =
        julu_luau::compile(&chunk.source).unwrap_or_else(|error| panic!("{error}\n{}", chunk.source));
    lua.load(bytecode).call(imports).unwrap()
}

pub fn run<R: mlua::FromLuaMulti>(function: &Function, arguments: impl mlua::IntoLuaMulti) -> R {
    load(&Lua::new(), &emit(function, false)).call(arguments).unwrap()
}
