## Sheets

sheet-no-header = otsikkoriviä ei löydy; nimeä sarakkeet, esimerkiksi Alue;Hyökkääjä;Puolustaja
sheet-vague-column = sarake voi vaikuttaa taisteluun, mutta sen nimeä ei tunneta; nimeä se esimerkiksi Hyökkääjän JV, Maasto, Linnoitteet tai Huomautukset
sheet-repeated-column = sarake tarkoittaa samaa kuin "{ $other }"; nimeä toinen uudelleen
sheet-army-in-notes = huomautuksissa on joukkoja, joten pilkku lienee jakanut aiemman solun; pane joukot lainausmerkkeihin
sheet-totals-row = rivi näyttää summariviltä; poista se tai nimeä se uudelleen
sheet-extra-cells = rivillä on soluja, joilla ei ole otsikkoa; nimeä sarakkeet yhdellä rivillä, ja pane erottimen sisältävä solu lainausmerkkeihin
sheet-unclosed-quote = lainausmerkki jää sulkematta; sulje se
