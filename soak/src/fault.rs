//! What must never happen.

/// A broken promise of `docs/physics.md`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Fault {
    Through,
    Energy,
    NotFinite,
    Endless,
    DeadStop,
    Stalled,
    FalseRest,
    Hanging,
    DearTick,
    DearCrowd,
    Frame,
    Pumped,
    FalseCrush,
    Fired,
    Squeezed,
    RestAgain,
    Weave,
    Lie,
    Zone,
    Preview,
    Snapshot,
}

impl Fault {
    pub fn describe(self) -> &'static str {
        match self {
            Self::Through => "through a triangle",
            Self::Energy => "gained energy",
            Self::NotFinite => "not finite",
            Self::Endless => "never ended",
            Self::DeadStop => "stopped with no force to stop it",
            Self::Stalled => "kept its speed and stayed in place",
            Self::FalseRest => "rested where a placed ball does not stay",
            Self::Hanging => "rested over a hole",
            Self::DearTick => "a tick cost more than its contacts",
            Self::DearCrowd => "balls that pass through each other cost in pairs",
            Self::Frame => "played otherwise on moving ground than on fixed",
            Self::Pumped => "swung ever higher in a turning drum",
            Self::FalseCrush => "crushed where nothing squeezes",
            Self::Fired => "fired by a pinch",
            Self::Squeezed => "squeezed and not reported",
            Self::RestAgain => "came to rest without having moved",
            Self::Weave => "did not weave in a pipe",
            Self::Lie => "swung from one contact of several",
            Self::Zone => "a zone acted outside its events",
            Self::Preview => "played otherwise than its preview",
            Self::Snapshot => "played otherwise after a snapshot",
        }
    }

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
