//! Products and factorisations of dense matrices, by faer.

use faer::diag::DiagMut;
use faer::dyn_stack::{MemBuffer, MemStack, StackReq};
use faer::linalg::cholesky::llt::factor as llt;
use faer::linalg::evd::{self, ComputeEigenvectors};
use faer::linalg::lu::partial_pivoting::factor as lu;
use faer::linalg::svd::{self, ComputeSvdVectors};
use faer::linalg::{matmul, triangular_solve};
use faer::{Accum, Conj, MatMut, MatRef, Par, c64};
use julu_luau::{Store, Throw, natives};

use crate::element::{Element, for_element, read, write, zeros};

struct Matrix<T> {
    elements: Vec<T>,
    rows: usize,
    columns: usize,
}

impl<T: Element> Matrix<T> {
    fn zeros(rows: usize, columns: usize) -> Result<Self, Throw> {
        let length = rows.checked_mul(columns).ok_or(Throw::OUT_OF_MEMORY)?;
        Ok(Matrix { elements: zeros(length)?, rows, columns })
    }

    fn read(store: Store, rows: usize) -> Result<Self, Throw> {
        let elements = read(store)?;
        // An empty store would pass for any number of rows, and memory is taken for each.
        if elements.is_empty() || !elements.len().is_multiple_of(rows) {
            return Err(Throw::BOUNDS);
        }
        Ok(Matrix { columns: elements.len() / rows, elements, rows })
    }

    fn read_square(store: Store, order: usize) -> Result<Self, Throw> {
        Matrix::read(store, order).and_then(|a| if a.columns == order { Ok(a) } else { Err(Throw::BOUNDS) })
    }

    fn view(&self) -> MatRef<'_, T> {
        MatRef::from_column_major_slice(&self.elements, self.rows, self.columns)
    }

    /// Transposed, unless the form is `N`.
    fn view_as(&self, form: u8) -> MatRef<'_, T> {
        if form == b'N' { self.view() } else { self.view().transpose() }
    }

    fn view_mut(&mut self) -> MatMut<'_, T> {
        MatMut::from_column_major_slice_mut(&mut self.elements, self.rows, self.columns)
    }

    /// About how many instructions it takes to pass over it once for each column of another.
    fn steps(&self, passes: usize) -> f64 {
        (self.elements.len() * T::WIDTH * T::WIDTH) as f64 * passes as f64 / 8.0
    }

    /// The same for a decomposition that iterates.
    fn spectral_steps(&self) -> f64 {
        40.0 * self.steps(self.rows.min(self.columns))
    }

    /// The conjugate transpose.
    fn adjoint(&self) -> Result<Self, Throw> {
        let mut flipped = Matrix::zeros(self.columns, self.rows)?;
        for (j, column) in self.elements.chunks_exact(self.rows).enumerate() {
            for (i, element) in column.iter().enumerate() {
                flipped.elements[j + i * self.columns] = element.conjugated();
            }
        }
        Ok(flipped)
    }
}

fn scratch(request: StackReq) -> Result<MemBuffer, Throw> {
    MemBuffer::try_new(request).map_err(|_| Throw::OUT_OF_MEMORY)
}

fn write_real_parts<T: Element>(store: Store, values: &[T]) -> Result<(), Throw> {
    store.write(0, values.iter().filter_map(|value| value.parts().next()))
}

/// A store, its number of rows, and whether it stands for itself, its transpose or its adjoint.
type Operand<'a> = (Store<'a>, usize, u8);

fn product<T: Element>(to: Store, left: Operand, right: Operand) -> Result<(), Throw> {
    let load = |(store, rows, form): Operand| {
        let mut matrix = Matrix::<T>::read(store, rows)?;
        if form == b'C' {
            matrix.elements.iter_mut().for_each(|element| *element = element.conjugated());
        }
        Ok::<_, Throw>(matrix)
    };
    let (a, b) = (load(left)?, load(right)?);
    let (left, right) = (left.2, right.2);
    if a.view_as(left).ncols() != b.view_as(right).nrows() {
        return Err(Throw::BOUNDS);
    }
    let mut result = Matrix::zeros(a.view_as(left).nrows(), b.view_as(right).ncols())?;
    let result = to.vm().patiently(a.steps(result.columns), move || {
        matmul::matmul(
            result.view_mut(),
            Accum::Replace,
            a.view_as(left),
            b.view_as(right),
            T::from(1.0),
            Par::Seq,
        );
        result
    })?;
    write(to, &result.elements)
}

/// The row swaps that, made in turn, bring row `order[i]` to place `i`.
fn swaps(order: &[usize], count: usize) -> Vec<usize> {
    let mut row_at: Vec<usize> = (0..order.len()).collect();
    let mut place_of = row_at.clone();
    let swap = |place: usize| {
        let other = place_of[order[place]];
        row_at.swap(place, other);
        place_of[row_at[other]] = other;
        other + 1
    };
    (0..count).map(swap).collect()
}

fn factor_lu<T: Element>(store: Store, rows: usize, pivots: Store) -> Result<bool, Throw> {
    let mut a = Matrix::<T>::read(store, rows)?;
    let (mut order, mut inverse) = (vec![0_usize; rows], vec![0_usize; rows]);
    let mut memory =
        scratch(lu::lu_in_place_scratch::<usize, T>(rows, a.columns, Par::Seq, Default::default()))?;
    let count = rows.min(a.columns);
    let (a, order) = store.vm().patiently(a.steps(count), move || {
        let stack = MemStack::new(&mut memory);
        lu::lu_in_place(a.view_mut(), &mut order, &mut inverse, Par::Seq, stack, Default::default());
        (a, order)
    })?;
    if (0..count).map(|i| a.elements[i + i * rows].magnitude()).any(|pivot| !pivot.is_normal()) {
        return Ok(false);
    }
    pivots.write(0, swaps(&order, count))?;
    write(store, &a.elements).map(|()| true)
}

fn factor_cholesky<T: Element>(store: Store, rows: usize, upper: bool) -> Result<bool, Throw> {
    let mut a = Matrix::<T>::read_square(store, rows)?;
    let mut memory = scratch(llt::cholesky_in_place_scratch::<T>(rows, Par::Seq, Default::default()))?;
    let mut lower = if upper { a.adjoint()? } else { Matrix { elements: a.elements.clone(), ..a } };
    let factor = store.vm().patiently(a.steps(rows), move || {
        let stack = MemStack::new(&mut memory);
        let outcome =
            llt::cholesky_in_place(lower.view_mut(), Default::default(), Par::Seq, stack, Default::default());
        outcome.is_ok().then_some(lower)
    })?;
    let Some(lower) = factor else { return Ok(false) };
    for j in 0..rows {
        for i in j..rows {
            let element = lower.elements[i + j * rows];
            if upper {
                a.elements[j + i * rows] = element.conjugated();
            } else {
                a.elements[i + j * rows] = element;
            }
        }
    }
    write(store, &a.elements).map(|()| true)
}

fn solve<T: Element>(triangle: Operand, upper: bool, unit: bool, sides: Store) -> Result<(), Throw> {
    let (store, rows, form) = triangle;
    let (a, mut x) = (Matrix::<T>::read_square(store, rows)?, Matrix::<T>::read(sides, rows)?);
    let conj = if form == b'C' { Conj::Yes } else { Conj::No };
    let x = sides.vm().patiently(a.steps(x.columns), move || {
        let (a, b) = (a.view_as(form), x.view_mut());
        // Reversing the order of the unknowns makes an upper triangle a lower one.
        let (a, b) = if upper { (a.reverse_rows_and_cols(), b.reverse_rows_mut()) } else { (a, b) };
        if unit {
            triangular_solve::solve_unit_lower_triangular_in_place_with_conj(a, conj, b, Par::Seq);
        } else {
            triangular_solve::solve_lower_triangular_in_place_with_conj(a, conj, b, Par::Seq);
        }
        x
    })?;
    write(sides, &x.elements)
}

/// Fills in the eigenvalues, and the eigenvectors if there is room for them. Gives whether it converged.
type Eigensolver<T> = fn(MatRef<T>, &mut [T], Option<MatMut<T>>, &mut MemStack) -> bool;

/// Leaves any eigenvectors in `store`, and gives whether it converged, and the `count` numbers of the spectrum.
fn eigen<T: Element>(
    store: Store,
    (order, count): (usize, usize),
    with_vectors: bool,
    request: fn(usize, ComputeEigenvectors) -> StackReq,
    solver: Eigensolver<T>,
) -> Result<(bool, Vec<T>), Throw> {
    let a = Matrix::<T>::read_square(store, order)?;
    let mut spectrum = zeros::<T>(count)?;
    let mut vectors = Matrix::zeros(order, if with_vectors { order } else { 0 })?;
    let wanted = if with_vectors { ComputeEigenvectors::Yes } else { ComputeEigenvectors::No };
    let mut memory = scratch(request(order, wanted))?;
    let (converged, spectrum, vectors) = store.vm().patiently(a.spectral_steps(), move || {
        let room = with_vectors.then(|| vectors.view_mut());
        (solver(a.view(), &mut spectrum, room, MemStack::new(&mut memory)), spectrum, vectors)
    })?;
    write(store, &vectors.elements).map(|()| (converged, spectrum))
}

fn hermitian_eigen<T: Element>(store: Store, values: Store, with_vectors: bool) -> Result<bool, Throw> {
    let request = |n, wanted| evd::self_adjoint_evd_scratch::<T>(n, wanted, Par::Seq, Default::default());
    let solver: Eigensolver<T> = |a, spectrum, vectors, stack| {
        let spectrum = DiagMut::from_slice_mut(spectrum);
        evd::self_adjoint_evd(a, spectrum, vectors, Par::Seq, stack, Default::default()).is_ok()
    };
    let (converged, spectrum) = eigen(store, (values.len(), values.len()), with_vectors, request, solver)?;
    write_real_parts(values, &spectrum).map(|()| converged)
}

fn general_eigen<T: Element>(
    store: Store,
    values: Store,
    with_vectors: bool,
    solver: Eigensolver<T>,
) -> Result<bool, Throw> {
    let request =
        |n, right| evd::evd_scratch::<T>(n, ComputeEigenvectors::No, right, Par::Seq, Default::default());
    let order = values.len() / 2;
    let (converged, spectrum) = eigen(store, (order, 2 * order / T::WIDTH), with_vectors, request, solver)?;
    write(values, &spectrum).map(|()| converged)
}

const COMPLEX_SOLVER: Eigensolver<c64> = |a, spectrum, vectors, stack| {
    let spectrum = DiagMut::from_slice_mut(spectrum);
    evd::evd_cplx(a, spectrum, None, vectors, Par::Seq, stack, Default::default()).is_ok()
};

/// The spectrum is the real parts and then the imaginary parts. A conjugate pair's columns get the real
/// and imaginary parts of the first one's eigenvector.
const REAL_SOLVER: Eigensolver<f64> = |a, spectrum, vectors, stack| {
    let (re, im) = spectrum.split_at_mut(a.nrows());
    let (re, im) = (DiagMut::from_slice_mut(re), DiagMut::from_slice_mut(im));
    evd::evd_real(a, re, im, None, vectors, Par::Seq, stack, Default::default()).is_ok()
};

fn singular<T: Element>(
    store: Store,
    rows: usize,
    values: Store,
    u: Store,
    vt: Store,
) -> Result<bool, Throw> {
    let a = Matrix::<T>::read(store, rows)?;
    let mut spectrum = zeros::<T>(rows.min(a.columns))?;
    let mut left = Matrix::<T>::zeros(rows, u.len() / T::WIDTH / rows)?;
    let mut right = Matrix::<T>::zeros(a.columns, vt.len() / T::WIDTH / a.columns)?;
    let wanted = |vectors: &Matrix<T>| match vectors.columns {
        0 => ComputeSvdVectors::No,
        count if count == spectrum.len() => ComputeSvdVectors::Thin,
        _ => ComputeSvdVectors::Full,
    };
    let request =
        svd::svd_scratch::<T>(rows, a.columns, wanted(&left), wanted(&right), Par::Seq, Default::default());
    let mut memory = scratch(request)?;
    let (outcome, spectrum, left, right) = store.vm().patiently(a.spectral_steps(), move || {
        let outcome = svd::svd(
            a.view(),
            DiagMut::from_slice_mut(&mut spectrum),
            (left.columns > 0).then(|| left.view_mut()),
            (right.columns > 0).then(|| right.view_mut()),
            Par::Seq,
            MemStack::new(&mut memory),
            Default::default(),
        );
        (outcome, spectrum, left, right)
    })?;
    write_real_parts(values, &spectrum)?;
    write(u, &left.elements)?;
    write(vt, &right.adjoint()?.elements).map(|()| outcome.is_ok())
}

natives! {
    fn linalg_product<'a>(complex: bool, to: Store<'a>, left: Operand<'a>, right: Operand<'a>) -> Result<(), Throw> {
        for_element!(complex, product(to, left, right))
    }

    /// LU with row pivoting, in place. Gives `false`, and changes nothing, if a pivot cannot be divided by.
    fn linalg_lu<'a>(complex: bool, a: Store<'a>, rows: usize, pivots: Store<'a>) -> Result<bool, Throw> {
        for_element!(complex, factor_lu(a, rows, pivots))
    }

    /// Factors one triangle in place. Gives `false`, and changes nothing, unless it is positive definite.
    fn linalg_cholesky(complex: bool, a: Store, rows: usize, upper: bool) -> Result<bool, Throw> {
        for_element!(complex, factor_cholesky(a, rows, upper))
    }

    /// Overwrites `sides` with the solution. `upper` describes the operand after any transposition.
    fn linalg_solve_triangle<'a>(
        complex: bool,
        triangle: Operand<'a>,
        upper: bool,
        unit: bool,
        sides: Store<'a>,
    ) -> Result<(), Throw> {
        for_element!(complex, solve(triangle, upper, unit, sides))
    }

    /// Reads the lower triangle of `a`, and leaves the eigenvectors there. Gives whether it converged.
    fn linalg_hermitian_eigen<'a>(complex: bool, a: Store<'a>, values: Store<'a>, vectors: bool) -> Result<bool, Throw> {
        for_element!(complex, hermitian_eigen(a, values, vectors))
    }

    /// Leaves the eigenvectors in `a`. Gives whether it converged.
    fn linalg_eigen<'a>(complex: bool, a: Store<'a>, values: Store<'a>, vectors: bool) -> Result<bool, Throw> {
        match complex {
            true => general_eigen(a, values, vectors, COMPLEX_SOLVER),
            false => general_eigen(a, values, vectors, REAL_SOLVER),
        }
    }

    /// The sizes of `u` and `vt` say how many singular vectors are wanted. Gives whether it converged.
    fn linalg_svd<'a>(
        complex: bool,
        a: Store<'a>,
        rows: usize,
        values: Store<'a>,
        u: Store<'a>,
        vt: Store<'a>,
    ) -> Result<bool, Throw> {
        for_element!(complex, singular(a, rows, values, u, vt))
    }
}

#[cfg(test)]
mod tests {
    use super::swaps;

    #[test]
    fn a_permutation_becomes_swaps() {
        assert_eq!(swaps(&[2, 0, 1], 3), [3, 3, 3]);
        assert_eq!(swaps(&[1, 3, 0, 2], 2), [2, 4]);
    }
}
