//! Trigger zones.

use golfphys::{EventKind, Pose, Zone};

use crate::kit::*;
use crate::shapes::yard;

const THROUGH: [EventKind; 2] = [EventKind::ZoneEnter, EventKind::ZoneLeave];

#[test]
fn the_fastest_ball_enters_and_leaves_a_thin_zone_at_the_right_times() {
    let sheet =
        Zone::cuboid(Pose::at(X * 3.0).turned(Y * std::f64::consts::FRAC_PI_2), [1.0, 1.0, 0.001]);
    for (mut zone, tick_hz) in [(sheet, 120.0), (sheet, 1.0), (Zone::sphere(X * 3.0, 0.001), 120.0)]
    {
        let mut world = space([]).at_hz(tick_hz);
        zone.tag = 77;
        let id = world.add_zone(zone).unwrap();
        world.throw(ZERO, X * 1_000.0);
        let events = world.play(1.0);
        assert_eq!(kinds(&events), THROUGH);
        for (event, x) in events.iter().zip([2.999 - R, 3.001 + R]) {
            assert_eq!((event.zone, event.zone_tag), (Some(id), 77));
            near(event.position, X * x, 1e-5);
            close(event.time, x / 1_000.0, 1e-8);
        }
    }
}

#[test]
fn a_zone_without_drag_changes_no_bit() {
    let finish = |zoned: bool| {
        let mut world = vacuum(course(yard()));
        zoned.then(|| world.add_zone(Zone::sphere(X, 0.6)).unwrap());
        let ball = world.throw(Y * 0.3, v(4.0, 0.0, 0.3));
        (only(EventKind::ZoneLeave, &world.play(3.0)).is_empty(), world.now(ball))
    };
    assert_eq!(finish(true), (false, finish(false).1));
}

#[test]
fn foliage_takes_speed_by_the_length_of_the_way_through_it() {
    for (mut world, share) in [(space([]), 1.0), (level([]).coated(FLOOR, 0.5, 50.0, 0.0), ROLLING)]
    {
        let mut bush = Zone::cuboid(Pose::at(X * 3.0), [1.0 - R, 1.0, 1.0]);
        bush.drag = 0.4;
        world.add_zone(bush).unwrap();
        let ball = world.roll(ZERO, X * 10.0);
        assert_eq!(kinds(&world.play(1.0)), THROUGH);
        close(world.now(ball).velocity.x, 10.0 * f64::exp(-0.8 * share), 0.02);
    }
}

#[test]
fn a_teleport_leaves_one_zone_and_enters_another_but_none_between() {
    let mut world = space([]);
    let zones = [0.0, 5.0, 10.0].map(|x| world.add_zone(Zone::sphere(X * x, 1.0)).unwrap());
    let ball = world.toss(X * -1.5, X * 2.0, Y * 7.0);
    assert_eq!(kinds(&world.play(0.5)), [EventKind::ZoneEnter]);
    world.teleport(ball, X * 10.0, Z).unwrap();
    let events: Vec<_> = world.play(0.5).iter().map(|event| (event.kind, event.zone)).collect();
    assert_eq!(
        events,
        [(EventKind::ZoneLeave, Some(zones[0])), (EventKind::ZoneEnter, Some(zones[2]))]
    );
    near(world.now(ball).position, v(10.0, 0.0, 0.5), 1e-12);
    assert_eq!(world.now(ball).spin, Y * 7.0);
}

#[test]
fn a_resting_ball_enters_a_new_zone_once_and_leaves_a_removed_one_silently() {
    let mut world = level([]);
    let ball = world.roll(ZERO, ZERO);
    world.play(1.0);
    let zone = world.add_zone(Zone::sphere(ZERO, 0.2)).unwrap();
    assert_eq!(kinds(&world.play(1.0)), [EventKind::ZoneEnter]);
    world.remove_zone(zone).unwrap();
    world.strike(ball, X * 2.0).unwrap();
    assert_eq!(kinds(&world.play(9.0)), [EventKind::Rest]);
}
