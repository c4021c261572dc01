//! Casts through a filter, and along the ground.

use golfphys::{BallProperties, CastFilter, Shape};

use crate::kit::*;
use crate::shapes::{floor, terrain, wall};

#[test]
fn a_cast_passes_through_the_groups_that_it_ignores() {
    let mut world = space([wall(1.0).with_group(1).unwrap(), wall(4.0)]);
    let post = world.stand(Shape::sphere(0.5, WALL), v(2.5, 0.1, 0.0));
    world.set_obstacle_group(post, 2).unwrap();
    let mut properties = BallProperties::default();
    properties.group = 3;
    let ball = world.add_ball_with(v(3.5, 0.1, 0.0), properties).unwrap();
    let own = world.add_ball(v(0.1, 0.1, 0.0)).unwrap();

    let mut filter = CastFilter::default();
    (filter.balls, filter.except) = (true, Some(own));
    for (ignores, distance, met) in
        [(0, 1.0, None), (0b10, 2.0, None), (0b110, 3.5 - R, Some(ball)), (0b1110, 4.0, None)]
    {
        filter.ignores = ignores;
        let hit = world.cast(Y * 0.1, X, 9.0, 0.05, &filter).unwrap().unwrap();
        close(hit.distance, distance - 0.05, 1e-8);
        near(hit.point, v(distance, 0.1, 0.0), 1e-8);
        assert_eq!((hit.ball, hit.touched.is_some()), (met, met.is_none()));
    }
    world.remove_ball(own).unwrap();
    assert!(world.cast(ZERO, X, 1.0, 0.0, &filter).is_err());
}

#[test]
fn a_sphere_meets_a_ball_off_centre_but_none_behind_it() {
    let mut world = space([]);
    let ball = world.add_ball(v(1.0, R, 0.0)).unwrap();
    let mut filter = CastFilter::default();
    filter.balls = true;
    let hit = world.cast(ZERO, X, 9.0, R, &filter).unwrap().unwrap();
    assert_eq!(hit.ball, Some(ball));
    close(hit.distance, 1.0 - 3.0_f64.sqrt() * R, 1e-12);
    near(hit.normal, v(-(0.75_f64.sqrt()), -0.5, 0.0), 1e-12);
    assert_eq!(world.cast(ZERO, -X, 9.0, R, &filter).unwrap(), None);
    assert_eq!(world.cast(ZERO, X, 0.9, R, &filter).unwrap(), None);
}

#[test]
fn a_sphere_that_rests_on_the_ground_goes_along_it_to_the_wall() {
    let slope = terrain(40, 8.0, |x, z| 0.1 * z + 3.0e-5 * (917.0 * x + 431.0 * z).sin());
    let steps = [floor(-1.0, 1.0, 0.0), floor(1.0, 2.0, 1.0e-4), floor(2.0, 4.0, -5.0e-5)];
    for meshes in [vec![slope], steps.to_vec()] {
        let mut world =
            vacuum(course(meshes.into_iter().chain([wall(3.0)]))).coated(FLOOR, 0.0, 1.0, 0.5);
        let ball = world.throw(Y * 0.03, ZERO);
        world.play(2.0);
        let start = world.now(ball).position;
        let hit = world.cast_sphere(start, X, 9.0, R).unwrap().unwrap();
        close(hit.distance, 3.0 - R - start.x, 1e-8);
        assert_eq!(world.cast_sphere(start, X, 2.0, R).unwrap(), None);
        close(world.cast_sphere(start, -Y, 1.0e-4, R).unwrap().unwrap().distance, 0.0, 1e-6);
    }
}
