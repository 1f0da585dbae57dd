//! What Rust and JavaScript send each other: lists of parts. `lib/message.ts` is the other half.
//!
//! A message is its length in bytes and then its parts. A part is a byte for its kind and then its
//! contents. A text or a list starts with its length. Lengths take 32 bits, and all is little-endian.

use julu_session::Datum;

#[derive(Clone)]
pub enum Part {
    Datum(Datum),
    Bytes(Vec<u8>),
}

impl From<Datum> for Part {
    fn from(datum: Datum) -> Part {
        Part::Datum(datum)
    }
}

impl From<&str> for Part {
    fn from(text: &str) -> Part {
        Part::Datum(text.into())
    }
}

impl From<f64> for Part {
    fn from(number: f64) -> Part {
        Part::Datum(Datum::Float(number))
    }
}

impl<T: Into<Part>> From<Option<T>> for Part {
    fn from(option: Option<T>) -> Part {
        option.map_or(Part::Datum(Datum::Nothing), Into::into)
    }
}

pub fn encode(parts: &[Part]) -> Vec<u8> {
    fn put_length(out: &mut Vec<u8>, length: usize) {
        out.extend((length as u32).to_le_bytes());
    }
    fn put_bytes(out: &mut Vec<u8>, bytes: &[u8]) {
        put_length(out, bytes.len());
        out.extend(bytes);
    }
    let mut out = vec![0; 4];
    for part in parts {
        match part {
            Part::Datum(Datum::Nothing) => out.push(0),
            Part::Datum(Datum::Bool(truth)) => out.extend([1, u8::from(*truth)]),
            Part::Datum(Datum::Int(int)) => out.extend([2].into_iter().chain(int.to_le_bytes())),
            Part::Datum(Datum::Float(float)) => out.extend([3].into_iter().chain(float.to_le_bytes())),
            Part::Datum(Datum::Text(text)) => {
                out.push(4);
                put_bytes(&mut out, text.as_bytes());
            }
            Part::Datum(Datum::Ints(ints)) => {
                out.push(5);
                put_length(&mut out, ints.len());
                out.extend(ints.iter().flat_map(|int| int.to_le_bytes()));
            }
            Part::Datum(Datum::Floats(floats)) => {
                out.push(6);
                put_length(&mut out, floats.len());
                out.extend(floats.iter().flat_map(|float| float.to_le_bytes()));
            }
            Part::Datum(Datum::Texts(texts)) => {
                out.push(7);
                put_length(&mut out, texts.len());
                texts.iter().for_each(|text| put_bytes(&mut out, text.as_bytes()));
            }
            Part::Bytes(bytes) => {
                out.push(8);
                put_bytes(&mut out, bytes);
            }
        }
    }
    let length = out.len() as u32;
    out[..4].copy_from_slice(&length.to_le_bytes());
    out
}

/// Reads a message's parts in turn. One that is missing, or of another kind, reads as empty.
pub struct Message {
    bytes: Box<[u8]>,
    position: usize,
}

impl Message {
    /// # Safety
    /// `start` comes from `julu_allocate`, and holds a message of the length that was asked for.
    pub unsafe fn take(start: *mut u8) -> Message {
        let length = unsafe { start.cast::<u32>().read_unaligned() } as usize;
        let bytes = unsafe { Box::from_raw(std::ptr::slice_from_raw_parts_mut(start, length)) };
        Message { bytes, position: 4 }
    }

    fn fixed<const N: usize>(&mut self) -> Option<[u8; N]> {
        self.position += N;
        self.bytes.get(self.position - N..)?.first_chunk().copied()
    }

    fn counted(&mut self) -> Option<Vec<u8>> {
        let length = u32::from_le_bytes(self.fixed()?) as usize;
        self.position += length;
        self.bytes.get(self.position - length..self.position).map(<[u8]>::to_vec)
    }

    fn counted_text(&mut self) -> Option<String> {
        String::from_utf8(self.counted()?).ok()
    }

    fn list<T>(&mut self, read: impl Fn(&mut Message) -> Option<T>) -> Option<Vec<T>> {
        (0..u32::from_le_bytes(self.fixed()?)).map(|_| read(self)).collect()
    }

    fn part(&mut self) -> Option<Part> {
        Some(Part::Datum(match self.fixed()? {
            [0] => Datum::Nothing,
            [1] => Datum::Bool(self.fixed()? != [0]),
            [2] => Datum::Int(i64::from_le_bytes(self.fixed()?)),
            [3] => Datum::Float(f64::from_le_bytes(self.fixed()?)),
            [4] => Datum::Text(self.counted_text()?),
            [5] => Datum::Ints(self.list(|message| message.fixed().map(i64::from_le_bytes))?),
            [6] => Datum::Floats(self.list(|message| message.fixed().map(f64::from_le_bytes))?),
            [7] => Datum::Texts(self.list(Message::counted_text)?),
            _ => return self.counted().map(Part::Bytes),
        }))
    }

    pub fn datum(&mut self) -> Option<Datum> {
        if let Part::Datum(datum) = self.part()? { Some(datum) } else { None }
    }

    pub fn bytes(&mut self) -> Option<Vec<u8>> {
        if let Part::Bytes(bytes) = self.part()? { Some(bytes) } else { None }
    }

    pub fn number(&mut self) -> Option<f64> {
        if let Datum::Float(number) = self.datum()? { Some(number) } else { None }
    }

    pub fn flag(&mut self) -> bool {
        self.datum() == Some(Datum::Bool(true))
    }

    pub fn text(&mut self) -> String {
        if let Some(Datum::Text(text)) = self.datum() { text } else { String::new() }
    }

    /// An empty list from JavaScript is one of numbers.
    pub fn texts(&mut self) -> Vec<String> {
        if let Some(Datum::Texts(texts)) = self.datum() { texts } else { Vec::new() }
    }
}
