//! `golfphys shot`: one shot on level ground, from a club or from launch figures.

use std::io::{self, Write};
use std::path::PathBuf;

use golfphys::{Air, BallProperties, Club, Launch, Prediction, Sitting, Stroke, Vec3};
use serde_json::json;

use crate::error::Result;
use crate::flags::spare_inputs;
use crate::output::{fixed, harmless, print_json, to_stdout, write_file};
use crate::range::{Conditions, Range};
use crate::svg::{Axis, Chart, Series, stack};
use crate::table::Units;

#[derive(clap::Args)]
#[command(allow_negative_numbers = true)]
#[command(group = clap::ArgGroup::new("stroke").required(true).args(["club", "speed"]))]
pub struct Arguments {
    /// The aim or the launch direction, to the right
    #[arg(long, value_name = "DEG", default_value_t = 0.0)]
    direction: f64,
    /// The units of what is given and printed. JSON is always metric
    #[arg(long, default_value = "metric")]
    units: Units,
    /// Print JSON for a program
    #[arg(long)]
    json: bool,
    /// Draw the shot from the side and from above
    #[arg(long, value_name = "FILE")]
    svg: Option<PathBuf>,
    /// The surface that the ball is played from. It changes launch figures too [default: tee]
    #[arg(long, value_name = "NAME")]
    lie: Option<String>,
    /// How deep the ball sits in that lie: up, normal or down [default: normal]
    #[arg(long, value_name = "HOW", requires = "lie")]
    sitting: Option<Sitting>,
    #[command(flatten)]
    swing: SwingFlags,
    #[command(flatten)]
    figures: LaunchFlags,
    #[command(flatten)]
    conditions: Conditions,
}

#[derive(clap::Args)]
#[command(next_help_heading = "A swing")]
#[group(conflicts_with = "LaunchFlags")]
struct SwingFlags {
    /// Such as driver, 3-wood, 7-iron, sand-wedge or putter
    #[arg(long, value_name = "NAME")]
    club: Option<Club>,
    /// The head's speed, as a share of a tour player's [default: 1]
    #[arg(long, value_name = "SHARE")]
    power: Option<f64>,
    /// Where the face points, to the right of the aim [default: 0]
    #[arg(long, value_name = "DEG")]
    face: Option<f64>,
    /// Where the head travels, to the right of the aim [default: 0]
    #[arg(long, value_name = "DEG")]
    path: Option<f64>,
    /// Instead of --power: the head's speed, in m/s or mph
    #[arg(long, value_name = "SPEED", conflicts_with = "power")]
    club_speed: Option<f64>,
    /// How steeply the head rises [default: a tour player's]
    #[arg(long, value_name = "DEG")]
    attack: Option<f64>,
    /// The dynamic loft [default: a tour player's]
    #[arg(long, value_name = "DEG")]
    loft: Option<f64>,
    /// How far towards the toe from the sweet spot the ball is struck [default: 0]
    #[arg(long, value_name = "MM")]
    impact_toe: Option<f64>,
    /// How far above the sweet spot it is struck [default: 0]
    #[arg(long, value_name = "MM")]
    impact_up: Option<f64>,
    /// The toe points to the left of the aim
    #[arg(long)]
    left_handed: bool,
}

#[derive(clap::Args)]
#[command(next_help_heading = "Launch figures")]
#[command(group = clap::ArgGroup::new("any spin").args(["spin", "back_spin"]))]
struct LaunchFlags {
    /// The ball's speed, in m/s or mph
    #[arg(long, requires_all = ["launch", "any spin"])]
    speed: Option<f64>,
    /// The angle above the horizontal
    #[arg(long, value_name = "DEG")]
    launch: Option<f64>,
    /// The whole spin
    #[arg(long, value_name = "RPM")]
    spin: Option<f64>,
    /// The spin axis's tilt; positive curves right [default: 0]
    #[arg(long, value_name = "DEG", conflicts_with = "back_spin")]
    spin_axis: Option<f64>,
    /// Instead of --spin
    #[arg(long, value_name = "RPM")]
    back_spin: Option<f64>,
    /// With --back-spin; positive curves right [default: 0]
    #[arg(long, value_name = "RPM", conflicts_with = "spin")]
    side_spin: Option<f64>,
}

impl SwingFlags {
    fn stroke(&self, club: Club, direction: f64, sitting: Sitting, units: Units) -> Stroke {
        let or_zero = Option::unwrap_or_default;
        let mut swing = club.swing(self.power.unwrap_or(1.0)).toward(direction);
        (swing.face_deg, swing.path_deg) = (or_zero(self.face), or_zero(self.path));
        swing.impact = [self.impact_toe, self.impact_up].map(|mm| or_zero(mm) / 1_000.0);
        (swing.left_handed, swing.sitting) = (self.left_handed, sitting);
        if [self.club_speed, self.attack, self.loft] == [None; 3] {
            return swing.into();
        }
        let mut delivery = swing.delivery();
        delivery.speed = self.club_speed.map_or(delivery.speed, |speed| speed * units.speed().0);
        delivery.attack_deg = self.attack.unwrap_or(delivery.attack_deg);
        delivery.loft_deg = self.loft.unwrap_or(delivery.loft_deg);
        delivery.into()
    }
}

impl Arguments {
    fn stroke(&self) -> Stroke {
        let Self { swing, figures, direction, units, .. } = self;
        let or_zero = Option::unwrap_or_default;
        let sitting = self.sitting.unwrap_or_default();
        if let Some(club) = swing.club {
            return swing.stroke(club, *direction, sitting, *units);
        }
        let (speed, angle) = (or_zero(figures.speed) * units.speed().0, or_zero(figures.launch));
        let mut launch = match figures.back_spin {
            Some(back) => {
                Launch::from_back_and_side_spin(speed, angle, back, or_zero(figures.side_spin))
            }
            None => Launch::new(speed, angle, or_zero(figures.spin))
                .with_spin_axis(or_zero(figures.spin_axis)),
        };
        (launch.from_lie, launch.sitting) = (self.lie.is_some(), sitting);
        launch.toward(*direction).into()
    }
}

pub fn run(arguments: &Arguments) -> Result<()> {
    spare_inputs(arguments.svg.as_deref(), &arguments.conditions.law)?;
    let range = Range::new(&arguments.conditions, arguments.units, arguments.lie.as_deref())?;
    let stroke = arguments.stroke();
    let shot = Played {
        prediction: range.play(stroke, arguments.svg.is_some())?,
        launch: range.launch_of(stroke)?,
        surface: arguments.conditions.surface().to_lowercase(),
        air: *range.air(),
    };
    if let Some(path) = &arguments.svg {
        write_file(path, shot.picture(arguments.units).as_bytes())?;
    }
    if arguments.json {
        shot.print_json()
    } else {
        to_stdout(|out| shot.describe(arguments.units, out))
    }
}

struct Played {
    launch: Launch,
    prediction: Prediction,
    surface: String,
    air: Air,
}

impl Played {
    fn print_json(&self) -> Result<()> {
        let (launch, summary) = (&self.launch, &self.prediction.summary);
        print_json(&json!({
            "ball_speed_mps": launch.speed,
            "launch_angle_deg": launch.launch_deg,
            "launch_direction_deg": launch.direction_deg,
            "spin_rpm": launch.spin_rpm,
            "spin_axis_deg": launch.spin_axis_deg,
            "air_density_kgm3": self.air.density,
            "carry_m": summary.carry,
            "side_m": summary.side,
            "apex_m": summary.apex,
            "landing_angle_deg": summary.landing_angle_deg,
            "hang_time_s": summary.hang_time,
            "run_m": summary.run,
            "total_m": summary.total,
            "total_side_m": summary.total_side,
            "surface": self.surface,
            "finished": self.prediction.finished,
        }))
    }

    fn describe(&self, units: Units, out: &mut dyn Write) -> io::Result<()> {
        let (launch, summary) = (&self.launch, &self.prediction.summary);
        let (length, degrees) = (units.length(), (1.0, "°"));
        let lines = [
            ("ball speed", launch.speed, units.speed(), false),
            ("launch", launch.launch_deg, degrees, false),
            ("direction", launch.direction_deg, degrees, true),
            ("spin", launch.spin_rpm, (1.0, "rpm"), false),
            ("spin axis", launch.spin_axis_deg, degrees, true),
            ("carry", summary.carry, length, false),
            ("side", summary.side, length, true),
            ("apex", summary.apex, units.height(), false),
            ("landing angle", summary.landing_angle_deg, degrees, false),
            ("hang time", summary.hang_time, (1.0, "s"), false),
            ("run", summary.run, length, false),
            ("total", summary.total, length, false),
            ("total side", summary.total_side, length, true),
        ];
        for (name, value, (size, unit), sided) in lines {
            let figure = fixed(value / size, usize::from(unit != "rpm"));
            let (figure, side) = match figure.strip_prefix('-') {
                Some(size) if sided => (size, " left"),
                None if sided && figure != "0.0" => (&*figure, " right"),
                _ => (&*figure, ""),
            };
            writeln!(out, "{name:<14}{figure:>7} {unit}{side}")?;
        }
        let state = if self.prediction.finished { "lies on" } else { "never stops on" };
        writeln!(out, "{state:<14}{:>7}", harmless(&self.surface))
    }

    fn picture(&self, units: Units) -> String {
        let ((length, long), (height, high)) = (units.length(), units.height());
        let radius = BallProperties::default().radius;
        let view = |title, across: Axis, of: &dyn Fn(Vec3) -> f64| {
            let point = |position: Vec3| [-position.z / length, of(position)];
            let path = self.prediction.path.iter().map(|at| point(at.position));
            Chart::new(title, Axis::linear(format!("down the range, {long}")), across)
                .height(200.0)
                .with(Series::line("", path))
                .with(Series::points("landing", [point(self.prediction.summary.landing)]))
                .with(Series::points("end", [point(self.prediction.end.position)]))
        };
        // Without a least width, a straight shot's rounding would fill the plot.
        let width = 0.05 * self.prediction.summary.total / length;
        let leftward =
            Axis::linear(format!("to the left, {long}")).including(-width).including(width);
        stack(&[
            view("From the side", Axis::linear(format!("height, {high}")), &|at| {
                (at.y - radius).max(0.0) / height
            }),
            view("From above", leftward, &|at| -at.x / length),
        ])
    }
}
