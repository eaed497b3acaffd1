//! The balance report and its gate.

mod baseline;

use baseline::after_edit;
use serde_json::{Value, json};

use crate::support::{Folder, Run, assert_close, assert_holds, list, number};

const SHEET: &str = "name,attacker,defender,fortified,expect\nBorder,40jv,30jv,x,45%..60%\nSmall,13jv,10jv,x,\nField,40jv,30jv,,90%..\n";
const VARIED: &str = "\
name,attacker,flank,defender,terrain,weather,fortified,river,expect
Crossing,20jv 8 marines,,18-22jv,,good,,x,10%..
Scouted,25jv 3pa 2iv,2jv,\"18-22 of (6jv, 2ty, 1pa)\",mountain,,50%,,
Rumour,12jv,,\"8jv, 0 or 3 air\",city,,,30%,..99%
";
const HOUSE_RULES: &str = "\
new.arms.marines = {}
new.terrains.mountain = { like = 'broken' }
new.conditions.river = { side = 'attacker' }
units.marines = 1.5
modifiers.river = -15
flanking.effect = 'proportional'
expect.fortification = '1.2..1.4'
";
const REPORT: &str = "report in --runs 10k --out out";

fn reported() -> Folder {
    let folder = Folder::with(&[("in/turn.csv", SHEET)]);
    folder.ok(REPORT);
    folder
}

fn figures(folder: &Folder, file: &str) -> Value {
    serde_json::from_str(&folder.read(file)).unwrap()
}

#[test]
fn the_same_inputs_give_the_same_bytes() {
    let (first, second) = (reported(), reported());
    assert_eq!(
        first.read("out/.kta-manifest"),
        second.read("out/.kta-manifest")
    );
    let page = first.read("out/index.html");
    let order = [
        "Passed: 3 scenarios",
        "Odds of the scenarios",
        "Contents",
        "Rules ranked by worth",
        "<h2>Cliffs",
        "<summary>Survey of the rules",
        "<summary>Rules, seed and runs",
        "<summary>Border: 52.8 %",
    ];
    assert!(order.map(|part| page.find(part).unwrap()).is_sorted());
    assert!(!page.contains("src=") && !page.contains(first.path("").to_str().unwrap()));
}

#[test]
fn the_images_written_are_those_that_the_readme_shows() {
    let folder = reported();
    let readme = folder.read("out/README.md");
    let links = readme.lines().filter(|line| line.starts_with("!["));
    let files = links.map(|link| link.rsplit_once('(').unwrap().1.trim_end_matches(')'));
    let mut shown: Vec<_> = files.collect();
    shown.extend([".kta-manifest", "README.md", "balance.csv", "balance.json"]);
    shown.push("index.html");
    shown.sort();
    assert_eq!(folder.names("out"), shown);
}

#[test]
fn every_link_leads_to_a_part_of_the_report() {
    let folder = reported();
    for (file, opening, closing) in [("index.html", "href=\"#", '"'), ("README.md", "](#", ')')] {
        let text = folder.read(&format!("out/{file}"));
        let targets: Vec<_> = text.split(opening).skip(1).collect();
        assert_eq!(targets.len(), 5 + 3, "{file}");
        for target in targets {
            let id = target.split(closing).next().unwrap();
            assert_eq!(text.matches(&format!(" id=\"{id}\"")).count(), 1, "{id}");
        }
    }
}

#[test]
fn what_fails_is_named_first() {
    let folder = Folder::with(&[("in/turn.csv", &SHEET.replace("90%..", "99%.."))]);
    let failed = folder.run(&format!("{REPORT} --set expect.fortification=..1.2"));
    assert_eq!(failed.status, 1);
    let readme = folder.read("out/README.md");
    let (first_screen, rest) = readme.split_once("overview.svg").unwrap();
    assert_holds(
        first_screen,
        &[
            "- Fortification (attackers per defender): 1.31, outside its bounds. Expected: ≤ 1.2.",
            "- Field: 94.0 %, outside its bounds. Expected: ≥ 99 %.",
        ],
    );
    assert_holds(rest.split("</summary>").nth(1).unwrap(), &["Field: 94.0 %"]);
}

#[test]
fn a_scenario_outside_its_bounds_fails_whatever_the_seed() {
    let folder = Folder::with(&[("in/turn.csv", SHEET)]);
    for sampling in ["--runs 1 --seed 1", "--runs 1 --seed 2", "--runs 1M"] {
        assert_eq!(folder.run(&format!("report in {sampling}")).status, 0);
        let failed = folder.run(&format!(
            "report in {sampling} --set modifiers.fortification=35 --out out --format markdown"
        ));
        assert_eq!(failed.status, 1);
        assert_holds(
            &failed.stdout,
            &[
                "**Failed: 3 scenarios checked; 1 outside",
                "**outside its bounds**",
            ],
        );
    }
    assert_eq!(figures(&folder, "out/balance.json")["passed"], false);
}

#[test]
fn bounds_are_inclusive_but_certainty_is_exact() {
    let status = |battle: &str| {
        Folder::new()
            .run(&format!("report --name A --runs 1 {battle}"))
            .status
    };
    assert_eq!(
        status("-a 9jv -d 0-9jv --weather any --set luck.range=0 --expect 90%..90%"),
        0
    );
    assert_eq!(status("-a 151jv -d 100jv --expect 100%.."), 0);
    assert_eq!(status("-a 150-1149jv -d 100jv --expect 100%.."), 1);
}

#[test]
fn figures_have_the_decimals_that_explain_the_verdict() {
    let folder = reported();
    assert_holds(
        &after_edit(&folder, "45%", "52.8%").stdout,
        &["52.77 %", "52.8–60 %"],
    );

    folder.write("in/turn.csv", SHEET);
    for (was, tolerance, shown) in [
        (0.52762, 1, "52.762 % → 52.766 % (+0.004)"),
        (0.50762, 2, "50.762 % → 52.766 % (+2.004)"),
        (0.50762, 3, "50.8 % → 52.8 % (+2.0)"),
    ] {
        let mut baseline = figures(&folder, "out/balance.json");
        baseline["battles"][0]["exact"]["capture"] = was.into();
        folder.write("base.json", baseline.to_string());
        let gate = format!("report in --runs 1 --baseline base.json --tolerance {tolerance}");
        assert_holds(&folder.run(&gate).stdout, &[shown]);
    }
}

#[test]
fn a_battle_too_large_to_count_is_refused() {
    let army = "'1000 of (6jv 2ty 1pa 1iv)'";
    let gate = format!("report --name Vast -a {army} -d {army} --set units.artillery=1.3 --runs 1");
    Folder::new().refuses(&gate, &["simulate"]);
}

#[test]
fn what_is_missing_never_passes() {
    let folder = Folder::with(&[
        ("in/turn.csv", SHEET),
        ("empty/notes.txt", ""),
        ("new.json", "{\"format\": 3}"),
        ("README.md", "mine"),
    ]);
    folder.refuses("report empty", &["no scenarios"]);
    folder.refuses("report scenarios/", &["cannot read scenarios/"]);
    folder.refuses("report scenarios/pocket.toml", &["cannot read"]);
    folder.refuses(
        "report in --baseline missing.json",
        &["cannot read missing.json"],
    );
    folder.refuses("report in --baseline README.md", &["not a baseline"]);
    folder.refuses("report in --baseline new.json", &["upgrade kta"]);
    folder.refuses("report in --tolerance 1", &["--baseline"]);
    folder.refuses("report in in", &["used twice"]);
    folder.refuses("report in --out .", &["README.md: kta did not write it"]);
    folder.write("in/turn.csv", SHEET.replace("Small", ""));
    folder.refuses("report in", &["line 3: the battle has no name"]);
    assert_eq!(folder.names(""), ["README.md", "empty", "in", "new.json"]);
}

#[test]
fn only_its_own_outdated_charts_are_removed() {
    let folder = reported();
    folder.write("out/small-tcv.svg", "edited");
    folder.write("precious.txt", "");
    folder.write(
        "out/.kta-manifest",
        folder.read("out/.kta-manifest") + "00000000 report ../precious.txt\n",
    );
    folder.ok("odds in --out out");
    folder.ok("report --name Other -a 1jv -d 1jv --runs 1 --out out");
    assert!(
        ["out/small-tcv.svg", "out/odds.csv", "precious.txt"]
            .iter()
            .all(|file| folder.path(file).exists())
    );
    assert!(!folder.path("out/border-tcv.svg").exists());
}

#[test]
fn the_summary_of_a_large_report_fits_a_comment() {
    let rows: String = (1..=300)
        .map(|row| format!("Area {row},{row}jv,9jv,1%..\n"))
        .rev()
        .collect();
    let folder = Folder::with(&[(
        "many.csv",
        &format!("name,attacker,defender,expect\n{rows}"),
    )]);
    let summary = folder
        .run("report many.csv --runs 1 --format markdown")
        .stdout;
    assert!(summary.len() < 10_000);
    assert_holds(&summary, &["| Area 1 |", "260 more scenarios"]);
    assert!(!summary.to_lowercase().contains("simulated"));
}

#[test]
fn the_chart_draws_the_failures_and_counts_the_rest() {
    let rows: String = (1..=30)
        .map(|row| format!("Area {row},{}jv,9jv,1%..\n", if row > 8 { 1 } else { 20 }))
        .collect();
    let folder = Folder::with(&[(
        "in/many.csv",
        &format!("name,attacker,defender,expect\n{rows}"),
    )]);
    assert_eq!(folder.run(REPORT).status, 1);
    let chart = folder.read("out/overview.svg");
    assert_holds(&chart, &["✗ Area 9: 0 %", "2 failing, 8 passing"]);
    assert!(!chart.contains("Area 1:"));
    assert_holds(&folder.read("out/README.md"), &["Area 13; and 17 more."]);
}

#[test]
fn too_many_scenarios_are_refused() {
    let rows: String = (0..=10_000)
        .map(|row| format!("A{row},2jv,1jv\n"))
        .collect();
    let folder = Folder::with(&[("many.csv", &format!("name,attacker,defender\n{rows}"))]);
    folder.refuses("report many.csv", &["limit of 10,000 scenarios"]);
}
