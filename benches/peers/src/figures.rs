//! What a row measures, and how that is written.

use golfphys_benches::Cost;

/// One side of a row.
#[derive(Clone, Copy)]
pub struct Figure {
    /// In s, or in bytes.
    pub value: f64,
    /// Where the value is a mean, the dearest of what it is the mean of.
    pub worst: Option<f64>,
}

impl From<f64> for Figure {
    fn from(value: f64) -> Self {
        Self { value, worst: None }
    }
}

impl From<Cost> for Figure {
    fn from(cost: Cost) -> Self {
        Self { value: cost.mean, worst: Some(cost.worst) }
    }
}

pub struct Figures {
    pub ours: Figure,
    /// What ours is set against, if anything.
    pub peer: Option<Figure>,
    /// How far our balls and the peer's went, in m.
    pub distances: Option<[f64; 2]>,
    units: Units,
}

#[derive(Clone, Copy)]
enum Units {
    Seconds,
    Bytes,
}

/// The best time of each over interleaved rounds.
pub fn best(
    rounds: usize,
    mut ours: impl FnMut() -> f64,
    mut peer: impl FnMut() -> f64,
) -> Figures {
    let round = |[a, b]: [f64; 2], _| [a.min(ours()), b.min(peer())];
    let [ours, peer] = (0..rounds).fold([f64::INFINITY; 2], round);
    Figures::alone(ours).against(peer)
}

/// To three significant digits.
pub fn rounded(value: f64) -> String {
    let decimals = (2.0 - value.log10().floor()).clamp(0.0, 6.0) as usize;
    format!("{value:.decimals$}")
}

impl Figures {
    /// A time.
    pub fn alone(ours: impl Into<Figure>) -> Self {
        Self { ours: ours.into(), peer: None, distances: None, units: Units::Seconds }
    }

    pub fn bytes(ours: usize) -> Self {
        Self { units: Units::Bytes, ..Self::alone(ours as f64) }
    }

    pub fn against(self, peer: impl Into<Figure>) -> Self {
        Self { peer: Some(peer.into()), ..self }
    }

    /// The peer's figure over ours, so larger is better.
    pub fn ratio(&self) -> Option<f64> {
        self.peer.map(|peer| peer.value / self.ours.value)
    }

    fn cell(&self, figure: Figure) -> String {
        let scales: &[(f64, &str)] = match self.units {
            Units::Seconds => &[(1.0, "s"), (1e-3, "ms"), (1e-6, "µs"), (1e-9, "ns")],
            Units::Bytes => &[(1e9, "GB"), (1e6, "MB"), (1e3, "kB")],
        };
        let write = |value: f64| {
            let fits = scales.iter().find(|(scale, _)| value >= *scale);
            let (scale, unit) = fits.unwrap_or(&scales[scales.len() - 1]);
            format!("{} {unit}", rounded(value / scale))
        };
        let worst = figure.worst.map_or(String::new(), |worst| format!(" ({})", write(worst)));
        write(figure.value) + &worst
    }

    /// The cells of a Markdown table: ours, the peer's, the ratio, and the distances.
    pub fn cells(&self) -> String {
        let figures = [self.ours].into_iter().chain(self.peer).map(|figure| self.cell(figure));
        let distances = self.distances.map(|both| both.map(rounded).join(", ") + " m");
        figures.chain(self.ratio().map(rounded)).chain(distances).collect::<Vec<_>>().join(" | ")
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::json!({
            "ours": self.ours.value,
            "peer": self.peer.map(|peer| peer.value),
            "ratio": self.ratio(),
            "ours_worst": self.ours.worst,
            "peer_worst": self.peer.and_then(|peer| peer.worst),
        })
    }
}
