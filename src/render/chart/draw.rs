//! Lays a chart out and draws it with plotters.
//!
//! Text is never measured, only estimated: plotters' own captions and legends would ask a font,
//! which a Web Worker does not have.

use std::ops::Range;

use plotters::coord::Shift;
use plotters::coord::ranged1d::{DefaultFormatting, KeyPointHint};
use plotters::coord::types::RangedCoordf64;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};
use unicode_width::UnicodeWidthStr;

use super::{Axis, Chart, FAINT, INK, Mark, NEUTRAL, Panel, Point, Shape, Size, Ticks};
use crate::render::Lang;
use crate::render::format::text::lines;

const TITLE: i32 = 20;
const TEXT: i32 = 15;
const LINE: i32 = 19;
const EDGE: i32 = 10;
/// The longest name on an axis, in characters.
const NAME: usize = 30;

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

fn text_width(text: &str) -> i32 {
    text.width() as i32 * TEXT * 52 / 100
}

fn shortened(text: &str, most: usize) -> String {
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
    heading: Vec<(i32, String, bool)>,
    legend: Vec<((i32, i32), String, Mark)>,
    plots_top: i32,
    grid: (usize, usize),
}

impl Layout {
    pub fn of(chart: &Chart, size: Size) -> Self {
        let (mut heading, mut y) = (Vec::new(), EDGE);
        for (text, font) in [(&chart.title, TITLE), (&chart.subtitle, TEXT)] {
            let room = ((size.width - 2 * EDGE) * 100 / (font * 47)) as usize;
            for line in lines(text, room).into_iter().filter(|line| !line.is_empty()).take(4) {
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
        Self { size, heading, legend, plots_top, grid: (rows, columns) }
    }
}

impl Chart {
    pub fn svg(&self, size: Size) -> String {
        let (layout, mut svg) = (Layout::of(self, size), String::new());
        let backend =
            SVGBackend::with_string(&mut svg, (layout.size.0 as u32, layout.size.1 as u32));
        let pen = Pen { density: 1, vector: true, lang: self.lang };
        pen.chart(self, &layout, size, backend.into_drawing_area()).expect("drawing in memory");
        svg.replace(" opacity=\"1\"", "")
    }
}

pub(super) struct Pen {
    pub density: i32,
    pub vector: bool,
    pub lang: Lang,
}

impl Pen {
    fn font(&self, size: i32, colour: &RGBColor) -> TextStyle<'static> {
        ("sans-serif", size * self.density).into_font().color(colour)
    }

    fn stroke(&self, colour: RGBColor) -> ShapeStyle {
        colour.stroke_width(2 * self.density as u32)
    }

    pub fn chart<B: DrawingBackend>(
        &self,
        chart: &Chart,
        layout: &Layout,
        size: Size,
        root: DrawingArea<B, Shift>,
    ) -> Drawn<B> {
        let at = |x: i32, y: i32| (x * self.density, y * self.density);
        if size.opaque {
            root.fill(&WHITE)?;
        }
        for (top, line, is_title) in &layout.heading {
            let font = if *is_title { self.font(TITLE, &INK) } else { self.font(TEXT, &FAINT) };
            root.draw_text(line, &font, at(EDGE, *top))?;
        }
        for &((x, y), ref name, mark) in &layout.legend {
            let dash = |from, to, colour| {
                PathElement::new([at(x + from, y + 7), at(x + to, y + 7)], self.stroke(colour))
            };
            match mark {
                Mark::Fill(fill) => root
                    .draw(&Rectangle::new([at(x + 4, y + 1), at(x + 18, y + 13)], fill.filled()))?,
                Mark::Line(colour) => root.draw(&dash(0, 18, colour))?,
                Mark::Dashes(colour) => {
                    root.draw(&dash(0, 7, colour)).and(root.draw(&dash(11, 18, colour)))?
                }
            }
            root.draw_text(name, &self.font(TEXT, &INK), at(x + 23, y + 1))?;
        }
        let plots =
            root.split_vertically(layout.plots_top * self.density).1.split_evenly(layout.grid);
        chart.panels.iter().zip(&plots).try_for_each(|(panel, area)| self.panel(panel, area))?;
        root.present()
    }

    fn panel<B: DrawingBackend>(&self, panel: &Panel, area: &DrawingArea<B, Shift>) -> Drawn<B> {
        let unit = self.density;
        let (width, height) = area.dim_in_pixel();
        let (width, height) = (width as i32 / unit, height as i32 / unit);
        let y = Scale::new(&panel.y, self.lang, |_| {
            (height - 50) / if panel.y.is_named() { 20 } else { 30 }
        });
        let left = y.widest() + if panel.y.label.is_empty() { 8 } else { 8 + LINE };
        let gap = if panel.x.is_named() { 4 } else { 24 };
        let x = Scale::new(&panel.x.fitted(width - left), self.lang, |widest| {
            (width - left) / (widest + gap)
        });
        let title = shortened(&panel.title, ((width - left) * 2 / TEXT).max(4) as usize);
        if !title.is_empty() {
            area.draw_text(&title, &self.font(TEXT, &INK), ((left + 4) * unit, 6 * unit))?;
        }
        let mut plot = ChartBuilder::on(area)
            .margin(6 * unit)
            .margin_top(if title.is_empty() { 8 } else { 26 } * unit)
            .margin_right((x.widest() / 2 + 6).clamp(EDGE, 46) * unit)
            .x_label_area_size(40 * unit)
            .y_label_area_size(left * unit)
            .build_cartesian_2d(x.clone(), y.clone())?;
        let (x_name, y_name) = (|at: &f64| x.name(*at), |at: &f64| y.name(*at));
        let mut mesh = plot.configure_mesh();
        if panel.y.is_named() { mesh.disable_y_mesh() } else { mesh.disable_x_mesh() }
            .bold_line_style(NEUTRAL.mix(0.25).stroke_width(1))
            .axis_style(NEUTRAL)
            .set_all_tick_mark_size(3 * unit)
            .label_style(self.font(TEXT, &FAINT))
            .axis_desc_style(self.font(TEXT, &INK))
            .x_label_formatter(&x_name)
            .y_label_formatter(&y_name)
            .x_desc(&panel.x.label)
            .y_desc(&panel.y.label)
            .draw()?;

        // The width of one and a half pixels: the least that a bar may have.
        let sliver = 1.5 * (panel.x.range.1 - panel.x.range.0) / f64::from(width - left);
        for shape in &panel.shapes {
            match *shape {
                Shape::Area(from, to, fill) => {
                    plot.draw_series([Rectangle::new([from, to], fill.filled())])
                }
                Shape::Bars(ref bars, width, fill) => {
                    let half = width.max(sliver) / 2.0;
                    if self.vector {
                        // One outline is a tenth the size of as many rectangles.
                        let corners = |&(x, y): &Point| {
                            [(x - half, 0.0), (x - half, y), (x + half, y), (x + half, 0.0)]
                        };
                        plot.draw_series([Polygon::new(
                            bars.iter().flat_map(corners).collect::<Vec<_>>(),
                            fill,
                        )])
                    } else {
                        let bar = |&(x, y): &Point| {
                            Rectangle::new([(x - half, 0.0), (x + half, y)], fill.filled())
                        };
                        plot.draw_series(bars.iter().map(bar))
                    }
                }
                Shape::Path(ref points, Mark::Dashes(colour)) => {
                    let points = points.iter().copied();
                    plot.draw_series(DashedLineSeries::new(
                        points,
                        6 * unit,
                        4 * unit,
                        self.stroke(colour),
                    ))
                }
                Shape::Dot(at, colour) => {
                    plot.draw_series([Circle::new(at, 3 * unit, colour.filled())])
                }
                Shape::Path(ref points, Mark::Line(colour)) => {
                    plot.draw_series([PathElement::new(points.clone(), self.stroke(colour))])
                }
                Shape::Path(ref points, Mark::Fill(colour)) => {
                    plot.draw_series([PathElement::new(
                        points.clone(),
                        colour.stroke_width(unit as u32),
                    )])
                }
                Shape::Label { at, ref text, ends } => {
                    let (side, gap) = if ends { (HPos::Right, -4) } else { (HPos::Left, 4) };
                    let font = self.font(TEXT, &INK).pos(Pos::new(side, VPos::Center));
                    plot.draw_series([
                        EmptyElement::at(at) + Text::new(text.clone(), (gap * unit, 0), font)
                    ])
                }
            }?;
        }
        Ok(())
    }
}

impl Axis {
    /// With its names cut short enough to stand side by side, unless nothing would be left.
    fn fitted(&self, width: i32) -> Self {
        let mut axis = self.clone();
        if let Ticks::Names(names) = &mut axis.ticks {
            let room = (width / names.len() as i32 - 8) / (text_width("x") + 1);
            names.iter_mut().for_each(|name| *name = shortened(name, room.max(8) as usize));
        }
        axis
    }

    fn is_named(&self) -> bool {
        matches!(self.ticks, Ticks::Names(_))
    }
}

/// An axis with its ticks chosen.
#[derive(Clone)]
struct Scale {
    line: RangedCoordf64,
    ticks: Vec<(f64, String)>,
}

impl Scale {
    /// `room` says how many ticks fit, given the width of the widest.
    fn new(axis: &Axis, lang: Lang, room: impl Fn(i32) -> i32) -> Self {
        let line = RangedCoordf64::from(axis.range.0..axis.range.1);
        let with = |most: usize| {
            let numbers = line.key_points(most).into_iter();
            let ticks = match &axis.ticks {
                Ticks::Numbers => numbers.map(|at| (at, lang.brief(at))).collect(),
                Ticks::Percent => numbers.map(|at| (at, lang.brief(100.0 * at) + " %")).collect(),
                Ticks::Whole => numbers
                    .filter(|at| (at - at.round()).abs() < 1e-6)
                    .map(|at| (at, lang.brief(at)))
                    .collect(),
                Ticks::Names(names) => {
                    (names.iter().enumerate().step_by(names.len().div_ceil(most)))
                        .map(|(at, name)| (at as f64, shortened(name, NAME)))
                        .collect()
                }
            };
            Self { line: line.clone(), ticks }
        };
        with(
            room(with(if axis.is_named() { 100 } else { 8 }).widest())
                .clamp(3, if axis.is_named() { 100 } else { 12 }) as usize,
        )
    }

    fn widest(&self) -> i32 {
        self.ticks.iter().map(|(_, name)| text_width(name)).max().unwrap_or(0)
    }

    fn name(&self, at: f64) -> String {
        self.ticks.iter().find(|tick| tick.0 == at).map(|tick| tick.1.clone()).unwrap_or_default()
    }
}

impl Ranged for Scale {
    type FormatOption = DefaultFormatting;
    type ValueType = f64;

    fn map(&self, value: &f64, limit: (i32, i32)) -> i32 {
        self.line.map(value, limit)
    }

    fn key_points<Hint: KeyPointHint>(&self, hint: Hint) -> Vec<f64> {
        let wanted = !hint.weight().allow_light_points();
        self.ticks.iter().map(|tick| tick.0).filter(|_| wanted).collect()
    }

    fn range(&self) -> Range<f64> {
        self.line.range()
    }
}
