//! The opening sentences: the battle, the force and the cliff that change most.

use itertools::{Itertools, chain};

use super::Writer;
use crate::analysis::compare::{ComparedBattle, Finding, Largest, Measure};
use crate::render::sentences;

/// A sentence, and whether it tells of a change.
struct Sentence {
    text: String,
    is_news: bool,
}

impl Writer<'_> {
    /// What changes comes before what does not.
    pub(super) fn headline(self) -> String {
        let comparison = self.comparison;
        if comparison.keys.is_empty() {
            return t!(self.words, "compare-same");
        }
        let battle = (!comparison.battles.is_empty()).then(|| {
            let moved = comparison
                .most_moved_battle()
                .map(|it| self.battle_news(it));
            self.sentence(moved, self.no_battle_news())
        });
        let force = comparison
            .most_changed_force()
            .map(|it| self.force_news(it));
        let cliff = comparison
            .most_changed_cliff()
            .map(|it| self.cliff_news(it));
        let all = chain!(
            battle,
            [
                self.sentence(force, "compare-force-same"),
                self.sentence(cliff, "compare-cliffs-same")
            ]
        );
        let in_order = all.sorted_by_key(|each| !each.is_news);
        sentences(in_order.map(|each| each.text))
    }

    fn sentence(self, news: Option<String>, otherwise: &str) -> Sentence {
        Sentence {
            is_news: news.is_some(),
            text: news.unwrap_or_else(|| t!(self.words, otherwise)),
        }
    }

    /// The message for battles of which none moves.
    fn no_battle_news(self) -> &'static str {
        let battles = self.comparison.battles.iter();
        let mut captures = battles.flat_map(|battle| &battle.captures);
        if captures.all(|capture| capture.chance().is_some()) {
            "compare-battles-same"
        } else {
            "compare-battles-same-or-missing"
        }
    }

    fn battle_news(self, Largest { of, set }: Largest<'_, ComparedBattle>) -> String {
        let words = self.words;
        let chance = |set: usize| of.captures[set].chance().map(|each| words.chance(each));
        t!(
            words,
            "compare-battle-moves",
            battles = self.comparison.battles.len(),
            battle = self.battle_name(of),
            set = self.set_name(set),
            from = chance(0),
            to = chance(set)
        )
    }

    fn force_news(self, Largest { of, set }: Largest<'_, Finding>) -> String {
        let Measure::Force { setting, target } = of.measure else {
            unreachable!("only forces are searched");
        };
        t!(
            self.words,
            "compare-force-changes",
            set = self.set_name(set),
            setting = self.setting(setting).to_lowercase(),
            target = self.words.target(target.get()),
            from = self.value(of, 0),
            to = self.value(of, set)
        )
    }

    fn cliff_news(self, Largest { of, set }: Largest<'_, Finding>) -> String {
        t!(
            self.words,
            "compare-cliff-changes",
            set = self.set_name(set),
            cliff = self.label(of.measure).to_lowercase(),
            from = self.value(of, 0),
            to = self.value(of, set)
        )
    }
}
