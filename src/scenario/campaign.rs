//! Reads a campaign file into a map and its attacks.

use rustc_hash::FxHashMap;

use super::army::{parse_army, parse_forecast};
use super::draft::{parse_name, stem};
use super::number::unreadable;
use super::text::{clean, excerpt, fold, nearest};
use super::tree::Node;
use super::words::Vocabulary;
use crate::error::{Cause, FileKind, Result, Wanted};
use crate::limits::Limit;
use crate::rules::Terrain;
use crate::rules::map::{Area, AreaId, Attack, Campaign, Nation, NationId, Turn};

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

#[derive(Default)]
struct Reader {
    area_names: Names,
    nation_names: Names,
    /// Whether the file lists its nations, rather than naming them only as owners.
    nations_listed: bool,
    areas: Vec<Area>,
}

/// Reads a campaign. `file` is its name, for messages and as the campaign's default name.
pub fn read(text: &str, file: &str) -> Result<Campaign> {
    let root = Node::parse(text, file, FileKind::Campaign)?;
    let [name, _notes, nations, hopeless, areas, turns] = root.fields([
        &["name", "nimi"],
        &["notes", "huomautukset"],
        &["nations", "valtiot"],
        &["hopeless", "toivoton", "toivottomat"],
        &["areas", "alueet"],
        &["turns", "vuorot"],
    ])?;
    let mut reader = Reader::default();
    for nation in nations.map_or(&[][..], Node::items) {
        nation.read(|name| reader.nation_names.intern(name))?;
    }
    reader.nations_listed = nations.is_some();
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

impl Reader {
    fn area(&self, name: &str) -> Result<AreaId> {
        self.area_names
            .find(name, |name, nearest| Cause::UnknownArea { name, nearest })
    }

    fn nation(&self, name: &str) -> Result<NationId> {
        self.nation_names
            .find(name, |name, nearest| Cause::UnknownNation { name, nearest })
    }

    /// Any name makes a nation, so a slip in one would quietly give an area to a third party.
    fn owner(&mut self, name: &str) -> Result<NationId> {
        // "Team A" beside "Team B", or "Red1" beside "Red2", is no slip.
        let is_word = name.len() > 3 && name.chars().all(char::is_alphabetic);
        match self.nation(name) {
            Err(unknown) if !self.nations_listed => match unknown.cause() {
                Cause::UnknownNation {
                    name,
                    nearest: Some(other),
                } if is_word => Err(Cause::SimilarNations(name.clone(), other.clone()).into()),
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
        let apart = || Cause::NoBorder(area.name.clone(), self.areas[other].name.clone()).into();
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
            let [owner, terrain, homeland, borders, fortified] = node.fields([
                &["owner", "omistaja"],
                &["terrain", "maasto"],
                &["homeland", "kotimaa"],
                &["borders", "rajat"],
                &["fortified", "linnoitettu", "linnoitteet"],
            ])?;
            let id = self
                .area_names
                .intern(name)
                .map_err(|error| error.at(&node.place))?;
            let terrain = terrain.map_or(Ok(Terrain::Normal), |node| node.read(Terrain::parse))?;
            let city = terrain == Terrain::City;
            let homeland = homeland.map_or(Ok(city), |node| node.read(bool::parse))?;
            if id < self.areas.len() {
                return Err(Cause::RepeatedKey.at(&node.place));
            } else if homeland && !city {
                return Err(Cause::HomelandOutsideCity.at(&node.place));
            }
            let owner = node
                .require(owner, "owner")?
                .read(|name| self.owner(name))?;
            let name = self.area_names.listed[id].clone();
            let (borders, fortified) = (borders.map_or(&[][..], Node::items), fortified);
            links.push((borders, fortified.map_or(&[][..], Node::items)));
            self.areas.push(Area {
                name,
                owner,
                terrain,
                homeland,
                borders: vec![],
                fortified: vec![],
            });
        }
        for (id, (borders, _)) in links.iter().enumerate() {
            for border in *borders {
                let other = border.read(|name| self.area(name))?;
                if other != id && !self.areas[id].borders.contains(&other) {
                    self.areas[id].borders.push(other);
                    self.areas[other].borders.push(id);
                }
            }
        }
        for (id, (_, fortified)) in links.iter().enumerate() {
            let against = fortified
                .iter()
                .map(|node| node.read(|name| self.neighbour(id, name)));
            self.areas[id].fortified = against.collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn nations(&self, hopeless: Option<&Node>) -> Result<Vec<Nation>> {
        let has_city = |id| {
            self.areas
                .iter()
                .any(|area| area.owner == id && area.terrain == Terrain::City)
        };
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
                return Err(Cause::HopelessWithCity(nations[id].name.clone()).at(&node.place));
            }
            nations[id].cities_elsewhere = false;
        }
        Ok(nations)
    }

    fn read_turn(&self, turn: &Node, campaign: &mut Campaign) -> Result<()> {
        let [weather, attacks, _notes] = turn.fields([
            &["weather", "saa"],
            &["attacks", "hyokkaykset"],
            &["notes", "name"],
        ])?;
        let first = campaign.attacks.len();
        for node in attacks.map_or(&[][..], Node::items) {
            let attack = self.read_attack(node)?;
            if campaign.attacks[first..]
                .iter()
                .any(|other| other.target == attack.target)
            {
                return Err(
                    Cause::AttackedTwice(self.areas[attack.target].name.clone()).at(&node.place)
                );
            }
            campaign
                .full_battle(&attack)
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
        let [target, by, from, defender, _notes] = node.fields([
            &["target", "kohde"],
            &["by", "hyokkaaja"],
            &["from", "mista"],
            &["defender", "puolustaja"],
            &["notes", "name"],
        ])?;
        let target = node
            .require(target, "target")?
            .read(|name| self.area(name))?;
        let origins = node.require(from, "from")?.entries()?;
        node.require(origins.first().map(|origin| &origin.1), "from")?;
        Limit::Origins
            .check(origins.len() as u64)
            .map_err(|error| error.at(&node.place))?;
        let origin = |(name, army): &(String, Node)| {
            army.read(|units| Ok((self.neighbour(target, name)?, parse_army(units)?)))
        };
        Ok(Attack {
            target,
            by: node.require(by, "by")?.read(|name| self.nation(name))?,
            from: origins.iter().map(origin).collect::<Result<_>>()?,
            defender: node.require(defender, "defender")?.read(parse_army)?,
        })
    }
}
