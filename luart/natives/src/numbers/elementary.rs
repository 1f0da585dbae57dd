//! Elementary functions of `Float64`, with the same bits on every host. Outside its domain each gives NaN.
//!
//! Each comes from whichever of `libm` and the correctly rounded `pxfm` agrees with Julia more often.

use std::f64::consts::PI;

use dashu_int::IBig;
use julu_luau::{Throw, natives};

use super::bigfloat::{Context, Exact, Mode};

/// An unevaluated sum, of which `low` is far the smaller part.
#[derive(Clone, Copy)]
struct Compensated {
    high: f64,
    low: f64,
}

impl Compensated {
    /// What the low parts add to the product of the high parts.
    fn cross(&self, other: &Compensated) -> f64 {
        self.high.mul_add(other.low, self.low * other.high)
    }

    fn times(&self, other: &Compensated) -> Compensated {
        let high = self.high * other.high;
        Compensated { high, low: self.high.mul_add(other.high, -high) + self.cross(other) }
    }
}

/// The exponents for which repeated squaring is accurate enough.
const SQUARING_RANGE: std::ops::RangeInclusive<i64> = -4096..=24576;

/// The sine and cosine of an angle within 45 degrees of zero.
fn sincos_small_degrees(degrees: f64) -> (f64, f64) {
    const DEGREE: Compensated = Compensated { high: PI / 180.0, low: 2.9486522708701687e-19 };
    let Compensated { high, low } = DEGREE.times(&Compensated { high: degrees, low: 0.0 });
    // `x - sin(x)` and `cos(x) - 1` keep the bits that rounding the function itself would drop.
    (high + (pxfm::f_sinmx(high) + low * libm::cos(high)), 1.0 + (pxfm::f_cosm1(high) - low * high))
}

/// The sine of an angle that is `quarters` right angles more than `degrees`, which is not negative.
fn shifted_sind(degrees: f64, quarters: u8) -> f64 {
    let within_turn = libm::fmod(degrees, 360.0);
    let nearest = libm::rint(within_turn / 90.0);
    let (sine, cosine) = sincos_small_degrees(within_turn - 90.0 * nearest);
    [sine, cosine, -sine, -cosine][usize::from((nearest as u8 + quarters) % 4)] + 0.0
}

/// `rem2pi` from two doubles' worth of 2π, unless `x` is large or close to a multiple of π.
fn reduce_small_angle(x: f64, mode: Mode) -> Option<f64> {
    const TURN: Compensated = Compensated { high: 2.0 * PI, low: 2.4492935982947064e-16 };
    let turns = x / TURN.high;
    let whole = match mode {
        Mode::Nearest => libm::rint(turns),
        Mode::Down if x > 0.0 => turns.floor(),
        _ => return None,
    };
    let is_clear = x.abs() < 1e6 && (2.0 * turns - libm::rint(2.0 * turns)).abs() > 1e-4;
    is_clear.then(|| (-whole).mul_add(TURN.low, (-whole).mul_add(TURN.high, x)))
}

macro_rules! unary_natives {
    ($($name:ident = $function:path;)* @others $($others:tt)*) => {
        natives! {
            $(pub fn $name(x: f64) -> f64 { $function(x) })*
            $($others)*
        }
    };
}

unary_natives! {
    cbrt = pxfm::f_cbrt;
    exp = pxfm::f_exp;
    exp2 = pxfm::f_exp2;
    exp10 = pxfm::f_exp10;
    expm1 = pxfm::f_expm1;
    log = pxfm::f_log;
    log2 = pxfm::f_log2;
    log10 = pxfm::f_log10;
    log1p = pxfm::f_log1p;
    sin = libm::sin;
    cos = libm::cos;
    tan = libm::tan;
    asin = libm::asin;
    acos = libm::acos;
    atan = libm::atan;
    sinpi = pxfm::f_sinpi;
    cospi = pxfm::f_cospi;

    @others

    fn tanpi(x: f64) -> f64 {
        sinpi(x) / cospi(x)
    }

    fn sind(degrees: f64) -> f64 {
        shifted_sind(degrees.abs(), 0) * 1.0_f64.copysign(degrees)
    }

    fn cosd(degrees: f64) -> f64 {
        shifted_sind(degrees.abs(), 1)
    }

    pub fn atan2(y: f64, x: f64) -> f64 {
        libm::atan2(y, x)
    }

    pub fn hypot(x: f64, y: f64) -> f64 {
        pxfm::f_hypot(x, y)
    }

    pub fn power(x: f64, y: f64) -> f64 {
        let whole = y as i64;
        if whole as f64 == y && SQUARING_RANGE.contains(&whole) {
            return power_by_integer(x, whole);
        }
        pxfm::f_pow(x, y)
    }

    fn power_by_integer(x: f64, n: i64) -> f64 {
        if !SQUARING_RANGE.contains(&n) {
            let size = pxfm::f_pow(x.abs(), n as f64);
            return if n & 1 == 1 { size.copysign(x) } else { size };
        }
        let base = if n < 0 { 1.0 / x } else { x };
        // These must equal the literal powers, which multiply.
        match n {
            3 => return x * x * x,
            -2 => return base * base,
            _ => {}
        }
        let low = if n < 0 { -x.mul_add(base, -1.0) * base } else { 0.0 };
        let (mut square, mut rest) = (Compensated { high: base, low }, Compensated { high: 1.0, low: 0.0 });
        let Some(squarings) = n.unsigned_abs().checked_ilog2() else { return 1.0 };
        for bit in 0..squarings {
            if n.unsigned_abs() >> bit & 1 == 1 {
                rest = rest.times(&square);
            }
            square = square.times(&square);
        }
        // As in Julia, the rounding of the last product is not made up for.
        let (high, low) = (square.high * rest.high, rest.cross(&square));
        if low.is_finite() && high != 0.0 { high + low } else { high }
    }

    /// `x` less the multiple of 2π that `mode` picks. `x` is not infinite.
    fn rem2pi(x: f64, mode: Mode) -> Result<f64, Throw> {
        let stays = match mode {
            Mode::Down => (0.0..=2.0 * PI).contains(&x),
            Mode::Up => (-2.0 * PI..=0.0).contains(&x),
            Mode::ToZero => x.abs() <= 2.0 * PI,
            _ => x.abs() <= PI,
        };
        if stays || x.is_nan() {
            return Ok(x);
        }
        if let Some(reduced) = reduce_small_angle(x, mode) {
            return Ok(reduced);
        }
        let context = Context::nearest(libm::frexp(x).1.max(0) as usize + 192);
        let (angle, turn) = (Exact::from_f64(x), Exact::pi(context.precision).scaled(1));
        let turns: IBig = angle.quotient(&turn, context.precision).to_integer(mode)?;
        Ok(angle.sum(&turn.product(&Exact::whole(-turns)), context.precision).to_f64())
    }
}
