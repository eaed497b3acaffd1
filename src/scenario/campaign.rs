//! Reads a campaign file: a map, and the attacks that are planned on it.

use super::army::parse_army;
use super::battle_setting::parse_likelihood;
use super::forecast::parse_forecast;
use super::keys::BattleKey;
use super::map::{Map, MapFile};
use super::tree::Node;
use crate::error::{Cause, FileKind, Result};
use crate::limits::Limit;
use crate::rules::map::{Attack, Campaign, Turn};
use crate::rules::{ByCondition, Likelihood, Rules, Terms};

struct Reader<'a> {
    terms: &'a Terms,
    map: Map,
}

impl Campaign {
    /// Reads a campaign file. `file` is its name, for messages and as the campaign's default name.
    pub fn from_toml(text: &str, file: &str, rules: &Rules) -> Result<Self> {
        read(text, file, &rules.terms)
    }
}

pub fn read(text: &str, file: &str, terms: &Terms) -> Result<Campaign> {
    let root = Node::parse(text, file, FileKind::Campaign)?;
    let MapFile { map, turns } = MapFile::read(&root, file, terms)?;
    let mut campaign = map.start.clone();
    let reader = Reader { terms, map };
    for turn in root.require(turns, "turns")?.items() {
        reader
            .read_turn(turn, &mut campaign)
            .map_err(|error| error.at(&turn.place))?;
    }
    Ok(campaign)
}

impl Reader<'_> {
    fn read_turn(&self, turn: &Node, campaign: &mut Campaign) -> Result<()> {
        let [weather, attacks, _notes] = turn.fields([
            &["weather", "saa"],
            &["attacks", "hyokkaykset"],
            &["notes", "name", "huomautukset", "nimi"],
        ])?;
        let first = campaign.attacks.len();
        for node in attacks.map_or(&[][..], Node::items) {
            let attack = self.read_attack(node)?;
            if campaign.attacks[first..]
                .iter()
                .any(|other| other.target == attack.target)
            {
                return Err(Cause::AttackedTwice {
                    area: self.map.start.areas[attack.target].name.clone(),
                }
                .at(&node.place));
            }
            campaign
                .full_battle(&attack, self.terms)
                .map_err(|error| error.at(&node.place))?;
            campaign.attacks.push(attack);
            Limit::Attacks.check(campaign.attacks.len() as u64)?;
        }
        let weather = weather
            .map(|node| node.read(parse_forecast))
            .transpose()?
            .unwrap_or_default();
        campaign.turns.push(Turn {
            weather,
            attacks: first..campaign.attacks.len(),
        });
        Limit::Attacks.check(campaign.turns.len() as u64).map(drop)
    }

    fn read_attack(&self, node: &Node) -> Result<Attack> {
        let is_condition = |name: &str| {
            matches!(
                BattleKey::find(name, self.terms),
                Some(BattleKey::Condition(_) | BattleKey::Hopeless)
            )
        };
        let [target, by, from, defender, _notes] = node.fields_except(
            is_condition,
            [
                &["target", "kohde"],
                &["by", "hyokkaaja"],
                &["from", "mista"],
                &["defender", "puolustaja"],
                &["notes", "name", "huomautukset", "nimi"],
            ],
        )?;
        let target = node
            .require(target, "target")?
            .read(|name| self.map.area(name))?;
        let origins = node.require(from, "from")?.entries()?;
        node.require(origins.first().map(|origin| &origin.1), "from")?;
        Limit::Origins
            .check(origins.len() as u64)
            .map_err(|error| error.at(&node.place))?;
        let origin = |(name, army): &(String, Node)| {
            army.read(|units| {
                Ok((
                    self.map.neighbour(target, name)?,
                    parse_army(units, self.terms)?,
                ))
            })
        };
        Ok(Attack {
            target,
            by: node.require(by, "by")?.read(|name| self.map.nation(name))?,
            from: origins.iter().map(origin).collect::<Result<_>>()?,
            defender: node
                .require(defender, "defender")?
                .read(|units| parse_army(units, self.terms))?,
            conditions: self.read_conditions(node)?,
        })
    }

    /// The conditions that house rules add are keys of an attack.
    fn read_conditions(&self, attack: &Node) -> Result<ByCondition<Likelihood>> {
        let mut given = ByCondition::<Option<Likelihood>>::default();
        for (name, node) in attack.entries()? {
            let condition = match BattleKey::find(name, self.terms) {
                Some(BattleKey::Condition(condition)) if !condition.is_standard() => condition,
                Some(BattleKey::Condition(_) | BattleKey::Hopeless) => {
                    return Err(Cause::FollowsFromMap.at(&node.place));
                }
                _ => continue,
            };
            if given[condition]
                .replace(node.read(parse_likelihood)?)
                .is_some()
            {
                return Err(Cause::RepeatedKey.at(&node.place));
            }
        }
        Ok(ByCondition::from_fn(|condition| {
            given[condition].unwrap_or_default()
        }))
    }
}
