//! How a strategy asks for trial strokes.
//!
//! A strategy is an `async fn`, which lets plain loops be suspended between any two trials without
//! a thread. It runs in rounds: it is polled once, all that it has asked for is played, and it is
//! polled again. It never learns the budget, the slices or the threads, so none of them can change
//! its course: a larger budget only lets it go on for longer.

use core::future::{Future, poll_fn};
use core::mem::{replace, take};
use core::task::Poll;

use spin::{Mutex, MutexGuard};

use super::point::{Change, Point};
use super::problem::{Problem, Request, Trial};
use crate::base::math::Vec3;
use crate::base::platform::{Box, Vec};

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
    exchange: Mutex<Exchange>,
}

impl Trials {
    pub fn new(problem: Problem) -> Self {
        Self { problem, exchange: Mutex::default() }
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

/// Waits for the next round. A strategy calls it in long work of its own, so that a slice can end.
pub(super) async fn pause() {
    let mut waited = false;
    poll_fn(|_| if replace(&mut waited, true) { Poll::Ready(()) } else { Poll::Pending }).await;
}

/// Runs tasks side by side. Unlike the usual `join_all`, it polls every task in every round and
/// needs no waker.
pub(super) fn join_all<F: Future>(
    tasks: impl IntoIterator<Item = F>,
) -> impl Future<Output = Vec<F::Output>> {
    let mut tasks: Vec<_> = tasks.into_iter().map(|task| (Box::pin(task), None)).collect();
    poll_fn(move |context| {
        for (task, output) in tasks.iter_mut().filter(|(_, output)| output.is_none()) {
            if let Poll::Ready(ready) = task.as_mut().poll(context) {
                *output = Some(ready);
            }
        }
        if tasks.iter().any(|(_, output)| output.is_none()) {
            return Poll::Pending;
        }
        Poll::Ready(tasks.drain(..).filter_map(|(_, output)| output).collect())
    })
}
