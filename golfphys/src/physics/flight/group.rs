//! Gathers flights into vector lanes.

use pulp::{Arch, Simd, WithSimd};

use super::Flight;
use super::solve::{Landing, Start, Uniform, solve};
use crate::base::error::Result;
use crate::base::lanes::{Lanes, MAX_LANES, Triple};
use crate::base::math::sqrt;
use crate::base::platform::Vec;
use crate::physics::aero::Scales;
use crate::physics::air::FlightLaw;

/// Enough flights to find each of them neighbours of about its own length.
const MOST_WAITING: usize = 128;

/// Flights that wait for their lanes. They share one law, and each has a uniform wind.
pub(super) struct Group {
    arch: Arch,
    law: FlightLaw,
    starts: Vec<Start<f64>>,
    /// For each start: its rough length, its index, and where its result goes.
    queue: Vec<(u32, usize, usize)>,
}

impl Group {
    pub fn new(arch: Arch) -> Self {
        Self { arch, law: FlightLaw::default(), starts: Vec::new(), queue: Vec::new() }
    }

    /// Keeps a place at the end of `results`, which this or a later call fills.
    pub fn push(&mut self, start: Start<f64>, law: &FlightLaw, results: &mut Vec<Result<Flight>>) {
        if self.starts.len() == MOST_WAITING || self.law != *law {
            self.flush(results);
            self.law = *law;
        }
        self.queue.push((rough_length(&start), self.starts.len(), results.len()));
        self.starts.push(start);
        results.push(Ok(Flight::default()));
    }

    /// Fills every place that is kept.
    pub fn flush(&mut self, results: &mut [Result<Flight>]) {
        // Lanes wait for the longest flight among them.
        self.queue.sort_unstable_by_key(|&(length, ..)| length);
        self.arch.dispatch(Flush(self, results));
        self.starts.clear();
        self.queue.clear();
    }
}

/// A number that grows with a flight's steps, as its climb and its lift do. It changes no result.
fn rough_length(start: &Start<f64>) -> u32 {
    let lift = start.spin.cross(start.velocity - start.wind);
    (100.0 * start.velocity.y + 0.03 * sqrt(lift.dot(lift))) as u32
}

struct Flush<'a>(&'a Group, &'a mut [Result<Flight>]);

impl WithSimd for Flush<'_> {
    type Output = ();

    #[inline(always)]
    fn with_simd<S: Simd>(self, simd: S) {
        let (Self(group, results), count) = (self, Lanes::<S>::COUNT);
        for neighbours in group.queue.chunks(count) {
            let mut starts = [&group.starts[neighbours[0].1]; MAX_LANES];
            for (start, &(_, index, _)) in starts.iter_mut().zip(neighbours) {
                *start = &group.starts[index];
            }
            let landings = solve(&gather(simd, &starts), &group.law, &Uniform);
            for (lane, &(.., place)) in neighbours.iter().enumerate() {
                results[place] = Flight::from_landing(starts[lane], &scatter(&landings, lane));
            }
        }
    }
}

/// One start in each lane.
#[inline(always)]
fn gather<S: Simd>(simd: S, starts: &[&Start<f64>; MAX_LANES]) -> Start<Lanes<S>> {
    macro_rules! lanes {
        ($($field:ident).+) => {{
            let mut values = [0.0; MAX_LANES];
            for (lane, value) in values[..Lanes::<S>::COUNT].iter_mut().enumerate() {
                *value = starts[lane].$($field).+;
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
            loss: lanes!(scales.loss),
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
