## Sheets

sheet-no-header = otsikkoriviä ei löydy; nimeä sarakkeet, esimerkiksi Alue;Hyökkääjä;Puolustaja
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
sheet-weather-above-header =
    sää on kerrottu otsikkorivin yläpuolella, josta sitä ei lueta; tee sille sarake tai anna
    valitsimet --weather ja --ignore-column sää
sheet-shifted-cell =
    nimessä tai huomautuksissa on joukkoja, sää tai luvun loppu ("{ $cell }"), joten erotin lienee
    jakanut aiemman solun; pane se solu lainausmerkkeihin tai muotoile tämä toisin
sheet-army-as-nation = "{ $cell }" tarkoittaa joukkoja, mutta sarake on valtion nimelle; siirrä joukot omaan sarakkeeseensa
sheet-error-cell = solussa on virhe { $cell }; korjaa kaava tai kirjoita arvo
sheet-ditto = toistomerkkiä ei lueta; kirjoita arvo kokonaan
sheet-totals-row = rivi näyttää summariviltä; poista se tai nimeä se uudelleen
sheet-continued-row =
    rivi näyttää jatkavan edellistä taistelua, kuten yhdistetyissä soluissa; kirjoita kukin taistelu
    yhdelle riville, anna tälle oma nimi tai merkitse puuttuviksi joukoiksi "ei"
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
