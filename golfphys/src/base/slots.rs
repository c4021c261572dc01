//! Things that a world holds under ids, and the ids themselves.

use core::marker::PhantomData;

use crate::base::error::{Error, Result, check_count};
use crate::base::platform::Vec;

/// An id: a slot's index in the low half, and its generation in the high half.
pub(crate) trait Id: Copy {
    /// What it names, in the singular and the plural.
    const KIND: [&'static str; 2];
    fn new(bits: u64) -> Self;
    fn bits(self) -> u64;

    fn index(self) -> u32 {
        self.bits() as u32
    }
}

macro_rules! id {
    ($name:ident, $kind:literal) => {
        #[doc = concat!("Names one ", $kind, " in a world. Once that is removed, the id is refused.")]
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        pub struct $name(u64);

        impl $name {
            /// The id as a number, for storing. It is never 0.
            pub const fn to_bits(self) -> u64 {
                self.0
            }

            /// The id that [`to_bits`](Self::to_bits) gave. It is checked where it is used.
            pub const fn from_bits(bits: u64) -> Self {
                Self(bits)
            }
        }

        impl Id for $name {
            const KIND: [&'static str; 2] = [$kind, concat!($kind, "s")];

            fn new(bits: u64) -> Self {
                Self(bits)
            }

            fn bits(self) -> u64 {
                self.0
            }
        }
    };
}

id!(BallId, "ball");
id!(CupId, "cup");
id!(ObstacleId, "obstacle");
id!(ZoneId, "zone");

#[derive(Clone, Debug)]
pub(crate) struct Slot<T> {
    pub generation: u32,
    pub value: Option<T>,
}

#[derive(Clone, Debug)]
pub(crate) struct Slots<I, T> {
    pub slots: Vec<Slot<T>>,
    /// Empty slots; the last is filled first.
    pub free: Vec<u32>,
    kind: PhantomData<I>,
}

impl<I, T> Default for Slots<I, T> {
    fn default() -> Self {
        Self { slots: Vec::new(), free: Vec::new(), kind: PhantomData }
    }
}

impl<I: Id, T> Slots<I, T> {
    pub fn len(&self) -> usize {
        self.slots.len() - self.free.len()
    }

    pub fn insert(&mut self, limit: usize, make: impl FnOnce(I) -> T) -> Result<I> {
        check_count(I::KIND[1], self.len() + 1, limit)?;
        let index = self.free.pop().unwrap_or_else(|| {
            self.slots.push(Slot { generation: 0, value: None });
            self.slots.len() as u32 - 1
        });
        let slot = &mut self.slots[index as usize];
        slot.generation = slot.generation.checked_add(1).unwrap_or(1);
        let id = self.id_at(index);
        self.slots[index as usize].value = Some(make(id));
        Ok(id)
    }

    pub fn remove(&mut self, id: I) -> Result<T> {
        self.get(id)?;
        self.free.push(id.index());
        self.slots[id.index() as usize].value.take().ok_or(Self::UNKNOWN)
    }

    const UNKNOWN: Error = Error::UnknownId { kind: I::KIND[0] };

    pub fn id_at(&self, index: u32) -> I {
        I::new(u64::from(self.slots[index as usize].generation) << 32 | u64::from(index))
    }

    #[inline]
    pub fn get(&self, id: I) -> Result<&T> {
        match self.slots.get(id.index() as usize) {
            Some(Slot { generation, value: Some(value) })
                if u64::from(*generation) == id.bits() >> 32 =>
            {
                Ok(value)
            }
            _ => Err(Self::UNKNOWN),
        }
    }

    /// What a slot holds, if anything.
    pub fn at(&self, index: u32) -> Option<&T> {
        self.slots.get(index as usize)?.value.as_ref()
    }

    pub fn get_mut(&mut self, id: I) -> Result<&mut T> {
        self.get(id)?;
        Ok(&mut self[id.index()])
    }

    pub fn iter(&self) -> impl Iterator<Item = (I, &T)> + Clone {
        let filled = self.slots.iter().zip(0..);
        filled.filter_map(|(slot, index)| Some((self.id_at(index), slot.value.as_ref()?)))
    }

    /// The slots that hold something.
    pub fn filled(&self) -> Vec<u32> {
        self.iter().map(|(id, _)| id.index()).collect()
    }

    /// What two different filled slots hold.
    #[inline]
    pub fn pair_mut(&mut self, indices: [u32; 2]) -> [&mut T; 2] {
        let slots = self
            .slots
            .get_disjoint_mut(indices.map(|it| it as usize))
            .expect("a pair is of two kept indices");
        slots.map(|slot| slot.value.as_mut().expect("a kept index names a filled slot"))
    }
}

/// For indices that the engine itself keeps, and drops along with their values.
impl<I, T> core::ops::Index<u32> for Slots<I, T> {
    type Output = T;

    #[inline(always)]
    fn index(&self, index: u32) -> &T {
        self.slots[index as usize].value.as_ref().expect("a kept index names a filled slot")
    }
}

impl<I, T> core::ops::IndexMut<u32> for Slots<I, T> {
    #[inline(always)]
    fn index_mut(&mut self, index: u32) -> &mut T {
        self.slots[index as usize].value.as_mut().expect("a kept index names a filled slot")
    }
}
