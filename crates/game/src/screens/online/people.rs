//! The cards of a room's people: each one's name, colour, car, points, ping and vote, and whether they are ready.

use super::votes::VoteNames;
use crate::i18n::names;
use crate::ui::Canvas;
use crate::ui::menu::cells;
use crate::ui::style::{GLASS, GREEN, INK, MIST, WHITE, color};
use crate::view::roster;
use eframe::egui::{Align2, Rect, vec2};
use switchback_content::CarFile;
use switchback_net::protocol::{Lobby, MemberId, MemberView, Person};

/// The height of a row of cards.
pub const ROW: f32 = 64.0;

pub fn count(lobby: &Lobby) -> usize {
    lobby.members.iter().map(|member| member.people.len()).sum()
}

pub fn car_name(index: u8) -> String {
    names::name(CarFile::built_in(index.into()).spec().name())
}

/// Fills an area with cards, the leader on points first, and then with empty places.
pub fn draw(
    canvas: &Canvas,
    area: Rect,
    columns: usize,
    lobby: Option<&Lobby>,
    own: Option<MemberId>,
    votes: &VoteNames,
) {
    let members = lobby.into_iter().flat_map(|lobby| &lobby.members);
    let mut people = Vec::from_iter(
        members.flat_map(|member| member.people.iter().map(move |person| (member, person))),
    );
    people.sort_by_key(|(_, person)| std::cmp::Reverse(person.points));
    for (index, place) in cells(area, columns, (area.height() / ROW).round() as usize).enumerate() {
        match people.get(index) {
            Some(&(member, person)) => card(
                canvas,
                place,
                member,
                person,
                Some(member.id) == own,
                lobby.is_some_and(|lobby| lobby.host == Some(member.id)),
                member.vote.and_then(|vote| votes.of(vote)),
            ),
            None => canvas.plate(place, GLASS.gamma_multiply(0.45)),
        }
    }
}

fn card(
    canvas: &Canvas,
    place: Rect,
    member: &MemberView,
    person: &Person,
    is_own: bool,
    is_host: bool,
    vote: Option<String>,
) {
    let (livery, at) = (roster::person(person), |x: f32, y: f32| {
        place.left_center() + vec2(x, y)
    });
    let (fill, ink, faint) = if is_own {
        (WHITE, INK, INK)
    } else {
        (GLASS, WHITE, MIST)
    };
    canvas.plate(place, fill);
    canvas.plate(
        Rect::from_center_size(at(20.0, 0.0), vec2(15.0, place.height())),
        color(livery.paint),
    );
    let points = (person.points > 0).then(|| person.points.to_string());
    let room = place.width() - 84.0;
    canvas.fitted(
        at(38.0, -11.0),
        Align2::LEFT_CENTER,
        &livery.name,
        21.0,
        room,
        if member.ping.is_some() {
            ink
        } else {
            faint.gamma_multiply(0.6)
        },
    );
    let ping = member.ping.map_or_else(
        || t!("room-away"),
        |ping| t!("room-ping", milliseconds = ping),
    );
    let car = car_name(person.seat.car);
    let details = Vec::from_iter(
        [is_host.then(|| t!("room-host")), Some(car), Some(ping)]
            .into_iter()
            .flatten(),
    )
    .join(" · ");
    canvas.fitted(
        at(35.0, 14.0),
        Align2::LEFT_CENTER,
        &details,
        15.0,
        place.width() - if member.is_ready { 80.0 } else { 48.0 },
        faint,
    );
    if let Some(points) = &points {
        canvas.text(
            place.right_center() + vec2(-12.0, -12.0),
            Align2::RIGHT_CENTER,
            points,
            20.0,
            ink,
        );
    }
    if member.is_ready {
        let centre = place.right_center() + vec2(-26.0, 12.0);
        canvas.disc(centre, 13.0, GREEN);
        canvas.line(
            [vec2(-7.0, 0.0), vec2(-2.0, 5.0), vec2(7.0, -5.0)].map(|by| centre + by),
            3.5,
            INK,
        );
    }
    let notes = [
        Some(details),
        vote,
        points.map(|_| t!("cup-points", points = person.points)),
        member.is_ready.then(|| t!("room-ready")),
    ];
    canvas.label(
        place,
        &t!(
            "menu-value",
            caption = livery.name,
            value = Vec::from_iter(notes.into_iter().flatten()).join(" · ")
        ),
    );
}
