@tool
class_name GolfBall
extends GolfPart
## A ball, which moves this node. Give it a mesh as a child.
##
## To put it somewhere else, set its position or call [method place].

## It struck a surface or another ball.
signal impacted(event: Golf.BallEvent)
signal rested
signal holed(cup: GolfCup)
## It is in water, out of bounds or crushed.
signal lost(event: Golf.BallEvent)

## In m.
@export_range(0.005, 0.2, 0.000001, "or_greater") var radius := 0.021335:
	set(value):
		radius = value
		_update()
## In kg.
@export_range(0.001, 1, 0.00001, "or_greater") var mass := 0.04593:
	set(value):
		mass = value
		_update()
## Against other balls.
@export_range(0, 1, 0.01, "or_greater") var friction := 0.1:
	set(value):
		friction = value
		_update()
## It passes through other balls.
@export var ghost := false:
	set(value):
		ghost = value
		_update()
## Its collision group.
@export_range(0, 31) var group := 0:
	set(value):
		group = value
		_update()
## The groups that it passes through. The first box is group 0.
@export_flags_3d_physics var ignores := 0:
	set(value):
		ignores = value
		_update()

var _shown_at: Vector3


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if get_parent() is GolfObstacle:
		warnings.append("An obstacle carries a ball by touch. Move the ball out from below it.")
	return warnings


## Gives it this velocity, and this spin in rad/s.
func strike(velocity: Vector3, spin := Vector3.ZERO) -> Error:
	return play(stroke_of(velocity, spin))


## A power of 1 is a tour player's full swing. Direction 0 is −Z, and a positive one aims right.
func swing(club: Golf.Club, power := 1.0, direction_deg := 0.0) -> Error:
	var stroke := Golf.Stroke.new()
	stroke.kind = Golf.StrokeKind.SWING
	stroke.club = club
	stroke.power = power
	stroke.direction_deg = direction_deg
	return play(stroke)


func play(stroke: Golf.Stroke) -> Error:
	return _synced_library().strike(id, stroke)


## Puts it there, not moving.
func place(to: Vector3) -> Error:
	var result := world.library.place(id, to)
	if result == OK:
		global_position = to
	_shown_at = position
	return result


## The path that a stroke would take.
func preview(stroke: Golf.Stroke, settings: Golf.PredictionSettings = null) -> PackedVector3Array:
	var path := PackedVector3Array()
	var prediction := _synced_library().predict(id, stroke, settings)
	if prediction:
		for point in prediction.get_path():
			path.append(point.position)
	return path


## A putt that holes the ball if it is played now, or null if none is found. It takes its time:
## [Golf.AimSearch] works a slice in each frame, and has other goals.
func find_putt(cup: GolfCup, settings: Golf.AimSettings = null) -> Golf.Stroke:
	var result := Golf.Batch.create(0).aim_putt(_synced_library(), id, cup.id, settings)
	return result.stroke if result and result.aim.found else null


## Its velocity, spin, state and lie.
func get_state() -> Golf.Ball:
	return _synced_library().get_ball(id)


static func stroke_of(velocity: Vector3, spin := Vector3.ZERO) -> Golf.Stroke:
	var stroke := Golf.Stroke.new()
	stroke.velocity = velocity
	stroke.spin = spin
	return stroke


## With any move that a script has just made.
func _synced_library() -> Golf.World:
	if id:
		_follow(world.library, 0)
	return world.library


func _define(properties: Golf.BallProperties) -> Golf.BallProperties:
	properties.radius = radius
	properties.mass = mass
	properties.friction = friction
	properties.ghost = ghost
	properties.group = group
	properties.ignores = ignores
	return properties


func _update() -> void:
	if _id:
		world.library.set_ball_properties(_id, _define(world.library.get_ball_properties(_id)))


func _add(library: Golf.World) -> int:
	_shown_at = position
	return library.add_ball(global_position, _define(Golf.BallProperties.new()))


func _remove(library: Golf.World) -> void:
	library.remove_ball(_id)


func _follow(_library: Golf.World, _seconds: float) -> void:
	if position != _shown_at:
		place(global_position)


func _show(library: Golf.World) -> void:
	global_transform = library.get_pose(_id).scaled_local(global_basis.get_scale())
	_shown_at = position
