@tool
class_name GolfMirror
extends GolfObstacle
## Lets balls strike, push and weigh on the [RigidBody3D] that is its parent.
##
## It has that body's colliders, mass and inertia. Godot's physics moves the body, which needs
## Godot's own colliders to stand on. While a mirror is in play, the world advances in the physics
## step.

## The library's greatest mass and a moment to match, in kg and kg·m², for what cannot move.
const IMMOVABLE := 1000000.0
## The share by which the body's mass or inertia must change before the library is told.
const MASS_TOLERANCE := 0.01

var _prop := Golf.Prop.new()
var _synced_step := -1


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if get_parent() is not RigidBody3D:
		warnings.append("Its parent must be a RigidBody3D.")
	return warnings


func get_pose() -> Transform3D:
	return _get_root().global_transform.orthonormalized()


func _get_root() -> Node3D:
	return get_parent() if get_parent() is RigidBody3D else self


func _get_own_scale() -> Transform3D:
	return Transform3D.IDENTITY


func _add(library: Golf.World) -> int:
	if get_parent() is not RigidBody3D:
		push_error("golfphys: the parent of %s is not a RigidBody3D" % get_path())
		return 0
	return super(library)


func _define(def: Golf.ObstacleDef) -> void:
	# Godot works the inertia out in its first step.
	if _prop.mass == 0:
		_prop.mass = get_parent().mass
	def.prop = _prop


func _enter_play(_library: Golf.World) -> void:
	_synced_step = -1


func _read(library: Golf.World) -> void:
	super(library)
	var body: RigidBody3D = get_parent()
	var saved := library.get_obstacle(_id)
	_prop = saved.prop
	body.global_transform = saved.pose
	body.force_update_transform()
	var centre := saved.pose.basis * _prop.centre_of_mass
	body.linear_velocity = saved.velocity + saved.angular_velocity.cross(centre)
	body.angular_velocity = saved.angular_velocity
	body.reset_physics_interpolation()


## Once for each physics step. Between two, the library moves the prop on by itself.
func _follow() -> void:
	var state := PhysicsServer3D.body_get_direct_state(get_parent().get_rid())
	if not state or _synced_step == Engine.get_physics_frames():
		return
	var prop := _read_mass(state)
	if not _has_mass_of(prop):
		_prop = prop
		_renew()
	var pose := state.transform.orthonormalized()
	if id:
		world.library.sync_prop(_id, pose, state.linear_velocity, state.angular_velocity)
	_synced_step = Engine.get_physics_frames()


## After the world has advanced.
func _push_body(library: Golf.World) -> void:
	var impulse := library.take_prop_impulse(_id)
	# Even an impulse of zero would keep the body awake.
	if impulse.linear or impulse.angular:
		get_parent().apply_central_impulse(impulse.linear)
		get_parent().apply_torque_impulse(impulse.angular)


## As Godot's physics has it, so that both engines agree on what an impulse does.
func _read_mass(state: PhysicsDirectBodyState3D) -> Golf.Prop:
	var turn := state.transform.basis.orthonormalized()
	var inverse := turn.transposed() * state.inverse_inertia_tensor * turn
	var prop := Golf.Prop.new()
	var is_frozen: bool = get_parent().freeze
	prop.mass = IMMOVABLE if is_frozen else 1 / maxf(state.inverse_mass, 1 / IMMOVABLE)
	for axis in 3:
		prop.inertia_kgm2[axis] = 1 / maxf(0.0 if is_frozen else inverse[axis][axis], 1 / IMMOVABLE)
	prop.has_centre_of_mass = true
	prop.centre_of_mass = state.center_of_mass_local
	return prop


func _has_mass_of(prop: Golf.Prop) -> bool:
	var change := (_prop.inertia_kgm2 / prop.inertia_kgm2 - Vector3.ONE).length()
	change += absf(_prop.mass / prop.mass - 1)
	return change < MASS_TOLERANCE and prop.centre_of_mass.is_equal_approx(_prop.centre_of_mass)
