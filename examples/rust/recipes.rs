//! Runs the manual's Rust snippets as doctests.

#[cfg(doctest)]
#[doc = include_str!("../../docs/recipes.md")]
struct Recipes;

#[cfg(doctest)]
#[doc = include_str!("../../docs/simulators.md")]
struct Simulators;

#[cfg(doctest)]
#[doc = include_str!("../../docs/guide.md")]
struct Guide;

#[cfg(doctest)]
#[doc = include_str!("../../docs/integrators.md")]
struct Integrators;
