//! `BigFloat` conversions and arithmetic.

use dashu_base::UnsignedAbs;
use dashu_int::fast_div::ConstDivisor;
use dashu_int::{IBig, UBig};
use julu_luau::natives;

use super::exact::{Exact, Mode};
use super::value::Float::{Finite, Special};
use super::value::{BigFloat, Context, Float};
use crate::numbers::limbs::Big;

pub fn negated(x: &Float) -> Float {
    match x {
        Special(x) => Special(-x),
        Finite(x) => Finite(x.negated()),
    }
}

fn product(x: &Float, y: &Float) -> Float {
    match (x, y) {
        (Finite(x), Finite(y)) => Finite(x.product(y)),
        _ => Special(x.stand_in() * y.stand_in()),
    }
}

/// The remainder of truncating division, which is exact however far apart the exponents are.
fn remainder(x: &Exact, y: &Exact) -> Exact {
    if x.top() < y.top() {
        return x.clone();
    }
    let gap = x.exponent - y.exponent;
    let modulus = (&y.significand).unsigned_abs() << (-gap).max(0) as usize;
    if modulus.is_one() {
        return Exact::whole(IBig::ZERO);
    }
    let ring = ConstDivisor::new(modulus);
    let scale = ring.reduce(2_u8).pow(&UBig::from(gap.max(0).unsigned_abs()));
    let size = (ring.reduce((&x.significand).unsigned_abs()) * scale).residue();
    Exact::new(IBig::from_parts(x.significand.sign(), size), x.exponent.min(y.exponent))
}

natives! {
    fn bigfloat_from_float64(x: f64) -> BigFloat {
        BigFloat { value: Float::from_f64(x), precision: 53 }
    }

    fn bigfloat_from_bigint(n: Big) -> BigFloat {
        let exact = Exact::whole(n.0);
        BigFloat { precision: exact.bits().max(1), value: Float::from_exact(exact, 0.0) }
    }

    fn bigfloat_round(x: Float, context: Context) -> BigFloat {
        context.round(x)
    }

    fn bigfloat_round_to_whole(x: BigFloat, mode: Mode) -> BigFloat {
        let sign = x.value.stand_in();
        match x.value {
            Finite(exact) => BigFloat { value: Float::from_exact(exact.round_at(0, mode), sign), ..x },
            Special(_) => x,
        }
    }

    fn bigfloat_to_float(x: Float, precision: u8, bias: i32) -> f64 {
        x.to_binary(precision, bias)
    }

    /// A significand and a power of two, for a finite number.
    fn bigfloat_parts(x: Float) -> (Big, i64) {
        match x {
            Finite(x) => (Big(x.significand), x.exponent as i64),
            Special(_) => (Big(IBig::ZERO), 0),
        }
    }

    fn bigfloat_precision(x: BigFloat) -> usize {
        x.precision
    }

    fn bigfloat_sign_bit(x: Float) -> bool {
        x.stand_in().is_sign_negative() && !x.stand_in().is_nan()
    }

    fn bigfloat_is_finite(x: Float) -> bool {
        x.stand_in().is_finite()
    }

    /// -1, 0 or 1 as `x` is less, equal or greater; or NaN.
    fn bigfloat_order(x: Float, y: Float) -> f64 {
        let order = match (&x, &y) {
            (Finite(x), Finite(y)) => Some(x.compare(y)),
            _ => x.stand_in().partial_cmp(&y.stand_in()),
        };
        order.map_or(f64::NAN, |order| f64::from(order as i8))
    }

    fn bigfloat_ldexp(x: BigFloat, power: i64) -> BigFloat {
        match x.value {
            Finite(exact) => Context::nearest(x.precision).round(Finite(exact.scaled(power.into()))),
            Special(_) => x,
        }
    }

    fn bigfloat_add(x: Float, y: Float, context: Context) -> BigFloat {
        let cancelled = if context.mode == Mode::Down { -0.0 } else { 0.0 };
        context.round(match (x, y) {
            (Finite(x), Finite(y)) => Float::from_exact(x.sum(&y, context.precision), cancelled),
            (Special(0.0), finite @ Finite(_)) | (finite @ Finite(_), Special(0.0)) => finite,
            (x, y) => Special(x.stand_in() + y.stand_in()),
        })
    }

    fn bigfloat_sub(x: Float, y: Float, context: Context) -> BigFloat {
        bigfloat_add(x, negated(&y), context)
    }

    fn bigfloat_mul(x: Float, y: Float, context: Context) -> BigFloat {
        context.round(product(&x, &y))
    }

    fn bigfloat_fma(x: Float, y: Float, z: Float, context: Context) -> BigFloat {
        bigfloat_add(product(&x, &y), z, context)
    }

    fn bigfloat_div(x: Float, y: Float, context: Context) -> BigFloat {
        context.round(match (&x, &y) {
            (Finite(x), Finite(y)) => Finite(x.quotient(y, context.precision)),
            _ => Special(x.stand_in() / y.stand_in()),
        })
    }

    fn bigfloat_rem(x: Float, y: Float, context: Context) -> BigFloat {
        context.round(match (&x, &y) {
            (Finite(a), Finite(b)) => Float::from_exact(remainder(a, b), x.stand_in()),
            (Finite(_), Special(divisor)) if divisor.is_infinite() => x,
            _ => Special(libm::fmod(x.stand_in(), y.stand_in())),
        })
    }
}
