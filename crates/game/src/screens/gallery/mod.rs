//! Everyone's tracks, a page of pictures at a time.

mod card;
mod track;

pub use track::GalleryTrack;

use crate::app::api::Pending;
use crate::app::lobby::stepped;
use crate::app::{Context, Interface, Next, Pasting, Screen, identity, pop, push, stay};
use crate::i18n::{self, errors, names};
use crate::input::Input;
use crate::ui::menu::{cells, pitch, rows};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::{Canvas, Item, Menu, page};
use card::Card;
use eframe::egui::{Rect, vec2};
use switchback_net::ServerAddress;
use switchback_net::api::{Feature, Listing, Order, Page, TrackId, TrackQuery};

/// How many tracks are on a page.
const PAGE: u32 = 8;
/// Seconds from the last letter that is typed to the search.
const TYPING: f64 = 0.35;

#[derive(Clone, Copy)]
pub enum Action {
    Pick(TrackId),
    Typed,
    Order(isize),
    Feature(isize),
    Page(isize),
    Back,
}

/// The track that has been picked for a room's vote. It is stashed for the room.
pub struct Ballot(pub TrackId);

pub struct GalleryScreen {
    server: ServerAddress,
    /// Picking a track goes back with it, as a [`Ballot`].
    is_for_vote: bool,
    search: String,
    /// With none, only the player's own are shown.
    order: Option<Order>,
    feature: Option<Feature>,
    /// What each page that has been turned to starts after, and what the next would.
    cursors: Vec<String>,
    next: Option<String>,
    /// Seconds until the tracks are asked for, if they are to be.
    due_in: Option<f64>,
    request: Pending<Page<Listing>>,
    cards: Vec<Card>,
    /// Why there are no cards.
    remark: String,
    daily_request: Pending<Listing>,
    daily: Option<Listing>,
    menu: Menu,
}

impl GalleryScreen {
    pub fn new(server: ServerAddress) -> Self {
        Self {
            server,
            is_for_vote: false,
            search: String::new(),
            order: Some(Order::default()),
            feature: None,
            cursors: Vec::new(),
            next: None,
            due_in: None,
            request: Pending::default(),
            cards: Vec::new(),
            remark: t!("loading"),
            daily_request: Pending::default(),
            daily: None,
            menu: Menu::default(),
        }
    }

    pub fn for_vote(server: ServerAddress) -> Self {
        Self {
            is_for_vote: true,
            ..Self::new(server)
        }
    }

    fn query(&self, cx: &Context) -> TrackQuery {
        TrackQuery {
            order: self.order.unwrap_or_default(),
            feature: self.feature,
            search: Some(self.search.trim().to_owned()).filter(|search| !search.is_empty()),
            maker: identity::own_id(cx, &self.server).filter(|_| self.order.is_none()),
            limit: Some(PAGE),
            after: self.cursors.last().cloned(),
            ..TrackQuery::default()
        }
    }
}

impl Interface for GalleryScreen {
    type Action = Action;

    fn show(&mut self, _: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (size, row) = (canvas.size(), pitch(canvas).max(70.0));
        let width = (size.x - 40.0).min(1100.0);
        let (columns, across) = if canvas.is_upright() { (2, 2) } else { (4, 5) };
        let heading = if self.is_for_vote {
            t!("room-vote")
        } else {
            t!("gallery")
        };
        let area = page::open(
            canvas,
            &heading,
            vec2(
                width,
                (size.y - page::headroom(canvas) - 12.0).min(if columns == 2 {
                    1200.0
                } else {
                    640.0
                }),
            ),
            "",
        );

        let steps = |action: fn(isize) -> Action| [-1, 1].map(action);
        let order = self.order.map_or_else(
            || t!("gallery-mine"),
            |order| i18n::term("gallery-order", order.name()),
        );
        let feature = self.feature.map_or_else(
            || t!("gallery-anything"),
            |feature| i18n::term("gallery-feature", feature.name()),
        );
        let buttons = vec![
            Item::Setting(t!("gallery-show"), order, steps(Action::Order)),
            Item::Setting(t!("gallery-with"), feature, steps(Action::Feature)),
            Item::Setting(
                t!("page"),
                (self.cursors.len() + 1).to_string(),
                steps(Action::Page),
            ),
            Item::Button(t!("back"), Action::Back),
        ];
        let below = pitch(canvas) * buttons.len().div_ceil(across) as f32;
        let (top, rest) = area.split_top_bottom_at_y(area.top() + row);
        let (field, beside) = top.split_left_right_at_fraction(0.5);
        let grid = rest
            .with_max_y(rest.bottom() - below - 6.0)
            .shrink2(vec2(0.0, 4.0));

        let places = Vec::from_iter(
            cells(grid, columns, PAGE as usize / columns)
                .map(|place| place.shrink2(vec2(0.0, 2.0))),
        );
        let mut items = Vec::from_iter(places.iter().zip(&self.cards).map(|(&place, card)| {
            (
                place,
                Item::Card(card.label(), Action::Pick(card.listing.id)),
            )
        }));
        let daily = self.daily.iter().map(|track| {
            Item::Value(
                t!("gallery-daily"),
                names::strangers(&track.name),
                Action::Pick(track.id),
            )
        });
        items.extend(rows(
            canvas,
            area.left_bottom() - vec2(0.0, below),
            width,
            across,
            buttons,
        ));
        items.extend(cells(beside, 1, 1).zip(daily));
        let typed = canvas
            .field(field, &t!("gallery-search"), &self.search)
            .map(|search| {
                self.search = search;
                Action::Typed
            });
        let chosen = self.menu.show(canvas, input, &items, Some(Action::Back));
        for (&place, card) in places.iter().zip(&self.cards) {
            card.draw(canvas, place);
        }
        if self.cards.is_empty() {
            let place = Rect::from_center_size(grid.center(), vec2(width.min(560.0), 130.0));
            canvas.block(place, GLASS);
            canvas.fitted_wrapped(place.shrink(14.0), &self.remark, 21.0, WHITE);
            canvas.label(place, &self.remark);
        }
        chosen.or(typed)
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Pick(id) if self.is_for_vote => {
                cx.stash(Ballot(id));
                return pop();
            }
            Action::Pick(id) => return push(GalleryTrack::new(self.server.clone(), id)),
            Action::Back => return pop(),
            Action::Page(..0) => _ = self.cursors.pop(),
            Action::Page(_) if self.request.is_waiting() || self.due_in.is_some() => return stay(),
            // Going on from the last page comes round to the first, for a player who has one switch.
            Action::Page(_) => match self.next.take() {
                Some(cursor) => self.cursors.push(cursor),
                None => self.cursors.clear(),
            },
            Action::Typed => self.cursors.clear(),
            Action::Order(step) => {
                let orders = Order::ALL
                    .into_iter()
                    .map(|own| Some(own.0))
                    .chain(cx.identity.has_agreed.then_some(None));
                (self.order, self.cursors) = (
                    stepped(&Vec::from_iter(orders), &self.order, step),
                    Vec::new(),
                );
            }
            Action::Feature(step) => {
                let features = [None]
                    .into_iter()
                    .chain(Feature::ALL.map(|own| Some(own.0)));
                (self.feature, self.cursors) = (
                    stepped(&Vec::from_iter(features), &self.feature, step),
                    Vec::new(),
                );
            }
        }
        self.due_in = Some(if matches!(action, Action::Typed) {
            TYPING
        } else {
            0.0
        });
        stay()
    }

    fn is_quiet(action: &Action) -> bool {
        matches!(action, Action::Typed)
    }
}

impl Screen for GalleryScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        (self.due_in, self.daily_request) = (
            Some(0.0),
            Pending::new(cx, &self.server, Listing::of_the_day()),
        );
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, seconds: f64) -> Next {
        self.due_in = self.due_in.map(|left| left - seconds);
        if self.due_in.take_if(|left| *left <= 0.0).is_some() {
            self.request = Pending::new(cx, &self.server, self.query(cx).browse());
        }
        if let Some(daily) = self.daily_request.poll() {
            self.daily = daily.ok();
        }
        match self.request.poll() {
            Some(Ok(page)) => {
                let mut known = std::mem::take(&mut self.cards);
                // The focus stays on its button, however many cards now come before that.
                if let Some(button) = self
                    .menu
                    .focus()
                    .checked_sub(known.len())
                    .filter(|_| !known.is_empty() || self.menu.focus() > 0)
                {
                    self.menu = Menu::at(button + page.items.len().min(PAGE as usize));
                }
                let card = |listing: Listing| match known
                    .iter()
                    .position(|card| card.listing == listing)
                {
                    Some(index) => known.swap_remove(index),
                    None => Card::new(listing),
                };
                self.cards = page
                    .items
                    .into_iter()
                    .take(PAGE as usize)
                    .map(card)
                    .collect();
                (self.next, self.remark) = (page.next, t!("gallery-empty"));
            }
            Some(Err(failure)) => {
                (self.cards, self.next, self.remark) = (Vec::new(), None, errors::api(&failure))
            }
            // One road is built in each frame.
            None => _ = self.cards.iter_mut().any(Card::build),
        }
        stay()
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
