//! Clubs as monitors name them.

use golfphys::Club;

use crate::units::squash;

/// The club that `7 Iron`, `7i`, `I7`, `PW` or the like stands for. A wood or an iron that the bag
/// lacks takes the nearest one's head.
pub fn club_named(text: &str) -> Option<Club> {
    let (digits, letters): (String, String) = squash(text).chars().partition(char::is_ascii_digit);
    match (&*letters, digits.parse::<u8>().ok()) {
        ("driver" | "dr" | "drv" | "d", None) | ("wood" | "w", Some(1)) => Some(Club::Driver),
        ("wood" | "w", Some(2..=4)) => Some(Club::Wood3),
        ("wood" | "w", Some(5..=11)) => Some(Club::Wood5),
        ("hybrid" | "hy" | "h", None | Some(1..=9)) => Some(Club::Hybrid),
        ("iron" | "i", Some(number @ 1..=9)) => format!("{}-iron", number.max(3)).parse().ok(),
        ("pitchingwedge" | "pw", None) => Some(Club::PitchingWedge),
        ("gapwedge" | "gw" | "approachwedge" | "aw", None) => Some(Club::GapWedge),
        ("sandwedge" | "sw", None) => Some(Club::SandWedge),
        ("lobwedge" | "lw", None) => Some(Club::LobWedge),
        ("putter" | "pt", None) => Some(Club::Putter),
        _ => None,
    }
}
