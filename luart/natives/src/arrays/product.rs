//! Products of `Float64` matrices.

use julu_luau::{Store, Throw, natives};

/// The product of column-major matrices. Each element is summed in order with fused multiply-adds,
/// which gives the bits that Julia's BLAS does.
fn product(left: &[f64], right: &[f64], rows: usize, inner: usize) -> Vec<f64> {
    let mut result = vec![0.0; rows * (right.len() / inner)];
    for (column, factors) in result.chunks_exact_mut(rows).zip(right.chunks_exact(inner)) {
        for (terms, factor) in left.chunks_exact(rows).zip(factors) {
            for (total, term) in column.iter_mut().zip(terms) {
                *total = term.mul_add(*factor, *total);
            }
        }
    }
    result
}

natives! {
    /// Fills `to` with the product of two matrices, the left of which has `rows` rows.
    fn matrix_product<'a>(to: Store<'a>, left: Store<'a>, right: Store<'a>, rows: i64) -> Result<(), Throw> {
        let rows = usize::try_from(rows).ok().filter(|rows| *rows > 0).ok_or(Throw::BOUNDS)?;
        let inner = left.len() / rows;
        if inner == 0 || to.len() / rows != right.len() / inner {
            return Err(Throw::BOUNDS);
        }
        to.write(0, product(&left.to_vec()?, &right.to_vec()?, rows, inner))
    }
}

#[cfg(test)]
mod tests {
    use super::product;

    #[test]
    fn multiplies_in_column_major_order() {
        let left = [1.0, 4.0, 2.0, 5.0, 3.0, 6.0];
        let right = [1.0, 0.0, 2.0, 0.0, 1.0, 1.0];
        assert_eq!(product(&left, &right, 2, 3), [7.0, 16.0, 5.0, 11.0]);
    }

    #[test]
    fn rounds_each_step_once() {
        assert_eq!(product(&[-1.0, 0.1], &[1.0, 10.0], 1, 2), [5.551115123125783e-17]);
    }
}
