//! The map of expected strokes, and the caddie that uses it.

use std::f64::consts::TAU;

use approx::assert_abs_diff_eq;
use golfphys::{
    AimSearch, AimSettings, BallId, Batch, Club, Cup, CupId, MapSettings, MapSolver, Mesh, Player,
    StrokeMap, Surface, World,
};

use crate::worlds::{level, putting, quad};

type Hole = (World, BallId, CupId);

fn patch([left, right]: [f64; 2], [near, far]: [f64; 2], surface: Surface) -> Mesh {
    quad(
        [[left, near], [right, near], [right, far], [left, far]].map(|[x, z]| [x, 0.002, z]),
        surface,
    )
}

/// A fairway with a green whose cup is 120 m along −Z.
fn approach(more: impl IntoIterator<Item = Mesh>) -> Hole {
    let green = patch([-12.0, 12.0], [-108.0, -132.0], Surface::GREEN);
    let (mut world, ball) = level(Surface::FAIRWAY, more.into_iter().chain([green]));
    let cup = world.add_cup(Cup::at([0.0, 0.002, -120.0])).unwrap();
    (world, ball, cup)
}

fn coarse(clubs: &[Club]) -> MapSettings {
    let mut settings = MapSettings::coarse();
    (settings.player, settings.clubs, settings.max_cells) =
        (Some(Player::tour()), clubs.into(), 300);
    settings
}

const FEW_CLUBS: [Club; 4] = [Club::Iron7, Club::PitchingWedge, Club::LobWedge, Club::Putter];

fn mapped((world, ball, cup): &Hole, settings: &MapSettings) -> StrokeMap {
    Batch::new(0).unwrap().map_strokes(world, *ball, *cup, settings, |_| {}).unwrap()
}

/// Plays the hole many times by the map's own advice, which is an independent estimate of its value.
#[test]
fn a_player_who_follows_the_map_scores_what_it_expects() {
    let (hole @ (world, ball, _), tour, rounds) = (&putting(6.0), Player::tour(), 300);
    let mut settings = coarse(&[Club::Putter]);
    (settings.cell_size, settings.samples) = (Some(1.0), 8);
    let (map, batch, mut strokes) = (mapped(hole, &settings), Batch::default(), 0);
    let start = map.cell_at([0.0; 3]);
    for _ in 0..rounds {
        let (mut world, mut place) = (world.clone(), Some(start.position));
        while let Some(cell) = place.map(|place| map.cell_at(place)) {
            world.place(*ball, cell.position).unwrap();
            let played = batch.disperse_for(
                &world,
                *ball,
                &tour,
                cell.swing.unwrap(),
                9,
                strokes..strokes + 1,
            );
            let finish = played.unwrap().finishes[0];
            (place, strokes) = (finish.cup.is_none().then_some(finish.position), strokes + 1);
        }
    }
    // One score's deviation is 0.45, so this is three standard errors of the two estimates.
    let (mean, expected) = (strokes as f64 / f64::from(rounds), start.expected_strokes.unwrap());
    assert!((mean - expected).abs() < 0.15, "{mean} against {expected}");
}

/// Real shots are the independent method. The tolerance is about three standard errors of their means.
#[test]
fn estimated_errors_give_the_values_of_played_ones_for_far_fewer_shots() {
    let hole = approach([]);
    let [estimated, played] = [0, 4].map(|samples| {
        let mut settings = coarse(&FEW_CLUBS);
        settings.samples = samples;
        mapped(&hole, &settings)
    });
    assert!(4 * estimated.shots() < played.shots(), "{}", estimated.shots());
    for distance in [1.0, 3.0, 8.0, 25.0] {
        let mean = |map: &StrokeMap| {
            let places = (0..24).map(|step| libm::sincos(TAU * f64::from(step) / 24.0));
            let value =
                |(x, z)| map.expected_strokes([distance * x, 0.0, distance * z - 120.0], None);
            places.map(|place: (f64, f64)| value(place).unwrap()).sum::<f64>() / 24.0
        };
        assert_abs_diff_eq!(mean(&estimated), mean(&played), epsilon = 0.1);
    }
}

/// Broadie's counts on the PGA Tour. The putts that miss from here are nearly all holed next.
#[test]
fn estimated_putts_drop_as_often_as_a_tour_player_s() {
    let (hole, mut settings) = (putting(4.0), coarse(&[Club::Putter]));
    (settings.cell_size, settings.bounds) = (Some(0.5), Some([[-4.0, -8.0], [4.0, 0.0]]));
    let map = mapped(&hole, &settings);
    for (feet, holed) in [(5.0, 0.77), (10.0, 0.40)] {
        let value = |step| {
            let (x, z) = libm::sincos(TAU * f64::from(step) / 24.0);
            map.expected_strokes([0.3048 * feet * x, 0.0, 0.3048 * feet * z - 4.0], None).unwrap()
        };
        assert_abs_diff_eq!((0..24).map(value).sum::<f64>() / 24.0, 2.0 - holed, epsilon = 0.04);
    }
}

#[test]
fn a_map_still_guides_the_caddie_after_the_flagstick_is_changed() {
    let hole = putting(2.0);
    let map = mapped(&hole, &coarse(&[Club::Putter]));
    let (mut world, ball, old) = hole;
    let mut cup = world.cup(old).unwrap();
    cup.flagstick = !cup.flagstick;
    world.remove_cup(old).unwrap();
    let search = |world: &World| AimSearch::with_map(world, ball, &map, &AimSettings::default());
    assert!(search(&world).is_err(), "there is no cup");
    let new = world.add_cup(cup).unwrap();
    let mut search = search(&world).unwrap();
    search.run(&Batch::default(), 300).unwrap();
    assert_eq!(search.best().unwrap().finish.cup, Some(new));
}

#[test]
fn water_has_no_value_and_costs_strokes_before_it() {
    let ponds =
        [[-40.0, -4.0], [4.0, 40.0]].map(|across| patch(across, [-70.0, -107.0], Surface::WATER));
    let flanks = [[-40.0, -12.5], [12.5, 40.0]]
        .map(|across| patch(across, [-107.0, -150.0], Surface::WATER));
    let [dry, wet] = [approach([]), approach(ponds.into_iter().chain(flanks))]
        .map(|it| mapped(&it, &coarse(&FEW_CLUBS)));
    let pond = wet.cell_at([25.0, 0.0, -90.0]);
    assert_eq!(
        (pond.surface, pond.expected_strokes, pond.swing),
        (Some(Surface::WATER), None, None)
    );
    let mean = |map: &StrokeMap| {
        [-10.0, 0.0, 10.0]
            .map(|x| map.expected_strokes([x, 0.0, 0.0], None).unwrap())
            .iter()
            .sum::<f64>()
            / 3.0
    };
    assert!(mean(&wet) > mean(&dry) + 0.05, "{} and {}", mean(&wet), mean(&dry));
}

#[test]
fn the_caddie_plays_round_a_wall_that_no_club_clears() {
    // It reaches far to the left of the line, and 15 m to the right.
    let wall =
        [[-90.0, -1.0], [15.0, -1.0], [15.0, 80.0], [-90.0, 80.0]].map(|[x, y]| [x, y, -12.0]);
    let hole = approach([quad(wall, Surface::DEEP_ROUGH)]);
    // The wall runs between two rows of cells, and the ball lies on the next.
    let mut settings = coarse(&FEW_CLUBS);
    (settings.cell_size, settings.bounds) = (Some(8.0), Some([[-28.0, -140.0], [60.0, 28.0]]));
    let map = mapped(&hole, &settings);
    let [behind, beside] = [0.0, 40.0].map(|x| map.expected_strokes([x, 0.0, 0.0], None).unwrap());
    assert!((0.6..1.4).contains(&(behind - beside)), "{behind} and {beside}");

    let mut settings = AimSettings::default();
    settings.max_trials = 600;
    let mut search = AimSearch::with_map(&hole.0, hole.1, &map, &settings).unwrap();
    search.run(&Batch::default(), usize::MAX).unwrap();
    let aim = search.best().unwrap();
    assert!(aim.finish.position.x > 15.0, "{aim:?}");
    assert!((aim.expected_strokes.unwrap() - behind).abs() < 0.3, "{aim:?}");
}

#[test]
fn threads_change_no_cell_and_progress_only_grows() {
    let ((world, ball, cup), mut settings) = (putting(2.0), coarse(&[Club::Putter]));
    (settings.cell_size, settings.samples) = (Some(1.0), 3);
    let [one, three] = [1, 3].map(|threads| {
        let mut shares = Vec::new();
        let map = Batch::new(threads)
            .unwrap()
            .map_strokes(&world, ball, cup, &settings, |it| shares.push(it));
        assert!(
            shares.len() > 5 && shares.is_sorted() && shares.last() == Some(&1.0),
            "{shares:?}"
        );
        Vec::from_iter(map.unwrap().cells())
    });
    assert_eq!(one, three);
}

#[test]
fn bad_settings_are_refused_by_name() {
    let (world, ball, cup) = putting(2.0);
    type Spoiler = fn(&mut MapSettings);
    let spoilers: [(Spoiler, &str); 6] = [
        (|it| it.cell_size = Some(f64::NAN), "cell_size"),
        (|it| it.cell_size = Some(0.001), "too many cells"),
        (|it| it.samples = 2, "samples"),
        (|it| it.samples = 1_001, "samples"),
        (|it| it.bounds = Some([[1.0, 0.0], [-1.0, 1.0]]), "bound"),
        (|it| it.player = Some(Player::putter_only()), "bag"),
    ];
    for (spoil, cause) in spoilers {
        let mut settings = coarse(&FEW_CLUBS);
        spoil(&mut settings);
        let refusal =
            Batch::default().map_strokes(&world, ball, cup, &settings, |_| {}).unwrap_err();
        assert!(refusal.to_string().contains(cause), "{refusal}");
    }
}

#[test]
fn a_map_is_the_same_when_another_solver_does_its_tasks() {
    let (hole @ (world, ball, cup), mut settings) = (&putting(3.0), coarse(&[Club::Putter]));
    settings.cell_size = Some(1.0);
    let batch = Batch::default();
    let start = |settings| MapSolver::new(&batch, world, *ball, *cup, settings).unwrap();
    let (mut solver, helper) = (start(&settings), start(&settings));
    let mut other_settings = settings.clone();
    other_settings.scatter.seed = 1;
    let stranger = start(&other_settings);
    assert!(solver.map().is_err() && solver.tasks(0).is_err());
    while !solver.is_finished() {
        let tasks = solver.tasks(3).unwrap();
        assert!(stranger.run_task(&batch, &tasks[0]).is_err());
        let results = tasks.iter().rev().map(|task| helper.run_task(&batch, task).unwrap());
        let results = Vec::from_iter(results);
        assert!(solver.accept(results[1..].to_vec()).is_err(), "one is missing");
        assert!(solver.accept([&results[..], &results[..1]].concat()).is_err(), "one is doubled");
        solver.accept(results.clone()).unwrap();
        assert!(solver.accept(results).is_err(), "their round is over");
    }
    assert!(solver.map().unwrap().cells().eq(mapped(hole, &settings).cells()));
}
