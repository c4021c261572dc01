@tool
class_name GolfObstacle
extends GolfBody
## A shape that follows its own transform, as a script or an [AnimationPlayer] moves it.
##
## It strikes and carries balls, and is not pushed back. Previews and the solver see all of an
## animation. If a script moves it, they take it to keep its present speed and rate of turn.

signal struck(ball: GolfBall, event: Golf.BallEvent)

## The shape's scale is rounded to this share, since a turn leaves noise in its last bits.
const SCALE_STEP := 1.0 / 16384

## If off, balls pass through it.
@export var enabled := true:
	set(value):
		enabled = value
		if _is_live():
			world.library.set_obstacle_enabled(_id, value)
## A direction in its own axes in which balls pass through it, or zero for none.
@export var one_way := Vector3.ZERO:
	set(value):
		one_way = value
		if _is_live():
			world.library.set_obstacle_one_way(_id, value)

var _entered_at: Transform3D


## Call it when the node is put somewhere else, so that it does not sweep the way there.
func jump() -> void:
	if _follower:
		_follower.jumps = true


func _add(library: Golf.World) -> int:
	_entered_at = global_transform
	var meshes := _create_gatherer(Golf.Surface.WALL).gather(_get_own_scale())
	if meshes.size() != 1:
		push_error("golfphys: %s needs either meshes and shapes, or one height map below it" % name)
		return 0
	world.update_course()
	var def := Golf.ObstacleDef.new()
	def.shape = Golf.Shape.MESH
	def.pose = get_pose()
	def.enabled = enabled
	def.group = group
	def.one_way = one_way
	def.surface_velocity = surface_velocity
	_define(def)
	return library.add_obstacle(def, meshes[0])


func _define(_def: Golf.ObstacleDef) -> void:
	pass


## Its transform without its pose, with the same bits however it is turned.
func _get_own_scale() -> Transform3D:
	var own := get_pose().basis.inverse() * global_basis
	var size := own.get_scale().abs()
	var step := SCALE_STEP * pow(2, roundf(log(size[size.max_axis_index()]) / log(2)))
	for axis in 3:
		own[axis] = own[axis].snappedf(step) + Vector3.ZERO
	return Transform3D(own)


## Snapshots of formats 1 and 2 name the mesh as rounded through the node's global transform. The
## library remembers the mesh of an obstacle that it has had.
func _add_mesh_of_format_2(library: Golf.World) -> void:
	var pose := Transform3D(_entered_at.basis.get_rotation_quaternion(), _entered_at.origin)
	for mesh in _create_gatherer(Golf.Surface.WALL).gather(_entered_at, pose.inverse()):
		var def := Golf.ObstacleDef.new()
		def.shape = Golf.Shape.MESH
		def.enabled = false
		library.remove_obstacle(library.add_obstacle(def, mesh))


func _enter_play(library: Golf.World) -> void:
	_follower = Follower.new(self, library)


func _read(library: Golf.World) -> void:
	var state := library.get_obstacle(_id)
	enabled = state.enabled
	one_way = state.one_way


func _remove(library: Golf.World) -> void:
	library.remove_obstacle(_id)
