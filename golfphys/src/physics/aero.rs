//! What the air does to a ball: drag, lift and spin decay.

use crate::base::lanes::{Real, Triple};
use crate::base::math::{Vec3, ZERO};
use crate::physics::air::{Air, Altitude, FlightLaw, GROUND_WIND_SHARE};
use crate::physics::ball::{BallProperties, Model};

/// Almeida's (2010) drag constant in 1/m, for the classic ball in default air.
pub(crate) const CLASSIC_DRAG: f64 = 0.009_570_313;
/// The Reynolds number at which half of [`FlightLaw::slow_lift`] is left.
const SLOW_REYNOLDS: f64 = 1.0e5;
// The shape of the loss of lift, fitted to Lyu, Kensrud and Smith (2020).

/// The share by which Re² is off the middle of the band where half of the loss is left.
const LOSS_HALF_WIDTH: f64 = 0.26;
/// The share by which full spin lowers that middle.
const LOSS_SHIFT: f64 = 0.36;
/// About the spin ratio at which half of the loss is left.
const LOSS_SPIN_RATIO: f64 = 0.23;
/// The drag that goes with each unit of lift that is lost, as the wake narrows. It is fitted to
/// monitors' carries.
const LOSS_DRAG: f64 = 0.25;
/// The loss has faded out where it would be this many times less than its most: above Re 91,000, and
/// past a spin ratio of 0.52. It does so smoothly enough for RK4 to keep its order.
const LOSS_END: f64 = 256.0;

/// Added to the squared airspeed, in m²/s², so that no ratio is 0/0 in still air.
const STILL: f64 = 1.0e-30;

/// The air law for one ball in one air. Make it anew when either changes in more than its wind.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Aero {
    model: Model,
    pub scales: Scales<f64>,
    bound: f64,
}

/// All that the air law needs to know of a ball and of the air, beside the coefficients.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Scales<R> {
    /// The acceleration at 1 m/s for a Cd of 1, in 1/m.
    pub drag: R,
    /// The same for a Cl of 1.
    pub lift: R,
    /// The spin's decay rate at 1 m/s, in 1/m.
    pub decay: R,
    /// (Re / `crisis_reynolds`)² at 1 m/s.
    pub crisis: R,
    /// (Re / [`SLOW_REYNOLDS`])² at 1 m/s.
    pub slow: R,
    /// (Re / `lift_loss_reynolds`)² at 1 m/s.
    pub loss: R,
    pub radius: R,
}

/// ½·density·area/mass, in 1/m: the acceleration for a coefficient of 1 at 1 m/s.
#[inline]
fn loading(air: &Air, ball: &BallProperties) -> f64 {
    0.5 * air.density * core::f64::consts::PI * ball.radius * ball.radius / ball.mass
}

impl Scales<f64> {
    #[inline]
    fn new(law: &FlightLaw, reynolds: f64, radius: f64, [drag, lift, decay]: [f64; 3]) -> Self {
        let (crisis, slow) = (reynolds / law.crisis_reynolds, reynolds / SLOW_REYNOLDS);
        let loss = reynolds / law.lift_loss_reynolds;
        let [crisis, slow, loss] = [crisis, slow, loss].map(|ratio| ratio * ratio);
        Self { drag, lift, decay, crisis, slow, loss, radius }
    }
}

impl<R: Real> Scales<R> {
    /// The acceleration and the spin's decay rate of a ball that moves through the air at `flow`.
    /// `rim` is its spin times its radius.
    ///
    /// `docs/accuracy.md` has the formula. Only spin across the flow counts, so S = r·|ω×v|/v².
    /// Each ratio in S is multiplied out by v², which leaves no division before a square root,
    /// and only one after.
    #[inline(always)]
    pub fn act(&self, law: &FlightLaw, flow: Triple<R>, rim: Triple<R>) -> (Triple<R>, R) {
        let magnus = rim.cross(flow);
        let (v2, s2) =
            (flow.x * flow.x + flow.y * flow.y + (flow.z * flow.z + STILL), magnus.dot(magnus));
        let (v, s) = (v2.sqrt(), s2.sqrt());

        let v4 = v2 * v2;
        let (spun, fast) = reciprocals(s2 + v4 * (law.spin_ratio * law.spin_ratio), s2 + v4);
        let crisis2 = v2 * self.crisis;
        let crisis4 = crisis2 * crisis2;
        let (subcritical, slow) = reciprocals(crisis4 * crisis4 + 1.0, v2 * self.slow + 1.0);
        let onset_v2 = v2 * law.onset_ratio;
        let onset = v.splat(1.0) / (s + onset_v2);

        let crisis_drag = subcritical * law.crisis_drag;
        let spin_drag = crisis_drag * -law.crisis_relief + law.spin_drag;
        let mut cd = (crisis_drag + law.drag)
            + s2 * (spun * spin_drag + fast * law.fast_spin_drag)
            + onset * (onset_v2 * law.still_drag);
        // Cl over the length of `magnus`.
        let mut cl = s * (spun * law.spin_lift + fast * law.fast_spin_lift)
            + onset * (slow * law.slow_lift + law.lift);

        // The reverse Magnus effect: only the side that turns against the air is past the crisis.
        let off_band = (v2 * self.loss + s2 * spun * LOSS_SHIFT + -1.0) * (1.0 / LOSS_HALF_WIDTH);
        let spinning = s2 * fast * (1.0 / (LOSS_SPIN_RATIO * LOSS_SPIN_RATIO));
        let (off_band, spinning) = (off_band * off_band, spinning * spinning);
        let remoteness = off_band * off_band + spinning * spinning + 1.0;
        let fade = remoteness * (-1.0 / LOSS_END) + 1.0;
        if fade.any_positive() {
            let fade = fade.at_least(v.splat(0.0)) * fade;
            let lost = cl * (fade * fade / remoteness) * law.lift_loss;
            (cl, cd) = (cl - lost, (cd - lost * s * LOSS_DRAG).at_least(v.splat(0.0)));
        }
        (magnus * (v2 * self.lift) * cl - flow * (v * self.drag) * cd, v * self.decay)
    }
}

/// 1/a and 1/b for the price of one division.
#[inline(always)]
fn reciprocals<R: Real>(a: R, b: R) -> (R, R) {
    let both = a.splat(1.0) / (a * b);
    (b * both, a * both)
}

impl FlightLaw {
    /// The drag and lift coefficients, Cd and Cl, at a Reynolds number and a spin ratio.
    pub fn drag_and_lift(&self, reynolds: f64, spin_ratio: f64) -> (f64, f64) {
        let scales = Scales::new(self, reynolds, 1.0, [1.0; 3]);
        let (force, _) = scales.act(self, Vec3::x().into(), (Vec3::z() * spin_ratio).into());
        (-force.x, force.y)
    }
}

impl Aero {
    #[inline]
    pub fn new(model: Model, air: &Air, ball: &BallProperties) -> Self {
        let (law, usual_ball) = (&air.law, BallProperties::of(model));
        let loading_here = loading(air, ball);
        let relative_loading = loading_here / loading(&Air::default(), &usual_ball);
        let (factors, bound) = match model {
            Model::Realistic => {
                let (drag, lift) = (loading_here * air.drag_scale, loading_here * air.lift_scale);
                // The torque grows with density and size as the forces do.
                let decay = law.spin_decay / usual_ball.radius * relative_loading;
                let most_cd = law.drag
                    + law.still_drag
                    + law.spin_drag
                    + law.fast_spin_drag
                    + law.crisis_drag;
                let most_cl = law.lift + law.slow_lift + law.spin_lift + law.fast_spin_lift;
                ([drag, lift, decay], drag * most_cd + lift * most_cl + decay)
            }
            Model::Classic => {
                let drag = CLASSIC_DRAG * air.drag_scale * relative_loading;
                ([drag, 0.0, 0.0], drag)
            }
        };
        let reynolds = 2.0 * ball.radius * air.density / air.viscosity;
        Self { model, scales: Scales::new(law, reynolds, ball.radius, factors), bound }
    }

    /// The air's acceleration of a ball in flight at Y = `height`, and its spin's decay rate in 1/s.
    #[inline(always)]
    pub fn in_flight(
        &self,
        air: &Air,
        time: f64,
        altitude: &Altitude,
        velocity: Vec3,
        spin: Vec3,
    ) -> (Vec3, f64) {
        if self.bound == 0.0 {
            return (ZERO, 0.0);
        }
        match self.model {
            Model::Realistic => self.spinning(air, velocity - air.wind_on(time, altitude), spin),
            Model::Classic => {
                (self.quadratic(air.wind_at(time, altitude.y)) - self.quadratic(velocity), 0.0)
            }
        }
    }

    /// The air's acceleration of a ball on the ground.
    #[inline(always)]
    pub fn on_ground(&self, air: &Air, time: f64, velocity: Vec3, spin: Vec3) -> Vec3 {
        if self.bound == 0.0 {
            return ZERO;
        }
        match self.model {
            Model::Realistic => {
                self.spinning(air, velocity - air.reference_wind(time) * GROUND_WIND_SHARE, spin).0
            }
            Model::Classic => -self.quadratic(velocity),
        }
    }

    /// A k in 1/m for which the acceleration is at most k·airspeed², and the decay k·airspeed.
    #[inline]
    pub fn drag_bound(&self) -> f64 {
        self.bound
    }

    #[inline]
    fn quadratic(&self, velocity: Vec3) -> Vec3 {
        velocity * (self.scales.drag * velocity.norm())
    }

    #[inline(always)]
    fn spinning(&self, air: &Air, flow: Vec3, spin: Vec3) -> (Vec3, f64) {
        let rim = spin * self.scales.radius;
        let (acceleration, decay) = self.scales.act(&air.law, flow.into(), rim.into());
        (acceleration.into(), decay)
    }
}
