//! Who is let in, who is in charge, and what is raced.

use super::*;
use switchback_content::rules::Cup;
use switchback_content::stock_track_title;
use switchback_net::protocol::{Farewell, Notice, Request, Seat, Version, Vote, decode, encode};
use switchback_net::{Channel, Ending};

/// A private room with some people in its lobby.
fn lobby(people: usize) -> Scene {
    let mut scene = Scene::new();
    scene.enter(
        0,
        Door::Create {
            plan: Box::new(plan(Mode::Circuit, 4)),
            wanted: None,
        },
    );
    for number in 1..people {
        scene.enter(number, Door::Join(scene.code()));
    }
    scene
}

#[track_caller]
fn assert_told(client: &Client, farewell: Farewell) {
    assert_eq!(client.ending(), Some(&Ending::Farewell(farewell)));
}

#[test]
fn seats_at_one_screen_count_towards_sixteen_and_names_are_plain_text() {
    let mut scene = lobby(13);
    let seat = Seat {
        name: " \u{1b}<b>\u{202e}Ünï code and a long tail".into(),
        car: 200,
        player: None,
    };
    scene.clients[0].send(&Request::Seats(vec![seat; 9]));
    let late = scene.enter(13, Door::Join(scene.code()));
    assert_told(&scene.clients[late], Farewell::Full);
    let people = &scene.clients[1].lobby().unwrap().members[0].people;
    assert_eq!(
        (people.len(), &*people[0].seat.name),
        (4, "<b>Ünï code and")
    );
    assert_eq!(
        Vec::from_iter(people.iter().map(|person| person.number)),
        [0, 13, 14, 15]
    );
}

#[test]
fn only_the_host_removes_and_plans_and_the_room_outlives_them() {
    let mut scene = lobby(3);
    scene.clients[1].send(&Request::Remove(3));
    scene.clients[1].send(&Request::Plan(Box::new(plan(Mode::Sprint, 4))));
    scene.run(0.5);
    let seen = scene.clients[2].lobby().unwrap();
    assert_eq!((seen.members.len(), seen.billing.mode), (3, Mode::Circuit));
    scene.clients[0].send(&Request::Leave);
    scene.clients.remove(0);
    scene.run(0.5);
    assert!(scene.clients[0].is_host());
    scene.clients[0].send(&Request::Remove(3));
    let again = scene.enter(2, Door::Join(scene.code()));
    [1, again]
        .into_iter()
        .for_each(|index| assert_told(&scene.clients[index], Farewell::Removed));
}

#[test]
fn a_host_who_is_ten_minutes_in_another_app_still_has_the_room_and_their_place() {
    let mut scene = lobby(1);
    let (code, host) = (scene.code(), scene.clients.remove(0));
    scene.network.cut(0, true);
    scene.run(590.0);
    scene.enter(1, Door::Join(code));
    scene.clients[0].send(&Request::Remove(1));
    scene.run(10.0);
    scene.clients.push(host);
    scene.run(1.0);
    assert!(scene.clients[1].is_host() && scene.clients[1].lobby().unwrap().members.len() == 2);
}

#[test]
fn a_second_tab_takes_the_seat_and_the_first_is_told_even_if_it_was_asleep() {
    for is_asleep in [false, true] {
        let mut scene = lobby(1);
        if is_asleep {
            scene.network.cut(0, false);
        }
        scene.enter(0, Door::Join(scene.code()));
        scene.run(6.0);
        assert_told(&scene.clients[0], Farewell::Replaced);
        assert!(scene.clients[1].is_host() && scene.clients[1].lobby().unwrap().members.len() == 1);
    }
}

#[test]
fn a_latecomer_whom_everyone_leaves_has_a_working_lobby_and_an_empty_room_closes() {
    let mut scene = Scene::new().race(plan(Mode::Circuit, 4), &["hold"], 0.0);
    scene.run(6.0);
    let code = scene.code();
    scene.bots.remove(0).client.send(&Request::Leave);
    scene.bots.push(
        scene
            .network
            .bot(1, Door::Join(code), "hold".parse().unwrap()),
    );
    assert!(scene.finish()[3].is_some());
    scene.bots.remove(0).client.send(&Request::Leave);
    scene.run(31.0);
    assert_eq!(scene.network.services(), 0);
    scene.enter(2, Door::Join(code));
    assert_told(&scene.clients[0], Farewell::NoSuchRoom);
}

#[test]
fn the_most_votes_pick_the_track() {
    let mut scene = lobby(3);
    for client in &mut scene.clients[1..] {
        client.send(&Request::Vote(Some(Vote::BuiltIn(2))));
    }
    scene
        .clients
        .iter_mut()
        .for_each(|client| client.send(&Request::Ready(true)));
    scene.run(0.5);
    let entry = scene.clients[0].feed().unwrap().card.entry().unwrap();
    assert_eq!(
        Some(entry.track.name()),
        stock_track_title(switchback_content::track_names()[2])
    );
}

#[test]
fn a_cup_runs_its_four_tracks_and_adds_up_its_points() {
    let mut scene = Scene::new().race(
        Plan {
            cup: Some(0),
            ..plan(Mode::Sprint, 2)
        },
        &["ace", "hold"],
        0.0,
    );
    for (round, track) in Cup::ALL[0].tracks().into_iter().enumerate() {
        scene.until(|scene| {
            scene
                .bots
                .iter()
                .all(|bot| bot.has_finished() && bot.race().unwrap().number() == round as u32 + 1)
        });
        assert_eq!(
            Some(scene.bots[0].result().unwrap().1.track.name()),
            stock_track_title(track)
        );
        scene.run(0.5);
        scene
            .bots
            .iter_mut()
            .filter(|_| round < 3)
            .for_each(|bot| bot.client.send(&Request::Ready(true)));
    }
    let lobby = scene.bots[0].client.lobby().unwrap();
    assert_eq!(
        (
            lobby.billing.cup,
            Vec::from_iter(lobby.members.iter().map(|member| member.people[0].points))
        ),
        (Some((0, 4)), vec![40, 32])
    );
}

#[test]
fn a_quick_match_gathers_strangers_and_starts_within_15_s_though_nobody_is_ready_or_loads() {
    let mut scene = Scene::new();
    scene.enter(0, Door::Quick);
    scene.run(4.0);
    scene.enter(1, Door::Quick);
    scene.until(|scene| {
        scene.network.reports().iter().any(|report| {
            matches!(
                report,
                switchback_net::Report::RaceStarted { people: 2, cars: 8 }
            )
        })
    });
    assert!(scene.network.now() + 0.7 < 15.0 && !scene.clients[0].is_host());
    scene.enter(2, Door::Quick);
    assert_ne!(scene.clients[2].code(), scene.clients[0].code());
}

#[test]
fn a_race_over_the_limits_leaves_everyone_in_the_lobby_with_the_cause() {
    let mut scene = lobby(1);
    let mut long = plan(Mode::Circuit, 4);
    long.terms.laps = 999;
    scene.clients[0].send(&Request::Plan(Box::new(long)));
    scene.clients[0].send(&Request::Ready(true));
    scene.run(0.5);
    let lobby = scene.clients[0].lobby().unwrap();
    assert!(!lobby.is_racing && lobby.fault.as_ref().unwrap().contains("in all its laps"));
}

#[test]
fn another_version_is_told_to_update_whatever_else_its_hello_holds() {
    let network = Network::new(0, RoomRules::default());
    let mut line = network.dial(0, Channel::Rooms)();
    line.send(encode(&(
        Version {
            physics: Version::OWN.physics - 1,
            ..Version::OWN
        },
        "anything",
    )));
    network.advance(0.1);
    let answer = decode(&line.receive().unwrap().unwrap());
    assert!(matches!(
        answer,
        Some(Notice::Farewell(Farewell::Version(Version::OWN)))
    ));
    assert!(
        Farewell::Version(Version {
            physics: 99,
            ..Version::OWN
        })
        .to_string()
        .ends_with("update Switchback")
    );
}

#[test]
fn damaged_messages_never_panic_a_room_or_disturb_its_race() {
    use rand::{RngExt, SeedableRng};
    use switchback_net::protocol::{Hello, Token};
    let mut random = rand_pcg::Pcg32::seed_from_u64(1);
    let mut scene = Scene::new().race(plan(Mode::Sprint, 3), &["ace", "hold"], 0.05);
    scene.run(2.0);
    let requests = [
        Request::Ping {
            sent: f64::NAN,
            milliseconds: 1,
            is_driving: true,
        },
        Request::Loaded(1, u32::MAX),
        Request::Seats(Vec::new()),
        Request::Vote(Some(Vote::BuiltIn(255))),
        Request::Plan(Box::default()),
        Request::Remove(1),
    ];
    for number in 10..600_usize {
        let door = if number % 3 == 0 {
            Door::Create {
                plan: Box::new(plan(Mode::Sprint, 2)),
                wanted: Some(2),
            }
        } else {
            Door::Join(scene.code())
        };
        let hello = Hello {
            version: Version::OWN,
            token: Token::derive(&number.to_le_bytes(), ""),
            visit: None,
            seats: vec![Seat::default()],
            door,
        };
        let mut line = scene.network.dial(number, Channel::Rooms)();
        for mut bytes in [encode(&hello)]
            .into_iter()
            .chain(requests.iter().map(encode))
        {
            let index = random.random_range(..bytes.len());
            if random.random_bool(0.3) {
                bytes[index] = random.random();
            }
            line.send(bytes);
        }
        scene.frame();
    }
    assert!(scene.finish().iter().all(Option::is_some));
}

#[test]
fn a_cup_that_is_chosen_during_a_race_starts_from_its_first_track() {
    let mut scene = Scene::new().race(plan(Mode::Sprint, 2), &["hold"], 0.0);
    scene.run(5.0);
    scene.bots[0].client.send(&Request::Plan(Box::new(Plan {
        cup: Some(1),
        ..Plan::default()
    })));
    scene.finish();
    scene.run(0.5);
    assert_eq!(
        scene.bots[0].client.lobby().unwrap().billing.cup,
        Some((1, 0))
    );
}

#[test]
fn a_finished_race_goes_to_a_racer_who_missed_its_end_and_not_to_one_who_came_later() {
    let mut scene = Scene::new().race(plan(Mode::Sprint, 2), &["hold", "hold"], 0.0);
    scene.run(5.0);
    scene.bots.pop();
    scene.finish();
    let door = Door::Join(scene.code());
    scene.enter(2, door.clone());
    scene.network.cut(2, true);
    scene
        .bots
        .push(scene.network.bot(1, door, "hold".parse().unwrap()));
    scene.finish();
    scene.run(1.0);
    assert!(scene.clients[0].is_connected() && scene.clients[0].feed().is_none());
}

#[test]
fn a_race_that_everyone_has_dropped_out_of_ends_after_a_minute() {
    let mut long = plan(Mode::Circuit, 2);
    long.terms.laps = 30;
    let mut scene = Scene::new().race(long, &["hold"], 0.0);
    scene.run(5.0);
    let code = scene.code();
    scene.bots.clear();
    assert!((59.0..62.0).contains(&scene.until(|scene| scene.network.record(code).is_some())));
}
