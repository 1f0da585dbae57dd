//! Hyperbolic functions of `Float64`.
//!
//! Where the textbook formulas are accurate they are used, since they round as Julia's results do.

use julu_luau::natives;
use pxfm::{f_exp, f_log, f_log1p};

/// Past this, `exp(x)` overflows before the functions do.
const EXP_LIMIT: f64 = 709.0;

/// Past this, `1` is lost beside `x * x`.
const LARGE: f64 = (1 << 28) as f64;

natives! {
    fn sinh(x: f64) -> f64 {
        if !(2.1..EXP_LIMIT).contains(&x.abs()) {
            return pxfm::f_sinh(x);
        }
        let grown = f_exp(x.abs());
        (0.5 * (grown - 1.0 / grown)).copysign(x)
    }

    fn cosh(x: f64) -> f64 {
        if !(1.0_f64.next_up()..EXP_LIMIT).contains(&x.abs()) {
            return pxfm::f_cosh(x);
        }
        let grown = f_exp(x.abs());
        0.5 * (grown + 1.0 / grown)
    }

    pub fn tanh(x: f64) -> f64 {
        if x.abs() > 0.5 { (1.0 - 2.0 / (f_exp(2.0 * x.abs()) + 1.0)).copysign(x) } else { pxfm::f_tanh(x) }
    }

    fn asinh(x: f64) -> f64 {
        let root = (1.0 + x * x).sqrt();
        match x.abs() {
            size @ ..2.0 => f_log1p(size + x * x / (1.0 + root)).copysign(x),
            size @ ..LARGE => f_log(2.0 * size + 1.0 / (root + size)).copysign(x),
            _ => pxfm::f_asinh(x),
        }
    }

    fn acosh(x: f64) -> f64 {
        let excess = x - 1.0;
        match x {
            1.0..2.0 => f_log1p(excess + (2.0 * excess + excess * excess).sqrt()),
            2.0..LARGE => f_log(2.0 * x - 1.0 / (x + (x * x - 1.0).sqrt())),
            _ => pxfm::f_acosh(x),
        }
    }

    fn atanh(x: f64) -> f64 {
        let size = x.abs();
        let doubled = if size < 0.5 { f_log1p(2.0 * size / (1.0 - size)) } else { f_log((1.0 + size) / (1.0 - size)) };
        (0.5 * doubled).copysign(x)
    }
}
