//! Reading links as they arrive in messages.

    use super::*;
use switchback_track::CodeError;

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
