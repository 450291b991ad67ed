//! One event before it is raced: where it is, its goals, and what there is to say of it.

use super::attempt;
use crate::app::{Context, Interface, Next, Screen, pop, stay};
use crate::i18n::{self, career, format, names};
use crate::input::Input;
use crate::screens::cups;
use crate::ui::menu::{paired, pitch};
use crate::ui::picture::{TrackPreview, picture};
use crate::ui::stars::GoalLine;
use crate::ui::style::{GLASS, WHITE};
use crate::ui::{Canvas, Item, Menu, page, table};
use eframe::egui::vec2;
use switchback_content::best_drive;
use switchback_content::career::{CareerEvent, Duel, Mood};

/// The height of the picture and the goals, and of the words under them.
const TOP: f32 = 180.0;
const WORDS: f32 = 130.0;

#[derive(Clone, Copy)]
pub enum Action {
    Race,
    Back,
}

pub struct Briefing {
    event: CareerEvent,
    /// It is the career's next event, and moves on once that has been raced.
    follows_career: bool,
    preview: Option<TrackPreview>,
    words: String,
    menu: Menu,
}

impl Briefing {
    pub fn of(event: CareerEvent) -> Self {
        Self {
            event,
            follows_career: false,
            preview: None,
            words: String::new(),
            menu: Menu::default(),
        }
    }

    /// The briefing of what the career offers next, starting from an event.
    pub fn next(event: CareerEvent) -> Self {
        Self {
            follows_career: true,
            ..Self::of(event)
        }
    }
}

/// What a rival says before a duel, and the score between the two.
fn greeting(cx: &Context, duel: &Duel) -> String {
    let rivalry = cx.career.rivalry(duel);
    let line = match Mood::of(rivalry) {
        Mood::Stranger => i18n::term("duel-stranger", &duel.id()),
        Mood::Smug => i18n::term("duel-smug", &duel.id()),
        Mood::Sore => i18n::term("duel-sore", &duel.id()),
        Mood::Vengeful => t!("duel-vengeful", count = rivalry.last_shoves),
    };
    t!(
        "duel-greeting",
        line = line,
        rival = names::name(duel.rival().name()),
        wins = rivalry.wins,
        losses = rivalry.losses
    )
}

impl Interface for Briefing {
    type Action = Action;

    fn show(&mut self, cx: &Context, canvas: &Canvas, input: &mut Input) -> Option<Action> {
        let area = page::open(
            canvas,
            &career::event(self.event),
            vec2(610.0, TOP + WORDS + 28.0 + pitch(canvas)),
            "",
        );
        let (left, right) = area
            .with_max_y(area.top() + TOP)
            .split_left_right_at_x(area.left() + 250.0);
        if let Some(preview) = &self.preview {
            picture(canvas, left, preview);
        }
        let places = table::rows(
            right
                .with_min_x(right.left() + 18.0)
                .with_max_y(right.bottom() + 5.0),
            3,
        );
        for ((goal, is_earned), place) in self
            .event
            .goals()
            .into_iter()
            .zip(cx.career.stars(self.event))
            .zip(places)
        {
            GoalLine {
                text: career::goal(goal),
                is_earned,
                is_new: false,
                is_lost: false,
            }
            .draw(canvas, place);
        }
        let words = area
            .with_min_y(left.bottom() + 12.0)
            .with_max_y(left.bottom() + 12.0 + WORDS);
        canvas.block(words, GLASS);
        canvas.fitted_wrapped(words.shrink2(vec2(18.0, 12.0)), &self.words, 21.0, WHITE);
        canvas.label(words, &self.words);
        let items = vec![
            Item::Button(t!("race"), Action::Race),
            Item::Button(t!("back"), Action::Back),
        ];
        let items = paired(
            canvas,
            words.left_bottom() + vec2(0.0, 16.0),
            area.width(),
            0,
            items,
        );
        self.menu.show(canvas, input, &items, Some(Action::Back))
    }

    fn act(&mut self, cx: &mut Context, action: Action) -> Next {
        match (action, self.event) {
            (Action::Race, CareerEvent::Cup(cup)) => cups::race(cx, cup),
            (Action::Race, event) => attempt::race(cx, event),
            (Action::Back, _) => pop(),
        }
    }
}

impl Screen for Briefing {
    fn activate(&mut self, cx: &mut Context) -> Next {
        cx.reload_progress();
        if self.follows_career {
            self.event = cx.career.next(&cx.progress).unwrap_or(self.event);
        }
        let entry = match self.event {
            CareerEvent::Cup(cup) => cx.progress.run(cup).entry(&*cx.files)?,
            event => event.entry(&*cx.files, &cx.career, cx.garage.car())?,
        };
        let mut lines = vec![match self.event {
            CareerEvent::Cup(cup) => t!("briefing-cup", status = cups::status(cup, &cx.progress)),
            CareerEvent::Race(cup, _) => t!(
                "briefing-race",
                laps = entry.laps,
                level = i18n::term("level", &cup.level)
            ),
            CareerEvent::TimeTrial(_) => t!("briefing-time-trial"),
            CareerEvent::Trial(trial) => i18n::term("trial-about", trial.name),
            CareerEvent::Duel(duel) => greeting(cx, duel),
        }];
        let best =
            best_drive(&*cx.files, &entry).filter(|_| !matches!(self.event, CareerEvent::Cup(_)));
        lines.extend(
            best.and_then(|best| best.recording().finish)
                .map(|time| t!("daily-best", time = format::clock(time))),
        );
        (self.words, self.preview, self.menu) = (
            lines.join("\n"),
            Some(TrackPreview::new(entry.track)),
            Menu::default(),
        );
        stay()
    }
}
