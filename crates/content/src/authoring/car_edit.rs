//! Changing a car's file without losing its comments or its layout.

use crate::storage::toml::replace;
use crate::storage::{folder_of, relative_path};
use crate::{CarFile, ContentError};
use std::path::Path;
use toml_edit::{Array, DocumentMut};

/// A number, a switch or a curve in a car's file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Setting {
    /// The name of the setting's table, such as `front`.
    pub table: String,
    /// The setting's key, such as `grip`.
    pub key: String,
    /// The value in the file.
    pub value: Value,
    /// The file's comment on the setting.
    pub comment: String,
}

/// What a [`Setting`] can hold.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// On or off.
    Switch(bool),
    /// One number.
    Number(f32),
    /// A few numbers.
    List(Vec<f32>),
    /// The points of a curve.
    Curve(Vec<[f32; 2]>),
}

impl Value {
    fn read(value: &toml_edit::Value) -> Option<Self> {
        let number = |value: &toml_edit::Value| {
            Some(
                value
                    .as_float()
                    .or(value.as_integer().map(|whole| whole as f64))? as f32,
            )
        };
        let list = |value: &toml_edit::Value| {
            value
                .as_array()?
                .iter()
                .map(number)
                .collect::<Option<Vec<f32>>>()
        };
        let curve = || {
            value
                .as_array()?
                .iter()
                .map(|point| list(point)?.try_into().ok())
                .collect::<Option<_>>()
        };
        (value.as_bool().map(Self::Switch))
            .or_else(|| number(value).map(Self::Number))
            .or_else(|| list(value).map(Self::List))
            .or_else(|| curve().map(Self::Curve))
    }

    pub(super) fn write(&self) -> toml_edit::Value {
        let number = |value: &f32| -> toml_edit::Value {
            // Five digits are finer than anyone can feel, and spare the file the noise of `f32`.
            let short: f64 = format!("{value:.4e}").parse().unwrap_or(f64::NAN);
            if short.fract() == 0.0 {
                (short as i64).into()
            } else {
                short.into()
            }
        };
        let list = |values: &[f32]| values.iter().map(number).collect::<Array>();
        match self {
            Self::Switch(on) => (*on).into(),
            Self::Number(value) => number(value),
            Self::List(values) => list(values).into(),
            Self::Curve(points) => points
                .iter()
                .map(|point| list(point))
                .collect::<Array>()
                .into(),
        }
    }
}

/// A car's file while it is being changed. It need be valid only when it is finished.
pub(crate) struct Draft(DocumentMut);

impl Draft {
    pub fn of(car: &CarFile) -> Self {
        Self(
            car.text()
                .parse()
                .expect("a car's text has been read as TOML before"),
        )
    }

    pub fn set(&mut self, table: &str, key: &str, value: &Value) {
        replace(&mut self.0[table][key], value.write());
    }

    pub fn set_name(&mut self, name: &str) {
        replace(&mut self.0["name"], name.into());
    }

    pub fn set_about(&mut self, about: &str) {
        replace(&mut self.0["about"], about.into());
    }

    /// Names a model by its relative path from the car's file, so that the two can move together.
    pub fn set_model(&mut self, model: &Path, car: &Path) {
        self.set_model_file(&relative_path(model, folder_of(car)));
    }

    pub fn set_model_file(&mut self, file: &str) {
        replace(&mut self.0["model"]["file"], file.into());
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

impl CarFile {
    /// Everything that can be tuned, in the file's own order.
    pub fn settings(&self) -> Vec<Setting> {
        let draft = Draft::of(self);
        let tables = draft
            .0
            .iter()
            .filter_map(|(name, item)| Some((name, item.as_table_like()?)));
        let mut settings = Vec::new();
        for (name, table) in tables {
            for (key, value) in table
                .iter()
                .filter_map(|(key, item)| Some((key, item.as_value()?)))
            {
                let above = table.key(key).and_then(|key| key.leaf_decor().prefix());
                let comments =
                    [above, value.decor().suffix()].map(|raw| raw.and_then(|raw| raw.as_str()));
                let comment = comments
                    .map(Option::unwrap_or_default)
                    .concat()
                    .replace('#', "");
                settings.extend(Value::read(value).map(|value| Setting {
                    table: name.to_owned(),
                    key: key.to_owned(),
                    value,
                    comment: comment.trim().to_owned(),
                }));
            }
        }
        settings
    }

    /// The car with one of its settings changed, if that is still a car.
    pub fn with(&self, setting: &Setting) -> Result<Self, ContentError> {
        let mut draft = Draft::of(self);
        if draft
            .0
            .get(&setting.table)
            .is_none_or(|table| !table.is_table_like())
        {
            return Err(ContentError::unknown(
                "table",
                &setting.table,
                &["body", "front", "rear"],
                " and so on",
            ));
        }
        draft.set(&setting.table, &setting.key, &setting.value);
        self.edited(&draft.text())
    }

    /// The same car, in the same file, under another name.
    pub fn renamed(&self, name: &str) -> Result<Self, ContentError> {
        let mut draft = Draft::of(self);
        draft.set_name(name);
        self.edited(&draft.text())
    }

    /// The same car under a new name, to be saved at `path`.
    pub fn copy(&self, name: &str, path: &Path) -> Result<Self, ContentError> {
        let mut draft = Draft::of(self);
        draft.set_name(name);
        if let Some(model) = self.model_path() {
            draft.set_model(&model, path);
        }
        Self::parse(draft.text().as_bytes(), Some(path))
    }
}
