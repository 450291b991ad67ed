### German, model-translated from en.ftl. No native speaker has checked it.

## Counts, and messages of several lines

ordinal-suffix = { "." }
ordinal = { $place }{ ordinal-suffix }
rival-count =
    { $count ->
        [0] Keine
       *[other] { $count }
    }
cup-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
flyover-laps =
    { $laps ->
        [one] { $length }, { $laps } Runde
       *[other] { $length }, { $laps } Runden
    }
editor-problems =
    { $count ->
        [one] { $count } Problem zeigen
       *[other] { $count } Probleme zeigen
    }
import-stray-points =
    { $count ->
        [one] Einen Ausreißer weggelassen.
       *[other] { $count } Ausreißer weggelassen.
    }
import-no-fix =
    { $count ->
        [one] Eine Zeile ohne Position weggelassen.
       *[other] { $count } Zeilen ohne Position weggelassen.
    }
import-filled-cells =
    { $count ->
        [one] Eine leere Zelle ergänzt.
       *[other] { $count } leere Zellen ergänzt.
    }
import-stops =
    { $count ->
        [one] Einen Stopp weggelassen.
       *[other] { $count } Stopps weggelassen.
    }
import-laps =
    { $count ->
        [one] Eine Runde übernommen.
       *[other] { $count } Runden zu einer gemittelt.
    }
import-eased-corners =
    { $count ->
        [one] Eine Kurve entschärft, die für die Straßenbreite zu eng war.
       *[other] { $count } Kurven entschärft, die für die Straßenbreite zu eng waren.
    }
finale-figures =
    { $merging }
    Draws für Publikum im Bild: { $crowd }
    Draws gesamt: { $draws }
    Frame: { $milliseconds } ms
geometry-figures =
    { $radius }
    Linkes Rad { $left }°
    Rechtes Rad { $right }°

## Units, names and errors

error-other = Das hat nicht geklappt: { $detail }
error-file = { $file } ist nicht nutzbar: { $detail }
error-storage = { $file } wurde nicht gespeichert. { $cause }
storage-full = Der Speicher dieses Geräts ist voll.
storage-blocked = Der Speicher dieses Geräts ist gesperrt oder schreibgeschützt.
storage-in-use = Ein anderes Programm hat sie geöffnet.
error-grid = Die Startaufstellung dieser Strecke fasst nur { $room } der { $cars } Autos. Fahr mit weniger.
code-not-a-code = Das ist weder ein Spielcode noch ein Link mit einem.
code-too-long = Das ist zu lang für einen Spielcode.
code-damaged = Der Spielcode ist beschädigt oder unvollständig. Kopiere ihn noch einmal ganz.
code-newer = Der Spielcode stammt aus einer neueren Switchback-Version. Öffne ihn damit.
refusal-too-long = Eine Strecke darf höchstens 100 km lang sein
refusal-out-of-range = Das sprengt die Grenzen einer Strecke
refusal-no-such-point = Diesen Punkt gibt es nicht
refusal-no-road = Zeichne erst etwas Straße
refusal-too-near = Das ist zu nah am letzten Punkt
refusal-boost = Ein Boost-Feld braucht normale Straße
refusal-start = Der Start braucht normale Straße
refusal-no-room = Dafür ist hier kein Platz. Es braucht eine lange Gerade abseits des Starts.
refusal-no-fork = Hier ist kein Platz für eine Nebenstraße. Sie braucht freies Gelände, abseits von Start und anderen Abzweigen.
refusal-no-hazard = Hier ist kein Platz für ein Hindernis. Es braucht normale Straße, abseits von Start, Stunts und anderen Hindernissen.
refusal-no-turn = Eine Steilwand braucht eine lange Kurve abseits des Starts
refusal-short-stretch = Wähle einen längeren Abschnitt
refusal-side-road = Das geht nur auf der Hauptstraße
refusal-no-fix = Das lässt sich nicht beheben, ohne dein Werk zu verderben. Verschiebe die Punkte ringsum.
scene-out-of-range = Erlaubt sind Werte von { $least } bis { $most }
scene-full = Mehr davon passt nicht in die Szene
unit-metres = { $value } m
unit-kilometres = { $value } km
unit-degrees = { $value }°
unit-percent = { $value } %
on = An
off = Aus
venue-seeded = { $mode }, Seed { $seed }
name-numbered = { $name } ({ $number })
unit-seconds = { $value } s
replay-unfinished = nicht beendet
replay-title = { $venue }, { $car }, { $result }
replay-older = { $title } (Regeln { $version })

## Devices

controls-one-button = Eine Taste
controls-full = Manuell
no-key = keine Taste
device-key = Taste { $key }
device-letters = WASD
device-arrows = Pfeile
device-pad = Pad { $number }
device-touch = Touch
device-phone = Handy { $number }
device-vacant = Drück und fahr mit

## Cameras and names on the road

camera-chase = Verfolger
camera-bonnet = Motorhaube
camera-overhead = Von oben
camera-back = Rückblick
camera-tv = TV
camera-free = Frei
zone-banked-turn = Steilkurve
zone-boost = Boost
zone-skid-pad = Kreisbahn
zone-slalom = Slalom
zone-ramps = Rampen
zone-bumps = Buckel
zone-slope = Hang
player-number = Spieler { $number }
player-you = Du
rival-numbered = { $name } { $number }

## Menus and tools

focus-on = Auf { $item }
scene-surface = Szene
skip = Weiter
press-to-skip = Drücken für weiter
page = Seite
page-of = { $page } von { $pages }
back = Zurück
screen-heading = Ansicht { $heading }
tool-down = { $tool } senken
tool-up = { $tool } erhöhen
name = Name
menu-value = { $caption }: { $value }
menu-row = { $label }, Zeile { $number }
menu-previous = { $caption }: zurück

## The HUD

timing-perfect = PERFEKT!
timing-early = FRÜH
timing-late = SPÄT
timing-too-early = ZU FRÜH
timing-too-late = ZU SPÄT
timing-no-mark = KEINE MARKE
timing-gained = { $seconds } s gewonnen
timing-spoken = { $gesture } { $word } { $error }
gesture-launch = START
gesture-drift = DRIFT
gesture-gear = GANG
gesture-landing = LANDUNG
blip-pass = ÜBERHOLEN
blip-shove = REMPELN
blip-block = BLOCKEN
blip-empty = NOCH KEIN BOOST
habit-shoves = Rempelt
habit-blocks = Blockt
habit-saves = Spart Boosts
habit-spends = Boostet sofort
habit-gives-way = Macht Platz
habit-steady = Konstant
timing-lift-sooner = FRÜHER GAS WEG
mark-lift = GAS WEG
mark-press = DRÜCKEN
fork = Abzweig
fork-hold = HALTEN
fork-main-road = Hauptstraße
fork-side-road = Nebenstraße
fork-shorter = { $metres } kürzer. { $catch }
fork-longer = { $metres } länger. { $catch }
fork-narrow = Schmal
fork-guarded = Bewacht
fork-gap = Lücke
fork-gap-boost = Lücke nur mit Boost
fork-gap-too-wide = Die Lücke ist zu breit
gap-boost = JETZT BOOST
hazard-clear = FREI
hazard-boost = BOOST ODER GAS WEG
banner-author-beaten = Autorenzeit geknackt!
hud-author = Autor { $time }
lesson-hold = HALTEN
lesson-let-go = LOSLASSEN
lesson-press = DRÜCKEN!
lesson-blip = LUPFEN!
lesson-blip-how = kurz los, wieder drauf
lesson-anywhere = irgendwo
lesson-any-key = jede Taste
lesson-done = { $prompt } Geschafft
hud-boost = BOOST
hud-boosts =
    { $count ->
        [one] { $count } Boost
       *[other] { $count } Boosts
    }
hud-streak = ×{ $count }
hud-slipstream = WINDSCHATTEN
hud-attacking = Greift an!
hud-position = Auf dem { $place } Platz
hud-reading = { $label } { $value }
hud-lap = Runde
hud-to-go = Noch
hud-metres = Meter
hud-time = Zeit
hud-to-beat = Vorgabe
hud-last = Letzte
hud-best = Beste
unit-mph = mph
unit-milliseconds = { $value } ms
unit-kmh = km/h
hud-speed = { $speed } { $unit }
hud-seat = { $player }: { $device }
help-one-button-touch = Irgendwo halten. Auf den Streifen loslassen, am Pfeil drücken. Kurz lupfen für Boost.
help-one-button = Eine Taste halten. Auf den Streifen loslassen, am Pfeil drücken. Kurz lupfen für Boost.
help-full-touch = Links lenken, rechts Gas geben.
help-full = Gas: { $throttle }. Lenken: { $left } und { $right }. Drift: { $drift }. Sprung: { $jump }. Boost: { $boost }.
unit-gravities = { $value } g
banner-go = LOS!
banner-ready = ZUM START DRÜCKEN
banner-out = RAUS!
banner-last-left = NUR NOCH DU!
banner-finish = ZIEL!
banner-shortcut = ABKÜRZUNG +{ $distance }
banner-near-miss = HAARSCHARF!
banner-life-back = EIN LEBEN ZURÜCK!
banner-shoved = Rempler von { $name }
banner-rescue = WEITER GEHT'S
banner-wrong-way = WENDEN!
banner-edge = DER ABGRUND NAHT
banner-final-lap = LETZTE RUNDE
banner-lap = RUNDE { $lap }
pause = Pause
player-wins = { $player } SIEGT!
seat-out = { $number } RAUS
seat-vacant = { $number } Drücken
hud-edge = ABGRUND { $distance }
touch-go = Gas
medal-time = { $medal } { $time }
hud-ghost = Geist { $time }
hud-older-ghost = Geist (alte Regeln)

## Storage and sharing

restore-failed = Das Backup wurde nicht geladen. Heb die Datei gut auf.
restored = Backup geladen. Neu: { $added }. Mit Nummer neben deinen abgelegt: { $renamed }. Schon vorhanden: { $known }.
restored-unreadable = Unlesbare Optionen und Rekorde daraus wurden beiseitegelegt: { $count }.
restored-settings = Die Optionen daraus gelten jetzt.
restored-own-settings = Deine eigenen Optionen bleiben.
restore-take-settings = Optionen übernehmen
tuning-refused = Dieser Wert geht nicht: { $detail }
tuning-would-overwrite = Nicht gespeichert, das würde deine Änderung überschreiben. Korrigiere erst die Datei.
stands-fault = Auf den Tribünen sitzt das übliche Publikum. { $cause }
open-with-its-files = Öffne die Datei zusammen mit den Modellen, die sie nennt. { $cause }
exported = Gespeichert: { $file }
no-dialog-export = Kein Dateidialog verfügbar. Installiere xdg-desktop-portal oder zenity.
no-dialog-open = Kein Dateidialog verfügbar. Installiere xdg-desktop-portal oder zenity.
copied-link = Link kopiert. Schick ihn deinen Freunden.
not-copied = Nicht kopiert: Dieser Browser sperrt die Zwischenablage.
link-lacks-set = Diese Straße besteht aus deinen eigenen Teilen und lässt sich nur mit genau diesem Set öffnen. Eine Datei enthält beides.
link-lacks-models = Deine eigenen Modelle sind nicht dabei. Ein Backup enthält sie.
send-as-backup = Backup
props-fault = Eine Requisite fehlt. { $cause }
link-lacks-car = Dein Auto ist kein Serienauto, darum sind weder Auto noch Ergebnis dabei. Eine Datei enthält beides.
link-lacks-both = Der Link geht nur mit deinen eigenen Teilen, und dein Auto und Ergebnis fehlen. Eine Datei enthält alles.
send-as-file = Als Datei senden
link-missing-set = Diese Straße besteht aus selbst gebauten Teilen, die dir fehlen oder die du geändert hast. Lass sie dir als Datei schicken.
scanning-on-by-pointer = Scanning ist an: Tippe irgendwo, sobald deine Wahl markiert ist. Zum Ausschalten 3 Sekunden halten.
scanning-off = Scanning ist aus.
settings-reset = Zurücksetzen
settings-were-reset = Die Optionen sind zurückgesetzt. Die beschädigten wurden beiseitegelegt und kommen mit ins Backup.
car-tuned = { $name } (getunt)
car-saved = Gespeichert: { $name }
car-unsaved = { $name } geht beim Beenden des Spiels verloren. Behalten?
car-keep = Behalten
copied-code = Code kopiert. Schick ihn deinen Freunden.
nothing-to-paste = Kopiere erst einen Spielcode oder Link
document-gone = { $file } ist nicht mehr da
document-forked = Es wurde in einem anderen Tab geändert, deine Fassung ist jetzt eine Kopie. Beide bleiben erhalten.
draft-failed = Deine Änderungen werden nicht gesichert.
document-saved-copy = Als Kopie gespeichert, da es in einem anderen Tab geändert wurde. Beide bleiben erhalten.
not-saved = Ungespeichert.
scanning-on = Scanning ist an: Drücke, sobald deine Wahl markiert ist. Ausschalten kannst du es unter „Optionen“.
model-warning = Zum Modell dieses Autos: { $detail }
challenge-other-road = Die Straße in diesem Replay wurde anders gebaut als heute. Du kannst es ansehen, aber nicht dagegen fahren
storage-failed = { $outcome } { $cause } Lade zur Sicherheit eine Kopie herunter.
download = Herunterladen
storage-unkept = Du kannst weiterspielen, aber alles Neue geht beim Beenden verloren.
result-not-stored = Dieses Ergebnis ist noch nicht gespeichert. Das Spiel versucht es weiter, solange es läuft. { $cause }
document-draft-set-aside = Die Datei hat sich inzwischen geändert. Deine ungespeicherten Änderungen stehen jetzt als Kopie in der Liste. Beide bleiben erhalten.
backup-lacks-model = Nichts exportiert, da ein Modell fehlt. { $cause }
backup-the-rest = Rest exportieren

## The title, and what is opened from outside

link-refused = Dieser Link lässt sich nicht öffnen. { $cause }
shared-track = Geteilte Strecke
link-not-kept = Diese Strecke ist fahrbar, wurde aber nicht gespeichert.
link-kept = { $name } gehört jetzt zu deinen Strecken
imported-many = Importierte Dateien: { $count }.
files-more-refused = Weitere unbrauchbare Dateien: { $count }. Öffne sie einzeln, um den Grund zu sehen.
too-many-players = Mit { $count } geht es nicht: Ein Rennen hat 1 bis { $most } Spieler
offer = Als Nächstes
offer-first = Vier Rennen um Punkte. Fang hier an.
offer-streak =
    { $count ->
        [one] Fahr das Tagesrennen, dann sind es zwei Tage in Folge
       *[other] Setz deine Serie von { $count } Tagen fort
    }
tile-career = Karriere
tile-career-about = Sterne holen in Cups, Prüfungen und Duellen
tile-quick-race = Einzelrennen
tile-quick-race-about = Jede Strecke, gegen Rivalen
tile-time-trial-about = Allein um Medaillen, gegen deinen besten Geist
tile-sprint-about = Zuerst ins Ziel einer Straße, die sich selbst baut
tile-survival-about = Drei Leben auf einer Straße, die wegbricht
tile-daily = Tagesrennen
tile-daily-about = Heute für alle: eine Straße, ein Auto, eine Sonderregel
party = Party
tile-party-about = Im Splitscreen oder zu acht in einem Bild
tile-garage = Garage
tile-garage-about = Auto wählen und Probe fahren
tile-editor = Editor
tile-editor-about = Fünfmal tippen, Strecke fertig
replays = Replays
tile-replays-about = Deine besten Fahrten und die deiner Freunde
settings = Optionen
tile-settings-about = Steuerung, Ton, Grafik und Hilfen
more = Mehr
tile-more-about = Spielcodes, Dateien, Backups und Regie
tile-paste = Code einfügen
tile-paste-about = Fahr eine Strecke oder Straße von Freunden
open-file = Datei öffnen
tile-open-about = Rennkurs, Strecke, Auto, Replay, Szene, Straßenteil oder Backup
tile-export = Alles sichern
tile-export-about = Alles, was du gebaut und gewonnen hast, samt Online-Profil in einer privaten Datei
tile-director = Regie
tile-director-about = Setz ein Auto auf einen Pfad und filme es
tile-finale = Finale
tile-finale-about = Die Siegesfahrt durch die Fans
tile-full-screen = Vollbild
tile-full-screen-about = Vollbild an oder aus
tile-back-about = Zum Hauptmenü
tile-quit = Beenden
tile-quit-about = Spiel schließen
title-one-switch = Nur ein Taster? Halte ihn 3 Sekunden.
title-one-switch-touch = Nur ein Taster? Halte hier 3 Sekunden.
tile-tracks-about = Deine eigenen Strecken, auch die gelöschten

## Screen: belongings

your-cars = Deine Autos
your-scenes = Deine Szenen
your-sets = Deine Sets
your-replays = Deine Replays
your-rivals = Deine Rivalen
sets-about = Wähle ein Set, um seine Teile zu ändern, es umzubenennen oder zu löschen.
sets-new = Standard kopieren
rename-or-delete = Umbenennen/Löschen
belongings-none = Hier hast du noch nichts Eigenes.
belongings-about = Wähle etwas zum Umbenennen oder Löschen.
belongings-none-deleted = Was du löschst, wird hier aufbewahrt.
belonging-about = Was du löschst, kannst du aus dem Papierkorb zurückholen.
belonging-deleted = { $name } gelöscht
rename = Umbenennen
renamed = Heißt jetzt { $name }
rename-unchanged = Gib erst einen neuen Namen ein
rename-empty = Ein Name braucht mindestens einen Buchstaben
rename-taken = So heißt schon ein anderes Set
rename-unportable = Im Namen eines Sets gehen nur einfache Buchstaben, Ziffern und Leerzeichen: kein Schrägstrich, kein Doppelpunkt, kein Punkt am Rand

## Screen: cups

cup-rivals = Rivalen: { $level }
cup-best = Bisher: { $place } Platz
cup-go-on = { $points }, { $place } Platz. Weiter mit Rennen { $number }
cup-restart = Neu beginnen
cup-restart-about = Wenn du neu beginnst, verfallen die bisherigen Punkte. Deine beste Platzierung bleibt.
cup-restart-now = Punkte aufgeben
cup-card = { $cup }. { $status }
cup-champion = CHAMPION!
continue = Weiter
cup-raced-elsewhere = Dieses Rennen wurde schon in einem anderen Tab gefahren, und das Ergebnis zählt.
cup-standings = Wertung
cup-after = Nach Rennen { $number } von { $races }
cups-own = Deine Cups
cups-own-about = Stell aus vier Strecken einen Cup zusammen. Er behält Kopien ihres jetzigen Stands, ohne deine eigenen Modelle.
cup-new = Neuer Cup
my-cup = Mein Cup
cup-delete-which = Welchen Cup willst du löschen? Die Ergebnisse bleiben.
cup-pick-tracks = Ein Cup hat { $count } Strecken. Tippe eine an, um sie hinzuzufügen oder zu entfernen.
cup-podium = Podest
cup-next-race = Nächster Lauf

## Screen: director

my-scene = Meine Szene
geometry-straight = Geradeaus
geometry-radius = Radius { $metres } m
scenes-new = Neue Szene
scenes-finale = Kopie des Finales
scenes-about = Ein Auto auf einem Pfad und die Kameras, die es filmen.
timeline-shot = Kamera { $number }: { $name }
timeline-key = Tempopunkt { $number }
director-no-road = Es gibt noch keine Straße. Leg unter „Pfad“ eine an.
director-move-camera = Tippe auf den Boden, um die Kamera zu versetzen
scenes = Szenen
director-path = Pfad
director-plan = Plan
director-lens = Sucher
undo = Rückgängig
redo = Erneut
save = Speichern
exit = Verlassen
play = Abspielen
speed = Tempo
length = Länge
director-crowd = Publikum
director-cheer = Jubel
director-dusk = Abend
director-day = Tag
director-circle = Kreis
unit-metres-a-second = { $value } m/s
unit-times = { $value }×
director-time = Zeit
director-slide = Drift
director-angle = Winkel
director-distance = Abstand
height = Höhe
director-sweep = Schwenk
director-rise = Hub
director-zoom = Zoom
director-watch = Ansehen
director-show-tools = Werkzeuge zeigen
director-pick = Auswahl
director-picked = { $number }/{ $count }
scene-unsaved = { $name } ist nicht gespeichert und bleibt als Entwurf erhalten.
scene-too-heavy = Die Szene ist zu aufwendig: { $detail }
director-figures = Draws { $draws } (Publikum { $crowd }) · Gelenke { $joints } · Dreiecke { $triangles } · Texturen { $megabytes } MB
director-aim-car = Ziel: Auto
director-aim-point = Ziel: Punkt
director-aim-person = Ziel: Person
director-aim-hint = Tippe auf das Auto, eine Person oder den Boden
director-set = Kulisse
director-drop-hint = Öffne eigene Autos, Figuren und Requisiten.
director-move-hint = Zieh das Objekt oder tippe auf seinen neuen Platz.
director-your-car = Deins
director-open-car = Auto laden
director-dressing = Deko
director-prop = Requisite
director-add-prop = + Requisite
director-open-prop = Objekt laden
director-turn = Drehung
director-size = Größe
director-copy = Kopieren
director-paint = Malen
director-erase = Radieren
director-brush = Pinsel
director-paint-hint = Zieh über den Boden. Die Leute halten Abstand zu Auto und Kameras.
director-no-room = Kein Platz für { $count } von ihnen. Bemale mehr Boden.
director-add-person = + Person
director-person-hint = Tippe dorthin, wo die Person stehen soll.
director-in-the-way = Die Person steht bei { $time } s dem Auto oder einer Kamera im Weg.
director-open-character = Modell laden
director-cast = Besetzung
director-people = Leute
director-outfits = Outfits
director-outfit = Outfit
director-triangles = Dreiecke
director-doing = Aktion
director-face-car = Zum Auto
director-phase = Phase
director-character = Figur
director-no-clip = Keine
director-no-limit = Beliebig
director-export = Export
director-export-film = Film exportieren
director-land = Land, Licht
director-joints = Gelenke je Draw
director-report = Weggelassen
omitted-part = { $detail }
omitted-land = Im Film fehlen Straße, Land und Licht.
omitted-stands = Im Film sind die Tribünen leer.
omitted-effects = Im Film fehlen Himmel, Nebel, Rauch, Reifenspuren, Bremslichter und Konfetti.
delete = Löschen
done = Fertig

## Screen: editor

track-draft = Entwurf
track-changed = Geändert
track-unreadable = Nicht lesbar
track-needs-mending = fehlerhaft
track-caption = { $state }, { $size }
track-brought-back = { $name } ist zurück
track-not-brought-back = Die Strecke liegt noch im Papierkorb.
deleted-none = Gelöschte Strecken werden hier aufbewahrt.
deleted-about = Wähle eine, um sie zurückzuholen.
deleted-heading = Gelöschte Strecken
imported = { $name } importiert.
import-off-lap = { $length } abseits der Runde weggelassen, etwa eine Boxengasse.
import-left-open = Die Enden liegen { $length } auseinander, also ist es kein Rundkurs.
import-between-edges = Die Mitte zwischen den Straßenrändern übernommen.
import-narrowed = Straße auf { $length } verengt, damit die engen Kurven bleiben.
import-one-run = Die erste von mehreren Fahrten übernommen.
import-widened = Straße auf { $length } verbreitert.
import-odd-size = { $length } ist ein ungewöhnliches Maß für so einen Kurs.
import-no-scale = Eine Zeichnung hat keinen Maßstab. Diese kommt auf { $length }.
import-closed-gap = Lücke von { $length } zwischen den Enden geschlossen.
import-moved-apart = Nebeneinanderliegende Abschnitte auf { $length } auseinandergerückt.
import-length-changed = Das Glätten hat die Länge um { $percent } % geändert.
import-unused-columns = Keine Höhen gefunden und diese Spalten übergangen: { $names }.
reading-line = Linie { $number }: { $length }
reading-named-line = Linie { $number }, { $name }: { $length }
reading-heights = Höhen
reading-widths = Breiten
reading-longitude-first = Längengrad, dann Breitengrad
reading-latitude-first = Breitengrad, dann Längengrad
reading-metres = Meter
reading-y-up = Y ist oben
reading-z-up = Z ist oben
reading-main = { $name }: { $length }
reading-lap = Andere Runde: { $length }
reading-named-lap = Über { $name }: { $length }
reading-scaled = { $scale }-mal so groß
reading-closed = Zum Rundkurs verbunden
question = Was ist gemeint?
question-about = { $file } lässt sich auf mehrere Arten lesen.
track-unsaved = { $name } ist nicht gespeichert, darum fehlt dieser Stand im Einzelrennen. Er bleibt als Entwurf erhalten.
editor-stands = { $count ->
    [one] Eine deiner Figuren füllt jetzt die Tribünen.
   *[other] { $count } deiner Figuren füllen jetzt die Tribünen.
}
back-to-editor = Zum Editor
my-track = Meine Strecke
editor-too-little = Zu wenig Straße: Tippe auf den Boden, um Punkte zu setzen
editor-broken = Die Straße hat Fehler: Behebe erst die markierten Stellen
editor-saved-broken = Gespeichert. Vor einem Rennen musst du noch Fehler beheben.
editor-mended = Straße vorher repariert. „Rückgängig“ nimmt das zurück.
flaw-tight = Zu eng
flaw-steep = Zu steil
flaw-low = Durchfahrt zu niedrig
flaw-crowded = Kein Platz
flaw-tangled = Zu verworren
flaw-jump = Diesen Sprung schafft kein Auto
flaw-run-up = Zu wenig Anlauf
flaw-start = Kein Platz für den Start
flaw-short = Zu kurz für ein Rennen
flaw-fork-adrift = Ende liegt neben der Straße
flaw-fork-start = Abzweig zu nah am Start
flaw-fork-stunt = Abzweig braucht normale Straße
flaw-fork-overlap = Zwei Abzweige zu dicht
flaw-fork-close = Nebenstraße hat zu wenig Abstand
flaw-hazard = Kein fairer Weg vorbei
flaw-roof = Ein Sprung trifft die Decke
flaw-trap = Hier ist der Rivale gecrasht
fix = BEHEBEN
fix-problem = Problem { $number } beheben: { $problem }
editor-hint-start = Tippe auf den Boden, um den Start zu setzen, oder zeichne eine Runde in einem Zug
editor-hint-stretch = Tippe auf den Punkt am anderen Ende des Abschnitts
editor-hint-raise = Tippe oder zieh über den Boden. Ein hoher Hügel über der Straße ergibt einen Tunnel.
editor-hint-brush = Tippe oder zieh über den Boden
editor-hint-place = Tippe zum Platzieren. Zieh, um Bäume, Felsen oder Gebäude zu malen.
editor-hint-scenery = Wähle etwas zum Platzieren oder tippe auf ein Objekt, um es zu ändern
editor-hint-prove = Trag deinen Namen ein und fahr im Serienauto eine Runde für die Autorenzeit
editor-hint-again = Tippe weiter: Die Straße folgt
editor-hint-drag = Zieh Punkte, um sie zu bewegen. Tippe auf die Straße für neue.
tracks = Strecken
share = Teilen
editor-drive = Fahren
editor-timing = Ein Rivale fährt die Medaillenzeiten
editor-surprise = Zufall
editor-open-ends = Auftrennen
editor-close-ends = Verbinden
editor-reverse = Umkehren
editor-all-widths = Alle Breiten
editor-see-all = Übersicht
editor-width = Breite
editor-edges = Ränder
editor-both-sides = Beidseitig
editor-left-side = Links
editor-right-side = Rechts
editor-stunts = Stunts
editor-corkscrew = Schraube
editor-wall-ride = Steilwand
editor-size = Größe
editor-tunnel = Tunnel
editor-hazard = Hindernis
editor-period = Takt
editor-phase = Zuerst bei
editor-more = Mehr
editor-select = Auswählen
editor-mirror = Spiegeln
editor-copied = Kopiert. Wähle einen Punkt, dann „Mehr“ und „Einfügen“.
editor-drive-here = Ab hier
editor-scenery = Umgebung
editor-own-model = Dein Modell
editor-landmark = Blickfang
editor-erase = Radieren
editor-sign-text = Text
editor-land = Land, Himmel
editor-raise = Heben
editor-lower = Senken
editor-level = Ebnen
editor-brush = Pinsel
editor-author = Autor
editor-your-name = Dein Name
editor-prove = Zeit setzen
editor-proved = Autorenzeit: { $time }. Sie verfällt, wenn du die Straße änderst.
editor-turn = Drehung
editor-boost-pad = Boost-Feld
editor-bank = Neigung
editor-jump = Sprung
editor-loop = Looping
editor-boost = Boost
editor-start = Start
tracks-new = Neu
tracks-import = Import
tracks-paste = Einfügen
tracks-copy = Kopieren
tracks-open = Öffnen
tracks-deleted = Papierkorb
track-copy-name = { $name } Kopie
track-copied = Gespeichert: { $name }
track-deleted = { $name } gelöscht. Hol die Strecke mit „Rückgängig“ zurück oder jederzeit aus dem Papierkorb.
track-not-deleted = Beim nächsten Spielstart ist sie wieder da.
track-changed-elsewhere = Die Strecke wurde gerade in einem anderen Tab geändert und darum nicht gelöscht.
track-back-already = Ein anderer Tab hat sie schon zurückgeholt.

## Screen: finale

merging-none = Einzeln
merging-by-character = Nach Figur gebündelt
merging-by-outfit = Nach Outfit gebündelt
merging-whole = Alles gebündelt
you-win = GEWONNEN!
finale-draws = Draws

## Screen: garage

curve-help = Tippe einen Punkt an und zieh ihn dann.
curve-add = Punkt zu { $curve } hinzufügen
curve-remove = Punkt aus { $curve } entfernen
tuning-help = Wisch über eine Zeile oder tippe sie an, um eine Zahl einzugeben.
tuning-label = { $table }: { $name }
tuning-part-of = { $name }, { $part }
tuning-type = { $name }, jetzt { $value }
tuning-not-a-number = Das ist keine Zahl, darum wurde nichts geändert
rating-power = Leistung
rating-grip = Grip
rating-off-road = Gelände
rating = { $label } { $eighths } von 8
playground = Testgelände
saved = Gesichert
revert = Verwerfen
tuning-built-in = Vorlage: wird als Kopie gespeichert
rivals-about = Wähle einen Rivalen und stimme ihn während der Fahrt ab. Deine eigenen starten im Einzelrennen mit.
rivals-new = Neuer Rivale
rival-new-name = Rivale { $number }
rival-saved = { $name } gespeichert
rival-colour = Farbe
rival-any = Beliebig
back-to-rivals = Zu den Rivalen
intent-lane = Spur
intent-look-ahead = Vorausschau
intent-separation = Abstand

## Screen: party

party-one-camera = Eine Kamera
party-split = Splitscreen
party-view = Ansicht
party-seed = Seed { $seed }
party-mode = Modus
party-where = Wo
party-others = Andere Autos
party-clear = Sitze leeren
party-seat = Sitz { $number }: { $device }
party-join-full = Zum Mitfahren drücke W, Umschalt rechts oder eine Pad-Taste, oder tippe auf einen Sitz.
party-join = Zum Mitfahren drücke einen Buchstaben oder eine Pad-Taste, oder tippe auf einen Sitz.

## Screen: piece

piece-model-warning = Zum Modell: { $detail }
piece-made-one-way = Ein Rivale kam in Gegenrichtung nicht durch, darum gilt das Teil als Einbahnstraße.
piece-tilted = Ein Ende ist um { $angle } geneigt, darum wird das Teil nur an passende Enden im Set gelegt.
piece-uncertain-ends = Die Straße könnte auch an den Stellen mit Fragezeichen enden. Prüfe Einfahrt und Ausfahrt.
piece-other-end = ?
piece-own-scale = Das Set hat den Maßstab { $scale }, darum bekommt dieses Teil einen eigenen.
piece-refitted = Es wäre { $width } breit, die Teile im Set aber { $usual }. Darum wurde es passend skaliert.
piece-odd-width = Es ist { $width } breit, die Teile im Set aber { $usual }.
set-about = Das Gewicht bestimmt, wie oft ein Teil gelegt wird.
set-made = { $name } erstellt. Wähle das Set für „Sprint“ oder „Überleben“.
set-weight = × { $weight }
set-uses = { $name } nutzen
set-remove = Entfernen
set-removed = { $name } entfernt
set-add = Teil hinzufügen
set-makes-no-road = Das Set ergibt jetzt keine Straße. { $cause }
piece-entry = EINFAHRT
piece-exit = AUSFAHRT
piece-facts = { $name }: { $length } lang, Maßstab { $scale }. Von einem Rivalen getestet.
piece-add = Ins Set
piece-weight = Gewicht
piece-set = Set
piece-one-way = Einbahn
cancel = Abbrechen
piece-not-added = Das Teil wurde nicht hinzugefügt.
piece-new-set = { $name } (neu)
piece-added = { $piece } zu { $set } hinzugefügt. Wähle das Set für „Sprint“ oder „Überleben“.
piece-added-too-few = { $piece } hinzugefügt. Für eine Straße braucht das Set mehr Teile, etwa eine Gerade.

## Screen: race

debug-velocity = Tempo
debug-drive = Antriebskraft
debug-friction = Gleitreibung
debug-target = Lenkziel
debug-springs = Radstrahlen und Federn
debug-look-ahead = Vorausschau der Rivalen
debug-state = Zustand
debug = Debug
debug-plan = Aktive und geplante Teile
occupied-cells = Belegte Zellen
flyover-open = { $length }, von A nach B
next-track = Nächste Strecke
new-road = Neue Straße
pad-gone = Das Pad von Spieler { $number } ist weg. Übernimm den Sitz mit einer freien Taste oder einem freien Pad.
resume = Fortsetzen
restart = Neustart
camera = Kamera
car = Auto
controls = Steuerung
tuning-panel = Tuning-Menü
debug-panel = Debug-Menü
title-screen = Hauptmenü
pause-keys = { $rescue } setzt dich zurück auf die Straße, { $restart } startet neu.
paused = Pausiert
party-empty = Noch ist niemand dabei
race-again = Noch mal
back-to-party = Zur Party
back-to-garage = Zur Garage
paused-idle = Pausiert, weil niemand gefahren ist
close = Schließen

## Screen: replays

replay-best = Rekord: { $title }
unreadable-file = Nicht lesbar: { $file }
replays-none = Fahr ein Rennen zu Ende, dann landet deine beste Fahrt hier.
replays-about = Öffne eine Datei von Freunden und tritt an.
replay-player = Spieler
replay-skip-back = { $seconds } s zurück
replay-skip-on = { $seconds } s vor
replay-race = Antreten
clip-save = Clip speichern
clip-filming = Die besten zehn Sekunden werden gefilmt: { $percent }
photo = Foto
photo-about = Zieh, um das Auto zu umkreisen. Zoome mit zwei Fingern oder dem Mausrad.
photo-distance = Abstand
photo-lens = Objektiv
photo-tilt = Neigung
photo-aim = Ziel
photo-save = Foto speichern
picture-lost = Die Grafikkarte hat kein Bild geliefert. Versuch es noch mal.
replay-keep = Behalten
replay-export = Export
replay-too-large = Dieses Replay ist zu groß für eine Datei: { $detail }
replay-not-kept = Replay nicht gespeichert.
replay-kept = In „Replays“ abgelegt
replay-without-model = Dem Replay fehlt das Modell dieses Autos. { $cause }
timeline = Zeitleiste

## Screen: results

results-beat-link = Du warst um { $gap } besser. Schick deine Antwort!
results-tied-link = Gleichstand! Ihr seid genau gleichauf.
results-player-place = { $player }: { $place }
results-against-best = { $gap } auf deine Bestzeit, { $time }
results-trial = { $time } im { $car }. { $medal }
results-short-of-link = Um { $gap } verfehlt
watch-replay = Replay ansehen
results-record = Dein Rekord: { $distance }
results-new-record = Neuer Rekord!
results-best-lap = Beste Runde
results-lasted = Überlebt
results-place = { $place } PLATZ
results-out = raus
results-racing = fährt
results-row = { $place } Platz, { $name }, { $result }
results-no-time = KEINE ZEIT
results-no-medal = Ohne Medaille
results-best = NEUE BESTZEIT
results-sector = Sektor { $number }
results-lap = Runde { $number }

## Screen: road

built-in = Standard
race = Losfahren
road-seed = Seed eingeben
road-pieces = Teile
road-think = Planung ansehen
road-today = Seed des Tages
road-random = Zufallsstraße
road-copy = Code kopieren
road-alone = Allein geht es um den Distanzrekord
think-live = { $count } aktiv
think-planned = { $count } geplant
think-taken-back = { $count } verworfen
think-backing-out = SACKGASSE: ZURÜCK
shown = Sichtbar
hidden = Verborgen
quick = Schnell
slow = Langsam

## Screen: settings

keys-waiting = Drücke eine Taste oder Pad-Taste. Mit Esc oder „Abbrechen“ bleibt alles, wie es ist.
keys-about = Bei „Eine Taste“ gibt jede Taste Gas, außer denen für Bergung, Neustart und Kamera.
keys-press-now = Jetzt drücken
keys-both = { $key }, { $button }
keys-reset = Standardtasten
page-driving = Fahren
page-timing = Timing
page-sound = Ton
page-picture = Grafik
page-access = Hilfen
settings-heading = Optionen: { $page }
keys = Tasten
setting-site = Webadresse
address = Adresse
address-about = Wo dieses Spiel im Web liegt. Damit kopiert „Teilen“ einen ganzen Link.
address-in-use = Links beginnen mit { $site }
address-unusable = Das ist keine Webadresse, darum kopiert „Teilen“ nur den Code.
keys-swapped = „{ $action }“ lag auf dieser Taste und hat jetzt: { $key }.
keys-reserved = Diese Taste ist fest belegt.
setting-throttle = Gas
setting-guide = Ideallinie
setting-ghost = Geist
setting-engines = Motoren
setting-effects = Effekte
setting-music = Musik
setting-quality = Qualität
setting-size = Anzeigegröße
setting-units = Tempo in
setting-language = Sprache
language-system = System
language-missing = { $language } ließ sich nicht laden. Es kommt, sobald es geht.
setting-speed = Spieltempo
setting-motion = Weniger Bewegung
setting-scan = Ein-Taster-Scanning
setting-controls-about = „Eine Taste“ lenkt und bremst für dich. Bei „Manuell“ machst du alles.
setting-camera-about = Von wo aus du das Rennen siehst.
setting-auto-boost = Auto-Boost
setting-auto-boost-about = Jeder Boost zündet von selbst, wo er am meisten bringt. Du musst nicht lupfen.
setting-screen-delay = Bildlatenz
setting-screen-delay-about = Für träge Bildschirme: Dein Drücken wird um so viel früher gewertet.
setting-sound-delay = Tonlatenz
setting-sound-delay-about = Für Bluetooth: Der ansteigende Ton jeder Marke kommt um so viel früher.
calibrate-screen = Bild messen
calibrate-sound = Ton messen
calibration-eye = Drücke oder tippe immer, wenn die Nadel die Spitze erreicht. Zum Beenden hör einfach auf.
calibration-ear = Drücke oder tippe immer, wenn der ansteigende Ton endet. Zum Beenden hör einfach auf.
calibration-done = Die Latenz ist jetzt { $delay }.
calibration-scattered = Das war zu ungleichmäßig zum Messen, darum bleibt alles, wie es war.
setting-throttle-about = Bei „An/Aus“ gibt ein Druck Gas, der nächste nimmt es weg.
setting-guide-about = Pfeile: Gas. Striche: halten. Balken: bremsen.
setting-ghost-about = Deine beste Fahrt im selben Rennen begleitet dich.
setting-engines-about = Deiner und die der Rivalen.
setting-effects-about = Reifen, Wind, Stöße, Menüs und Publikum.
setting-music-about = Jede Landschaft hat ihre Melodie.
setting-quality-about = „Auto“ regelt herunter, bis das Spiel flüssig läuft.
setting-size-about = Menüs füllen schon das Bild. Über 100 % wachsen nur die Anzeigen im Rennen.
setting-units-about = Auf dem Tacho.
setting-language-about = Alle außer Englisch hat ein KI-Modell übersetzt.
setting-speed-about = Verlangsamt das ganze Rennen, samt Rivalen und Uhr.
setting-motion-about = Keine Blenden, Tempolinien, Streckenflüge, kein Konfetti und eine ruhige Kamera.
setting-scan-about = Die Markierung wandert von selbst, jede Taste oder Berührung wählt. Für eine Pause lass das Auto stehen.
throttle-toggle = An/Aus
throttle-hold = Halten
scan-every = Alle { $seconds } s

## Screen: venues

laps = Runden
level-mixed = Gemischt
rivals = Rivalen
rival-skill = Rivalenstärke
field = Fahrerfeld
field-about = Wer wo startet, und womit.
field-driver = { $place } Fahrer
field-car = { $place } Auto
field-reset = Standard
catch-up = Aufholhilfe
pick-track = Strecke wählen
track-card = Strecke { $number }: { $name }
best-time =
    { $laps ->
        [one] { $laps } Runde { $time }
       *[other] { $laps } Runden { $time }
    }
under-older-rules = { $record } (alte Regeln)
best-time-on = Bestzeit auf { $name }: { $time }

## Dialogs and the page

dialog-known-files = Dateien für Switchback
dialog-all-files = Alle Dateien

## In a browser. A message whose id starts with `site-` is written into the page when the site is built.

site-description = Ein Arcade-Rennspiel, das alle mit nur einer Taste spielen können.
site-loading = Lädt
site-needs-script = Switchback braucht JavaScript.
site-needs-webgl = Switchback braucht WebGL2, das in diesem Browser fehlt oder abgeschaltet ist. Nimm einen neueren Browser oder schalte die Grafikbeschleunigung ein.
site-stopped = Switchback läuft nicht mehr. Was du gespeichert hast, ist sicher.
site-updating = Dieser Link braucht eine neuere Switchback-Version. Sie wird geladen …
site-stalled = Der Download stockt. Prüfe deine Verbindung.
site-not-loaded = Switchback konnte nicht geladen werden. Prüfe deine Verbindung.
site-retry = Noch mal
prompt-paste = Füge einen Spielcode oder Link ein
prompt-copy = Kopiere das und schick es deinen Freunden
file-too-large = { $file } überschreitet das Limit von { $megabytes } MB.
file-unreadable = { $file } ist nicht lesbar. Wähle die Dateien direkt aus.
storage-unreadable = Deine gespeicherten Daten sind gerade nicht lesbar. { storage-blocked } Du kannst weiterspielen.
link-no-update = Dieser Link braucht eine neuere Switchback-Version, die sich nicht laden ließ. Er bleibt in der Adresszeile, versuch es also später noch mal.
link-try-again = Noch mal
link-update-held = Dieser Link braucht eine neuere Switchback-Version, doch beim Update ginge Ungespeichertes verloren. Lade eine Kopie herunter und dann die Seite neu.
full-screen-refused = Dieser Browser hat kein Vollbild.
sound-needs-tap = Für Ton einmal tippen oder eine Taste drücken. Ein Pad reicht diesem Browser nicht.
full-screen-home = Für Vollbild füge das Spiel zum Home-Bildschirm hinzu. Dort startet es leer: Wähle also erst „Alles sichern“ und öffne die Datei dann dort.
home-screen-empty = In Safari gespielt? Deine Sachen bleiben dort. Wähle in Safari „Mehr“, dann „Alles sichern“, und öffne die Datei hier.
home-screen-open = Backup öffnen
export-advised = Dieser Browser löscht deine Strecken und Ergebnisse vielleicht, wenn du länger wegbleibst. Lade zur Sicherheit eine Kopie herunter.
offline-ready = Jetzt offline spielbar

## The career

name-mirrored = { $name } gespiegelt
name-in-class = { $name } { $class }
series-mirrored = { $class }, gespiegelt
cup-in-series = { $cup } ({ $series })
event-race = { $cup }, Rennen { $number }
event-time-trial = Zeitfahren: { $track }
event-duel = Duell: { $rival }
career-heading =
    { $count ->
        [one] Karriere: { $count } Stern
       *[other] Karriere: { $count } Sterne
    }
career-class = Klasse
career-races = Einzelne Rennen
career-trials = Prüfungen
career-duels = Duelle
career-locked = Ab { $count } Sternen
career-needs =
    { $count ->
        [one] Dafür fehlt dir noch ein Stern.
       *[other] Dafür fehlen dir noch { $count } Sterne.
    }
stock-cars-only = In der Karriere sind nur Serienautos erlaubt, darum fährst du im { $car }.
stars-of-three = { $count } von 3 Sternen
stars-earned =
    { $count ->
        [one] Ein neuer Stern, insgesamt { $total }.
       *[other] { $count } neue Sterne, insgesamt { $total }.
    }
rewards-earned = Freigeschaltet: { $rewards }.
reward-cosmetic = { $kind } „{ $name }“
reward-series = Cups „{ $series }“
reward-next =
    { $count ->
        [one] Noch ein Stern für: { $reward }
       *[other] Noch { $count } Sterne für: { $reward }
    }
goal-met = { $goal }: geschafft
goal-unmet = { $goal }: nicht geschafft
goal-finish = Ins Ziel
goal-win = Sieg
goal-lead = Sieg um { $distance }
goal-streak = Eine { $count }er-Serie
goal-perfects = Triff { $percent } % der Marken perfekt
goal-boosts =
    { $count ->
        [one] Zünde einen Boost
       *[other] Zünde { $count } Boosts
    }
goal-side-road = Nimm eine Nebenstraße
goal-hits =
    { $count ->
        [0] Triff kein Hindernis
       *[other] Höchstens { $count } Treffer
    }
goal-timed = { $gesture } stets auf { $milliseconds } ms
goal-within = Unter { $seconds } s
goal-medal = { $medal }-Medaille
goal-podium = Fahr aufs Podest
goal-champion = Werde Champion
briefing-cup = Vier Rennen um Punkte. In jedem gibt es drei eigene Sterne.
    { $status }
briefing-race = Runden: { $laps }, von Startplatz vier. Rivalen: { $level }.
briefing-time-trial = Allein gegen die Uhr und den Geist deiner nächsten Medaille.
duel-greeting = „{ $line }“
    Du { $wins }, { $rival } { $losses }. Hier wird hart gerempelt.
duel-vengeful =
    { $count ->
        [one] Du hast mich letztes Mal gerempelt. Das vergesse ich nicht.
       *[other] Du hast mich { $count }-mal gerempelt. Ich habe mitgezählt. Jetzt ich.
    }
wardrobe = Stil
wardrobe-locked = { $name } gibt es ab { $count } Sternen. Du hast { $stars }.
wardrobe-complete = Du hast alles freigeschaltet.
your-best = Deine Bestzeit
ghost-choice = Gegner-Geist
ghost-next-medal = Zielmedaille
target-medal = Ziel: { $medal }
target-time = { $medal }: { $time }

## The coach

coach = Coach
coach-practise = Üben
coach-against = Vergleich
coach-race-ghost = Gegen den Geist
coach-thinking = Moment
coach-studying = Rennen wird analysiert …
coach-total = { $other } im Vergleich: { $gap }
coach-habit-unknown = Für eine Tendenz hast du zu selten an Marken gedrückt.
coach-habit-late = Deine Tendenz: { $milliseconds } ms zu spät.
coach-habit-early = Deine Tendenz: { $milliseconds } ms zu früh.
coach-habit-none = Weder zu früh noch zu spät: im Schnitt { $error }.
coach-worth = { $change } Das bringt etwa { $time }.
coach-worth-alone = { $change } Bei freier Fahrt bringt das etwa { $time }.
coach-sooner = Drücke an jeder Marke { $milliseconds } ms früher.
coach-later = Warte an jeder Marke { $milliseconds } ms länger.
coach-skips-launch = Start: Finger weg von der Taste, erst bei Grün drücken.
coach-skips-drift = Drifte durch die Kurven: auf den gelben Streifen loslassen, am Pfeil drücken.
coach-skips-gear = Wechsle den Gang: auf den blauen Streifen loslassen, an den Pfeilen drücken.
coach-skips-landing = Lande sauber: in der Luft loslassen, beim Aufsetzen drücken.
coach-mark = { $gesture } im gelben Ring: Achte aufs Timing.
coach-hoards = Nutze deine Boosts: Lupfe die Taste am Kurvenausgang kurz.
coach-hasty = Spar dir jeden Boost für den Ausgang einer langsamen Kurve.
coach-hazards = Pass das Hindernis im gelben Ring ab: Lass los oder booste, bis es frei anzeigt.
coach-side-road = Nimm die Nebenstraße: Lass am Schild im gelben Ring los.
coach-worst-stretch = Ab dem gelben Ring hast du am meisten verloren: { $time }.
coach-nothing = Da gibt es nichts zu verbessern. Stark gefahren!
coach-practice-time = { $time }. Deine Bestzeit hier ist { $best }, ein Ass braucht { $par }.
back-to-coach = Zum Coach

## The daily road

date = { $weekday }, { $day }. { $month }
daily-terms = { $twist }, im { $car }
daily-unraced = Noch offen
daily-best = Bestzeit: { $time }
daily-best-next = Bestzeit: { $time }. Ziel: { $medal }
daily-streak =
    { $count ->
        [one] Serie: ein Tag. Rekord: { $best }
       *[other] Serie: { $count } Tage. Rekord: { $best }
    }
daily-streak-grew =
    { $count ->
        [one] Deine Serie läuft. Komm morgen wieder!
       *[other] Das sind { $count } Tage in Folge!
    }
daily-message = Switchback-Tagesrennen { $date }: { $twist }
daily-message-streak = Tag { $count } in Folge
calendar = Kalender
calendar-months = { $from } bis { $to } { $year }
calendar-earlier = Früher
calendar-later = Später

## Challenges

answer = Antworten
answer-won = Ich war um { $gap } besser. Du bist dran!
answer-tied = Gleichstand. Du bist dran!
answer-lost = Du liegst { $gap } vorn – noch. Hier ist meine Fahrt.
share-send = Senden
share-copy = Neu kopieren
share-code = QR-Code des Links
share-has-run = Deine Fahrt steckt im Link: Freunde fahren gegen deinen Geist.
share-has-mark = Der Link enthält die Straße, dein Auto und dein Ergebnis, aber keinen Geist.
share-has-road = Der Link enthält die Straße.
share-scan = Scanne ihn mit dem Handy oder füge ihn in eine Nachricht ein.
share-no-site = Damit ein Handy den Code öffnen kann, gib unter „Optionen“ eine Webadresse an.
share-too-long = Er ist zu lang für einen QR-Code. Füge ihn in eine Nachricht ein.
link-verified = Geprüft: Die Eingaben ergeben dieses Ergebnis. Fahr gegen den Geist!
link-other-rules = Für diese Fahrt galten andere Regeln. Sie hat keinen Geist, und ihr Ergebnis ist ungeprüft.
link-forged = Mit dieser Herausforderung stimmt etwas nicht: Ergebnis oder Eingaben wurden geändert, oder sie ist unvollständig. Lass sie dir neu schicken.
link-run-too-long = Die Fahrt dieser Herausforderung ist zu lang zum Prüfen.

## A party's night

party-continue = Cup fortsetzen
party-players = Spieler
party-races = Rennen
party-single = Einzeln
party-cup = { $count }er-Cup
party-which-seat = Sitz
party-colour = Farbe
party-help = Hilfe
party-team = Team
party-in-team = { $name } ({ $team })
party-scores = Punkte
party-after =
    { $count ->
        [one] Nach einem Rennen
       *[other] Nach { $count } Rennen
    }
party-awards = Ehrungen
party-rematch = Revanche
party-draw = GLEICHSTAND!
banner-towed = Im Schlepp { $gap }
hud-lap-of = Runde { $lap } von { $laps }
trap-drop = SETZEN
trap-slam = ZUKNALLEN
trap-wait = WARTEN
trap-drop-hint = Du bist raus, mischst aber mit: Drücke, um den anderen ein Tor in den Weg zu setzen.
trap-slam-hint = Drücke, um das Tor zuzuknallen, etwa eine Sekunde bevor sie da sind.
trap-wait-hint = Du bist raus, mischst aber mit: Gleich steuert deine Taste die Tore.
award-metronome = Metronom: { $count } ms daneben
award-saboteur =
    { $count ->
        [one] Saboteur: ein Tor bedient
       *[other] Saboteur: { $count } Tore bedient
    }
award-bulldozer =
    { $count ->
        [one] Bulldozer: ein Rempler
       *[other] Bulldozer: { $count } Rempler
    }
award-overtaker =
    { $count ->
        [one] Überholprofi: ein Platz
       *[other] Überholprofi: { $count } Plätze
    }
award-explorer =
    { $count ->
        [one] Entdecker: eine Nebenstraße
       *[other] Entdecker: { $count } Nebenstraßen
    }
award-pinball =
    { $count ->
        [one] Flipperkugel: 1 Rempler kassiert
       *[other] Flipperkugel: { $count } Rempler kassiert
    }
award-daredevil =
    { $count ->
        [one] Draufgänger: ein Crash
       *[other] Draufgänger: { $count } Crashs
    }
award-rocket =
    { $count ->
        [one] Rakete: ein Boost
       *[other] Rakete: { $count } Boosts
    }
award-lead-foot =
    { $count ->
        [one] Bleifuß: eine Marke ignoriert
       *[other] Bleifuß: { $count } Marken ignoriert
    }
award-on-a-roll = In Topform: { $count }er-Serie

## Online

online = Online
tile-online-about = Freunde, Ranglisten und Strecken von allen, ganz ohne Konto.
online-about = Räume, Ranglisten und Galerie liegen auf { $server }.
online-about-no-server = Hoste für dein Netzwerk oder füge einen Link von Freunden ein. Für Räume im Internet gib einen Server an.
online-make = Raum erstellen
online-quick = Schnelles Spiel
online-host = Im Netzwerk hosten
online-join = Beitreten
online-code = Raumcode oder Link
online-server = Anderer Server
online-needs-server = Es ist kein Server bekannt. Nimm den ganzen Link des Raums oder gib unter „Online“ einen Server an.
online-bad-code = Ein Raumcode hat acht Buchstaben und Ziffern, etwa 4K7Q-M2XD.
online-bad-server = { $typed } ist keine Serveradresse.
online-cannot-host = Dieser Computer kann nicht hosten: { $cause }
online-loopback = Diese Adresse geht nur auf diesem Computer. Öffne das Spiel für andere über seine Netzwerkadresse.
online-no-key = Das System hat keine Zufallszahlen geliefert: { $cause }
ending-unreachable = Unter { $server } antwortet kein Switchback-Server. Prüfe deine Verbindung oder gib unter „Online“ einen anderen an.
ending-lost = Verbindung zu { $server } verloren.
ending-update = Dieser Server hat neuere Regeln. Aktualisiere Switchback oder lade im Browser die Seite neu.
ending-old-server = Dieser Server hat ältere Regeln. Bitte den Betreiber um ein Update.
ending-no-room = Kein Raum hat diesen Code. Prüfe ihn oder frag nach einem neuen Link.
ending-full = Der Raum ist voll. Er fasst { $most } Leute.
ending-removed = Der Host hat dich aus dem Raum entfernt.
ending-replaced = Du bist diesem Raum in einem anderen Tab oder Fenster beigetreten. Dein Sitz ist jetzt dort.
ending-busy = Der Server ist ausgelastet. Versuch es in einer Minute wieder.
ending-stopping = Der Server fährt herunter. Versuch es in einer Minute wieder.
ending-misbehaved = Der Server konnte diesem Spiel nicht folgen und hat die Verbindung getrennt.
room-heading = Raum { $code }
room-name = Dein Name
room-ready = Bereit
room-unready = Nicht bereit
room-invite = Einladen
room-invitation = Fahr gegen mich in Switchback!
room-share = Freunde scannen das hier, öffnen den Link oder geben unter „Online“ { $code } ein.
room-vote = Deine Stimme
room-no-vote = Keine
room-gallery-track = Galerie-Strecke
room-talk = Chat
room-says = { $name }: { $words }
room-options = Host-Optionen
room-leave = Verlassen
room-watch = Zuschauen
room-rejoin = Zum Rennen
back-to-room = Zum Raum
room-host = Host
room-away = Abwesend
room-ping = { $milliseconds } ms
room-length = Länge
room-grid = Feld auffüllen auf
room-guest = Spieler
room-remove = Entfernen
room-laps =
    { $count ->
        [one] { $track }, eine Runde
       *[other] { $track }, { $count } Runden
    }
room-votes =
    { $count ->
        [one] { $track } oder { $other } (eine Stimme)
       *[other] { $track } oder { $other } ({ $count } Stimmen)
    }
room-cup = { $cup }, Rennen { $number } von { $races }: { $track }
room-cup-over = { $cup }: Endstand
room-connecting = Verbinde …
room-alone = Lade Freunde ein oder starte mit „Bereit“.
room-waiting = Es geht los, wenn alle bereit sind.
room-wanted = Es geht los, wenn { $count } dabei sind.
room-countdown = Start in { $seconds } s.
room-racing = Ein Rennen läuft gerade.
room-cannot-race = Dieses Rennen geht im Raum nicht: { $cause }
room-loading = Warte auf die anderen …
room-reconnecting = Verbindung verloren. Verbinde neu …
room-catching-up = Synchronisiere …
room-watching = Du schaust { $name } zu. Im nächsten Rennen bist du dabei.
room-next-car = Nächstes Auto
room-stood-in = Ein Rivale fährt für dich. Drücke, um zu übernehmen.
room-others-racing = Warte, bis die anderen im Ziel sind.
room-no-pause = Das Rennen läuft weiter, und ein Rivale fährt für dich.
room-out-of-step = Auf diesem Gerät lief das Rennen anders als auf dem Server. Die Ergebnisse können falsch sein.
seats = Sitze
seats-phones = Handys
seats-about = Um an diesem Bildschirm mitzufahren, drücken alle einen Buchstaben oder eine Pad-Taste oder tippen auf einen Sitz.
seats-no-finger = Dieser Bildschirm erkennt nur { $count } Finger zugleich. Nimm eine Taste, ein Pad oder ein Handy.
keys-check = Haltet jetzt alle eure Tasten. Bleibt ein Sitz dunkel, tippt ihn an und nehmt eine andere.
keys-check-full = Haltet beide Gas, Lenken und Drift. Bleibt ein Sitz dunkel, braucht ihr ein Pad.
keys-checked = Die Tastatur erkennt euch alle zugleich.
seats-scan = Jedes Handy, das den Code scannt, wird zur Taste: { $link }

## Leaderboards, the player and the gallery

loading = Lädt …
api-unreachable = Der Server antwortet nicht. Prüfe deine Verbindung und versuch es noch mal.
api-strange = Dieser Server hat weder Ranglisten noch Galerie. Unter „Online“ kannst du einen anderen angeben.
api-refused = Der Server hat das abgelehnt: { $cause }

leaderboard = Rangliste
leaderboards = Ranglisten
rank-of = { $place } von { $count }
rank-top = { $place } von { $count } · Top { $percent }
rank-ahead = { $place } von { $count } · besser als { $percent }
rank-live = { $rank } · live
rank-invitation = Sieh, wo du stehst
rank-sending = Sende …
rank-later = Wird später gesendet
rank-refused = Nicht gewertet
rank-unpublished = Strecke nicht in der Galerie
board-entrant = { $name } · { $time }
board-chase = Gegen den Geist
board-watch = Rekord ansehen
board-no-record = Noch keiner
board-view = Zeigen
board-around = Um dich herum
board-top = Die Schnellsten
board-friends = Freunde
board-own = Du bist { $rank }
board-entrants =
    { $count ->
        [one] Ein Spieler
       *[other] { $count } Spieler
    }
board-empty = Hier hat noch niemand eine Zeit. Fahr die erste!
board-no-friends = Hier haben deine Freunde keine Zeit gesetzt. Wer in einem privaten Raum gegen dich fährt, zählt zu deinen Freunden.
board-live = Live
board-race-live = Live fahren
board-choose = Welche Liste
board-choose-about = Eine Live-Fahrt läuft nach der Uhr des Servers und kann also nicht verlangsamt sein. Mit neuen Regeln beginnen neue Ranglisten.
board-track = Strecke
board-laps =
    { $count ->
        [one] Eine Runde
       *[other] { $count } Runden
    }
board-runs = Fahrten
board-all-runs = Alle
board-only-live = Nur live
board-rules = Regeln
board-todays = Aktuelle
board-older = Version { $version }

agree-heading = Mach mit
agree-about =
    Das Spiel sendet deinen Namen sowie deine Zeitfahren und Tagesrennen samt Replays an { $server } und an jeden anderen Server, den du wählst oder für dessen Ranglisten du fährst. Auch deine bisherigen Bestzeiten werden gesendet. Alle können sie sehen und gegen ihre Geister fahren.
    Du brauchst weder E-Mail noch Passwort. Unter „Online“ kannst du das beenden und alles löschen.
agree = Zustimmen
agree-not-now = Jetzt nicht
player-heading = Du
player-about = { $server } erkennt dich an einem geheimen Code auf diesem Gerät. Mit ihm oder „Alles sichern“ ziehst du auf ein anderes um.
player-name = Dein Name
player-rename = Umbenennen
player-renamed = Du heißt jetzt { $name }.
player-needs-name = Gib erst einen Namen ein.
player-other-code = Code von einem anderen Gerät
player-use-code = Verwenden
player-bad-code = Der Code ist unvollständig oder vertippt. Er hat 24 Buchstaben und Ziffern.
player-code-damaged = Dein gespeicherter Code ist beschädigt. Gib ihn unter „Online“ neu ein oder lade ein Backup.
player-switch = Spieler wechseln
player-switched = Auf diesem Gerät bist du jetzt dieser Spieler.
player-show-code = Code anzeigen
player-code =
    { $code }
    Wer diesen Code hat, gilt als du. Gib ihn nur auf deinen eigenen Geräten ein.
player-code-copied = Code kopiert. Behalte ihn für dich.
player-sending = Zeiten senden
player-export = Daten exportieren
player-erase = Daten löschen
player-erase-about = Deine Zeiten, Strecken, Likes und Meldungen werden endgültig von { $server } gelöscht, und das Spiel sendet nichts mehr. Was auf diesem Gerät ist, bleibt.
player-erase-now = Alles löschen
player-erasing = Moment, deine Daten werden gelöscht.
player-erased = Alles, was du gesendet hast, ist gelöscht.
player-none = Du hast noch nichts gesendet.

gallery = Galerie
gallery-search = Name oder Autor suchen
gallery-show = Zeigen
gallery-mine = Meine
gallery-with = Merkmal
gallery-anything = Beliebig
gallery-daily = Strecke des Tages
gallery-empty = Noch keine Strecken hier. Zeichne eine im Editor, fahr eine Runde und lade sie hoch.
gallery-caption =
    { $maker } · { $length } · { $likes ->
        [one] 1 Like
       *[other] { $likes } Likes
    }
gallery-by = Von { $maker }
gallery-remix-of = Remix zu { $name } von { $maker }
gallery-likes =
    { $count ->
        [one] Ein Like
       *[other] { $count } Likes
    }
gallery-like = Liken
gallery-unlike = Gefällt dir
gallery-remix = Remix
gallery-remix-name = { $name } Remix
gallery-version = Version
gallery-report = Melden
gallery-report-about = Was stimmt mit dieser Strecke nicht? Deine Meldung geht an den Betreiber des Servers.
gallery-reported = Danke. Die Strecke wurde gemeldet.
gallery-withdraw = Zurückziehen
gallery-withdraw-about = Alle Versionen dieser Strecke verschwinden aus der Galerie, samt Likes und Link. Deine eigene Datei bleibt.
gallery-withdraw-now = Ja, zurückziehen
gallery-withdrawn = Die Strecke ist nicht mehr in der Galerie.
publish = Hochladen
publish-about = Die Strecke wird veröffentlicht: Alle auf { $server } können sie fahren und remixen, wobei du genannt wirst. Deine Runde ist die erste Zeit darauf. Erneutes Hochladen unter demselben Namen ergibt eine neue Version. Deine eigenen Modelle sind nicht dabei.
publish-name = Name der Strecke
publish-now = Jetzt hochladen
publish-needs-name = Gib der Strecke erst einen Namen.
publish-needs-lap = Fahr im Serienauto eine ganze Runde auf dem jetzigen Stand der Strecke und lade sie dann hoch.
share-published = Diese Strecke steht in der Galerie unter { $link }

## Families. Each attribute is a name that files or the kit use.

class =
    .club = Club
    .sport = Sport
    .pro = Profi

medal =
    .ace = Ass
    .gold = Gold
    .silver = Silber
    .bronze = Bronze

gesture =
    .launch = Start
    .drift = Drift
    .gear = Schalten
    .landing = Landung

trial =
    .drift = Driftprüfung
    .boost = Boostprüfung
    .gear = Schaltprüfung
    .launch = Startprüfung
    .fork = Abzweigprüfung
    .hazard = Hindernisprüfung
    .landing = Landeprüfung
    .pass = Überholprüfung

trial-about =
    .drift = Lass auf den gelben Streifen los und drücke am Pfeil.
    .boost = Du hast drei Boosts. Zum Zünden lupfe die Taste: kurz loslassen, wieder drücken. Am meisten bringen sie nach der Kehre und bergauf.
    .gear = Lass auf den blauen Streifen los und drücke an den Pfeilen.
    .launch = Finger weg von der Taste, bis die Ampel grün wird. Drücke genau dann.
    .fork = Lass in der markierten Zone vor dem Schild los und drücke wieder, um weiterzufahren.
    .hazard = Wer die Taste nur hält, kracht in beide Tore. Lass los, um später anzukommen, oder booste, um früher da zu sein.
    .landing = Lass in der Luft los und drücke, wenn die Räder aufsetzen.
    .pass = Lupfe die Taste dicht hinter einem Rivalen, dann schert dein Auto aus und überholt.

duel-stranger =
    .magpie = Das glänzt aber schön. Wenn du verlierst, gehört es mir.
    .marmalade = Ellbogen raus, Schätzchen. Höflich kann ich nicht.
    .lagoon = Nach dir. Nein, wirklich. Na gut, wenn du darauf bestehst.
    .flamingo = Boosts sparen? Das Leben ist kurz.
    .orchid = Du darfst mein Heck bewundern, so lange du willst.
    .gecko = Ich habe mir deine Kurven angesehen. Interessant.
    .hornet = Geh mir aus dem Weg, oder ich räume dich weg.
    .blue-jay = Von dir reden also alle.

duel-smug =
    .magpie = Noch nicht genug? Nimm die Pole. Ich kann es mir leisten.
    .marmalade = Starte ruhig vorn, Schätzchen. Helfen wird es nicht.
    .lagoon = Tut mir leid wegen neulich. Bitte, nimm die Pole.
    .flamingo = Das war lustig! Fahr vor, ich jage dich.
    .orchid = Die erste Kurve darfst du anführen.
    .gecko = Nimm die Pole. Ich will dich von hinten studieren.
    .hornet = Die Pole gehört dir. Ich mag bewegliche Ziele.
    .blue-jay = Starte vorn. Diesmal hätte ich gern ein echtes Rennen.

duel-sore =
    .magpie = Den Sieg hast du geklaut. Ich habe geübt.
    .marmalade = Geschlagen, in meinem Alter! Ich habe Fahrstunden genommen.
    .lagoon = Gut gemacht neulich. Ich fürchte, ich bin besser geworden.
    .flamingo = Schluss mit lustig. Ich habe trainiert.
    .orchid = Mich überholt niemand zweimal.
    .gecko = Ich habe meinen Fehler gefunden. Er ist behoben.
    .hornet = Du hattest Glück. Jetzt bin ich sauer. Und schneller.
    .blue-jay = Gut. Endlich ein Grund, mich anzustrengen.

cosmetic-kind =
    .paint = Lack
    .livery = Design
    .horn = Hupe
    .trail = Schweif

cosmetic =
    .racing-red = Rennrot
    .snow = Schnee
    .lime = Limette
    .navy = Marine
    .mint = Minze
    .plum = Pflaume
    .sky = Himmel
    .forest = Wald
    .coal = Kohle
    .copper = Kupfer
    .silver = Silber
    .gold = Gold
    .chalk = Kreide
    .wasp = Wespe
    .shadow = Schatten
    .surf = Brandung
    .candy = Bonbon
    .pinstripe = Nadelstreifen
    .eclipse = Finsternis
    .sunburst = Sonnenkranz
    .silent = Stumm
    .beep = Tut-tut
    .lorry = Laster
    .bicycle = Fahrrad
    .fanfare = Fanfare
    .carousel = Karussell
    .ice = Eis
    .ember = Glut
    .venom = Gift
    .violet = Violett
    .rose = Rosé
    .rainbow = Regenbogen

twist =
    .turbo = Turbo
    .rationed = Sparflamme
    .traffic = Verkehr
    .flat-out = Vollgas
    .tightrope = Drahtseilakt
    .bumpers = Autoscooter
    .long-haul = Langstrecke

twist-about =
    .turbo = Deine Boost-Leiste füllt sich von selbst.
    .rationed = Drei Boosts und keiner mehr.
    .traffic = Fünf langsame Rivalen sind dir im Weg.
    .flat-out = Du fährst ein Auto der Profi-Klasse.
    .tightrope = Einmal falsch gedrückt, und die Boost-Leiste ist leer.
    .bumpers = Drei Rivalen, und jeder Rempler ist ein harter.
    .long-haul = Die Straße ist fast doppelt so lang.

weekday =
    .d1 = Montag
    .d2 = Dienstag
    .d3 = Mittwoch
    .d4 = Donnerstag
    .d5 = Freitag
    .d6 = Samstag
    .d7 = Sonntag
weekday-short =
    .d1 = Mo
    .d2 = Di
    .d3 = Mi
    .d4 = Do
    .d5 = Fr
    .d6 = Sa
    .d7 = So

month =
    .m1 = Januar
    .m2 = Februar
    .m3 = März
    .m4 = April
    .m5 = Mai
    .m6 = Juni
    .m7 = Juli
    .m8 = August
    .m9 = September
    .m10 = Oktober
    .m11 = November
    .m12 = Dezember

handicap =
    .none = Keine
    .newcomer = Neuling
    .child = Kind

handicap-about =
    .newcomer = Ein Beifahrer drückt, wo du es verpasst, wenn auch etwas spät, und zündet deine Boosts.
    .child = Halte einfach die Taste oder trommle darauf. Ein Beifahrer sorgt für gutes Timing.

team =
    .none = Keins
    .sun = Sonne
    .moon = Mond

mode =
    .circuit = Rundkurs
    .time-trial = Zeitfahren
    .sprint = Sprint
    .survival = Überleben

cup =
    .sunday = Sonntags-Cup
    .daredevil = Draufgänger-Cup
    .midnight = Mitternachts-Cup
    .crossroads = Scheideweg-Cup

level =
    .easy = Leicht
    .medium = Mittel
    .hard = Schwer
    .expert = Experte
    .hold = Halten
    .tap = Tippen

quality =
    .auto = Auto
    .low = Niedrig
    .medium = Mittel
    .high = Hoch

theme =
    .alpine = Alpen
    .desert = Wüste
    .coast = Küste
    .neon = Neon
    .farm = Bauernhof
    .forest = Wald
    .city = Stadt
    .canyon = Canyon
    .dunes = Dünen
    .autumn = Herbst
    .glacier = Gletscher
    .prairie = Prärie

surface =
    .tarmac = Asphalt
    .dirt = Schotter
    .grass = Gras
    .ice = Eis
    .wet = Nass
    .snow = Schnee
    .boost = Boost

edge =
    .rail = Planke
    .verge = Bankett
    .wall = Mauer
    .fence = Zaun
    .hay = Heu
    .rock = Fels
    .drop = Abgrund

hazard =
    .gate = Tor
    .log = Stamm
    .train = Zug
    .drawbridge = Zugbrücke
    .boulder = Felsbrocken
    .oil = Öl
    .cones = Pylonen

scenery =
    .tree = Baum
    .bush = Busch
    .rock = Fels
    .building = Gebäude
    .stand = Tribüne
    .arch = Bogen
    .sign = Schild
    .water = Wasser
    .windmill = Windmühle
    .barn = Scheune
    .balloon = Ballon
    .pyramid = Pyramide
    .obelisk = Obelisk
    .skeleton = Skelett
    .great-tree = Riesenbaum
    .lookout = Ausguck
    .sawmill = Sägewerk
    .ferris-wheel = Riesenrad
    .pier = Seebrücke
    .liner = Dampfer
    .volcano = Vulkan
    .galleon = Galeone
    .sun = Sonne
    .blimp = Zeppelin
    .floodlight = Flutlicht
    .eagle = Adler
    .cable-car = Seilbahn
    .chapel = Kapelle
    .clock-tower = Uhrturm
    .crane = Kran
    .hoodoo = Felsnadel
    .waterfall = Wasserfall
    .lighthouse = Leuchtturm
    .whale = Wal
    .knot = Knoten
    .spire = Spitzturm
    .big-top = Zirkuszelt
    .carousel = Karussell
    .keep = Bergfried
    .turret = Türmchen
    .stones = Steinkreis
    .station = Bahnhof
    .viaduct = Viadukt
    .snowman = Schneemann
    .icefall = Eisfall
    .tornado = Tornado
    .turbine = Windrad
    .silos = Silos

time =
    .day = Tag
    .dusk = Abend
    .night = Nacht
    .dawn = Morgen

weather =
    .clear = Klar
    .rain = Regen
    .snow = Schnee

shot =
    .chase = Verfolger
    .trackside = Streckenrand
    .orbit = Orbit
    .crane = Kran

activity =
    .idle = Stehen
    .walk = Gehen
    .flee = Fliehen
    .cheer = Jubeln

prop =
    .bale = Ballen
    .banner = Banner
    .barrel = Fass
    .cone = Pylone
    .crate = Kiste
    .lamp = Laterne
    .pumpkin = Kürbis
    .tombstone = Grabstein

colour =
    .red = Rot
    .orange = Orange
    .yellow = Gelb
    .green = Grün
    .cyan = Türkis
    .blue = Blau
    .purple = Lila
    .pink = Pink
    .brown = Braun
    .white = Weiß
    .grey = Grau
    .black = Schwarz

car-state =
    .idle = Leerlauf
    .driving = Fährt
    .braking = Bremst
    .drifting = Driftet
    .airborne = In der Luft
    .finished = Im Ziel

action =
    .throttle = Gas
    .brake = Bremse
    .left = Links
    .right = Rechts
    .drift = Drift
    .jump = Sprung
    .boost = Boost
    .rescue = Bergung
    .restart = Neustart
    .camera = Kamera
    .look-back = Rückblick

key =
    .Up = Hoch
    .Down = Runter
    .Left = Links
    .Right = Rechts
    .Space = Leertaste
    .Enter = Enter
    .Tab = Tab
    .Backspace = Rücktaste
    .Delete = Entf
    .Insert = Einfg
    .Home = Pos1
    .End = Ende
    .Escape = Esc
    .PageUp = Bild auf
    .PageDown = Bild ab
    .ShiftLeft = Umschalt links
    .ShiftRight = Umschalt rechts
    .ControlLeft = Strg links
    .ControlRight = Strg rechts
    .AltLeft = Alt links
    .AltRight = Alt Gr

pad-button =
    .South = Süd
    .East = Ost
    .North = Nord
    .West = West
    .Select = Select
    .Start = Start
    .LeftTrigger = Linker Bumper
    .RightTrigger = Rechter Bumper
    .LeftTrigger2 = Linker Trigger
    .RightTrigger2 = Rechter Trigger
    .LeftThumb = Linker Stick
    .RightThumb = Rechter Stick
    .DPadUp = D-Pad oben
    .DPadDown = D-Pad unten
    .DPadLeft = D-Pad links
    .DPadRight = D-Pad rechts

content-name =
    .three-bends = Drei Kehren
    .hill-start = Bergstart
    .salt-flat = Salzwüste
    .drag-strip = Viertelmeile
    .headland = Landzunge
    .gatehouse = Torhaus
    .double-leap = Doppelsprung
    .rush-hour = Stoßzeit
    .gridlock = Stauviertel
    .boardwalk = Promenade
    .sun-bowl = Sonnenkessel
    .canyon-leap = Canyonsprung
    .night-coaster = Nachtachterbahn
    .dune-rollers = Dünenwellen
    .crossover = Brückenkreuz
    .trefoil = Dreiblatt
    .loop-island = Loopinginsel
    .clover-meadow = Kleewiese
    .eagle-ridge = Adlergrat
    .lighthouse = Leuchtturm
    .avalanche-pass = Lawinenpass
    .gridlock-classic = Stauviertel Classic
    .boardwalk-classic = Promenade Classic
    .sun-bowl-classic = Sonnenkessel Classic
    .canyon-leap-classic = Canyonsprung Classic
    .castle-keep = Ritterburg
    .night-coaster-classic = Nachtachterbahn Classic
    .dune-rollers-classic = Dünenwellen Classic
    .crossover-classic = Brückenkreuz Classic
    .bay-junction = Buchtdreieck
    .trefoil-classic = Dreiblatt Classic
    .loop-island-classic = Loopinginsel Classic
    .clover-meadow-classic = Kleewiese Classic
    .playground = Testgelände
    .eagle-ridge-classic = Adlergrat Classic
    .lighthouse-classic = Leuchtturm Classic
    .twister = Windhose
    .bruiser = Raufbold
    .comet = Komet
    .flea = Floh
    .mammoth = Mammut
    .pepper = Pfeffer
    .blue-jay = Blauhäher
    .hornet = Hornisse
    .gecko = Gecko
    .orchid = Orchidee
    .flamingo = Flamingo
    .lagoon = Lagune
    .marmalade = Marmelade
    .magpie = Elster

content-about =
    .bruiser = Ein Muscle-Car mit Heckantrieb: am schnellsten und am leichtesten querzustellen
    .comet = Ein Rallyeauto mit Allrad, sicher auf jedem Untergrund
    .flea = Ein winziges Kart: beim Start vorn und am wendigsten, aber leicht wegzuschubsen
    .mammoth = Ein schwerer, weich gefederter Truck: rempelt Rivalen weg, ignoriert Schotter, springt am höchsten
    .pepper = Ein Kompakter mit Frontantrieb, der viel Grip hat und auf den Punkt bremst

tuning-table =
    .model = Modell
    .body = Chassis
    .steering = Lenkung
    .air = Luft
    .front = Vorn
    .rear = Hinten
    .drift = Drift
    .one_button = Eine Taste
    .rival = Fahrstil

tuning-key =
    .lane_spread = Spurstreuung
    .correction = Korrektur
    .separation = Abstand
    .cornering = Kurventempo
    .braking = Bremsen
    .daring = Wagemut
    .drifting = Driften
    .aggression = Aggressivität
    .mistakes = Fehler
    .timing = Timing
    .patience = Geduld
    .scale = Maßstab
    .turn = Drehung
    .offset = Versatz
    .mass = Masse
    .size = Größe
    .centre_of_mass = Schwerpunkt
    .top_speed = Höchsttempo
    .drag = Luftwiderstand
    .rolling_resistance = Rollwiderstand
    .downforce = Abtrieb
    .lean = Neigung
    .stability = Stabilität
    .off_road = Gelände
    .lock = Einschlag
    .rate = Lenktempo
    .righting = Aufrichten
    .control = Kontrolle
    .position = Position
    .radius = Radius
    .tyre_mass = Reifenmasse
    .powered = Angetrieben
    .drive = Antrieb
    .torque = Drehmoment
    .brake = Bremse
    .grip = Grip
    .traction = Traktion
    .spring = Feder
    .damping = Dämpfung
    .rest_length = Ruhelänge
    .max_length = Max. Länge
    .jump_spring = Sprungfeder
    .jump_damping = Sprungdämpfung
    .jump_rest_length = Sprung-Ruhelänge
    .jump_max_length = Sprung-Maximallänge
    .angle = Winkel
    .pull = Zug
    .scrub = Verlust
    .charge = Aufladung
    .boost_time = Boost-Dauer
    .boost_push = Boost-Schub
    .boost_speed = Boost-Tempo
    .look_ahead = Vorausschau
    .look_time = Vorlaufzeit
    .least_throttle = Mindestgas
    .most_throttle = Höchstgas
    .build_time = Aufbauzeit
    .fade_time = Abklingzeit
    .idle_brake = Motorbremse
    .corner_limit = Kurvenlimit
    .recovery = Abfangen

tuning-hint =
    .lane_spread = wie weit er von der Linie abweichen mag: 0 gar nicht, 1 bis zum Rand
    .correction = m/s² mehr Querbeschleunigung je Meter neben seiner Linie
    .separation = m Luft, die er neben anderen Autos lässt
    .cornering = Anteil des Grips, den er nutzt
    .braking = Anteil der Bremskraft, den er nutzt
    .daring = Anteil des Höchsttempos, den er nutzt
    .drifting = Anteil der Kurven, in denen er driftet, und der übrigen Marken, die er nutzt
    .aggression = wie gern er verteidigt, angreift und rempelt; er fährt auch dichter auf
    .timing = s, die er an Marken zu früh oder zu spät drücken kann
    .patience = 0 zündet jeden Boost sofort, 1 spart ihn für die beste Stelle
    .mistakes = Anteil der Kurven, die er falsch einschätzt und langsam nimmt
    .rival_least_throttle = so viel Gas gibt er mindestens, außer beim Bremsen
    .rival_most_throttle = so viel Gas gibt er höchstens
    .scale = Meter je Einheit des Modells
    .turn = Grad, damit es nach +Z zeigt
    .offset = m: rückt es über den Ursprung des Autos
    .mass = kg, ohne Reifen; entscheidet, wer beim Rempeln gewinnt
    .size = m: Breite, Höhe, Länge
    .centre_of_mass = m: links, oben, vorn
    .top_speed = m/s
    .drag = m/s² Verlust durch die Luft bei Höchsttempo
    .rolling_resistance = m/s² Verlust bei jedem Tempo
    .downforce = Zusatzgewicht bei Höchsttempo, als Anteil des Eigengewichts
    .lean = wie stark die Reifen das Chassis neigen, von 0 bis 1
    .stability = rad/s: wie fest ein Rutscher abgefangen wird
    .off_road = Anteil des Nachteils auf Schotter und Gras, der entfällt
    .lock = Grad je nach Tempo in m/s
    .rate = volle Einschläge pro Sekunde
    .righting = rad/s: wie schnell es sich ausrichtet
    .control = Grad an Nicken und Gieren, die der Fahrer beisteuern kann
    .position = m: oberes Ende der linken Federung
    .radius = m
    .tyre_mass = kg je Reifen; schwere Reifen springen über Buckel
    .powered = ob der Motor diese Räder antreibt
    .drive = m/s² bei Vollgas
    .torque = Anteil des Antriebs je nach Anteil des Höchsttempos
    .brake = m/s² bei Vollbremsung
    .grip = Reibung auf Asphalt
    .traction = Anteil des Grips je nach Schräglauf in Grad
    .spring = Hz
    .damping = 1 verhindert gerade das Nachwippen
    .rest_length = m, ohne Last
    .max_length = m, ausgefedert
    .jump_spring = Hz, im Sprung
    .angle = Driftwinkel in Grad, nach außen und innen gelenkt
    .pull = Anteil des Grips, der das Auto dreht, nach außen und innen gelenkt
    .scrub = Anteil des Tempos, der pro Sekunde verloren geht
    .charge = Sekunden harter Kurvenfahrt je Stufe
    .boost_time = Sekunden Boost je Stufe
    .boost_push = m/s²
    .boost_speed = m/s über Höchsttempo
    .look_ahead = m bis zum Lenkziel
    .look_time = Sekunden Fahrweg, die dazukommen
    .least_throttle = was ein Druck sofort gibt
    .most_throttle = worauf es ansteigt
    .build_time = s
    .fade_time = s, bis der Antrieb nach dem Loslassen abklingt
    .idle_brake = Anteil der Vollbremsung, der dann folgt
    .corner_limit = Anteil des Grips, den die Bremsautomatik zulässt; über 1 nur mit Drift
    .recovery = Anteil, auf den es abbremst, wenn es ohne Drift in die Kurve geht

tuning-part =
    .width = Breite
    .height = Höhe
    .length = Länge
    .out = außen
    .in = innen
    .tier-1 = Stufe 1
    .tier-2 = Stufe 2
    .tier-3 = Stufe 3
    .left = links
    .up = oben
    .forward = vorn

emote =
    .hello = Hallo!
    .good-luck = Viel Glück!
    .well-done = Gut gemacht!
    .oops = Hoppla!
    .hurry = Los geht's!
    .again = Noch eins?

api-problem =
    .missing = Das ist nicht mehr auf dem Server.
    .no-route = Dieser Server hat weder Ranglisten noch Galerie.
    .no-boards = Dieser Server hat nur Räume.
    .banned = Du bist auf diesem Server gesperrt.
    .hidden = Der Betreiber des Servers hat deine Strecke mit diesem Namen ausgeblendet.
    .not-yours = Nur ihr Autor kann eine Strecke ändern.
    .busy = Der Server ist ausgelastet. Versuch es gleich noch mal.
    .disk-full = Der Speicher des Servers ist voll. Versuch es später wieder.
    .no-database = Der Server erreicht seine Datenbank nicht. Versuch es später wieder.
    .too-large = Das ist zu groß für den Server.
    .too-long = Fahrten über eine halbe Stunde werden nicht gewertet.
    .other-rules = Auf dem Server gelten andere Regeln. Switchback braucht dort oder bei dir ein Update.
    .tuned-car = Nur ungetunte Serienautos werden gewertet.
    .altered-road = Auf dem Server hat eine andere Straße diesen Namen.
    .unknown-road = Diese Strecke ist nicht in der Galerie.
    .early = Auf dem Server hat dieser Tag noch nicht begonnen.
    .slowed = Ein verlangsamtes Spiel wird nicht gewertet.
    .mismatch = Der Server kommt mit deinen Eingaben nicht auf deine Zeit.
    .copied = Genau diese Fahrt hat schon jemand anderes gesendet.

rank-unfit =
    .tuned-car = Nicht gewertet: Auto getunt
    .slowed = Nicht gewertet: Spiel verlangsamt
    .unfinished = Nicht gewertet: nicht im Ziel

gallery-order =
    .new = Neue
    .popular = Beliebte
    .short = Kürzeste
    .long = Längste

gallery-feature =
    .circuit = Rundkurs
    .point-to-point = Von A nach B
    .jump = Sprung
    .loop = Looping
    .corkscrew = Schraube
    .wall-ride = Steilwand
    .fork = Abzweig
    .hazard = Hindernisse
    .tunnel = Tunnel

gallery-complaint =
    .offensive = Anstößig
    .stolen = Geklaut
    .spam = Spam
