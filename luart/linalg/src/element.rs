//! The two element types, and how they travel in stores.

use std::ops::{Add, Div, Mul, Sub};

use faer::c64;
use faer::traits::ComplexField;
use julu_luau::{MAX_STORE_LENGTH, Store, Throw};

pub trait Element:
    ComplexField<Real = f64, Canonical = Self>
    + Copy
    + 'static
    + From<f64>
    + Add<Output = Self>
    + Sub<Output = Self>
    + Mul<Output = Self>
    + Div<Output = Self>
{
    /// The store's values to an element.
    const WIDTH: usize;

    fn load(store: Store, index: usize) -> Result<Self, Throw>;
    fn parts(self) -> impl Iterator<Item = f64>;
    fn conjugated(self) -> Self;

    /// The sum of the parts' magnitudes, by which pivots are chosen.
    fn magnitude(self) -> f64 {
        self.parts().map(f64::abs).sum()
    }

    fn save(self, store: Store, index: usize) -> Result<(), Throw> {
        store.write(index * Self::WIDTH, self.parts())
    }
}

impl Element for f64 {
    const WIDTH: usize = 1;

    #[inline]
    fn load(store: Store, index: usize) -> Result<f64, Throw> {
        store.get(index)
    }

    fn parts(self) -> impl Iterator<Item = f64> {
        std::iter::once(self)
    }

    fn conjugated(self) -> f64 {
        self
    }
}

impl Element for c64 {
    const WIDTH: usize = 2;

    #[inline]
    fn load(store: Store, index: usize) -> Result<c64, Throw> {
        Ok(c64::new(store.get(2 * index)?, store.get(2 * index + 1)?))
    }

    fn parts(self) -> impl Iterator<Item = f64> {
        [self.re, self.im].into_iter()
    }

    fn conjugated(self) -> c64 {
        self.conj()
    }
}

/// Calls a generic function for the element type that `complex` chooses.
macro_rules! for_element {
    ($complex:expr, $function:ident($($argument:expr),*)) => {
        if $complex { $function::<faer::c64>($($argument),*) } else { $function::<f64>($($argument),*) }
    };
}
pub(crate) use for_element;

/// No more than a store could hold.
pub fn zeros<T: Element>(length: usize) -> Result<Vec<T>, Throw> {
    if length > MAX_STORE_LENGTH / T::WIDTH {
        return Err(Throw::OUT_OF_MEMORY);
    }
    let mut elements = Vec::new();
    elements.try_reserve_exact(length).map_err(|_| Throw::OUT_OF_MEMORY)?;
    elements.resize(length, T::from(0.0));
    Ok(elements)
}

pub fn read<T: Element>(store: Store) -> Result<Vec<T>, Throw> {
    let mut elements = zeros(store.len() / T::WIDTH)?;
    for (index, element) in elements.iter_mut().enumerate() {
        *element = T::load(store, index)?;
    }
    Ok(elements)
}

pub fn write<T: Element>(store: Store, elements: &[T]) -> Result<(), Throw> {
    store.write(0, elements.iter().flat_map(|element| element.parts()))
}

/// A position as an index from 0.
pub fn index(position: usize) -> Result<usize, Throw> {
    position.checked_sub(1).ok_or(Throw::BOUNDS)
}
