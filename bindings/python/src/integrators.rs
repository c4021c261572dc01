//! The integrator benchmark, with methods that are Python functions.

use std::sync::{Arc, Mutex, PoisonError};

use golfphys::{FlightDerivative, FlightState, IntegrationMethod, IntegratorStudy, Vec3};
use golfphys_report::Report;
use numpy::{AllowTypeChange, PyArray1, PyArrayLikeDyn, PyArrayMethods, PyUntypedArrayMethods};
use pyo3::prelude::*;
use pyo3::types::{PyCFunction, PyTuple};
use scoped_tls_hkt::scoped_thread_local;

use crate::arguments::Keywords;
use crate::error::{Result, refusal};
use crate::records::{Object, Record};

// The force law is borrowed for one step, so Python's function reaches it through this thread.
scoped_thread_local!(static FORCE_LAW: for<'a> &'a (dyn Fn(f64, &FlightState) -> FlightDerivative + 'a));

/// Gives the state, and the shape that it came in.
fn read_state(value: &Bound<PyAny>) -> Result<(FlightState, Vec<usize>)> {
    let array: Option<PyArrayLikeDyn<f64, AllowTypeChange>> = value.extract().ok();
    let Some(array) = array.filter(|it| matches!(it.shape(), [3, 3] | [9])) else {
        let expected = "three rows of three numbers: the position, the velocity and the spin";
        return Err(refusal(format!("a state must be {expected}")));
    };
    let (view, mut numbers) = (array.as_array(), [0.0; 9]);
    numbers.iter_mut().zip(&view).for_each(|(to, from)| *to = *from);
    let [position, velocity, spin] = [0, 3, 6].map(|at| Vec3::from_row_slice(&numbers[at..at + 3]));
    Ok((FlightState { position, velocity, spin }, array.shape().to_vec()))
}

fn rows<'py>(py: Python<'py>, rows: [Vec3; 3], shape: &[usize]) -> Object<'py> {
    let numbers = rows.map(<[f64; 3]>::from);
    Ok(PyArray1::from_slice(py, numbers.as_flattened()).reshape(shape)?.into_any())
}

/// Applies a force law to a state in an array, and gives an array of the same shape.
pub fn with_state<'py>(
    state: &Bound<'py, PyAny>,
    law: impl FnOnce(&FlightState) -> Result<FlightDerivative>,
) -> Result<Bound<'py, PyAny>> {
    let (py, (state, shape)) = (state.py(), read_state(state)?);
    let FlightDerivative { velocity, acceleration, angular_acceleration } = law(&state)?;
    Ok(rows(py, [velocity, acceleration, angular_acceleration], &shape)?)
}

/// The derivative of a state, so many seconds after the start of the step.
#[pyfunction]
fn derivative<'py>(time: f64, state: &Bound<'py, PyAny>) -> Result<Bound<'py, PyAny>> {
    if !FORCE_LAW.is_set() {
        return Err(refusal("derivative works only within a step, and on its thread"));
    }
    with_state(state, |state| Ok(FORCE_LAW.with(|law| law(time, state))))
}

struct PythonMethod {
    name: String,
    step: Py<PyAny>,
    derivative: Py<PyCFunction>,
    /// The first exception of any method. The study raises it when the engine gives control back.
    raised: Arc<Mutex<Option<PyErr>>>,
}

impl IntegrationMethod for PythonMethod {
    fn name(&self) -> &str {
        &self.name
    }

    fn step(
        &self,
        start: &FlightState,
        dt: f64,
        derivative: &dyn Fn(f64, &FlightState) -> FlightDerivative,
    ) -> FlightState {
        let raised = || self.raised.lock().unwrap_or_else(PoisonError::into_inner);
        if raised().is_none() {
            let call = |py: Python| -> Result<FlightState> {
                let state = rows(py, [start.position, start.velocity, start.spin], &[3, 3])?;
                Ok(read_state(&self.step.bind(py).call1((state, dt, &self.derivative))?)?.0)
            };
            match FORCE_LAW.set(derivative, || Python::attach(call)) {
                Ok(end) => return end,
                Err(failure) => *raised() = Some(failure.into()),
            }
        }
        // The engine ends a study in which a method diverges.
        FlightState { position: Vec3::repeat(f64::NAN), ..*start }
    }
}

/// Plays four problems with the engine's integrators and with yours, in a world's own loop.
///
/// A method is a function `step(state, dt, derivative)` that returns the next state. It has its own
/// name in the report, or else the keyword that it is given by.
#[pyfunction]
#[pyo3(signature = (*methods, tick_rates = None, **named_methods))]
pub fn benchmark_integrators(
    methods: &Bound<PyTuple>,
    tick_rates: Option<Vec<f64>>,
    named_methods: Option<&Keywords>,
) -> Result<IntegratorReport> {
    let (py, raised) = (methods.py(), Arc::default());
    let mut own: Vec<Arc<dyn IntegrationMethod>> = Vec::new();
    let unnamed = methods.iter().map(|step| (step.getattr("__name__").ok(), step));
    let named = named_methods.into_iter().flatten().map(|(name, step)| (Some(name), step));
    for (name, step) in unnamed.chain(named) {
        let Some(name) = name.filter(|_| step.is_callable()) else {
            let expected = "a function, or a callable that is given by a keyword";
            return Err(refusal(format!(
                "a method must be {expected}, but one is {}",
                step.repr()?
            )));
        };
        own.push(Arc::new(PythonMethod {
            name: name.extract()?,
            step: step.unbind(),
            derivative: wrap_pyfunction!(derivative, py)?.unbind(),
            raised: Arc::clone(&raised),
        }));
    }
    let tick_rates = tick_rates.unwrap_or(Report::TICK_RATES.into());
    let study = py.detach(|| IntegratorStudy::benchmark(&tick_rates, &own));
    match raised.lock().unwrap_or_else(PoisonError::into_inner).take() {
        Some(error) => Err(error.into()),
        None => Ok(IntegratorReport(Report::new(study?))),
    }
}

/// What `benchmark_integrators` measured. It prints as tables, and a notebook shows its plots.
#[pyclass(module = "golfphys", frozen)]
pub struct IntegratorReport(Report);

#[pymethods]
impl IntegratorReport {
    /// By problem, then by method, then by rate.
    fn measurements<'py>(&self, py: Python<'py>) -> Object<'py> {
        self.0.study().measurements.record(py, None)
    }

    /// What `golfphys integrators` prints.
    fn text(&self) -> String {
        self.0.text()
    }

    /// What it prints with `--json`.
    fn json(&self) -> String {
        self.0.json()
    }

    /// What it draws with `--svg`.
    fn svg(&self) -> String {
        self.0.svg()
    }

    fn __str__(&self) -> String {
        self.0.text()
    }

    fn _repr_svg_(&self) -> String {
        self.0.svg()
    }
}
