//! Gathers flights into vector lanes.

use pulp::{Arch, Simd, WithSimd};

use super::Flight;
use super::solve::{Landing, Start, Uniform, solve};
use crate::aero::Scales;
use crate::air::FlightLaw;
use crate::error::Result;
use crate::lanes::{Lanes, MAX_LANES, Triple};

/// Flights that wait for their lanes. They share one law, and each has a uniform wind.
pub(super) struct Group {
    arch: Arch,
    law: FlightLaw,
    starts: Vec<Start<f64>>,
    /// Where each one's result goes.
    places: Vec<usize>,
}

impl Group {
    pub fn new(arch: Arch) -> Self {
        let (starts, places) = (Vec::with_capacity(MAX_LANES), Vec::with_capacity(MAX_LANES));
        Self { arch, law: FlightLaw::default(), starts, places }
    }

    /// Keeps a place at the end of `results`, which this or a later call fills.
    pub fn push(&mut self, start: Start<f64>, law: &FlightLaw, results: &mut Vec<Result<Flight>>) {
        if self.starts.len() == MAX_LANES || self.law != *law {
            self.flush(results);
            self.law = *law;
        }
        self.starts.push(start);
        self.places.push(results.len());
        results.push(Ok(Flight::default()));
    }

    /// Fills every place that is kept.
    pub fn flush(&mut self, results: &mut [Result<Flight>]) {
        self.arch.dispatch(Flush(self, results));
        self.starts.clear();
        self.places.clear();
    }
}

struct Flush<'a>(&'a Group, &'a mut [Result<Flight>]);

impl WithSimd for Flush<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let (Self(group, results), count) = (self, Lanes::<S>::COUNT);
        for (starts, places) in group.starts.chunks(count).zip(group.places.chunks(count)) {
            let landings = solve(&gather(simd, starts), &group.law, &Uniform);
            for (lane, (start, &place)) in starts.iter().zip(places).enumerate() {
                results[place] = Flight::from_landing(start, &scatter(&landings, lane));
            }
        }
    }
}

/// One start in each lane. Spare lanes repeat the last.
#[inline(always)]
fn gather<S: Simd>(simd: S, starts: &[Start<f64>]) -> Start<Lanes<S>> {
    macro_rules! lanes {
        ($($field:ident).+) => {{
            let mut values = [0.0; MAX_LANES];
            for (lane, value) in values[..Lanes::<S>::COUNT].iter_mut().enumerate() {
                *value = starts[lane.min(starts.len() - 1)].$($field).+;
            }
            Lanes::load(simd, &values)
        }};
    }
    macro_rules! triple {
        ($field:ident) => {
            Triple { x: lanes!($field.x), y: lanes!($field.y), z: lanes!($field.z) }
        };
    }
    Start {
        velocity: triple!(velocity),
        spin: triple!(spin),
        wind: triple!(wind),
        gravity: triple!(gravity),
        scales: Scales {
            drag: lanes!(scales.drag),
            lift: lanes!(scales.lift),
            decay: lanes!(scales.decay),
            crisis: lanes!(scales.crisis),
            slow: lanes!(scales.slow),
            radius: lanes!(scales.radius),
        },
        drag_bound: lanes!(drag_bound),
    }
}

fn scatter<S: Simd>(landings: &Landing<Lanes<S>>, lane: usize) -> Landing<f64> {
    let triple =
        |v: &Triple<Lanes<S>>| Triple { x: v.x.lane(lane), y: v.y.lane(lane), z: v.z.lane(lane) };
    Landing {
        aloft: landings.aloft.lane(lane),
        time: landings.time.lane(lane),
        apex: landings.apex.lane(lane),
        position: triple(&landings.position),
        velocity: triple(&landings.velocity),
        spin: landings.spin.lane(lane),
    }
}
