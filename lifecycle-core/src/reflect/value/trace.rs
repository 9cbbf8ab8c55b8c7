//! A serializer that writes nothing. It only visits each handle in a value, whose own `Serialize`
//! then adds it to the current directory.

use serde::ser::{self, Serialize};

use super::ValueError;

#[derive(Clone, Copy)]
pub(in crate::reflect) struct Tracer;

type Traced<T = ()> = Result<T, ValueError>;

macro_rules! ignore {
    ($output:ty = $value:expr; $($method:ident($($ty:ty),*))*) => {$(
        #[inline]
        fn $method(self, $(_: $ty),*) -> Traced<$output> {
            Ok($value)
        }
    )*};
}

macro_rules! descend {
    ($($method:ident($($ty:ty),*))*) => {$(
        #[inline]
        fn $method<T: Serialize + ?Sized>(self, $(_: $ty,)* value: &T) -> Traced {
            value.serialize(self)
        }
    )*};
}

impl ser::Serializer for Tracer {
    type Ok = ();
    type Error = ValueError;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Self;
    type SerializeTupleVariant = Self;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Self;

    ignore! { () = ();
        serialize_bool(bool) serialize_char(char) serialize_str(&str) serialize_bytes(&[u8])
        serialize_i8(i8) serialize_i16(i16) serialize_i32(i32) serialize_i64(i64) serialize_i128(i128)
        serialize_u8(u8) serialize_u16(u16) serialize_u32(u32) serialize_u64(u64) serialize_u128(u128)
        serialize_f32(f32) serialize_f64(f64) serialize_none() serialize_unit()
        serialize_unit_struct(&'static str) serialize_unit_variant(&'static str, u32, &'static str)
    }

    ignore! { Self = Self;
        serialize_seq(Option<usize>) serialize_map(Option<usize>) serialize_tuple(usize)
        serialize_tuple_struct(&'static str, usize) serialize_struct(&'static str, usize)
        serialize_tuple_variant(&'static str, u32, &'static str, usize)
        serialize_struct_variant(&'static str, u32, &'static str, usize)
    }

    descend! {
        serialize_some() serialize_newtype_struct(&'static str)
        serialize_newtype_variant(&'static str, u32, &'static str)
    }

    #[inline]
    fn collect_str<T: std::fmt::Display + ?Sized>(self, _: &T) -> Traced {
        Ok(())
    }
}

macro_rules! groups {
    ($($kind:ident { $($method:ident($($ty:ty)?))* })*) => {$(
        impl ser::$kind for Tracer {
            type Ok = ();
            type Error = ValueError;

            $(
                #[inline]
                fn $method<T: Serialize + ?Sized>(&mut self, $(_: $ty,)? value: &T) -> Traced {
                    value.serialize(Self)
                }
            )*

            #[inline]
            fn end(self) -> Traced {
                Ok(())
            }
        }
    )*};
}

groups! {
    SerializeSeq { serialize_element() }
    SerializeTuple { serialize_element() }
    SerializeTupleStruct { serialize_field() }
    SerializeTupleVariant { serialize_field() }
    SerializeMap { serialize_key() serialize_value() }
    SerializeStruct { serialize_field(&'static str) }
    SerializeStructVariant { serialize_field(&'static str) }
}
