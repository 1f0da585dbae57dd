//! The kernels of `packages/SpecialFunctions` that C's mathematical library has.

use julu_luau::natives;

natives! {
    fn special_erf(x: f64) -> f64 {
        libm::erf(x)
    }

    fn special_erfc(x: f64) -> f64 {
        libm::erfc(x)
    }

    fn special_gamma(x: f64) -> f64 {
        libm::tgamma(x)
    }

    fn special_logabsgamma(x: f64) -> (f64, i32) {
        libm::lgamma_r(x)
    }

    fn special_besselj(order: i32, x: f64) -> f64 {
        libm::jn(order, x)
    }

    fn special_bessely(order: i32, x: f64) -> f64 {
        libm::yn(order, x)
    }
}
