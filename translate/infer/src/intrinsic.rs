//! The functions that the compiler itself implements. `docs/intrinsics.md` describes them.

use serde::{Deserialize, Serialize};

macro_rules! intrinsics {
    ($($variant:ident $name:literal)*) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
        pub enum Intrinsic { $($variant),* }

        impl Intrinsic {
            pub const NAMES: &[&str] = &[$($name),*];

            pub fn named(name: &str) -> Option<Intrinsic> {
                match name {
                    $($name => Some(Intrinsic::$variant),)*
                    _ => None,
                }
            }

            pub fn name(self) -> &'static str {
                Intrinsic::NAMES[self as usize]
            }
        }
    };
}

intrinsics! {
    Tuple "tuple"  New "_new"  SplatNew "_splat_new"  NamedTuple "_named_tuple"  Slice "_slice"
    GetField "getfield"  SetField "setfield!"  IsDefined "isdefined"  FieldCount "nfields"
    TypeOf "typeof"  TagOf "Typeof"  TypeOfCaptured "_typeof_captured"
    Isa "isa"  Egal "==="  TypeAssert "typeassert"  IfElse "ifelse"  Opaque "opaque"  IsConstant "is_constant"
    Like "_like"
    Throw "throw"  Rethrow "_rethrow"
    Invoke "invoke"  InvokeLatest "invokelatest"  ApplyList "_apply_list"  ReturnType "_return_type"  Which "_chosen_method"
    GetGlobal "getglobal"  SetGlobal "setglobal!"  IsDefinedGlobal "isdefinedglobal"
    AssignGlobal "_assign_global"  Import "_import"  LatestWorld "_latest_world"
    Native "native"  NativePure "native_pure"  NativeReentrant "native_reentrant"

    AddInt "add_int"  SubInt "sub_int"  MulInt "mul_int"  NegInt "neg_int"
    DivInt "div_int"  RemInt "rem_int"  FldInt "fld_int"  ModInt "mod_int"
    AndInt "and_int"  OrInt "or_int"  XorInt "xor_int"  NotInt "not_int"
    LtInt "lt_int"  LeInt "le_int"  ShlInt "shl_int"  ShrInt "shr_int"
    ConvertInt "convert_int"  IntToFloat "int_to_float"  FloatToInt "float_to_int"
    AssumeLength "assume_length"

    AddFloat "add_float"  SubFloat "sub_float"  MulFloat "mul_float"  DivFloat "div_float"
    RemFloat "rem_float"  NegFloat "neg_float"  AbsFloat "abs_float"  SqrtFloat "sqrt_float"
    FloorFloat "floor_float"  CeilFloat "ceil_float"
    EqFloat "eq_float"  LtFloat "lt_float"  LeFloat "le_float"  ConvertFloat "convert_float"

    StringLength "string_length"  StringByte "string_byte"  StringSub "string_sub"
    StringConcat "string_concat"  StringLess "string_less"  Relabel "relabel"
    BytesLength "bytes_length"  BytesGet "bytes_get"  BytesSet "bytes_set!"

    StoreNew "store_new"  StoreFill "store_fill"  StoreLength "store_length"  StoreHas "store_has"
    StoreIsSet "store_isset"  StoreGet "store_get"  StoreSet "store_set!"  StoreUnset "store_unset!"
    StorePop "store_pop!"  StoreResize "store_resize!"  StoreCopy "store_copy"  StoreMove "store_move!"
    StoreIndex "store_index"  StoreStride "store_stride"

    TableNew "table_new"  TableGet "table_get"  TableSet "table_set!"  TableDelete "table_delete!"
    IndexFind "index_find"
}
