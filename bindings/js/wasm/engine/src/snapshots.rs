//! What saves and restores a world. All of it goes into `snapshots.wasm`.

use golfphys_deferred::deferred;
use wasm_bindgen::prelude::*;

use crate::Result;
use crate::world::World;

#[deferred(snapshots)]
#[wasm_bindgen]
pub fn snapshot(world: &World) -> Result<Vec<u8>> {
    Ok(world.inner.snapshot())
}

#[deferred(snapshots)]
#[wasm_bindgen]
pub fn restore(world: &mut World, snapshot: &[u8]) -> Result<()> {
    Ok(world.inner.restore(snapshot)?)
}

#[deferred(snapshots)]
#[wasm_bindgen]
pub fn world_hash(world: &World) -> Result<String> {
    Ok(format!("{:016x}", world.inner.world_hash()))
}
