use itertools::Itertools;

use super::{assert_refused, marines};
use crate::rules::{Arm, Condition, Field, Rules, Side, Terrain, Weather};
use crate::scenario::{campaign, library, toml_key};

#[test]
fn the_constants_name_what_the_standard_game_declares() {
    let rules = Rules::default();
    assert_eq!(
        ["infantry", "artillery", "armour", "air"].map(|name| rules.arm(name)),
        [Arm::INFANTRY, Arm::ARTILLERY, Arm::ARMOUR, Arm::AIR].map(Some)
    );
    assert_eq!(
        ["normal", "broken", "city"].map(|name| rules.terrain(name)),
        [Terrain::NORMAL, Terrain::BROKEN, Terrain::CITY].map(Some)
    );
    for (heading, condition) in [
        ("Linnoitteet", Condition::FORTIFIED),
        ("Uhka saarrostuksesta", Condition::ENCIRCLED),
        ("Kotimaan puolustus", Condition::HOMELAND),
        ("attacker-hopeless", Condition::ATTACKER_HOPELESS),
        (
            "Toivoton taistelu (puolustaja)",
            Condition::DEFENDER_HOPELESS,
        ),
    ] {
        assert_eq!(rules.condition(heading), Some(condition), "{heading}");
    }
}

#[test]
fn the_first_baseline_shows_no_change() {
    let baseline: serde_json::Value =
        serde_json::from_str(include_str!("../../../tests/data/baseline-1.json")).unwrap();
    let saved = serde_json::from_value(baseline["rules"].clone()).unwrap();
    assert_eq!(Rules::default().changes_from(&saved), []);
    let changed = Rules::default().with([("koukkaus.osuus", "25")]).unwrap();
    assert_eq!(changed.changes_from(&saved)[0].from.as_deref(), Some("0"));
}

#[test]
fn the_entries_of_any_example_read_back_as_the_same_rules() {
    let more = [
        ("new.arms.lentävä tykki", "{ ground = false }"),
        ("units.lentävä tykki", "1.5"),
        ("units.air.defender.bad", "0"),
        ("prices", "{ jv = 0.5, budget = 30 }"),
    ];
    for (path, text) in library::files()
        .into_iter()
        .filter(|(path, _)| path.starts_with("rules/"))
    {
        let rules = Rules::from_toml(text, &path).unwrap();
        let rules = if path.contains("marines") {
            rules
        } else {
            rules.with(more).unwrap()
        };
        let lines = rules.entries().into_iter().map(|(key, value)| {
            format!(
                "{} = {value}",
                key.name(rules.terms()).split('.').map(toml_key).join(".")
            )
        });
        assert_eq!(
            Rules::from_toml(&lines.format("\n").to_string(), "").unwrap(),
            rules
        );
        let changes = rules.nonstandard();
        assert_eq!(
            Rules::default()
                .with(changes.iter().map(|(key, text)| (&**key, &**text)))
                .unwrap(),
            rules
        );
    }
}

#[test]
fn a_new_terrain_follows_its_like_except_where_it_is_named() {
    let armour_after = |key, value| {
        let rules = marines().with([(key, value)]).unwrap();
        let field = Field {
            terrain: rules.terrain("Vuoristo").unwrap(),
            weather: Weather::Bad,
        };
        [Arm::ARMOUR, Arm::INFANTRY].map(|arm| rules.unit_value(Side::Attacker, arm, field).get())
    };
    assert_eq!(
        armour_after("units", "{ armour.broken = 2, infantry.broken = 2 }"),
        [0.5, 2.0]
    );
    assert_eq!(armour_after("units.armour.bad", "7"), [7.0, 1.0]);
    assert_eq!(
        armour_after("units.infantry", "{ broken = 2, bad = 3, attacker = 4 }"),
        [0.5, 2.0]
    );
    assert_eq!(
        armour_after("units.infantry", "{ bad = 3, attacker = 4 }"),
        [0.5, 3.0]
    );
}

#[test]
fn a_mistake_in_a_rules_file_is_refused_with_its_line() {
    for (text, message) in [
        ("[luck]\nstep = 3", "divide luck.range"),
        ("[luck]\nrange = 0.5", "divide luck.range"),
        ("luck.faces = [0]\nluck.range = 5", "one or the other"),
        ("[luck]\nfaces = []", "luck.faces"),
        (
            "[modifiers]\nfortifcation = 3",
            "did you mean \"modifiers.fortification\"?",
        ),
        ("[modifiers]\nsuperiority = 0", "at least 1"),
        ("[modifiers]\nhomeland = 1.25", "tenths"),
        ("[units]\nair = { good = -1 }", "at least 0"),
        ("[units]\nmarines = 1", "under [new.arms]"),
        ("[units]\narmour.mountain = 1", "under [new.terrains]"),
        ("[modifiers]\nriver = 1", "under [new.conditions]"),
        ("[new.arm]\nmarines = {}", "unknown key"),
        ("[flanking]\nshare = 101", "0 to 100"),
        ("[outcome]\nties = attacker", "quotes"),
        ("[new.arms]\nmarines = {}", "units.marines = 1"),
        (
            "[new.arms]\nmarines = { also = ['PA'] }",
            "\"PA\" already means",
        ),
        ("[new.arms]\ninfantry = {}", "already means"),
        ("[new.arms]\nbudget = {}", "already means"),
        ("[new.arms]\njv2 = {}", "already means"),
        ("[new.arms]\ntotal = {}", "already means"),
        (
            "[new.conditions]\nseed = { side = 'attacker' }",
            "already means",
        ),
        (
            "[new.conditions]\nchance = { side = 'attacker' }",
            "already means",
        ),
        ("[new.arms]\n'a/b' = {}", "only letters and digits"),
        ("[new.terrains]\nbad = { like = 'city' }", "already means"),
        ("[new.terrains]\nswamp = {}", "add like"),
        (
            "[new.terrains]\nswamp = { like = 'swamp' }",
            "normal, broken or city",
        ),
        ("[new.conditions]\nriver = {}", "add side"),
        (
            "[new.conditions]\nriver = { side = 'attacker' }",
            "modifiers.river = 10",
        ),
        (
            "modifiers.river = 1\nnew.conditions.river = { side = 'attacker', flankable = true }",
            "only a defender's",
        ),
    ] {
        assert_refused(Rules::from_toml(text, "r.toml"), message);
        assert_refused(Rules::from_toml(text, "r.toml"), "r.toml, line 2");
    }
}

#[test]
fn a_campaign_takes_what_house_rules_add() {
    let text = "[areas]\nA = { owner = 'Red', borders = ['B'] }\nB = { owner = 'Blue', terrain = 'mountain' }\n\
        [[turns]]\n[[turns.attacks]]\ntarget = 'B'\nby = 'Red'\nfrom = { A = '5 MJV' }\ndefender = '3 or 4 jv'\n";
    let rules = marines();
    let read = |more| campaign::read(&format!("{text}{more}"), "c.toml", rules.terms());
    let attack = &read("river = '30%'").unwrap().attacks[0];
    assert_eq!(
        attack.conditions[rules.condition("river").unwrap()].to_string(),
        "30%"
    );
    assert_refused(read("fortified = true"), "the map decides");
}
