//! Between Variants and the C library's types.

use std::ffi::{CStr, CString, c_char};

use godot::prelude::*;

use crate::generated::{gp_file, gp_pose, gp_quat, gp_vec3};

pub type Result<T> = std::result::Result<T, String>;

pub trait Read: Sized {
    fn read(value: &Variant) -> Result<Self>;
}

pub trait Write: Sized {
    /// `class` is the script of which to make an instance, for types that are not built in.
    fn write(self, class: &Variant) -> Result<Variant>;

    fn write_member(self, owner: &mut Gd<Object>, name: &str) -> Result<()> {
        owner.set(name, &self.write(&Variant::nil())?);
        Ok(())
    }
}

/// A struct that is a class in `golf.gd`, with a member for each field.
pub trait Record: Sized {
    fn fill(self, target: &Variant) -> Result<Variant>;
}

macro_rules! record {
    ($name:ident $($size:ident)?: $($field:ident)*) => {
        impl Read for $name {
            fn read(value: &godot::builtin::Variant) -> Result<Self> {
                let source = object(value)?;
                // Zero is a value of every C struct, and what its reserved fields must hold.
                let mut record: Self = unsafe { zeroed() };
                $(record.$size = size_of::<Self>() as u32;)?
                $(record.$field = member(&source, stringify!($field))?;)*
                Ok(record)
            }
        }

        impl Record for $name {
            fn fill(self, target: &godot::builtin::Variant) -> Result<godot::builtin::Variant> {
                let mut owner = object(target)?;
                $(self.$field.write_member(&mut owner, stringify!($field))?;)*
                Ok(target.clone())
            }
        }
    };
}
pub(crate) use record;

impl<T: Record> Write for T {
    fn write(self, class: &Variant) -> Result<Variant> {
        self.fill(&instance(class)?)
    }

    fn write_member(self, owner: &mut Gd<Object>, name: &str) -> Result<()> {
        self.fill(&owner.get(name)).map(drop)
    }
}

pub fn built_in<T: FromGodot>(value: &Variant) -> Result<T> {
    value.try_to_relaxed().map_err(|error| error.to_string())
}

pub fn object(value: &Variant) -> Result<Gd<Object>> {
    built_in(value)
}

pub fn instance(class: &Variant) -> Result<Variant> {
    object(class)?.try_call("new", &[]).map_err(|error| error.to_string())
}

pub fn member<T: Read>(source: &Gd<Object>, name: &str) -> Result<T> {
    T::read(&source.get(name)).map_err(|cause| format!("{name}: {cause}"))
}

#[repr(transparent)]
#[derive(Clone, Copy)]
pub struct Bool(u32);

/// Implements both traits for a type that stands for one of Godot's.
macro_rules! stands_for {
    ($ours:ty, $godot:ty, $read:expr, $write:expr) => {
        impl Read for $ours {
            fn read(value: &Variant) -> Result<Self> {
                let read: fn($godot) -> Result<Self> = $read;
                read(built_in(value)?)
            }
        }

        impl Write for $ours {
            fn write(self, _: &Variant) -> Result<Variant> {
                let write: fn(Self) -> $godot = $write;
                Ok(write(self).to_variant())
            }
        }
    };
}

fn narrowed<T: TryFrom<i64>>(number: i64) -> Result<T> {
    number.try_into().map_err(|_| format!("{number} is out of range"))
}

stands_for!(f64, f64, Ok, |it| it);
stands_for!(i32, i64, narrowed, i64::from);
stands_for!(u32, i64, narrowed, i64::from);
stands_for!(usize, i64, narrowed, |it| it as i64);
// Godot has no unsigned integers, so ids, tags and hashes keep their bits and may look negative.
stands_for!(u64, i64, |it| Ok(it.cast_unsigned()), u64::cast_signed);
stands_for!(Bool, bool, |it| Ok(Bool(it.into())), |it| it.0 != 0);
stands_for!(gp_vec3, Vector3, |it| Ok(vector_in(it)), vector_out);
stands_for!(gp_quat, Quaternion, |it| Ok(turn_in(it)), turn_out);
stands_for!(gp_pose, Transform3D, pose_in, |it| {
    Transform3D::new(Basis::from_quaternion(turn_out(it.orientation)), vector_out(it.position))
});

fn vector_in(Vector3 { x, y, z }: Vector3) -> gp_vec3 {
    gp_vec3 { x: x.into(), y: y.into(), z: z.into() }
}

fn vector_out(gp_vec3 { x, y, z }: gp_vec3) -> Vector3 {
    Vector3::new(x as real, y as real, z as real)
}

fn turn_in(Quaternion { x, y, z, w }: Quaternion) -> gp_quat {
    gp_quat { x: x.into(), y: y.into(), z: z.into(), w: w.into() }
}

fn turn_out(gp_quat { x, y, z, w }: gp_quat) -> Quaternion {
    Quaternion::new(x as real, y as real, z as real, w as real)
}

fn pose_in(Transform3D { basis, origin }: Transform3D) -> Result<gp_pose> {
    /// Far above the rounding of a chain of transforms, and far below a scale that anyone means.
    const TOLERANCE: real = 1.0e-3;
    let squared = basis.transposed() * basis;
    let mut rows = squared.rows.iter().zip(Basis::IDENTITY.rows);
    if !(rows.all(|(row, unit)| (*row - unit).length() < TOLERANCE) && basis.determinant() > 0.0) {
        return Err(format!("a pose may only turn and move, but its basis is {basis}"));
    }
    let turn = basis.orthonormalized().get_quaternion();
    Ok(gp_pose { position: vector_in(origin), orientation: turn_in(turn) })
}

impl<T: Read> Read for Option<T> {
    fn read(value: &Variant) -> Result<Self> {
        (!value.is_nil()).then(|| T::read(value)).transpose()
    }
}

impl<T: Read> Read for Vec<T> {
    fn read(value: &Variant) -> Result<Self> {
        built_in::<AnyArray>(value)?.iter_shared().map(|item| T::read(&item)).collect()
    }
}

impl<T: Write> Write for Vec<T> {
    fn write(self, class: &Variant) -> Result<Variant> {
        let items = self.into_iter().map(|item| item.write(class));
        Ok(items.collect::<Result<VarArray>>()?.to_variant())
    }
}

impl<T: Read, const N: usize> Read for [T; N] {
    fn read(value: &Variant) -> Result<Self> {
        Vec::read(value)?.try_into().map_err(|_| format!("it must have {N} items"))
    }
}

impl<T: Write, const N: usize> Write for [T; N] {
    fn write(self, class: &Variant) -> Result<Variant> {
        Vec::from(self).write(class)
    }
}

impl Read for CString {
    fn read(value: &Variant) -> Result<Self> {
        Self::new(built_in::<String>(value)?).map_err(|error| error.to_string())
    }
}

impl Write for *const c_char {
    fn write(self, _: &Variant) -> Result<Variant> {
        // It is a name that the library has just given, whose owner is still borrowed.
        let text = (!self.is_null()).then(|| unsafe { CStr::from_ptr(self) }.to_string_lossy());
        Ok(text.unwrap_or_default().into_owned().to_variant())
    }
}

pub struct Bytes(pub Vec<u8>);

stands_for!(Bytes, PackedByteArray, |it| Ok(Bytes(it.to_vec())), |it| it.0.into());

impl std::ops::Deref for Bytes {
    type Target = [u8];

    fn deref(&self) -> &[u8] {
        &self.0
    }
}

/// An array for C, and what its pointers point into.
pub struct Pointing<T, Kept> {
    pub items: Vec<T>,
    pub _kept: Vec<Kept>,
}

impl<T, Kept> std::ops::Deref for Pointing<T, Kept> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        &self.items
    }
}

pub type Texts = Pointing<*const c_char, CString>;

impl Read for Texts {
    fn read(value: &Variant) -> Result<Self> {
        let texts = built_in::<PackedStringArray>(value)?;
        let kept = texts.as_slice().iter().map(|text| CString::read(&text.to_variant()));
        let kept = kept.collect::<Result<Vec<_>>>()?;
        Ok(Self { items: kept.iter().map(|text| text.as_ptr()).collect(), _kept: kept })
    }
}

pub type Files = Pointing<gp_file, (CString, Bytes)>;

impl Read for Files {
    fn read(value: &Variant) -> Result<Self> {
        let files = built_in::<AnyDictionary>(value)?;
        let kept = files
            .iter_shared()
            .map(|(name, bytes)| Ok((CString::read(&name)?, Bytes::read(&bytes)?)))
            .collect::<Result<Vec<_>>>()?;
        let file = |(name, bytes): &(CString, Bytes)| gp_file {
            name: name.as_ptr(),
            bytes: bytes.as_ptr(),
            size: bytes.len(),
        };
        Ok(Self { items: kept.iter().map(file).collect(), _kept: kept })
    }
}
