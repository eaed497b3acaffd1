//! What is built in code is checked like what is read from a file.

use kta::labels::Bounds;
use kta::{
    Arm, Army, Battle, Campaign, Chances, Effects, Explanation, Extremes, Goal, Item, Need, Odds,
    Outlook, Roll, Rules, Sampling, Scenario, Seed, Setup, Simulation, Sweep, Tuning,
};

fn army(arm: Arm, count: u32) -> Army {
    Army::new([Item::units(arm, count)]).unwrap()
}

#[test]
fn an_army_in_code_is_the_army_in_words() {
    let (air, armour) = (army(Arm::AIR, 2), army(Arm::ARMOUR, 3));
    for (item, text) in [
        (Item::units(Arm::INFANTRY, 8..=12), "8-12 infantry"),
        (Item::one_of([air, armour]), "2 air or 3 armour"),
        (Item::one_of([]), "none"),
        (
            Item::mix(4..=6, [(Arm::INFANTRY, 3), (Arm::AIR, 1)]),
            "4-6 of (3 infantry, 1 air)",
        ),
    ] {
        assert_eq!(
            Army::new([item]),
            Army::parse(text, Rules::standard()),
            "{text}"
        );
    }
    let too_many = Army::new([Item::units(Arm::AIR, u32::MAX)]);
    assert!(too_many.unwrap_err().is_past_limit());
}

#[test]
fn every_question_refuses_an_arm_of_other_rules() {
    let file = include_str!("../../scenarios/rules/marines.toml");
    let own = Rules::from_toml(file, "").unwrap();
    let marines = own.arm("marines").unwrap();
    assert_eq!(own.arm_name(marines), Some("marines"));
    let setup = Setup::new(army(marines, 9), army(Arm::INFANTRY, 9));
    let battle = Battle::new(setup.clone(), &own).unwrap();
    let scenarios = [Scenario::named("Landing", battle.clone()).unwrap()];

    let plan =
        include_str!("../../scenarios/campaigns/way-back.toml").replace("artillery", "marines");
    let campaign = Campaign::from_toml(&plan, "", &own).unwrap();

    let other = Rules::standard();
    assert_eq!(other.arm_name(marines), None);
    let refusal = Some(Battle::new(setup, other).unwrap_err());
    for error in [
        Chances::of(&battle, other).err(),
        Odds::of(&battle, other, true).err(),
        Simulation::of(&battle, other, Sampling::new(10, 1)).err(),
        Extremes::of(&battle, other).err(),
        Explanation::of(&battle, other).err(),
        Effects::of(&battle, other).err(),
        Need::of(&battle, other, Goal::default()).err(),
        Roll::of(&scenarios[0], other, &Seed::new("x").unwrap()).err(),
        Outlook::of(&campaign, other, Sampling::new(10, 1)).err(),
        Sweep::of(&scenarios, &["weather=good,bad"], other).err(),
        Tuning::of(&scenarios, "weather=good,bad", other).err(),
    ] {
        assert_eq!(error, refusal);
    }
}

#[test]
fn bounds_in_code_are_fractions_of_one() {
    let mut scenario = Scenario::new([("attacker", "9jv"), ("defender", "9jv")]).unwrap();
    scenario.labels.expect = Some(Bounds {
        min: 20.0,
        max: 40.0,
    });
    let tuning = Tuning::of(&[scenario], "attacker.infantry=1..20", Rules::standard());
    assert_eq!(tuning.err().unwrap().place().key.as_deref(), Some("expect"));
}
