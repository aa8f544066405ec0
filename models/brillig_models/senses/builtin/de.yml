# German words that are ambiguous in shops and help desks. The examples are model-written.
Laden:
  forms: [Ladens, lade, lädt, lädst, geladen]
  shop:
    title: Das Geschäft
    examples:
      - wann macht der Laden zu
      - kann ich es im Laden abholen
      - gibt es einen Laden in meiner Nähe
    cues: [der Laden, den Laden, im Laden, zum Laden kommen, Ihr Laden, euer Laden, Ihrem Laden,
      eurem Laden, einen Laden, Ladens]
  battery:
    title: Einen Akku aufladen
    examples:
      - das Handy muss über Nacht laden
      - wo kann ich mein Auto laden
      - die Batterie lädt nicht mehr
    cues: [das Laden, beim Laden, Akku laden, ich laden, zu laden, Akku, Steckdose, Batterie,
      Handy, Auto, E-Bike]
  page:
    title: Eine Seite öffnen
    examples:
      - die Webseite lädt nicht
      - die App kann die Bilder nicht laden
    cues: [Seite, Webseite, App]
Karte:
  forms: [Karten]
  payment:
    title: Eine Bankkarte
    usual: true
    examples:
      - kann man hier mit Karte bezahlen
      - meine Karte wurde abgelehnt
      - nehmen Sie auch Karten oder nur Bargeld
    cues: [mit Karte, per Karte, zahlen, bezahlen, bar]
  map:
    title: Eine Landkarte
    examples:
      - haben Sie eine Karte von der Stadt
      - der Weg ist auf der Karte eingezeichnet
    cues: [Karte von, Weg, Route, Umgebung]
  ticket:
    title: Eine Eintrittskarte
    examples:
      - gibt es noch Karten für das Konzert
      - was kostet eine Karte für Kinder
    cues: [Karten für, Eintritt, Vorstellung]
  menu:
    title: Die Speisekarte
    examples:
      - was steht heute auf der Karte
      - bringen Sie uns bitte die Karte mit den Getränken
    cues: [essen, Gericht, vegetarisch]
Schloss:
  forms: [Schlosses, Schlösser]
  lock:
    title: Ein Schloss zum Abschließen
    usual: true
    examples:
      - das Schloss an der Tür klemmt
      - welches Schloss ist am sichersten
      - ich habe den Schlüssel für das Schloss verloren
    cues: [Schlüssel, Diebstahl, sicher]
  castle:
    title: Ein Schloss zum Besichtigen
    examples:
      - kann man das Schloss besichtigen
      - der Weg zum Schloss führt durch den Park
      - ein Ausflug zu Burgen und Schlössern
    cues: [zum Schloss, besichtigen, Ausflug, Führung]
einstellen:
  forms: [eingestellt, einzustellen, stellen Sie, stellt ihr, stelle ich]
  adjust:
    title: Etwas justieren
    examples:
      - wie kann ich die Höhe einstellen
      - die Bremse ist falsch eingestellt
      - wie stelle ich die Uhr ein
      - stellen Sie das Gerät auch richtig ein
    cues: [stelle ich, richtig, Höhe]
  hire:
    title: Personal suchen
    examples:
      - stellen Sie neue Leute ein
      - wir wollen zwei Verkäufer einstellen
      - werden noch Azubis eingestellt
    cues: [Mitarbeiter, Personal, Job, Bewerbung, jemand, Leute, Aushilfe]
  provide:
    title: Etwas bereitstellen
    examples:
      - stellen Sie Handtücher zur Verfügung
      - stellen Sie mir eine Rechnung aus
    cues: [Verfügung, bereit, Frage]
wechseln:
  forms: [wechsle, wechselt, gewechselt]
  replace:
    title: Ein Teil ersetzen
    examples:
      - können Sie das Öl wechseln
      - wie oft muss der Filter gewechselt werden
    cues: [Reifen, Batterie, Öl, Rad, Bremse, Filter]
  coins:
    title: Geld wechseln
    examples:
      - können Sie mir fünfzig Euro wechseln
      - wo kann ich Geld wechseln
    cues: [Geld wechseln, Euro wechseln, Schein, Kleingeld]
  alter:
    title: Zu etwas anderem wechseln
    examples:
      - ich möchte den Tarif wechseln
      - kann ich zu einem anderen Anbieter wechseln
    cues: [Tarif, Anbieter, Vertrag]
frei:
  forms: [freie, freien, freier, freies]
  available:
    title: Verfügbar
    examples:
      - ist heute Abend noch ein Tisch frei
      - haben Sie nächste Woche freie Termine
      - wann ist wieder etwas frei
    cues: [noch frei, Termin, Platz, Zimmer]
  no_cost:
    title: Kostenlos
    examples:
      - der Eintritt ist frei
      - liefern Sie frei Haus
      - Kinder fahren frei
    cues: [frei Haus, Eintritt, Versand, Lieferung, Porto, Kosten]
  without:
    title: Ohne etwas
    examples:
      - ist das Brot frei von Gluten
      - frei von Schadstoffen
    cues: [frei von]
buchen:
  forms: [Buch, Bücher, Buches, buche, bucht, gebucht]
  reserve:
    title: Reservieren
    examples:
      - ich möchte ein Zimmer buchen
      - wie buche ich einen Termin
    cues: [buchen, buche, bucht, gebucht]
  reading:
    title: Ein Buch zum Lesen
    examples:
      - haben Sie ein Buch über Gärten
      - welche Bücher empfehlen Sie
    cues: [Buch, Bücher, Buches]
Bank:
  forms: [Banken, Bänke]
  money:
    title: Ein Geldinstitut
    usual: true
    examples:
      - meine Bank hat die Zahlung abgelehnt
      - bei welcher Bank haben Sie Ihr Konto
    cues: [Banken, Konto, überweisen, Geld]
  seat:
    title: Eine Sitzbank
    examples:
      - eine Bank aus Holz für den Garten
      - auf der Bank können zwei Kinder sitzen
    cues: [Bänke, sitzen, Holz]
