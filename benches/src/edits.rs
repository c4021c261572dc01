//! Edits of one obstacle, zone or cup, in a world that holds many.

use golfphys::{
    BallId, Course, Cup, CupId, EventKind, Obstacle, ObstacleId, Pose, Result, Shape, Surface,
    World, Zone, ZoneId,
};

use crate::{RADIUS, timed};

/// The X and Z of the item that is edited, between four of the others.
const SITE: [f64; 2] = [4.5, 4.5];

/// What is done to the world, and then undone.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edit {
    /// A post is enabled and disabled.
    SwitchObstacle,
    /// A post is added and removed.
    AddObstacle,
    /// A zone is added and removed.
    AddZone,
    /// A cup is added and removed.
    AddCup,
}

/// Each edit by its name.
pub const EDITS: &[(&str, Edit)] = &[
    ("switch_obstacle", Edit::SwitchObstacle),
    ("add_obstacle", Edit::AddObstacle),
    ("add_zone", Edit::AddZone),
    ("add_cup", Edit::AddCup),
];

#[derive(Clone, Copy)]
enum Item {
    Obstacle(ObstacleId),
    Zone(ZoneId),
    Cup(CupId),
}

impl Edit {
    /// The edit of this name, if there is one.
    pub fn named(name: &str) -> Option<Self> {
        EDITS.iter().find(|(known, _)| *known == name).map(|&(_, edit)| edit)
    }

    fn add_item(self, world: &mut World, [x, z]: [f64; 2]) -> Result<Item> {
        let place = [x, 0.0, z];
        match self {
            Self::SwitchObstacle | Self::AddObstacle => {
                let post = Shape::capsule(0.05, 0.2, Surface::WALL)?;
                world.add_obstacle(Obstacle::new(post, Pose::at(place))).map(Item::Obstacle)
            }
            Self::AddZone => world.add_zone(Zone::sphere(place, 0.1)).map(Item::Zone),
            Self::AddCup => world.add_cup(Cup::at(place)).map(Item::Cup),
        }
    }
}

/// Level felt with items on a 1 m grid, one more item that comes and goes, and a ball that rolls.
pub struct EditedWorld {
    world: World,
    ball: BallId,
    edit: Edit,
    /// The item at the site, or the last one that was there.
    item: Item,
    is_item_present: bool,
}

impl EditedWorld {
    /// The edits in one timing. Each second one undoes the one before.
    pub const EDITS_PER_TIMING: u32 = 20;

    /// One with `count` other items. It panics unless a ball notices each edit.
    pub fn new(edit: Edit, count: u32) -> Self {
        Self::build(edit, count).expect("the items are valid")
    }

    fn build(edit: Edit, count: u32) -> Result<Self> {
        let mut world = World::new(Course::builder().ground(Surface::FELT).build()?);
        let side = count.isqrt();
        for number in 0..count {
            edit.add_item(&mut world, [number % side, number / side].map(f64::from))?;
        }
        let item = edit.add_item(&mut world, SITE)?;
        let ball = world.add_ball([0.5, RADIUS, 0.5])?;
        let mut edited = Self { world, ball, edit, item, is_item_present: true };
        for _ in 0..2 {
            edited.toggle_item()?;
            assert_eq!(edited.ball_meets_item()?, edited.is_item_present, "an edit had no effect");
        }
        Ok(edited)
    }

    fn toggle_item(&mut self) -> Result<()> {
        self.is_item_present = !self.is_item_present;
        match self.item {
            Item::Obstacle(post) if self.edit == Edit::SwitchObstacle => {
                self.world.set_obstacle_enabled(post, self.is_item_present)
            }
            _ if self.is_item_present => {
                self.edit.add_item(&mut self.world, SITE).map(|item| self.item = item)
            }
            Item::Obstacle(post) => self.world.remove_obstacle(post),
            Item::Zone(zone) => self.world.remove_zone(zone),
            Item::Cup(cup) => self.world.remove_cup(cup),
        }
    }

    /// Putts the ball across the site.
    fn ball_meets_item(&mut self) -> Result<bool> {
        self.world.place(self.ball, [SITE[0] - 0.2, RADIUS, SITE[1]])?;
        self.world.strike(self.ball, [1.0, 0.0, 0.0])?;
        self.world.drain_events().for_each(drop);
        self.world.advance(2.0)?;
        let has_rebounded = self.world.ball(self.ball)?.position.x < SITE[0] - 0.06;
        let mut kinds = self.world.drain_events().map(|event| event.kind);
        Ok(has_rebounded || kinds.any(|it| matches!(it, EventKind::ZoneEnter | EventKind::Holed)))
    }

    /// The seconds of one edit with the tick after it, which pays for any work that was put off.
    pub fn time_edit(&mut self) -> f64 {
        self.world.place(self.ball, [0.5, RADIUS, 0.5]).expect("the ball was added");
        self.world.strike(self.ball, [2.0, 0.0, 0.0]).expect("the stroke is valid");
        let (seconds, ()) = timed(|| {
            for _ in 0..Self::EDITS_PER_TIMING {
                self.toggle_item().expect("the edit is valid");
                self.world.step();
            }
        });
        seconds / f64::from(Self::EDITS_PER_TIMING)
    }
}
