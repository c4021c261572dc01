//! Many strokes and airs from a scene's keys, any of whose numbers may be an array.
//!
//! The keys with one value are read once, into a template. Each array then sets its field in a share
//! of copies of that.

use std::ops::Range;

use golfphys::scene::excerpt;
use golfphys::{Air, Launch, Stroke, Vec3, World};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};

use crate::arguments::{stroke, table};
use crate::arrays::{ArrayId, Arrays, Numbers, is_array};
use crate::error::{Result, refusal};

/// A key that may have an array.
struct Field<T> {
    key: &'static str,
    width: usize,
    /// Sets the field in each item from the next `width` numbers.
    set: fn(&mut [T], &[f64]),
}

/// For each key: its width, and the statement that sets `$it` from the numbers `$value`.
macro_rules! fields {
    ($item:pat => $value:ident; $($key:literal $width:literal $set:expr),+ $(,)?) => {&[$(
        Field {
            key: $key,
            width: $width,
            set: |items, numbers| {
                for (item, &$value) in items.iter_mut().zip(numbers.as_chunks::<$width>().0) {
                    #[allow(irrefutable_let_patterns, unused_variables)]
                    if let $item = item {
                        $set;
                    }
                }
            },
        }
    ),+]};
}

const VELOCITY: &[Field<Stroke>] = fields! { Stroke::Velocity { velocity, spin, .. } => value;
    "velocity" 3 *velocity = Vec3::from(value),
    "spin" 3 *spin = Vec3::from(value),
};
/// Back and side spin wait in the fields of the whole spin and its axis, until both are known.
const SHOT: &[Field<Stroke>] = fields! { Stroke::Launch(it) => value;
    "speed" 1 [it.speed] = value,
    "launch_deg" 1 [it.launch_deg] = value,
    "direction_deg" 1 [it.direction_deg] = value,
    "spin_rpm" 1 [it.spin_rpm] = value,
    "spin_axis_deg" 1 [it.spin_axis_deg] = value,
    "back_spin_rpm" 1 [it.spin_rpm] = value,
    "side_spin_rpm" 1 [it.spin_axis_deg] = value,
};
const SPIN_PARTS: [&str; 2] = ["back_spin_rpm", "side_spin_rpm"];
const SWING: &[Field<Stroke>] = fields! { Stroke::Swing(it) => value;
    "power" 1 [it.power] = value,
    "direction_deg" 1 [it.direction_deg] = value,
    "face_deg" 1 [it.face_deg] = value,
    "path_deg" 1 [it.path_deg] = value,
    "impact" 2 it.impact = value,
};
const DELIVERY: &[Field<Stroke>] = fields! { Stroke::Delivery(it) => value;
    "speed" 1 [it.speed] = value,
    "attack_deg" 1 [it.attack_deg] = value,
    "loft_deg" 1 [it.loft_deg] = value,
    "direction_deg" 1 [it.direction_deg] = value,
    "face_deg" 1 [it.face_deg] = value,
    "path_deg" 1 [it.path_deg] = value,
    "impact" 2 it.impact = value,
};
const AIR: &[Field<Air>] = fields! { it => value;
    "density" 1 [it.density] = value,
    "viscosity" 1 [it.viscosity] = value,
    "wind" 3 it.wind = Vec3::from(value),
    "drag_scale" 1 [it.drag_scale] = value,
    "lift_scale" 1 [it.lift_scale] = value,
};

/// The fields that have arrays.
struct Varying<T: 'static>(Vec<(&'static Field<T>, ArrayId)>);

impl<T> Varying<T> {
    /// Takes the arrays out of `keys`. Each leaves a valid value behind, so that a scene's checks on
    /// which keys go together still apply. Those in `forced` count as arrays even with one value.
    fn take<'py>(
        keys: &Bound<'py, PyDict>,
        fields: &'static [Field<T>],
        forced: &[&str],
        arrays: &mut Arrays<'py>,
    ) -> Result<Self> {
        let mut varying = Vec::new();
        for field @ &Field { key, width, .. } in fields {
            let Some(value) = keys.get_item(key)? else { continue };
            if forced.contains(&key) || is_array(&value, width) {
                varying.push((field, arrays.add(key, &value, width)?));
                match width {
                    1 => keys.set_item(key, 1.0)?,
                    _ => keys.set_item(key, vec![0.0; width])?,
                }
            }
        }
        Ok(Self(varying))
    }

    fn set(&self, items: &mut [T], first: usize, numbers: &Numbers) {
        for &(field, array) in &self.0 {
            (field.set)(items, numbers.from(array, first, field.width));
        }
    }
}

/// A copy of a mapping, or of the columns of a data frame.
fn as_dict<'py>(key: &str, value: &Bound<'py, PyAny>) -> Result<Bound<'py, PyDict>> {
    if !value.hasattr("keys")? {
        let kind = value.get_type().name()?;
        return Err(refusal(format!("{key}: expected a dict, but found {kind}")));
    }
    Ok(value.py().get_type::<PyDict>().call1((value,))?.cast_into().map_err(PyErr::from)?)
}

pub struct Strokes {
    /// One for each club that is named, or else just one.
    templates: Vec<Stroke>,
    /// The index of each stroke's template.
    choices: Option<ArrayId>,
    varying: Varying<Stroke>,
    has_spin_parts: bool,
}

impl Strokes {
    /// `keys` are those that strike a ball, and are changed. The strokes get the world's club heads.
    pub fn read<'py>(
        keys: &Bound<'py, PyDict>,
        world: &World,
        arrays: &mut Arrays<'py>,
    ) -> Result<Self> {
        let (mut inner, mut fields) = (keys.clone(), VELOCITY);
        for (key, known) in [("shot", SHOT), ("swing", SWING), ("delivery", DELIVERY)] {
            if let Some(value) = keys.get_item(key)? {
                (inner, fields) = (as_dict(key, &value)?, known);
                keys.set_item(key, &inner)?;
            }
        }
        let mut has_spin_parts = false;
        for key in SPIN_PARTS {
            has_spin_parts |= inner.get_item(key)?.is_some_and(|it| is_array(&it, 1));
        }
        let forced = if has_spin_parts { &SPIN_PARTS[..] } else { &[] };
        for key in forced {
            inner.call_method1("setdefault", (key, 0.0))?;
        }
        let varying = Varying::take(&inner, fields, forced, arrays)?;

        let template = || Ok(world.with_club_head(stroke(Some(keys))?));
        let clubs = inner.get_item("club")?.filter(|it| !it.is_instance_of::<PyString>());
        let Some(clubs) = clubs else {
            return Ok(Self {
                templates: vec![template()?],
                choices: None,
                varying,
                has_spin_parts,
            });
        };
        let numpy = keys.py().import("numpy")?;
        let names = numpy.call_method1("asarray", (clubs, "str"))?;
        let unique = numpy.call_method1("unique_inverse", (names,))?;
        let choices = Some(arrays.add("club", &unique.getattr("inverse_indices")?, 1)?);
        let with_club = |club: PyResult<Bound<PyAny>>| {
            inner.set_item("club", club?)?;
            template()
        };
        let templates =
            unique.getattr("values")?.try_iter()?.map(with_club).collect::<Result<_>>()?;
        Ok(Self { templates, choices, varying, has_spin_parts })
    }

    /// Strokes that are at hand, as an array of one axis.
    pub fn listed<'py>(
        py: Python<'py>,
        strokes: Vec<Stroke>,
        arrays: &mut Arrays<'py>,
    ) -> Result<Self> {
        let indices = py.import("numpy")?.call_method1("arange", (strokes.len(),))?;
        let (choices, varying) = (Some(arrays.add("table", &indices, 1)?), Varying(Vec::new()));
        Ok(Self { templates: strokes, choices, varying, has_spin_parts: false })
    }

    /// The template of each stroke with these flat indices.
    pub fn choices(&self, range: Range<usize>, numbers: &Numbers) -> Option<Vec<usize>> {
        let indices = &numbers.from(self.choices?, range.start, 1)[..range.len()];
        Some(indices.iter().map(|&index| index as usize).collect())
    }

    /// Those with these flat indices.
    pub fn get(&self, range: Range<usize>, numbers: &Numbers) -> Vec<Stroke> {
        let mut strokes = match self.choices(range.clone(), numbers) {
            Some(choices) => choices.into_iter().map(|index| self.templates[index]).collect(),
            None => vec![self.templates[0]; range.len()],
        };
        self.varying.set(&mut strokes, range.start, numbers);
        for stroke in strokes.iter_mut().take_while(|_| self.has_spin_parts) {
            if let Stroke::Launch(it) = stroke {
                let whole =
                    Launch::from_back_and_side_spin(0.0, 0.0, it.spin_rpm, it.spin_axis_deg);
                (it.spin_rpm, it.spin_axis_deg) = (whole.spin_rpm, whole.spin_axis_deg);
            }
        }
        strokes
    }
}

pub struct Airs {
    pub template: Air,
    varying: Varying<Air>,
}

impl Airs {
    /// The world's air, with the changes in `keys`. The world's own is changed too.
    pub fn read<'py>(
        keys: Option<Bound<'py, PyAny>>,
        world: &mut World,
        arrays: &mut Arrays<'py>,
    ) -> Result<Self> {
        let mut varying = Varying(Vec::new());
        if let Some(keys) = keys {
            let keys = as_dict("air", &keys)?;
            varying = Varying::take(&keys, AIR, &[], arrays)?;
            excerpt::set_air(world, &table(Some(&keys))?)?;
        }
        Ok(Self { template: *world.air(), varying })
    }

    pub fn is_uniform(&self) -> bool {
        self.varying.0.is_empty()
    }

    /// Those with these flat indices.
    pub fn get(&self, range: Range<usize>, numbers: &Numbers) -> Vec<Air> {
        let mut airs = vec![self.template; range.len()];
        self.varying.set(&mut airs, range.start, numbers);
        airs
    }
}
