//! `[clubs.NAME]`.

use std::collections::BTreeMap;

use schemars::JsonSchema;
use serde::Deserialize;

use super::cursor::Cursor;
use super::deserialize::Changes;
use crate::{Club, ClubHead, Result, World};

/// A head that replaces a club's built-in one.
#[derive(Deserialize, JsonSchema)]
pub(super) struct ClubDef {
    #[schemars(flatten)]
    head_keys: Changes<ClubHead>,
}

/// Changes the keys that each club's table gives.
pub(super) fn set_heads(
    tables: &BTreeMap<String, ClubDef>,
    root: &Cursor,
    world: &mut World,
) -> Result<()> {
    let mut seen = Vec::new();
    for (name, at) in root.get("clubs").iter().flat_map(Cursor::entries) {
        let club: Club = at.blame(name.parse())?;
        if seen.contains(&club) {
            return Err(at.error("this club is given twice: names ignore case"));
        }
        seen.push(club);
        let head = tables[name].head_keys.apply(&at, &world.club_head(club))?;
        at.blame(world.set_club_head(club, head))?;
    }
    Ok(())
}
