//! The types that exist before any Julia code has run.

use julu_syntax::{ModuleId, Symbol};

use crate::Form::{Abstract, Opaque, Primitive, Struct};
use crate::{Declaration, Form, Kind, NameId, Type, Types};

/// Types without parameters. Each has the same number as its name.
macro_rules! plain_types {
    ($($id:literal $constant:ident $name:literal $supertype:ident ($form:expr))*) => {
        impl Type {
            $(pub const $constant: Type = Type($id);)*
        }
        const PLAIN: &[(&str, Type, Form, Type)] = &[$(($name, Type::$constant, $form, Type::$supertype)),*];
    };
}

plain_types! {
    0 ANY "Any" ANY (Abstract)
    1 DATA_TYPE "DataType" ANY (Opaque)
    2 UNION "Union" ANY (Opaque)
    3 UNION_ALL "UnionAll" ANY (Opaque)
    4 TYPEOF_BOTTOM "TypeofBottom" ANY (Opaque)
    5 TYPE_VAR "TypeVar" ANY (Opaque)
    6 TYPEOF_VARARG "TypeofVararg" ANY (Opaque)
    7 NOTHING "Nothing" ANY (Struct { mutable: false })
    8 FUNCTION "Function" ANY (Abstract)
    9 BUILTIN "Builtin" FUNCTION (Abstract)
    10 NUMBER "Number" ANY (Abstract)
    11 REAL "Real" NUMBER (Abstract)
    12 ABSTRACT_FLOAT "AbstractFloat" REAL (Abstract)
    13 INTEGER "Integer" REAL (Abstract)
    14 SIGNED "Signed" INTEGER (Abstract)
    15 UNSIGNED "Unsigned" INTEGER (Abstract)
    16 ABSTRACT_CHAR "AbstractChar" ANY (Abstract)
    17 ABSTRACT_STRING "AbstractString" ANY (Abstract)
    18 EXCEPTION "Exception" ANY (Abstract)
    19 BOOL "Bool" INTEGER (Primitive { bits: 8 })
    20 CHAR "Char" ABSTRACT_CHAR (Primitive { bits: 32 })
    21 INT8 "Int8" SIGNED (Primitive { bits: 8 })
    22 INT16 "Int16" SIGNED (Primitive { bits: 16 })
    23 INT32 "Int32" SIGNED (Primitive { bits: 32 })
    24 INT64 "Int64" SIGNED (Primitive { bits: 64 })
    25 INT128 "Int128" SIGNED (Primitive { bits: 128 })
    26 UINT8 "UInt8" UNSIGNED (Primitive { bits: 8 })
    27 UINT16 "UInt16" UNSIGNED (Primitive { bits: 16 })
    28 UINT32 "UInt32" UNSIGNED (Primitive { bits: 32 })
    29 UINT64 "UInt64" UNSIGNED (Primitive { bits: 64 })
    30 UINT128 "UInt128" UNSIGNED (Primitive { bits: 128 })
    31 FLOAT16 "Float16" ABSTRACT_FLOAT (Primitive { bits: 16 })
    32 FLOAT32 "Float32" ABSTRACT_FLOAT (Primitive { bits: 32 })
    33 FLOAT64 "Float64" ABSTRACT_FLOAT (Primitive { bits: 64 })
    34 STRING "String" ABSTRACT_STRING (Opaque)
    35 SYMBOL "Symbol" ANY (Opaque)
    36 MODULE "Module" ANY (Opaque)
    37 BYTES "Bytes" ANY (Opaque)
    38 TABLE "Table" ANY (Opaque)
    39 HANDLE "Handle" ANY (Opaque)
    40 BOX "Box" ANY (Struct { mutable: true })
}

const AFTER_PLAIN: u32 = PLAIN.len() as u32;

/// Numbered in the order that `Types::new` makes them, with their variables and bodies between.
impl Type {
    pub const BOTTOM: Type = Type(AFTER_PLAIN);
    pub const TYPE: Type = Type(AFTER_PLAIN + 3);
    pub const VARARG: Type = Type(AFTER_PLAIN + 4);
    pub const EMPTY_TUPLE: Type = Type(AFTER_PLAIN + 5);
    pub const TUPLE: Type = Type(AFTER_PLAIN + 7);
    pub const NAMED_TUPLE: Type = Type(AFTER_PLAIN + 12);
    pub const STORE: Type = Type(AFTER_PLAIN + 15);
    /// `Type{Union{}}`.
    pub const TYPE_OF_BOTTOM: Type = Type(AFTER_PLAIN + 16);
}

impl NameId {
    pub const ANY: NameId = NameId(Type::ANY.0);
    pub const TYPEOF_BOTTOM: NameId = NameId(Type::TYPEOF_BOTTOM.0);
    pub const TYPE: NameId = NameId(AFTER_PLAIN);
    pub const TUPLE: NameId = NameId(AFTER_PLAIN + 1);
    pub const NAMED_TUPLE: NameId = NameId(AFTER_PLAIN + 2);
    pub const STORE: NameId = NameId(AFTER_PLAIN + 3);

    /// Whether its instances are types.
    pub(crate) fn is_kind(self) -> bool {
        (Type::DATA_TYPE.0..=Type::TYPEOF_BOTTOM.0).contains(&self.0)
    }
}

fn core(name: &str, form: Form, vars: Vec<Type>) -> Declaration {
    let field_names = if name == "Box" { vec![Symbol::new("contents")] } else { Vec::new() };
    let const_fields = vec![false; field_names.len()];
    let (name, module) = (Symbol::new(name), ModuleId::CORE);
    Declaration {
        name,
        module,
        form,
        vars,
        field_names,
        const_fields,
        atomic_fields: Vec::new(),
        min_initialized: 0,
    }
}

impl Default for Types {
    fn default() -> Types {
        Types::new()
    }
}

impl Types {
    pub fn new() -> Types {
        let types = Types::with_capacity(256);
        for (module, name) in [(ModuleId::CORE, "Core"), (ModuleId::BASE, "Base"), (ModuleId::MAIN, "Main")] {
            types.name_module(module, Symbol::new(name));
        }
        for &(name, _, form, supertype) in PLAIN {
            types.set_supertype(types.declare(core(name, form, Vec::new())), supertype);
        }
        types.intern(Kind::Bottom);
        let var = |name, upper| types.new_var(Symbol::new(name), Type::BOTTOM, upper);
        types.declare(core("Type", Abstract, vec![var("T", Type::ANY)]));
        for kind in Type::DATA_TYPE.0..=Type::TYPEOF_BOTTOM.0 {
            types.set_supertype(NameId(kind), types.unwrap(Type::TYPE));
        }
        let immutable = Struct { mutable: false };
        types.vararg(None, None);
        types.declare(core("Tuple", immutable, Vec::new()));
        let tuple = types.tuple(&[types.vararg(Some(Type::ANY), None)]);
        types.edit_name(NameId::TUPLE, |name| name.wrapper = tuple);
        types.declare(core("NamedTuple", immutable, vec![var("names", Type::ANY), var("T", tuple)]));
        types.declare(core("Store", Opaque, vec![var("T", Type::ANY)]));
        types.set_supertype(NameId::TYPEOF_BOTTOM, types.singleton_type(Type::BOTTOM));
        types
    }

    /// The names that `Core` binds to types.
    pub fn builtins() -> Vec<(&'static str, Type)> {
        let others = [
            ("Type", Type::TYPE),
            ("Vararg", Type::VARARG),
            ("Tuple", Type::TUPLE),
            ("NamedTuple", Type::NAMED_TUPLE),
            ("Store", Type::STORE),
        ];
        PLAIN.iter().map(|&(name, t, ..)| (name, t)).chain(others).collect()
    }
}
