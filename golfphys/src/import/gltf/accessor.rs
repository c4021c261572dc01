//! Typed, bounds-checked views of a glTF's buffers (glTF 2.0, section 3.6).

use std::cell::{Cell, OnceCell};
use std::collections::BTreeMap;

use super::container::Buffers;
use super::meshopt;
use super::schema::{Document, Meshopt, Sparse, item};
use crate::base::error::{Error, Result, check_count};
use crate::base::math::max;
use crate::import::at;
use crate::limits::MAX_GLTF_ELEMENTS;

/// A primitive's triangles, and those of its attributes that had to be decompressed.
pub struct Unpacked {
    pub triangles: Vec<[u32; 3]>,
    /// By name, as packed `f32`s.
    pub attributes: BTreeMap<String, Vec<u8>>,
    /// Half a step of the grid that compression rounded the positions to, or zero.
    pub quantization: f64,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Component {
    I8,
    U8,
    I16,
    U16,
    U32,
    F32,
}

impl Component {
    fn from_code(code: usize) -> Result<Self> {
        Ok(match code {
            5120 => Self::I8,
            5121 => Self::U8,
            5122 => Self::I16,
            5123 => Self::U16,
            5125 => Self::U32,
            5126 => Self::F32,
            _ => return Err(Error::malformed(format!("{code} is not a componentType"))),
        })
    }

    pub fn is_unsigned(self) -> bool {
        matches!(self, Self::U8 | Self::U16 | Self::U32)
    }

    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    /// The stored value that stands for 1 when normalized.
    fn full_scale(self) -> f64 {
        match self {
            Self::I8 => i8::MAX.into(),
            Self::U8 => u8::MAX.into(),
            Self::I16 => i16::MAX.into(),
            Self::U16 => u16::MAX.into(),
            Self::U32 => u32::MAX.into(),
            Self::F32 => 1.0,
        }
    }

    fn read(self, b: &[u8]) -> f64 {
        match self {
            Self::I8 => b[0].cast_signed().into(),
            Self::U8 => b[0].into(),
            Self::I16 => i16::from_le_bytes([b[0], b[1]]).into(),
            Self::U16 => u16::from_le_bytes([b[0], b[1]]).into(),
            Self::U32 => u32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(),
            Self::F32 => f32::from_le_bytes([b[0], b[1], b[2], b[3]]).into(),
        }
    }
}

/// Bytes that are known to hold all their elements.
#[derive(Clone, Copy, Default)]
struct Strided<'a> {
    bytes: &'a [u8],
    stride: usize,
}

impl<'a> Strided<'a> {
    fn element(self, index: usize) -> &'a [u8] {
        &self.bytes[index * self.stride..]
    }
}

/// An accessor whose elements have `N` components.
pub struct Elements<'a, const N: usize> {
    pub count: usize,
    pub component: Component,
    /// The stored value that stands for 1, if it is normalized.
    pub full_scale: Option<f64>,
    /// Absent means all zeros.
    dense: Option<Strided<'a>>,
    sparse_indices: Vec<usize>,
    sparse_values: Strided<'a>,
}

impl<const N: usize> Elements<'_, N> {
    pub fn get(&self, index: usize) -> Result<[f64; N]> {
        if index >= self.count {
            let cause = format!("the index {index} is past an accessor of {} items", self.count);
            return Err(Error::malformed(cause));
        }
        let bytes = match (self.sparse_indices.binary_search(&index), self.dense) {
            (Ok(position), _) => self.sparse_values.element(position),
            (Err(_), Some(dense)) => dense.element(index),
            (Err(_), None) => return Ok([0.0; N]),
        };
        Ok(std::array::from_fn(|i| {
            let value = self.component.read(&bytes[i * self.component.size()..]);
            self.full_scale.map_or(value, |full_scale| max(value / full_scale, -1.0))
        }))
    }
}

/// A document with its buffers, and a count of the work that it has asked for.
pub struct Data<'a> {
    pub document: &'a Document,
    buffers: Buffers<'a>,
    /// For each buffer view, once it has been decompressed.
    decoded: Vec<OnceCell<Vec<u8>>>,
    elements_used: Cell<usize>,
}

impl<'a> Data<'a> {
    pub fn new(document: &'a Document, buffers: Buffers<'a>) -> Self {
        let decoded = vec![OnceCell::new(); document.buffer_views.len()];
        Self { document, buffers, decoded, elements_used: Cell::new(0) }
    }

    /// Called before work is done, because a small file can refer to the same data without end.
    pub fn spend(&self, elements: usize) -> Result<()> {
        self.elements_used.set(self.elements_used.get().saturating_add(elements));
        check_count("accessor elements in use", self.elements_used.get(), MAX_GLTF_ELEMENTS)
    }

    pub fn count(&self, accessor: usize) -> Result<usize> {
        Ok(item(&self.document.accessors, accessor, "accessor")?.count)
    }

    pub fn elements<const N: usize>(&self, accessor: usize) -> Result<Elements<'_, N>> {
        self.open(accessor).map_err(|error| at(format_args!("accessor {accessor}"), error))
    }

    /// An accessor whose values were decompressed to packed `f32`s.
    pub fn unpacked<'b, const N: usize>(
        &self,
        accessor: usize,
        bytes: &'b [u8],
    ) -> Result<Elements<'b, N>> {
        let declared = self.elements::<N>(accessor)?;
        let stride = N * Component::F32.size();
        Ok(Elements {
            count: bytes.len() / stride,
            component: Component::F32,
            full_scale: declared.full_scale,
            dense: Some(Strided { bytes, stride }),
            sparse_indices: Vec::new(),
            sparse_values: Strided::default(),
        })
    }

    fn open<const N: usize>(&self, index: usize) -> Result<Elements<'_, N>> {
        let accessor = item(&self.document.accessors, index, "accessor")?;
        let shape = match N {
            1 => "SCALAR",
            3 => "VEC3",
            4 => "VEC4",
            _ => "MAT4",
        };
        if accessor.shape != shape {
            return Err(Error::malformed(format!("its type is {:?}, not {shape}", accessor.shape)));
        }
        let component = Component::from_code(accessor.component_type)?;
        let (size, count) = (N * component.size(), accessor.count);
        let dense =
            accessor.buffer_view.map(|view| self.view(view, accessor.byte_offset, size, count));
        let sparse = accessor.sparse.as_ref().map(|sparse| self.sparse(sparse, size, count));
        let (sparse_indices, sparse_values) = sparse.transpose()?.unwrap_or_default();
        let normalized = accessor.normalized && component != Component::F32;
        let full_scale = normalized.then(|| component.full_scale());
        let dense = dense.transpose()?;
        Ok(Elements { count, component, full_scale, dense, sparse_indices, sparse_values })
    }

    fn sparse(&self, sparse: &Sparse, size: usize, of: usize) -> Result<(Vec<usize>, Strided<'_>)> {
        let Sparse { count, indices, values } = sparse;
        self.spend(*count)?;
        let kind = Component::from_code(indices.component_type)?;
        let stored = self.view(indices.buffer_view, indices.byte_offset, kind.size(), *count)?;
        let indices: Vec<_> = (0..*count).map(|i| kind.read(stored.element(i)) as usize).collect();
        let rising = indices.is_sorted_by(|a, b| a < b);
        if !kind.is_unsigned() || !rising || indices.last().is_some_and(|&last| last >= of) {
            return Err(Error::malformed("its sparse indices must rise and stay below its count"));
        }
        Ok((indices, self.view(values.buffer_view, values.byte_offset, size, *count)?))
    }

    fn stored(&self, view: usize, buffer: usize, offset: usize, length: usize) -> Result<&[u8]> {
        let bytes = self.buffers.get(buffer)?.get(offset..).and_then(|bytes| bytes.get(..length));
        bytes.ok_or_else(|| {
            Error::malformed(format!("bufferView {view} reaches past the end of its buffer"))
        })
    }

    fn decode(&self, view: usize, packed: &Meshopt) -> Result<&[u8]> {
        if let Some(bytes) = self.decoded[view].get() {
            return Ok(bytes);
        }
        let stored = self.stored(view, packed.buffer, packed.byte_offset, packed.byte_length)?;
        self.buffers.count_bytes(packed.count.saturating_mul(packed.byte_stride))?;
        let bytes = meshopt::decode(packed, stored)
            .map_err(|error| at(format_args!("bufferView {view}"), error))?;
        Ok(self.decoded[view].get_or_init(|| bytes))
    }

    pub fn view_bytes(&self, index: usize) -> Result<&[u8]> {
        let view = item(&self.document.buffer_views, index, "bufferView")?;
        match &view.extensions.meshopt {
            Some(packed) => self.decode(index, packed),
            None => self.stored(index, view.buffer, view.byte_offset, view.byte_length),
        }
    }

    /// `count` elements of `size` bytes, from `offset` into a buffer view.
    fn view(&self, index: usize, offset: usize, size: usize, count: usize) -> Result<Strided<'_>> {
        let view = item(&self.document.buffer_views, index, "bufferView")?;
        let fault = |cause| Error::malformed(format!("bufferView {index} {cause}"));
        let bytes = self.view_bytes(index)?;
        let stride = view.byte_stride.filter(|&stride| stride != 0).unwrap_or(size);
        if stride < size {
            return Err(fault("has a byteStride shorter than an element"));
        }
        let length =
            count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(size));
        let bytes = bytes.get(offset..).and_then(|bytes| bytes.get(..length));
        Ok(Strided { bytes: bytes.ok_or_else(|| fault("is too short for it"))?, stride })
    }
}
