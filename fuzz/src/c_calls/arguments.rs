//! Arguments for C calls, and checks of what they give back.

use std::ffi::CStr;
use std::mem::zeroed;
use std::ptr::null_mut;

use super::Game;
use super::c::*;

/// The room in an array of results. It is short, so that some lists do not fit.
pub const ROOM: usize = 12;

/// Makes a call, with a `gp_error` as its last argument, and says whether it succeeded.
macro_rules! call {
    ($function:ident($($argument:expr),*)) => {{
        let mut error = std::mem::zeroed();
        let status = $function($($argument,)* &mut error);
        crate::c_calls::arguments::succeeded(status, &error)
    }};
}

/// As `call!`, with a struct and its size before the error. It gives that struct, which is finite.
macro_rules! get {
    ($function:ident($($argument:expr),*)) => {{
        let mut result = std::mem::zeroed();
        let succeeded = call!($function($($argument,)* &raw mut result, size_of_val(&result)));
        crate::assert_finite(&result);
        succeeded.then_some(result)
    }};
}

/// As `call!`, for one that lists structs. They are finite.
macro_rules! list {
    ($function:ident($($argument:expr),*)) => {{
        let (mut items, mut count) = ([std::mem::zeroed(); ROOM], 0);
        if call!($function($($argument,)* items.as_mut_ptr(), ROOM, size_of_val(&items[0]), &mut count)) {
            crate::assert_finite(&&items[..count]);
        }
    }};
}

/// As `call!`, for one that makes a handle.
macro_rules! create {
    ($function:ident($($argument:expr),*), $destroy:ident) => {{
        let mut handle = Handle::null($destroy);
        assert_eq!(call!($function($($argument,)* &mut handle.raw)), !handle.raw.is_null());
        Some(handle).filter(|handle| !handle.raw.is_null())
    }};
}

#[track_caller]
pub fn succeeded(status: gp_status, error: &gp_error) -> bool {
    assert_ne!(status, GP_ERROR_INTERNAL, "{}", message(error));
    assert_eq!((error.status, message(error).is_empty()), (status, status == GP_OK));
    status == GP_OK
}

pub fn message(error: &gp_error) -> &str {
    assert!(error.message.contains(&0));
    unsafe { CStr::from_ptr(error.message.as_ptr()) }.to_str().unwrap()
}

pub struct Handle<T> {
    pub raw: *mut T,
    destroy: unsafe extern "C" fn(*mut T),
}

impl<T> Handle<T> {
    pub fn null(destroy: unsafe extern "C" fn(*mut T)) -> Self {
        Self { raw: null_mut(), destroy }
    }
}

impl<T> Drop for Handle<T> {
    fn drop(&mut self) {
        unsafe { (self.destroy)(self.raw) }
    }
}

type Init<T> = unsafe extern "C" fn(*mut T, usize) -> gp_status;

pub unsafe fn defaults<T>(init: Init<T>) -> T {
    let mut settings = zeroed();
    assert_eq!(init(&mut settings, size_of::<T>()), GP_OK);
    settings
}

impl Game<'_> {
    /// Defaults with a few fields changed, for a struct without pointers.
    pub unsafe fn settings<T>(&mut self, init: Init<T>) -> T {
        let settings = defaults(init);
        self.changed(settings)
    }

    /// It goes by place and not by name, so that it reaches new fields. `struct_size` stays.
    pub unsafe fn changed<T>(&mut self, mut settings: T) -> T {
        let start = &raw mut settings;
        for _ in 0..self.dice.below(6) {
            if self.dice.below(4) == 0 {
                let place = 1 + self.dice.below(size_of::<T>() / 4 - 1);
                start.cast::<u32>().add(place).write(self.dice.word());
            } else {
                let place = 1 + self.dice.below(size_of::<T>() / 8 - 1);
                start.cast::<f64>().add(place).write(self.dice.number());
            }
        }
        settings
    }

    pub fn vector(&mut self) -> gp_vec3 {
        gp_vec3 { x: self.dice.number(), y: self.dice.number(), z: self.dice.number() }
    }

    pub fn pose(&mut self) -> gp_pose {
        let w = if self.dice.below(8) == 7 { self.dice.number() } else { 1.0 };
        let orientation = gp_quat { x: 0.0, y: 0.0, z: 0.0, w };
        gp_pose_turned(gp_pose { position: self.vector(), orientation }, self.vector())
    }

    /// Mostly one that is or was in use.
    pub fn id(&mut self) -> u64 {
        match self.dice.byte() {
            byte @ ..224 => 1 << 32 | u64::from(byte % 16).saturating_sub(7),
            _ => u64::from(self.dice.word()) << 32 | u64::from(self.dice.word()),
        }
    }

    pub unsafe fn stroke(&mut self) -> gp_stroke {
        let mut stroke = defaults(gp_stroke_init);
        (stroke.kind, stroke.club) = (self.dice.below(4) as u32, self.dice.word());
        (stroke.velocity, stroke.speed_mps) = (self.vector(), self.dice.number());
        match self.dice.below(8) {
            5 => call!(gp_stroke_set_delivery(&mut stroke, self.dice.word())),
            6 => call!(gp_stroke_set_measured(
                &mut stroke,
                self.vector(),
                self.vector(),
                &self.frame
            )),
            7 => call!(gp_stroke_set_back_and_side_spin(
                &mut stroke,
                self.dice.number(),
                self.dice.number()
            )),
            _ => true,
        };
        self.changed(stroke)
    }

    pub unsafe fn air(&mut self) -> gp_air {
        let mut air = self.settings(gp_air_init);
        match self.dice.below(8) {
            5 => call!(gp_air_set_random_wind(&mut air, self.id(), &self.frame)),
            6 => {
                let name = self.dice.pick(&[c"drag", c"lift", c"spin_decay", c"", c"\xff"]);
                call!(gp_air_set_coefficient(&mut air, name.as_ptr(), self.dice.number()))
            }
            7 => {
                let mut weather = self.settings(gp_weather_init);
                call!(gp_weather_set_altitude(&mut weather, self.dice.number()));
                call!(gp_air_set_weather(&mut air, &weather))
            }
            _ => true,
        };
        air
    }

    pub unsafe fn surface_properties(&mut self) -> gp_surface_properties {
        let mut values = defaults(gp_surface_properties_init);
        let (preset, model) = (self.dice.word(), self.dice.below(3) as u32);
        call!(gp_surface_properties_set_preset(&mut values, preset, model, &self.frame));
        call!(gp_surface_properties_set_stimp(&mut values, self.dice.number()));
        self.changed(values)
    }

    /// `seconds`, unless that is allowed and holds more ticks than a fuzzer has time for.
    pub unsafe fn brief(&self, seconds: f64, most_allowed: f64) -> f64 {
        const MOST_TICKS: f64 = 30.0;
        let tick_hz = get!(gp_world_get_settings(self.world.raw)).map_or(1.0, |it| it.tick_hz);
        if seconds <= most_allowed { seconds.min(MOST_TICKS / tick_hz) } else { seconds }
    }
}
