//! Fits to shots that were made with known values.

use golfphys::{
    Air, BallProperties, Batch, Club, ClubHead, Course, Delivery, Fit, FitPart, FitSettings,
    Launch, MeasuredShot, Shot, Stroke, Surface, World,
};

fn range() -> World {
    World::new(Course::builder().ground(Surface::FAIRWAY).build().unwrap())
}

fn play(world: &World, stroke: impl Into<Stroke>) -> Shot {
    let ground = world.surface(Surface::FAIRWAY).unwrap();
    Shot::of(world.with_club_head(stroke), world.air(), &BallProperties::default(), ground).unwrap()
}

/// The carry, apex and total that a stroke has in `truth`.
fn measure(truth: &World, stroke: impl Into<Stroke> + Copy) -> MeasuredShot {
    let (mut shot, Shot { flight, total, .. }) = (MeasuredShot::new(stroke), play(truth, stroke));
    (shot.carry, shot.apex, shot.total) = (Some(flight.carry), Some(flight.apex), Some(total));
    shot
}

fn launches(clubs: &[Club], count: u32) -> impl Iterator<Item = Launch> {
    let powers = move |&club: &Club| {
        (0..count).map(move |index| club.swing(0.75 + 0.2 * f64::from(index) / f64::from(count)))
    };
    clubs.iter().flat_map(powers).map(|it| Launch::of(it, &BallProperties::default()).unwrap())
}

fn fitted(shots: Vec<MeasuredShot>, settings: &FitSettings) -> (World, Fit) {
    let mut world = range();
    let fit = Batch::default().fit(&world, &[shots], settings).unwrap();
    world.apply_fit(&fit).unwrap();
    (world, fit)
}

fn with_another_ball_and_turf() -> World {
    let (mut world, mut air) = (range(), Air::default());
    air.drag_scale = 0.9;
    world.set_air(air).unwrap();
    let mut firm = *world.surface(Surface::FAIRWAY).unwrap();
    firm.firmness = 1.4;
    world.set_surface(Surface::FAIRWAY, firm).unwrap();
    world
}

#[test]
fn a_fit_learns_the_club_that_it_is_given_and_leaves_a_distant_one_alone() {
    let truth = with_another_ball_and_turf();
    for [given, distant] in [[Club::SandWedge, Club::Driver], [Club::Driver, Club::SandWedge]] {
        let shots = launches(&[given], 11).map(|it| measure(&truth, it)).collect();
        let (world, _) = fitted(shots, &FitSettings::default());
        let change = |club: Club, world: &World| {
            let [before, after] = [&range(), world].map(|it| play(it, club.swing(0.86)));
            [after.flight.carry - before.flight.carry, after.total - before.total]
        };
        for figure in [0, 1] {
            let learnt = |club| change(club, &world)[figure] / change(club, &truth)[figure];
            assert!((learnt(given) - 1.0).abs() < 0.15, "{given:?}: {}", learnt(given));
            assert!(learnt(distant).abs() < 1.0 / 3.0, "{distant:?}: {}", learnt(distant));
        }
    }
}

#[test]
fn a_fit_to_a_whole_bag_learns_the_clubs_between() {
    let truth = with_another_ball_and_turf();
    let bag = [Club::Driver, Club::Hybrid, Club::Iron6, Club::Iron9, Club::LobWedge];
    let shots = launches(&bag, 6).map(|it| measure(&truth, it)).collect();
    let (world, _) = fitted(shots, &FitSettings::default());
    for launch in launches(&[Club::Wood3, Club::Iron4, Club::Iron8, Club::GapWedge], 2) {
        let [found, wanted] = [&world, &truth].map(|it| play(it, launch));
        assert!((found.flight.carry - wanted.flight.carry).abs() < 1.0, "{launch:?}");
        assert!((found.total - wanted.total).abs() < 2.0, "{launch:?}");
    }
}

fn strong_iron() -> ClubHead {
    let mut head = Club::Iron7.head();
    (head.restitution, head.grip) = (0.85, 0.95);
    head
}

/// Deliveries of the built-in 7-iron, with what the strong one does.
fn strong_iron_shots(has_launch: bool) -> Vec<MeasuredShot> {
    let mut truth = range();
    truth.set_club_head(Club::Iron7, strong_iron()).unwrap();
    let shot = |index: u32| {
        let step = f64::from(index);
        let delivery = Delivery::new(Club::Iron7, 34.0 + 0.4 * step, -3.0, 19.0 + step % 4.0);
        let launch = Launch::of(truth.with_club_head(delivery), &BallProperties::default());
        let mut shot = measure(&truth, delivery);
        shot.launch = launch.ok().filter(|_| has_launch);
        shot
    };
    (0..12).map(shot).collect()
}

#[test]
fn a_strong_iron_changes_its_head_and_not_the_air() {
    for has_launch in [true, false] {
        let (world, _) = fitted(strong_iron_shots(has_launch), &FitSettings::default());
        let head = world.club_head(Club::Iron7);
        assert!(
            (head.restitution - 0.85).abs() < 0.01 && (head.grip - 0.95).abs() < 0.03,
            "{head:?}"
        );
        assert_eq!(world.club_head(Club::Iron6), Club::Iron6.head());
        let carry = |world| play(world, Launch::new(50.0, 17.0, 6_000.0)).flight.carry;
        assert!((carry(&world) - carry(&range())).abs() < 0.1);
    }
}

#[test]
fn the_side_at_rest_is_judged_as_the_side_at_the_landing_is() {
    // The run takes these slices over 5 m further to the side, and their first bounce turns them a little.
    let shot = |launch: Launch| {
        let slice = launch.with_spin_axis(20.0);
        let mut shot = measure(&range(), slice);
        shot.total_side = Some(play(&range(), slice).position.x);
        assert!(shot.total_side.unwrap() > play(&range(), slice).flight.side + 5.0);
        shot
    };
    let (_, fit) =
        fitted(launches(&[Club::Driver], 3).map(shot).collect(), &FitSettings::default());
    let errors = &fit.parts[0].tables[0].before;
    let (_, error) = errors.iter().find(|(name, _)| *name == "side_m").unwrap();
    assert!(*error < 2.0, "{error}");
}

#[test]
fn a_world_strikes_predicts_and_restores_with_its_own_heads() {
    let mut world = range();
    let ball = world.add_ball([0.0, BallProperties::default().radius, 0.0]).unwrap();
    let struck = |world: &World, stroke: Stroke| {
        let mut world = world.clone();
        let end = world.predict(ball, stroke, &Default::default()).unwrap().end.position;
        world.strike(ball, stroke).unwrap();
        (world.ball(ball).unwrap().velocity, end)
    };
    let (swing, mut own) = (Club::Iron7.full_swing(), Club::Iron7.full_swing().delivery());
    own.head = strong_iron();
    let (plain, wanted) = (world.clone(), struck(&world, own.into()));
    world.set_club_head(Club::Iron7, strong_iron()).unwrap();
    let mut restored = plain.clone();
    restored.restore(&world.snapshot()).unwrap();
    for world in [&world, &restored] {
        assert_eq!(
            [struck(world, swing.into()), struck(world, swing.delivery().into())],
            [wanted; 2]
        );
    }
    own.head.mass = 0.3;
    assert_eq!(struck(&world, own.into()), struck(&plain, own.into()));
    own.head.restitution = 1.5;
    assert!(world.set_club_head(Club::Iron7, own.head).is_err());
}

#[test]
fn a_bad_shot_is_refused_by_its_place() {
    let good = measure(&range(), Club::Driver.full_swing());
    let (mut unknown, mut wild) = (good, good);
    (unknown.apex, wild.stroke) = (Some(f64::NAN), Club::Driver.swing(99.0).into());
    for (bad, cause) in [(unknown, "apex"), (wild, "power")] {
        let error = Batch::default().fit(&range(), &[[good, bad]], &FitSettings::default());
        assert!(error.unwrap_err().to_string().starts_with(&format!("shot 1 of table 0: {cause}")));
    }
}

#[test]
fn a_fit_changes_only_the_parts_that_it_is_allowed() {
    let mut settings = FitSettings::default();
    (settings.air, settings.turf) = (false, false);
    let (_, fit) = fitted(strong_iron_shots(true), &settings);
    assert_eq!(Vec::from_iter(fit.parts.iter().map(|it| it.part)), [FitPart::Club(Club::Iron7)]);
}

#[cfg(feature = "scene")]
#[test]
fn a_fit_s_text_gives_a_scene_or_a_running_world_the_same_values() {
    use golfphys::scene::{Scene, excerpt};
    let (wanted, fit) = fitted(strong_iron_shots(true), &FitSettings::default());
    assert_eq!(fit.parts.len(), 3);
    let scene = Scene::from_text(&format!("{fit}[ground]"), ".").unwrap().world;
    let mut running = range();
    excerpt::apply_fit(&mut running, &fit.to_string()).unwrap();
    assert_eq!([scene.world_hash(), running.world_hash()], [wanted.world_hash(); 2]);
    for (text, cause) in [
        ("air.law.drag = 0.3\nclubs.spoon.grip = 1", "unknown club"),
        ("clubs.driver.grip = 1\nsurfaces.links.friction = 1", "unknown surface"),
        ("clubs.driver.grip = 1\nclubs.Driver.grip = 1", "given twice"),
        ("air.density = 1", "unknown key"),
        ("air.law.drag = 9", "drag"),
    ] {
        assert!(excerpt::apply_fit(&mut running, text).unwrap_err().to_string().contains(cause));
        assert_eq!(running.world_hash(), wanted.world_hash());
    }
}

/// Tables 0 and 8 have a ball that flies further, and share a fold. So neither learns from the other.
#[test]
fn of_many_tables_every_eighth_is_left_out_together() {
    let (usual, long) = (range(), with_another_ball_and_turf());
    let table = |index| {
        let truth = if index % 8 == 0 { &long } else { &usual };
        let clubs = [if index % 8 == 0 { Club::Driver } else { Club::LobWedge }];
        Vec::from_iter(launches(&clubs, 6).map(|it| measure(truth, it)))
    };
    let mut settings = FitSettings::default();
    settings.turf = false;
    let fit = Batch::default().fit(&usual, &Vec::from_iter((0..9).map(table)), &settings).unwrap();
    for score in [0, 8].map(|index| &fit.parts[0].tables[index]) {
        let [before, left_out] =
            [&score.before, score.left_out.as_ref().unwrap()].map(|it| it[0].1);
        assert!(before > 5.0 && (left_out - before).abs() < 0.5, "{score:?}");
    }
}

#[test]
fn too_many_shots_over_all_tables_are_refused() {
    let table = vec![MeasuredShot::new(Club::Driver.full_swing()); 1_000];
    let refusal = Batch::default().fit(&range(), &vec![&table; 1_001], &FitSettings::default());
    assert!(refusal.unwrap_err().to_string().contains("shots in all tables"));
}
