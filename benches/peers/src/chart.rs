//! The ratios to other engines, as bars on a logarithmic scale.

use crate::figures::{Figures, rounded};
use crate::rows::Row;

/// Where a ratio of 1 lies, in pixels. Bars start there, and a loss points left.
const PAR: f64 = 350.0;
const DECADE: f64 = 110.0;
const LINE: f64 = 26.0;

fn x(ratio: f64) -> f64 {
    PAR + DECADE * ratio.log10()
}

pub fn draw(results: &[(&Row, Figures)]) -> String {
    let others = results.iter().filter(|(row, _)| !row.peer.starts_with("our"));
    let ratios: Vec<_> = others.filter_map(|(row, it)| Some((row, it.ratio()?))).collect();
    let bottom = 44.0 + LINE * ratios.len() as f64;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="780" height="{}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="22" font-weight="bold">The other engine's figure over ours. Right of 1, ours is better.</text>
"##,
        bottom + 30.0
    );
    for ratio in [0.1, 1.0, 10.0, 100.0, 1_000.0] {
        let (x, label) = (x(ratio), bottom + 18.0);
        svg += &format!(
            r##"<path d="M{x} 38V{bottom}" stroke="#ddd"/><text x="{x}" y="{label}" text-anchor="middle">{ratio}</text>"##
        );
    }
    for (number, &(Row { name, peer, .. }, ratio)) in ratios.iter().enumerate() {
        let (top, end) = (44.0 + LINE * number as f64, x(ratio));
        let (baseline, label) = (top + 14.0, end.max(PAR) + 6.0);
        let (colour, ratio) = (if ratio < 1.0 { "#c2603f" } else { "#4a9a5b" }, rounded(ratio));
        svg += &format!(
            r##"
<text x="12" y="{baseline}">{name} <tspan fill="#666">({peer})</tspan></text>
<path d="M{PAR} {top}H{end:.1}v18H{PAR}z" fill="{colour}"/><text x="{label:.1}" y="{baseline}">{ratio}</text>"##
        );
    }
    svg + "\n</svg>\n"
}
