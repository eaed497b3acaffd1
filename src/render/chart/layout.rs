//! Where a chart's heading, legend and plots go.
//!
//! Text is never measured, only estimated: plotters' own captions and legends would ask a font,
//! which a Web Worker does not have.

use unicode_width::UnicodeWidthStr;

use super::{Chart, Mark, Size, Ticks};
use crate::render::format::text::lines;

pub const TITLE: i32 = 20;
pub const TEXT: i32 = 15;
pub const LINE: i32 = 19;
pub const EDGE: i32 = 10;

pub fn text_width(text: &str) -> i32 {
    text.width() as i32 * TEXT * 52 / 100
}

pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.into()
    } else {
        text.chars().take(most - 1).chain(['…']).collect()
    }
}

/// Where everything goes, in units of one SVG pixel.
pub(super) struct Layout {
    pub size: (i32, i32),
    /// Lines of the title and subtitle: top, text, and whether it is the title.
    pub heading: Vec<(i32, String, bool)>,
    pub legend: Vec<((i32, i32), String, Mark)>,
    pub plots_top: i32,
    pub grid: (usize, usize),
}

impl Layout {
    pub fn of(chart: &Chart, size: Size) -> Self {
        let (mut heading, mut y) = (Vec::new(), EDGE);
        for (text, font) in [(&chart.title, TITLE), (&chart.subtitle, TEXT)] {
            let room = ((size.width - 2 * EDGE) * 100 / (font * 47)) as usize;
            for line in lines(text, room)
                .into_iter()
                .filter(|line| !line.is_empty())
                .take(4)
            {
                heading.push((y, shortened(&line, room), font == TITLE));
                y += font + 3;
            }
        }
        let (mut legend, mut x) = (Vec::new(), size.width);
        y -= LINE - 4;
        for (name, mark) in &chart.legend {
            let name = shortened(name, (size.width / 9) as usize);
            let width = 26 + text_width(&name) + 8;
            if x + width > size.width {
                (x, y) = (EDGE, y + LINE);
            }
            legend.push(((x, y), name, *mark));
            x += width;
        }
        let columns = match chart.panels.len() {
            1 => 1,
            3 if size.width >= 540 => 3,
            panels => panels.min(size.width as usize / 260).max(1),
        };
        let rows = chart.panels.len().div_ceil(columns);
        let height = match &chart.panels[0].y.ticks {
            Ticks::Names(names) if names.len() > 1 => 60 + 26 * names.len().min(60) as i32,
            _ if chart.panels.len() > 1 => size.plot * 2 / 3,
            _ => size.plot,
        };
        let plots_top = y + LINE;
        let size = (size.width, plots_top + rows as i32 * height);
        Self {
            size,
            heading,
            legend,
            plots_top,
            grid: (rows, columns),
        }
    }
}
