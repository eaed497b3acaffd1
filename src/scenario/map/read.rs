//! Reads the areas and nations of a campaign file.

use super::Map;
use super::names::Names;
use crate::error::{Cause, MapFault, Result};
use crate::limits::Limit;
use crate::rules::map::{Area, Campaign, Nation, NationId};
use crate::rules::{Terms, Terrain};
use crate::scenario::draft::{parse_name, stem};
use crate::scenario::tree::Node;
use crate::scenario::words::Vocabulary;

/// A key's spellings, folded. The first is the one that is written.
pub(super) type Spellings = &'static [&'static str];

pub(super) const NATIONS: Spellings = &["nations", "valtiot"];
pub(super) const HOPELESS: Spellings = &["hopeless", "toivoton", "toivottomat"];
pub(super) const CITIES_ELSEWHERE: Spellings = &["cities-elsewhere", "kaupunkeja-muualla"];
pub(super) const AREAS: Spellings = &["areas", "alueet"];
pub(super) const OWNER: Spellings = &["owner", "omistaja"];
pub(super) const HOMELAND: Spellings = &["homeland", "kotimaa"];
pub(super) const FORTIFIED: Spellings = &["fortified", "linnoitettu", "linnoitteet"];

/// A campaign file whose turns have not been read.
pub(in crate::scenario) struct MapFile<'a> {
    pub map: Map,
    pub turns: Option<&'a Node>,
}

struct Reader<'a> {
    terms: &'a Terms,
    /// As far as it has been read.
    map: Map,
    /// Whether the file lists its nations, rather than naming them only as owners.
    nations_listed: bool,
}

/// The neighbours that an area names, which are looked up once every area is known.
struct Links<'a> {
    borders: &'a [Node],
    fortified: &'a [Node],
}

fn items(list: Option<&Node>) -> &[Node] {
    list.map_or(&[], Node::items)
}

impl<'a> MapFile<'a> {
    pub fn read(root: &'a Node, file: &str, terms: &Terms) -> Result<Self> {
        let [name, _notes, nations, hopeless, elsewhere, areas, turns] = root.fields([
            &["name", "nimi"],
            &["notes", "huomautukset"],
            NATIONS,
            HOPELESS,
            CITIES_ELSEWHERE,
            AREAS,
            &["turns", "vuorot"],
        ])?;
        let start = Campaign {
            name: name.map_or(Ok(stem(file)), |name| name.read(parse_name))?,
            areas: Vec::new(),
            nations: Vec::new(),
            attacks: Vec::new(),
            turns: Vec::new(),
        };
        let mut reader = Reader {
            terms,
            map: Map {
                start,
                area_names: Names::default(),
                nation_names: Names::default(),
            },
            nations_listed: nations.is_some(),
        };
        for nation in items(nations) {
            nation.read(|name| reader.map.nation_names.intern(name))?;
        }
        reader.read_areas(root.require(areas, "areas")?)?;
        reader.map.start.nations = reader.nations(items(hopeless), items(elsewhere))?;
        Ok(Self {
            map: reader.map,
            turns,
        })
    }
}

impl Reader<'_> {
    /// Any name makes a nation, so a slip in one would quietly give an area to a third party.
    fn owner(&mut self, name: &str) -> Result<NationId> {
        // "Team A" beside "Team B", or "Red1" beside "Red2", is no slip.
        let is_word = name.len() > 3 && name.chars().all(char::is_alphabetic);
        match self.map.nation(name) {
            Err(unknown) if !self.nations_listed => match unknown.cause() {
                Cause::UnknownNation {
                    name,
                    similar: Some(other),
                } if is_word => Err(Cause::SimilarNations {
                    name: name.clone(),
                    other: other.clone(),
                }
                .into()),
                _ => self.map.nation_names.intern(name),
            },
            listed => listed,
        }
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
                let other = border.read(|name| self.map.area(name))?;
                if other != id && !self.map.start.areas[id].borders.contains(&other) {
                    self.map.start.areas[id].borders.push(other);
                    self.map.start.areas[other].borders.push(id);
                }
            }
        }
        for (id, links) in links.iter().enumerate() {
            let against = links
                .fortified
                .iter()
                .map(|node| node.read(|name| self.map.neighbour(id, name)));
            self.map.start.areas[id].fortified = against.collect::<Result<_>>()?;
        }
        Ok(())
    }

    fn read_area<'a>(&mut self, name: &str, node: &'a Node) -> Result<Links<'a>> {
        let [owner, terrain, homeland, borders, fortified] = node.fields([
            OWNER,
            &["terrain", "maasto"],
            HOMELAND,
            &["borders", "rajat"],
            FORTIFIED,
        ])?;
        let id = self.map.area_names.intern(name)?;
        let terrain = terrain.map_or(Ok(Terrain::NORMAL), |node| {
            node.read(|text| self.terms.parse_terrain(text))
        })?;
        let city = self.terms.is_city(terrain);
        let homeland = homeland.map_or(Ok(city), |node| node.read(bool::parse))?;
        if id < self.map.start.areas.len() {
            return Err(Cause::RepeatedKey.into());
        } else if homeland && !city {
            return Err(Cause::HomelandOutsideCity.into());
        }
        let owner = node
            .require(owner, "owner")?
            .read(|name| self.owner(name))?;
        let name = self.map.area_names.listed[id].clone();
        self.map.start.areas.push(Area {
            name,
            owner,
            terrain,
            city,
            homeland,
            borders: Vec::new(),
            fortified: Vec::new(),
        });
        Ok(Links {
            borders: items(borders),
            fortified: items(fortified),
        })
    }

    /// A nation with no city on the map has some elsewhere, unless it is listed as hopeless.
    fn nations(&self, hopeless: &[Node], with_cities_elsewhere: &[Node]) -> Result<Vec<Nation>> {
        let map = &self.map;
        let nation = |(id, name): (_, &String)| Nation {
            name: name.clone(),
            cities_elsewhere: !map.start.has_city(id),
        };
        let names = map.nation_names.listed.iter();
        let mut nations: Vec<_> = names.enumerate().map(nation).collect();
        for node in hopeless {
            let id = node.read(|name| map.nation(name))?;
            if map.start.has_city(id) {
                let nation = nations[id].name.clone();
                return Err(Cause::HopelessWithCity { nation }.at(&node.place));
            }
            nations[id].cities_elsewhere = false;
        }
        for node in with_cities_elsewhere {
            let id = node.read(|name| map.nation(name))?;
            let is_hopeless = !nations[id].cities_elsewhere && !map.start.has_city(id);
            if is_hopeless {
                let nation = nations[id].name.clone();
                return Err(
                    Cause::from(MapFault::HopelessWithCitiesElsewhere { nation }).at(&node.place),
                );
            }
            nations[id].cities_elsewhere = true;
        }
        Ok(nations)
    }
}
