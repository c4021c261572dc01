//! Handles of the C library, which Godot counts and frees.

use std::any::Any;
use std::rc::Rc;

use godot::prelude::*;

use crate::convert::{Pointing, Read, Result, Write, instance, object};

/// The member in which a class of `golf.gd` keeps its handle.
const MEMBER: &str = "_handle";

pub trait Handle: 'static {
    const DESTROY: unsafe extern "C" fn(*mut Self);
}

macro_rules! handle {
    ($name:ident, $destroy:ident) => {
        #[repr(C)]
        pub struct $name([u8; 0]);

        impl Handle for $name {
            const DESTROY: unsafe extern "C" fn(*mut Self) = $destroy;
        }
    };
}
pub(crate) use handle;

struct Owned<T: Handle>(*mut T);

impl<T: Handle> Drop for Owned<T> {
    fn drop(&mut self) {
        unsafe { T::DESTROY(self.0) }
    }
}

#[derive(GodotClass)]
#[class(no_init, tool)]
struct GolfHandle {
    owned: Rc<dyn Any>,
}

/// A handle that stays alive during a call, or null.
pub struct Borrowed<T: Handle>(Option<Rc<Owned<T>>>);

impl<T: Handle> Borrowed<T> {
    pub fn pointer(&self) -> *mut T {
        self.0.as_ref().map_or(std::ptr::null_mut(), |owned| owned.0)
    }
}

impl<T: Handle> Read for Borrowed<T> {
    fn read(value: &Variant) -> Result<Self> {
        if value.is_nil() {
            return Ok(Self(None));
        }
        let handle = object(value)?.get(MEMBER).try_to::<Gd<GolfHandle>>();
        let handle = handle.map_err(|_| "it was made by new(), and not by create() or its like")?;
        let owned = Rc::clone(&handle.bind().owned).downcast();
        Ok(Self(Some(owned.map_err(|_| "it is of another class")?)))
    }
}

pub type Handles<T> = Pointing<*const T, Borrowed<T>>;

impl<T: Handle> Read for Handles<T> {
    fn read(value: &Variant) -> Result<Self> {
        let kept = Vec::<Borrowed<T>>::read(value)?;
        Ok(Self { items: kept.iter().map(|it| it.pointer().cast_const()).collect(), _kept: kept })
    }
}

impl<T: Handle> Write for *mut T {
    fn write(self, class: &Variant) -> Result<Variant> {
        let handle = Gd::from_object(GolfHandle { owned: Rc::new(Owned(self)) });
        let made = instance(class)?;
        object(&made)?.set(MEMBER, &handle.to_variant());
        Ok(made)
    }
}
