//! An axis: its range, and round numbers along it.

/// About how many steps an axis has.
const STEPS: f64 = 6.0;

/// What an axis shows. Its range comes from the data.
#[derive(Clone, Debug)]
pub struct Axis {
    pub(super) label: String,
    logarithmic: bool,
    included: Vec<f64>,
}

impl Axis {
    /// Equal differences look equal.
    pub fn linear(label: impl Into<String>) -> Self {
        Self { label: label.into(), logarithmic: false, included: Vec::new() }
    }

    /// Equal ratios look equal. Points at or below zero are left out.
    pub fn log(label: impl Into<String>) -> Self {
        Self { logarithmic: true, ..Self::linear(label) }
    }

    /// Makes the range reach `value`, whatever the data.
    #[must_use]
    pub fn including(mut self, value: f64) -> Self {
        self.included.push(value);
        self
    }

    /// The value on a scale that is linear in pixels, if it has a place there.
    pub(super) fn place(&self, value: f64) -> Option<f64> {
        Some(if self.logarithmic { libm::log10(value) } else { value }).filter(|v| v.is_finite())
    }

    /// A range of round ends around these places.
    pub(super) fn range(&self, places: impl Iterator<Item = f64>) -> Range {
        let places = places.chain(self.included.iter().filter_map(|&value| self.place(value)));
        let ends = places.map(|v| (v, v)).reduce(|a, b| (a.0.min(b.0), a.1.max(b.1)));
        let (low, high) = ends.unwrap_or((0.0, 1.0));
        let size = low.abs().max(high.abs());
        let flat = high - low <= 1.0e-9 * size.max(1.0e-3);
        let margin = if flat { (0.1 * size).max(1.0) } else { 0.0 };
        let (low, high) = (low - margin, high + margin);
        let step = round_step(high / STEPS - low / STEPS);
        let step = if self.logarithmic { step.max(1.0) } else { step };
        let (first, last) = ((low / step).floor(), (high / step).ceil());
        Range { first, last, step, logarithmic: self.logarithmic }
    }
}

/// The nearest of 1, 2 and 5 times a power of ten.
pub fn round_step(size: f64) -> f64 {
    let decade = libm::exp10(libm::log10(size).floor());
    decade
        * match size / decade {
            ..1.5 => 1.0,
            ..3.3 => 2.0,
            ..7.5 => 5.0,
            _ => 10.0,
        }
}

/// `value`, with just the decimals that multiples of `step` need.
pub fn numeral(value: f64, step: f64) -> String {
    let decimals = (-libm::log10(step) - 1.0e-9).ceil().max(0.0) as usize;
    format!("{:.decimals$}", value + 0.0).replace('-', "−")
}

/// From `first` to `last` times `step`.
pub(super) struct Range {
    first: f64,
    last: f64,
    step: f64,
    logarithmic: bool,
}

impl Range {
    /// From 0 at the low end to 1 at the high end.
    pub fn share(&self, place: f64) -> f64 {
        (place / self.step - self.first) / (self.last - self.first)
    }

    /// Each tick's share and text.
    pub fn ticks(&self) -> impl Iterator<Item = (f64, String)> {
        (0..=(self.last - self.first) as u32).map(|count| {
            let place = (self.first + f64::from(count)) * self.step;
            let text = match place {
                _ if !self.logarithmic => numeral(place, self.step),
                -3.0..=4.0 => numeral(libm::exp10(place), libm::exp10(place)),
                _ => format!("1e{place}").replace('-', "−"),
            };
            (self.share(place), text)
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn ticks(axis: &Axis, values: &[f64]) -> String {
        let range = axis.range(values.iter().filter_map(|&value| axis.place(value)));
        range.ticks().map(|(_, text)| text).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn ticks_are_round_and_cover_the_data() {
        assert_eq!(ticks(&Axis::linear(""), &[-0.13, 0.38]), "−0.2 −0.1 0.0 0.1 0.2 0.3 0.4");
        assert_eq!(ticks(&Axis::linear("").including(0.0), &[240.0]), "0 50 100 150 200 250");
        assert_eq!(ticks(&Axis::log(""), &[0.0, 2.0e-4, 0.5]), "1e−4 0.001 0.01 0.1 1");
    }

    #[test]
    fn no_data_or_one_value_still_gives_a_range() {
        assert_eq!(ticks(&Axis::linear(""), &[f64::NAN]), "0.0 0.2 0.4 0.6 0.8 1.0");
        assert_eq!(ticks(&Axis::linear(""), &[0.0]), "−1.0 −0.5 0.0 0.5 1.0");
    }
}
