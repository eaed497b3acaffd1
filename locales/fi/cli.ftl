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
