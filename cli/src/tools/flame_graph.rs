//! Stacks and their times, drawn as SVG with the outermost frame at the bottom.

use std::collections::BTreeMap;
use std::time::Duration;

const WIDTH: f64 = 1200.0;
const ROW_HEIGHT: usize = 18;
const CHARACTER_WIDTH: f64 = 7.3;
const NARROWEST: f64 = 0.2;

/// A function's name, and whether it is the program's own.
type Label = (String, bool);

#[derive(Default)]
struct Tree {
    time: Duration,
    callees: BTreeMap<Label, Tree>,
}

pub fn svg(stacks: impl Iterator<Item = (Vec<Label>, Duration)>) -> String {
    let mut root = Tree::default();
    for (labels, time) in stacks {
        root.time += time;
        labels.into_iter().fold(&mut root, |caller, label| {
            let callee = caller.callees.entry(label).or_default();
            callee.time += time;
            callee
        });
    }
    let mut drawing = Drawing { total: root.time, boxes: String::new(), rows: 0 };
    drawing.add(&("all".into(), false), &root, 0.0, 1);
    let (boxes, height) = (drawing.boxes, drawing.rows * ROW_HEIGHT);
    format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{WIDTH}\" height=\"{height}\" \
         viewBox=\"0 -{height} {WIDTH} {height}\" font-family=\"monospace\" font-size=\"12\">\n{boxes}</svg>\n"
    )
}

fn escaped(text: &str) -> String {
    text.replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace(char::is_control, " ")
}

struct Drawing {
    total: Duration,
    boxes: String,
    rows: usize,
}

impl Drawing {
    /// Gives the box's width.
    fn add(&mut self, (name, is_own): &Label, tree: &Tree, x: f64, row: usize) -> f64 {
        let share = if self.total.is_zero() { 1.0 } else { tree.time.div_duration_f64(self.total) };
        let width = share * WIDTH;
        if width < NARROWEST {
            return width;
        }
        self.rows = self.rows.max(row);
        let shown: String = name.chars().take(((width - 6.0) / CHARACTER_WIDTH) as usize).collect();
        let (top, colour) = (row * ROW_HEIGHT, if *is_own { "#f5a25d" } else { "#b8cbe0" });
        self.boxes += &format!(
            "<g><title>{}: {:.1} ms, {:.1}%</title>\
             <rect x=\"{x:.2}\" y=\"-{top}\" width=\"{width:.2}\" height=\"{ROW_HEIGHT}\" fill=\"{colour}\" \
             stroke=\"white\" stroke-width=\"0.5\"/><text x=\"{:.2}\" y=\"-{}\">{}</text></g>\n",
            escaped(name),
            tree.time.as_secs_f64() * 1e3,
            share * 100.0,
            x + 3.0,
            top - 13,
            escaped(&shown),
        );
        tree.callees.iter().fold(x, |x, (label, callee)| x + self.add(label, callee, x, row + 1));
        width
    }
}
