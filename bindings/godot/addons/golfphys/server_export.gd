@tool
extends EditorExportPlugin
## Keeps meshes and materials in a dedicated-server export, which would replace them with
## placeholders. The server would then lack the ground and the surfaces that its clients have.
##
## Any mesh may become a piece in play, so it keeps them all. Their textures are still stripped.

const OPTION := &"golfphys/keep_meshes_on_servers"


## Godot asks the plugins in the order of their names, and this must precede "DedicatedServer".
func _get_name() -> String:
	return "CourseMeshesOfGolfphys"


func _get_export_options(_platform: EditorExportPlatform) -> Array[Dictionary]:
	return [{"option": {"name": OPTION, "type": TYPE_BOOL}, "default_value": true}]


func _begin_customize_resources(_platform: EditorExportPlatform, _tags: PackedStringArray) -> bool:
	return get_export_preset().is_dedicated_server() and get_option(OPTION)


func _get_customization_configuration_hash() -> int:
	return OPTION.hash()


## Godot asks no further plugin about a resource that one has returned.
func _customize_resource(resource: Resource, _path: String) -> Resource:
	return resource if resource is Mesh or resource is Material else null
