//! Unpacks a buffer view that `EXT_meshopt_compression` has compressed.

use bytemuck::cast_slice_mut;
use optimesh::indexcodec::{decode_index_buffer, decode_index_sequence};
use optimesh::vertexcodec::decode_vertex_buffer;
use optimesh::vertexfilter as filters;
use serde_json::Value;

/// What the extension says of one view.
pub(super) struct Packed {
    pub buffer: usize,
    pub offset: usize,
    pub length: usize,
    stride: usize,
    count: usize,
    mode: String,
    filter: String,
}

impl Packed {
    pub fn new(values: &Value) -> Self {
        let number = |key: &str| {
            values[key]
                .as_u64()
                .unwrap_or(0)
                .try_into()
                .unwrap_or(usize::MAX)
        };
        let word = |key: &str| values[key].as_str().unwrap_or("NONE").to_owned();
        Self {
            buffer: number("buffer"),
            offset: number("byteOffset"),
            length: number("byteLength"),
            stride: number("byteStride"),
            count: number("count"),
            mode: word("mode"),
            filter: word("filter"),
        }
    }

    /// The bytes that it unpacks to.
    pub fn size(&self) -> usize {
        self.count.saturating_mul(self.stride)
    }

    /// The view's bytes, unless the data is damaged or its values break the extension's rules.
    pub fn unpack(&self, packed: &[u8]) -> Option<Vec<u8>> {
        // Words are aligned for every type that a filter works on.
        let mut words = vec![0_u32; self.size().div_ceil(4)];
        let (count, is_whole) = (self.count, self.count.is_multiple_of(3));
        match (&*self.mode, self.stride) {
            ("ATTRIBUTES", 4..=256) if self.stride.is_multiple_of(4) => {
                decode_vertex_buffer(cast_slice_mut(&mut words), count, self.stride, packed).ok()
            }
            ("TRIANGLES", 2) if is_whole => {
                decode_index_buffer::<u16>(&mut cast_slice_mut(&mut words)[..count], packed).ok()
            }
            ("TRIANGLES", 4) if is_whole => decode_index_buffer(&mut words, packed).ok(),
            ("INDICES", 2) => {
                decode_index_sequence::<u16>(&mut cast_slice_mut(&mut words)[..count], packed).ok()
            }
            ("INDICES", 4) => decode_index_sequence(&mut words, packed).ok(),
            _ => None,
        }?;
        match (&*self.filter, self.stride) {
            ("NONE", _) => {}
            ("OCTAHEDRAL", 4) => filters::decode_filter_oct8(cast_slice_mut(&mut words)),
            ("OCTAHEDRAL", 8) => filters::decode_filter_oct16(cast_slice_mut(&mut words)),
            ("QUATERNION", 8) => filters::decode_filter_quat(cast_slice_mut(&mut words)),
            ("COLOR", 4) => filters::decode_filter_color8(cast_slice_mut(&mut words)),
            ("COLOR", 8) => filters::decode_filter_color16(cast_slice_mut(&mut words)),
            ("EXPONENTIAL", _) => filters::decode_filter_exp(&mut words),
            _ => return None,
        }
        Some(bytemuck::cast_slice(&words)[..self.size()].to_vec())
    }
}
