//! The geometry of Tiled's objects, in whole numbers so that every machine reads a map alike.

use super::{number, whole};
use crate::formats::json_tree::JsonTree;
use crate::grid::Pos;

/// An x and a y, in thousandths of a pixel, of a tile or of an object's box.
pub(super) type FixedPoint = [i128; 2];
pub(super) const ONE: i128 = 1000;
pub(super) const HALF: i128 = ONE / 2;
/// The sine of each multiple of 30 degrees, in thousandths, for approximating an ellipse by a
/// polygon.
const SINES: [i128; 12] = [0, 500, 866, 1000, 866, 500, 0, -500, -866, -1000, -866, -500];

/// An object's corners in pixels, unless it is a line or is rotated by other than quarter turns.
///
/// `anchor` is where its x and y are within its box.
pub(super) fn outline(object: &JsonTree, anchor: FixedPoint) -> Option<Vec<FixedPoint>> {
    if object.has("polyline") || number(object, "rotation") % (90 * ONE) != 0 {
        return None;
    }
    let [x, y, width, height] = ["x", "y", "width", "height"].map(|key| number(object, key));
    let in_box = |[across, down]: FixedPoint| {
        [(across - anchor[0]) * width / ONE, (down - anchor[1]) * height / ONE]
    };
    let polygon = object.get("polygon");
    let mut corners: Vec<FixedPoint> = if object.has("polygon") {
        let parse = |text: &str| JsonTree::Text(text.into()).thousandths().unwrap_or(0).into();
        let pairs = polygon.get("points").text().split(' ').filter_map(|it| it.split_once(','));
        let in_json = polygon.list().iter().map(|it| [number(it, "x"), number(it, "y")]);
        pairs.map(|(x, y)| [parse(x), parse(y)]).chain(in_json).collect()
    } else if object.has("ellipse") {
        (0..12).map(|at| in_box([at, (at + 3) % 12].map(|it| HALF + SINES[it] / 2))).collect()
    } else {
        [[0, 0], [ONE, 0], [ONE, ONE], [0, ONE]].map(in_box).into()
    };
    for _ in 0..(whole(object, "rotation") / 90).rem_euclid(4) {
        corners = corners.iter().map(|&[dx, dy]| [-dy, dx]).collect();
    }
    let is_far = |corner: &FixedPoint| corner.iter().chain(&[x, y]).any(|it| it.abs() > 1 << 40);
    if corners.is_empty() || corners.iter().any(is_far) {
        return None;
    }
    Some(corners.iter().map(|[dx, dy]| [x + dx, y + dy]).collect())
}

/// Whether a point is inside a polygon, which it is if an odd number of sides pass to its right.
pub(super) fn encloses(corners: &[FixedPoint], [x, y]: FixedPoint) -> bool {
    let sides = corners.iter().zip(corners.iter().cycle().skip(1));
    let passes = |(a, b): &(&FixedPoint, &FixedPoint)| {
        (a[1] > y) != (b[1] > y) && x < a[0] + (y - a[1]) * (b[0] - a[0]) / (b[1] - a[1])
    };
    sides.filter(passes).count() % 2 == 1
}

/// The tile that contains a point whose coordinates are in thousandths of a tile.
pub(super) fn tile_at(point: FixedPoint) -> Pos {
    let [x, y] = point.map(|it| it.div_euclid(ONE).clamp(-1 << 28, 1 << 28) as i32);
    Pos::new(x, y)
}
