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
effects-cost = the { $side } needs { $infantry } more infantry, or { $points }, to get that back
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
need-reserve-useless = those in reserve don't help alone
need-useless = no number of these helps alone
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
note-from-without-map =
    Without --map, where the attackers come from was ignored, and each battle has only the terrain
    and conditions that it states.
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
odds-no-battle-if = no battle if { $reason }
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
report-failed = Failed: { $scenarios } checked; { $faults }.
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
survey-no-luck = There is no luck under these rules.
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
tune-unmet = No value of { $key } meets every scenario. The nearest is { $value }, by the size of its misses rather than their number.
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
nobody-versus = no units against { $defender }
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
house-rules-brief = House rules: { $changed }. The command kta rules shows them in full.
house-rules-some = House rules: { $changed }; and { $more } more. The command kta rules shows them all.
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

## The command

about-split = How do I divide one reserve among these battles?
details-split = Each battle is a front, where your own side may start empty. Its key worth (default 1) is its weight in the total.
example-split-1 = kta split scenarios/fronts/offensive.csv --reserve "30 infantry, 3 artillery, 3 armour, 2 air"
example-split-2 = kta split scenarios/fronts/garrisons.csv --reserve "40 infantry, 2 armour" --side defender --goal weakest
flag-split-reserve = The units to divide
flag-split-side = Whose they are: attacker or defender
flag-split-goal = Make the most of the sum of worth × chance, or of the lowest chance
placeholder-goal = GOAL

limit-fronts = fronts for one reserve
limit-portions = portions to weigh (the fronts, times one more than the count of each arm in the reserve); place some of the units yourself, and divide the rest
limit-split-work = steps of work for dividing one reserve; place some of the units yourself, or narrow the ranges

## The answer

split-title = Dividing { $reserve }
split-total-areas = The best split { $side ->
        [defender] holds
       *[attacker] takes
    } { $score } areas out of { $most }, on average.
split-total-worth = The best split { $side ->
        [defender] holds
       *[attacker] takes
    } a worth of { $score } out of { $most }, on average.
split-weakest = With the best split, the lowest chance to { $side ->
        [defender] hold
       *[attacker] take
    } an area is { $score }.
split-heading-front = Front
split-heading-worth = Worth
split-heading-add = Add
split-heading-even = Split evenly
split-nothing = nothing
split-all = The chance to { $side ->
        [defender] hold
       *[attacker] take
    } them all is { $chance }.
split-no-all = No chance can be given for success at all the fronts, which would share the weather.
split-forecasts-differ = The fronts' forecasts differ, and each is counted under its own.
split-no-gain = An even split would score the same.
split-gain-total = An even split would give { $even }, so this gains { $gain }.
split-gain-weakest = An even split would give { $even } at its weakest front, so this gains { $gain } points.
split-given-up = Given up: { $names }.
split-left = These would add nothing, and can stay at home: { $units }.
split-some-join-flank = Added units join the flank at { $names }, and elsewhere the main body.

## In need too

added-join-main = Added units join the main body.
added-join-flank = Added units join the flank.
need-open-border = If one unit ({ $arm }) can cross an open border, add { $units } (cost { $cost }): the chance is then { $chance }.
need-open-border-free = If one unit ({ $arm }) can cross an open border, add nothing: the chance is then { $chance }.
need-open-border-no-help = Sending one unit over an open border would not improve on this.
need-with-open-border = if one unit can cross an open border
need-spare = { $units } (cost { $cost }) can stay at home: the chance is then { $chance }.
need-no-spare = No unit can stay at home.
need-no-sure-spare = Only units that are sure to be there were tried for staying at home, and none can.

## The best armies

armies-capture = With the best armies on both sides, the attacker takes the area { $chance } of the time.
armies-budget = Each side has a budget of { $budget }.
armies-budgets = The attacker has a budget of { $attacker }, and the defender { $defender }.
armies-prices = Prices: { $prices }.
armies-unpriced = { $arms } { $count ->
        [one] has no price, so nobody buys it.
       *[other] have no price, so nobody buys them.
    }
armies-both-sides = Both sides
armies-dominates = { $arms } { $count ->
        [one] dominates.
       *[other] dominate together.
    }
armies-none-dominates = No arm dominates.
armies-denies = { $arms } { $count ->
        [one] is
       *[other] are
    } bought only to deny the enemy superiority.
armies-interchangeable = { $arms } are interchangeable.
armies-partly-interchangeable = { $arms } are partly interchangeable: one makes up for much of what is lost without another.
armies-heading-side = Side
armies-heading-share = How often
armies-heading-army = Best army
armies-heading-reliance = Reliance
armies-axis-reliance = Reliance, points
armies-other-mixes = Other mixes may be equally good.
armies-hopeless-attacker = Nothing that the attacker can afford does any better.
armies-hopeless-defender = Nothing that the defender can afford does any better.
armies-reliance-meaning =
    Reliance is the percentage points that a side loses if it may buy at most one unit of each arm
    named, and the enemy knows it.
armies-even-odds = { $open ->
        [none] No budget that was tried gives the attacker even odds against a budget of { $defender }.
       *[other] For even odds against a budget of { $defender }, the attacker needs { $open } without fortification{ $fortified ->
            [none] ; with it, no budget that was tried is enough.
           *[other] {" "}and { $fortified } with it.
        }
    }
armies-fortification-worth = So fortification multiplies the cost of an attack by { $ratio }.

## A key that is varied

armies-series-title = { $key }: capture and reliance with the best armies
armies-flat = { $key }: capture and reliance are the same at every value.
armies-sets-differ =
    Arms are measured together only at the values where they are interchangeable, so the highest
    reliance can jump from one row to the next.
armies-least-reliance = { $key }: { $among ->
        [contested] of the values that give a capture of 10–90 %, the
       *[all] the
    } highest reliance is least at { $value }{ $others ->
        [0] ,
        [one] {" "}and one other value,
       *[other] {" "}and { $others } other values,
    } where it is { $points } points.
armies-key-price = Price of { $arm }
armies-key-budget = Budget
armies-defender-budget = The defender has a budget of { $budget }.
armies-heading-highest = Highest reliance
armies-heading-arms = On
armies-best-play = Best play

## Help

about-armies = What will players buy, and does an arm dominate?
details-armies =
    Both sides choose, unseen, any army that they can afford. Describe the area with a battle's flags,
    but give no armies. Nobody can buy an arm that has no price.
example-armies-1 = kta armies --budget 30 --cost "1 infantry, 1 artillery, 3 armour, 2 air"
example-armies-2 = kta armies --budget 30 --cost "1 infantry, 1 artillery, 2 air" --vary prices.armour=2..6 --out prices/
flag-armies-budget = What each side may spend [default: the budget in the rules]
flag-armies-defender-budget = What the defender may spend, if not the same
flag-armies-cost = Prices, such as "1 infantry, 3.5 armour" [default: each arm's price in the rules]
flag-armies-vary = A key of the battle or the rules, with 2..6, 2..6:0.5 or good,bad
flag-armies-out = Write the CSV file, and with --vary the chart, to this folder

## Refusals

error-no-prices =
    no unit has a price, and the game's text gives none. Add --cost "1 infantry, 1 artillery, 3 armour, 2 air"
    with prices of your own, or a [prices] table to the rules file
error-no-budget = there is no budget. Add --budget 30, or budget = 30 under [prices] in the rules file
error-army-given = each side chooses its own army here. Leave this out, and give --budget or --defender-budget
error-unsolved = the solver could not find the best mix precisely enough. Try a slightly different budget or price
limit-armies =
    armies for one side to choose from (with --vary, at all its values together); lower the budget,
    raise the prices, or price fewer arms
limit-army-values = values of a key for the best armies; take longer steps

## Cliffs

cliffs-key =
    A cliff's height is how far one unit moves the chance of capture beyond what its own points
    would. These are the highest found between armies of { $sizes } units.
cliff-attacker =
    { $battle }: capture { $before }; with 1 { $arm } added to the attack, { $after }. Height
    { $height } points.
cliff-flank =
    { $battle }: capture { $before }; with 1 { $arm } added on the flank, { $after }. Height
    { $height } points.
cliff-defender =
    { $battle }: capture { $before }; with 1 { $arm } added to the defence, { $after }. Height
    { $height } points.
cliff-name-flanker = Flanker: { $conditions }
cliff-name-defender = { $arm } in defence
cliffs-commands = The same battles, before the unit joins, to ask about under the same rules:
cliffs-chart-key = Capture as one arm grows, in the battle where its cliff is highest.
cliffs-chart-count = Units of that kind
cliffs-chart-step = The cliff
survey-flat = This rule changes none of these battles, so it has no chart.
survey-chart-flat = { $curve }, against { $size }: { $chance } throughout.

## compare

about-compare = What would other rule sets change?
details-compare =
    The rules in force come first, and --rules and --set change only those. Each other file changes
    the standard rules. Without battles, the surveys alone are compared.
example-compare-1 = kta compare scenarios/ --against scenarios/rules/gentle-slopes.toml --out out/
example-compare-2 = kta compare --set flanking.share=25 --against standard
flag-against = Rules files, or the word standard; give INPUT before them
placeholder-rules = RULES
compare-too-many = --against takes at most { $most } rule sets; compare the rest in another run
compare-folder = { $folder } is a folder, but --against takes rules files; name each of them, and give the battles before --against

compare-set-standard = standard
compare-set-current = current
compare-title = Rules compared: { $first } against { $others }
compare-same = No key differs between these rule sets. Every figure below is the same under each.
compare-battle-moves =
    { $battles ->
        [one] Under { $set }, capture goes from { $from } to { $to }.
       *[other] The battle that moves most is { $battle }: under { $set }, capture goes from { $from } to { $to }.
    }
compare-battles-same = No battle's chance of capture changes.
compare-battles-same-or-missing =
    Not every set can express every battle, and no chance of capture that can be compared with the
    rules in force changes.
compare-force-changes =
    The force that changes most in proportion ({ $setting }, for { $target }) goes from { $from } to { $to }
    attackers for each defender under { $set }.
compare-force-same = The force needed for 50 % and 90 % stays the same wherever it can be compared.
compare-cliff-changes =
    The cliff that changes most ({ $cliff }) goes from { $from } to { $to } points under { $set }.
compare-cliffs-same = No cliff that the sets share changes its height.
compare-keys = Keys that differ
compare-battles = Battles
compare-battles-key = The chance of capture, biggest move first. Change is in percentage points.
compare-lacks = { $set } lacks { $names }
compare-impossible = impossible under { $set }
compare-force = Force needed
compare-force-key =
    Attackers per defender, against 100, in the survey's plain battles. Fortification is worth the
    force that gives even odds against it. Other rules are listed where the sets differ.
compare-figure = Figure
compare-fortification = What fortification is worth
compare-open = Open field
compare-highest = Highest cliff
compare-highest-in = Highest under { $set }: { $cliff }
compare-ties = Ties between equal armies
compare-tie = { $size } against { $size }
compare-chart-key = Capture by the number of attackers per defender, against 100 defenders.

## The balance gate

gate-battles-edited = Battles edited
gate-bounds-edited = Bounds edited
gate-edit-loosens = { $edit } (loosened)
gate-loosened = bounds loosened
gate-count-loosened = { $count } with bounds loosened or deleted
gate-figures-unchanged = The rules, the bounds and the chances of capture are as they were.
gate-battles-unknown =
    The baseline is of format 1, which holds no battles, so any edits to armies and conditions
    cannot be listed. Nor does it hold the figures of the game as a whole.
gate-how-to-accept =
    To accept a deliberate change, write the report again with no baseline and commit it, as in:
    kta report scenarios/ --out reports/
gate-init-next =
    to check pull requests on GitHub with { $file }, commit the result of
    `kta report scenarios/ --out reports/`, and set the repository variable KTA_SOURCE to the Git
    address of kta

## The game as a whole

rule-comment-expect =
    Bounds on the game as a whole, which `kta report` enforces. They change no odds. Fortification is
    the attackers for each defender that give even odds against 100 fortified infantry. Cliff and
    reliance are the highest allowed, in points; reliance needs prices and a budget.
gate-game = The game as a whole
gate-heading-measure = Figure
gate-heading-value = Value
gate-measure-fortification = Fortification (attackers per defender)
gate-measure-cliff = Highest cliff (points)
gate-measure-reliance = Highest reliance (points)
gate-from-flanking = It comes from flanking.
gate-from-superiority = It comes from superiority in { $arm }.
gate-attacker-relies = The attacker relies on { $arms }.
gate-defender-relies = The defender relies on { $arms }.
gate-gone = gone since the baseline
gate-game-failed = Failed: the game as a whole. No scenario fails.
gate-both-failed = Failed: the game as a whole. Also, { $scenarios } checked; { $faults }.

## The whole report

gate-overview = Odds of the scenarios
gate-overview-rest = Failures and biggest moves first. Not drawn: { $failing } failing, { $passing } passing.
gate-passes = Passes
gate-fails = Fails
gate-bounds = Bounds
gate-was = Baseline
gate-contents = Contents
gate-worth = What each rule is worth
gate-worth-title = Rules ranked by worth
gate-worth-key = How many more (+) or fewer (−) attackers it takes for even odds against { $size } defenders.
gate-worth-axis = Attackers, more or fewer
gate-worth-unranked = Not ranked, because with or without the rule no army reaches even odds: { $rules }.
gate-cliffs = Cliffs
gate-cliff-meaning = A cliff is how far one unit swings a battle beyond what its own points would. This is the highest found.
gate-all-cliffs = All cliffs
gate-armies = The best armies
gate-no-armies = The best armies were not worked out: { $why }.
gate-failing = Scenarios that fail
gate-details = Details
gate-table = Every scenario in a table
gate-passing = Scenarios that pass

## The workflow that `init` writes. A name is plain YAML, so it must not hold a colon.

workflow-lang = en
workflow-name = Balance
workflow-about = Checks the game's balance on each pull request, and comments on what has changed.
workflow-about-tolerance = By how many points a chance may move without new reports.
workflow-about-checkout = The pull request as merged, and the target branch as HEAD^.
workflow-about-source = The Git address of kta. Set the repository variable, or write the address here.
workflow-about-gate = New reports accept a change, so with them no tolerance applies.
workflow-about-forks = A fork's token may not comment, so its summary is only on the run's page.
workflow-install = Install kta
workflow-gate = Compare with the target branch
workflow-current = Check that new reports are up to date
workflow-post = Post the summary
workflow-no-source =
    Set the repository variable KTA_SOURCE to the Git address of kta, under Settings, Secrets and
    variables, Actions, Variables.
workflow-stale = **Failed: the reports in this pull request are out of date.** Merge the target branch, delete
    `reports/`, run `kta report scenarios/ --out reports/`, and commit the result.
workflow-not-run = **Failed: the balance could not be checked.** The run's log has the details.

## Flags

flag-map = A map or campaign file. Each row then attacks the area that it names, and the map gives the terrain, nations and conditions
flag-roll-out = Write roll.csv, the post as post.txt and, with --map, next turn's map.toml to this folder
flag-page = The address of the battle page. Each battle then links to its check of that roll
placeholder-url = URL
bad-page = write the page's whole address, such as https://example.org/kta/, without spaces, quotes or square brackets
chat-not-for-rules = the rules are a file rather than a post; use --format text or markdown
example-roll-3 = kta roll scenarios/game/turn-1.csv --map scenarios/game/map.toml --format chat --out turn-1

## The post

roll-attacker-tcv = Attacker's TCV
roll-defender-tcv = Defender's TCV
roll-side = { $party }: luck { $luck }, TCV { $tcv }
roll-side-by-hand = { $party }: luck { $luck } (rolled by hand), TCV { $tcv }
roll-check = Check this roll
roll-newly-hopeless = { $nation } has lost all its cities, and is now hopeless.

## What is wrong with a map, or with orders on one

map-hopeless-with-cities-elsewhere = "{ $nation }" cannot both be hopeless and have cities elsewhere; take it off one of the lists
map-no-area = with a map, each battle is named after the area attacked; give it in a column headed "area", or with --name
map-two-areas = the name is the area "{ $name }", but the target is "{ $target }"; give only the area attacked
map-no-origin = the map does not tell where these attackers come from; name a neighbour of "{ $area }"
map-own-area = "{ $area }" and "{ $origin }" both belong to { $nation }, so this is no attack; check the areas, and that the map is this turn's
map-rows-differ = this differs from an earlier row on "{ $area }" ({ $place }), and rows on one area are one battle; give it on one row, and leave the others blank
map-repeated-row = this repeats an earlier order on "{ $area }" ({ $place }), so the attackers would count twice; remove the copy, or write their sum on one row
map-other-terrain = on the map, the terrain of "{ $area }" is { $terrain }; leave this blank, or correct the map
map-other-owner = on the map, "{ $area }" belongs to { $owner }; leave this blank, or correct the map
map-condition-holds = by the map, this holds in the attack on "{ $area }"; leave it blank, or correct the map
map-condition-does-not-hold = by the map, this does not hold in the attack on "{ $area }"; leave it blank, or correct the map
map-flank-at-fortified-border = "{ $area }" is fortified against "{ $origin }", so units from there do not flank; give the flankers a row of their own, with the area that they come from
map-not-an-attacker = { $nation } holds none of the areas that this attack comes from; name a nation that does: { $attackers }
map-no-new-owner = allies attack together ({ $attackers }); name only the one that gets the area
map-some-hopeless = only some of the allies are hopeless ({ $hopeless }); write yes or no for the whole side
map-units-for-each-row = "{ $area }" has several rows, and attackers from a flag or --set would count once for each; write them in the sheet

## Armies

page-in-words = { $group }: other units, in words
page-maybe = Maybe
page-notation = Not sure of the numbers?
page-notation-range = 8-12
page-notation-range-means = As a count: any number from 8 to 12, each as likely.
page-notation-either = 0 or 3
page-notation-either-means = As a count: one or the other, each as likely.
page-notation-chance = 3 30%
page-notation-chance-means = As a count: 3 with a chance of 30 %, or else none. “maybe 3” is 50 %.
page-notation-armies = 10 infantry or 4 armour
page-notation-armies-means = In words: one army or the other.
page-notation-mix = 18-22 of (6 infantry, 2 artillery, 1 air)
page-notation-mix-means = In words: so many units, each drawn in these proportions.

# These three must read back as the notation.
page-typed-or = or
page-typed-of = of
page-typed-none = none

## Beside the headline

page-takes-nothing = The higher TCV is not always enough: { $reason }.
page-you-hold = You hold it { $chance } of the time.
page-simulated = Simulated { $runs } times: { $chance }.
page-only-simulated = Too large to count here, so simulated { $runs } times.
page-against-pin = Pinned plan: { $chance }; now { $change } points.
page-pin-unreadable = The pinned plan cannot be read.
page-swap-flankers = The flankers have joined their army, since a defender has none. Swap again to get them back.
page-swap-hopeless = Nobody is hopeless now, since a defender with a city never is. Swap again to undo that.
page-swap-refused = The sides were not swapped, because the flankers cannot be added to their army. Correct those fields first.
page-link-cut = This link may have been cut short. Check that the battle is all there.
page-too-many-keys = The link has more than { $most } values, so none of them was read.
page-no-answer = No answer came, so there are no odds to show or copy. Trying again…
page-not-copied = The browser did not allow copying. Copy it from here:
page-loading = Loading…
page-cannot-start = The page could not start in this browser.

## Buttons and folds

page-simulate-runs = Simulate { $runs }
page-load-pin = Load the pinned plan
page-has-mistake = has a mistake
page-changes =
    { $count ->
        [one] 1 change
       *[other] { $count } changes
    }

## House rules

page-rules-hint = An empty field shows the value in force, in grey.
page-rule-superiority-ratio = Superior from a ratio of
page-rule-superiority-counts = Superiority multiplies
page-rule-flanking-effect = Flanking
page-rule-flanking-share = Flankers needed, %
page-rule-prices-budget = Budget
page-choice-all = all units
page-choice-excess = the excess
page-choice-cancels = cancels
page-choice-proportional = in proportion
page-unit-values = Unit values
page-unit-values-hint = A value for a terrain beats one for a side, which beats one for everywhere.
page-everywhere = Everywhere
page-reset-rules = Reset the rules

## The jobs

page-job-battle = One battle
page-job-fronts = Several fronts
page-job-roll = Check a roll

## One battle

page-total = { $side }: total
page-total-hint = Give a total such as 18-22, and the side's counts above become proportions. A count marked Maybe, and the other units, come on top of the total.
page-proportions = as a ratio
page-hopeless-explained = Hopeless (no cities left)
page-encircled = Encircled (no own neighbour)
page-why = Why
page-tcv-explained = TCV is total combat value: the units' values, with bonuses and luck. The higher TCV wins.
page-stock = Units I have, and prices
page-add = Add { $units }
page-other-ways = More about the choices
page-outcomes = Every outcome
page-unknowns = What the unknowns could change
page-later = Working it out…

## Several fronts

page-pool = Units to divide
page-army-hint = 30 infantry, 3 armour
page-goal = Goal
page-goal-total = The most worth in all
page-goal-weakest = The best chance at the weakest front
page-give-pool = Give the number of each arm to divide, a goal and at least one front.
page-front = Front { $number }
page-front-more = Flankers and other conditions
page-add-front = Add a front
page-remove-front = Remove
page-open-front = Open as one battle

## Check a roll

page-seed = Seed
page-roll-name = The battle's name
page-roll-hint = The seed and the name decide the rolls. The SHA-256 must be the one that the game master posted before the orders.
page-give-seed = Give the seed that the game master revealed.
page-nation = { $side }: nation
page-luck-by-hand = { $side }: luck rolled by hand, %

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
error-uncertain-proportion = with a total, a count is a proportion; write one whole number, or clear the total
error-no-proportions = a total of which arms? Give their proportions as the counts above, without Maybe

## Keys and files

error-unknown-key = unknown key; { $nearest ->
        [none] `kta odds --help` lists a battle's keys, `kta rules` the rules' and `kta campaign --help` a campaign's
       *[other] did you mean "{ $nearest }"?
    }
error-repeated-key = given twice; keep one
error-repeated-in-toml = this key or table is given twice; keep one key, or put the lines of both tables under one heading
error-missing-key = missing or empty; add it
error-missing-army = no army is given; write one such as "10 infantry", or "none" (as a flag, --{ $key })
error-hopeless-without-side = which side is hopeless? Write attacker, defender or both, or use the keys attacker-hopeless and defender-hopeless
error-toml = not valid TOML: { $message }. Text, a key with ä or ö, and any number but a plain one such as 30 or 0.5 go in straight double quotes, as in terrain = "city"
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
error-unknown-declaration = unknown key; [new.arms] take "also" and "ground", [new.terrains] "also" and "like", and [new.conditions] "also", "side" and "flankable". Values go under [units] and [modifiers]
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
        [prices] prices move only what is bought, so vary them in `kta armies`
       *[other] give a side this arm, in this terrain and weather, or what else the rule speaks of
    }
error-no-expectations = no input has bounds to meet; add a key such as expect = "20%..40%"

## What a key takes, after "write"

wanted-army = an army such as "10 infantry, 2 armour"
wanted-count = a count such as 10, or a range such as 8-12, or a guess such as "0 or 3" or "3 30%"
wanted-mix = a mix with plain whole proportions, such as "20 of (6 infantry, 2 artillery, 1 air)"
wanted-doubt = units that may not be there as in "maybe 2 air" or "2 air 30%"
wanted-count-list = "or" between all the counts, as in "10 or 12 or 14 infantry"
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
limit-exact-work = steps of work for one exact answer; the battle is too large to count, but `kta simulate` gives its odds
limit-search-work = steps of work for one search or sweep; narrow the ranges, or give it fewer units or values to choose from
limit-page-work = steps of work on this page; give fewer units or narrower ranges, or use the kta command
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

## Sheets

sheet-no-header = no header row found; name the columns in the first row, such as name,attacker,defender
sheet-mistyped-column = unknown key; did you mean "{ $nearest }"? If not, pass --ignore-column "{ $column }"
sheet-vague-column =
    this column may bear on the battle, but is no key; name it as one, such as attacker.infantry,
    terrain or fortified, or pass --ignore-column "{ $column }"
sheet-repeated-column =
    this column means the same as "{ $other }"; rename one, or pass --ignore-column { $letters }
sheet-data-in-unknown-column =
    "{ $cell }" looks like game data, but its column is no key; name the column as one, such as
    flank, terrain or fortified, or pass --ignore-column "{ $column }"
sheet-data-without-heading =
    "{ $cell }" looks like game data, but column { $column } has no heading; give it one, move the
    cell, or pass --ignore-column { $column }
sheet-units-above-header = this row has units, but stands above the header; move it under the header, or remove it
sheet-key-above-header =
    { $key } is stated above the header, where it is not read; give it a column, or give it as a flag
    together with --ignore-column { $key }
sheet-shifted-cell =
    a name or notes cell holds an army, a weather or the end of a number ("{ $cell }"), so a
    separator has likely split an earlier cell; put quotes around that cell, or reword this one
sheet-army-as-nation = "{ $cell }" is an army, but this column names the nation; move it to the army's column
sheet-error-cell = the cell holds the error { $cell }; mend its formula, or type the value
sheet-ditto = a ditto mark is not read; write the value out
sheet-totals-row = this looks like a row of totals, not a battle; remove or rename it
sheet-continued-row =
    this row seems to continue the battle above it, as under merged cells; write each battle on one
    row, or give this one a name of its own, or "none" for the missing army. For orders on a map,
    pass --map
sheet-row-without-area = this row names no area; write the area's name on each of its rows
sheet-several-turns =
    the sheet holds several turns, but a map is of one; keep this turn's rows, or pass
    --ignore-column "{ $column }" to join them all
sheet-merged-units =
    "{ $cell }" is merged over cells that add up, so its units would count more than once; unmerge it,
    and write each part in its own cell
sheet-extra-cells =
    the row has more cells than the header names; name every column, and put quotes around a cell
    that has the separator in it
sheet-unclosed-quote = a quote is opened but not closed; close it
sheet-rows-in-cell =
    a quote on this line takes the next row into one cell; if it is a ditto mark, write the value
    out, or else close the quote on this line

## Workbooks

workbook-unreadable = { $file } cannot be read as a workbook ({ $reason }); save it again without a password, or as CSV
workbook-too-large = { $file } unpacks to more than the limit of 64 MiB; remove what is not needed, or save the battles as CSV
workbook-too-spread = { $file } has cells too far apart for an .xls file; delete the stray cells, or save it as .xlsx
workbook-no-battles = { $file } has no sheet with battles; name the columns, such as name, attacker and defender, and add a row under them
workbook-several-sheets = { $file } has battles on several sheets: { $sheets }; choose one with --sheet NAME
workbook-no-header = { $file } seems to have battles on the sheet "{ $sheet }", but no header there; name its columns, such as name, attacker and defender, or choose another sheet with --sheet NAME
workbook-only-hidden = { $file } has battles only on hidden sheets: { $sheets }; choose one with --sheet NAME
workbook-hidden-skipped = { $file }: skipping the hidden sheets { $sheets }
workbook-no-such-sheet = { $file } has no sheet "{ $sheet }" with battles; give --sheet one of { $sheets }

## Input files

input-example = { $file } is the built-in example; `kta init` writes it out
input-not-csv-text = { $file } is not { $encoding } text; save it as "CSV UTF-8" or pass --encoding windows-1252
input-not-text = { $file } is not { $encoding } text; save it as UTF-8 (--encoding is for CSV only)
input-no-battles = { $file } has no battles; add a row under the header
input-flag-value = a yes-or-no flag takes its value after =, as in --fortified={ $value }
input-unknown-kind = { $file } is not a .toml, .csv, .xlsx, .xls or .ods file; save it as one
input-empty-folder = { $folder } has no scenarios; add .toml files, .csv files or workbooks to it
input-skipped-no-battles = skipping { $file }, which has no battles
input-skipped-for-csv = skipping { $file }, as { $csv } is read in its place
input-sheet-without-workbook = --sheet picks a sheet of a workbook, but none was read; leave it out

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
