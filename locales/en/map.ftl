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

## What is wrong with a map, or with orders on one

map-hopeless-with-cities-elsewhere = "{ $nation }" cannot both be hopeless and have cities elsewhere; take it off one of the lists
map-no-area = with a map, each battle is named after the area attacked; name it
map-two-areas = the name is the area "{ $name }", but the target is "{ $target }"; give only the area attacked
map-no-origin = the map does not tell where these attackers come from; name a neighbour of "{ $area }"
map-own-area = "{ $area }" and "{ $origin }" both belong to { $nation }, so this is no attack; check the areas, and that the map is this turn's
map-rows-differ = this differs from an earlier row on "{ $area }" ({ $place }), and rows on one area are one battle; give it on one row, and leave the others blank
map-other-terrain = on the map, the terrain of "{ $area }" is { $terrain }; leave this blank, or correct the map
map-other-owner = on the map, "{ $area }" belongs to { $owner }; leave this blank, or correct the map
map-condition-holds = by the map, this holds in the attack on "{ $area }"; leave it blank, or correct the map
map-condition-does-not-hold = by the map, this does not hold in the attack on "{ $area }"; leave it blank, or correct the map
map-flank-at-fortified-border = "{ $area }" is fortified against "{ $origin }", so units from there do not flank; give the flankers a row of their own, with the area that they come from
map-not-an-attacker = { $nation } holds none of the areas that this attack comes from; name a nation that does: { $attackers }
map-no-new-owner = allies attack together ({ $attackers }); name the one that gets the area
map-some-hopeless = only some of the allies are hopeless ({ $hopeless }); write yes or no for the whole side
map-units-for-each-row = "{ $area }" has several rows, and attackers from a flag or --set would count once for each; write them in the sheet
