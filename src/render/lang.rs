//! The two languages, and how each writes numbers.

use std::fmt::Display;

use crate::engine::Chance;
use crate::rules::{Likelihood, POINT, Percent, Span, Tenths};

#[derive(
    Clone, Copy, Debug, Default, PartialEq, Eq, enum_map::Enum, strum::Display, strum::EnumString,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
pub enum Lang {
    #[default]
    En,
    Fi,
}

impl Lang {
    fn thousands_separator(self) -> char {
        match self {
            Self::En => ',',
            Self::Fi => '\u{a0}',
        }
    }

    pub(super) fn with_decimal_sign(self, number: &str) -> String {
        match self {
            Self::En => number.into(),
            Self::Fi => number.replace('.', ","),
        }
    }

    /// With this language's decimal sign and a true minus.
    fn localise(self, number: String) -> String {
        let number = self.with_decimal_sign(&number);
        if number.starts_with('-') {
            number.replacen('-', "−", 1)
        } else {
            number
        }
    }

    pub fn decimal(self, number: f64, places: usize) -> String {
        let text = format!("{:.places$}", number.abs());
        let (whole, decimals) = text.split_at(text.find('.').unwrap_or(text.len()));
        let negative = number < 0.0 && text.contains(|digit| ('1'..='9').contains(&digit));
        let mut grouped = String::from(if negative { "−" } else { "" });
        for (at, digit) in whole.chars().enumerate() {
            if at > 0 && (whole.len() - at).is_multiple_of(3) {
                grouped.push(self.thousands_separator());
            }
            grouped.push(digit);
        }
        grouped + &self.localise(decimals.into())
    }

    /// A whole number with its thousands grouped.
    pub fn whole(self, number: impl TryInto<i64>) -> String {
        self.decimal(number.try_into().unwrap_or(i64::MAX) as f64, 0)
    }

    /// With no more decimals than it needs, up to six.
    pub fn brief(self, number: f64) -> String {
        self.trimmed(number, 6)
    }

    fn trimmed(self, number: f64, most_places: usize) -> String {
        self.decimal(number, most_places)
            .trim_end_matches('0')
            .trim_end_matches(['.', ','])
            .into()
    }

    pub fn chance(self, chance: Chance) -> String {
        self.share(chance.get(), chance.is_settled(), usual_places(chance))
    }

    /// A fraction as a percentage, which reads 0 or 100 only if that is `settled`.
    pub fn share(self, fraction: f64, settled: bool, places: usize) -> String {
        let (percent, least) = (100.0 * fraction, 0.1f64.powi(places as i32));
        let figure = |percent: f64| self.localise(format!("{percent:.places$}"));
        if settled {
            format!("{percent:.0} %")
        } else if percent < least {
            format!("<{} %", figure(least))
        } else if percent > 100.0 - least {
            format!(">{} %", figure(100.0 - least))
        } else {
            figure(percent) + " %"
        }
    }

    /// A chance that was asked for, such as a bound or a target.
    pub fn target(self, fraction: f64) -> String {
        let text = self.brief(100.0 * fraction);
        let rounded_off = Chance::new(fraction).is_some_and(|chance| !chance.is_settled())
            && (text == "0" || text == "100");
        if rounded_off {
            self.share(fraction, false, 6)
        } else {
            text + " %"
        }
    }

    /// A change in percentage points, with its sign.
    pub fn points(self, change: f64) -> String {
        let sign = if change < 0.0 { '−' } else { '+' };
        match change.abs() {
            0.0 => "0".into(),
            ..0.01 => format!("{sign}<{}", self.decimal(0.01, 2)),
            size => format!("{sign}{}", self.decimal(size, 1 + usize::from(size < 0.1))),
        }
    }

    /// A modifier, with its sign.
    pub fn signed(self, percent: Percent) -> String {
        format!(
            "{}{} %",
            if percent.0 > 0 { "+" } else { "" },
            self.localise(percent.to_string())
        )
    }

    /// Modifiers from one to another.
    pub fn signed_span(self, Span { low, high }: Span<Percent>) -> String {
        let start = if low == high {
            String::new()
        } else {
            self.signed(low).replace(" %", "…")
        };
        start + &self.signed(high)
    }

    pub fn span<T: TryInto<i64>>(self, Span { low, high }: Span<T>) -> String {
        between(self.whole(low), self.whole(high))
    }

    /// Base points, which are counted in hundredths.
    pub fn base_points(self, hundredths: Span<u64>) -> String {
        let Span { low, high } = hundredths.map(|end| self.trimmed(end as f64 / POINT as f64, 2));
        between(low, high)
    }

    pub fn tenths(self, amount: Tenths) -> String {
        self.trimmed(amount.get(), 1)
    }

    /// A chance that a player gave.
    pub fn likelihood(self, likelihood: Likelihood) -> String {
        self.brief(f64::from(likelihood.hundredths()) / 100.0) + " %"
    }

    /// "a, b and c".
    pub fn list(self, items: impl IntoIterator<Item = impl Display>) -> String {
        let mut items: Vec<_> = items.into_iter().map(|item| item.to_string()).collect();
        let last = items.pop().unwrap_or_default();
        if items.is_empty() {
            last
        } else {
            t!(self, "list-and", last = &last, rest = items.join(", "))
        }
    }
}

fn between(low: String, high: String) -> String {
    if low == high {
        low
    } else {
        format!("{low}–{high}")
    }
}

/// One decimal of a percent, or two within a tenth of either end.
pub(super) fn usual_places(chance: Chance) -> usize {
    if (0.001..=0.999).contains(&chance.get()) {
        1
    } else {
        2
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_settled_reads_0_or_100() {
        let chance = |hits, misses| Lang::En.chance(Chance::of(hits, misses));
        assert_eq!(chance(1680.0, 1.0), "99.94 %");
        assert_eq!(chance(1e9, 1.0), ">99.99 %");
        assert_eq!(chance(1.0, 1e9), "<0.01 %");
        assert_eq!(chance(1.0, 0.0), "100 %");
        assert_eq!(chance(0.0, 1.0), "0 %");
        assert_eq!(Lang::En.share(1.0, false, 3), ">99.999 %");
    }

    #[test]
    fn each_language_writes_numbers_its_own_way() {
        assert_eq!(Lang::En.decimal(-1234567.25, 2), "−1,234,567.25");
        assert_eq!(Lang::Fi.decimal(1234.5, 1), "1\u{a0}234,5");
        assert_eq!(Lang::En.brief(1000.0), "1,000");
        assert_eq!(Lang::Fi.signed(Percent(-125)), "−12,5 %");
    }
}
