//! The air and the clubs against published figures. `docs/accuracy.md` has the sources in full.

use approx::assert_abs_diff_eq;
use golfphys::{Air, BallProperties, Club, Flight, FlightLaw, Launch, Stroke, Weather};

const MPH: f64 = 0.44704;
const YARD: f64 = 0.9144;

/// Flies in the air to which TrackMan normalises: 25 °C at sea level.
fn fly(stroke: impl Into<Stroke>, tailwind: f64) -> Flight {
    let mut air = Air::default();
    (air.density, air.wind.z) = (1.184, -tailwind);
    Flight::of(stroke, &air, &BallProperties::default()).unwrap()
}

/// TrackMan, "Normalization feature explained" (2014): a tour 6-iron.
#[test]
fn wind_moves_a_six_iron_as_trackman_says() {
    let six_iron = Launch::new(130.0 * MPH, 14.7, 6_088.0);
    for (tailwind_mph, carry_yd, landing_deg) in
        [(-20.0, 143.0, 69.5), (0.0, 184.0, 48.0), (20.0, 207.0, 32.7)]
    {
        let flight = fly(six_iron, tailwind_mph * MPH);
        assert_abs_diff_eq!(flight.carry / YARD, carry_yd, epsilon = 2.0);
        assert_abs_diff_eq!(flight.landing_angle_deg, landing_deg, epsilon = 1.0);
    }
}

/// TrackMan's 2023 PGA Tour averages: ball speed in mph, launch angle, spin, and carry in yards.
const TOUR: [(Club, [f64; 4]); 4] = [
    (Club::Driver, [171.0, 10.4, 2_545.0, 282.0]),
    (Club::Iron4, [140.0, 10.8, 4_782.0, 209.0]),
    (Club::Iron7, [123.0, 16.1, 7_124.0, 176.0]),
    (Club::Iron9, [112.0, 20.0, 8_793.0, 152.0]),
];

#[test]
fn full_swings_fly_as_the_tour_s_launch_figures_do() {
    for (club, [mph, launch_deg, spin_rpm, _]) in TOUR {
        let swung = fly(club.full_swing(), 0.0);
        let launched = fly(Launch::new(mph * MPH, launch_deg, spin_rpm), 0.0);
        assert_abs_diff_eq!(swung.carry, launched.carry, epsilon = 0.5);
        assert_abs_diff_eq!(swung.apex, launched.apex, epsilon = 0.2);
    }
}

/// A row of averages is no one flight, so the match is loose.
#[test]
fn full_swings_carry_within_five_metres_of_the_tour_on_average() {
    let miss = |(club, [.., yards]): (Club, [f64; 4])| {
        (fly(club.full_swing(), 0.0).carry - yards * YARD).abs()
    };
    let misses = TOUR.map(miss);
    assert!(misses.iter().sum::<f64>() / 4.0 < 5.0, "{misses:?}");
}

#[test]
fn each_club_is_shorter_than_the_one_before() {
    let carries: Vec<f64> =
        Club::ALL.iter().map(|club| fly(club.full_swing(), 0.0).carry).collect();
    assert!(carries.is_sorted_by(|longer, shorter| longer > shorter), "{carries:?}");
}

#[test]
fn a_face_closed_to_the_path_draws_and_an_open_one_fades() {
    assert!(fly(Club::Iron7.full_swing().with_path(5.0), 0.0).side < -3.0);
    assert!(fly(Club::Iron7.full_swing().with_path(-5.0), 0.0).side > 3.0);
}

/// Lyu, Kensrud, Smith and Tosaya (2018), figure 3a: the mean of 13 balls.
#[test]
fn drag_without_spin_is_as_in_the_laboratory() {
    for (reynolds, cd) in [(1.0e5, 0.215), (1.5e5, 0.196), (2.5e5, 0.210)] {
        let (drag, lift) = FlightLaw::default().drag_and_lift(reynolds, 0.0);
        assert_abs_diff_eq!(drag, cd, epsilon = 0.02);
        assert_eq!(lift, 0.0);
    }
}

/// A sphere below its drag crisis.
#[test]
fn drag_is_near_a_half_below_reynolds_40_000() {
    for reynolds in [1.0e4, 2.5e4, 4.0e4] {
        assert_abs_diff_eq!(
            FlightLaw::default().drag_and_lift(reynolds, 0.0).0,
            0.5,
            epsilon = 0.05
        );
    }
}

/// US patent 6,186,002 (USGA).
#[test]
fn lift_is_as_in_the_laboratory() {
    for (reynolds, spin_ratio, cl) in
        [(8.1e4, 0.218, 0.278), (1.23e5, 0.153, 0.214), (2.0e5, 0.092, 0.153)]
    {
        let (_, lift) = FlightLaw::default().drag_and_lift(reynolds, spin_ratio);
        assert_abs_diff_eq!(lift, cl, epsilon = 0.02);
    }
}

#[test]
fn coefficients_stay_physical_far_from_the_data() {
    for reynolds in [1.0, 1e3, 3e4, 6e4, 1e5, 1e6, 1e7] {
        let at = |spin_ratio| FlightLaw::default().drag_and_lift(reynolds, spin_ratio);
        let all = [0.0, 0.01, 0.1, 0.3, 1.0, 10.0, 1e4].map(at);
        assert!(all.iter().all(|(cd, cl)| (0.15..0.8).contains(cd) && (-0.05..0.6).contains(cl)));
        let reverses = (2e4..8.5e4).contains(&reynolds);
        assert!(
            reverses || all.is_sorted_by_key(|&(_, cl)| cl),
            "lift falls with spin at Re {reynolds}"
        );
    }
}

/// Lyu, Kensrud and Smith (2020), figures 4 and 5. The law keeps only part of the loss.
#[test]
fn a_slow_ball_with_little_spin_loses_its_lift() {
    for (reynolds, spin_ratio, cl) in
        [(6.0e4, 0.124, -0.044), (6.5e4, 0.115, -0.015), (6.5e4, 0.085, -0.023)]
    {
        let (_, lift) = FlightLaw::default().drag_and_lift(reynolds, spin_ratio);
        assert_abs_diff_eq!(lift, cl, epsilon = 0.05);
    }
}

#[test]
fn every_iron_gains_carry_with_altitude() {
    let ball = BallProperties::default();
    for club in &Club::ALL[4..15] {
        let carries = [0.0, 1_000.0, 2_000.0, 3_000.0].map(|altitude| {
            let air = Air::default().with_weather(Weather::at_altitude(altitude, 20.0).unwrap());
            Flight::of(club.full_swing(), &air.unwrap(), &ball).unwrap().carry
        });
        assert!(carries.is_sorted_by(|low, high| low + 2.0 < *high), "{club:?}: {carries:?}");
    }
}

/// ISO 2533, the standard atmosphere.
#[test]
fn density_follows_the_standard_atmosphere() {
    for (altitude, celsius, density) in [(0.0, 15.0, 1.2250), (2_000.0, 2.0, 1.0065)] {
        let air = Air::default().with_weather(Weather::at_altitude(altitude, celsius).unwrap());
        assert_abs_diff_eq!(air.unwrap().density, density, epsilon = 2e-4);
    }
}

/// At 30 °C, saturated vapour has 4,246 Pa and 0.0304 kg/m³, and dry air at 1 atm 1.1644 kg/m³.
#[test]
fn humid_air_is_lighter_by_the_steam_tables() {
    let mut weather = Weather::at_altitude(0.0, 30.0).unwrap();
    weather.humidity = 1.0;
    let density = Air::default().with_weather(weather).unwrap().density;
    assert_abs_diff_eq!(density, 1.1644 * (1.0 - 4_246.0 / 101_325.0) + 0.0304, epsilon = 2e-4);
}
