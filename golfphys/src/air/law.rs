//! The fitted coefficients of the realistic model's air law.

use std::ops::RangeInclusive;

use crate::error::{Error, Result, check_range};

/// Declares each coefficient once: its field, its fitted value and its range.
macro_rules! flight_law {
    ($($(#[$doc:meta])* $name:ident = $value:literal in $range:expr,)*) => {
        /// How drag, lift and spin decay depend on the Reynolds number Re and the spin ratio S.
        ///
        /// The default is fitted to launch monitors and laboratory figures: see `docs/accuracy.md`
        /// for the formula. `golfphys fit` prints these coefficients for another ball or monitor.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[non_exhaustive]
        pub struct FlightLaw {
            $($(#[$doc])* pub $name: f64,)*
        }

        impl Default for FlightLaw {
            fn default() -> Self {
                Self { $($name: $value,)* }
            }
        }

        impl FlightLaw {
            /// Each coefficient's name and allowed range, in the order of [`values`](Self::values).
            pub const COEFFICIENTS: &[(&str, RangeInclusive<f64>)] =
                &[$((stringify!($name), $range),)*];

            /// The coefficients, in the order of [`COEFFICIENTS`](Self::COEFFICIENTS).
            pub fn values(&self) -> impl ExactSizeIterator<Item = f64> + use<> {
                [$(self.$name,)*].into_iter()
            }

            pub(crate) fn values_mut(&mut self) -> impl Iterator<Item = &mut f64> {
                [$(&mut self.$name,)*].into_iter()
            }
        }
    };
}

flight_law! {
    /// Cd without spin, above the drag crisis.
    drag = 0.1888 in 0.0..=2.0,
    /// What fast spin adds to Cd.
    spin_drag = 0.2789 in 0.0..=2.0,
    /// What Cd gains below the drag crisis.
    crisis_drag = 0.3258 in 0.0..=2.0,
}

impl FlightLaw {
    /// Sets the coefficient called `name`, as in a scene's `[air.law]`.
    pub fn set(&mut self, name: &str, value: f64) -> Result<()> {
        let known = Self::COEFFICIENTS.iter().enumerate().map(|(index, (name, _))| (*name, index));
        let index = Error::look_up("coefficient", name, known)?;
        let (name, range) = &Self::COEFFICIENTS[index];
        check_range(name, value, range.clone(), "")?;
        if let Some(coefficient) = self.values_mut().nth(index) {
            *coefficient = value;
        }
        Ok(())
    }

    pub(crate) fn check(&self) -> Result<()> {
        let mut pairs = Self::COEFFICIENTS.iter().zip(self.values());
        pairs.try_for_each(|((name, range), value)| check_range(name, value, range.clone(), ""))
    }
}
