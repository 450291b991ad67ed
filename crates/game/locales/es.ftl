### Spanish, model-translated from en.ftl. No native speaker has checked it.

## Counts, and messages of several lines

ordinal-suffix = .º
ordinal = { $place }{ ordinal-suffix }
rival-count =
    { $count ->
        [0] Ninguno
       *[other] { $count }
    }
cup-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
flyover-laps =
    { $laps ->
        [one] { $length }, { $laps } vuelta
       *[other] { $length }, { $laps } vueltas
    }
editor-problems =
    { $count ->
        [one] { $count } problema: ver
       *[other] { $count } problemas: ver
    }
import-stray-points =
    { $count ->
        [one] Se omitió un punto suelto.
       *[other] Se omitieron { $count } puntos sueltos.
    }
import-no-fix =
    { $count ->
        [one] Se omitió una fila sin posición.
       *[other] Se omitieron { $count } filas sin posición.
    }
import-filled-cells =
    { $count ->
        [one] Se rellenó una celda vacía.
       *[other] Se rellenaron { $count } celdas vacías.
    }
import-stops =
    { $count ->
        [one] Se omitió una parada.
       *[other] Se omitieron { $count } paradas.
    }
import-laps =
    { $count ->
        [one] Se conservó una vuelta.
       *[other] Se promediaron { $count } vueltas en una.
    }
import-eased-corners =
    { $count ->
        [one] Se suavizó una curva muy cerrada para el ancho de la carretera.
       *[other] Se suavizaron { $count } curvas muy cerradas para el ancho de la carretera.
    }
finale-figures =
    { $merging }
    Pasadas del público visible: { $crowd }
    Pasadas en total: { $draws }
    Fotograma: { $milliseconds } ms
geometry-figures =
    { $radius }
    Rueda izquierda { $left }°
    Rueda derecha { $right }°

## Units, names and errors

error-other = No funcionó: { $detail }
error-file = No se puede usar { $file }: { $detail }
error-storage = No se guardó { $file }. { $cause }
storage-full = Este dispositivo no tiene espacio libre.
storage-blocked = El almacenamiento del dispositivo está bloqueado o es de solo lectura.
storage-in-use = Otro programa lo tiene abierto.
error-grid = La parrilla de esta pista solo admite { $room } de los { $cars } autos. Corre con menos.
code-not-a-code = Eso no es un código del juego ni un enlace que lo incluya.
code-too-long = Es demasiado largo para ser un código.
code-damaged = El código está dañado o incompleto. Vuelve a copiarlo entero.
code-newer = El código es de una versión más reciente de Switchback. Ábrelo con ella.
refusal-too-long = Una pista puede medir 100 km como máximo
refusal-out-of-range = Eso supera los límites de una pista
refusal-no-such-point = Ese punto no existe
refusal-no-road = Primero traza un tramo
refusal-too-near = Está muy cerca del último punto
refusal-boost = Una placa turbo necesita un tramo normal
refusal-start = La salida necesita un tramo normal
refusal-no-room = Aquí no cabe. Necesita una recta larga, lejos de la salida.
refusal-no-fork = Aquí no cabe un desvío. Necesita terreno libre, lejos de la salida y de otros cruces.
refusal-no-hazard = Aquí no cabe un obstáculo. Necesita un tramo normal, lejos de la salida, las acrobacias y otros obstáculos.
refusal-no-turn = Un tramo en pared necesita una curva larga, lejos de la salida
refusal-short-stretch = Elige un tramo más largo
refusal-side-road = Eso va en la ruta principal
refusal-no-fix = No se puede arreglar sin estropear lo que hiciste. Mueve los puntos de alrededor.
scene-out-of-range = Debe estar entre { $least } y { $most }
scene-full = Ya no caben más en la escena
unit-metres = { $value } m
unit-kilometres = { $value } km
unit-degrees = { $value }°
unit-percent = { $value }%
on = Sí
off = No
venue-seeded = { $mode }, semilla { $seed }
name-numbered = { $name } ({ $number })
unit-seconds = { $value } s
replay-unfinished = sin terminar
replay-title = { $venue }, { $car }, { $result }
replay-older = { $title } (reglas { $version })

## Devices

controls-one-button = Un botón
controls-full = Completos
no-key = sin tecla
device-key = Tecla { $key }
device-letters = WASD
device-arrows = Flechas
device-pad = Mando { $number }
device-touch = Táctil
device-phone = Teléfono { $number }
device-vacant = Pulsa y únete

## Cameras and names on the road

camera-chase = Exterior
camera-bonnet = Capó
camera-overhead = Aérea
camera-back = Atrás
camera-tv = TV
camera-free = Libre
zone-banked-turn = Peralte
zone-boost = Turbo
zone-skid-pad = Derrapes
zone-slalom = Eslalon
zone-ramps = Rampas
zone-bumps = Baches
zone-slope = Cuesta
player-number = Jugador { $number }
player-you = Tú
rival-numbered = { $name } { $number }

## Menus and tools

focus-on = En { $item }
scene-surface = Escena
skip = Omitir
press-to-skip = Pulsa para omitir
page = Página
page-of = { $page } de { $pages }
back = Atrás
screen-heading = Pantalla: { $heading }
tool-down = { $tool }: menos
tool-up = { $tool }: más
name = Nombre
menu-value = { $caption }: { $value }
menu-row = { $label }, fila { $number }
menu-previous = { $caption }: anterior

## The HUD

timing-perfect = ¡PERFECTO!
timing-early = PRONTO
timing-late = TARDE
timing-too-early = MUY PRONTO
timing-too-late = MUY TARDE
timing-no-mark = AQUÍ NO HAY MARCA
timing-gained = Ganas { $seconds } s
timing-spoken = { $gesture } { $word } { $error }
gesture-launch = ARRANQUE
gesture-drift = DERRAPE
gesture-gear = CAMBIO
gesture-landing = ATERRIZAJE
blip-pass = ADELANTA
blip-shove = EMPUJA
blip-block = BLOQUEA
blip-empty = AÚN SIN TURBO
habit-shoves = Empuja
habit-blocks = Bloquea
habit-saves = Guarda turbo
habit-spends = Derrocha turbo
habit-gives-way = Cede el paso
habit-steady = Constante
timing-lift-sooner = SUELTA ANTES
mark-lift = SUELTA
mark-press = PULSA
fork = Cruce
fork-hold = MANTÉN
fork-main-road = Principal
fork-side-road = Desvío
fork-shorter = { $metres } menos. { $catch }
fork-longer = { $metres } más. { $catch }
fork-narrow = Estrecho
fork-guarded = Con trampa
fork-gap = Hueco
fork-gap-boost = El hueco exige turbo
fork-gap-too-wide = El hueco es muy ancho
gap-boost = ¡TURBO YA!
hazard-clear = LIBRE
hazard-boost = TURBO O SUELTA
banner-author-beaten = ¡Superaste al autor!
hud-author = Autor { $time }
lesson-hold = MANTÉN
lesson-let-go = SUELTA
lesson-press = ¡PULSA!
lesson-blip = ¡AMAGA!
lesson-blip-how = suelta y pulsa, rápido
lesson-anywhere = donde sea
lesson-any-key = una tecla
lesson-done = { $prompt } Hecho
hud-boost = TURBO
hud-boosts =
    { $count ->
        [one] { $count } turbo
       *[other] { $count } turbos
    }
hud-streak = ×{ $count }
hud-slipstream = REBUFO
hud-attacking = ¡Al ataque!
hud-position = Puesto: { $place }
hud-reading = { $label } { $value }
hud-lap = Vuelta
hud-to-go = Faltan
hud-metres = Metros
hud-time = Tiempo
hud-to-beat = A batir
hud-last = Última
hud-best = Mejor
unit-mph = mph
unit-milliseconds = { $value } ms
unit-kmh = km/h
hud-speed = { $speed } { $unit }
hud-seat = { $player }: { $device }
help-one-button-touch = Mantén el dedo donde sea. Suelta en las franjas y pulsa en la flecha. Amaga para usar turbo.
help-one-button = Mantén cualquier tecla. Suelta en las franjas y pulsa en la flecha. Amaga para usar turbo.
help-full-touch = A la izquierda giras; a la derecha, aceleras.
help-full = { $throttle } acelera, { $left } y { $right } giran, { $drift } derrapa, { $jump } salta y { $boost } da turbo.
unit-gravities = { $value } g
banner-go = ¡YA!
banner-ready = PULSA PARA EMPEZAR
banner-out = ¡FUERA!
banner-last-left = ¡SOLO QUEDAS TÚ!
banner-finish = ¡META!
banner-shortcut = ATAJO +{ $distance }
banner-near-miss = ¡POR POCO!
banner-life-back = ¡UNA VIDA MÁS!
banner-shoved = { $name } te empujó
banner-rescue = DE NUEVO EN PISTA
banner-wrong-way = ¡VAS AL REVÉS!
banner-edge = SE ACERCA EL ABISMO
banner-final-lap = ÚLTIMA VUELTA
banner-lap = VUELTA { $lap }
pause = Pausa
player-wins = ¡GANA { $player }!
seat-out = { $number } FUERA
seat-vacant = { $number } Pulsa
hud-edge = ABISMO { $distance }
touch-go = Acelera
medal-time = { $medal } { $time }
hud-ghost = Fantasma { $time }
hud-older-ghost = Fantasma (reglas antiguas)

## Storage and sharing

restore-failed = El respaldo no se restauró, así que conserva el archivo.
restored = Respaldo restaurado. Nuevos: { $added }. Numerados junto a los tuyos: { $renamed }. Ya estaban: { $known }.
restored-unreadable = Ajustes y récords ilegibles que se apartaron: { $count }.
restored-settings = Ahora usas sus ajustes.
restored-own-settings = Se conservaron tus ajustes.
restore-take-settings = Usar sus ajustes
tuning-refused = No admite ese valor: { $detail }
tuning-would-overwrite = No se guardó, para no sobrescribir tus cambios. Corrige antes el archivo.
stands-fault = Las gradas tienen el público de siempre. { $cause }
open-with-its-files = Ábrelo junto con los modelos que usa. { $cause }
exported = Se guardó como { $file }
no-dialog-export = No se abrió el selector de archivos. Instala xdg-desktop-portal o zenity.
no-dialog-open = No se abrió el selector de archivos. Instala xdg-desktop-portal o zenity.
copied-link = Enlace copiado. Envíaselo a un amigo.
not-copied = No se copió: el navegador bloqueó el portapapeles.
link-lacks-set = Esta ruta usa tus propias piezas, así que solo se abre con ese mismo kit. Un archivo incluye ambas cosas.
link-lacks-models = No incluye tus propios modelos. Un respaldo sí.
send-as-backup = Respaldar
props-fault = Se omitió un objeto. { $cause }
link-lacks-car = Tu auto no es de serie, así que no se incluye, ni tampoco tu resultado. Un archivo incluye ambos.
link-lacks-both = Solo se abre con tus piezas, y no lleva tu auto ni tu resultado. Un archivo lo incluye todo.
send-as-file = Enviar archivo
link-missing-set = Esta ruta usa piezas personalizadas que no tienes o que has cambiado. Pídela como archivo.
scanning-on-by-pointer = Barrido activado: toca donde sea cuando se resalte lo que quieres. Mantén 3 segundos para desactivarlo.
scanning-off = Barrido desactivado.
settings-reset = Restablecer ajustes
settings-were-reset = Ajustes restablecidos. Los dañados se apartaron y se incluirán en los respaldos.
car-tuned = { $name } (tuneado)
car-saved = Se guardó como { $name }
car-unsaved = { $name } se perderá al cerrar el juego. ¿Lo conservas?
car-keep = Conservar
copied-code = Código copiado. Envíaselo a un amigo.
nothing-to-paste = Primero copia un código o un enlace
document-gone = { $file } ya no existe
document-forked = Hubo cambios en otra pestaña, así que tu versión es ahora una copia. Se conservan ambas.
draft-failed = Tus cambios no se están guardando.
document-saved-copy = Se guardó como copia porque hubo cambios en otra pestaña. Se conservan ambas versiones.
not-saved = No se guardó.
scanning-on = Barrido activado: pulsa cuando se resalte lo que quieres. Se desactiva en Ajustes.
model-warning = Sobre el modelo de este auto: { $detail }
challenge-other-road = La ruta de esta repetición se construyó de otra forma que las actuales: puedes verla, pero no correrla
storage-failed = { $outcome } { $cause } Descarga una copia para no perder nada.
download = Descargar
storage-unkept = Puedes seguir jugando, pero lo nuevo se perderá al cerrar el juego.
result-not-stored = Este resultado aún no se ha guardado. El juego seguirá intentándolo mientras esté abierto. { $cause }
document-draft-set-aside = El archivo cambió después de tus cambios sin guardar, que ahora son una copia en la lista. Se conservan ambas versiones.
backup-lacks-model = No se exportó nada porque falta un modelo. { $cause }
backup-the-rest = Exportar el resto

## The title, and what is opened from outside

link-refused = No se puede abrir este enlace. { $cause }
shared-track = Pista compartida
link-not-kept = Puedes correr en esta pista, pero no se guardó.
link-kept = { $name } ya está entre tus pistas
imported-many = Archivos importados: { $count }.
files-more-refused = Otros archivos que fallaron: { $count }. Ábrelos de uno en uno para ver por qué.
too-many-players = No pueden jugar { $count }: una carrera admite de 1 a { $most } jugadores
offer = Siguiente
offer-first = Cuatro carreras por puntos. Empieza aquí.
offer-streak =
    { $count ->
        [one] Corre la ruta de hoy y suma dos días seguidos
       *[other] Mantén tu racha de { $count } días
    }
tile-career = Trayectoria
tile-career-about = Gana estrellas en copas, pruebas y duelos
tile-quick-race = Carrera rápida
tile-quick-race-about = Cualquier pista, contra rivales
tile-time-trial-about = A solas, por medallas, contra tu mejor fantasma
tile-sprint-about = Gana en una ruta que se construye sola
tile-survival-about = Tres vidas en una ruta que se derrumba
tile-daily = Ruta del día
tile-daily-about = Hoy, la misma ruta, auto y variante para todos
party = Fiesta
tile-party-about = Divide la pantalla o compártela entre ocho
tile-garage = Garaje
tile-garage-about = Elige un auto y pruébalo
tile-editor = Editor
tile-editor-about = Una pista en cinco toques
replays = Repeticiones
tile-replays-about = Tus mejores carreras y las de tus amigos
settings = Ajustes
tile-settings-about = Controles, sonido, imagen y accesibilidad
more = Más
tile-more-about = Códigos, archivos, respaldos y el director
tile-paste = Pegar código
tile-paste-about = Corre la pista o la ruta que te envió un amigo
open-file = Abrir archivo
tile-open-about = Un circuito, una pista, un auto, una repetición, una escena, una pieza o un respaldo
tile-export = Exportar todo
tile-export-about = Tus creaciones, tus logros y tu identidad en línea, en un archivo privado
tile-director = Director
tile-director-about = Traza el camino de un auto y fílmalo
tile-finale = Gran final
tile-finale-about = El paseo triunfal entre la afición
tile-full-screen = Maximizar
tile-full-screen-about = Entra o sal de pantalla completa
tile-back-about = Al menú principal
tile-quit = Salir
tile-quit-about = Cierra el juego
title-one-switch = ¿Un solo pulsador? Mantenlo 3 segundos.
title-one-switch-touch = ¿Un solo pulsador? Mantén aquí 3 segundos.
tile-tracks-about = Tus pistas, también las eliminadas

## Screen: belongings

your-cars = Tus autos
your-scenes = Tus escenas
your-sets = Tus kits
your-replays = Tus repeticiones
your-rivals = Tus rivales
sets-about = Elige uno para cambiar sus piezas, renombrarlo o eliminarlo.
sets-new = Copiar el de serie
rename-or-delete = Renombrar o eliminar
belongings-none = Aún no tienes nada aquí.
belongings-about = Elige qué renombrar o eliminar.
belongings-none-deleted = Lo que eliminas se guarda aquí.
belonging-about = Lo que eliminas se puede recuperar desde Papelera.
belonging-deleted = Se eliminó { $name }
rename = Renombrar
renamed = Ahora se llama { $name }
rename-unchanged = Primero escribe otro nombre
rename-empty = El nombre necesita al menos una letra
rename-taken = Ya hay un kit con ese nombre
rename-unportable = El nombre de un kit lleva letras simples, cifras y espacios, sin barras, dos puntos ni un punto en los extremos

## Screen: cups

cup-rivals = Rivales: { $level }
cup-best = Mejor puesto: { $place }
cup-go-on = { $points }, { $place }. Sigue con la carrera { $number }
cup-restart = Empezar de cero
cup-restart-about = Si empiezas de cero, pierdes los puntos que llevas. Tu mejor puesto se conserva.
cup-restart-now = Perder los puntos
cup-card = { $cup }. { $status }
cup-champion = ¡COPA GANADA!
continue = Continuar
cup-raced-elsewhere = Esta ronda ya se corrió en otra pestaña, y vale ese resultado.
cup-standings = Clasificación
cup-after = Tras la carrera { $number } de { $races }
cups-own = Tus copas
cups-own-about = Junta cuatro pistas y crea una copa. Se guarda una copia de cada una tal como esté, sin tus propios modelos.
cup-new = Nueva copa
my-cup = Mi copa
cup-delete-which = Elige qué copa eliminar. Sus resultados se conservan.
cup-pick-tracks = Una copa tiene { $count } pistas. Toca una para añadirla o quitarla.
cup-podium = Podio
cup-next-race = Siguiente

## Screen: director

my-scene = Mi escena
geometry-straight = Recta
geometry-radius = Radio { $metres } m
scenes-new = Nueva escena
scenes-finale = Copia del gran final
scenes-about = Un auto, su camino y las cámaras que lo filman.
timeline-shot = Toma { $number }: { $name }
timeline-key = Clave de vel. { $number }
director-no-road = Aún no hay carretera. Trázala en Camino.
director-move-camera = Toca el suelo para mover la cámara
scenes = Escenas
director-path = Camino
director-plan = Mapa
director-lens = Lente
undo = Deshacer
redo = Rehacer
save = Guardar
exit = Salir
play = Iniciar
speed = Velocidad
length = Duración
director-crowd = Público
director-cheer = Ovación
director-dusk = Ocaso
director-day = Día
director-circle = Círculo
unit-metres-a-second = { $value } m/s
unit-times = { $value }×
director-time = Tiempo
director-slide = Derrape
director-angle = Ángulo
director-distance = Distancia
height = Altura
director-sweep = Giro
director-rise = Ascenso
director-zoom = Zoom
director-watch = Ver
director-show-tools = Ver herramientas
director-pick = Elegir
director-picked = { $number }/{ $count }
scene-unsaved = { $name } está sin guardar. Queda como borrador.
scene-too-heavy = La escena pesa demasiado: { $detail }
director-figures = Pasadas { $draws } (público { $crowd }) · Huesos { $joints } · Triángulos { $triangles } · Texturas { $megabytes } MB
director-aim-car = Foco: auto
director-aim-point = Foco: punto
director-aim-person = Foco: persona
director-aim-hint = Toca el auto, a una persona o el suelo
director-set = Set
director-drop-hint = Abre tu propio auto, personajes y objetos.
director-move-hint = Arrástralo o toca donde quieras ponerlo.
director-your-car = El tuyo
director-open-car = Abrir auto
director-dressing = Decorado
director-prop = Objeto
director-add-prop = Añadir objeto
director-open-prop = Abrir objeto
director-turn = Girar
director-size = Tamaño
director-copy = Copiar
director-paint = Pintar
director-erase = Borrar
director-brush = Pincel
director-paint-hint = Arrastra por el suelo. La gente deja paso al auto y a las cámaras.
director-no-room = Personas que no caben: { $count }. Pinta más terreno.
director-add-person = Uno más
director-person-hint = Toca donde quieras a la persona.
director-in-the-way = Esta persona estorba al auto o a una cámara a los { $time } s.
director-open-character = Abrir modelo
director-cast = Reparto
director-people = Personas
director-outfits = Atuendos
director-outfit = Atuendo
director-triangles = Triángulos
director-doing = Acción
director-face-car = Mira al auto
director-phase = Fase
director-character = Personaje
director-no-clip = Nada
director-no-limit = Sin tope
director-export = Exportar
director-export-film = Exportar filme
director-land = Terreno, luces
director-joints = Huesos/pasada
director-report = Omitido
omitted-part = { $detail }
omitted-land = El filme no tiene carretera, terreno ni luces.
omitted-stands = El filme no tiene a nadie en las gradas.
omitted-effects = El filme no tiene cielo, niebla, humo, huellas de derrape, luces de freno ni confeti.
delete = Eliminar
done = Listo

## Screen: editor

track-draft = Borrador
track-changed = Con cambios
track-unreadable = Ilegible
track-needs-mending = por arreglar
track-caption = { $state }, { $size }
track-brought-back = Se recuperó { $name }
track-not-brought-back = Sigue entre las pistas eliminadas.
deleted-none = Las pistas que eliminas se guardan aquí.
deleted-about = Elige una para recuperarla.
deleted-heading = Pistas eliminadas
imported = Se importó { $name }.
import-off-lap = Se omitió un tramo de { $length } ajeno al circuito, como la calle de boxes.
import-left-open = Hay { $length } entre sus extremos, así que no es un circuito.
import-between-edges = Se tomó la línea media entre los bordes de la carretera.
import-narrowed = El ancho se dejó en { $length } para conservar las curvas cerradas.
import-one-run = Se conservó el primero de varios recorridos.
import-widened = La carretera se ensanchó a { $length }.
import-odd-size = { $length } es una medida rara para un circuito así.
import-no-scale = Un dibujo no tiene escala, y este quedó en { $length }.
import-closed-gap = Se cerró un hueco de { $length } entre sus extremos.
import-moved-apart = Se separaron los tramos que iban pegados, a lo largo de { $length }.
import-length-changed = El suavizado cambió su longitud un { $percent }%.
import-unused-columns = No se encontraron alturas y se ignoraron estas columnas: { $names }.
reading-line = Línea { $number }: { $length }
reading-named-line = Línea { $number }, { $name }: { $length }
reading-heights = Alturas
reading-widths = Anchos
reading-longitude-first = Longitud y luego latitud
reading-latitude-first = Latitud y luego longitud
reading-metres = Metros
reading-y-up = Y es arriba
reading-z-up = Z es arriba
reading-main = { $name }: { $length }
reading-lap = Otra vuelta: { $length }
reading-named-lap = Por { $name }: { $length }
reading-scaled = Tamaño × { $scale }
reading-closed = Cerrar el circuito
question = ¿Cuál es?
question-about = { $file } se puede leer de varias formas.
track-unsaved = { $name } está sin guardar, así que Carrera rápida no tiene estos cambios. Queda como borrador.
editor-stands = { $count ->
    [one] Un personaje tuyo llena ahora las gradas.
   *[other] { $count } personajes tuyos llenan ahora las gradas.
}
back-to-editor = Volver al editor
my-track = Mi pista
editor-too-little = Falta carretera: toca el suelo para añadir puntos
editor-broken = La carretera tiene errores: arregla antes lo marcado
editor-saved-broken = Guardada. Hay que arreglarla para poder correr.
editor-mended = Antes se arregló la carretera. Deshacer lo revierte.
flaw-tight = Muy cerrada
flaw-steep = Muy empinada
flaw-low = Poca altura libre
flaw-crowded = Aquí no cabe
flaw-tangled = Muy enredada
flaw-jump = Ningún auto logra este salto
flaw-run-up = Falta impulso
flaw-start = Sin sitio para la salida
flaw-short = Muy corta para correr
flaw-fork-adrift = Este extremo queda suelto
flaw-fork-start = Cruce muy cerca de la salida
flaw-fork-stunt = El cruce exige un tramo normal
flaw-fork-overlap = Dos cruces muy juntos
flaw-fork-close = Este desvío no llega a separarse
flaw-hazard = Imposible esquivarlo
flaw-roof = Un salto choca con este techo
flaw-trap = El rival chocó aquí
fix = ARREGLAR
fix-problem = Arreglar problema { $number }: { $problem }
editor-hint-start = Toca el suelo para poner la salida o dibuja un circuito de un trazo
editor-hint-stretch = Toca el punto del otro extremo del tramo
editor-hint-raise = Toca o arrastra por el suelo. Una colina alta sobre la carretera crea un túnel.
editor-hint-brush = Toca o arrastra por el suelo
editor-hint-place = Toca para poner uno. Arrastra para pintar árboles, rocas o edificios.
editor-hint-scenery = Elige algo para poner, o toca lo que ya hay para cambiarlo
editor-hint-prove = Fírmala y da una vuelta con un auto de serie para fijar el tiempo del autor
editor-hint-again = Toca otra vez: la carretera te sigue
editor-hint-drag = Arrastra un punto para moverlo. Toca la carretera para añadir otro.
tracks = Pistas
share = Compartir
editor-drive = Probar
editor-timing = Un rival está fijando los tiempos de medalla
editor-surprise = Sorpresa
editor-open-ends = Abrirla
editor-close-ends = Cerrarla
editor-reverse = Invertir
editor-all-widths = Ancho global
editor-see-all = Ver todo
editor-width = Ancho
editor-edges = Bordes
editor-both-sides = Ambos lados
editor-left-side = Izquierda
editor-right-side = Derecha
editor-stunts = Acrobacias
editor-corkscrew = Tirabuzón
editor-wall-ride = Pared
editor-size = Tamaño
editor-tunnel = Túnel
editor-hazard = Obstáculo
editor-period = Cada
editor-phase = Empieza en
editor-more = Más
editor-select = Elegir
editor-mirror = Espejo
editor-copied = Copiado. Elige un punto y luego Más y Pegar.
editor-drive-here = Desde aquí
editor-scenery = Paisaje
editor-own-model = Tu modelo
editor-landmark = Monumento
editor-erase = Borrar
editor-sign-text = Texto
editor-land = Suelo, cielo
editor-raise = Subir
editor-lower = Bajar
editor-level = Nivelar
editor-brush = Pincel
editor-author = Autor
editor-your-name = Tu nombre
editor-prove = Validar
editor-proved = Tiempo del autor: { $time }. Se pierde si cambias la carretera.
editor-turn = Girar
editor-boost-pad = Placa turbo
editor-bank = Peralte
editor-jump = Salto
editor-loop = Rizo
editor-boost = Turbo
editor-start = Salida
tracks-new = Nueva
tracks-import = Importar
tracks-paste = Pegar
tracks-copy = Copiar
tracks-open = Abrir
tracks-deleted = Papelera
track-copy-name = { $name } (copia)
track-copied = Se guardó como { $name }
track-deleted = Se eliminó { $name }. Recupérala con Deshacer, o desde Papelera cuando quieras.
track-not-deleted = Volverá la próxima vez que abras el juego.
track-changed-elsewhere = Acaba de cambiar en otra pestaña, así que no se eliminó.
track-back-already = Ya se recuperó en otra pestaña.

## Screen: finale

merging-none = Sin combinar
merging-by-character = Combinado por personaje
merging-by-outfit = Combinado por atuendo
merging-whole = Todo fusionado
you-win = ¡GANASTE!
finale-draws = Pasadas

## Screen: garage

curve-help = Toca un punto y arrástralo.
curve-add = Añadir un punto a { $curve }
curve-remove = Quitar un punto de { $curve }
tuning-help = Desliza por una fila o tócala para escribir un número.
tuning-label = { $table }: { $name }
tuning-part-of = { $name }, { $part }
tuning-type = { $name }, ahora { $value }
tuning-not-a-number = Eso no es un número, así que no cambió nada
rating-power = Potencia
rating-grip = Agarre
rating-off-road = Todoterreno
rating = { $label }: { $eighths } de 8
playground = Zona libre
saved = Guardada
revert = Revertir
tuning-built-in = De serie; al guardar se crea una copia
rivals-about = Elige uno para ajustarlo mientras corre. Los tuyos compiten en Carrera rápida.
rivals-new = Nuevo rival
rival-new-name = Rival { $number }
rival-saved = Se guardó { $name }
rival-colour = Color
rival-any = Libre
back-to-rivals = Volver a rivales
intent-lane = Carril
intent-look-ahead = Anticipación
intent-separation = Separación

## Screen: party

party-one-camera = Una cámara
party-split = Dividida
party-view = Vista
party-seed = Semilla { $seed }
party-mode = Modo
party-where = Lugar
party-others = Otros autos
party-clear = Vaciar asientos
party-seat = Asiento { $number }: { $device }
party-join-full = Para unirte, pulsa W, Mayús der. o un botón del mando, o toca un asiento.
party-join = Para unirte, pulsa una letra o un botón del mando, o toca un asiento.

## Screen: piece

piece-model-warning = Sobre su modelo: { $detail }
piece-made-one-way = Un rival no pudo recorrerla al revés, así que queda de un solo sentido.
piece-tilted = Un extremo tiene { $angle } de inclinación, así que solo se coloca donde el kit tenga extremos que encajen.
piece-uncertain-ends = La carretera también podría acabar donde hay un signo de interrogación. Revisa la entrada y la salida.
piece-other-end = ?
piece-own-scale = La escala del kit es { $scale }, así que esta pieza tiene la suya propia.
piece-refitted = Mediría { $width } de ancho y las piezas del kit miden { $usual }, así que se ajustó su escala.
piece-odd-width = Mide { $width } de ancho y las piezas del kit miden { $usual }.
set-about = Cuanto más peso tiene una pieza, más aparece.
set-made = Se creó { $name }. Elígelo en Sprint o Supervivencia.
set-weight = × { $weight }
set-uses = Usar { $name }
set-remove = Quitar
set-removed = Se quitó { $name }
set-add = Añadir pieza
set-makes-no-road = El kit ya no forma una ruta. { $cause }
piece-entry = ENTRADA
piece-exit = SALIDA
piece-facts = { $name }: { $length } de largo, a escala { $scale }. Un rival la recorrió.
piece-add = Añadir al kit
piece-weight = Peso
piece-set = Kit
piece-one-way = Un sentido
cancel = Cancelar
piece-not-added = No se añadió la pieza.
piece-new-set = { $name } (nuevo)
piece-added = Se añadió { $piece } a { $set }. Elige ese kit en Sprint o Supervivencia.
piece-added-too-few = Se añadió { $piece }. El kit necesita más piezas, como una recta, para formar una ruta.

## Screen: race

debug-velocity = Velocidad
debug-drive = Fuerza motriz
debug-friction = Fricción al deslizar
debug-target = Objetivo de giro
debug-springs = Rayos de rueda y resortes
debug-look-ahead = Anticipación rival
debug-state = Estado
debug = Depuración
debug-plan = Piezas activas y previstas
occupied-cells = Celdas ocupadas
flyover-open = { $length }, de punta a punta
next-track = Otra pista
new-road = Nueva ruta
pad-gone = Se desconectó el mando del jugador { $number }. Pulsa una tecla o un mando libre para ocupar su asiento.
resume = Reanudar
restart = Reiniciar
camera = Cámara
car = Auto
controls = Controles
tuning-panel = Panel de tuneo
debug-panel = Depuración
title-screen = Menú principal
pause-keys = { $rescue } te devuelve a la pista y { $restart } reinicia.
paused = En pausa
party-empty = Aún no se ha unido nadie
race-again = Otra vez
back-to-party = Volver a la fiesta
back-to-garage = Volver al garaje
paused-idle = En pausa: no había nadie al volante
close = Cerrar

## Screen: replays

replay-best = Récord: { $title }
unreadable-file = Ilegible: { $file }
replays-none = Termina una carrera y aquí se guardará la mejor que hagas.
replays-about = Abre el archivo de un amigo para competir.
replay-player = Jugador
replay-skip-back = { $seconds } s antes
replay-skip-on = { $seconds } s después
replay-race = Competir
clip-save = Guardar clip
clip-filming = Filmando los diez mejores segundos: { $percent }
photo = Foto
photo-about = Arrastra para rodear el auto. Pellizca o usa la rueda para acercarte.
photo-distance = Distancia
photo-lens = Lente
photo-tilt = Inclinar
photo-aim = Apuntar
photo-save = Guardar foto
picture-lost = La tarjeta gráfica no devolvió ninguna imagen. Inténtalo de nuevo.
replay-keep = Guardar
replay-export = Exportar
replay-too-large = Esta repetición no cabe en un archivo: { $detail }
replay-not-kept = No se guardó la repetición.
replay-kept = Guardada en Repeticiones
replay-without-model = La repetición no tiene el modelo de ese auto. { $cause }
timeline = Cronología

## Screen: results

results-beat-link = Le ganaste por { $gap }. ¡Envía tu respuesta!
results-tied-link = ¡Empate! Igualaste su resultado.
results-player-place = { $player }: { $place }
results-against-best = { $gap } frente a tu récord, { $time }
results-trial = { $time } con { $car }. { $medal }
results-short-of-link = Te quedaste a { $gap }
watch-replay = Ver repetición
results-record = Tu récord es { $distance }
results-new-record = ¡Nuevo récord!
results-best-lap = Mejor vuelta
results-lasted = Aguante
results-place = PUESTO: { $place }
results-out = fuera
results-racing = en pista
results-row = { $place }, { $name }, { $result }
results-no-time = SIN TIEMPO
results-no-medal = Sin medalla
results-best = RÉCORD PERSONAL
results-sector = Sector { $number }
results-lap = Vuelta { $number }

## Screen: road

built-in = De serie
race = Correr
road-seed = Escribe una semilla
road-pieces = Piezas
road-think = Ver cómo piensa
road-today = Semilla de hoy
road-random = Ruta al azar
road-copy = Copiar código
road-alone = A solas, vas por el récord de distancia
think-live = Activas: { $count }
think-planned = Previstas: { $count }
think-taken-back = Retiradas: { $count }
think-backing-out = SIN SALIDA: RETROCEDIENDO
shown = Visibles
hidden = Ocultas
quick = Rápida
slow = Lenta

## Screen: settings

keys-waiting = Pulsa una tecla o un botón del mando. Esc o Cancelar lo deja como está.
keys-about = Con un botón, acelera cualquier tecla, salvo las que asignes a rescate, reinicio o una cámara.
keys-press-now = Pulsa ahora
keys-both = { $key }, { $button }
keys-reset = Restablecer
page-driving = Pilotaje
page-timing = Sincronía
page-sound = Sonido
page-picture = Imagen
page-access = Acceso
settings-heading = Ajustes: { $page }
keys = Teclas
setting-site = Dirección web
address = Dirección
address-about = Dónde está este juego en la web. Si la indicas, Compartir copia un enlace completo.
address-in-use = Los enlaces empiezan por { $site }
address-unusable = Eso no es una dirección web, así que Compartir solo copia el código.
keys-swapped = Esa era de la acción { $action }, que ahora usa { $key }.
keys-reserved = Esa tiene una función que no se puede cambiar.
setting-throttle = Acelerador
setting-guide = Trazada ideal
setting-ghost = Fantasma
setting-engines = Motores
setting-effects = Efectos
setting-music = Música
setting-quality = Calidad
setting-size = Tamaño de interfaz
setting-units = Unidades
setting-language = Idioma
language-system = Del sistema
language-missing = No se pudo descargar { $language }. Se usará en cuanto se pueda.
setting-speed = Ritmo de juego
setting-motion = Reducir movimiento
setting-scan = Barrido con pulsador
setting-controls-about = Con Un botón, el auto gira y frena solo. Con Completos, mandas tú.
setting-camera-about = Desde dónde ves la carrera.
setting-auto-boost = Turbo automático
setting-auto-boost-about = Cada turbo se activa solo donde más rinde, así que no hace falta amagar.
setting-screen-delay = Retardo de imagen
setting-screen-delay-about = Para pantallas lentas: este tiempo se descuenta de cada pulsación.
setting-sound-delay = Retardo de audio
setting-sound-delay-about = Para Bluetooth: el tono ascendente de cada marca se adelanta este tiempo.
calibrate-screen = Medir imagen
calibrate-sound = Medir audio
calibration-eye = Pulsa o toca cada vez que la aguja llegue al pico. Para salir, deja de pulsar.
calibration-ear = Pulsa o toca cada vez que acabe el tono ascendente. Para salir, deja de pulsar.
calibration-done = Ahora el retardo es de { $delay }.
calibration-scattered = Las pulsaciones fueron muy irregulares para medirlas, así que no cambió nada.
setting-throttle-about = Con Alternar, una pulsación acelera y la siguiente suelta.
setting-guide-about = Flechas: acelera. Rayas: mantén. Barras: frena.
setting-ghost-about = Te acompaña tu mejor intento en la misma carrera.
setting-engines-about = El tuyo y los de tus rivales.
setting-effects-about = Neumáticos, viento, golpes, menús y público.
setting-music-about = Cada ambiente tiene su melodía.
setting-quality-about = En Auto, baja hasta que el juego vaya fluido.
setting-size-about = Los menús ya llenan la pantalla: más del 100% solo agranda los datos de carrera.
setting-units-about = Las del velocímetro.
setting-language-about = Salvo el inglés, los tradujo un modelo de IA.
setting-speed-about = Ralentiza toda la carrera, con los rivales y el reloj.
setting-motion-about = Sin transiciones, líneas de velocidad, confeti ni sobrevuelos, y con la cámara estable.
setting-scan-about = La selección avanza sola, y eliges con cualquier tecla o toque. Para pausar, deja el auto quieto.
throttle-toggle = Alternar
throttle-hold = Mantener
scan-every = Cada { $seconds } s

## Screen: venues

laps = Vueltas
level-mixed = Mixto
rivals = Rivales
rival-skill = Su nivel
field = Parrilla
field-about = Quién sale dónde, y con qué auto.
field-driver = Piloto { $place }
field-car = Auto { $place }
field-reset = Restaurar
catch-up = Remontada
pick-track = Elige una pista
track-card = Pista { $number }: { $name }
best-time =
    { $laps ->
        [one] { $laps } vuelta { $time }
       *[other] { $laps } vueltas { $time }
    }
under-older-rules = { $record } (reglas antiguas)
best-time-on = Récord en { $name }: { $time }

## Dialogs and the page

dialog-known-files = Archivos de Switchback
dialog-all-files = Todos los archivos

## In a browser. A message whose id starts with `site-` is written into the page when the site is built.

site-description = Carreras arcade para todo el mundo, con un solo botón.
site-loading = Cargando
site-needs-script = Switchback necesita JavaScript.
site-needs-webgl = Switchback necesita WebGL2, y este navegador no lo tiene o lo tiene desactivado. Prueba uno más reciente o activa la aceleración gráfica.
site-stopped = Switchback se detuvo. Lo que guardaste está a salvo.
site-updating = Este enlace necesita un Switchback más reciente. Descargando…
site-stalled = La descarga se detuvo. Revisa tu conexión.
site-not-loaded = No se pudo cargar Switchback. Revisa tu conexión.
site-retry = Reintentar
prompt-paste = Pega un código o un enlace
prompt-copy = Copia esto y envíaselo a un amigo
file-too-large = { $file } supera el límite de { $megabytes } MB.
file-unreadable = No se puede leer { $file }. Elige los archivos directamente.
storage-unreadable = Por ahora no se puede leer lo que guardaste. { storage-blocked } Puedes seguir jugando.
link-no-update = Este enlace necesita un Switchback más reciente, y no se pudo descargar. El enlace sigue en la barra de direcciones: inténtalo más tarde.
link-try-again = Reintentar
link-update-held = Este enlace necesita un Switchback más reciente, pero al actualizar perderías lo no guardado. Descarga una copia y recarga la página.
full-screen-refused = Este navegador no tiene pantalla completa.
sound-needs-tap = Para oír el sonido, toca la pantalla o pulsa una tecla. A este navegador no le basta un mando.
full-screen-home = Para jugar en pantalla completa, añade el juego a tu pantalla de inicio. Allí empieza vacío, así que antes exporta todo y luego abre allí ese archivo.
home-screen-empty = ¿Jugaste en Safari? Tus cosas siguen allí. En Safari, usa Más y luego Exportar todo, y abre aquí ese archivo.
home-screen-open = Abrir respaldo
export-advised = Este navegador puede borrar tus pistas y resultados si tardas en volver. Descarga una copia para conservarlos.
offline-ready = Ya puedes jugar sin conexión

## The career

name-mirrored = { $name } (espejo)
name-in-class = { $name } { $class }
series-mirrored = { $class }, en espejo
cup-in-series = { $cup } ({ $series })
event-race = { $cup }, carrera { $number }
event-time-trial = Contrarreloj: { $track }
event-duel = Duelo: { $rival }
career-heading =
    { $count ->
        [one] Trayectoria: { $count } estrella
       *[other] Trayectoria: { $count } estrellas
    }
career-class = Clase
career-races = Carreras sueltas
career-trials = Pruebas
career-duels = Duelos
career-locked = Con { $count } estrellas
career-needs =
    { $count ->
        [one] Se abre con una estrella más.
       *[other] Se abre con { $count } estrellas más.
    }
stock-cars-only = En Trayectoria solo valen autos de serie, así que corres con { $car }.
stars-of-three = { $count } de 3 estrellas
stars-earned =
    { $count ->
        [one] Una estrella nueva. Ya tienes { $total }.
       *[other] { $count } estrellas nuevas. Ya tienes { $total }.
    }
rewards-earned = Conseguiste: { $rewards }.
reward-cosmetic = { $kind }: { $name }
reward-series = Copas: { $series }
reward-next =
    { $count ->
        [one] Una estrella más para { $reward }
       *[other] { $count } estrellas más para { $reward }
    }
goal-met = { $goal }: logrado
goal-unmet = { $goal }: pendiente
goal-finish = Termina
goal-win = Gana
goal-lead = Gana por { $distance }
goal-streak = Racha de { $count }
goal-perfects = Perfecto en el { $percent }% de las marcas
goal-boosts =
    { $count ->
        [one] Usa un turbo
       *[other] Usa { $count } turbos
    }
goal-side-road = Toma un desvío
goal-hits =
    { $count ->
        [0] No toques obstáculos
        [one] Máximo { $count } choque
       *[other] Máximo { $count } choques
    }
goal-timed = Cada { $gesture } a ±{ $milliseconds } ms
goal-within = Baja de { $seconds } s
goal-medal = Medalla de { $medal }
goal-podium = Sube al podio
goal-champion = Gana la copa
briefing-cup = Cuatro carreras por puntos. Cada una tiene sus tres estrellas.
    { $status }
briefing-race = Vueltas: { $laps }. Sales en cuarto lugar. Rivales de nivel { $level }.
briefing-time-trial = A solas contra el reloj y el fantasma de tu próxima medalla.
duel-greeting = «{ $line }»
    Tú { $wins }, { $rival } { $losses }. Los empujones son fuertes.
duel-vengeful =
    { $count ->
        [one] La última vez me empujaste. No se me olvida.
       *[other] Me empujaste { $count } veces. Las conté. Ahora me toca.
    }
wardrobe = Estilo
wardrobe-locked = Consigues { $name } con { $count } estrellas. Tienes { $stars }.
wardrobe-complete = Ya lo conseguiste todo.
your-best = Tu récord
ghost-choice = Fantasma rival
ghost-next-medal = Próxima medalla
target-medal = Próxima: { $medal }
target-time = { $medal }: { $time }

## The coach

coach = Entrenador
coach-practise = Practicar
coach-against = Comparar con
coach-race-ghost = Retar al fantasma
coach-thinking = Un momento
coach-studying = Analizando tu carrera…
coach-total = { $gap } frente a { $other }
coach-habit-unknown = Hay muy pocas pulsaciones para ver una tendencia.
coach-habit-late = Sueles pulsar { $milliseconds } ms tarde.
coach-habit-early = Sueles pulsar { $milliseconds } ms antes de tiempo.
coach-habit-none = Ni pronto ni tarde: { $error } de promedio.
coach-worth = { $change } Ganarías cerca de { $time }.
coach-worth-alone = { $change } Con la pista libre, ganarías cerca de { $time }.
coach-sooner = Pulsa { $milliseconds } ms antes en cada marca.
coach-later = Espera { $milliseconds } ms más en cada marca.
coach-skips-launch = Arranca bien: no toques el botón y pulsa con la luz verde.
coach-skips-drift = Derrapa en las curvas: suelta en las franjas amarillas y pulsa en la flecha.
coach-skips-gear = Cambia de marcha: suelta en las franjas azules y pulsa en las flechas.
coach-skips-landing = Aterriza bien: suelta en el aire y pulsa al tocar el suelo.
coach-mark = Afina el { $gesture } del círculo amarillo.
coach-hoards = Usa tus turbos: suelta y pulsa rápido al salir de una curva.
coach-hasty = Guarda cada turbo para la salida de una curva lenta.
coach-hazards = Calcula el obstáculo del círculo amarillo: suelta o usa turbo hasta que aparezca libre.
coach-side-road = Toma el desvío: suelta en la señal del círculo amarillo.
coach-worst-stretch = Donde más perdiste fue desde el círculo amarillo: { $time }.
coach-nothing = No hay nada que corregir. ¡Gran carrera!
coach-practice-time = { $time }. Tu récord aquí es { $best }, y un as tarda { $par }.
back-to-coach = Al entrenador

## The daily road

date = { $weekday } { $day } de { $month }
daily-terms = { $twist }, con { $car }
daily-unraced = Aún sin correr
daily-best = Tu récord: { $time }
daily-best-next = Tu récord: { $time }. Próxima: { $medal }
daily-streak =
    { $count ->
        [one] Racha: un día. La mejor: { $best }
       *[other] Racha: { $count } días. La mejor: { $best }
    }
daily-streak-grew =
    { $count ->
        [one] Empieza tu racha. ¡Vuelve mañana!
       *[other] ¡Ya van { $count } días seguidos!
    }
daily-message = Ruta del día de Switchback. { $date }: { $twist }
daily-message-streak = { $count } días seguidos
calendar = Calendario
calendar-months = De { $from } a { $to } de { $year }
calendar-earlier = Antes
calendar-later = Después

## Challenges

answer = Responder
answer-won = Te gané por { $gap }. ¡Te toca!
answer-tied = Empate total. ¡Te toca!
answer-lost = Me ganas por { $gap }, de momento. Aquí va mi intento.
share-send = Enviar
share-copy = Copiar de nuevo
share-code = Código QR del enlace
share-has-run = Este enlace lleva tu carrera: quien lo abra correrá contra tu fantasma.
share-has-mark = Este enlace lleva la ruta, tu auto y tu resultado, pero sin fantasma.
share-has-road = Este enlace lleva la ruta.
share-scan = Escanéalo con un teléfono o pégalo en un mensaje.
share-no-site = Para que un teléfono abra el código, indica una dirección web en Ajustes.
share-too-long = Es muy largo para un código QR: pégalo en un mensaje.
link-verified = Verificado: sus pulsaciones dan ese resultado. ¡Reta a su fantasma!
link-other-rules = Esta carrera se corrió con otras reglas: no tiene fantasma y su resultado no está verificado.
link-forged = Este reto no cuadra: se alteró su resultado o sus pulsaciones, o llegó incompleto. Pídelo de nuevo.
link-run-too-long = La carrera de este reto es muy larga para verificarla.

## A party's night

party-continue = Continuar copa
party-players = Jugadores
party-races = Carreras
party-single = De una en una
party-cup = Copa de { $count }
party-which-seat = Asiento
party-colour = Color
party-help = Ayuda
party-team = Equipo
party-in-team = { $name } ({ $team })
party-scores = Puntos
party-after =
    { $count ->
        [one] Tras una carrera
       *[other] Tras { $count } carreras
    }
party-awards = Premios
party-rematch = Revancha
party-draw = ¡EMPATE!
banner-towed = Remolque { $gap }
hud-lap-of = Vuelta { $lap } de { $laps }
trap-drop = COLOCA
trap-slam = CIERRA
trap-wait = ESPERA
trap-drop-hint = Estás fuera, pero sigues jugando: pulsa para colocarles una barrera.
trap-slam-hint = Pulsa para cerrar la barrera un segundo antes de que lleguen.
trap-wait-hint = Estás fuera, pero sigues jugando: enseguida tu botón moverá las barreras.
award-metronome = Metrónomo: { $count } ms de error
award-saboteur =
    { $count ->
        [one] Sabotaje: una barrera
       *[other] Sabotaje: { $count } barreras
    }
award-bulldozer =
    { $count ->
        [one] Buldócer: un empujón
       *[other] Buldócer: { $count } empujones
    }
award-overtaker =
    { $count ->
        [one] Remontada: un puesto
       *[other] Remontada: { $count } puestos
    }
award-explorer =
    { $count ->
        [one] Trotamundos: un desvío
       *[other] Trotamundos: { $count } desvíos
    }
award-pinball =
    { $count ->
        [one] Pinball: un empujón recibido
       *[other] Pinball: { $count } empujones recibidos
    }
award-daredevil =
    { $count ->
        [one] Sin miedo: un choque
       *[other] Sin miedo: { $count } choques
    }
award-rocket =
    { $count ->
        [one] Cohete: un turbo
       *[other] Cohete: { $count } turbos
    }
award-lead-foot =
    { $count ->
        [one] Pie a fondo: una marca ignorada
       *[other] Pie a fondo: { $count } marcas ignoradas
    }
award-on-a-roll = Imparable: racha de { $count }

## Online

online = En línea
tile-online-about = Amigos, rankings y las pistas de todos, sin crear una cuenta.
online-about = Las salas, los rankings y la galería están en { $server }.
online-about-no-server = Crea una sala en tu red o pega el enlace de un amigo. Para salas por internet, escribe un servidor.
online-make = Crear sala
online-quick = Partida rápida
online-host = Crear sala en esta red
online-join = Unirse
online-code = Código o enlace de sala
online-server = Otro servidor
online-needs-server = No hay servidor. Usa el enlace completo de la sala o escribe un servidor en el menú En línea.
online-bad-code = Un código de sala tiene ocho letras y cifras, como 4K7Q-M2XD.
online-bad-server = { $typed } no es una dirección de servidor.
online-cannot-host = Este equipo no puede alojar una sala: { $cause }
online-loopback = Esta dirección solo funciona en este equipo. Para los demás, abre el juego con su dirección de red.
online-no-key = El sistema no generó números aleatorios: { $cause }
ending-unreachable = Ningún servidor de Switchback responde en { $server }. Revisa tu conexión o escribe otro en el menú En línea.
ending-lost = Se perdió la conexión con { $server }.
ending-update = Este servidor tiene reglas más recientes. Actualiza Switchback o, en un navegador, recarga la página.
ending-old-server = Este servidor tiene reglas antiguas. Pide a quien lo administra que lo actualice.
ending-no-room = No hay ninguna sala con ese código. Revísalo o pide otro enlace.
ending-full = La sala está llena. Caben { $most } personas.
ending-removed = El anfitrión te expulsó de la sala.
ending-replaced = Entraste en esta sala desde otra pestaña o ventana, que ahora tiene tu asiento.
ending-busy = El servidor está ocupado. Inténtalo en un minuto.
ending-stopping = El servidor se está apagando. Inténtalo en un minuto.
ending-misbehaved = El servidor no pudo seguir esta partida y cortó la conexión.
room-heading = Sala { $code }
room-name = Tu nombre
room-ready = Listo
room-unready = Aún no
room-invite = Invitar
room-invitation = ¡Te reto a una carrera en Switchback!
room-share = Tus amigos pueden escanear esto, abrir el enlace o escribir { $code } en el menú En línea.
room-vote = Tu voto
room-no-vote = Ninguno
room-gallery-track = Pista de la galería
room-talk = Hablar
room-says = { $name }: { $words }
room-options = Opciones de sala
room-leave = Salir
room-watch = Mirar
room-rejoin = Volver a correr
back-to-room = Volver a la sala
room-host = Anfitrión
room-away = Ausente
room-ping = { $milliseconds } ms
room-length = Duración
room-grid = Llenar parrilla hasta
room-guest = Jugador
room-remove = Expulsar
room-laps =
    { $count ->
        [one] { $track }, una vuelta
       *[other] { $track }, { $count } vueltas
    }
room-votes =
    { $count ->
        [one] { $track }, o bien { $other } (un voto)
       *[other] { $track }, o bien { $other } ({ $count } votos)
    }
room-cup = { $cup }, carrera { $number } de { $races }: { $track }
room-cup-over = { $cup }: puntuación final
room-connecting = Conectando…
room-alone = Invita a tus amigos o pulsa Listo para correr.
room-waiting = Empieza cuando todos estén listos.
room-wanted = Empieza cuando haya { $count } en la sala.
room-countdown = Empieza en { $seconds } s.
room-racing = Hay una carrera en curso.
room-cannot-race = La sala no admite esa carrera: { $cause }
room-loading = Esperando a los demás…
room-reconnecting = Se cortó la conexión. Reconectando…
room-catching-up = Sincronizando…
room-watching = Mirando a { $name }. Corres en la próxima carrera.
room-next-car = Otro auto
room-stood-in = Un rival corre por ti. Pulsa para tomar el control.
room-others-racing = Esperando a que terminen los demás.
room-no-pause = La carrera sigue, y un rival corre por ti.
room-out-of-step = La carrera de este dispositivo no coincide con la del servidor, así que los resultados pueden ser erróneos.
seats = Asientos
seats-phones = Teléfonos
seats-about = Para compartir esta pantalla, cada jugador pulsa una letra o un botón del mando, o toca un asiento.
seats-no-finger = Esta pantalla solo sigue { $count } dedos a la vez. Únete con una tecla, un mando o un teléfono.
keys-check = Mantengan todas las teclas a la vez. Si un asiento no se ilumina, tóquenlo y elijan otra.
keys-check-full = Mantengan los dos acelerar, girar y derrape. Si un asiento no se ilumina, hace falta un mando.
keys-checked = El teclado los sigue a todos a la vez.
seats-scan = Cada teléfono que escanee esto será un botón: { $link }

## Leaderboards, the player and the gallery

loading = Cargando…
api-unreachable = El servidor no responde. Revisa tu conexión e inténtalo de nuevo.
api-strange = Este servidor no tiene rankings ni galería. Puedes escribir otro en el menú En línea.
api-refused = El servidor lo rechazó: { $cause }

leaderboard = Ranking
leaderboards = Rankings
rank-of = { $place } de { $count }
rank-top = { $place } de { $count } · top { $percent }
rank-ahead = { $place } de { $count } · superas al { $percent }
rank-live = { $rank } · en vivo
rank-invitation = Descubre tu puesto
rank-sending = Enviando…
rank-later = Se enviará más tarde
rank-refused = No puntúa
rank-unpublished = Esta pista no está publicada
board-entrant = { $name } · { $time }
board-chase = Retar al fantasma
board-watch = Ver el récord
board-no-record = Aún no hay
board-view = Mostrar
board-around = Cerca de ti
board-top = Los mejores
board-friends = Amigos
board-own = Tu puesto: { $rank }
board-entrants =
    { $count ->
        [one] Un jugador
       *[other] { $count } jugadores
    }
board-empty = Aún no hay tiempos aquí. Marca el primero.
board-no-friends = Ningún amigo tiene un tiempo aquí. Quienes corren contigo en una sala privada pasan a ser tus amigos.
board-live = En vivo
board-race-live = Correr en vivo
board-choose = Elegir ranking
board-choose-about = Una carrera en vivo usa el reloj del servidor, así que no se puede ralentizar. Con reglas nuevas empiezan rankings nuevos.
board-track = Pista
board-laps =
    { $count ->
        [one] Una vuelta
       *[other] { $count } vueltas
    }
board-runs = Carreras
board-all-runs = Todas
board-only-live = Solo en vivo
board-rules = Reglas
board-todays = Actuales
board-older = Versión { $version }

agree-heading = Participa
agree-about =
    El juego enviará tu nombre, y tus contrarrelojes y rutas del día con sus repeticiones, a { $server } y a cualquier otro servidor que elijas o en cuyos rankings compitas. También enviará los récords que ya tienes. Cualquiera podrá verlos y correr contra sus fantasmas.
    No hace falta correo ni contraseña. En el menú En línea puedes detener el envío y borrarlo todo.
agree = Acepto
agree-not-now = Ahora no
player-heading = Tú
player-about = { $server } te reconoce por una clave secreta de este dispositivo. Llévala a otro con tu código o con Exportar todo.
player-name = Tu nombre
player-rename = Renombrar
player-renamed = Ahora te llamas { $name }.
player-needs-name = Primero escribe un nombre.
player-other-code = Código de otro dispositivo
player-use-code = Usarlo
player-bad-code = El código está incompleto o mal escrito. Tiene 24 letras y cifras.
player-code-damaged = Tu código guardado está dañado. Escríbelo de nuevo en el menú En línea o restaura un respaldo.
player-switch = Cambiar de jugador
player-switched = Este dispositivo ya usa ese jugador.
player-show-code = Ver mi código
player-code =
    { $code }
    Quien lo tenga puede pasar por ti. Escríbelo solo en tus dispositivos.
player-code-copied = Código copiado. No lo compartas.
player-sending = Enviar mis tiempos
player-export = Exportar mis datos
player-erase = Borrar mis datos
player-erase-about = Tus tiempos, pistas, «me gusta» y denuncias se borrarán de { $server } para siempre, y el juego no enviará más. Lo que hay en este dispositivo se conserva.
player-erase-now = Borrar todo
player-erasing = Un momento: se están borrando tus datos.
player-erased = Se borró todo lo que habías enviado.
player-none = Aún no has enviado nada.

gallery = Galería
gallery-search = Buscar por nombre o autor
gallery-show = Mostrar
gallery-mine = Mías
gallery-with = Con
gallery-anything = Lo que sea
gallery-daily = Pista del día
gallery-empty = Aún no hay pistas. Dibuja una en el editor, completa una vuelta y publícala.
gallery-caption =
    { $maker } · { $length } · { $likes ->
        [one] 1 me gusta
       *[other] { $likes } me gusta
    }
gallery-by = De { $maker }
gallery-remix-of = Remix de { $name }, de { $maker }
gallery-likes =
    { $count ->
        [one] 1 me gusta
       *[other] { $count } me gusta
    }
gallery-like = Me gusta
gallery-unlike = Te gusta
gallery-remix = Remix
gallery-remix-name = Remix de { $name }
gallery-version = Versión
gallery-report = Denunciar
gallery-report-about = ¿Qué problema tiene esta pista? Quien administra el servidor verá tu denuncia.
gallery-reported = Gracias. Denuncia enviada.
gallery-withdraw = Retirar
gallery-withdraw-about = Todas las versiones de esta pista saldrán de la galería, con sus «me gusta» y su enlace. Tu archivo se conserva.
gallery-withdraw-now = Retirarla
gallery-withdrawn = Ya no está en la galería.
publish = Publicar
publish-about = Cualquiera en { $server } podrá correr en esta pista y hacer un remix, con tu nombre en los créditos. Tu vuelta será su primer tiempo. Si vuelves a publicarla con el mismo nombre, se crea otra versión. Tus propios modelos no se incluyen.
publish-name = Nombre de la pista
publish-now = Publicarla
publish-needs-name = Primero ponle nombre a la pista.
publish-needs-lap = Completa una vuelta a la pista tal como está, con un auto de serie, y luego publícala.
share-published = Esta pista está en la galería, en { $link }

## Families. Each attribute is a name that files or the kit use.

class =
    .club = Club
    .sport = Sport
    .pro = Pro

medal =
    .ace = As
    .gold = Oro
    .silver = Plata
    .bronze = Bronce

# All are masculine, since coach-mark puts "el" before them.
gesture =
    .launch = arranque
    .drift = derrape
    .gear = cambio
    .landing = aterrizaje

trial =
    .drift = Prueba: derrape
    .boost = Prueba: turbo
    .gear = Prueba: cambio
    .launch = Prueba: arranque
    .fork = Prueba: cruce
    .hazard = Prueba: obstáculo
    .landing = Prueba: aterrizaje
    .pass = Prueba: adelantar

trial-about =
    .drift = Suelta en las franjas amarillas y pulsa en la flecha.
    .boost = Tienes tres turbos. Para usar uno, amaga: suelta y pulsa rápido. Rinden más al salir de la horquilla y cuesta arriba.
    .gear = Suelta en las franjas azules y pulsa en las flechas.
    .launch = No toques el botón hasta que la luz se ponga verde, y pulsa justo entonces.
    .fork = Suelta en la zona marcada antes de la señal y vuelve a pulsar para seguir.
    .hazard = Si mantienes el botón, chocas con las dos barreras. Suelta para llegar después o usa turbo para llegar antes.
    .landing = Suelta en el aire y pulsa cuando las ruedas toquen el suelo.
    .pass = Amaga justo detrás de un rival, y tu auto se abrirá para adelantarlo.

duel-stranger =
    .magpie = Cómo brilla ese auto. Será mío cuando pierdas.
    .marmalade = Saca los codos, cielo. Lo mío no son los modales.
    .lagoon = Tú primero. No, en serio. Bueno, si insistes.
    .flamingo = ¿Guardar un turbo? La vida es corta.
    .orchid = Puedes admirar mi parachoques cuanto gustes.
    .gecko = He estado observando tus curvas. Interesante.
    .hornet = Apártate de mi camino, o te aparto yo.
    .blue-jay = Así que es de ti de quien todos hablan.

duel-smug =
    .magpie = ¿Vienes por más? Te regalo la pole. Hoy invito yo.
    .marmalade = Sal delante esta vez, cielo. No te servirá de nada.
    .lagoon = Perdón por lo de la otra vez. Por favor, toma la pole.
    .flamingo = ¡Qué divertido! Sal tú primero, que yo te persigo.
    .orchid = Te permito liderar hasta la primera curva.
    .gecko = Toma la pole. Quiero estudiarte desde atrás.
    .hornet = La pole es tuya. Me gustan los blancos móviles.
    .blue-jay = Ponte delante. A ver si esta vez hay carrera.

duel-sore =
    .magpie = Esa me la robaste. He estado practicando.
    .marmalade = ¡Perder, a mi edad! Ya he tomado unas clases.
    .lagoon = Muy bien la otra vez. Me temo que he mejorado.
    .flamingo = Se acabaron los juegos. He entrenado.
    .orchid = Nadie me adelanta dos veces.
    .gecko = Ya encontré mi error. Está corregido.
    .hornet = Tuviste suerte. Ahora tengo más rabia, y corro más.
    .blue-jay = Bien. Por fin un motivo para esforzarme.

cosmetic-kind =
    .paint = Pintura
    .livery = Diseño
    .horn = Bocina
    .trail = Estela

cosmetic =
    .racing-red = Rojo carrera
    .snow = Nieve
    .lime = Lima
    .navy = Marino
    .mint = Menta
    .plum = Ciruela
    .sky = Cielo
    .forest = Bosque
    .coal = Carbón
    .copper = Cobre
    .silver = Plata
    .gold = Oro
    .chalk = Tiza
    .wasp = Avispa
    .shadow = Sombra
    .surf = Surf
    .candy = Caramelo
    .pinstripe = Raya fina
    .eclipse = Eclipse
    .sunburst = Rayo de sol
    .silent = Silencio
    .beep = Pitido
    .lorry = Camión
    .bicycle = Bicicleta
    .fanfare = Fanfarria
    .carousel = Carrusel
    .ice = Hielo
    .ember = Brasa
    .venom = Veneno
    .violet = Violeta
    .rose = Rosa
    .rainbow = Arcoíris

twist =
    .turbo = Recarga
    .rationed = Escasez
    .traffic = Tráfico
    .flat-out = A fondo
    .tightrope = Cuerda floja
    .bumpers = Empujones
    .long-haul = Maratón

twist-about =
    .turbo = Tu medidor de turbo se llena solo.
    .rationed = Tres turbos, ni uno más.
    .traffic = Cinco rivales lentos te estorban.
    .flat-out = Tu auto es de clase Pro.
    .tightrope = Si pulsas a destiempo, tu medidor se vacía.
    .bumpers = Tres rivales, y todos los empujones son fuertes.
    .long-haul = La ruta mide casi el doble.

weekday =
    .d1 = Lunes
    .d2 = Martes
    .d3 = Miércoles
    .d4 = Jueves
    .d5 = Viernes
    .d6 = Sábado
    .d7 = Domingo
weekday-short =
    .d1 = lun
    .d2 = mar
    .d3 = mié
    .d4 = jue
    .d5 = vie
    .d6 = sáb
    .d7 = dom

month =
    .m1 = enero
    .m2 = febrero
    .m3 = marzo
    .m4 = abril
    .m5 = mayo
    .m6 = junio
    .m7 = julio
    .m8 = agosto
    .m9 = septiembre
    .m10 = octubre
    .m11 = noviembre
    .m12 = diciembre

handicap =
    .none = Ninguna
    .newcomer = Principiante
    .child = Infantil

handicap-about =
    .newcomer = Un copiloto pulsa por ti cuando no lo haces, algo tarde, y usa tus turbos.
    .child = Solo mantén el botón o pulsa sin parar. Un copiloto acierta cada pulsación.

team =
    .none = Ninguno
    .sun = Sol
    .moon = Luna

mode =
    .circuit = Circuito
    .time-trial = Contrarreloj
    .sprint = Sprint
    .survival = Supervivencia

cup =
    .sunday = Copa Domingo
    .daredevil = Copa Temeraria
    .midnight = Copa Medianoche
    .crossroads = Copa Encrucijada

level =
    .easy = Fácil
    .medium = Medio
    .hard = Difícil
    .expert = Experto
    .hold = A fondo
    .tap = A toques

quality =
    .auto = Auto
    .low = Baja
    .medium = Media
    .high = Alta

theme =
    .alpine = Alpes
    .desert = Desierto
    .coast = Costa
    .neon = Neón
    .farm = Granja
    .forest = Bosque
    .city = Ciudad
    .canyon = Cañón
    .dunes = Dunas
    .autumn = Otoño
    .glacier = Glaciar
    .prairie = Pradera

surface =
    .tarmac = Asfalto
    .dirt = Tierra
    .grass = Hierba
    .ice = Hielo
    .wet = Mojado
    .snow = Nieve
    .boost = Turbo

edge =
    .rail = Baranda
    .verge = Orilla
    .wall = Muro
    .fence = Valla
    .hay = Paja
    .rock = Roca
    .drop = Barranco

hazard =
    .gate = Barrera
    .log = Tronco
    .train = Tren
    .drawbridge = Puente móvil
    .boulder = Peñasco
    .oil = Aceite
    .cones = Conos

scenery =
    .tree = Árbol
    .bush = Arbusto
    .rock = Roca
    .building = Edificio
    .stand = Grada
    .arch = Arco
    .sign = Cartel
    .water = Agua
    .windmill = Molino
    .barn = Granero
    .balloon = Globo
    .pyramid = Pirámide
    .obelisk = Obelisco
    .skeleton = Esqueleto
    .great-tree = Gran árbol
    .lookout = Mirador
    .sawmill = Aserradero
    .ferris-wheel = Rueda de feria
    .pier = Muelle
    .liner = Crucero
    .volcano = Volcán
    .galleon = Galeón
    .sun = Sol
    .blimp = Dirigible
    .floodlight = Reflector
    .eagle = Águila
    .cable-car = Teleférico
    .chapel = Capilla
    .clock-tower = Torre del reloj
    .crane = Grúa
    .hoodoo = Pináculo
    .waterfall = Cascada
    .lighthouse = Faro
    .whale = Ballena
    .knot = Nudo
    .spire = Aguja
    .big-top = Circo
    .carousel = Carrusel
    .keep = Torreón
    .turret = Torreta
    .stones = Menhires
    .station = Estación
    .viaduct = Viaducto
    .snowman = Muñeco
    .icefall = Glaciar
    .tornado = Tornado
    .turbine = Turbina
    .silos = Silos

time =
    .day = Día
    .dusk = Ocaso
    .night = Noche
    .dawn = Alba

weather =
    .clear = Despejado
    .rain = Lluvia
    .snow = Nieve

shot =
    .chase = Detrás
    .trackside = Pie de pista
    .orbit = Órbita
    .crane = Grúa

activity =
    .idle = Esperar
    .walk = Caminar
    .flee = Huir
    .cheer = Animar

prop =
    .bale = Fardo
    .banner = Pancarta
    .barrel = Barril
    .cone = Cono
    .crate = Caja
    .lamp = Farol
    .pumpkin = Calabaza
    .tombstone = Lápida

colour =
    .red = Rojo
    .orange = Naranja
    .yellow = Amarillo
    .green = Verde
    .cyan = Cian
    .blue = Azul
    .purple = Morado
    .pink = Rosa
    .brown = Marrón
    .white = Blanco
    .grey = Gris
    .black = Negro

car-state =
    .idle = Detenido
    .driving = En marcha
    .braking = Frenando
    .drifting = Derrapando
    .airborne = En el aire
    .finished = En meta

action =
    .throttle = Acelerador
    .brake = Freno
    .left = Izquierda
    .right = Derecha
    .drift = Derrape
    .jump = Salto
    .boost = Turbo
    .rescue = Rescate
    .restart = Reinicio
    .camera = Cámara
    .look-back = Mirar atrás

key =
    .Up = Arriba
    .Down = Abajo
    .Left = Izquierda
    .Right = Derecha
    .Space = Espacio
    .Enter = Enter
    .Tab = Tab
    .Backspace = Retroceso
    .Delete = Supr
    .Insert = Insert
    .Home = Inicio
    .End = Fin
    .Escape = Esc
    .PageUp = Re Pág
    .PageDown = Av Pág
    .ShiftLeft = Mayús izq.
    .ShiftRight = Mayús der.
    .ControlLeft = Ctrl izq.
    .ControlRight = Ctrl der.
    .AltLeft = Alt izq.
    .AltRight = Alt der.

pad-button =
    .South = Sur
    .East = Este
    .North = Norte
    .West = Oeste
    .Select = Select
    .Start = Start
    .LeftTrigger = Superior izq.
    .RightTrigger = Superior der.
    .LeftTrigger2 = Gatillo izq.
    .RightTrigger2 = Gatillo der.
    .LeftThumb = Stick izq.
    .RightThumb = Stick der.
    .DPadUp = Cruceta arr.
    .DPadDown = Cruceta abajo
    .DPadLeft = Cruceta izq.
    .DPadRight = Cruceta der.

content-name =
    .three-bends = Tres Curvas
    .hill-start = La Cuesta
    .salt-flat = El Salar
    .drag-strip = La Gran Recta
    .headland = Punta Brava
    .gatehouse = El Portón
    .double-leap = Doble Salto
    .rush-hour = Tráfico Denso
    .gridlock = El Atasco
    .boardwalk = El Malecón
    .sun-bowl = Óvalo del Sol
    .canyon-leap = Salto del Cañón
    .night-coaster = Vértigo Nocturno
    .dune-rollers = Mar de Dunas
    .crossover = El Ocho
    .trefoil = Nudo Triple
    .loop-island = Isla del Rizo
    .clover-meadow = Prado del Trébol
    .eagle-ridge = Pico del Águila
    .lighthouse = El Faro
    .avalanche-pass = Paso del Alud
    .gridlock-classic = El Atasco Clásico
    .boardwalk-classic = El Malecón Clásico
    .sun-bowl-classic = Óvalo del Sol Clásico
    .canyon-leap-classic = Salto del Cañón Clásico
    .castle-keep = La Fortaleza
    .night-coaster-classic = Vértigo Nocturno Clásico
    .dune-rollers-classic = Mar de Dunas Clásico
    .crossover-classic = El Ocho Clásico
    .bay-junction = Empalme Bahía
    .trefoil-classic = Nudo Triple Clásico
    .loop-island-classic = Isla del Rizo Clásica
    .clover-meadow-classic = Prado del Trébol Clásico
    .playground = Zona libre
    .eagle-ridge-classic = Pico del Águila Clásico
    .lighthouse-classic = El Faro Clásico
    .twister = Torbellino
    .bruiser = Matón
    .comet = Cometa
    .flea = Pulga
    .mammoth = Mamut
    .pepper = Pimienta
    .blue-jay = Azulejo
    .hornet = Avispón
    .gecko = Geco
    .orchid = Orquídea
    .flamingo = Flamenco
    .lagoon = Laguna
    .marmalade = Mermelada
    .magpie = Urraca

content-about =
    .bruiser = Un muscle car de tracción trasera: el más rápido y el más fácil de poner de lado
    .comet = Un auto de rally con tracción total, firme en cualquier terreno
    .flea = Un kart diminuto: el que antes arranca y mejor gira, pero fácil de empujar
    .mammoth = Una camioneta blanda y pesada que aparta rivales, ignora la tierra y salta más que nadie
    .pepper = Un compacto de tracción delantera que se agarra bien y frena en seco

tuning-table =
    .model = Modelo
    .body = Chasis
    .steering = Dirección
    .air = Aire
    .front = Delante
    .rear = Detrás
    .drift = Derrape
    .one_button = Un botón
    .rival = Pilotaje

tuning-key =
    .lane_spread = margen lateral
    .correction = corrección
    .separation = separación
    .cornering = curvas
    .braking = frenada
    .daring = audacia
    .drifting = derrapes
    .aggression = agresividad
    .mistakes = errores
    .timing = sincronía
    .patience = paciencia
    .scale = escala
    .turn = giro
    .offset = ajuste
    .mass = masa
    .size = tamaño
    .centre_of_mass = centro de masa
    .top_speed = vel. máxima
    .drag = arrastre
    .rolling_resistance = resistencia al rodar
    .downforce = carga aero
    .lean = balanceo
    .stability = estabilidad
    .off_road = todoterreno
    .lock = giro máx.
    .rate = rapidez
    .righting = nivelación
    .control = control
    .position = posición
    .radius = radio
    .tyre_mass = masa de rueda
    .powered = motrices
    .drive = empuje
    .torque = par
    .brake = freno
    .grip = agarre
    .traction = tracción
    .spring = resorte
    .damping = amortiguador
    .rest_length = largo en reposo
    .max_length = largo máx.
    .jump_spring = resorte en salto
    .jump_damping = amortig. en salto
    .jump_rest_length = largo reposo en salto
    .jump_max_length = largo máx. en salto
    .angle = ángulo
    .pull = tirón
    .scrub = roce
    .charge = carga
    .boost_time = duración turbo
    .boost_push = empuje turbo
    .boost_speed = velocidad turbo
    .look_ahead = anticipación
    .look_time = t. de anticipo
    .least_throttle = acelerador mín.
    .most_throttle = acelerador máx.
    .build_time = t. de subida
    .fade_time = t. de caída
    .idle_brake = freno al soltar
    .corner_limit = límite en curva
    .recovery = recuperación

tuning-hint =
    .lane_spread = cuánto le gusta alejarse de la trazada: 0 nada, 1 hasta el borde
    .correction = m/s² de giro extra por cada metro fuera de su línea
    .separation = m de margen que deja con los autos de al lado
    .cornering = fracción del agarre del auto que usa
    .braking = fracción de los frenos del auto que usa
    .daring = fracción de la velocidad máxima del auto que usa
    .drifting = fracción de las curvas en que derrapa, y de las demás marcas que intenta
    .aggression = sus ganas de defender, atacar y empujar; también se pega más a los demás
    .timing = s que puede adelantarse o atrasarse cada pulsación
    .patience = 0 usa cada turbo enseguida; 1 lo guarda para donde más rinde
    .mistakes = fracción de las curvas que calcula mal y toma despacio
    .rival_least_throttle = lo mínimo que acelera si no está frenando
    .rival_most_throttle = lo máximo que acelera
    .scale = metros por unidad del modelo
    .turn = grados para que mire hacia +Z
    .offset = m: lo desplaza sobre el origen del auto
    .mass = kg, sin las ruedas; decide quién gana un empujón
    .size = m: ancho, alto, largo
    .centre_of_mass = m: izquierda, arriba, adelante
    .top_speed = m/s
    .drag = m/s² que resta el aire a velocidad máxima
    .rolling_resistance = m/s² perdidos a cualquier velocidad
    .downforce = peso extra a velocidad máxima, como fracción del peso del auto
    .lean = cuánto inclinan las ruedas el chasis, de 0 a 1
    .stability = rad/s: con qué firmeza se corrige un deslizamiento
    .off_road = fracción que ignora de la penalización por tierra y hierba
    .lock = grados según la velocidad en m/s
    .rate = giros a tope por segundo
    .righting = rad/s: con qué rapidez se nivela
    .control = grados de cabeceo y guiñada que puede añadir el piloto
    .position = m: parte superior de la suspensión izquierda
    .radius = m
    .tyre_mass = kg cada una; las pesadas rebotan en los baches
    .powered = si el motor mueve estas ruedas
    .drive = m/s² acelerando a fondo
    .torque = fracción del empuje según la fracción de velocidad máxima
    .brake = m/s² frenando a fondo
    .grip = fricción en asfalto
    .traction = fracción del agarre según la deriva en grados
    .spring = Hz
    .damping = 1 es lo justo para no rebotar
    .rest_length = m, sin carga
    .max_length = m, colgando
    .jump_spring = Hz, durante un salto
    .angle = grados de derrape, girando hacia fuera y hacia dentro
    .pull = fracción del agarre que hace girar el auto, hacia fuera y hacia dentro
    .scrub = fracción de velocidad perdida por segundo
    .charge = segundos de giro fuerte para cada nivel
    .boost_time = segundos de turbo de cada nivel
    .boost_push = m/s²
    .boost_speed = m/s sobre la vel. máxima
    .look_ahead = m hasta el objetivo de giro
    .look_time = segundos de recorrido que se suman a eso
    .least_throttle = lo que da una pulsación al instante
    .most_throttle = hasta dónde sube
    .build_time = s
    .fade_time = s que tarda en caer el empuje al soltar
    .idle_brake = fracción del freno que se aplica después
    .corner_limit = fracción del agarre que permite el freno automático; más de 1 exige derrapar
    .recovery = fracción hasta la que frena al entrar en una curva sin derrapar

tuning-part =
    .width = ancho
    .height = alto
    .length = largo
    .out = fuera
    .in = dentro
    .tier-1 = nivel 1
    .tier-2 = nivel 2
    .tier-3 = nivel 3
    .left = izquierda
    .up = arriba
    .forward = adelante

emote =
    .hello = ¡Hola!
    .good-luck = ¡Suerte!
    .well-done = ¡Bien hecho!
    .oops = ¡Uy!
    .hurry = ¡Vamos!
    .again = ¿Otra?

api-problem =
    .missing = Eso ya no está en el servidor.
    .no-route = Este servidor no tiene rankings ni galería.
    .no-boards = Este servidor solo tiene salas.
    .banned = Tienes prohibido el acceso a este servidor.
    .hidden = Quien administra el servidor ocultó tu pista con ese nombre.
    .not-yours = Solo su autor puede cambiar una pista.
    .busy = El servidor está ocupado. Inténtalo en un momento.
    .disk-full = El disco del servidor está lleno. Inténtalo más tarde.
    .no-database = El servidor no puede acceder a su base de datos. Inténtalo más tarde.
    .too-large = Es demasiado grande para el servidor.
    .too-long = Una carrera de más de media hora no puntúa.
    .other-rules = El servidor usa otras reglas. Uno de los dos debe actualizar Switchback.
    .tuned-car = Solo puntúan los autos de serie sin tunear.
    .altered-road = Esa no es la ruta que el servidor tiene con ese nombre.
    .unknown-road = Esa pista no está en la galería.
    .early = Ese día aún no ha llegado en el servidor.
    .slowed = Una partida ralentizada no puntúa.
    .mismatch = El servidor no obtuvo tu tiempo con tus pulsaciones.
    .copied = Otro jugador ya envió esa misma carrera.

rank-unfit =
    .tuned-car = No puntúa: auto tuneado
    .slowed = No puntúa: juego ralentizado
    .unfinished = No puntúa: sin terminar

gallery-order =
    .new = Nuevas
    .popular = Populares
    .short = Más cortas
    .long = Más largas

gallery-feature =
    .circuit = Vueltas
    .point-to-point = Dos extremos
    .jump = Un salto
    .loop = Un rizo
    .corkscrew = Un tirabuzón
    .wall-ride = Una pared
    .fork = Un cruce
    .hazard = Obstáculos
    .tunnel = Un túnel

gallery-complaint =
    .offensive = Ofensiva
    .stolen = Es un plagio
    .spam = Spam
