## Armies

page-in-words = { $group }: other units, in words
page-count-replaces = The counts above replace these arms in this text: { $arms }.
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
page-total-hint = Give a total such as 18-22, and the side's counts above become proportions.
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
page-give-pool = Give the units to divide, a goal and at least one front.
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
