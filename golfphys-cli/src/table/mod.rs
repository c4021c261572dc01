//! Tables of shots, read and written one row at a time.
//!
//! ```
//! use golfphys_cli::table::{Reader, Writer};
//!
//! let table = "Ball Speed (km/h);Launch Angle;Spin Rate\n252;12,5;2500\n";
//! let reader = Reader::new("range.csv", table.as_bytes(), None)?;
//! let mut writer = Writer::new(Vec::new(), reader.columns(), &["speed_mps"])?;
//! for row in reader {
//!     let row = row?;
//!     writer.write(&row.cells, [format!("{:.1}", row.shot.ball_speed)])?;
//! }
//! assert!(writer.finish()?.ends_with(b"252,12.5,2500,70.0\n"));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod columns;
mod number;
mod reader;
mod records;
mod units;
mod writer;

pub use reader::Reader;
pub use units::Units;
pub use writer::Writer;

/// One shot of a table.
#[derive(Clone, Debug, PartialEq)]
pub struct Row {
    /// The line on which it starts, from 1.
    pub line: u64,
    /// One cell for each column, as given, except that the numbers that were read have a decimal
    /// point and no grouping.
    pub cells: Vec<String>,
    /// How the ball left.
    pub shot: Shot,
    /// What it is known to have done.
    pub reference: Reference,
}

/// Launch figures and air, in SI units. Right is positive.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Shot {
    /// In m/s.
    pub ball_speed: f64,
    /// Above the horizontal, in rad.
    pub launch_angle: f64,
    /// In rad; 0 if not given.
    pub direction: f64,
    /// The whole spin in rad/s, also where the table gives back and side spin. Never negative.
    pub spin: f64,
    /// The axis's tilt in rad, from -π to π; 0 is backspin and π is topspin.
    pub spin_axis: f64,
    /// In kg/m³.
    pub air_density: Option<f64>,
    /// In m/s; 0 if not given.
    pub tailwind: f64,
}

impl Shot {
    /// The launch figures, as the engine takes them.
    pub fn launch(&self) -> golfphys::Launch {
        let spin_rpm = self.spin * 60.0 / std::f64::consts::TAU;
        golfphys::Launch::new(self.ball_speed, self.launch_angle.to_degrees(), spin_rpm)
            .toward(self.direction.to_degrees())
            .with_spin_axis(self.spin_axis.to_degrees())
    }

    /// `usual` with this shot's density, if it gives one, and with its tailwind added.
    pub fn air(&self, usual: &golfphys::Air) -> golfphys::Air {
        let mut air = *usual;
        air.density = self.air_density.unwrap_or(usual.density);
        air.wind.z -= self.tailwind;
        air
    }
}

/// The `ref_*` columns, or a monitor's own results, in SI units.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Reference {
    /// In m.
    pub carry: Option<f64>,
    /// In m.
    pub side: Option<f64>,
    /// In m.
    pub apex: Option<f64>,
    /// In rad.
    pub landing_angle: Option<f64>,
    /// In s.
    pub hang_time: Option<f64>,
    /// In m.
    pub total: Option<f64>,
}
