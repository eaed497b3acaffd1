//! Charts as PNG, with a font that is built in.

use std::sync::Once;

use plotters::prelude::*;
use plotters::style::register_font;

use super::draw::Pen;
use super::layout::Layout;
use super::{Chart, Size};

impl Chart {
    pub fn png(&self, size: Size) -> Vec<u8> {
        static FONT: Once = Once::new();
        FONT.call_once(|| {
            let font = register_font("sans-serif", FontStyle::Normal, dejavu::sans::regular());
            assert!(font.is_ok(), "the built-in font is valid");
        });
        let layout = Layout::of(self, size);
        let [width, height] =
            [layout.size.0, layout.size.1].map(|side| (side * size.density) as u32);
        let mut pixels = vec![0; 3 * (width * height) as usize];
        let root = BitMapBackend::with_buffer(&mut pixels, (width, height)).into_drawing_area();
        let pen = Pen {
            density: size.density,
            vector: false,
            lang: self.lang,
        };
        pen.chart(self, &layout, size, root)
            .expect("drawing in memory");

        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, width, height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_deflate_compression(png::DeflateCompression::Level(2));
        encoder.set_filter(png::Filter::Up);
        let written = encoder
            .write_header()
            .and_then(|mut writer| writer.write_image_data(&pixels));
        written.expect("encoding in memory");
        file
    }
}
