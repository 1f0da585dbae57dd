//! Luau tables used as arrays.

use std::ops::Range;
use std::{ptr, slice};

use crate::raw::{self, Table};
use crate::{Filler, FromValue, IntoValue, Throw, Value, Vm, ffi};

/// The most values that the array part of a Luau table holds.
pub const MAX_STORE_LENGTH: usize = 1 << 26;

/// A table whose values fill the start of its array part. Indices count Luau values from 0, and
/// one that is out of range is a `BoundsError`. Two `Store`s may be the same table.
#[derive(Clone, Copy)]
pub struct Store<'a> {
    vm: Vm<'a>,
    table: *mut Table,
}

impl<'a> Store<'a> {
    /// An empty store with room for `capacity` values.
    pub fn with_capacity(vm: Vm<'a>, capacity: usize) -> Result<Store<'a>, Throw> {
        Store::build(vm, capacity, |_| Ok(()))
    }

    /// A new store with room for `capacity` values, which `fill` writes.
    #[inline(always)]
    pub fn build(
        vm: Vm<'a>,
        capacity: usize,
        fill: impl FnOnce(&mut Filler<'a>) -> Result<(), Throw>,
    ) -> Result<Store<'a>, Throw> {
        if capacity > MAX_STORE_LENGTH {
            return Err(Throw::OUT_OF_MEMORY);
        }
        // SAFETY: the filler writes every place, even on a panic. The collector has not seen the table, so it
        // need not hear of the values.
        let table = unsafe { vm.adopt(ffi::LUA_TTABLE, raw::julu_new_table(vm.state(), capacity as i32))? };
        let store = Store::from_value(table, vm)?;
        let places = if capacity == 0 {
            &mut []
        } else {
            unsafe { slice::from_raw_parts_mut(store.array().cast(), capacity) }
        };
        fill(&mut Filler(places))?;
        Ok(store)
    }

    /// A new store made from a range of this one.
    #[inline(always)]
    pub fn derive(
        self,
        range: Range<usize>,
        capacity: usize,
        fill: impl FnOnce(&[Value<'a>], &mut Filler<'a>) -> Result<(), Throw> + Send,
    ) -> Result<Store<'a>, Throw> {
        self.check_range(&range)?;
        // SAFETY: as in `view`.
        Store::build(self.vm, capacity, |filler| fill(unsafe { self.slice(range) }, filler))
    }

    /// A new store of these elements.
    pub fn collect<T: IntoValue<'a>>(
        vm: Vm<'a>,
        elements: impl IntoIterator<Item = T>,
    ) -> Result<Store<'a>, Throw> {
        let elements = elements.into_iter();
        let store = Store::with_capacity(vm, elements.size_hint().0)?;
        store.write(0, elements)?;
        Ok(store)
    }

    pub fn vm(self) -> Vm<'a> {
        self.vm
    }

    #[inline]
    pub fn len(self) -> usize {
        unsafe { raw::julu_table_length(self.table) as usize }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.len() == 0
    }

    #[inline]
    pub fn get<T: FromValue<'a>>(self, index: usize) -> Result<T, Throw> {
        let Some(value) = self.value(index) else { return Err(Throw::BOUNDS) };
        T::from_value(value, self.vm)
    }

    /// Whether these values stand from `start` on.
    #[inline]
    pub fn holds(self, start: usize, values: &[Value]) -> bool {
        let is_at = |(at, value): (usize, &Value)| {
            self.value(start.wrapping_add(at)).is_some_and(|held| held.equals(*value))
        };
        values.iter().enumerate().all(is_at)
    }

    /// Replaces an element, or appends one when `index` is the length.
    #[inline]
    pub fn set(self, index: usize, element: impl IntoValue<'a>) -> Result<(), Throw> {
        let value = element.into_value(self.vm)?;
        self.check_start(index)?;
        self.put(index, value)
    }

    pub fn push(self, element: impl IntoValue<'a>) -> Result<(), Throw> {
        self.set(self.len(), element)
    }

    /// The elements in a range.
    pub fn read<T: FromValue<'a>>(self, range: Range<usize>) -> Result<Vec<T>, Throw> {
        self.check_range(&range)?;
        let mut elements = Vec::new();
        elements.try_reserve_exact(range.len()).map_err(|_| Throw::OUT_OF_MEMORY)?;
        for index in range {
            elements.push(self.get(index)?);
        }
        Ok(elements)
    }

    /// Lends the values in a range, for a loop with no check on each. `Send` keeps `look` from holding
    /// a store or the `Vm`, through which it could change them.
    #[inline(always)]
    pub fn view<R>(
        self,
        range: Range<usize>,
        look: impl FnOnce(&[Value<'a>]) -> R + Send,
    ) -> Result<R, Throw> {
        self.check_range(&range)?;
        Ok(look(unsafe { self.slice(range) }))
    }

    /// As [`Store::view`], to overwrite them. The range may run past the end, and `change` must then fill it.
    #[inline(always)]
    pub fn edit(
        self,
        range: Range<usize>,
        change: impl FnOnce(&mut [Value<'a>]) + Send,
    ) -> Result<(), Throw> {
        self.check_start(range.start)?;
        self.reserve(range.end)?;
        // SAFETY: there is room. `change` can bring in no object, so the collector need not hear of it.
        change(unsafe { self.slice(range) });
        Ok(())
    }

    /// As [`Store::edit`], for code that is also used with [`Store::build`].
    #[inline]
    pub fn refill(
        self,
        range: Range<usize>,
        fill: impl FnOnce(&mut Filler<'a>) -> Result<(), Throw> + Send,
    ) -> Result<(), Throw> {
        self.check_range(&range)?;
        self.reserve(range.end)?;
        // SAFETY: as in `edit`. A filler writes only whole values.
        let places = unsafe { self.slice(range) };
        fill(&mut Filler(unsafe { slice::from_raw_parts_mut(places.as_mut_ptr().cast(), places.len()) }))
    }

    pub fn to_vec<T: FromValue<'a>>(self) -> Result<Vec<T>, Throw> {
        self.read(0..self.len())
    }

    /// Writes elements from `start` on, growing the store if they run past its end.
    pub fn write<T: IntoValue<'a>>(
        self,
        start: usize,
        elements: impl IntoIterator<Item = T>,
    ) -> Result<(), Throw> {
        self.check_start(start)?;
        let mut indexed = (start..).zip(elements);
        indexed.try_for_each(|(index, element)| self.put(index, element.into_value(self.vm)?))
    }

    /// Copies a run of `from`, which may overlap its destination, to `at`. This store may grow.
    pub fn copy_from(self, at: usize, from: Store<'a>, run: Range<usize>) -> Result<(), Throw> {
        from.check_range(&run)?;
        self.check_start(at)?;
        if run.is_empty() {
            return Ok(());
        }
        self.reserve(at + run.len())?;
        // SAFETY: both runs were checked, and the arrays are looked up after the growth.
        unsafe {
            ptr::copy(from.array().add(run.start), self.array().add(at), run.len());
            if self.table != from.table {
                raw::julu_values_written(self.vm.state(), self.table);
            }
        }
        Ok(())
    }

    /// Drops values from the end, or appends `pattern` over and over, to reach `length` values.
    pub fn resize(self, length: usize, pattern: &[Value<'a>]) -> Result<(), Throw> {
        let old_length = self.len().min(self.capacity());
        self.reserve(length)?;
        // SAFETY: there is room for both lengths, and nothing else touches the array meanwhile.
        let values = unsafe { self.slice(length.min(old_length)..length.max(old_length)) };
        match pattern {
            _ if length <= old_length => values.fill(Value::NIL),
            [] => return Err(Throw::expected("values to grow a store with")),
            [value] => values.fill(*value),
            _ => values.iter_mut().zip(pattern.iter().cycle()).for_each(|(slot, value)| *slot = *value),
        }
        if pattern.iter().any(|value| value.is_collectable()) {
            unsafe { raw::julu_values_written(self.vm.state(), self.table) };
        }
        Ok(())
    }

    #[inline]
    fn capacity(self) -> usize {
        unsafe { (*self.table).capacity as usize }
    }

    #[inline]
    fn array(self) -> *mut Value<'a> {
        unsafe { (*self.table).array.cast() }
    }

    pub(crate) unsafe fn slice(self, range: Range<usize>) -> &'a mut [Value<'a>] {
        if range.is_empty() {
            return &mut [];
        }
        unsafe { slice::from_raw_parts_mut(self.array().add(range.start), range.len()) }
    }

    #[inline]
    fn value(self, index: usize) -> Option<Value<'a>> {
        (index < self.capacity()).then(|| unsafe { *self.array().add(index) }).filter(|value| !value.is_nil())
    }

    #[inline]
    fn put(self, index: usize, value: Value<'a>) -> Result<(), Throw> {
        self.reserve(index + 1)?;
        unsafe {
            let slot = self.array().add(index);
            slot.write(value);
            if value.is_collectable() {
                raw::julu_value_written(self.vm.state(), self.table, slot.cast());
            }
        }
        Ok(())
    }

    /// Checks that `index` is at most the length, so that writing there leaves no hole.
    #[inline]
    fn check_start(self, index: usize) -> Result<(), Throw> {
        if index == 0 || self.value(index - 1).is_some() { Ok(()) } else { Err(Throw::BOUNDS) }
    }

    #[inline]
    pub(crate) fn check_range(self, range: &Range<usize>) -> Result<(), Throw> {
        if range.start <= range.end { self.check_start(range.end) } else { Err(Throw::BOUNDS) }
    }

    /// Makes the first `length` places of the array part writable.
    #[inline]
    fn reserve(self, length: usize) -> Result<(), Throw> {
        if unsafe { (*self.table).readonly } != 0 {
            return Err(Throw::expected("a store that is not frozen"));
        }
        if length <= self.capacity() { Ok(()) } else { self.grow(length) }
    }

    #[cold]
    fn grow(self, length: usize) -> Result<(), Throw> {
        if length > MAX_STORE_LENGTH {
            return Err(Throw::OUT_OF_MEMORY);
        }
        let capacity = length.max(self.capacity() * 2).min(MAX_STORE_LENGTH) as i32;
        unsafe {
            self.vm.adopt(ffi::LUA_TTABLE, raw::julu_grow_table(self.vm.state(), self.table, capacity))?
        };
        Ok(())
    }
}

impl<'a> FromValue<'a> for Store<'a> {
    #[inline]
    fn from_value(value: Value<'a>, vm: Vm<'a>) -> Result<Store<'a>, Throw> {
        let table = value.as_object(ffi::LUA_TTABLE).ok_or_else(|| Throw::expected("a store"))?;
        Ok(Store { vm, table: table.cast() })
    }
}

impl<'a> IntoValue<'a> for Store<'a> {
    #[inline]
    fn into_value(self, _: Vm<'a>) -> Result<Value<'a>, Throw> {
        Ok(unsafe { Value::object(ffi::LUA_TTABLE, self.table.cast()) })
    }
}
