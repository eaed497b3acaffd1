//! Where a chart's heading, legend and plots go, in SVG pixels.
//!
//! Text is never measured, only estimated: plotters' own captions and legends would ask a font,
//! which a Web Worker does not have.

use unicode_width::UnicodeWidthStr;

use super::{Chart, Mark, Size, Ticks};
use crate::render::format::text::lines;

/// The font size of the title.
pub const TITLE: i32 = 20;
/// The font size of everything else.
pub const TEXT: i32 = 15;
/// The height of a line of such text.
pub const LINE: i32 = 19;
/// The margin around the chart.
pub const EDGE: i32 = 10;

/// A title or a subtitle is cut off after this many lines.
const MOST_LINES: usize = 4;

/// A plot's own title is cut off after this many lines.
const PLOT_TITLE_LINES: usize = 2;

/// About the width of an upright axis, with its label and ticks.
const AXIS: i32 = 72;
/// The room that a name under a plot needs to stay whole.
const NAME_WIDTH: i32 = 84;
/// The least width of a plot beside others.
const NARROWEST_PLOT: i32 = 260;
/// Three plots are squeezed more, rather than leave one alone on its row.
const NARROWEST_OF_THREE: i32 = 180;

/// The height of a named row of a plot.
const ROW: i32 = 26;
/// More rows than this have to share the room.
pub const MOST_ROWS: usize = 60;
/// The width of a named column, where the rows are named too.
const COLUMN: i32 = 112;
/// More such columns than this have to share the room.
pub const MOST_COLUMNS: usize = 16;
/// A name under a plot is cut off after this many lines.
pub const NAME_LINES: usize = 4;

pub fn text_width(text: &str) -> i32 {
    text.width() as i32 * TEXT * 52 / 100
}

/// About how many letters fit in a width.
pub fn letters_in(width: i32) -> usize {
    (width * 2 / TEXT).max(4) as usize
}

pub fn shortened(text: &str, most: usize) -> String {
    if text.chars().count() <= most {
        text.into()
    } else {
        let start: String = text.chars().take(most - 1).collect();
        format!("{}…", start.trim_end())
    }
}

/// At most so many lines of so many letters. The last ends in "…" if something is lost.
pub fn cut_off(mut lines: Vec<String>, most: usize, letters: usize) -> Vec<String> {
    if lines.len() > most {
        let rest = lines.split_off(most - 1).join(" ");
        lines.push(rest);
    }
    lines.iter().map(|line| shortened(line, letters)).collect()
}

/// A matrix grows wider, so that every column keeps its name and its figures.
fn width_for_names(chart: &Chart) -> i32 {
    const ROW_NAMES: i32 = 360;
    match chart
        .panels
        .first()
        .map(|panel| (&panel.x.ticks, &panel.y.ticks))
    {
        Some((Ticks::Names(columns), Ticks::Names(_))) => {
            ROW_NAMES + COLUMN * columns.len().min(MOST_COLUMNS) as i32
        }
        _ => 0,
    }
}

pub(super) struct HeadingLine {
    pub top: i32,
    pub text: String,
    pub is_title: bool,
}

pub(super) struct LegendEntry {
    pub left: i32,
    pub top: i32,
    pub name: String,
    pub mark: Mark,
}

#[derive(Default)]
pub(super) struct Layout {
    pub width: i32,
    /// Grows as each part is placed under the last.
    pub height: i32,
    pub heading: Vec<HeadingLine>,
    pub legend: Vec<LegendEntry>,
    pub plots_top: i32,
    pub rows: usize,
    pub columns: usize,
    /// The most lines that any plot's title has, so that plots side by side stay level.
    pub plot_title_lines: i32,
}

impl Layout {
    pub fn of(chart: &Chart, size: Size) -> Self {
        let mut layout = Self {
            width: size.width.max(width_for_names(chart)),
            height: EDGE,
            ..Self::default()
        };
        layout.place_heading(&chart.title, TITLE, MOST_LINES);
        layout.place_heading(&chart.subtitle, TEXT, MOST_LINES);
        layout.place_heading(&chart.note, TEXT, usize::MAX);
        layout.place_heading(&chart.house_rules, TEXT, usize::MAX);
        layout.place_legend(chart);
        layout.place_plots(chart, size);
        layout
    }

    fn place_heading(&mut self, text: &str, font: i32, most_lines: usize) {
        // An average letter is about 47 % as wide as its font's size.
        let letters = ((self.width - 2 * EDGE) * 100 / (font * 47)) as usize;
        let lines = lines(text, letters).into_iter();
        for line in lines.filter(|line| !line.is_empty()).take(most_lines) {
            self.heading.push(HeadingLine {
                top: self.height,
                text: shortened(&line, letters),
                is_title: font == TITLE,
            });
            self.height += font + 3;
        }
    }

    fn place_legend(&mut self, chart: &Chart) {
        const MARK_AND_GAP: i32 = 34;
        self.height += 4;
        // As if a row were full, so that the first entry starts one.
        let mut left = self.width;
        for (name, mark) in &chart.legend {
            let name = shortened(name, (self.width / 9) as usize);
            let width = text_width(&name) + MARK_AND_GAP;
            if left + width > self.width {
                left = EDGE;
                self.height += LINE;
            }
            self.legend.push(LegendEntry {
                left,
                top: self.height - LINE,
                name,
                mark: *mark,
            });
            left += width;
        }
    }

    fn place_plots(&mut self, chart: &Chart, size: Size) {
        self.plots_top = self.height;
        // Where every curve is flat, the heading says all that there is to say.
        let Some(first) = chart.panels.first() else {
            self.height += EDGE;
            return;
        };
        let panels = chart.panels.len();
        let narrowest = match &first.x.ticks {
            Ticks::Names(names) => AXIS + NAME_WIDTH * names.len() as i32,
            _ if panels == 3 => NARROWEST_OF_THREE,
            _ => NARROWEST_PLOT,
        };
        let most_columns = (self.width / narrowest).max(1) as usize;
        self.rows = panels.div_ceil(most_columns);
        self.columns = panels.div_ceil(self.rows);
        let titles = chart.panels.iter().map(|each| self.plot_title(&each.title));
        self.plot_title_lines = titles.map(|lines| lines.len()).max().unwrap_or(0) as i32;
        let plot_height = match &first.y.ticks {
            Ticks::Names(names) if names.len() > 1 => {
                let rows = ROW * names.len().min(MOST_ROWS) as i32;
                rows.max(text_width(&first.y.label) + EDGE) + 60
            }
            _ if panels > 1 => size.plot * 2 / 3,
            _ => size.plot,
        };
        let names_below = if first.x.is_named() {
            NAME_LINES - 1
        } else {
            0
        };
        let more_lines = names_below as i32 + (self.plot_title_lines - 1).max(0);
        self.height += self.rows as i32 * (plot_height + LINE * more_lines);
    }

    /// The lines of the title of one plot.
    pub fn plot_title(&self, title: &str) -> Vec<String> {
        let letters = letters_in(self.width / self.columns as i32 - AXIS);
        let mut lines = lines(title, letters);
        lines.retain(|line| !line.is_empty());
        cut_off(lines, PLOT_TITLE_LINES, letters)
    }
}
