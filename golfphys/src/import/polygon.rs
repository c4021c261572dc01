//! Polygons to triangles.

use crate::error::{Result, check_count};
use crate::limits::MAX_CONCAVE_CORNERS;
use crate::math::{Vec3, ZERO};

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
    let flat = corners.iter().map(|&corner| [point(corner)[u], point(corner)[v]]);
    let mut ears: Vec<u32> = Vec::new();
    earcut::Earcut::new().earcut(flat, &[], &mut ears);
    for ear in ears.as_chunks::<3>().0 {
        let [a, b, c] = ear.map(|index| corners[index as usize]);
        let reversed = doubled_area([a, b, c])[axis] * normal[axis] < 0.0;
        emit(if reversed { [a, c, b] } else { [a, b, c] });
    }
    Ok(())
}
