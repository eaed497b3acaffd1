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

## What is wrong with a map, or with orders on one

map-hopeless-with-cities-elsewhere = valtio "{ $nation }" ei voi olla toivoton, jos sillä on kaupunkeja muualla; poista se toisesta luettelosta
map-no-area = kartalla taistelun nimi on alue, jolle hyökätään; anna alueen nimi
map-two-areas = nimenä on alue "{ $name }", mutta kohteena "{ $target }"; anna vain alue, jolle hyökätään
map-no-origin = kartasta ei selviä, mistä nämä hyökkääjät tulevat; nimeä jokin alueen "{ $area }" naapuri
map-own-area = alueilla "{ $area }" ja "{ $origin }" on sama omistaja, { $nation }, joten tämä ei ole hyökkäys; tarkista alueet ja se, että kartta on tämän vuoron
map-rows-differ = tämä poikkeaa alueen "{ $area }" aiemmasta rivistä ({ $place }), ja saman alueen rivit ovat yksi taistelu; anna arvo yhdellä rivillä ja jätä muut tyhjiksi
map-other-terrain = kartan mukaan alueen "{ $area }" maasto on { $terrain }; jätä tämä tyhjäksi tai korjaa kartta
map-other-owner = kartan mukaan alueen "{ $area }" omistaa { $owner }; jätä tämä tyhjäksi tai korjaa kartta
map-condition-holds = kartan mukaan tämä pätee hyökkäyksessä alueelle "{ $area }"; jätä se tyhjäksi tai korjaa kartta
map-condition-does-not-hold = kartan mukaan tämä ei päde hyökkäyksessä alueelle "{ $area }"; jätä se tyhjäksi tai korjaa kartta
map-flank-at-fortified-border = alue "{ $area }" on linnoitettu aluetta "{ $origin }" vastaan, joten sieltä ei voi koukata; kirjoita koukkaajille oma rivi ja siihen niiden lähtöalue
map-not-an-attacker = { $nation } ei omista yhtäkään tämän hyökkäyksen lähtöalueista; nimeä valtio, joka omistaa: { $attackers }
map-no-new-owner = liittolaiset hyökkäävät yhdessä ({ $attackers }); nimeä se, joka saa alueen
map-some-hopeless = vain osa liittolaisista on toivottomia ({ $hopeless }); kirjoita koko osapuolen puolesta kyllä tai ei
map-units-for-each-row = alueella "{ $area }" on useita rivejä, ja valitsimella annetut hyökkääjät laskettaisiin jokaiselle; kirjoita ne taulukkoon
