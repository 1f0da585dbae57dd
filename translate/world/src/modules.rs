//! The tree of modules.

use julu_syntax::{ModuleId, Symbol, sym};
use julu_types::{Value, WorldAge};
use serde::{Deserialize, Serialize};

use crate::bindings::{Bindings, Visibility};
use crate::{Change, Thrown, World};

/// A `using` of more names than this is reported as [`Change::AnyName`].
const MAX_LISTED_NAMES: usize = 500;

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub(crate) struct Module {
    name: Symbol,
    parent: ModuleId,
    /// Each used module, with the world of its `using`.
    pub usings: Vec<(ModuleId, WorldAge)>,
    pub bindings: Bindings,
    closure_count: u32,
}

impl World {
    pub(crate) fn module(&self, module: ModuleId) -> &Module {
        &self.modules[module.0 as usize]
    }

    pub(crate) fn module_mut(&mut self, module: ModuleId) -> &mut Module {
        &mut self.modules[module.0 as usize]
    }

    pub(crate) fn add_first_modules(&mut self) {
        self.add_module(ModuleId::CORE, sym!("Core"), &[]);
        self.add_module(ModuleId::MAIN, sym!("Base"), &[ModuleId::CORE]);
        self.add_module(ModuleId::MAIN, sym!("Main"), &[ModuleId::CORE, ModuleId::BASE]);
        for (holder, held) in [
            (ModuleId::CORE, ModuleId::MAIN),
            (ModuleId::MAIN, ModuleId::CORE),
            (ModuleId::MAIN, ModuleId::BASE),
        ] {
            let name = self.module_name(held);
            self.bind_constant(holder, name, Value::Module(held));
            self.export(holder, name);
        }
    }

    /// Makes a module that only it knows by name.
    pub(crate) fn add_module(&mut self, parent: ModuleId, name: Symbol, uses: &[ModuleId]) -> ModuleId {
        let module = ModuleId(self.modules.len() as u32);
        self.types.name_module(module, name);
        let usings = uses.iter().map(|&used| (used, 0)).collect();
        self.modules.push(Module { name, parent, usings, bindings: Bindings::default(), closure_count: 0 });
        self.bind_constant(module, name, Value::Module(module));
        self.export(module, name);
        module
    }

    /// Makes a module and binds it in its parent.
    pub fn new_module(
        &mut self,
        parent: ModuleId,
        name: Symbol,
        uses_base: bool,
    ) -> Result<ModuleId, Thrown> {
        let uses: &[ModuleId] = if uses_base { &[ModuleId::CORE, ModuleId::BASE] } else { &[ModuleId::CORE] };
        let module = self.add_module(parent, name, uses);
        self.declare_const(parent, name, Value::Module(module))?;
        // As in Julia, this is where Base loads a package's source.
        if self.module_name(parent) == "__toplevel__" {
            self.register_root(module);
            self.own_roots.push(module);
        }
        Ok(module)
    }

    /// The next number, from 0, for a closure inside the function of this name, or elsewhere in `module`.
    pub fn closure_number(&mut self, module: ModuleId, function: Option<Symbol>) -> u32 {
        let module = self.module_mut(module);
        let count = match function {
            Some(name) => &mut module.bindings.edit(name).closure_count,
            None => &mut module.closure_count,
        };
        std::mem::replace(count, *count + 1)
    }

    pub fn module_name(&self, module: ModuleId) -> Symbol {
        self.module(module).name
    }

    pub fn module_parent(&self, module: ModuleId) -> ModuleId {
        self.module(module).parent
    }

    /// Whether the module is `Core`, `Base`, a bundled package, or inside one of them.
    pub fn is_base_module(&self, mut module: ModuleId) -> bool {
        while !self.is_root(module) {
            module = self.module_parent(module);
        }
        !self.own_roots.contains(&module)
    }

    /// Makes the module a package: its own parent, and found by `using Name` from anywhere.
    pub fn register_root(&mut self, module: ModuleId) {
        if !self.is_root(module) {
            self.module_mut(module).parent = module;
            self.roots.push(module);
        }
    }

    pub fn roots(&self) -> &[ModuleId] {
        &self.roots
    }

    pub fn root(&self, name: Symbol) -> Option<ModuleId> {
        self.roots.iter().rev().copied().find(|&root| self.module_name(root) == name)
    }

    pub(crate) fn is_root(&self, module: ModuleId) -> bool {
        self.roots.contains(&module)
    }

    pub(crate) fn add_using(&mut self, module: ModuleId, used: ModuleId) {
        if module == used || self.module(module).usings.iter().any(|&(other, _)| other == used) {
            return;
        }
        let since = self.advance();
        self.module_mut(module).usings.push((used, since));
        let exported = self.exported_names(used);
        if exported.len() > MAX_LISTED_NAMES {
            self.changes.push(Change::AnyName);
        } else {
            exported.into_iter().for_each(|name| self.note_change(name));
        }
    }

    pub(crate) fn exported_names(&self, module: ModuleId) -> Vec<Symbol> {
        let bindings = self.module(module).bindings.all().into_iter();
        bindings
            .filter(|(_, it)| matches!(it.visibility, Visibility::Exported { .. }))
            .map(|(name, _)| name)
            .collect()
    }

    /// `Module.name`, as Julia's messages write it.
    pub(crate) fn qualified(&self, module: ModuleId, name: Symbol) -> String {
        format!("{}.{name}", self.module_name(module))
    }
}
