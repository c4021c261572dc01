@tool
class_name GolfSurface
extends Resource
## How a surface plays: a preset, and any of its values changed.
##
## It has each property of [Golf.SurfaceProperties]. A change acts at once, even in play.

static var _fields: Dictionary[StringName, Dictionary] = {}

## The materials that have this surface.
@export var materials: Array[Material] = []
## More of them by name, as an imported model has them. Case is ignored.
@export var material_names: PackedStringArray = []
## Gives each value that has not been changed.
@export var preset := Golf.Surface.GREEN:
	set(value):
		preset = value
		notify_property_list_changed()
		emit_changed()
## A Stimpmeter's reading. Above 0, it takes the place of the rolling resistance.
@export_range(0, 16, 0.1, "suffix:ft") var stimp_ft := 0.0:
	set(value):
		stimp_ft = value
		emit_changed()

var _changes: Dictionary[StringName, Variant] = {}


func covers(material: Material) -> bool:
	var own := material.resource_name
	var is_named := func(listed: String) -> bool: return listed.nocasecmp_to(own) == 0
	return material in materials or Array(material_names).any(is_named)


func get_properties(model := Golf.Model.REALISTIC) -> Golf.SurfaceProperties:
	var properties := _of_preset(model)
	for field in _changes:
		properties.set(field, _changes[field])
	if stimp_ft > 0:
		properties.set_stimp(stimp_ft)
	return properties


func _of_preset(model := Golf.Model.REALISTIC) -> Golf.SurfaceProperties:
	var properties := Golf.SurfaceProperties.new()
	properties.set_preset(preset, model)
	return properties


static func _get_fields() -> Dictionary[StringName, Dictionary]:
	if _fields.is_empty():
		for field in Golf.SurfaceProperties.new().get_property_list():
			if field.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
				_fields[field.name] = field
	return _fields


func _get_property_list() -> Array[Dictionary]:
	var list: Array[Dictionary] = []
	for field: Dictionary in _get_fields().values():
		# Only changes are saved, so the rest follow the preset.
		var usage := PROPERTY_USAGE_DEFAULT if field.name in _changes else PROPERTY_USAGE_EDITOR
		var shown := {name = field.name, type = field.type, usage = usage}
		if field.name == "hazard":
			shown.hint = PROPERTY_HINT_ENUM
			shown.hint_string = "None,Water,Out Of Bounds"
		list.append(shown)
	return list


func _get(property: StringName) -> Variant:
	return _changes.get(property, _of_preset().get(property)) if property in _get_fields() else null


func _set(property: StringName, value: Variant) -> bool:
	if property not in _get_fields():
		return false
	_changes[property] = value
	if Engine.is_editor_hint() and value == _property_get_revert(property):
		_changes.erase(property)
	emit_changed()
	return true


func _property_can_revert(property: StringName) -> bool:
	return property in _get_fields()


func _property_get_revert(property: StringName) -> Variant:
	return _of_preset().get(property) if property in _get_fields() else null
