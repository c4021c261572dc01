//! Messages of GSPro's Open Connect protocol, version 1: one JSON object, a stream, or an array.

use std::io::{self, BufRead, Read};

use serde_json::Value;

use super::{Preamble, Record, Records};
use crate::header::Options;
use crate::limits::MAX_ROW_BYTES;

const BALL: &str = "BallData";
const CLUB: &str = "ClubData";
/// Each column's header, its unit in a message whose `Units` are yards, and its object and key.
const COLUMNS: [(&str, &str, &str, &str); 13] = [
    ("Ball Speed", " (mph)", BALL, "Speed"),
    ("VLA", "", BALL, "VLA"),
    ("HLA", "", BALL, "HLA"),
    ("Total Spin", "", BALL, "TotalSpin"),
    ("Spin Axis", "", BALL, "SpinAxis"),
    ("Back Spin", "", BALL, "BackSpin"),
    ("Side Spin", "", BALL, "SideSpin"),
    ("Carry Distance", " (yd)", BALL, "CarryDistance"),
    ("Club Speed", " (mph)", CLUB, "Speed"),
    ("Angle of Attack", "", CLUB, "AngleOfAttack"),
    ("Dynamic Loft", "", CLUB, "Loft"),
    ("Club Path", "", CLUB, "Path"),
    ("Face to Target", "", CLUB, "FaceToTarget"),
];

/// Reads as far as the first shot, whose `Units` decide the header. The protocol defines units only
/// for `Yards`, so any other leaves them to the user.
pub fn open<'a>(
    text: impl BufRead + 'a,
    options: &Options,
) -> Result<(Preamble, Records<'a>), String> {
    let mut shots = Shots {
        text: LineCounter { text, line: 1 },
        stroke_object: if options.deliveries { CLUB } else { BALL },
        club: String::new(),
        in_yards: None,
    };
    let missing =
        format!("it is JSON, but has no Open Connect message with {}", shots.stroke_object);
    let first = shots.next().ok_or(missing)??;
    let in_yards = shots.in_yards == Some(true);
    let figures = COLUMNS.map(|(name, unit, ..)| [name, if in_yards { unit } else { "" }].concat());
    let cells = ["Shot Number", "Club"].map(String::from).into_iter().chain(figures).collect();
    let header = Record { line: first.line, cells };
    let preamble =
        Preamble { header, title: None, suggests_decimal_point: true, notes: Vec::new() };
    Ok((preamble, Box::new([Ok(first)].into_iter().chain(shots))))
}

/// The messages that hold a shot. Heartbeats and the simulator's replies are no rows.
struct Shots<R> {
    text: LineCounter<R>,
    /// The object that a message must fill to be a shot.
    stroke_object: &'static str,
    /// The club that the simulator's latest reply named.
    club: String,
    /// Set by the first shot.
    in_yards: Option<bool>,
}

impl<R: BufRead> Shots<R> {
    fn read(&mut self) -> Result<Option<Record>, String> {
        while self.text.skip_to_message().map_err(|error| error.to_string())? {
            let line = self.text.line;
            let shot = self.message().and_then(|message| self.cells(&message));
            if let Some(cells) = shot.map_err(|cause| format!("line {line}: {cause}"))? {
                return Ok(Some(Record { line, cells }));
            }
        }
        Ok(None)
    }

    /// An object ends at its closing brace, so this never waits for the message after it.
    fn message(&mut self) -> Result<Value, String> {
        let mut text = self.text.by_ref().take(MAX_ROW_BYTES as u64);
        let parsed = serde_json::Deserializer::from_reader(&mut text).into_iter::<Value>().next();
        match parsed {
            _ if text.limit() == 0 => {
                Err(format!("a message is longer than {MAX_ROW_BYTES} bytes"))
            }
            Some(Ok(message)) if message.is_object() => Ok(message),
            Some(Err(error)) => Err(format!("the message is not valid JSON: {error} of it")),
            _ => Err("a message must be a JSON object".into()),
        }
    }

    fn cells(&mut self, message: &Value) -> Result<Option<Vec<String>>, String> {
        if let Some(club) = member(member(message, "Player"), "Club").as_str() {
            self.club = club.to_owned();
        }
        let flag = |name: &str| member(member(message, "ShotDataOptions"), name).as_bool();
        // Monitors fill an object with zeros, or with the previous shot, when its flag is false.
        let object = |name: &str| match flag(&format!("Contains{name}")) {
            Some(false) => &Value::Null,
            _ => member(message, name),
        };
        let is_filled = object(self.stroke_object).as_object().is_some_and(|it| !it.is_empty());
        if !is_filled || flag("IsHeartBeat") == Some(true) {
            return Ok(None);
        }
        let units = member(message, "Units").as_str();
        let in_yards = units.is_none_or(|units| units.eq_ignore_ascii_case("yards"));
        if *self.in_yards.get_or_insert(in_yards) != in_yards {
            return Err("its Units differ from those of the first shot".into());
        }
        let figures = COLUMNS.map(|(.., name, key)| cell(member(object(name), key)));
        let labels = [cell(member(message, "ShotNumber")), self.club.clone()];
        Ok(Some(labels.into_iter().chain(figures).collect()))
    }
}

impl<R: BufRead> Iterator for Shots<R> {
    type Item = Result<Record, String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().transpose()
    }
}

/// Null if there is none. Monitors differ in the case of keys.
fn member<'a>(object: &'a Value, key: &str) -> &'a Value {
    let mut members = object.as_object().into_iter().flatten();
    members.find(|(name, _)| name.eq_ignore_ascii_case(key)).map_or(&Value::Null, |(_, it)| it)
}

fn cell(value: &Value) -> String {
    match value {
        Value::Null => String::new(),
        Value::String(text) => text.trim().to_owned(),
        other => other.to_string(),
    }
}

struct LineCounter<R> {
    text: R,
    line: u64,
}

impl<R: BufRead> LineCounter<R> {
    /// Skips what stands between messages. False at the end of the text.
    fn skip_to_message(&mut self) -> io::Result<bool> {
        while let Some(&byte) = self.text.fill_buf()?.first() {
            if !byte.is_ascii_whitespace() && !b"[,]".contains(&byte) {
                return Ok(true);
            }
            self.read_exact(&mut [0])?;
        }
        Ok(false)
    }
}

impl<R: Read> Read for LineCounter<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.text.read(buffer)?;
        self.line += buffer[..count].iter().filter(|&&byte| byte == b'\n').count() as u64;
        Ok(count)
    }
}
