//! The shapes in which our TOML files are written: short numbers, and a row to a line.

use toml_edit::{Array, InlineTable, Key, Table, Value};

/// A number, with no decimal point if it is whole.
pub fn number(value: f64) -> Value {
    match value.fract() == 0.0 && value.abs() < 1e15 {
        true => (value as i64).into(),
        false => value.into(),
    }
}

/// A list of numbers on one line.
pub fn numbers(values: impl IntoIterator<Item = f64>) -> Value {
    values.into_iter().map(number).collect()
}

/// Adds a list of inline tables, one to a line. `above` is the blank lines and comments before it.
pub fn rows(table: &mut Table, above: &str, key: &str, rows: impl Iterator<Item = InlineTable>) {
    let mut list = Array::new();
    for row in rows {
        list.push_formatted(Value::from(row).decorated("\n    ", ""));
    }
    list.set_trailing_comma(true);
    list.set_trailing("\n");
    let mut key = Key::new(key);
    key.leaf_decor_mut().set_prefix(above);
    table.insert_formatted(&key, list.into());
}
