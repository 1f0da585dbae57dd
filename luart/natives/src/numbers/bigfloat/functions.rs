//! Roots and transcendental functions of `BigFloat`. `dashu` truncates each, with spare bits.

use dashu_base::{Approximation, Sign};
use dashu_float::round::mode::Zero;
use dashu_float::{FBig, FpError, FpResult, Repr};
use julu_luau::{Throw, Vm, natives};

use super::arithmetic::negated;
use super::exact::{Exact, SPARE_BITS};
use super::value::Float::{Finite, Special};
use super::value::{BigFloat, Context, Float};
use crate::numbers::bigint::product_steps;

type Truncating = dashu_float::Context<Zero>;

/// Arguments may have binary exponents up to two to this power, as `dashu`'s are as wide as a pointer.
const WIDE_RANGE: u32 = 30;

/// The same, for functions that work with as many bits as the exponent counts.
const NARROW_RANGE: u32 = 16;

fn to_repr(x: &Exact, range: u32) -> Result<Repr<2>, Throw> {
    if x.top().abs() > 1 << range {
        return Err(Throw::argument(format!(
            "this function takes a BigFloat whose binary exponent is within 2^{range}"
        )));
    }
    Ok(Repr::new(x.significand.clone(), x.exponent as isize))
}

fn from_repr(x: Repr<2>) -> Exact {
    let (significand, exponent) = x.into_parts();
    Exact::new(significand, exponent as i128)
}

fn compute(
    vm: Vm,
    context: Context,
    function: impl FnOnce(&Truncating) -> FpResult<FBig<Zero, 2>> + Send + 'static,
) -> Result<BigFloat, Throw> {
    let bits = context.precision + SPARE_BITS;
    let signed = |size: f64, sign: Sign| Special(if sign == Sign::Negative { -size } else { size });
    let result = match vm.patiently(series_steps(bits), move || function(&Truncating::new(bits)))? {
        Ok(Approximation::Exact(x)) if x.repr().is_infinite() => signed(f64::INFINITY, x.repr().sign()),
        Ok(Approximation::Exact(x)) if x.repr().is_neg_zero() => Special(-0.0),
        Ok(Approximation::Exact(x)) => Float::from_exact(from_repr(x.into_repr()), 0.0),
        Ok(Approximation::Inexact(x, _)) => Float::from_exact(from_repr(x.into_repr()).nudged(bits), 0.0),
        Err(FpError::Overflow(sign)) => signed(f64::INFINITY, sign),
        Err(FpError::Underflow(sign)) => signed(0.0, sign),
        Err(error @ FpError::ZivRetryLimitExceeded) => return Err(Throw::error(error.to_string())),
        Err(_) => Special(f64::NAN),
    };
    Ok(context.round(result))
}

fn series_steps(bits: usize) -> f64 {
    100.0 * (bits as f64).sqrt() * product_steps(bits)
}

impl Exact {
    /// Good for rounding to `precision` bits.
    pub fn pi(precision: usize) -> Exact {
        let bits = precision + SPARE_BITS;
        from_repr(Truncating::new(bits).pi::<2>(None).value().into_repr()).nudged(bits)
    }
}

/// A function's value at a zero, an infinity or NaN, given its value as a double: a whole number, not
/// finite, or a multiple of π/4.
fn from_limit(limit: f64, context: Context) -> BigFloat {
    if !limit.is_finite() || limit == limit.trunc() {
        return context.round(Float::from_f64(limit));
    }
    let quarters = Exact::from_f64((limit / std::f64::consts::FRAC_PI_4).round());
    context.round(Finite(Exact::pi(context.precision + 64).product(&quarters).scaled(-2)))
}

macro_rules! unary_natives {
    ($($name:ident = $method:ident($($cache:expr)?), $double:path, $range:ident;)* @others $($others:tt)*) => {
        natives! {
            $(fn $name(vm: Vm, x: Float, context: Context) -> Result<BigFloat, Throw> {
                match x {
                    Special(x) => Ok(from_limit($double(x), context)),
                    Finite(x) => {
                        let x = to_repr(&x, $range)?;
                        compute(vm, context, move |truncating| truncating.$method(&x $(, $cache)?))
                    }
                }
            })*
            $($others)*
        }
    };
}

unary_natives! {
    bigfloat_sqrt = sqrt(), libm::sqrt, WIDE_RANGE;
    bigfloat_cbrt = cbrt(), libm::cbrt, WIDE_RANGE;
    bigfloat_exp = exp(None), libm::exp, NARROW_RANGE;
    bigfloat_expm1 = exp_m1(None), libm::expm1, NARROW_RANGE;
    bigfloat_log = ln(None), libm::log, WIDE_RANGE;
    bigfloat_log2 = log2(None), libm::log2, WIDE_RANGE;
    bigfloat_log10 = log10(None), libm::log10, WIDE_RANGE;
    bigfloat_log1p = ln_1p(None), libm::log1p, NARROW_RANGE;
    bigfloat_sin = sin(None), libm::sin, NARROW_RANGE;
    bigfloat_cos = cos(None), libm::cos, NARROW_RANGE;
    bigfloat_tan = tan(None), libm::tan, NARROW_RANGE;
    bigfloat_sinpi = sin_pi(None), libm::sin, NARROW_RANGE;
    bigfloat_cospi = cos_pi(None), libm::cos, NARROW_RANGE;
    bigfloat_asin = asin(None), libm::asin, NARROW_RANGE;
    bigfloat_acos = acos(None), libm::acos, NARROW_RANGE;
    bigfloat_atan = atan(None), libm::atan, NARROW_RANGE;
    bigfloat_sinh = sinh(None), libm::sinh, NARROW_RANGE;
    bigfloat_cosh = cosh(None), libm::cosh, NARROW_RANGE;
    bigfloat_tanh = tanh(None), libm::tanh, NARROW_RANGE;
    bigfloat_asinh = asinh(None), libm::asinh, NARROW_RANGE;
    bigfloat_acosh = acosh(None), libm::acosh, NARROW_RANGE;
    bigfloat_atanh = atanh(None), libm::atanh, NARROW_RANGE;

    @others

    fn bigfloat_pi(vm: Vm, context: Context) -> Result<BigFloat, Throw> {
        let bits = context.precision;
        Ok(context.round(Finite(vm.patiently(series_steps(bits), move || Exact::pi(bits))?)))
    }

    fn bigfloat_atan2(vm: Vm, y: Float, x: Float, context: Context) -> Result<BigFloat, Throw> {
        let (Finite(rise), Finite(run)) = (&y, &x) else {
            return Ok(from_limit(libm::atan2(y.stand_in(), x.stand_in()), context));
        };
        let (rise, run) = (to_repr(rise, WIDE_RANGE)?, to_repr(run, WIDE_RANGE)?);
        compute(vm, context, move |truncating| truncating.atan2(&rise, &run, None))
    }

    fn bigfloat_hypot(vm: Vm, x: Float, y: Float, context: Context) -> Result<BigFloat, Throw> {
        match (&x, &y) {
            (Finite(x), Finite(y)) => {
                let (x, y) = (to_repr(x, WIDE_RANGE)?, to_repr(y, WIDE_RANGE)?);
                compute(vm, context, move |truncating| truncating.hypot(&x, &y))
            }
            (Special(0.0), other @ Finite(size)) | (other @ Finite(size), Special(0.0)) => {
                Ok(context.round(if size.is_negative() { negated(other) } else { other.clone() }))
            }
            _ => Ok(from_limit(libm::hypot(x.stand_in(), y.stand_in()), context)),
        }
    }

    fn bigfloat_power(vm: Vm, x: Float, y: Float, context: Context) -> Result<BigFloat, Throw> {
        let (Finite(base), Finite(power), false) = (&x, &y, x.stand_in().abs() == 1.0) else {
            return Ok(from_limit(libm::pow(x.stand_in(), y.stand_in()), context));
        };
        let (base, power) = (to_repr(base, WIDE_RANGE)?, to_repr(power, WIDE_RANGE)?);
        compute(vm, context, move |truncating| truncating.powf(&base, &power, None))
    }
}
