//! Text as outlines of the bundled font, so that a picture is the same on every machine.

use std::fmt::Write;
use std::sync::LazyLock;

use julu_luau::natives;
use ttf_parser::{Face, GlyphId, OutlineBuilder};

static FILE: LazyLock<Vec<u8>> = LazyLock::new(|| asset!("DejaVuSans.ttf"));
static FACE: LazyLock<Face<'static>> =
    LazyLock::new(|| Face::parse(&FILE, 0).expect("the bundled font is valid"));

struct Pen {
    data: String,
    /// Where the glyph starts, in the font's units.
    origin: f32,
    scale: f32,
}

impl Pen {
    fn command(&mut self, letter: char, points: &[(f32, f32)]) {
        self.data.push(letter);
        for (x, y) in points {
            let _ = write!(self.data, "{:.2} {:.2} ", (self.origin + x) * self.scale, -y * self.scale);
        }
    }
}

impl OutlineBuilder for Pen {
    fn move_to(&mut self, x: f32, y: f32) {
        self.command('M', &[(x, y)]);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.command('L', &[(x, y)]);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.command('Q', &[(x1, y1), (x, y)]);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.command('C', &[(x1, y1), (x2, y2), (x, y)]);
    }

    fn close(&mut self) {
        self.command('Z', &[]);
    }
}

fn kerning(left: GlyphId, right: GlyphId) -> i16 {
    let mut tables = FACE.tables().kern.into_iter().flat_map(|kern| kern.subtables);
    tables.find_map(|table| table.glyphs_kerning(left, right)).unwrap_or(0)
}

natives! {
    /// SVG path data for one line that starts at the origin, and its width.
    fn graphics_text_outline(text: &[u8], size: f64) -> (String, f64) {
        let mut pen = Pen { data: String::new(), origin: 0.0, scale: size as f32 / f32::from(FACE.units_per_em()) };
        let mut previous = None;
        for character in String::from_utf8_lossy(text).chars() {
            let glyph = FACE.glyph_index(character).unwrap_or(GlyphId(0));
            pen.origin += f32::from(previous.replace(glyph).map_or(0, |left| kerning(left, glyph)));
            FACE.outline_glyph(glyph, &mut pen);
            pen.origin += f32::from(FACE.glyph_hor_advance(glyph).unwrap_or(0));
        }
        (pen.data, f64::from(pen.origin * pen.scale))
    }
}

#[cfg(test)]
mod tests {
    use super::graphics_text_outline;

    #[test]
    fn kerns_pairs() {
        let width = |text: &str| graphics_text_outline(text.as_bytes(), 100.0).1;
        assert!(width("AV") < width("A") + width("V") - 1.0);
    }
}
