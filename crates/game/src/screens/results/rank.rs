//! A run's place on its board, as two buttons under the results: the board itself, and the next ghost to beat.

use crate::app::api::{Course, Pending};
use crate::app::outbox::{Submission, Verdict};
use crate::app::{Context, Incoming, Next, Transition, identity, online, stay};
use crate::i18n::{self, errors, format};
use crate::ui::Item;
use crate::ui::menu::grid;
use eframe::egui::Rect;
use std::sync::Arc;
use switchback_content::Replay;
use switchback_content::board::{BoardId, Refusal};
use switchback_net::ServerAddress;
use switchback_net::api::{BoardPage, BoardQuery, RankedTime};

#[derive(Clone, Copy)]
pub enum Action {
    Board,
    Chase,
}

pub struct Rank {
    course: Course,
    run: Arc<Replay>,
    /// The board that the run can enter, or why it can enter none.
    board: Result<BoardId, Refusal>,
    submission: Option<Submission>,
    verdict: Option<Verdict>,
    neighbours: Pending<BoardPage>,
    /// The time just above the player's best.
    above: Option<RankedTime>,
    ghost: Pending<Vec<u8>>,
}

impl Rank {
    /// There is none for a run that has no board, or where there is no server.
    pub fn of(cx: &Context, run: Arc<Replay>, server: Option<ServerAddress>) -> Option<Self> {
        Some(Self {
            course: Course::of_run(server.or_else(|| online::chosen_server(cx).ok()?)?, &run)?,
            board: BoardId::for_entering(&run),
            run,
            submission: None,
            verdict: None,
            neighbours: Pending::default(),
            above: None,
            ghost: Pending::default(),
        })
    }

    fn status(&self, cx: &Context) -> String {
        match (&self.verdict, &self.board) {
            (_, Err(refusal)) => {
                i18n::try_term("rank-unfit", refusal.name()).unwrap_or_else(|| t!("rank-refused"))
            }
            (Some(Verdict::Ranked(receipt)), _) if receipt.live => t!(
                "rank-live",
                rank = format::rank(receipt.best.rank, receipt.entrants)
            ),
            (Some(Verdict::Ranked(receipt)), _) => {
                format::rank(receipt.best.rank, receipt.entrants)
            }
            (Some(Verdict::Unpublished), _) => t!("rank-unpublished"),
            (Some(Verdict::Failed(failure)), _) if failure.is_temporary() => t!("rank-later"),
            (Some(Verdict::Failed(_)), _) => t!("rank-refused"),
            (None, _) if cx.identity.has_agreed => t!("rank-sending"),
            (None | Some(Verdict::Withheld), _) => t!("rank-invitation"),
        }
    }

    /// Whether there is a ghost to race, or the server may yet name one.
    fn may_have_ghost(&self, cx: &Context) -> bool {
        let is_sending = self.verdict.is_none() && cx.identity.has_agreed && self.board.is_ok();
        is_sending || self.neighbours.is_waiting() || self.above.is_some()
    }

    /// Places the buttons in a row. The ghost's half stays empty until the server has answered, so that
    /// its button never comes under a finger that was aimed at the board's.
    pub fn items<A>(
        &self,
        cx: &Context,
        row: Rect,
        action: fn(Action) -> A,
    ) -> Vec<(Rect, Item<A>)> {
        let chase = self.above.iter().map(|above| {
            Item::Value(
                t!("board-chase"),
                format::entrant(above),
                action(Action::Chase),
            )
        });
        let board = Item::Value(t!("leaderboard"), self.status(cx), action(Action::Board));
        let columns = if self.may_have_ghost(cx) { 2 } else { 1 };
        grid(row, columns, 1, std::iter::once(board).chain(chase))
    }

    pub fn act(&mut self, cx: &Context, action: Action) -> Next {
        match (action, &self.above) {
            (Action::Chase, Some(above)) => self.ghost = self.course.fetch_replay(cx, above, false),
            _ => {
                return Ok(Transition::Open(Incoming::Board(
                    self.course.clone().into(),
                )));
            }
        }
        stay()
    }

    /// Sends the run once the player has agreed to that, and takes in what comes back.
    pub fn update(&mut self, cx: &mut Context) -> Next {
        let own = identity::own_id(cx, &self.course.server);
        if own.is_some()
            && self.submission.is_none()
            && let Ok(board) = self.board
        {
            let bytes = self.run.to_bytes(&*cx.files).unwrap_or_default();
            self.submission = Some(Submission::new(
                cx,
                self.course.server.clone(),
                board,
                bytes,
            ));
        }
        if let Some(verdict) = self.submission.as_mut().and_then(|own| own.poll(cx)) {
            match &verdict {
                Verdict::Ranked(_) => {
                    self.neighbours = Pending::new(
                        cx,
                        &self.course.server,
                        BoardQuery::just_above(own).of(self.course.board),
                    )
                }
                Verdict::Failed(failure) if !failure.is_temporary() => {
                    cx.tell(errors::api(failure))
                }
                Verdict::Failed(_) | Verdict::Unpublished | Verdict::Withheld => {}
            }
            self.verdict = Some(verdict);
        }
        if let Some(Ok(page)) = self.neighbours.poll() {
            self.above = page
                .items
                .into_iter()
                .next()
                .filter(|time| Some(time.player.id) != own);
        }
        match self.ghost.take()? {
            Some(bytes) => Ok(Transition::Open(Incoming::Chase(
                self.course.clone().into(),
                self.course.read_replay(&bytes)?,
            ))),
            None => stay(),
        }
    }
}
