//! The programs that run whole loops in Rust. The optimiser writes them, and the native `run_kernel`
//! runs them.
//!
//! A program is a loop body with no branches. Each instruction computes one register, which is numbered
//! as the instruction is, for a strip of turns at a time; a turn's place in the strip is its lane. Every
//! lane holds a double, with `false` and `true` as 0 and 1.
//!
//! A kernel only ever does what the Luau loop would have done next. At the first turn that it cannot do
//! exactly, it keeps the turns before and stops, and the Luau loop carries on from there.
//!
//! The native takes the program, the most turns to run, and then the arguments that instructions refer
//! to, of which the loop's variables come first. It gives the turns still worth trying, and
//! [`MAX_VARIABLES`] values that start with the variables.

pub const NATIVE: &str = "run_kernel";
pub const MAX_VARIABLES: usize = 6;
pub const MAX_INSTRUCTIONS: usize = 75;
pub const MAX_ARGUMENTS: usize = 32;

/// The natives from floats to a float that [`Code::Function`] can stand for.
pub const FUNCTIONS: [&str; 16] = [
    "cbrt", "exp", "exp2", "expm1", "log", "log2", "log10", "log1p", "sin", "cos", "tan", "atan", "tanh",
    "atan2", "hypot", "power",
];

macro_rules! codes {
    ($($(#[$doc:meta])* $name:ident = $letter:literal,)*) => {
        /// In the notes, `argument` and `table` are numbers of arguments, and the rest are registers.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[repr(u8)]
        pub enum Code {
            $($(#[$doc])* $name = $letter,)*
        }

        impl Code {
            #[inline]
            fn from_letter(letter: u8) -> Option<Code> {
                match letter {
                    $($letter => Some(Code::$name),)*
                    _ => None,
                }
            }
        }
    };
}

codes! {
    /// `argument`, which must be a number, in every lane.
    Number = b'n',
    /// `argument`, which must be a boolean.
    Flag = b'f',

    /// `argument, increment`: a variable at the start of each turn, as are the next three.
    Sum = b'S',
    /// `argument, value, is_flag`: the value of the turn before.
    Previous = b'P',
    /// `argument, value, swapped, keeps`: it takes the value when `variable < value`. The constant `swapped`
    /// turns the comparison round, and `keeps` its outcome.
    Extreme = b'X',
    /// `argument, next, is_flag`: the value of `next` in the turn before. Only at the head of a chain.
    Carry = b'C',
    /// `count`: that many instructions follow which depend on earlier turns, so run lane by lane.
    Chain = b'H',

    Add = b'+',
    Sub = b'-',
    Mul = b'*',
    Div = b'/',
    FloorDiv = b'd',
    Mod = b'%',
    Less = b'<',
    LessEq = b'[',
    Equal = b'=',
    Or = b'|',
    BitAnd = b'a',
    BitOr = b'o',
    BitXor = b'x',
    Neg = b'~',
    Not = b'!',
    Abs = b'b',
    Sqrt = b'q',
    Floor = b'_',
    Ceil = b'^',
    ToFloat32 = b'3',
    /// `condition, then, otherwise`
    Select = b'?',
    /// `index, x, y, mask`: one of [`FUNCTIONS`], where the mask is true.
    Function = b'F',

    /// `table, key, mask, stores`: an element, where the mask is true. That many stores come earlier in a turn.
    LoadNumber = b'L',
    LoadFlag = b'l',
    /// `table, key, mask, value`. Stores wait for the end of the strip.
    StoreNumber = b'W',
    StoreFlag = b'w',
    /// `condition, mask`: stops before the first turn where only the mask is true.
    Require = b'R',
    /// `argument, value, is_flag`: a variable at the end of each turn.
    Update = b'U',
}

/// Five printable characters, so that a program is a plain Luau string.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub code: Code,
    pub operands: [u8; 4],
}

impl Instruction {
    pub fn encode(self) -> [u8; 5] {
        let [a, b, c, d] = self.operands.map(|operand| operand + b'0');
        [self.code as u8, a, b, c, d]
    }

    #[inline]
    pub fn decode([letter, operands @ ..]: [u8; 5]) -> Option<Instruction> {
        let operands = operands.map(|operand| operand.wrapping_sub(b'0'));
        Some(Instruction { code: Code::from_letter(letter)?, operands })
    }
}
