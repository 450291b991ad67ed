//! Gives a TOML file's values to serde, with errors in the words of someone who edits the file.
//!
//! The `toml` crate's own errors are finished sentences about Rust's types. With an error type of
//! our own, serde hands over the parts instead: the key that was typed, and the keys that are known.

use super::closest;
use serde::de::value::{MapAccessDeserializer, SeqDeserializer};
use serde::de::{
    self, DeserializeOwned, DeserializeSeed, Expected, IntoDeserializer, MapAccess, Unexpected,
    Visitor,
};
use std::fmt::Display;
use std::ops::Range;
use toml::Spanned;
use toml::de::DeValue;

/// What is wrong with a value, and which bytes of the file it is.
#[derive(Debug, thiserror::Error)]
#[error("{cause}")]
pub(super) struct Fault {
    pub cause: String,
    pub span: Option<Range<usize>>,
}

pub(super) fn read<T: DeserializeOwned>(root: &Spanned<DeValue>) -> Result<T, Fault> {
    T::deserialize(Value::of(root))
}

impl de::Error for Fault {
    fn custom<T: Display>(cause: T) -> Self {
        Self {
            cause: cause.to_string(),
            span: None,
        }
    }

    fn invalid_type(found: Unexpected, expected: &dyn Expected) -> Self {
        let found = match found {
            Unexpected::Bool(value) => format!("`{value}`"),
            Unexpected::Unsigned(_) | Unexpected::Signed(_) | Unexpected::Float(_) => {
                "a number".to_owned()
            }
            Unexpected::Str(text) => format!("the text \"{text}\""),
            Unexpected::Seq => "a list".to_owned(),
            _ => "a table".to_owned(),
        };
        Self::custom(format!("expected {expected}, and found {found}"))
    }

    fn unknown_variant(typed: &str, known: &'static [&'static str]) -> Self {
        unknown("value", typed, known)
    }

    fn unknown_field(typed: &str, known: &'static [&'static str]) -> Self {
        unknown("key", typed, known)
    }

    fn missing_field(key: &'static str) -> Self {
        Self::custom(format!("missing key `{key}`; add it"))
    }
}

fn unknown(kind: &str, typed: &str, known: &[&str]) -> Fault {
    de::Error::custom(match closest(typed, known.iter().copied()) {
        Some(name) => format!("unknown {kind} `{typed}`; did you mean `{name}`?"),
        None => format!("unknown {kind} `{typed}`; use one of: {}", known.join(", ")),
    })
}

/// A key or a value, and where it is in the file.
#[derive(Clone)]
struct Value<'a> {
    item: Item<'a>,
    span: Range<usize>,
}

#[derive(Clone, Copy)]
enum Item<'a> {
    Text(&'a str),
    Whole(Option<i128>),
    Decimal(f64),
    Switch(bool),
    Date,
    List(&'a toml::de::DeArray<'a>),
    Table(&'a toml::de::DeTable<'a>),
}

impl<'a> Value<'a> {
    fn of(value: &'a Spanned<DeValue<'a>>) -> Self {
        let item = match value.get_ref() {
            DeValue::String(text) => Item::Text(text),
            DeValue::Integer(number) => {
                Item::Whole(i128::from_str_radix(number.as_str(), number.radix()).ok())
            }
            DeValue::Float(number) => Item::Decimal(number.as_str().parse().unwrap_or(f64::NAN)),
            DeValue::Boolean(switch) => Item::Switch(*switch),
            DeValue::Datetime(_) => Item::Date,
            DeValue::Array(list) => Item::List(list),
            DeValue::Table(table) => Item::Table(table),
        };
        let span = value.span();
        Self { item, span }
    }

    /// Gives a fault this value's place, unless it has that of one further in.
    fn place<T>(&self, result: Result<T, Fault>) -> Result<T, Fault> {
        result.map_err(|fault| Fault {
            span: fault.span.or(Some(self.span.clone())),
            ..fault
        })
    }

    /// Refuses the value unless it is of the kind that `wanted` names.
    fn expect(self, is_right: bool, wanted: &str) -> Result<Self, Fault> {
        let found = match self.item {
            _ if is_right => return Ok(self),
            Item::Text(text) => Unexpected::Str(text),
            Item::Whole(_) | Item::Decimal(_) | Item::Date => {
                return self.place(Err(de::Error::custom(format!("expected {wanted}"))));
            }
            Item::Switch(switch) => Unexpected::Bool(switch),
            Item::List(_) => Unexpected::Seq,
            Item::Table(_) => Unexpected::Map,
        };
        self.place(Err(de::Error::invalid_type(found, &wanted)))
    }

    fn expect_whole(self, least: i128, most: i128) -> Result<Self, Fault> {
        match self.item {
            Item::Whole(Some(number)) if number < least => {
                self.expect(false, &format!("a whole number, {least} or more"))
            }
            Item::Whole(Some(number)) if number <= most => Ok(self),
            Item::Whole(_) => self.expect(false, &format!("a whole number up to {most}")),
            _ => self.expect(false, "a whole number"),
        }
    }
}

/// A table's keys and values. A value that is read, and then refused by its own type's checks, still
/// gives the fault its place.
struct Entries<'a, I> {
    rest: I,
    value: Option<Value<'a>>,
}

fn entries<'a>(table: &'a toml::de::DeTable<'a>) -> impl MapAccess<'a, Error = Fault> {
    let rest = table.iter().map(|(key, value)| {
        let (item, span) = (Item::Text(key.get_ref()), key.span());
        (Value { item, span }, Value::of(value))
    });
    Entries { rest, value: None }
}

impl<'a, I: Iterator<Item = (Value<'a>, Value<'a>)>> MapAccess<'a> for Entries<'a, I> {
    type Error = Fault;

    fn next_key_seed<K: DeserializeSeed<'a>>(
        &mut self,
        seed: K,
    ) -> Result<Option<K::Value>, Fault> {
        let (key, value) = self.rest.next().unzip();
        self.value = value;
        key.map(|key| seed.deserialize(key)).transpose()
    }

    fn next_value_seed<V: DeserializeSeed<'a>>(&mut self, seed: V) -> Result<V::Value, Fault> {
        let value = self
            .value
            .take()
            .expect("serde reads a key before its value");
        value.place(seed.deserialize(value.clone()))
    }
}

impl<'a> IntoDeserializer<'a, Fault> for Value<'a> {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

/// Methods that check the kind of a value, and then pass it on as it is.
macro_rules! checked {
    ($($method:ident: $kind:pat => $wanted:literal),*; $($whole_method:ident: $whole:ty),*) => {
        $(fn $method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
            let is_right = matches!(self.item, $kind);
            self.expect(is_right, $wanted)?.deserialize_any(visitor)
        })*
        $(fn $whole_method<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
            self.expect_whole(<$whole>::MIN.into(), <$whole>::MAX.into())?
                .deserialize_any(visitor)
        })*
    };
}

impl<'a> de::Deserializer<'a> for Value<'a> {
    type Error = Fault;

    fn deserialize_any<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        self.place(match self.item {
            Item::Text(text) => visitor.visit_borrowed_str(text),
            Item::Whole(Some(number)) if let Ok(number) = number.try_into() => {
                visitor.visit_i64(number)
            }
            Item::Whole(Some(number)) if let Ok(number) = number.try_into() => {
                visitor.visit_u64(number)
            }
            Item::Whole(_) => Err(de::Error::custom("this number is too large")),
            Item::Decimal(number) => visitor.visit_f64(number),
            Item::Switch(switch) => visitor.visit_bool(switch),
            Item::Date => visitor.visit_unit(),
            Item::List(list) => visitor.visit_seq(SeqDeserializer::new(list.iter().map(Value::of))),
            Item::Table(table) => visitor.visit_map(entries(table)),
        })
    }

    checked! {
        deserialize_bool: Item::Switch(_) => "true or false",
        deserialize_f32: Item::Whole(_) | Item::Decimal(_) => "a number",
        deserialize_f64: Item::Whole(_) | Item::Decimal(_) => "a number",
        deserialize_str: Item::Text(_) => "text in quotes",
        deserialize_string: Item::Text(_) => "text in quotes",
        deserialize_seq: Item::List(_) => "a list in square brackets",
        deserialize_map: Item::Table(_) => "a table of keys";
        deserialize_u8: u8, deserialize_u16: u16, deserialize_u32: u32, deserialize_u64: u64,
        deserialize_i32: i32, deserialize_i64: i64
    }

    fn deserialize_option<V: Visitor<'a>>(self, visitor: V) -> Result<V::Value, Fault> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        visitor: V,
    ) -> Result<V::Value, Fault> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_struct<V: Visitor<'a>>(
        self,
        _: &'static str,
        keys: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.item {
            Item::Table(_) | Item::List(_) => self.deserialize_any(visitor),
            _ => {
                let first = &keys[..keys.len().min(3)];
                let wanted = format!("a table such as {{ {} = … }}", first.join(" = …, "));
                self.expect(false, &wanted)?.deserialize_any(visitor)
            }
        }
    }

    fn deserialize_enum<V: Visitor<'a>>(
        self,
        _: &'static str,
        known: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, Fault> {
        match self.item {
            Item::Text(text) => {
                let meant = known.iter().find(|name| name.eq_ignore_ascii_case(text));
                let name: &str = meant.map_or(text, |name| name);
                self.place(visitor.visit_enum(name.into_deserializer()))
            }
            Item::Table(table) => {
                self.place(visitor.visit_enum(MapAccessDeserializer::new(entries(table))))
            }
            _ => {
                let wanted = format!("one of \"{}\"", known.join("\", \""));
                self.expect(false, &wanted)?.deserialize_any(visitor)
            }
        }
    }

    serde::forward_to_deserialize_any! {
        <W: Visitor<'a>>
        i8 i16 char bytes byte_buf unit unit_struct tuple tuple_struct identifier ignored_any
    }
}
