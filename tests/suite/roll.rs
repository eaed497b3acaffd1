//! `roll`, and the derivation that must never change.

use kta::{Seed, Side};
use serde_json::json;

use crate::support::{Folder, assert_holds, list};

/// These figures come from the Python in `docs/game-master.md`, not from this program.
#[test]
fn published_seeds_keep_their_rolls() {
    let folder = Folder::new();
    for (seed, name, rolls) in [
        ("turn 7 kuusi", "Harju", [-11, -1]),
        ("turn 7 kuusi", "Hämeenlinna", [1, 3]),
        (" turn 7 kuusi ", " Ha\u{308}meenlinna", [1, 3]),
        ("ab", "c", [1, 7]),
        ("a", "bc", [-6, 20]),
    ] {
        let battle = folder.first(&format!(
            "roll -a 9jv -d 9jv --seed '{seed}' --name '{name}'"
        ));
        assert_eq!(
            [&battle["attacker"]["luck"], &battle["defender"]["luck"]],
            [rolls[0], rolls[1]],
            "{seed}, {name}"
        );
    }
    // With this many faces, half of all attempts are refused.
    #[cfg(target_pointer_width = "64")]
    assert_eq!(
        Seed::new("x")
            .unwrap()
            .face("c", Side::Attacker, (1 << 63) + 1),
        8558760023520430790
    );
    assert_eq!(
        folder.json("seed ' turn 7 kuusi'")["seed_sha256"],
        "dff037bdc82831012d82e53fbe4ec5a7902e09bcbb6befb00b58014b3cd23495"
    );
}

#[test]
fn a_pasted_no_break_space_does_not_change_the_rolls() {
    let rolled =
        |name: &str| Folder::new().first(&format!("roll -a 9jv -d 9jv --seed 1 --name '{name}'"));
    assert_eq!(rolled("Iso\u{a0}Harju"), rolled("Iso Harju"));
}

#[test]
fn every_face_comes_up_equally() {
    let (seed, mut counts) = (Seed::new("fair").unwrap(), [0; 41]);
    (0..41_000).for_each(|battle| counts[seed.face(&battle.to_string(), Side::Defender, 41)] += 1);
    assert!(
        counts.iter().all(|count| (880..1120).contains(count)),
        "{counts:?}"
    );
}

#[test]
fn rolls_do_not_depend_on_the_other_rows() {
    let (header, a, b) = ("name,attacker,defender\n", "A,40jv,30jv\n", "B,9jv,9jv\n");
    let folder = Folder::with(&[
        ("ab.csv", &[header, a, b].concat()),
        ("ba.csv", &[header, b, a].concat()),
    ]);
    let turn = folder.json("roll ab.csv");
    let again = folder.json(&format!("roll ba.csv --seed {}", turn["seed"]));
    assert!(
        list(&turn["battles"])
            .iter()
            .eq(list(&again["battles"]).iter().rev())
    );
    assert_eq!(
        folder.first(&format!(
            "roll -a 9jv -d 9jv --name B --seed {}",
            turn["seed"]
        )),
        turn["battles"][1]
    );
    assert_ne!(folder.json("roll ab.csv")["seed"], turn["seed"]);
}

#[test]
fn what_a_real_battle_cannot_have_is_refused() {
    let folder = Folder::with(&[(
        "names.csv",
        "name,attacker,defender\nHäme,1jv,1jv\n,1jv,1jv\n Ha\u{308}me,1jv,1jv\n",
    )]);
    folder.refuses(
        "roll names.csv",
        &[
            "line 3: the battle has no name",
            "line 4: the name \"Häme\" is used twice",
        ],
    );
    folder.refuses(
        "roll -a 1-2jv -d 1jv",
        &["attacker: a range is not allowed"],
    );
    folder.refuses(
        "roll -a '1jv 1iv' -d 1jv",
        &["weather: the weather changes this battle"],
    );
    folder.refuses(
        "roll -a 1jv -d 1jv --attacker-luck 21",
        &["attacker-luck: the luck roll cannot"],
    );
    folder.refuses("roll -a 1jv -d 1jv --seed ' '", &["one line of text"]);
    folder.ok("roll -a '1jv 1pa' -d 1jv --terrain city");
}

#[test]
fn the_aftermath_follows_the_result() {
    let folder = Folder::new();
    let end = |attacker: &str, defender: &str| {
        let mut battle = folder.first(&format!("roll -a {attacker} -d {defender} --terrain city --fortified --attacker-hopeless --weather bad"));
        (battle["winner"].take(), battle["aftermath"].take())
    };
    let taken = json!([
        "fortifications-destroyed",
        "homeland-lost",
        "no-longer-hopeless"
    ]);
    assert_eq!(end("99jv", "9jv"), (json!("attacker"), taken.clone()));
    assert_eq!(end("1jv", "9iv"), (json!(null), taken));
    assert_eq!(
        end("1jv", "9jv"),
        (json!("defender"), json!(["fortifications-stand"]))
    );
    assert_eq!(
        end("99iv", "1jv"),
        (json!("attacker"), json!(["fortifications-stand"]))
    );
    let post = folder.ok("roll -a 99jv -d 9jv --fortified --lang fi --format bbcode");
    assert_holds(
        &post,
        &[
            "Siemen: ",
            "[b]Hyökkääjä voittaa",
            "[*]Alueen linnoitteet tuhoutuvat.",
        ],
    );
}

#[test]
fn a_name_that_no_player_would_guess_is_refused() {
    let folder = Folder::with(&[
        (
            "case.csv",
            "name,attacker,defender\nÄhtäri,9jv,8jv\nähtäri,9jv,8jv\n",
        ),
        ("one.csv", "attacker,defender\n9jv,8jv\n"),
    ]);
    folder.refuses("roll case.csv --seed s", &["ähtäri", "twice"]);
    folder.refuses("roll one.csv --seed s", &["no name"]);
    assert_eq!(
        folder.first("roll -a 9jv -d 8jv --seed s --lang fi")["name"],
        "Battle"
    );
}

#[test]
fn rows_that_differ_in_weather_get_a_note() {
    let folder = Folder::with(&[(
        "t.csv",
        "name,attacker,defender,weather\nA,9jv,8jv,good\nB,9jv,8jv,bad\n",
    )]);
    assert!(folder.ok("roll t.csv").contains("a turn has one weather"));
    assert_eq!(folder.json("roll t.csv")["notes"][0], "mixed-weather");
    assert!(
        !folder
            .ok("roll t.csv --weather bad")
            .contains("one weather")
    );
}

/// The messages of a post, without the lines that part them.
fn messages(post: &str) -> Vec<String> {
    let mut messages = vec![String::new()];
    for line in post.split_inclusive('\n') {
        match line.starts_with("----- ✂") {
            true => messages.push(String::new()),
            false => messages.last_mut().unwrap().push_str(line),
        }
    }
    for message in &messages {
        assert!(
            (1..=2000).contains(&message.encode_utf16().count()),
            "{message}"
        );
    }
    messages
}

#[test]
fn a_chat_post_comes_in_parts_that_keep_each_battle_whole() {
    let rows: String = (0..60)
        .map(|n| format!("Area {n} 🏰,Red,Blue,{n}jv 1ty,30jv\n"))
        .collect();
    let sheet = format!("name,attacker-name,defender-name,attacker,defender\n{rows}");
    let folder = Folder::with(&[("turn.csv", &sheet)]);
    let line = "roll turn.csv --seed s --page https://example.org/kta/";
    let post = folder.ok(&format!("{line} --format chat"));
    let parts = messages(&post);
    assert!(parts.len() > 5);
    for part in parts {
        for each in [
            "Attacker (Red): luck",
            "Defender (Blue): luck",
            "[Check this roll](<https://",
        ] {
            assert_eq!(part.matches(each).count(), part.matches("__Area").count());
        }
    }
    assert_eq!(post.matches("__Area").count(), 60);

    folder.ok(&format!("{line} --out chat"));
    assert_eq!(folder.read("chat/post.txt"), post);
    assert_eq!(
        folder.names("chat"),
        [".kta-manifest", "post.txt", "roll.csv"]
    );
    let forum = folder.ok(&format!("{line} --format bbcode --lang fi --out forum"));
    assert_eq!(folder.read("forum/post.txt"), forum);
    assert!(
        forum.lines().any(|line| line.starts_with("Area 7 ")
            && line.contains("Red")
            && line.contains("Blue"))
    );

    for command in ["odds", "need", "simulate --runs 1k", "effects"] {
        let post = folder.ok(&format!("{command} turn.csv --format chat"));
        assert_eq!(messages(&post).concat().matches("__Area").count(), 60);
    }
    folder.refuses("rules --format chat", &["--format text"]);
}

#[test]
fn users_text_is_only_text_in_a_chat() {
    let folder = Folder::new();
    let post = folder.ok(&format!(
        "roll -a 9jv -d 1jv --format chat --name '- @everyone <@&1> ||a|| `b`' \
         --attacker-name '[c](https://d.fi) :x:' --seed '{}'",
        "*🏰".repeat(2000)
    ));
    assert!(messages(&post).len() > 3);
    for markup in ["@everyone", "@&", "||", " `", "](https://", ":x:", "🏰*"] {
        assert!(!post.contains(markup), "{markup}");
    }
    let shown = post.replace(['\\', '\u{200b}'], "");
    assert!(shown.contains("- @everyone <@&1> ||a|| `b`") && shown.matches("*🏰").count() == 2000);
}

#[test]
fn a_link_holds_all_that_it_takes_to_roll_again() {
    let folder = Folder::with(&[(
        "marines.toml",
        include_str!("../../scenarios/rules/marines.toml"),
    )]);
    let battle = folder.first(
        "roll --rules marines.toml --set luck.faces=-9,0,4 --seed 'ä & b=+' --name 'Hämeen linna' \
         -a '30 marines' --flank 2jv -d 20jv --terrain city --homeland=false --with river \
         --weather bad --defender-luck=-9 --attacker-name Red --page 'https://example.org/?attacker=1jv'",
    );
    let query = battle["link"]
        .as_str()
        .unwrap()
        .strip_prefix("https://example.org/?job=roll&")
        .unwrap();
    let mut again = folder.command("roll --format json --page https://example.org/");
    // Each `--set` is a layer of its own, so the rules must come before the battle that uses them.
    let mut pairs: Vec<_> = form_urlencoded::parse(query.as_bytes()).collect();
    pairs.sort_by_key(|(key, _)| !key.contains('.'));
    for (key, value) in pairs {
        match &*key {
            "seed" | "lang" => again.arg(format!("--{key}={value}")),
            _ => again.arg(format!("--set={key}={value}")),
        };
    }
    let output = again.output().unwrap();
    assert!(output.status.success(), "{output:?}");
    let again: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(again["battles"][0], battle);

    folder.refuses("roll -a 1jv -d 1jv --page example.org", &["whole address"]);
    let long = format!(
        "roll -a 1jv -d 1jv --page https://example.org --seed {}",
        "s".repeat(2000)
    );
    folder.refuses(&format!("{long} --format chat"), &["too long"]);
    folder.ok(&long);
}
