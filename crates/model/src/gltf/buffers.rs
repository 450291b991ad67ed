//! A document's binary data, and the numbers that its accessors pick out of it.
//!
//! The `gltf` crate's own iterators take only the types of the core format, and no accessor that is
//! all zeros.

use super::extensions::MESHOPT;
use super::{invalid, meshopt};
use crate::ModelError;
use crate::error::MAX_INDICES;
use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use gltf::accessor::{DataType, Dimensions};
use gltf::buffer::{Source, View};
use gltf::{Accessor, Document};
use percent_encoding::percent_decode_str;
use std::borrow::Cow;
use std::collections::BTreeMap;

/// The most bytes in all of a model's buffers, and the most that they may unpack to, in megabytes.
const MAX_MEGABYTES: usize = 500;

pub(super) type Load<'a> = &'a mut dyn FnMut(&str) -> Result<Vec<u8>, String>;

/// The bytes of a data URI, or of the file that any other URI names.
pub(super) fn fetch(uri: &str, load: Load) -> Result<Vec<u8>, ModelError> {
    match uri
        .strip_prefix("data:")
        .and_then(|uri| uri.split_once(','))
    {
        Some((kind, data)) if kind.ends_with(";base64") => STANDARD_NO_PAD
            .decode(data.trim_end_matches('='))
            .map_err(invalid),
        Some((_, data)) => Ok(percent_decode_str(data).collect()),
        None => {
            let name = percent_decode_str(uri).decode_utf8_lossy().into_owned();
            load(&name).map_err(|cause| ModelError::MissingFile { name, cause })
        }
    }
}

pub(super) struct Buffers<'a> {
    buffers: Vec<Cow<'a, [u8]>>,
    /// The bytes of each compressed view, by its index.
    unpacked: BTreeMap<usize, Vec<u8>>,
}

impl<'a> Buffers<'a> {
    pub fn new(
        document: &Document,
        mut binary: Option<Cow<'a, [u8]>>,
        load: Load,
    ) -> Result<Self, ModelError> {
        let check = |bytes: usize| match bytes > MAX_MEGABYTES << 20 {
            true => Err(ModelError::TooMany(MAX_MEGABYTES, "MB of data")),
            false => Ok(()),
        };
        let (mut own, mut size) = (
            Self {
                buffers: Vec::new(),
                unpacked: BTreeMap::new(),
            },
            0,
        );
        for buffer in document.buffers() {
            let is_stand_in = MESHOPT.iter().any(|name| {
                buffer
                    .extension_value(name)
                    .is_some_and(|own| own["fallback"] == true)
            });
            let bytes = match buffer.source() {
                _ if is_stand_in => Cow::default(),
                Source::Bin => binary.take().unwrap_or_default(),
                Source::Uri(uri) => fetch(uri, load)?.into(),
            };
            size += bytes.len();
            check(size)?;
            own.buffers.push(bytes);
        }
        let packed = |view: View| {
            let values = MESHOPT.iter().find_map(|name| view.extension_value(name))?;
            Some((view.index(), meshopt::Packed::new(values)))
        };
        let views: Vec<_> = document.views().filter_map(packed).collect();
        check(
            views
                .iter()
                .map(|view| view.1.size())
                .fold(0, usize::saturating_add),
        )?;
        for (index, view) in views {
            let bytes = own.slice(view.buffer, view.offset, view.length)?;
            let unpacked = view
                .unpack(bytes)
                .ok_or_else(|| invalid("its meshopt data is damaged"))?;
            own.unpacked.insert(index, unpacked);
        }
        Ok(own)
    }

    fn slice(&self, buffer: usize, offset: usize, length: usize) -> Result<&[u8], ModelError> {
        let bytes = self
            .buffers
            .get(buffer)
            .and_then(|buffer| buffer.get(offset..)?.get(..length));
        bytes.ok_or_else(|| invalid("its binary data is cut short"))
    }

    pub fn view(&self, view: &View) -> Result<&[u8], ModelError> {
        match self.unpacked.get(&view.index()) {
            Some(bytes) => Ok(bytes),
            None => self.slice(view.buffer().index(), view.offset(), view.length()),
        }
    }

    /// The bytes of each of `count` elements of `size` bytes.
    fn elements(
        &self,
        view: &View,
        offset: usize,
        count: usize,
        size: usize,
    ) -> Result<impl Iterator<Item = &[u8]> + use<'_>, ModelError> {
        let (stride, bytes) = (view.stride().unwrap_or(size), self.view(view)?);
        let length = count
            .checked_sub(1)
            .and_then(|last| last.checked_mul(stride)?.checked_add(size));
        let bytes = length
            .and_then(|length| bytes.get(offset..)?.get(..length))
            .filter(|_| stride >= size);
        let bytes = bytes.ok_or_else(|| invalid("an accessor reaches outside its data"))?;
        Ok(bytes.chunks(stride).map(move |element| &element[..size]))
    }

    /// Every component of an accessor, with any sparse ones put in.
    fn components<T: Clone + Default>(
        &self,
        data: &Accessor,
        shapes: &[Dimensions],
        read: impl Fn(&[u8]) -> T,
    ) -> Result<Vec<T>, ModelError> {
        let fault = |what: &str| invalid(format!("accessor {} {what}", data.index()));
        let (width, size) = (data.dimensions().multiplicity(), data.data_type().size());
        if !shapes.contains(&data.dimensions()) {
            return Err(fault("has the wrong type"));
        } else if !(1..=MAX_INDICES.min(4 * MAX_INDICES / width)).contains(&data.count()) {
            return Err(fault("is empty, or far too long"));
        }
        let mut all = Vec::new();
        if let Some(view) = data.view() {
            let elements = self.elements(&view, data.offset(), data.count(), width * size)?;
            all.reserve_exact(width * data.count());
            elements.for_each(|element| all.extend(element.chunks(size).map(&read)));
        }
        all.resize(width * data.count(), T::default());
        if let Some(sparse) = data.sparse() {
            let (indices, values, count) = (
                sparse.indices(),
                sparse.values(),
                sparse.count().min(data.count()),
            );
            let indices = self.elements(
                &indices.view(),
                indices.offset(),
                count,
                indices.index_type().size(),
            )?;
            let values = self.elements(&values.view(), values.offset(), count, width * size)?;
            for (index, value) in indices.zip(values) {
                let slots = all
                    .chunks_mut(width)
                    .nth(unsigned(index) as usize)
                    .ok_or_else(|| fault("reaches outside its data"))?;
                slots
                    .iter_mut()
                    .zip(value.chunks(size))
                    .for_each(|(slot, bytes)| *slot = read(bytes));
            }
        }
        Ok(all)
    }

    /// An accessor's components as they are stored, whatever their type.
    pub fn stored(&self, data: &Accessor, shapes: &[Dimensions]) -> Result<Vec<f32>, ModelError> {
        let kind = data.data_type();
        self.components(data, shapes, |bytes| match kind {
            DataType::F32 => f32::from_bits(unsigned(bytes)),
            DataType::I8 => f32::from(unsigned(bytes) as i8),
            DataType::I16 => f32::from(unsigned(bytes) as i16),
            DataType::U8 | DataType::U16 | DataType::U32 => unsigned(bytes) as f32,
        })
    }

    /// The numbers that an accessor stands for.
    pub fn floats(&self, data: &Accessor, shapes: &[Dimensions]) -> Result<Vec<f32>, ModelError> {
        let stored = self.stored(data, shapes)?;
        Ok(if data.normalized() {
            normalized(stored, data.data_type())
        } else {
            stored
        })
    }

    pub fn indices(&self, data: &Accessor) -> Result<Vec<u32>, ModelError> {
        self.components(data, &[Dimensions::Scalar], unsigned)
    }
}

/// A little-endian number of up to four bytes.
fn unsigned(bytes: &[u8]) -> u32 {
    bytes
        .iter()
        .rfold(0, |sum, &byte| sum << 8 | u32::from(byte))
}

/// Whole numbers as fractions of the greatest that their type holds.
pub(super) fn normalized(mut stored: Vec<f32>, kind: DataType) -> Vec<f32> {
    let greatest = match kind {
        DataType::I8 => 127.0,
        DataType::U8 => 255.0,
        DataType::I16 => 32767.0,
        DataType::U16 => 65535.0,
        DataType::U32 | DataType::F32 => return stored,
    };
    stored
        .iter_mut()
        .for_each(|number| *number = (*number / greatest).max(-1.0));
    stored
}
