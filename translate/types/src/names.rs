//! Declared types and their hierarchy.

use std::rc::Rc;

use julu_syntax::{ModuleId, Symbol};
use serde::{Deserialize, Serialize};

use crate::{Form, Kind, NameId, Type, Types};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Declaration {
    pub name: Symbol,
    pub module: ModuleId,
    pub form: Form,
    pub vars: Vec<Type>,
    pub field_names: Vec<Symbol>,
    pub const_fields: Vec<bool>,
    /// The indices of the `@atomic` fields.
    pub atomic_fields: Vec<u32>,
    /// How many leading fields are always defined.
    pub min_initialized: u32,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct TypeName {
    pub declaration: Declaration,
    /// The type that the name is bound to, with its `where`s.
    pub wrapper: Type,
    /// In terms of the declared variables. `Any` until it is set.
    pub supertype: Type,
    /// In terms of the declared variables. Each is `Any` until they are set.
    pub field_types: Vec<Type>,
    pub(crate) parent: NameId,
}

impl Types {
    pub fn declare(&self, declaration: Declaration) -> NameId {
        let (id, vars) = (NameId(self.name_count()), declaration.vars.clone());
        let field_types = vec![Type::ANY; declaration.field_names.len()];
        let (wrapper, supertype, parent) = (Type::ANY, Type::ANY, NameId::ANY);
        self.names.borrow_mut().push(Rc::new(TypeName {
            declaration,
            wrapper,
            supertype,
            field_types,
            parent,
        }));
        // Making the type reads the name's form.
        let wrapper = self.signature(&vars, self.intern_data(id, &vars));
        self.edit_name(id, |name| name.wrapper = wrapper);
        id
    }

    pub(crate) fn edit_name(&self, id: NameId, edit: impl FnOnce(&mut TypeName)) {
        edit(Rc::make_mut(&mut self.names.borrow_mut()[id.0 as usize]));
    }

    /// A supertype that would make the hierarchy circular is ignored.
    pub fn set_supertype(&self, id: NameId, supertype: Type) {
        let Some(parent) = self.name_of(supertype).filter(|&parent| !self.inherits(parent, id)) else {
            return;
        };
        self.edit_name(id, |name| (name.supertype, name.parent) = (supertype, parent));
        if self.read_early.get().is_some_and(|read| read.0 >= id.0) {
            self.clear_caches();
        }
    }

    pub fn set_field_types(&self, id: NameId, field_types: Vec<Type>) {
        self.edit_name(id, |name| name.field_types = field_types);
        if self.read_early.get().is_some_and(|read| read.0 >= id.0) {
            let mut caches = self.caches.borrow_mut();
            caches.field_types.clear();
            caches.layouts.clear();
        }
    }

    /// Notes that a cached answer rests on this declaration, which may not be complete.
    pub(crate) fn rely_on(&self, id: NameId) {
        if self.read_early.get().is_none_or(|read| read.0 < id.0) {
            self.read_early.set(Some(id));
        }
    }

    /// Julia orders the members of a union by the names of their modules.
    pub fn name_module(&self, module: ModuleId, name: Symbol) {
        self.module_names.borrow_mut().push((module, name));
    }

    pub fn name(&self, id: NameId) -> Rc<TypeName> {
        self.names.borrow()[id.0 as usize].clone()
    }

    pub fn name_count(&self) -> u32 {
        self.names.borrow().len() as u32
    }

    pub(crate) fn form(&self, id: NameId) -> Form {
        self.names.borrow()[id.0 as usize].declaration.form
    }

    pub(crate) fn parent(&self, id: NameId) -> NameId {
        self.names.borrow()[id.0 as usize].parent
    }

    /// Whether `ancestor` is `id` or one of its declared supertypes.
    pub fn inherits(&self, mut id: NameId, ancestor: NameId) -> bool {
        let names = self.names.borrow();
        while id != ancestor && id != NameId::ANY {
            id = names[id.0 as usize].parent;
        }
        id == ancestor
    }

    pub(crate) fn common_ancestor(&self, mut a: NameId, b: NameId) -> NameId {
        while !self.inherits(b, a) {
            a = self.parent(a);
        }
        a
    }

    /// The declared supertype of a `DataType`, or of the body of a `UnionAll`.
    pub fn supertype(&self, t: Type) -> Type {
        if let Some(known) = self.entries.borrow()[t.0 as usize].supertype {
            return known;
        }
        let supertype = match &*self.kind(t) {
            Kind::Data { name, params } => {
                self.rely_on(*name);
                let name = self.name(*name);
                self.instantiate(name.supertype, &name.declaration.vars, params)
            }
            Kind::UnionAll { var, body } => self.union_all(*var, self.supertype(*body)),
            _ => Type::ANY,
        };
        self.entries.borrow_mut()[t.0 as usize].supertype = Some(supertype);
        supertype
    }

    /// The supertype of `t`, a `DataType` named `name`, that is named `ancestor`.
    pub(crate) fn ascend(&self, mut t: Type, mut name: NameId, ancestor: NameId) -> Option<Type> {
        if !self.inherits(name, ancestor) {
            self.rely_on(name);
            return None;
        }
        while name != ancestor {
            (t, name) = (self.supertype(t), self.parent(name));
        }
        Some(t)
    }
}
