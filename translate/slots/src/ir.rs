//! The data of Slot IR.

use std::rc::Rc;

use julu_syntax::Symbol;
use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Default)]
pub struct Function {
    pub params: Vec<Reg>,
    pub regs: Vec<RegInfo>,
    pub label_count: u32,
    /// The imports that hold global variables, as a tag and a payload. No register ever holds one.
    pub cells: Vec<Import>,
    /// Never falls off its end.
    pub block: Block,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Reg(pub u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Label(pub u32);

/// A run-time type tag. In Luau it is just this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tag(pub u32);

/// Where in the Julia source a statement came from. Only the maker of the function reads it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Origin(pub u32);

/// A function or object that the runtime hands to the loaded code. Never `nil` or `false`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Import {
    /// The function being compiled.
    Itself,
    /// A Rust native or a function of the prelude; or, with a dot in its name, a function of Luau's library.
    Native(Symbol),
    /// Numbered by the maker of the function.
    Linked(u32),
}

#[derive(Clone, Copy, Debug)]
pub struct RegInfo {
    pub class: Class,
    /// The Julia variable that this holds, or holds a part of.
    pub name: Option<Symbol>,
    /// Which part: a field's name, or `tag`.
    pub part: Option<Symbol>,
    /// Its Julia type, for annotations.
    pub julia_type: Option<Tag>,
}

/// What holds of every value that a register is given.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// An integer within these bounds: a number when its magnitude is under 2^50 (narrow), else a
    /// light userdata (wide). A `UInt64` is held as the `Int64` with the same bits.
    Int {
        min: i64,
        max: i64,
    },
    Float,
    Bool,
    /// Anything but `nil` and `false`.
    Object,
    Any,
}

impl Class {
    pub const INT64: Class = Class::Int { min: i64::MIN, max: i64::MAX };
}

#[derive(Clone, Debug, PartialEq)]
pub enum Atom {
    Reg(Reg),
    Nil,
    Bool(bool),
    /// Narrow or wide.
    Int(i64),
    Float(f64),
    String(Rc<[u8]>),
    Tag(Tag),
    Import(Import),
}

/// A set of kinds of mutable place. Different fields may share a bit.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Places(pub u64);

impl Places {
    pub const NONE: Places = Places(0);
    /// The contents of stores, hash tables and buffers.
    pub const ELEMENTS: Places = Places(1);
    /// Written, with `ELEMENTS`, by whatever may shorten a store. A store has no gaps.
    pub const PRESENCE: Places = Places(2);
    pub const ALL: Places = Places(u64::MAX);

    #[inline]
    pub fn overlaps(self, other: Places) -> bool {
        self.0 & other.0 != 0
    }

    #[inline]
    pub fn with(self, other: Places) -> Places {
        Places(self.0 | other.0)
    }
}

/// What a call may do.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Effects {
    /// What may have changed once it returns. If it throws, anything may have.
    pub writes: Places,
    /// It may throw, loop for ever or write, so it runs even when its results are not used.
    pub required: bool,
    /// It is seldom reached, and would do the same with copies of the tables that it is given.
    pub borrows: bool,
}

impl Effects {
    pub const UNKNOWN: Effects = Effects { writes: Places::ALL, required: true, borrows: false };
}

pub type Block = Vec<Stmt>;

#[derive(Clone, Debug)]
pub struct Stmt {
    pub origin: Origin,
    pub kind: StmtKind,
}

#[derive(Clone, Debug)]
pub enum StmtKind {
    Assign(Reg, Op, Vec<Atom>),
    /// The callee returns at least as many values as there are results.
    Call {
        results: Vec<Reg>,
        callee: Atom,
        args: Vec<Atom>,
        effects: Effects,
    },
    /// `table[key] = value`, where the place written is one of `places`.
    Store {
        table: Atom,
        key: Atom,
        value: Atom,
        places: Places,
    },
    /// Tests for anything but `nil` and `false`.
    If(Atom, Block, Block),
    /// Runs once; a `Break` leaves it.
    Block(Label, Block),
    /// Repeats until a `Break`.
    Loop(Label, Block),
    /// Counts from `first` while not past `last`. The three are read once, `step` is not zero and
    /// `body` does not assign `counter`. Before integers are lowered they are any `Int64`s and
    /// the counter never wraps; afterwards this is Luau's numeric `for`.
    For {
        label: Label,
        counter: Reg,
        first: Atom,
        last: Atom,
        step: Atom,
        body: Block,
    },
    /// Leaves the enclosing statement with this label, through any `Try` between.
    Break(Label),
    Return(Vec<Atom>),
    /// Runs `body` under `pcall`, and `handler` with what was raised. Any call may raise, and the
    /// handler sees the registers as they were at that moment.
    Try {
        body: Block,
        raised: Reg,
        handler: Block,
    },
    /// Follows a call that never returns.
    Unreachable,
}

/// An operation that never fails on the operands it is given, and has no effect.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Op {
    Copy,
    /// A copy whose operand is known to be of the destination's class here, because of the tests
    /// that lead here. Neither it nor what depends on it may move above them.
    Cast,
    /// Exact 64-bit arithmetic. The optimiser replaces these by the operations below.
    Int(IntOp),
    /// Luau's arithmetic and order. On floats, `Mod` and `FloorDiv` are never used.
    Add,
    Sub,
    Mul,
    Div,
    FloorDiv,
    Mod,
    Neg,
    Less,
    LessEq,
    /// Luau's `==`.
    Equal,
    /// Luau's `not`, `and` and `or`, on operands that are already computed.
    Not,
    And,
    Or,
    /// The second operand if the first is neither `nil` nor `false`, else the third.
    Select,
    /// Joins any number of strings.
    Concat,
    /// The length of a string (`Places::NONE`) or of a table.
    Length(Places),
    /// `table[key]`, which changes only when one of these places is written. An element, with any
    /// key, may be `nil`. Where an `Int` key has given something else it lies in `1..=2^26`, unless
    /// `hashed`.
    Load {
        places: Places,
        hashed: bool,
    },
    /// A table of the operands, which may be `nil`. One that is not `mutable` has no identity.
    NewTable {
        mutable: bool,
    },
    /// A function of Luau's library with one result, such as `math.sqrt`, and what it reads.
    Library(&'static str, Places),
    /// Rounds a number to the nearest `Float32`.
    ToFloat32,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum IntOp {
    /// These wrap.
    Add,
    Sub,
    Mul,
    Neg,
    /// Truncating; the divisor is not zero. `typemin ÷ -1` wraps.
    Div {
        signed: bool,
    },
    Rem {
        signed: bool,
    },
    /// Signed and flooring; the divisor is not zero.
    FloorDiv,
    Mod,
    And,
    Or,
    Xor,
    Not,
    /// The count is in `0..=63`.
    ShiftLeft,
    ShiftRight {
        signed: bool,
    },
    Less {
        signed: bool,
    },
    LessEq {
        signed: bool,
    },
    /// Keeps the low `bits` (at most 32), and extends them.
    Wrap {
        bits: u8,
        signed: bool,
    },
    /// To the nearest double; never `-0.0`.
    ToFloat {
        signed: bool,
    },
    /// From a double with no fraction that is in range.
    FromFloat {
        signed: bool,
    },
    /// The operand, which is promised to lie in the destination's class.
    Assume,
    /// `i + (j - 1) * stride` of `(i, j, stride)`, where `i` and `stride` are in `0..2^31`, and `j` is
    /// narrow if `stride` is zero. Any number outside `1..=2^26`, or NaN, will do for a result outside
    /// it: it is only used as a key.
    Index,
}
