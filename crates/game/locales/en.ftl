### Every word that a player reads, in Fluent: https://projectfluent.org
### A number that picks a plural arrives as a number. Every other value arrives as finished text.

## Counts, and messages of several lines

ordinal-suffix =
    { NUMBER($place, type: "ordinal") ->
        [one] st
        [two] nd
        [few] rd
       *[other] th
    }
ordinal = { $place }{ ordinal-suffix }
rival-count =
    { $count ->
        [0] None
       *[other] { $count }
    }
cup-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
flyover-laps =
    { $laps ->
        [one] { $length }, { $laps } lap
       *[other] { $length }, { $laps } laps
    }
editor-problems =
    { $count ->
        [one] { $count } problem: show
       *[other] { $count } problems: show
    }
import-stray-points =
    { $count ->
        [one] Left out a stray point.
       *[other] Left out { $count } stray points.
    }
import-no-fix =
    { $count ->
        [one] Left out a row with no position.
       *[other] Left out { $count } rows with no position.
    }
import-filled-cells =
    { $count ->
        [one] Filled in a blank cell.
       *[other] Filled in { $count } blank cells.
    }
import-stops =
    { $count ->
        [one] Left out a stop.
       *[other] Left out { $count } stops.
    }
import-laps =
    { $count ->
        [one] Kept one lap.
       *[other] Averaged { $count } laps into one.
    }
import-eased-corners =
    { $count ->
        [one] Eased a corner too tight for the road's width.
       *[other] Eased { $count } corners too tight for the road's width.
    }
finale-figures =
    { $merging }
    Crowd draws in view: { $crowd }
    All draws: { $draws }
    Frame: { $milliseconds } ms
geometry-figures =
    { $radius }
    Left wheel { $left }°
    Right wheel { $right }°

## Units, names and errors

error-other = That did not work: { $detail }
error-file = Cannot use { $file }: { $detail }
error-storage = { $file } was not stored. { $cause }
storage-full = This device's storage is full.
storage-blocked = This device's storage is blocked or read-only.
storage-in-use = Another program has it open.
error-grid = This track's grid has room for { $room } of the { $cars } cars. Race with fewer.
code-not-a-code = That is not a share code, or a link with one.
code-too-long = That is too long to be a share code.
code-damaged = The share code is damaged or cut short. Copy all of it again.
code-newer = The share code was made by a newer Switchback. Open it with that.
refusal-too-long = A track can be at most 100 km long
refusal-out-of-range = That is beyond what a track can hold
refusal-no-such-point = There is no such point
refusal-no-road = Draw some road first
refusal-too-near = That is too near the last point
refusal-boost = A boost pad needs plain road
refusal-start = The start needs plain road
refusal-no-room = There is no room for that here. It needs a long straight, away from the start.
refusal-no-fork = There is no room for a side road here. It needs open ground, away from the start and other forks.
refusal-no-hazard = There is no room for a hazard here. It needs plain road, away from the start, stunts and other hazards.
refusal-no-turn = A wall ride needs a long turn, away from the start
refusal-short-stretch = Pick a longer stretch
refusal-side-road = That needs the main road
refusal-no-fix = That cannot be fixed without spoiling what you made. Move the points round it.
scene-out-of-range = That must be from { $least } to { $most }
scene-full = The scene has no room for more of those
unit-metres = { $value } m
unit-kilometres = { $value } km
unit-degrees = { $value }°
unit-percent = { $value }%
on = On
off = Off
venue-seeded = { $mode }, seed { $seed }
name-numbered = { $name } ({ $number })
unit-seconds = { $value } s
replay-unfinished = unfinished
replay-title = { $venue }, { $car }, { $result }
replay-older = { $title } (rules { $version })

## Devices

controls-one-button = One button
controls-full = Full
no-key = no key
device-key = Key { $key }
device-letters = WASD
device-arrows = Arrows
device-pad = Pad { $number }
device-touch = Touch
device-phone = Phone { $number }
device-vacant = Press to join

## Cameras and names on the road

camera-chase = Chase
camera-bonnet = Bonnet
camera-overhead = Overhead
camera-back = Back
camera-tv = TV
camera-free = Free
zone-banked-turn = Banked turn
zone-boost = Boost
zone-skid-pad = Skid pad
zone-slalom = Slalom
zone-ramps = Ramps
zone-bumps = Bumps
zone-slope = Slope
player-number = Player { $number }
player-you = You
rival-numbered = { $name } { $number }

## Menus and tools

focus-on = On { $item }
scene-surface = Scene
skip = Skip
press-to-skip = Press to skip
page = Page
page-of = { $page } of { $pages }
back = Back
screen-heading = { $heading } screen
tool-down = { $tool } down
tool-up = { $tool } up
name = Name
menu-value = { $caption }: { $value }
menu-row = { $label }, row { $number }
menu-previous = Previous { $caption }

## The HUD

timing-perfect = PERFECT!
timing-early = EARLY
timing-late = LATE
timing-too-early = TOO EARLY
timing-too-late = TOO LATE
timing-no-mark = NO MARK HERE
timing-gained = { $seconds } s gained
timing-spoken = { $gesture } { $word } { $error }
gesture-launch = LAUNCH
gesture-drift = DRIFT
gesture-gear = GEAR
gesture-landing = LANDING
blip-pass = PASS
blip-shove = SHOVE
blip-block = BLOCK
blip-empty = NO BOOST YET
habit-shoves = Shoves
habit-blocks = Blocks
habit-saves = Saves boost
habit-spends = Boosts at once
habit-gives-way = Gives way
habit-steady = Steady
timing-lift-sooner = LIFT SOONER
mark-lift = LIFT
mark-press = PRESS
fork = Fork
fork-hold = HOLD
fork-main-road = Main road
fork-side-road = Side road
fork-shorter = { $metres } shorter. { $catch }
fork-longer = { $metres } longer. { $catch }
fork-narrow = Narrow
fork-guarded = Guarded
fork-gap = Gap
fork-gap-boost = The gap needs a boost
fork-gap-too-wide = The gap is too wide
gap-boost = BOOST NOW
hazard-clear = CLEAR
hazard-boost = BOOST OR LIFT
banner-author-beaten = You beat the author!
hud-author = Author { $time }
lesson-hold = HOLD
lesson-let-go = LET GO
lesson-press = PRESS!
lesson-blip = FLICK!
lesson-blip-how = off and on, quickly
lesson-anywhere = anywhere
lesson-any-key = any key
lesson-done = { $prompt } Done
hud-boost = BOOST
hud-boosts =
    { $count ->
        [one] { $count } boost
       *[other] { $count } boosts
    }
hud-streak = ×{ $count }
hud-slipstream = SLIPSTREAM
hud-attacking = Attacking!
hud-position = In { $place } place
hud-reading = { $label } { $value }
hud-lap = Lap
hud-to-go = To go
hud-metres = Metres
hud-time = Time
hud-to-beat = To beat
hud-last = Last
hud-best = Best
unit-mph = mph
unit-milliseconds = { $value } ms
unit-kmh = km/h
hud-speed = { $speed } { $unit }
hud-seat = { $player }: { $device }
help-one-button-touch = Hold anywhere. Lift on the stripes, press on the arrow. Flick to boost.
help-one-button = Hold any key. Lift on the stripes, press on the arrow. Flick to boost.
help-full-touch = Steer on the left, and go on the right.
help-full = { $throttle } goes, { $left } and { $right } steer, { $drift } drifts, { $jump } jumps and { $boost } boosts.
unit-gravities = { $value } g
banner-go = GO!
banner-ready = PRESS TO START
banner-out = OUT!
banner-last-left = LAST ONE LEFT!
banner-finish = FINISH!
banner-shortcut = SHORTCUT +{ $distance }
banner-near-miss = NEAR MISS!
banner-life-back = A LIFE BACK!
banner-shoved = { $name } shoved you
banner-rescue = BACK ON TRACK
banner-wrong-way = WRONG WAY
banner-edge = THE EDGE IS COMING
banner-final-lap = FINAL LAP
banner-lap = LAP { $lap }
pause = Pause
player-wins = { $player } WINS!
seat-out = { $number } OUT
seat-vacant = { $number } Press
hud-edge = EDGE { $distance }
touch-go = Go
medal-time = { $medal } { $time }
hud-ghost = Ghost { $time }
hud-older-ghost = Ghost of older rules

## Storage and sharing

restore-failed = The backup was not restored, so keep its file.
restored = Restored: { $added } added, { $renamed } kept beside yours with a number, { $known } here already.
restored-unreadable = { $count } of its settings and records could not be read, and were put aside.
restored-settings = Its settings are now yours.
restored-own-settings = Your own settings were kept.
restore-take-settings = Use its settings
tuning-refused = It cannot have that value: { $detail }
tuning-would-overwrite = Not saved, since that would overwrite your edit. Fix the file first.
stands-fault = The grandstands have the usual crowd. { $cause }
open-with-its-files = Open it together with the models that it names. { $cause }
exported = Saved as { $file }
no-dialog-export = No file dialog opened. Install xdg-desktop-portal or zenity.
no-dialog-open = No file dialog opened. Install xdg-desktop-portal or zenity.
copied-link = Copied a link. Paste it to a friend.
not-copied = Not copied: this browser refused the clipboard.
link-lacks-set = This road is made of your own pieces, so it opens only with that very set. A file carries both.
link-lacks-models = Your own models are left out of it. A backup carries them.
send-as-backup = Back up
props-fault = A prop is left out. { $cause }
link-lacks-car = Your car is not a stock one, so neither it nor your result goes with it. A file carries both.
link-lacks-both = It opens only with your own pieces, and has neither your car nor your result. A file carries them all.
send-as-file = Send as a file
link-missing-set = This road is made of someone's own pieces, which you lack or have changed since. Ask for it as a file.
scanning-on-by-pointer = Scanning is on: tap anywhere when the highlight is on what you want. Hold for 3 seconds to turn it off.
scanning-off = Scanning is off.
settings-reset = Reset settings
settings-were-reset = The settings are as new. The damaged ones were put aside, and go into a backup.
car-tuned = { $name } (tuned)
car-saved = Saved as { $name }
car-unsaved = { $name } will be lost when the game closes. Keep it?
car-keep = Keep it
copied-code = Copied a code. Paste it to a friend.
nothing-to-paste = Copy a share code or a link first
document-gone = { $file } is no longer there
document-forked = It was changed in another tab, so yours is now a copy. Both are kept.
draft-failed = Your changes are not being kept.
document-saved-copy = Saved as a copy, since it was changed in another tab. Both are kept.
not-saved = Not saved.
scanning-on = Scanning is on: press when the highlight is on what you want. Settings turns it off.
model-warning = About this car's model: { $detail }
challenge-other-road = This replay's road was built in another way than today's, so it can be watched but not raced
storage-failed = { $outcome } { $cause } Download a copy to keep it.
download = Download
storage-unkept = Play goes on, but what is new will go when the game closes.
result-not-stored = This result is not stored yet. The game keeps trying for as long as it is open. { $cause }
document-draft-set-aside = Its file has changed since your unsaved changes, so those are now a copy in the list. Both are kept.
backup-lacks-model = Nothing was exported, since a model is missing. { $cause }
backup-the-rest = Export the rest

## The title, and what is opened from outside

link-refused = This link cannot be opened. { $cause }
shared-track = Shared track
link-not-kept = This track can be raced, but was not kept.
link-kept = { $name } is now among your tracks
imported-many = Imported { $count } files.
files-more-refused = { $count } more files could not be used. Open each alone to see why.
too-many-players = { $count } cannot play; a race has from 1 to { $most } players
offer = Next up
offer-first = Four races, for points. Start here.
offer-streak =
    { $count ->
        [one] Race today's road, and make it two days running
       *[other] Keep your streak of { $count } days going
    }
tile-career = Career
tile-career-about = Cups, trials and duels, for stars
tile-quick-race = Quick race
tile-quick-race-about = Any track, against rivals
tile-time-trial-about = Alone, for medals, against your best ghost
tile-sprint-about = First to the finish of a road that builds itself
tile-survival-about = Three lives, on a road that falls away
tile-daily = Daily road
tile-daily-about = One road, car and twist for everyone, today
party = Party
tile-party-about = Split the screen, or share it among eight
tile-garage = Garage
tile-garage-about = Pick a car, and try it
tile-editor = Editor
tile-editor-about = Five taps make a track
replays = Replays
tile-replays-about = Your best drives, and your friends'
settings = Settings
tile-settings-about = Controls, sound, picture and access
more = More
tile-more-about = Share codes, files, backups and the director
tile-paste = Paste code
tile-paste-about = Race a track or a road that a friend has sent
open-file = Open a file
tile-open-about = A circuit, a track, a car, a replay, a scene, a piece of road or a backup
tile-export = Export all
tile-export-about = All that you have made and won, and who you are online, as one private file
tile-director = Director
tile-director-about = Put a car on a path, and film it
tile-finale = Finale
tile-finale-about = The winner's drive through the fans
tile-full-screen = Full screen
tile-full-screen-about = Fill the screen, or stop
tile-back-about = To the title screen
tile-quit = Quit
tile-quit-about = Close the game
title-one-switch = One switch? Hold it for 3 seconds.
title-one-switch-touch = One switch? Hold here for 3 seconds.
tile-tracks-about = Your own tracks, and those that you have deleted

## Screen: belongings

your-cars = Your cars
your-scenes = Your scenes
your-sets = Your sets
your-replays = Your replays
your-rivals = Your rivals
sets-about = Pick one to change its pieces, or to rename or delete it.
sets-new = Copy built-in
rename-or-delete = Rename or delete
belongings-none = You have none of your own yet.
belongings-about = Pick one to rename or delete it.
belongings-none-deleted = What you delete is kept here.
belonging-about = What you delete can be brought back from Deleted.
belonging-deleted = Deleted { $name }
rename = Rename
renamed = It is now { $name }
rename-unchanged = Type a new name first
rename-empty = A name needs at least one letter
rename-taken = Another set has that name
rename-unportable = A set's name needs plain letters, digits and spaces, with no slash, colon or dot at its ends

## Screen: cups

cup-rivals = { $level } rivals
cup-best = Your best: { $place }
cup-go-on = { $points }, { $place }. Go on to race { $number }
cup-restart = Start again
cup-restart-about = Starting again gives up the points so far. Your best place stays.
cup-restart-now = Give them up
cup-card = { $cup }. { $status }
cup-champion = CHAMPION!
continue = Continue
cup-raced-elsewhere = Another tab has raced this round already, and its result stands.
cup-standings = Standings
cup-after = After race { $number } of { $races }
cups-own = Your cups
cups-own-about = Put any four tracks together as a cup. It keeps copies of them as they are then, without your own models.
cup-new = New cup
my-cup = My cup
cup-delete-which = Pick the cup to delete. Its results are kept.
cup-pick-tracks = A cup has { $count } tracks. Tap one to add it, or to take it out.
cup-podium = Podium
cup-next-race = Next race

## Screen: director

my-scene = My scene
geometry-straight = Straight
geometry-radius = Radius { $metres } m
scenes-new = A new scene
scenes-finale = A copy of the finale
scenes-about = A car on a path, and the cameras that film it.
timeline-shot = Shot { $number }: { $name }
timeline-key = Speed key { $number }
director-no-road = There is no road yet. Lay one out under Path.
director-move-camera = Tap the ground to move the camera
scenes = Scenes
director-path = Path
director-plan = Plan
director-lens = Lens
undo = Undo
redo = Redo
save = Save
exit = Exit
play = Play
speed = Speed
length = Length
director-crowd = Crowd
director-cheer = Cheer
director-dusk = Dusk
director-day = Day
director-circle = Circle
unit-metres-a-second = { $value } m/s
unit-times = { $value }×
director-time = Time
director-slide = Slide
director-angle = Angle
director-distance = Distance
height = Height
director-sweep = Sweep
director-rise = Rise
director-zoom = Zoom
director-watch = Watch
director-show-tools = Show the tools
director-pick = Pick
director-picked = { $number }/{ $count }
scene-unsaved = { $name } is not saved. It is kept as a draft.
scene-too-heavy = The scene is too heavy: { $detail }
director-figures = Draws { $draws } (crowd { $crowd }) · Joints { $joints } · Triangles { $triangles } · Textures { $megabytes } MB
director-aim-car = Aim: car
director-aim-point = Aim: point
director-aim-person = Aim: person
director-aim-hint = Tap the car, a person or the ground
director-set = Set
director-drop-hint = Open your own car, characters and props.
director-move-hint = Drag it, or tap where it should stand.
director-your-car = Yours
director-open-car = Open car
director-dressing = Dressing
director-prop = Prop
director-add-prop = Add prop
director-open-prop = Open prop
director-turn = Turn
director-size = Size
director-copy = Copy
director-paint = Paint
director-erase = Erase
director-brush = Brush
director-paint-hint = Drag over the ground. They keep out of the way of the car and the cameras.
director-no-room = There is no room for { $count } of them. Paint more ground.
director-add-person = Add one
director-person-hint = Tap where they should stand.
director-in-the-way = They are in the way of the car or a camera at { $time } s.
director-open-character = Open model
director-cast = Cast
director-people = People
director-outfits = Outfits
director-outfit = Outfit
director-triangles = Triangles
director-doing = Doing
director-face-car = Face car
director-phase = Phase
director-character = Character
director-no-clip = None
director-no-limit = Any
director-export = Export
director-export-film = Export film
director-land = Land, lights
director-joints = Joints a draw
director-report = Left out
omitted-part = { $detail }
omitted-land = The film has no road, land or lights.
omitted-stands = The film has nobody in the grandstands.
omitted-effects = The film has no sky or fog, and no smoke, skid marks, brake lights or confetti.
delete = Delete
done = Done

## Screen: editor

track-draft = Draft
track-changed = Changed
track-unreadable = Cannot be read
track-needs-mending = needs mending
track-caption = { $state }, { $size }
track-brought-back = { $name } is back
track-not-brought-back = It is still among the deleted tracks.
deleted-none = A track that you delete is kept here.
deleted-about = Pick one to bring it back.
deleted-heading = Deleted tracks
imported = Imported { $name }.
import-off-lap = Left out { $length } that is off the lap, such as a pit lane.
import-left-open = Its ends are { $length } apart, so it is not a lap.
import-between-edges = Took the line midway between the road's edges.
import-narrowed = Made the road { $length } wide, to keep its tight corners.
import-one-run = Kept the first of several runs.
import-widened = Widened the road to { $length }.
import-odd-size = { $length } is an odd size for such a circuit.
import-no-scale = A drawing has no scale, and this one came out at { $length }.
import-closed-gap = Closed a gap of { $length } between its ends.
import-moved-apart = Moved stretches apart where they run side by side, over { $length }.
import-length-changed = Smoothing changed its length by { $percent }%.
import-unused-columns = Found no heights, and passed over these columns: { $names }.
reading-line = Line { $number }: { $length }
reading-named-line = Line { $number }, { $name }: { $length }
reading-heights = Heights
reading-widths = Widths
reading-longitude-first = Longitude, then latitude
reading-latitude-first = Latitude, then longitude
reading-metres = Metres
reading-y-up = Y is up
reading-z-up = Z is up
reading-main = { $name }: { $length }
reading-lap = Another lap: { $length }
reading-named-lap = By { $name }: { $length }
reading-scaled = { $scale } times the size
reading-closed = Joined into a lap
question = Which is it?
question-about = { $file } can be read in more than one way.
track-unsaved = { $name } is not saved, so Quick race does not have it as it is now. It is kept as a draft.
editor-stands = { $count ->
    [one] One character of yours now fills the grandstands.
   *[other] { $count } characters of yours now fill the grandstands.
}
back-to-editor = Back to editor
my-track = My track
editor-too-little = There is too little road; tap the ground to add points
editor-broken = The road is broken; fix what is marked on it first
editor-saved-broken = Saved. It needs mending before it can be raced.
editor-mended = Mended the road first. Undo takes that back.
flaw-tight = Too tight
flaw-steep = Too steep
flaw-low = Too little clearance
flaw-crowded = No room here
flaw-tangled = Too tangled
flaw-jump = No car can make this jump
flaw-run-up = Too short a run-up
flaw-start = No place for a start
flaw-short = Too short to race
flaw-fork-adrift = This end is off the road
flaw-fork-start = A fork too near the start
flaw-fork-stunt = A fork needs plain road
flaw-fork-overlap = Two forks too close
flaw-fork-close = This side road never gets clear
flaw-hazard = No fair way past
flaw-roof = A jump hits this roof
flaw-trap = The rival crashed here
fix = FIX
fix-problem = Fix problem { $number }: { $problem }
editor-hint-start = Tap the ground to place the start, or draw a lap in one stroke
editor-hint-stretch = Tap the point at the other end of the stretch
editor-hint-raise = Tap or drag on the ground. A high hill over the road makes a tunnel.
editor-hint-brush = Tap or drag on the ground
editor-hint-place = Tap to place one. Drag to paint trees, rocks or buildings.
editor-hint-scenery = Pick something to place, or tap what is there to change it
editor-hint-prove = Sign it, and drive a lap in a stock car to set the author's time
editor-hint-again = Tap again: the road follows
editor-hint-drag = Drag a point to move it. Tap the road to add one.
tracks = Tracks
share = Share
editor-drive = Drive
editor-timing = A rival is setting the medal times
editor-surprise = Surprise
editor-open-ends = Open it
editor-close-ends = Close it
editor-reverse = Reverse
editor-all-widths = All widths
editor-see-all = See all
editor-width = Width
editor-edges = Edges
editor-both-sides = Both sides
editor-left-side = Left side
editor-right-side = Right side
editor-stunts = Stunts
editor-corkscrew = Corkscrew
editor-wall-ride = Wall ride
editor-size = Size
editor-tunnel = Tunnel
editor-hazard = Hazard
editor-period = Every
editor-phase = First at
editor-more = More
editor-select = Select
editor-mirror = Mirror
editor-copied = Copied. Pick a point, and then More and Paste.
editor-drive-here = From here
editor-scenery = Scenery
editor-own-model = Your model
editor-landmark = Landmark
editor-erase = Erase
editor-sign-text = Text
editor-land = Land, sky
editor-raise = Raise
editor-lower = Lower
editor-level = Level
editor-brush = Brush
editor-author = Author
editor-your-name = Your name
editor-prove = Prove it
editor-proved = Author's time: { $time }. A change to the road takes it away.
editor-turn = Turn
editor-boost-pad = Boost pad
editor-bank = Bank
editor-jump = Jump
editor-loop = Loop
editor-boost = Boost
editor-start = Start
tracks-new = New
tracks-import = Import
tracks-paste = Paste
tracks-copy = Copy
tracks-open = Open
tracks-deleted = Deleted
track-copy-name = { $name } copy
track-copied = Saved as { $name }
track-deleted = Deleted { $name }. Undo brings it back, and so does Deleted at any time.
track-not-deleted = It will be back when the game next starts.
track-changed-elsewhere = It has just been changed in another tab, so it was not deleted.
track-back-already = Another tab has brought it back already.

## Screen: finale

merging-none = Uncombined
merging-by-character = Combined by character
merging-by-outfit = Combined by outfit
merging-whole = Fully merged
you-win = YOU WIN!
finale-draws = Draws

## Screen: garage

curve-help = Tap a point, and then drag it.
curve-add = Add a point to { $curve }
curve-remove = Remove a point from { $curve }
tuning-help = Slide along a row, or tap it to type a number.
tuning-label = { $table } { $name }
tuning-part-of = { $name }, { $part }
tuning-type = { $name }, now { $value }
tuning-not-a-number = That is not a number, so nothing was changed
rating-power = Power
rating-grip = Grip
rating-off-road = Off road
rating = { $label } { $eighths } of 8
playground = Playground
saved = Saved
revert = Revert
tuning-built-in = Built in; saving makes a copy
rivals-about = Pick one to tune it as it drives. Yours join the field of a Quick race.
rivals-new = A new rival
rival-new-name = Rival { $number }
rival-saved = Saved { $name }
rival-colour = Colour
rival-any = Any
back-to-rivals = Back to rivals
intent-lane = Lane
intent-look-ahead = Look-ahead
intent-separation = Separation

## Screen: party

party-one-camera = One camera
party-split = Split screen
party-view = View
party-seed = Seed { $seed }
party-mode = Mode
party-where = Where
party-others = Other cars
party-clear = Clear seats
party-seat = Seat { $number }: { $device }
party-join-full = To join, press W, Right Shift or a pad's button, or tap a seat.
party-join = To join, press any letter or a pad's button, or tap a seat.

## Screen: piece

piece-model-warning = About its model: { $detail }
piece-made-one-way = A rival could not drive it backwards, so it is marked one-way.
piece-tilted = An end is tilted by { $angle }, so it is laid only where the set has ends that match.
piece-uncertain-ends = Its road could also end at the places marked with a question mark. Check the entry and the exit.
piece-other-end = ?
piece-own-scale = The set's scale is { $scale }, so this piece has a scale of its own.
piece-refitted = It would be { $width } wide, and the set's pieces are { $usual }, so it was scaled to match.
piece-odd-width = It is { $width } wide, and the set's pieces are { $usual }.
set-about = A piece is laid as often as its weight says.
set-made = Made { $name }. Pick it for a Sprint or a Survival.
set-weight = × { $weight }
set-uses = Use { $name }
set-remove = Remove
set-removed = Removed { $name }
set-add = Add a piece
set-makes-no-road = The set now makes no road. { $cause }
piece-entry = ENTRY
piece-exit = EXIT
piece-facts = { $name }: { $length } long, at scale { $scale }. A rival drove it.
piece-add = Add to set
piece-weight = Weight
piece-set = Set
piece-one-way = One way
cancel = Cancel
piece-not-added = The piece was not added.
piece-new-set = { $name } (new)
piece-added = Added { $piece } to { $set }. Pick that set for a Sprint or a Survival.
piece-added-too-few = Added { $piece }. The set needs more pieces, such as a straight, to make a road.

## Screen: race

debug-velocity = Velocity
debug-drive = Drive force
debug-friction = Sliding friction
debug-target = Steering target
debug-springs = Wheel rays and springs
debug-look-ahead = Rivals' look-ahead
debug-state = State
debug = Debug
debug-plan = Live and planned pieces
occupied-cells = Occupied cells
flyover-open = { $length }, end to end
next-track = Next track
new-road = New road
pad-gone = Player { $number }'s pad has gone. Press any free key or pad to take the seat.
resume = Resume
restart = Restart
camera = Camera
car = Car
controls = Controls
tuning-panel = Tuning panel
debug-panel = Debug panel
title-screen = Title screen
pause-keys = { $rescue } puts you back on the road, and { $restart } restarts.
paused = Paused
party-empty = Nobody has joined yet
race-again = Race again
back-to-party = Back to party
back-to-garage = Back to garage
paused-idle = Paused, since nobody was driving
close = Close

## Screen: replays

replay-best = Best: { $title }
unreadable-file = Cannot be read: { $file }
replays-none = Finish a race, and your best drive is kept here.
replays-about = Open a friend's file to race it.
replay-player = Player
replay-skip-back = { $seconds } s back
replay-skip-on = { $seconds } s on
replay-race = Race it
clip-save = Save clip
clip-filming = Filming the best ten seconds: { $percent }
photo = Photo
photo-about = Drag to go round the car. Pinch or scroll to go nearer.
photo-distance = Distance
photo-lens = Lens
photo-tilt = Tilt
photo-aim = Aim
photo-save = Save photo
picture-lost = The graphics device gave no picture back. Try again.
replay-keep = Keep
replay-export = Export
replay-too-large = This replay is too large for a file: { $detail }
replay-not-kept = The replay was not kept.
replay-kept = Kept in Replays
replay-without-model = The replay has no model of that car. { $cause }
timeline = Timeline

## Screen: results

results-beat-link = You beat them by { $gap }. Send your answer!
results-tied-link = A tie! You matched them exactly.
results-player-place = { $player }: { $place }
results-against-best = { $gap } on your best, { $time }
results-trial = { $time } in { $car }. { $medal }
results-short-of-link = { $gap } short of them
watch-replay = Watch replay
results-record = Your record is { $distance }
results-new-record = A new record!
results-best-lap = Best lap
results-lasted = Lasted
results-place = { $place } PLACE
results-out = out
results-racing = racing
results-row = { $place }, { $name }, { $result }
results-no-time = NO TIME
results-no-medal = No medal
results-best = YOUR BEST YET
results-sector = Sector { $number }
results-lap = Lap { $number }

## Screen: road

built-in = Built in
race = Race
road-seed = Seed: type one
road-pieces = Pieces
road-think = Watch it think
road-today = Today's seed
road-random = Random road
road-copy = Copy code
road-alone = Alone, it is a distance record
think-live = { $count } live
think-planned = { $count } planned
think-taken-back = { $count } taken back
think-backing-out = NO WAY ON: BACKING OUT
shown = Shown
hidden = Hidden
quick = Quick
slow = Slow

## Screen: settings

keys-waiting = Press a key or a pad's button. Escape or Cancel keeps it as it is.
keys-about = With one button, any key goes but those that you give to rescue, restart or a camera.
keys-press-now = Press it now
keys-both = { $key }, { $button }
keys-reset = Usual keys
page-driving = Driving
page-timing = Timing
page-sound = Sound
page-picture = Picture
page-access = Access
settings-heading = Settings: { $page }
keys = Keys
setting-site = Site address
address = Address
address-about = Where this game is on the web. With one, Share copies a whole link.
address-in-use = Links start with { $site }
address-unusable = That is not a web address, so Share copies only the code.
keys-swapped = { $action } had that one, and now has { $key }.
keys-reserved = That one has a job that cannot change.
setting-throttle = Throttle
setting-guide = Racing line
setting-ghost = Ghost
setting-engines = Engines
setting-effects = Effects
setting-music = Music
setting-quality = Quality
setting-size = Interface size
setting-units = Speed in
setting-language = Language
language-system = System
language-missing = { $language } could not be fetched. It will be used once it can be.
setting-speed = Game speed
setting-motion = Reduced motion
setting-scan = One-switch scanning
setting-controls-about = One button steers and brakes for you. Full is all yours.
setting-camera-about = Where you see the race from.
setting-auto-boost = Automatic boost
setting-auto-boost-about = Each boost fires by itself where it gains most, so there is no need to flick.
setting-screen-delay = Screen delay
setting-screen-delay-about = For a slow screen: presses are judged this much earlier.
setting-sound-delay = Sound delay
setting-sound-delay-about = For Bluetooth: the rising tone of each mark is sent this much sooner.
calibrate-screen = Measure screen
calibrate-sound = Measure sound
calibration-eye = Press or tap each time that the needle reaches the peak. To leave, stop pressing.
calibration-ear = Press or tap each time that the rising tone ends. To leave, stop pressing.
calibration-done = The delay is now { $delay }.
calibration-scattered = Those presses were too uneven to measure, so nothing has changed.
setting-throttle-about = With Toggle, one press goes and the next lifts.
setting-guide-about = Arrows: go. Dashes: hold. Bars: brake.
setting-ghost-about = Your best drive of the same race goes with you.
setting-engines-about = Yours, and your rivals'.
setting-effects-about = Tyres, wind, bumps, menus and the crowd.
setting-music-about = Each theme has its own tune.
setting-quality-about = Auto steps down until the game runs smoothly.
setting-size-about = Menus already fill the screen, so over 100% enlarges only the race's.
setting-units-about = On the speedometer.
setting-language-about = All but English are model-translated.
setting-speed-about = Slows the whole race, rivals and clock included.
setting-motion-about = No wipes, speed lines, confetti or fly-overs, and a steady lens.
setting-scan-about = The highlight moves by itself, and any key or tap chooses. To pause, let the car stand.
throttle-toggle = Toggle
throttle-hold = Hold
scan-every = Every { $seconds } s

## Screen: venues

laps = Laps
level-mixed = Mixed
rivals = Rivals
rival-skill = Their skill
field = Field
field-about = Who starts where, and in what.
field-driver = { $place } driver
field-car = { $place } car
field-reset = Reset
catch-up = Catch-up
pick-track = Pick a track
track-card = Track { $number }: { $name }
best-time =
    { $laps ->
        [one] { $laps } lap { $time }
       *[other] { $laps } laps { $time }
    }
under-older-rules = { $record } (older rules)
best-time-on = Best on { $name }: { $time }

## Dialogs and the page

dialog-known-files = What Switchback opens
dialog-all-files = All files

## In a browser. A message whose id starts with `site-` is written into the page when the site is built.

site-description = An arcade racer that anyone can play with one button.
site-loading = Loading
site-needs-script = Switchback needs JavaScript.
site-needs-webgl = Switchback needs WebGL2, which this browser lacks or has turned off. Try a newer browser, or turn on graphics acceleration.
site-stopped = Switchback has stopped. What you had saved is safe.
site-updating = This link needs a newer Switchback. Fetching it…
site-stalled = The download has stalled. Check your connection.
site-not-loaded = Switchback could not be loaded. Check your connection.
site-retry = Retry
prompt-paste = Paste a share code or a link
prompt-copy = Copy this, and send it to a friend
file-too-large = { $file } is over the limit of { $megabytes } MB.
file-unreadable = { $file } cannot be read. Pick the files themselves.
storage-unreadable = What you saved before cannot be read for now. { storage-blocked } Play goes on.
link-no-update = This link needs a newer Switchback, and none could be fetched. The link stays in the address, so try again later.
link-try-again = Try again
link-update-held = This link needs a newer Switchback, but updating would lose what is not stored. Download a copy, and then reload the page.
full-screen-refused = This browser has no full screen.
sound-needs-tap = For sound, tap the screen or press a key once. This browser starts none for a pad.
full-screen-home = For full screen, add the game to your home screen. It starts empty there, so first export all that you have, and then open that file there.
home-screen-empty = Played in Safari? Your things stay there. Use More, then Export all, in Safari, and open that file here.
home-screen-open = Open a backup
export-advised = This browser may clear your tracks and results if you stay away. Download a copy to keep them.
offline-ready = Ready to play offline

## The career

name-mirrored = { $name } Mirrored
name-in-class = { $name } { $class }
series-mirrored = { $class }, mirrored
cup-in-series = { $cup } ({ $series })
event-race = { $cup }, race { $number }
event-time-trial = Time trial: { $track }
event-duel = Duel: { $rival }
career-heading =
    { $count ->
        [one] Career: { $count } star
       *[other] Career: { $count } stars
    }
career-class = Class
career-races = Single races
career-trials = Trials
career-duels = Duels
career-locked = At { $count } stars
career-needs =
    { $count ->
        [one] One more star opens this.
       *[other] { $count } more stars open this.
    }
stock-cars-only = The career takes stock cars only, so you have the { $car }.
stars-of-three = { $count } of 3 stars
stars-earned =
    { $count ->
        [one] A new star, for { $total } in all.
       *[other] { $count } new stars, for { $total } in all.
    }
rewards-earned = You have earned: { $rewards }.
reward-cosmetic = { $kind }: { $name }
reward-series = Cups: { $series }
reward-next =
    { $count ->
        [one] One more star for { $reward }
       *[other] { $count } more stars for { $reward }
    }
goal-met = { $goal }: earned
goal-unmet = { $goal }: not earned
goal-finish = Finish
goal-win = Win
goal-lead = Win by { $distance }
goal-streak = A streak of { $count }
goal-perfects = Perfect at { $percent }% of the marks
goal-boosts =
    { $count ->
        [one] Spend a boost
       *[other] Spend { $count } boosts
    }
goal-side-road = Take a side road
goal-hits =
    { $count ->
        [0] Touch no hazard
       *[other] At most { $count } hit
    }
goal-timed = Each { $gesture } in { $milliseconds } ms
goal-within = Under { $seconds } s
goal-medal = { $medal } medal
goal-podium = End on the podium
goal-champion = Be the champion
briefing-cup = Four races, for points. Each has three stars of its own.
    { $status }
briefing-race = { $laps } laps from fourth on the grid. { $level } rivals.
briefing-time-trial = Alone against the clock, and the ghost of your next medal.
duel-greeting = “{ $line }”
    You { $wins }, { $rival } { $losses }. Shoves are heavy.
duel-vengeful =
    { $count ->
        [one] You shoved me last time. I have not forgotten.
       *[other] You shoved me { $count } times. I counted. My turn.
    }
wardrobe = Style
wardrobe-locked = { $name } is yours at { $count } stars. You have { $stars }.
wardrobe-complete = You have earned everything.
your-best = Your best
ghost-choice = Ghost to race
ghost-next-medal = Next medal
target-medal = Next: { $medal }
target-time = { $medal }: { $time }

## The coach

coach = Coach
coach-practise = Practise it
coach-against = Compare with
coach-race-ghost = Race the ghost
coach-thinking = One moment
coach-studying = Studying your race…
coach-total = { $gap } against { $other }
coach-habit-unknown = You timed too few presses to show a habit.
coach-habit-late = Your habit: { $milliseconds } ms late.
coach-habit-early = Your habit: { $milliseconds } ms early.
coach-habit-none = Neither early nor late: { $error } on average.
coach-worth = { $change } That is worth about { $time }.
coach-worth-alone = { $change } On a clear road, that is worth about { $time }.
coach-sooner = Press { $milliseconds } ms sooner on every mark.
coach-later = Wait { $milliseconds } ms longer on every mark.
coach-skips-launch = Launch: stay off the button, and press on the green light.
coach-skips-drift = Drift the corners: lift on the yellow stripes, and press on the arrow.
coach-skips-gear = Change gear: lift on the blue stripes, and press on the arrows.
coach-skips-landing = Land cleanly: lift in the air, and press as you touch down.
coach-mark = Time the { $gesture } in the yellow ring.
coach-hoards = Spend your boosts: flick the button off and on, out of a corner.
coach-hasty = Keep each boost for the way out of a slow corner.
coach-hazards = Time the hazard in the yellow ring: lift or boost until it shows open.
coach-side-road = Take the side road: lift at the sign in the yellow ring.
coach-worst-stretch = You lost the most from the yellow ring on: { $time }.
coach-nothing = There is nothing to put right. That was a fine drive.
coach-practice-time = { $time }. Your best here is { $best }, and an ace takes { $par }.
back-to-coach = Back to coach

## The daily road

date = { $weekday } { $day } { $month }
daily-terms = { $twist }, in the { $car }
daily-unraced = Not raced yet
daily-best = Your best: { $time }
daily-best-next = Your best: { $time }. Next: { $medal }
daily-streak =
    { $count ->
        [one] Streak: one day. Longest: { $best }
       *[other] Streak: { $count } days. Longest: { $best }
    }
daily-streak-grew =
    { $count ->
        [one] Your streak has begun. Come back tomorrow!
       *[other] That is { $count } days running!
    }
daily-message = Switchback daily { $date }: { $twist }
daily-message-streak = { $count } days running
calendar = Calendar
calendar-months = { $from } to { $to } { $year }
calendar-earlier = Earlier
calendar-later = Later

## Challenges

answer = Answer
answer-won = I beat you by { $gap }. Your turn!
answer-tied = A dead heat. Your turn!
answer-lost = You have me by { $gap }, for now. Here is my run.
share-send = Send
share-copy = Copy again
share-code = A QR code of the link
share-has-run = Your run is in this link, so a friend races your ghost.
share-has-mark = This link has the road, your car and your result, but no ghost.
share-has-road = This link has the road.
share-scan = Scan it with a phone, or paste it in a message.
share-no-site = For a code that a phone opens, give a site address in Settings.
share-too-long = It is too long for a QR code, so paste it in a message.
link-verified = Verified: their presses give that result. Race their ghost!
link-other-rules = This run is of other rules, so it has no ghost and its result is unchecked.
link-forged = This challenge does not check out: its result or its presses have been changed, or it was cut short. Ask for it again.
link-run-too-long = This challenge's run is too long to check.

## A party's night

party-continue = Continue cup
party-players = Players
party-races = Races
party-single = One at a time
party-cup = A cup of { $count }
party-which-seat = Seat
party-colour = Colour
party-help = Help
party-team = Team
party-in-team = { $name } ({ $team })
party-scores = Scores
party-after =
    { $count ->
        [one] After one race
       *[other] After { $count } races
    }
party-awards = Awards
party-rematch = Rematch
party-draw = A DRAW!
banner-towed = Towed { $gap }
hud-lap-of = Lap { $lap } of { $laps }
trap-drop = DROP
trap-slam = SLAM
trap-wait = WAIT
trap-drop-hint = You are out, but not done: press to drop a gate in front of them.
trap-slam-hint = Press to slam the gate, about a second before they reach it.
trap-wait-hint = You are out, but not done: your button works the gates in a moment.
award-metronome = Metronome: { $count } ms out
award-saboteur =
    { $count ->
        [one] Saboteur: one gate worked
       *[other] Saboteur: { $count } gates worked
    }
award-bulldozer =
    { $count ->
        [one] Bulldozer: one shove
       *[other] Bulldozer: { $count } shoves
    }
award-overtaker =
    { $count ->
        [one] Overtaker: one place
       *[other] Overtaker: { $count } places
    }
award-explorer =
    { $count ->
        [one] Explorer: one side road
       *[other] Explorer: { $count } side roads
    }
award-pinball =
    { $count ->
        [one] Pinball: one shove taken
       *[other] Pinball: { $count } shoves taken
    }
award-daredevil =
    { $count ->
        [one] Daredevil: one crash
       *[other] Daredevil: { $count } crashes
    }
award-rocket =
    { $count ->
        [one] Rocket: one boost
       *[other] Rocket: { $count } boosts
    }
award-lead-foot =
    { $count ->
        [one] Lead foot: one mark ignored
       *[other] Lead foot: { $count } marks ignored
    }
award-on-a-roll = On a roll: a streak of { $count }

## Online

online = Online
tile-online-about = Friends, leaderboards and everyone's tracks, with no account.
online-about = Rooms, leaderboards and the gallery are on { $server }.
online-about-no-server = Host for those on your network, or paste a friend's link. For rooms on the internet, type a server.
online-make = Make a room
online-quick = Quick match
online-host = Host on this network
online-join = Join
online-code = A room's code or link
online-server = Another server
online-needs-server = There is no server to ask. Use the room's whole link, or type a server under Online.
online-bad-code = A room's code is eight letters and digits, such as 4K7Q-M2XD.
online-bad-server = { $typed } is not a server's address.
online-cannot-host = This computer cannot host: { $cause }
online-loopback = This address works only on this computer. For others, open the game at its network address.
online-no-key = The system gave no random numbers: { $cause }
ending-unreachable = No Switchback server answers at { $server }. Check your connection, or type another server under Online.
ending-lost = The line to { $server } was lost.
ending-update = This server has newer rules. Update Switchback, or in a browser reload the page.
ending-old-server = This server has older rules. Ask its host to update it.
ending-no-room = No room has that code. Check it, or ask for a new link.
ending-full = That room is full. It holds { $most } people.
ending-removed = The host has removed you from the room.
ending-replaced = You joined this room in another tab or window, which has your seat now.
ending-busy = The server is busy. Try again in a minute.
ending-stopping = The server is stopping. Try again in a minute.
ending-misbehaved = The server could not follow this game, and has hung up.
room-heading = Room { $code }
room-name = Your name
room-ready = Ready
room-unready = Not ready
room-invite = Invite
room-invitation = Race me in Switchback!
room-share = Friends scan this, open the link, or type { $code } under Online.
room-vote = Your vote
room-no-vote = None
room-gallery-track = A gallery track
room-talk = Say
room-says = { $name }: { $words }
room-options = Host's options
room-leave = Leave
room-watch = Watch
room-rejoin = Back to race
back-to-room = Back to room
room-host = Host
room-away = Away
room-ping = { $milliseconds } ms
room-length = Length
room-grid = Fill the grid to
room-guest = Player
room-remove = Remove them
room-laps =
    { $count ->
        [one] { $track }, one lap
       *[other] { $track }, { $count } laps
    }
room-votes =
    { $count ->
        [one] { $track }, or { $other } (one vote)
       *[other] { $track }, or { $other } ({ $count } votes)
    }
room-cup = { $cup }, race { $number } of { $races }: { $track }
room-cup-over = { $cup }: the final points
room-connecting = Connecting…
room-alone = Invite friends, or press Ready to race.
room-waiting = It starts when everyone is ready.
room-wanted = It starts when { $count } have joined.
room-countdown = It starts in { $seconds } s.
room-racing = A race is under way.
room-cannot-race = The room cannot hold that race: { $cause }
room-loading = Waiting for the others…
room-reconnecting = The line has dropped. Reconnecting…
room-catching-up = Catching up…
room-watching = Watching { $name }. You are in the next race.
room-next-car = Next car
room-stood-in = A rival is driving for you. Press to take over.
room-others-racing = Waiting for the others to finish.
room-no-pause = The race goes on, and a rival drives for you.
room-out-of-step = This device got another race than the server did, so these results may be wrong.
seats = Seats
seats-phones = Phones
seats-about = To share this screen, each player presses a letter or a pad's button, or taps a seat.
seats-no-finger = This screen follows only { $count } fingers at once. Join with a key, a pad or a phone.
keys-check = Now all hold your keys at once. If a seat stays unlit, tap it and pick another key.
keys-check-full = Now both hold go, a turn and drift. If a seat stays unlit, one of you needs a pad.
keys-checked = The keyboard follows all of you at once.
seats-scan = Each phone that scans this becomes a button: { $link }

## Leaderboards, the player and the gallery

loading = Loading…
api-unreachable = The server does not answer. Check your connection, and try again.
api-strange = This server has no leaderboards or gallery. You can type another under Online.
api-refused = The server refused that: { $cause }

leaderboard = Leaderboard
leaderboards = Leaderboards
rank-of = { $place } of { $count }
rank-top = { $place } of { $count } · top { $percent }
rank-ahead = { $place } of { $count } · ahead of { $percent }
rank-live = { $rank } · live
rank-invitation = See where you stand
rank-sending = Sending…
rank-later = It will be sent later
rank-refused = Not ranked
rank-unpublished = This track is not published
board-entrant = { $name } · { $time }
board-chase = Race the ghost
board-watch = Watch the record
board-no-record = None yet
board-view = Show
board-around = Around you
board-top = The quickest
board-friends = Friends
board-own = You are { $rank }
board-entrants =
    { $count ->
        [one] One player
       *[other] { $count } players
    }
board-empty = Nobody has a time here yet. Set the first.
board-no-friends = No friend has a time here. Those who race you in a private room become your friends.
board-live = Live
board-race-live = Race live
board-choose = Which board
board-choose-about = A live run was driven on the server's clock, so it cannot have been slowed down. New rules start new boards.
board-track = Track
board-laps =
    { $count ->
        [one] One lap
       *[other] { $count } laps
    }
board-runs = Runs
board-all-runs = All
board-only-live = Only live
board-rules = Rules
board-todays = Today's
board-older = Version { $version }

agree-heading = Join in
agree-about =
    The game will send your name, and your time trials and daily roads with their replays, to { $server }, and to any other server that you choose or whose boards you race for. Your best so far go too. Anyone can see them and race their ghosts.
    It needs no e-mail or password. Under Online you can stop, and erase it all.
agree = I agree
agree-not-now = Not now
player-heading = You
player-about = { $server } knows you by a secret on this device. Your code, or Export all, takes it to another.
player-name = Your name
player-rename = Rename
player-renamed = You are now { $name }.
player-needs-name = Type a name first.
player-other-code = The code from another device
player-use-code = Use it
player-bad-code = That code is cut short or mistyped. It has 24 letters and digits.
player-code-damaged = Your stored code is damaged. Type it in again under Online, or restore a backup.
player-switch = Switch player
player-switched = This device is now that player.
player-show-code = Show my code
player-code =
    { $code }
    Whoever has this is you. Type it only on your own devices.
player-code-copied = Copied your code. Keep it to yourself.
player-sending = Send my times
player-export = Export my data
player-erase = Erase my data
player-erase-about = Your times, tracks, likes and reports will go from { $server } for good, and the game will send no more. What is on this device stays.
player-erase-now = Erase it all
player-erasing = One moment: your data is being erased.
player-erased = All that you had sent has been erased.
player-none = You have sent nothing yet.

gallery = Gallery
gallery-search = Search names and makers
gallery-show = Show
gallery-mine = Mine
gallery-with = With
gallery-anything = Anything
gallery-daily = Track of the day
gallery-empty = No tracks here yet. Draw one in the editor, finish a lap, and publish it.
gallery-caption =
    { $maker } · { $length } · { $likes ->
        [one] 1 like
       *[other] { $likes } likes
    }
gallery-by = By { $maker }
gallery-remix-of = A remix of { $name } by { $maker }
gallery-likes =
    { $count ->
        [one] One like
       *[other] { $count } likes
    }
gallery-like = Like it
gallery-unlike = You like it
gallery-remix = Remix
gallery-remix-name = { $name } remix
gallery-version = Version
gallery-report = Report
gallery-report-about = What is wrong with this track? Whoever runs the server will see your report.
gallery-reported = Thank you. It has been reported.
gallery-withdraw = Withdraw
gallery-withdraw-about = Every version of this track will leave the gallery, with its likes and its link. Your own file stays.
gallery-withdraw-now = Withdraw it
gallery-withdrawn = It is no longer in the gallery.
publish = Publish
publish-about = Anyone on { $server } will be able to race this track and remix it, with credit to you. Your lap is its first time. Publishing again under the same name makes a new version. Your own models are left out.
publish-name = The track's name
publish-now = Publish it
publish-needs-name = Give the track a name first.
publish-needs-lap = Finish a lap of the track as it is now, in a built-in car, and then publish it.
share-published = This track is in the gallery, at { $link }

## Families. Each attribute is a name that files or the kit use.

# The speed classes.
class =
    .club = Club
    .sport = Sport
    .pro = Pro

# The medals.
medal =
    .ace = Ace
    .gold = Gold
    .silver = Silver
    .bronze = Bronze

# The gestures, as they are named within a sentence.
gesture =
    .launch = launch
    .drift = drift
    .gear = gear
    .landing = landing

# The trials.
trial =
    .drift = Drift trial
    .boost = Boost trial
    .gear = Gear trial
    .launch = Launch trial
    .fork = Fork trial
    .hazard = Hazard trial
    .landing = Landing trial
    .pass = Passing trial

# How to do each trial.
trial-about =
    .drift = Lift on the yellow stripes, and press on the arrow.
    .boost = You have three boosts. Flick the button off and on to spend one: they gain most out of the hairpin and uphill.
    .gear = Lift on the blue stripes, and press on the arrows.
    .launch = Stay off the button until the light turns green, and press just then.
    .fork = Lift in the marked zone before the sign, and press again to drive on.
    .hazard = Holding the button runs into both gates. Lift to come later, or boost to come sooner.
    .landing = Lift in the air, and press as the wheels touch down.
    .pass = Flick the button just behind a rival, and your car pulls out and passes.

# What each rival says before a first duel.
duel-stranger =
    .magpie = Shiny car. I shall have it when you lose.
    .marmalade = Elbows out, dear. I do not do polite.
    .lagoon = After you. No, really. Well, if you insist.
    .flamingo = Why save a boost? Life is short.
    .orchid = You may look at my bumper for as long as you like.
    .gecko = I have been watching your corners. Interesting.
    .hornet = Stay out of my way, or be moved out of it.
    .blue-jay = So you are the one that they all talk about.

# What each says after winning the last one.
duel-smug =
    .magpie = Back for more? Have pole. I am feeling rich.
    .marmalade = Start in front this time, dear. It will not help.
    .lagoon = Sorry about last time. Please, take pole.
    .flamingo = That was fun! Go first, and I will chase you.
    .orchid = You may lead for the first corner.
    .gecko = Take pole. I want to study you from behind.
    .hornet = Pole is yours. I like a moving target.
    .blue-jay = Take the front. I would like a race this time.

# What each says after losing the last one.
duel-sore =
    .magpie = You stole that one. I have been practising.
    .marmalade = Beaten, at my age! I have had lessons since.
    .lagoon = Well done last time. I am afraid that I have improved.
    .flamingo = No more fun and games. I have trained.
    .orchid = Nobody passes me twice.
    .gecko = I have found where I lost it. It is fixed.
    .hornet = You got lucky. Now I am angry, and quicker.
    .blue-jay = Good. At last, a reason to try.

# What stars earn.
cosmetic-kind =
    .paint = Paint
    .livery = Livery
    .horn = Horn
    .trail = Trail

# Each paint, livery, horn and trail.
cosmetic =
    .racing-red = Racing red
    .snow = Snow
    .lime = Lime
    .navy = Navy
    .mint = Mint
    .plum = Plum
    .sky = Sky
    .forest = Forest
    .coal = Coal
    .copper = Copper
    .silver = Silver
    .gold = Gold
    .chalk = Chalk
    .wasp = Wasp
    .shadow = Shadow
    .surf = Surf
    .candy = Candy
    .pinstripe = Pinstripe
    .eclipse = Eclipse
    .sunburst = Sunburst
    .silent = Silent
    .beep = Beep
    .lorry = Lorry
    .bicycle = Bicycle
    .fanfare = Fanfare
    .carousel = Carousel
    .ice = Ice
    .ember = Ember
    .venom = Venom
    .violet = Violet
    .rose = Rose
    .rainbow = Rainbow

# The daily road's twists.
twist =
    .turbo = Turbo
    .rationed = Rationed
    .traffic = Traffic
    .flat-out = Flat out
    .tightrope = Tightrope
    .bumpers = Bumpers
    .long-haul = Long haul

# What each twist means.
twist-about =
    .turbo = Your meter fills by itself.
    .rationed = Three boosts, and not one more.
    .traffic = Five slow rivals are in your way.
    .flat-out = Your car is of the Pro class.
    .tightrope = Mistime a press, and your meter empties.
    .bumpers = Three rivals, and every shove is a heavy one.
    .long-haul = The road is nearly twice as long.

# The days of the week, from Monday.
weekday =
    .d1 = Monday
    .d2 = Tuesday
    .d3 = Wednesday
    .d4 = Thursday
    .d5 = Friday
    .d6 = Saturday
    .d7 = Sunday
weekday-short =
    .d1 = Mon
    .d2 = Tue
    .d3 = Wed
    .d4 = Thu
    .d5 = Fri
    .d6 = Sat
    .d7 = Sun

# The months.
month =
    .m1 = January
    .m2 = February
    .m3 = March
    .m4 = April
    .m5 = May
    .m6 = June
    .m7 = July
    .m8 = August
    .m9 = September
    .m10 = October
    .m11 = November
    .m12 = December

# A party's handicaps.
handicap =
    .none = None
    .newcomer = Newcomer
    .child = Child

# What each handicap does.
handicap-about =
    .newcomer = A co-driver makes the presses that you miss, rather late, and spends your boosts.
    .child = Just hold or drum the button. A co-driver times every press well.

# A party's teams.
team =
    .none = None
    .sun = Sun
    .moon = Moon

# The kinds of race.
mode =
    .circuit = Circuit
    .time-trial = Time trial
    .sprint = Sprint
    .survival = Survival

# The cups.
cup =
    .sunday = Sunday Cup
    .daredevil = Daredevil Cup
    .midnight = Midnight Cup
    .crossroads = Crossroads Cup

# How well rivals drive.
level =
    .easy = Easy
    .medium = Medium
    .hard = Hard
    .expert = Expert
    .hold = Hold
    .tap = Tap

# How much is spent on the picture.
quality =
    .auto = Auto
    .low = Low
    .medium = Medium
    .high = High

# A track's look.
theme =
    .alpine = Alpine
    .desert = Desert
    .coast = Coast
    .neon = Neon
    .farm = Farm
    .forest = Forest
    .city = City
    .canyon = Canyon
    .dunes = Dunes
    .autumn = Autumn
    .glacier = Glacier
    .prairie = Prairie

# What a road is made of.
surface =
    .tarmac = Tarmac
    .dirt = Dirt
    .grass = Grass
    .ice = Ice
    .wet = Wet
    .snow = Snow
    .boost = Boost

# What lines a road.
edge =
    .rail = Rail
    .verge = Verge
    .wall = Wall
    .fence = Fence
    .hay = Hay
    .rock = Rock
    .drop = Drop

# What a car must miss.
hazard =
    .gate = Gate
    .log = Log
    .train = Train
    .drawbridge = Drawbridge
    .boulder = Boulder
    .oil = Oil
    .cones = Cones

# What a track's maker can place.
scenery =
    .tree = Tree
    .bush = Bush
    .rock = Rock
    .building = Building
    .stand = Stand
    .arch = Arch
    .sign = Sign
    .water = Water
    .windmill = Windmill
    .barn = Barn
    .balloon = Balloon
    .pyramid = Pyramid
    .obelisk = Obelisk
    .skeleton = Skeleton
    .great-tree = Great tree
    .lookout = Lookout
    .sawmill = Sawmill
    .ferris-wheel = Ferris wheel
    .pier = Pier
    .liner = Liner
    .volcano = Volcano
    .galleon = Galleon
    .sun = Sun
    .blimp = Blimp
    .floodlight = Floodlight
    .eagle = Eagle
    .cable-car = Cable car
    .chapel = Chapel
    .clock-tower = Clock tower
    .crane = Crane
    .hoodoo = Hoodoo
    .waterfall = Waterfall
    .lighthouse = Lighthouse
    .whale = Whale
    .knot = Knot
    .spire = Spire
    .big-top = Big top
    .carousel = Carousel
    .keep = Keep
    .turret = Turret
    .stones = Stones
    .station = Station
    .viaduct = Viaduct
    .snowman = Snowman
    .icefall = Icefall
    .tornado = Tornado
    .turbine = Turbine
    .silos = Silos

# The light that a track is raced in.
time =
    .day = Day
    .dusk = Dusk
    .night = Night
    .dawn = Dawn

# What falls on it.
weather =
    .clear = Clear
    .rain = Rain
    .snow = Snow

# The director's cameras.
shot =
    .chase = Chase
    .trackside = Trackside
    .orbit = Orbit
    .crane = Crane

# What people in a crowd do.
activity =
    .idle = Idle
    .walk = Walk
    .flee = Flee
    .cheer = Cheer

# The built-in props.
prop =
    .bale = Bale
    .banner = Banner
    .barrel = Barrel
    .cone = Cone
    .crate = Crate
    .lamp = Lamp
    .pumpkin = Pumpkin
    .tombstone = Tombstone

# The colours that a rival's file can name.
colour =
    .red = Red
    .orange = Orange
    .yellow = Yellow
    .green = Green
    .cyan = Cyan
    .blue = Blue
    .purple = Purple
    .pink = Pink
    .brown = Brown
    .white = White
    .grey = Grey
    .black = Black

# What a car is doing, in the debug panel.
car-state =
    .idle = Idle
    .driving = Driving
    .braking = Braking
    .drifting = Drifting
    .airborne = Airborne
    .finished = Finished

# What a key or a button can do.
action =
    .throttle = Throttle
    .brake = Brake
    .left = Left
    .right = Right
    .drift = Drift
    .jump = Jump
    .boost = Boost
    .rescue = Rescue
    .restart = Restart
    .camera = Camera
    .look-back = Look back

# Keys, by the names that egui gives them. Any other is shown by that name.
key =
    .Up = Up
    .Down = Down
    .Left = Left
    .Right = Right
    .Space = Space
    .Enter = Enter
    .Tab = Tab
    .Backspace = Backspace
    .Delete = Delete
    .Insert = Insert
    .Home = Home
    .End = End
    .Escape = Escape
    .PageUp = Page Up
    .PageDown = Page Down
    .ShiftLeft = Left Shift
    .ShiftRight = Right Shift
    .ControlLeft = Left Ctrl
    .ControlRight = Right Ctrl
    .AltLeft = Left Alt
    .AltRight = Right Alt

# A pad's buttons, by the names that gilrs gives them.
pad-button =
    .South = South
    .East = East
    .North = North
    .West = West
    .Select = Select
    .Start = Start
    .LeftTrigger = Left bumper
    .RightTrigger = Right bumper
    .LeftTrigger2 = Left trigger
    .RightTrigger2 = Right trigger
    .LeftThumb = Left stick
    .RightThumb = Right stick
    .DPadUp = D-pad up
    .DPadDown = D-pad down
    .DPadLeft = D-pad left
    .DPadRight = D-pad right

# Built-in tracks, cars and rivals. The English must be the very name in its file.
content-name =
    .three-bends = Three Bends
    .hill-start = Hill Start
    .salt-flat = Salt Flat
    .drag-strip = Drag Strip
    .headland = Headland
    .gatehouse = Gatehouse
    .double-leap = Double Leap
    .rush-hour = Rush Hour
    .gridlock = Gridlock
    .boardwalk = Boardwalk
    .sun-bowl = Sun Bowl
    .canyon-leap = Canyon Leap
    .night-coaster = Night Coaster
    .dune-rollers = Dune Rollers
    .crossover = Crossover
    .trefoil = Trefoil
    .loop-island = Loop Island
    .clover-meadow = Clover Meadow
    .eagle-ridge = Eagle Ridge
    .lighthouse = Lighthouse
    .avalanche-pass = Avalanche Pass
    .gridlock-classic = Gridlock Classic
    .boardwalk-classic = Boardwalk Classic
    .sun-bowl-classic = Sun Bowl Classic
    .canyon-leap-classic = Canyon Leap Classic
    .castle-keep = Castle Keep
    .night-coaster-classic = Night Coaster Classic
    .dune-rollers-classic = Dune Rollers Classic
    .crossover-classic = Crossover Classic
    .bay-junction = Bay Junction
    .trefoil-classic = Trefoil Classic
    .loop-island-classic = Loop Island Classic
    .clover-meadow-classic = Clover Meadow Classic
    .playground = Playground
    .eagle-ridge-classic = Eagle Ridge Classic
    .lighthouse-classic = Lighthouse Classic
    .twister = Twister
    .bruiser = Bruiser
    .comet = Comet
    .flea = Flea
    .mammoth = Mammoth
    .pepper = Pepper
    .blue-jay = Blue Jay
    .hornet = Hornet
    .gecko = Gecko
    .orchid = Orchid
    .flamingo = Flamingo
    .lagoon = Lagoon
    .marmalade = Marmalade
    .magpie = Magpie

# What each built-in car is. The English must be the very line in its file.
content-about =
    .bruiser = A rear-wheel-drive muscle car: the fastest, and the easiest to throw sideways
    .comet = A four-wheel-drive rally car, sure-footed anywhere
    .flea = A tiny kart: first off the line and quickest to turn, but easily pushed about
    .mammoth = A soft, heavy truck that shoves rivals aside, ignores dirt and jumps highest
    .pepper = A front-wheel-drive hatchback that grips and stops on a coin

# The tables of a car's file, and the one that a rival's keys are shown in.
tuning-table =
    .model = Model
    .body = Body
    .steering = Steering
    .air = Air
    .front = Front
    .rear = Rear
    .drift = Drift
    .one_button = One button
    .rival = Driving

# The keys of a rival's file, and of a car's.
tuning-key =
    .lane_spread = lane spread
    .correction = correction
    .separation = separation
    .cornering = cornering
    .braking = braking
    .daring = daring
    .drifting = drifting
    .aggression = aggression
    .mistakes = mistakes
    .timing = timing
    .patience = patience
    .scale = scale
    .turn = turn
    .offset = offset
    .mass = mass
    .size = size
    .centre_of_mass = centre of mass
    .top_speed = top speed
    .drag = drag
    .rolling_resistance = rolling resistance
    .downforce = downforce
    .lean = lean
    .stability = stability
    .off_road = off road
    .lock = lock
    .rate = rate
    .righting = righting
    .control = control
    .position = position
    .radius = radius
    .tyre_mass = tyre mass
    .powered = powered
    .drive = drive
    .torque = torque
    .brake = brake
    .grip = grip
    .traction = traction
    .spring = spring
    .damping = damping
    .rest_length = rest length
    .max_length = max length
    .jump_spring = jump spring
    .jump_damping = jump damping
    .jump_rest_length = jump rest length
    .jump_max_length = jump max length
    .angle = angle
    .pull = pull
    .scrub = scrub
    .charge = charge
    .boost_time = boost time
    .boost_push = boost push
    .boost_speed = boost speed
    .look_ahead = look ahead
    .look_time = look time
    .least_throttle = least throttle
    .most_throttle = most throttle
    .build_time = build time
    .fade_time = fade time
    .idle_brake = idle brake
    .corner_limit = corner limit
    .recovery = recovery

# What each key means. A key with none here shows its file's comment. One that means something else
# in one table has that table's name in front.
tuning-hint =
    .lane_spread = how far off the line it may like to be: 0 not at all, 1 at an edge
    .correction = m/s² of extra cornering for each metre off its path
    .separation = m of air that it keeps beside other cars
    .cornering = the share of the car's grip that it uses
    .braking = the share of the car's brakes that it uses
    .daring = the share of the car's top speed that it uses
    .drifting = the share of corners that it drifts, and of other marks that it goes for
    .aggression = how readily it defends, attacks and shoves; it also runs closer to others
    .timing = s by which each of its timed presses may be early or late
    .patience = 0 spends each boost at once, and 1 keeps it for where it gains most
    .mistakes = the share of corners that it misjudges and takes slowly
    .rival_least_throttle = the least throttle that it gives unless it is braking
    .rival_most_throttle = the most throttle that it gives
    .scale = metres for each unit of the model
    .turn = degrees that make it face +Z
    .offset = m: moves it over the car's origin
    .mass = kg, without the tyres; decides who wins a shove
    .size = m: width, height, length
    .centre_of_mass = m: left, up, forward
    .top_speed = m/s
    .drag = m/s² lost to the air at top speed
    .rolling_resistance = m/s² lost at any speed
    .downforce = extra weight at top speed, as a share of the car's own
    .lean = how much the tyres tip the body, from 0 to 1
    .stability = rad/s: how firmly a slide is caught
    .off_road = the share of dirt's and grass's handicap that it ignores
    .lock = degrees against speed in m/s
    .rate = full locks a second
    .righting = rad/s: how fast it levels itself
    .control = degrees of pitch and yaw that the driver can add
    .position = m: the top of the left suspension
    .radius = m
    .tyre_mass = kg each; heavy tyres skip over bumps
    .powered = whether the engine turns these wheels
    .drive = m/s² at full throttle
    .torque = share of drive against share of top speed
    .brake = m/s² at full brake
    .grip = friction on tarmac
    .traction = share of grip against slip in degrees
    .spring = Hz
    .damping = 1 just stops a bounce
    .rest_length = m, with no load
    .max_length = m, hanging
    .jump_spring = Hz, during a jump
    .angle = degrees of slide, steering out and in
    .pull = share of grip that turns the car, steering out and in
    .scrub = share of speed lost each second
    .charge = seconds of hard turning for each tier
    .boost_time = seconds of boost from each tier
    .boost_push = m/s²
    .boost_speed = m/s over top speed
    .look_ahead = m to the steering target
    .look_time = seconds of travel added to that
    .least_throttle = what a press gives at once
    .most_throttle = what it builds to
    .build_time = s
    .fade_time = s for the drive to fade on release
    .idle_brake = the share of full brake that follows
    .corner_limit = share of grip that the automatic brake allows; over 1 needs a drift
    .recovery = the share that it brakes to when a corner is entered with no drift

# The numbers of a key that has several.
tuning-part =
    .width = width
    .height = height
    .length = length
    .out = out
    .in = in
    .tier-1 = tier 1
    .tier-2 = tier 2
    .tier-3 = tier 3
    .left = left
    .up = up
    .forward = forward

# What players can say online.
emote =
    .hello = Hello!
    .good-luck = Good luck!
    .well-done = Well done!
    .oops = Oops!
    .hurry = Let's go!
    .again = One more?

# Why a server did not do something, by the kind that it gives.
api-problem =
    .missing = That is not on the server any more.
    .no-route = This server has no leaderboards or gallery.
    .no-boards = This server has only rooms.
    .banned = You are banned from this server.
    .hidden = Whoever runs the server has hidden your track of that name.
    .not-yours = Only its maker can change a track.
    .busy = The server is busy. Try again in a moment.
    .disk-full = The server's disk is full. Try again later.
    .no-database = The server cannot reach its database. Try again later.
    .too-large = That is too large for the server.
    .too-long = A run of over half an hour is not ranked.
    .other-rules = The server races under other rules. One of you must update Switchback.
    .tuned-car = Only a built-in car, untuned, is ranked.
    .altered-road = That is not the server's own road of that name.
    .unknown-road = That track is not in the gallery.
    .early = That day has not yet come on the server.
    .slowed = A slowed game is not ranked.
    .mismatch = The server did not get your time from your presses.
    .copied = Another player has already sent that very run.

# Why a run is not sent to its board.
rank-unfit =
    .tuned-car = Not ranked: a tuned car
    .slowed = Not ranked: a slowed game
    .unfinished = Not ranked: no finish

gallery-order =
    .new = New
    .popular = Popular
    .short = Shortest
    .long = Longest

gallery-feature =
    .circuit = Laps
    .point-to-point = Two ends
    .jump = A jump
    .loop = A loop
    .corkscrew = A corkscrew
    .wall-ride = A wall ride
    .fork = A fork
    .hazard = Hazards
    .tunnel = A tunnel

gallery-complaint =
    .offensive = Offensive
    .stolen = Not theirs
    .spam = Spam
