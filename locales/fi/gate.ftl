## The balance gate

gate-battles-edited = Muokatut taistelut
gate-bounds-edited = Muokatut rajat
gate-edit-loosens = { $edit } (väljennetty)
gate-loosened = rajoja väljennetty
gate-count-loosened = { $count } väljennetyin tai poistetuin rajoin
gate-figures-unchanged = Säännöt, rajat ja valtauksen todennäköisyydet ovat ennallaan.
gate-battles-unknown =
    Vertailukohta on muotoa 1, johon taisteluja ei tallennettu, joten joukkojen ja olosuhteiden
    mahdollisia muutoksia ei voi luetella. Siinä ei ole myöskään koko pelin tunnuslukuja.
gate-how-to-accept =
    Hyväksy tarkoituksellinen muutos kirjoittamalla raportti uudelleen ilman vertailukohtaa ja
    viemällä se versionhallintaan, esimerkiksi: kta report scenarios/ --out reports/
gate-init-next =
    jotta { $file } tarkistaisi muutospyynnöt GitHubissa, vie komennon
    `kta report scenarios/ --out reports/` tulos versionhallintaan ja aseta repositorion muuttujaan
    KTA_SOURCE kta:n Git-osoite

## The game as a whole

rule-comment-expect =
    Koko pelin rajat, joita tasapainoraportti valvoo. Ne eivät muuta todennäköisyyksiä.
    Linnoitteet: montako hyökkääjää puolustajaa kohti tarvitaan tasaväkiseen taisteluun, kun
    puolustajalla on 100 JV linnoitteissa. Kynnys ja riippuvuus (reliance): suurin sallittu
    prosenttiyksikköinä. Riippuvuus vaatii hinnat ja budjetin.
gate-game = Peli kokonaisuutena
gate-heading-measure = Tunnusluku
gate-heading-value = Arvo
gate-measure-fortification = Linnoitteet (hyökkääjiä puolustajaa kohti)
gate-measure-cliff = Korkein kynnys (%-yksikköä)
gate-measure-reliance = Suurin riippuvuus (%-yksikköä)
gate-from-flanking = Sen aiheuttaa hyökkäys sivustasta.
gate-from-superiority = Sen aiheuttaa ylivertainen aseistus ({ $arm }).
gate-attacker-relies = Hyökkääjälle ratkaisevaa on { $arms }.
gate-defender-relies = Puolustajalle ratkaisevaa on { $arms }.
gate-gone = poistunut vertailukohdan jälkeen
gate-game-failed = Hylätty: peli kokonaisuutena. Yhtäkään skenaariota ei hylätty.
gate-both-failed = Hylätty: peli kokonaisuutena. Lisäksi: { $scenarios }, { $faults }.

## The whole report

gate-overview = Skenaarioiden todennäköisyydet
gate-overview-rest =
    Hylätyt ja eniten muuttuneet ensin. Kuvasta puuttuu hylättyjä { $failing } ja hyväksyttyjä
    { $passing }.
gate-passes = Hyväksytty
gate-fails = Hylätty
gate-bounds = Rajat
gate-was = Vertailukohta
gate-contents = Sisällys
gate-worth = Kunkin säännön arvo
gate-worth-title = Säännöt arvon mukaan
gate-worth-key =
    Montako hyökkääjää enemmän (+) tai vähemmän (−) tarvitaan { $size } puolustajaa vastaan, jotta
    valtauksen todennäköisyys on 50 %.
gate-worth-axis = Hyökkääjiä
gate-worth-unranked =
    Näitä ei voi verrata, koska säännön kanssa tai ilman sitä mikään joukko ei yllä 50 %:iin:
    { $rules }.
gate-cliffs = Kynnykset
gate-cliff-meaning =
    Kynnys kertoo, paljonko enemmän yksi yksikkö kääntää taistelua kuin sen omat pisteet
    kääntäisivät. Tämä on korkein, joka löytyi.
gate-all-cliffs = Kaikki kynnykset
gate-armies = Parhaat joukot
gate-no-armies = Parhaita joukkoja ei laskettu: { $why }.
gate-failing = Hylätyt skenaariot
gate-details = Yksityiskohdat
gate-table = Kaikki skenaariot taulukkona
gate-passing = Hyväksytyt skenaariot

## The workflow that `init` writes. A name is plain YAML, so it must not hold a colon.

workflow-lang = fi
workflow-name = Tasapaino
workflow-about = Tarkistaa pelin tasapainon jokaisesta muutospyynnöstä ja kertoo muutokset kommentissa.
workflow-about-tolerance = Montako prosenttiyksikköä todennäköisyys saa muuttua ilman uusia raportteja.
workflow-about-checkout = Muutospyyntö yhdistettynä. Kohdehaara on HEAD^.
workflow-about-source = kta:n Git-osoite. Aseta repositorion muuttuja tai kirjoita osoite tähän.
workflow-about-gate = Uudet raportit hyväksyvät muutoksen, joten silloin toleranssia ei käytetä.
workflow-about-forks = Forkin tunnuksella ei voi kommentoida, joten sen yhteenveto on vain ajon sivulla.
workflow-install = Asenna kta
workflow-gate = Vertaa kohdehaaraan
workflow-current = Tarkista, että uudet raportit ovat ajan tasalla
workflow-post = Julkaise yhteenveto
workflow-no-source =
    Aseta repositorion muuttujaan KTA_SOURCE kta:n Git-osoite kohdassa Settings, Secrets and
    variables, Actions, Variables.
workflow-stale = **Hylätty: muutospyynnön raportit eivät ole ajan tasalla.** Yhdistä kohdehaara, aja
    `kta report scenarios/ --out reports/` ja vie tulos versionhallintaan.
workflow-not-run = **Hylätty: tasapainoa ei voitu tarkistaa.** Lisätiedot ovat ajon lokissa.
