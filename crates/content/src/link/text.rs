//! A link as text: its code, and then `&KEY=VALUE` pairs.

use super::{Link, Mark, Run};
use crate::{Class, Mode, Skill, car_names};
use std::fmt;
use switchback_sim::{MeterRule, Race};
use switchback_track::{Code, CodeError};

impl Link {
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
            "class" => self.class = named(value, Class::ALL.to_vec(), |class| class.name())?,
            "meter" => self.meter = named(value, MeterRule::ALL.to_vec(), |rule| rule.name())?,
            "shoves" => {
                self.has_heavy_shoves = named(value, vec!["heavy"], |name| name).map(|_| true)?
            }
            "daily" => self.daily = Some(value.parse().map_err(|_| CodeError::Damaged)?),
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
            self.mark
                .map_or(("time", None), |mark| (mark.key(), Some(mark.value()))),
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
            (
                "class",
                (self.class != Class::default()).then(|| self.class.name().to_owned()),
            ),
            (
                "meter",
                (self.meter != MeterRule::default()).then(|| self.meter.name().to_owned()),
            ),
            ("shoves", self.has_heavy_shoves.then(|| "heavy".to_owned())),
            ("daily", self.daily.map(|day| day.to_string())),
            // A run may end in `-` or `_`, which a chat program would leave out of a link if they came last.
            ("run", self.run.as_ref().map(Run::to_string)),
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
            if key == "run" {
                link.run = Some(rest.parse()?);
                continue;
            }
            let [wrapped, alone] = values(rest);
            link.set(&key, &wrapped)
                .or_else(|_| link.set(&key, &alone))?;
        }
        Ok(link)
    }
}
