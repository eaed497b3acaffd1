//! Seeded house rules.

use super::*;

/// House rules with few luck faces, so that brute force is quick. Numbers are in tenths.
#[derive(Clone, Debug)]
pub struct House {
    infantry: i64,
    artillery_by_side: [i64; 2],
    marines: i64,
    pub superiority: i64,
    pub ratio: Option<i64>,
    pub counts: &'static str,
    pub effect: &'static str,
    /// In whole percent.
    pub share: i64,
    pub fortification: i64,
    pub bunkers: i64,
    pub hopeless: i64,
    pub faces: Vec<i64>,
    pub applied: &'static str,
    pub halves: &'static str,
    pub ties: &'static str,
}

impl House {
    pub fn value(&self, arm: usize, side: usize, terrain: &str, weather: usize) -> i64 {
        match (ARMS[arm], terrain) {
            ("infantry", _) => self.infantry,
            ("artillery", _) => self.artillery_by_side[side],
            ("armour", "normal" | "steppe") => [40, 40, 30][weather],
            ("armour", "mountain") => 5,
            ("armour", _) => 10,
            ("air", _) => [30, 20, 10][weather],
            ("marines", _) => self.marines,
            _ => [8, 8, 21][weather],
        }
    }

    pub fn toml(&self) -> String {
        let number = |tenths: i64| tenths as f64 / 10.0;
        let lines = [
            "new.arms = { marines = {}, drones = { ground = false } }".into(),
            "new.terrains = { mountain = { like = 'broken' }, steppe = { like = 'normal' } }"
                .into(),
            "new.conditions.river = { side = 'attacker' }".into(),
            "new.conditions.bunkers = { side = 'defender', flankable = true }".into(),
            format!("units.infantry = {}", number(self.infantry)),
            format!(
                "units.artillery.attacker = {}",
                number(self.artillery_by_side[0])
            ),
            format!(
                "units.artillery.defender = {}",
                number(self.artillery_by_side[1])
            ),
            "units.armour.mountain = 0.5".into(),
            format!("units.marines = {}", number(self.marines)),
            "units.drones = { good = 0.8, variable = 0.8, bad = 2.1 }".into(),
            format!("modifiers.superiority = {}", number(self.superiority)),
            format!("modifiers.fortification = {}", number(self.fortification)),
            format!("modifiers.bunkers = {}", number(self.bunkers)),
            format!("modifiers.hopeless = {}", number(self.hopeless)),
            "modifiers.river = -15".into(),
            format!(
                "superiority.ratio = {}",
                self.ratio
                    .map_or("'none'".into(), |ratio| number(ratio).to_string())
            ),
            format!("superiority.counts = '{}'", self.counts),
            format!(
                "flanking = {{ effect = '{}', share = {} }}",
                self.effect, self.share
            ),
            format!(
                "luck.faces = [{}]",
                self.faces.iter().map(|&face| number(face)).join(", ")
            ),
            format!("luck.applied = '{}'", self.applied),
            format!(
                "outcome = {{ halves = '{}', ties = '{}' }}",
                self.halves, self.ties
            ),
        ];
        lines.join("\n")
    }

    pub fn rules(&self) -> Rules {
        Rules::from_toml(&self.toml(), "random.toml").unwrap()
    }
}

pub fn houses() -> impl Strategy<Value = House> {
    let values = (
        select(&[10, 10, 0, 15][..]),
        select(&[[10, 10], [20, 7], [1, 30]][..]),
        select(&[10, 15][..]),
    );
    let superiority = (
        select(&[10, 15, 20, 32][..]),
        select(&[None, None, Some(10), Some(15), Some(30)][..]),
        select(&["all", "excess"][..]),
    );
    let flanking = (
        select(&["cancels", "proportional"][..]),
        select(&[0, 0, 10, 25][..]),
    );
    let modifiers = (
        select(&[300, 125, 900, -400][..]),
        select(&[250, -150][..]),
        select(&[-200, -950][..]),
    );
    let faces = vec![
        vec![0],
        vec![-200, -100, 0, 0, 100, 200],
        vec![-500, 25, 250],
        vec![100, -1100, 500],
    ];
    let rulings = (
        select(&["summed", "last"][..]),
        select(&["up", "down", "even"][..]),
        select(&["defender", "attacker"][..]),
    );
    (
        values,
        superiority,
        flanking,
        modifiers,
        select(faces),
        rulings,
    )
        .prop_map(|parts| {
            let (values, superiority, (effect, share), modifiers, faces, rulings) = parts;
            let (infantry, artillery_by_side, marines) = values;
            let (superiority, ratio, counts) = superiority;
            let (fortification, bunkers, hopeless) = modifiers;
            let (applied, halves, ties) = rulings;
            House {
                infantry,
                artillery_by_side,
                marines,
                superiority,
                ratio,
                counts,
                effect,
                share,
                fortification,
                bunkers,
                hopeless,
                faces,
                applied,
                halves,
                ties,
            }
        })
}
