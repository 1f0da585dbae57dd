//! `JuluValue`, to and from a [`Datum`].

use std::any::Any;
use std::ffi::{CStr, c_char, c_void};
use std::{ptr, slice, str};

use julu_session::Datum;

use crate::Status;

pub const JULU_NOTHING: i32 = 0;
/// In `integer`.
pub const JULU_BOOL: i32 = 1;
/// In `integer`.
pub const JULU_INT: i32 = 2;
/// In `real`.
pub const JULU_FLOAT: i32 = 3;
/// `items` is `length` bytes of UTF-8. From Julu, a zero follows them.
pub const JULU_TEXT: i32 = 4;
/// `items` is `length` of `int64_t`.
pub const JULU_INTS: i32 = 5;
/// `items` is `length` of `double`.
pub const JULU_FLOATS: i32 = 6;
/// `items` is `length` of `JuluValue`, each a `JULU_TEXT`.
pub const JULU_TEXTS: i32 = 7;

/// A value that the host and Julia can give each other. Its `kind` says which other fields count.
#[repr(C)]
#[derive(Clone, Copy)]
pub struct Value {
    kind: i32,
    integer: i64,
    real: f64,
    items: *const c_void,
    length: usize,
}

/// # Safety
/// `start` is null, or points to `length` items that outlive `'a`.
pub unsafe fn items<'a, T>(start: *const T, length: usize) -> Result<&'a [T], Status> {
    match length {
        0 => Ok(&[]),
        _ if start.is_null() => Err(Status::NullPointer),
        _ => Ok(unsafe { slice::from_raw_parts(start, length) }),
    }
}

/// # Safety
/// `start` is null, or a string that ends in a zero byte.
pub unsafe fn text(start: *const c_char) -> Result<String, Status> {
    if start.is_null() {
        return Err(Status::NullPointer);
    }
    unsafe { CStr::from_ptr(start) }.to_str().map(String::from).map_err(|_| Status::InvalidUtf8)
}

impl Value {
    /// cbindgen:ignore
    pub const NOTHING: Value =
        Value { kind: JULU_NOTHING, integer: 0, real: 0.0, items: ptr::null(), length: 0 };

    /// # Safety
    /// Its items are as its kind and length say.
    pub unsafe fn datum(&self) -> Result<Datum, Status> {
        unsafe {
            Ok(match self.kind {
                JULU_NOTHING => Datum::Nothing,
                JULU_BOOL => Datum::Bool(self.integer != 0),
                JULU_INT => Datum::Int(self.integer),
                JULU_FLOAT => Datum::Float(self.real),
                JULU_TEXT => Datum::Text(self.text()?),
                JULU_INTS => Datum::Ints(items(self.items.cast(), self.length)?.to_vec()),
                JULU_FLOATS => Datum::Floats(items(self.items.cast(), self.length)?.to_vec()),
                JULU_TEXTS => {
                    let texts = items::<Value>(self.items.cast(), self.length)?;
                    Datum::Texts(texts.iter().map(|text| text.text()).collect::<Result<_, _>>()?)
                }
                _ => return Err(Status::InvalidValue),
            })
        }
    }

    unsafe fn text(&self) -> Result<String, Status> {
        if self.kind != JULU_TEXT {
            return Err(Status::InvalidValue);
        }
        let bytes = unsafe { items(self.items.cast(), self.length)? };
        str::from_utf8(bytes).map(String::from).map_err(|_| Status::InvalidUtf8)
    }
}

/// Owns what the pointers that C has been given point to.
#[derive(Default)]
pub struct Loans(Vec<Box<dyn Any>>);

impl Loans {
    pub fn keep<T: 'static>(&mut self, items: Vec<T>) -> *const T {
        let start = items.as_ptr();
        self.0.push(Box::new(items));
        start
    }

    fn list<T: 'static>(&mut self, kind: i32, items: Vec<T>) -> Value {
        Value { kind, length: items.len(), items: self.keep(items).cast(), ..Value::NOTHING }
    }

    /// A zero byte would end the string early, so it is spelt as in Julia.
    pub fn text(&mut self, text: &str) -> *const c_char {
        self.lend(Datum::Text(text.replace('\0', "\\0"))).items.cast()
    }

    pub fn lend(&mut self, datum: Datum) -> Value {
        match datum {
            Datum::Nothing => Value::NOTHING,
            Datum::Bool(truth) => Value { kind: JULU_BOOL, integer: truth.into(), ..Value::NOTHING },
            Datum::Int(integer) => Value { kind: JULU_INT, integer, ..Value::NOTHING },
            Datum::Float(real) => Value { kind: JULU_FLOAT, real, ..Value::NOTHING },
            Datum::Text(text) => {
                Value { length: text.len(), ..self.list(JULU_TEXT, (text + "\0").into_bytes()) }
            }
            Datum::Ints(ints) => self.list(JULU_INTS, ints),
            Datum::Floats(floats) => self.list(JULU_FLOATS, floats),
            Datum::Texts(texts) => {
                let values = texts.into_iter().map(|text| self.lend(Datum::Text(text))).collect();
                self.list::<Value>(JULU_TEXTS, values)
            }
        }
    }
}
