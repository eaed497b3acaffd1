//! Charts as PNG: their SVG, painted with a font that is built in.

use resvg::tiny_skia::{Color, Pixmap, Transform};
use resvg::usvg::{Font, FontData, FontKey, FontResolver, Options, Resolvers, Tree};

use super::{Chart, Size};

impl Chart {
    pub fn png(&self, size: Size) -> Vec<u8> {
        encode(&paint(&self.svg(size), size.density as f32))
    }
}

/// Sets all text in DejaVu Sans, so that a chart is the same on every machine.
struct BuiltInFont;

impl FontResolver for BuiltInFont {
    fn select_font(&self, _: &Font) -> Option<FontKey> {
        Some(FontKey(0))
    }

    fn select_fallback(&self, _: char, _: &Font, _: &[FontKey]) -> Option<FontKey> {
        None
    }

    fn load(&self, _: FontKey) -> Option<FontData> {
        Some(FontData::new(dejavu::sans::regular(), 0))
    }
}

fn paint(svg: &str, scale: f32) -> Pixmap {
    let resolvers = Resolvers {
        font: &BuiltInFont,
        ..Resolvers::default()
    };
    let tree = Tree::from_str(svg, &Options::default(), &resolvers).expect("plotters writes SVG");
    let width = (tree.size().width() * scale) as u32;
    let height = (tree.size().height() * scale) as u32;
    let mut picture = Pixmap::new(width, height).expect("a chart has an area");
    picture.fill(Color::WHITE);
    let enlarged = Transform::from_scale(scale, scale);
    resvg::render(&tree, enlarged, &mut picture.as_mut());
    picture
}

/// Charts are mostly flat colour, which light compression packs well and quickly.
fn encode(picture: &Pixmap) -> Vec<u8> {
    let colours: Vec<[u8; 3]> = picture
        .pixels()
        .iter()
        .map(|pixel| [pixel.red(), pixel.green(), pixel.blue()])
        .collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, picture.width(), picture.height());
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_deflate_compression(png::DeflateCompression::Level(2));
    encoder.set_filter(png::Filter::Up);
    encoder
        .write_header()
        .and_then(|mut writer| writer.write_image_data(colours.as_flattened()))
        .expect("encoding in memory");
    file
}
