@tool
class_name GolfProp
extends GolfObstacle
## A gate, a flap, a see-saw or a plunger: balls and gravity move it, and it moves this node.
##
## Its pose as it enters play is the one at a travel of 0. A travel is in radians for a hinge, and
## in m for a slider. After a change in play, call [method GolfPart.rebuild].

@export var joint := Golf.JointKind.HINGE
## In kg.
@export_range(0.001, 10, 0.001, "or_greater") var mass := 0.05
## In its own axes.
@export var axis := Vector3.UP
## A point on a hinge's axis, in its own axes.
@export var anchor := Vector3.ZERO
@export var has_limits := false
## The least and the greatest travel.
@export var limits := Vector2(-1, 1)
## The travel with which it enters play.
@export var start := 0.0
## Pulls the travel towards 0, in N·m/rad or N/m.
@export var spring := 0.0
## Resists its rate, in N·m·s/rad or N·s/m.
@export var damping := 0.0
## Dry friction in the joint, in N·m or N.
@export var friction := 0.0

var _at_zero_travel: Transform3D
## Where it was along its joint when its pieces changed.
var _interrupted: Golf.PropState


## Its travel and its rate.
func get_state() -> Golf.PropState:
	return world.library.get_prop_state(id)


## Puts it there, as when a plunger is drawn back. It strikes nothing on the way.
func set_state(travel: float, rate := 0.0) -> Error:
	return world.library.set_prop_state(id, travel, rate)


func _define(def: Golf.ObstacleDef) -> void:
	def.prop.joint = joint
	def.prop.mass = mass
	def.prop.axis = axis
	def.prop.anchor = anchor
	def.prop.has_limits = has_limits
	def.prop.lower_limit = limits.x
	def.prop.upper_limit = limits.y
	def.prop.start = start
	def.prop.spring = spring
	def.prop.damping = damping
	def.prop.friction = friction


func _remove(library: Golf.World) -> void:
	super(library)
	transform = _at_zero_travel


func _renew() -> void:
	_interrupted = world._library.get_prop_state(_id) if _id else null
	super()


func _enter_play(library: Golf.World) -> void:
	_at_zero_travel = transform
	if _interrupted:
		library.set_prop_state(_id, _interrupted.travel, _interrupted.rate)
		_interrupted = null


func _show(library: Golf.World) -> void:
	_show_at(library.get_obstacle_pose(_id))
