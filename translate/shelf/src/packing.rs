//! Keeps the contents of an image's shelves after everything else. What start-up reads then lies together,
//! and the pages between are never touched.

use std::cell::{Cell, RefCell};

use serde::{Deserialize, Serialize};

thread_local! {
    static WRITING: RefCell<Option<Vec<u8>>> = const { RefCell::new(None) };
    static READING: Cell<&'static [u8]> = const { Cell::new(&[]) };
}

#[derive(Serialize, Deserialize)]
pub enum Place<'a> {
    Here(&'a [u8]),
    Packed { start: usize, length: usize },
}

impl<'a> Place<'a> {
    pub fn of(bytes: &'a [u8]) -> Place<'a> {
        WRITING.with_borrow_mut(|packed| match packed {
            None => Place::Here(bytes),
            Some(packed) => {
                packed.extend_from_slice(bytes);
                Place::Packed { start: packed.len() - bytes.len(), length: bytes.len() }
            }
        })
    }

    pub fn bytes(self) -> &'a [u8] {
        match self {
            Place::Here(bytes) => bytes,
            Place::Packed { start, length } => &READING.get()[start..][..length],
        }
    }
}

/// What `write` gives, with the contents of every shelf that it encodes.
pub fn pack<E>(write: impl FnOnce() -> Result<Vec<u8>, E>) -> Result<Vec<u8>, E> {
    WRITING.set(Some(Vec::new()));
    let (head, packed) = (write(), WRITING.take().unwrap_or_default());
    Ok(crate::encode(&(&head?[..], packed.len())).into_iter().chain(packed).collect())
}

/// Gives `read` what `write` gave to [`pack`]. It must decode every shelf.
pub fn unpack<T>(bytes: &'static [u8], read: impl FnOnce(&'static [u8]) -> T) -> T {
    let (head, packed_length): (&[u8], usize) = crate::decode(bytes);
    READING.set(&bytes[bytes.len() - packed_length..]);
    read(head)
}
