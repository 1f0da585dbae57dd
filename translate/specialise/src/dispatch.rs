//! Calls that are resolved at run time, and calls into the runtime.

use julu_infer::{MAX_ARGS, Ty};
use julu_slots::{Atom, Class, Effects, Op, Places, StmtKind};
use julu_syntax::{Symbol, sym};
use julu_types::{Type, Value};

use crate::builder::{Builder, MAY_THROW, PURE, atoms, native};
use crate::entry::MAX_SLOTS;
use crate::values::Val;
use crate::{Link, Site};

/// Two tags make one key, as each is less than this.
const TAG_LIMIT: f64 = (1 << 26) as f64;

/// Each mixture of types gets code of its own, and a longer tuple could have too many.
const MAX_UNKNOWN_ELEMENTS: usize = 8;

impl Builder<'_> {
    /// Calls a function that gives a tag and a payload.
    pub fn call_tagged(&mut self, callee: Atom, args: Vec<Atom>, effects: Effects) -> Val {
        let pair = self.call(&[Class::Object, Class::Any], callee, args, effects);
        self.value(Type::ANY, &pair)
    }

    pub fn runtime_call(&mut self, name: Symbol, args: &[Val], effects: Effects) -> Val {
        let pairs = self.pairs(args);
        self.call_tagged(native(name), pairs, effects)
    }

    /// Dispatches on all the arguments.
    pub fn list_call(&mut self, args: &[Val], effects: Effects) -> Val {
        if args.len() <= MAX_ARGS {
            return self.runtime_call(sym!("apply"), args, effects);
        }
        let list = self.list(args);
        self.call_tagged(native("apply_list"), vec![list], effects)
    }

    /// Calls a function of `Core` that throws.
    pub fn raise(&mut self, thrower: &str, args: &[Val]) -> Val {
        match self.world.core(thrower) {
            Some(function) => self.list_call(&[&[Val::Const(function)], args].concat(), MAY_THROW),
            None => {
                let what = self.tuple(&[&[Val::string(thrower)], args].concat());
                self.runtime_call(sym!("throw"), &[what], MAY_THROW)
            }
        };
        self.push(StmtKind::Unreachable);
        Val::Never
    }

    /// Dispatches on the arguments whose types are not known, through a table.
    pub fn site_call(&mut self, args: &[Val], result: Type, effects: Effects) -> Val {
        // Constants choose the fields that builtins and destructuring read.
        let keeps_constants =
            self.is_tuple(result) || self.world.builtin_name(self.type_of(&args[0])).is_some();
        let is_crowded =
            args.iter().map(|arg| self.shape(self.type_of(arg)).width()).sum::<usize>() > MAX_SLOTS;
        let (mut known, mut tags, mut slots) = (Vec::new(), Vec::new(), Vec::new());
        for arg in args {
            let ty = self.type_of(arg);
            known.push(match arg {
                Val::Const(value)
                    if keeps_constants || matches!(value, Value::Symbol(_)) && result != Type::BOTTOM =>
                {
                    Some(self.lattice.constant(value.clone()))
                }
                _ if self.types.is_leaf(ty) && !is_crowded => {
                    slots.extend(self.slots(arg, ty));
                    Some(Ty::of(ty))
                }
                _ => {
                    let [tag, payload] = self.tagged(arg);
                    tags.push(tag);
                    slots.push(payload);
                    None
                }
            });
        }
        let table = self.link(Link::Site(Site { known: known.into(), result }));
        let callee = self.site_entry(table, tags);
        let slots = self.call(&self.shape(result).classes, callee, slots, effects);
        if result == Type::BOTTOM { Val::nothing() } else { self.value(result, &slots) }
    }

    /// Makes a short tuple whose elements' types are not all known, by dispatching on them unless they are
    /// `Int64`, as they most often are.
    pub fn dynamic_tuple(&mut self, elements: &[Val]) -> Option<Val> {
        let unknown = elements.iter().filter(|element| !self.types.is_leaf(self.type_of(element))).count();
        let function = self
            .world
            .core("tuple")
            .filter(|_| unknown <= MAX_UNKNOWN_ELEMENTS && elements.len() < MAX_ARGS)?;
        let is_known = |builder: &Self, element: &Val| builder.types.is_leaf(builder.type_of(element));
        let mut tests = Vec::new();
        for element in elements {
            if !is_known(self, element) {
                let is_integer = self.is_a(element, Type::INT64);
                tests.push(self.payload(&is_integer));
            }
        }
        let of_integers = |builder: &mut Self| {
            let narrowed = |element: &Val| match is_known(builder, element) {
                true => element.clone(),
                false => builder.narrow(element.clone(), Type::INT64),
            };
            let narrowed: Vec<Val> = elements.iter().map(narrowed).collect();
            let made = builder.tuple(&narrowed);
            builder.tagged(&made).into()
        };
        let of_any = |builder: &mut Self| {
            let made = builder.site_call(&[&[Val::Const(function)], elements].concat(), Type::ANY, PURE);
            builder.tagged(&made).into()
        };
        let test = self.combine(Op::And, tests).unwrap_or(Atom::Bool(false));
        let pair = self.choose(Val::Truthy(test), &[Class::Object, Class::Any], of_integers, of_any);
        Some(self.value(Type::ANY, &pair))
    }

    /// The last two tags make the key. Each one before them leads to an inner table.
    fn site_entry(&mut self, table: Atom, tags: Vec<Atom>) -> Atom {
        let both = |builder: &mut Self, a: &Atom, b: &Atom| {
            let high = builder.op(Class::Float, Op::Mul, &[a.clone(), Atom::Float(TAG_LIMIT)]);
            builder.op(Class::Float, Op::Add, &[high, b.clone()])
        };
        let (entries, key) = match &tags[..] {
            [] => (table.clone(), Atom::Int(1)),
            [only] => (table.clone(), only.clone()),
            [leading @ .., a, b] => {
                let entries = leading.iter().fold(table.clone(), |outer, tag| {
                    let inner = self.look_up(Class::Any, outer, tag.clone(), Places::ALL);
                    self.op(Class::Object, Op::Or, &[inner, native("NO_ENTRIES")])
                });
                (entries, both(self, a, b))
            }
        };
        let results = vec![self.reg(Class::Any)];
        let entry = atoms(&results).remove(0);
        let miss = StmtKind::Call {
            results: results.clone(),
            callee: native("dispatch"),
            args: [vec![table], tags].concat(),
            effects: MAY_THROW,
        };
        self.push(StmtKind::Assign(
            results[0],
            Op::Load { places: Places::ALL, hashed: true },
            vec![entries, key],
        ));
        self.branch(entry.clone(), |_| {}, |builder| builder.push(miss));
        entry
    }
}
