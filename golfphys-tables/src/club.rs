//! Clubs as monitors name them.

use golfphys::Club;

use crate::units::squash;

/// The club that `7 Iron`, `7i`, `Eisen 7`, `PW`, `56°` or the like stands for. A club that the bag
/// lacks takes the nearest one's head.
pub fn club_named(text: &str) -> Option<Club> {
    let (digits, letters): (String, String) = squash(text).chars().partition(char::is_ascii_digit);
    let number = if digits.is_empty() { None } else { Some(digits.parse::<u8>().ok()?) };
    let kind = match letters.strip_prefix("deg").unwrap_or(&letters) {
        "wood" | "holz" | "madera" | "fw" | "fairwaywood" => "w",
        "iron" | "eisen" | "hierro" => "i",
        "hybrid" | "hibrido" | "hy" | "rescue" => "h",
        "wedgedeg" => "wedge",
        other => other,
    };
    match (kind, number) {
        ("driver" | "dr" | "drv" | "d", None) | ("w", Some(1)) => Some(Club::Driver),
        ("w", Some(2..=4)) => Some(Club::Wood3),
        ("w", Some(5..=11)) => Some(Club::Wood5),
        ("h", None | Some(1..=9)) => Some(Club::Hybrid),
        ("i", Some(number @ 1..=9)) => format!("{}-iron", number.max(3)).parse().ok(),
        // A wedge may go by its loft in degrees. The bag's are about 46°, 50°, 56° and 60°.
        ("pitchingwedge" | "pw", _) | ("wedge" | "w" | "", Some(43..=48)) => {
            Some(Club::PitchingWedge)
        }
        ("gapwedge" | "gw" | "approachwedge" | "aw", _) | ("wedge" | "w" | "", Some(49..=53)) => {
            Some(Club::GapWedge)
        }
        ("sandwedge" | "sw", _) | ("wedge" | "w" | "", Some(54..=57)) => Some(Club::SandWedge),
        ("lobwedge" | "lw", _) | ("wedge" | "w" | "", Some(58..=64)) => Some(Club::LobWedge),
        ("putter" | "putt" | "pt", None) => Some(Club::Putter),
        _ => None,
    }
}
