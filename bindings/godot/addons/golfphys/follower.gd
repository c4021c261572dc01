extends RefCounted
## Keeps an obstacle's or a zone's node and its object in the library at the same pose.
##
## A node that a script moves leads, and the library follows. With an animation, or a motion that
## the library was given, the library leads.

## Godot's two callbacks: [method Node._process] and [method Node._physics_process].
enum Clock { NONE, FRAME, STEP }

const Track := preload("track.gd")
## How long an animation must run as predicted before it becomes keyframes again, in s. It is longer
## than a physics step, so that a script which also moves the node is noticed.
const PROBATION := 0.25
## A restore over more time than this is an undo or a join, and not a rollback, in s.
const LONGEST_ROLLBACK := 0.5

## The next pose is taken at once, and strikes nothing on the way.
var jumps := false
var part: GolfPart

var _library: Golf.World
var _is_zone: bool
## The node's pose that the library has, and the one at the end of the last callback.
var _last: Transform3D
var _seen: Transform3D
var _scale: Vector3
## The callback that is moving the node.
var _clock := Clock.NONE
## The seconds until the library draws the end of the last move.
var _unplayed := 0.0
var _library_leads := false
## Where the node stood before an undo, or null.
var _undone: Variant

var _player: AnimationPlayer
var _track: Track
var _is_keyframed := false
var _elapsed := 0.0
var _matched := 0.0
## The node's position and rotation as animated, and its transform as shown in their place.
var _displaced := []


func _init(followed: GolfPart, library: Golf.World) -> void:
	part = followed
	_library = library
	_is_zone = part is GolfZone
	_last = part.get_pose()
	_seen = _last
	_scale = part.global_basis.get_scale()


## Whether the node is ahead of where the library draws its object.
func is_ahead() -> bool:
	return _unplayed > 0


## Before the world advances by [param seconds] in [param clock]. [param is_queued] tells whether
## the other callback has run for that time, so that its moves are in the library already.
func follow(clock: Clock, seconds: float, is_queued: bool) -> void:
	if not (_track and _follows_track(seconds)):
		var pose := part.get_pose()
		var is_due := _clock == clock or (_clock != Clock.NONE and not is_queued)
		if jumps or is_due or pose != _last:
			_move(pose, clock, NAN, seconds)
	_warn_of_scale()
	_unplayed -= seconds
	if _unplayed <= 0:
		_undone = null
	_seen = _last


## After the callback in which the world does not advance.
func queue(clock: Clock, delay: float, seconds: float) -> void:
	var pose := part.get_pose()
	if not _is_keyframed and (pose != _seen or _clock == clock):
		_move(pose, clock, delay, seconds)
	_seen = pose


## After the callback in which the world advances. Tweens and timers run later than the world does.
func note_pose() -> void:
	_seen = part.get_pose()


func show() -> void:
	if is_ahead():
		return
	var id := part._id
	var pose := _library.get_zone_pose(id) if _is_zone else _library.get_obstacle_pose(id)
	if _is_keyframed:
		withdraw()
		var animated := [part.position, part.rotation]
		part._show_at(pose)
		_displaced = animated + [part.transform]
	elif part.get_pose() != _last:
		return
	elif _library_leads or not pose.is_equal_approx(_last):
		_library_leads = true
		part._show_at(pose)
	else:
		return
	_last = part.get_pose()
	_seen = _last


## Gives the node its animated pose back, since tracks may set only a part of it. What a script has
## set meanwhile stays.
func withdraw() -> void:
	if _displaced:
		var shown: Transform3D = _displaced[2]
		if part.basis == shown.basis:
			part.rotation = _displaced[1]
		if part.position == shown.origin:
			part.position = _displaced[0]
		_displaced = []


## Makes keyframes of what [param player] will play from now on. With [param keeps_motion], a motion
## that the library has stays.
func animate(player: AnimationPlayer, keeps_motion: bool) -> void:
	withdraw()
	_player = player
	_track = Track.new(part, player)
	_elapsed = 0
	_is_keyframed = (keeps_motion and not _get_target().posed) or _set_keyframes()
	if _is_keyframed:
		_clock = Clock.NONE
		_unplayed = 0


## Once no player animates it.
func release() -> void:
	withdraw()
	jumps = jumps or _is_keyframed
	_is_keyframed = false
	_track = null


## After a restore, which changed the world's time by [param shift].
func read(clock: Clock, shift: float) -> void:
	withdraw()
	var target := _get_target()
	var before := part.get_pose()
	if not _is_keyframed or target.posed:
		# Setting a basis rounds it, which would make a rollback differ from the first play.
		if before.basis.is_equal_approx(target.pose.basis):
			part.global_position = target.pose.origin
		else:
			part._show_at(target.pose)
	_last = part.get_pose()
	_seen = _last
	_undone = before if target.posed and absf(shift) > LONGEST_ROLLBACK else null
	_unplayed = PROBATION if target.posed else 0.0
	_is_keyframed = false
	_library_leads = false
	jumps = false
	if not target.posed:
		_clock = Clock.NONE
	elif _clock == Clock.NONE:
		_clock = clock


func _get_target() -> Golf.Target:
	return (
		_library.get_zone_target(part._id) if _is_zone else _library.get_obstacle_target(part._id)
	)


## A [param delay] of NAN is for the callback in which the world advances.
func _move(pose: Transform3D, clock: Clock, delay: float, seconds: float) -> void:
	var has_moved := pose != _last
	if _undone != null and has_moved:
		# The script has its own time, and has gone on from where it was.
		jumps = jumps or Track.distance(pose, _undone) < Track.distance(pose, _last)
		_undone = null
	if jumps or is_nan(delay):
		var move := _library.move_zone_through if _is_zone else _library.move_obstacle_through
		if not has_moved:
			move = _library.move_zone_to if _is_zone else _library.move_obstacle_to
		move.call(part._id, pose, 0.0 if jumps else seconds)
	else:
		var move := _library.queue_zone_move if _is_zone else _library.queue_obstacle_move
		move.call(part._id, pose, delay, seconds)
	_clock = clock if has_moved and not jumps else Clock.NONE
	_unplayed = (0.0 if is_nan(delay) else delay) + seconds + 2 / part.world.tick_rate
	_last = pose
	_library_leads = false
	jumps = false


## Whether the node is where the keyframes put it. A blend, another player or a script may move it
## too.
func _follows_track(seconds: float) -> bool:
	_elapsed += seconds
	var matches := _track.passes_through(part.get_pose(), _elapsed)
	if _is_keyframed and matches:
		jumps = false
		return true
	if _is_keyframed:
		_last = Transform3D(Basis(), Vector3.INF)
		_is_keyframed = false
	_matched = _matched + seconds if matches else 0.0
	if not is_instance_valid(_player):
		_track = null
	elif _matched >= PROBATION:
		# The player is one frame ahead of the library until the world has advanced.
		_track = Track.new(part, _player, -seconds)
		_elapsed = seconds
		_is_keyframed = _set_keyframes()
		if _is_keyframed:
			_clock = Clock.NONE
			_unplayed = 0
	elif not matches:
		_track = Track.new(part, _player)
		_elapsed = 0
	return _is_keyframed


func _set_keyframes() -> bool:
	var keyframes := _track.get_keyframes()
	_matched = 0.0 if keyframes else -INF
	var motion := Golf.MotionDef.new()
	motion.repeat = Golf.Repeat.LOOP if _track.loops else Golf.Repeat.ONCE
	var set_motion := _library.set_zone_motion if _is_zone else _library.set_obstacle_motion
	return not keyframes.is_empty() and set_motion.call(part._id, motion, keyframes) == OK


## The shape was scaled as it entered play, and the library cannot scale it again.
func _warn_of_scale() -> void:
	if not _is_zone and _scale.is_finite():
		if (part.global_basis.get_scale() - _scale).length() > 0.001 * _scale.length():
			push_warning("golfphys: %s collides at its first scale until rebuild()" % part.name)
			_scale = Vector3.INF
