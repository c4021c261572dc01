//! A driving range: one ball on endless level ground, in conditions given on the command line.

use std::path::{Path, PathBuf};

use golfphys::scene::Scene;
use golfphys::{
    Air, Ball, BallId, BallProperties, Batch, Club, Course, Hazard, Launch, Prediction,
    PredictionSettings, Stroke, Surface, SurfaceProperties, Vec3, Weather, World,
};

use crate::error::Result;
use crate::table::{Shot, Units};

/// Time for a drive on ice to stop, in s. A gale can keep a ball rolling for ever.
const LONGEST_SHOT: f64 = 600.0;
/// In Pa.
const INCH_OF_MERCURY: f64 = 3_386.389;

/// The air and the ground.
#[derive(clap::Args)]
#[command(next_help_heading = "Conditions")]
pub struct Conditions {
    /// The wind's speed, in m/s or mph
    #[arg(long, value_name = "SPEED")]
    wind: Option<f64>,
    /// Where it blows from: 0 is ahead, 90 the right, 180 behind [default: 0]
    #[arg(long, value_name = "DEG", requires = "wind")]
    wind_from: Option<f64>,
    /// Above sea level, in m or ft [default: 0]
    #[arg(long, value_name = "HEIGHT")]
    altitude: Option<f64>,
    /// On the spot, in hPa or inHg
    #[arg(long, conflicts_with = "altitude")]
    pressure: Option<f64>,
    /// In °C or °F [default: 20 °C]
    #[arg(long, value_name = "DEGREES")]
    temperature: Option<f64>,
    /// Relative humidity [default: 0]
    #[arg(long, value_name = "PERCENT")]
    humidity: Option<f64>,
    /// What the ball lands on, such as green, rough or bunker [default: fairway]
    #[arg(long, value_name = "NAME")]
    surface: Option<String>,
    /// Of that surface: about 0.7 after rain, and 1.5 on a dry links [default: 1]
    #[arg(long, value_name = "FACTOR")]
    firmness: Option<f64>,
    /// That surface's Stimp reading
    #[arg(long, value_name = "FEET")]
    stimp: Option<f64>,
    /// Take the air law, the club heads and the surfaces from a scene file, such as `golfphys fit` prints
    #[arg(long, value_name = "FILE")]
    pub law: Option<PathBuf>,
}

impl Conditions {
    /// The name of the ground.
    pub fn surface(&self) -> &str {
        self.surface.as_deref().unwrap_or("fairway")
    }

    /// An empty world in these conditions, and the surface that a shot lands on.
    pub fn world(&self, units: Units) -> Result<(World, Surface)> {
        let mut world = surfaces_and_law(self.law.as_deref())?;
        let surface = world.course().find_surface(self.surface())?;
        let mut ground = *world.surface(surface)?;
        ground.firmness = self.firmness.unwrap_or(ground.firmness);
        world
            .set_surface(surface, self.stimp.map_or(Ok(ground), |feet| ground.with_stimp(feet))?)?;
        let mut air = Air::default();
        air.law = world.air().law;
        world.set_air(self.air(air, units)?)?;
        Ok((world, surface))
    }

    fn air(&self, mut air: Air, units: Units) -> Result<Air> {
        if let Some(speed) = self.wind {
            let (sin, cos) = libm::sincos(self.wind_from.unwrap_or(0.0).to_radians());
            air.wind = Vec3::new(-sin, 0.0, cos) * (speed * units.speed().0);
        }
        if [self.altitude, self.pressure, self.temperature, self.humidity] == [None; 4] {
            return Ok(air);
        }
        let (celsius, pascals) = match units {
            Units::Metric => (self.temperature, 100.0),
            Units::Us => (self.temperature.map(|degrees| (degrees - 32.0) / 1.8), INCH_OF_MERCURY),
        };
        let altitude = self.altitude.unwrap_or(0.0) * units.height().0;
        let celsius = celsius.unwrap_or(Weather::default().temperature_c);
        let mut weather = Weather::at_altitude(altitude, celsius)?;
        weather.pressure_pa = self.pressure.map_or(weather.pressure_pa, |given| given * pascals);
        weather.humidity = self.humidity.unwrap_or(0.0) / 100.0;
        Ok(air.with_weather(weather)?)
    }
}

/// A world with one ball, at rest above the origin.
#[derive(Clone)]
pub struct Range {
    world: World,
    ball: BallId,
    air: Air,
    ground: SurfaceProperties,
    /// What the ball is played from.
    lie: SurfaceProperties,
}

impl Range {
    /// The ground is always kept under this id, whatever its values.
    const GROUND: Surface = Surface::FAIRWAY;

    /// `lie` names the surface that the ball is played from. Without one the lie is clean.
    pub fn new(conditions: &Conditions, units: Units, lie: Option<&str>) -> Result<Self> {
        let (source, surface) = conditions.world(units)?;
        let mut ground = *source.surface(surface)?;
        let lie = *source.surface(source.course().find_surface(lie.unwrap_or("tee"))?)?;
        let air = *source.air();
        // The ball starts on this ground too, so a hazard would end the shot before it began.
        ground.hazard = Hazard::None;
        let mut world = World::new(Course::builder().ground(Self::GROUND).build()?);
        world.set_air(air)?;
        world.set_surface(Self::GROUND, ground)?;
        Club::ALL.iter().try_for_each(|&club| world.set_club_head(club, source.club_head(club)))?;
        let ball = world.add_ball([0.0, BallProperties::default().radius, 0.0])?;
        Ok(Self { world, ball, air, ground, lie })
    }

    pub fn air(&self) -> &Air {
        &self.air
    }

    /// What a launch monitor would read.
    pub fn launch_of(&self, stroke: Stroke) -> Result<Launch> {
        if let Stroke::Launch(launch @ Launch { from_lie: false, .. }) = stroke {
            return Ok(launch);
        }
        let ball = self.struck(stroke)?;
        Ok(Launch::measure(ball.velocity, ball.spin))
    }

    /// The ball as it leaves its lie.
    fn struck(&self, stroke: Stroke) -> golfphys::Result<Ball> {
        let mut world = self.world.clone();
        world.set_surface(Self::GROUND, self.lie)?;
        world.strike(self.ball, stroke)?;
        world.ball(self.ball)
    }

    pub fn play(&self, stroke: Stroke, record_path: bool) -> golfphys::Result<Prediction> {
        let mut settings = PredictionSettings::default();
        (settings.max_seconds, settings.record_path) = (LONGEST_SHOT, record_path);
        let Ball { velocity, spin, .. } = self.struck(stroke)?;
        self.world.predict(self.ball, Stroke::new(velocity, spin), &settings)
    }

    /// Plays each shot in its own air, by the quick query that needs no world.
    pub fn play_all(&self, batch: &Batch, shots: &[Shot]) -> Vec<golfphys::Result<golfphys::Shot>> {
        let in_air = |shot: &Shot| (self.world.with_club_head(shot.stroke), shot.air(&self.air));
        let shots = Vec::from_iter(shots.iter().map(in_air));
        batch.play_level(&shots, &BallProperties::default(), &self.ground)
    }
}

/// A world that holds a scene file's surfaces, club heads and air law, or the built-in ones.
fn surfaces_and_law(scene: Option<&Path>) -> Result<World> {
    Ok(match scene {
        Some(path) => Scene::open(path)?.world,
        None => World::new(Course::builder().build()?),
    })
}
