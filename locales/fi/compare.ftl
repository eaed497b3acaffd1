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

compare-set-standard = vakio
compare-set-current = nykyinen
compare-title = Sääntövertailu: { $first } vastaan { $others }
compare-same = Säännöstöt eivät eroa yhdenkään avaimen osalta. Kaikki luvut ovat niillä samat.
compare-battle-moves =
    { $battles ->
        [one] Säännöstöllä { $set } valtauksen todennäköisyys muuttuu { $from } → { $to }.
       *[other] Taisteluista muuttuu eniten { $battle }: säännöstöllä { $set } valtaus { $from } → { $to }.
    }
compare-battles-same = Valtauksen todennäköisyys ei muutu yhdessäkään taistelussa.
compare-battles-same-or-missing =
    Kaikkia taisteluja ei voi käydä kaikilla säännöstöillä, eikä yksikään voimassa oleviin
    sääntöihin verrattavissa oleva valtauksen todennäköisyys muutu.
compare-force-changes =
    Tarvittava voimasuhde muuttuu suhteessa eniten, kun tavoite on { $target } ({ $setting }):
    säännöstöllä { $set } hyökkääjiä tarvitaan puolustajaa kohti { $from } → { $to }.
compare-force-same =
    50 ja 90 %:iin tarvittava voimasuhde pysyy samana kaikkialla, missä sitä voi verrata.
compare-cliff-changes =
    Eniten muuttuvan kynnyksen ({ $cliff }) korkeus on säännöstöllä { $set } { $from } → { $to }
    prosenttiyksikköä.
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
