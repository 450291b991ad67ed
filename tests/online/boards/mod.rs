//! Boards, players and the gallery. Each test runs on both databases. Those on PostgreSQL are ignored unless asked for,
//! since it must be installed: `scripts/check-postgres.sh` runs them.

mod cheats;
mod cluster;
mod gallery;
mod openapi;
mod operations;
mod players;
mod ranks;

use crate::assert_refused;
use crate::rig::Rig;
use crate::rig::boards::{board_of, drive, file, lap, player, publication, square, stock};
use crate::rig::database::{Database, Kind};
use serde_json::{Value, json};
use switchback_net::api::{BoardQuery, Call, Credentials, Failure, TrackQuery};

macro_rules! on_both {
    ($($file:ident :: $name:ident,)*) => {
        mod sqlite {
            $(#[test]
            fn $name() { super::$file::$name(super::Database::new(super::Kind::Sqlite)); })*
        }
        mod postgres {
            $(#[test]
            #[ignore = "it needs PostgreSQL"]
            fn $name() { super::$file::$name(super::Database::new(super::Kind::Postgres)); })*
        }
    };
}

on_both! {
    cheats::each_kind_of_cheat_is_refused_with_its_reason,
    cheats::a_copy_is_refused_however_it_is_nudged_and_honest_runs_are_not,
    cheats::a_live_run_cannot_be_copied_after_many_quicker_ones,
    cheats::very_good_drivers_who_are_alike_are_all_accepted_on_a_small_board,
    cheats::a_daily_road_is_raced_among_the_servers_own_rivals,
    gallery::tracks_are_found_by_order_feature_and_words,
    gallery::a_new_version_starts_a_new_board_and_a_remix_has_credit,
    gallery::strange_text_stays_text,
    gallery::a_room_races_the_gallery_track_that_it_votes_for,
    openapi::every_operation_answers_as_it_is_described,
    operations::a_kill_loses_nothing_that_was_acknowledged,
    operations::a_lost_database_is_named_and_recovered_from,
    operations::a_hidden_track_and_a_banned_player_are_out_of_sight_until_that_is_undone,
    operations::a_backup_restores_whole_or_not_at_all,
    operations::the_first_stored_database_opens_with_its_older_boards,
    players::a_player_moves_renames_exports_and_erases_and_nobody_else_can,
    ranks::pages_ranks_and_ties_agree_with_a_sort,
    ranks::the_commands_submit_and_show_each_board,
    ranks::only_a_run_on_the_servers_clock_is_live,
}

impl Rig {
    /// Sends a request, and holds it and its answer against the OpenAPI file.
    fn try_ask<T>(&self, call: Call<T>) -> Result<T, Failure> {
        let request = call.request(&self.url())?;
        let answer = switchback_socket::fetch(request.clone());
        openapi::check(&request, answer.as_ref().unwrap());
        call.read(answer)
    }

    #[track_caller]
    fn ask<T>(&self, call: Call<T>) -> T {
        self.try_ask(call).unwrap()
    }

    /// The kind of problem that a request gets.
    #[track_caller]
    fn problem<T>(&self, call: Call<T>) -> String {
        match self.try_ask(call) {
            Err(Failure::Refused(_, problem)) => problem.error,
            other => panic!("it was not refused: {:?}", other.err()),
        }
    }

    /// Runs a command on the device with a name, and returns what it printed. A word `@` names this server.
    #[track_caller]
    fn run_as(&self, device: &str, line: &str) -> String {
        let done = self
            .command(&line.replace(" @", &format!(" --server {}", self.url())))
            .env("SWITCHBACK_HOME", self.folder.path().join(device))
            .output()
            .unwrap();
        assert!(
            done.status.success(),
            "{line}: {}",
            String::from_utf8_lossy(&done.stderr)
        );
        String::from_utf8(done.stdout).unwrap()
    }

    #[track_caller]
    fn json_as(&self, device: &str, line: &str) -> Value {
        serde_json::from_str(&self.run_as(device, &format!("{line} --json"))).unwrap()
    }

    fn write(&self, name: &str, bytes: impl AsRef<[u8]>) {
        std::fs::write(self.folder.path().join(name), bytes).unwrap();
    }

    fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.folder.path().join(name)).unwrap()
    }

    fn track_names(&self, query: TrackQuery) -> Vec<String> {
        self.ask(query.browse())
            .items
            .into_iter()
            .map(|track| track.name)
            .collect()
    }
}

/// The file of a lap of the first track.
fn meadow_lap(driver: &str, seed: u64) -> Vec<u8> {
    file(&drive(&lap(&stock("meadow"), driver, seed)))
}
