//! What the built-in tracks have, and how they are shared and exported.

use super::{track, tracks};
use switchback_content::scenery::{Setting, track_model};
use switchback_track::{Code, HazardKind, Road};

#[test]
fn half_have_forks_half_have_hazards_and_a_quarter_have_tunnels() {
    let count = |has: fn(&Road) -> bool| {
        tracks()
            .filter(|(_, track)| track.road().with_side_roads().any(has))
            .count()
    };
    assert!(count(|road| !road.forks().is_empty()) >= 8);
    assert!(count(|road| !road.hazards().is_empty()) >= 8);
    assert!(count(|road| !road.tunnels().is_empty()) >= 4);
    for &kind in HazardKind::ALL {
        let mut hazards = tracks().flat_map(|(_, track)| track.layout().hazards.clone());
        assert!(hazards.any(|hazard| hazard.kind == kind), "{kind:?}");
    }
}

#[test]
fn each_makes_a_short_link_with_all_its_scenery() {
    for (name, track) in tracks() {
        assert!(!track.layout().props.is_empty(), "{name}");
        let code = Code::Track(track);
        let link = format!("https://example.org/games/switchback/#{code}");
        assert!(link.len() < 2000, "{name}: {}", link.len());
        assert_eq!(link.parse(), Ok(code), "{name}");
    }
}

#[test]
fn a_model_has_a_node_for_each_fork_hazard_and_sign() {
    let castle = track("castle");
    let model = track_model(&castle, &Setting::of(castle.layout()), 2.0).unwrap();
    for name in [
        "fork-2",
        "hazard-1-drawbridge-moving",
        "hazard-3-gate",
        "sign:HALT!",
        "land",
        "water",
    ] {
        let node = model.nodes.iter().find(|node| node.name == name);
        assert!(node.is_some_and(|node| !node.parts.is_empty()), "{name}");
    }
}
