//! A hint to the processor's cache.

/// Asks for all of `value` to be fetched, without waiting for it.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
pub(crate) fn prefetch<T: ?Sized>(value: &T) {
    const CACHE_LINE: usize = 64;
    if let Some(sse) = pulp::core_arch::x86::Sse::try_new() {
        let start = core::ptr::from_ref(value).cast::<i8>();
        for offset in (0..size_of_val(value)).step_by(CACHE_LINE) {
            sse._mm_prefetch::<{ core::arch::x86_64::_MM_HINT_T0 }>(start.wrapping_add(offset));
        }
    }
}

/// Other processors have no safe way to ask.
#[cfg(not(target_arch = "x86_64"))]
pub(crate) fn prefetch<T: ?Sized>(_: &T) {}
