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
    /// Memory to sort in.
    order: Vec<usize>,
}

impl Queue {
    /// Queues a tick's events. Ties go by the ball's slot, and then by the ball's own order.
    #[inline(never)]
    pub fn take_tick(&mut self, events: &mut Vec<Event>) {
        let room = MAX_QUEUED_EVENTS.saturating_sub(self.events.len());
        self.lost += events.len().saturating_sub(room) as u64;
        // A stable sort would allocate.
        self.order.clear();
        self.order.extend(0..events.len());
        self.order.sort_unstable_by(|&i, &j| {
            let (a, b) = (&events[i], &events[j]);
            a.time.total_cmp(&b.time).then((a.ball.index(), i).cmp(&(b.ball.index(), j)))
        });
        self.events.extend(self.order.iter().take(room).map(|&i| events[i]));
        events.clear();
    }
}
