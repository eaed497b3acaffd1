//! Reads a campaign file into a map and its attacks.

use rustc_hash::FxHashMap;

use super::army::parse_army;
use super::battle_setting::parse_likelihood;
use super::draft::{parse_name, stem};
use super::forecast::parse_forecast;
use super::keys::BattleKey;
use super::number::unreadable;
use super::text::{clean, excerpt, fold, nearest};
use super::tree::Node;
use super::words::Vocabulary;
use crate::error::{Cause, FileKind, Result, Wanted};
use crate::limits::Limit;
use crate::rules::map::{Area, AreaId, Attack, Campaign, Nation, NationId, Turn};
use crate::rules::{Rules, ByCondition, Likelihood, Terms, Terrain};

/// Names in order of appearance. Letter case does not tell two apart, but an accent does.
#[derive(Default)]
struct Names {
    listed: Vec<String>,
    positions: FxHashMap<String, usize>,
}

impl Names {
    fn position(&self, name: &str) -> Option<usize> {
        self.positions.get(&clean(name).to_lowercase()).copied()
    }

    fn find(&self, name: &str, unknown: fn(String, Option<String>) -> Cause) -> Result<usize> {
        self.position(name).ok_or_else(|| {
            let folded: Vec<_> = self.listed.iter().map(|known| fold(known)).collect();
            let nearest = nearest(
                &fold(name),
                folded.iter().map(String::as_str).zip(&self.listed),
            );
            unknown(excerpt(name), nearest.cloned()).into()
        })
    }

    fn intern(&mut self, name: &str) -> Result<usize> {
        let name = parse_name(name)?;
        if name.is_empty() {
            return Err(Cause::MissingKey.into());
        }
        Ok(*self
            .positions
            .entry(name.to_lowercase())
            .or_insert_with(|| {
                self.listed.push(name);
                self.listed.len() - 1
            }))
    }
}

struct Reader<'a> {
    terms: &'a Terms,
    area_names: Names,
    nation_names: Names,
    /// Whether the file lists its nations, rather than naming them only as owners.
    nations_listed: bool,
    areas: Vec<Area>,
}

/// The neighbours that an area names, which are looked up once every area is known.
struct Links<'a> {
    borders: &'a [Node],
    fortified: &'a [Node],
}

impl Campaign {
    /// Reads a campaign file. `file` is its name, for messages and as the campaign's default name.
    pub fn from_toml(text: &str, file: &str, rules: &Rules) -> Result<Self> {
        read(text, file, &rules.terms)
    }
}

pub fn read(text: &str, file: &str, terms: &Terms) -> Result<Campaign> {
    let root = Node::parse(text, file, FileKind::Campaign)?;
    let [name, _notes, nations, hopeless, areas, turns] = root.fields([
        &["name", "nimi"],
        &["notes", "huomautukset"],
        &["nations", "valtiot"],
        &["hopeless", "toivoton", "toivottomat"],
        &["areas", "alueet"],
        &["turns", "vuorot"],
    ])?;
    let mut reader = Reader {
        terms,
        area_names: Names::default(),
        nation_names: Names::default(),
        nations_listed: nations.is_some(),
        areas: Vec::new(),
    };
    for nation in nations.map_or(&[][..], Node::items) {
        nation.read(|name| reader.nation_names.intern(name))?;
    }
    reader.read_areas(root.require(areas, "areas")?)?;
    let mut campaign = Campaign {
        name: name.map_or(Ok(stem(file)), |name| name.read(parse_name))?,
        nations: reader.nations(hopeless)?,
        areas: reader.areas.clone(),
        attacks: Vec::new(),
        turns: Vec::new(),
    };
    for turn in root.require(turns, "turns")?.items() {
        reader
            .read_turn(turn, &mut campaign)
            .map_err(|error| error.at(&turn.place))?;
    }
    Ok(campaign)
}

impl Reader<'_> {
    fn area(&self, name: &str) -> Result<AreaId> {
        self.area_names
            .find(name, |name, similar| Cause::UnknownArea { name, similar })
    }

    fn nation(&self, name: &str) -> Result<NationId> {
        self.nation_names
            .find(name, |name, similar| Cause::UnknownNation { name, similar })
    }

    /// Any name makes a nation, so a slip in one would quietly give an area to a third party.
    fn owner(&mut self, name: &str) -> Result<NationId> {
        // "Team A" beside "Team B", or "Red1" beside "Red2", is no slip.
        let is_word = name.len() > 3 && name.chars().all(char::is_alphabetic);
        match self.nation(name) {
            Err(unknown) if !self.nations_listed => match unknown.cause() {
                Cause::UnknownNation {
                    name,
                    similar: Some(other),
                } if is_word => Err(Cause::SimilarNations {
                    name: name.clone(),
                    other: other.clone(),
                }
                .into()),
                _ => self.nation_names.intern(name),
            },
            listed => listed,
        }
    }

    fn neighbour(&self, of: AreaId, name: &str) -> Result<AreaId> {
        if ["true", "false"].contains(&name) && self.area(name).is_err() {
            return Err(unreadable(name, Wanted::Neighbours));
        }
        let (area, other) = (&self.areas[of], self.area(name)?);
        let apart = || {
            Cause::NoBorder {
                area: area.name.clone(),
                other: self.areas[other].name.clone(),
            }
            .into()
        };
        area.borders
            .contains(&other)
            .then_some(other)
            .ok_or_else(apart)
    }

    fn read_areas(&mut self, table: &Node) -> Result<()> {
        let entries = table.entries()?;
        Limit::Areas
            .check(entries.len() as u64)
            .map_err(|error| error.at(&table.place))?;
        let mut links = Vec::new();
        for (name, node) in entries {
            links.push(
                self.read_area(name, node)
                    .map_err(|error| error.at(&node.place))?,
            );
        }
        for (id, links) in links.iter().enumerate() {
            for border in links.borders {
                let other = border.read(|name| self.area(name))?;
                if other != id && !self.areas[id].borders.contains(&other) {
                    self.areas[id].borders.push(other);
                    self.areas[other].borders.push(id);
                }
            }
        }
        for (id, links) in links.iter().enumerate() {
            let against = links
                .fortified
                .iter()
                .map(|node| node.read(|name| self.neighbour(id, name)));
            self.areas[id].fortified = against.collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn read_area<'a>(&mut self, name: &str, node: &'a Node) -> Result<Links<'a>> {
        let [owner, terrain, homeland, borders, fortified] = node.fields([
            &["owner", "omistaja"],
            &["terrain", "maasto"],
            &["homeland", "kotimaa"],
            &["borders", "rajat"],
            &["fortified", "linnoitettu", "linnoitteet"],
        ])?;
        let id = self.area_names.intern(name)?;
        let terrain = terrain.map_or(Ok(Terrain::NORMAL), |node| {
            node.read(|text| self.terms.parse_terrain(text))
        })?;
        let city = self.terms.is_city(terrain);
        let homeland = homeland.map_or(Ok(city), |node| node.read(bool::parse))?;
        if id < self.areas.len() {
            return Err(Cause::RepeatedKey.into());
        } else if homeland && !city {
            return Err(Cause::HomelandOutsideCity.into());
        }
        let owner = node
            .require(owner, "owner")?
            .read(|name| self.owner(name))?;
        let name = self.area_names.listed[id].clone();
        self.areas.push(Area {
            name,
            owner,
            terrain,
            city,
            homeland,
            borders: Vec::new(),
            fortified: Vec::new(),
        });
        Ok(Links {
            borders: borders.map_or(&[], Node::items),
            fortified: fortified.map_or(&[], Node::items),
        })
    }

    fn nations(&self, hopeless: Option<&Node>) -> Result<Vec<Nation>> {
        let has_city = |id| self.areas.iter().any(|area| area.owner == id && area.city);
        let nation = |(id, name): (_, &String)| Nation {
            name: name.clone(),
            cities_elsewhere: !has_city(id),
        };
        let mut nations: Vec<_> = self
            .nation_names
            .listed
            .iter()
            .enumerate()
            .map(nation)
            .collect();
        for node in hopeless.map_or(&[][..], Node::items) {
            let id = node.read(|name| self.nation(name))?;
            if has_city(id) {
                return Err(Cause::HopelessWithCity {
                    nation: nations[id].name.clone(),
                }
                .at(&node.place));
            }
            nations[id].cities_elsewhere = false;
        }
        Ok(nations)
    }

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
                    area: self.areas[attack.target].name.clone(),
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
            .read(|name| self.area(name))?;
        let origins = node.require(from, "from")?.entries()?;
        node.require(origins.first().map(|origin| &origin.1), "from")?;
        Limit::Origins
            .check(origins.len() as u64)
            .map_err(|error| error.at(&node.place))?;
        let origin = |(name, army): &(String, Node)| {
            army.read(|units| {
                Ok((
                    self.neighbour(target, name)?,
                    parse_army(units, self.terms)?,
                ))
            })
        };
        Ok(Attack {
            target,
            by: node.require(by, "by")?.read(|name| self.nation(name))?,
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
