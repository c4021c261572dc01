//! Where the mass of a uniform shape lies.

use nalgebra::Matrix3;

use super::Solid;
use crate::base::math::{Vec3, ZERO};
use crate::base::platform::Vec;

#[derive(Clone, Copy, Debug)]
pub(crate) struct MassDistribution {
    pub centre: Vec3,
    /// The mean of x·xᵀ over the shape, with x measured from the centre, in m².
    covariance: Matrix3<f64>,
}

impl MassDistribution {
    pub fn of_solid(solid: &Solid) -> Self {
        let variances = match *solid {
            Solid::Cuboid { half_extents } => half_extents.component_mul(&half_extents) / 3.0,
            Solid::Capsule { radius: r, half_length: h } => {
                let cylinder = 2.0 * h / (2.0 * h + 4.0 / 3.0 * r);
                let caps = 1.0 - cylinder;
                let radial = r * r * (cylinder / 4.0 + caps / 5.0);
                let axial = cylinder * h * h / 3.0 + caps * (r * r / 5.0 + h * h + 0.75 * h * r);
                Vec3::new(radial, axial, radial)
            }
        };
        Self { centre: ZERO, covariance: Matrix3::from_diagonal(&variances) }
    }

    /// Of the volume that the triangles enclose, or of their surface if they enclose none.
    pub fn of_triangles(triangles: impl Iterator<Item = [Vec3; 3]>) -> Self {
        let triangles = Vec::from_iter(triangles);
        let origin = triangles.first().map_or(ZERO, |corners| corners[0]);
        // Sums over simplices of `corners` corners each: triangles, or the tetrahedra that they
        // span with the origin.
        let integrate = |corners: f64, measure: fn([Vec3; 3]) -> f64| {
            let (mut total, mut size, mut first, mut second) = (0.0, 0.0, ZERO, Matrix3::zeros());
            for triangle in &triangles {
                let [a, b, c] = triangle.map(|corner| corner - origin);
                let (weight, sum) = (measure([a, b, c]), a + b + c);
                let squares: Matrix3<f64> = [a, b, c, sum].iter().map(|x| x * x.transpose()).sum();
                (total, size) = (total + weight, size + weight.abs());
                first += sum * (weight / corners);
                second += squares * (weight / (corners * (corners + 1.0)));
            }
            // A sheet that is modelled with both its sides is closed, but has no volume.
            (total.abs() > 1.0e-9 * size).then(|| {
                let mean = first / total;
                Self { centre: origin + mean, covariance: second / total - mean * mean.transpose() }
            })
        };
        let volume = || integrate(4.0, |[a, b, c]| a.dot(&b.cross(&c)));
        let surface = || integrate(3.0, |[a, b, c]| (b - a).cross(&(c - a)).norm());
        (is_closed(&triangles).then(volume).flatten().or_else(surface))
            .unwrap_or(Self { centre: ZERO, covariance: Matrix3::zeros() })
    }

    /// The inertia tensor of each kg about the centre, in m².
    pub fn inertia(&self) -> Matrix3<f64> {
        Matrix3::identity() * self.covariance.trace() - self.covariance
    }
}

/// Whether each edge is run along as often in one direction as in the other.
fn is_closed(triangles: &[[Vec3; 3]]) -> bool {
    let sorted_edges = |step: usize| {
        // Adding zero gives −0 the bits of 0.
        let key = |corner: Vec3| [corner.x, corner.y, corner.z].map(|it| (it + 0.0).to_bits());
        let edges = |it: &[Vec3; 3]| [0, 1, 2].map(|k| [key(it[k]), key(it[(k + step) % 3])]);
        let mut all = Vec::from_iter(triangles.iter().flat_map(edges));
        all.sort_unstable();
        all
    };
    sorted_edges(1) == sorted_edges(2)
}
