//! What a ball keeps of its contacts, in a snapshot.

use arrayvec::ArrayVec;

use super::bytes::{Reader, Stored, check_unit, ensure, record};
use super::play::TOP_SPEED;
use crate::base::error::{Result, check_range};
use crate::base::math::Vec3;
use crate::base::platform::Vec;
use crate::dynamics::{Memory, Pinch, Support};
use crate::physics::response::Traction;

/// Far more than the heaviest heap can put on the lightest ball, in m/s².
const MOST_TRACTION: f64 = 1.0e30;

record!(Support { normal, pending }, |it| check_unit("a normal's length", it.normal.norm()));
record!(Traction { normal, rub, torque }, |it| {
    check_unit("a normal's length", it.normal.norm())?;
    check_range(
        "a contact's friction",
        it.rub.norm() + it.torque.norm(),
        0.0..=MOST_TRACTION,
        "m/s²",
    )
});
record!(Pinch { gain, speed, until });

impl Stored for Memory {
    fn write(&self, out: &mut Vec<u8>) {
        let Self {
            supports,
            walking,
            last_face,
            acceleration,
            hold,
            grip,
            lifted,
            pinch,
            slow_time,
            slow_place,
            announced,
            leaning,
            loads,
            tractions,
        } = self;
        supports.write(out);
        last_face.write(out);
        [*acceleration, *slow_place].write(out);
        [*hold, *grip, *lifted, *slow_time, *announced].write(out);
        [*walking, *leaning].write(out);
        pinch.write(out);
        loads.write(out);
        tractions.write(out);
    }

    fn read(input: &mut Reader) -> Result<Self> {
        let memory = if input.format == 1 { read_format_1(input)? } else { read_latest(input)? };
        memory.last_face.iter().try_for_each(|it| check_unit("a normal's length", it.0.norm()))?;
        let Memory { hold, grip, lifted, slow_time, announced, pinch, .. } = memory;
        for amount in [hold, grip, lifted, slow_time, announced, pinch.gain, pinch.speed] {
            check_range("what a ball keeps of its contacts", amount, 0.0..=f64::MAX, "")?;
        }
        for support in &memory.supports {
            check_range("a crease's impulse", support.pending, -TOP_SPEED..=TOP_SPEED, "m/s")?;
        }
        ensure(memory.loads.iter().all(|it| it.1 >= 0.0), "one ball pulls on another")?;
        Ok(memory)
    }
}

fn read_latest(input: &mut Reader) -> Result<Memory> {
    let (supports, last_face, [acceleration, slow_place]) =
        (input.read()?, input.read()?, input.read()?);
    let ([hold, grip, lifted, slow_time, announced], [walking, leaning]) =
        (input.read()?, input.read()?);
    let (pinch, loads, tractions) = (input.read()?, input.read()?, input.read()?);
    Ok(Memory {
        supports,
        walking,
        last_face,
        acceleration,
        hold,
        grip,
        lifted,
        pinch,
        slow_time,
        slow_place,
        announced,
        leaning,
        loads,
        tractions,
    })
}

/// Format 1 also holds a place, a time and a count for a rule of rest among balls, which is gone.
fn read_format_1(input: &mut Reader) -> Result<Memory> {
    let normals: ArrayVec<Vec3, 3> = input.read()?;
    normals.iter().try_for_each(|normal| check_unit("a normal's length", normal.norm()))?;
    let supports = normals.into_iter().map(|normal| Support { normal, pending: 0.0 }).collect();
    let (last_face, acceleration, [hold, grip, lifted]) =
        (input.read()?, input.read()?, input.read()?);
    let (slow_place, slow_time): (Vec3, f64) = input.read()?;
    let lean: Option<((Vec3, f64), (bool, u32))> = input.read()?;
    let leaning = lean.is_some();
    Ok(Memory {
        supports,
        last_face,
        acceleration,
        hold,
        grip,
        lifted,
        slow_time,
        slow_place,
        leaning,
        ..Memory::default()
    })
}
