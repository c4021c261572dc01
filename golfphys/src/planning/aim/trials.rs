//! How a strategy asks for trial strokes.
//!
//! A strategy is an `async fn`, which lets plain loops be suspended between any two trials without
//! a thread. It runs in rounds: it is polled once, all that it has asked for is played, and it is
//! polled again. It never learns the budget, the slices or the threads, so none of them can change
//! its course: a larger budget only lets it go on for longer.

use core::mem::take;
use core::ops::Range;

use spin::{Mutex, MutexGuard};

use super::outlook::Outlook;
use super::point::{Change, Point};
use super::problem::Problem;
use super::rounds::{join_all, pause};
use super::trial::{Request, Trial};
use crate::base::error::Result;
use crate::base::math::Vec3;
use crate::base::platform::{OnceLock, Vec};

/// The stroke that a strategy would play if it were stopped now.
#[derive(Clone, Copy, Debug)]
pub(super) struct Choice {
    pub trial: Trial,
    /// How far the heading and the strength were seen to be able to err either way.
    pub margins: Change,
    pub expected_strokes: Option<f64>,
}

impl From<Trial> for Choice {
    fn from(trial: Trial) -> Self {
        Self { trial, margins: Change::zeros(), expected_strokes: None }
    }
}

/// What passes between a strategy and the search that runs it.
#[derive(Default)]
pub(super) struct Exchange {
    /// The trials of the next round.
    pub asked: Vec<Request>,
    /// Those of the last round in the same order, each with its trail.
    pub played: Vec<(Trial, Vec<Vec3>)>,
    pub choice: Option<Choice>,
}

pub(super) struct Trials {
    pub problem: Problem,
    /// Once it is set, each trial comes with the strokes that are left after it.
    pub outlook: OnceLock<Outlook>,
    exchange: Mutex<Exchange>,
}

impl Trials {
    pub fn new(problem: Problem) -> Self {
        Self { problem, outlook: OnceLock::new(), exchange: Mutex::default() }
    }

    /// Does the work of a request. Any thread may.
    pub fn fulfil(&self, request: &Request) -> Result<(Trial, Vec<Vec3>)> {
        let (mut trial, trail) = self.problem.play(request)?;
        trial.strokes_left = self.outlook.get().map(|outlook| outlook.after(&trial, &self.problem));
        Ok((trial, trail))
    }

    /// Only the thread that runs the search takes this lock. It is what lets a search be `Sync`.
    pub fn exchange(&self) -> MutexGuard<'_, Exchange> {
        self.exchange.lock()
    }

    pub fn choose(&self, choice: impl Into<Choice>) {
        self.exchange().choice = Some(choice.into());
    }

    pub async fn play(&self, point: Point) -> Trial {
        self.request(Request::plain(point)).await.0
    }

    /// Plays all in one round, which threads can share.
    pub async fn play_all(&self, points: impl IntoIterator<Item = Point>) -> Vec<Trial> {
        join_all(points.into_iter().map(|point| self.play(point))).await
    }

    /// Plays a stroke in one round with each of these numbered errors.
    pub async fn play_with_errors(&self, point: Point, errors: Range<usize>) -> Vec<Trial> {
        let play = async |error| {
            self.request(Request { error: Some(error), ..Request::plain(point) }).await.0
        };
        join_all(errors.map(play)).await
    }

    pub async fn request(&self, request: Request) -> (Trial, Vec<Vec3>) {
        let place = {
            let asked = &mut self.exchange().asked;
            asked.push(request);
            asked.len() - 1
        };
        pause().await;
        let (trial, trail) = &mut self.exchange().played[place];
        (*trial, take(trail))
    }
}
