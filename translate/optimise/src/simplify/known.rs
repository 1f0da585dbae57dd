//! What is known at a point: values already computed, the outcomes of tests, and what has been written.

use std::cell::RefCell;
use std::rc::Rc;

use julu_slots::{Atom, Class, Import, Op, Places, Reg, Tag};
use rustc_hash::FxHashMap;

use crate::scoped::{Mark, Scoped};

/// How a register came by its value.
#[derive(Clone)]
pub enum Value {
    /// From at most two operands; a missing one is `nil`.
    Computed(Op, [Atom; 2]),
    /// The first if the test passed, else the second.
    Chosen(Atom, [Atom; 2]),
    NewTable,
}

/// What tests have shown of a register.
#[derive(Clone)]
pub enum Tested {
    Untested,
    NotNil,
    Truth(bool),
    Is(Atom),
}

/// The operation in the key of the fact that an element is present. No real one has two operands.
const PRESENT: Op = Op::Length(Places::ELEMENTS);

/// When each kind of place was last written, by [`Known::clock`].
#[derive(Clone, Default)]
pub struct Memory(Option<Rc<[u32; 64]>>);

impl Memory {
    pub fn join(self, other: &Memory) -> Memory {
        match (&self.0, &other.0) {
            (Some(a), Some(b)) if !Rc::ptr_eq(a, b) => {
                Memory(Some(Rc::new(std::array::from_fn(|bit| a[bit].max(b[bit])))))
            }
            (None, _) => other.clone(),
            _ => self,
        }
    }

    fn is_unchanged_since(&self, places: Places, time: u32) -> bool {
        self.0.as_ref().is_none_or(|times| bits(places).all(|bit| times[bit] <= time))
    }
}

pub fn commutes(op: Op) -> bool {
    use julu_slots::IntOp::{Add, And, Mul, Or, Xor};
    matches!(op, Op::Equal | Op::Add | Op::Mul | Op::Int(Add | Mul | And | Or | Xor))
}

fn bits(places: Places) -> impl Iterator<Item = usize> {
    let rests = std::iter::successors(Some(places.0), |rest| Some(rest & rest.wrapping_sub(1)));
    rests.take_while(|&rest| rest != 0).map(|rest| rest.trailing_zeros() as usize)
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
enum Operand {
    Reg(Reg),
    Nil,
    Bool(bool),
    Int(i64),
    Float(u64),
    Tag(Tag),
    Import(Import),
    /// Several operands, by their number in [`Known::lists`].
    List(usize),
}

/// Identifies a computation. All loads have the operation `Copy`, so that a store can stand for any.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Key(Op, [Operand; 3]);

/// A point that [`Known::forget_since`] can go back to.
#[derive(Clone, Copy, Default)]
pub struct Facts {
    tested: Mark,
    results: usize,
}

pub struct Known {
    values: Vec<Option<Value>>,
    /// Each register with its casts taken off.
    roots: Vec<Reg>,
    tested: Scoped<Tested>,
    /// Each with the time at which it was true.
    results: FxHashMap<Key, (Atom, u32)>,
    replaced: Vec<(Key, Option<(Atom, u32)>)>,
    lists: RefCell<FxHashMap<Vec<Operand>, usize>>,
    pub memory: Memory,
    clock: u32,
}

impl Known {
    pub fn new() -> Known {
        Known {
            values: Vec::new(),
            roots: Vec::new(),
            tested: Scoped::new(Vec::new()),
            results: FxHashMap::default(),
            replaced: Vec::new(),
            lists: RefCell::default(),
            memory: Memory::default(),
            clock: 0,
        }
    }

    pub fn add_reg(&mut self, reg: Reg) {
        self.values.push(None);
        self.roots.push(reg);
        self.tested.push(Tested::Untested);
    }

    pub fn facts(&self) -> Facts {
        Facts { tested: self.tested.mark(), results: self.replaced.len() }
    }

    pub fn forget_since(&mut self, facts: Facts) {
        self.tested.undo(facts.tested);
        for (key, old) in self.replaced.drain(facts.results..).rev() {
            match old {
                Some(old) => self.results.insert(key, old),
                None => self.results.remove(&key),
            };
        }
    }

    pub fn value(&self, atom: &Atom) -> Option<&Value> {
        self.values[atom.as_reg()?.index()].as_ref()
    }

    pub fn set_value(&mut self, reg: Reg, value: Value) {
        if let Value::Computed(Op::Cast, [Atom::Reg(source), _]) = value {
            self.roots[reg.index()] = self.roots[source.index()];
        }
        self.values[reg.index()] = Some(value);
    }

    pub fn root(&self, reg: Reg) -> Reg {
        self.roots[reg.index()]
    }

    pub fn tested(&self, reg: Reg) -> &Tested {
        self.tested.get(self.root(reg))
    }

    pub fn set_tested(&mut self, reg: Reg, tested: Tested) {
        if !matches!((self.tested(reg), &tested), (Tested::Is(_), _) | (Tested::Truth(_), Tested::NotNil)) {
            self.tested.set(self.root(reg), tested);
        }
    }

    /// The constant that tests have shown a register to hold.
    pub fn constant(&self, atom: &Atom) -> Option<Atom> {
        match self.tested(atom.as_reg()?) {
            Tested::Is(constant) => Some(constant.clone()),
            _ => None,
        }
    }

    pub fn write(&mut self, places: Places) {
        if places != Places::NONE {
            self.clock += 1;
            let times = Rc::make_mut(self.memory.0.get_or_insert_with(|| Rc::new([0; 64])));
            bits(places).for_each(|bit| times[bit] = self.clock);
        }
    }

    /// The key of the fact that the element which a register was loaded from is present.
    fn presence(&self, value: &Atom) -> Option<Key> {
        let Value::Computed(Op::Load { places: Places::ELEMENTS, .. }, args) = self.value(value)? else {
            return None;
        };
        self.key(PRESENT, args, Class::Any)
    }

    /// Learns that a value is not `nil`, nor then its element, if that has not changed since.
    pub fn note_present(&mut self, value: &Atom) {
        if let Some(key @ Key(_, operands)) = self.presence(value)
            && self.result(Key(Op::Copy, operands), Places::ELEMENTS) == Some(value)
        {
            self.note_result(key, Atom::Bool(true));
        }
    }

    /// Whether the element that this load reads is known to be present.
    pub fn is_present(&self, Key(_, operands): Key) -> bool {
        self.result(Key(PRESENT, operands), Places::PRESENCE).is_some()
    }

    fn operand(&self, atom: &Atom) -> Option<Operand> {
        Some(match atom {
            Atom::Reg(reg) => Operand::Reg(self.root(*reg)),
            Atom::Nil => Operand::Nil,
            Atom::Bool(value) => Operand::Bool(*value),
            Atom::Int(value) => Operand::Int(*value),
            Atom::Float(value) => Operand::Float(value.to_bits()),
            Atom::Tag(tag) => Operand::Tag(*tag),
            Atom::Import(import) => Operand::Import(*import),
            Atom::String(_) => return None,
        })
    }

    /// `None` for what is not worth sharing, or must not be: each cast to a table rests on its own tests.
    pub fn key(&self, op: Op, args: &[Atom], class: Class) -> Option<Key> {
        let mut operands = [Operand::Nil; 3];
        if args.len() <= operands.len() {
            for (operand, arg) in operands.iter_mut().zip(args) {
                *operand = self.operand(arg)?;
            }
        } else if let Op::Library(..) = op {
            let list = args.iter().map(|arg| self.operand(arg)).collect::<Option<_>>()?;
            let mut lists = self.lists.borrow_mut();
            let next = lists.len();
            operands[0] = Operand::List(*lists.entry(list).or_insert(next));
        } else {
            return None;
        }
        if let [Operand::Reg(a), Operand::Reg(b), _] = operands
            && b < a
            && commutes(op)
        {
            operands.swap(0, 1);
        }
        match (op, class) {
            (Op::NewTable { .. }, _) | (Op::Cast, Class::Object | Class::Any) => return None,
            (Op::Load { .. }, _) => return Some(Key(Op::Copy, operands)),
            (Op::Cast, Class::Int { min, max }) => {
                operands[1..].copy_from_slice(&[Operand::Int(min), Operand::Int(max)])
            }
            (Op::Cast, _) => operands[1] = Operand::Bool(class == Class::Bool),
            _ => {}
        }
        Some(Key(op, operands))
    }

    /// An earlier result, unless what it read has been written since.
    pub fn result(&self, key: Key, reads: Places) -> Option<&Atom> {
        self.results
            .get(&key)
            .filter(|(_, time)| self.memory.is_unchanged_since(reads, *time))
            .map(|(atom, _)| atom)
    }

    pub fn note_result(&mut self, key: Key, result: Atom) {
        self.replaced.push((key, self.results.insert(key, (result, self.clock))));
    }

    pub fn note_stored(&mut self, table: &Atom, key: &Atom, value: &Atom) {
        let load = Op::Load { places: Places::NONE, hashed: false };
        if let Some(key) = self.key(load, &[table.clone(), key.clone()], Class::Any) {
            self.note_result(key, value.clone());
        }
    }
}
