@tool
@abstract class_name GolfPart
extends Node3D
## Something that is in play for as long as it is below a [GolfWorld].

## The library's id, or 0 if the part is not in play.
var id: int:
	get:
		if world:
			world.admit_parts()
		return _id
var world: GolfWorld

var _id := 0


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		if what == NOTIFICATION_ENTER_TREE or what == NOTIFICATION_CHILD_ORDER_CHANGED:
			update_configuration_warnings()
	elif what == NOTIFICATION_ENTER_TREE:
		world = _find_world()
		if world:
			world.enlist(self)
		else:
			push_error("golfphys: %s is not below a GolfWorld" % name)
	elif what == NOTIFICATION_EXIT_TREE and world:
		world.dismiss(self)
		world = null


func _get_configuration_warnings() -> PackedStringArray:
	return [] if _find_world() else ["It only plays below a GolfWorld."]


## Takes up a change to its properties or its meshes, as if it had just been added.
func rebuild() -> void:
	if world:
		world.dismiss(self)
		world.enlist(self)
	update_configuration_warnings()


## Where it stands, without its scale.
func get_pose() -> Transform3D:
	return Transform3D(global_basis.get_rotation_quaternion(), global_position)


func _find_world() -> GolfWorld:
	var above := get_parent()
	while above and above is not GolfWorld:
		above = above.get_parent()
	return above


## Adds it to the library, and gives its id.
func _add(_library: Golf.World) -> int:
	return 0


func _remove(_library: Golf.World) -> void:
	pass


## Before each frame. Gives the library the node's own movement.
func _follow(_library: Golf.World, _seconds: float) -> void:
	pass


## After each frame.
func _show(_library: Golf.World) -> void:
	pass
