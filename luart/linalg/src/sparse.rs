//! Matrices in compressed sparse columns.
//!
//! faer orders the columns. Its sparse LU keeps the factors private, and Julia shows them, so the
//! elimination is Gilbert and Peierls's, written here.

use faer::dyn_stack::{MemBuffer, MemStack};
use faer::sparse::SymbolicSparseColMatRef;
use faer::sparse::linalg::amd;
use julu_luau::{Store, Throw, natives};

use crate::element::{Element, for_element, index, read, write, zeros};

/// The stores of a `SparseMatrixCSC`: `colptr`, `rowval` and `nzval`.
type Stores<'a> = (Store<'a>, Store<'a>, Store<'a>);

const UNSET: usize = usize::MAX;

struct Sparse<T> {
    starts: Vec<usize>,
    rows: Vec<usize>,
    values: Vec<T>,
}

fn read_indices(store: Store) -> Result<Vec<usize>, Throw> {
    store.to_vec()?.into_iter().map(index).collect()
}

fn write_indices(store: Store, indices: &[usize]) -> Result<(), Throw> {
    store.write(0, indices.iter().map(|index| index + 1))
}

impl<T: Element> Sparse<T> {
    fn new() -> Self {
        Sparse { starts: vec![0], rows: Vec::new(), values: Vec::new() }
    }

    fn read_square((starts, rows, values): Stores) -> Result<Self, Throw> {
        let a = Sparse { starts: read_indices(starts)?, rows: read_indices(rows)?, values: read(values)? };
        let fits = a.starts.last().is_some_and(|&end| end <= a.rows.len().min(a.values.len()));
        let valid = fits && a.starts.is_sorted() && a.rows.iter().all(|&row| row < a.order());
        if valid { Ok(a) } else { Err(Throw::BOUNDS) }
    }

    fn write(&self, (starts, rows, values): Stores) -> Result<(), Throw> {
        write_indices(starts, &self.starts)?;
        write_indices(rows, &self.rows)?;
        write(values, &self.values)
    }

    fn order(&self) -> usize {
        self.starts.len() - 1
    }

    fn column(&self, j: usize) -> impl Iterator<Item = (usize, T)> {
        let run = self.starts[j]..self.starts[j + 1];
        self.rows[run.clone()].iter().copied().zip(self.values[run].iter().copied())
    }

    fn push(&mut self, row: usize, value: T) -> Result<(), Throw> {
        if self.values.len() * T::WIDTH >= julu_luau::MAX_STORE_LENGTH {
            return Err(Throw::OUT_OF_MEMORY);
        }
        self.rows.push(row);
        self.values.push(value);
        Ok(())
    }

    fn sort_rows(&mut self) {
        for j in 0..self.order() {
            let mut entries: Vec<_> = self.column(j).collect();
            entries.sort_unstable_by_key(|entry| entry.0);
            for (at, entry) in (self.starts[j]..).zip(entries) {
                (self.rows[at], self.values[at]) = entry;
            }
        }
    }

    fn end_column(&mut self) {
        self.starts.push(self.rows.len());
    }
}

/// An order of the columns that keeps the factors sparse.
fn fill_reducing_order(starts: &[usize], rows: &[usize]) -> Result<Vec<usize>, Throw> {
    let n = starts.len() - 1;
    let (mut order, mut inverse) = (vec![0; n], vec![0; n]);
    let pattern = SymbolicSparseColMatRef::new_unsorted_checked(n, n, starts, None, rows);
    let request = amd::order_maybe_unsorted_scratch::<usize>(n, rows.len());
    let mut memory = MemBuffer::try_new(request).map_err(|_| Throw::OUT_OF_MEMORY)?;
    amd::order_maybe_unsorted(
        &mut order,
        &mut inverse,
        pattern,
        Default::default(),
        MemStack::new(&mut memory),
    )
    .map_err(|_| Throw::OUT_OF_MEMORY)?;
    Ok(order)
}

struct Factors<T> {
    lower: Sparse<T>,
    upper: Sparse<T>,
    /// The step at which each row was the pivot's.
    step_of: Vec<usize>,
}

impl<T: Element> Factors<T> {
    /// Adds to `reached` the rows that elimination fills in from `root`, each after all it affects.
    fn reach(&self, root: usize, step: usize, seen: &mut [usize], reached: &mut Vec<usize>) {
        let below = |row: usize| match self.step_of[row] {
            UNSET => &[][..],
            j => &self.lower.rows[self.lower.starts[j]..self.lower.starts[j + 1]],
        };
        seen[root] = step;
        let mut path = vec![(root, below(root).iter())];
        while let Some((row, rest)) = path.last_mut() {
            if let Some(&next) = rest.find(|&&next| seen[next] != step) {
                seen[next] = step;
                path.push((next, below(next).iter()));
            } else {
                reached.push(*row);
                path.pop();
            }
        }
    }
}

/// Takes the diagonal as the pivot while it is at least `threshold` times the largest candidate.
/// Gives `None` for a singular matrix.
fn eliminate<T: Element>(
    a: &Sparse<T>,
    order: &[usize],
    threshold: f64,
) -> Result<Option<Factors<T>>, Throw> {
    let n = a.order();
    let mut factors = Factors { lower: Sparse::new(), upper: Sparse::new(), step_of: vec![UNSET; n] };
    let (mut x, mut seen, mut reached) = (zeros::<T>(n)?, vec![UNSET; n], Vec::new());
    for (step, &j) in order.iter().enumerate() {
        for (row, value) in a.column(j) {
            x[row] = value;
            if seen[row] != step {
                factors.reach(row, step, &mut seen, &mut reached);
            }
        }
        let Factors { lower, upper, step_of } = &mut factors;
        for &row in reached.iter().rev().filter(|&&row| step_of[row] != UNSET) {
            let known = x[row];
            upper.push(step_of[row], known)?;
            lower.column(step_of[row]).skip(1).for_each(|(i, value)| x[i] -= value * known);
        }
        let candidates = reached.iter().copied().filter(|&row| step_of[row] == UNSET);
        let largest = candidates.max_by(|&i, &k| x[i].magnitude().total_cmp(&x[k].magnitude()));
        let Some(largest) = largest.filter(|&row| x[row].magnitude() != 0.0) else { return Ok(None) };
        let diagonal = if step_of[j] == UNSET { x[j].magnitude() } else { 0.0 };
        let chosen = if diagonal > threshold * x[largest].magnitude() { j } else { largest };
        let pivot = x[chosen];
        step_of[chosen] = step;
        upper.push(step, pivot)?;
        lower.push(chosen, T::from(1.0))?;
        for row in reached.drain(..) {
            if step_of[row] == UNSET {
                lower.push(row, x[row] / pivot)?;
            }
            x[row] = T::from(0.0);
        }
        lower.end_column();
        upper.end_column();
    }
    let Factors { lower, upper, step_of } = &mut factors;
    lower.rows.iter_mut().for_each(|row| *row = step_of[*row]);
    lower.sort_rows();
    upper.sort_rows();
    Ok(Some(factors))
}

fn factor<T: Element>(
    a: Stores,
    threshold: f64,
    (lower, upper): (Stores, Stores),
    (steps, order): (Store, Store),
) -> Result<bool, Throw> {
    let a = Sparse::<T>::read_square(a)?;
    let columns =
        if order.is_empty() { fill_reducing_order(&a.starts, &a.rows)? } else { read_indices(order)? };
    let Some(factors) = eliminate(&a, &columns, threshold)? else { return Ok(false) };
    factors.lower.write(lower)?;
    factors.upper.write(upper)?;
    write_indices(steps, &factors.step_of)?;
    write_indices(order, &columns).map(|()| true)
}

fn multiply<T: Element>(to: Store, (starts, rows, values): Stores, x: Store) -> Result<(), Throw> {
    let mut y = zeros::<T>(to.len() / T::WIDTH)?;
    for j in 0..x.len() / T::WIDTH {
        let factor = T::load(x, j)?;
        for at in index(starts.get(j)?)?..index(starts.get(j + 1)?)? {
            let total = y.get_mut(index(rows.get(at)?)?).ok_or(Throw::BOUNDS)?;
            *total += T::load(values, at)? * factor;
        }
    }
    write(to, &y)
}

natives! {
    /// Fills the empty stores of `factors` and of `orders`: the
    /// step of each row, and the order of the columns unless that is given. `false` means singular.
    fn sparse_lu<'a>(
        complex: bool,
        a: Stores<'a>,
        threshold: f64,
        factors: (Stores<'a>, Stores<'a>),
        orders: (Store<'a>, Store<'a>),
    ) -> Result<bool, Throw> {
        for_element!(complex, factor(a, threshold, factors, orders))
    }

    fn sparse_times_vector<'a>(complex: bool, to: Store<'a>, a: Stores<'a>, x: Store<'a>) -> Result<(), Throw> {
        for_element!(complex, multiply(to, a, x))
    }
}

#[cfg(test)]
mod tests {
    use super::{Sparse, eliminate};

    fn two_by_two(values: [f64; 4]) -> Sparse<f64> {
        Sparse { starts: vec![0, 2, 4], rows: vec![0, 1, 0, 1], values: values.to_vec() }
    }

    #[test]
    fn a_small_diagonal_gives_way_to_the_largest_pivot() {
        let factors = eliminate(&two_by_two([1.0, 16.0, 2.0, 8.0]), &[0, 1], 0.1).ok().flatten().unwrap();
        assert_eq!(factors.step_of, [1, 0]);
        assert_eq!(factors.lower.values, [1.0, 0.0625, 1.0]);
        assert_eq!(factors.upper.values, [16.0, 8.0, 1.5]);
    }

    #[test]
    fn a_singular_matrix_has_no_factors() {
        assert!(matches!(eliminate(&two_by_two([1.0, 2.0, 2.0, 4.0]), &[0, 1], 0.1), Ok(None)));
    }
}
