//! The events that wait for the game, in the order in which they happened.

use alloc::collections::VecDeque;

use crate::base::platform::Vec;
use crate::base::slots::Id;
use crate::environment::event::Event;
use crate::limits::MAX_QUEUED_EVENTS;

#[derive(Clone, Debug, Default)]
pub(crate) struct Queue {
    pub events: VecDeque<Event>,
    pub lost: u64,
    /// This tick's events with their numbers, ball by ball.
    fresh: Vec<(usize, Event)>,
}

impl Queue {
    pub fn add(&mut self, events: &[Event]) {
        self.fresh.extend((0..).zip(events.iter().copied()));
    }

    /// Queues the tick's events. Ties go by the ball's slot, and then by the ball's own order.
    pub fn close_tick(&mut self) {
        self.fresh.sort_unstable_by(|(i, a), (j, b)| {
            a.time.total_cmp(&b.time).then((a.ball.index(), i).cmp(&(b.ball.index(), j)))
        });
        let room = MAX_QUEUED_EVENTS.saturating_sub(self.events.len());
        self.lost += self.fresh.len().saturating_sub(room) as u64;
        self.events.extend(self.fresh.drain(..).take(room).map(|(_, event)| event));
    }
}
