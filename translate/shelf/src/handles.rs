//! Finds the numbers by which a value refers to things that are kept elsewhere. It goes by the value's
//! `Serialize`, so it cannot miss a field that an image would hold.

use std::fmt::Error;

use serde::{Serialize, Serializer, ser};

/// A struct of one `u32`, such as `ObjectId(7)`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Handle {
    /// The name of the struct.
    pub kind: &'static str,
    /// The name of the enum that was last entered.
    pub within: &'static str,
    pub number: u32,
}

pub fn for_each_handle(value: &impl Serialize, visit: &mut dyn FnMut(Handle)) {
    value.serialize(&mut Finder { visit, kind: None, within: "" }).expect("finding never fails");
}

struct Finder<'a> {
    visit: &'a mut dyn FnMut(Handle),
    kind: Option<&'static str>,
    within: &'static str,
}

type Name = &'static str;
type Found<T = ()> = Result<T, Error>;

macro_rules! passes_over {
    ($($method:ident($($argument:ty),*))*) => {
        $(fn $method(self, $(_: $argument),*) -> Found { Ok(()) })*
    };
}

macro_rules! enters {
    ($($compound:ident $method:ident($($argument:ty),*))*) => {
        $(type $compound = Self;
        fn $method(self, $(_: $argument),*) -> Found<Self> {
            self.kind = None;
            Ok(self)
        })*
    };
}

impl Serializer for &mut Finder<'_> {
    type Ok = ();
    type Error = Error;
    type SerializeTupleVariant = Self;

    passes_over! {
        serialize_bool(bool) serialize_char(char) serialize_f32(f32) serialize_f64(f64)
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64)
        serialize_u8(u8) serialize_u16(u16) serialize_u64(u64) serialize_str(&str) serialize_bytes(&[u8])
        serialize_none() serialize_unit() serialize_unit_struct(Name) serialize_unit_variant(Name, u32, Name)
    }

    enters! {
        SerializeSeq serialize_seq(Option<usize>)
        SerializeMap serialize_map(Option<usize>)
        SerializeTuple serialize_tuple(usize)
        SerializeTupleStruct serialize_tuple_struct(Name, usize)
        SerializeStruct serialize_struct(Name, usize)
        SerializeStructVariant serialize_struct_variant(Name, u32, Name, usize)
    }

    fn serialize_u32(self, number: u32) -> Found {
        if let Some(kind) = self.kind {
            (self.visit)(Handle { kind, within: self.within, number });
        }
        Ok(())
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Found {
        value.serialize(self)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, name: Name, value: &T) -> Found {
        self.kind = Some(name);
        value.serialize(&mut *self).map(|()| self.kind = None)
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(
        self,
        name: Name,
        _: u32,
        _: Name,
        value: &T,
    ) -> Found {
        self.within = name;
        value.serialize(self)
    }

    fn serialize_tuple_variant(self, name: Name, _: u32, _: Name, _: usize) -> Found<Self> {
        self.within = name;
        Ok(self)
    }
}

macro_rules! searches_parts {
    ($($compound:ident { $($method:ident($($key:ty)?))* })*) => {
        $(impl ser::$compound for &mut Finder<'_> {
            type Ok = ();
            type Error = Error;

            $(fn $method<T: Serialize + ?Sized>(&mut self, $(_: $key,)? value: &T) -> Found {
                value.serialize(&mut **self)
            })*

            fn end(self) -> Found {
                Ok(())
            }
        })*
    };
}

searches_parts! {
    SerializeSeq { serialize_element() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeStruct { serialize_field(Name) }
    SerializeStructVariant { serialize_field(Name) }
}
