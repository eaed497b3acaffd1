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

## Keys and files

error-unknown-key = tuntematon avain; { $nearest ->
        [none] `kta odds --help` luettelee taistelun avaimet, `kta rules` sääntöjen ja `kta campaign --help` sotaretken
       *[other] tarkoititko "{ $nearest }"?
    }
error-repeated-key = annettu kahdesti; jätä vain toinen
error-missing-key = puuttuu tai on tyhjä; lisää se
error-missing-army = joukot puuttuvat; kirjoita esimerkiksi "10 JV" tai "ei" (valitsimena --{ $key })
error-hopeless-without-side = kumpi on toivoton? Kirjoita hyökkääjä, puolustaja tai molemmat
error-toml = virheellistä TOML-kieltä ({ $message }); teksti ja ääkkösiä sisältävät avaimet kirjoitetaan lainausmerkkeihin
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
error-unknown-declaration = tuntematon avain; kohtaan [uudet.aselajit] käyvät "myös" ja "maajoukko", kohtaan [uudet.maastot] "myös" ja "kuten" sekä kohtaan [uudet.olosuhteet] "myös", "osapuoli" ja "koukattava"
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
       *[other] lisää taisteluun aselaji, maasto, sää tai olosuhde, jota sääntö koskee
    }
error-no-expectations = millään taistelulla ei ole tavoiterajoja; lisää esimerkiksi odotus = "20%..40%"

## What a key takes, after "write"

wanted-army = joukot, kuten "10 JV, 2 PA"
wanted-count = määrä, kuten 10, väli, kuten 8-12, tai arvaus, kuten "0 tai 3" tai "3 30 %"
wanted-mix = sekajoukon suhteet kokonaislukuina, kuten "20 suhteessa (6 JV, 2 TY, 1 IV)"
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
limit-exact-work = laskuaskelta tarkkaa vastausta kohti; taistelu on liian suuri laskettavaksi tarkasti, mutta `kta simulate` vastaa siihen
limit-search-work = laskuaskelta hakua tai sarjaa kohti; kavenna välejä tai vaihtele harvempia arvoja
limit-page-work = laskuaskelta tällä sivulla; kavenna välejä tai käytä kta-komentoa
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
