//! Reading the arguments of a native.

use std::cell::Cell;
use std::ops::Deref;
use std::slice;

use crate::raw::State;
use crate::vm::buffer_bytes;
use crate::{FromValue, Handle, Positions, Store, Throw, Value, Vm, ffi};

/// A type that a native may take.
pub trait Argument<'a>: Sized {
    /// How many Luau values it is read from.
    const COUNT: usize;

    fn read(arguments: &mut Arguments<'a>) -> Result<Self, Throw>;
}

#[derive(Clone, Copy, PartialEq)]
enum Borrow {
    Shared,
    Cells,
    Exclusive,
}

/// The arguments of one call, read from left to right.
pub struct Arguments<'a> {
    vm: Vm<'a>,
    values: &'a [Value<'a>],
    position: usize,
    /// For each kind of borrow, the positions of the buffers that are so borrowed, as bits.
    borrowed: [u64; 3],
}

impl<'a> Arguments<'a> {
    #[inline]
    pub(crate) fn new(vm: Vm<'a>) -> Arguments<'a> {
        let state = vm.state().cast::<State>();
        // SAFETY: the stack does not move for `'a`, and results are pushed above the arguments.
        let values = unsafe {
            slice::from_raw_parts((*state).base.cast(), (*state).top.offset_from_unsigned((*state).base))
        };
        Arguments { vm, values, position: 0, borrowed: [0; 3] }
    }

    #[inline(always)]
    pub fn read<T: Argument<'a>>(&mut self) -> Result<T, Throw> {
        T::read(self)
    }

    /// Pushes the native's results, and counts them.
    #[inline]
    pub fn finish<R: crate::Results<'a>>(self, results: R) -> Result<usize, Throw> {
        const { assert!(R::COUNT <= 20, "Luau keeps room for only 20 results") };
        // SAFETY: there is room, and this consumes the only `Arguments` of the call.
        unsafe { results.push(self.vm)? };
        Ok(R::COUNT)
    }

    #[inline]
    fn peek(&self) -> Value<'a> {
        self.values.get(self.position).copied().unwrap_or(Value::NIL)
    }

    #[inline]
    fn single<T: FromValue<'a>>(&mut self) -> Result<T, Throw> {
        let value = self.peek();
        self.position += 1;
        T::from_value(value, self.vm)
    }

    /// The next argument's bytes, unless an earlier argument borrows them in a way that conflicts.
    #[inline(always)]
    fn buffer(&mut self, borrow: Borrow) -> Result<*mut [u8], Throw> {
        let object = self.peek().as_object(ffi::LUA_TBUFFER).filter(|_| self.position < 64);
        let object = object.ok_or_else(|| Throw::expected("bytes"))?;
        let mut conflicts = self.borrowed.iter().fold(0, |all, some| all | some);
        if borrow != Borrow::Exclusive {
            conflicts &= !self.borrowed[borrow as usize];
        }
        while conflicts != 0 {
            if self.values[conflicts.trailing_zeros() as usize].as_object(ffi::LUA_TBUFFER) == Some(object) {
                return Err(Throw::expected("bytes that no other argument shares"));
            }
            conflicts &= conflicts - 1;
        }
        self.borrowed[borrow as usize] |= 1 << self.position;
        self.position += 1;
        Ok(unsafe { buffer_bytes(object) })
    }
}

macro_rules! arguments {
    ($([$($parameter:tt)*] $type:ty, $count:expr, |$arguments:ident| $read:expr;)*) => {$(
        impl<'a, $($parameter)*> Argument<'a> for $type {
            const COUNT: usize = $count;

            #[inline(always)]
            fn read($arguments: &mut Arguments<'a>) -> Result<Self, Throw> {
                $read
            }
        }
    )*};
}

macro_rules! single_arguments {
    ($($type:ty),*) => { arguments! { $([] $type, 1, |arguments| arguments.single();)* } };
}

single_arguments!(i8, u8, i16, u16, i32, u32, i64, u64, isize, usize, i128, u128, f32, f64, bool);
single_arguments!(&'a str, String, Value<'a>, Store<'a>, Positions<'a>);

/// All the remaining arguments.
#[derive(Clone, Copy)]
pub struct Rest<'a>(pub &'a [Value<'a>]);

impl<'a> Deref for Rest<'a> {
    type Target = [Value<'a>];

    fn deref(&self) -> &[Value<'a>] {
        self.0
    }
}

// SAFETY: `Arguments::buffer` has checked each borrow, and only arguments can borrow a buffer.
arguments! {
    [] Vm<'a>, 0, |arguments| Ok(arguments.vm);
    [T: 'static] Handle<T>, 1, |arguments| arguments.single();
    [] &'a [u8], 1, |arguments| match arguments.peek().as_object(ffi::LUA_TBUFFER) {
        Some(_) => Ok(unsafe { &*arguments.buffer(Borrow::Shared)? }),
        None => arguments.single(),
    };
    [] Vec<u8>, 1, |arguments| arguments.read::<&[u8]>().map(<[u8]>::to_vec);
    [] &'a mut [u8], 1, |arguments| Ok(unsafe { &mut *arguments.buffer(Borrow::Exclusive)? });
    [] &'a [Cell<u8>], 1, |arguments| Ok(unsafe { &*(arguments.buffer(Borrow::Cells)? as *const [Cell<u8>]) });
    [] Rest<'a>, 0, |arguments| Ok(Rest(arguments.values.get(arguments.position..).unwrap_or_default()));
    [T: Argument<'a>] Option<T>, T::COUNT, |arguments| {
        if arguments.peek().is_truthy() {
            return arguments.read().map(Some);
        }
        arguments.position += T::COUNT;
        Ok(None)
    };
}

macro_rules! tuple_arguments {
    ($(($($part:ident)*))*) => { arguments! {$(
        [$($part: Argument<'a>),*] ($($part,)*), 0 $(+ $part::COUNT)*, |arguments| {
            Ok(($(arguments.read::<$part>()?,)*))
        };
    )*} };
}

tuple_arguments!((A) (A B) (A B C) (A B C D) (A B C D E) (A B C D E F));
