//! A share code with the race that may follow it: `CODE&time=83.215&laps=3&cars=8&car=comet`.

use crate::session::Mark;
use std::fmt;
use switchback_content::{ContentError, Entry, Files, Memory, Mode, Skill, car_names, load_car};
use switchback_sim::Race;
use switchback_track::{Code, CodeError};

/// What a link leaves out is as in [`Entry::new`], but for the car, which is then the player's own.
#[derive(Clone, Debug, PartialEq)]
pub struct Link {
    pub code: Code,
    pub mark: Option<Mark>,
    pub laps: Option<u32>,
    /// A mode with a track, where that is not the usual one.
    pub mode: Option<Mode>,
    cars: Option<usize>,
    /// The player's place on the grid, from 1, where that is not the last.
    slot: Option<usize>,
    /// The name of a built-in car.
    pub car: Option<&'static str>,
    rivals: Option<Skill>,
    catch_up: bool,
    /// On a track, the seed of the rivals' habits.
    seed: Option<u64>,
}

impl Link {
    /// A link to a road alone.
    pub fn new(code: Code) -> Self {
        Self {
            code,
            mark: None,
            laps: None,
            mode: None,
            cars: None,
            slot: None,
            car: None,
            rivals: None,
            catch_up: false,
            seed: None,
        }
    }

    /// A link to a race with its field, in whatever car the friend has.
    pub fn to_race(entry: &Entry) -> Self {
        let (has_track, has_rivals) = (entry.mode.has_track(), entry.field() > 1);
        let level = Skill::levels().find(|level| entry.drivers == [level.clone()]);
        Self {
            laps: has_track.then_some(entry.laps),
            mode: Some(entry.mode).filter(|mode| has_track && *mode != Mode::default()),
            cars: Some(entry.cars).filter(|_| !entry.mode.rules().is_solo),
            slot: Some(entry.player() + 1).filter(|&slot| slot < entry.field()),
            rivals: level.filter(|_| has_rivals),
            catch_up: entry.catch_up && has_rivals,
            seed: Some(entry.seed).filter(|&seed| has_track && has_rivals && seed != 0),
            ..Self::new(entry.code())
        }
    }

    /// A link to a race that was driven, with its car and the result to beat. A car that is not a stock
    /// one cannot go in a link, and its result would be no fair mark, so both are then left out.
    pub fn challenge(entry: &Entry, mark: Option<Mark>) -> Self {
        let own = entry.car(entry.player());
        let is_own = |name: &&str| {
            load_car(&Memory::default(), name).is_ok_and(|car| car.spec() == own.spec())
        };
        let car = car_names().into_iter().find(is_own);
        Self {
            car,
            mark: car.and(mark),
            ..Self::to_race(entry)
        }
    }

    /// The link's race. A set of pieces that it needs is `usual`'s, or one of the player's.
    pub fn entry(&self, files: &dyn Files, usual: &Entry) -> Result<Entry, ContentError> {
        let mut entry = Entry::new(usual.track.clone());
        entry.pieces.clone_from(&usual.pieces);
        entry.mode = self.mode.unwrap_or_default();
        entry.seed = self.seed.unwrap_or(0);
        entry.take_code(files, self.code.clone())?;
        entry.laps = self.laps.unwrap_or(entry.laps);
        entry.cars = self.cars.unwrap_or(entry.cars);
        entry.player_slot = self.slot.map(|slot| slot - 1);
        entry.own_car = self.car.map(|name| load_car(files, name)).transpose()?;
        entry.drivers.extend(self.rivals.clone());
        entry.catch_up = self.catch_up;
        Ok(entry)
    }

    fn set(&mut self, key: &str, value: &str) -> Result<(), CodeError> {
        let count = |most: usize| number(value, 1..=most);
        match key {
            "time" => self.mark = Some(Mark::Time(number(value, 0.001..=1e6)?)),
            "metres" => self.mark = Some(Mark::Metres(number(value, 0..=u32::MAX)?)),
            "laps" => self.laps = Some(number(value, 1..=Race::MAX_LAPS)?),
            "cars" => self.cars = Some(count(Race::MAX_CARS)?),
            "slot" => self.slot = Some(count(Race::MAX_CARS)?),
            "seed" => self.seed = Some(number(value, 0..=u64::MAX)?),
            "catch-up" => self.catch_up = number(value, 0..=1)? == 1,
            "mode" => {
                let mode = named(value, Mode::ALL.to_vec(), |mode| mode.rules().name)?;
                self.mode = Some(mode).filter(|mode| mode.has_track());
            }
            "car" => self.car = Some(named(value, car_names(), |name| name)?),
            "rivals" => self.rivals = Some(named(value, Skill::levels().collect(), Skill::name)?),
            // Chat programs add keys of their own.
            _ => {}
        }
        Ok(())
    }
}

fn number<T: std::str::FromStr + PartialOrd>(
    text: &str,
    range: std::ops::RangeInclusive<T>,
) -> Result<T, CodeError> {
    let number = text.parse().ok().filter(|number| range.contains(number));
    number.ok_or(CodeError::Damaged)
}

/// A name that is not known is a newer game's, unless it is a known one that was cut short.
fn named<T>(text: &str, known: Vec<T>, name: impl Fn(&T) -> &str) -> Result<T, CodeError> {
    let is_cut = known.iter().any(|own| name(own).starts_with(text));
    let found = known.into_iter().find(|own| name(own) == text);
    found.ok_or(if is_cut {
        CodeError::Damaged
    } else {
        CodeError::Newer
    })
}

impl fmt::Display for Link {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let pairs = [
            match self.mark {
                Some(Mark::Time(time)) => {
                    let time = (time * 1000.0).round() / 1000.0;
                    ("time", Some(format!("{time:.3}")))
                }
                Some(Mark::Metres(metres)) => ("metres", Some(metres.to_string())),
                None => ("time", None),
            },
            ("laps", self.laps.map(|laps| laps.to_string())),
            ("mode", self.mode.map(|mode| mode.rules().name.to_owned())),
            ("cars", self.cars.map(|cars| cars.to_string())),
            ("slot", self.slot.map(|slot| slot.to_string())),
            ("seed", self.seed.map(|seed| seed.to_string())),
            ("catch-up", self.catch_up.then(|| "1".to_owned())),
            (
                "rivals",
                self.rivals.as_ref().map(|level| level.name().to_owned()),
            ),
            ("car", self.car.map(str::to_owned)),
        ];
        let given = pairs
            .into_iter()
            .filter_map(|(key, value)| Some((key, value?)));
        let mut link = form_urlencoded::Serializer::for_suffix(self.code.to_string(), 0);
        f.write_str(&link.extend_pairs(given).finish())
    }
}

/// The value at the start of a text, as it is if the next line goes on with it, and then as it is if not.
fn values(text: &str) -> [String; 2] {
    let word = |line: &str| -> String {
        line.chars()
            .take_while(|&c| c.is_ascii_alphanumeric() || "-.".contains(c))
            .collect()
    };
    let mut lines = text
        .split(['\r', '\n'])
        .map(|line| line.trim_matches([' ', '\t', '>']))
        .filter(|line| !line.is_empty());
    let first = lines.next().unwrap_or_default();
    let alone = word(first);
    let wrapped = match lines.next() {
        Some(next) if alone == first => alone.clone() + &word(next),
        _ => alone.clone(),
    };
    [wrapped, alone].map(|value| value.trim_end_matches(['.', '-']).to_owned())
}

impl std::str::FromStr for Link {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Self, CodeError> {
        let mut link = Self::new(text.parse()?);
        let text = percent_encoding::percent_decode_str(text).decode_utf8_lossy();
        let text = text.replace("&amp;", "&");
        // The address before the code may have a query of its own.
        let mut fragments = text.split('#').skip(1);
        let fragment = fragments
            .find(|part| part.parse::<Code>().is_ok())
            .unwrap_or(&text);
        for (key, rest) in fragment
            .split('&')
            .skip(1)
            .filter_map(|pair| pair.split_once('='))
        {
            let key = key.replace(|c: char| c.is_whitespace() || c == '>', "");
            let [wrapped, alone] = values(rest);
            link.set(&key, &wrapped)
                .or_else(|_| link.set(&key, &alone))?;
        }
        Ok(link)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(extras: &str) -> Result<Link, CodeError> {
        let code = std::fs::read_to_string("../../tests/fixtures/v1/track.code").unwrap();
        format!("(https://a.b/?c&laps=9#{}{extras})", code.trim()).parse()
    }

    #[test]
    fn version_1_opens_whole_and_a_time_that_is_no_time_is_damage() {
        let link = read("&time=83.215&laps=2&utm=x&mode=time-trial").unwrap();
        assert_eq!(
            (link.mark, link.laps, link.mode),
            (Some(Mark::Time(83.215)), Some(2), Some(Mode::TimeTrial))
        );
        assert_eq!(link.to_string().parse(), Ok(link));
        for extras in [
            "&time=NaN",
            "&time=-1",
            "&time=",
            "&time=1e99",
            "&laps=0",
            "&laps=1001",
            "&mode=time-tri",
            "&cars=0",
            "&slot=0",
            "&car=com",
        ] {
            assert_eq!(read(extras), Err(CodeError::Damaged), "{extras}");
        }
        for extras in ["&mode=hovercraft", "&car=hovercraft"] {
            assert_eq!(read(extras), Err(CodeError::Newer));
        }
    }

    #[test]
    fn whatever_follows_a_link_in_a_message_changes_nothing() {
        for extras in [
            "",
            "&time=83.215",
            "&laps=2",
            "&laps=2&mode=time-trial&car=flea",
        ] {
            let clean = read(extras).unwrap();
            for after in [
                " see you at 8",
                " 3 times & counting",
                "\nSent from my phone",
                "/",
                "?utm_source=x",
                "/?utm_source=x&utm_medium=y",
                "%20beat%20that",
                ". #racing",
            ] {
                assert_eq!(
                    read(&format!("{extras}{after}")).as_ref(),
                    Ok(&clean),
                    "{extras}{after}"
                );
            }
        }
        let link = read("&laps=2").unwrap();
        for before in [
            "It's B4 dinner: ",
            "race #sb2 finals https://a.b/#",
            "sb1 is ",
        ] {
            assert_eq!(
                format!("{before}{link}").parse().as_ref(),
                Ok(&link),
                "{before}"
            );
        }
        assert_eq!(
            read("&ti\r\nme=83.2\n> 15&amp;mode=time-\ntrial"),
            read("&time=83.215&mode=time-trial")
        );
    }
}
