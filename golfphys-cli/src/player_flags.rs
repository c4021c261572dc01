//! Who plays, and with which clubs: the flags that `aim` and `map` share.

use std::path::{Path, PathBuf};

use golfphys::scene::Scene;
use golfphys::{Club, Player, Scatter};

use crate::error::{Failure, Result};
use crate::flags::within;

/// The name of the built-in player.
const TOUR: &str = "tour";

#[derive(clap::Args)]
pub struct PlayerFlags {
    /// Whose shots and errors: tour, or a file such as `golfphys player` prints
    #[arg(long, value_name = "NAME|FILE", conflicts_with_all = ["scatter_direction", "scatter_speed"])]
    player: Option<PathBuf>,
    /// The clubs to choose from, or all
    #[arg(long, value_name = "NAME,…", value_delimiter = ',', value_parser = clubs)]
    club: Vec<ClubChoice>,
    /// With no player: the standard deviation of the direction [default: 1]
    #[arg(long, value_name = "DEG", allow_negative_numbers = true,
          value_parser = within(0.0..=180.0))]
    scatter_direction: Option<f64>,
    /// With no player: that of the speed or power, as a share of it [default: 0.04]
    #[arg(long, value_name = "SHARE", allow_negative_numbers = true,
          value_parser = within(0.0..=1.0))]
    scatter_speed: Option<f64>,
    /// Chooses the errors, and varies the search
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
}

/// One club, or none for the whole bag.
type ClubChoice = Option<Club>;

fn clubs(name: &str) -> golfphys::Result<ClubChoice> {
    if name == "all" { Ok(None) } else { name.parse().map(Some) }
}

impl PlayerFlags {
    /// The file that `--player` names, if it names one.
    pub fn file(&self) -> Option<&Path> {
        self.player.as_deref().filter(|&name| name != Path::new(TOUR))
    }

    pub fn has_scatter(&self) -> bool {
        self.scatter_direction.or(self.scatter_speed).is_some()
    }

    /// The player of `--player`, or else the scene's own unless a scatter is given.
    pub fn player(&self, scene: &Scene) -> Result<Option<Player>> {
        let Some(path) = self.file() else {
            let own = scene.player.clone().filter(|_| !self.has_scatter());
            return Ok(if self.player.is_some() { Some(Player::tour()) } else { own });
        };
        if !path.exists() {
            return Err(Failure::in_file(
                path,
                format!("no such file, and the built-in player is {TOUR}"),
            ));
        }
        let player = Scene::open(path)?.player;
        player.map(Some).ok_or_else(|| Failure::in_file(path, "there is no [player] in it"))
    }

    pub fn scatter(&self) -> Scatter {
        let mut scatter = Scatter::default();
        scatter.direction_deg = self.scatter_direction.unwrap_or(scatter.direction_deg);
        (scatter.speed, scatter.seed) = (self.scatter_speed.unwrap_or(scatter.speed), self.seed);
        scatter
    }

    pub fn names_clubs(&self) -> bool {
        !self.club.is_empty()
    }

    /// Those of `--club`, which are the whole bag by default.
    pub fn clubs(&self, player: Option<&Player>) -> Vec<Club> {
        let named: Option<Vec<Club>> = self.club.iter().copied().collect();
        let whole_bag = || player.map_or_else(|| Club::ALL.into(), Player::clubs);
        named.filter(|clubs| !clubs.is_empty()).unwrap_or_else(whole_bag)
    }
}
