//! Inner loops that work on stores in place, for algorithms that are written in Julia.

use julu_luau::{Store, Throw, natives};

use crate::element::{Element, for_element, index, read, zeros};

/// A block of a matrix: the position of its first element, the matrix's rows, and the block's
/// extent along the side that the reflector does not span.
type Block = (usize, usize, usize);

fn reflect<T: Element>(a: Store, block: Block, v: Store, scale: Store, from_left: bool) -> Result<(), Throw> {
    let (first, stride, extent) = (index(block.0)?, block.1, block.2);
    let (v, scale) = (read::<T>(v)?, T::load(scale, 0)?);
    if from_left {
        for top in (0..extent).map(|j| first + j * stride) {
            let mut total = T::from(0.0);
            for (i, factor) in v.iter().enumerate() {
                total += factor.conjugated() * T::load(a, top + i)?;
            }
            subtract_multiple(a, top, &v, scale * total)?;
        }
    } else {
        let mut totals = zeros::<T>(extent)?;
        for (j, factor) in v.iter().enumerate() {
            for (i, total) in totals.iter_mut().enumerate() {
                *total += T::load(a, first + j * stride + i)? * *factor;
            }
        }
        for (j, factor) in v.iter().enumerate() {
            subtract_multiple(a, first + j * stride, &totals, scale * factor.conjugated())?;
        }
    }
    Ok(())
}

fn subtract_multiple<T: Element>(a: Store, start: usize, terms: &[T], factor: T) -> Result<(), Throw> {
    for (at, term) in (start..).zip(terms) {
        (T::load(a, at)? - *term * factor).save(a, at)?;
    }
    Ok(())
}

natives! {
    /// Multiplies a block of `a` by `I - scale * v * v'`. `scale` holds one element.
    fn linalg_reflect<'a>(
        complex: bool,
        a: Store<'a>,
        block: Block,
        v: Store<'a>,
        scale: Store<'a>,
        from_left: bool,
    ) -> Result<(), Throw> {
        for_element!(complex, reflect(a, block, v, scale, from_left))
    }

    /// The sum of the products of two stores' values.
    fn linalg_dot<'a>(x: Store<'a>, y: Store<'a>) -> Result<f64, Throw> {
        let mut totals = [0.0; 4];
        for at in 0..x.len() {
            totals[at % 4] += x.get::<f64>(at)? * y.get::<f64>(at)?;
        }
        Ok((totals[0] + totals[1]) + (totals[2] + totals[3]))
    }
}
