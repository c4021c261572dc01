//! Ids, and the slots behind them. A restored world gives out the same ids as the saved one would.

use super::bytes::{Reader, Stored, ensure, write_list};
use crate::base::error::Result;
use crate::base::platform::Vec;
use crate::base::slots::{Id, Slot, Slots};

impl<I: Id> Stored for I {
    fn write(&self, out: &mut Vec<u8>) {
        self.bits().write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        input.read().map(I::new)
    }
}

pub(super) fn write_slots<I, T>(
    slots: &Slots<I, T>,
    out: &mut Vec<u8>,
    write: impl Fn(&T, &mut Vec<u8>),
) {
    (slots.slots.len() as u32).write(out);
    for Slot { generation, value } in &slots.slots {
        (*generation, value.is_some()).write(out);
        value.iter().for_each(|value| write(value, out));
    }
    write_list(&slots.free, out);
}

pub(super) fn read_slots<I: Id, T>(
    input: &mut Reader,
    limit: usize,
    read: impl Fn(&mut Reader) -> Result<T>,
) -> Result<Slots<I, T>> {
    let mut all = Slots::default();
    for _ in 0..input.count(I::KIND[1], limit)? {
        let (generation, is_filled): (u32, bool) = input.read()?;
        all.slots.push(Slot { generation, value: is_filled.then(|| read(input)).transpose()? });
    }
    ensure(all.slots.iter().all(|slot| slot.generation > 0), "an id has no generation")?;
    all.free = input.list(I::KIND[1], limit)?;
    let mut free = all.free.clone();
    free.sort_unstable();
    let empty = all.slots.iter().zip(0..).filter(|(slot, _)| slot.value.is_none());
    ensure(empty.map(|(_, index)| index).eq(free), "its free ids are not the unused ones")?;
    Ok(all)
}
