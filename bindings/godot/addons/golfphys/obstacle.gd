@tool
class_name GolfObstacle
extends GolfBody
## A shape that follows its own transform, as a script or an [AnimationPlayer] moves it.
##
## It strikes and carries balls, and is not pushed back. Previews and the solver see all of an
## animation. If a script moves it, they take it to keep its present speed and rate of turn.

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


## Call it when the node is put somewhere else, so that it does not sweep the way there.
func jump() -> void:
	if _follower:
		_follower.jumps = true


func _add(library: Golf.World) -> int:
	var meshes := _gatherer.get_meshes()
	if meshes.is_empty():
		push_error("golfphys: %s needs a mesh or a collider below it" % get_path())
		return 0
	world.update_course()
	var def := Golf.ObstacleDef.new()
	def.pose = get_pose()
	def.enabled = enabled
	def.group = group
	def.one_way = one_way
	def.surface_velocity = surface_velocity
	_define(def)
	return library.add_compound_obstacle(def, meshes)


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


## Local transforms are multiplied, since global ones would round differently wherever it is.
func _get_placement(piece: Node3D) -> Transform3D:
	if piece == _get_root():
		return _get_own_scale()
	if piece.top_level or piece.get_parent() is not Node3D:
		return get_pose().inverse() * piece.global_transform
	return _get_placement(piece.get_parent()) * piece.transform


func _get_default_surface() -> Golf.Surface:
	return Golf.Surface.WALL


func _renew() -> void:
	world.dismiss(self)
	world.enlist(self)


func _enter_play(library: Golf.World) -> void:
	_follower = Follower.new(self, library)


func _read(library: Golf.World) -> void:
	var state := library.get_obstacle(_id)
	enabled = state.enabled
	one_way = state.one_way


func _remove(library: Golf.World) -> void:
	library.remove_obstacle(_id)
