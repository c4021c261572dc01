//! The ratios as bars on a logarithmic scale.

use crate::rows::Row;

const LEFT: f64 = 250.0;
const DECADE: f64 = 110.0;
const LINE: f64 = 26.0;

fn x(ratio: f64) -> f64 {
    LEFT + DECADE * (ratio.log10() + 1.0)
}

pub fn draw(ratios: &[(&Row, f64)]) -> String {
    let bottom = 44.0 + LINE * ratios.len() as f64;
    let mut svg = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="780" height="{}" font-family="sans-serif" font-size="13">
<rect width="100%" height="100%" fill="#fff"/>
<text x="12" y="22" font-weight="bold">The other's figure over ours. Longer is better; a black mark is the target.</text>
"##,
        bottom + 30.0
    );
    for ratio in [0.1, 1.0, 10.0, 100.0, 1_000.0] {
        let (x, label) = (x(ratio), bottom + 18.0);
        svg += &format!(
            r##"<path d="M{x} 38V{bottom}" stroke="#ddd"/><text x="{x}" y="{label}" text-anchor="middle">{ratio}</text>"##
        );
    }
    for (number, (row, ratio)) in ratios.iter().enumerate() {
        let (top, end, Row { name, peer, target, .. }) =
            (44.0 + LINE * number as f64, x(*ratio), row);
        let (baseline, label) = (top + 14.0, end.max(target.map_or(0.0, x)) + 6.0);
        svg += &format!(
            r##"
<text x="12" y="{baseline}">{name} <tspan fill="#666">({peer})</tspan></text>
<path d="M{LEFT} {top}H{end:.1}v18H{LEFT}z" fill="#4a9a5b"/><text x="{label:.1}" y="{baseline}">{ratio:.1}</text>"##
        );
        svg.extend(target.map(|target| {
            format!(r##"<path d="M{:.1} {top}v18" stroke="#000" stroke-width="2"/>"##, x(target))
        }));
    }
    svg + "\n</svg>\n"
}
