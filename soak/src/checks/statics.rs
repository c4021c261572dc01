//! Whether any contact forces within their friction cones hold a ball still.

use golfphys::{BallId, Model, Result, Vec3, World};

use super::tick::friction_bound;

/// The force and the torque that may be left, as a share of the weight. It is a grade of 0.1%.
const MOST_UNBALANCED: f64 = 1.0e-3;
/// Steps of projected gradient descent. Too few can only report a fault, and never hide one.
const ITERATIONS: usize = 100_000;

/// A contact, with its limits for each unit of normal force.
#[derive(Clone, Copy)]
pub struct Cone {
    pub normal: Vec3,
    pub friction: f64,
    pub resistance: f64,
}

impl Cone {
    /// The nearest force and torque that the contact can give. A torque is divided by the ball's radius.
    fn project(&self, [force, torque]: [Vec3; 2]) -> [Vec3; 2] {
        let pressing = force.dot(&self.normal);
        let along = force - self.normal * pressing;
        let load_with = |friction: f64, resistance: f64| {
            (pressing + friction * along.norm() + resistance * torque.norm())
                / (1.0 + friction * friction + resistance * resistance)
        };
        let loads =
            [0.0, self.friction].map(|it| load_with(it, 0.0).max(load_with(it, self.resistance)));
        let load = loads.into_iter().fold(0.0, f64::max);
        [
            self.normal * load + along.cap_magnitude(self.friction * load),
            torque.cap_magnitude(self.resistance * load),
        ]
    }
}

/// Whether these contacts can bear a ball's weight. One that cannot `roll` needs no balance of torques.
pub fn can_bear(cones: &[Cone], rolls: bool) -> bool {
    // Under the inverse of the problem's largest eigenvalue, which is below 3 for each contact.
    let rate = 1.0 / (3.0 * cones.len() as f64);
    let mut loads = vec![[Vec3::zeros(); 2]; cones.len()];
    (0..ITERATIONS).any(|_| {
        let (mut force, mut torque) = (-Vec3::y(), Vec3::zeros());
        for (cone, [own_force, own_torque]) in cones.iter().zip(&loads) {
            force += own_force;
            if rolls {
                torque += own_force.cross(&cone.normal) + own_torque;
            }
        }
        for (cone, load) in cones.iter().zip(&mut loads) {
            let gradient = [force + cone.normal.cross(&torque), torque];
            *load = cone.project([0, 1].map(|it| load[it] - gradient[it] * rate));
        }
        force.norm() + torque.norm() <= MOST_UNBALANCED
    })
}

/// Whether a ball has several contacts that can hold it. Their loads then depend on how it came there.
pub fn is_held_by_several_contacts(world: &World, ball: BallId) -> Result<bool> {
    let rolls = world.settings().model != Model::Classic;
    let (scale, mut cones) = (world.ball(ball)?.properties.friction_scale, Vec::new());
    for contact in
        world.contacts(ball)?.iter().filter(|it| it.gap <= world.settings().seam_tolerance)
    {
        let surface = world.surface(contact.touched.surface)?;
        let friction = if rolls {
            surface.friction
        } else {
            friction_bound(world, contact.touched.surface, 0.0)
        };
        cones.push(Cone {
            normal: contact.normal,
            friction: friction * scale,
            resistance: surface.rolling_resistance * (1.0 + surface.settling) * scale,
        });
    }
    Ok(cones.len() > 1 && can_bear(&cones, rolls))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_groove_holds_a_ball_up_to_the_grade_that_its_resistance_gives() {
        // Without friction across it, each side of a right-angled groove bears 1/√2 of the pressing weight.
        let groove = |grade: f64, friction, resistance| {
            let up = Vec3::new(grade, 1.0, 0.0).normalize();
            [1.0, -1.0].map(|side| Cone {
                normal: (up + Vec3::z() * side).normalize(),
                friction,
                resistance,
            })
        };
        // Friction can also press the ball into both sides, so the limit lies between these two.
        assert!(can_bear(&groove(0.09, 0.5, 0.05), true));
        assert!(!can_bear(&groove(0.21, 0.5, 0.05), true));
        assert!(!can_bear(&groove(0.01, 0.5, 0.0), true));
        assert!(!can_bear(&groove(0.01, 0.0, 0.5), true));
        assert!(can_bear(&groove(0.14, 0.1, 0.0), false));
        assert!(!can_bear(&groove(0.145, 0.1, 0.0), false));
    }

    #[test]
    fn a_ball_in_a_sloping_groove_is_excused_only_if_its_surface_can_hold_it() {
        let is_held = |resistance: f64, friction_scale: f64| {
            // The groove has a right angle and a grade of 3%. The ball touches both sides.
            let scene = format!(
                "[surfaces.a]\nrolling_resistance = {resistance}\n[[meshes]]\nsurface = 'a'\n\
                 vertices = [[-1, -0.03, 0], [1, 0.03, 0], [0, 1, 1], [0, 1, -1]]\n\
                 triangles = [[0, 1, 2], [0, 1, 3]]\n\
                 [[balls]]\nposition = [0, 0.0302, 0]\nfriction_scale = {friction_scale}\n"
            );
            let scene = golfphys::scene::Scene::from_text(&scene, ".").unwrap();
            is_held_by_several_contacts(&scene.world, scene.balls[0]).unwrap()
        };
        assert!(is_held(0.05, 1.0));
        assert!(!is_held(0.0, 1.0));
        assert!(!is_held(0.05, 0.1));
    }

    #[test]
    fn a_plane_holds_a_ball_up_to_the_grade_of_its_rolling_resistance() {
        for (grade, holds) in [(0.097, true), (0.103, false)] {
            let normal = Vec3::new(grade, 1.0, 0.0).normalize();
            assert_eq!(can_bear(&[Cone { normal, friction: 0.5, resistance: 0.1 }], true), holds);
        }
    }
}
