//! What must never happen.

/// Defines [`Fault`], with the list of its kinds and the description of each.
macro_rules! faults {
    ($($name:ident: $description:literal,)*) => {
        /// A broken promise of `docs/physics.md`.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
        pub enum Fault {
            $($name,)*
        }

        impl Fault {
            #[cfg(test)]
            pub const ALL: &[Self] = &[$(Self::$name,)*];

            pub fn describe(self) -> &'static str {
                match self {
                    $(Self::$name => $description,)*
                }
            }
        }
    };
}

faults! {
    Tunnelling: "tunnelled through a triangle",
    Penetration: "penetrated a triangle",
    NotFinite: "not finite",
    Panic: "the engine panicked",
    EnergyGain: "gained energy",
    EnergyLoss: "lost energy with no friction or impact",
    Momentum: "an impact did not conserve momentum",
    NeverRests: "never came to rest",
    UnforcedStop: "stopped with no force to stop it",
    Displacement: "its displacement and its velocity disagree",
    FalseRest: "rested out of equilibrium",
    RestOverHole: "rested over a hole",
    RestInOverlap: "rested inside another ball",
    RepeatedRest: "raised a second rest without having moved",
    TickCost: "a tick cost more than its contacts",
    CrowdCost: "balls that pass through each other cost in pairs",
    FrameDependence: "played otherwise on moving ground than on fixed",
    FalseCrush: "crushed with no pinch",
    MissedCrush: "pinched and not reported",
    PinchSpeed: "left a pinch too fast",
    JointLimit: "a prop passed its joint's limit",
    RollDistance: "rolled the wrong distance along a pipe",
    Weave: "did not weave in a pipe",
    Lie: "swung from one contact of several",
    Zone: "a zone acted outside its events",
    Preview: "played otherwise than its preview",
    Snapshot: "played otherwise after a snapshot",
}

impl Fault {
    pub fn at(self, time: f64, evidence: impl Into<String>) -> Finding {
        Finding { fault: self, time, evidence: evidence.into() }
    }
}

/// A fault, and what shows it.
#[derive(Clone, Debug)]
pub struct Finding {
    pub fault: Fault,
    /// The world's time, in s.
    pub time: f64,
    /// The figures, in words.
    pub evidence: String,
}

impl std::fmt::Display for Finding {
    fn fmt(&self, to: &mut std::fmt::Formatter) -> std::fmt::Result {
        write!(to, "{} at {:.4} s: {}", self.fault.describe(), self.time, self.evidence)
    }
}
