//! A parallel view of a world, and where its points fall in a picture.

use golfphys::Vec3;

use golfphys_report::canvas::Point;

/// The room around a picture, and around what a view shows, in pixels.
pub(super) const MARGIN: f64 = 20.0;
/// The least height of a view, in pixels. A low side view is stretched towards it.
pub(super) const LOWEST: f64 = 130.0;

/// A box along the axes.
#[derive(Clone, Copy)]
pub(super) struct Extent {
    pub low: Vec3,
    pub high: Vec3,
}

impl Extent {
    pub fn of(points: impl Iterator<Item = Vec3>) -> Self {
        let ends = points.map(|p| (p, p)).reduce(|a, b| (a.0.inf(&b.0), a.1.sup(&b.1)));
        let (low, high) = ends.unwrap_or_default();
        Self { low, high }
    }

    pub fn size(&self) -> Vec3 {
        self.high - self.low
    }

    /// The size along one of the axes, either way.
    pub fn span(&self, axis: Vec3) -> f64 {
        self.size().dot(&axis.abs())
    }

    pub fn centre(&self) -> Vec3 {
        (self.low + self.high) / 2.0
    }
}

pub(super) struct View {
    /// The top left corner and the size in the picture, in whole pixels.
    pub corner: Point,
    pub size: Point,
    /// The point in the middle.
    pub centre: Vec3,
    /// Unit vectors in the world, to the right and downwards in the picture.
    pub axes: [Vec3; 2],
    /// Pixels to the metre along each.
    pub scale: [f64; 2],
}

impl View {
    /// This view, just as high as `extent` needs.
    pub fn fitted_to(self, extent: Extent) -> Self {
        let height = extent.span(self.axes[1]) * self.scale[1] + 2.0 * MARGIN;
        Self { size: [self.size[0], height.max(LOWEST).round()], ..self }
    }

    pub fn looking(&self) -> Vec3 {
        self.axes[0].cross(&self.axes[1])
    }

    pub fn is_from_above(&self) -> bool {
        self.looking().y < 0.0
    }

    /// In pixels from the view's own corner.
    pub fn within(&self, point: Vec3) -> Point {
        [0, 1]
            .map(|i| self.size[i] / 2.0 + (point - self.centre).dot(&self.axes[i]) * self.scale[i])
    }

    /// In pixels from the picture's corner.
    pub fn pixel(&self, point: Vec3) -> Point {
        let [x, y] = self.within(point);
        [self.corner[0] + x, self.corner[1] + y]
    }

    pub fn shows(&self, point: Vec3) -> bool {
        self.within(point).iter().zip(self.size).all(|(at, size)| (0.0..=size).contains(at))
    }

    /// The point, as deep as the centre, that [`within`](Self::within) puts at `pixel`.
    pub fn point(&self, pixel: Point) -> Vec3 {
        let along = |i: usize| self.axes[i] * ((pixel[i] - self.size[i] / 2.0) / self.scale[i]);
        self.centre + along(0) + along(1)
    }
}
