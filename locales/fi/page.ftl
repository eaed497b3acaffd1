## Armies

page-in-words = { $group }: muut joukot sanoin
page-count-replaces = Yllä annetut määrät korvaavat tästä tekstistä nämä aselajit: { $arms }.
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
page-total-hint = Kun annat kokonaismäärän, esimerkiksi 18-22, osapuolen määrät yllä ovat suhdelukuja.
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
page-give-pool = Anna jaettavat yksiköt, tavoite ja ainakin yksi rintama.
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
