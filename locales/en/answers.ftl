## The game's terms, by their keys. A term with no message is shown as its key.

arm-infantry = infantry
arm-infantry-counted = infantry
arm-artillery = artillery
arm-artillery-counted = artillery
arm-armour = armour
arm-armour-counted = armour
arm-air = air
arm-air-counted = air
terrain-normal = normal terrain
terrain-normal-choice = normal terrain
terrain-broken = broken terrain
terrain-broken-choice = broken terrain
terrain-city = city
terrain-city-choice = city
condition-fortified = Fortification
condition-fortified-state = fortified
condition-fortified-holds = no ground unit crosses an open border
condition-fortified-absent = the border is not fortified
condition-encircled = Encirclement
condition-encircled-state = encircled
condition-encircled-holds = no way to retreat
condition-encircled-absent = a retreat is open
condition-homeland = Homeland
condition-homeland-state = homeland
condition-homeland-holds = a city held from the start
condition-homeland-absent = not a city held from the start
condition-attacker-hopeless = Hopeless attacker
condition-attacker-hopeless-state = attacker hopeless
condition-attacker-hopeless-holds = the nation has lost all its cities
condition-attacker-hopeless-absent = the nation still has a city
condition-defender-hopeless = Hopeless defender
condition-defender-hopeless-state = defender hopeless
condition-defender-hopeless-holds = the nation has lost all its cities
condition-defender-hopeless-absent = the nation still has a city
weather-good = good weather
weather-variable = variable weather
weather-bad = bad weather
if-weather-good = If good
if-weather-variable = If variable
if-weather-bad = If bad
side-attacker = Attacker
side-defender = Defender
outcome-capture = Capture
outcome-attacker_higher = Attacker higher
outcome-tie = Tie
outcome-defender_higher = Defender higher
outcome-no_battle = No battle
aftermath-fortifications-destroyed = The area's fortifications are destroyed.
aftermath-fortifications-stand = The fortifications stand.
aftermath-homeland-lost = The city's homeland bonus is gone for good.
aftermath-no-longer-hopeless = With a city again, the attacker is no longer hopeless.

## Words that many answers use

heading-battle = Battle
heading-chance = Chance
heading-change = Change
heading-cost = Cost
heading-exact = Exact
heading-exact-chance = Exact chance
heading-expected = Expected
heading-interval = 95 % interval
heading-loss = Loss
heading-luck = Luck
heading-nation = Nation
heading-now = Now
heading-scenario = Scenario
heading-simulated = Simulated
heading-survey = Survey of the rules
heading-tcv = TCV
heading-win = Win
heading-worksheet = Worksheet
figure-never = never
figure-impossible = impossible

## Each rule key's comment in a rules file, and its label and choices on the page

rule-comment-units =
    One unit's value, down to tenths: a number, or a table by side, terrain or weather.
rule-comment-modifiers-superiority =
    Multiplies an arm that the enemy lacks, or has too little of by the ratio below.
rule-comment-modifiers-fortification =
    Percents, down to tenths. For the defender behind a fortified border, unless flanked.
rule-comment-modifiers-encirclement = For a defender with nowhere to retreat to.
rule-comment-modifiers-homeland = For the defender of a city held since the game began.
rule-comment-modifiers-hopeless = For either side, if its nation has lost all its cities.
rule-comment-luck-range =
    Each side rolls a percent from -range to +range, in steps that divide the range.
rule-comment-luck-step =
    In place of both, list equally likely results: faces = [-20, -10, 0, 0, 10, 20]
rule-comment-luck-faces = Equally likely results of each side's roll, in place of range and step.
rule-comment-luck-applied = "summed" with the other percents, or applied "last" to what they give.
rule-comment-outcome-halves = A TCV that ends in a half is rounded "up", "down" or to "even".
rule-comment-outcome-ties = Equal TCVs go to the "defender" or the "attacker".
rule-comment-new-arms =
    Only ground units take or hold an area, or flank. "also" lists other spellings.
rule-comment-new-terrains =
    A new terrain has the unit values of the one that it is "like", unless given its own.
rule-comment-new-conditions =
    A condition moves one side's TCV by its modifier. Flankers weaken one that is "flankable".
rule-comment-superiority-ratio =
    3 gives superiority at 3 to 1 in an arm; "none" only where the enemy has none of it.
rule-comment-superiority-counts =
    With a ratio, "all" of the arm is multiplied, or only the "excess" beyond the ratio.
rule-comment-flanking-effect =
    A flank "cancels" the fortification bonus, or takes a "proportional" share of it.
rule-comment-flanking-share =
    The least percent of the attacker's ground units that must flank. At 0, one is enough.
rule-comment-prices =
    What a unit of each arm costs, and what an army may cost. --cost overrides the prices.
rule-label-modifiers-superiority = Superiority, ×
rule-label-modifiers-fortification = Fortification, %
rule-label-modifiers-encirclement = Encirclement, %
rule-label-modifiers-homeland = Homeland, %
rule-label-modifiers-hopeless = Hopeless, %
rule-label-luck-range = Luck, ± %
rule-label-luck-step = Luck step, %
rule-label-luck-faces = Or a list of rolls
rule-label-luck-applied = Luck is applied
rule-label-outcome-halves = Halves round
rule-label-outcome-ties = Ties go to the
choice-summed = summed
choice-last = last
choice-up = up
choice-down = down
choice-even = even
choice-attacker = attacker
choice-defender = defender
choice-true = true
choice-false = false
choice-none = none
choice-all = all
choice-excess = excess
choice-cancels = cancels
choice-proportional = proportional
key-word-units = units
key-word-modifiers = modifiers
key-word-superiority = superiority
key-word-flanking = flanking
key-word-luck = luck
key-word-outcome = outcome
key-word-prices = prices
key-word-ratio = ratio
key-word-counts = counts
key-word-effect = effect
key-word-share = share
key-word-range = range
key-word-step = step
key-word-faces = faces
key-word-applied = applied
key-word-halves = halves
key-word-ties = ties
key-word-budget = budget
key-word-fortification = fortification
key-word-encirclement = encirclement
key-word-homeland = homeland
key-word-hopeless = hopeless
key-word-attacker = attacker
key-word-defender = defender
key-word-normal = normal
key-word-broken = broken
key-word-city = city
key-word-good = good
key-word-variable = variable
key-word-bad = bad

## The built-in examples, by their English names

example-air-support = Air support
example-air-support-notes = An attack that leans on air is a bet on the weather.
example-armour-in-the-forest = Armour in the forest
example-armour-in-the-forest-notes = Broken terrain takes away most of what armour is worth.
example-armour-on-the-plain = Armour on the plain
example-armour-on-the-plain-notes =
    Armour that the enemy cannot answer counts eight times as much as infantry.
example-desperate-counterattack = Desperate counterattack
example-desperate-counterattack-notes =
    A hopeless nation tries to take back a city, whose new owner has no homeland bonus.
example-fog-of-war = Fog of war
example-fog-of-war-notes = The defender's strength is a guess, and so is whether it has any armour.
example-fortified-border = Fortified border
example-fortified-border-notes = Fortifications alone make four against three an even fight.
example-fortified-city = Fortified city
example-fortified-city-notes = A fortified home city turns a clear lead in numbers into a gamble.
example-last-stand = Last stand
example-last-stand-notes = A nation without cities is weak even when cornered.
example-lone-flanker = Lone flanker
example-lone-flanker-notes = One unit over an open border cancels the whole fortified line.
example-open-field = Open field
example-open-field-notes = Without bonuses, four against three nearly always win.
example-pocket = Pocket
example-pocket-notes = An encircled defender fights harder.
example-skirmish = Skirmish
example-skirmish-notes = Small, equal armies often tie, and a tie leaves the area with the defender.
example-winter-offensive = Winter offensive
example-winter-offensive-notes = Large armies of all arms meet in bad weather.

## Notes on a command

note-luck-unused = luck rolled by hand counts only in `kta roll`; these odds are over every roll
note-baseline-kept = the baseline is kept; this run's figures are in { $file }
roll-no-seed = the operating system gave no seed; pass one
note-some-charts = charts are drawn for the first { $count } battles; --charts draws more
note-wrote-files = wrote { $files } { $files ->
        [one] file
       *[other] files
    } to { $folder }

## campaign

campaign-inexact =
    { $sampling } Exact figures are given only for up to { $most } attacks, within the limit on
    work.
campaign-attacks = Attacks
campaign-owners = Who holds each area at the end
campaign-quiet = Not attacked: { $areas }.
campaign-hopeless = Who ends hopeless
campaign-turn = Turn
campaign-attack = Attack
campaign-happens = Happens
campaign-fought = Fought
campaign-won = Won, simulated
campaign-attack-on = { $by } on { $target }
campaign-never = it never holds a starting area, or holds the target already
campaign-area = Area
campaign-chart = { $name }: who holds each area at the end
campaign-exact = Exact chances.

## effects, for a battle

effects-nothing = { $rule } changes nothing here: the attacker has { $with } with it and without.
effects-cost = the { $side } needs { $infantry } more infantry ({ $points }) to get that back
effects-cost-infantry = the { $side } needs { $infantry } more infantry to get that back
effects-cost-points = the { $side } needs { $points } to get that back
effects-points = { $shown } { $count ->
        [one] base point
       *[other] base points
    }
effects-attackers = { $shown } { $count ->
        [one] attacker
       *[other] attackers
    }
effects-luck =
    Luck is no bonus to either side. The chance that it overturns the luckless result is
    { $chance }.
effects-luck-typical =
    Luck is no bonus to either side. With middling armies, the chance that it overturns the
    luckless result is { $chance }.
effects-overturned = Luck overturns
effects-sizes-key =
    The army needed without the rule → with it. A figure after × is a multiple of the army
    given, with all its arms grown alike.
effects-any-size = any size
effects-priceless = no number of troops gets the { $side } that back
effects-what-if-headline =
    { $rule } would take the attacker from { $without } to { $with }, and { $cost }.
effects-headline = { $rule } takes the attacker from { $without } to { $with }, and { $cost }.
effects-rule = Rule
effects-without = Without
effects-with = With
effects-worth = Worth
effects-even = At even odds
effects-harms-attacker = harms the attacker
effects-harms-defender = harms the defender
effects-what-if = what if
effects-flanked = cancelled by the flank
effects-no-arm = no arm has it
effects-key =
    Change is in percentage points of capture. Worth is the base points that the harmed side
    must add to get its odds back.
effects-setting = Setting
effects-uncontested = No rule has any effect.
effects-key-even = At even odds is the change when the attacker is sized for 50 % without the rule.
effects-key-ranges = The other figures are averages over all that is unknown.
effects-sizes = How much larger the attacking army must be
effects-settings = In other weather and terrain
effects-chart = { $name }: what each rule is worth
effects-chart-scene = { $scene } Capture { $chance }.

## Simulation

sampling-line = Simulated { $runs } times with seed { $seed }.

## need

need-to-take = { $target } to take the area
need-to-hold = { $target } to hold the area
need-cannot-take = { $target } to take the area cannot be reached
need-cannot-hold = { $target } to hold the area cannot be reached
need-nothing = For { $aim }, add nothing: the chance is { $chance } already.
need-add = For { $aim }, add { $units } (cost { $cost }): the chance is then { $chance }.
need-nothing-helps = { $aim }: nothing available raises the chance above { $chance }.
need-best = { $aim }. The best is { $chance }, by adding { $units } (cost { $cost }).
need-reserve-useless = those in reserve don't help
need-useless = no number of these helps
need-one-arm = With one arm
need-falls-short = falls short
need-one-more = One more unit
need-as-it-is = As it is
need-flanker = 1 { $arm } on the flank
need-enemy-flanker = 1 enemy { $arm } on the flank
need-heading-add = Add
need-heading-then = Then
need-unreached = the target cannot be reached

## Notes on the input as a whole

note-ignored-columns = Columns that were ignored: { $columns }.
note-mixed-weather = These battles differ in weather, but a turn has one weather.
note-reserve-for-each =
    Each battle is answered alone, with the whole reserve: together they may use more than it
    holds.

## odds and simulate

odds-certain = Capture is certain: { $chance }.
odds-impossible = The area cannot be taken: { $chance }.
odds-headline = The attacker takes the area { $chance } of the time.
odds-tie-attacker = the attacker wins a tie
odds-tie-defender = the defender holds the area
heading-outcome = Outcome
why-base = base { $base }
why-base-by-weather = base { $bases } in { $weathers } weather
why-superiority = (superiority: { $arms })
why-maybe = maybe { $what }
why-cancelled = { $bonus } cancelled by the flank
why-mean = TCV averages { $mean }.
case-attacker = the attacker has { $units }
case-flank = the flank has { $units }
case-defender = the defender has { $units }
case-without = no { $condition }
odds-best-case = Best case { $capture }: { $battle }.
odds-worst-case = Worst case { $capture }: { $battle }.
odds-weak-attacker = With a weak draw (5th percentile) { $capture }: { $battle }.
odds-strong-attacker = With a strong draw (95th percentile) { $capture }: { $battle }.
odds-weak-defender = Against a weak draw (5th percentile) { $capture }: { $battle }.
odds-strong-defender = Against a strong draw (95th percentile) { $capture }: { $battle }.
odds-simulated-headline =
    The attacker takes the area in { $chance } of the simulated battles (95 % interval
    { $interval }).
odds-uncounted =
    This battle can turn out in too many ways to count, so it has no exact figures, and no best
    or worst case.
odds-uncounted-remark = too large to count exactly
odds-assumed = What was assumed
odds-margins = Winning margin, in TCV
margin-of-attacker = Attacker wins by at least
margin-of-defender = Defender wins by at least
group-attacker = Attacker
group-flank = Flank
group-defender = Defender
assumed-range = each count is equally likely.
assumed-range-from-none =
    each count is equally likely, so the chance of at least one is { $chance }.
assumed-maybe = there with a chance of { $chance }, and otherwise absent.
assumed-even-choice = exactly one of these, each with a chance of { $chance }.
assumed-choice = exactly one of these, with chances of { $chances }.
assumed-mix = each unit is drawn by itself, with chances of { $shares }.
assumed-mix-range =
    each total is equally likely, and each unit is drawn by itself, with chances of { $shares }.
assumed-left-out = left out
assumed-condition = { $state }: holds with a chance of { $chance }.
assumed-any-weather = Weather: good, variable and bad are equally likely.
assumed-forecast = Weather: { $chances }.
assumed-independent = Each of these is settled independently of the others.
scouting = The unknown that matters most is { $unknown }.
scouting-after-weather = After the weather, the unknown that matters most is { $unknown }.
scouting-ways = Capture each way – { $ways }.
scouting-part-attacker = the attacker's { $part }
scouting-part-flank = the flank's { $part }
scouting-part-defender = the defender's { $part }
scouting-choice-attacker = which alternative the attacker has
scouting-choice-flank = which alternative the flank has
scouting-choice-defender = which alternative the defender has
scouting-mix-attacker = the attacker's mix
scouting-mix-defender = the defender's mix
scouting-not = not
scouting-absent = absent
scouting-weak = weak
scouting-strong = strong
odds-tcv = Total combat value

## report

report-rules-changed = Rules changed
report-moved = Moved
report-added = Added
report-removed = Removed
report-baseline = Against the baseline
report-unchanged = Nothing has changed.
report-and-more = and { $count } more
report-not-set = not set
report-title = Balance report
report-scenarios = { $shown } { $count ->
        [one] scenario
       *[other] scenarios
    }
report-failed = Failed: { $scenarios }, { $faults }.
report-unbounded = { $scenarios } ({ $count } without bounds)
report-passed-still =
    Passed: { $scenarios }, none outside the expected bounds and none moved more than
    { $points } points.
report-passed = Passed: { $scenarios }, none outside the expected bounds.
report-count-outside = { $count } outside the expected bounds
report-count-moved = { $count } moved more than { $points } points
report-count-gone = { $count } gone since the baseline
report-outside = outside its bounds
report-moved-too-far = moved too far
report-new = new
report-more = The report has { $count } more scenarios.
report-method =
    Capture, win, tie and loss are exact, and the verdict rests on them alone. Each scenario was
    also simulated { $runs } times with seed { $seed }.
report-heading-rules = Rules, seed and runs
report-expected = Expected: { $bounds }.

## roll and seed

roll-seed = Seed: { $seed }
roll-taken = The area is taken.
roll-held = The defender holds the area.
roll-tie = A tie, { $won }–{ $lost }. { $result }
roll-win = { $winner } wins { $won }–{ $lost }. { $result }
roll-result = Result

## rules

rules-standard = standard: { $standard }
rules-not-standard = not standard
rules-title = The rules in force. A kta-rules.toml needs only the keys that it changes.
rules-declaring =
    A new arm, terrain or condition is declared like this, and gets its values further down:

## Distributions

spread-mean = Mean
spread-deviation = Deviation
spread-lowest = Lowest
spread-highest = Highest
spread-margin = Margin
spread-simulated = { $name }, simulated
spread-exact = { $name }, exact
spread-attacker-wins = Attacker wins
spread-defender-wins = Defender wins
spread-shared-weather =
    All weathers are pooled here, but both sides fight in the same one, so an overlap need not
    mean a close battle.
spread-binned = in bins of { $width }

## effects, for the rules as a whole

survey-chart-defenders = { $size } defenders
survey-chart-ratio = Force ratio
survey-chart-key = Capture by the number of attackers for each defender.
survey-key =
    The tables give the attackers needed for each defender, without the rule → with it. Both
    sides are { $arm } in good weather and normal terrain, or in a city for the homeland bonus;
    a side with superiority has { $superior } for a fifth of its units.
survey-cliffs = Cliffs, where one unit swings a battle
survey-rounding = Rounding and ties
survey-idle = Arms and rules that make no difference
survey-rulings = Rulings
survey-headline =
    Against { $size } { $arm }, fortification moves the force ratio needed for even odds from
    { $even_without } to { $even_with }, and for certain victory from { $certain_without } to
    { $certain_with }.
survey-defenders = Defenders
survey-for-even = For 50 %
survey-for-likely = For 90 %
survey-for-certain = For certain
survey-rulings-key =
    The most that another ruling moves the chance of capture, in points, by the number of
    defenders.
survey-if-instead = If instead
survey-no-cliffs = None was found in the battles that the survey tries.
survey-luck-everywhere = Luck can change the TCV at every base from 1 to 1,000 whole points.
survey-luckless =
    Rounding leaves luck no say in the TCV of an attacker with no modifiers and a base of
    { $sizes } points.
survey-equal-armies = Equal armies of
survey-possible-tcvs = Possible TCVs
heading-weather = Weather
survey-terrain = Terrain's effect on unit values
survey-never-better =
    One { $arm } is never worth more than one { $rivals }, except through superiority.
survey-inert = { $rule } can never change a result.
survey-none-inert = Every rule can change a result.

## sweep

key-attacker-count = attacking { $arm }
key-flank-count = flanking { $arm }
key-defender-count = defending { $arm }
key-attacker = attacking army
key-flank = flanking army
key-defender = defending army
key-terrain = terrain
key-weather = weather
key-hopeless = hopeless side
key-unit = value of { $arm }
key-price = price of { $arm }
key-modifier = { $condition } modifier
key-modifiers-superiority = superiority multiplier
key-modifiers-fortification = fortification bonus
key-modifiers-encirclement = encirclement bonus
key-modifiers-homeland = homeland bonus
key-modifiers-hopeless = hopelessness modifier
key-superiority-ratio = ratio that gives superiority
key-superiority-counts = units that superiority multiplies
key-flanking-effect = effect of a flank
key-flanking-share = share that must flank
key-luck-range = range of luck
key-luck-step = step of luck
key-luck-faces = results of luck
key-luck-applied = way that luck is applied
key-outcome-halves = rounding of halves
key-outcome-ties = winner of ties
key-prices-budget = budget
value-yes = yes
value-no = no
sweep-army = { $group }: { $army }.
sweep-rest-of-army = { $group } also has { $army }.
sweep-named-title = { $name }: capture by { $keys }
sweep-shown-for = Shown for { $setting }.
sweep-title = Capture by { $keys }
sweep-sample = These are { $shown } of { $points } points; --format csv or --out gives them all.
sweep-columns = The columns are { $key }.
sweep-name = name
sweep-impossible = impossible: { $reason }

## tune

tune-title = Tuning { $key }
tune-no-values = none
tune-separator = ,
tune-run = { $first } to { $last }
tune-met = Every scenario is met with { $key } at { $values }.
tune-left-out = Left out for having no expect: { $count }.
tune-unmet = No value of { $key } meets every scenario. The nearest is { $value }.
tune-never-met = None of these values meets { $names }.
tune-conflict = The conflict is between { $names }.
tune-chart = Each scenario against its bounds, by { $key }
tune-chart-met = Every scenario is met at { $values }.
tune-chart-unmet = No value meets every scenario.
tune-chart-middle = Middle of the answer: { $value }
tune-chart-nearest = Nearest: { $value }
tune-circular =
    Bounds that were drawn around today's odds only give back today's value. Set them by how the
    battles ought to go.
tune-met-at = Met at
tune-at = At { $value }
tune-miss = misses by { $points } points

## The worksheet

worksheet-points = Points
worksheet-base = Base
worksheet-flank = { $units } (flank)
worksheet-superior = superiority: the enemy has no { $arm }
worksheet-maybe-superior = superiority if the enemy has no { $arm }
worksheet-ratio-reached = superiority: { $own } against { $enemy } is at least { $ratio } to 1
worksheet-ratio-maybe = superiority if { $own } against { $enemy } is at least { $ratio } to 1
worksheet-ratio-missed = no superiority: { $own } against { $enemy } is under { $ratio } to 1
worksheet-excess = Extra for { $count } { $arm }
worksheet-excess-reason =
    superiority: of { $own } against { $enemy }, those beyond { $ratio } to 1 count × { $times }
worksheet-value-in-attack = its value in attack
worksheet-value-in-defence = its value in defence
worksheet-linked-rows = the rows cannot all be lowest or highest at once
worksheet-drawn = Each { $arm } drawn
worksheet-any-draw = from the weakest draw to the strongest
worksheet-by-hand = rolled by hand
worksheet-from-seed = rolled from the seed
worksheet-faces = { $count } equally likely results
worksheet-formula = base × { $factors }, rounded

## Charts

chart-change = Change in the chance of capture, points
chart-helps-defender = Helps the defender
chart-helps-attacker = Helps the attacker
chart-what-if = Paler: what if
chart-even-line = 50 % line
chart-impossible = Impossible
chart-tcv = total combat value
chart-tie = Tie ({ $winner } wins)
chart-margin-axis = Attacker's TCV − defender's TCV
chart-margin = who wins, and by how much
chart-own-axes = The sides are so far apart that each has its own scale.
chart-flat = No change, so not drawn: { $curves }.
chart-flat-more = { $count } more
chart-runs = { $scene } { $runs } simulated battles.
chart-binned = { $axis }, in bins of { $width }

## Phrases about a battle

list-and = { $rest } and { $last }
army-on-flank = { $army } on the flank
versus-nobody = { $attacker } against no units
versus = { $attacker } against { $defender }
weather-any = any weather
chance-in-weather = { $chance } in { $weather }
by-weather = That is { $list }.
unfought-no-attackers = there are no attackers
unfought-no-defenders = the defender has no ground units
unfought-either = { $first }, or { $second }
no-battle = No battle: { $reason }. { $verdict }
air-alone = air alone takes nothing
ground-units-only = only ground units take an area
house-rules = House rules: { $changed }.
house-rules-brief = House rules: { $changed }. `kta rules` shows them in full.
house-rules-some = House rules: { $changed }; and { $more } more. `kta rules` shows them all.
house-rules-new = new: { $names }
army-empty = no units
word-or = or
word-of = of
state-not-homeland = not homeland
reason-may-be-flanked = holds only if no ground unit comes over an open border
reason-flanked = cancelled: a ground unit crosses an open border
reason-too-few-flank = holds: { $flankers } of { $ground } ground units flank, under { $share }
reason-enough-flank =
    cancelled: { $flankers } of { $ground } ground units flank, at least { $share }
reason-enough-may-flank =
    holds only if under { $share } of the ground units flank: { $flankers } of { $ground } do
reason-weakened = { $whole } less the flankers' share: { $flankers } of { $ground } ground units
reason-weakened-from-share =
    { $whole } less the flankers' share, if at least { $share }: { $flankers } of { $ground }
    ground units
reason-may-hold = { $chance } likely
reason-holds = applies
reason-absent = does not apply
reason-not-a-city = not a city
superiority-attacker = Attacker's superiority
superiority-defender = Defender's superiority

## The page

page-yes = Yes
page-title = Battle odds
page-in-this-language = In English
page-flankers = Flankers, over an unfortified border
page-examples = Examples
page-house-rules = House rules
page-need = What is needed
page-flank = Flank
page-weather-unknown = Not known
page-homeland-in-city = Yes, if a city
page-no = No
page-terrain = Terrain
page-homeland = Homeland bonus
page-name = Name
page-copied = Copied
page-swap = Swap sides
page-pin = Pin to compare
page-unpin = Unpin
page-copy-link = Copy link
page-copy-forum = Copy for the forum
page-download = Download CSV
page-simulate = Simulate 10 million
page-side = I am the
page-chance = Chance wanted, %
page-reserve = Units I have
page-reserve-hint = any, or 9 inf
page-prices = Prices
page-prices-hint = 1, or 4 armour
page-needs-script = This page needs JavaScript.
page-correct = Correct the marked field to see the odds.
page-odds = Odds
page-effects = What the rules in play are worth
page-plan = Plan
page-pinned = Pinned
page-two-plans = Two plans
