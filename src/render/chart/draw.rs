//! Draws a chart on any plotters backend.

use plotters::coord::Shift;
use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use super::layout::{EDGE, LINE, Layout, TEXT, TITLE, shortened};
use super::scale::Scale;
use super::{Chart, FAINT, INK, Mark, NEUTRAL, Panel, Point, Shape, Size};
use crate::render::Lang;

type Drawn<B> = Result<(), DrawingAreaErrorKind<<B as DrawingBackend>::ErrorType>>;

impl Chart {
    pub fn svg(&self, size: Size) -> String {
        let (layout, mut svg) = (Layout::of(self, size), String::new());
        let backend =
            SVGBackend::with_string(&mut svg, (layout.size.0 as u32, layout.size.1 as u32));
        let pen = Pen {
            density: 1,
            vector: true,
            lang: self.lang,
        };
        pen.chart(self, &layout, size, backend.into_drawing_area())
            .expect("drawing in memory");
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
        ("sans-serif", size * self.density)
            .into_font()
            .color(colour)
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
            let font = if *is_title {
                self.font(TITLE, &INK)
            } else {
                self.font(TEXT, &FAINT)
            };
            root.draw_text(line, &font, at(EDGE, *top))?;
        }
        for &((x, y), ref name, mark) in &layout.legend {
            let dash = |from, to, colour| {
                PathElement::new(
                    [at(x + from, y + 7), at(x + to, y + 7)],
                    self.stroke(colour),
                )
            };
            match mark {
                Mark::Fill(fill) => root.draw(&Rectangle::new(
                    [at(x + 4, y + 1), at(x + 18, y + 13)],
                    fill.filled(),
                ))?,
                Mark::Line(colour) => root.draw(&dash(0, 18, colour))?,
                Mark::Dashes(colour) => root
                    .draw(&dash(0, 7, colour))
                    .and(root.draw(&dash(11, 18, colour)))?,
            }
            root.draw_text(name, &self.font(TEXT, &INK), at(x + 23, y + 1))?;
        }
        let plots = root
            .split_vertically(layout.plots_top * self.density)
            .1
            .split_evenly(layout.grid);
        chart
            .panels
            .iter()
            .zip(&plots)
            .try_for_each(|(panel, area)| self.panel(panel, area))?;
        root.present()
    }

    fn panel<B: DrawingBackend>(&self, panel: &Panel, area: &DrawingArea<B, Shift>) -> Drawn<B> {
        let unit = self.density;
        let (width, height) = area.dim_in_pixel();
        let (width, height) = (width as i32 / unit, height as i32 / unit);
        let y = Scale::new(&panel.y, self.lang, |_| {
            (height - 50) / if panel.y.is_named() { 20 } else { 30 }
        });
        let left = y.widest()
            + if panel.y.label.is_empty() {
                8
            } else {
                8 + LINE
            };
        let gap = if panel.x.is_named() { 4 } else { 24 };
        let x = Scale::new(&panel.x.fitted(width - left), self.lang, |widest| {
            (width - left) / (widest + gap)
        });
        let title = shortened(&panel.title, ((width - left) * 2 / TEXT).max(4) as usize);
        if !title.is_empty() {
            area.draw_text(
                &title,
                &self.font(TEXT, &INK),
                ((left + 4) * unit, 6 * unit),
            )?;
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
        if panel.y.is_named() {
            mesh.disable_y_mesh()
        } else {
            mesh.disable_x_mesh()
        }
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
                            [
                                (x - half, 0.0),
                                (x - half, y),
                                (x + half, y),
                                (x + half, 0.0),
                            ]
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
                    let (side, gap) = if ends {
                        (HPos::Right, -4)
                    } else {
                        (HPos::Left, 4)
                    };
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
