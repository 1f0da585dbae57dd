//! `JuluValue`, to and from a [`Datum`].

use std::any::Any;
use std::ffi::{CStr, c_char, c_void};
use std::{ptr, slice, str};

use julu_session::Datum;

use crate::Status;

const NOTHING: i32 = 0;
const BOOL: i32 = 1;
const INT: i32 = 2;
const FLOAT: i32 = 3;
const TEXT: i32 = 4;
const INTS: i32 = 5;
const FLOATS: i32 = 6;
const TEXTS: i32 = 7;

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
    pub const NOTHING: Value = Value { kind: NOTHING, integer: 0, real: 0.0, items: ptr::null(), length: 0 };

    /// # Safety
    /// Its items are as its kind and length say.
    pub unsafe fn datum(&self) -> Result<Datum, Status> {
        unsafe {
            Ok(match self.kind {
                NOTHING => Datum::Nothing,
                BOOL => Datum::Bool(self.integer != 0),
                INT => Datum::Int(self.integer),
                FLOAT => Datum::Float(self.real),
                TEXT => Datum::Text(self.text()?),
                INTS => Datum::Ints(items(self.items.cast(), self.length)?.to_vec()),
                FLOATS => Datum::Floats(items(self.items.cast(), self.length)?.to_vec()),
                TEXTS => {
                    let texts = items::<Value>(self.items.cast(), self.length)?;
                    Datum::Texts(texts.iter().map(|text| text.text()).collect::<Result<_, _>>()?)
                }
                _ => return Err(Status::InvalidValue),
            })
        }
    }

    unsafe fn text(&self) -> Result<String, Status> {
        if self.kind != TEXT {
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
    fn keep<T: 'static>(&mut self, kind: i32, items: Vec<T>) -> Value {
        let value = Value { kind, items: items.as_ptr().cast(), length: items.len(), ..Value::NOTHING };
        self.0.push(Box::new(items));
        value
    }

    pub fn text(&mut self, text: &str) -> *const c_char {
        self.lend(text.into()).items.cast()
    }

    pub fn lend(&mut self, datum: Datum) -> Value {
        match datum {
            Datum::Nothing => Value::NOTHING,
            Datum::Bool(truth) => Value { kind: BOOL, integer: truth.into(), ..Value::NOTHING },
            Datum::Int(integer) => Value { kind: INT, integer, ..Value::NOTHING },
            Datum::Float(real) => Value { kind: FLOAT, real, ..Value::NOTHING },
            Datum::Text(text) => Value { length: text.len(), ..self.keep(TEXT, (text + "\0").into_bytes()) },
            Datum::Ints(ints) => self.keep(INTS, ints),
            Datum::Floats(floats) => self.keep(FLOATS, floats),
            Datum::Texts(texts) => {
                let values = texts.into_iter().map(|text| self.lend(Datum::Text(text))).collect();
                self.keep::<Value>(TEXTS, values)
            }
        }
    }
}
