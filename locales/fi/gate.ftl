## The balance gate

gate-battles-edited = Muokatut taistelut
gate-bounds-edited = Muokatut rajat
gate-edit-loosens = { $edit } (väljennetty)
gate-loosened = rajoja väljennetty
gate-count-loosened = { $count } väljennetyin tai poistetuin rajoin
gate-figures-unchanged = Säännöt, rajat ja valtauksen todennäköisyydet ovat ennallaan.
gate-battles-unknown =
    Vertailukohta on muotoa 1, johon taisteluja ei tallennettu, joten joukkojen ja olosuhteiden
    mahdollisia muutoksia ei voi luetella.
gate-how-to-accept =
    Hyväksy tarkoituksellinen muutos kirjoittamalla raportti uudelleen ilman vertailukohtaa ja
    viemällä se versionhallintaan, esimerkiksi: kta report scenarios/ --out reports/
gate-too-many = raporttiin mahtuu enintään { $most } skenaariota; jaa ne useaan raporttiin
gate-init-next =
    jotta { $file } tarkistaisi muutospyynnöt GitHubissa, vie komennon
    `kta report scenarios/ --out reports/` tulos versionhallintaan ja aseta repositorion muuttujaan
    KTA_SOURCE kta:n Git-osoite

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
