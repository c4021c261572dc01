@tool
class_name GolfObstacle
extends GolfBody
## A shape that follows its own transform, as a script or an [AnimationPlayer] moves it.
##
## It strikes and carries balls, and is not pushed back. Previews and the solver take it to keep
## its present speed and rate of turn.

signal struck(ball: GolfBall, event: Golf.BallEvent)

const Follower := preload("follower.gd")

## If off, balls pass through it.
@export var enabled := true:
	set(value):
		enabled = value
		if _id:
			world.library.set_obstacle_enabled(_id, value)
## A direction in its own axes in which balls pass through it, or zero for none.
@export var one_way := Vector3.ZERO:
	set(value):
		one_way = value
		if _id:
			world.library.set_obstacle_one_way(_id, value)

var _follower: Follower


## Call it when the node is put somewhere else, so that it does not sweep the way there.
func jump() -> void:
	if _follower:
		_follower.jumps = true


func _add(library: Golf.World) -> int:
	var meshes := _create_meshes(get_pose().inverse(), Golf.Surface.WALL)
	if meshes.size() != 1:
		push_error("golfphys: %s needs either meshes or one height map below it" % name)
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


func _define(def: Golf.ObstacleDef) -> void:
	_follower = Follower.new(def.pose)


func _remove(library: Golf.World) -> void:
	library.remove_obstacle(_id)


func _follow(library: Golf.World, seconds: float) -> void:
	var move := func(pose: Transform3D, time: float) -> void:
		library.move_obstacle_through(_id, pose, time)
	_follower.follow(get_pose(), seconds, move)
