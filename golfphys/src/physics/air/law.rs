//! The fitted coefficients of the realistic model's air law.

use core::ops::RangeInclusive;

use crate::base::error::{Error, Result, check_range};

/// Declares each coefficient once: its field, its fitted value and its range.
macro_rules! flight_law {
    ($($(#[$doc:meta])* $name:ident = $value:literal in $range:expr,)*) => {
        /// How drag, lift and spin decay depend on the Reynolds number Re and the spin ratio S.
        ///
        /// The default is fitted to launch monitors and laboratory figures: see `docs/accuracy.md`
        /// for the formula. `golfphys fit` prints these coefficients for another ball or monitor.
        #[derive(Clone, Copy, Debug, PartialEq)]
        #[cfg_attr(feature = "scene", derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema))]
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
            /// A later release may add to its end.
            pub const COEFFICIENTS: &[(&str, RangeInclusive<f64>)] =
                &[$((stringify!($name), $range),)*];

            /// The coefficients, in the order of [`COEFFICIENTS`](Self::COEFFICIENTS).
            pub fn values(&self) -> impl ExactSizeIterator<Item = f64> + use<> {
                [$(self.$name,)*].into_iter()
            }

            fn values_mut(&mut self) -> impl Iterator<Item = &mut f64> {
                [$(&mut self.$name,)*].into_iter()
            }
        }
    };
}

flight_law! {
    /// Cd above the drag crisis, before the terms in S.
    drag = 0.1722 in 0.0..=2.0,
    /// What Cd gains without spin. It fades as the lift sets in.
    still_drag = 0.03 in 0.0..=2.0,
    /// What Cd gains as S passes `spin_ratio`.
    spin_drag = 0.203 in 0.0..=2.0,
    /// What Cd gains as S passes 1, where the ball's surface outruns the air.
    fast_spin_drag = 0.2426 in 0.0..=2.0,
    /// What Cd gains below the drag crisis, without spin.
    crisis_drag = 0.3 in 0.0..=2.0,
    /// The Re at which half of `crisis_drag` is left.
    crisis_reynolds = 48_600.0 in 1_000.0..=1_000_000.0,
    /// The share of `crisis_drag` that spin takes away.
    crisis_relief = 0.6404 in 0.0..=1.0,
    /// What Cl gains as S passes `onset_ratio`.
    lift = 0.1183 in 0.0..=2.0,
    /// What `lift` gains as Re falls below 10⁵.
    slow_lift = 0.04708 in 0.0..=2.0,
    /// What Cl gains as S passes `spin_ratio`.
    spin_lift = 0.2342 in 0.0..=2.0,
    /// What Cl gains as S passes 1.
    fast_spin_lift = 0.1721 in 0.0..=2.0,
    /// The S at which half of `lift` has set in.
    onset_ratio = 0.01474 in 0.005..=1.0,
    /// The S at which half of `spin_drag` and `spin_lift` have set in.
    spin_ratio = 0.1827 in 0.01..=2.0,
    /// The λ of dω/dt = −λ·v·ω/r, for a regulation ball in default air.
    spin_decay = 0.00002 in 0.0..=0.001,
    /// The most of its lift that a slow ball with little spin loses. Above 1 the lift reverses.
    lift_loss = 1.11 in 0.0..=2.0,
    /// The Re at which it loses most. Spin lowers that.
    lift_loss_reynolds = 63_960.0 in 1_000.0..=1_000_000.0,
}

impl FlightLaw {
    /// The coefficient called `name`.
    pub fn get(&self, name: &str) -> Result<f64> {
        Ok(self.values().nth(Self::index_of(name)?).unwrap_or_default())
    }

    /// Sets the coefficient called `name`, as in a scene's `[air.law]`.
    pub fn set(&mut self, name: &str, value: f64) -> Result<()> {
        let index = Self::index_of(name)?;
        let (name, range) = &Self::COEFFICIENTS[index];
        check_range(name, value, range.clone(), "")?;
        if let Some(coefficient) = self.values_mut().nth(index) {
            *coefficient = value;
        }
        Ok(())
    }

    fn index_of(name: &str) -> Result<usize> {
        let known = Self::COEFFICIENTS.iter().enumerate().map(|(index, (name, _))| (*name, index));
        Error::look_up("coefficient", name, known)
    }

    pub(crate) fn check(&self) -> Result<()> {
        let mut pairs = Self::COEFFICIENTS.iter().zip(self.values());
        pairs.try_for_each(|((name, range), value)| check_range(name, value, range.clone(), ""))
    }
}
