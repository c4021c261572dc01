//! The engine's tuning constants. Each has its unit, and says what goes wrong if it is changed.
//! The constants of a physical law stand with that law.

// Rounding. Each must stay well above the one that it names, so change them together. The seam
// tolerance, a setting, is at least ten times `TOUCHING`.

/// Lengths that differ by less than this are equal, in m: some seventy times the rounding of the
/// largest coordinate. A sweep ends within a quarter of it.
pub(crate) const EPSILON: f64 = 1.0e-9;

/// How much deeper a touching ball must go before that counts as a new touch, in m. It is well above
/// `EPSILON`, so that a sweep does not find the touch that it starts from.
pub(crate) const SLOP: f64 = 2.0e-8;

/// A ball this near to something touches it, in m. It is well above `SLOP`.
pub(crate) const TOUCHING: f64 = 1.0e-7;

/// An arc ends this far past the border of its support, in m, so that the next starts beyond it.
/// It is well above `EPSILON`.
pub(crate) const OVERSHOOT: f64 = 1.0e-7;

/// Less than this is no time to play, in s. The fastest ball goes about `EPSILON` in it.
pub(crate) const INSTANT: f64 = 1.0e-12;

/// A ball that leaves or approaches a surface more slowly than this keeps its distance, in m/s.
/// In the longest arc it strays by about `SLOP`.
pub(crate) const NORMAL_SPEED_EPSILON: f64 = 1.0e-9;

/// A ball that slips more slowly than this rolls, in m/s. It is well above `NORMAL_SPEED_EPSILON`.
pub(crate) const SLIP_EPSILON: f64 = 1.0e-7;

/// A touch slower than this is no impact, in m/s. It is well above `SLIP_EPSILON` and above
/// `SOLVER_SPEED_TOLERANCES`, so that what the solver leaves of an approach does not bounce.
pub(crate) const MIN_IMPACT_SPEED: f64 = 1.0e-4;

/// An acceleration below this is rounding, in m/s². In a second it builds up to `NORMAL_SPEED_EPSILON`.
pub(crate) const ACCELERATION_EPSILON: f64 = 1.0e-9;

/// Friction holds a stopped ball against this much more than its limit, in m/s². Less would not build up
/// to `SLIP_EPSILON` in a short arc, so the ball would neither move nor rest.
pub(crate) const HOLDING_SLACK: f64 = 2.0e-5;

/// Normals whose cosine is above this are the same but for rounding.
pub(crate) const SAME_NORMAL: f64 = 1.0 - 1.0e-14;

/// The duration of a sleeping ball's arc, in s. Unlike infinity, it gives 0 when multiplied by 0.
pub(crate) const FOREVER: f64 = 1.0e20;

// Arcs.

/// The longest arc, in s. Longer ones have larger boxes, which overlap more in the broad phase.
pub(crate) const LONGEST_ARC: f64 = 4.0;

/// An arc no longer than this is one second-order step, in s. If larger, a putt's last centimetres
/// are less exact. If smaller, the Runge-Kutta method has to creep up on each stop.
pub(crate) const SHORT_ARC: f64 = 1.0 / 30.0;

/// The same where the support accelerates or turns, in s. It bounds how late a ball that rests
/// there lifts off or starts to roll.
pub(crate) const SHORT_ARC_WHEN_ACCELERATED: f64 = 1.0 / 120.0;

/// An arc takes at most this share of the time between two gusts, whose joints are not smooth.
pub(crate) const SHARE_OF_GUST: f64 = 0.125;

/// The longest second-order step while turf drags at a skid, in s. In long grass or sand that ends
/// within a tenth of a second.
pub(crate) const SKID_STEP: f64 = 0.005;

/// No step is refined below this, in s. If smaller, a discontinuous force stalls the ball.
pub(crate) const SHORTEST_STEP: f64 = 1.0e-5;

/// The estimated error that a Runge-Kutta step may have, in m. Ten times less takes 60% more arcs.
pub(crate) const STEP_ERROR: f64 = 1.0e-5;

/// What each second of a step in the air adds to that, in m/s. Of varied shots, 99% then land within
/// 1 mm of the converged place. It does not go by distance, so a steady wind changes no step.
pub(crate) const FLIGHT_ERROR_PER_SECOND: f64 = 2.5e-5;

/// What each metre of a step on a support adds, in m/m. No grazing landing magnifies that error.
pub(crate) const SUPPORT_ERROR_PER_METRE: f64 = 2.0e-5;

/// The estimated error of the energy that a step on a support may have, in J/kg: 0.1 mm of height. It
/// binds only short steps of a fast ball, where a small error of place is a large one of speed.
pub(crate) const SUPPORT_ENERGY_ERROR: f64 = 1.0e-3;

/// The share of the time until a slip or a roll stops that one step may span. At 1 the step ends
/// where the direction of friction is undefined.
pub(crate) const SHARE_OF_TIME_TO_STOP: f64 = 0.95;

/// The same where a sideways pull will turn it by more than `TURNING_STOP`, in m, before it stops.
/// If larger, most steps fail for their error and are taken again.
pub(crate) const SHARE_OF_TIME_TO_TURNING_STOP: f64 = 0.6;
pub(crate) const TURNING_STOP: f64 = 1.0e-4;

/// The most that a support's normal turns in a long arc and in a short one, in rad. Larger turns
/// leave the polynomial off the surface by more than the seam tolerance.
pub(crate) const LONG_ARC_TURN: f64 = 0.5;
pub(crate) const SHORT_ARC_TURN: f64 = 0.04;

/// The most that an obstacle turns, or its oscillation advances, in the time for which one quintic
/// stands for a path in its frame, in rad. The error is about 1e-7 of the path, and grows with the
/// sixth power.
pub(crate) const FRAME_TURN: f64 = 0.25;

/// A ball that runs along a shape may sink into it by this share of the seam tolerance before its
/// arc ends. With 0 an arc would end where it starts.
pub(crate) const PENETRATION_SHARE: f64 = 0.25;

/// A ball may start this many arcs a second, in 1/s, and `ARC_BURST` more at once. Past that the
/// solver takes it, at a bounded cost. If lower, fast balls on fine facets lose their exact paths.
pub(crate) const ARC_RATE: f64 = 8_000.0;
pub(crate) const ARC_BURST: f64 = 32.0;

// Sweeps.

/// A sweep halves its path while more triangles than this are near it. More triangles cost tests,
/// and fewer cost searches of the tree.
pub(crate) const SWEPT_TRIANGLES: usize = 24;

/// A sweep of a moving obstacle or zone ends the arc after this many quintics. It bounds the work
/// that an edit can waste.
pub(crate) const SWEPT_INTERVALS: u32 = 32;

/// A ball's box in the broad phase holds its way for at least this long, in s. If shorter, boxes
/// are moved more often. If longer, more pairs are tested.
pub(crate) const BROAD_PHASE_LOOK_AHEAD: f64 = 0.3;

// Creases.

/// A ball that crosses a concave crease more slowly than this stays on both faces, in m/s. With 0 it
/// would rock in a valley for ever. If larger, it feels facets.
pub(crate) const CREASE_CROSSING_SPEED: f64 = 0.005;

/// A ball runs along one face and on to another if its speed along the first normal is at most this
/// share of that along the second. If larger, bounces are taken for turns.
pub(crate) const RUNNING_ALONG: f64 = 0.25;

/// The cosine of the turn by which a ball follows its support even with a smooth angle of 0: 8°. It
/// covers what `PENETRATION_SHARE` and `SUBSTEP_TURN` let a normal turn, so two normals within it count
/// as those of one support.
pub(crate) const FOLLOWED_TURN_COSINE: f64 = 0.99;

/// A face whose normal has less than this share along the weight is a wall: 60°. Hops along the
/// facets of a round wall are not brought down by gravity, so they count as turns.
pub(crate) const WALL_COSINE: f64 = 0.5;

// Smooth ground.

/// The largest and the smallest side of a tile that is fitted, in m. Larger tiles would miss a
/// bunker's lip between their samples, and smaller ones would fit the noise.
pub(crate) const LARGEST_TILE: f64 = 8.0;
pub(crate) const SMALLEST_TILE: f64 = 0.25;

/// The fewest and the most triangles in a tile that is fitted. Fewer are facets that an artist
/// meant. More would take over two milliseconds to fit.
pub(crate) const FEWEST_TILE_TRIANGLES: usize = 128;
pub(crate) const MOST_TILE_TRIANGLES: usize = 24_000;

/// A mesh of up to this many triangles is fitted when it is loaded. A larger one would take seconds,
/// mostly for ground that no ball comes to, so its tiles are fitted when first needed.
pub(crate) const MOST_TRIANGLES_FITTED_AHEAD: usize = 1_000_000;

/// A fit reaches this far past its tile, in m. A ball of a larger radius could touch ground that
/// the fit has not seen, so it meets the triangles.
pub(crate) const TILE_MARGIN: f64 = 0.05;

/// The side of the squares over which a fit's error is averaged, in m. Shorter waves are noise.
pub(crate) const NOISE_WAVELENGTH: f64 = 0.25;

/// The most that a fit may curve, in 1/m. Past it a ball of `TILE_MARGIN` may touch in two places.
pub(crate) const MOST_TILE_CURVATURE: f64 = 5.0;

// The solver.

/// The longest step of an island, in s. Islands are formed anew for each.
pub(crate) const ISLAND_STEP: f64 = 1.0 / 120.0;

/// The longest substep of an island that has several balls or a moving part, in s. Heaps sag and
/// creep with longer ones.
pub(crate) const LONGEST_SUBSTEP: f64 = 1.0 / 480.0;

/// A substep is not shortened below this for speed, in s, which bounds the work.
pub(crate) const SHORTEST_SUBSTEP: f64 = 1.0 / 16_000.0;

/// The most that a curved support's normal turns in a substep, in rad.
pub(crate) const SUBSTEP_TURN: f64 = 0.1;

/// At most this many impacts in a step, divided by the island's contacts, get their exact times.
/// Further ones come early, by less than a substep.
pub(crate) const TIMED_IMPACT_BUDGET: usize = 256;

/// The most passes of impacts in a substep. What still approaches waits for the next.
pub(crate) const IMPACT_PASSES: usize = 4;

/// A solve has this many iterations divided by its contacts, and no fewer than `FEWEST_ITERATIONS`.
/// The warm start carries a large heap's solve on from one substep to the next.
pub(crate) const ITERATION_BUDGET: usize = 512;
pub(crate) const FEWEST_ITERATIONS: usize = 2;

/// A solve has no fewer iterations than the fourth power of its deepest overlap over this length, in m. If
/// longer, a heap's weight presses a row of balls straight between two walls, where it jams. If shorter,
/// ordinary heaps cost more. The most bounds
/// the work where a game puts balls into each other.
pub(crate) const OVERLAP_FOR_ITERATIONS: f64 = 2.5e-4;
pub(crate) const MOST_ITERATIONS_FOR_OVERLAP: usize = 64;

/// The fewest iterations where a ball touches a part that moves, whose load changes quickly. With
/// fewer, a lift crushes the heap that it carries.
pub(crate) const FEWEST_ITERATIONS_WITH_PARTS: usize = 16;

/// A solve ends with an iteration that changes no speed by more than this share of the fastest, kept
/// between two bounds in m/s. With a larger lower one, a heap creeps.
pub(crate) const SOLVER_TOLERANCE_SHARE: f64 = 1.0e-5;
pub(crate) const SOLVER_SPEED_TOLERANCES: [f64; 2] = [1.0e-8, 1.0e-5];

/// The overlap that the position solve leaves between two balls, in m. With none, each correction
/// opens a gap that the next substep falls into.
pub(crate) const ALLOWED_OVERLAP: f64 = 1.0e-5;

/// Balls whose gap is under this share of their radii share an island, however slow they are.
pub(crate) const ISLAND_MARGIN: f64 = 0.05;

/// Within a step, a ball keeps its contacts with fixed faces until it has moved by this share of its
/// radius. It is well below `ISLAND_MARGIN`, or the ball could reach what was not gathered.
pub(crate) const KEPT_CONTACT_TRAVEL: f64 = 0.01;

/// A warm start that would add energy is halved at most this often. It covers the ratio of the longest
/// substep to the shortest, by which the last force may be too large.
pub(crate) const WARM_START_HALVINGS: usize = 8;

/// The friction of the warm start fades by 1/e as a ball rolls this far, in m. Without it, friction
/// that opposes itself stays locked into a groove and brakes the ball.
pub(crate) const WARM_START_ROLL: f64 = 0.01;

/// Balls that would part by less than this press on each other, in m: a rigid surface's hop height.
pub(crate) const BALL_HOP_HEIGHT: f64 = 1.0e-3;

// Mirrored props.

/// A body this near to a surface rests on it, in m. Engines keep margins of about 1 mm.
pub(crate) const BODY_REST_GAP: f64 = 0.002;

/// A body that slides or leaves a surface faster than this is not held by it, in m/s. If lower, the
/// jitter of the game's solver frees a body that rests.
pub(crate) const BODY_HELD_SPEED: f64 = 0.02;

/// Coulomb's coefficient between a body and the course, whose value in the game is not known. It is Rapier's
/// default, and lies between Jolt's 0.2 and Godot's 1. If lower, a light body slides up a low wall.
pub(crate) const BODY_FRICTION: f64 = 0.5;

/// The most iterations over a body's contacts with the course. With fewer, a body that the course holds
/// gives way to a ball.
pub(crate) const BODY_ITERATIONS: usize = 64;

/// A body is sampled at the centre of its box, and at the corners at these scales. The first set lies
/// within a box, and the second within a cylinder.
pub(crate) const BODY_SAMPLE_SCALES: [f64; 2] = [0.9, 0.63];

/// A contact counts only if the body also covers the point that is this share further from its centre.
/// With 0, a body that has sunk a little catches on the buried sides of a floor's tiles.
pub(crate) const BODY_COVER: f64 = 0.1;

/// Pieces whose normals have more than this cosine are one surface to a sample, and the nearest stands
/// for it. If higher, a fine mesh gives many contacts. If lower, a ramp hides the floor at its foot.
pub(crate) const BODY_SAME_SURFACE: f64 = 0.9;

// Pinches.

/// Driven parts add no more than this many times their own speed to a ball's. A wedge that would is
/// one of under 11.3°, in which a friction of 0.1 holds the ball: it is crushed.
pub(crate) const PINCH_SPEED_GAIN: f64 = 5.0;

/// Touches of driven parts that follow each other within this time are one pinch, in s.
pub(crate) const PINCH_TIME: f64 = 0.1;

/// A ball is crushed once it overlaps a driven part by as much as that moves in this time, in s. If
/// shorter, a solve that has not converged crushes. If longer, the event is late.
pub(crate) const CRUSH_TIME: f64 = 1.0 / 1_200.0;

// Rest.

/// A body is still while it is slower than `SLEEP_SPEED`, in m/s, and sleeps after `SLEEP_TIME`, in s. If
/// faster or sooner, a ball stops at the top of a slow swing.
pub(crate) const SLEEP_SPEED: f64 = 0.002;
pub(crate) const SLEEP_TIME: f64 = 0.5;

/// It is also still below this speed, in m/s, while it stays within the millimetre that those two allow. If
/// lower, a heap whose solve does not converge jitters for ever.
pub(crate) const JITTER_SPEED: f64 = 0.05;

/// A ball of a heap has stopped below this speed, in m/s. Above it the heap's solve has not converged,
/// and it may yet slip. The solve of one or two balls converges, so `SLEEP_SPEED` serves for them.
pub(crate) const CREEP_SPEED: f64 = 1.0e-7;

/// A body that is still but has not stopped sleeps after this time, in s. If shorter, more heaps shift when woken.
pub(crate) const LONGEST_SLEEP_TIME: f64 = 4.0;

/// Kinetic energy is steady while it changes by less than this share. An island that gains more is starting
/// to topple, and a spin that loses more will end by itself. With 0, rounding keeps either awake for ever.
pub(crate) const STEADY_ENERGY_SHARE: f64 = 0.01;

/// A ball that stops again within this share of its radius raises no further `Rest`.
pub(crate) const REST_EVENT_DISTANCE: f64 = 0.25;

/// A ball that is put into another by more than this share of their two radii passes through
/// balls until it is clear, so that players can share a tee.
pub(crate) const SHARED_TEE_OVERLAP: f64 = 0.125;

/// A one-way obstacle lets a ball pass where its face leans against the direction by this sine or
/// more. It is far above the rounding of a mesh.
pub(crate) const ONE_WAY_SINE: f64 = 1.0e-3;

/// A ball this far below the lowest geometry has fallen off the course, in m.
pub(crate) const FALL_OFF_DEPTH: f64 = 10.0;
