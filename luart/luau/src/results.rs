//! Pushing the results of a native.

use crate::{IntoValue, Store, Throw, Value, Vm, raw};

/// A type that a native may return. To add one that is a single value, implement [`IntoValue`].
///
/// # Safety
/// When it succeeds, `push` pushes exactly `COUNT` values.
pub unsafe trait Results<'a> {
    const COUNT: usize;

    /// # Safety
    /// The stack has room for `COUNT` values.
    unsafe fn push(self, vm: Vm<'a>) -> Result<(), Throw>;
}

unsafe impl<'a, T: IntoValue<'a>> Results<'a> for T {
    const COUNT: usize = 1;

    #[inline]
    unsafe fn push(self, vm: Vm<'a>) -> Result<(), Throw> {
        let value = self.into_value(vm)?;
        unsafe { raw::push(vm.state(), value.raw) };
        Ok(())
    }
}

unsafe impl<'a, T: Results<'a>> Results<'a> for Result<T, Throw> {
    const COUNT: usize = T::COUNT;

    #[inline]
    unsafe fn push(self, vm: Vm<'a>) -> Result<(), Throw> {
        unsafe { self?.push(vm) }
    }
}

unsafe impl<'a, T: Results<'a>> Results<'a> for Option<T> {
    const COUNT: usize = T::COUNT;

    #[inline]
    unsafe fn push(self, vm: Vm<'a>) -> Result<(), Throw> {
        match self {
            Some(results) => unsafe { results.push(vm) },
            None => (0..T::COUNT).try_for_each(|_| unsafe { false.push(vm) }),
        }
    }
}

macro_rules! tuple_results {
    ($(($($part:ident)*))*) => {$(
        #[allow(non_snake_case, unused_variables)]
        unsafe impl<'a, $($part: Results<'a>),*> Results<'a> for ($($part,)*) {
            const COUNT: usize = 0 $(+ $part::COUNT)*;

            #[inline]
            unsafe fn push(self, vm: Vm<'a>) -> Result<(), Throw> {
                let ($($part,)*) = self;
                $(unsafe { $part.push(vm)? };)*
                Ok(())
            }
        }
    )*};
}

tuple_results! {
    () (A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F) (A B C D E F G) (A B C D E F G H)
    (A B C D E F G H I) (A B C D E F G H I J) (A B C D E F G H I J K) (A B C D E F G H I J K L)
}

/// A result that becomes a new buffer with these bytes.
pub struct NewBuffer(pub Vec<u8>);

impl<'a> IntoValue<'a> for NewBuffer {
    fn into_value(self, vm: Vm<'a>) -> Result<Value<'a>, Throw> {
        let mut buffer = vm.buffer(self.0.len())?;
        buffer.copy_from_slice(&self.0);
        buffer.into_value(vm)
    }
}

/// A result that becomes a new store with these elements.
pub struct NewStore<T>(pub Vec<T>);

impl<'a, T: IntoValue<'a>> IntoValue<'a> for NewStore<T> {
    fn into_value(self, vm: Vm<'a>) -> Result<Value<'a>, Throw> {
        Store::collect(vm, self.0)?.into_value(vm)
    }
}
