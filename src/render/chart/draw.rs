//! Draws a chart as SVG.

use std::io;

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::layout::{EDGE, LINE, Layout, LegendEntry, TEXT, TITLE, letters_in, shortened};
use super::scale::{Scale, WrappedName};
use super::{Chart, FAINT, INK, Mark, NEUTRAL, Panel, Point, Shape, Size};
use crate::render::Lang;

type Area<'svg> = DrawingArea<SVGBackend<'svg>, Shift>;
type Plot<'a, 'svg> = ChartContext<'a, SVGBackend<'svg>, Cartesian2d<Scale, Scale>>;
type Drawn<T = ()> = Result<T, DrawingAreaErrorKind<io::Error>>;

/// No bar is drawn narrower than this many pixels.
const THINNEST_BAR: f64 = 1.5;

impl Chart {
    pub fn svg(&self, size: Size) -> String {
        let mut svg = String::new();
        self.draw(size, &mut svg).expect("drawing in memory");
        svg.replace(" opacity=\"1\"", "")
    }

    fn draw(&self, size: Size, svg: &mut String) -> Drawn {
        let layout = Layout::of(self, size);
        let pixels = (layout.width as u32, layout.height as u32);
        let root = SVGBackend::with_string(svg, pixels).into_drawing_area();
        if size.opaque {
            root.fill(&WHITE)?;
        }
        for line in &layout.heading {
            let font = if line.is_title {
                font(TITLE, INK)
            } else {
                font(TEXT, FAINT)
            };
            root.draw_text(&line.text, &font, (EDGE, line.top))?;
        }
        for entry in &layout.legend {
            draw_legend_entry(entry, &root)?;
        }
        let (_, plots) = root.split_vertically(layout.plots_top);
        let areas = plots.split_evenly((layout.rows, layout.columns));
        for (panel, area) in self.panels.iter().zip(&areas) {
            draw_panel(panel, area, &layout, self.lang)?;
        }
        root.present()
    }
}

fn font(size: i32, colour: RGBColor) -> TextStyle<'static> {
    ("sans-serif", size).into_font().color(&colour)
}

fn stroke(colour: RGBColor) -> ShapeStyle {
    colour.stroke_width(2)
}

fn draw_legend_entry(entry: &LegendEntry, root: &Area<'_>) -> Drawn {
    let at = |x, y| (entry.left + x, entry.top + y);
    let dash = |from, to, colour| PathElement::new([at(from, 7), at(to, 7)], stroke(colour));
    match entry.mark {
        Mark::Fill(fill) => root.draw(&Rectangle::new([at(4, 1), at(18, 13)], fill.filled()))?,
        Mark::Line(colour) => root.draw(&dash(0, 18, colour))?,
        Mark::Dashes(colour) => {
            root.draw(&dash(0, 7, colour))?;
            root.draw(&dash(11, 18, colour))?;
        }
    }
    root.draw_text(&entry.name, &font(TEXT, INK), at(23, 1))
}

fn draw_panel(panel: &Panel, area: &Area<'_>, layout: &Layout, lang: Lang) -> Drawn {
    let (width, height) = area.dim_in_pixel();
    let y = Scale::vertical(&panel.y, width as i32, height as i32 - 50, lang);
    let label = if panel.y.label.is_empty() { 0 } else { LINE };
    let left = label + y.widest() + 8;
    let plot_width = width as i32 - left;
    let x = Scale::horizontal(&panel.x, plot_width, lang);

    let names = x.names.clone();
    let label_lines = names.iter().map(|name| name.lines.len()).max().unwrap_or(1);

    for (line, text) in (0..).zip(layout.plot_title(&panel.title)) {
        area.draw_text(&text, &font(TEXT, INK), (left + 4, 6 + line * LINE))?;
    }
    let mut plot = ChartBuilder::on(area)
        .margin(6)
        .margin_top(8 + layout.plot_title_lines * LINE)
        .margin_right((x.widest() / 2 + 6).clamp(EDGE, 46))
        .x_label_area_size(2 + LINE * (1 + label_lines as i32))
        .y_label_area_size(left)
        .build_cartesian_2d(x, y)?;
    draw_axes(panel, &mut plot, plot_width)?;
    draw_names(&names, &plot, area)?;

    let (low, high) = panel.x.range;
    let thinnest_bar = THINNEST_BAR * (high - low) / f64::from(plot_width);
    for shape in &panel.shapes {
        draw_shape(shape, &mut plot, thinnest_bar)?;
    }
    Ok(())
}

fn draw_names(names: &[WrappedName], plot: &Plot<'_, '_>, area: &Area<'_>) -> Drawn {
    let font = font(TEXT, FAINT).pos(Pos::new(HPos::Center, VPos::Top));
    let (area_left, area_top) = area.get_base_pixel();
    for name in names {
        let (x, bottom) = plot.backend_coord(&(name.at, plot.y_range().start));
        for (line, text) in (0..).zip(&name.lines) {
            let top = bottom + 7 + line * LINE;
            area.draw_text(text, &font, (x - area_left, top - area_top))?;
        }
    }
    Ok(())
}

fn draw_axes(panel: &Panel, plot: &mut Plot<'_, '_>, width: i32) -> Drawn {
    let mut mesh = plot.configure_mesh();
    if panel.y.is_named() {
        mesh.disable_y_mesh();
    }
    if panel.x.is_named() || !panel.y.is_named() {
        mesh.disable_x_mesh();
    }
    mesh.bold_line_style(NEUTRAL.mix(0.25).stroke_width(1))
        .axis_style(NEUTRAL)
        .set_all_tick_mark_size(3)
        .label_style(font(TEXT, FAINT))
        .axis_desc_style(font(TEXT, INK))
        .x_desc(shortened(&panel.x.label, letters_in(width)))
        .y_desc(&panel.y.label)
        .draw()
}

fn draw_shape(shape: &Shape, plot: &mut Plot<'_, '_>, thinnest_bar: f64) -> Drawn {
    match *shape {
        Shape::Area(from, to, fill) => {
            plot.draw_series([Rectangle::new([from, to], fill.filled())])?
        }
        Shape::Bars(ref tops, width, fill) => {
            let outline = bar_outline(tops, width.max(thinnest_bar));
            plot.draw_series([Polygon::new(outline, fill)])?
        }
        Shape::Dot(at, mark) => plot.draw_series([match mark {
            Mark::Dashes(colour) => Circle::new(at, 5, stroke(colour)),
            Mark::Line(colour) => Circle::new(at, 3, colour.filled()),
            Mark::Fill(colour) => Circle::new(at, 3, colour.filled()),
        }])?,
        Shape::Path(ref points, Mark::Dashes(colour)) => {
            plot.draw_series(DashedLineSeries::new(points.clone(), 6, 4, stroke(colour)))?
        }
        Shape::Path(ref points, Mark::Line(colour)) => {
            plot.draw_series([PathElement::new(points.clone(), stroke(colour))])?
        }
        Shape::Path(ref points, Mark::Fill(colour)) => {
            plot.draw_series([PathElement::new(points.clone(), colour.stroke_width(1))])?
        }
        Shape::CentredText(at, ref text) => {
            let font = font(TEXT, INK).pos(Pos::new(HPos::Center, VPos::Center));
            plot.draw_series([Text::new(text.clone(), at, font)])?
        }
        Shape::Label { at, ref text, ends } => {
            let (side, gap) = if ends {
                (HPos::Right, -4)
            } else {
                (HPos::Left, 4)
            };
            let font = font(TEXT, INK).pos(Pos::new(side, VPos::Center));
            plot.draw_series([EmptyElement::at(at) + Text::new(text.clone(), (gap, 0), font)])?
        }
    };
    Ok(())
}

/// One outline is a tenth the size of as many rectangles.
fn bar_outline(tops: &[Point], width: f64) -> Vec<Point> {
    let corners = |&(centre, height): &Point| {
        let (left, right) = (centre - width / 2.0, centre + width / 2.0);
        [(left, 0.0), (left, height), (right, height), (right, 0.0)]
    };
    tops.iter().flat_map(corners).collect()
}
