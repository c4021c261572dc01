//! Converts between Python's values and the tables of a scene, and reads keyword arguments.

use golfphys::scene::{Data, Node, excerpt};
use golfphys::{PredictionSettings, Scatter, Stroke};
use pyo3::prelude::*;
use pyo3::types::{
    PyBool, PyBytes, PyDict, PyFloat, PyInt, PyList, PyMapping, PySequence, PyString,
};
use pyo3::{IntoPyObjectExt, intern};
use serde::de::DeserializeOwned;

use crate::error::{Result, refusal};
use crate::limits::{MAX_DEPTH, MAX_VALUES};

/// The `**keys` of a call.
pub type Keywords<'py> = Bound<'py, PyDict>;

/// The keys that strike a ball.
pub const STROKE_KEYS: [&str; 5] = ["velocity", "spin", "shot", "swing", "delivery"];

/// A key whose value is `None` is left out. `name` stands for the value in errors.
pub fn node(value: &Bound<PyAny>, name: &str) -> Result<Node> {
    convert(value, name, 0, &mut 0)
}

pub fn table(keys: Option<&Keywords>) -> Result<Node> {
    keys.map_or(Ok(Data::Table(Vec::new()).into()), |keys| node(keys, "the arguments"))
}

pub fn stroke(keys: Option<&Keywords>) -> Result<Stroke> {
    Ok(excerpt::stroke(&table(keys)?)?)
}

fn convert(value: &Bound<PyAny>, key: &str, depth: usize, count: &mut usize) -> Result<Node> {
    let py = value.py();
    let too_many = || refusal(format!("{key}: too many values: the limit is {MAX_VALUES}"));
    *count += 1;
    if *count > MAX_VALUES {
        return Err(too_many());
    }
    let data = if let Ok(number) = value.cast::<PyFloat>() {
        Data::Number(number.value())
    } else if let Ok(truth) = value.cast::<PyBool>() {
        Data::Bool(truth.is_true())
    } else if value.is_instance_of::<PyInt>() {
        value.extract().map(Data::Whole).or_else(|_| value.extract().map(Data::Number))?
    } else if value.is_instance_of::<PyString>() {
        Data::Text(value.extract()?)
    } else if depth == MAX_DEPTH {
        return Err(refusal(format!("{key}: it is nested too deeply")));
    } else if value.cast::<PySequence>().is_ok() && !value.is_instance_of::<PyBytes>() {
        let items = value.try_iter()?.map(|item| convert(&item?, key, depth + 1, count));
        Data::List(items.collect::<Result<_>>()?)
    } else if let Ok(mapping) = value.cast::<PyMapping>() {
        let mut entries = Vec::new();
        for entry in mapping.items()? {
            let (name, item): (Bound<PyAny>, Bound<PyAny>) = entry.extract()?;
            let name: String =
                name.extract().map_err(|_| refusal(format!("{key}: the key {name} is no text")))?;
            if !item.is_none() {
                let item = convert(&item, &name, depth + 1, count)?;
                entries.push((name, item));
            }
        }
        Data::Table(entries)
    } else if value.hasattr(intern!(py, "tolist"))? {
        // The arrays and the scalars of NumPy and pandas.
        if value.getattr("size").and_then(|it| it.extract()).is_ok_and(|it: usize| it > MAX_VALUES)
        {
            return Err(too_many());
        }
        return convert(&value.call_method0(intern!(py, "tolist"))?, key, depth + 1, count);
    } else if value.hasattr(intern!(py, "__fspath__"))? {
        Data::Text(value.call_method0("__fspath__")?.extract()?)
    } else {
        let kind = value.get_type().name()?;
        let expected = "a number, a text, a bool, a list or a dict";
        return Err(refusal(format!("{key}: expected {expected}, but found {kind}")));
    };
    Ok(data.into())
}

pub fn to_python<'py>(py: Python<'py>, node: &Node) -> PyResult<Bound<'py, PyAny>> {
    match &node.data {
        Data::Bool(truth) => truth.into_bound_py_any(py),
        Data::Whole(number) => number.into_bound_py_any(py),
        Data::Number(number) => number.into_bound_py_any(py),
        Data::Text(text) => text.into_bound_py_any(py),
        Data::List(items) => {
            let items = items.iter().map(|item| to_python(py, item));
            Ok(PyList::new(py, items.collect::<PyResult<Vec<_>>>()?)?.into_any())
        }
        Data::Table(entries) => {
            let table = PyDict::new(py);
            entries.iter().try_for_each(|(key, it)| table.set_item(key, to_python(py, it)?))?;
            Ok(table.into_any())
        }
    }
}

/// A copy that later changes to the caller's object do not reach.
pub fn deep_copy<'py>(value: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    value.py().import("copy")?.call_method1("deepcopy", (value,))
}

/// Keyword arguments that are taken one by one. Any that are left over are refused.
pub struct Keys<'py> {
    rest: Bound<'py, PyDict>,
    known: Vec<&'static str>,
}

/// Sets each of these fields of a struct from the key of its name, if that is given.
macro_rules! read_fields {
    ($keys:expr => $to:ident: $($field:ident),+) => {
        $($to.$field = $keys.read(stringify!($field))?.unwrap_or($to.$field);)+
    };
}
pub(crate) use read_fields;

impl<'py> Keys<'py> {
    pub fn new(py: Python<'py>, given: Option<&Keywords<'py>>) -> Result<Self> {
        Ok(Self { rest: given.map_or(Ok(PyDict::new(py)), |it| it.copy())?, known: Vec::new() })
    }

    pub fn take(&mut self, key: &'static str) -> Result<Option<Bound<'py, PyAny>>> {
        self.known.push(key);
        let value = self.rest.call_method1(intern!(self.rest.py(), "pop"), (key, None::<bool>))?;
        Ok(Some(value).filter(|it| !it.is_none()))
    }

    /// A value, with a scene's checks.
    pub fn read<T: DeserializeOwned>(&mut self, key: &'static str) -> Result<Option<T>> {
        self.take(key)?.map(|value| Ok(node(&value, key)?.read(key)?)).transpose()
    }

    /// Those of the keys that strike a ball.
    pub fn take_stroke(&mut self) -> Result<Bound<'py, PyDict>> {
        let stroke = PyDict::new(self.rest.py());
        for key in STROKE_KEYS {
            self.take(key)?.map(|value| stroke.set_item(key, value)).transpose()?;
        }
        Ok(stroke)
    }

    /// All but `record_path`, which not every call has.
    pub fn prediction_settings(&mut self) -> Result<PredictionSettings> {
        let mut to = PredictionSettings::default();
        read_fields!(self => to: max_seconds, max_bounces, max_wall_bounces, max_distance);
        Ok(to)
    }

    /// Whose errors: those of a player, or else a plain scatter.
    pub fn errors(&mut self) -> Result<(Option<golfphys::Player>, Scatter)> {
        let player = self.take("player")?.map(|it| crate::player::read(&it)).transpose()?;
        let (direction_deg, speed) =
            (self.read("scatter_direction_deg")?, self.read("scatter_speed")?);
        if player.is_some() && direction_deg.or(speed).is_some() {
            return Err(refusal("a player has errors of its own: give a player or a scatter"));
        }
        let mut to = Scatter::default();
        to.direction_deg = direction_deg.unwrap_or(to.direction_deg);
        to.speed = speed.unwrap_or(to.speed);
        read_fields!(self => to: seed);
        Ok((player, to))
    }

    pub fn finish(self) -> Result<()> {
        let Some((key, _)) = self.rest.iter().next() else { return Ok(()) };
        Err(refusal(format!("{key}: unknown key; the valid ones are {}", self.known.join(", "))))
    }
}
