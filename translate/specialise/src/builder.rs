//! Registers, statements and imports of the function being made.

use std::rc::Rc;

use julu_infer::{Inference, InstanceId, Lattice};
use julu_slots::{
    Atom, Block, Class, Effects, Function, Import, IntOp, Label, Op, Origin, Places, Reg, RegInfo, Stmt,
    StmtKind, Tag,
};
use julu_syntax::Symbol;
use julu_types::{Type, Types, Value};
use julu_world::{BindingId, World};
use rustc_hash::FxHashMap;

use crate::{Context, Layouts, Link, Shape, Site, Source, Specialised};

/// The links that are shared within a function.
#[derive(PartialEq, Eq, Hash)]
enum LinkKey {
    Instance(InstanceId),
    Constant(Value),
    Site(Site),
    Global(BindingId),
    IsA(Type),
}

pub struct Builder<'a> {
    pub world: &'a World,
    pub types: &'a Types,
    pub inference: &'a Inference,
    pub lattice: Lattice<'a>,
    pub layouts: &'a Layouts,
    pub inlines: bool,
    pub merges_adapters: bool,
    /// The instance that a call of `Import::Itself` runs.
    pub itself: Option<InstanceId>,
    /// How many loops enclose the code being made.
    pub loop_depth: u32,
    pub function: Function,
    pub out: Block,
    pub origin: Origin,
    pub sources: Vec<Source>,
    links: Vec<Link>,
    link_numbers: FxHashMap<LinkKey, u32>,
}

pub fn tag(ty: Type) -> Atom {
    Atom::Tag(Tag(ty.0))
}

/// A function or table of the runtime, or a native.
pub fn native(name: impl Into<Symbol>) -> Atom {
    Atom::Import(Import::Native(name.into()))
}

pub const PURE: Effects = Effects { writes: Places::NONE, required: false, borrows: false };
pub const MAY_THROW: Effects = Effects { writes: Places::NONE, required: true, borrows: false };

impl<'a> Builder<'a> {
    pub fn new(context: &Context<'a>, instance: InstanceId) -> Self {
        let line = context.inference.instance(instance).body.source;
        Builder {
            world: context.world,
            types: &context.world.types,
            inference: context.inference,
            lattice: context.inference.lattice(context.world),
            layouts: context.layouts,
            inlines: context.inlines,
            merges_adapters: context.merges_adapters,
            itself: None,
            loop_depth: 0,
            function: Function::default(),
            out: Vec::new(),
            origin: Origin(0),
            sources: vec![Source { instance, line, caller: None }],
            links: Vec::new(),
            link_numbers: FxHashMap::default(),
        }
    }

    pub fn finish(mut self) -> Specialised {
        self.function.block = self.out;
        Specialised { function: self.function, links: self.links, sources: self.sources }
    }

    pub fn shape(&self, ty: Type) -> Rc<Shape> {
        self.layouts.of(self.types, ty)
    }

    pub fn link(&mut self, link: Link) -> Atom {
        let key = match &link {
            Link::Instance(id) => Some(LinkKey::Instance(*id)),
            Link::Constant(value) => Some(LinkKey::Constant(value.clone())),
            Link::Site(site) => Some(LinkKey::Site(site.clone())),
            Link::Global(binding) => Some(LinkKey::Global(*binding)),
            Link::IsA(ty) => Some(LinkKey::IsA(*ty)),
            Link::General | Link::Tree(_) | Link::List(_) | Link::Body(_) => None,
        };
        let next = self.links.len() as u32;
        let number = key.map_or(next, |key| *self.link_numbers.entry(key).or_insert(next));
        if number == next {
            if matches!(link, Link::Global(_)) {
                self.function.cells.push(Import::Linked(number));
            }
            self.links.push(link);
        }
        Atom::Import(Import::Linked(number))
    }

    pub fn reg(&mut self, class: Class) -> Reg {
        self.function.regs.push(RegInfo { class, name: None, part: None, julia_type: None });
        Reg(self.function.regs.len() as u32 - 1)
    }

    /// New registers for a value of this type.
    pub fn regs(&mut self, ty: Type) -> Vec<Reg> {
        self.shape(ty).classes.iter().map(|&class| self.reg(class)).collect()
    }

    pub fn label(&mut self) -> Label {
        self.function.label_count += 1;
        Label(self.function.label_count - 1)
    }

    pub fn push(&mut self, kind: StmtKind) {
        self.out.push(Stmt { origin: self.origin, kind });
    }

    pub fn nested(&mut self, fill: impl FnOnce(&mut Self)) -> Block {
        let (outer, origin) = (std::mem::take(&mut self.out), self.origin);
        fill(self);
        self.origin = origin;
        std::mem::replace(&mut self.out, outer)
    }

    pub fn branch(&mut self, condition: Atom, yes: impl FnOnce(&mut Self), no: impl FnOnce(&mut Self)) {
        let (yes, no) = (self.nested(yes), self.nested(no));
        self.push(StmtKind::If(condition, yes, no));
    }

    pub fn op(&mut self, class: Class, op: Op, args: &[Atom]) -> Atom {
        let reg = self.reg(class);
        self.push(StmtKind::Assign(reg, op, args.to_vec()));
        Atom::Reg(reg)
    }

    pub fn int_op(&mut self, op: IntOp, args: &[Atom]) -> Atom {
        let is_test = matches!(op, IntOp::Less { .. } | IntOp::LessEq { .. });
        self.op(if is_test { Class::Bool } else { Class::INT64 }, Op::Int(op), args)
    }

    pub fn equal(&mut self, a: Atom, b: Atom) -> Atom {
        self.op(Class::Bool, Op::Equal, &[a, b])
    }

    pub fn not(&mut self, a: Atom) -> Atom {
        self.op(Class::Bool, Op::Not, &[a])
    }

    /// A value that the tests leading here have shown to be of this class.
    pub fn cast(&mut self, class: Class, atom: Atom) -> Atom {
        if matches!(atom, Atom::Reg(_)) { self.op(class, Op::Cast, &[atom]) } else { atom }
    }

    pub fn load(&mut self, class: Class, table: &Atom, key: Atom, places: Places) -> Atom {
        self.op(class, Op::Load { places, hashed: false }, &[table.clone(), key])
    }

    /// Reads one of the runtime's tables that are keyed by tag.
    pub fn look_up(&mut self, class: Class, table: Atom, key: Atom, places: Places) -> Atom {
        self.op(class, Op::Load { places, hashed: true }, &[table, key])
    }

    pub fn store(&mut self, table: &Atom, key: Atom, value: Atom, places: Places) {
        self.push(StmtKind::Store { table: table.clone(), key, value, places });
    }

    pub fn copy_into(&mut self, regs: &[Reg], atoms: Vec<Atom>) {
        for (&reg, atom) in regs.iter().zip(atoms) {
            self.push(StmtKind::Assign(reg, Op::Copy, vec![atom]));
        }
    }

    pub fn call(&mut self, classes: &[Class], callee: Atom, args: Vec<Atom>, effects: Effects) -> Vec<Atom> {
        let results: Vec<Reg> = classes.iter().map(|&class| self.reg(class)).collect();
        let atoms = atoms(&results);
        self.push(StmtKind::Call { results, callee, args, effects });
        atoms
    }

    pub fn call_for_one(&mut self, class: Class, callee: Atom, args: Vec<Atom>, effects: Effects) -> Atom {
        self.call(&[class], callee, args, effects).remove(0)
    }
}

pub fn atoms(regs: &[Reg]) -> Vec<Atom> {
    regs.iter().map(|&reg| Atom::Reg(reg)).collect()
}
