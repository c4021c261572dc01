extends RefCounted
## The pose that an [AnimationPlayer] will give a node, as a function of time.

## How far keyframes may stray from the animation, in m or rad.
const TOLERANCE := 0.0001
## How far a player's time may differ from the sum of its frames, in s.
const TIME_ROUNDING := 0.0001
## No span between keyframes is divided below this, in s. The library needs 1 ms.
const SHORTEST_SPAN := 0.004
## A shortest span that strays by more than this holds a jump, in m or rad.
const JUMP := 0.005
## The library turns the shorter way, so a span turns well under half a turn, in rad.
const WIDEST_TURN := 2.0
const PROPERTIES: Array[StringName] = [
	&"position", &"rotation", &"rotation_degrees", &"quaternion", &"basis", &"transform"
]

var loops := false

var _animation: Animation
var _start := 0.0
var _speed := 0.0
## The transform of all that lies above the links.
var _base: Transform3D
## The node and its ancestors below the world, from the top down.
var _links: Array[Link] = []


## One node's transform, on a copy that tracks can be applied to.
class Link:
	var copy := Node3D.new()
	var tracks: Array[int] = []

	func _notification(what: int) -> void:
		if what == NOTIFICATION_PREDELETE:
			copy.free()


## Time 0 is [param offset] seconds from the player's present position.
func _init(part: GolfPart, player: AnimationPlayer, offset := 0.0) -> void:
	var tracks := {}
	if player.is_playing() and player.can_process() and player.get_playing_speed() != 0:
		_animation = player.get_animation(player.current_animation)
		_speed = player.get_playing_speed()
		_start = player.current_animation_position + offset * _speed
		loops = _animation.loop_mode != Animation.LOOP_NONE
		tracks = find_tracks(player)
	for node in get_chain(part):
		var link := Link.new()
		link.copy.rotation_order = node.rotation_order
		link.copy.position = node.position
		link.copy.rotation = node.rotation
		link.copy.scale = node.scale
		link.tracks.assign(tracks.get(node, []))
		_links.push_front(link)
		var above := null if node.top_level else node.get_parent_node_3d()
		_base = above.global_transform if above else Transform3D.IDENTITY


## The node and those above it whose transforms it inherits, up to the world.
static func get_chain(part: GolfPart) -> Array[Node3D]:
	var chain: Array[Node3D] = []
	var node: Node3D = part
	while node and node != part.world:
		chain.append(node)
		node = null if node.top_level else node.get_parent_node_3d()
	return chain


## For each node that the player's animation moves or turns, the numbers of those tracks.
static func find_tracks(player: AnimationPlayer) -> Dictionary:
	var found := {}
	var root := player.get_node_or_null(player.root_node)
	if not root or not player.has_animation(player.assigned_animation):
		return found
	var animation := player.get_animation(player.assigned_animation)
	for track in animation.get_track_count():
		var path := animation.track_get_path(track)
		var moves := false
		match animation.track_get_type(track):
			Animation.TYPE_POSITION_3D, Animation.TYPE_ROTATION_3D:
				moves = path.get_subname_count() == 0
			Animation.TYPE_VALUE, Animation.TYPE_BEZIER:
				moves = path.get_subname_count() > 0 and path.get_subname(0) in PROPERTIES
		if moves and animation.track_is_enabled(track) and animation.track_get_key_count(track):
			found.get_or_add(root.get_node_or_null(path), []).append(track)
	return found


## Roughly how far a point at 1 m from the origin moves between two poses.
static func distance(from: Transform3D, to: Transform3D) -> float:
	var turn := maxf(from.basis.x.distance_to(to.basis.x), from.basis.y.distance_to(to.basis.y))
	return from.origin.distance_to(to.origin) + turn


func get_pose(seconds: float) -> Transform3D:
	var time := _start + seconds * _speed
	if _animation and (time < 0 or time > _animation.length):
		match _animation.loop_mode:
			Animation.LOOP_LINEAR:
				time = fposmod(time, _animation.length)
			Animation.LOOP_PINGPONG:
				time = pingpong(time, _animation.length)
			_:
				time = clampf(time, 0, _animation.length)
	var placed := _base
	for link in _links:
		for track in link.tracks:
			_apply(track, time, link.copy)
		placed *= link.copy.transform
	return Transform3D(placed.basis.get_rotation_quaternion(), placed.origin)


## Whether it has this pose at about that time. Rounding decides on which side of a loop's end a
## frame falls.
func passes_through(pose: Transform3D, seconds: float) -> bool:
	for rounding: float in [0, -TIME_ROUNDING, TIME_ROUNDING]:
		if distance(get_pose(seconds + rounding), pose) < 10 * TOLERANCE:
			return true
	return false


## Up to the animation's end, or for one loop. There are none if the node jumps within that time.
func get_keyframes() -> Array[Golf.MotionKey]:
	var keyframes: Array[Golf.MotionKey] = [_create_keyframe(0)]
	for time in _get_key_times():
		if not _add_keyframes(keyframes, _create_keyframe(time)):
			return []
	loops = loops and keyframes.size() > 1
	return keyframes


func _apply(track: int, time: float, node: Node3D) -> void:
	var property := NodePath(_animation.track_get_path(track).get_concatenated_subnames())
	match _animation.track_get_type(track):
		Animation.TYPE_POSITION_3D:
			node.position = _animation.position_track_interpolate(track, time)
		Animation.TYPE_ROTATION_3D:
			node.quaternion = _animation.rotation_track_interpolate(track, time)
		Animation.TYPE_VALUE:
			node.set_indexed(property, _animation.value_track_interpolate(track, time))
		Animation.TYPE_BEZIER:
			node.set_indexed(property, _animation.bezier_track_interpolate(track, time))


## When the tracks' own keys and the end are reached, in order and not too close together.
func _get_key_times() -> Array[float]:
	if not _animation:
		return []
	var length := _animation.length
	var swings := _animation.loop_mode == Animation.LOOP_PINGPONG
	var period := 2 * length if swings else length
	var end := (period if loops else length - _start if _speed > 0 else _start) / absf(_speed)
	var keys: Array[float] = [0.0, length]
	for link in _links:
		for track in link.tracks:
			for key in _animation.track_get_key_count(track):
				keys.append(_animation.track_get_key_time(track, key))
	var times: Array[float] = []
	for key in keys:
		for at: float in [key, period - key] if swings else [key]:
			times.append(fposmod((at - _start) * signf(_speed), period) / absf(_speed))
	times.sort()
	var spaced: Array[float] = [0.0]
	for time in times:
		if time >= spaced[-1] + SHORTEST_SPAN / 2 and time <= end - SHORTEST_SPAN / 2:
			spaced.append(time)
	spaced.append(maxf(end, SHORTEST_SPAN))
	return spaced.slice(1)


func _create_keyframe(seconds: float) -> Golf.MotionKey:
	var keyframe := Golf.MotionKey.new()
	keyframe.time = seconds
	keyframe.pose = get_pose(seconds)
	return keyframe


## Adds [param to], and as many before it as the curve needs. Returns false at a jump.
func _add_keyframes(keyframes: Array[Golf.MotionKey], to: Golf.MotionKey) -> bool:
	var from := keyframes[-1]
	var error := 0.0
	# The uneven shares show whole turns and symmetric curves, which the middle alone would miss.
	for share: float in [0.21, 0.5, 0.83]:
		var exact := get_pose(lerpf(from.time, to.time, share))
		error = maxf(error, distance(from.pose.interpolate_with(to.pose, share), exact))
	var turn := Quaternion(from.pose.basis).angle_to(Quaternion(to.pose.basis))
	# Single precision cannot hold the tolerance far from the origin.
	var is_close := error < TOLERANCE + 0.000001 * to.pose.origin.length() and turn < WIDEST_TURN
	if is_close or to.time - from.time < SHORTEST_SPAN:
		keyframes.append(to)
		return error < JUMP
	var middle := _create_keyframe((from.time + to.time) / 2)
	return _add_keyframes(keyframes, middle) and _add_keyframes(keyframes, to)
