//! What events say, their order, and their limit.

use golfphys::limits::MAX_QUEUED_EVENTS;
use golfphys::{EventKind, Obstacle, Pose, Shape, Surface};

use crate::kit::*;
use crate::shapes::*;

#[test]
fn an_impact_names_the_triangle_as_the_game_numbered_it() {
    // An empty triangle comes first, and another mesh before that.
    let mut triangles = vec![[ZERO; 3]];
    triangles.extend(corners(&profile(&[(0.0, 0.0), (1.0, 0.0), (2.0, 0.0)], FLOOR)));
    let surfaces = [FLOOR, FLOOR, FLOOR, Surface::PATH, FLOOR];
    let mesh = soup(&triangles, FLOOR).with_surfaces(surfaces).unwrap().with_tag(u64::MAX);
    let mut world = space([wall(9.0).with_tag(1), mesh]).coated(Surface::PATH, 0.5, 9.0, 0.0);
    let ball = world.throw(v(0.5, 3.0 + R, 5.0), v(0.7, -3.0, 0.0));
    let impact = world.play(1.5)[0];
    let touched = impact.touched.unwrap();
    assert_eq!((impact.kind, impact.ball), (EventKind::Impact, ball));
    assert_eq!((touched.surface, touched.triangle), (Surface::PATH, Some(3)));
    assert_eq!((touched.tag, touched.obstacle), (u64::MAX, None));
    close(impact.time, 1.0, 1e-6);
    close(impact.approach_speed, 3.0, 1e-12);
    near(impact.position, v(1.2, R, 5.0), 1e-6);
    near(impact.normal, Y, 1e-12);
    near(impact.velocity_before, v(0.7, -3.0, 0.0), 1e-12);
    near(impact.velocity_after, v(0.5, 1.5, 0.0), 1e-12);
    near(impact.spin_after, Z * (-0.5 / R), 1e-9);
}

#[test]
fn an_obstacle_hands_back_its_tag_and_the_ground_has_no_triangle() {
    let mut world = level([]);
    let mut gate = Obstacle::new(Shape::mesh(&wall(0.0).with_tag(5)).unwrap(), Pose::at(X));
    assert_eq!(gate.tag, 5);
    gate.tag = 6;
    let gate = world.add_obstacle(gate).unwrap();
    world.roll(Z * 10.0, X * 2.0);
    let events = world.play(9.0);
    let (struck, lie) = (events[0].touched.unwrap(), events.last().unwrap().touched.unwrap());
    assert_eq!((struck.obstacle, struck.tag, struck.triangle), (Some(gate), 6, Some(0)));
    assert_eq!((lie.obstacle, lie.surface, lie.triangle), (None, FLOOR, None));
}

#[test]
fn events_come_in_the_order_of_their_times_and_wait_until_they_are_read() {
    let mut world = space([wall(0.0)]).at_hz(1.0);
    let balls = [0.9, 0.1, 0.5].map(|way| world.throw(v(way + R, 0.0, way), -X));
    world.step();
    assert_eq!(world.drain_events().next().map(|event| event.ball), Some(balls[1]));
    world.remove_ball(balls[2]).unwrap();
    let rest: Vec<_> = world.play(1.0).iter().map(|event| event.ball).collect();
    assert_eq!(rest, [balls[2], balls[0]]);
}

#[test]
fn events_that_nobody_drains_are_counted_past_the_limit() {
    // 5,000 impacts a second, the first after half an interval.
    let mut world = space([wall(-0.01 - R), wall(0.01 + R)]).coated(WALL, 1.0, 0.0, 0.0);
    world.throw(ZERO, X * 100.0);
    let kept = world.play(54.0);
    assert_eq!(kept.len(), MAX_QUEUED_EVENTS);
    close(kept[0].time, 1e-4, 1e-9);
    close(world.lost_events() as f64, 270_000.0 - MAX_QUEUED_EVENTS as f64, 2.0);
    assert_eq!(world.play(0.1).len(), 500);
}
