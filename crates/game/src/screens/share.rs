//! A link that has been copied, with its QR code and the way to a phone's share sheet.

use crate::app::sharing::Enclosure;
use crate::app::{Context, Interface, Next, Pasting, Screen, online, pop, stay};
use crate::input::Input;
use crate::ui::menu::{column, pitch};
use crate::ui::style::{GLASS, WHITE};
use crate::ui::texture::Texture;
use crate::ui::{Canvas, Item, Menu, page, qr};
use eframe::egui::{Rect, Vec2, vec2};
use switchback_content::link::Link;
use switchback_net::RoomCode;

#[derive(Clone, Copy)]
pub enum Action {
    Send,
    Copy,
    Way,
    Back,
}

/// What a link leads to.
enum Subject {
    Race(Box<Link>, Option<Enclosure>),
    Room(RoomCode),
    /// A track in the gallery.
    Published,
}

type Go = Box<dyn Fn(&mut Context) -> Next>;

pub struct Share {
    subject: Subject,
    /// Any words, and then the link.
    message: String,
    /// There is none if the link is too long for one.
    code: Option<Texture>,
    /// The label of one more button, and where that leads.
    way: Option<(String, Go)>,
    menu: Menu,
}

impl Share {
    /// Copies a link, after some lines of words.
    pub fn new(
        cx: &mut Context,
        link: Link,
        lines: Vec<String>,
        enclosure: Option<Enclosure>,
    ) -> Self {
        let address = cx.address_of(&link);
        Self::of(cx, Subject::Race(Box::new(link), enclosure), lines, address)
    }

    /// Copies the link to a room.
    pub fn room(cx: &mut Context, code: RoomCode, address: String) -> Self {
        Self::of(
            cx,
            Subject::Room(code),
            vec![t!("room-invitation")],
            address,
        )
    }

    /// Copies the short link of a track in the gallery.
    pub fn published(cx: &mut Context, address: String) -> Self {
        Self::of(cx, Subject::Published, Vec::new(), address)
    }

    pub fn with_way(self, label: String, go: impl Fn(&mut Context) -> Next + 'static) -> Self {
        Self {
            way: Some((label, Box::new(go))),
            ..self
        }
    }

    fn of(cx: &mut Context, subject: Subject, mut lines: Vec<String>, address: String) -> Self {
        let code = qr::texture(&address);
        lines.push(address);
        let share = Self {
            subject,
            message: lines.join("\n"),
            code,
            way: None,
            menu: Menu::default(),
        };
        share.copy(cx);
        share
    }

    fn copy(&self, cx: &mut Context) {
        match &self.subject {
            Subject::Race(link, enclosure) => {
                cx.copy_link(self.message.clone(), link, enclosure.clone())
            }
            Subject::Room(_) | Subject::Published => {
                cx.copy_text(self.message.clone(), t!("copied-link"))
            }
        }
    }

    fn about(&self, cx: &Context) -> String {
        let link = match &self.subject {
            Subject::Race(link, _) => link,
            Subject::Published => {
                return online::with_reach(
                    t!("share-published", link = &self.message),
                    &self.message,
                );
            }
            Subject::Room(code) => {
                return online::with_reach(
                    t!("room-share", code = code.spoken()),
                    self.message.lines().last().unwrap_or_default(),
                );
            }
        };
        let holds = match (link.has_run(), link.mark) {
            (true, _) => t!("share-has-run"),
            (false, Some(_)) => t!("share-has-mark"),
            (false, None) => t!("share-has-road"),
        };
        let scanning = match (&self.code, cx.site()) {
            (None, _) => t!("share-too-long"),
            (Some(_), Some(_)) => t!("share-scan"),
            (Some(_), None) => t!("share-no-site"),
        };
        format!("{holds} {scanning}")
    }
}

impl Interface for Share {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let mut items = Vec::from_iter(
            cx.host
                .can_share()
                .then(|| Item::Button(t!("share-send"), Action::Send)),
        );
        items.push(Item::Button(t!("share-copy"), Action::Copy));
        items.extend(
            self.way
                .iter()
                .map(|way| Item::Button(way.0.clone(), Action::Way)),
        );
        items.push(Item::Button(t!("back"), Action::Back));
        let room = canvas.size() - vec2(50.0, page::headroom(canvas) + 14.0);
        let (panel, is_beside) = (
            vec2(380.0, 170.0 + pitch(canvas) * items.len() as f32),
            room.y < 850.0,
        );
        let side = if is_beside {
            room.y.min(room.x - 300.0)
        } else {
            room.y - panel.y - 20.0
        }
        .min(540.0);
        let whole = if is_beside {
            vec2((side + 30.0 + panel.x).min(room.x), side.max(panel.y))
        } else {
            vec2(side, side + 20.0 + panel.y)
        };
        let area = page::open(canvas, &t!("share"), whole, "");
        let square = Rect::from_min_size(area.min, Vec2::splat(side));
        qr::draw(canvas, square, self.code.as_ref());
        let beside = if is_beside {
            area.with_min_x(square.right() + 30.0)
        } else {
            area.with_min_y(square.bottom() + 20.0)
        };
        let (words, about) = (beside.with_max_y(beside.top() + 156.0), self.about(cx));
        canvas.block(words, GLASS);
        canvas.fitted_wrapped(words.shrink(14.0), &about, 20.0, WHITE);
        canvas.label(words, &about);
        let items = column(canvas, beside.min + vec2(0.0, 170.0), beside.width(), items);
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Send => cx.host.share(&self.message),
            Action::Copy => self.copy(cx),
            Action::Way => return self.way.as_ref().map_or_else(stay, |way| way.1(cx)),
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for Share {
    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
