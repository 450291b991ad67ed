//! Settings and records keep what this version does not know, and medals follow their road.

use crate::{fixture, put, saved, store_with, text};
use serde::{Deserialize, Serialize};
use std::collections::BTreeMap;
use switchback_content::rules::Cup;
use switchback_content::saves::Record;
use switchback_content::saves::{
    CupRace, Progress, has_something_to_lose, offer_distance, save_settings,
};
use switchback_content::{Medal, Memory, load_track};
use switchback_track::{Theme, Track};

pub const PROGRESS: &str = "records/progress.toml";

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Settings {
    pub volume: u32,
    pub miles: bool,
    pub bindings: Bindings,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Bindings {
    pub keys: BTreeMap<String, String>,
}

#[test]
fn settings_keep_unknown_keys_and_comments_in_every_table_and_lose_what_was_reset() {
    let file = "version = 1\nvolume = 5 # quiet\nhats = true\n\n[bindings]\nwheel = 900\n\n\
        # Left-handed\n[bindings.keys]\ndrift = \"C\" # thumb\nhorn = \"H\"\n\n[bindings.pedals]\nbrake = 2\n";
    let files = store_with("settings.toml", file);
    save_settings(&files, |settings: &mut Settings| {
        settings.volume = 6;
        settings.bindings.keys.insert("drift".into(), "X".into());
    })
    .unwrap();
    let file = file.replace("= 5", "= 6").replace("\"C\"", "\"X\"");
    assert_eq!(text(&files, "settings.toml"), file);

    save_settings(&files, |settings: &mut Settings| {
        settings.bindings.keys.clear()
    })
    .unwrap();
    let reset = file.replace("drift = \"X\" # thumb\nhorn = \"H\"\n", "") + "# thumb\n";
    assert_eq!(text(&files, "settings.toml"), reset);
}

#[test]
fn settings_in_inline_tables_or_dotted_keys_keep_their_form() {
    for file in [
        "version = 1\nbindings = { wheel = 900, keys = { drift = \"C\" } } # mine\n",
        "version = 1\nbindings.wheel = 900\n# mine\nbindings.keys.drift = \"C\"\n",
    ] {
        let files = store_with("settings.toml", file);
        save_settings(&files, |settings: &mut Settings| {
            settings.bindings.keys.insert("drift".into(), "X".into());
        })
        .unwrap();
        assert_eq!(
            text(&files, "settings.toml"),
            file.replace("\"C\"", "\"X\"")
        );
    }
}

#[test]
fn records_keep_unknown_keys_and_comments_in_every_table() {
    let file = "version = 1\nhas_raced = true\nstars = 3\n\n[medals]\n# At last!\n0123456789abcdef = \"gold\"\n\n\
        # With Sam\n[[runs]]\ncup = \"sunday\"\nweather = \"rain\"\nresults = [[0, 1, 2, 3, 4, 5, 6, 7]] # ouch\n\n\
        [runs.tyres]\nsoft = 2\n\n[[runs]]\ncup = \"lunar\"\nresults = []\n";
    let files = store_with(PROGRESS, file);
    let record = |cup: &Cup| {
        let run = Progress::load(&files).unwrap().run(cup);
        CupRace::new(&run)
            .record(&files, &[7, 6, 5, 4, 3, 2, 1, 0])
            .unwrap();
    };
    record(&Cup::ALL[0]);
    record(&Cup::ALL[1]);
    let expected = file.replace("7]]", "7], [7, 6, 5, 4, 3, 2, 1, 0]]")
        + "\n[[runs]]\ncup = \"daredevil\"\nplayer = 7\nresults = [[7, 6, 5, 4, 3, 2, 1, 0]]\n";
    assert_eq!(text(&files, PROGRESS), expected);

    let file = "version = 1\n\n[distance]\nmine = 7 # long ago\n\n[rules.NOW]\nmine = 10 # in the dark\n\n[height]\nmine = 3\n";
    let file = &file.replace("NOW", &switchback_sim::PHYSICS_VERSION.to_string());
    put(&files, "records/survival.toml", file);
    assert_eq!(offer_distance(&files, "mine", 20).unwrap(), Some(10));
    assert_eq!(offer_distance(&files, "mine", 15).unwrap(), Some(20));
    assert_eq!(
        text(&files, "records/survival.toml"),
        file.replace("10", "20")
    );
}

#[test]
fn a_medal_of_the_first_release_is_found_whenever_its_track_turns_up() {
    let file =
        "version = 1\n[medals]\nb70e2e521eaffc99 = \"gold\"\n24c4dc8464072b78 = \"silver\"\n";
    let files = store_with(PROGRESS, file);
    let meadow = load_track(&files, "meadow-classic").unwrap();
    Progress::save(&files, |progress| {
        progress.note_medal(&meadow, Medal::Bronze)
    })
    .unwrap();
    let stored = text(&files, PROGRESS);
    assert!(
        stored.contains("road-") && !stored.contains("b70e2e521eaffc99"),
        "{stored}"
    );

    let progress = Progress::load(&files).unwrap();
    assert_eq!(progress.medal(&meadow), Some(Medal::Gold));
    let mut layout = Track::from_toml(&fixture("track.toml"))
        .unwrap()
        .layout()
        .clone();
    (layout.name, layout.theme) = ("Renamed".into(), Theme::Neon);
    let medal = |layout| progress.medal(&Track::new(layout).unwrap());
    assert_eq!(medal(layout.clone()), Some(Medal::Silver));
    layout.points[0].position.x += 0.001;
    assert_eq!(medal(layout), None);
}

#[test]
fn there_is_something_to_lose_once_anything_is_made_or_won() {
    let untouched = || {
        let files = store_with("settings.toml", fixture("settings.toml"));
        Progress::save(&files, |progress| progress.has_raced = true).unwrap();
        assert!(!has_something_to_lose(&files));
        files
    };
    let deeds: [fn(&Memory); 5] = [
        |files| _ = saved(files, "A", 1),
        |files| _ = offer_distance(files, "Built in", 5),
        |files| put(files, "cars/a.toml", ""),
        |files| put(files, "ghosts/a.replay", ""),
        |files| {
            let run = Progress::default().run(&Cup::ALL[0]);
            CupRace::new(&run).record(files, &[7]).unwrap();
        },
    ];
    for deed in deeds {
        let files = untouched();
        deed(&files);
        assert!(has_something_to_lose(&files));
    }
}
