//! A kernel's registers, and arithmetic on them.

use julu_kernel::Code;
use julu_luau::is_narrow;

pub const STRIP: usize = 128;

pub type Lanes = [f64; STRIP];

/// Lane `k` holds exactly `start + k * step`. With a step, both are whole and no lane is -0.0.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Line {
    pub start: f64,
    pub step: f64,
}

/// Whether sums of a strip's worth of such numbers are exact, and are never -0.0.
#[inline(always)]
fn is_whole(number: f64) -> bool {
    (number as i64 as f64).to_bits() == number.to_bits() && is_narrow(number as i64)
}

impl Line {
    #[inline(always)]
    pub fn level(value: f64) -> Line {
        Line { start: value, step: 0.0 }
    }

    #[inline(always)]
    pub fn sloping(start: f64, step: f64) -> Option<Line> {
        (is_whole(start) && is_whole(step * STRIP as f64) && is_whole(step)).then_some(Line { start, step })
    }

    #[inline(always)]
    pub fn at(self, lane: usize) -> f64 {
        if self.step == 0.0 { self.start } else { self.start + lane as f64 * self.step }
    }

    /// What an operation gives for the first `width` lanes of two lines, if that is a line too.
    #[inline(always)]
    pub fn combine(code: Code, a: Line, b: Line, width: usize) -> Option<Line> {
        let at = |lane| apply(code, a.at(lane), b.at(lane));
        match code {
            _ if a.step == 0.0 && b.step == 0.0 => Some(Line::level(at(0))),
            Code::Less | Code::LessEq if a.step == 0.0 || b.step == 0.0 => {
                (at(0) == at(width - 1)).then(|| Line::level(at(0)))
            }
            _ if !is_whole(a.start) || !is_whole(b.start) => None,
            Code::Add => Line::sloping(a.start + b.start, a.step + b.step),
            Code::Sub => Line::sloping(a.start - b.start, a.step - b.step),
            Code::Mul if b.step == 0.0 && b.start > 0.0 => Line::sloping(at(0), a.step * b.start),
            Code::Mul if a.step == 0.0 && a.start > 0.0 => Line::sloping(at(0), b.step * a.start),
            _ => None,
        }
    }
}

#[inline(always)]
fn word(number: f64) -> u32 {
    number as i64 as u32
}

/// Defines each operation once, for one lane and for a strip. They are Luau's, to the bit.
macro_rules! operations {
    (|$a:ident, $b:ident| $($code:ident => $result:expr,)*) => {
        /// An operation with one operand ignores the second.
        #[inline(always)]
        pub fn apply(code: Code, $a: f64, $b: f64) -> f64 {
            match code {
                $(Code::$code => $result,)*
                _ => f64::NAN,
            }
        }

        // A WebAssembly engine optimises a small function much sooner.
        #[cfg_attr(target_family = "wasm", inline(never))]
        #[cfg_attr(not(target_family = "wasm"), inline(always))]
        pub fn apply_to_lanes(code: Code, out: &mut [f64], a: &[f64], b: &[f64]) {
            match code {
                $(Code::$code => {
                    for ((out, a), b) in out.iter_mut().zip(a).zip(b) {
                        *out = apply(Code::$code, *a, *b);
                    }
                })*
                _ => out.fill(f64::NAN),
            }
        }
    };
}

operations! { |a, b|
    Add => a + b,
    Sub => a - b,
    Mul => a * b,
    Div => a / b,
    FloorDiv => (a / b).floor(),
    Mod => a - (a / b).floor() * b,
    Less => if a < b { 1.0 } else { 0.0 },
    LessEq => if a <= b { 1.0 } else { 0.0 },
    Equal => if a == b { 1.0 } else { 0.0 },
    Or => if a + b > 0.0 { 1.0 } else { 0.0 },
    BitAnd => (word(a) & word(b)).into(),
    BitOr => (word(a) | word(b)).into(),
    BitXor => (word(a) ^ word(b)).into(),
    Neg => -a,
    Not => 1.0 - a,
    Abs => a.abs(),
    Sqrt => a.sqrt(),
    Floor => a.floor(),
    Ceil => a.ceil(),
    ToFloat32 => (a as f32).into(),
}

pub fn is_unary(code: Code) -> bool {
    matches!(
        code,
        Code::Neg | Code::Not | Code::Abs | Code::Sqrt | Code::Floor | Code::Ceil | Code::ToFloat32
    )
}

/// Most keys, counters and constants are lines, which are spelt out only when something needs the lanes.
#[derive(Clone)]
#[repr(C, align(64))]
pub struct Register {
    pub lanes: Lanes,
    pub line: Option<Line>,
    /// How many of the lanes hold the line.
    spelt: usize,
}

impl Register {
    pub const EMPTY: Register = Register { lanes: [0.0; STRIP], line: None, spelt: 0 };

    #[inline(always)]
    pub fn set_line(&mut self, line: Line) {
        let bits = |line: Line| (line.start.to_bits(), line.step.to_bits());
        if self.line.map(bits) != Some(bits(line)) {
            (self.line, self.spelt) = (Some(line), 0);
        }
    }

    /// The lanes, to be overwritten.
    #[inline(always)]
    pub fn start(&mut self, width: usize) -> &mut [f64] {
        self.line = None;
        &mut self.lanes[..width]
    }

    #[inline(always)]
    pub fn spell(&mut self, width: usize) {
        let Some(line) = self.line.filter(|_| self.spelt < width) else { return };
        if line.step == 0.0 {
            self.lanes[..width].fill(line.start);
        } else {
            for (lane, value) in (0_i32..).zip(&mut self.lanes[..width]) {
                *value = line.start + f64::from(lane) * line.step;
            }
        }
        self.spelt = width;
    }

    #[inline(always)]
    pub fn at(&self, lane: usize) -> f64 {
        self.line.map_or(self.lanes[lane], |line| line.at(lane))
    }

    #[inline(always)]
    pub fn level(&self) -> Option<f64> {
        self.line.filter(|line| line.step == 0.0).map(|line| line.start)
    }
}
