@tool
class_name GolfZone
extends GolfPart
## A box or a sphere that notices balls, and may be a fan, a magnet, a bush or a pipe.
##
## It follows its own transform, but not its scale.

signal ball_entered(ball: GolfBall)
signal ball_exited(ball: GolfBall)

## A [BoxShape3D] or a [SphereShape3D].
@export var shape: Shape3D:
	set(value):
		shape = value
		rebuild()
## A fan or a booster, in its own axes and in m/s².
@export var acceleration := Vector3.ZERO:
	set(value):
		acceleration = value
		_update()
## Towards its centre, in m/s².
@export var attraction := 0.0:
	set(value):
		attraction = value
		_update()
## Multiplies the world's gravity.
@export var gravity_scale := 1.0:
	set(value):
		gravity_scale = value
		_update()
## A ball keeps 1/e of its speed after the inverse of this many metres inside.
@export_range(0, 5, 0.01, "or_greater") var drag := 0.0:
	set(value):
		drag = value
		_update()
## Deflects a ball as it enters, as branches do, in radians for each metre inside.
@export_range(0, 5, 0.01, "or_greater") var scatter := 0.0:
	set(value):
		scatter = value
		_update()
## A ball does not notice the groups that it ignores.
@export_range(0, 31) var group := 0:
	set(value):
		group = value
		_update()
## How long a ball is in the pipe, in s.
@export_range(0, 5, 0.01, "or_greater") var exit_delay := 0.0:
	set(value):
		exit_delay = value
		_update()
## Makes it a pipe, which leads to where this node stands now.
@export var exit: Node3D:
	set(value):
		exit = value
		_update()


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not _has_shape():
		warnings.append("Its shape must be a BoxShape3D or a SphereShape3D.")
	return warnings


## Call it when the node is put somewhere else, so that it does not sweep the way there.
func jump() -> void:
	if _follower:
		_follower.jumps = true


func _has_shape() -> bool:
	return shape is BoxShape3D or shape is SphereShape3D


func _define() -> Golf.ZoneDef:
	var def := Golf.ZoneDef.new()
	if shape is BoxShape3D:
		def.half_extents = shape.size / 2
	else:
		def.shape = Golf.Shape.SPHERE
		def.radius = shape.radius
	def.pose = get_pose()
	def.acceleration = acceleration
	def.attraction = attraction
	def.gravity_scale = gravity_scale
	def.drag_per_m = drag
	def.scatter_per_m = scatter
	def.group = group
	if exit:
		def.has_exit = true
		def.exit = exit.global_transform.orthonormalized()
		def.exit_delay = exit_delay
	return def


func _update() -> void:
	if _is_live():
		world.library.set_zone(_id, _define())


func _add(library: Golf.World) -> int:
	if not _has_shape():
		push_error("golfphys: %s needs a BoxShape3D or a SphereShape3D" % name)
		return 0
	return library.add_zone(_define())


func _remove(library: Golf.World) -> void:
	library.remove_zone(_id)


func _get_kind() -> Golf.ObjectKind:
	return Golf.ObjectKind.ZONE


func _enter_play(library: Golf.World) -> void:
	_follower = Follower.new(self, library)


func _read(library: Golf.World) -> void:
	var state := library.get_zone(_id)
	acceleration = state.acceleration
	attraction = state.attraction
	gravity_scale = state.gravity_scale
	drag = state.drag_per_m
	scatter = state.scatter_per_m
	group = state.group
