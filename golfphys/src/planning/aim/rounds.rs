//! The two ways in which a strategy yields to the search that runs it.

use core::future::{Future, poll_fn};
use core::mem::replace;
use core::task::Poll;

use crate::base::platform::{Box, Vec};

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
