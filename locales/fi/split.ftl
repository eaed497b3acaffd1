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
need-spare = { $group ->
        [flank] Sivustasta
       *[main] Pääjoukosta
    } voi jäädä kotiin { $units } (hinta { $cost }): todennäköisyys on silloin { $chance }.
need-no-spare = { $group ->
        [flank] Sivustasta
       *[main] Pääjoukosta
    } ei voi jättää yhtään yksikköä kotiin.
