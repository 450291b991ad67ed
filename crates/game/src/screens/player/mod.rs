//! Who the player is on a server: their name, the code that moves them to another device, and all that they have sent.

mod agreement;

pub use agreement::Agreement;

use crate::GameError;
use crate::app::api::Pending;
use crate::app::{Context, Interface, Next, Pasting, Screen, identity, pop, push, stay};
use crate::i18n::{format, names};
use crate::input::Input;
use crate::ui::form::Form;
use crate::ui::menu::cells;
use crate::ui::{Canvas, Item, Menu};
use switchback_content::saves::switch_player;
use switchback_net::ServerAddress;
use switchback_net::api::{Credentials, MAX_NAME, Player, PlayerCode};

const EXPORT: &str = "switchback-player.json";

fn typed_name(text: &str) -> String {
    text.chars().take(MAX_NAME).collect()
}

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Rename,
    /// Become the player whose code has been typed.
    UseCode,
    /// Become another player that this device has been.
    Switch,
    ShowCode,
    Export,
    /// Agree that times are sent, or take that back.
    Sending,
    AskToErase,
    Erase,
    Cancel,
    Back,
}

/// What the screen says.
#[derive(Clone, Copy, PartialEq)]
enum Topic {
    About,
    Code,
    Erasing,
}

pub struct PlayerScreen {
    server: ServerAddress,
    /// What stands in the two fields.
    name: String,
    code: String,
    topic: Topic,
    /// What the server calls the player.
    profile: Pending<Player>,
    renamed: Pending<Player>,
    export: Pending<Vec<u8>>,
    /// Erasing waits for any run, track or like that is on its way, which would otherwise come after it and stay.
    to_erase: Option<Credentials>,
    erased: Pending<()>,
    menu: Menu,
}

impl PlayerScreen {
    pub fn new(server: ServerAddress) -> Self {
        Self {
            server,
            name: String::new(),
            code: String::new(),
            topic: Topic::About,
            profile: Pending::default(),
            renamed: Pending::default(),
            export: Pending::default(),
            to_erase: None,
            erased: Pending::default(),
            menu: Menu::default(),
        }
    }

    fn known(&self, cx: &Context) -> Result<Credentials, GameError> {
        identity::known_as(cx, &self.server).ok_or_else(|| GameError::Refused(t!("player-none")))
    }

    fn switch_to(&mut self, cx: &mut Context, code: &str) -> Next {
        let code: PlayerCode = code
            .parse()
            .map_err(|_| GameError::Refused(t!("player-bad-code")))?;
        cx.identity = switch_player(&*cx.files, code.to_string())?;
        self.name.clone_from(&cx.identity.name);
        (self.code, self.topic) = (String::new(), Topic::About);
        self.profile = Pending::new(cx, &self.server, self.known(cx)?.profile());
        cx.tell(t!("player-switched"));
        stay()
    }

    fn take_name(&mut self, cx: &mut Context, player: Player) -> Result<(), GameError> {
        self.name = typed_name(&names::strangers(&player.name));
        if self.name == cx.identity.name {
            return Ok(());
        }
        identity::change(cx, |identity| identity.name.clone_from(&self.name))
    }
}

impl Interface for PlayerScreen {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let (heading, server) = (t!("player-heading"), self.server.authority());
        let words = match self.topic {
            Topic::About => t!("player-about", server = server),
            Topic::Code => t!("player-code", code = &cx.identity.code),
            Topic::Erasing => {
                let form = Form::open(
                    canvas,
                    &heading,
                    &t!("player-erase-about", server = server),
                    150.0,
                    1,
                );
                let items = form.buttons(vec![
                    Item::Button(t!("cancel"), Action::Cancel),
                    Item::Button(t!("player-erase-now"), Action::Erase),
                ]);
                return self.menu.show(canvas, input, &items, Some(Action::Cancel));
            }
        };
        let (mut form, mut items) = (Form::open(canvas, &heading, &words, 116.0, 5), Vec::new());
        for (text, caption, button) in [
            (
                &mut self.name,
                t!("player-name"),
                Item::Button(t!("player-rename"), Action::Rename),
            ),
            (
                &mut self.code,
                t!("player-other-code"),
                Item::Button(t!("player-use-code"), Action::UseCode),
            ),
        ] {
            let (field, beside) = form.row().split_left_right_at_fraction(0.68);
            if let Some(typed) = canvas.field(field, &caption, text) {
                *text = typed_name(&typed);
            }
            items.extend(cells(beside, 1, 1).zip([button]));
        }
        let mut buttons = vec![
            Item::Setting(
                t!("player-sending"),
                format::on_or_off(cx.identity.has_agreed),
                [Action::Sending; 2],
            ),
            Item::Button(t!("player-show-code"), Action::ShowCode),
            Item::Button(t!("player-export"), Action::Export),
            Item::Button(t!("player-erase"), Action::AskToErase),
        ];
        buttons.extend(
            cx.identity
                .other_codes
                .first()
                .map(|_| Item::Button(t!("player-switch"), Action::Switch)),
        );
        buttons.push(Item::Button(t!("back"), Action::Back));
        items.extend(form.buttons(buttons));
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match action {
            Action::Rename if self.name.trim().is_empty() => {
                return Err(GameError::Refused(t!("player-needs-name")));
            }
            Action::Rename => {
                let name = self.name.trim().to_owned();
                match identity::credentials(cx, &self.server) {
                    Some(player) => {
                        (self.renamed, self.profile) = (
                            Pending::new(cx, &self.server, Credentials { name, ..player }.rename()),
                            Pending::default(),
                        )
                    }
                    None => {
                        identity::change(cx, |identity| identity.name = name)?;
                        return push(Agreement::new(cx, &self.server));
                    }
                }
            }
            Action::UseCode => return self.switch_to(cx, &self.code.clone()),
            Action::Switch => {
                return self.switch_to(
                    cx,
                    &cx.identity.other_codes.first().cloned().unwrap_or_default(),
                );
            }
            Action::ShowCode => {
                self.known(cx)?;
                self.topic = Topic::Code;
                cx.copy_text(cx.identity.code.clone(), t!("player-code-copied"));
            }
            Action::Export => {
                self.export = Pending::new(cx, &self.server, self.known(cx)?.export())
            }
            Action::Sending if cx.identity.has_agreed => identity::stop_sending(cx)?,
            Action::Sending => return push(Agreement::new(cx, &self.server)),
            Action::AskToErase => {
                self.known(cx)?;
                (self.topic, self.menu) = (Topic::Erasing, Menu::default());
            }
            Action::Erase => {
                (self.to_erase, self.topic) = (Some(self.known(cx)?), Topic::About);
                identity::stop_sending(cx)?;
            }
            Action::Cancel => self.topic = Topic::About,
            Action::Back if self.to_erase.is_some() => cx.tell(t!("player-erasing")),
            Action::Back => return pop(),
        }
        stay()
    }
}

impl Screen for PlayerScreen {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_identity();
        self.name.clone_from(&cx.identity.name);
        if let Some(player) = identity::credentials(cx, &self.server) {
            self.profile = Pending::new(cx, &self.server, player.profile());
        }
        stay()
    }

    fn update(&mut self, cx: &mut Context, _: &mut Input, _: f64) -> Next {
        // A server has no name for a player who has sent it nothing.
        if let Some(Ok(player)) = self
            .profile
            .poll()
            .filter(|_| self.name == cx.identity.name)
        {
            self.take_name(cx, player)?;
        }
        if let Some(player) = self.renamed.take()? {
            self.take_name(cx, player)?;
            cx.tell(t!("player-renamed", name = &self.name));
        }
        match self.export.poll() {
            Some(Ok(bytes)) => cx.host.export(EXPORT, bytes),
            Some(Err(failure)) if failure.is("missing") => cx.tell(t!("player-none")),
            Some(Err(failure)) => {
                return Err(GameError::Refused(crate::i18n::errors::api(&failure)));
            }
            None => {}
        }
        if let Some(player) = self.to_erase.take_if(|_| cx.in_flight.is_settled()) {
            self.erased = Pending::new(cx, &self.server, player.erase());
        }
        if self.erased.take()?.is_some() {
            cx.tell(t!("player-erased"));
        }
        stay()
    }

    fn pasting(&self) -> Pasting {
        Pasting::Ignore
    }
}
