//! The engine through its public interface, against closed forms.

// Expected values are worked out with the standard library, and need not be the same bits everywhere.
#![allow(clippy::disallowed_methods)]

mod air;
mod arcs;
mod axes;
mod balls;
mod carried;
mod casts;
mod choices;
mod classic;
mod colliders;
mod collision;
mod cups;
mod curves;
mod editing;
mod events;
mod gadgets;
mod hazards;
mod hosts;
mod kit;
mod mirrored;
mod obstacles;
mod promises;
mod properties;
mod props;
mod queries;
mod refusals;
mod rigid;
mod seams;
mod shapes;
mod smooth_ground;
mod terrain;
mod time;
mod zones;
