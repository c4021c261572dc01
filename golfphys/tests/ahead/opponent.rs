//! The search in slices, and the goal of the fewest strokes.

use golfphys::{
    Aim, AimSearch, AimSettings, BallId, Batch, Club, Cup, CupId, Goal, Mesh, Obstacle, Pose,
    Shape, Surface, World,
};

use crate::worlds::{level, putting, quad, wall};

type Hole = (World, BallId, CupId);

fn hole(meshes: impl IntoIterator<Item = Mesh>, [x, z]: [f64; 2]) -> Hole {
    let (mut world, ball) = level(Surface::FELT, meshes);
    let cup = world.add_cup(Cup::at([x, 0.0, z])).unwrap();
    (world, ball, cup)
}

fn walls(corners: &[[f64; 2]]) -> Vec<Mesh> {
    (0..corners.len()).map(|it| wall(corners[it], corners[(it + 1) % corners.len()])).collect()
}

/// A lane that leads away from the cup, and comes back beside itself.
fn hairpin() -> Hole {
    let mut meshes = walls(&[[-0.3, 0.3], [0.9, 0.3], [0.9, -3.0], [-0.3, -3.0]]);
    meshes.push(wall([0.3, 0.3], [0.3, -2.4]));
    hole(meshes, [0.6, 0.0])
}

fn search((world, ball, cup): &Hole, settings: &AimSettings) -> AimSearch {
    AimSearch::new(world, *ball, Goal::FewestStrokes(*cup), &[], settings).unwrap()
}

fn solved(hole: &Hole, settings: &AimSettings) -> Aim {
    let mut search = search(hole, settings);
    search.run(&Batch::default(), usize::MAX).unwrap();
    search.best().unwrap()
}

fn within(max_trials: usize) -> AimSettings {
    let mut settings = AimSettings::default();
    settings.max_trials = max_trials;
    settings
}

/// The shares of a stroke that a player holes and loses.
fn odds((world, ball, _): &Hole, aim: &Aim) -> (f64, f64) {
    let mut world = world.clone();
    (world.ticks()..aim.tick).for_each(|_| world.step());
    let all = Batch::default().disperse(&world, *ball, aim.stroke, &Default::default(), 0..100);
    all.map(|it| (it.holed, it.lost)).unwrap()
}

#[test]
fn slices_and_threads_change_no_answer() {
    let ((world, ball, cup), settings) = (hairpin(), within(300));
    for (goal, clubs) in [
        (Goal::HoleOut(cup), &[][..]),
        (Goal::FewestStrokes(cup), &[]),
        (Goal::StopAt([0.0, 0.0, -2.0].into()), &[Club::Putter, Club::LobWedge]),
    ] {
        let [whole, single, uneven] = [(1, usize::MAX), (1, 1), (3, 17)].map(|(threads, slice)| {
            let mut search = AimSearch::new(&world, ball, goal, clubs, &settings).unwrap();
            let batch = Batch::new(threads).unwrap();
            while !search.is_finished() {
                search.run(&batch, slice).unwrap();
            }
            search.best().unwrap()
        });
        assert_eq!([single, uneven], [whole; 2]);
    }
}

#[test]
fn a_slice_keeps_to_its_size_and_the_estimate_only_falls() {
    let hole = hairpin();
    let mut search = search(&hole, &within(1_200));
    let mut seen = vec![search.best().unwrap()];
    while !search.is_finished() {
        search.run(&Batch::default(), 50).unwrap();
        seen.push(search.best().unwrap());
    }
    let estimate = |aim: &Aim| aim.expected_strokes.unwrap_or(f64::INFINITY);
    for pair in seen.windows(2) {
        assert!(pair[1].trials - pair[0].trials <= 50 && estimate(&pair[1]) <= estimate(&pair[0]));
    }
    // A smaller budget is the same search, stopped sooner.
    let middle = seen[seen.len() / 2];
    assert!(estimate(&middle).is_finite());
    assert_eq!(solved(&hole, &within(middle.trials)).stroke, middle.stroke);
}

#[test]
fn it_plays_away_from_the_cup_to_get_round_a_hairpin() {
    let (mut hole, mut strokes) = (hairpin(), 0);
    loop {
        let aim = solved(&hole, &within(600));
        strokes += 1;
        assert!(strokes <= 3, "{aim:?}");
        hole.0.strike(hole.1, aim.stroke).unwrap();
        hole.0.advance(30.0).unwrap();
        assert_eq!(hole.0.ball(hole.1).unwrap().position, aim.finish.position);
        if aim.finish.cup.is_some() {
            return;
        }
    }
}

#[test]
fn it_does_not_risk_a_causeway_for_a_hole_in_one() {
    let pond = |left: f64, right: f64| {
        let corners = [[left, -2.5], [right, -2.5], [right, -3.5], [left, -3.5]];
        quad(corners.map(|[x, z]| [x, 0.001, z]), Surface::WATER)
    };
    let hole = hole([pond(-1.0, -0.03), pond(0.03, 1.0)], [0.0, -4.0]);
    let trick = Batch::default().aim_putt(&hole.0, hole.1, hole.2, &within(1_000)).unwrap();
    assert!(trick.found && odds(&hole, &trick).1 > 0.4);
    assert!(odds(&hole, &solved(&hole, &within(1_000))).1 < 0.05);
}

#[test]
fn it_waits_for_a_door_to_open_if_it_may() {
    let mut hole = hole(walls(&[[-0.2, 0.3], [0.2, 0.3], [0.2, -1.3], [-0.2, -1.3]]), [0.0, -1.0]);
    let door = Shape::cuboid([0.4, 0.4, 0.02], Surface::WALL).unwrap();
    let door = hole.0.add_obstacle(Obstacle::new(door, Pose::at([0.0, -0.15, -0.5]))).unwrap();
    // Its lower edge is 0.55 m down, and takes 3 s to clear the ball.
    let rise = (0.55 + 0.045) / 3.0;
    hole.0.set_obstacle_velocity(door, [0.0, rise, 0.0], [0.0; 3]).unwrap();
    let mut settings = within(1_000);
    let aim = solved(&hole, &settings);
    assert!(aim.wait > 2.0 && aim.tick == (aim.wait * 120.0).round() as u64, "{aim:?}");
    assert!(odds(&hole, &aim).0 > 0.9, "{aim:?}");
    settings.max_wait = 0.0;
    assert_eq!(solved(&hole, &settings).tick, 0);
}

#[test]
fn a_tap_in_takes_one_stroke_and_little_thought() {
    let aim = solved(&putting(0.4), &AimSettings::default());
    assert!(aim.expected_strokes.is_some_and(|it| it < 1.02) && aim.trials < 200, "{aim:?}");
}

#[test]
fn it_leads_a_cup_that_slides_by() {
    let corners = [[-9.0, 0.0], [9.0, 0.0], [9.0, -9.0], [-9.0, -9.0]];
    let belt = Shape::mesh(&quad(corners.map(|[x, z]| [x, 0.0, z]), Surface::FELT)).unwrap();
    let tee = quad(corners.map(|[x, z]| [x, 0.0, -z - 1.0]), Surface::FELT);
    let mut world = World::new(golfphys::Course::builder().mesh(tee).build().unwrap());
    let belt = world.add_obstacle(Obstacle::new(belt, Pose::at([0.0, 0.0, -1.0]))).unwrap();
    world.set_obstacle_velocity(belt, [0.4, 0.0, 0.0], [0.0; 3]).unwrap();
    let cup = world.add_cup(Cup::at([0.0, 0.0, -3.0])).unwrap();
    let ball = world.add_ball([0.0, 0.021335, 0.0]).unwrap();
    let aim = Batch::default().aim_putt(&world, ball, cup, &within(40)).unwrap();
    assert!(aim.found && aim.finish.cup == Some(cup) && aim.finish.position.x > 0.3, "{aim:?}");
}
