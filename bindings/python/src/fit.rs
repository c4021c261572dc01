//! A batch's fit to shot tables.

use golfphys::FitSettings;
use pyo3::prelude::*;

use crate::arguments::{Keys, Keywords, read_fields};
use crate::batch::Batch;
use crate::error::{refusal, warn};
use crate::records::Record;
use crate::shot_table::ShotTable;
use crate::world::{Value, World};

#[pymethods]
impl Batch {
    /// Finds the air law, club heads and turf with which a world would match some tables best.
    ///
    /// Give one table for each monitor or kind of ball. The shots are taken to have flown in the
    /// world's weather, and to have landed on its `surface`.
    #[pyo3(signature = (world, tables, **keys))]
    fn fit<'py>(
        &self,
        world: &Bound<'py, World>,
        tables: Vec<PyRef<ShotTable>>,
        keys: Option<&Keywords<'py>>,
    ) -> Value<'py> {
        let (py, world, batch) = (world.py(), World::engine(world)?, self.engine()?);
        let (mut keys, mut settings) = (Keys::new(py, keys)?, FitSettings::default());
        read_fields!(keys => settings: air, clubs, turf, fresh);
        if let Some(name) = keys.read::<String>("surface")? {
            settings.surface = world.course().find_surface(&name)?;
        }
        keys.finish()?;
        if tables.is_empty() {
            return Err(refusal("a fit needs at least one table"));
        }
        let mut measured = Vec::new();
        for table in &tables {
            let shots =
                Vec::from_iter(table.rows().iter().filter_map(|it| it.measured_shot(world.air())));
            let (name, estimated) = (table.name(), table.rows().len() - shots.len());
            let note = format!("{name}: estimated launches left out of the fit: {estimated}");
            warn(py, (estimated > 0).then_some(note))?;
            measured.push(shots);
        }
        let fit = py.detach(|| batch.fit(&world, &measured, &settings))?;
        let scores = fit.parts.iter().flat_map(|part| &part.tables);
        if let Some(unused) =
            (0..tables.len()).find(|&index| scores.clone().all(|it| it.table != index))
        {
            let cause = "there is nothing to fit to: no measured shot has a figure such as a carry or a total";
            return Err(refusal(format!("{}: {cause}", tables[unused].name())));
        }
        Ok(fit.record(py, None)?)
    }
}
