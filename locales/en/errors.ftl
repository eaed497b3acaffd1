## Places and lists

place-line = line { $line }
error-list-and = { $first } and { $last }
error-list-or = { $first } or { $last }

## Values

error-past-limit = past the limit of { $max } { $what }
error-unreadable = cannot read "{ $text }"; { $nearest ->
        [none] write { $wanted }
       *[other] did you mean "{ $nearest }"?
    }
error-unknown-arm = "{ $word }" is not an arm; { $nearest ->
        [none] the arms are { $arms }
       *[other] did you mean "{ $nearest }"?
    }
error-negative-count = "{ $text }" has a negative count; write 0 or more
error-fractional-count = { $text } is not a whole number; write a whole count, such as 3 or 2500
error-backward-range = the range { $text } runs backwards; write the lower count first
error-date = "{ $text }" looks like a range that a spreadsheet turned into a date; format the cell as text and type it again, or write it as 8..12
error-count-without-arm = { $count } of which arm? Write it as "{ $count } infantry"
error-arm-without-count = "{ $word }" has no count; write it as "1 { $word }"
error-range-not-allowed = a range is not allowed here, nor alternatives, a mix or a chance; write what is really there

## Uncertain armies

error-two-readings = "{ $text }" can be read in two ways; write either "{ $first }" or "{ $second }"
error-units-of-no-kind = { $count } units of which arms? No mix is a safe guess; give the proportions, as in "{ $count } of (6 infantry, 2 artillery, 1 air)"
error-about = "{ $text }" does not say how far off the guess may be; write a range such as "18-22 infantry", or for mixed kinds "18-22 of (6 infantry, 2 artillery, 1 air)"
error-two-chances = "{ $text }" has two chances; keep one
error-some-chances = only some of the alternatives in "{ $text }" have a chance; give each one, as in "10 infantry 70% or 6 armour 30%", or put the chance after a bracket around them all
error-chances-do-not-add-up = the chances in "{ $text }" do not add up to 100 %; change them, or give the rest to "none"
error-unpaired-bracket = "{ $text }" has a bracket without its pair; add or remove one

## Keys and files

error-unknown-key = unknown key; { $nearest ->
        [none] `kta odds --help` lists a battle's keys, `kta rules` the rules' and `kta campaign --help` a campaign's
       *[other] did you mean "{ $nearest }"?
    }
error-repeated-key = given twice; keep one
error-missing-key = missing or empty; add it
error-missing-army = no army is given; write one such as "10 infantry", or "none" (as a flag, --{ $key })
error-hopeless-without-side = which side is hopeless? Write attacker, defender or both, or use the keys attacker-hopeless and defender-hopeless
error-toml = not valid TOML: { $message }. Text, a number with a decimal comma or %, and a key with ä or ö go in straight double quotes, as in terrain = "city"
error-wrong-file = { $kind ->
        [rules] this is a rules file; give it with --rules
        [campaign] this is a campaign or a map; play it with `kta campaign FILE`, or give it with --map
       *[battle] this is a battle; give it as INPUT, as in `kta odds FILE`
    }
error-baseline = not a baseline ({ $message }); give the balance.json that `kta report` wrote
error-baseline-version = the baseline has format { $format }, which this kta does not know; upgrade kta

## The rules

error-homeland-outside-city = only a city gives the homeland bonus; set terrain to city, or homeland to false
error-hopeless-in-city = a defender who holds a city is not hopeless; change the terrain or the hopelessness
error-step-does-not-divide = the step must be above 0 and divide luck.range; change one of them
error-word-taken = "{ $word }" already means something else; choose another word
error-undeclared = "{ $word }" is not { $table ->
        [arms] an arm
        [terrains] a side, a terrain or a weather
       *[conditions] a modifier
    }; check its spelling against `kta rules`, or declare it under [new.{ $table }]
error-unknown-declaration = unknown key; [new.arms] take "also" and "ground", [new.terrains] "also" and "like", and [new.conditions] "also", "side" and "flankable"
error-missing-like = a new terrain must be like a standard one; add like = "normal", "broken" or "city"
error-missing-side = a new condition must belong to a side; add side = "attacker" or "defender"
error-missing-unit-value = the arm has no value for the { $side } in { $terrain } terrain and { $weather } weather; give it one, such as units.{ $name } = 1
error-missing-modifier = the condition has no modifier; give it one, such as modifiers.{ $name } = 10
error-unknown-measure = no such bound; the table [expect] takes fortification, cliff and reliance, as in cliff = 20
error-reliance-without-prices = reliance needs prices and a budget; give them under [prices], as in infantry = 1 and budget = 30, or leave this bound out
error-flankable-attacker = only a defender's condition can be flankable; change its side, or remove flankable
error-other-rules = the battle has an arm, terrain or condition that these rules lack; read it under the same rules
error-faces-and-range = luck.faces stands in place of range and step; keep one or the other
error-not-a-luck-face = the luck roll cannot give this result; `kta rules` shows what it can
error-unknown-weather-matters = the weather changes this battle, so it must be known; write good, variable or bad

## Campaigns

error-unknown-area = there is no area "{ $name }"; { $similar ->
        [none] add it under [areas]
       *[other] did you mean "{ $similar }"?
    }
error-unknown-nation = there is no nation "{ $name }"; { $similar ->
        [none] make it the owner of an area
       *[other] did you mean "{ $similar }"?
    }
error-similar-nations = did you mean "{ $other }"? If "{ $name }" is another nation, list them all at the top: nations = ["{ $other }", "{ $name }"]
error-no-border = "{ $area }" and "{ $other }" share no border; add it to the borders of either
error-attacked-twice = "{ $area }" is attacked twice in one turn; join the attacks into one
error-hopeless-with-city = "{ $nation }" holds a city, so it is not hopeless; take it off the list
error-follows-from-map = the map decides this; remove it from the attack

## Questions

error-unnamed = the battle has no name, and here each needs its own; give it one
error-repeated-name = the name "{ $name }" is used twice, and here each must be unique; rename one
error-link-too-long = the link to this roll is too long for a chat message; leave out --page, or post with --format markdown or bbcode
error-not-variable = this key does not bear on the odds; vary another
error-steps-in-list = in a list, "{ $text }" could be several values or one range; list each value, or write a range with a hyphen, as in 8-12
error-part-of-value = "{ $text }" seems to be part of a value that a comma has split; part whole values with semicolons, as in "good 2, bad 1; bad" or "[-10, 10]; [0]"
error-unused = no input uses this rule, so the odds would not move; { $key ->
        [modifiers-fortification] add --fortified, with no ground unit on the flank
        [modifiers-encirclement] add --encircled
        [modifiers-homeland] add --terrain city
        [modifiers-hopeless] add --attacker-hopeless or --defender-hopeless
        [modifiers-superiority] give one side an arm that the other lacks
       *[other] give a side this arm, in this terrain and weather, or what else the rule speaks of
    }
error-no-expectations = no input has bounds to meet; add a key such as expect = "20%..40%"

## What a key takes, after "write"

wanted-army = an army such as "10 infantry, 2 armour"
wanted-count = a count such as 10, or a range such as 8-12, or a guess such as "0 or 3" or "3 30%"
wanted-mix = a mix with plain whole proportions, such as "20 of (6 infantry, 2 artillery, 1 air)"
wanted-prices = prices such as "1 infantry, 3.5 armour", or one price for every arm
wanted-yes-or-no = true or false
wanted-likelihood = true or false, maybe, or a chance such as 30%
wanted-side = attacker or defender
wanted-terrain = { $terrains }
wanted-weather = good, variable, bad, any, or weights such as "good 2, bad 1" (percents must add up to 100)
wanted-percent = a percent such as 30 or -12.5, down to tenths
wanted-size = a percent of 0 or more, down to tenths
wanted-share = a percent from 0 to 100, down to tenths
wanted-chance = a chance from 0% to 100%
wanted-army-chance = a chance from 0% to 100%, down to hundredths
wanted-bounds = bounds with a percent sign, lowest first, such as "20%..40%", "..40%" or "90%.."
wanted-whole = a whole number, at least { $least }
wanted-tenths = a number, at least { $least_tenths }, down to tenths
wanted-ratio = a number, at least 1, down to tenths, or "none"
wanted-ratios = bounds on the attackers for each defender, lowest first and down to hundredths, such as "1.2..1.4", "..1.4" or "1.2..", or "none"
wanted-points = the most points allowed, from 0 to 100 and down to tenths, such as 20, or "none"
wanted-worth = a number from 0 to a billion, such as 2, 0.5 or 1500, with no mark that could part thousands
wanted-runs = a whole number of runs, such as 1000000 or 10M
wanted-values = KEY=VALUES, with values such as 1..60 (lowest first), 0..50:5 or good,bad, and no comma inside a number
wanted-assignment = KEY=VALUE, such as modifiers.fortification=40
wanted-luck-order = summed or last
wanted-halves = up, down or even
wanted-multiplied = all or excess
wanted-flank-effect = cancels or proportional
wanted-name = a name that starts with a letter and has only letters and digits, in at most 4 words and 40 characters
wanted-text = a single value
wanted-table = a table of keys and values
wanted-neighbours = the neighbours that the area is fortified against, such as ["Korpi"]

## What a limit counts, after its figure

limit-units = units of an arm
limit-range-counts = counts in a range
limit-mix-units = units of one side drawn from a mix
limit-unknowns = ranges, mixes and alternatives in one army
limit-arms = arms, the standard ones included
limit-terrains = terrains, the standard ones included
limit-conditions = conditions, the standard ones included
limit-spellings = other spellings of one word
limit-list-length = bytes in one army or list
limit-brackets = brackets inside one another
limit-ratio = for the ratio of superiority
limit-price = for a price or a budget
limit-luck-faces = luck faces
limit-unit-value = for a unit's value
limit-superiority = for superiority
limit-percent = % either way
limit-weather-weight = for a weather's weight
limit-name-length = characters in a name
limit-runs = runs in all
limit-threads = threads
limit-sweep-points = points in a sweep
limit-file-bytes = bytes (64 MiB) in a file
limit-columns = columns
limit-toml-signs = commas, dots, brackets and equals signs in a TOML file
limit-scenarios = scenarios in one report; split them among several
limit-areas = areas
limit-attacks = attacks or turns
limit-origins = areas that one attack starts from
limit-exact-work = steps of work for one exact answer; the battle is too large to count, but `kta simulate` answers it
limit-search-work = steps of work for one search or sweep; narrow the ranges, or vary fewer values
limit-page-work = steps of work on this page; narrow the ranges, or use the kta command
limit-explanation-work = steps of work for explaining one battle; narrow the ranges, or leave fewer things unknown
limit-effects-work = steps of work for weighing the rules of one battle; narrow the ranges, or use fewer luck faces
limit-campaign-work = steps of work for one campaign; ask for fewer runs, or plan fewer attacks

## The parts of keys, each spelt so that it can be typed back

word-attacker = attacker
word-defender = defender
word-flank = flank
word-attacker-name = attacker-name
word-defender-name = defender-name
word-attacker-luck = attacker-luck
word-defender-luck = defender-luck
word-attacker-hopeless = attacker-hopeless
word-defender-hopeless = defender-hopeless
word-name = name
word-notes = notes
word-terrain = terrain
word-weather = weather
word-expect = expect
word-target = target
word-from = from
word-worth = worth
word-infantry = infantry
word-artillery = artillery
word-armour = armour
word-air = air
word-normal = normal
word-broken = broken
word-city = city
word-good = good
word-variable = variable
word-bad = bad
word-fortified = fortified
word-encircled = encircled
word-homeland = homeland
word-hopeless = hopeless
word-fortification = fortification
word-encirclement = encirclement
word-units = units
word-modifiers = modifiers
word-superiority = superiority
word-ratio = ratio
word-counts = counts
word-all = all
word-excess = excess
word-flanking = flanking
word-effect = effect
word-share = share
word-cancels = cancels
word-proportional = proportional
word-luck = luck
word-range = range
word-step = step
word-faces = faces
word-applied = applied
word-summed = summed
word-last = last
word-outcome = outcome
word-halves = halves
word-ties = ties
word-up = up
word-down = down
word-even = even
word-prices = prices
word-cliff = cliff
word-reliance = reliance
word-budget = budget
word-new = new
word-arms = arms
word-terrains = terrains
word-conditions = conditions
word-also = also
word-ground = ground
word-like = like
word-side = side
word-flankable = flankable
word-true = true
word-false = false
word-nations = nations
word-areas = areas
word-owner = owner
word-borders = borders
word-turns = turns
word-attacks = attacks
