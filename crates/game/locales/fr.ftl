### French, model-translated from en.ftl. No native speaker has checked it.

## Counts, and messages of several lines

ordinal-suffix =
    { NUMBER($place, type: "ordinal") ->
        [one] er
       *[other] e
    }
ordinal = { $place }{ ordinal-suffix }
rival-count =
    { $count ->
        [0] Aucun
       *[other] { $count }
    }
cup-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
flyover-laps =
    { $laps ->
        [one] { $length }, { $laps } tour
       *[other] { $length }, { $laps } tours
    }
editor-problems =
    { $count ->
        [one] { $count } problème : voir
       *[other] { $count } problèmes : voir
    }
import-stray-points =
    { $count ->
        [one] { $count } point aberrant ignoré.
       *[other] { $count } points aberrants ignorés.
    }
import-no-fix =
    { $count ->
        [one] { $count } ligne sans position ignorée.
       *[other] { $count } lignes sans position ignorées.
    }
import-filled-cells =
    { $count ->
        [one] { $count } cellule vide complétée.
       *[other] { $count } cellules vides complétées.
    }
import-stops =
    { $count ->
        [one] { $count } arrêt ignoré.
       *[other] { $count } arrêts ignorés.
    }
import-laps =
    { $count ->
        [one] Un tour conservé.
       *[other] { $count } tours fondus en un tour moyen.
    }
import-eased-corners =
    { $count ->
        [one] { $count } virage adouci : trop serré pour la largeur de la route.
       *[other] { $count } virages adoucis : trop serrés pour la largeur de la route.
    }
finale-figures =
    { $merging }
    Rendus de la foule visible : { $crowd }
    Total des rendus : { $draws }
    Image : { $milliseconds } ms
geometry-figures =
    { $radius }
    Roue gauche { $left }°
    Roue droite { $right }°

## Units, names and errors

error-other = Ça n’a pas marché : { $detail }
error-file = Impossible d’utiliser { $file } : { $detail }
error-storage = Impossible d’enregistrer { $file }. { $cause }
storage-full = Le stockage de cet appareil est plein.
storage-blocked = Le stockage de cet appareil est bloqué ou en lecture seule.
storage-in-use = Un autre programme l’a ouvert.
error-grid = La grille de ce circuit ne peut accueillir que { $room } des { $cars } voitures. Réduis leur nombre.
code-not-a-code = Ce n’est ni un code de partage, ni un lien qui en contient un.
code-too-long = C’est trop long pour un code de partage.
code-damaged = Le code de partage est abîmé ou incomplet. Copie-le à nouveau en entier.
code-newer = Ce code de partage vient d’une version plus récente de Switchback. Ouvre-le avec celle-ci.
refusal-too-long = Un circuit ne peut pas dépasser 100 km
refusal-out-of-range = Cela dépasse les limites d’un circuit
refusal-no-such-point = Ce point n’existe pas
refusal-no-road = Trace d’abord une route
refusal-too-near = C’est trop près du dernier point
refusal-boost = Une dalle boost exige une route simple
refusal-start = Le départ exige une route simple
refusal-no-room = Pas de place ici. Il faut une longue ligne droite, loin du départ.
refusal-no-fork = Pas de place ici pour une route annexe. Il faut un terrain dégagé, loin du départ et des autres fourches.
refusal-no-hazard = Pas de place ici pour un obstacle. Il faut une route simple, loin du départ, des cascades et des autres obstacles.
refusal-no-turn = Un wall ride exige un long virage, loin du départ
refusal-short-stretch = Choisis un tronçon plus long
refusal-side-road = Seulement sur l’axe principal
refusal-no-fix = Impossible de réparer sans gâcher ta création. Déplace les points voisins.
scene-out-of-range = Il faut une valeur entre { $least } et { $most }
scene-full = La scène ne peut pas en contenir plus
unit-metres = { $value } m
unit-kilometres = { $value } km
unit-degrees = { $value }°
unit-percent = { $value } %
on = Oui
off = Non
venue-seeded = { $mode }, graine { $seed }
name-numbered = { $name } ({ $number })
unit-seconds = { $value } s
replay-unfinished = abandon
replay-title = { $venue }, { $car }, { $result }
replay-older = { $title } (règles { $version })

## Devices

controls-one-button = Un bouton
controls-full = Complètes
no-key = sans touche
device-key = Touche { $key }
device-letters = WASD
device-arrows = Flèches
device-pad = Manette { $number }
device-touch = Tactile
device-phone = Mobile { $number }
device-vacant = Appuie pour jouer

## Cameras and names on the road

camera-chase = Poursuite
camera-bonnet = Capot
camera-overhead = Aérienne
camera-back = Arrière
camera-tv = TV
camera-free = Libre
zone-banked-turn = Virage relevé
zone-boost = Boost
zone-skid-pad = Aire de drift
zone-slalom = Slalom
zone-ramps = Tremplins
zone-bumps = Bosses
zone-slope = Pente
player-number = Joueur { $number }
player-you = Toi
rival-numbered = { $name } { $number }

## Menus and tools

focus-on = Sur { $item }
scene-surface = Scène
skip = Passer
press-to-skip = Appuie pour passer
page = Page
page-of = { $page } sur { $pages }
back = Retour
screen-heading = Écran { $heading }
tool-down = { $tool } : moins
tool-up = { $tool } : plus
name = Nom
menu-value = { $caption } : { $value }
menu-row = { $label }, ligne { $number }
menu-previous = { $caption } : précédent

## The HUD

timing-perfect = PARFAIT !
timing-early = TÔT
timing-late = TARD
timing-too-early = TROP TÔT
timing-too-late = TROP TARD
timing-no-mark = PAS DE REPÈRE
timing-gained = Gain : { $seconds } s
timing-spoken = { $gesture } { $word } { $error }
gesture-launch = DÉPART
gesture-drift = DRIFT
gesture-gear = RAPPORT
gesture-landing = ATTERRISSAGE
blip-pass = DOUBLER
blip-shove = POUSSER
blip-block = BLOQUER
blip-empty = PAS DE BOOST
habit-shoves = Pousse
habit-blocks = Bloque
habit-saves = Garde ses boosts
habit-spends = Booste aussitôt
habit-gives-way = Laisse passer
habit-steady = Tranquille
timing-lift-sooner = RELÂCHE PLUS TÔT
mark-lift = RELÂCHE
mark-press = APPUIE
fork = Fourche
fork-hold = MAINTIENS
fork-main-road = Axe principal
fork-side-road = Route annexe
fork-shorter = { $metres } de moins. { $catch }
fork-longer = { $metres } de plus. { $catch }
fork-narrow = Étroite
fork-guarded = Gardée
fork-gap = Brèche
fork-gap-boost = La brèche exige un boost
fork-gap-too-wide = Brèche trop large
gap-boost = BOOSTE !
hazard-clear = VOIE LIBRE
hazard-boost = BOOSTE OU RELÂCHE
banner-author-beaten = Tu as battu l’auteur !
hud-author = Auteur { $time }
lesson-hold = MAINTIENS
lesson-let-go = RELÂCHE
lesson-press = APPUIE !
lesson-blip = COUP DE GAZ !
lesson-blip-how = relâche et rappuie, vite
lesson-anywhere = n’importe où
lesson-any-key = une touche
lesson-done = { $prompt } Réussi
hud-boost = BOOST
hud-boosts =
    { $count ->
        [one] { $count } boost
       *[other] { $count } boosts
    }
hud-streak = ×{ $count }
hud-slipstream = ASPIRATION
hud-attacking = À l’attaque !
hud-position = Position : { $place }
hud-reading = { $label } { $value }
hud-lap = Tour
hud-to-go = Reste
hud-metres = Mètres
hud-time = Temps
hud-to-beat = À battre
hud-last = Dernier
hud-best = Meilleur
unit-mph = mph
unit-milliseconds = { $value } ms
unit-kmh = km/h
hud-speed = { $speed } { $unit }
hud-seat = { $player } : { $device }
help-one-button-touch = Maintiens l’écran. Relâche sur les bandes, appuie sur la flèche. Coup de gaz pour booster.
help-one-button = Maintiens une touche. Relâche sur les bandes, appuie sur la flèche. Coup de gaz pour booster.
help-full-touch = La direction à gauche, les gaz à droite.
help-full = { $throttle } : gaz, { $left } et { $right } : direction, { $drift } : drift, { $jump } : saut, { $boost } : boost.
unit-gravities = { $value } g
banner-go = PARTEZ !
banner-ready = APPUIE POUR PARTIR
banner-out = K.-O. !
banner-last-left = DERNIER EN PISTE !
banner-finish = ARRIVÉE !
banner-shortcut = RACCOURCI +{ $distance }
banner-near-miss = DE JUSTESSE !
banner-life-back = UNE VIE EN PLUS !
banner-shoved = { $name } te pousse
banner-rescue = RETOUR EN PISTE
banner-wrong-way = CONTRESENS
banner-edge = LE VIDE APPROCHE
banner-final-lap = DERNIER TOUR
banner-lap = TOUR { $lap }
pause = Pause
player-wins = { $player } GAGNE !
seat-out = { $number } K.-O.
seat-vacant = { $number } Appuie
hud-edge = VIDE { $distance }
touch-go = Gaz
medal-time = { $medal } { $time }
hud-ghost = Fantôme { $time }
hud-older-ghost = Fantôme (anciennes règles)

## Storage and sharing

restore-failed = La sauvegarde n’a pas été restaurée : garde bien son fichier.
restored = Restauration terminée. Ajouts : { $added }. Copies numérotées à côté des tiennes : { $renamed }. Déjà là : { $known }.
restored-unreadable = Options et records illisibles, mis de côté : { $count }.
restored-settings = Ses options sont maintenant les tiennes.
restored-own-settings = Tes options ont été conservées.
restore-take-settings = Prendre ses options
tuning-refused = Valeur impossible : { $detail }
tuning-would-overwrite = Non enregistré, pour ne pas écraser ta modification. Corrige d’abord le fichier.
stands-fault = Les tribunes gardent leur foule habituelle. { $cause }
open-with-its-files = Ouvre ce fichier avec les modèles qu’il mentionne. { $cause }
exported = Enregistré : { $file }
no-dialog-export = Le sélecteur de fichiers ne s’est pas ouvert. Installe xdg-desktop-portal ou zenity.
no-dialog-open = Le sélecteur de fichiers ne s’est pas ouvert. Installe xdg-desktop-portal ou zenity.
copied-link = Lien copié. Envoie-le à un ami.
not-copied = Copie impossible : ce navigateur bloque le presse-papiers.
link-lacks-set = Cette route est faite de tes propres pièces : elle ne s’ouvre qu’avec ce kit précis. Un fichier contient les deux.
link-lacks-models = Tes propres modèles n’y sont pas. Une sauvegarde les contient.
send-as-backup = Sauvegarder
props-fault = Il manque un objet. { $cause }
link-lacks-car = Ta voiture n’est pas de série : ni elle ni ton résultat ne sont inclus. Un fichier contient les deux.
link-lacks-both = Ce lien ne s’ouvre qu’avec tes propres pièces, et n’inclut ni ta voiture ni ton résultat. Un fichier contient le tout.
send-as-file = Envoyer un fichier
link-missing-set = Cette route est faite de pièces perso que tu n’as pas, ou que tu as modifiées depuis. Demande-la en fichier.
scanning-on-by-pointer = Défilement activé : touche l’écran quand ton choix est en surbrillance. Maintiens 3 secondes pour le désactiver.
scanning-off = Défilement désactivé.
settings-reset = Options par défaut
settings-were-reset = Les options sont réinitialisées. Celles qui étaient abîmées sont mises de côté, et incluses dans les sauvegardes.
car-tuned = { $name } (préparée)
car-saved = Enregistré : { $name }
car-unsaved = { $name } disparaîtra à la fermeture du jeu. Tu veux la garder ?
car-keep = La garder
copied-code = Code copié. Envoie-le à un ami.
nothing-to-paste = Copie d’abord un code de partage ou un lien
document-gone = { $file } n’existe plus
document-forked = Un autre onglet a modifié ce fichier : ta version devient une copie. Les deux sont conservées.
draft-failed = Tes modifications ne sont pas conservées.
document-saved-copy = Enregistré en copie, car un autre onglet a modifié l’original. Les deux sont conservés.
not-saved = Non enregistré.
scanning-on = Défilement activé : appuie quand ton choix est en surbrillance. Il se désactive dans Options.
model-warning = Modèle de cette voiture : { $detail }
challenge-other-road = La route de ce replay a été construite autrement qu’aujourd’hui : tu peux le regarder, mais pas le défier
storage-failed = { $outcome } { $cause } Télécharge une copie pour ne rien perdre.
download = Télécharger
storage-unkept = Tu peux jouer, mais tout ce qui est nouveau disparaîtra à la fermeture du jeu.
result-not-stored = Ce résultat n’est pas encore enregistré. Le jeu réessaie tant qu’il reste ouvert. { $cause }
document-draft-set-aside = Le fichier a changé depuis tes modifications non enregistrées : elles forment une copie dans la liste. Les deux sont conservés.
backup-lacks-model = Rien n’a été exporté, car il manque un modèle. { $cause }
backup-the-rest = Exporter le reste

## The title, and what is opened from outside

link-refused = Impossible d’ouvrir ce lien. { $cause }
shared-track = Circuit partagé
link-not-kept = Ce circuit est jouable, mais n’a pas été conservé.
link-kept = { $name } a rejoint tes circuits
imported-many = Fichiers importés : { $count }.
files-more-refused = Autres fichiers inutilisables : { $count }. Ouvre-les un par un pour savoir pourquoi.
too-many-players = Impossible de jouer à { $count } ; une course compte de 1 à { $most } joueurs
offer = À suivre
offer-first = Quatre courses aux points. Commence ici.
offer-streak =
    { $count ->
        [one] Fais la route du jour, et ça fera deux jours de suite
       *[other] Prolonge ta série de { $count } jours
    }
tile-career = Carrière
tile-career-about = Coupes, épreuves et duels, pour des étoiles
tile-quick-race = Course rapide
tile-quick-race-about = Un circuit au choix, des rivaux
tile-time-trial-about = En solo, pour les médailles, contre ton fantôme
tile-sprint-about = Arrive en tête sur une route qui se construit seule
tile-survival-about = Trois vies, sur une route qui s’effondre
tile-daily = Route du jour
tile-daily-about = Même route, même voiture, même variante pour tous
party = Fête
tile-party-about = En écran partagé, ou à huit sur une caméra
tile-garage = Garage
tile-garage-about = Choisis et essaie ta voiture
tile-editor = Éditeur
tile-editor-about = Cinq points font un circuit
replays = Replays
tile-replays-about = Tes records et ceux de tes amis
settings = Options
tile-settings-about = Commandes, son, image et accessibilité
more = Plus
tile-more-about = Codes de partage, fichiers, sauvegardes et studio
tile-paste = Coller un code
tile-paste-about = Cours sur le circuit ou la route d’un ami
open-file = Ouvrir fichier
tile-open-about = Un tracé, un circuit, une voiture, un replay, une scène, une pièce de route ou une sauvegarde
tile-export = Tout exporter
tile-export-about = Tes créations, tes victoires et ton identité en ligne, dans un seul fichier privé
tile-director = Studio
tile-director-about = Lance une voiture sur un trajet et filme-la
tile-finale = Parade
tile-finale-about = Le tour d’honneur au milieu des fans
tile-full-screen = Plein écran
tile-full-screen-about = L’activer ou le désactiver
tile-back-about = Vers l’écran titre
tile-quit = Quitter
tile-quit-about = Fermer le jeu
title-one-switch = Un seul contacteur ? Maintiens-le 3 secondes.
title-one-switch-touch = Un seul contacteur ? Maintiens ici 3 secondes.
tile-tracks-about = Tes circuits, et ceux que tu as supprimés

## Screen: belongings

your-cars = Tes voitures
your-scenes = Tes scènes
your-sets = Tes kits
your-replays = Tes replays
your-rivals = Tes rivaux
sets-about = Choisis un kit pour changer ses pièces, le renommer ou le supprimer.
sets-new = Copier l’original
rename-or-delete = Renommer ou supprimer
belongings-none = Tu n’as encore rien ici.
belongings-about = Choisis quoi renommer ou supprimer.
belongings-none-deleted = Ce que tu supprimes est gardé ici.
belonging-about = Ce que tu supprimes reste récupérable dans Corbeille.
belonging-deleted = Supprimé : { $name }
rename = Renommer
renamed = Nouveau nom : { $name }
rename-unchanged = Saisis d’abord un nouveau nom
rename-empty = Un nom exige au moins une lettre
rename-taken = Un autre kit porte ce nom
rename-unportable = Un nom de kit n’accepte que lettres simples, chiffres et espaces, sans barre oblique, deux-points ni point aux extrémités

## Screen: cups

cup-rivals = Rivaux : { $level }
cup-best = Ton record : { $place }
cup-go-on = { $points }, { $place }. Passe à la course { $number }
cup-restart = Recommencer
cup-restart-about = Si tu recommences, tu perds les points marqués. Ta meilleure place reste acquise.
cup-restart-now = Y renoncer
cup-card = { $cup }. { $status }
cup-champion = CHAMPION !
continue = Continuer
cup-raced-elsewhere = Cette manche a déjà été courue dans un autre onglet, et c’est ce résultat qui compte.
cup-standings = Classement
cup-after = Après la course { $number } sur { $races }
cups-own = Tes coupes
cups-own-about = Réunis quatre circuits en une coupe. Elle en garde une copie dans leur état actuel, sans tes propres modèles.
cup-new = Créer coupe
my-cup = Ma coupe
cup-delete-which = Choisis la coupe à supprimer. Ses résultats sont conservés.
cup-pick-tracks = Une coupe compte { $count } circuits. Touches-en un pour l’ajouter ou le retirer.
cup-podium = Podium
cup-next-race = Course suiv.

## Screen: director

my-scene = Ma scène
geometry-straight = Ligne droite
geometry-radius = Rayon { $metres } m
scenes-new = Nouvelle scène
scenes-finale = Une copie de la parade
scenes-about = Une voiture sur un trajet, et les caméras qui la filment.
timeline-shot = Plan { $number } : { $name }
timeline-key = Clé de vitesse { $number }
director-no-road = Pas encore de route. Traces-en une dans Trajet.
director-move-camera = Touche le sol pour déplacer la caméra
scenes = Scènes
director-path = Trajet
director-plan = Carte
director-lens = Objectif
undo = Annuler
redo = Rétablir
save = Sauver
exit = Quitter
play = Lecture
speed = Vitesse
length = Longueur
director-crowd = Foule
director-cheer = Ovation
director-dusk = Soir
director-day = Jour
director-circle = Cercle
unit-metres-a-second = { $value } m/s
unit-times = { $value }×
director-time = Instant
director-slide = Glisse
director-angle = Angle
director-distance = Distance
height = Hauteur
director-sweep = Balayage
director-rise = Montée
director-zoom = Zoom
director-watch = Regarder
director-show-tools = Afficher les outils
director-pick = Choix
director-picked = { $number }/{ $count }
scene-unsaved = La scène { $name } n’est pas enregistrée. Elle reste en brouillon.
scene-too-heavy = La scène est trop lourde : { $detail }
director-figures = Rendus { $draws } (foule { $crowd }) · Os { $joints } · Triangles { $triangles } · Textures { $megabytes } Mo
director-aim-car = Cible : auto
director-aim-point = Cible : point
director-aim-person = Cible : figurant
director-aim-hint = Touche la voiture, un figurant ou le sol
director-set = Plateau
director-drop-hint = Ouvre ta voiture, tes personnages et tes objets.
director-move-hint = Fais glisser l’objet, ou touche l’endroit voulu.
director-your-car = La tienne
director-open-car = Ouvrir auto
director-dressing = Habillage
director-prop = Objet
director-add-prop = Ajouter objet
director-open-prop = Ouvrir objet
director-turn = Rotation
director-size = Taille
director-copy = Copier
director-paint = Peindre
director-erase = Effacer
director-brush = Pinceau
director-paint-hint = Glisse sur le sol. Les figurants évitent la voiture et les caméras.
director-no-room = Pas de place pour { $count } d’entre eux. Peins une zone plus grande.
director-add-person = Ajouter
director-person-hint = Touche l’endroit où le placer.
director-in-the-way = Ce figurant gêne la voiture ou une caméra à { $time } s.
director-open-character = Ouvrir modèle
director-cast = Casting
director-people = Figurants
director-outfits = Tenues
director-outfit = Tenue
director-triangles = Triangles
director-doing = Action
director-face-car = Vers l’auto
director-phase = Phase
director-character = Personnage
director-no-clip = Aucune
director-no-limit = Illimité
director-export = Exporter
director-export-film = Exporter le film
director-land = Sol, lumières
director-joints = Os par rendu
director-report = Non inclus
omitted-part = { $detail }
omitted-land = Le film n’a ni route, ni terrain, ni lumières.
omitted-stands = Dans le film, les tribunes sont vides.
omitted-effects = Le film n’a ni ciel, ni brouillard, ni fumée, ni traces de pneus, ni feux stop, ni confettis.
delete = Supprimer
done = Terminé

## Screen: editor

track-draft = Brouillon
track-changed = Modifié
track-unreadable = Illisible
track-needs-mending = à réparer
track-caption = { $state }, { $size }
track-brought-back = { $name } est de retour
track-not-brought-back = Il est toujours dans la corbeille.
deleted-none = Les circuits que tu supprimes sont gardés ici.
deleted-about = Choisis ce que tu veux récupérer.
deleted-heading = Circuits supprimés
imported = Importé : { $name }.
import-off-lap = Portion hors du tour ignorée, comme une voie des stands : { $length }.
import-left-open = { $length } séparent ses extrémités : ce n’est pas une boucle.
import-between-edges = Le tracé passe à mi-chemin entre les bords de la route.
import-narrowed = Route réduite à { $length } de large, pour garder ses virages serrés.
import-one-run = Seul le premier parcours a été gardé.
import-widened = Route élargie à { $length }.
import-odd-size = { $length }, c’est inhabituel pour un tel circuit.
import-no-scale = Un dessin n’a pas d’échelle : celui-ci donne { $length }.
import-closed-gap = Écart de { $length } comblé entre ses extrémités.
import-moved-apart = Des tronçons côte à côte ont été écartés, sur { $length }.
import-length-changed = Le lissage a modifié sa longueur de { $percent } %.
import-unused-columns = Aucune altitude trouvée. Colonnes ignorées : { $names }.
reading-line = Ligne { $number } : { $length }
reading-named-line = Ligne { $number }, { $name } : { $length }
reading-heights = Altitudes
reading-widths = Largeurs
reading-longitude-first = Longitude, puis latitude
reading-latitude-first = Latitude, puis longitude
reading-metres = Mètres
reading-y-up = Y vertical
reading-z-up = Z vertical
reading-main = { $name } : { $length }
reading-lap = Autre boucle : { $length }
reading-named-lap = Par { $name } : { $length }
reading-scaled = Taille × { $scale }
reading-closed = Refermé en boucle
question = Quelle lecture ?
question-about = { $file } peut se lire de plusieurs façons.
track-unsaved = Le circuit { $name } n’est pas enregistré : Course rapide n’a pas cette version. Elle reste en brouillon.
editor-stands =
    { $count ->
        [one] Un de tes personnages remplit maintenant les tribunes.
       *[other] { $count } de tes personnages remplissent maintenant les tribunes.
    }
back-to-editor = Retour à l’éditeur
my-track = Mon circuit
editor-too-little = La route est trop courte ; touche le sol pour ajouter des points
editor-broken = La route a des défauts ; répare d’abord ce qui est signalé
editor-saved-broken = Enregistré. Il faudra le réparer avant d’y courir.
editor-mended = La route a d’abord été réparée. Annuler revient en arrière.
flaw-tight = Trop serré
flaw-steep = Trop raide
flaw-low = Passage trop bas
flaw-crowded = Pas de place ici
flaw-tangled = Trop emmêlé
flaw-jump = Saut infranchissable
flaw-run-up = Pas assez d’élan
flaw-start = Pas de place pour le départ
flaw-short = Trop court pour courir
flaw-fork-adrift = Ce bout est hors de la route
flaw-fork-start = Fourche trop près du départ
flaw-fork-stunt = Fourche : route simple requise
flaw-fork-overlap = Deux fourches trop proches
flaw-fork-close = Cette route annexe ne s’écarte pas assez
flaw-hazard = Obstacle inévitable
flaw-roof = Un saut heurte ce plafond
flaw-trap = Le rival s’est crashé ici
fix = RÉPARER
fix-problem = Réparer le défaut { $number } : { $problem }
editor-hint-start = Touche le sol pour placer le départ, ou dessine une boucle d’un seul trait
editor-hint-stretch = Touche le point à l’autre bout du tronçon
editor-hint-raise = Touche le sol ou glisse dessus. Une haute colline sur la route crée un tunnel.
editor-hint-brush = Touche le sol ou glisse dessus
editor-hint-place = Touche pour en placer un. Glisse pour peindre arbres, rochers ou bâtiments.
editor-hint-scenery = Choisis un élément à placer, ou touches-en un pour le modifier
editor-hint-prove = Signe, puis fais un tour en voiture de série pour établir le temps de l’auteur
editor-hint-again = Touche encore : la route suit
editor-hint-drag = Fais glisser un point pour le déplacer. Touche la route pour en ajouter un.
tracks = Circuits
share = Partager
editor-drive = Piloter
editor-timing = Un rival établit les temps des médailles
editor-surprise = Surprise
editor-open-ends = Ouvrir
editor-close-ends = Boucler
editor-reverse = Inverser
editor-all-widths = Largeurs
editor-see-all = Tout voir
editor-width = Largeur
editor-edges = Bords
editor-both-sides = Deux côtés
editor-left-side = Côté gauche
editor-right-side = Côté droit
editor-stunts = Cascades
editor-corkscrew = Vrille
editor-wall-ride = Wall ride
editor-size = Taille
editor-tunnel = Tunnel
editor-hazard = Obstacle
editor-period = Période
editor-phase = Début à
editor-more = Plus
editor-select = Sélection
editor-mirror = Miroir
editor-copied = Copié. Choisis un point, puis Plus et Coller.
editor-drive-here = Partir d’ici
editor-scenery = Décor
editor-own-model = Ton modèle
editor-landmark = Monument
editor-erase = Effacer
editor-sign-text = Texte
editor-land = Sol, ciel
editor-raise = Élever
editor-lower = Creuser
editor-level = Aplanir
editor-brush = Pinceau
editor-author = Auteur
editor-your-name = Ton nom
editor-prove = Valider
editor-proved = Temps de l’auteur : { $time }. Toute modification de la route l’efface.
editor-turn = Rotation
editor-boost-pad = Dalle boost
editor-bank = Dévers
editor-jump = Saut
editor-loop = Looping
editor-boost = Boost
editor-start = Départ
tracks-new = Nouveau
tracks-import = Importer
tracks-paste = Coller
tracks-copy = Copier
tracks-open = Ouvrir
tracks-deleted = Corbeille
track-copy-name = { $name } copie
track-copied = Enregistré : { $name }
track-deleted = Supprimé : { $name }. Récupère-le avec Annuler, ou à tout moment dans Corbeille.
track-not-deleted = Il sera de retour au prochain lancement du jeu.
track-changed-elsewhere = Un autre onglet vient de le modifier : il n’a pas été supprimé.
track-back-already = Un autre onglet l’a déjà récupéré.

## Screen: finale

merging-none = Non regroupé
merging-by-character = Regroupé par personnage
merging-by-outfit = Regroupé par tenue
merging-whole = Fusion totale
you-win = VICTOIRE !
finale-draws = Rendus

## Screen: garage

curve-help = Touche un point, puis fais-le glisser.
curve-add = { $curve } : ajouter un point
curve-remove = { $curve } : retirer un point
tuning-help = Glisse sur une ligne, ou touche-la pour saisir un nombre.
tuning-label = { $table } : { $name }
tuning-part-of = { $name }, { $part }
tuning-type = { $name } (valeur : { $value })
tuning-not-a-number = Ce n’est pas un nombre : rien n’a changé
rating-power = Puissance
rating-grip = Adhérence
rating-off-road = Tout-terrain
rating = { $label } { $eighths } sur 8
playground = Piste d’essai
saved = Enregistré
revert = Rétablir
tuning-built-in = D’origine ; Sauver crée une copie
rivals-about = Choisis un rival pour le régler pendant qu’il roule. Les tiens rejoignent la grille en Course rapide.
rivals-new = Nouveau rival
rival-new-name = Rival { $number }
rival-saved = { $name } enregistré
rival-colour = Couleur
rival-any = Libre
back-to-rivals = Retour aux rivaux
intent-lane = Voie
intent-look-ahead = Anticipation
intent-separation = Écart

## Screen: party

party-one-camera = Une caméra
party-split = Écran partagé
party-view = Vue
party-seed = Graine { $seed }
party-mode = Mode
party-where = Lieu
party-others = Autres autos
party-clear = Vider les sièges
party-seat = Siège { $number } : { $device }
party-join-full = Pour jouer, appuie sur W (Z en AZERTY), Maj droite ou un bouton de manette, ou touche un siège.
party-join = Pour jouer, appuie sur une lettre ou un bouton de manette, ou touche un siège.

## Screen: piece

piece-model-warning = À propos de son modèle : { $detail }
piece-made-one-way = Un rival n’a pas pu la parcourir à l’envers : elle passe en sens unique.
piece-tilted = Une extrémité penche de { $angle } : elle n’est posée que si le kit a des extrémités assorties.
piece-uncertain-ends = Sa route pourrait aussi finir aux endroits marqués d’un point d’interrogation. Vérifie l’entrée et la sortie.
piece-other-end = ?
piece-own-scale = Le kit est à l’échelle { $scale } : cette pièce a donc sa propre échelle.
piece-refitted = Elle ferait { $width } de large, contre { $usual } pour les pièces du kit : elle a été mise à l’échelle.
piece-odd-width = Elle fait { $width } de large, contre { $usual } pour les pièces du kit.
set-about = Plus une pièce a de poids, plus elle revient souvent.
set-made = Kit { $name } créé. Choisis-le en Sprint ou en Survie.
set-weight = × { $weight }
set-uses = Utiliser { $name }
set-remove = Retirer
set-removed = Retiré : { $name }
set-add = Ajouter pièce
set-makes-no-road = Le kit ne forme plus de route. { $cause }
piece-entry = ENTRÉE
piece-exit = SORTIE
piece-facts = { $name } : { $length } de long, à l’échelle { $scale }. Un rival l’a parcourue.
piece-add = Ajouter au kit
piece-weight = Poids
piece-set = Kit
piece-one-way = Sens unique
cancel = Annuler
piece-not-added = La pièce n’a pas été ajoutée.
piece-new-set = { $name } (nouveau)
piece-added = Pièce { $piece } ajoutée au kit { $set }. Choisis ce kit en Sprint ou en Survie.
piece-added-too-few = Pièce { $piece } ajoutée. Pour former une route, il en faut d’autres dans le kit, comme une ligne droite.

## Screen: race

debug-velocity = Vitesse
debug-drive = Force motrice
debug-friction = Frottement latéral
debug-target = Point visé
debug-springs = Rayons des roues et ressorts
debug-look-ahead = Anticipation des rivaux
debug-state = État
debug = Débogage
debug-plan = Pièces posées et prévues
occupied-cells = Cases occupées
flyover-open = { $length }, de bout en bout
next-track = Circuit suivant
new-road = Autre route
pad-gone = La manette du joueur { $number } est déconnectée. Appuie sur une touche ou une manette libre pour prendre le siège.
resume = Reprendre
restart = Recommencer
camera = Caméra
car = Voiture
controls = Commandes
tuning-panel = Réglages
debug-panel = Débogage
title-screen = Écran titre
pause-keys = { $rescue } te remet en piste, et { $restart } relance la course.
paused = Pause
party-empty = Aucun joueur pour l’instant
race-again = Rejouer
back-to-party = Retour à la fête
back-to-garage = Retour au garage
paused-idle = Pause : personne ne pilotait
close = Fermer

## Screen: replays

replay-best = Record : { $title }
unreadable-file = Illisible : { $file }
replays-none = Termine une course, et ton record sera gardé ici.
replays-about = Ouvre le fichier d’un ami pour le défier.
replay-player = Joueur
replay-skip-back = Recul { $seconds } s
replay-skip-on = Avance { $seconds } s
replay-race = Défier
clip-save = Créer un clip
clip-filming = Tournage des dix meilleures secondes : { $percent }
photo = Photo
photo-about = Glisse pour tourner autour de la voiture. Pince ou fais défiler pour t’approcher.
photo-distance = Distance
photo-lens = Focale
photo-tilt = Bascule
photo-aim = Visée
photo-save = Sauver photo
picture-lost = La carte graphique n’a renvoyé aucune image. Réessaie.
replay-keep = Garder
replay-export = Exporter
replay-too-large = Ce replay est trop gros pour un fichier : { $detail }
replay-not-kept = Le replay n’a pas été gardé.
replay-kept = Gardé dans Replays
replay-without-model = Le replay n’a pas le modèle de cette voiture. { $cause }
timeline = Chronologie

## Screen: results

results-beat-link = Tu gagnes avec { $gap } d’avance. Envoie ta réponse !
results-tied-link = Égalité ! Exactement le même résultat.
results-player-place = { $player } : { $place }
results-against-best = { $gap } sur ton record, { $time }
results-trial = { $time } en { $car }. { $medal }
results-short-of-link = Il te manque { $gap }
watch-replay = Voir le replay
results-record = Ton record : { $distance }
results-new-record = Nouveau record !
results-best-lap = Meilleur tour
results-lasted = Durée
results-place = { $place } PLACE
results-out = K.-O.
results-racing = en course
results-row = { $place }, { $name }, { $result }
results-no-time = AUCUN TEMPS
results-no-medal = Sans médaille
results-best = RECORD PERSO
results-sector = Secteur { $number }
results-lap = Tour { $number }

## Screen: road

built-in = D’origine
race = En piste
road-seed = Saisis une graine
road-pieces = Pièces
road-think = La voir se tracer
road-today = Graine du jour
road-random = Route au hasard
road-copy = Copier le code
road-alone = En solo, c’est un record de distance
think-live = Posées : { $count }
think-planned = Prévues : { $count }
think-taken-back = Retirées : { $count }
think-backing-out = IMPASSE : MARCHE ARRIÈRE
shown = Visibles
hidden = Masquées
quick = Rapide
slow = Lente

## Screen: settings

keys-waiting = Appuie sur une touche ou un bouton de manette. Échap ou Annuler ne change rien.
keys-about = À un bouton, toutes les touches accélèrent, sauf celles qui servent à dépanner, recommencer ou changer de vue.
keys-press-now = Appuie dessus
keys-both = { $key }, { $button }
keys-reset = Par défaut
page-driving = Conduite
page-timing = Timing
page-sound = Son
page-picture = Image
page-access = Accès
settings-heading = Options : { $page }
keys = Touches
setting-site = Adresse du site
address = Adresse
address-about = L’adresse de ce jeu sur le web. Avec elle, Partager copie un lien complet.
address-in-use = Les liens commencent par { $site }
address-unusable = Ce n’est pas une adresse web : Partager ne copie que le code.
keys-swapped = Elle servait pour « { $action } », qui passe sur { $key }.
keys-reserved = Cette touche a un rôle qui ne peut pas changer.
setting-throttle = Accélérateur
setting-guide = Trajectoire
setting-ghost = Fantôme
setting-engines = Moteurs
setting-effects = Effets
setting-music = Musique
setting-quality = Qualité
setting-size = Taille d’interface
setting-units = Vitesse en
setting-language = Langue
language-system = Système
language-missing = Impossible de charger { $language }. Elle s’affichera dès que possible.
setting-speed = Vitesse du jeu
setting-motion = Animations réduites
setting-scan = Défilement (contacteur)
setting-controls-about = Un bouton : le jeu tourne et freine pour toi. Complètes : tu gères tout.
setting-camera-about = Ton point de vue sur la course.
setting-auto-boost = Boost automatique
setting-auto-boost-about = Chaque boost part tout seul là où il rapporte le plus, sans coup de gaz.
setting-screen-delay = Latence écran
setting-screen-delay-about = Pour un écran lent : tes appuis sont avancés d’autant.
setting-sound-delay = Latence son
setting-sound-delay-about = Pour le Bluetooth : le son montant de chaque repère est avancé d’autant.
calibrate-screen = Mesurer l’écran
calibrate-sound = Mesurer le son
calibration-eye = Appuie chaque fois que l’aiguille atteint le sommet. Pour quitter, arrête d’appuyer.
calibration-ear = Appuie chaque fois que le son montant s’arrête. Pour quitter, arrête d’appuyer.
calibration-done = Nouvelle latence : { $delay }.
calibration-scattered = Ces appuis étaient trop irréguliers pour être mesurés : rien n’a changé.
setting-throttle-about = Avec Bascule, un appui accélère et le suivant relâche.
setting-guide-about = Flèches : fonce. Tirets : maintiens. Barres : freine.
setting-ghost-about = Ton record sur la même course roule avec toi.
setting-engines-about = Le tien et ceux de tes rivaux.
setting-effects-about = Pneus, vent, chocs, menus et foule.
setting-music-about = Chaque thème a sa musique.
setting-quality-about = Auto baisse la qualité jusqu’à ce que le jeu soit fluide.
setting-size-about = Les menus remplissent déjà l’écran : au-delà de 100 %, seul l’affichage de course grandit.
setting-units-about = Sur le compteur.
setting-language-about = Sauf l’anglais, toutes sont traduites par une IA.
setting-speed-about = Ralentit toute la course, rivaux et chrono compris.
setting-motion-about = Sans transitions, lignes de vitesse, confettis ni survols, et avec une caméra stable.
setting-scan-about = La surbrillance avance toute seule, et tout appui valide. Pour mettre en pause, laisse la voiture à l’arrêt.
throttle-toggle = Bascule
throttle-hold = Maintien
scan-every = Toutes les { $seconds } s

## Screen: venues

laps = Tours
level-mixed = Varié
rivals = Rivaux
rival-skill = Leur niveau
field = Grille
field-about = Qui part où, et dans quelle voiture.
field-driver = { $place } pilote
field-car = Auto du { $place }
field-reset = Par défaut
catch-up = Rattrapage
pick-track = Choix du circuit
track-card = Circuit { $number } : { $name }
best-time =
    { $laps ->
        [one] { $laps } tour { $time }
       *[other] { $laps } tours { $time }
    }
under-older-rules = { $record } (anciennes règles)
best-time-on = Record sur { $name } : { $time }

## Dialogs and the page

dialog-known-files = Fichiers pour Switchback
dialog-all-files = Tous les fichiers

## In a browser. A message whose id starts with `site-` is written into the page when the site is built.

site-description = Un jeu de course arcade pour tous, qui se joue avec un seul bouton.
site-loading = Chargement
site-needs-script = Switchback a besoin de JavaScript.
site-needs-webgl = Switchback a besoin de WebGL2, absent ou désactivé dans ce navigateur. Essaie un navigateur plus récent, ou active l’accélération graphique.
site-stopped = Switchback s’est arrêté. Ce que tu avais enregistré est intact.
site-updating = Ce lien demande une version plus récente de Switchback. Téléchargement…
site-stalled = Le téléchargement est bloqué. Vérifie ta connexion.
site-not-loaded = Impossible de charger Switchback. Vérifie ta connexion.
site-retry = Réessayer
prompt-paste = Colle un code de partage ou un lien
prompt-copy = Copie ceci et envoie-le à un ami
file-too-large = { $file } dépasse la limite de { $megabytes } Mo.
file-unreadable = Impossible de lire { $file }. Choisis directement les fichiers.
storage-unreadable = Ce que tu avais enregistré est illisible pour le moment. { storage-blocked } Tu peux quand même jouer.
link-no-update = Ce lien demande une version plus récente de Switchback, qui n’a pas pu être téléchargée. Il reste dans la barre d’adresse : réessaie plus tard.
link-try-again = Réessayer
link-update-held = Ce lien demande une version plus récente de Switchback, mais la mise à jour effacerait ce qui n’est pas enregistré. Télécharge une copie, puis recharge la page.
full-screen-refused = Ce navigateur n’a pas de plein écran.
sound-needs-tap = Pour le son, touche l’écran ou appuie sur une touche. Une manette ne suffit pas à ce navigateur.
full-screen-home = Pour le plein écran, ajoute le jeu à ton écran d’accueil. Il y démarrera vide : exporte d’abord toutes tes données, puis ouvre ce fichier là-bas.
home-screen-empty = Tu as joué dans Safari ? Tes données y sont restées. Dans Safari, choisis Plus, puis Tout exporter, et ouvre ce fichier ici.
home-screen-open = Ouvrir sauvegarde
export-advised = Ce navigateur peut effacer tes circuits et tes résultats après une longue absence. Télécharge une copie pour les garder.
offline-ready = Jouable hors ligne

## The career

name-mirrored = { $name } miroir
name-in-class = { $name } { $class }
series-mirrored = { $class }, miroir
cup-in-series = { $cup } ({ $series })
event-race = { $cup }, course { $number }
event-time-trial = Chrono : { $track }
event-duel = Duel : { $rival }
career-heading =
    { $count ->
        [one] Carrière : { $count } étoile
       *[other] Carrière : { $count } étoiles
    }
career-class = Classe
career-races = Courses simples
career-trials = Épreuves
career-duels = Duels
career-locked = Dès { $count } étoiles
career-needs =
    { $count ->
        [one] Encore une étoile pour y accéder.
       *[other] Encore { $count } étoiles pour y accéder.
    }
stock-cars-only = La carrière n’accepte que les voitures de série : tu roules donc en { $car }.
stars-of-three = Étoiles : { $count } sur 3
stars-earned =
    { $count ->
        [one] Une nouvelle étoile, soit { $total } en tout.
       *[other] { $count } nouvelles étoiles, soit { $total } en tout.
    }
rewards-earned = Tu as débloqué : { $rewards }.
reward-cosmetic = { $kind } « { $name } »
reward-series = Coupes { $series }
reward-next =
    { $count ->
        [one] Encore une étoile pour : { $reward }
       *[other] Encore { $count } étoiles pour : { $reward }
    }
goal-met = { $goal } : réussi
goal-unmet = { $goal } : non réussi
goal-finish = Terminer
goal-win = Gagner
goal-lead = Gagner de { $distance }
goal-streak = Une série de { $count }
goal-perfects = Parfait sur { $percent } % des repères
goal-boosts =
    { $count ->
        [one] Utiliser un boost
       *[other] Utiliser { $count } boosts
    }
goal-side-road = Par une route annexe
goal-hits =
    { $count ->
        [0] Éviter tout obstacle
        [one] { $count } choc au plus
       *[other] { $count } chocs au plus
    }
goal-timed = Chaque { $gesture } à { $milliseconds } ms près
goal-within = Moins de { $seconds } s
goal-medal = Médaille { $medal }
goal-podium = Finir sur le podium
goal-champion = Remporter la coupe
briefing-cup = Quatre courses aux points, avec trois étoiles à gagner dans chacune.
    { $status }
briefing-race = Départ en quatrième position. Tours : { $laps }. Rivaux : { $level }.
briefing-time-trial = En solo contre la montre, et contre le fantôme de ta prochaine médaille.
duel-greeting = « { $line } »
    Toi { $wins }, { $rival } { $losses }. Les poussées sont brutales.
duel-vengeful =
    { $count ->
        [one] Ta poussée de la dernière fois, je ne l’ai pas oubliée.
       *[other] { $count } poussées, la dernière fois. J’ai compté. À mon tour.
    }
wardrobe = Style
wardrobe-locked = { $name } se débloque à { $count } étoiles. Tu en as { $stars }.
wardrobe-complete = Tu as tout débloqué.
your-best = Ton record
ghost-choice = Fantôme à défier
ghost-next-medal = Médaille visée
target-medal = Objectif : { $medal }
target-time = { $medal } : { $time }

## The coach

coach = Coach
coach-practise = S’entraîner
coach-against = Comparer avec
coach-race-ghost = Défier le fantôme
coach-thinking = Un instant
coach-studying = Analyse de ta course…
coach-total = Écart : { $gap } ({ $other })
coach-habit-unknown = Trop peu d’appuis sur les repères pour voir une tendance.
coach-habit-late = Ta tendance : { $milliseconds } ms de retard.
coach-habit-early = Ta tendance : { $milliseconds } ms d’avance.
coach-habit-none = Ni en avance ni en retard : { $error } en moyenne.
coach-worth = { $change } Tu y gagnerais environ { $time }.
coach-worth-alone = { $change } Sur route dégagée, tu y gagnerais environ { $time }.
coach-sooner = Appuie { $milliseconds } ms plus tôt à chaque repère.
coach-later = Attends { $milliseconds } ms de plus à chaque repère.
coach-skips-launch = Soigne le départ : ne touche à rien, puis appuie au feu vert.
coach-skips-drift = Drifte dans les virages : relâche sur les bandes jaunes, et appuie sur la flèche.
coach-skips-gear = Passe les rapports : relâche sur les bandes bleues, et appuie sur les flèches.
coach-skips-landing = Atterris en douceur : relâche en l’air, et appuie en touchant le sol.
coach-mark = Soigne ton { $gesture } dans le cercle jaune.
coach-hoards = Utilise tes boosts : donne un coup de gaz en sortie de virage.
coach-hasty = Garde tes boosts pour la sortie des virages lents.
coach-hazards = Anticipe l’obstacle dans le cercle jaune : relâche ou booste jusqu’à avoir la voie libre.
coach-side-road = Prends la route annexe : relâche au panneau, dans le cercle jaune.
coach-worst-stretch = C’est à partir du cercle jaune que tu as perdu le plus : { $time }.
coach-nothing = Rien à corriger. C’était une belle course.
coach-practice-time = { $time }. Ton record ici est de { $best }, et un as fait { $par }.
back-to-coach = Retour au coach

## The daily road

date =
    { $day ->
        [1] { $weekday } 1er { $month }
       *[other] { $weekday } { $day } { $month }
    }
daily-terms = { $twist }, en { $car }
daily-unraced = Pas encore courue
daily-best = Ton record : { $time }
daily-best-next = Ton record : { $time }. Objectif : { $medal }
daily-streak =
    { $count ->
        [one] Série : { $count } jour. Record : { $best }
       *[other] Série : { $count } jours. Record : { $best }
    }
daily-streak-grew =
    { $count ->
        [one] Ta série commence. Reviens demain !
       *[other] Ça fait { $count } jours de suite !
    }
daily-message = Switchback, route du { $date } : { $twist }
daily-message-streak = { $count } jours de suite
calendar = Calendrier
calendar-months = { $from } à { $to } { $year }
calendar-earlier = Avant
calendar-later = Après

## Challenges

answer = Répondre
answer-won = Je te bats de { $gap }. À toi !
answer-tied = Égalité parfaite. À toi !
answer-lost = Tu me bats de { $gap }, pour l’instant. Voici ma course.
share-send = Envoyer
share-copy = Recopier
share-code = Un QR code du lien
share-has-run = Ta course est dans ce lien : tes amis affronteront ton fantôme.
share-has-mark = Ce lien contient la route, ta voiture et ton résultat, mais pas de fantôme.
share-has-road = Ce lien contient la route.
share-scan = Scanne-le avec un mobile, ou colle-le dans un message.
share-no-site = Pour qu’un mobile puisse ouvrir ce code, indique l’adresse du site dans Options.
share-too-long = Il est trop long pour un QR code : colle-le dans un message.
link-verified = Vérifié : ses appuis donnent bien ce résultat. Défie son fantôme !
link-other-rules = Cette course suit d’autres règles : pas de fantôme, et son résultat n’est pas vérifié.
link-forged = Ce défi n’est pas valide : son résultat ou ses appuis ont été modifiés, ou il est incomplet. Redemande-le.
link-run-too-long = La course de ce défi est trop longue à vérifier.

## A party's night

party-continue = Reprendre coupe
party-players = Joueurs
party-races = Courses
party-single = Une par une
party-cup = Coupe de { $count }
party-which-seat = Siège
party-colour = Couleur
party-help = Aide
party-team = Équipe
party-in-team = { $name } ({ $team })
party-scores = Scores
party-after =
    { $count ->
        [one] Après { $count } course
       *[other] Après { $count } courses
    }
party-awards = Trophées
party-rematch = Revanche
party-draw = ÉGALITÉ !
banner-towed = Remorquage { $gap }
hud-lap-of = Tour { $lap } sur { $laps }
trap-drop = POSE
trap-slam = FERME
trap-wait = ATTENDS
trap-drop-hint = K.-O., mais ce n’est pas fini : appuie pour poser une barrière devant eux.
trap-slam-hint = Appuie pour fermer la barrière, environ une seconde avant leur passage.
trap-wait-hint = K.-O., mais ce n’est pas fini : ton bouton va bientôt commander les barrières.
award-metronome = Métronome : à { $count } ms près
award-saboteur =
    { $count ->
        [one] Saboteur : { $count } barrière fermée
       *[other] Saboteur : { $count } barrières fermées
    }
award-bulldozer =
    { $count ->
        [one] Bulldozer : { $count } poussée
       *[other] Bulldozer : { $count } poussées
    }
award-overtaker =
    { $count ->
        [one] Remontada : { $count } place
       *[other] Remontada : { $count } places
    }
award-explorer =
    { $count ->
        [one] Explorateur : { $count } route annexe
       *[other] Explorateur : { $count } routes annexes
    }
award-pinball =
    { $count ->
        [one] Flipper : { $count } poussée subie
       *[other] Flipper : { $count } poussées subies
    }
award-daredevil =
    { $count ->
        [one] Casse-cou : { $count } crash
       *[other] Casse-cou : { $count } crashs
    }
award-rocket =
    { $count ->
        [one] Fusée : { $count } boost
       *[other] Fusée : { $count } boosts
    }
award-lead-foot =
    { $count ->
        [one] Pied de plomb : { $count } repère ignoré
       *[other] Pied de plomb : { $count } repères ignorés
    }
award-on-a-roll = En feu : une série de { $count }

## Online

online = En ligne
tile-online-about = Amis, classements et circuits de la communauté, sans compte.
online-about = Les salons, les classements et la galerie sont sur { $server }.
online-about-no-server = Héberge une partie sur ton réseau, ou colle le lien d’un ami. Pour les salons sur Internet, saisis un serveur.
online-make = Créer un salon
online-quick = Partie rapide
online-host = Héberger sur ce réseau
online-join = Rejoindre
online-code = Code ou lien d’un salon
online-server = Autre serveur
online-needs-server = Aucun serveur à contacter. Utilise le lien complet du salon, ou saisis un serveur dans En ligne.
online-bad-code = Un code de salon compte huit lettres et chiffres, comme 4K7Q-M2XD.
online-bad-server = { $typed } n’est pas une adresse de serveur.
online-cannot-host = Cet ordinateur ne peut pas héberger : { $cause }
online-loopback = Cette adresse ne marche que sur cet ordinateur. Pour les autres, ouvre le jeu à son adresse réseau.
online-no-key = Le système n’a fourni aucun nombre aléatoire : { $cause }
ending-unreachable = Aucun serveur Switchback ne répond à l’adresse { $server }. Vérifie ta connexion, ou saisis un autre serveur dans En ligne.
ending-lost = Connexion à { $server } perdue.
ending-update = Ce serveur a des règles plus récentes. Mets Switchback à jour ou, dans un navigateur, recharge la page.
ending-old-server = Ce serveur a d’anciennes règles. Demande à son hôte de le mettre à jour.
ending-no-room = Aucun salon n’a ce code. Vérifie-le, ou demande un nouveau lien.
ending-full = Ce salon est complet. Il a { $most } places.
ending-removed = L’hôte a choisi de t’exclure du salon.
ending-replaced = Tu as rejoint ce salon dans un autre onglet ou une autre fenêtre : ton siège est maintenant là-bas.
ending-busy = Le serveur est surchargé. Réessaie dans une minute.
ending-stopping = Le serveur s’arrête. Réessaie dans une minute.
ending-misbehaved = Le serveur n’arrivait plus à suivre ce jeu et a coupé la connexion.
room-heading = Salon { $code }
room-name = Ton nom
room-ready = Prêt
room-unready = Pas prêt
room-invite = Inviter
room-invitation = Défie-moi sur Switchback !
room-share = Tes amis peuvent scanner ceci, ouvrir le lien ou saisir { $code } dans En ligne.
room-vote = Ton vote
room-no-vote = Aucun
room-gallery-track = Circuit de la galerie
room-talk = Parler
room-says = { $name } : { $words }
room-options = Options de l’hôte
room-leave = Quitter
room-watch = Regarder
room-rejoin = Retour en course
back-to-room = Retour au salon
room-host = Hôte
room-away = Absent
room-ping = { $milliseconds } ms
room-length = Longueur
room-grid = Remplir la grille à
room-guest = Joueur
room-remove = Exclure
room-laps =
    { $count ->
        [one] { $track }, { $count } tour
       *[other] { $track }, { $count } tours
    }
room-votes =
    { $count ->
        [one] { $track }, ou { $other } ({ $count } vote)
       *[other] { $track }, ou { $other } ({ $count } votes)
    }
room-cup = { $cup }, course { $number } sur { $races } : { $track }
room-cup-over = { $cup } : classement final
room-connecting = Connexion…
room-alone = Invite des amis, ou appuie sur Prêt pour courir.
room-waiting = Départ dès que tout le monde est prêt.
room-wanted = Départ dès que vous serez { $count }.
room-countdown = Départ dans { $seconds } s.
room-racing = Une course est en cours.
room-cannot-race = Le salon ne peut pas lancer cette course : { $cause }
room-loading = En attente des autres…
room-reconnecting = Connexion perdue. Reconnexion…
room-catching-up = Synchronisation…
room-watching = Tu regardes { $name }. Tu seras de la prochaine course.
room-next-car = Auto suivante
room-stood-in = Un rival pilote à ta place. Appuie pour reprendre la main.
room-others-racing = En attente de l’arrivée des autres.
room-no-pause = La course continue, et un rival pilote à ta place.
room-out-of-step = Cet appareil n’a pas obtenu la même course que le serveur : ces résultats sont peut-être faux.
seats = Sièges
seats-phones = Mobiles
seats-about = Pour partager cet écran, chaque joueur appuie sur une lettre ou un bouton de manette, ou touche un siège.
seats-no-finger = Cet écran ne suit que { $count } doigts à la fois. Rejoins avec une touche, une manette ou un téléphone.
keys-check = Maintenez toutes vos touches ensemble. Si un siège reste éteint, touchez-le et changez de touche.
keys-check-full = Maintenez tous deux gaz, virage et drift. Si un siège reste éteint, il faut une manette.
keys-checked = Le clavier vous suit tous à la fois.
seats-scan = Chaque mobile qui scanne ceci devient un bouton : { $link }

## Leaderboards, the player and the gallery

loading = Chargement…
api-unreachable = Le serveur ne répond pas. Vérifie ta connexion, puis réessaie.
api-strange = Ce serveur n’a ni classements ni galerie. Tu peux en saisir un autre dans En ligne.
api-refused = Le serveur a refusé : { $cause }

leaderboard = Classement
leaderboards = Classements
rank-of = { $place } sur { $count }
rank-top = { $place } sur { $count } · top { $percent }
rank-ahead = { $place } sur { $count } · mieux que { $percent }
rank-live = { $rank } · live
rank-invitation = Découvre ton rang
rank-sending = Envoi…
rank-later = Envoi remis à plus tard
rank-refused = Non classé
rank-unpublished = Ce circuit n’est pas publié
board-entrant = { $name } · { $time }
board-chase = Défier le fantôme
board-watch = Voir le record
board-no-record = Aucun
board-view = Afficher
board-around = Autour de toi
board-top = Les meilleurs
board-friends = Amis
board-own = Tu es { $rank }
board-entrants =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
board-empty = Personne n’a encore de temps ici. À toi d’ouvrir le bal.
board-no-friends = Aucun ami n’a de temps ici. Ceux qui t’affrontent dans un salon privé deviennent tes amis.
board-live = Live
board-race-live = Jouer en live
board-choose = Quel classement
board-choose-about = Une course en live suit l’horloge du serveur : impossible de la ralentir. À nouvelles règles, nouveaux classements.
board-track = Circuit
board-laps =
    { $count ->
        [one] { $count } tour
       *[other] { $count } tours
    }
board-runs = Courses
board-all-runs = Toutes
board-only-live = Live seul
board-rules = Règles
board-todays = Actuelles
board-older = Version { $version }

agree-heading = Participer
agree-about =
    Le jeu enverra ton nom, ainsi que tes chronos et tes routes du jour avec leurs replays, à { $server } et à tout autre serveur que tu choisis ou dont tu disputes les classements. Tes records actuels seront aussi envoyés. Tout le monde pourra les voir et défier leurs fantômes.
    Ni e-mail ni mot de passe ne sont demandés. Dans En ligne, tu peux arrêter et tout effacer.
agree = J’accepte
agree-not-now = Plus tard
player-heading = Toi
player-about = { $server } te reconnaît grâce à un secret gardé sur cet appareil. Ton code, ou Tout exporter, le transfère sur un autre.
player-name = Ton nom
player-rename = Renommer
player-renamed = Tu t’appelles désormais { $name }.
player-needs-name = Saisis d’abord un nom.
player-other-code = Le code d’un autre appareil
player-use-code = Utiliser
player-bad-code = Ce code est incomplet ou mal saisi. Il compte 24 lettres et chiffres.
player-code-damaged = Ton code enregistré est abîmé. Saisis-le à nouveau dans En ligne, ou restaure une sauvegarde.
player-switch = Changer de joueur
player-switched = Cet appareil est maintenant lié à ce joueur.
player-show-code = Voir mon code
player-code =
    { $code }
    Quiconque a ce code peut se faire passer pour toi. Ne le saisis que sur tes appareils.
player-code-copied = Code copié. Garde-le pour toi.
player-sending = Envoyer mes temps
player-export = Exporter données
player-erase = Effacer données
player-erase-about = Tes temps, circuits, j’aime et signalements seront définitivement effacés de { $server }, et le jeu n’enverra plus rien. Ce qui est sur cet appareil y reste.
player-erase-now = Tout effacer
player-erasing = Un instant : effacement de tes données.
player-erased = Tout ce que tu avais envoyé a été effacé.
player-none = Tu n’as encore rien envoyé.

gallery = Galerie
gallery-search = Chercher un nom ou un auteur
gallery-show = Afficher
gallery-mine = Les miens
gallery-with = Avec
gallery-anything = Peu importe
gallery-daily = Circuit du jour
gallery-empty = Aucun circuit pour l’instant. Dessines-en un dans l’éditeur, boucle un tour et publie-le.
gallery-caption =
    { $maker } · { $length } · { $likes ->
        [one] { $likes } j’aime
       *[other] { $likes } j’aime
    }
gallery-by = Par { $maker }
gallery-remix-of = Remix du circuit { $name }, par { $maker }
gallery-likes =
    { $count ->
        [one] { $count } j’aime
       *[other] { $count } j’aime
    }
gallery-like = J’aime
gallery-unlike = Tu aimes
gallery-remix = Remixer
gallery-remix-name = { $name } remix
gallery-version = Version
gallery-report = Signaler
gallery-report-about = Quel est le problème avec ce circuit ? La personne qui gère le serveur verra ton signalement.
gallery-reported = Merci. Le circuit a été signalé.
gallery-withdraw = Retirer
gallery-withdraw-about = Toutes les versions de ce circuit quitteront la galerie, avec leurs j’aime et leur lien. Tu gardes ton fichier.
gallery-withdraw-now = Le retirer
gallery-withdrawn = Il n’est plus dans la galerie.
publish = Publier
publish-about = Sur { $server }, tout le monde pourra courir sur ce circuit et le remixer, en te citant. Ton tour sera son premier temps. Republier sous le même nom crée une nouvelle version. Tes propres modèles ne sont pas inclus.
publish-name = Nom du circuit
publish-now = Le publier
publish-needs-name = Donne d’abord un nom au circuit.
publish-needs-lap = Boucle un tour du circuit dans son état actuel, en voiture de série, puis publie-le.
share-published = Ce circuit est dans la galerie : { $link }

## Families. Each attribute is a name that files or the kit use.

# The speed classes.
class =
    .club = Club
    .sport = Sport
    .pro = Pro

# The medals.
medal =
    .ace = As
    .gold = Or
    .silver = Argent
    .bronze = Bronze

# The gestures, as they are named within a sentence.
gesture =
    .launch = départ
    .drift = drift
    .gear = rapport
    .landing = atterrissage

# The trials.
trial =
    .drift = Épreuve drift
    .boost = Épreuve boost
    .gear = Épreuve rapport
    .launch = Épreuve départ
    .fork = Épreuve fourche
    .hazard = Épreuve obstacle
    .landing = Épreuve saut
    .pass = Épreuve attaque

# How to do each trial.
trial-about =
    .drift = Relâche sur les bandes jaunes, et appuie sur la flèche.
    .boost = Tu as trois boosts. Pour en utiliser un, donne un coup de gaz : relâche et rappuie aussitôt. Ils rapportent le plus en sortie d’épingle et en côte.
    .gear = Relâche sur les bandes bleues, et appuie sur les flèches.
    .launch = Ne touche pas au bouton avant le feu vert, et appuie pile à ce moment-là.
    .fork = Relâche dans la zone marquée avant le panneau, puis rappuie pour continuer.
    .hazard = Si tu maintiens le bouton, tu percutes les deux barrières. Relâche pour arriver plus tard, ou booste pour arriver plus tôt.
    .landing = Relâche en l’air, et appuie quand les roues touchent le sol.
    .pass = Donne un coup de gaz juste derrière un rival : ta voiture déboîte et le double.

# What each rival says before a first duel.
duel-stranger =
    .magpie = Elle brille, ta voiture. Si tu perds, elle est à moi.
    .marmalade = Je joue des coudes, mon chou. Et sans dire pardon.
    .lagoon = Après toi. Si, si. Bon, puisque tu insistes.
    .flamingo = Garder un boost ? La vie est trop courte.
    .orchid = Tu peux admirer mon pare-chocs aussi longtemps qu’il te plaira.
    .gecko = J’ai observé tes virages. Intéressant.
    .hornet = Pousse-toi de là, ou je m’en charge.
    .blue-jay = Alors c’est de toi que tout le monde parle.

# What each says after winning the last one.
duel-smug =
    .magpie = Tu en redemandes ? Prends la pole. C’est ma tournée.
    .marmalade = Pars devant cette fois, mon chou. Ça ne changera rien.
    .lagoon = Pardon pour la dernière fois. Prends la pole, je t’en prie.
    .flamingo = C’était drôle ! Pars devant, je te cours après.
    .orchid = Je t’autorise à mener jusqu’au premier virage.
    .gecko = Prends la pole. Je veux t’étudier de dos.
    .hornet = À toi la pole. J’aime les cibles mobiles.
    .blue-jay = Pars en tête. J’aimerais une vraie course, cette fois.

# What each says after losing the last one.
duel-sore =
    .magpie = Tu me l’as volée, celle-là. Depuis, je m’entraîne.
    .marmalade = Perdre, à mon âge ! J’ai pris des cours depuis.
    .lagoon = Bravo pour la dernière fois. Je crains d’avoir progressé.
    .flamingo = Fini de rire. J’ai travaillé dur.
    .orchid = Personne ne me double deux fois.
    .gecko = J’ai trouvé mon erreur. Elle est corrigée.
    .hornet = Tu as eu de la chance. Maintenant j’ai la rage, et je vais plus vite.
    .blue-jay = Bien. Enfin une raison de forcer.

# What stars earn.
cosmetic-kind =
    .paint = Peinture
    .livery = Livrée
    .horn = Klaxon
    .trail = Traînée

# Each paint, livery, horn and trail.
cosmetic =
    .racing-red = Rouge course
    .snow = Neige
    .lime = Anis
    .navy = Marine
    .mint = Menthe
    .plum = Prune
    .sky = Ciel
    .forest = Forêt
    .coal = Charbon
    .copper = Cuivre
    .silver = Argent
    .gold = Or
    .chalk = Craie
    .wasp = Guêpe
    .shadow = Ombre
    .surf = Écume
    .candy = Bonbon
    .pinstripe = Liseré
    .eclipse = Éclipse
    .sunburst = Plein soleil
    .silent = Muet
    .beep = Tut-tut
    .lorry = Camion
    .bicycle = Vélo
    .fanfare = Fanfare
    .carousel = Manège
    .ice = Glace
    .ember = Braise
    .venom = Venin
    .violet = Violette
    .rose = Rose
    .rainbow = Arc-en-ciel

# The daily road's twists.
twist =
    .turbo = Turbo
    .rationed = Rationnement
    .traffic = Trafic
    .flat-out = Plein gaz
    .tightrope = Sur le fil
    .bumpers = Stock-car
    .long-haul = Marathon

# What each twist means.
twist-about =
    .turbo = Ta jauge se remplit toute seule.
    .rationed = Trois boosts, et pas un de plus.
    .traffic = Cinq rivaux lents te barrent la route.
    .flat-out = Ta voiture est de classe Pro.
    .tightrope = Un appui raté, et ta jauge se vide.
    .bumpers = Trois rivaux, et toutes les poussées sont brutales.
    .long-haul = La route est presque deux fois plus longue.

# The days of the week, from Monday.
weekday =
    .d1 = lundi
    .d2 = mardi
    .d3 = mercredi
    .d4 = jeudi
    .d5 = vendredi
    .d6 = samedi
    .d7 = dimanche
weekday-short =
    .d1 = lun
    .d2 = mar
    .d3 = mer
    .d4 = jeu
    .d5 = ven
    .d6 = sam
    .d7 = dim

# The months.
month =
    .m1 = janvier
    .m2 = février
    .m3 = mars
    .m4 = avril
    .m5 = mai
    .m6 = juin
    .m7 = juillet
    .m8 = août
    .m9 = septembre
    .m10 = octobre
    .m11 = novembre
    .m12 = décembre

# A party's handicaps.
handicap =
    .none = Aucune
    .newcomer = Novice
    .child = Enfant

# What each handicap does.
handicap-about =
    .newcomer = Un copilote fait les appuis que tu oublies, un peu tard, et utilise tes boosts.
    .child = Maintiens le bouton ou tapote-le. Un copilote réussit tous les appuis pour toi.

# A party's teams.
team =
    .none = Aucune
    .sun = Soleil
    .moon = Lune

# The kinds of race.
mode =
    .circuit = Circuit
    .time-trial = Chrono
    .sprint = Sprint
    .survival = Survie

# The cups.
cup =
    .sunday = Coupe Dimanche
    .daredevil = Coupe Casse-cou
    .midnight = Coupe Minuit
    .crossroads = Coupe Carrefour

# How well rivals drive.
level =
    .easy = Facile
    .medium = Moyen
    .hard = Difficile
    .expert = Expert
    .hold = À fond
    .tap = Drift

# How much is spent on the picture.
quality =
    .auto = Auto
    .low = Basse
    .medium = Moyenne
    .high = Haute

# A track's look.
theme =
    .alpine = Montagne
    .desert = Désert
    .coast = Côte
    .neon = Néon
    .farm = Ferme
    .forest = Forêt
    .city = Ville
    .canyon = Canyon
    .dunes = Dunes
    .autumn = Automne
    .glacier = Glacier
    .prairie = Prairie

# What a road is made of.
surface =
    .tarmac = Bitume
    .dirt = Terre
    .grass = Herbe
    .ice = Glace
    .wet = Mouillé
    .snow = Neige
    .boost = Boost

# What lines a road.
edge =
    .rail = Glissière
    .verge = Bas-côté
    .wall = Mur
    .fence = Clôture
    .hay = Paille
    .rock = Roche
    .drop = Vide

# What a car must miss.
hazard =
    .gate = Barrière
    .log = Tronc
    .train = Train
    .drawbridge = Pont-levis
    .boulder = Rocher
    .oil = Huile
    .cones = Cônes

# What a track's maker can place.
scenery =
    .tree = Arbre
    .bush = Buisson
    .rock = Rocher
    .building = Bâtiment
    .stand = Tribune
    .arch = Arche
    .sign = Panneau
    .water = Eau
    .windmill = Moulin
    .barn = Grange
    .balloon = Ballon
    .pyramid = Pyramide
    .obelisk = Obélisque
    .skeleton = Squelette
    .great-tree = Arbre géant
    .lookout = Belvédère
    .sawmill = Scierie
    .ferris-wheel = Grande roue
    .pier = Jetée
    .liner = Paquebot
    .volcano = Volcan
    .galleon = Galion
    .sun = Soleil
    .blimp = Dirigeable
    .floodlight = Projecteur
    .eagle = Aigle
    .cable-car = Téléphérique
    .chapel = Chapelle
    .clock-tower = Beffroi
    .crane = Grue
    .hoodoo = Piton
    .waterfall = Chute d’eau
    .lighthouse = Phare
    .whale = Baleine
    .knot = Nœud
    .spire = Flèche
    .big-top = Chapiteau
    .carousel = Manège
    .keep = Donjon
    .turret = Tourelle
    .stones = Menhirs
    .station = Gare
    .viaduct = Viaduc
    .snowman = Bonhomme
    .icefall = Séracs
    .tornado = Tornade
    .turbine = Éolienne
    .silos = Silos

# The light that a track is raced in.
time =
    .day = Jour
    .dusk = Soir
    .night = Nuit
    .dawn = Aube

# What falls on it.
weather =
    .clear = Dégagé
    .rain = Pluie
    .snow = Neige

# The director's cameras.
shot =
    .chase = Poursuite
    .trackside = Bord de piste
    .orbit = Orbite
    .crane = Grue

# What people in a crowd do.
activity =
    .idle = Repos
    .walk = Marche
    .flee = Fuite
    .cheer = Ovation

# The built-in props.
prop =
    .bale = Botte
    .banner = Banderole
    .barrel = Tonneau
    .cone = Cône
    .crate = Caisse
    .lamp = Lampe
    .pumpkin = Citrouille
    .tombstone = Tombe

# The colours that a rival's file can name.
colour =
    .red = Rouge
    .orange = Orange
    .yellow = Jaune
    .green = Vert
    .cyan = Cyan
    .blue = Bleu
    .purple = Violet
    .pink = Rose
    .brown = Marron
    .white = Blanc
    .grey = Gris
    .black = Noir

# What a car is doing, in the debug panel.
car-state =
    .idle = À l’arrêt
    .driving = Roule
    .braking = Freine
    .drifting = Drifte
    .airborne = En l’air
    .finished = Arrivée

# What a key or a button can do.
action =
    .throttle = Accélérer
    .brake = Freiner
    .left = Gauche
    .right = Droite
    .drift = Drift
    .jump = Saut
    .boost = Boost
    .rescue = Dépanner
    .restart = Recommencer
    .camera = Caméra
    .look-back = Vue arrière

# Keys, by the names that egui gives them. Any other is shown by that name.
key =
    .Up = Haut
    .Down = Bas
    .Left = Gauche
    .Right = Droite
    .Space = Espace
    .Enter = Entrée
    .Tab = Tab
    .Backspace = Retour arrière
    .Delete = Suppr
    .Insert = Inser
    .Home = Début
    .End = Fin
    .Escape = Échap
    .PageUp = Page préc.
    .PageDown = Page suiv.
    .ShiftLeft = Maj gauche
    .ShiftRight = Maj droite
    .ControlLeft = Ctrl gauche
    .ControlRight = Ctrl droit
    .AltLeft = Alt gauche
    .AltRight = Alt Gr

# A pad's buttons, by the names that gilrs gives them.
pad-button =
    .South = Sud
    .East = Est
    .North = Nord
    .West = Ouest
    .Select = Select
    .Start = Start
    .LeftTrigger = Bumper gauche
    .RightTrigger = Bumper droit
    .LeftTrigger2 = Gâchette gauche
    .RightTrigger2 = Gâchette droite
    .LeftThumb = Stick gauche
    .RightThumb = Stick droit
    .DPadUp = Croix haut
    .DPadDown = Croix bas
    .DPadLeft = Croix gauche
    .DPadRight = Croix droite

# Built-in tracks, cars and rivals. The English must be the very name in its file.
content-name =
    .three-bends = Trois Virages
    .hill-start = Le Raidillon
    .salt-flat = Désert de Sel
    .drag-strip = Piste Dragster
    .headland = Le Grand Cap
    .gatehouse = La Poterne
    .double-leap = Double Saut
    .rush-hour = Le Périph
    .gridlock = Le Bouchon
    .boardwalk = Les Planches
    .sun-bowl = Arène Solaire
    .canyon-leap = Saut du Canyon
    .night-coaster = Manège de Minuit
    .dune-rollers = Mer de Dunes
    .crossover = Le Grand Huit
    .trefoil = Le Triskèle
    .loop-island = Île aux Loopings
    .clover-meadow = Pré aux Trèfles
    .eagle-ridge = Crête de l’Aigle
    .lighthouse = Le Phare
    .avalanche-pass = Col des Avalanches
    .gridlock-classic = Le Bouchon rétro
    .boardwalk-classic = Les Planches rétro
    .sun-bowl-classic = Arène Solaire rétro
    .canyon-leap-classic = Saut du Canyon rétro
    .castle-keep = Le Donjon
    .night-coaster-classic = Manège de Minuit rétro
    .dune-rollers-classic = Mer de Dunes rétro
    .crossover-classic = Le Grand Huit rétro
    .bay-junction = Gare de la Baie
    .trefoil-classic = Le Triskèle rétro
    .loop-island-classic = Île aux Loopings rétro
    .clover-meadow-classic = Pré aux Trèfles rétro
    .playground = Piste d’essai
    .eagle-ridge-classic = Crête de l’Aigle rétro
    .lighthouse-classic = Le Phare rétro
    .twister = La Tornade
    .bruiser = Brute
    .comet = Comète
    .flea = Puce
    .mammoth = Mammouth
    .pepper = Piment
    .blue-jay = Geai Bleu
    .hornet = Frelon
    .gecko = Gecko
    .orchid = Orchidée
    .flamingo = Flamant
    .lagoon = Lagon
    .marmalade = Marmelade
    .magpie = Pie

# What each built-in car is. The English must be the very line in its file.
content-about =
    .bruiser = Une muscle car à propulsion : la plus rapide, et la plus facile à mettre en travers
    .comet = Une voiture de rallye à quatre roues motrices, à l’aise partout
    .flea = Un petit kart : le plus vif au départ et en virage, mais facile à pousser
    .mammoth = Un gros camion souple qui écarte ses rivaux, se moque de la terre et saute le plus haut
    .pepper = Une compacte à traction qui colle à la route et s’arrête net

# The tables of a car's file, and the one that a rival's keys are shown in.
tuning-table =
    .model = Modèle
    .body = Châssis
    .steering = Direction
    .air = En l’air
    .front = Avant
    .rear = Arrière
    .drift = Drift
    .one_button = Un bouton
    .rival = Pilotage

# The keys of a rival's file, and of a car's.
tuning-key =
    .lane_spread = écart de voie
    .correction = correction
    .separation = espacement
    .cornering = virage
    .braking = freinage
    .daring = audace
    .drifting = drift
    .aggression = agressivité
    .mistakes = erreurs
    .timing = timing
    .patience = patience
    .scale = échelle
    .turn = rotation
    .offset = décalage
    .mass = masse
    .size = taille
    .centre_of_mass = centre de gravité
    .top_speed = vitesse max
    .drag = traînée
    .rolling_resistance = résistance au roulement
    .downforce = appui aéro
    .lean = roulis
    .stability = stabilité
    .off_road = tout-terrain
    .lock = braquage
    .rate = vivacité
    .righting = redressement
    .control = contrôle
    .position = position
    .radius = rayon
    .tyre_mass = masse du pneu
    .powered = motrices
    .drive = puissance
    .torque = couple
    .brake = frein
    .grip = adhérence
    .traction = motricité
    .spring = ressort
    .damping = amortisseur
    .rest_length = longueur repos
    .max_length = longueur max
    .jump_spring = ressort saut
    .jump_damping = amortisseur saut
    .jump_rest_length = longueur repos saut
    .jump_max_length = longueur max saut
    .angle = angle
    .pull = accroche
    .scrub = perte
    .charge = charge
    .boost_time = durée du boost
    .boost_push = force du boost
    .boost_speed = vitesse du boost
    .look_ahead = anticipation
    .look_time = temps de visée
    .least_throttle = gaz min
    .most_throttle = gaz max
    .build_time = montée
    .fade_time = retombée
    .idle_brake = frein moteur
    .corner_limit = limite en virage
    .recovery = rattrapage

# What each key means. A key with none here shows its file's comment. One that means something else
# in one table has that table's name in front.
tuning-hint =
    .lane_spread = son écart possible à la trajectoire : 0 aucun, 1 jusqu’au bord
    .correction = m/s² de virage en plus par mètre d’écart à sa trajectoire
    .separation = m d’espace qu’il garde avec les autres voitures
    .cornering = la part de l’adhérence qu’il utilise
    .braking = la part du freinage qu’il utilise
    .daring = la part de la vitesse max qu’il utilise
    .drifting = la part des virages où il drifte, et des autres repères qu’il tente
    .aggression = sa tendance à défendre, attaquer et pousser ; il serre aussi les autres de plus près
    .timing = s d’avance ou de retard possible sur chacun de ses appuis
    .patience = à 0, il booste aussitôt ; à 1, il attend l’endroit où cela rapporte le plus
    .mistakes = la part des virages qu’il juge mal et prend lentement
    .rival_least_throttle = le minimum de gaz qu’il donne, sauf au freinage
    .rival_most_throttle = le maximum de gaz qu’il donne
    .scale = mètres par unité du modèle
    .turn = degrés pour l’orienter vers +Z
    .offset = m : le place sur l’origine de la voiture
    .mass = kg, sans les pneus ; décide qui l’emporte dans une poussée
    .size = m : largeur, hauteur, longueur
    .centre_of_mass = m : gauche, haut, avant
    .top_speed = m/s
    .drag = m/s² perdus dans l’air à la vitesse max
    .rolling_resistance = m/s² perdus quelle que soit la vitesse
    .downforce = poids ajouté à la vitesse max, en part de celui de la voiture
    .lean = à quel point les pneus font pencher la caisse, de 0 à 1
    .stability = rad/s : fermeté du rattrapage d’une glisse
    .off_road = la part du handicap de la terre et de l’herbe qu’elle ignore
    .lock = degrés selon la vitesse en m/s
    .rate = braquages complets/s
    .righting = rad/s : vitesse de remise à plat
    .control = degrés de tangage et de lacet que le pilote peut ajouter
    .position = m : le haut de la suspension gauche
    .radius = m
    .tyre_mass = kg chacun ; les pneus lourds sautent sur les bosses
    .powered = si le moteur entraîne ces roues
    .drive = m/s² à plein gaz
    .torque = part de la puissance selon la part de la vitesse max
    .brake = m/s² en freinant à fond
    .grip = frottement sur le bitume
    .traction = part de l’adhérence selon la dérive en degrés
    .spring = Hz
    .damping = à 1, le rebond disparaît
    .rest_length = m, sans charge
    .max_length = m, roue pendante
    .jump_spring = Hz, pendant un saut
    .angle = degrés de glisse, en braquant vers l’extérieur et l’intérieur
    .pull = part de l’adhérence qui fait tourner, en braquant vers l’extérieur et l’intérieur
    .scrub = part de la vitesse perdue par seconde
    .charge = secondes de virage serré pour chaque palier
    .boost_time = secondes de boost pour chaque palier
    .boost_push = m/s²
    .boost_speed = m/s au-delà de la vitesse max
    .look_ahead = m jusqu’au point visé
    .look_time = secondes de trajet qui s’y ajoutent
    .least_throttle = ce qu’un appui donne aussitôt
    .most_throttle = ce qu’il atteint ensuite
    .build_time = s
    .fade_time = s pour que la puissance retombe après avoir relâché
    .idle_brake = la part du freinage max qui suit
    .corner_limit = part de l’adhérence permise par le frein automatique ; au-delà de 1, il faut drifter
    .recovery = la part visée au freinage quand un virage est abordé sans drift

# The numbers of a key that has several.
tuning-part =
    .width = largeur
    .height = hauteur
    .length = longueur
    .out = ext.
    .in = int.
    .tier-1 = palier 1
    .tier-2 = palier 2
    .tier-3 = palier 3
    .left = gauche
    .up = haut
    .forward = avant

# What players can say online.
emote =
    .hello = Salut !
    .good-luck = Bonne chance !
    .well-done = Bien joué !
    .oops = Oups !
    .hurry = C’est parti !
    .again = On remet ça ?

# Why a server did not do something, by the kind that it gives.
api-problem =
    .missing = Ce n’est plus sur le serveur.
    .no-route = Ce serveur n’a ni classements ni galerie.
    .no-boards = Ce serveur n’a que des salons.
    .banned = L’accès à ce serveur t’est interdit.
    .hidden = La personne qui gère le serveur a masqué ton circuit de ce nom.
    .not-yours = Seul son auteur peut modifier un circuit.
    .busy = Le serveur est surchargé. Réessaie dans un instant.
    .disk-full = Le disque du serveur est plein. Réessaie plus tard.
    .no-database = Le serveur n’a pas accès à sa base de données. Réessaie plus tard.
    .too-large = C’est trop gros pour le serveur.
    .too-long = Une course de plus d’une demi-heure n’est pas classée.
    .other-rules = Le serveur suit d’autres règles. L’un de vous doit mettre Switchback à jour.
    .tuned-car = Seules les voitures de série non préparées sont classées.
    .altered-road = Cette route diffère de celle du même nom sur le serveur.
    .unknown-road = Ce circuit n’est pas dans la galerie.
    .early = Ce jour n’a pas encore commencé sur le serveur.
    .slowed = Une partie ralentie n’est pas classée.
    .mismatch = Le serveur n’a pas retrouvé ton temps à partir de tes appuis.
    .copied = Un autre joueur a déjà envoyé cette même course.

# Why a run is not sent to its board.
rank-unfit =
    .tuned-car = Non classé : voiture préparée
    .slowed = Non classé : jeu ralenti
    .unfinished = Non classé : abandon

gallery-order =
    .new = Récents
    .popular = Populaires
    .short = Plus courts
    .long = Plus longs

gallery-feature =
    .circuit = Des tours
    .point-to-point = Deux bouts
    .jump = Un saut
    .loop = Un looping
    .corkscrew = Une vrille
    .wall-ride = Un wall ride
    .fork = Une fourche
    .hazard = Obstacles
    .tunnel = Un tunnel

gallery-complaint =
    .offensive = Offensant
    .stolen = Plagiat
    .spam = Spam
