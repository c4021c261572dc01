//! Polygons to triangles.

use crate::base::error::{Result, check_count};
use crate::base::math::{Vec3, ZERO, max, min};
use crate::limits::{MAX_CONCAVE_CORNERS, MAX_TANGLED_CORNERS};

/// Splits a polygon of three or more corners, keeping its winding.
///
/// It is a fan from the first corner wherever that covers the polygon, as most renderers draw it.
/// Otherwise ears are clipped in the coordinate plane that the polygon faces most.
pub(super) fn triangulate(
    vertices: &[Vec3],
    corners: &[u32],
    mut emit: impl FnMut([u32; 3]),
) -> Result<()> {
    let point = |corner: u32| vertices[corner as usize];
    let doubled_area = |[a, b, c]: [u32; 3]| (point(b) - point(a)).cross(&(point(c) - point(a)));
    let fan = corners[1..].windows(2).map(|pair| [corners[0], pair[0], pair[1]]);
    let normal = fan.clone().fold(ZERO, |sum, triangle| sum + doubled_area(triangle));
    let faces_back = |triangle| doubled_area(triangle).dot(&normal) < 0.0;
    if !fan.clone().any(faces_back) {
        fan.for_each(emit);
        return Ok(());
    }
    check_count("corners in a concave face", corners.len(), MAX_CONCAVE_CORNERS)?;
    let axis = normal.iamax();
    let (u, v) = ((axis + 1) % 3, (axis + 2) % 3);
    let flat: Vec<_> = corners.iter().map(|&corner| [point(corner)[u], point(corner)[v]]).collect();
    // Clipping a tangle takes cubic time.
    if flat.len() > MAX_TANGLED_CORNERS && is_tangled(&flat) {
        check_count("corners in a face that crosses itself", flat.len(), MAX_TANGLED_CORNERS)?;
    }
    let mut ears: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut ears);
    // Corners that are in line or cross over only as they are seen in that plane get no ear.
    let points = Vec::from_iter(corners.iter().copied().map(point));
    if ears.len() < 3 * (corners.len() - 2)
        && corners.len() <= MAX_TANGLED_CORNERS
        && is_bent(&points)
    {
        least_area(&points, |triangle| emit(triangle.map(|index| corners[index])));
        return Ok(());
    }
    for ear in ears.as_chunks::<3>().0 {
        let [a, b, c] = ear.map(|index| corners[index as usize]);
        let reversed = doubled_area([a, b, c])[axis] * normal[axis] < 0.0;
        emit(if reversed { [a, c, b] } else { [a, b, c] });
    }
    Ok(())
}

/// Whether the points are further from one plane than rounding could have put them.
fn is_bent(points: &[Vec3]) -> bool {
    /// As a share of the outline's size.
    const LEAST_BEND: f64 = 1.0e-3;
    let spokes = points.iter().map(|point| point - points[0]);
    let longest = |a: Vec3, b: Vec3| if b.norm_squared() > a.norm_squared() { b } else { a };
    let across = spokes.clone().fold(ZERO, longest);
    let normal = spokes.clone().map(|spoke| across.cross(&spoke)).fold(ZERO, longest);
    let most = LEAST_BEND * across.norm() * normal.norm();
    spokes.into_iter().any(|spoke| spoke.dot(&normal).abs() > most)
}

/// Spans an outline in space with the triangles that have the least area together. Every side
/// gets one. It takes cubic time.
fn least_area(points: &[Vec3], mut emit: impl FnMut([usize; 3])) {
    let count = points.len();
    // For the corners from one to another: their least area, and the apex on that chord.
    let mut best = vec![(0.0, 0); count * count];
    for (first, last) in (2..count).flat_map(|span| (span..count).map(move |it| (it - span, it))) {
        let with = |apex: usize| {
            let own = (points[apex] - points[first]).cross(&(points[last] - points[first])).norm();
            (own + best[first * count + apex].0 + best[apex * count + last].0, apex)
        };
        let least = (first + 1..last).map(with).min_by(|a: &(f64, usize), b| a.0.total_cmp(&b.0));
        best[first * count + last] = least.unwrap_or_default();
    }
    let mut chords = vec![(0, count - 1)];
    while let Some((first, last)) = chords.pop() {
        if last - first > 1 {
            let apex = best[first * count + last].1;
            emit([first, apex, last]);
            chords.extend([(apex, last), (first, apex)]);
        }
    }
}

/// Whether the outline crosses itself, or runs along a side again the same way, more than a few
/// times. Touching, as along a keyhole, is neither.
fn is_tangled(outline: &[[f64; 2]]) -> bool {
    /// Rounding can make a sound outline cross itself here and there.
    const STRAY_CROSSINGS: usize = 8;
    type Side = [[f64; 2]; 2];
    let turn =
        |[a, b]: Side, c: [f64; 2]| (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
    let parts = |side: Side, [a, b]: Side| turn(side, a) * turn(side, b) < 0.0;
    let left = |[a, b]: Side| min(a[0], b[0]);
    let mut sides: Vec<Side> =
        outline.iter().zip(outline.iter().cycle().skip(1)).map(|(&a, &b)| [a, b]).collect();
    let bits = |side: Side| side.map(|end| end.map(|it| (it + 0.0).to_bits()));
    sides.sort_by(|&a, &b| left(a).total_cmp(&left(b)).then_with(|| bits(a).cmp(&bits(b))));
    let mut repeats = sides.windows(2).filter(|two| two[0] == two[1] && two[0][0] != two[0][1]);
    let mut crossings = sides.iter().enumerate().flat_map(|(index, &side)| {
        let right = max(side[0][0], side[1][0]);
        let beside = sides[index + 1..].iter().take_while(move |&&other| left(other) < right);
        beside.filter(move |&&other| parts(side, other) && parts(other, side))
    });
    repeats.nth(STRAY_CROSSINGS).is_some() || crossings.nth(STRAY_CROSSINGS).is_some()
}
