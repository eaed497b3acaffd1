//! Rules ranked by how many attackers they are worth.

use itertools::Itertools;

use super::{ATTACKER, Axis, Chart, DEFENDER, Mark, Panel, Shape, Ticks};
use crate::render::Words;

pub struct Worth {
    pub name: String,
    /// How many more attackers the rule calls for; negative if fewer will do.
    pub attackers: f64,
}

/// The first is at the top. A bar's length is the size of the change, and its colour the direction.
pub fn ranking(title: String, subtitle: String, rules: &[Worth], words: Words<'_>) -> Chart {
    let mut shapes = Vec::new();
    for (at, &Worth { attackers, .. }) in rules.iter().rev().enumerate() {
        let (length, y) = (attackers.abs(), at as f64);
        let helped = if attackers > 0.0 { DEFENDER } else { ATTACKER };
        shapes.push(Shape::Area(
            (0.0, y - 0.36),
            (length, y + 0.36),
            helped.into(),
        ));
        let sign = if attackers > 0.0 { "+" } else { "" };
        shapes.push(Shape::Label {
            at: (length, y),
            text: format!("{sign}{}", words.decimal(attackers, 0)),
            ends: false,
        });
    }
    let lengths = rules.iter().map(|each| each.attackers.abs());
    let with_room_for_figure = 1.3 * lengths.fold(1.0, f64::max);
    let label = t!(words, "gate-worth-axis");
    let x = Axis::new(label, (0.0, with_room_for_figure), Ticks::Whole);
    let names = rules.iter().rev().map(|each| each.name.clone());
    let y = Axis::named("", names.collect_vec());
    let legend = [
        ("chart-helps-defender", DEFENDER),
        ("chart-helps-attacker", ATTACKER),
    ];
    Chart::new(title, subtitle, vec![Panel::new(x, y, shapes)], words)
        .with_legend(legend.map(|(id, colour)| (t!(words, id), Mark::Fill(colour.into()))))
}
