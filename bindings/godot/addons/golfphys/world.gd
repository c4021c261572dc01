@tool
class_name GolfWorld
extends Node3D
## Plays the balls below it, on the courses below it. Lengths are metres in global coordinates.

## Every event, after the signals of the parts that it concerns.
signal happened(event: Golf.BallEvent)

const Animations := preload("animations.gd")
const Follower := preload("follower.gd")
const Gatherer := preload("gatherer.gd")
## Where a snapshot has the number of its format.
const FORMAT_OFFSET := 8

## If off, the game calls [method advance] itself.
@export var auto_advance := true
## In m/s², along −Y.
@export var gravity := 9.80665:
	set(value):
		gravity = value
		_apply_settings()
## Results hang on this, and not on the frame rate.
@export_range(10, 1000, 1, "suffix:Hz") var tick_rate := 120.0:
	set(value):
		tick_rate = value
		_apply_settings()
## Whether a lost ball returns to where it was struck.
@export var put_back := true:
	set(value):
		put_back = value
		_apply_settings()
## In m/s.
@export var wind := Vector3.ZERO:
	set(value):
		wind = value
		_apply_settings()

## The library's own world, for all that the nodes do not offer.
var library: Golf.World:
	get:
		admit_parts()
		return _library

var _library: Golf.World
var _waiting: Array[GolfPart] = []
var _parts: Array[GolfPart] = []
var _by_key: Dictionary[int, GolfPart] = {}
## For each [enum Golf.ObjectKind].
var _by_id: Array[Dictionary] = [{}, {}, {}, {}]
var _followers: Array[Follower] = []
var _animations := Animations.new()
var _surfaces: Array[GolfSurface] = []
## Surfaces that the course still defines after [member _surfaces], while obstacles may have them.
var _least_surface_count := 0
var _course_is_stale := false
var _courses_have_changed := false
var _is_admitting := false
var _is_reading := false
var _has_nodes_ahead := false
## The callback in which the world advances.
var _clock := Follower.Clock.FRAME
## The seconds from the end of the last advance to the start of the other callback's next move, and
## the length of that callback's last one.
var _lead := 0.0
var _other_seconds := 0.0


func _init() -> void:
	# Animations and scripts move the obstacles first.
	process_priority = 100
	process_physics_priority = 100


func _notification(what: int) -> void:
	if Engine.is_editor_hint():
		return
	if what == NOTIFICATION_ENTER_TREE:
		get_tree().node_added.connect(_note_node.bind(true))
		get_tree().node_removed.connect(_note_node.bind(false))
		for player in get_tree().root.find_children("*", "AnimationPlayer", true, false):
			if player.is_inside_tree():
				_animations.add(player)
	elif what == NOTIFICATION_EXIT_TREE:
		get_tree().node_added.disconnect(_note_node)
		get_tree().node_removed.disconnect(_note_node)
		_animations.clear()


func _process(delta: float) -> void:
	if Engine.is_editor_hint():
		return
	if auto_advance:
		advance(delta)
	var step := get_physics_process_delta_time()
	var since_step := Engine.get_physics_interpolation_fraction() * step
	if _clock == Follower.Clock.FRAME:
		_lead = maxf(step - since_step, 0)
	else:
		# Frames are uneven, so their moves follow each other without a gap where they can.
		_lead = clampf(_lead, since_step, since_step + delta)
	_watch_followers(Follower.Clock.FRAME, delta)


func _physics_process(delta: float) -> void:
	if not Engine.is_editor_hint():
		_watch_followers(Follower.Clock.STEP, delta)


func _get_configuration_warnings() -> PackedStringArray:
	var has_course := not find_children("*", "GolfCourse", true, false).is_empty()
	return [] if has_course else ["It needs a GolfCourse below it."]


## Plays one frame: moves the obstacles, then the balls, and then emits the signals.
func advance(seconds: float) -> Error:
	admit_parts()
	_clock = Follower.Clock.STEP if Engine.is_in_physics_frame() else Follower.Clock.FRAME
	if seconds > 0 and is_finite(seconds):
		_animations.advance(_followers, seconds)
		for follower in _followers:
			follower.follow(_clock, seconds, _lead + _other_seconds >= seconds)
		for ball: GolfPart in _by_id[Golf.ObjectKind.BALL].values():
			ball._follow()
		_lead = maxf(_lead - seconds, 0)
	var result := _library.advance(seconds)
	_show_parts()
	for event in _library.drain_events():
		_announce(event)
	return result


## All that can change in play. The course is named in it, and not copied.
func snapshot() -> PackedByteArray:
	admit_parts()
	_animations.advance(_followers, 0)
	_show_parts()
	return _library.get_snapshot()


## Each node finds its object by its path, and takes its pose and its properties from that. A node
## that the snapshot lacks enters play anew. An object without a node plays on until one is added.
func restore(bytes: PackedByteArray) -> Error:
	var time := library.get_progress().time
	if bytes.size() > FORMAT_OFFSET and bytes[FORMAT_OFFSET] < 3:
		for obstacle: GolfObstacle in _by_id[Golf.ObjectKind.OBSTACLE].values():
			obstacle._add_mesh_of_format_2(_library)
	var result := _library.restore(bytes)
	if result != OK:
		return result
	var shift := _library.get_progress().time - time
	_by_id = [{}, {}, {}, {}]
	for part: GolfPart in _by_key.values():
		part._id = _library.find_key(part._get_kind(), part._key)
		if part._id:
			_by_id[part._get_kind()][part._id] = part
			_read(part, shift)
		else:
			_forget(part)
			enlist(part)
	_read_settings()
	_animations.resume(_followers, shift)
	_show_parts()
	return OK


## The library's id for a surface, as an event or a lie gives it. Ids change when a course comes or
## goes, so that they depend on the present hole alone.
func get_surface_id(surface: GolfSurface) -> int:
	admit_parts()
	if surface not in _surfaces:
		_surfaces.append(surface)
		if not surface.changed.is_connected(_apply_surface):
			surface.changed.connect(_apply_surface.bind(surface))
		outdate_course()
	return Golf.Surface.FIRST_DEFINED + _surfaces.find(surface)


## Parts call this as they enter the tree.
func enlist(part: GolfPart) -> void:
	_waiting.append(part)
	_courses_have_changed = _courses_have_changed or part is GolfCourse


## Parts call this as they leave it.
func dismiss(part: GolfPart) -> void:
	_waiting.erase(part)
	if part not in _parts:
		return
	_courses_have_changed = _courses_have_changed or part is GolfCourse
	if part is GolfObstacle:
		# The library removes an obstacle's cups with it.
		for cup: GolfCup in _by_id[Golf.ObjectKind.CUP].values():
			if cup._find_carrier() == part:
				cup.rebuild()
	if part._id or part is GolfCourse:
		part._remove(_library)
	_forget(part)


## Puts the parts that have entered the tree into play. Any use of the world does this.
func admit_parts() -> void:
	if _is_admitting:
		return
	_is_admitting = true
	if not _library:
		_library = Golf.World.create(_create_course())
		_apply_settings()
	if _courses_have_changed:
		_renumber_surfaces()
	if _waiting:
		# The ground comes before what stands on it.
		_waiting.filter(func(part: GolfPart) -> bool: return part is GolfObstacle).map(_admit)
		update_course()
		_waiting.duplicate().map(_admit)
	update_course()
	_is_admitting = false


func outdate_course() -> void:
	_course_is_stale = true


func update_course() -> void:
	if _course_is_stale:
		_course_is_stale = false
		var course := _create_course()
		if course:
			_library.set_course(course)


## Admits the bodies in the tree's order, so that surfaces get the ids that they have in a world
## which began with this hole. Only a body whose ids change is gathered again.
func _renumber_surfaces() -> void:
	var earlier := _surfaces
	_surfaces = []
	_least_surface_count = earlier.size()
	var bodies := (_parts + _waiting).filter(func(it: GolfPart) -> bool: return it is GolfBody)
	bodies.sort_custom(_comes_before)
	for body: GolfBody in bodies:
		if body in _parts:
			var ids := body._used_surfaces.keys().map(get_surface_id)
			if ids != Array(body._used_surfaces.values()):
				body.rebuild()
		if body in _waiting:
			_admit(body)
	_courses_have_changed = false
	# The new ground first: the library refuses to drop a surface that the game's own objects have.
	update_course()
	_least_surface_count = 0
	_course_is_stale = _surfaces.size() < earlier.size()
	update_course()
	for index in mini(earlier.size(), _surfaces.size()):
		if _surfaces[index] != earlier[index]:
			_apply_surface(_surfaces[index])


func _comes_before(a: GolfPart, b: GolfPart) -> bool:
	return b.is_greater_than(a) if (a is GolfCourse) == (b is GolfCourse) else a is GolfCourse


func _admit(part: GolfPart) -> void:
	_waiting.erase(part)
	_parts.append(part)
	if part is GolfCourse:
		part._add(_library)
		return
	if not part._key:
		part._key = part._get_path_key()
	while part._key in _by_key:
		part._key += 1
	var restored := _library.find_key(part._get_kind(), part._key)
	part._id = restored if restored else part._add(_library)
	if not part._id:
		return
	_library.set_key(part._get_kind(), part._id, part._key)
	_by_key[part._key] = part
	_by_id[part._get_kind()][part._id] = part
	part._enter_play(_library)
	if part._follower:
		_followers.append(part._follower)
		_animations.is_stale = true
	if restored:
		_read(part, 0)


func _forget(part: GolfPart) -> void:
	_parts.erase(part)
	if _by_key.get(part._key) == part:
		_by_key.erase(part._key)
		_by_id[part._get_kind()].erase(part._id)
	if part._follower:
		part._follower.withdraw()
		_followers.erase(part._follower)
		_animations.is_stale = true
	part._follower = null
	part._id = 0


func _read(part: GolfPart, shift: float) -> void:
	_is_reading = true
	part._read(_library)
	_is_reading = false
	if part._follower:
		part._follower.read(_clock, shift)


func _note_node(node: Node, is_added: bool) -> void:
	if node is AnimationPlayer:
		if is_added:
			_animations.add(node)
	elif Gatherer.has_geometry(node):
		var above := node
		while above and above is not GolfPart and not above.is_in_group(&"golf_ignore"):
			above = above.get_parent()
		if above is GolfCourse and above.world == self and above not in _waiting:
			above.rebuild()


## Looks at the followers once this callback is over. Tweens run after all nodes, and the newest
## last.
func _watch_followers(clock: Follower.Clock, seconds: float) -> void:
	if _followers and seconds > 0:
		var tween := create_tween()
		if clock == Follower.Clock.STEP:
			tween.set_process_mode(Tween.TWEEN_PROCESS_PHYSICS)
		tween.tween_callback(_end_callback.bind(clock, seconds))


func _end_callback(clock: Follower.Clock, seconds: float) -> void:
	for follower in _followers:
		if clock == _clock:
			follower.note_pose()
		else:
			follower.queue(clock, _lead, seconds)
	if clock != _clock:
		_lead += seconds
		_other_seconds = seconds


func _create_course() -> Golf.Course:
	var courses := _parts.filter(func(part: GolfPart) -> bool: return part is GolfCourse)
	courses.sort_custom(_comes_before)
	var meshes := []
	for course: GolfCourse in courses:
		meshes.append_array(course._meshes)
	var surfaces := _surfaces.map(func(it: GolfSurface) -> Object: return it.get_properties())
	while surfaces.size() < _least_surface_count:
		surfaces.append(Golf.SurfaceProperties.new())
	return Golf.Course.create(meshes, Golf.CourseDef.new(), surfaces)


func _apply_settings() -> void:
	if not _library or _is_reading:
		return
	var settings := _library.get_settings()
	settings.gravity = gravity
	settings.tick_hz = tick_rate
	settings.put_back = put_back
	_library.set_settings(settings)
	var air := _library.get_air()
	air.wind_mps = wind
	_library.set_air(air)


func _read_settings() -> void:
	var settings := _library.get_settings()
	_is_reading = true
	gravity = settings.gravity
	tick_rate = settings.tick_hz
	put_back = settings.put_back
	wind = _library.get_air().wind_mps
	_is_reading = false


func _apply_surface(surface: GolfSurface) -> void:
	admit_parts()
	if surface in _surfaces:
		_library.set_surface(get_surface_id(surface) as Golf.Surface, surface.get_properties())


func _show_parts() -> void:
	_has_nodes_ahead = _followers.any(func(it: Follower) -> bool: return it.is_ahead())
	# What carries other nodes comes first.
	for kind: int in [Golf.ObjectKind.OBSTACLE, Golf.ObjectKind.ZONE, Golf.ObjectKind.BALL]:
		for part: GolfPart in _by_id[kind].values():
			part._show(_library)


## A handler may have removed the part that an event names.
func _find(kind: Golf.ObjectKind, id: int) -> GolfPart:
	return _by_id[kind].get(id)


func _announce(event: Golf.BallEvent) -> void:
	var ball: GolfBall = _find(Golf.ObjectKind.BALL, event.ball)
	var zone: GolfZone = _find(Golf.ObjectKind.ZONE, event.zone)
	match event.kind if ball else -1:
		Golf.EventKind.IMPACT, Golf.EventKind.BALL_IMPACT:
			var obstacle: GolfObstacle = _find(Golf.ObjectKind.OBSTACLE, event.touched.obstacle)
			if obstacle:
				obstacle.struck.emit(ball, event)
			ball.impacted.emit(event)
		Golf.EventKind.REST:
			ball.rested.emit()
		Golf.EventKind.HOLED:
			var cup: GolfCup = _find(Golf.ObjectKind.CUP, event.cup)
			if cup:
				cup.holed.emit(ball)
			ball.holed.emit(cup)
		Golf.EventKind.WATER, Golf.EventKind.OUT_OF_BOUNDS, Golf.EventKind.CRUSHED:
			ball.lost.emit(event)
		Golf.EventKind.ZONE_ENTER when zone:
			zone.ball_entered.emit(ball)
		Golf.EventKind.ZONE_LEAVE when zone:
			zone.ball_exited.emit(ball)
	happened.emit(event)
