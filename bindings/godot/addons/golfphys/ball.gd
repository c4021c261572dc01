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

## The upward part of the normal of a contact that carries a ball: a slope of 60°.
const LEAST_CARRYING_RISE := 0.5
## Those that have the same name in [Golf.BallProperties].
const PROPERTIES: PackedStringArray = [
	"radius",
	"mass",
	"friction",
	"restitution",
	"bounce_scale",
	"friction_scale",
	"ghost",
	"group",
	"ignores"
]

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
## Against other balls.
@export_range(0, 1, 0.01) var restitution := 0.8:
	set(value):
		restitution = value
		_update()
## Multiplies the restitution of every surface.
@export_range(0, 2, 0.01, "or_greater") var bounce_scale := 1.0:
	set(value):
		bounce_scale = value
		_update()
## Multiplies the friction and the rolling resistance of every surface.
@export_range(0, 2, 0.01, "or_greater") var friction_scale := 1.0:
	set(value):
		friction_scale = value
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

## In m/s. Setting it is no stroke, so a lost ball still returns to where it was struck.
var linear_velocity: Vector3:
	get:
		return get_state().velocity if id else Vector3.ZERO
	set(value):
		_synced_library().set_ball_velocity(id, value)
## In rad/s.
var angular_velocity: Vector3:
	get:
		return get_state().spin if id else Vector3.ZERO
	set(value):
		_synced_library().set_ball_spin(id, value)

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


## In N·s.
func apply_central_impulse(impulse: Vector3) -> Error:
	return _synced_library().apply_impulse(id, impulse)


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
		_follow()
	return world.library


func _define(properties: Golf.BallProperties) -> Golf.BallProperties:
	for property in PROPERTIES:
		properties.set(property, get(property))
	return properties


func _update() -> void:
	if _is_live():
		world.library.set_ball_properties(_id, _define(world.library.get_ball_properties(_id)))


func _get_kind() -> Golf.ObjectKind:
	return Golf.ObjectKind.BALL


func _enter_play(_library: Golf.World) -> void:
	_shown_at = position


func _read(library: Golf.World) -> void:
	var properties := library.get_ball_properties(_id)
	for property in PROPERTIES:
		set(property, properties.get(property))
	_shown_at = position


func _add(library: Golf.World) -> int:
	return library.add_ball(global_position, _define(Golf.BallProperties.new()))


func _remove(library: Golf.World) -> void:
	library.remove_ball(_id)


func _follow() -> void:
	if position != _shown_at:
		place(global_position)


func _show(library: Golf.World) -> void:
	_show_at(_get_carrier_lead(library) * library.get_pose(_id))
	_shown_at = position


## An obstacle's node is ahead of the library if a script moves it, and a rigid body is one step
## behind. A ball on either is drawn for the same instant.
func _get_carrier_lead(library: Golf.World) -> Transform3D:
	if world._has_nodes_ahead or world._mirrors:
		for contact in library.get_contacts(_id):
			var carrier := world._find(Golf.ObjectKind.OBSTACLE, contact.touched.obstacle)
			var is_ahead := carrier and carrier._follower and carrier._follower.is_ahead()
			if (is_ahead or carrier is GolfMirror) and contact.normal.y > LEAST_CARRYING_RISE:
				var node: Node3D = carrier._get_root()
				# In the physics step, Godot goes on to interpolate the ball as it does that node.
				var is_step := world._clock == Follower.Clock.STEP
				var drawn := (
					node.global_transform if is_step else node.get_global_transform_interpolated()
				)
				var pose := Transform3D(drawn.basis.get_rotation_quaternion(), drawn.origin)
				return pose * library.get_obstacle_pose(carrier._id).inverse()
	return Transform3D.IDENTITY
