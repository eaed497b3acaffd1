## The game's terms, by their keys. A term with no message is shown as its key.

arm-infantry = jalkaväki
arm-infantry-counted = JV
arm-artillery = tykistö
arm-artillery-counted = TY
arm-armour = panssari
arm-armour-counted = PA
arm-air = ilmavoimat
arm-air-counted = IV
terrain-normal = tavallinen maasto
terrain-normal-choice = tavallinen
terrain-broken = rikkonainen maasto
terrain-broken-choice = rikkonainen
terrain-city = kaupunki
terrain-city-choice = kaupunki
condition-fortified = Linnoitteet
condition-fortified-state = linnoitettu
condition-fortified-holds = yksikään maayksikkö ei ylitä linnoittamatonta rajaa
condition-fortified-absent = rajaa ei ole linnoitettu
condition-encircled = Uhka saarrostuksesta
condition-encircled-state = saarrettu
condition-encircled-holds = ei perääntymistietä
condition-encircled-absent = perääntymistie on auki
condition-homeland = Kotimaan puolustus
condition-homeland-state = kotimaa
condition-homeland-holds = alusta asti hallittu kaupunki
condition-homeland-absent = ei alusta asti hallittu kaupunki
condition-attacker-hopeless = Toivoton hyökkääjä
condition-attacker-hopeless-state = hyökkääjä toivoton
condition-attacker-hopeless-holds = valtio on menettänyt kaupunkinsa
condition-attacker-hopeless-absent = valtiolla on yhä kaupunki
condition-defender-hopeless = Toivoton puolustaja
condition-defender-hopeless-state = puolustaja toivoton
condition-defender-hopeless-holds = valtio on menettänyt kaupunkinsa
condition-defender-hopeless-absent = valtiolla on yhä kaupunki
weather-good = hyvä sää
weather-variable = vaihteleva sää
weather-bad = huono sää
if-weather-good = Hyvä sää
if-weather-variable = Vaihteleva
if-weather-bad = Huono
side-attacker = Hyökkääjä
side-defender = Puolustaja
outcome-capture = Valtaus
outcome-attacker_higher = Hyökkääjä vahvempi
outcome-tie = Tasapeli
outcome-defender_higher = Puolustaja vahvempi
outcome-no_battle = Ei taistelua
aftermath-fortifications-destroyed = Alueen linnoitteet tuhoutuvat.
aftermath-fortifications-stand = Linnoitteet säilyvät.
aftermath-homeland-lost = Kaupunki menettää kotimaan lisän pysyvästi.
aftermath-no-longer-hopeless = Hyökkääjällä on taas kaupunki, eikä se ole enää toivoton.

## Words that many answers use

heading-battle = Taistelu
heading-chance = Todennäköisyys
heading-change = Muutos
heading-cost = Hinta
heading-exact = Tarkka
heading-exact-chance = Tarkka todennäköisyys
heading-expected = Odotettu
heading-interval = 95 %:n väli
heading-loss = Tappio
heading-luck = Sattuma
heading-nation = Valtio
heading-now = Nyt
heading-scenario = Skenaario
heading-simulated = Simuloitu
heading-survey = Sääntökatsaus
heading-tcv = KTA
heading-win = Voitto
heading-worksheet = Laskelma
figure-never = ei koskaan
figure-impossible = mahdoton

## Each rule key's comment in a rules file, and its label and choices on the page

rule-comment-units =
    Yksikön taisteluarvo kymmenyksen tarkkuudella: luku tai taulukko osapuolen, maaston tai sään
    mukaan.
rule-comment-modifiers-superiority =
    Ylivertainen aseistus: kerroin aselajille, jota vihollisella ei ole tai on alla olevaan
    suhteeseen nähden liian vähän.
rule-comment-modifiers-fortification =
    Prosentteja kymmenyksen tarkkuudella. Linnoitetun rajan puolustajalle, ellei sitä koukata.
rule-comment-modifiers-encirclement = Puolustajalle, jolla ei ole perääntymistietä.
rule-comment-modifiers-homeland = Pelin alusta asti hallitun kaupungin puolustajalle.
rule-comment-modifiers-hopeless =
    Kummalle tahansa osapuolelle, jonka valtio on menettänyt kaikki kaupunkinsa.
rule-comment-luck-range =
    Kumpikin osapuoli arpoo prosentin väliltä -range…+range. Askeleen on jaettava väli tasan.
rule-comment-luck-step =
    Näiden sijaan voi luetella yhtä todennäköiset tulokset: faces = [-20, -10, 0, 0, 10, 20]
rule-comment-luck-faces = Heiton yhtä todennäköiset tulokset, välin ja askeleen sijaan.
rule-comment-luck-applied =
    "summed" laskee sattuman yhteen muiden prosenttien kanssa, "last" vasta niiden jälkeen.
rule-comment-outcome-halves =
    Puolikkaaseen päättyvä KTA pyöristetään ylös ("up"), alas ("down") tai parilliseen ("even").
rule-comment-outcome-ties = Tasapelin voittaa puolustaja ("defender") tai hyökkääjä ("attacker").
rule-comment-new-arms =
    Vain maayksiköt ("ground") valtaavat, pitävät alueen ja koukkaavat. Muut nimet: "also".
rule-comment-new-terrains =
    Uusi maasto saa esikuvansa ("like") taisteluarvot, ellei sille anneta omia.
rule-comment-new-conditions =
    Ehto muuttaa yhden osapuolen KTA:ta lisänsä verran. Koukkaus heikentää sitä, jos se on
    "flankable".
rule-comment-superiority-ratio =
    3 antaa ylivertaisuuden, kun aselajin suhde on 3:1; "none" vain, kun se puuttuu
    viholliselta.
rule-comment-superiority-counts =
    Suhteen täyttyessä kerrotaan kaikki yksiköt ("all") tai vain sen ylittävät ("excess").
rule-comment-flanking-effect =
    Koukkaus kumoaa linnoitteet ("cancels") tai vie niistä osuutensa ("proportional").
rule-comment-flanking-share =
    Montako prosenttia hyökkääjän maayksiköistä on vähintään oltava sivustassa. Nollalla yksi
    riittää.
rule-comment-prices = Kunkin aselajin yksikön hinta ja joukkojen budjetti. --cost ohittaa hinnat.
rule-label-modifiers-superiority = Ylivertainen aseistus, ×
rule-label-modifiers-fortification = Linnoitteet, %
rule-label-modifiers-encirclement = Uhka saarrostuksesta, %
rule-label-modifiers-homeland = Kotimaan puolustus, %
rule-label-modifiers-hopeless = Toivoton taistelu, %
rule-label-luck-range = Sattuma, ± %
rule-label-luck-step = Sattuman askel, %
rule-label-luck-faces = Tai heittojen luettelo
rule-label-luck-applied = Sattuma lasketaan
rule-label-outcome-halves = Puolikkaat pyöristetään
rule-label-outcome-ties = Tasapelin voittaa
choice-summed = summattuna
choice-last = viimeisenä
choice-up = ylös
choice-down = alas
choice-even = parilliseen
choice-attacker = hyökkääjä
choice-defender = puolustaja
choice-true = kyllä
choice-false = ei
choice-none = ei
choice-all = kaikki
choice-excess = ylimenevät
choice-cancels = kumoaa
choice-proportional = suhteellinen
key-word-units = yksiköt
key-word-modifiers = muuttujat
key-word-superiority = ylivertaisuus
key-word-flanking = koukkaus
key-word-luck = sattuma
key-word-outcome = lopputulos
key-word-prices = hinnat
key-word-ratio = suhde
key-word-counts = koskee
key-word-effect = vaikutus
key-word-share = osuus
key-word-range = vaihteluväli
key-word-step = askel
key-word-faces = tulokset
key-word-applied = lasketaan
key-word-halves = puolikkaat
key-word-ties = tasapelit
key-word-budget = budjetti
key-word-fortification = linnoitteet
key-word-encirclement = saarrostus
key-word-homeland = kotimaa
key-word-hopeless = toivoton
key-word-attacker = hyökkääjä
key-word-defender = puolustaja
key-word-normal = tavallinen
key-word-broken = rikkonainen
key-word-city = kaupunki
key-word-good = hyvä
key-word-variable = vaihteleva
key-word-bad = huono

## The built-in examples, by their English names

example-air-support = Ilmatuki
example-air-support-notes = Ilmavoimiin nojaava hyökkäys on veikkaus säästä.
example-armour-in-the-forest = Panssarit metsässä
example-armour-in-the-forest-notes = Rikkonainen maasto vie panssarilta suurimman osan sen arvosta.
example-armour-on-the-plain = Panssarit tasangolla
example-armour-on-the-plain-notes =
    Panssari, johon vihollisella ei ole vastausta, on kahdeksan jalkaväkiyksikön arvoinen.
example-desperate-counterattack = Epätoivoinen vastahyökkäys
example-desperate-counterattack-notes =
    Toivoton valtio yrittää vallata takaisin kaupungin, jonka uusi haltija ei saa kotimaan
    lisää.
example-fog-of-war = Sodan sumu
example-fog-of-war-notes = Puolustajan vahvuus on arvaus, samoin se, onko sillä panssareita.
example-fortified-border = Linnoitettu raja
example-fortified-border-notes =
    Pelkät linnoitteet tekevät taistelusta neljä kolmea vastaan tasaväkisen.
example-fortified-city = Linnoitettu kaupunki
example-fortified-city-notes =
    Linnoitettu kotikaupunki tekee selvästä määrällisestä edusta uhkapeliä.
example-last-stand = Viimeinen taistelu
example-last-stand-notes = Valtio ilman kaupunkeja on heikko nurkkaan ajettunakin.
example-lone-flanker = Yksinäinen koukkaaja
example-lone-flanker-notes =
    Yksi linnoittamattoman rajan ylittävä yksikkö kumoaa koko linnoituslinjan.
example-open-field = Avoin kenttä
example-open-field-notes = Ilman lisiä neljä kolmea vastaan voittaa lähes aina.
example-pocket = Motti
example-pocket-notes = Saarrettu puolustaja taistelee sitkeämmin.
example-skirmish = Kahakka
example-skirmish-notes =
    Pienet, yhtä suuret joukot päätyvät usein tasapeliin, jolloin alue jää puolustajalle.
example-winter-offensive = Talvihyökkäys
example-winter-offensive-notes = Suuret, kaikkien aselajien armeijat kohtaavat huonossa säässä.

## Notes on a command

note-luck-unused =
    käsin heitetty sattuma vaikuttaa vain komennossa `kta roll`; nämä luvut kattavat kaikki
    heitot
note-baseline-kept = vertailukohta säilytetään; tämän ajon luvut ovat tiedostossa { $file }
roll-no-seed = käyttöjärjestelmä ei antanut siementä; anna se itse
note-some-charts = kaaviot piirretään { $count } ensimmäisestä taistelusta; --charts piirtää lisää
note-wrote-files = kansioon { $folder } kirjoitettiin { $files } { $files ->
        [one] tiedosto
       *[other] tiedostoa
    }

## campaign

campaign-inexact =
    { $sampling } Tarkat luvut lasketaan enintään { $most } hyökkäykselle, työmäärän rajoissa.
campaign-attacks = Hyökkäykset
campaign-owners = Alueiden haltijat lopussa
campaign-quiet = Ei hyökätä: { $areas }.
campaign-hopeless = Lopussa toivottomat
campaign-turn = Vuoro
campaign-attack = Hyökkäys
campaign-happens = Toteutuu
campaign-fought = Taistellaan
campaign-won = Voitto, simuloitu
campaign-attack-on = { $by } → { $target }
campaign-never = lähtöalue ei ole koskaan sen hallussa, tai kohde on jo sen
campaign-area = Alue
campaign-chart = { $name }: alueiden haltijat lopussa
campaign-exact = Tarkat todennäköisyydet.

## effects, for a battle

effects-nothing =
    { $rule }: sääntö ei muuta tässä mitään. Valtauksen todennäköisyys on { $with } sen kanssa
    ja ilman sitä.
effects-cost = { $side } tarvitsee eron umpeen kuromiseen { $infantry } JV lisää ({ $points })
effects-cost-infantry = { $side } tarvitsee eron umpeen kuromiseen { $infantry } JV lisää
effects-cost-points = { $side } tarvitsee eron umpeen kuromiseen lisää joukkoja ({ $points })
effects-points = { $shown } { $count ->
        [one] piste
       *[other] pistettä
    }
effects-attackers = { $shown } { $count ->
        [one] hyökkääjä
       *[other] hyökkääjää
    }
effects-luck =
    Sattuma ei suosi kumpaakaan. Se kääntää ilman sattumaa saatavan tuloksen { $chance }:n
    todennäköisyydellä.
effects-luck-typical =
    Sattuma ei suosi kumpaakaan. Keskimääräisillä joukoilla se kääntää ilman sattumaa saatavan
    tuloksen { $chance }:n todennäköisyydellä.
effects-overturned = Sattuma kääntää
effects-sizes-key =
    Tarvittavat joukot ilman sääntöä → säännön kanssa. Merkin × jälkeinen luku on annettujen
    joukkojen kerroin, kun kaikki aselajit kasvavat samassa suhteessa.
effects-any-size = mikä tahansa
effects-priceless = { $side } ei kuro eroa umpeen millään joukkomäärällä
effects-what-if-headline =
    { $rule }: sääntö muuttaisi valtauksen todennäköisyyden { $without }:sta { $with }:iin, ja
    { $cost }.
effects-headline =
    { $rule }: sääntö muuttaa valtauksen todennäköisyyden { $without }:sta { $with }:iin, ja
    { $cost }.
effects-rule = Sääntö
effects-without = Pois
effects-with = Päällä
effects-worth = Arvo
effects-even = Tasaväkisenä
effects-harms-attacker = haittaa hyökkääjää
effects-harms-defender = haittaa puolustajaa
effects-what-if = entä jos
effects-flanked = sivusta kumoaa
effects-no-arm = ei yhdelläkään aselajilla
effects-key =
    Muutos on valtauksen prosenttiyksikköinä. Arvo on se perusarvon lisäys pisteinä, jolla
    kärsinyt osapuoli saa mahdollisuutensa takaisin.
effects-setting = Olosuhteet
effects-uncontested = Mikään sääntö ei vaikuta.
effects-key-even =
    Tasaväkisenä on muutos silloin, kun hyökkääjä on mitoitettu 50 %:iin ilman sääntöä.
effects-key-ranges = Muut luvut ovat keskiarvoja kaikesta, mikä ei ole tiedossa.
effects-sizes = Paljonko suuremmat hyökkääjän joukkojen on oltava
effects-settings = Muussa säässä ja maastossa
effects-chart = { $name }: kunkin säännön vaikutus
effects-chart-scene = { $scene } Valtaus { $chance }.

## Simulation

sampling-line = Simuloitu { $runs } kertaa siemenellä { $seed }.

## need

need-to-take = Valtaus { $target }:n todennäköisyydellä
need-to-hold = Alueen pitäminen { $target }:n todennäköisyydellä
need-cannot-take = Valtauksessa { $target }:n todennäköisyyteen ei päästä
need-cannot-hold = Alueen pitämisessä { $target }:n todennäköisyyteen ei päästä
need-nothing = { $aim } ei vaadi lisäjoukkoja: todennäköisyys on jo { $chance }.
need-add = { $aim }: lisää { $units } (hinta { $cost }), niin todennäköisyys on { $chance }.
need-nothing-helps = { $aim }: mikään lisäys ei paranna nykyistä ({ $chance }).
need-best = { $aim }. Paras on { $chance }, kun lisäät { $units } (hinta { $cost }).
need-reserve-useless = reservissä olevista ei ole apua
need-useless = ei auta millään määrällä
need-one-arm = Yhdellä aselajilla
need-falls-short = ei riitä
need-one-more = Yksi yksikkö lisää
need-as-it-is = Nykyiset joukot
need-flanker = 1 { $arm } sivustasta
need-enemy-flanker = Vihollisen 1 { $arm } sivustasta
need-heading-add = Lisää
need-heading-then = Sitten
need-unreached = tavoite ei täyty

## Notes on the input as a whole

note-ignored-columns = Ohitetut sarakkeet: { $columns }.
note-mixed-weather = Taisteluissa on eri säitä, vaikka vuorolla on vain yksi sää.
note-reserve-for-each =
    Jokainen taistelu lasketaan erikseen koko reservillä: yhteensä niihin voi kulua enemmän kuin
    reservissä on.

## odds and simulate

odds-certain = Valtaus on varma: { $chance }.
odds-impossible = Valtaus on mahdoton: { $chance }.
odds-headline = Alueen valtauksen todennäköisyys on { $chance }.
odds-tie-attacker = hyökkääjä voittaa tasapelin
odds-tie-defender = puolustaja pitää alueen
heading-outcome = Tulos
why-base = perusarvo { $base }
why-base-by-weather = perusarvo { $bases }, kun sää on { $weathers }
why-superiority = (ylivertainen aseistus: { $arms })
why-maybe = ehkä { $what }
why-cancelled = { $bonus } kumoutuu sivustahyökkäyksellä
why-mean = KTA on keskimäärin { $mean }.
case-attacker = hyökkääjällä { $units }
case-flank = sivustassa { $units }
case-defender = puolustajalla { $units }
case-without = { $condition } ei päde
odds-best-case = Parhaimmillaan { $capture }: { $battle }.
odds-worst-case = Pahimmillaan { $capture }: { $battle }.
odds-weak-attacker = Heikolla kokoonpanolla (5. persentiili) { $capture }: { $battle }.
odds-strong-attacker = Vahvalla kokoonpanolla (95. persentiili) { $capture }: { $battle }.
odds-weak-defender = Heikkoa kokoonpanoa vastaan (5. persentiili) { $capture }: { $battle }.
odds-strong-defender = Vahvaa kokoonpanoa vastaan (95. persentiili) { $capture }: { $battle }.
odds-simulated-headline =
    Hyökkääjä valtaa alueen { $chance }:ssa simuloiduista taisteluista (95 %:n väli
    { $interval }).
odds-uncounted =
    Taistelulla on liikaa vaihtoehtoja laskettaviksi, joten tarkkoja lukuja tai parasta ja
    pahinta tapausta ei ole.
odds-uncounted-remark = liian suuri tarkasti laskettavaksi
odds-assumed = Oletukset
odds-margins = Voiton suuruus KTA:na
margin-of-attacker = Hyökkääjän etumatka vähintään
margin-of-defender = Puolustajan etumatka vähintään
group-attacker = Hyökkääjä
group-flank = Sivusta
group-defender = Puolustaja
assumed-range = jokainen määrä on yhtä todennäköinen.
assumed-range-from-none =
    jokainen määrä on yhtä todennäköinen, joten vähintään yksi on paikalla { $chance }:n
    todennäköisyydellä.
assumed-maybe = paikalla { $chance }:n todennäköisyydellä, muuten poissa.
assumed-even-choice = täsmälleen yksi näistä, kukin { $chance }:n todennäköisyydellä.
assumed-choice = täsmälleen yksi näistä, todennäköisyyksillä { $chances }.
assumed-mix = jokainen yksikkö arvotaan erikseen, todennäköisyyksillä { $shares }.
assumed-mix-range =
    jokainen kokonaismäärä on yhtä todennäköinen, ja jokainen yksikkö arvotaan erikseen,
    todennäköisyyksillä { $shares }.
assumed-left-out = jää pois
assumed-condition = { $state }: pätee { $chance }:n todennäköisyydellä.
assumed-any-weather = Sää: hyvä, vaihteleva ja huono ovat yhtä todennäköisiä.
assumed-forecast = Sää: { $chances }.
assumed-independent = Jokainen näistä ratkeaa muista riippumatta.
scouting = Tärkein tiedusteltava on { $unknown }.
scouting-after-weather = Sää ratkaisee eniten; tärkein tiedusteltava on { $unknown }.
scouting-ways = Valtaus sen mukaan – { $ways }.
scouting-part-attacker = hyökkääjän { $part }
scouting-part-flank = sivustan { $part }
scouting-part-defender = puolustajan { $part }
scouting-choice-attacker = se, mikä hyökkääjän vaihtoehdoista toteutuu
scouting-choice-flank = se, mikä sivustan vaihtoehdoista toteutuu
scouting-choice-defender = se, mikä puolustajan vaihtoehdoista toteutuu
scouting-mix-attacker = hyökkääjän kokoonpano
scouting-mix-defender = puolustajan kokoonpano
scouting-not = ei
scouting-absent = poissa
scouting-weak = heikko
scouting-strong = vahva
odds-tcv = Kokonaistaisteluarvo

## report

report-rules-changed = Muuttuneet säännöt
report-moved = Muuttuneet
report-added = Lisätyt
report-removed = Poistetut
report-baseline = Muutokset vertailukohdasta
report-unchanged = Mikään ei ole muuttunut.
report-and-more = ja { $count } muuta
report-not-set = ei asetettu
report-title = Tasapainoraportti
report-scenarios = { $shown } { $count ->
        [one] skenaario
       *[other] skenaariota
    }
report-failed = Hylätty: { $scenarios }, { $faults }.
report-unbounded = { $scenarios } ({ $count } ilman rajoja)
report-passed-still =
    Hyväksytty: { $scenarios }. Yksikään ei ole rajojensa ulkopuolella eikä muuttunut yli
    { $points } %-yksikköä.
report-passed = Hyväksytty: { $scenarios }. Yksikään ei ole rajojensa ulkopuolella.
report-count-outside = { $count } rajojensa ulkopuolella
report-count-moved = { $count } muuttunut yli { $points } %-yksikköä
report-count-gone = { $count } poistunut vertailukohdan jälkeen
report-outside = rajojensa ulkopuolella
report-moved-too-far = muuttunut liikaa
report-new = uusi
report-more = Raportissa on lisää skenaarioita: { $count }.
report-method =
    Valtaus, voitto, tasapeli ja tappio ovat tarkkoja lukuja, ja arvio perustuu vain niihin.
    Jokainen skenaario myös simuloitiin { $runs } kertaa siemenellä { $seed }.
report-heading-rules = Säännöt, siemen ja toistot
report-expected = Odotettu: { $bounds }.

## roll and seed

roll-seed = Siemen: { $seed }
roll-taken = Alue vallataan.
roll-held = Puolustaja pitää alueen.
roll-tie = Tasapeli { $won }–{ $lost }. { $result }
roll-win = { $winner } voittaa { $won }–{ $lost }. { $result }
roll-result = Tulos

## rules

rules-standard = vakio: { $standard }
rules-not-standard = ei vakiosäännöissä
rules-title = Voimassa olevat säännöt. Tiedostoon kta-rules.toml tarvitaan vain muutettavat avaimet.
rules-declaring = Uusi aselaji, maasto tai ehto esitellään näin, ja se saa arvonsa alempana:

## Distributions

spread-mean = Keskiarvo
spread-deviation = Hajonta
spread-lowest = Pienin
spread-highest = Suurin
spread-margin = Erotus
spread-simulated = { $name }, simuloitu
spread-exact = { $name }, tarkka
spread-attacker-wins = Hyökkääjä voittaa
spread-defender-wins = Puolustaja voittaa
spread-shared-weather =
    Kaikki säät ovat tässä yhdessä, mutta sää on molemmille sama, joten päällekkäisyys ei vielä
    tarkoita tasaista taistelua.
spread-binned = luokkaväli { $width }

## effects, for the rules as a whole

survey-chart-defenders = { $size } puolustajaa
survey-chart-ratio = Voimasuhde
survey-chart-key = Valtaus sen mukaan, montako hyökkääjää on yhtä puolustajaa kohti.
survey-key =
    Taulukot kertovat, montako hyökkääjää tarvitaan yhtä puolustajaa kohti: ilman sääntöä →
    säännön kanssa. Sää on hyvä, maasto tavallinen (kotimaan puolustuksessa kaupunki) ja
    kummankin aselaji { $arm }; ylivertaisesti aseistetun yksiköistä viidesosan aselaji on
    { $superior }.
survey-cliffs = Kynnykset, joissa yksi yksikkö kääntää taistelun
survey-rounding = Pyöristys ja tasapelit
survey-idle = Aselajit ja säännöt, joilla ei ole merkitystä
survey-rulings = Tulkinnat
survey-headline =
    Kun puolustajalla on { $size } { $arm }, linnoitteet muuttavat tasaväkiseen taisteluun
    tarvittavaa voimasuhdetta { $even_without } → { $even_with } ja varmaan voittoon tarvittavaa
    { $certain_without } → { $certain_with }.
survey-defenders = Puolustajia
survey-for-even = 50 %:iin
survey-for-likely = 90 %:iin
survey-for-certain = Varmaan voittoon
survey-rulings-key =
    Kuinka monta prosenttiyksikköä toinen tulkinta enimmillään muuttaa valtauksen
    todennäköisyyttä, puolustajien määrän mukaan.
survey-if-instead = Jos olisikin
survey-no-cliffs = Katsauksen kokeilemista taisteluista ei löytynyt yhtään.
survey-luck-everywhere =
    Sattuma voi muuttaa KTA:ta jokaisella perusarvolla yhdestä tuhanteen kokonaiseen pisteeseen.
survey-luckless =
    Pyöristys vie sattumalta vaikutuksen hyökkääjän KTA:han, kun lisiä ei ole ja perusarvo on
    { $sizes } pistettä.
survey-equal-armies = Kummankin koko
survey-possible-tcvs = Mahdollisia KTA-lukuja
heading-weather = Sää
survey-terrain = Maaston vaikutus taisteluarvoihin
survey-never-better =
    Yksi { $arm } ei ole koskaan arvokkaampi kuin yksi { $rivals }, paitsi ylivertaisen
    aseistuksen kautta.
survey-inert = { $rule }: ei voi koskaan muuttaa tulosta.
survey-none-inert = Jokainen sääntö voi muuttaa tulosta.

## sweep

key-attacker-count = hyökkääjän { $arm }
key-flank-count = sivustan { $arm }
key-defender-count = puolustajan { $arm }
key-attacker = hyökkääjä
key-flank = sivusta
key-defender = puolustaja
key-terrain = maasto
key-weather = sää
key-hopeless = toivoton
key-unit = { $arm }, yksikön arvo
key-price = { $arm }, yksikön hinta
key-modifier = muuttuja ”{ $condition }”
key-modifiers-superiority = ylivertaisen aseistuksen kerroin
key-modifiers-fortification = linnoitteiden bonus
key-modifiers-encirclement = saarrostuksen bonus
key-modifiers-homeland = kotimaan bonus
key-modifiers-hopeless = toivottoman taistelun muuttuja
key-superiority-ratio = ylivertaisuuteen tarvittava suhde
key-superiority-counts = ylivertaisuuden kertomat yksiköt
key-flanking-effect = sivustan vaikutus
key-flanking-share = sivustan vähimmäisosuus
key-luck-range = sattuman vaihteluväli
key-luck-step = sattuman askel
key-luck-faces = sattuman tulokset
key-luck-applied = sattuman laskutapa
key-outcome-halves = puolikkaiden pyöristys
key-outcome-ties = tasapelin voittaja
key-prices-budget = budjetti
value-yes = kyllä
value-no = ei
sweep-army = { $group }: { $army }.
sweep-rest-of-army = { $group }, lisäksi: { $army }.
sweep-named-title = { $name }: valtaus, kun vaihdellaan: { $keys }
sweep-shown-for = Kuvassa { $setting }.
sweep-title = Valtaus, kun vaihdellaan: { $keys }
sweep-sample =
    Tässä on { $shown } pistettä kaikkiaan { $points } pisteestä; --format csv tai --out antaa
    kaikki.
sweep-columns = Sarakkeissa on { $key }.
sweep-name = nimi
sweep-impossible = mahdoton: { $reason }

## tune

tune-title = Viritys: { $key }
tune-no-values = ei millään
tune-separator = ;
tune-run = { $first }…{ $last }
tune-met = Jokainen skenaario on rajoissaan, kun { $key } on { $values }.
tune-left-out = Jätetty pois, koska rajoja (expect) ei ole annettu: { $count }.
tune-unmet = Mikään avaimen { $key } arvo ei sovi kaikkiin skenaarioihin. Lähimpänä on { $value }.
tune-never-met = Rajoihinsa ei millään näistä arvoista pääse { $names }.
tune-conflict = Keskenään ristiriidassa ovat { $names }.
tune-chart = Skenaariot ja niiden rajat, kun vaihdellaan: { $key }
tune-chart-met = Jokainen skenaario on rajoissaan, kun arvo on { $values }.
tune-chart-unmet = Mikään arvo ei sovi kaikkiin skenaarioihin.
tune-chart-middle = Vastauksen keskikohta: { $value }
tune-chart-nearest = Lähimpänä: { $value }
tune-circular =
    Jos rajat on vedetty nykyisten todennäköisyyksien ympärille, tuloksena on vain nykyinen arvo.
    Aseta rajat sen mukaan, miten taistelujen pitäisi mennä.
tune-met-at = Rajoissa arvoilla
tune-at = Arvolla { $value }
tune-miss = { $points } %-yksikköä rajojen ulkopuolella

## The worksheet

worksheet-points = Pisteet
worksheet-base = Perusarvo
worksheet-flank = { $units } (sivusta)
worksheet-superior = ylivertainen aseistus: viholliselta puuttuu { $arm }
worksheet-maybe-superior = ylivertainen aseistus, jos viholliselta puuttuu { $arm }
worksheet-ratio-reached =
    ylivertainen aseistus: { $own } vastaan { $enemy } on vähintään { $ratio }:1
worksheet-ratio-maybe =
    ylivertainen aseistus, jos { $own } vastaan { $enemy } on vähintään { $ratio }:1
worksheet-ratio-missed =
    ei ylivertaista aseistusta: { $own } vastaan { $enemy } on alle { $ratio }:1
worksheet-excess = Lisä: { $count } { $arm }
worksheet-excess-reason =
    ylivertainen aseistus: { $own } vastaan { $enemy }, suhteen { $ratio }:1 ylittävät ×
    { $times }
worksheet-value-in-attack = arvo hyökkäyksessä
worksheet-value-in-defence = arvo puolustuksessa
worksheet-linked-rows = kaikki rivit eivät voi olla yhtä aikaa ääriarvoissaan
worksheet-drawn = Arvottu { $arm }, kukin
worksheet-any-draw = heikoimmasta kokoonpanosta vahvimpaan
worksheet-by-hand = heitetty käsin
worksheet-from-seed = arvottu siemenestä
worksheet-faces = { $count } yhtä todennäköistä arvoa
worksheet-formula = perusarvo × { $factors }, pyöristettynä

## Charts

chart-change = Valtauksen muutos, %-yksikköä
chart-helps-defender = Auttaa puolustajaa
chart-helps-attacker = Auttaa hyökkääjää
chart-what-if = Haalea: entä jos
chart-even-line = 50 %:n raja
chart-impossible = Mahdoton
chart-tcv = kokonaistaisteluarvo
chart-tie = Tasapeli ({ $winner } voittaa)
chart-margin-axis = Hyökkääjän KTA − puolustajan KTA
chart-margin = kuka voittaa ja kuinka selvästi
chart-own-axes = Osapuolten ero on niin suuri, että kummallakin on oma asteikkonsa.
chart-flat = Ei muutosta, joten ei piirretty: { $curves }.
chart-flat-more = { $count } muuta
chart-runs = { $scene } { $runs } simuloitua taistelua.
chart-binned = { $axis }, luokkaväli { $width }

## Phrases about a battle

list-and = { $rest } ja { $last }
army-on-flank = { $army } sivustasta
versus-nobody = { $attacker }; alueella ei ole puolustajia
versus = { $attacker } vastaan { $defender }
weather-any = sää ei tiedossa
chance-in-weather = { $weather } { $chance }
by-weather = Sään mukaan: { $list }.
unfought-no-attackers = hyökkääjiä ei ole
unfought-no-defenders = puolustajalla ei ole maajoukkoja
unfought-either = { $first } tai { $second }
no-battle = Ei taistelua: { $reason }. { $verdict }
air-alone = pelkät ilmavoimat eivät valtaa aluetta
ground-units-only = vain maayksiköt valtaavat alueen
house-rules = Omat säännöt: { $changed }.
house-rules-brief = Omat säännöt: { $changed }. `kta rules` näyttää ne kokonaan.
house-rules-some = Omat säännöt: { $changed }; ja { $more } muuta. `kta rules` näyttää kaikki.
house-rules-new = uutta: { $names }
army-empty = ei joukkoja
word-or = tai
word-of = suhteessa
state-not-homeland = ei kotimaa
reason-may-be-flanked = voimassa vain, jos maajoukkoja ei tule linnoittamattoman rajan yli
reason-flanked = kumoutuu: maayksikkö ylittää linnoittamattoman rajan
reason-too-few-flank = voimassa: sivustassa { $flankers }/{ $ground } maayksikköä, alle { $share }
reason-enough-flank =
    kumoutuu: sivustassa { $flankers }/{ $ground } maayksikköä, vähintään { $share }
reason-enough-may-flank =
    voimassa vain, jos maayksiköistä on sivustassa alle { $share }: siellä on
    { $flankers }/{ $ground }
reason-weakened =
    { $whole }, josta vähennetään sivustan osuus: { $flankers }/{ $ground } maayksikköä
reason-weakened-from-share =
    { $whole }, josta vähennetään sivustan osuus, jos se on vähintään { $share }:
    { $flankers }/{ $ground } maayksikköä
reason-may-hold = { $chance }:n todennäköisyydellä
reason-holds = voimassa
reason-absent = ei voimassa
reason-not-a-city = ei kaupunki
superiority-attacker = Hyökkääjän ylivertainen aseistus
superiority-defender = Puolustajan ylivertainen aseistus

## The page

page-yes = Kyllä
page-title = Taistelulaskuri
page-in-this-language = Suomeksi
page-flankers = Sivusta: linnoittamattoman rajan yli
page-examples = Esimerkit
page-house-rules = Omat säännöt
page-need = Mitä tarvitaan
page-flank = Sivusta
page-weather-unknown = Ei tiedossa
page-homeland-in-city = Kaupungissa
page-no = Ei
page-terrain = Maasto
page-homeland = Kotimaan lisä
page-name = Nimi
page-copied = Kopioitu
page-swap = Vaihda puolet
page-pin = Kiinnitä vertailuun
page-unpin = Poista kiinnitys
page-copy-link = Kopioi linkki
page-copy-forum = Kopioi foorumille
page-download = Lataa CSV
page-simulate = Simuloi 10 miljoonaa
page-side = Olen
page-chance = Tavoite, %
page-reserve = Käytettävissä
page-reserve-hint = kaikki tai 9 JV
page-prices = Hinnat
page-prices-hint = 1 kukin tai 4 PA
page-needs-script = Tämä sivu tarvitsee JavaScriptin.
page-correct = Korjaa merkitty kenttä, niin näet todennäköisyydet.
page-odds = Todennäköisyydet
page-effects = Sääntöjen vaikutus
page-plan = Suunnitelma
page-pinned = Kiinnitetty
page-two-plans = Kaksi suunnitelmaa
