## Labels on standard error

label-error = error
label-note = note
label-next = next
label-tip = tip
more-errors = and { $count } more

## The progress bar, after its percent

progress-battles = of { $total } battles, { $left } left
progress-points = of { $total } points, { $left } left
progress-runs = of { $total } runs, { $left } left

## Files and the network

cannot-read = cannot read { $path }: { $reason }
cannot-write = cannot write { $path }: { $reason }
cannot-write-to = cannot write to { $path }: { $reason }
cannot-replace = cannot replace { $path }: { $reason }; if another program has it open, close it and run this again
cannot-remove = cannot remove the outdated { $path }: { $reason }; if another program has it open, close it and run this again
stdout-failed = cannot write the result: { $reason }
serve-failed = cannot serve on { $address }: { $reason }; try --port 0
out-is-input = will not replace { $file }: it is an input; move it, or choose another --out
out-is-edited = will not replace { $file }: it has been edited since kta wrote it; move it, or choose another --out
out-is-foreign = will not replace { $file }: kta did not write it; move it, or choose another --out
init-done = files written to { $folder }: { $written }; kept as they were: { $kept }
init-next = in that folder, try `kta odds scenarios/`
io-not-found = No such file or directory
io-permission-denied = Permission denied
io-already-exists = A file of that name exists
io-is-a-folder = Is a directory
io-not-a-folder = Not a directory
io-read-only = Read-only file system
io-disk-full = No space left on device
io-too-large = File too large
io-bad-name = File name too long or not allowed
io-busy = Device or resource busy
io-address-in-use = Address already in use
io-address-not-available = Not an address of this machine

## Mistakes on the command line

usage-unknown-argument = unexpected argument '{ $word }'
usage-unknown-command = unknown command '{ $word }'
usage-no-value = a value is required for { $flag }
usage-invalid-value = invalid value '{ $value }' for { $flag }: { $reason }
usage-extra-value = unexpected value '{ $value }' for { $flag }
usage-missing = required, but not given: { $flag }
usage-repeated = { $flag } cannot be used more than once
usage-conflict = { $flag } cannot be used with { $other }
usage-not-text = an argument is not UTF-8 text
usage-unreadable = the command line cannot be read
usage-nearest = did you mean '{ $word }'?
usage-see-help = add --help to see what can be given
set-without-battle = --set { $key } is a key of a battle, which this command does not take; leave it out
bad-choice = choose one of { $values }
bad-whole-number = write a whole number, neither negative nor too large
bad-address = write an IP address, such as 127.0.0.1
bad-encoding = not a known encoding; try utf-8 or windows-1252
bad-language = write en or fi, here or in KTA_LANG
bad-precision = write it with a percent sign, such as 0.5%
bad-chance = write 1% or 100%
bad-seed = write one line of text, with no invisible characters
bad-condition = the rules in force have no such condition; choose one of { $conditions }, or declare it under [new.conditions]

## Help: headings

help-usage = Usage
help-examples = Examples
help-default = {"["}default: { $value }]
for-players = For players
for-game-master = For the game master
for-designer = For the designer
for-ci = For CI
for-set-up = Setting up
flags-arguments = Arguments
flags-options = Options
flags-battle = Battle (also keys in TOML and columns in CSV)
flags-global = Every command

## Help: commands

about-kta = Battle odds and balance for a Finnish turn-based wargame
details-kta = Exit status: 0 done, 1 a balance check failed, 2 bad input or I/O.
example-kta-1 = kta odds -a "40 infantry" -d "30 infantry" --fortified
example-kta-2 = kta init my-game
example-kta-3 = kta simulate scenarios/fortified-city.toml --runs 100M --out out/

about-odds = What are my chances, exactly, and why?
example-odds-1 = kta odds -a "10 infantry, 2 armour" -d "8-12 infantry" --terrain city
example-odds-2 = kta odds scenarios/turn-7.csv --weather bad --format csv
example-odds-3 = kta odds -a "25 infantry, 3 armour" -d "20 infantry, maybe 3 air" --fortified=30%
example-odds-4 = kta odds -a "40 infantry" -d "30 infantry" --set new.conditions.river="{"{"} side = 'attacker' {"}"}" --set modifiers.river=-15 --with river

about-simulate = What happens when the battle is fought millions of times?
example-simulate-1 = kta simulate scenarios/fortified-city.toml --runs 100M --out out/
example-simulate-2 = kta simulate -a "13 infantry" -d "10 infantry" --fortified --precision 0.01%
example-simulate-3 = kta simulate -a "25 infantry, 3 armour" -d "18-22 of (6 infantry, 2 artillery, 1 air)" --fortified=maybe

about-need = What is the least that I must add?
example-need-1 = kta need -d "30 infantry, 2 armour" --fortified --cost "1 infantry, 4 armour, 3 air"
example-need-2 = kta need -a "40 infantry" -d "20 infantry" --side defender --reserve "15 infantry, 1 air"

about-campaign = Who holds each area after these turns?
details-campaign = Keys: name, notes, nations, hopeless; for each of [areas] owner, terrain, homeland, borders, fortified; for each of [[turns]] weather; for each of [[turns.attacks]] target, by, from, defender.
example-campaign-1 = kta campaign scenarios/campaigns/cut-the-retreat.toml --out out/

about-roll = How did this real battle end?
example-roll-1 = kta roll scenarios/turn-7.csv --seed "turn 7 kuusi" --format bbcode --lang fi
example-roll-2 = kta roll -a "12 infantry" -d "10 infantry" --attacker-luck 5 --defender-luck -12

about-seed = Make a seed for a turn's rolls, with the SHA-256 to publish beforehand
example-seed-1 = kta seed
example-seed-2 = kta seed "turn 7 kuusi"

about-effects = What is each rule worth? With no battle, in the game as a whole
example-effects-1 = kta effects -a "40 infantry" -d "30 infantry" --fortified --out out/
example-effects-2 = kta effects --set luck.range=10
example-effects-3 = kta effects --set modifiers.superiority=1.5 --set flanking.effect=proportional

about-sweep = How do the odds move with these keys?
example-sweep-1 = kta sweep -d "30 infantry" --vary attacker.infantry=1..60 --vary fortified=false,true --out out/
example-sweep-2 = kta sweep scenarios/fortified-city.toml --vary modifiers.fortification=0..50:5

about-tune = Which values of a rule meet every scenario's expect?
example-tune-1 = kta tune scenarios/ --vary modifiers.fortification=0..60 --out out/

about-rules = Print the rules in force, as a file to edit
example-rules-1 = kta rules --set modifiers.fortification=40 > my-rules.toml

about-report = Is the game still balanced? Writes a report, and exits with 1 if not
example-report-1 = kta report scenarios/ --out reports/
example-report-2 = kta report scenarios/ --out out/ --baseline reports/balance.json --tolerance 2 --format markdown

about-serve = Serve the odds page
example-serve-1 = kta serve --port 0 --rules scenarios/rules/deep-trenches.toml

about-init = Write a starter folder: the example scenarios, a rules file and a CI workflow
example-init-1 = kta init my-game

about-completions = Print a shell's completion script
example-completions-1 = kta completions bash > ~/.local/share/bash-completion/completions/kta

about-page = Print the page as one static file; src/web/build.sh runs this
about-help = Print this help, or a command's

## Help: flags of every command

flag-help = Print help
flag-version = Print the version
flag-format = How the result is printed
flag-rules = House rules [default: kta-rules.toml, if it is there]
flag-set = Set one key of the rules or the battle, such as modifiers.fortification=40; may be repeated, and the last wins
flag-lang = The language: en or fi. KTA_LANG in the environment sets it too
flag-encoding = For CSV files only: the encoding of those that are not UTF-8, such as windows-1252
flag-threads = How many threads to use; the result is the same with any [default: one for each core]

## Help: flags of a battle

flag-paths = .toml files (a battle each), sheets (a battle a row: .csv, .xlsx, .xls, .ods), folders of them, or - for a CSV on standard input. Battle flags override their keys, or describe a battle by themselves
flag-sheet = The sheet of a workbook that holds the battles
flag-ignore-column = Pass over a sheet's column, by its heading or its letter; may be repeated
flag-name = The battle's name
flag-attacker-name = The attacker's nation, for display
flag-defender-name = The defender's nation, for display
flag-attacker = Such as "10 infantry, 3 artillery, 1 armour, 2 air" or "10jv 2pa"
flag-flank = More attackers, who cross an unfortified border
flag-defender = Write what you don't know as "10-14 infantry", "0 or 3 air", "maybe 3 air", "3 air 30%" or "20 of (3 infantry, 1 armour)"
flag-terrain = normal, broken, city, or one that the house rules add [default: normal]
flag-weather = good, variable, bad, any, or weights: "good 2, bad 1" [default: any]
flag-fortified = The borders that the attacker crosses are fortified. Any condition may be uncertain: --fortified=maybe or --fortified=30%
flag-encircled = The defender has nowhere to retreat to
flag-homeland = A city held since the game began [default: true in a city]
flag-attacker-hopeless = The attacker's nation has lost all its cities
flag-defender-hopeless = The defender's nation has lost all its cities
flag-with = Any condition by its name, house rules' too: river, river=maybe or river=30%; may be repeated
flag-attacker-luck = For roll: the attacker's luck, rolled by hand
flag-defender-luck = For roll: the defender's luck, rolled by hand
flag-expect = For tune and report: bounds on capture, such as 20%..40%
flag-notes = A line on what the battle shows
flag-target = The area attacked, which is the name of a battle that has no other
flag-from = The area that the attackers start from
flag-worth = The battle's weight among others [default: 1]

## Help: other flags

flag-out = Write the CSV files and the charts, as SVG and PNG, to this folder
flag-charts = With --out, draw charts for at most this many battles
flag-details = Explain every battle, even when there are more than ten
flag-odds-details = Explain every battle, even when there are more than ten, with the chance of each winning margin
flag-simulate-details = Describe every battle, even when there are more than ten, with the chance of each winning margin
flag-seed = The same seed gives the same counts
flag-runs = How many times to fight each battle
flag-precision = Fight often enough for every 95 % interval to be within this either way, such as 0.01%
flag-chance = The chance to reach
flag-side = attacker, to take the area, or defender, to hold it
flag-cost = Prices, such as "1 infantry, 3.5 armour" [default: each arm's price in the rules, or else 1]
flag-reserve = The units that are available; an arm left out is not [default: any number]
flag-vary = A key of the battle or the rules, with 1..60, 0..50:5 or good,bad; may be repeated
flag-baseline = An earlier report's balance.json to compare with
flag-tolerance = Also fail if a scenario has moved from the baseline by more points than this, has gone, or has had its bounds loosened
flag-port = 0 picks a free one
flag-host = The address to listen on; 0.0.0.0 lets other machines in
flag-campaign-file = A campaign's .toml file
flag-campaign-runs = How many times to play it
flag-completions-shell = The shell
flag-init-folder = Where to write it
flag-page-module = The folder that wasm-bindgen wrote
flag-report-out = Write index.html, README.md, balance.csv, balance.json and the charts to this folder
flag-report-runs = How many times to fight each scenario; the verdict does not depend on it
flag-roll-seed = Any text. With a battle's name it decides the rolls [default: a fresh one, which is printed]
flag-seed-text = The seed whose SHA-256 is wanted [default: a fresh one from the operating system]
flag-sweep-runs = Also simulate each point this many times
flag-tune-vary = A key of the rules or the battle, with 1..60, 0..50:5 or good,bad

## Help: what stands for a value

placeholder-army = ARMY
placeholder-bounds = BOUNDS
placeholder-chance = CHANCE
placeholder-command = COMMAND
placeholder-condition = CONDITION
placeholder-dir = DIR
placeholder-encoding = ENCODING
placeholder-file = FILE
placeholder-folder = FOLDER
placeholder-format = FORMAT
placeholder-host = HOST
placeholder-input = INPUT
placeholder-key-value = KEY=VALUE
placeholder-key-values = KEY=VALUES
placeholder-lang = LANG
placeholder-module = MODULE
placeholder-name = NAME
placeholder-options = OPTIONS
placeholder-percent = PERCENT
placeholder-points = POINTS
placeholder-port = PORT
placeholder-precision = PRECISION
placeholder-runs = RUNS
placeholder-seed = SEED
placeholder-shell = SHELL
placeholder-side = SIDE
placeholder-terrain = TERRAIN
placeholder-text = TEXT
placeholder-weather = WEATHER
placeholder-worth = WORTH
