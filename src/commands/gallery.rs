//! `switchback track publish`, `browse` and `withdraw`

use super::options::TRACK;
use super::remote::{Remote, shown};
use crate::output;
use anyhow::{Context, Result, anyhow};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use serde_json::{Value, json};
use std::path::PathBuf;
use switchback_content::board::Claim;
use switchback_content::{Disk, Entry, Files, Mode, Replay, load_track};
use switchback_net::ServerAddress;
use switchback_net::api::{
    Failure, Feature, Listing, MAX_NAME, MAX_PAGE, Order, Publication, TrackId, TrackQuery,
};
use switchback_net::protocol::plain_text;
use switchback_sim::Tape;
use switchback_track::{Code, PropKind, Track};

#[derive(clap::Args)]
pub struct PublishArgs {
    #[arg(help = TRACK)]
    track: String,
    #[command(flatten)]
    remote: Remote,
    /// A time trial that finishes the track [default: a lap by a held button]
    #[arg(long, value_name = "FILE")]
    replay: Option<PathBuf>,
    /// The id or the link of the gallery's track that it began as
    #[arg(long, value_name = "ID")]
    remix_of: Option<TrackId>,
    /// Print JSON instead of a sentence
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct BrowseArgs {
    #[command(flatten)]
    remote: Remote,
    /// Only tracks whose name or maker has each of these words
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    search: Option<String>,
    /// Which come first
    #[arg(long, default_value = Order::default().name(), value_parser = one_of(&Order::ALL))]
    order: Order,
    /// Only tracks that have this
    #[arg(long, value_parser = one_of(&Feature::ALL))]
    feature: Option<Feature>,
    /// The most tracks to print
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = clap::value_parser!(u32).range(1..))]
    limit: u32,
    /// Print JSON instead of a table
    #[arg(long)]
    json: bool,
}

#[derive(clap::Args)]
pub struct WithdrawArgs {
    /// The track's id or its link
    id: TrackId,
    #[command(flatten)]
    remote: Remote,
}

fn one_of<T: Copy + Send + Sync>(
    all: &'static [(T, &'static str)],
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(all.iter().map(|own| own.1)).try_map(|name| {
        all.iter()
            .find(|own| own.1 == name)
            .map(|own| own.0)
            .ok_or("it is not one of those")
    })
}

/// The file of a lap by a held button, which shows that anyone can finish the track.
fn held_lap(track: &Track) -> Result<Vec<u8>> {
    let mut entry = Entry::new(track.clone());
    (entry.mode, entry.laps, entry.drivers) = (Mode::TimeTrial, 1, vec!["hold".parse()?]);
    let mut heat = entry.heat()?;
    let mut tape = Tape::new(heat.race());
    while !heat.race().is_over() && heat.race().time() < f64::from(60 * Claim::MAX_MINUTES) {
        heat.step(&[]);
        tape.record(heat.race(), heat.controls());
    }
    tape.finish(heat.race());
    tape.cars[0].finish.context("a held button does not finish the track; finish it yourself, and give that lap with --replay")?;
    Replay::new(&entry, tape)
        .to_bytes(&Disk)
        .map_err(|cause| anyhow!(cause))
}

fn to_json(track: &Listing, server: &ServerAddress) -> Value {
    json!({
        "id": track.id, "link": track.id.link(server), "name": track.name, "code": track.code,
        "maker": track.maker.name, "player": track.maker.id, "version": track.version, "length": track.length,
        "features": track.features, "likes": track.likes, "remix_of": track.remix_of.as_ref().map(|origin| origin.id),
    })
}

pub fn publish(args: PublishArgs) -> Result<()> {
    let track = load_track(&Disk, &args.track)?.or_named("Untitled");
    let replay = match &args.replay {
        Some(path) => Disk.read(path)?,
        None => held_lap(&track)?,
    };
    let mut player = args.remote.player()?;
    if player.name.is_empty() {
        player.name = plain_text(&track.layout().author, MAX_NAME);
    }
    let has_models = !track.layout().crowd.models.is_empty()
        || track
            .layout()
            .props
            .iter()
            .any(|prop| prop.kind == PropKind::Model);
    let name = shown(track.name());
    let listing = args
        .remote
        .try_ask(&player.publish(&Publication::new(
            Code::Track(track).to_string(),
            &replay,
            args.remix_of,
        )))
        .map_err(|failure| match failure {
            Failure::Refused(413 | 422, _) => anyhow!("{name}: refused: {failure}"),
            _ => anyhow!("{}: {failure}", args.remote.server),
        })?;
    if has_models {
        output::note(
            "warning: the gallery holds a track's share code, which leaves out your own models",
        );
    }
    match args.json {
        true => output::print(to_json(&listing, &args.remote.server)),
        false => output::print(format!(
            "Published version {} at {}: {name}",
            listing.version,
            listing.id.link(&args.remote.server)
        )),
    }
}

pub fn browse(args: BrowseArgs) -> Result<()> {
    let mut query = TrackQuery {
        order: args.order,
        feature: args.feature,
        search: args.search,
        ..TrackQuery::default()
    };
    let mut tracks = Vec::new();
    loop {
        query.limit = Some(MAX_PAGE.min(args.limit - tracks.len() as u32));
        let page = args.remote.ask(&query.browse())?;
        query.after = page.next.filter(|_| !page.items.is_empty());
        tracks.extend(page.items);
        if query.after.is_none() || tracks.len() >= args.limit as usize {
            break;
        }
    }
    if args.json {
        return output::print(json!(Vec::from_iter(
            tracks
                .iter()
                .map(|track| to_json(track, &args.remote.server))
        )));
    }
    let mut text = if tracks.is_empty() {
        "No tracks"
    } else {
        "id        metres  likes  name, by maker"
    }
    .to_owned();
    for track in &tracks {
        text += &format!(
            "\n{}  {:>6}  {:>5}  {}, by {}",
            track.id,
            track.length,
            track.likes,
            shown(&track.name),
            shown(&track.maker.name)
        );
    }
    output::print(text)
}

pub fn withdraw(args: WithdrawArgs) -> Result<()> {
    args.remote.ask(&args.remote.player()?.withdraw(args.id))?;
    output::print(format!("Withdrew {}", args.id))
}
