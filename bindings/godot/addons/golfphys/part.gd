@tool
@abstract class_name GolfPart
extends Node3D
## Something that is in play for as long as it is below a [GolfWorld].

const Follower := preload("follower.gd")

## The library's id, or 0 if the part is not in play.
var id: int:
	get:
		if world:
			world.admit_parts()
		return _id
var world: GolfWorld

var _id := 0
## Names it in snapshots. It comes from its path below the world.
var _key := 0
## As it first entered play. Snapshots of release 0.1 depend on both.
var _first_id := 0
var _first_transform: Transform3D
## For an obstacle or a zone that is in play.
var _follower: Follower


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
		_key = 0
		_first_id = 0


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


func _get_kind() -> Golf.ObjectKind:
	return Golf.ObjectKind.OBSTACLE


## Puts the node at a pose from the library, with its own scale.
func _show_at(pose: Transform3D) -> void:
	var own_scale := scale
	global_transform = pose.scaled_local(global_basis.get_scale())
	scale = own_scale
	# Godot would interpolate between physics steps what is moved in each frame.
	physics_interpolation_mode = (
		PHYSICS_INTERPOLATION_MODE_INHERIT
		if world._clock == Follower.Clock.STEP
		else PHYSICS_INTERPOLATION_MODE_OFF
	)


## Adds it to the library, and gives its id.
func _add(_library: Golf.World) -> int:
	return 0


func _remove(_library: Golf.World) -> void:
	pass


## Once it has its id.
func _enter_play(_library: Golf.World) -> void:
	pass


## After a restore. Takes its properties from the library.
func _read(_library: Golf.World) -> void:
	pass


## Whether a change of a property is to be passed on to the library.
func _is_live() -> bool:
	return _id != 0 and not world._is_reading


## Before each frame.
func _follow() -> void:
	pass


## After each frame.
func _show(_library: Golf.World) -> void:
	if _follower:
		_follower.show()
