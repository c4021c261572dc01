//! Probes of swings, zones, previews and snapshots.

use golfphys::{EventKind, PredictionSettings, Stroke, Vec3};

use super::{Outcome, RADIUS, STILL, any_settings, open, play_until};
use crate::checks::Step;
use crate::checks::struck;
use crate::fault::Fault;
use crate::gadgets;
use crate::random::Random;
use crate::round::{Round, VACUUM};
use crate::shapes::quad;
use crate::text::{ball, list, mesh};

/// A swing along a symmetric gully starts along it.
pub fn gully(random: &mut Random, step: Step) -> Outcome {
    let (rise, heading) =
        (random.log_uniform(2.0, 35.0).to_radians().tan(), random.uniform(-180.0, 180.0));
    let bank = |x: f64| {
        let point = |x: f64, z| Vec3::new(x, rise * x.abs(), z);
        quad(point(0.0, -1.0), point(0.0, 1.0), point(x, 1.0), point(x, -1.0))
    };
    let (lie, club) = (Vec3::y() * RADIUS * rise.hypot(1.0), random.pick(&["driver", "7-iron"]));
    let text = any_settings(random)
        + &mesh([bank(-1.0), bank(1.0)].as_flattened(), "fairway")
        + &format!(
            "yaw_deg = {:?}\n[[balls]]\nposition = {}\nradius = {RADIUS}\n\
             swing = {{ club = {club:?}, direction_deg = {heading:?} }}\n",
            -heading,
            list(&lie)
        );
    let ((mut world, id), (sin, cos)) = (open(&text)?, f64::to_radians(heading).sin_cos());
    step(&mut world);
    let aside = world.ball(id)?.velocity.dot(&Vec3::new(cos, 0.0, sin));
    Ok((text, (aside.abs() > 0.01).then(|| Fault::Lie.at(0.0, format!("{aside:.2} m/s aside")))))
}

/// A thin net slows a ball by the distance between its two events, wherever the ticks fall.
pub fn net(random: &mut Random, step: Step) -> Outcome {
    let (drag, speed, thickness) =
        (random.uniform(0.5, 3.0), random.uniform(10.0, 70.0), random.log_uniform(0.002, 0.05));
    let text = any_settings(random)
        + "gravity = 0\n"
        + VACUUM
        + &format!(
            "[[zones]]\nshape = \"box\"\nhalf_extents = [{thickness:?}, 2, 2]\n\
             position = [{:?}, 0, 0]\ndrag = {drag:?}\n",
            random.uniform(1.0, 3.0)
        )
        + &ball(STILL, Vec3::x() * speed, STILL);
    let ((mut world, id), mut distance) = (open(&text)?, 0.0);
    for event in play_until(&mut world, 0.5, step) {
        distance += event.position.x * if event.kind == EventKind::ZoneLeave { 1.0 } else { -1.0 };
    }
    // Euler's method is off by about half the square of the loss.
    let (loss, expected) = ((speed / world.ball(id)?.velocity.x).ln(), drag * distance);
    let wrong =
        distance < 2.0 * thickness || (loss - expected).abs() > expected * (0.01 + expected);
    let evidence = format!("it lost {loss:.4} of its speed's logarithm, and not {expected:.4}");
    Ok((text, wrong.then(|| Fault::Zone.at(0.5, evidence))))
}

/// Among gadgets, a preview and a snapshot that is restored in midstroke both equal play to the bit.
pub fn twins(random: &mut Random, step: Step) -> Outcome {
    let layout = gadgets::powered(random, &[]);
    let round = Round::new(random, &layout)?;
    let mut settings = PredictionSettings::default();
    settings.max_seconds = 2.0;
    for &start in round.trials.iter().flatten().take(10) {
        let mut world = round.world.clone();
        let id = world.add_ball_with(start.position, start.properties)?;
        let preview = world.predict(id, Stroke::new(start.velocity, start.spin), &settings)?;
        let ((mut world, _), mut twin) = (struck(&round.world, &[start])?, round.world.clone());
        let middle = random.uniform(0.0, settings.max_seconds);
        let mut played = play_until(&mut world, middle, step);
        twin.restore(&world.snapshot())?;
        played.extend(play_until(&mut world, settings.max_seconds + 0.2, step));
        play_until(&mut twin, settings.max_seconds + 0.2, step);
        let scene = || round.with_balls(&[start]);
        if twin.snapshot() != world.snapshot() {
            return Ok((scene(), Some(Fault::Snapshot.at(middle, "it was restored then"))));
        }
        let mut played = played.into_iter();
        if let Some(event) = preview.events.iter().find(|&&it| played.next() != Some(it)) {
            return Ok((scene(), Some(Fault::Preview.at(event.time, format!("{event:?}")))));
        }
    }
    Ok((round.text, None))
}
