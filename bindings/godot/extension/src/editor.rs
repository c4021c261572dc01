//! Adds the addon's export plugin. Godot enables an extension's editor plugin by itself, where one in
//! GDScript would wait for the user to do so.

use godot::classes::{EditorExportPlugin, EditorPlugin, IEditorPlugin, Script};
use godot::prelude::*;

const EXPORT_SCRIPT: &str = "res://addons/golfphys/server_export.gd";

#[derive(GodotClass)]
#[class(init, tool, internal, base = EditorPlugin)]
struct GolfEditorPlugin {
    base: Base<EditorPlugin>,
    export: Option<Gd<EditorExportPlugin>>,
}

#[godot_api]
impl IEditorPlugin for GolfEditorPlugin {
    fn enter_tree(&mut self) {
        match try_load::<Script>(EXPORT_SCRIPT) {
            Ok(script) => {
                let mut export = EditorExportPlugin::new_gd();
                export.set_script(&script);
                self.base_mut().add_export_plugin(&export);
                self.export = Some(export);
            }
            Err(cause) => godot_error!("golfphys: a server's export will lose its meshes: {cause}"),
        }
    }

    fn exit_tree(&mut self) {
        if let Some(export) = self.export.take() {
            self.base_mut().remove_export_plugin(&export);
        }
    }
}
