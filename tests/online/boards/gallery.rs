//! Publishing and finding tracks.

use super::*;
use std::time::{Duration, Instant};
use switchback_content::board::Venue;
use switchback_net::api::{Feature, Listing, Order, Publication};
use switchback_net::protocol::{Door, Request, Seat, Token, Vote};
use switchback_net::{Channel, Client};
use switchback_track::{Code, Track};

fn search(text: &str) -> TrackQuery {
    TrackQuery {
        search: Some(text.into()),
        ..TrackQuery::default()
    }
}

pub fn tracks_are_found_by_order_feature_and_words(database: Database) {
    let rig = database.serve();
    let tracks = [
        square("Öde Yard", 90.0),
        square("Small yard", 60.0),
        stock("loop"),
    ];
    let ids = Vec::from_iter(
        (1..)
            .zip(&tracks)
            .map(|(number, track)| rig.ask(player(number).publish(&publication(track))).id),
    );
    for number in [4, 5, 5] {
        rig.ask(player(number).like(ids[1], true));
    }
    assert!(
        rig.ask(ids[1].details(Some(&player(5)))).is_liked
            && !rig.ask(ids[1].details(Some(&player(1)))).is_liked
    );
    assert_eq!(rig.ask(ids[1].details(None)).track.likes, 2);
    let named =
        |indices: &[usize]| Vec::from_iter(indices.iter().map(|&index| tracks[index].name()));
    for (order, expected) in [
        (Order::New, [2, 1, 0]),
        (Order::Popular, [1, 2, 0]),
        (Order::Short, [1, 0, 2]),
        (Order::Long, [2, 0, 1]),
    ] {
        let first = TrackQuery {
            order,
            limit: Some(2),
            ..TrackQuery::default()
        };
        let rest = TrackQuery {
            after: rig.ask(first.browse()).next,
            ..first.clone()
        };
        assert_eq!(
            [rig.track_names(first), rig.track_names(rest)].concat(),
            named(&expected)
        );
    }
    assert_eq!(
        rig.track_names(TrackQuery {
            feature: Some(Feature::Loop),
            ..TrackQuery::default()
        }),
        named(&[2])
    );
    assert_eq!(
        rig.track_names(TrackQuery {
            maker: Some(player(1).token.id()),
            ..TrackQuery::default()
        }),
        named(&[0])
    );
    for (text, expected) in [
        ("YARD", &[1, 0][..]),
        (" yard\töDE ", &[0]),
        ("p2", &[1]),
        ("%", &[]),
        ("y_rd", &[]),
        ("!", &[]),
        ("\\", &[]),
    ] {
        assert_eq!(rig.track_names(search(text)), named(expected), "{text}");
    }
    // The day's track stays, though another overtakes it, until it is withdrawn.
    assert_eq!(rig.ask(Listing::of_the_day()).id, ids[1]);
    (6..9).for_each(|number| _ = rig.ask(player(number).like(ids[2], true)));
    assert_eq!(rig.ask(Listing::of_the_day()).id, ids[1]);
    rig.ask(player(2).withdraw(ids[1]));
    assert_eq!(rig.ask(Listing::of_the_day()).id, ids[2]);

    let found = rig.json_as("a", "track browse @ --search öde");
    assert_eq!(
        (&found[0]["id"], &found[0]["code"]),
        (
            &json!(ids[0]),
            &json!(Code::Track(tracks[0].clone()).to_string())
        )
    );
    let (status, page) = rig.get(&format!("/t/{}", ids[0]), "X-Forwarded-Proto: https\r\n");
    let (page, map) = (
        String::from_utf8(page).unwrap(),
        format!("/api/v1/tracks/{}/map.png?v=1", ids[0]),
    );
    assert!(
        status == 200
            && page.contains(r#"og:title" content="Öde Yard""#)
            && page.contains(&format!(
                r#"og:image" content="https://{}{map}""#,
                rig.address
            )),
        "{page}"
    );
    let map = image::load_from_memory(&rig.get(&map, "").1)
        .unwrap()
        .to_rgb8();
    assert!(
        map.dimensions() == (1200, 630)
            && map.pixels().filter(|pixel| pixel.0 == [24, 26, 44]).count() > 20_000
    );
    assert_eq!(rig.get(&format!("/t/{}", ids[1]), "").0, 404);
}

pub fn a_new_version_starts_a_new_board_and_a_remix_has_credit(database: Database) {
    let (rig, ada, bob) = (database.serve(), player(1), player(2));
    let [first, second] = [70.0, 80.0].map(|size| square("Yard", size));
    let held = |track: &Track| file(&drive(&lap(track, "hold", 0)));
    let listing = rig.ask(ada.publish(&publication(&first)));
    assert_eq!(rig.ask(ada.publish(&publication(&first))), listing);
    rig.ask(bob.submit(held(&first)));
    assert_eq!(rig.problem(bob.submit(held(&second))), "unknown-road");
    assert_eq!(
        rig.problem(ada.publish(&Publication {
            replay: publication(&first).replay,
            ..publication(&second)
        })),
        "bad-track"
    );
    assert_eq!(
        rig.problem(ada.publish(&Publication {
            code: Code::Track(square("Far", 7000.0)).to_string(),
            ..publication(&first)
        })),
        "bad-track"
    );

    let next = rig.ask(ada.publish(&publication(&second)));
    assert_eq!((next.id, next.version), (listing.id, 2));
    let venues = rig
        .ask(next.id.details(None))
        .versions
        .into_iter()
        .map(|version| version.venue);
    assert_eq!(
        Vec::from_iter(venues),
        [Venue::of(&first), Venue::of(&second)]
    );
    rig.ask(ada.submit(held(&first)));
    assert_eq!(
        [&first, &second].map(|track| rig.whole_board(board_of(track), 9).len()),
        [2, 0]
    );

    let declared = Publication {
        remix_of: Some(next.id),
        ..publication(&square("Bigger", 90.0))
    };
    for remix in [declared, publication(&square("All mine", 70.0))] {
        let credit = rig.ask(bob.publish(&remix)).remix_of.unwrap();
        assert_eq!(
            (credit.id, &*credit.name, &*credit.maker.name),
            (next.id, "Yard", "P1")
        );
    }
    // A second version is no way round the credit, and a maker owes none to themselves.
    assert!(
        rig.ask(bob.publish(&publication(&square("Sly", 100.0))))
            .remix_of
            .is_none()
    );
    let sly = rig.ask(bob.publish(&publication(&square("Sly", 70.0))));
    assert_eq!((sly.version, sly.remix_of.unwrap().id), (2, next.id));
    assert!(
        rig.ask(bob.publish(&publication(&square("Again", 100.0))))
            .remix_of
            .is_none()
    );
}

pub fn strange_text_stays_text(database: Database) {
    let rig = database.serve();
    for (number, (typed, kept)) in (1..).zip([
        ("<script>alert(1)</script>", None),
        ("\"><img src=x onerror='a'>&amp;", None),
        ("x'); DROP TABLE times; --", None),
        ("{{map}} $1 %s \\ 100%_", None),
        ("سباق ליל", None),
        ("a\u{202e}b\u{2066}c", Some("abc")),
        ("a\u{1b}[2J\u{7}\0b\r\n{}", Some("a[2Jb{}")),
    ]) {
        let (kept, who) = (
            kept.unwrap_or(typed),
            Credentials {
                name: typed.into(),
                ..player(number)
            },
        );
        assert_eq!(
            rig.ask(who.submit(meadow_lap("hold", 0))).best.player.name,
            kept
        );
        // A track's own text cannot hold a control character.
        let title = typed.replace(char::is_control, "");
        let mut layout = square(&title, 60.0 + number as f64).layout().clone();
        let mut sign =
            switchback_track::Prop::new(switchback_track::PropKind::Sign, [30.0, 30.0].into());
        sign.text = title.chars().take(16).collect();
        layout.props.push(sign);
        let track = Track::new(layout).unwrap();
        let listing = rig.ask(who.publish(&publication(&track)));
        assert_eq!(
            (&*listing.name, listing.code.parse().ok()),
            (kept, Some(Code::Track(track)))
        );
        assert_eq!(rig.track_names(search(kept)), [kept]);
        rig.ask(search(typed).browse());
        let page = String::from_utf8(rig.get(&format!("/t/{}", listing.id), "").1).unwrap();
        let escaped = kept
            .replace('&', "&amp;")
            .replace('<', "&lt;")
            .replace('>', "&gt;")
            .replace('"', "&quot;")
            .replace('\'', "&apos;");
        assert!(
            page.contains(&format!("<bdi>{escaped}</bdi>"))
                && page.contains(&format!("og:title\" content=\"{escaped}\"")),
            "{page}"
        );
        assert_eq!(
            (
                page.matches("<img").count(),
                page.matches("<script").count()
            ),
            (1, 0)
        );
    }
    assert_eq!(rig.whole_board(board_of(&stock("meadow")), 9).len(), 7);
    let (printed, log) = (
        rig.run_as("a", "board show @ --laps 1") + &rig.run_as("a", "track browse @"),
        rig.read("log"),
    );
    assert!(printed.contains("DROP TABLE") && !printed.contains(['\u{1b}', '\u{202e}', '\0']));
    assert!(
        log.lines()
            .all(|line| serde_json::from_str::<Value>(line).is_ok())
            && !log.contains("DROP")
            && !log.contains("script"),
        "{log}"
    );
}

pub fn a_room_races_the_gallery_track_that_it_votes_for(database: Database) {
    let (rig, track) = (database.serve(), square("Yard", 70.0));
    let id = rig.ask(player(1).publish(&publication(&track))).id;
    let dial = switchback_socket::dial(rig.url().socket(Channel::Rooms.path()));
    let (mut client, start) = (
        Client::new(
            dial,
            Token::derive(&[], ""),
            vec![Seat::default()],
            Door::Quick,
        ),
        Instant::now(),
    );
    while client.feed().is_none() {
        assert!(start.elapsed() < Duration::from_secs(60));
        client.poll(start.elapsed().as_secs_f64());
        if client.own().is_some_and(|own| !own.is_ready) {
            client.send(&Request::Vote(Some(Vote::Gallery(id))));
            client.send(&Request::Ready(true));
        }
        std::thread::sleep(Duration::from_millis(50));
    }
    assert_eq!(client.feed().unwrap().card.entry().unwrap().track, track);
}
