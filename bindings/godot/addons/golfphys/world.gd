@tool
class_name GolfWorld
extends Node3D
## Plays the balls below it, on the courses below it. Lengths are metres in global coordinates.

## Every event, after the signals of the parts that it concerns.
signal happened(event: Golf.BallEvent)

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
var _surfaces: Array[GolfSurface] = []
var _course_is_stale := false


func _init() -> void:
	# Animations and scripts move the obstacles first.
	process_priority = 100


func _process(delta: float) -> void:
	if auto_advance and not Engine.is_editor_hint():
		advance(delta)


func _get_configuration_warnings() -> PackedStringArray:
	var has_course := not find_children("*", "GolfCourse", true, false).is_empty()
	return [] if has_course else ["It needs a GolfCourse below it."]


## Plays one frame: moves the obstacles, then the balls, and then emits the signals.
func advance(seconds: float) -> Error:
	admit_parts()
	if seconds > 0:
		for part in _parts:
			if part._id:
				part._follow(_library, seconds)
	var result := _library.advance(seconds)
	_show_parts()
	for event in _library.drain_events():
		_announce(event)
	return result


## All that can change in play. The course is named in it, and not copied.
func snapshot() -> PackedByteArray:
	return library.get_snapshot()


## The same parts must be in play as when the snapshot was taken. Obstacles and zones then jump to
## wherever their nodes are, so seek their animations too.
func restore(bytes: PackedByteArray) -> Error:
	var result := library.restore(bytes)
	if result == OK:
		_show_parts()
		for part in _parts:
			if part.has_method(&"jump"):
				part.call(&"jump")
	return result


## The library's id for a surface, as an event or a lie gives it.
func get_surface_id(surface: GolfSurface) -> int:
	if surface not in _surfaces:
		_surfaces.append(surface)
		surface.changed.connect(_apply_surface.bind(surface))
		outdate_course()
	return Golf.Surface.FIRST_DEFINED + _surfaces.find(surface)


## Parts call this as they enter the tree.
func enlist(part: GolfPart) -> void:
	_waiting.append(part)


## Parts call this as they leave it.
func dismiss(part: GolfPart) -> void:
	_waiting.erase(part)
	if part in _parts:
		_parts.erase(part)
		if part._id or part is GolfCourse:
			part._remove(_library)
		part._id = 0


## Puts the parts that have entered the tree into play. Any use of the world does this.
func admit_parts() -> void:
	if not _library:
		_library = Golf.World.create(_create_course())
		_apply_settings()
	if _waiting:
		var parts := _waiting
		_waiting = []
		# The ground comes before what stands on it.
		_admit(parts.filter(func(part: GolfPart) -> bool: return part is GolfCourse))
		_admit(parts.filter(func(part: GolfPart) -> bool: return part is GolfObstacle))
		_admit(parts.filter(func(part: GolfPart) -> bool: return part is not GolfBody))
	update_course()


func outdate_course() -> void:
	_course_is_stale = true


func update_course() -> void:
	if _course_is_stale:
		_course_is_stale = false
		var course := _create_course()
		if course:
			_library.set_course(course)


func _admit(parts: Array[GolfPart]) -> void:
	for part in parts:
		part._id = part._add(_library)
		_parts.append(part)
	update_course()


func _create_course() -> Golf.Course:
	var meshes := []
	for part in _parts:
		if part is GolfCourse:
			meshes.append_array(part._meshes)
	var surfaces := _surfaces.map(func(it: GolfSurface) -> Object: return it.get_properties())
	return Golf.Course.create(meshes, Golf.CourseDef.new(), surfaces)


func _apply_settings() -> void:
	if not _library:
		return
	var settings := _library.get_settings()
	settings.gravity = gravity
	settings.tick_hz = tick_rate
	settings.put_back = put_back
	_library.set_settings(settings)
	var air := _library.get_air()
	air.wind_mps = wind
	_library.set_air(air)


func _apply_surface(surface: GolfSurface) -> void:
	library.set_surface(get_surface_id(surface) as Golf.Surface, surface.get_properties())


func _show_parts() -> void:
	for part in _parts:
		if part._id:
			part._show(_library)


## A handler may have removed the part that an event names.
func _find(kind: Script, id: int) -> GolfPart:
	for part in _parts:
		if id and part._id == id and is_instance_of(part, kind):
			return part
	return null


func _announce(event: Golf.BallEvent) -> void:
	var ball: GolfBall = _find(GolfBall, event.ball)
	var zone: GolfZone = _find(GolfZone, event.zone)
	match event.kind if ball else -1:
		Golf.EventKind.IMPACT, Golf.EventKind.BALL_IMPACT:
			var obstacle: GolfObstacle = _find(GolfObstacle, event.touched.obstacle)
			if obstacle:
				obstacle.struck.emit(ball, event)
			ball.impacted.emit(event)
		Golf.EventKind.REST:
			ball.rested.emit()
		Golf.EventKind.HOLED:
			var cup: GolfCup = _find(GolfCup, event.cup)
			if cup:
				cup.holed.emit(ball)
			ball.holed.emit(cup)
		Golf.EventKind.WATER, Golf.EventKind.OUT_OF_BOUNDS, Golf.EventKind.CRUSHED:
			ball.lost.emit(event)
		Golf.EventKind.ZONE_ENTER, Golf.EventKind.PORTAL when zone:
			zone.ball_entered.emit(ball)
		Golf.EventKind.ZONE_LEAVE when zone:
			zone.ball_exited.emit(ball)
	happened.emit(event)
