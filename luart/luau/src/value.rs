//! One Luau value, and the Rust types that are held as one.

use std::ffi::{c_int, c_void};
use std::marker::PhantomData;
use std::slice;

use crate::raw::{LuauString, Payload, TValue};
use crate::wide::{join_wide, split_wide};
use crate::{Throw, Vm, ffi, is_narrow};

/// Any Luau value. The collector does not run during a native, so it is valid until that returns.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Value<'a> {
    pub(crate) raw: TValue,
    call: PhantomData<Vm<'a>>,
}

impl<'a> Value<'a> {
    pub const NIL: Value<'a> = Value::new(ffi::LUA_TNIL, Payload { bits: 0 }, 0);

    #[inline]
    const fn new(kind: c_int, payload: Payload, extra: u32) -> Value<'a> {
        Value { raw: TValue { payload, extra, kind }, call: PhantomData }
    }

    /// # Safety
    /// `object` is of this kind, and lives for `'a`.
    #[inline]
    pub(crate) unsafe fn object(kind: c_int, object: *mut c_void) -> Value<'a> {
        Value::new(kind, Payload { object }, 0)
    }

    #[inline]
    pub fn float(number: f64) -> Value<'a> {
        Value::new(ffi::LUA_TNUMBER, Payload { number }, 0)
    }

    #[inline]
    pub fn boolean(boolean: bool) -> Value<'a> {
        let mut payload = Payload { bits: 0 };
        payload.boolean = boolean.into();
        Value::new(ffi::LUA_TBOOLEAN, payload, 0)
    }

    /// A number when narrow, else a light userdata.
    #[inline]
    pub fn int(int: i64) -> Value<'a> {
        if is_narrow(int) {
            return Value::float(int as f64);
        }
        let (word, tag) = split_wide(int);
        Value::new(ffi::LUA_TLIGHTUSERDATA, Payload { word }, tag)
    }

    #[inline]
    pub fn as_float(self) -> Option<f64> {
        // SAFETY: here and below, the kind says which field of the payload is set.
        if self.raw.kind == ffi::LUA_TNUMBER { Some(unsafe { self.raw.payload.number }) } else { None }
    }

    #[inline]
    pub fn as_boolean(self) -> Option<bool> {
        if self.raw.kind == ffi::LUA_TBOOLEAN { Some(unsafe { self.raw.payload.boolean != 0 }) } else { None }
    }

    /// A whole number, or a wide integer.
    #[inline]
    pub fn as_int(self) -> Option<i64> {
        match self.as_float() {
            Some(number) => Some(number as i64).filter(|&int| int as f64 == number),
            None => self.as_wide(),
        }
    }

    #[inline]
    pub(crate) fn as_wide(self) -> Option<i64> {
        (self.raw.kind == ffi::LUA_TLIGHTUSERDATA)
            .then(|| join_wide(unsafe { self.raw.payload.word }, self.raw.extra))
    }

    /// The bytes of a string.
    #[inline]
    pub fn as_bytes(self) -> Option<&'a [u8]> {
        let string = self.as_object(ffi::LUA_TSTRING)?.cast::<LuauString>();
        // SAFETY: strings never change, and this one lives for `'a`.
        Some(unsafe { slice::from_raw_parts((&raw const (*string).data).cast(), (*string).length as usize) })
    }

    #[inline]
    pub(crate) fn as_object(self, kind: c_int) -> Option<*mut c_void> {
        if self.raw.kind == kind { Some(unsafe { self.raw.payload.object }) } else { None }
    }

    #[inline]
    pub fn is_nil(self) -> bool {
        self.raw.kind == ffi::LUA_TNIL
    }

    /// Whether this is anything but `nil` and `false`.
    #[inline]
    pub fn is_truthy(self) -> bool {
        !self.is_nil() && self.as_boolean() != Some(false)
    }

    #[inline]
    pub(crate) fn is_collectable(self) -> bool {
        self.raw.kind >= ffi::LUA_TSTRING
    }

    /// Bits that equal numbers, booleans and strings share, in every process and on every target.
    #[inline]
    pub fn content_bits(self) -> u64 {
        match (self.as_float(), self.as_object(ffi::LUA_TSTRING)) {
            // Adding zero clears the sign that an integer zero may have.
            (Some(number), _) => (number + 0.0).to_bits(),
            (_, Some(string)) => unsafe { (*string.cast::<LuauString>()).hash }.into(),
            _ => self.as_wide().map_or(self.is_truthy().into(), i64::cast_unsigned),
        }
    }

    /// Luau's `==`, without metamethods.
    #[inline]
    pub fn equals(self, other: Value) -> bool {
        match self.as_float() {
            Some(number) => other.as_float() == Some(number),
            None if self.is_collectable() => self.address() == other.address(),
            None => self.raw.kind == other.raw.kind && self.content_bits() == other.content_bits(),
        }
    }

    /// The address of a string, table or other object, which never moves.
    #[inline]
    pub fn address(self) -> Option<usize> {
        self.is_collectable().then(|| unsafe { self.raw.payload.object.addr() })
    }
}

/// A type that is read from one Luau value.
pub trait FromValue<'a>: Sized {
    fn from_value(value: Value<'a>, vm: Vm<'a>) -> Result<Self, Throw>;
}

/// A type that is written as one Luau value.
pub trait IntoValue<'a> {
    fn into_value(self, vm: Vm<'a>) -> Result<Value<'a>, Throw>;
}

macro_rules! from_value {
    ($($type:ty, $expected:expr, $read:expr;)*) => {$(
        impl<'a> FromValue<'a> for $type {
            #[inline]
            fn from_value(value: Value<'a>, _: Vm<'a>) -> Result<Self, Throw> {
                let read: fn(Value<'a>) -> Option<Self> = $read;
                read(value).ok_or_else(|| Throw::expected($expected))
            }
        }
    )*};
}

macro_rules! into_value {
    ($($type:ty, $write:expr;)*) => {$(
        impl<'a> IntoValue<'a> for $type {
            #[inline]
            fn into_value(self, vm: Vm<'a>) -> Result<Value<'a>, Throw> {
                let write: fn(Self, Vm<'a>) -> Result<Value<'a>, Throw> = $write;
                write(self, vm)
            }
        }
    )*};
}

macro_rules! small_integers {
    ($($type:ty),*) => {
        from_value! {$(
            $type, concat!("an integer that fits ", stringify!($type)), |value| value.as_int()?.try_into().ok();
        )*}
        into_value! {$($type, |int, _| Ok(Value::int(int as i64));)*}
    };
}

small_integers!(i8, u8, i16, u16, i32, u32, isize, usize);

from_value! {
    Value<'a>, "a value", Some;
    i64, "an integer", Value::as_int;
    u64, "an integer", |value| Some(value.as_int()? as u64);
    f64, "a float", Value::as_float;
    f32, "a float", |value| Some(value.as_float()? as f32);
    bool, "a Bool", Value::as_boolean;
    i128, "a 128-bit integer", |value| Some(i128::from_le_bytes(value.as_bytes()?.try_into().ok()?));
    u128, "a 128-bit integer", |value| Some(u128::from_le_bytes(value.as_bytes()?.try_into().ok()?));
    &'a [u8], "a string", Value::as_bytes;
    Vec<u8>, "a string", |value| Some(value.as_bytes()?.to_vec());
    &'a str, "a string of valid UTF-8", |value| str::from_utf8(value.as_bytes()?).ok();
    String, "a string of valid UTF-8", |value| Some(str::from_utf8(value.as_bytes()?).ok()?.to_owned());
}

into_value! {
    Value<'a>, |value, _| Ok(value);
    i64, |int, _| Ok(Value::int(int));
    u64, |int, _| Ok(Value::int(int as i64));
    f64, |number, _| Ok(Value::float(number));
    f32, |number, _| Ok(Value::float(number.into()));
    bool, |boolean, _| Ok(Value::boolean(boolean));
    i128, |int, vm| vm.string(&int.to_le_bytes());
    u128, |int, vm| vm.string(&int.to_le_bytes());
    &[u8], |bytes, vm| vm.string(bytes);
    Vec<u8>, |bytes, vm| vm.string(&bytes);
    &str, |text, vm| vm.string(text.as_bytes());
    String, |text, vm| vm.string(text.as_bytes());
}
