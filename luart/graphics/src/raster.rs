//! PNG and GIF files from SVG.

use std::fmt::Display;

use julu_luau::{Store, Throw, natives};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree};

/// In pixels.
const LONGEST_SIDE: f32 = 16384.0;
/// From 1, the best colours, to 30, the quickest.
const QUANTISER_SPEED: i32 = 10;

fn failed(error: impl Display) -> Throw {
    Throw::error(format!("cannot draw the picture: {error}"))
}

fn render(svg: &[u8], scale: f32) -> Result<Pixmap, Throw> {
    let svg = String::from_utf8_lossy(svg);
    let mut resolvers = Resolvers::default();
    // By default, an `<image>` may name any file, whatever the host has granted.
    resolvers.image_href.resolve_string = Box::new(|_, _, _| None);
    let tree = Tree::from_str(&svg, &Options::default(), &resolvers).map_err(failed)?;
    let (width, height) = ((tree.size().width() * scale).round(), (tree.size().height() * scale).round());
    let pixmap = (width.max(height) <= LONGEST_SIDE).then(|| Pixmap::new(width as u32, height as u32));
    let mut pixmap = pixmap.flatten().ok_or_else(|| {
        Throw::argument(format!("a picture's sides must be 1 to {LONGEST_SIDE} pixels, not {width}×{height}"))
    })?;
    resvg::render(&tree, Transform::from_scale(scale, scale), &mut pixmap.as_mut());
    Ok(pixmap)
}

natives! {
    fn graphics_png(svg: &[u8], scale: f64) -> Result<Vec<u8>, Throw> {
        render(svg, scale as f32)?.encode_png().map_err(failed)
    }

    /// `delay` is in hundredths of a second. With no `repeats` it loops for ever.
    fn graphics_gif(svgs: Store, scale: f64, delay: u16, repeats: Option<u16>) -> Result<Vec<u8>, Throw> {
        let first = render(svgs.get(0)?, scale as f32)?;
        let (width, height) = (first.width() as u16, first.height() as u16);
        let mut encoder = gif::Encoder::new(Vec::new(), width, height, &[]).map_err(failed)?;
        encoder.set_repeat(repeats.map_or(gif::Repeat::Infinite, gif::Repeat::Finite)).map_err(failed)?;
        for index in 0..svgs.len() {
            let mut pixmap = render(svgs.get(index)?, scale as f32)?;
            if (pixmap.width(), pixmap.height()) != (first.width(), first.height()) {
                return Err(Throw::argument("the frames of a GIF must have one size"));
            }
            let frame = gif::Frame::from_rgba_speed(width, height, pixmap.data_mut(), QUANTISER_SPEED);
            let frame = gif::Frame { delay, dispose: gif::DisposalMethod::Background, ..frame };
            encoder.write_frame(&frame).map_err(failed)?;
        }
        encoder.into_inner().map_err(failed)
    }
}

#[cfg(test)]
mod tests {
    use super::render;

    const SVG: &[u8] =
        br#"<svg xmlns="http://www.w3.org/2000/svg" width="4" height="2"><path d="M0 0H2V2H0Z" fill="red"/></svg>"#;

    #[test]
    fn scales_the_drawing() {
        let pixmap = render(SVG, 2.0).ok().unwrap();
        let red = |x| pixmap.pixel(x, 3).unwrap().red();
        assert_eq!((pixmap.width(), red(3), red(4)), (8, 255, 0));
    }

    #[test]
    fn refuses_a_huge_picture() {
        assert!(render(SVG, 1e5).is_err());
    }
}
