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
    Olosuhde muuttaa yhden osapuolen KTA:ta lisänsä verran. Koukkaus heikentää sitä, jos se on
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
effects-cost = { $side } tarvitsee eron umpeen kuromiseen { $infantry } JV lisää tai { $points }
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
need-reserve-useless = reservissä olevista ei yksin ole apua
need-useless = ei yksin auta millään määrällä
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
note-from-without-map =
    Ilman valitsinta --map hyökkääjien lähtöalue ohitettiin, ja kullakin taistelulla on vain sille
    kirjoitettu maasto ja olosuhteet.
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
case-without = { $condition }: ei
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
odds-no-battle-if = taistelua ei tule, jos { $reason }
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
scouting = Tuntemattomista vaikuttaa eniten { $unknown }.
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
report-failed = Hylätty: { $scenarios } tarkistettu; { $faults }.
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
rules-declaring = Uusi aselaji, maasto tai olosuhde esitellään näin, ja se saa arvonsa alempana:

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
    Kun puolustajalla on { $size } { $arm }, tasaväkiseen taisteluun tarvittava voimasuhde on ilman
    linnoitteita { $even_without } ja niitä vastaan { $even_with }. Varmaan voittoon tarvitaan
    vastaavasti { $certain_without } ja { $certain_with }.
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
survey-no-luck = Näissä säännöissä ei ole sattumaa.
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
tune-unmet = Mikään avaimen { $key } arvo ei sovi kaikkiin skenaarioihin. Lähimpänä on { $value }, kun ratkaisee ylitysten koko eikä niiden määrä.
tune-never-met = Nämä eivät pääse rajoihinsa millään kokeillulla arvolla: { $names }.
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
nobody-versus = ei hyökkääjiä; puolustajalla { $defender }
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
house-rules-brief = Omat säännöt: { $changed }. Komento kta rules näyttää ne kokonaan.
house-rules-some = Omat säännöt: { $changed }; ja { $more } muuta. Komento kta rules näyttää kaikki.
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

## The command

about-split = Miten jaan yhden reservin näihin taisteluihin?
details-split = Jokainen taistelu on rintama, jolla omia joukkoja ei tarvitse olla valmiina. Avain arvo (oletus 1) on rintaman paino summassa.
example-split-1 = kta split scenarios/fronts/offensive.csv --reserve "30 JV, 3 TY, 3 PA, 2 IV"
example-split-2 = kta split scenarios/fronts/garrisons.csv --reserve "40 JV, 2 PA" --side puolustaja --goal heikoin
flag-split-reserve = Jaettavat yksiköt
flag-split-side = Kenen ne ovat: hyökkääjä tai puolustaja
flag-split-goal = Maksimoidaanko arvoilla painotettu todennäköisyyksien summa vai pienin todennäköisyys
placeholder-goal = TAVOITE

limit-fronts = rintamaa yhtä reserviä kohti
limit-portions = punnittavaa osuutta (rintamien määrä kerrottuna reservin kunkin aselajin määrällä, johon on lisätty yksi); sijoita osa yksiköistä itse ja jaa loput
limit-split-work = laskuaskelta yhden reservin jakamiseen; sijoita osa yksiköistä itse tai kavenna välejä

## The answer

split-title = Reservin jako: { $reserve }
split-total-areas = Parhaalla jaolla { $side ->
        [defender] pidät
       *[attacker] valtaat
    } keskimäärin { $score } aluetta (enintään { $most }).
split-total-worth = Parhaalla jaolla { $side ->
        [defender] pidettyjen
       *[attacker] vallattujen
    } alueiden arvo on keskimäärin { $score } (enintään { $most }).
split-weakest = Parhaalla jaolla { $side ->
        [defender] alueen pitämisen
       *[attacker] valtauksen
    } todennäköisyys on heikoimmalla rintamalla { $score }.
split-heading-front = Rintama
split-heading-worth = Arvo
split-heading-add = Lisää
split-heading-even = Tasajaolla
split-nothing = ei mitään
split-all = Kaikkien alueiden { $side ->
        [defender] pitämisen
       *[attacker] valtaamisen
    } todennäköisyys on { $chance }.
split-no-all = Todennäköisyyttä onnistua kaikilla rintamilla ei voi laskea, koska sää olisi niillä sama.
split-forecasts-differ = Rintamien sääennusteet eroavat, ja kukin on laskettu omallaan.
split-no-gain = Tasajaon tulos olisi sama.
split-gain-total = Tasajaon tulos olisi { $even }, joten hyöty on { $gain }.
split-gain-weakest = Tasajaolla heikoimman rintaman todennäköisyys olisi { $even }, joten hyöty on { $gain } prosenttiyksikköä.
split-given-up = Näistä luovutaan: { $names }.
split-left = Näistä ei olisi hyötyä, joten ne voivat jäädä kotiin: { $units }.
split-some-join-flank = Lisätyt yksiköt liittyvät pääjoukkoon, paitsi näillä rintamilla sivustaan: { $names }.

## In need too

added-join-main = Lisätyt yksiköt liittyvät pääjoukkoon.
added-join-flank = Lisätyt yksiköt liittyvät sivustaan.
need-open-border = Jos yksi yksikkö ({ $arm }) pääsee linnoittamattoman rajan yli, lisää { $units } (hinta { $cost }), niin todennäköisyys on { $chance }.
need-open-border-free = Jos yksi yksikkö ({ $arm }) pääsee linnoittamattoman rajan yli, lisäjoukkoja ei tarvita: todennäköisyys on silloin { $chance }.
need-open-border-no-help = Yhden yksikön lähettäminen linnoittamattoman rajan yli ei parantaisi tulosta.
need-with-open-border = jos yksi pääsee linnoittamattoman rajan yli
need-spare = Kotiin voi jäädä { $units } (hinta { $cost }): todennäköisyys on silloin { $chance }.
need-no-spare = Yhtään yksikköä ei voi jättää kotiin.
need-no-sure-spare = Kotiin jäämistä kokeiltiin vain varmasti mukana oleville yksiköille, eikä niistä voi jäädä yksikään.

## The best armies

armies-capture = Kun kumpikin ostaa parhaat joukkonsa, hyökkääjä valtaa alueen todennäköisyydellä { $chance }.
armies-budget = Kummankin budjetti on { $budget }.
armies-budgets = Hyökkääjän budjetti on { $attacker } ja puolustajan { $defender }.
armies-prices = Hinnat: { $prices }.
armies-unpriced = { $count ->
        [one] Vailla hintaa on { $arms }, joten sitä ei osteta.
       *[other] Vailla hintaa ovat { $arms }, joten niitä ei osteta.
    }
armies-both-sides = Molemmat
armies-dominates = { $count ->
        [one] Hallitseva aselaji on { $arms }.
       *[other] { $arms } hallitsevat yhdessä.
    }
armies-none-dominates = Mikään aselaji ei hallitse.
armies-denies = { $count ->
        [one] Aselaji, jota
       *[other] Aselajit, joita
    } ostetaan vain vihollisen ylivertaisen aseistuksen estämiseksi: { $arms }.
armies-interchangeable = { $arms } korvaavat toisensa.
armies-partly-interchangeable = { $arms } korvaavat toisensa osittain: yksi paikkaa suuren osan toisen puuttumisesta.
armies-heading-side = Osapuoli
armies-heading-share = Kuinka usein
armies-heading-army = Parhaat joukot
armies-heading-reliance = Riippuvuus
armies-axis-reliance = Riippuvuus, %-yks.
armies-other-mixes = Muutkin yhdistelmät voivat olla yhtä hyviä.
armies-hopeless-attacker = Hyökkääjällä ei ole varaa mihinkään, mikä menestyisi paremmin.
armies-hopeless-defender = Puolustajalla ei ole varaa mihinkään, mikä menestyisi paremmin.
armies-reliance-meaning =
    Riippuvuus kertoo, montako prosenttiyksikköä osapuoli menettää, jos se saa ostaa kutakin mainittua
    aselajia enintään yhden yksikön ja vihollinen tietää sen.
armies-even-odds = { $open ->
        [none] Mikään kokeiltu budjetti ei riitä hyökkääjälle tasaväkiseen taisteluun, kun puolustajan budjetti on { $defender }.
       *[other] Kun puolustajan budjetti on { $defender }, hyökkääjän budjetin on tasaväkiseen taisteluun oltava ilman linnoitusta { $open }{ $fortified ->
            [none] ; linnoitusta vastaan mikään kokeiltu budjetti ei riitä.
           *[other] {" "}ja linnoitusta vastaan { $fortified }.
        }
    }
armies-fortification-worth = Linnoitus tekee siis hyökkäyksen hinnasta { $ratio }-kertaisen.

## A key that is varied

armies-series-title = { $key }: valtaus ja riippuvuus parhailla joukoilla
armies-flat = { $key }: valtaus ja riippuvuus ovat samat kaikilla arvoilla.
armies-sets-differ =
    Aselajit mitataan yhdessä vain niillä arvoilla, joilla ne korvaavat toisensa, joten suurin
    riippuvuus voi hypätä riviltä toiselle.
armies-least-reliance = { $key }: { $among ->
        [contested] kun valtauksen todennäköisyys on 10–90 %, suurin
       *[all] suurin
    } riippuvuus on pienimmillään ({ $points } prosenttiyksikköä) arvolla { $value }{ $others ->
        [0] {"."}
       *[other] {" "}ja { $others } muulla arvolla.
    }
armies-key-price = Hinta ({ $arm })
armies-key-budget = Budjetti
armies-defender-budget = Puolustajan budjetti on { $budget }.
armies-heading-highest = Suurin riippuvuus
armies-heading-arms = Aselaji
armies-best-play = Parhailla joukoilla

## Help

about-armies = Mitä pelaajat ostavat, ja hallitseeko jokin aselaji?
details-armies =
    Kumpikin osapuoli valitsee toiselta salassa mitkä tahansa joukot, joihin sillä on varaa. Kuvaa alue
    taistelun valitsimilla, mutta älä anna joukkoja. Aselajia, jolla ei ole hintaa, ei voi ostaa.
example-armies-1 = kta armies --budget 30 --cost "1 JV, 1 TY, 3 PA, 2 IV"
example-armies-2 = kta armies --budget 30 --cost "1 JV, 1 TY, 2 IV" --vary hinnat.PA=2..6 --out hinnat/
flag-armies-budget = Paljonko kumpikin osapuoli saa käyttää [oletus: sääntöjen budjetti]
flag-armies-defender-budget = Paljonko puolustaja saa käyttää, jos ei yhtä paljon
flag-armies-cost = Hinnat, kuten "1 JV, 3.5 PA" [oletus: aselajin hinta säännöissä]
flag-armies-vary = Taistelun tai sääntöjen avain ja arvot, kuten 2..6, 2..6:0.5 tai hyvä,huono
flag-armies-out = Kirjoita CSV-tiedosto ja --vary-valitsimen kaavio tähän kansioon

## Refusals

error-no-prices =
    millään yksiköllä ei ole hintaa, eikä sääntöteksti anna niitä. Lisää --cost "1 JV, 1 TY, 3 PA, 2 IV"
    omilla hinnoillasi tai sääntötiedostoon taulu [hinnat]
error-no-budget = budjetti puuttuu. Lisää --budget 30 tai sääntötiedoston tauluun [hinnat] rivi budjetti = 30
error-army-given = tässä kumpikin osapuoli valitsee joukkonsa itse. Jätä tämä pois ja anna --budget tai --defender-budget
error-unsolved = ratkaisin ei löytänyt parasta yhdistelmää riittävän tarkasti. Kokeile hieman eri budjettia tai hintaa
limit-armies =
    kokoonpanoa yhden osapuolen valittavana (jos --vary on annettu, kaikki sen arvot yhteen laskien);
    pienennä budjettia, nosta hintoja tai hinnoittele harvempia aselajeja
limit-army-values = arvoa, joille etsitään parhaat joukot; pidennä askelta

## Cliffs

cliffs-key =
    Kynnyksen korkeus kertoo, paljonko yksi yksikkö muuttaa valtauksen todennäköisyyttä enemmän kuin
    sen omat pisteet muuttaisivat. Nämä ovat korkeimmat, jotka löytyivät { $sizes } yksikön
    armeijoilla.
cliff-attacker =
    { $battle }: valtaus { $before }; kun hyökkääjälle lisätään 1 { $arm }, { $after }. Korkeus
    { $height } prosenttiyksikköä.
cliff-flank =
    { $battle }: valtaus { $before }; kun sivustasta tulee lisäksi 1 { $arm }, { $after }. Korkeus
    { $height } prosenttiyksikköä.
cliff-defender =
    { $battle }: valtaus { $before }; kun puolustajalle lisätään 1 { $arm }, { $after }. Korkeus
    { $height } prosenttiyksikköä.
cliff-name-flanker = Sivusta: { $conditions }
cliff-name-defender = { $arm } puolustuksessa
cliffs-commands = Samat taistelut ennen yksikön lisäämistä, kysyttäviksi samoilla säännöillä:
cliffs-chart-key = Valtaus aselajin kasvaessa siinä taistelussa, jossa sen kynnys on korkein.
cliffs-chart-count = Yksiköiden määrä
cliffs-chart-step = Kynnys
survey-flat = Sääntö ei muuta yhtäkään näistä taisteluista, joten siitä ei ole kaaviota.
survey-chart-flat = { $curve }, { $size } puolustajaa: koko ajan { $chance }.

## compare

about-compare = Mitä toiset säännöt muuttaisivat?
details-compare =
    Voimassa olevat säännöt ovat ensimmäisinä, ja --rules ja --set muuttavat vain niitä. Kukin muu
    tiedosto muuttaa vakiosääntöjä. Ilman taisteluja verrataan vain sääntökatsauksia.
example-compare-1 = kta compare scenarios/ --against scenarios/rules/gentle-slopes.toml --out out/
example-compare-2 = kta compare --set flanking.share=25 --against standard
flag-against = Sääntötiedostot tai sana standard (vakiosäännöt); anna SYÖTE ennen niitä
placeholder-rules = SÄÄNNÖT
compare-too-many = --against ottaa enintään { $most } säännöstöä; vertaa loput erikseen
compare-folder = { $folder } on kansio, mutta --against ottaa sääntötiedostoja; nimeä ne yksitellen ja anna taistelut ennen valitsinta --against

compare-set-standard = vakio
compare-set-current = nykyinen
compare-title = Sääntövertailu: { $first } vastaan { $others }
compare-same = Säännöstöt eivät eroa yhdenkään avaimen osalta. Kaikki luvut ovat niillä samat.
compare-battle-moves =
    { $battles ->
        [one] Säännöstöllä { $set } valtauksen todennäköisyys on { $to }, kun se nyt on { $from }.
       *[other] Taisteluista muuttuu eniten { $battle }: säännöstöllä { $set } valtauksen todennäköisyys on { $to }, kun se nyt on { $from }.
    }
compare-battles-same = Valtauksen todennäköisyys ei muutu yhdessäkään taistelussa.
compare-battles-same-or-missing =
    Kaikkia taisteluja ei voi käydä kaikilla säännöstöillä, eikä yksikään voimassa oleviin
    sääntöihin verrattavissa oleva valtauksen todennäköisyys muutu.
compare-force-changes =
    Suhteessa eniten muuttuva voimasuhde ({ $setting }, tavoite { $target }) on säännöstöllä { $set } { $to }
    hyökkääjää puolustajaa kohti, kun se nyt on { $from }.
compare-force-same =
    50 ja 90 %:iin tarvittava voimasuhde pysyy samana kaikkialla, missä sitä voi verrata.
compare-cliff-changes =
    Eniten muuttuvan kynnyksen ({ $cliff }) korkeus on säännöstöllä { $set } { $to }
    prosenttiyksikköä, kun se nyt on { $from }.
compare-cliffs-same = Yhdenkään säännöstöille yhteisen kynnyksen korkeus ei muutu.
compare-keys = Eroavat avaimet
compare-battles = Taistelut
compare-battles-key =
    Valtauksen todennäköisyys, suurin muutos ensin. Muutos on prosenttiyksikköinä.
compare-lacks = säännöstöstä { $set } puuttuu { $names }
compare-impossible = mahdoton säännöstöllä { $set }
compare-force = Tarvittava voimasuhde
compare-force-key =
    Hyökkääjiä puolustajaa kohti sääntökatsauksen taisteluissa, kun puolustajia on 100.
    Linnoitteiden arvo on voimasuhde, jolla taistelu niitä vastaan on tasaväkinen. Muut säännöt
    mainitaan, jos säännöstöt eroavat niissä.
compare-figure = Luku
compare-fortification = Linnoitteiden arvo
compare-open = Avoin kenttä
compare-highest = Korkein kynnys
compare-highest-in = Korkein säännöstöllä { $set }: { $cliff }
compare-ties = Yhtä suurten armeijoiden tasapelit
compare-tie = { $size } vastaan { $size }
compare-chart-key = Valtaus sen mukaan, montako hyökkääjää on puolustajaa kohti, kun puolustajia on 100.

## The balance gate

gate-battles-edited = Muokatut taistelut
gate-bounds-edited = Muokatut rajat
gate-edit-loosens = { $edit } (väljennetty)
gate-loosened = rajoja väljennetty
gate-count-loosened = { $count } väljennetyin tai poistetuin rajoin
gate-figures-unchanged = Säännöt, rajat ja valtauksen todennäköisyydet ovat ennallaan.
gate-battles-unknown =
    Vertailukohta on muotoa 1, johon taisteluja ei tallennettu, joten joukkojen ja olosuhteiden
    mahdollisia muutoksia ei voi luetella. Siinä ei ole myöskään koko pelin tunnuslukuja.
gate-how-to-accept =
    Hyväksy tarkoituksellinen muutos kirjoittamalla raportti uudelleen ilman vertailukohtaa ja
    viemällä se versionhallintaan, esimerkiksi: kta report scenarios/ --out reports/
gate-init-next =
    jotta { $file } tarkistaisi muutospyynnöt GitHubissa, vie komennon
    `kta report scenarios/ --out reports/` tulos versionhallintaan ja aseta repositorion muuttujaan
    KTA_SOURCE kta:n Git-osoite

## The game as a whole

rule-comment-expect =
    Koko pelin rajat, joita tasapainoraportti valvoo. Ne eivät muuta todennäköisyyksiä.
    Linnoitteet: montako hyökkääjää puolustajaa kohti tarvitaan tasaväkiseen taisteluun, kun
    puolustajalla on 100 JV linnoitteissa. Kynnys ja riippuvuus (reliance): suurin sallittu
    prosenttiyksikköinä. Riippuvuus vaatii hinnat ja budjetin.
gate-game = Peli kokonaisuutena
gate-heading-measure = Tunnusluku
gate-heading-value = Arvo
gate-measure-fortification = Linnoitteet (hyökkääjiä puolustajaa kohti)
gate-measure-cliff = Korkein kynnys (%-yksikköä)
gate-measure-reliance = Suurin riippuvuus (%-yksikköä)
gate-from-flanking = Sen aiheuttaa hyökkäys sivustasta.
gate-from-superiority = Sen aiheuttaa ylivertainen aseistus ({ $arm }).
gate-attacker-relies = Hyökkääjän suurin riippuvuus: { $arms }.
gate-defender-relies = Puolustajan suurin riippuvuus: { $arms }.
gate-gone = poistunut vertailukohdan jälkeen
gate-game-failed = Hylätty: peli kokonaisuutena. Yhtäkään skenaariota ei hylätty.
gate-both-failed = Hylätty: peli kokonaisuutena. Lisäksi { $scenarios } tarkistettu; { $faults }.

## The whole report

gate-overview = Skenaarioiden todennäköisyydet
gate-overview-rest =
    Hylätyt ja eniten muuttuneet ensin. Kuvasta puuttuu hylättyjä { $failing } ja hyväksyttyjä
    { $passing }.
gate-passes = Hyväksytty
gate-fails = Hylätty
gate-bounds = Rajat
gate-was = Vertailukohta
gate-contents = Sisällys
gate-worth = Kunkin säännön arvo
gate-worth-title = Säännöt arvon mukaan
gate-worth-key =
    Montako hyökkääjää enemmän (+) tai vähemmän (−) tarvitaan { $size } puolustajaa vastaan, jotta
    valtauksen todennäköisyys on 50 %.
gate-worth-axis = Hyökkääjiä lisää tai vähemmän
gate-worth-unranked =
    Näitä ei voi verrata, koska säännön kanssa tai ilman sitä mikään joukko ei yllä 50 %:iin:
    { $rules }.
gate-cliffs = Kynnykset
gate-cliff-meaning =
    Kynnys kertoo, paljonko enemmän yksi yksikkö kääntää taistelua kuin sen omat pisteet
    kääntäisivät. Tämä on korkein, joka löytyi.
gate-all-cliffs = Kaikki kynnykset
gate-armies = Parhaat joukot
gate-no-armies = Parhaita joukkoja ei laskettu: { $why }.
gate-failing = Hylätyt skenaariot
gate-details = Yksityiskohdat
gate-table = Kaikki skenaariot taulukkona
gate-passing = Hyväksytyt skenaariot

## The workflow that `init` writes. A name is plain YAML, so it must not hold a colon.

workflow-lang = fi
workflow-name = Tasapaino
workflow-about = Tarkistaa pelin tasapainon jokaisesta muutospyynnöstä ja kertoo muutokset kommentissa.
workflow-about-tolerance = Montako prosenttiyksikköä todennäköisyys saa muuttua ilman uusia raportteja.
workflow-about-checkout = Muutospyyntö yhdistettynä. Kohdehaara on HEAD^.
workflow-about-source = kta:n Git-osoite. Aseta repositorion muuttuja tai kirjoita osoite tähän.
workflow-about-gate = Uudet raportit hyväksyvät muutoksen, joten silloin toleranssia ei käytetä.
workflow-about-forks = Forkin tunnuksella ei voi kommentoida, joten sen yhteenveto on vain ajon sivulla.
workflow-install = Asenna kta
workflow-gate = Vertaa kohdehaaraan
workflow-current = Tarkista, että uudet raportit ovat ajan tasalla
workflow-post = Julkaise yhteenveto
workflow-no-source =
    Aseta repositorion muuttujaan KTA_SOURCE kta:n Git-osoite kohdassa Settings, Secrets and
    variables, Actions, Variables.
workflow-stale = **Hylätty: muutospyynnön raportit eivät ole ajan tasalla.** Yhdistä kohdehaara, poista
    `reports/`, aja `kta report scenarios/ --out reports/` ja vie tulos versionhallintaan.
workflow-not-run = **Hylätty: tasapainoa ei voitu tarkistaa.** Lisätiedot ovat ajon lokissa.

## Flags

flag-map = Kartta- tai sotaretkitiedosto. Kukin rivi on silloin hyökkäys nimeämälleen alueelle, ja maasto, valtiot ja olosuhteet tulevat kartasta
flag-roll-out = Kirjoita tähän kansioon roll.csv, viesti post.txt ja valitsimen --map kanssa seuraavan vuoron map.toml
flag-page = Taistelusivun osoite. Jokaiseen taisteluun tulee linkki, josta arvonnan voi tarkistaa
placeholder-url = OSOITE
bad-page = kirjoita sivun koko osoite, kuten https://example.org/kta/, ilman välilyöntejä, lainausmerkkejä ja hakasulkeita
chat-not-for-rules = säännöt ovat tiedosto eivätkä viesti; valitse --format text tai markdown
example-roll-3 = kta roll scenarios/game/turn-1.csv --map scenarios/game/map.toml --format chat --out vuoro-1

## The post

roll-attacker-tcv = Hyökkääjän KTA
roll-defender-tcv = Puolustajan KTA
roll-side = { $party }: sattuma { $luck }, KTA { $tcv }
roll-side-by-hand = { $party }: sattuma { $luck } (heitetty käsin), KTA { $tcv }
roll-check = Tarkista arvonta
roll-newly-hopeless = { $nation } on menettänyt kaikki kaupunkinsa ja on nyt toivoton.

## What is wrong with a map, or with orders on one

map-hopeless-with-cities-elsewhere = valtio "{ $nation }" ei voi olla toivoton, jos sillä on kaupunkeja muualla; poista se toisesta luettelosta
map-no-area = kartalla taistelun nimi on alue, jolle hyökätään; anna se sarakkeessa "alue" tai valitsimella --name
map-two-areas = nimenä on alue "{ $name }", mutta kohteena "{ $target }"; anna vain alue, jolle hyökätään
map-no-origin = kartasta ei selviä, mistä nämä hyökkääjät tulevat; nimeä jokin alueen "{ $area }" naapuri
map-own-area = alueilla "{ $area }" ja "{ $origin }" on sama omistaja, { $nation }, joten tämä ei ole hyökkäys; tarkista alueet ja se, että kartta on tämän vuoron
map-rows-differ = tämä poikkeaa alueen "{ $area }" aiemmasta rivistä ({ $place }), ja saman alueen rivit ovat yksi taistelu; anna arvo yhdellä rivillä ja jätä muut tyhjiksi
map-repeated-row = sama käsky alueelle "{ $area }" on jo annettu ({ $place }), joten hyökkääjät laskettaisiin kahdesti; poista kopio tai kirjoita summa yhdelle riville
map-other-terrain = kartan mukaan alueen "{ $area }" maasto on { $terrain }; jätä tämä tyhjäksi tai korjaa kartta
map-other-owner = kartan mukaan alueen "{ $area }" omistaa { $owner }; jätä tämä tyhjäksi tai korjaa kartta
map-condition-holds = kartan mukaan tämä pätee hyökkäyksessä alueelle "{ $area }"; jätä se tyhjäksi tai korjaa kartta
map-condition-does-not-hold = kartan mukaan tämä ei päde hyökkäyksessä alueelle "{ $area }"; jätä se tyhjäksi tai korjaa kartta
map-flank-at-fortified-border = alue "{ $area }" on linnoitettu aluetta "{ $origin }" vastaan, joten sieltä ei voi koukata; kirjoita koukkaajille oma rivi ja siihen niiden lähtöalue
map-not-an-attacker = { $nation } ei omista yhtäkään tämän hyökkäyksen lähtöalueista; nimeä valtio, joka omistaa: { $attackers }
map-no-new-owner = liittolaiset hyökkäävät yhdessä ({ $attackers }); nimeä se, joka saa alueen
map-some-hopeless = vain osa liittolaisista on toivottomia ({ $hopeless }); kirjoita koko osapuolen puolesta kyllä tai ei
map-units-for-each-row = alueella "{ $area }" on useita rivejä, ja valitsimella annetut hyökkääjät laskettaisiin jokaiselle; kirjoita ne taulukkoon

## Armies

page-in-words = { $group }: muut joukot sanoin
page-maybe = Ehkä
page-notation = Etkö tiedä määriä?
page-notation-range = 8-12
page-notation-range-means = Määränä: mikä tahansa luku väliltä 8–12, kukin yhtä todennäköinen.
page-notation-either = 0 tai 3
page-notation-either-means = Määränä: jompikumpi, yhtä todennäköisesti.
page-notation-chance = 3 30%
page-notation-chance-means = Määränä: 3 yksikköä 30 %:n todennäköisyydellä, muuten ei yhtään. ”ehkä 3” on 50 %.
page-notation-armies = 10 JV tai 4 PA
page-notation-armies-means = Sanoin: jommatkummat joukot.
page-notation-mix = 18-22 suhteessa (6 JV, 2 TY, 1 IV)
page-notation-mix-means = Sanoin: näin monta yksikköä, joista kukin arvotaan tässä suhteessa.

# These three must read back as the notation.
page-typed-or = tai
page-typed-of = suhteessa
page-typed-none = ei mitään

## Beside the headline

page-takes-nothing = Suurempi taisteluarvo ei aina riitä: { $reason }.
page-you-hold = Pidät alueen todennäköisyydellä { $chance }.
page-simulated = Simuloitu { $runs } kertaa: { $chance }.
page-only-simulated = Liian suuri laskettavaksi tällä sivulla, joten simuloitu { $runs } kertaa.
page-against-pin = Kiinnitetty suunnitelma: { $chance }; nyt { $change } prosenttiyksikköä.
page-pin-unreadable = Kiinnitettyä suunnitelmaa ei voi lukea.
page-swap-flankers = Sivustan joukot liitettiin pääjoukkoon, koska puolustajalla ei ole sivustaa. Saat ne takaisin vaihtamalla puolet uudelleen.
page-swap-hopeless = Toivottomuus poistettiin, koska kaupungin puolustaja ei ole toivoton. Saat sen takaisin vaihtamalla puolet uudelleen.
page-swap-refused = Puolia ei vaihdettu, koska sivustan joukkoja ei voi liittää pääjoukkoon. Korjaa ensin niiden kentät.
page-link-cut = Linkki on ehkä katkennut. Tarkista, että koko taistelu on mukana.
page-too-many-keys = Linkissä on yli { $most } arvoa, joten niitä ei luettu.
page-no-answer = Vastausta ei tullut, joten tulosta ei voi näyttää eikä kopioida. Yritetään uudelleen…
page-not-copied = Selain ei sallinut kopiointia. Kopioi teksti tästä:
page-loading = Ladataan…
page-cannot-start = Sivu ei käynnistynyt tässä selaimessa.

## Buttons and folds

page-simulate-runs = Simuloi { $runs } kertaa
page-load-pin = Avaa kiinnitetty
page-has-mistake = sisältää virheen
page-changes =
    { $count ->
        [one] 1 muutos
       *[other] { $count } muutosta
    }

## House rules

page-rules-hint = Tyhjässä kentässä näkyy voimassa oleva arvo harmaana.
page-rule-superiority-ratio = Ylivertaisuuteen tarvittava suhde
page-rule-superiority-counts = Ylivertaisuus koskee
page-rule-flanking-effect = Sivustahyökkäys
page-rule-flanking-share = Sivustan osuus, %
page-rule-prices-budget = Budjetti
page-choice-all = kaikkia
page-choice-excess = ylimeneviä
page-choice-cancels = kumoaa
page-choice-proportional = suhteellinen
page-unit-values = Yksiköiden arvot
page-unit-values-hint = Maastolle annettu arvo ohittaa osapuolelle annetun, ja se taas kaikkialle annetun.
page-everywhere = Kaikkialla
page-reset-rules = Palauta säännöt

## The jobs

page-job-battle = Yksi taistelu
page-job-fronts = Monta rintamaa
page-job-roll = Tarkista heitto

## One battle

page-total = { $side }: yhteensä
page-total-hint = Kun annat kokonaismäärän, esimerkiksi 18-22, osapuolen määrät yllä ovat suhdelukuja. Ehkä-merkityt ja muut joukot tulevat sen lisäksi.
page-proportions = suhteina
page-hopeless-explained = Toivoton (ei kaupunkeja)
page-encircled = Saarrettu (ei omaa naapurialuetta)
page-why = Miksi
page-tcv-explained = KTA eli kokonaistaisteluarvo on yksiköiden arvojen summa lisineen ja sattumineen. Suurempi KTA voittaa.
page-stock = Käytettävissä olevat yksiköt ja hinnat
page-add = Lisää { $units }
page-other-ways = Vaihtoehdot tarkemmin
page-outcomes = Kaikki lopputulokset
page-unknowns = Mitä epävarmuus voi muuttaa
page-later = Lasketaan…

## Several fronts

page-pool = Jaettavat yksiköt
page-army-hint = 30 JV, 3 PA
page-goal = Tavoite
page-goal-total = Suurin yhteenlaskettu arvo
page-goal-weakest = Heikoin rintama mahdollisimman vahvaksi
page-give-pool = Anna kunkin jaettavan aselajin määrä, tavoite ja ainakin yksi rintama.
page-front = Rintama { $number }
page-front-more = Sivusta ja muut olosuhteet
page-add-front = Lisää rintama
page-remove-front = Poista
page-open-front = Avaa taisteluna

## Check a roll

page-seed = Siemen
page-roll-name = Taistelun nimi
page-roll-hint = Siemen ja nimi määräävät heitot. SHA-256-tiivisteen on oltava sama, jonka pelinjohtaja julkaisi ennen käskyjä.
page-give-seed = Anna pelinjohtajan paljastama siemen.
page-nation = { $side }: valtio
page-luck-by-hand = { $side }: käsin heitetty sattuma, %

## Places and lists

place-line = rivi { $line }
error-list-and = { $first } ja { $last }
error-list-or = { $first } tai { $last }

## Values

error-past-limit = raja ylittyy: enintään { $max } { $what }
error-unreadable = "{ $text }" ei kelpaa; { $nearest ->
        [none] kirjoita { $wanted }
       *[other] tarkoititko "{ $nearest }"?
    }
error-unknown-arm = "{ $word }" ei ole aselaji; { $nearest ->
        [none] aselajit ovat { $arms }
       *[other] tarkoititko "{ $nearest }"?
    }
error-negative-count = "{ $text }": määrä on negatiivinen; kirjoita 0 tai enemmän
error-fractional-count = { $text } ei ole kokonaisluku; kirjoita esimerkiksi 3 tai 2500
error-backward-range = väli { $text } on väärin päin; kirjoita pienempi luku ensin
error-date = "{ $text }" näyttää päivämääräksi muuttuneelta väliltä; muotoile solu tekstiksi tai kirjoita 8..12
error-count-without-arm = luvulta { $count } puuttuu aselaji; kirjoita "{ $count } JV"
error-arm-without-count = määrä puuttuu; kirjoita "1 { $word }"
error-range-not-allowed = väli ei käy tähän, eivätkä vaihtoehdot, sekajoukot tai todennäköisyydet; kirjoita todellinen tilanne

## Uncertain armies

error-two-readings = "{ $text }" voi tarkoittaa kahta asiaa; kirjoita joko "{ $first }" tai "{ $second }"
error-units-of-no-kind = mitä aselajeja { $count } yksikköä ovat? Sitä ei voi arvata; kerro suhteet, kuten "{ $count } suhteessa (6 JV, 2 TY, 1 IV)"
error-about = "{ $text }" ei kerro, paljonko arvio voi heittää; kirjoita väli, kuten "18-22 JV", tai sekajoukoille "18-22 suhteessa (6 JV, 2 TY, 1 IV)"
error-two-chances = kohdassa "{ $text }" on kaksi todennäköisyyttä; jätä vain toinen
error-some-chances = vain osalla vaihtoehdoista "{ $text }" on todennäköisyys; anna jokaiselle oma, kuten "10 JV 70 % tai 6 PA 30 %", tai pane vaihtoehdot sulkeisiin ja todennäköisyys niiden perään
error-chances-do-not-add-up = vaihtoehtojen "{ $text }" todennäköisyyksien summa ei ole 100 %; muuta niitä tai anna loput vaihtoehdolle "ei mitään"
error-unpaired-bracket = kohdassa "{ $text }" on pariton sulje; lisää sille pari tai poista se
error-uncertain-proportion = kokonaismäärän kanssa määrä on suhdeluku; kirjoita yksi kokonaisluku tai tyhjennä kokonaismäärä
error-no-proportions = minkä aselajien kokonaismäärä? Anna niiden suhdeluvut yllä määrinä, ilman Ehkä-merkintää

## Keys and files

error-unknown-key = tuntematon avain; { $nearest ->
        [none] `kta odds --help` luettelee taistelun avaimet, `kta rules` sääntöjen ja `kta campaign --help` sotaretken
       *[other] tarkoititko "{ $nearest }"?
    }
error-repeated-key = annettu kahdesti; jätä vain toinen
error-repeated-in-toml = tämä avain tai taulukko on annettu kahdesti; jätä avaimista vain toinen tai siirrä taulukoiden rivit saman otsikon alle
error-missing-key = puuttuu tai on tyhjä; lisää se
error-missing-army = joukot puuttuvat; kirjoita esimerkiksi "10 JV" tai "ei" (valitsimena --{ $key })
error-hopeless-without-side = kumpi on toivoton? Kirjoita hyökkääjä, puolustaja tai molemmat
error-toml = virheellistä TOML-kieltä ({ $message }); teksti, ääkkösiä sisältävät avaimet ja muut kuin tavalliset luvut (30, 0.5) kirjoitetaan suoriin lainausmerkkeihin, esimerkiksi "sää" = "hyvä"
error-wrong-file = { $kind ->
        [rules] tämä on sääntötiedosto; anna se valitsimella --rules
        [campaign] tämä on sotaretki tai kartta; pelaa se komennolla `kta campaign TIEDOSTO` tai anna se valitsimella --map
       *[battle] tämä on taistelu; anna se syötteenä, kuten `kta odds TIEDOSTO`
    }
error-baseline = tämä ei ole vertailukohta ({ $message }); anna komennon `kta report` kirjoittama balance.json
error-baseline-version = vertailukohdan muoto on { $format }, jota tämä kta ei tunne; päivitä kta

## The rules

error-homeland-outside-city = vain kaupunki antaa kotimaan lisän; valitse maastoksi kaupunki tai poista lisä
error-hopeless-in-city = kaupunkia hallitseva puolustaja ei ole toivoton; vaihda maasto tai poista toivottomuus
error-step-does-not-divide = askeleen on oltava yli 0, ja vaihteluvälin on oltava sillä jaollinen; muuta jompaakumpaa
error-word-taken = "{ $word }" tarkoittaa jo jotakin muuta; valitse toinen sana
error-undeclared = "{ $word }" ei ole { $table ->
        [arms] aselaji; tarkista kirjoitusasu tai esittele se kohdassa [uudet.aselajit]
        [terrains] osapuoli, maasto eikä sää; tarkista kirjoitusasu tai esittele se kohdassa [uudet.maastot]
       *[conditions] tunnettu muuttuja; tarkista kirjoitusasu tai esittele se kohdassa [uudet.olosuhteet]
    }
error-unknown-declaration = tuntematon avain; kohtaan [uudet.aselajit] käyvät "myös" ja "maajoukko", kohtaan [uudet.maastot] "myös" ja "kuten" sekä kohtaan [uudet.olosuhteet] "myös", "osapuoli" ja "koukattava". Arvot kirjoitetaan kohtiin [yksiköt] ja [muuttujat]
error-missing-like = uuden maaston on muistutettava jotakin perusmaastoa; lisää kuten = "tavallinen", "rikkonainen" tai "kaupunki"
error-missing-side = uuden olosuhteen on kuuluttava toiselle osapuolelle; lisää osapuoli = "hyökkääjä" tai "puolustaja"
error-missing-unit-value = aselajilta puuttuu taisteluarvo ({ $side }, { $terrain } maasto, { $weather } sää); anna se, esimerkiksi taisteluarvot.{ $name } = 1
error-missing-modifier = olosuhteelta puuttuu prosenttiluku; anna se, esimerkiksi muuttujat.{ $name } = 10
error-unknown-measure = tuntematon raja; taulun [odotus] avaimet ovat linnoitteet, kynnys ja riippuvuus, esimerkiksi kynnys = 20
error-reliance-without-prices = riippuvuuden laskemiseen tarvitaan hinnat ja budjetti; anna ne taulussa [hinnat], esimerkiksi jalkaväki = 1 ja budjetti = 30, tai jätä tämä raja pois
error-flankable-attacker = vain puolustajan olosuhde voi olla koukattava; vaihda osapuoli tai poista koukattavuus
error-other-rules = taistelussa on aselaji, maasto tai olosuhde, jota näissä säännöissä ei ole; lue se samoilla säännöillä
error-faces-and-range = sattuma.tulokset korvaa vaihteluvälin ja askeleen; jätä vain jompikumpi
error-not-a-luck-face = sattuma ei voi saada tätä arvoa; `kta rules` näyttää mahdolliset
error-unknown-weather-matters = sää vaikuttaa tähän taisteluun; kirjoita hyvä, vaihteleva tai huono

## Campaigns

error-unknown-area = aluetta "{ $name }" ei ole; { $similar ->
        [none] lisää se kohtaan [alueet]
       *[other] tarkoititko "{ $similar }"?
    }
error-unknown-nation = valtiota "{ $name }" ei ole; { $similar ->
        [none] merkitse se jonkin alueen omistajaksi
       *[other] tarkoititko "{ $similar }"?
    }
error-similar-nations = tarkoititko "{ $other }"? Jos "{ $name }" on eri valtio, luettele kaikki tiedoston alussa: valtiot = ["{ $other }", "{ $name }"]
error-no-border = alueilla "{ $area }" ja "{ $other }" ei ole yhteistä rajaa; lisää se jommankumman rajoihin
error-attacked-twice = alueelle "{ $area }" hyökätään kahdesti samalla vuorolla; yhdistä hyökkäykset
error-hopeless-with-city = valtiolla "{ $nation }" on kaupunki, joten se ei ole toivoton; poista se luettelosta
error-follows-from-map = tämä määräytyy kartasta; poista se hyökkäyksestä

## Questions

error-unnamed = taistelulla ei ole nimeä; anna jokaiselle oma
error-repeated-name = nimi "{ $name }" on käytössä kahdesti; anna jokaiselle oma
error-link-too-long = tämän arvonnan linkki ei mahdu chat-viestiin; jätä --page pois tai valitse --format markdown tai bbcode
error-not-variable = tämä avain ei vaikuta todennäköisyyksiin; vaihtele toista
error-steps-in-list = luettelossa "{ $text }" voi olla monta arvoa tai yksi väli; luettele arvot tai kirjoita väli viivalla, kuten 8-12
error-part-of-value = "{ $text }" näyttää osalta arvoa, jonka pilkku on katkaissut; erota kokonaiset arvot puolipisteillä, kuten "hyvä 2, huono 1; huono" tai "[-10, 10]; [0]"
error-unused = mikään taistelu ei käytä tätä sääntöä, joten todennäköisyydet eivät muuttuisi; { $key ->
        [modifiers-fortification] lisää --fortified ilman koukkaavia maajoukkoja
        [modifiers-encirclement] lisää --encircled
        [modifiers-homeland] lisää --terrain city
        [modifiers-hopeless] lisää --attacker-hopeless tai --defender-hopeless
        [modifiers-superiority] anna osapuolelle aselaji, joka toiselta puuttuu
        [prices] hinnat vaikuttavat vain ostoihin, joten vaihtele niitä komennolla `kta armies`
       *[other] lisää taisteluun aselaji, maasto, sää tai olosuhde, jota sääntö koskee
    }
error-no-expectations = millään taistelulla ei ole tavoiterajoja; lisää esimerkiksi odotus = "20%..40%"

## What a key takes, after "write"

wanted-army = joukot, kuten "10 JV, 2 PA"
wanted-count = määrä, kuten 10, väli, kuten 8-12, tai arvaus, kuten "0 tai 3" tai "3 30 %"
wanted-mix = sekajoukon suhteet kokonaislukuina, kuten "20 suhteessa (6 JV, 2 TY, 1 IV)"
wanted-doubt = epävarmat joukot muodossa "ehkä 2 IV" tai "2 IV 30 %"
wanted-count-list = "tai" jokaisen määrän väliin, kuten "10 tai 12 tai 14 JV"
wanted-prices = hinnat, kuten "1 JV; 3,5 PA", tai yksi hinta kaikille aselajeille
wanted-yes-or-no = kyllä tai ei
wanted-likelihood = kyllä tai ei, ehkä tai todennäköisyys, kuten 30 %
wanted-side = hyökkääjä tai puolustaja
wanted-terrain = { $terrains }
wanted-weather = hyvä, vaihteleva, huono tai painot, kuten "hyvä 2, huono 1" (prosenttien summan on oltava 100)
wanted-percent = prosenttiluku enintään yhdellä desimaalilla, kuten 30 tai -12,5
wanted-size = prosenttiluku, joka on vähintään 0, enintään yhdellä desimaalilla
wanted-share = prosenttiluku väliltä 0–100 enintään yhdellä desimaalilla
wanted-chance = todennäköisyys väliltä 0–100 %
wanted-army-chance = todennäköisyys väliltä 0–100 % enintään kahdella desimaalilla
wanted-bounds = rajat prosenttimerkin kanssa ja pienin ensin, kuten "20%..40%", "..40%" tai "90%.."
wanted-whole = kokonaisluku, vähintään { $least }
wanted-tenths = luku, joka on vähintään { $least_tenths }, enintään yhdellä desimaalilla
wanted-ratio = luku, joka on vähintään 1, enintään yhdellä desimaalilla, tai "ei"
wanted-ratios = rajat hyökkääjien määrälle puolustajaa kohti, pienempi ensin ja enintään sadasosan tarkkuudella, kuten "1.2..1.4", "..1.4" tai "1.2..", tai "ei"
wanted-points = suurin sallittu määrä prosenttiyksikköjä, 0–100 enintään kymmenesosan tarkkuudella, kuten 20, tai "ei"
wanted-worth = luku nollasta miljardiin, kuten 2, 0,5 tai 1500, ilman merkkiä, joka voisi olla tuhaterotin
wanted-runs = toistojen määrä kokonaislukuna, kuten 1000000 tai 10M
wanted-values = AVAIN=ARVOT, jossa arvot ovat esimerkiksi 1..60 (pienin ensin), 0..50:5 tai hyvä,huono, eikä luvuissa ole pilkkua
wanted-assignment = AVAIN=ARVO, kuten muuttujat.linnoitteet=40
wanted-luck-order = summattuna tai viimeisenä
wanted-halves = ylös, alas tai parilliseen
wanted-multiplied = kaikki tai ylimenevät
wanted-flank-effect = kumoaa tai suhteellinen
wanted-name = nimi, joka alkaa kirjaimella ja jossa on vain kirjaimia ja numeroita, enintään 4 sanaa ja 40 merkkiä
wanted-text = yksi arvo
wanted-table = taulukko, jossa on avaimia ja arvoja
wanted-neighbours = naapurit, joita vastaan alue on linnoitettu, kuten ["Korpi"]

## What a limit counts, after its figure

limit-units = yksikköä aselajia kohti
limit-range-counts = lukua yhdellä välillä
limit-mix-units = sekajoukon yksikköä osapuolta kohti
limit-unknowns = väliä, sekajoukkoa ja vaihtoehtoa yksissä joukoissa
limit-arms = aselajia perusaselajit mukaan lukien
limit-terrains = maastoa perusmaastot mukaan lukien
limit-conditions = olosuhdetta perusolosuhteet mukaan lukien
limit-spellings = muuta kirjoitusasua sanaa kohti
limit-list-length = tavua yksissä joukoissa tai yhdessä luettelossa
limit-brackets = sisäkkäiset sulkeet
limit-ratio = ylivertaisen aseistuksen suhdelukuna
limit-price = hintana tai budjettina
limit-luck-faces = sattuman arvoa
limit-unit-value = yksikön arvona
limit-superiority = ylivertaisen aseistuksen kertoimena
limit-percent = % kumpaankin suuntaan
limit-weather-weight = sään painona
limit-name-length = merkkiä nimessä
limit-runs = toistoa yhteensä
limit-threads = säiettä
limit-sweep-points = laskettavaa pistettä
limit-file-bytes = tavua (64 MiB) tiedostossa
limit-columns = saraketta
limit-toml-signs = pilkkua, pistettä, suljetta ja yhtäsuuruusmerkkiä TOML-tiedostossa
limit-scenarios = skenaariota yhdessä raportissa; jaa ne useaan raporttiin
limit-areas = aluetta
limit-attacks = hyökkäystä tai vuoroa
limit-origins = lähtöaluetta hyökkäystä kohti
limit-exact-work = laskuaskelta tarkkaa vastausta kohti; taistelu on liian suuri laskettavaksi tarkasti, mutta `kta simulate` antaa sen todennäköisyydet
limit-search-work = laskuaskelta hakua tai sarjaa kohti; kavenna välejä tai anna vähemmän yksiköitä tai arvoja valittaviksi
limit-page-work = laskuaskelta tällä sivulla; anna vähemmän yksiköitä tai kapeammat välit, tai käytä kta-komentoa
limit-explanation-work = laskuaskelta yhden taistelun selittämiseen; kavenna välejä tai jätä vähemmän asioita arvailun varaan
limit-effects-work = laskuaskelta sääntöjen vaikutusten laskemiseen; kavenna välejä tai vähennä sattuman arvoja
limit-campaign-work = laskuaskelta sotaretkeä kohti; vähennä toistoja tai hyökkäyksiä

## The parts of keys, each spelt so that it can be typed back

word-attacker = hyökkääjä
word-defender = puolustaja
word-flank = sivusta
word-attacker-name = hyökkääjän-nimi
word-defender-name = puolustajan-nimi
word-attacker-luck = hyökkääjän-sattuma
word-defender-luck = puolustajan-sattuma
word-attacker-hopeless = hyökkääjä-toivoton
word-defender-hopeless = puolustaja-toivoton
word-name = nimi
word-notes = huomautukset
word-terrain = maasto
word-weather = sää
word-expect = odotus
word-target = kohde
word-from = mistä
word-worth = arvo
word-infantry = jalkaväki
word-artillery = tykistö
word-armour = panssari
word-air = ilmavoimat
word-normal = tavallinen
word-broken = rikkonainen
word-city = kaupunki
word-good = hyvä
word-variable = vaihteleva
word-bad = huono
word-fortified = linnoitettu
word-encircled = saarrettu
word-homeland = kotimaa
word-hopeless = toivoton
word-fortification = linnoitteet
word-encirclement = saarrostus
word-units = taisteluarvot
word-modifiers = muuttujat
word-superiority = ylivertainen-aseistus
word-ratio = suhde
word-counts = koskee
word-all = kaikki
word-excess = ylimenevät
word-flanking = koukkaus
word-effect = vaikutus
word-share = osuus
word-cancels = kumoaa
word-proportional = suhteellinen
word-luck = sattuma
word-range = vaihteluväli
word-step = askel
word-faces = tulokset
word-applied = lasketaan
word-summed = summattuna
word-last = viimeisenä
word-outcome = lopputulos
word-halves = puolikkaat
word-ties = tasapelit
word-up = ylös
word-down = alas
word-even = parilliseen
word-prices = hinnat
word-cliff = kynnys
word-reliance = riippuvuus
word-budget = budjetti
word-new = uudet
word-arms = aselajit
word-terrains = maastot
word-conditions = olosuhteet
word-also = myös
word-ground = maajoukko
word-like = kuten
word-side = osapuoli
word-flankable = koukattava
word-true = kyllä
word-false = ei
word-nations = valtiot
word-areas = alueet
word-owner = omistaja
word-borders = rajat
word-turns = vuorot
word-attacks = hyökkäykset

## Sheets

sheet-no-header = otsikkoriviä ei löydy; nimeä sarakkeet, esimerkiksi Alue;Hyökkääjä;Puolustaja
sheet-mistyped-column = tuntematon avain; tarkoititko "{ $nearest }"? Jos et, ohita sarake valitsimella --ignore-column "{ $column }"
sheet-vague-column =
    sarake voi vaikuttaa taisteluun, mutta sen nimeä ei tunneta; anna nimeksi esimerkiksi
    Hyökkääjän JV, Maasto tai Linnoitteet, tai ohita se valitsimella --ignore-column "{ $column }"
sheet-repeated-column =
    sarake tarkoittaa samaa kuin "{ $other }"; nimeä toinen uudelleen tai ohita tämä valitsimella
    --ignore-column { $letters }
sheet-data-in-unknown-column =
    "{ $cell }" näyttää pelitiedolta, mutta sarakkeen nimeä ei tunneta; anna nimeksi esimerkiksi
    Sivusta, Maasto tai Linnoitteet, tai ohita sarake valitsimella --ignore-column "{ $column }"
sheet-data-without-heading =
    "{ $cell }" näyttää pelitiedolta, mutta sarakkeella { $column } ei ole otsikkoa; lisää otsikko,
    siirrä solu tai ohita sarake valitsimella --ignore-column { $column }
sheet-units-above-header = rivillä on joukkoja, mutta se on otsikkorivin yläpuolella; siirrä se otsikkorivin alle tai poista se
sheet-key-above-header =
    { $key } on kerrottu otsikkorivin yläpuolella, josta sitä ei lueta; tee sille sarake, tai anna se
    valitsimena ja lisää --ignore-column { $key }
sheet-shifted-cell =
    nimessä tai huomautuksissa on joukkoja, sää tai luvun loppu ("{ $cell }"), joten erotin lienee
    jakanut aiemman solun; pane se solu lainausmerkkeihin tai muotoile tämä toisin
sheet-army-as-nation = "{ $cell }" tarkoittaa joukkoja, mutta sarake on valtion nimelle; siirrä joukot omaan sarakkeeseensa
sheet-error-cell = solussa on virhe { $cell }; korjaa kaava tai kirjoita arvo
sheet-ditto = toistomerkkiä ei lueta; kirjoita arvo kokonaan
sheet-totals-row = rivi näyttää summariviltä; poista se tai nimeä se uudelleen
sheet-continued-row =
    rivi näyttää jatkavan edellistä taistelua, kuten yhdistetyissä soluissa; kirjoita kukin taistelu
    yhdelle riville, anna tälle oma nimi tai merkitse puuttuviksi joukoiksi "ei". Jos käskyt ovat
    kartalla, anna --map
sheet-row-without-area = rivillä ei ole aluetta; kirjoita alueen nimi sen jokaiselle riville
sheet-several-turns =
    taulukossa on useita vuoroja, mutta kartta on yhden vuoron; jätä vain tämän vuoron rivit tai
    yhdistä kaikki valitsimella --ignore-column "{ $column }"
sheet-merged-units =
    "{ $cell }" on yhdistetty soluihin, jotka lasketaan yhteen, joten joukot laskettaisiin moneen
    kertaan; pura yhdistäminen ja kirjoita kukin osa omaan soluunsa
sheet-extra-cells =
    rivillä on soluja, joilla ei ole otsikkoa; nimeä kaikki sarakkeet ja pane erottimen sisältävä
    solu lainausmerkkeihin
sheet-unclosed-quote = lainausmerkki jää sulkematta; sulje se
sheet-rows-in-cell =
    rivin lainausmerkki vie seuraavan rivin samaan soluun; jos se on toistomerkki, kirjoita arvo
    kokonaan, ja muuten sulje lainaus tällä rivillä

## Workbooks

workbook-unreadable = { $file } ei aukea työkirjana ({ $reason }); tallenna se uudelleen ilman salasanaa tai CSV-muodossa
workbook-too-large = { $file } ylittää purettuna 64 MiB:n rajan; poista tarpeeton tai tallenna taistelut CSV-muodossa
workbook-too-spread = { $file }: solut ovat liian hajallaan .xls-tiedostoksi; poista irralliset solut tai tallenna .xlsx-muodossa
workbook-no-battles = { $file }: missään taulukossa ei ole taisteluja; nimeä sarakkeet, esimerkiksi Alue, Hyökkääjä ja Puolustaja, ja lisää rivi niiden alle
workbook-several-sheets = { $file }: taisteluja on useassa taulukossa: { $sheets }; valitse yksi valitsimella --sheet NIMI
workbook-no-header = { $file }: taulukossa "{ $sheet }" näyttää olevan taisteluja mutta ei otsikkoriviä; nimeä sen sarakkeet (esimerkiksi Alue, Hyökkääjä ja Puolustaja) tai valitse toinen taulukko valitsimella --sheet NIMI
workbook-only-hidden = { $file }: taisteluja on vain piilotetuissa taulukoissa: { $sheets }; valitse yksi valitsimella --sheet NIMI
workbook-hidden-skipped = { $file }: ohitetaan piilotetut taulukot { $sheets }
workbook-no-such-sheet = { $file }: taulukkoa "{ $sheet }" ei ole, tai siinä ei ole taisteluja; anna valitsimelle --sheet jokin näistä: { $sheets }

## Input files

input-example = { $file } on sisäänrakennettu esimerkki; `kta init` kirjoittaa sen tiedostoksi
input-not-csv-text = { $file } ei ole { $encoding }-tekstiä; tallenna se muodossa "CSV UTF-8" tai anna --encoding windows-1252
input-not-text = { $file } ei ole { $encoding }-tekstiä; tallenna se UTF-8-muodossa (--encoding koskee vain CSV-tiedostoja)
input-no-battles = { $file } ei sisällä taisteluja; lisää rivi otsikkorivin alle
input-flag-value = kyllä/ei-valitsimen arvo kirjoitetaan =-merkin perään, esimerkiksi --fortified={ $value }
input-unknown-kind = { $file } ei ole .toml-, .csv-, .xlsx-, .xls- eikä .ods-tiedosto; tallenna se jossakin näistä muodoista
input-empty-folder = kansiossa { $folder } ei ole taisteluja; lisää siihen .toml- tai .csv-tiedostoja tai työkirjoja
input-skipped-no-battles = ohitetaan { $file }, jossa ei ole taisteluja
input-skipped-for-csv = ohitetaan { $file }, koska sen sijaan luetaan { $csv }
input-sheet-without-workbook = --sheet valitsee työkirjan taulukon, mutta yhtään työkirjaa ei luettu; jätä valitsin pois

## Labels on standard error

label-error = virhe
label-note = huom
label-next = seuraavaksi
label-tip = vinkki
more-errors = ja { $count } muuta

## The progress bar, after its percent

progress-battles = ({ $total } taistelua), jäljellä { $left }
progress-points = ({ $total } pistettä), jäljellä { $left }
progress-runs = ({ $total } toistoa), jäljellä { $left }

## Files and the network

cannot-read = { $path }: lukeminen ei onnistu: { $reason }
cannot-write = { $path }: kirjoittaminen ei onnistu: { $reason }
cannot-write-to = kansioon { $path } ei voi kirjoittaa: { $reason }
cannot-replace = tiedostoa { $path } ei voi korvata: { $reason }; jos se on auki toisessa ohjelmassa, sulje se ja aja komento uudelleen
cannot-remove = vanhentunutta tiedostoa { $path } ei voi poistaa: { $reason }; jos se on auki toisessa ohjelmassa, sulje se ja aja komento uudelleen
stdout-failed = tulosta ei voi kirjoittaa: { $reason }
serve-failed = palvelin ei käynnisty osoitteessa { $address }: { $reason }; kokeile --port 0
out-is-input = tiedostoa { $file } ei korvata, koska se on syöte; siirrä se tai valitse toinen --out
out-is-edited = tiedostoa { $file } ei korvata, koska sitä on muokattu sen jälkeen, kun kta kirjoitti sen; siirrä se tai valitse toinen --out
out-is-foreign = tiedostoa { $file } ei korvata, koska kta ei ole kirjoittanut sitä; siirrä se tai valitse toinen --out
init-done = kansioon { $folder } kirjoitettuja tiedostoja: { $written }; ennalleen jätettyjä: { $kept }
init-next = kokeile siinä kansiossa komentoa `kta odds scenarios/`
io-not-found = tiedostoa tai kansiota ei ole
io-permission-denied = käyttöoikeus puuttuu
io-already-exists = samanniminen tiedosto on jo olemassa
io-is-a-folder = se on kansio
io-not-a-folder = polun osa ei ole kansio
io-read-only = levy on kirjoitussuojattu
io-disk-full = levytila on lopussa
io-too-large = tiedosto on liian suuri
io-bad-name = nimi on liian pitkä tai ei kelpaa
io-busy = se on käytössä
io-address-in-use = osoite on jo käytössä
io-address-not-available = osoite ei ole tämän koneen

## Mistakes on the command line

usage-unknown-argument = tuntematon valitsin tai ylimääräinen sana '{ $word }'
usage-unknown-command = tuntematon komento '{ $word }'
usage-no-value = { $flag } tarvitsee arvon
usage-invalid-value = { $flag }: arvo '{ $value }' ei kelpaa: { $reason }
usage-extra-value = { $flag }: arvo '{ $value }' on ylimääräinen
usage-missing = pakollinen tieto puuttuu: { $flag }
usage-repeated = valitsimen { $flag } voi antaa vain kerran
usage-conflict = valitsimia { $flag } ja { $other } ei voi käyttää yhdessä
usage-not-text = komentorivillä on muuta kuin UTF-8-tekstiä
usage-unreadable = komentoriviä ei voi tulkita
usage-nearest = tarkoititko '{ $word }'?
usage-see-help = --help kertoo, mitä voi antaa
set-without-battle = --set { $key } on taistelun avain, eikä tämä komento käytä niitä; jätä se pois
bad-choice = vaihtoehdot ovat { $values }
bad-whole-number = kirjoita kokonaisluku, joka ei ole negatiivinen eikä liian suuri
bad-address = kirjoita IP-osoite, kuten 127.0.0.1
bad-encoding = merkistöä ei tunneta; kokeile utf-8 tai windows-1252
bad-language = kirjoita en tai fi, tähän tai muuttujaan KTA_LANG
bad-precision = kirjoita se prosenttimerkin kanssa, kuten 0,5%
bad-chance = kirjoita 1% tai 100%
bad-seed = kirjoita yksi rivi tekstiä ilman näkymättömiä merkkejä
bad-condition = voimassa olevissa säännöissä ei ole tällaista olosuhdetta; valitse jokin näistä: { $conditions }, tai määrittele se kohdassa [new.conditions]

## Help: headings

help-usage = Käyttö
help-examples = Esimerkkejä
help-default = {"["}oletus: { $value }]
for-players = Pelaajalle
for-game-master = Pelinjohdolle
for-designer = Suunnittelijalle
for-ci = Automaattiseen tarkistukseen (CI)
for-set-up = Käyttöönotto
flags-arguments = Argumentit
flags-options = Valitsimet
flags-battle = Taistelu (myös TOML-avaimina ja CSV-sarakkeina)
flags-global = Kaikissa komennoissa

## Help: commands

about-kta = Vuoropohjaisen sotapelin taistelujen todennäköisyydet ja tasapaino
details-kta = Paluuarvo: 0 valmis, 1 tasapainotarkistus ei mennyt läpi, 2 virhe syötteessä tai tiedostoissa.
example-kta-1 = kta odds -a "40 JV" -d "30 JV" --fortified
example-kta-2 = kta init oma-peli
example-kta-3 = kta simulate scenarios/fortified-city.toml --runs 100M --out out/

about-odds = Mitkä ovat tarkat mahdollisuuteni, ja miksi?
example-odds-1 = kta odds -a "10 JV, 2 PA" -d "8-12 JV" --terrain kaupunki
example-odds-2 = kta odds scenarios/turn-7.csv --weather huono --format csv
example-odds-3 = kta odds -a "25 JV, 3 PA" -d "20 JV, ehkä 3 IV" --fortified=30%
example-odds-4 = kta odds -a "40 JV" -d "30 JV" --set new.conditions.joki="{"{"} side = 'attacker' {"}"}" --set modifiers.joki=-15 --with joki

about-simulate = Mitä tapahtuu, kun taistelu käydään miljoonia kertoja?
example-simulate-1 = kta simulate scenarios/fortified-city.toml --runs 100M --out out/
example-simulate-2 = kta simulate -a "13 JV" -d "10 JV" --fortified --precision 0,01%
example-simulate-3 = kta simulate -a "25 JV, 3 PA" -d "18-22 suhteessa (6 JV, 2 TY, 1 IV)" --fortified=ehkä

about-need = Mitä minun on vähintään lisättävä?
example-need-1 = kta need -d "30 JV, 2 PA" --fortified --cost "1 JV, 4 PA, 3 IV"
example-need-2 = kta need -a "40 JV" -d "20 JV" --side puolustaja --reserve "15 JV, 1 IV"

about-campaign = Kuka hallitsee kutakin aluetta näiden vuorojen jälkeen?
details-campaign = Avaimet: name, notes, nations, hopeless; alueilla [areas] owner, terrain, homeland, borders, fortified; vuoroilla [[turns]] weather; hyökkäyksillä [[turns.attacks]] target, by, from, defender.
example-campaign-1 = kta campaign scenarios/campaigns/cut-the-retreat.toml --out out/

about-roll = Miten tämä oikea taistelu päättyi?
example-roll-1 = kta roll scenarios/turn-7.csv --seed "vuoro 7 kuusi" --format bbcode --lang fi
example-roll-2 = kta roll -a "12 JV" -d "10 JV" --attacker-luck 5 --defender-luck -12

about-seed = Tee vuoron arvonnoille siemen ja sen etukäteen julkaistava SHA-256
example-seed-1 = kta seed
example-seed-2 = kta seed "vuoro 7 kuusi"

about-effects = Paljonko kukin sääntö vaikuttaa? Ilman taistelua: koko pelissä
example-effects-1 = kta effects -a "40 JV" -d "30 JV" --fortified --out out/
example-effects-2 = kta effects --set luck.range=10
example-effects-3 = kta effects --set modifiers.superiority=1.5 --set flanking.effect=suhteellinen

about-sweep = Miten todennäköisyydet muuttuvat näiden avainten mukana?
example-sweep-1 = kta sweep -d "30 JV" --vary attacker.infantry=1..60 --vary fortified=ei,kyllä --out out/
example-sweep-2 = kta sweep scenarios/fortified-city.toml --vary modifiers.fortification=0..50:5

about-tune = Millä säännön arvoilla jokainen skenaario pysyy rajoissaan?
example-tune-1 = kta tune scenarios/ --vary modifiers.fortification=0..60 --out out/

about-rules = Tulosta voimassa olevat säännöt muokattavaksi tiedostoksi
example-rules-1 = kta rules --set modifiers.fortification=40 > omat.toml

about-report = Onko peli yhä tasapainossa? Tekee raportin; paluuarvo on 1, jos ei ole
example-report-1 = kta report scenarios/ --out reports/
example-report-2 = kta report scenarios/ --out out/ --baseline reports/balance.json --tolerance 2 --format markdown

about-serve = Käynnistä laskurisivun palvelin
example-serve-1 = kta serve --port 0 --rules scenarios/rules/deep-trenches.toml

about-init = Kirjoita aloituskansio: esimerkkiskenaariot, sääntötiedosto ja CI-työnkulku
example-init-1 = kta init oma-peli

about-completions = Tulosta komentotulkin täydennysskripti
example-completions-1 = kta completions bash > ~/.local/share/bash-completion/completions/kta

about-page = Tulosta sivu yhtenä tiedostona; src/web/build.sh käyttää tätä
about-help = Tulosta tämä ohje tai komennon ohje

## Help: flags of every command

flag-help = Tulosta ohje
flag-version = Tulosta versio
flag-format = Tuloksen muoto
flag-rules = Omat säännöt [oletus: kta-rules.toml, jos se on olemassa]
flag-set = Aseta yksi sääntöjen tai taistelun avain, kuten modifiers.fortification=40; voi toistaa, ja viimeinen ratkaisee
flag-lang = Kieli: en tai fi. Sen voi valita myös ympäristömuuttujalla KTA_LANG
flag-encoding = Vain CSV-tiedostoille: merkistö, kuten windows-1252, jos tiedosto ei ole UTF-8-muodossa
flag-threads = Säikeiden määrä, joka ei vaikuta tulokseen [oletus: yksi kullekin ytimelle]

## Help: flags of a battle

flag-paths = TOML-tiedostoja (taistelu kussakin), taulukoita (taistelu kullakin rivillä: .csv, .xlsx, .xls, .ods), niiden kansioita tai -, jolloin CSV luetaan vakiosyötteestä. Taistelun valitsimet ohittavat niiden avaimet tai kuvaavat taistelun yksinään
flag-sheet = Työkirjan välilehti, jolla taistelut ovat
flag-ignore-column = Ohita taulukon sarake otsikon tai kirjaimen perusteella; voi toistaa
flag-name = Taistelun nimi
flag-attacker-name = Hyökkäävän valtion nimi tulosteisiin
flag-defender-name = Puolustavan valtion nimi tulosteisiin
flag-attacker = Hyökkääjän joukot, kuten "10 JV, 3 TY, 1 PA, 2 IV"
flag-flank = Lisää hyökkääjiä, jotka etenevät linnoittamattoman rajan yli
flag-defender = Puolustajan joukot. Epävarman tiedon voi kirjoittaa näin: "10-14 JV", "0 tai 3 IV", "ehkä 3 IV", "3 IV 30%" tai "20 suhteessa (3 JV, 1 PA)"
flag-terrain = tavallinen, rikkonainen, kaupunki tai omien sääntöjen lisäämä maasto [oletus: tavallinen]
flag-weather = hyvä, vaihteleva, huono tai painot: "hyvä 2, huono 1" [oletus: mikä tahansa]
flag-fortified = Linnoitteet: hyökkääjän ylittämät rajat on linnoitettu. Mikä tahansa olosuhde voi olla epävarma: --fortified=ehkä tai --fortified=30%
flag-encircled = Uhka saarrostuksesta: puolustajalla ei ole pakotietä
flag-homeland = Kotimaan puolustus: pelin alusta asti hallittu kaupunki [oletus: kaupungissa kyllä]
flag-attacker-hopeless = Toivoton taistelu: hyökkääjä on menettänyt kaikki kaupunkinsa
flag-defender-hopeless = Toivoton taistelu: puolustaja on menettänyt kaikki kaupunkinsa
flag-with = Mikä tahansa olosuhde nimeltä, myös omien sääntöjen lisäämä: joki, joki=ehkä tai joki=30%; voi toistaa
flag-attacker-luck = Komennolle roll: hyökkääjän käsin arvottu sattuma
flag-defender-luck = Komennolle roll: puolustajan käsin arvottu sattuma
flag-expect = Komennoille tune ja report: valtauksen todennäköisyyden rajat, kuten 20%..40%
flag-notes = Rivi siitä, mitä taistelu havainnollistaa
flag-target = Hyökkäyksen kohdealue, joka on myös taistelun nimi, jos muuta nimeä ei ole
flag-from = Alue, jolta hyökkääjät lähtevät
flag-worth = Taistelun arvo muihin verrattuna [oletus: 1]

## Help: other flags

flag-out = Kirjoita CSV-tiedostot ja kaaviot (SVG ja PNG) tähän kansioon
flag-charts = Valitsimen --out kanssa: piirrä kaaviot enintään näin monesta taistelusta
flag-details = Selitä jokainen taistelu, vaikka niitä olisi yli kymmenen
flag-odds-details = Selitä jokainen taistelu, vaikka niitä olisi yli kymmenen, ja näytä eri voittomarginaalien todennäköisyydet
flag-simulate-details = Kuvaa jokainen taistelu, vaikka niitä olisi yli kymmenen, ja näytä eri voittomarginaalien todennäköisyydet
flag-seed = Sama siemen antaa samat tulokset
flag-runs = Montako kertaa kukin taistelu käydään
flag-precision = Toista niin monesti, että jokainen 95 %:n luottamusväli ulottuu enintään näin kauas kumpaankin suuntaan, kuten 0,01%
flag-chance = Tavoiteltu todennäköisyys
flag-side = hyökkääjä (alueen valtaus) tai puolustaja (alueen pitäminen)
flag-cost = Hinnat, kuten "1 JV, 3.5 PA" [oletus: aselajin hinta säännöissä, muuten 1]
flag-reserve = Käytettävissä olevat yksiköt; pois jätettyä aselajia ei ole [oletus: rajatta]
flag-vary = Taistelun tai sääntöjen avain ja arvot, kuten 1..60, 0..50:5 tai hyvä,huono; voi toistaa
flag-baseline = Aiemman raportin balance.json, johon verrataan
flag-tolerance = Hylkää myös, jos skenaario on poistunut, sen rajoja on väljennetty tai se on muuttunut vertailukohdasta yli näin monta prosenttiyksikköä
flag-port = 0 valitsee vapaan portin
flag-host = Kuunneltava osoite; 0.0.0.0 päästää muutkin koneet sivulle
flag-campaign-file = Kampanjan TOML-tiedosto
flag-campaign-runs = Montako kertaa se pelataan
flag-completions-shell = Komentotulkki
flag-init-folder = Kansio, johon kirjoitetaan
flag-page-module = Kansio, jonka wasm-bindgen kirjoitti
flag-report-out = Kirjoita index.html, README.md, balance.csv, balance.json ja kaaviot tähän kansioon
flag-report-runs = Montako kertaa kukin skenaario taistellaan; hyväksyntä ei riipu tästä
flag-roll-seed = Mikä tahansa teksti. Se ja taistelun nimi määräävät arvonnan [oletus: uusi siemen, joka tulostetaan]
flag-seed-text = Siemen, jonka SHA-256 lasketaan [oletus: käyttöjärjestelmän arpoma uusi siemen]
flag-sweep-runs = Myös simuloi kukin piste näin monta kertaa
flag-tune-vary = Sääntöjen tai taistelun avain ja arvot, kuten 1..60, 0..50:5 tai hyvä,huono

## Help: what stands for a value

placeholder-army = JOUKOT
placeholder-bounds = RAJAT
placeholder-chance = PROSENTTI
placeholder-command = KOMENTO
placeholder-condition = OLOSUHDE
placeholder-dir = KANSIO
placeholder-encoding = MERKISTÖ
placeholder-file = TIEDOSTO
placeholder-folder = KANSIO
placeholder-format = MUOTO
placeholder-host = OSOITE
placeholder-input = SYÖTE
placeholder-key-value = AVAIN=ARVO
placeholder-key-values = AVAIN=ARVOT
placeholder-lang = KIELI
placeholder-module = KANSIO
placeholder-name = NIMI
placeholder-options = VALITSIMET
placeholder-percent = PROSENTTI
placeholder-points = %-YKS
placeholder-port = PORTTI
placeholder-precision = PROSENTTI
placeholder-runs = TOISTOT
placeholder-seed = SIEMEN
placeholder-shell = TULKKI
placeholder-side = OSAPUOLI
placeholder-terrain = MAASTO
placeholder-text = TEKSTI
placeholder-weather = SÄÄ
placeholder-worth = ARVO
