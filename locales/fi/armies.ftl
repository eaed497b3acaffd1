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
armies-heading-side = Osapuoli
armies-heading-share = Kuinka usein
armies-heading-army = Parhaat joukot
armies-heading-reliance = Riippuvuus
armies-other-mixes = Muutkin yhdistelmät voivat olla yhtä hyviä.
armies-hopeless-attacker = Hyökkääjällä ei ole varaa mihinkään, mikä menestyisi paremmin.
armies-hopeless-defender = Puolustajalla ei ole varaa mihinkään, mikä menestyisi paremmin.
armies-reliance-meaning =
    Riippuvuus kertoo, montako prosenttiyksikköä osapuoli menettää, jos se saa ostaa kutakin mainittua
    aselajia enintään yhden yksikön ja vihollinen tietää sen.
armies-even-odds =
    Kun puolustajan budjetti on { $defender }, hyökkääjän budjetin on tasaväkiseen taisteluun oltava
    ilman linnoitusta { $open ->
        [none] suurempi kuin haku yltää
       *[other] { $open }
    } ja linnoitusta vastaan { $fortified ->
        [none] suurempi kuin haku yltää
       *[other] { $fortified }
    }.
armies-fortification-worth = Linnoitus tekee siis hyökkäyksen hinnasta { $ratio }-kertaisen.

## A key that is varied

armies-series-title = { $key }: valtaus ja riippuvuus parhailla joukoilla
armies-flat = { $key }: valtaus ja riippuvuus ovat samat kaikilla arvoilla.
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
    kokoonpanoa yhden osapuolen valittavana, kaikki --vary-arvot yhteen laskien; pienennä budjettia,
    nosta hintoja tai hinnoittele harvempia aselajeja
limit-army-values = arvoa, joille etsitään parhaat joukot; pidennä askelta
