//! Everything that a session has defined: modules, bindings, types and methods, each with the
//! worlds in which it holds, and the builtins that declare them and reflect on them.

mod bindings;
mod builtins;
mod declare;
mod exceptions;
mod image;
mod imports;
mod methods;
mod modules;
mod past;
mod resolve;

use julu_syntax::{ModuleId, Symbol, sym};
use julu_types::{MethodTable, Type, Types, Value, WorldAge};
use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

pub use bindings::BindingId;
pub use builtins::{Builtin, Run, builtin};
pub use exceptions::Thrown;
pub use methods::Method;
pub use resolve::Resolved;

/// What a definition has made stale.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// A method with this signature was added or deleted.
    Method { signature: Type },
    /// A binding of this name changed in some module.
    Name(Symbol),
    /// Too many bindings changed to list.
    AnyName,
}

#[derive(Serialize, Deserialize)]
#[serde(bound(deserialize = "'de: 'static"))]
pub struct World {
    pub types: Types,
    pub table: MethodTable,
    /// The latest world.
    pub age: WorldAge,
    modules: Vec<modules::Module>,
    /// The modules that an absolute import path may start with.
    roots: Vec<ModuleId>,
    /// The roots that are not part of Julu.
    own_roots: Vec<ModuleId>,
    /// Each `import from as to`, as a change to `from` is also one to `to`.
    renames: Vec<(Symbol, Symbol)>,
    methods: methods::Methods,
    builtin_names: FxHashMap<Type, Symbol>,
    variable_count: u32,
    unique_count: u32,
    #[serde(skip)]
    past: past::Past,
    #[serde(skip)]
    changes: Vec<Change>,
    #[serde(skip)]
    warnings: Vec<String>,
}

impl World {
    /// Makes `Core`, `Base` and `Main`. `Core` binds the built-in types, `nothing`, the builtins
    /// and the given intrinsics, and exports only `Core` and `Main`.
    pub fn new(intrinsic_names: &[&str]) -> World {
        let mut world = World {
            types: Types::new(),
            table: MethodTable::default(),
            age: 1,
            modules: Vec::new(),
            roots: vec![ModuleId::CORE, ModuleId::BASE, ModuleId::MAIN],
            own_roots: vec![ModuleId::MAIN],
            renames: Vec::new(),
            methods: methods::Methods::default(),
            builtin_names: FxHashMap::default(),
            variable_count: 0,
            unique_count: 0,
            past: past::Past::default(),
            changes: Vec::new(),
            warnings: Vec::new(),
        };
        world.add_first_modules();
        for (name, ty) in Types::builtins() {
            world.bind_constant(ModuleId::CORE, name.into(), Value::Type(ty));
        }
        world.bind_constant(ModuleId::CORE, sym!("nothing"), nothing());
        for name in builtins::names().chain(intrinsic_names.iter().copied()) {
            let ty = world.new_function(ModuleId::CORE, name.into(), Type::BUILTIN);
            world.builtin_names.insert(ty, name.into());
        }
        world.changes.clear();
        world
    }

    /// The name of the builtin or intrinsic that has this type.
    pub fn builtin_name(&self, function_type: Type) -> Option<Symbol> {
        self.builtin_names.get(&function_type).copied()
    }

    /// A number not given before, for generated names.
    pub fn unique(&mut self) -> u32 {
        self.unique_count += 1;
        self.unique_count
    }

    /// The changes since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// Whole messages for standard error, each without its final newline.
    pub fn take_warnings(&mut self) -> Vec<String> {
        std::mem::take(&mut self.warnings)
    }

    fn warn(&mut self, message: &str) {
        self.warnings.push(format!("WARNING: {message}"));
    }

    fn advance(&mut self) -> WorldAge {
        self.age += 1;
        self.age
    }
}

fn singleton(ty: Type) -> Value {
    Value::Struct(ty, [].into())
}

fn nothing() -> Value {
    singleton(Type::NOTHING)
}

fn string(text: &str) -> Value {
    Value::String(text.as_bytes().into())
}

fn int(number: i64) -> Value {
    Value::Bits(Type::INT64, number as u64)
}

fn boolean(truth: bool) -> Value {
    Value::Bits(Type::BOOL, truth.into())
}
