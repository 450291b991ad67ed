#![doc = include_str!("../README.md")]
#![cfg_attr(docsrs, feature(doc_cfg))]

mod assets;
mod camera;
mod car;
#[cfg(feature = "render")]
mod draw;
mod driver;
mod event;
mod follower;
#[cfg(any(feature = "avian", feature = "rapier"))]
mod host;
mod player;
mod race;
mod road;
mod space;
mod streamer;

pub use assets::{BuiltIn, CarAsset, PieceSetAsset, RivalAsset, TrackAsset};
pub use camera::ChaseCamera;
pub use car::{Car, CarControls, CarStatus, CarWheel};
#[cfg(feature = "render")]
pub use draw::{ForceGizmos, OwnModel, Paint, Sky};
pub use driver::Driver;
pub use event::RaceEvent;
pub use follower::PathFollower;
#[cfg(feature = "avian")]
pub use host::avian::SwitchbackAvianPlugin;
#[cfg(feature = "rapier")]
pub use host::rapier::SwitchbackRapierPlugin;
#[cfg(any(feature = "avian", feature = "rapier"))]
pub use host::{CAR_LAYER, GroundSurface, ROAD_LAYER};
pub use player::Player;
pub use race::{Entrants, InRace, Race, RaceState};
pub use road::{Road, RoadStyle};
pub use space::{ToBevy, ToKit};
pub use streamer::{LivePiece, RoadStreamer};
pub use {
    switchback_cinema as cinema, switchback_content as content, switchback_model as model,
    switchback_sim as sim, switchback_track as track,
};

/// All of the plugin's names, and those of the kit that go with them.
pub mod prelude {
    #[cfg(any(feature = "avian", feature = "rapier"))]
    pub use crate::GroundSurface;
    #[cfg(feature = "avian")]
    pub use crate::SwitchbackAvianPlugin;
    #[cfg(feature = "rapier")]
    pub use crate::SwitchbackRapierPlugin;
    pub use crate::sim::{CarSpec, Controls, EventKind, Goal, Vantage};
    pub use crate::track::{Layout, Point, Surface, Track};
    pub use crate::{
        BuiltIn, Car, CarAsset, CarControls, CarStatus, CarWheel, ChaseCamera, Driver, Entrants,
        InRace, LivePiece, PathFollower, PieceSetAsset, Player, Race, RaceEvent, RaceState,
        RivalAsset, Road, RoadStreamer, RoadStyle, SwitchbackPlugin, SwitchbackSystems, ToBevy,
        ToKit, TrackAsset,
    };
    #[cfg(feature = "render")]
    pub use crate::{ForceGizmos, OwnModel, Paint, Sky};
}

use bevy::prelude::*;
use sim::{TICK, TICK_RATE};

/// Runs cars, drivers, roads and races on our own physics. Add it after Bevy's own plugins.
///
/// It sets Bevy's fixed timestep to 120 Hz, which the cars are tuned for.
pub struct SwitchbackPlugin;

/// The plugin's systems, in the order that they run in a frame.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum SwitchbackSystems {
    /// Takes up assets that have loaded or changed, and starts races. It is before the frame's ticks.
    Prepare,
    /// Begins a tick, in `FixedPreUpdate`. In a host's physics it reads [`CarControls`] and sets velocities.
    Drive,
    /// Ends a tick, in `FixedLast`. It writes each [`CarStatus`] and the [`RaceEvent`]s.
    Settle,
    /// Puts cars, wheels and cameras between the last two ticks. It is before `Update`.
    Present,
}

/// The parts of a tick that a host's physics fits its own systems between.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Phase {
    /// Moves the cars, by our physics or by what the host did.
    Move,
    /// Tells the rest of the app.
    Publish,
}

/// Present if the cars are bodies in a host's physics.
#[derive(Resource, Default)]
struct Hosted {
    /// Whether the host is not stepping, so that the cars and their races wait too.
    is_paused: bool,
}

fn is_running(hosted: Option<Res<Hosted>>) -> bool {
    hosted.is_none_or(|hosted| !hosted.is_paused)
}

/// Where this frame is drawn: from 0, before the last tick, to 1, after it.
#[derive(Resource, Default)]
struct Blend(f32);

fn set_blend(mut blend: ResMut<Blend>, time: Res<Time<Fixed>>, hosted: Option<Res<Hosted>>) {
    blend.0 = if is_running(hosted) {
        time.overstep_fraction()
    } else {
        1.0
    };
}

impl Plugin for SwitchbackPlugin {
    fn build(&self, app: &mut App) {
        use RunFixedMainLoopSystems::{AfterFixedMainLoop, BeforeFixedMainLoop};
        use SwitchbackSystems::{Drive, Prepare, Present, Settle};

        app.add_plugins((assets::plugin, player::plugin))
            .insert_resource(Time::<Fixed>::from_hz(TICK_RATE.into()))
            .add_message::<RaceEvent>()
            .init_resource::<Blend>()
            .add_observer(car::unload)
            .add_observer(road::unload)
            .add_observer(streamer::clear)
            .configure_sets(FixedPreUpdate, Drive.run_if(is_running))
            .configure_sets(FixedLast, Settle.run_if(is_running))
            .add_systems(
                RunFixedMainLoop,
                set_blend.in_set(AfterFixedMainLoop).before(Present),
            )
            .configure_sets(
                RunFixedMainLoop,
                (
                    Prepare.in_set(BeforeFixedMainLoop),
                    Present.in_set(AfterFixedMainLoop),
                ),
            )
            .configure_sets(
                FixedLast,
                (Phase::Move, Phase::Publish).chain().in_set(Settle),
            );

        let prepare = (
            car::load,
            road::load,
            race::start,
            race::refit_cars,
            driver::seat,
            streamer::lay,
            follower::plan,
        );
        let begin = (car::notice_moves, car::place_at_tick).chain();
        let step = (car::notice_moves, race::step)
            .chain()
            .run_if(not(resource_exists::<Hosted>));
        let publish = (
            race::publish,
            follower::advance,
            car::rest,
            car::place_at_tick,
            camera::follow,
        );
        let present = (car::notice_moves, car::interpolate, camera::place);
        app.add_systems(
            RunFixedMainLoop,
            (
                prepare.chain().in_set(Prepare),
                present.chain().in_set(Present),
            ),
        )
        .add_systems(FixedPreUpdate, begin.in_set(Drive).before(Phase::Move))
        .add_systems(
            FixedLast,
            (
                step.in_set(Phase::Move),
                publish.chain().in_set(Phase::Publish),
            ),
        )
        .add_systems(FixedFirst, (check_timestep, check_parents));
    }

    fn finish(&self, _app: &mut App) {
        // An app that is built with the renderer may still run without it.
        #[cfg(feature = "render")]
        if _app.world().contains_resource::<Assets<StandardMaterial>>() {
            draw::add_systems(_app);
        }
    }
}

fn check_timestep(time: Res<Time<Fixed>>) {
    let seconds = time.timestep().as_secs_f32();
    if (seconds - TICK).abs() > 1e-6 {
        error_once!(
            "the fixed timestep is {:.0} Hz, and Switchback's cars need {TICK_RATE} Hz; leave `Time<Fixed>` as its plugin sets it",
            1.0 / seconds
        );
    }
}

fn check_parents(
    children: Query<
        Entity,
        (
            With<ChildOf>,
            Or<(With<Car>, With<Road>, With<RoadStreamer>, With<ChaseCamera>)>,
        ),
    >,
) {
    if let Some(child) = children.iter().next() {
        warn_once!(
            "{child} has a parent, whose transform Switchback ignores; spawn cars, roads and chase cameras with none"
        );
    }
}
