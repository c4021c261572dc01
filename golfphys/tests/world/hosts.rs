//! What a binding to a game engine needs: poses from a fixed step, and keys that outlive a restore.

use golfphys::{
    Course, Cup, Motion, Object, Obstacle, ObstacleId, Pose, Shape, Surface, SurfaceProperties,
    World,
};

use crate::kit::*;

fn paddle(world: &mut World, surface: Surface) -> ObstacleId {
    let shape = Shape::cuboid([0.05, 0.5, 0.5], surface).unwrap();
    world.add_obstacle(Obstacle::new(shape, Pose::at(ZERO))).unwrap()
}

#[test]
fn moves_from_a_fixed_step_have_their_true_velocity_at_any_frame_rate() {
    for (step_hz, frame_hz) in [50.0, 60.0, 64.0]
        .into_iter()
        .flat_map(|step_hz| [30.0, 60.0, 144.0].map(|frame_hz| (step_hz, frame_hz)))
    {
        let mut world = space([]);
        let (paddle, mut steps) = (paddle(&mut world, WALL), 0.0);
        let ball = world.add_ball([0.5, 0.0, 0.0]).unwrap();
        for frame in 0..frame_hz as u32 {
            let last_frame = f64::from(frame) / frame_hz;
            while (steps + 1.0) / step_hz <= f64::from(frame + 1) / frame_hz {
                steps += 1.0;
                let (target, delay) = (Pose::at(X * steps / step_hz), steps / step_hz - last_frame);
                world.queue_obstacle_move(paddle, target, delay, 1.0 / step_hz).unwrap();
            }
            world.advance(1.0 / frame_hz).unwrap();
            if world.time() > 0.05 {
                near(world.obstacle(paddle).unwrap().velocity, X, 1e-9);
            }
        }
        let restitution = world.surface(WALL).unwrap().restitution;
        near(world.ball(ball).unwrap().velocity, X * (1.0 + restitution), 0.02);
        assert_eq!(world.obstacle_target(paddle).unwrap(), Some(Pose::at(X)));
        world.queue_obstacle_move(paddle, Pose::at(X), 0.021, 0.02).unwrap();
        world.advance(0.1).unwrap();
        assert_eq!(world.obstacle(paddle).unwrap().velocity, ZERO);
        world.set_obstacle_motion(paddle, &Motion::steady(X, ZERO)).unwrap();
        assert_eq!(world.obstacle_target(paddle).unwrap(), None);
        for (delay, seconds) in [(-0.1, 0.1), (f64::NAN, 0.1), (0.0, 0.0)] {
            assert!(world.queue_obstacle_move(paddle, Pose::at(X), delay, seconds).is_err());
        }
    }
}

#[test]
fn a_key_finds_its_object_in_a_peers_snapshot() {
    let (mut host, mut guest) = (level([]), level([]));
    for _ in 0..20 {
        let earlier = host.add_ball(Y).unwrap();
        host.set_key(Object::Ball(earlier), earlier.to_bits()).unwrap();
        host.remove_ball(earlier).unwrap();
        assert_eq!(host.find_key(earlier.to_bits()), None);
        assert!(host.set_key(Object::Ball(earlier), 1).is_err());
    }
    let objects = [
        Object::Ball(host.add_ball(Y).unwrap()),
        Object::Cup(host.add_cup(Cup::at(3.0 * X)).unwrap()),
        Object::Obstacle(paddle(&mut host, WALL)),
    ];
    let hash = host.world_hash();
    (0..3).for_each(|index| host.set_key(objects[index], index as u64).unwrap());
    assert_eq!(host.world_hash(), hash);
    let own = Object::Ball(guest.add_ball(Y).unwrap());
    guest.set_key(own, 9).unwrap();
    guest.restore(&host.snapshot()).unwrap();
    assert_eq!([0, 1, 2].map(|key| guest.find_key(key)), objects.map(Some));
    assert_eq!(guest.find_key(9), None);
    guest.set_key(objects[0], 1).unwrap();
    assert_eq!([0, 1].map(|key| guest.find_key(key)), [None, Some(objects[0])]);
}

#[test]
fn the_unused_surfaces_of_an_earlier_hole_can_be_dropped() {
    let mut builder = Course::builder();
    let rubber = builder.define_surface("rubber", SurfaceProperties::rigid(0.5, 0.5, 0.1)).unwrap();
    let second = Course::builder().ground(FLOOR).build().unwrap();
    let mut host = World::new(builder.ground(rubber).build().unwrap());
    let (ball, bumper) = (host.add_ball([2.0, R, 0.0]).unwrap(), paddle(&mut host, rubber));
    host.advance(1.0).unwrap();
    host.drain_events().for_each(drop);
    assert!(host.set_course(second.clone()).unwrap_err().to_string().contains("\"rubber\""));
    host.remove_obstacle(bumper).unwrap();
    host.set_course(second.clone()).unwrap();
    let mut guest = World::new(second);
    guest.restore(&host.snapshot()).unwrap();
    guest.advance(1.0).unwrap();
    assert_eq!(guest.ball(ball).unwrap().lie, Some(FLOOR));
}

#[test]
fn a_long_queue_of_poses_is_played_whole_and_one_past_the_limit_is_refused() {
    let mut world = space([]);
    let (paddle, step) = (paddle(&mut world, WALL), 0.0009);
    let ball = world.add_ball([5.0, 0.0, 0.0]).unwrap();
    let mut queue = |number: u32| {
        let delay = f64::from(number) * step;
        world.queue_obstacle_move(paddle, Pose::at(X * 0.1 * (delay + step)), delay, step)
    };
    let (queued, error) = (0..).find_map(|number| Some((number, queue(number).err()?))).unwrap();
    assert!(queued >= 65_535 && error.to_string().contains("poses that wait"), "{queued}: {error}");
    world.advance(55.0).unwrap();
    near(world.obstacle(paddle).unwrap().pose.position, X * 5.5, 1e-6);
    let restitution = world.surface(WALL).unwrap().restitution;
    near(world.ball(ball).unwrap().velocity, X * 0.1 * (1.0 + restitution), 1e-6);
}
