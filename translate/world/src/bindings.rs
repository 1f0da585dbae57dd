//! What each name of a module has meant, and the declarations that change it.

use std::cell::RefCell;
use std::rc::Rc;

use julu_syntax::{ModuleId, Symbol};
use julu_types::{Type, Value, WorldAge, WorldRange};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize, Serializer};

use crate::past::Past;
use crate::{Change, Thrown, World};
use julu_shelf::{Handle, Shelf, decode, encode, for_each_handle};

/// A global that is not constant. The runtime keeps its value. Numbered from zero.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct BindingId(pub u32);

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) enum Meaning {
    Constant(Value),
    /// `settled` is false after a bare `global x`, which may yet get a type or become constant.
    Variable {
        binding: BindingId,
        declared: Type,
        settled: bool,
    },
    /// `extendable` is true for `import`, and false for `using A: x`.
    Import {
        module: ModuleId,
        name: Symbol,
        extendable: bool,
    },
}

impl Meaning {
    /// Whether it is a type, or a singleton such as a function.
    fn is_declaration(&self) -> bool {
        match self {
            Meaning::Constant(Value::Struct(_, fields)) => fields.is_empty(),
            meaning => matches!(meaning, Meaning::Constant(Value::Type(_))),
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Visibility {
    #[default]
    Private,
    Public,
    Exported {
        since: WorldAge,
    },
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Binding {
    pub visibility: Visibility,
    /// Each meaning with its first world, oldest first.
    pub history: Vec<(WorldAge, Meaning)>,
    /// How many numbers the closures inside the function of this name have used.
    pub closure_count: u32,
}

impl Binding {
    pub fn meaning_at(&self, world: WorldAge) -> (Option<&Meaning>, WorldRange) {
        let next = self.history.partition_point(|(since, _)| *since <= world);
        let last = self.history.get(next).map_or(WorldAge::MAX, |(since, _)| since - 1);
        match next.checked_sub(1).map(|index| &self.history[index]) {
            Some((first, meaning)) => (Some(meaning), WorldRange { first: *first, last }),
            None => (None, WorldRange { first: 0, last }),
        }
    }

    /// The worlds of a value that is dropped go to the next meaning. Types and functions keep just their own
    /// worlds, by which they are shown.
    fn drop_old_values(&mut self, past: &mut Past) {
        let mut kept: Vec<(WorldAge, Meaning)> = Vec::new();
        for (since, meaning) in std::mem::take(&mut self.history) {
            // The first value reaches back to the worlds before it.
            let reach = if kept.len() == 1 { past.image + 1 } else { WorldAge::MAX };
            match kept.last_mut() {
                Some((first, old @ Meaning::Constant(_)))
                    if !old.is_declaration()
                        && !meaning.is_declaration()
                        && past.gives_up(WorldRange { first: reach.min(*first), last: since - 1 }) =>
                {
                    *old = meaning
                }
                _ => kept.push((since, meaning)),
            }
        }
        self.history = kept;
    }
}

/// The bindings of one module.
#[derive(Default, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Bindings {
    /// From the image, sorted.
    stored_names: Shelf,
    stored: Shelf,
    /// Those made or looked up in this session. They hide the stored ones.
    #[serde(skip)]
    live: RefCell<FxHashMap<Symbol, Option<Rc<Binding>>>>,
}

impl Bindings {
    pub fn get(&self, name: Symbol) -> Option<Rc<Binding>> {
        let load = || {
            let index = self.stored_names.search(name.as_str().as_bytes())?;
            Some(Rc::new(decode(self.stored.get(index))))
        };
        self.live.borrow_mut().entry(name).or_insert_with(load).clone()
    }

    pub fn edit(&mut self, name: Symbol) -> &mut Binding {
        self.get(name);
        Rc::make_mut(self.live.get_mut().entry(name).or_default().get_or_insert_default())
    }

    pub fn reclaim(&mut self, past: &mut Past, visit: &mut dyn FnMut(Handle)) {
        self.live.get_mut().retain(|_, binding| {
            let Some(binding) = binding else { return false };
            if binding.history.len() > 1 {
                Rc::make_mut(binding).drop_old_values(past);
            }
            for_each_handle(&binding.history, visit);
            true
        });
    }

    /// Every binding, sorted by name.
    pub fn all(&self) -> Vec<(Symbol, Rc<Binding>)> {
        let stored = (0..self.stored_names.len())
            .map(|index| Symbol::new(&String::from_utf8_lossy(self.stored_names.get(index))));
        let mut names: Vec<Symbol> = stored.chain(self.live.borrow().keys().copied()).collect();
        names.sort_unstable_by_key(|name| name.as_str());
        names.dedup();
        names.into_iter().filter_map(|name| Some((name, self.get(name)?))).collect()
    }
}

impl Serialize for Bindings {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let (mut names, mut bindings) = (Shelf::default(), Shelf::default());
        for (name, binding) in self.all() {
            names.push(name.as_str().as_bytes());
            bindings.push(&encode(&binding));
        }
        (names, bindings).serialize(serializer)
    }
}

impl World {
    /// How many [`BindingId`]s there are.
    pub fn variable_count(&self) -> u32 {
        self.variable_count
    }

    /// Whether the module itself, and not an import, defines or declares the name.
    pub fn owns_global(&self, module: ModuleId, name: Symbol) -> bool {
        matches!(self.meaning(module, name), Some(Meaning::Constant(_) | Meaning::Variable { .. }))
    }

    /// The variable that an assignment sets, and its declared type. Declares it if need be.
    pub fn assignable(&mut self, module: ModuleId, name: Symbol) -> Result<(BindingId, Type), Thrown> {
        match self.meaning(module, name) {
            None => Ok((self.new_variable(module, name, Type::ANY, true), Type::ANY)),
            Some(Meaning::Variable { binding, declared, settled }) => {
                if !settled {
                    self.settle(module, name);
                }
                Ok((binding, declared))
            }
            Some(Meaning::Constant(_)) => Err(self.error(&format!(
                "invalid assignment to constant {}. This redefinition may be permitted using the `const` keyword.",
                self.qualified(module, name)
            ))),
            Some(Meaning::Import { .. }) => Err(self.assignment_to_import(module, name)),
        }
    }

    /// As [`World::assignable`], for `setglobal!` and `A.x = 1`, which may not declare.
    pub fn settable(&mut self, module: ModuleId, name: Symbol) -> Result<(BindingId, Type), Thrown> {
        if self.meaning(module, name).is_some() {
            return self.assignable(module, name);
        }
        if self.owner(module, name, self.age).is_some() {
            return Err(self.assignment_to_import(module, name));
        }
        Err(self.error(&format!(
            "Global {} does not exist and cannot be assigned.\n\
             Note: Julia 1.9 and 1.10 inadvertently omitted this error check (#56933).\n\
             Hint: Declare it using `global {name}` inside `{}` before attempting assignment.",
            self.qualified(module, name),
            self.module_name(module)
        )))
    }

    fn assignment_to_import(&self, module: ModuleId, name: Symbol) -> Thrown {
        let (owner, original) = self.owner(module, name, self.age).unwrap_or((module, name));
        self.error(&format!(
            "cannot assign a value to imported variable {} from module {}",
            self.qualified(owner, original),
            self.module_name(module)
        ))
    }

    pub fn declare_const(&mut self, module: ModuleId, name: Symbol, value: Value) -> Result<(), Thrown> {
        let conflict = match self.meaning(module, name) {
            Some(Meaning::Constant(old)) if old == value => return Ok(()),
            Some(Meaning::Variable { settled: true, .. }) => "global",
            Some(Meaning::Import { .. }) => "as an import",
            _ => {
                self.bind_constant(module, name, value);
                return Ok(());
            }
        };
        let name = self.qualified(module, name);
        Err(self.error(&format!("cannot declare {name} constant; it was already declared {conflict}")))
    }

    /// Declares a variable that will be assigned. Without a type, it keeps any that it has.
    pub fn declare_global(
        &mut self,
        module: ModuleId,
        name: Symbol,
        declared: Option<Type>,
    ) -> Result<BindingId, Thrown> {
        let Some(wanted) = declared else { return Ok(self.assignable(module, name)?.0) };
        let path = self.qualified(module, name);
        let message = match self.meaning(module, name) {
            Some(Meaning::Variable { declared, .. }) if self.types.equal(declared, wanted) => {
                return Ok(self.assignable(module, name)?.0);
            }
            None | Some(Meaning::Variable { settled: false, .. }) => {
                return Ok(self.new_variable(module, name, wanted, true));
            }
            Some(Meaning::Variable { .. }) => format!(
                "cannot set type for global {path}. It already has a value or is already set to a different type."
            ),
            Some(Meaning::Constant(_)) => format!("cannot set type for constant {path}."),
            Some(Meaning::Import { .. }) => format!("cannot set type for imported binding {path}."),
        };
        Err(self.error(&message))
    }

    /// A bare `global x`, which leaves alone a name that already means something here.
    pub(crate) fn mention_global(&mut self, module: ModuleId, name: Symbol) {
        if self.meaning(module, name).is_none() {
            self.new_variable(module, name, Type::ANY, false);
        }
    }

    /// `export name` or `public name`.
    pub(crate) fn publish(&mut self, module: ModuleId, name: Symbol, export: bool) -> Result<(), Thrown> {
        let (wanted, already) = match (self.visibility(module, name), export) {
            (Visibility::Exported { .. }, false) => ("public", "exported"),
            (Visibility::Public, true) => ("exported", "public"),
            (Visibility::Private, true) => {
                self.export(module, name);
                return Ok(());
            }
            (Visibility::Private, false) => {
                self.module_mut(module).bindings.edit(name).visibility = Visibility::Public;
                return Ok(());
            }
            _ => return Ok(()),
        };
        let name = self.qualified(module, name);
        Err(self.error(&format!("cannot declare {name} {wanted}; it is already declared {already}")))
    }

    pub(crate) fn export(&mut self, module: ModuleId, name: Symbol) {
        let since = self.advance();
        self.module_mut(module).bindings.edit(name).visibility = Visibility::Exported { since };
        self.note_change(name);
    }

    pub(crate) fn visibility(&self, module: ModuleId, name: Symbol) -> Visibility {
        self.module(module).bindings.get(name).map_or(Visibility::Private, |binding| binding.visibility)
    }

    /// What the module itself says of the name, in the latest world.
    pub(crate) fn meaning(&self, module: ModuleId, name: Symbol) -> Option<Meaning> {
        Some(self.module(module).bindings.get(name)?.history.last()?.1.clone())
    }

    pub(crate) fn bind(&mut self, module: ModuleId, name: Symbol, meaning: Meaning) {
        let since = self.advance();
        let history = &mut self.module_mut(module).bindings.edit(name).history;
        let replaces_constant = matches!(history.last(), Some((_, Meaning::Constant(_))));
        // Most names only ever have one meaning.
        history.reserve_exact(usize::from(history.is_empty()));
        history.push((since, meaning));
        self.past.replaced_constants += usize::from(replaces_constant);
        self.note_change(name);
    }

    pub(crate) fn bind_constant(&mut self, module: ModuleId, name: Symbol, value: Value) {
        self.bind(module, name, Meaning::Constant(value));
    }

    fn new_variable(&mut self, module: ModuleId, name: Symbol, declared: Type, settled: bool) -> BindingId {
        let binding = BindingId(self.variable_count);
        self.variable_count += 1;
        self.bind(module, name, Meaning::Variable { binding, declared, settled });
        binding
    }

    /// Readers cannot tell, so this needs no new world.
    fn settle(&mut self, module: ModuleId, name: Symbol) {
        let history = &mut self.module_mut(module).bindings.edit(name).history;
        if let Some((_, Meaning::Variable { settled, .. })) = history.last_mut() {
            *settled = true;
        }
    }

    /// Records a change to the name, and to every name under which it has been imported.
    pub(crate) fn note_change(&mut self, name: Symbol) {
        let mut next = self.changes.len();
        let first = next;
        self.changes.push(Change::Name(name));
        while let Some(&Change::Name(changed)) = self.changes.get(next) {
            for &(from, to) in &self.renames {
                if from == changed && !self.changes[first..].contains(&Change::Name(to)) {
                    self.changes.push(Change::Name(to));
                }
            }
            next += 1;
        }
    }
}
