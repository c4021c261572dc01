@tool
class_name GolfWorld
extends Node3D
## Plays the balls below it, on the courses below it. Lengths are metres in global coordinates.

## Every event, after the signals of the parts that it concerns.
signal happened(event: Golf.BallEvent)

const Animations := preload("animations.gd")
const Follower := preload("follower.gd")
const Gatherer := preload("gatherer.gd")
const Geometry01 := preload("geometry_0_1.gd")
const Snapshot := preload("snapshot.gd")
const SurfaceTable := preload("surface_table.gd")
## For each property, its name in [Golf.WorldSettings] or in [Golf.Air].
const SETTINGS: Dictionary[StringName, StringName] = {
	gravity = &"gravity",
	tick_rate = &"tick_hz",
	put_back = &"put_back",
	ball_collisions = &"ball_collisions"
}
const AIR: Dictionary[StringName, StringName] = {
	wind = &"wind_mps", air_density = &"density", gust_speed = &"gust_speed_mps"
}

## If off, the game calls [method advance] itself.
@export var auto_advance := true
## In m/s², along −Y.
@export var gravity := 9.80665:
	set(value):
		gravity = value
		_apply_settings(&"gravity")
## Results hang on this, and not on the frame rate.
@export_range(10, 1000, 1, "suffix:Hz") var tick_rate := 120.0:
	set(value):
		tick_rate = value
		_apply_settings(&"tick_rate")
## Whether a lost ball returns to where it was struck.
@export var put_back := true:
	set(value):
		put_back = value
		_apply_settings(&"put_back")
## If off, balls pass through each other.
@export var ball_collisions := true:
	set(value):
		ball_collisions = value
		_apply_settings(&"ball_collisions")
## In kg/m³. 0 turns the air off.
@export_range(0, 2, 0.001, "or_greater") var air_density := 1.204:
	set(value):
		air_density = value
		_apply_settings(&"air_density")
## The most that gusts add to the wind, in m/s.
@export_range(0, 20, 0.1, "or_greater") var gust_speed := 0.0:
	set(value):
		gust_speed = value
		_apply_settings(&"gust_speed")
## In m/s.
@export var wind := Vector3.ZERO:
	set(value):
		wind = value
		_apply_settings(&"wind")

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
var _mirrors: Array[GolfMirror] = []
var _animations := Animations.new()
var _surfaces := SurfaceTable.new()
## Those that the game has asked an id for, and that no body listed. Their keys count from 1.
var _game_surfaces: Array[GolfSurface] = []
## Those below which nodes have come or gone.
var _changed_bodies: Dictionary[GolfBody, bool] = {}
var _course_is_stale := false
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
	if auto_advance and _mirrors.is_empty():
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
	if Engine.is_editor_hint():
		return
	# A rigid body takes its impulses before the step in which it moves.
	if auto_advance and _mirrors:
		advance(delta)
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
		for mirror: GolfMirror in _mirrors.duplicate():
			mirror._follow()
		_lead = maxf(_lead - seconds, 0)
	var result := _library.advance(seconds)
	for mirror in _mirrors:
		mirror._push_body(_library)
	_show_parts()
	for event in _library.drain_events():
		_announce(event)
	return result


## All that can change in play. The course is named in it, and not copied.
func snapshot() -> PackedByteArray:
	_take_up_changes()
	var players := _animations.save(_get_path_key)
	return Snapshot.encode(_library, _surfaces.surfaces.size(), _surfaces.claims, players)


## Peers that are in step have the same at the same tick.
func get_hash() -> int:
	_take_up_changes()
	return _library.get_world_hash()


## Each node finds its object by its path, and takes its pose and its properties from that. A node
## that the snapshot lacks enters play anew. An object without a node plays on until one is added.
func restore(bytes: PackedByteArray) -> Error:
	var time := library.get_progress().time
	var saved := Snapshot.new(bytes)
	var result := _restore_0_1(saved) if saved.is_of_release_0_1() else _restore_library(saved)
	if result != OK:
		return result
	var shift := _library.get_progress().time - time
	_by_id = [{}, {}, {}, {}]
	for part: GolfPart in _parts.duplicate():
		part._id = _library.find_key(part._get_kind(), part._key)
		if part._id:
			_by_id[part._get_kind()][part._id] = part
			_read(part, shift)
		elif part is not GolfCourse:
			_forget(part)
			enlist(part)
	_read_settings()
	_animations.resume(_followers, saved.animations if saved.has_nodes else null, _get_path_key)
	_show_parts()
	if saved.is_of_release_0_1():
		# Later snapshots are to name today's meshes.
		for body: GolfBody in _get_bodies():
			body.rebuild()
	return OK


## The mesh, collider or grid map that an event or a hit touched. It is null for a ball or a cup.
func get_piece(touched: Golf.Touched) -> Node3D:
	var body := _find_body(touched)
	return body._gatherer.find_piece(touched.tag) if body and body._gatherer else null


## The resource that has this id, as an event or a lie gives it. It is null for a preset.
func get_surface(id: int) -> GolfSurface:
	var slot := id - Golf.Surface.FIRST_DEFINED
	return _surfaces.surfaces[slot] if slot >= 0 and slot < _surfaces.surfaces.size() else null


## The library's id for a surface. It holds while a body lists the surface, and until a restore.
func get_surface_id(surface: GolfSurface) -> int:
	admit_parts()
	if surface not in _surfaces.surfaces:
		_game_surfaces.append(surface)
		_claim_surfaces(_game_surfaces.size(), [surface])
		update_course()
	return Golf.Surface.FIRST_DEFINED + _surfaces.surfaces.find(surface)


## Parts call this as they enter the tree.
func enlist(part: GolfPart) -> void:
	_waiting.append(part)


## Parts call this as they leave it.
func dismiss(part: GolfPart) -> void:
	_waiting.erase(part)
	if part is GolfBody:
		_changed_bodies.erase(part)
	if part not in _parts:
		return
	if part is GolfObstacle:
		# The library removes an obstacle's cups with it.
		for cup: GolfCup in _by_id[Golf.ObjectKind.CUP].values():
			if cup._find_carrier() == part:
				cup.rebuild()
	if part._id or part is GolfCourse:
		part._remove(_library)
	_surfaces.claims.erase(part._key)
	_forget(part)


## Puts the parts that have entered the tree into play. Any use of the world does this.
func admit_parts() -> void:
	if _is_admitting:
		return
	_is_admitting = true
	if not _library:
		_library = Golf.World.create(_create_course([], _surfaces))
		(SETTINGS.keys() + AIR.keys()).map(_apply_settings)
	for body: GolfBody in _changed_bodies.keys():
		if body._gatherer.update():
			body._renew()
	_changed_bodies.clear()
	if _waiting:
		_admit_waiting()
	update_course()
	_is_admitting = false


func outdate_course() -> void:
	_course_is_stale = true


func update_course() -> void:
	if _course_is_stale:
		_course_is_stale = false
		var meshes: Array[Golf.CollisionMesh] = []
		for part in _parts:
			if part is GolfCourse:
				meshes.append_array(part._gatherer.get_meshes())
		var course := _create_course(meshes, _surfaces)
		if course:
			_library.set_course(course)
	_surfaces.send(_library)


## The same for the same node on every peer. Godot numbers unnamed nodes by all that it has ever
## made, so those go by their index.
func _get_path_key(node: Node) -> int:
	var path := ""
	while node != self and not node.is_ancestor_of(self):
		path = "%s/%s" % [node.get_index() if node.name.begins_with("@") else node.name, path]
		node = node.get_parent()
	return path.md5_buffer().decode_s64(0)


## What the next advance would begin with: new parts, and animations that have started or stopped.
func _take_up_changes() -> void:
	admit_parts()
	_animations.advance(_followers, 0)
	_show_parts()


func _get_bodies() -> Array:
	return _parts.filter(func(part: GolfPart) -> bool: return part is GolfBody)


func _claim_surfaces(key: int, listed: Array[GolfSurface]) -> Dictionary[GolfSurface, int]:
	var count := _surfaces.surfaces.size()
	var ids := _surfaces.claim(key, listed)
	_course_is_stale = _course_is_stale or _surfaces.surfaces.size() > count
	return ids


## Takes the snapshot's ids for the surfaces, if they are others than this world has.
func _restore_library(saved: Snapshot) -> Error:
	var table := SurfaceTable.new(saved.surface_count, saved.surface_claims)
	var has_same_ids := table.claims == _surfaces.claims
	if not saved.has_nodes or (has_same_ids and saved.surface_count == _surfaces.surfaces.size()):
		return _library.restore(saved.library_bytes)
	var gatherers: Dictionary[GolfBody, Gatherer] = {}
	var meshes: Array[Golf.CollisionMesh] = []
	var shapes: Array[Array] = []
	for body: GolfBody in _get_bodies():
		var listed := body._list_surfaces()
		# An obstacle that has no claim came later, or has been given other surfaces since.
		if body is GolfCourse or listed.size() == table.claims.get(body._key, []).size():
			gatherers[body] = body._get_gatherer(table.claim(body._key, listed))
			if body is GolfCourse:
				meshes.append_array(gatherers[body].get_meshes())
			else:
				shapes.append(gatherers[body].get_meshes())
	var result := saved.restore_on(_library, _create_course(meshes, table), shapes)
	if result == OK:
		_use_surfaces(table)
		for body in gatherers:
			body._gatherer = gatherers[body]
	return result


## Those snapshots hold no keys. Their objects have the ids that the same nodes first got.
func _restore_0_1(saved: Snapshot) -> Error:
	var geometry := Geometry01.new(_get_bodies())
	var table := SurfaceTable.new()
	table.surfaces = geometry.surfaces
	var course := Golf.Course.create(
		geometry.course_meshes, Golf.CourseDef.new(), table.get_properties()
	)
	var result := saved.restore_on(_library, course, geometry.obstacle_meshes)
	if result == OK:
		_use_surfaces(table)
		var saved_ids := {
			Golf.ObjectKind.OBSTACLE: _library.get_obstacles(),
			Golf.ObjectKind.CUP: _library.get_cups()
		}
		for part in _parts:
			if part._first_id in saved_ids.get(part._get_kind(), []):
				_library.set_key(part._get_kind(), part._first_id, part._key)
	return result


func _use_surfaces(table: SurfaceTable) -> void:
	_surfaces = table
	for index in _game_surfaces.size():
		_claim_surfaces(index + 1, [_game_surfaces[index]])


func _admit_waiting() -> void:
	var parts := _waiting
	_waiting = []
	var listed: Array[GolfSurface] = []
	for part in parts:
		if part is GolfBody:
			listed.append_array(part._list_surfaces())
	_surfaces.sweep(listed)
	# The ground comes before what stands on it.
	parts.filter(func(part: GolfPart) -> bool: return part is GolfCourse).map(_admit)
	parts.filter(func(part: GolfPart) -> bool: return part is GolfObstacle).map(_admit)
	update_course()
	parts.filter(func(part: GolfPart) -> bool: return part is not GolfBody).map(_admit)


func _admit(part: GolfPart) -> void:
	_parts.append(part)
	if not part._key:
		part._key = _get_path_key(part)
	while part._key in _by_key:
		part._key += 1
	_by_key[part._key] = part
	if part is GolfBody:
		part._gatherer = part._get_gatherer(_claim_surfaces(part._key, part._list_surfaces()))
		part._gatherer.update()
	var restored := _library.find_key(part._get_kind(), part._key)
	part._id = restored if restored else part._add(_library)
	if not part._id:
		return
	if not part._first_id:
		part._first_id = part._id
		part._first_transform = part.global_transform
	_library.set_key(part._get_kind(), part._id, part._key)
	_by_id[part._get_kind()][part._id] = part
	part._enter_play(_library)
	if part._follower:
		_followers.append(part._follower)
		_animations.is_stale = true
	if part is GolfMirror:
		_mirrors.append(part)
	if restored:
		_read(part, 0)


func _forget(part: GolfPart) -> void:
	_parts.erase(part)
	_by_key.erase(part._key)
	_by_id[part._get_kind()].erase(part._id)
	if part is GolfMirror:
		_mirrors.erase(part)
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
	elif Gatherer.may_have_geometry(node):
		var above := node
		while above and above is not GolfPart and not Gatherer.find_mirror(above):
			above = above.get_parent()
		var body := (Gatherer.find_mirror(above) if above is RigidBody3D else above) as GolfBody
		if body and body.world == self and body._gatherer and body._get_root() == above:
			body._gatherer.note(node, is_added)
			_changed_bodies[body] = true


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


func _create_course(meshes: Array[Golf.CollisionMesh], table: SurfaceTable) -> Golf.Course:
	var def := Golf.CourseDef.new()
	def.sort_meshes = true
	return Golf.Course.create(meshes, def, table.get_properties())


## Only that property, since the game may have set the others through [member library].
func _apply_settings(property: StringName) -> void:
	if not _library or _is_reading:
		return
	if property in AIR:
		var air := _library.get_air()
		air.set(AIR[property], get(property))
		_library.set_air(air)
	else:
		var settings := _library.get_settings()
		settings.set(SETTINGS[property], get(property))
		_library.set_settings(settings)


func _read_settings() -> void:
	var settings := _library.get_settings()
	var air := _library.get_air()
	_is_reading = true
	for property in SETTINGS:
		set(property, settings.get(SETTINGS[property]))
	for property in AIR:
		set(property, air.get(AIR[property]))
	_is_reading = false


func _show_parts() -> void:
	_has_nodes_ahead = _followers.any(func(it: Follower) -> bool: return it.is_ahead())
	# What carries other nodes comes first.
	for kind: int in [Golf.ObjectKind.OBSTACLE, Golf.ObjectKind.ZONE, Golf.ObjectKind.BALL]:
		for part: GolfPart in _by_id[kind].values():
			part._show(_library)


## A handler may have removed the part that an event names.
func _find(kind: Golf.ObjectKind, id: int) -> GolfPart:
	return _by_id[kind].get(id)


func _find_body(touched: Golf.Touched) -> GolfBody:
	if touched.obstacle:
		return _find(Golf.ObjectKind.OBSTACLE, touched.obstacle)
	var node := instance_from_id(touched.tag) as Node
	while node and node is not GolfCourse:
		node = node.get_parent()
	return node


func _announce(event: Golf.BallEvent) -> void:
	var ball: GolfBall = _find(Golf.ObjectKind.BALL, event.ball)
	var zone: GolfZone = _find(Golf.ObjectKind.ZONE, event.zone)
	match event.kind if ball else -1:
		Golf.EventKind.IMPACT, Golf.EventKind.BALL_IMPACT:
			var body := _find_body(event.touched)
			if body:
				body.struck.emit(ball, event)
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
