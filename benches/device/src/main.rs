//! Plays the classic hole on QEMU's board `mps2-an386`, and reports what that takes.

#![no_std]
#![no_main]

#[path = "../../src/classic.rs"]
mod classic;

use core::mem::MaybeUninit;

use cortex_m::peripheral::SYST;
use cortex_m::peripheral::syst::SystClkSource;
use cortex_m_rt::{STACK_PAINT_VALUE, entry, heap_start};
use cortex_m_semihosting::{debug, hprintln};
use embedded_alloc::LlffHeap;
use panic_semihosting as _;

/// With `-icount shift=0` an instruction takes 1 ns, and the board's timer runs at 25 MHz.
const INSTRUCTIONS_PER_COUNT: u64 = 40;
/// The timer counts down, in 24 bits.
const TIMER_MASK: u32 = 0xff_ffff;
const HEAP_BYTES: usize = 128 << 10;
/// The end of the RAM in `memory.x`, from which the stack grows down.
const STACK_TOP: usize = 0x2004_0000;

#[global_allocator]
static HEAP: LlffHeap = LlffHeap::empty();

/// The most that the stack has held: the part that has lost its paint.
fn stack_bytes() -> usize {
    // SAFETY: all from the end of the statics to the top of the stack is RAM.
    let is_used =
        |&address: &usize| unsafe { (address as *const u32).read_volatile() } != STACK_PAINT_VALUE;
    (heap_start() as usize..STACK_TOP).step_by(4).find(is_used).map_or(0, |low| STACK_TOP - low)
}

#[entry]
fn main() -> ! {
    // `entry` turns this into a reference, since it runs once.
    static mut MEMORY: MaybeUninit<[u8; HEAP_BYTES]> = MaybeUninit::uninit();
    // SAFETY: nothing has been allocated yet, and nothing else uses this memory.
    unsafe { HEAP.init(MEMORY.as_mut_ptr() as usize, HEAP_BYTES) };
    let mut timer = cortex_m::Peripherals::take().expect("they are taken once").SYST;
    timer.set_clock_source(SystClkSource::Core);
    timer.set_reload(TIMER_MASK);
    timer.enable_counter();

    let (mut total, mut worst, mut held) = (0, 0, 0);
    let played = classic::play(|frame| {
        let start = SYST::get_current();
        frame()?;
        let counts = start.wrapping_sub(SYST::get_current()) & TIMER_MASK;
        let instructions = u64::from(counts) * INSTRUCTIONS_PER_COUNT;
        (total, worst, held) =
            (total + instructions, worst.max(instructions), held.max(HEAP.used()));
        Ok(())
    });
    let [frames, hash] = played.expect("the hole is valid");
    hprintln!("{:016x} hash\n{} mean\n{} worst", hash, total / frames, worst);
    hprintln!("{} heap\n{} stack", held, stack_bytes());
    loop {
        debug::exit(debug::EXIT_SUCCESS);
    }
}
