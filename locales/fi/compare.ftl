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
