//! Each limit, just inside and just outside.

use std::fmt::Write;

use crate::support::Folder;

#[test]
fn limits_on_values() {
    let folder = Folder::new();
    let name = |length| format!("--name {}", "x".repeat(length));
    for (inside, outside, limit) in [
        ("--flank 1000000jv", "--flank 1000001jv", "1,000,000 units"),
        (
            "--flank '999999jv 1jv'",
            "--flank 99999999999999999999999jv",
            "1,000,000 units",
        ),
        ("--flank 1-1000jv", "--flank 0-1000jv", "1,000 counts"),
        (
            "--set luck.range=50 --set luck.step=0.1",
            "--set luck.range=50.1 --set luck.step=0.1",
            "1,001 luck faces",
        ),
        (
            "--set units.air=1000",
            "--set units.air=1001",
            "1,000 for a unit",
        ),
        (
            "--set modifiers.superiority=10",
            "--set modifiers.superiority=11",
            "10 for superiority",
        ),
        (
            "--set modifiers.hopeless=-500",
            "--set modifiers.hopeless=-500.1",
            "500 %",
        ),
        (
            "--weather 'good 1000, bad 1'",
            "--weather 'good 1001, bad 1'",
            "1,000 for a weather",
        ),
        ("--threads 256", "--threads 257", "256 threads"),
        (&name(200), &name(201), "200 characters"),
    ] {
        folder.ok(&format!("odds -a 5jv -d 5jv {inside}"));
        folder.refuses(
            &format!("odds -a 5jv -d 5jv {outside}"),
            &["past the limit", limit],
        );
    }
}

#[test]
fn the_largest_battle_does_not_overflow() {
    let rules = "[units]\ninfantry = 1000\nartillery = 1000\narmour = 1000\nair = 1000\n\
        [modifiers]\nsuperiority = 10\nfortification = 500\nencirclement = 500\nhomeland = 500\nhopeless = 500\n\
        [luck]\nrange = 500\nstep = 250\napplied = 'last'\n";
    let (folder, all) = (
        Folder::with(&[("kta-rules.toml", rules)]),
        "'1000000jv 1000000ty 1000000pa 1000000iv'",
    );
    let battle = folder.first(&format!(
        "simulate -a 1iv -d {all} --fortified --encircled --defender-hopeless --runs 1k"
    ));
    assert_eq!(
        battle["defender"]["exact"]["max"],
        31_000_000_000u64 * 16 * 6
    );
    for command in ["effects", "need --side defender", "odds --out out"] {
        folder.ok(&format!(
            "{command} -a {all} --flank {all} -d 1jv --attacker-hopeless"
        ));
    }
    folder.ok("effects");
}

#[test]
fn limits_on_work() {
    let (folder, battle) = (
        Folder::with(&[("two.csv", "attacker,defender\n1jv,none\n2jv,none\n")]),
        "-a 1jv -d none",
    );
    assert_eq!(
        folder.first(&format!("simulate {battle} --runs 1G"))["simulated"]["runs"],
        1_000_000_000
    );
    folder.refuses(
        &format!("simulate {battle} --runs 10000000000001"),
        &["10,000,000,000,000 runs"],
    );
    folder.refuses("simulate two.csv --runs 6T", &["runs in all"]);
    folder.refuses(&format!("simulate {battle} --precision 0%"), &["runs"]);
    folder.ok("sweep --vary attacker.infantry=1..10000 --vary defender.infantry=1..1000");
    folder.refuses(
        "sweep --vary attacker.infantry=0..10000 --vary defender.infantry=1..1000",
        &["10,000,000 points"],
    );
    let wide = "'0-999jv 0-999ty 0-999pa 0-999iv'";
    folder.refuses(
        &format!("odds -a {wide} -d {wide} --set units.armour=1000"),
        &["one exact answer"],
    );
    folder.refuses(&format!("sweep -a {wide} -d {wide} --vary luck.range=1..20 --vary modifiers.superiority=1..10 --vary weather=any,good"), &["one search or sweep"]);
}

#[test]
fn the_limit_on_a_file() {
    let folder = Folder::new();
    for (size, message) in [(64 << 20, "not UTF-8"), ((64 << 20) + 1, "64 MiB")] {
        folder.write("large.csv", [0xff]);
        std::fs::File::options()
            .append(true)
            .open(folder.path("large.csv"))
            .unwrap()
            .set_len(size)
            .unwrap();
        folder.refuses("odds large.csv", &[message]);
    }
}

#[test]
fn limits_on_a_files_shape() {
    let sheet =
        |columns: usize| format!("attacker,defender{}\n1jv,1jv\n", ",zz".repeat(columns - 2));
    let toml = |signs: usize| {
        format!(
            "attacker = '1jv'\ndefender = '1jv'\n#{}",
            ",".repeat(signs - 2)
        )
    };
    let folder = Folder::with(&[
        ("in.csv", &sheet(2000)),
        ("out.csv", &sheet(2001)),
        ("in.toml", &toml(1_000_000)),
        ("out.toml", &toml(1_000_001)),
    ]);
    folder.ok("odds in.csv in.toml");
    folder.refuses(
        "odds out.csv out.toml",
        &["2,000 columns", "1,000,000 commas"],
    );
}

/// Red marches down a road of Blue's areas, one attack a turn.
pub fn road(areas: usize, attacks: usize, army: &str) -> String {
    let mut text = String::from("[areas]\nA0 = { owner = 'Red' }\n");
    for area in 1..areas {
        writeln!(
            text,
            "A{area} = {{ owner = 'Blue', borders = ['A{}'] }}",
            area - 1
        )
        .unwrap();
    }
    for area in 1..=attacks {
        let attack = format!(
            "target = 'A{area}', by = 'Red', from = {{ A{} = '{army}' }}, defender = '10jv'",
            area - 1
        );
        writeln!(text, "[[turns]]\nattacks = [{{ {attack} }}]").unwrap();
    }
    text
}

#[test]
fn limits_on_a_campaign() {
    let folder = Folder::with(&[
        ("inside.toml", &road(2000, 1000, "30jv")),
        ("areas.toml", &road(2001, 1, "1jv")),
        ("attacks.toml", &road(1002, 1001, "1jv")),
    ]);
    assert_eq!(
        folder.json("campaign inside.toml --runs 100")["areas"][1000]["owner"]["Red"]["simulated"],
        1.0
    );
    folder.refuses("campaign areas.toml", &["2,000 areas"]);
    folder.refuses("campaign attacks.toml", &["1,000 attacks"]);
    for (origins, status) in [(16, 0), (17, 2)] {
        let each = |item: &dyn Fn(usize) -> String| (0..origins).map(item).collect::<String>();
        let (areas, from) = (
            each(&|at| format!("O{at} = {{ owner = 'Red', borders = 'X' }}\n")),
            each(&|at| format!("from.O{at} = '1jv'\n")),
        );
        let attack = format!(
            "[[turns]]\n[[turns.attacks]]\ntarget = 'X'\nby = 'Red'\ndefender = '9jv'\n{from}"
        );
        folder.write(
            "origins.toml",
            format!("[areas]\nX = {{ owner = 'Blue' }}\n{areas}{attack}"),
        );
        assert_eq!(
            folder.run("campaign origins.toml --runs 100").status,
            status
        );
    }
}
