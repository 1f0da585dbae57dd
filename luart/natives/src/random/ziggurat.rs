//! Marsaglia and Tsang's ziggurats for the normal and exponential distributions.
//!
//! A draw is 52 random bits. They pick a layer and a place along it, which is usually under the curve.

use julu_luau::natives;

use super::layers::{EXPONENTIAL, NORMAL};

/// The place that `bits` of `width` bits pick, and whether it is under the layer above.
#[inline]
fn place(layers: &[f64; 256], bits: u64, width: u32) -> (f64, bool) {
    let layer = (bits & 0xff) as usize;
    let x = bits as f64 * (layers[layer] / (1_u64 << width) as f64);
    (x, x < width_above(layers, layer))
}

fn width_above(layers: &[f64; 256], layer: usize) -> f64 {
    match layer {
        0 => layers[255],
        1 => 0.0,
        _ => layers[layer - 1],
    }
}

/// Whether the point at `x`, and `height` of the way up its layer, is under the curve.
fn is_under(layers: &[f64; 256], layer: u8, x: f64, height: f64, density: impl Fn(f64) -> f64) -> bool {
    let (bottom, top) = (density(layers[usize::from(layer)]), density(width_above(layers, layer.into())));
    (top - bottom) * height + bottom < density(x)
}

natives! {
    /// The lowest bit gives the sign.
    fn normal_candidate(bits: u64) -> (f64, bool) {
        let (x, accepted) = place(&NORMAL, bits >> 1, 51);
        (if bits & 1 == 1 { -x } else { x }, accepted)
    }

    fn exponential_candidate(bits: u64) -> (f64, bool) {
        place(&EXPONENTIAL, bits, 52)
    }

    fn is_under_normal(layer: u8, x: f64, height: f64) -> bool {
        is_under(&NORMAL, layer, x, height, |x| pxfm::f_exp(-0.5 * x * x))
    }

    fn is_under_exponential(layer: u8, x: f64, height: f64) -> bool {
        is_under(&EXPONENTIAL, layer, x, height, |x| pxfm::f_exp(-x))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn assert_equal_areas(layers: &[f64; 256], density: impl Fn(f64) -> f64) {
        let base = layers[0] * density(layers[255]);
        for layer in 1..256 {
            let area = layers[layer] * (density(width_above(layers, layer)) - density(layers[layer]));
            assert!((area / base - 1.0).abs() < 1e-12, "layer {layer} has area {area}, not {base}");
        }
    }

    #[test]
    fn layers_have_equal_areas() {
        assert_equal_areas(&NORMAL, |x| (-0.5 * x * x).exp());
        assert_equal_areas(&EXPONENTIAL, |x| (-x).exp());
    }
}
