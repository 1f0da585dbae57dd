//! SVG path data for lines of any length.

use std::fmt::Write;

use julu_luau::{Store, Throw, natives};

type Point = (f64, f64);

/// In pixels. Points closer than this across the page cannot be told apart.
const COLUMN_WIDTH: f64 = 0.25;
/// Renderers work in single precision, and drop paths that reach much further.
const FARTHEST: f64 = 1e6;

/// The first, highest, lowest and last of the points in one column, in their order.
fn outline(column: &[Point]) -> impl Iterator<Item = Point> {
    let by_height = |a: &usize, b: &usize| column[*a].1.total_cmp(&column[*b].1);
    let (top, bottom) = ((0..column.len()).min_by(by_height), (0..column.len()).max_by(by_height));
    let mut kept = vec![0, top.unwrap_or(0), bottom.unwrap_or(0), column.len() - 1];
    kept.sort_unstable();
    kept.dedup();
    kept.into_iter().map(|index| column[index])
}

/// A point that is not finite leaves a gap.
fn path_data(points: &[Point], is_closed: bool) -> String {
    let mut data = String::new();
    let column = |point: &Point| (point.0 / COLUMN_WIDTH).floor();
    let rounded = |x: f64| (x.clamp(-FARTHEST, FARTHEST) * 100.0).round() / 100.0;
    for run in points.split(|(x, y)| !x.is_finite() || !y.is_finite()).filter(|run| run.len() > 1) {
        for (index, (x, y)) in run.chunk_by(|a, b| column(a) == column(b)).flat_map(outline).enumerate() {
            let _ = write!(data, "{}{} {}", if index == 0 { 'M' } else { 'L' }, rounded(x), rounded(y));
        }
        data.extend(is_closed.then_some('Z'));
    }
    data
}

natives! {
    fn graphics_polyline<'a>(x: Store<'a>, y: Store<'a>, is_closed: bool) -> Result<String, Throw> {
        let points: Vec<Point> = x.to_vec::<f64>()?.into_iter().zip(y.to_vec::<f64>()?).collect();
        Ok(path_data(&points, is_closed))
    }
}

#[cfg(test)]
mod tests {
    use super::path_data;

    #[test]
    fn leaves_a_gap_at_nan() {
        let points = [(0.0, 1.0), (1.005, 2.5), (2.0, f64::NAN), (3.0, 0.0), (4.0, 0.0)];
        assert_eq!(path_data(&points, false), "M0 1L1 2.5M3 0L4 0");
    }

    #[test]
    fn keeps_the_spikes_of_a_crowded_column() {
        let points = [2.0, 3.0, 9.0, 4.0, -7.0, 0.0, 1.0].map(|y| (0.0, y));
        assert_eq!(path_data(&points, true), "M0 2L0 9L0 -7L0 1Z");
    }
}
