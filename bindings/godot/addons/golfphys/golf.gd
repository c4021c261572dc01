# Generated from golfphys-ffi by scripts/generate-bindings --write: do not edit.
# gdlint: disable=max-line-length,max-public-methods,max-file-lines
@tool
class_name Golf
## The whole library, in Godot's types. The nodes are made of these classes.
##
## A call that fails changes nothing and pushes an error, whose text is also in
## [method GolfNative.get_last_error]. It returns [constant FAILED], null, 0 or
## something empty.

@warning_ignore_start("shadowed_global_identifier", "shadowed_variable")
@warning_ignore_start("unused_private_class_variable", "enum_variable_without_default")

## [code]Status.OK[/code], or one of these.
enum Status {
	## The call did what it says.
	OK = 0,
	## A pointer that is needed is null.
	NULL_POINTER = 1,
	## A [code]struct_size[/code] or an element's size is not this library's.
	STRUCT_SIZE = 2,
	## The header and the library are of different versions.
	VERSION = 3,
	## An array is too short. The count says how long it must be.
	SHORT_ARRAY = 4,
	## A number is not finite or is out of range, or is not one of its constants.
	INVALID_VALUE = 5,
	## A name is not one of those known.
	UNKNOWN_NAME = 6,
	## An id belongs to something that was removed, or never existed here.
	UNKNOWN_ID = 7,
	## There is more of something than the library allows.
	LIMIT_EXCEEDED = 8,
	## Arrays, text or arguments do not fit together.
	MALFORMED = 9,
	## A snapshot is damaged, too new, or from another course.
	SNAPSHOT = 10,
	## A file cannot be read, or what it holds is refused.
	FILE = 11,
	## A fault in the library. A world that it happened in can only be destroyed.
	INTERNAL = 12,
}

## One of these.
enum Axis {
	## +X
	X = 0,
	## +Y
	Y = 1,
	## +Z
	Z = 2,
	## -X
	MINUS_X = 3,
	## -Y
	MINUS_Y = 4,
	## -Z
	MINUS_Z = 5,
}

## One of these.
enum FramePreset {
	## The default: Y up, -Z forward, right-handed, metres.
	GLTF = 0,
	## The same as glTF's.
	GODOT = 1,
	## Y up, +Z forward, left-handed, metres.
	UNITY = 2,
	## Z up, +X forward, left-handed, centimetres.
	UNREAL = 3,
	## Z up, +Y forward, right-handed, metres.
	BLENDER = 4,
}

## One of these.
enum Model {
	## The default: a spinning regulation ball with drag and lift, which bounces, skids and
	## rolls.
	REALISTIC = 0,
	## A particle without spin, which bounces and slides.
	CLASSIC = 1,
	## For a scene: the model that it names itself.
	OF_SCENE = 4294967295,
}

## One of these.
enum Hazard {
	## The surface is in play.
	NONE = 0,
	## Touching it raises [code]EventKind.WATER[/code].
	WATER = 1,
	## Coming to rest on it raises [code]EventKind.OUT_OF_BOUNDS[/code].
	OUT_OF_BOUNDS = 2,
}

## One of these, or a surface that a course defines.
enum Surface {
	## The teeing ground.
	TEE = 0,
	## Mown turf.
	FAIRWAY = 1,
	## A putting green with a Stimp reading of 10 ft.
	GREEN = 2,
	## Long grass.
	ROUGH = 3,
	## Sand.
	BUNKER = 4,
	## A frozen lake.
	ICE = 5,
	## Mini-golf carpet.
	FELT = 6,
	## A mini-golf border.
	WALL = 7,
	## A paved cart path.
	PATH = 8,
	## A hazard as soon as a ball touches it.
	WATER = 9,
	## A hazard if a ball comes to rest on it.
	OUT_OF_BOUNDS = 10,
	## The nearly dead rim, wall and floor of a cup.
	CUP = 11,
	## The pin in a cup, which takes the pace off a putt.
	FLAGSTICK = 12,
	## A dry fairway, on which a flat landing runs far.
	FIRM_FAIRWAY = 13,
	## The collar of a green.
	FRINGE = 14,
	## The short rough beside a fairway.
	FIRST_CUT = 15,
	## Grass that buries a ball.
	DEEP_ROUGH = 16,
	## Bare, baked ground.
	HARDPAN = 17,
	## A tree's trunk.
	BARK = 18,
	## The first surface that a course defines. The others follow in order.
	FIRST_DEFINED = 64,
	## No surface.
	NONE = 4294967295,
}

## One of these.
enum StrokeKind {
	## The ball's motion, as it is given.
	VELOCITY = 0,
	## A launch monitor's figures. The lie changes them only with [code]from_lie[/code].
	LAUNCH = 1,
	## A club's impact, which the lie and the slope change.
	SWING = 2,
	## The same, with the head's speed and angles given.
	DELIVERY = 3,
}

## One of these.
enum Club {
	## "driver"
	DRIVER = 0,
	## "3-wood"
	WOOD_3 = 1,
	## "5-wood"
	WOOD_5 = 2,
	## "hybrid"
	HYBRID = 3,
	## "3-iron"
	IRON_3 = 4,
	## "4-iron"
	IRON_4 = 5,
	## "5-iron"
	IRON_5 = 6,
	## "6-iron"
	IRON_6 = 7,
	## "7-iron"
	IRON_7 = 8,
	## "8-iron"
	IRON_8 = 9,
	## "9-iron"
	IRON_9 = 10,
	## "pitching-wedge"
	PITCHING_WEDGE = 11,
	## "gap-wedge"
	GAP_WEDGE = 12,
	## "sand-wedge"
	SAND_WEDGE = 13,
	## "lob-wedge"
	LOB_WEDGE = 14,
	## "putter"
	PUTTER = 15,
}

## One of these: how deep a ball lies in grass or sand.
enum Sitting {
	## As is usual on that surface.
	NORMAL = 0,
	## It loses spin and little speed: from rough, a flier.
	UP = 1,
	## There is twice as much in the club's way.
	DOWN = 2,
}

## One of these.
enum Format {
	## [code]float[/code]
	F32 = 1,
	## [code]double[/code]
	F64 = 2,
	## [code]uint16_t[/code]
	U16 = 3,
	## [code]uint32_t[/code]
	U32 = 4,
}

## One of these.
enum Integrator {
	## Almeida's form of Euler's method, with half of the acceleration in the position. First
	## order.
	EULER = 0,
	## First order, as in general engines.
	SEMI_IMPLICIT_EULER = 1,
	## Stormer's form. Second order.
	VERLET = 2,
	## Second order.
	VELOCITY_VERLET = 3,
	## Fourth order, at four times the cost.
	RK4 = 4,
	## The default: error-controlled steps that span many ticks, so the tick rate changes no
	## path.
	ADAPTIVE = 5,
	## The textbook's form of Euler's method. First order.
	EXPLICIT_EULER = 6,
}

## One of these.
enum MotionState {
	## In the air, or just struck or placed.
	FLYING = 0,
	## Slipping over a surface.
	SLIDING = 1,
	## On a surface, without slip.
	ROLLING = 2,
	## Still, or carried by a moving obstacle.
	RESTING = 3,
	## In a cup, until it is placed or struck again.
	HOLED = 4,
}

## One of these. A later library may add kinds: ignore those that you do not know.
enum EventKind {
	## The ball struck a surface. Sustained contact raises none.
	IMPACT = 0,
	## The ball struck another. Each of the two gets an event.
	BALL_IMPACT = 1,
	## The ball came to rest.
	REST = 2,
	## The ball is in a cup for good.
	HOLED = 3,
	## The ball came to rest out of bounds, or fell off the course.
	OUT_OF_BOUNDS = 4,
	## The ball touched water.
	WATER = 5,
	## A moving obstacle squeezed the ball, and now passes through it.
	CRUSHED = 6,
	## The ball began to overlap a zone.
	ZONE_ENTER = 7,
	## The ball no longer overlaps a zone.
	ZONE_LEAVE = 8,
	## The ball entered a pipe. The velocity and spin after are those at its exit.
	PORTAL = 9,
}

## One of these.
enum Shape {
	## A solid box that reaches [code]half_extents[/code] to each side.
	BOX = 0,
	## A solid sphere of [code]radius[/code].
	SPHERE = 1,
	## Everything within [code]radius[/code] of a line that reaches [code]half_length[/code] up
	## and down: a post.
	CAPSULE = 2,
	## Any mesh, with the surfaces of its triangles.
	MESH = 3,
}

## One of these.
enum JointKind {
	## With a mass, it mirrors a body of your own physics engine. With none, it is no prop.
	NONE = 0,
	## It turns about the axis, as a spin along that axis would turn it. Its travel is in rad.
	HINGE = 1,
	## It moves along the axis. Its travel is a length.
	SLIDER = 2,
}

## One of these.
enum Repeat {
	## It stays at the last keyframe.
	ONCE = 0,
	## It starts again from time 0, with a jump if the first pose is another.
	LOOP = 1,
	## It plays backwards to time 0, and starts again.
	BACK_AND_FORTH = 2,
}

## One of these.
enum ObjectKind {
	## The id is a [code]BallId[/code].
	BALL = 0,
	## The id is a [code]CupId[/code].
	CUP = 1,
	## The id is a [code]ObstacleId[/code].
	OBSTACLE = 2,
	## The id is a [code]ZoneId[/code].
	ZONE = 3,
}

## One of these.
enum GoalKind {
	## Hole the ball with this stroke, at any risk.
	HOLE_OUT = 0,
	## Stop the ball on a place.
	STOP_AT = 1,
	## The best expected score under the player's errors. It may lay up, and wait for a moving
	## part.
	FEWEST_STROKES = 2,
}

## A part of the model that a fit changes.
enum FitPart {
	## The air law, which is judged by the carry.
	AIR = 0,
	## The head of one club, which is judged by the carry.
	CLUB = 1,
	## The surface that the shots landed on, which is judged by the total.
	TURF = 2,
}

## The room for a message, in bytes.
const MESSAGE_SIZE := 1020
## In a field that says so: the library's own value, in the frame's unit.
const DEFAULT := -1e30
## The room in [code]Air[/code] for the flight law's coefficients.
const LAW_SIZE := 32
## The triangle of the ground plane, a cup or a solid, which have none.
const TRIANGLE_NONE := 4294967295
## For [code]max_bounces[/code], [code]max_wall_bounces[/code] and
## [code]AimSearch.run[/code]: any number.
const UNLIMITED := 4294967295

## A status in a few words, for where there is no [code]Error[/code]. Never null.
static func status_message(status: Status) -> String:
	return GolfNative.invoke("status_message", [status, null], "")

## The library's version, in the form of [code]GP_VERSION[/code].
static func version() -> int:
	return GolfNative.invoke("version", [null], 0)

## Call [code]gp_check_version(GP_VERSION, &error)[/code] at start-up. It fails unless the
## header and the library are of the same version.
static func check_version(header_version: int) -> Error:
	return GolfNative.invoke("check_version", [header_version], FAILED)

## Changes whenever a release changes the bits of some result. Peers and replays should
## compare it.
static func physics_version() -> int:
	return GolfNative.invoke("physics_version", [null], 0)

## The name of a limit on input, such as [code]MAX_SPEED[/code], or null past the last. The
## order may change.
static func limit_name(index: int) -> String:
	return GolfNative.invoke("limit_name", [index, null], "")

## Reads a limit on input by its name, in SI units whatever the frame. Angles are in
## degrees.
static func get_limit(name: String) -> float:
	return GolfNative.invoke("get_limit", [name, null], 0.0)

## The pose, turned about its position by [code]rotation[/code]: the axis times the angle
## in radians. It holds in any frame. Unlike [code]sin[/code] and [code]cos[/code], it
## gives the same bits on every platform.
static func pose_turned(pose: Transform3D, rotation: Vector3) -> Transform3D:
	return GolfNative.invoke("pose_turned", [pose, rotation, null], Transform3D())

## A model's name in scene files, or null past the last model.
static func model_name(model: Model) -> String:
	return GolfNative.invoke("model_name", [model, null], "")

## A club's name in scene files, or null past the last club.
static func club_name(club: Club) -> String:
	return GolfNative.invoke("club_name", [club, null], "")

## An integrator's name in scene files, or null past the last integrator.
static func integrator_name(integrator: Integrator) -> String:
	return GolfNative.invoke("integrator_name", [integrator, null], "")

## A state's name, such as "rolling", or null past the last state.
static func motion_state_name(state: MotionState) -> String:
	return GolfNative.invoke("motion_state_name", [state, null], "")

## A kind's name, such as "ball-impact", or null past the last kind.
static func event_kind_name(kind: EventKind) -> String:
	return GolfNative.invoke("event_kind_name", [kind, null], "")

## Whether two spheres overlap. Touching counts.
static func spheres_overlap(a: Vector3, radius_a: float, b: Vector3, radius_b: float) -> bool:
	return GolfNative.invoke("spheres_overlap", [a, radius_a, b, radius_b, null], false)

## Flies a stroke over level ground with every integrator at each tick rate, and lists the
## trials by integrator and then by rate. [code]air[/code] may be null. [code]ball[/code]
## may be null.
static func study_integrators(stroke: Stroke, tick_rates: Array[float], air: Air = null, ball: BallProperties = null, frame: Frame = null) -> Array[IntegratorTrial]:
	var items: Array[IntegratorTrial] = []
	items.assign(GolfNative.invoke("study_integrators", [stroke, tick_rates, air, ball, frame, IntegratorTrial], []))
	return items


## A search for a stroke. It keeps its own copy of the world, which may go on or be
## destroyed. Its answer is the same however the work is sliced, and on any number of
## threads.
class AimSearch:
	var _handle: GolfHandle

	## Starts a search from the world as it is now, and plays its first trial. With a
	## [code]club_count[/code] of 0 the stroke is a putt given as a bare velocity; otherwise it
	## is a square swing of one of [code]clubs[/code]. [code]settings[/code] and
	## [code]scatter[/code] may be null.
	static func create(world: World, id: int, goal: Goal, clubs: Array[Club], settings: AimSettings = null, scatter: Scatter = null) -> AimSearch:
		return GolfNative.invoke("aim_search_create", [world, id, goal, clubs, settings, scatter, AimSearch], null)

	## As [code]AimSearch.create[/code], with a player's own shots and errors. With a
	## [code]club_count[/code] of 0 it uses the whole bag. [code]settings[/code] and
	## [code]scatter[/code] may be null. Of the scatter only the seed counts.
	static func create_for_player(world: World, id: int, goal: Goal, player: Player, clubs: Array[Club], settings: AimSettings = null, scatter: Scatter = null) -> AimSearch:
		return GolfNative.invoke("aim_search_create_for_player", [world, id, goal, player, clubs, settings, scatter, AimSearch], null)

	## Starts a search for the fewest strokes that plans by a map, whose cup, clubs and errors
	## it takes. [code]settings[/code] may be null.
	static func create_with_map(world: World, id: int, map: StrokeMap, settings: AimSettings = null) -> AimSearch:
		return GolfNative.invoke("aim_search_create_with_map", [world, id, map, settings, AimSearch], null)

	## Does the work of at most this many trial strokes, and says whether the search has
	## finished. [code]Golf.UNLIMITED[/code] finishes it. [code]batch[/code] may be null.
	func run(batch: Batch, trials: int) -> bool:
		return GolfNative.invoke("aim_search_run", [self, batch, trials, null], false)

	## Reads the best stroke so far. It plays that stroke to its end, which costs about one
	## trial. The keys are [code]stroke[/code] (Stroke), [code]aim[/code] (Aim).
	func get_best() -> Dictionary:
		return GolfNative.invoke("aim_search_get_best", [self, Stroke, Aim], {})


## Threads that share out independent strokes. Results have the same bits for any number of
## them. Wherever a function takes a batch, null means the caller's thread alone.
class Batch:
	var _handle: GolfHandle

	## Starts this many threads; 0 means one for each core. Asked for one, it starts none.
	static func create(threads: int) -> Batch:
		return GolfNative.invoke("batch_create", [threads, Batch], null)

	## How many threads share the work.
	func get_threads() -> int:
		return GolfNative.invoke("batch_get_threads", [self, null], 0)

	## Plays a stroke with a player's errors, for the [code]count[/code] trial numbers from
	## [code]first[/code] on. [code]scatter[/code] may be null.
	func disperse(world: World, id: int, stroke: Stroke, scatter: Scatter, first: int, count: int) -> Dispersion:
		return GolfNative.invoke("batch_disperse", [self, world, id, stroke, scatter, first, count, Dispersion], null)

	## Plays each stroke ahead on the course, and lists the results as plain structs, with no
	## handle or path for any. [code]positions[/code] is empty, or has the place from which
	## each is played. [code]settings[/code] may be null. Asked only for the count, it plays
	## nothing. A stroke whose numbers are refused does not stop the others: its shot gets the
	## status, and the call fails as the first such stroke did.
	func play(world: World, id: int, strokes: Array[Stroke], positions: Array[Vector3], settings: PredictionSettings = null) -> Array[PlayedShot]:
		var items: Array[PlayedShot] = []
		items.assign(GolfNative.invoke("batch_play", [self, world, id, strokes, positions, settings, PlayedShot], []))
		return items

	## Plays a player's swing [code]trials[/code] times, with the errors that [code]seed[/code]
	## chooses.
	func disperse_for(world: World, id: int, player: Player, club: Club, power: float, direction_deg: float, seed: int, trials: int) -> Dispersion:
		return GolfNative.invoke("batch_disperse_for", [self, world, id, player, club, power, direction_deg, seed, trials, Dispersion], null)

	## Maps the expected strokes to a cup for a ball such as this one, which takes seconds.
	## With a [code]club_count[/code] of 0 it uses the whole bag. [code]player[/code],
	## [code]settings[/code] and [code]scatter[/code] may be null. The scatter gives the seed,
	## and the errors if there is no player.
	func map_strokes(world: World, id: int, cup: int, clubs: Array[Club], player: Player = null, settings: MapSettings = null, scatter: Scatter = null) -> StrokeMap:
		return GolfNative.invoke("batch_map_strokes", [self, world, id, cup, clubs, player, settings, scatter, StrokeMap], null)

	## Starts the map that [code]Batch.map_strokes[/code] would make. [code]player[/code],
	## [code]settings[/code] and [code]scatter[/code] may be null.
	func start_map(world: World, id: int, cup: int, clubs: Array[Club], player: Player = null, settings: MapSettings = null, scatter: Scatter = null) -> MapSolver:
		return GolfNative.invoke("batch_start_map", [self, world, id, cup, clubs, player, settings, scatter, MapSolver], null)

	## Looks for the putt that holes a ball if it is struck now, by way of breaks, walls and
	## moving parts, and that best forgives [code]scatter[/code]. [code]settings[/code] and
	## [code]scatter[/code] may be null. The keys are [code]stroke[/code] (Stroke),
	## [code]aim[/code] (Aim).
	func aim_putt(world: World, id: int, cup: int, settings: AimSettings = null, scatter: Scatter = null) -> Dictionary:
		return GolfNative.invoke("batch_aim_putt", [self, world, id, cup, settings, scatter, Stroke, Aim], {})

	## Looks for the club, power and direction that stop a ball nearest [code]target[/code], in
	## this wind and from this lie. With a [code]club_count[/code] of 0 it tries every club.
	## [code]settings[/code] and [code]scatter[/code] may be null. The keys are
	## [code]stroke[/code] (Stroke), [code]aim[/code] (Aim).
	func aim_shot(world: World, id: int, target: Vector3, clubs: Array[Club], settings: AimSettings = null, scatter: Scatter = null) -> Dictionary:
		return GolfNative.invoke("batch_aim_shot", [self, world, id, target, clubs, settings, scatter, Stroke, Aim], {})

	## Finds the values with which a world would match some shots best. [code]measured[/code]
	## has what was measured of each of [code]strokes[/code]. [code]airs[/code] is empty for
	## the default air, or has one for all, or one for each. [code]settings[/code] may be null.
	func fit(world: World, strokes: Array[Stroke], measured: Array[MeasuredShot], airs: Array[Air], settings: FitSettings = null) -> Fit:
		return GolfNative.invoke("batch_fit", [self, world, strokes, measured, airs, settings, Fit], null)

	## A [Golf.Prediction] for each stroke. [param positions] has a start for each, or is empty.
	func predict(world: World, id: int, strokes: Array[Stroke], settings: PredictionSettings = null, positions: Array[Vector3] = []) -> Array:
		return GolfNative.invoke("batch_predict", [self, world, id, strokes, settings, positions, Prediction], [])

	## A [Golf.Flight] for each stroke, with no course. There may be no air, one, or one for each stroke.
	func fly(strokes: Array[Stroke], airs: Array[Air] = [], ball: BallProperties = null) -> Array:
		return GolfNative.invoke("batch_fly", [self, strokes, airs, ball, Flight], [])

	## As [method fly], with a [Golf.Shot] to rest on level [param ground], which is a fairway by default.
	func play_level(strokes: Array[Stroke], airs: Array[Air] = [], ball: BallProperties = null, ground: SurfaceProperties = null) -> Array:
		return GolfNative.invoke("batch_play_level", [self, strokes, airs, ball, ground, Shot], [])


## Fixed geometry in a frame. It never changes, and threads may share it. Its worlds keep
## what they need, so it may be destroyed before them.
class Course:
	var _handle: GolfHandle

	## Makes a course like [code]source[/code], less [code]remove_count[/code] meshes from the
	## one at [code]first[/code]. [code]meshes[/code] take their places, and any that are left
	## over come last. The two courses share all other meshes, so a small change takes little
	## time and memory.
	func create_edited(first: int, remove_count: int, meshes: Array[CollisionMesh]) -> Course:
		return GolfNative.invoke("course_create_edited", [self, first, remove_count, meshes, Course], null)

	## Reads the course's frame.
	func get_frame() -> Frame:
		return GolfNative.invoke("course_get_frame", [self, Frame], null)

	## Reads the endless plane's surface, which is [code]Surface.NONE[/code] if there is none,
	## and its height. The keys are [code]surface[/code] (Surface), [code]height[/code]
	## (float).
	func get_ground() -> Dictionary:
		return GolfNative.invoke("course_get_ground", [self, null, null], {})

	## Lists the triangles that have an area, in no stated order.
	func get_triangles() -> Array[Triangle]:
		var items: Array[Triangle] = []
		items.assign(GolfNative.invoke("course_get_triangles", [self, Triangle], []))
		return items

	## Lists every surface: the presets, then those that the course defines.
	func get_surfaces() -> Array[Surface]:
		var items: Array[Surface] = []
		items.assign(GolfNative.invoke("course_get_surfaces", [self, null], []))
		return items

	## Reads a surface's name, which lasts as long as [code]course[/code].
	func get_surface_name(surface: Surface) -> String:
		return GolfNative.invoke("course_get_surface_name", [self, surface, null], "")

	## Finds the surface with this name, ignoring case.
	func find_surface(name: String) -> Surface:
		return GolfNative.invoke("course_find_surface", [self, name, null], 0)

	## Makes a new handle to a world's course. No geometry is copied.
	static func create_from_world(world: World) -> Course:
		return GolfNative.invoke("course_create_from_world", [world, Course], null)

	## [param surfaces] get the ids from [constant FIRST_DEFINED] on. [param names] has one for each, or is empty.
	static func create(meshes: Array, def := CourseDef.new(), surfaces := [], names := PackedStringArray()) -> Course:
		return GolfNative.invoke("course_create", [meshes, surfaces, names, def, Course], null)


## The values that match some measured shots best, and their errors. It does not need its
## world.
class Fit:
	var _handle: GolfHandle

	## Gives the fitted values as a piece of a scene file, for [code]World.apply_fit[/code] or
	## to save. The text lasts as long as the fit, and is empty if the shots said nothing about
	## any part.
	func get_text() -> String:
		return GolfNative.invoke("fit_get_text", [self, null], "")

	## Lists the errors of each fitted part on each table that says something about it.
	func get_scores() -> Array[FitScore]:
		var items: Array[FitScore] = []
		items.assign(GolfNative.invoke("fit_get_scores", [self, FitScore], []))
		return items


## Makes a map a round at a time, so that a game can show progress or give up. It keeps its
## own copy of the world.
class MapSolver:
	var _handle: GolfHandle

	## Plans one round of up to 512 cells, and gives the share of the work that is done. That
	## is 1 only when no round is left. [code]batch[/code] may be null.
	func run(batch: Batch = null) -> float:
		return GolfNative.invoke("map_solver_run", [self, batch, null], 0.0)

	## Plans any rounds that are left, and gives the map. [code]batch[/code] may be null.
	func finish(batch: Batch = null) -> StrokeMap:
		return GolfNative.invoke("map_solver_finish", [self, batch, StrokeMap], null)


## Checked triangles, each with a surface. It never changes, and threads may share it.
## Courses and obstacles take what they need from it, so it may be destroyed before them.
## It keeps the tree that the first of them builds, so a course that is made again from the
## same handles costs little.
class CollisionMesh:
	var _handle: GolfHandle

	## Makes a copy that is scaled about its origin, then turned and moved to
	## [code]pose[/code], with its own tag.
	func create_transformed(scale: float, pose: Transform3D, tag: int) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_transformed", [self, scale, pose, tag, CollisionMesh], null)

	## Makes a copy under your engine's transform, given by the columns of its matrix, with its
	## own tag. The matrix may scale, shear and mirror. It fails if no triangle is left with an
	## area.
	func create_placed(x_axis: Vector3, y_axis: Vector3, z_axis: Vector3, origin: Vector3, tag: int) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_placed", [self, x_axis, y_axis, z_axis, origin, tag, CollisionMesh], null)

	## Makes a copy in which each face that slopes more than [code]over_deg[/code] has
	## [code]surface[/code]. [code]up[/code] is in the axes of the vertices. A height field
	## becomes a list of triangles by this.
	func create_with_steep(over_deg: float, up: Vector3, surface: Surface) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_with_steep", [self, over_deg, up, surface, CollisionMesh], null)

	## Makes a copy that is in a collision group from 0 to 31, and whose faces slide at
	## [code]surface_velocity[/code] as a conveyor's do. That velocity turns with the mesh.
	func create_with_traits(group: int, surface_velocity: Vector3) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_with_traits", [self, group, surface_velocity, CollisionMesh], null)

	## Lists the triangles, in the order in which events number them.
	func get_triangles() -> Array[Triangle]:
		var items: Array[Triangle] = []
		items.assign(GolfNative.invoke("mesh_get_triangles", [self, Triangle], []))
		return items

	## Measures a mesh and counts its defects.
	func get_report() -> MeshReport:
		return GolfNative.invoke("mesh_get_report", [self, MeshReport], null)

	## Makes a box that reaches [code]half_extents[/code] to each side of the origin.
	static func create_box(half_extents: Vector3, surface: Surface, frame: Frame = null) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_box", [half_extents, surface, frame, CollisionMesh], null)

	## Makes a sphere about the origin, with 64 sides round its equator.
	static func create_sphere(radius: float, surface: Surface, frame: Frame = null) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_sphere", [radius, surface, frame, CollisionMesh], null)

	## Makes everything within [code]radius[/code] of a line that reaches
	## [code]half_length[/code] up and down, with 256 sides.
	static func create_capsule(radius: float, half_length: float, surface: Surface, frame: Frame = null) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_capsule", [radius, half_length, surface, frame, CollisionMesh], null)

	## Makes a cylinder that reaches [code]half_length[/code] up and down, with 256 sides.
	static func create_cylinder(radius: float, half_length: float, surface: Surface, frame: Frame = null) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_cylinder", [radius, half_length, surface, frame, CollisionMesh], null)

	## Makes the convex hull of the points. If they lie in one plane, it is a polygon.
	static func create_convex_hull(points: Array[Vector3], surface: Surface, frame: Frame = null) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_convex_hull", [points, surface, frame, CollisionMesh], null)

	## Makes a mesh of a file, with one surface for each of its materials, or a single one for
	## all. A file keeps its own coordinates, which [code]scale[/code] turns into metres. Its
	## +Y becomes the frame's up, and its -Z the frame's forward.
	static func create_from_file(file: MeshFile, surfaces: Array[Surface], scale: float, frame: Frame = null) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_from_file", [file, surfaces, scale, frame, CollisionMesh], null)

	## Three indices make a triangle. [param surfaces] has one for each, or is empty for that of [param def].
	static func create(vertices: PackedVector3Array, indices: PackedInt32Array, def := MeshDef.new(), surfaces := PackedInt32Array()) -> CollisionMesh:
		return GolfNative.invoke("mesh_create", [vertices, indices, surfaces, def, CollisionMesh], null)

	## Heights go row after row. [param surfaces] has one for each cell, or is empty for that of [param def].
	static func create_from_height_field(heights: PackedFloat32Array, def: HeightFieldDef, surfaces := PackedInt32Array()) -> CollisionMesh:
		return GolfNative.invoke("mesh_create_from_height_field", [heights, surfaces, def, CollisionMesh], null)


## A mesh file that was read, with the names of its materials and parts.
class MeshFile:
	var _handle: GolfHandle

	## Reads an OBJ, glTF or GLB file from disk.
	static func open(path: String) -> MeshFile:
		return GolfNative.invoke("mesh_file_open", [path, MeshFile], null)

	## Reads first in [code]files[/code] from memory, and touches no disk. The other files are
	## a glTF's buffers, whose paths start with the same folder as its own. The keys of
	## [code]files[/code] are paths, and its values are bytes.
	static func read(files: Dictionary) -> MeshFile:
		return GolfNative.invoke("mesh_file_read", [files, MeshFile], null)

	## Lists the materials in use; "" stands for none. The names last until the file changes.
	func get_materials() -> PackedStringArray:
		return GolfNative.invoke("mesh_file_get_materials", [self, null], [])

	## Lists the nodes, objects and groups. The names last as long as the file.
	func get_parts() -> PackedStringArray:
		return GolfNative.invoke("mesh_file_get_parts", [self, null], [])

	## Leaves out the parts with these names, and their children. A material may go with them.
	func skip(names: PackedStringArray) -> Error:
		return GolfNative.invoke("mesh_file_skip", [self, names], FAILED)


## A golfer: the mean and the covariance of each club's launch, and a putter with errors of
## its own. Errors grow with part swings and bad lies. Threads may share it while nothing
## changes it.
class Player:
	var _handle: GolfHandle

	## Makes a player who putts as a tour player does, and has no other club yet.
	static func create() -> Player:
		return GolfNative.invoke("player_create", [Player], null)

	## Makes an average player on the PGA Tour, with every club.
	static func create_tour() -> Player:
		return GolfNative.invoke("player_create_tour", [Player], null)

	## Makes the player of a scene. A player's file, as [code]golfphys player[/code] prints it,
	## is such a scene.
	static func create_from_scene(scene: Scene) -> Player:
		return GolfNative.invoke("player_create_from_scene", [scene, Player], null)

	## Adds a full swing that a monitor measured, with positive to the right of the aim. From a
	## club's fifth shot on, it is in the bag with the pattern of those shots alone.
	func add_shot(club: Club, speed_mps: float, launch_deg: float, direction_deg: float, spin_rpm: float, spin_axis_deg: float) -> Error:
		return GolfNative.invoke("player_add_shot", [self, club, speed_mps, launch_deg, direction_deg, spin_rpm, spin_axis_deg], FAILED)

	## Sets the standard deviations of a putt's direction, and of its speed as a share of it.
	func set_putting(direction_deg: float, speed: float) -> Error:
		return GolfNative.invoke("player_set_putting", [self, direction_deg, speed], FAILED)

	## Lists the clubs in the bag, from the longest to the putter.
	func get_clubs() -> Array[Club]:
		var items: Array[Club] = []
		items.assign(GolfNative.invoke("player_get_clubs", [self, null], []))
		return items


## What a stroke will do if the game changes nothing meanwhile. It does not need its world.
class Prediction:
	var _handle: GolfHandle

	## Lists a point for each tick and each change of contact.
	func get_path() -> Array[PathPoint]:
		var items: Array[PathPoint] = []
		items.assign(GolfNative.invoke("prediction_get_path", [self, PathPoint], []))
		return items

	## Lists the ball's own events.
	func get_events() -> Array[BallEvent]:
		var items: Array[BallEvent] = []
		items.assign(GolfNative.invoke("prediction_get_events", [self, BallEvent], []))
		return items

	## Reads the ball at the end.
	func get_end() -> Ball:
		return GolfNative.invoke("prediction_get_end", [self, Ball], null)

	## Reads the stroke's figures.
	func get_summary() -> ShotSummary:
		return GolfNative.invoke("prediction_get_summary", [self, ShotSummary], null)


## A scene that was read. It never changes, and threads may share it. A scene keeps its own
## coordinates: its +Y becomes the frame's up, and its -Z the frame's forward.
class Scene:
	var _handle: GolfHandle

	## Reads a scene file, and the mesh files that it names. [code]model[/code] may be
	## [code]Model.OF_SCENE[/code].
	static func open(path: String, model: Model, frame: Frame = null) -> Scene:
		return GolfNative.invoke("scene_open", [path, model, frame, Scene], null)

	## Reads the scene first in [code]files[/code] from memory, and touches no disk. The other
	## files are those that it needs, whose paths start with the same folder as its own. The
	## keys of [code]files[/code] are paths, and its values are bytes.
	static func read(files: Dictionary, model: Model, frame: Frame = null) -> Scene:
		return GolfNative.invoke("scene_read", [files, model, frame, Scene], null)

	## Makes the built-in par 5, with a ball on the tee. Its shape may change between releases.
	static func create_built_in(model: Model, frame: Frame = null) -> Scene:
		return GolfNative.invoke("scene_create_built_in", [model, frame, Scene], null)

	## Lists every file that was read: what to watch in order to reload. The scene owns the
	## names.
	func get_files() -> PackedStringArray:
		return GolfNative.invoke("scene_get_files", [self, null], [])


## The expected strokes from every place on a hole, with the best club and aim. It never
## changes, does not need its world, and threads may share it.
class StrokeMap:
	var _handle: GolfHandle

	## Interpolates the strokes that the hole takes from a place, or gives 0 if none are known
	## there. Cells of other surfaces than [code]lie[/code] do not count, unless that is
	## [code]Surface.NONE[/code].
	func get_expected_strokes(place: Vector3, lie: Surface) -> float:
		return GolfNative.invoke("stroke_map_get_expected_strokes", [self, place, lie, null], 0.0)

	## Reads the cell that is nearest to a place.
	func get_cell_at(place: Vector3) -> MapCell:
		return GolfNative.invoke("stroke_map_get_cell_at", [self, place, MapCell], null)

	## Lists every cell, row by row.
	func get_cells() -> Array[MapCell]:
		var items: Array[MapCell] = []
		items.assign(GolfNative.invoke("stroke_map_get_cells", [self, MapCell], []))
		return items


## All that can change in play on a course: balls, air, surface values, cups, obstacles and
## zones.
class World:
	var _handle: GolfHandle

	## Reads the settings.
	func get_settings() -> WorldSettings:
		return GolfNative.invoke("world_get_settings", [self, WorldSettings], null)

	## Changes the settings, all but the model.
	func set_settings(settings: WorldSettings) -> Error:
		return GolfNative.invoke("world_set_settings", [self, settings], FAILED)

	## Makes an empty world in the course's frame, with the default air. [code]settings[/code]
	## may be null.
	static func create(course: Course, settings: WorldSettings = null) -> World:
		return GolfNative.invoke("world_create", [course, settings, World], null)

	## Makes a world that plays on from here as [code]source[/code] would, with the same ids.
	func create_copy() -> World:
		return GolfNative.invoke("world_create_copy", [self, World], null)

	## Goes on playing on another course, as a level editor needs. Balls, cups, obstacles,
	## zones, surface values and all ids stay. Resting balls wake, and cups settle on the new
	## ground. The course must have the same frame, and begin by defining the same surfaces. It
	## may leave out the last ones, if no cup, obstacle or waiting event has them.
	func set_course(course: Course) -> Error:
		return GolfNative.invoke("world_set_course", [self, course], FAILED)

	## Plays the whole ticks that a frame of this many seconds makes due. What is left over
	## goes to the next frame, and sets the time that the poses show.
	func advance(frame_seconds: float) -> Error:
		return GolfNative.invoke("world_advance", [self, frame_seconds], FAILED)

	## Plays one tick.
	func step() -> Error:
		return GolfNative.invoke("world_step", [self], FAILED)

	## Plays one tick of a length that you choose, of at most a second.
	func step_by(seconds: float) -> Error:
		return GolfNative.invoke("world_step_by", [self, seconds], FAILED)

	## Reads the time, the tick count, and whether everything has come to rest.
	func get_progress() -> Progress:
		return GolfNative.invoke("world_get_progress", [self, Progress], null)

	## Hashes every ball's position, velocity, spin and state, for peers to see that they are
	## in step.
	func get_state_hash() -> int:
		return GolfNative.invoke("world_get_state_hash", [self, null], 0)

	## Hashes all that decides what happens next: the course, the settings, the air, and every
	## cup, obstacle, zone and ball. How time was sliced into frames plays no part, nor do
	## waiting events.
	func get_world_hash() -> int:
		return GolfNative.invoke("world_get_world_hash", [self, null], 0)

	## Reads the air.
	func get_air() -> Air:
		return GolfNative.invoke("world_get_air", [self, Air], null)

	## Changes the air. It is cheap enough for every frame.
	func set_air(air: Air) -> Error:
		return GolfNative.invoke("world_set_air", [self, air], FAILED)

	## Reads the wind at a time in s and at a height, gusts included: what a flag should show.
	func get_wind(time: float, height: float) -> Vector3:
		return GolfNative.invoke("world_get_wind", [self, time, height, null], Vector3())

	## Reads the values behind a surface.
	func get_surface(surface: Surface) -> SurfaceProperties:
		return GolfNative.invoke("world_get_surface", [self, surface, SurfaceProperties], null)

	## Changes a surface in this world. A resting ball that it no longer holds sets off.
	func set_surface(surface: Surface, properties: SurfaceProperties) -> Error:
		return GolfNative.invoke("world_set_surface", [self, surface, properties], FAILED)

	## Takes the air law, the club heads and the surfaces from the text that [code]golfphys
	## fit[/code] prints.
	func apply_fit(text: String) -> Error:
		return GolfNative.invoke("world_apply_fit", [self, text], FAILED)

	## Gives a stroke the head that its club has in this world, for a call that takes no world,
	## such as [code]gp_batch_fly[/code]. A swing whose head a fit has replaced becomes a
	## delivery.
	func with_club_head(stroke: Stroke) -> Stroke:
		return GolfNative.invoke("world_with_club_head", [self, stroke, Stroke], null)

	## Makes the scene's world at time 0. It lists its balls and cups in the file's order.
	static func create_from_scene(scene: Scene) -> World:
		return GolfNative.invoke("world_create_from_scene", [scene, World], null)

	## Adds a ball with its centre at [code]position[/code], not moving. One that overlaps the
	## course is lifted out of it. [code]properties[/code] may be null.
	func add_ball(position: Vector3, properties: BallProperties = null) -> int:
		return GolfNative.invoke("world_add_ball", [self, position, properties, null], 0)

	## Removes a ball. Its events that are waiting stay.
	func remove_ball(id: int) -> Error:
		return GolfNative.invoke("world_remove_ball", [self, id], FAILED)

	## Lists every ball, in the order in which they were added unless some were removed.
	func get_balls() -> Array[int]:
		var items: Array[int] = []
		items.assign(GolfNative.invoke("world_get_balls", [self, null], []))
		return items

	## Reads a ball as it is at the end of the last tick.
	func get_ball(id: int) -> Ball:
		return GolfNative.invoke("world_get_ball", [self, id, Ball], null)

	## Reads a ball at a time within the last tick. Other times give that tick's start or end.
	func get_ball_at(id: int, time: float) -> Ball:
		return GolfNative.invoke("world_get_ball_at", [self, id, time, Ball], null)

	## Reads where to draw a ball. After [code]World.advance[/code] this is one tick behind the
	## frames' time, so that it moves smoothly at any frame rate.
	func get_pose(id: int) -> Transform3D:
		return GolfNative.invoke("world_get_pose", [self, id, null], Transform3D())

	## Reads a ball's properties.
	func get_ball_properties(id: int) -> BallProperties:
		return GolfNative.invoke("world_get_ball_properties", [self, id, BallProperties], null)

	## Changes a ball: its size, its bounce, or what it passes through.
	func set_ball_properties(id: int, properties: BallProperties) -> Error:
		return GolfNative.invoke("world_set_ball_properties", [self, id, properties], FAILED)

	## Gives a ball another radius, and the mass that keeps its density: a power-up that
	## shrinks or grows it.
	func resize_ball(id: int, radius: float) -> Error:
		return GolfNative.invoke("world_resize_ball", [self, id, radius], FAILED)

	## Strikes a ball where it is, whatever its motion was. The classic model drops the spin.
	func strike(id: int, stroke: Stroke) -> Error:
		return GolfNative.invoke("world_strike", [self, id, stroke], FAILED)

	## Puts a ball at [code]position[/code], not moving, as for a drop or the next tee.
	func place(id: int, position: Vector3) -> Error:
		return GolfNative.invoke("world_place", [self, id, position], FAILED)

	## Moves a ball within a stroke, as a pipe does. It keeps its spin, and the place that it
	## is put back to.
	func teleport(id: int, position: Vector3, velocity: Vector3) -> Error:
		return GolfNative.invoke("world_teleport", [self, id, position, velocity], FAILED)

	## Adds an impulse through a ball's centre, in kg times the frame's velocity, as a booster
	## does.
	func apply_impulse(id: int, impulse: Vector3) -> Error:
		return GolfNative.invoke("world_apply_impulse", [self, id, impulse], FAILED)

	## Sets a ball's velocity within a stroke. It keeps its spin and its put-back place.
	func set_ball_velocity(id: int, velocity: Vector3) -> Error:
		return GolfNative.invoke("world_set_ball_velocity", [self, id, velocity], FAILED)

	## Sets a ball's spin within a stroke, in rad/s. It keeps its velocity and its put-back
	## place. The classic model drops the spin.
	func set_ball_spin(id: int, spin: Vector3) -> Error:
		return GolfNative.invoke("world_set_ball_spin", [self, id, spin], FAILED)

	## Reads where a ball goes back to from water or out of bounds. On an obstacle, that place
	## moves with it.
	func get_put_back_place(id: int) -> Vector3:
		return GolfNative.invoke("world_get_put_back_place", [self, id, null], Vector3())

	## Changes where a ball is put back to, until it is next struck or placed: a checkpoint or
	## a drop zone.
	func set_put_back_place(id: int, position: Vector3) -> Error:
		return GolfNative.invoke("world_set_put_back_place", [self, id, position], FAILED)

	## Takes all that are waiting, oldest first.
	func drain_events() -> Array[BallEvent]:
		var items: Array[BallEvent] = []
		items.assign(GolfNative.invoke("world_drain_events", [self, BallEvent], []))
		return items

	## Adds a cup. The course is not rebuilt, so moving the pin is cheap.
	func add_cup(cup: Cup) -> int:
		return GolfNative.invoke("world_add_cup", [self, cup, null], 0)

	## Removes a cup. A ball that is holed in it stays there until it is placed.
	func remove_cup(id: int) -> Error:
		return GolfNative.invoke("world_remove_cup", [self, id], FAILED)

	## Lists every cup.
	func get_cups() -> Array[int]:
		var items: Array[int] = []
		items.assign(GolfNative.invoke("world_get_cups", [self, null], []))
		return items

	## Reads a cup, where it has settled on the ground and where its obstacle has carried it.
	func get_cup(id: int) -> Cup:
		return GolfNative.invoke("world_get_cup", [self, id, Cup], null)

	## Reads where to draw a cup, at the same time as [code]World.get_pose[/code] shows: the
	## centre of its rim, and how its obstacle has turned it.
	func get_cup_pose(id: int) -> Transform3D:
		return GolfNative.invoke("world_get_cup_pose", [self, id, null], Transform3D())

	## Adds an obstacle, which moves steadily from now on. [code]mesh[/code] is for
	## [code]Shape.MESH[/code], and otherwise null.
	func add_obstacle(def: ObstacleDef, mesh: CollisionMesh = null) -> int:
		return GolfNative.invoke("world_add_obstacle", [self, def, mesh, null], 0)

	## Adds an obstacle whose shape is several meshes, in any order, in place of the shape of
	## [code]def[/code]. Events and hits give the tag of the mesh that was touched, unless that
	## is 0. A restore finds shapes by their geometry, so tag the meshes of equal obstacles
	## alike.
	func add_compound_obstacle(def: ObstacleDef, meshes: Array[CollisionMesh]) -> int:
		return GolfNative.invoke("world_add_compound_obstacle", [self, def, meshes, null], 0)

	## Removes an obstacle and the cups in it. A ball that rests on it falls.
	func remove_obstacle(id: int) -> Error:
		return GolfNative.invoke("world_remove_obstacle", [self, id], FAILED)

	## Lists every obstacle.
	func get_obstacles() -> Array[int]:
		var items: Array[int] = []
		items.assign(GolfNative.invoke("world_get_obstacles", [self, null], []))
		return items

	## Reads an obstacle as it is at the end of the last tick.
	func get_obstacle(id: int) -> Obstacle:
		return GolfNative.invoke("world_get_obstacle", [self, id, Obstacle], null)

	## Reads where to draw an obstacle, at the same time as [code]World.get_pose[/code] shows.
	func get_obstacle_pose(id: int) -> Transform3D:
		return GolfNative.invoke("world_get_obstacle_pose", [self, id, null], Transform3D())

	## Lists an obstacle's triangles about its own origin. A solid has none.
	func get_obstacle_triangles(id: int) -> Array[Triangle]:
		var items: Array[Triangle] = []
		items.assign(GolfNative.invoke("world_get_obstacle_triangles", [self, id, Triangle], []))
		return items

	## Switches an obstacle on or off. While it is off, balls and rays pass through it.
	func set_obstacle_enabled(id: int, enabled: bool) -> Error:
		return GolfNative.invoke("world_set_obstacle_enabled", [self, id, enabled], FAILED)

	## Puts an obstacle in a collision group, from 0 to 31.
	func set_obstacle_group(id: int, group: int) -> Error:
		return GolfNative.invoke("world_set_obstacle_group", [self, id, group], FAILED)

	## Lets balls pass through an obstacle in a direction in its own axes, or in none if that
	## is zero.
	func set_obstacle_one_way(id: int, direction: Vector3) -> Error:
		return GolfNative.invoke("world_set_obstacle_one_way", [self, id, direction], FAILED)

	## Starts, stops or reverses a conveyor. The velocity is in the obstacle's own axes.
	func set_obstacle_surface_velocity(id: int, velocity: Vector3) -> Error:
		return GolfNative.invoke("world_set_obstacle_surface_velocity", [self, id, velocity], FAILED)

	## Reads where a prop is along its joint, at the end of the last tick.
	func get_prop_state(id: int) -> PropState:
		return GolfNative.invoke("world_get_prop_state", [self, id, PropState], null)

	## Puts a prop at a [code]travel[/code] with a [code]rate[/code], as when a plunger is
	## drawn back or a hole is reset. It strikes nothing on the way there.
	func set_prop_state(id: int, travel: float, rate: float) -> Error:
		return GolfNative.invoke("world_set_prop_state", [self, id, travel, rate], FAILED)

	## Gives a prop with no joint the pose and the velocities of its body in your own physics
	## engine. [code]velocity[/code] is that of the centre of mass. In each step of that
	## engine, call this, then [code]World.advance[/code], then apply what
	## [code]World.take_prop_impulse[/code] gives, and then let it step.
	func sync_prop(id: int, pose: Transform3D, velocity: Vector3, angular_velocity: Vector3) -> Error:
		return GolfNative.invoke("world_sync_prop", [self, id, pose, velocity, angular_velocity], FAILED)

	## Takes all that balls have given a prop with no joint since the last call: their impacts,
	## and the weight of those that roll or rest on it.
	func take_prop_impulse(id: int) -> PropImpulse:
		return GolfNative.invoke("world_take_prop_impulse", [self, id, PropImpulse], null)

	## Adds a zone. A ball that is already in it enters at the next tick.
	func add_zone(def: ZoneDef) -> int:
		return GolfNative.invoke("world_add_zone", [self, def, null], 0)

	## Changes a zone's size and effects, as when a fan is switched on. The balls in it stay in
	## it. It keeps its pose and its motion, which [code]World.move_zone_to[/code] changes.
	func set_zone(id: int, def: ZoneDef) -> Error:
		return GolfNative.invoke("world_set_zone", [self, id, def], FAILED)

	## Removes a zone. The balls in it raise no event.
	func remove_zone(id: int) -> Error:
		return GolfNative.invoke("world_remove_zone", [self, id], FAILED)

	## Lists every zone.
	func get_zones() -> Array[int]:
		var items: Array[int] = []
		items.assign(GolfNative.invoke("world_get_zones", [self, null], []))
		return items

	## Reads a zone as it is at the end of the last tick.
	func get_zone(id: int) -> Zone:
		return GolfNative.invoke("world_get_zone", [self, id, Zone], null)

	## Reads where to draw a zone, at the same time as [code]World.get_pose[/code] shows.
	func get_zone_pose(id: int) -> Transform3D:
		return GolfNative.invoke("world_get_zone_pose", [self, id, null], Transform3D())

	## Gives an obstacle a motion that begins now. Predictions see all of it.
	## [code]keyframes[/code] may be null.
	func set_obstacle_motion(id: int, motion: MotionDef, keyframes: Array[MotionKey]) -> Error:
		return GolfNative.invoke("world_set_obstacle_motion", [self, id, motion, keyframes], FAILED)

	## Moves an obstacle steadily from now on. It turns about its origin, in rad/s.
	func set_obstacle_velocity(id: int, velocity: Vector3, angular_velocity: Vector3) -> Error:
		return GolfNative.invoke("world_set_obstacle_velocity", [self, id, velocity, angular_velocity], FAILED)

	## Moves an obstacle steadily to [code]target[/code] in this many seconds, by the shorter
	## turn, and stops it there. With 0 seconds it jumps, and strikes nothing on the way. To
	## pose it each frame, call this and then [code]World.advance[/code] with the same seconds:
	## it then has its true velocity at any frame rate.
	func move_obstacle_to(id: int, target: Transform3D, seconds: float) -> Error:
		return GolfNative.invoke("world_move_obstacle_to", [self, id, target, seconds], FAILED)

	## As [code]World.move_obstacle_to[/code], but it goes on past [code]target[/code] at the
	## same velocities until the next call. So a prediction does not see a sliding door stand
	## still.
	func move_obstacle_through(id: int, target: Transform3D, seconds: float) -> Error:
		return GolfNative.invoke("world_move_obstacle_through", [self, id, target, seconds], FAILED)

	## Gives a zone a motion that begins now. Predictions see all of it. [code]keyframes[/code]
	## may be null.
	func set_zone_motion(id: int, motion: MotionDef, keyframes: Array[MotionKey]) -> Error:
		return GolfNative.invoke("world_set_zone_motion", [self, id, motion, keyframes], FAILED)

	## As [code]World.move_obstacle_to[/code], for a zone.
	func move_zone_to(id: int, target: Transform3D, seconds: float) -> Error:
		return GolfNative.invoke("world_move_zone_to", [self, id, target, seconds], FAILED)

	## As [code]World.move_obstacle_through[/code], for a zone.
	func move_zone_through(id: int, target: Transform3D, seconds: float) -> Error:
		return GolfNative.invoke("world_move_zone_through", [self, id, target, seconds], FAILED)

	## As [code]World.move_obstacle_through[/code], for a pose from another clock than the one
	## that calls [code]World.advance[/code], such as the host engine's fixed step. The move
	## begins [code]delay[/code] seconds after the last frame ended, and earlier moves hold
	## until then. Call it after each step, with the step's length as [code]seconds[/code] and
	## the time from the end of the last frame to the end of the step as [code]delay[/code].
	func queue_obstacle_move(id: int, target: Transform3D, delay: float, seconds: float) -> Error:
		return GolfNative.invoke("world_queue_obstacle_move", [self, id, target, delay, seconds], FAILED)

	## Gives the last pose that a move gave an obstacle. After a restore, this is where a game
	## puts an object that it moves itself.
	func get_obstacle_target(id: int) -> Target:
		return GolfNative.invoke("world_get_obstacle_target", [self, id, Target], null)

	## As [code]World.queue_obstacle_move[/code], for a zone.
	func queue_zone_move(id: int, target: Transform3D, delay: float, seconds: float) -> Error:
		return GolfNative.invoke("world_queue_zone_move", [self, id, target, delay, seconds], FAILED)

	## As [code]World.get_obstacle_target[/code], for a zone.
	func get_zone_target(id: int) -> Target:
		return GolfNative.invoke("world_get_zone_target", [self, id, Target], null)

	## Gives an object a key of the game's own, such as a network id. Snapshots hold the keys,
	## so after a restore [code]World.find_key[/code] gives each of the game's objects its new
	## id. A key names one object and an object has one key, so this replaces any earlier use
	## of either.
	func set_key(kind: ObjectKind, id: int, key: int) -> Error:
		return GolfNative.invoke("world_set_key", [self, kind, id, key], FAILED)

	## Gives the id of the object of this kind that has the key, or 0.
	func find_key(kind: ObjectKind, key: int) -> int:
		return GolfNative.invoke("world_find_key", [self, kind, key, null], 0)

	## Lists what a ball now touches, other balls aside.
	func get_contacts(id: int) -> Array[Contact]:
		var items: Array[Contact] = []
		items.assign(GolfNative.invoke("world_get_contacts", [self, id, Contact], []))
		return items

	## Lists the triangles that a ball is being tested against, without surfaces, for a debug
	## view.
	func get_nearby_triangles(id: int) -> Array[Triangle]:
		var items: Array[Triangle] = []
		items.assign(GolfNative.invoke("world_get_nearby_triangles", [self, id, Triangle], []))
		return items

	## Finds the first thing that a ray meets within [code]length[/code], which may be
	## infinite. It sees the course, cups and enabled obstacles, and no balls or zones.
	## [code]direction[/code] need not be a unit vector.
	func cast_ray(origin: Vector3, direction: Vector3, length: float) -> Hit:
		return GolfNative.invoke("world_cast_ray", [self, origin, direction, length, Hit], null)

	## As [code]World.cast_ray[/code], for a sphere: it finds where a dropped ball would lie,
	## and keeps a camera clear of walls. A sphere that rests on the ground and goes along it
	## does not meet that ground.
	func cast_sphere(origin: Vector3, direction: Vector3, length: float, radius: float) -> Hit:
		return GolfNative.invoke("world_cast_sphere", [self, origin, direction, length, radius, Hit], null)

	## As [code]World.cast_sphere[/code], through a filter. With a radius of 0 it is a ray.
	## [code]filter[/code] may be null.
	func cast(origin: Vector3, direction: Vector3, length: float, radius: float, filter: CastFilter = null) -> Hit:
		return GolfNative.invoke("world_cast", [self, origin, direction, length, radius, filter, Hit], null)

	## The force law in flight: how a ball would move if it had this position, velocity and
	## spin at the world's [code]time[/code]. Gravity, the air, the wind and the zones that it
	## would overlap act on it, and no contact does.
	func get_flight_derivative(id: int, time: float, position: Vector3, velocity: Vector3, spin: Vector3) -> FlightDerivative:
		return GolfNative.invoke("world_get_flight_derivative", [self, id, time, position, velocity, spin, FlightDerivative], null)

	## Lists the bytes of a snapshot: all that can change in play, for undo, replays and
	## rollback. The course and the obstacles' meshes are named, and not copied.
	func get_snapshot() -> PackedByteArray:
		return GolfNative.invoke("world_get_snapshot", [self, null], [])

	## Becomes the world that a snapshot saved, with its settings and its ids. This world must
	## be on a course built from the same input, and must have or have had each saved
	## obstacle's mesh.
	func restore(bytes: PackedByteArray) -> Error:
		return GolfNative.invoke("world_restore", [self, bytes], FAILED)

	## Plays a stroke ahead, without changing the world. Striking the ball now gives the same
	## bits, gusts, moving obstacles and other balls included. [code]settings[/code] may be
	## null.
	func predict(id: int, stroke: Stroke, settings: PredictionSettings = null) -> Prediction:
		return GolfNative.invoke("world_predict", [self, id, stroke, settings, Prediction], null)

	## Plays a stroke ahead, and measures it from a line of aim. The stroke's own direction is
	## still the world's, so add the aim to a monitor's.
	func predict_aimed(id: int, stroke: Stroke, aim_deg: float) -> AimedSummary:
		return GolfNative.invoke("world_predict_aimed", [self, id, stroke, aim_deg, AimedSummary], null)

	## Gives the stroke that comes out when a player swings from a ball's lie, with the error
	## that [code]seed[/code] chooses. It is how a computer player strikes. The power is at
	## most 1.
	func get_player_stroke(id: int, player: Player, club: Club, power: float, direction_deg: float, seed: int) -> Stroke:
		return GolfNative.invoke("world_get_player_stroke", [self, id, player, club, power, direction_deg, seed, Stroke], null)


## Your engine's coordinates. Wherever a function takes a frame, null means the default.
class Frame:
	## Against gravity.
	var up: Axis
	## A shot's direction 0.
	var forward: Axis
	## Whether the axes are left-handed. Spins and quaternions then are too.
	var left_handed: bool
	## The length of one unit: 0.01 for centimetres. From 1e-6 to 1e6.
	var metres_per_unit: float

	func _init() -> void:
		GolfNative.invoke("frame_init", [self], null)

	## Makes an initialised frame that of a well-known engine.
	func set_preset(preset: FramePreset) -> Error:
		return GolfNative.invoke("frame_set_preset", [self, preset], FAILED)


## How a surface bounces, grips and slows a ball. The coefficients in s/m stay so in every
## frame.
class SurfaceProperties:
	## Whether it is water or out of bounds.
	var hazard: Hazard
	## The share of the normal speed that a bounce gives back, from 0 to 1.
	var restitution: float
	## Coulomb's coefficient. Realistic model only.
	var friction: float
	## The force against a rolling ball over the normal force. Realistic model only.
	var rolling_resistance: float
	## What speed adds to [code]rolling_resistance[/code], in s/m.
	var rolling_drag: float
	## Jakobsen's friction, in 1/s. Classic model only.
	var classic_friction: float
	## Bouncing ends when the next hop would be lower than this length.
	## [code]Golf.DEFAULT[/code] is 1 mm.
	var hop_height: float
	## A bumper: each impact adds this speed along the normal.
	var bumper_speed: float
	## How far a landing tilts the ground against the ball, in s/m. 0 on a rigid surface.
	var crater: float
	## How turf deadens a hard landing, in s/m. 0 on a rigid surface.
	var damping: float
	## Divides [code]crater[/code] and [code]damping[/code]: about 0.7 after rain, and 1.5 on a
	## dry links.
	var firmness: float
	## The share of the ball's speed that a swing from this lie keeps.
	var lie_speed: float
	## The share of the ball's spin that a swing from this lie keeps.
	var lie_spin: float
	## An acceleration that holds a ball that touches it. Above gravity, a ball sticks to a
	## ceiling.
	var adhesion: float
	## The share by which [code]rolling_resistance[/code] grows as a ball slows from 0.5 m/s to
	## rest.
	var settling: float
	## The angle of descent at which a landing gets half of the [code]crater[/code]'s tilt.
	var crater_descent_deg: float
	## The height of the bumps in a fine mesh that are not felt. With 0 it is the seam
	## tolerance.
	var relief: float
	## How grass or sand drags at a ball that skids through it or skims it, in s/m.
	var grass_drag: float

	func _init() -> void:
		GolfNative.invoke("surface_properties_init", [self], null)

	## Makes initialised properties those of a preset, as a start for a surface of your own.
	func set_preset(preset: Surface, model: Model, frame: Frame = null) -> Error:
		return GolfNative.invoke("surface_properties_set_preset", [self, preset, model, frame], FAILED)

	## Sets [code]rolling_resistance[/code] and [code]rolling_drag[/code] so that a Stimpmeter
	## reads [code]feet[/code].
	func set_stimp(feet: float) -> Error:
		return GolfNative.invoke("surface_properties_set_stimp", [self, feet], FAILED)


## The air that balls fly through. It keeps SI units in every frame,
## [code]wind_floor[/code] aside.
class Air:
	## Whether [code]wind_floor[/code] counts. If not, heights count from the ground that each
	## ball last touched.
	var has_wind_floor: bool
	## In kg/m^3. 0 turns the air off, in both models.
	var density: float
	## In Pa s.
	var viscosity: float
	## The air's mean velocity, along the frame's axes. If it grows with height, this is it at
	## 10 m.
	var wind_mps: Vector3
	## The wind grows with height if this is not 0: about 0.03 on grass, and 0.5 among trees.
	var wind_roughness_m: float
	## The height at which such a wind is zero, in the frame's unit. It needs
	## [code]has_wind_floor[/code].
	var wind_floor: float
	## The most that gusts add to the wind along each level axis.
	var gust_speed_mps: float
	## The time from one gust to the next, in s.
	var gust_period: float
	## Chooses the gusts. They depend on this and on the time alone.
	var gust_seed: int
	## Multiplies the drag.
	var drag_scale: float
	## Multiplies the lift.
	var lift_scale: float
	## The flight law, in the library's own order. Use it only through
	## [code]Air.set_coefficient[/code].
	var law: Array

	func _init() -> void:
		GolfNative.invoke("air_init", [self], null)

	## Sets the density and the viscosity from the weather.
	func set_weather(weather: Weather) -> Error:
		return GolfNative.invoke("air_set_weather", [self, weather], FAILED)

	## Sets a level wind of 0 to 25 m/s from any direction. The same seed gives the same wind.
	func set_random_wind(seed: int, frame: Frame = null) -> Error:
		return GolfNative.invoke("air_set_random_wind", [self, seed, frame], FAILED)

	## Sets a coefficient of the flight law, by the name that [code]golfphys fit[/code] prints.
	func set_coefficient(name: String, value: float) -> Error:
		return GolfNative.invoke("air_set_coefficient", [self, name, value], FAILED)

	## Reads a coefficient of the flight law.
	func get_coefficient(name: String) -> float:
		return GolfNative.invoke("air_get_coefficient", [self, name, null], 0.0)


## A weather report.
class Weather:
	## In degrees Celsius.
	var temperature_c: float
	## The pressure on the spot, not reduced to sea level.
	var pressure_pa: float
	## Relative humidity, from 0 to 1.
	var humidity: float

	func _init() -> void:
		GolfNative.invoke("weather_init", [self], null)

	## Sets the pressure that the standard atmosphere has at this altitude.
	func set_altitude(altitude_m: float) -> Error:
		return GolfNative.invoke("weather_set_altitude", [self, altitude_m], FAILED)


## How a ball is struck. Each kind reads the fields that name it, and ignores the others.
class Stroke:
	## Which fields count.
	var kind: StrokeKind
	## Swing and delivery: the club.
	var club: Club
	## Swing, delivery, and a launch with [code]from_lie[/code]: how deep the ball lies.
	var sitting: Sitting
	## Velocity: the ball's velocity.
	var velocity: Vector3
	## Velocity: its spin, in rad/s.
	var spin: Vector3
	## All but velocity: the aim. 0 is the frame's forward, and positive is to the right.
	var direction_deg: float
	## Launch: the ball's speed. Delivery: the head's.
	var speed_mps: float
	## Launch: the angle above the horizontal.
	var launch_deg: float
	## Launch: the whole spin. Negative is topspin.
	var spin_rpm: float
	## Launch: the spin axis's tilt. Positive curves right.
	var spin_axis_deg: float
	## Swing: the head's speed, as a share of a tour player's full swing.
	var power: float
	## Swing and delivery: where the face points at impact, to the right of the aim.
	var face_deg: float
	## Swing and delivery: where the head travels at impact, to the right of the aim.
	var path_deg: float
	## Launch: whether the figures are from a level mat, and the slope and the lie should
	## change them.
	var from_lie: bool
	## Swing and delivery: whether the toe points to the left of the aim. No angle is mirrored.
	var left_handed: bool
	## Swing and delivery: how far towards the toe from the sweet spot the ball is struck.
	var impact_toe_m: float
	## Swing and delivery: how far above the sweet spot the ball is struck.
	var impact_up_m: float
	## Delivery: how steeply the head rises.
	var attack_deg: float
	## Delivery: the dynamic loft.
	var loft_deg: float
	## Delivery: the mass of a head of your own. With 0 the head is the club's, and no
	## [code]head_*[/code] counts.
	var head_mass_kg: float
	## Delivery: its restitution, from 0 to 1.
	var head_restitution: float
	## Delivery: the impulse across its face, over the one that would just stop the slip.
	var head_grip: float
	## Delivery: its moment of inertia against a strike towards the toe or heel, in kg m^2.
	var head_yaw_inertia: float
	## Delivery: the one against a high or low strike, in kg m^2.
	var head_pitch_inertia: float
	## Delivery: how far its centre of mass lies behind the face.
	var head_depth_m: float

	func _init() -> void:
		GolfNative.invoke("stroke_init", [self], null)

	## Sets [code]spin_rpm[/code] and [code]spin_axis_deg[/code] from a spin in two parts.
	## Positive side spin curves right.
	func set_back_and_side_spin(back_rpm: float, side_rpm: float) -> Error:
		return GolfNative.invoke("stroke_set_back_and_side_spin", [self, back_rpm, side_rpm], FAILED)

	## Makes an initialised stroke the launch that a monitor would read from a velocity and a
	## spin.
	func set_measured(velocity: Vector3, spin: Vector3, frame: Frame = null) -> Error:
		return GolfNative.invoke("stroke_set_measured", [self, velocity, spin, frame], FAILED)

	## Makes an initialised stroke a tour player's full delivery of a club, with every
	## [code]head_*[/code] field filled in: a start for a delivery or a club of your own.
	func set_delivery(club: Club) -> Error:
		return GolfNative.invoke("stroke_set_delivery", [self, club], FAILED)


## A mesh as your engine holds it. Triangles are two-sided, and need not be welded or wound
## alike.
class MeshDef:
	## Of every triangle, if [code]triangle_surfaces[/code] is null. Fairway by default.
	var surface: Surface
	## Your own number for the mesh, which events and hits hand back.
	var tag: int

	func _init() -> void:
		GolfNative.invoke("mesh_def_init", [self], null)


## A triangle, for drawing.
class Triangle:
	## Its corners.
	var corners: Array
	## Its surface.
	var surface: Surface


## A mesh's size and defects. The engine tolerates all of these.
class MeshReport:
	## How many triangles there are, defective ones included.
	var triangles: int
	## Their area.
	var area: float
	## The least of each coordinate.
	var min: Vector3
	## The greatest of each coordinate.
	var max: Vector3
	## Triangles with no area.
	var zero_area_triangles: int
	## Triangles with the same corners as an earlier one.
	var duplicate_faces: int
	## Edges with one face.
	var open_edges: int
	## Edges with three or more faces.
	var non_manifold_edges: int
	## Edges whose two faces are wound against each other.
	var winding_disagreements: int
	## Open edges that have another vertex on them.
	var t_junctions: int


## Heights on a grid. Columns count along the first of the frame's two level axes, and rows
## along the second: X and Z where Y is up, X and Y where Z is. Cell c, counted row after
## row, becomes the triangles 2c and 2c + 1, which meet on the diagonal from its lowest
## corner to its highest.
class HeightFieldDef:
	## The heights in a row; at least 2.
	var columns: int
	## At least 2.
	var rows: int
	## Of every cell, if [code]cell_surfaces[/code] is null. Fairway by default.
	var surface: Surface
	## The length from one column to the next; 1 by default.
	var column_spacing: float
	## The length from one row to the next; 1 by default.
	var row_spacing: float
	## The length that a height of 1 stands for; 1 by default.
	var height_scale: float
	## Where the first height lies, if it is 0.
	var origin: Vector3
	## Your own number for the terrain, which events and hits hand back.
	var tag: int
	## With [code]surface_rows[/code], the size of [code]cell_surfaces[/code] where that is a
	## map of any size over the whole field. Both are 0 by default, for one surface a cell.
	var surface_columns: int
	## See [code]surface_columns[/code].
	var surface_rows: int
	## Whether each cell is divided along its other diagonal, as in Godot.
	var other_diagonal: bool
	## Whether heights of [code]Format.U16[/code] were rounded, and their steps are to be
	## smoothed away. No height moves by half a step or more. True by default.
	var smooth_levels: bool

	func _init() -> void:
		GolfNative.invoke("height_field_def_init", [self], null)


## What a course is made of.
class CourseDef:
	## Whether there is an endless level plane. There is none by default.
	var has_ground: bool
	## The plane's surface; fairway by default.
	var ground_surface: Surface
	## Whether the meshes are sorted by their contents, so that peers which hold equal meshes
	## in different orders get the same course. Off by default.
	var sort_meshes: bool
	## The plane's height.
	var ground_height: float

	func _init() -> void:
		GolfNative.invoke("course_def_init", [self], null)


## How a world is run.
class WorldSettings:
	## Fixed for the life of a world.
	var model: Model
	## For flight.
	var integrator: Integrator
	## On by default. If not, the balls are independent trials.
	var ball_collisions: bool
	## On by default: a ball in water or out of bounds goes back to where it was struck or
	## placed.
	var put_back: bool
	## Ticks a second; 120 by default.
	var tick_hz: float
	## The downward acceleration, which may be 0. [code]Golf.DEFAULT[/code] is 9.80665 m/s^2.
	var gravity: float
	## Gaps and steps below this length are not felt. [code]Golf.DEFAULT[/code] is 0.2 mm.
	var seam_tolerance: float
	## Faces whose normals differ by no more than this stand for a curved surface; 20 by
	## default.
	var smooth_angle_deg: float
	## The step over which the classic model measures its friction, in s; 1/30 by default.
	var classic_reference_step: float
	## Decides how zones scatter a ball. The same seed and stroke give the same result.
	var seed: int

	func _init() -> void:
		GolfNative.invoke("world_settings_init", [self], null)


## How far a world has come.
class Progress:
	## The seconds that have been played.
	var time: float
	## The ticks that have been played.
	var ticks: int
	## How many events were lost because too many were waiting to be drained.
	var lost_events: int
	## Whether nothing will move until the game acts.
	var settled: bool


## A ball's size and mass, and how it meets other balls.
class BallProperties:
	## A ghost passes through other balls.
	var ghost: bool
	## [code]Golf.DEFAULT[/code] is the model's own: 21.335 mm, or 21.5 mm in the classic
	## model.
	var radius: float
	## In kg. [code]Golf.DEFAULT[/code] is the model's own: 45.93 g, or 15 g in the classic
	## model.
	var mass: float
	## Against other balls, from 0 to 1. An impact uses the mean of the two.
	var restitution: float
	## Coulomb's coefficient against other balls, as the mean of the two. The classic model has
	## none.
	var friction: float
	## Acts beside gravity: a fan, a booster or a magnet.
	var extra_acceleration: Vector3
	## Its collision group, from 0 to 31.
	var group: int
	## The groups that it passes through, as a mask with bit n for group n. Two balls pass
	## through each other if either ignores the other's group.
	var ignores: int
	## Multiplies every surface's restitution, up to a product of 1.
	var bounce_scale: float
	## Multiplies every surface's friction and rolling resistance.
	var friction_scale: float

	func _init() -> void:
		GolfNative.invoke("ball_properties_init", [self], null)


## A ball at one instant.
class Ball:
	## Its centre.
	var position: Vector3
	## Its velocity.
	var velocity: Vector3
	## In rad/s. The classic model has none.
	var spin: Vector3
	## The turn from its own axes to the world's.
	var orientation: Quaternion
	## Its radius.
	var radius: float
	## How it moves.
	var state: MotionState
	## The surface that bears it, or [code]Surface.NONE[/code].
	var lie: Surface


## The piece of the course, or the obstacle, that a ball or a ray met.
class Touched:
	## Its surface, or [code]Surface.NONE[/code] if nothing was touched.
	var surface: Surface
	## The triangle's number within its mesh, or [code]Golf.TRIANGLE_NONE[/code].
	var triangle: int
	## Your own number for the mesh or the obstacle.
	var tag: int
	## The obstacle, or 0.
	var obstacle: int


## Something that happened to a ball, at its own time within a tick.
class BallEvent:
	## What happened.
	var kind: EventKind
	## To which ball.
	var ball: int
	## The world's time, in s.
	var time: float
	## The ball's centre.
	var position: Vector3
	## From what was touched towards the ball's centre; zero if nothing was.
	var normal: Vector3
	## How fast the two closed along the normal: the loudness of a sound.
	var approach_speed: float
	## The ball's velocity before.
	var velocity_before: Vector3
	## The ball's velocity after.
	var velocity_after: Vector3
	## In rad/s.
	var spin_after: Vector3
	## What the ball struck, lies on, or was crushed by.
	var touched: Touched = Touched.new()
	## The other ball of a ball impact, or 0.
	var other_ball: int
	## The cup that holds the ball, or 0.
	var cup: int
	## The zone that was entered or left, or 0.
	var zone: int
	## Your own number for that zone.
	var zone_tag: int
	## What an impact gave the ball, in kg times the frame's velocity. What it struck took the
	## opposite.
	var impulse: Vector3


## A hole to play into. Its rim, wall and floor are real geometry, and nothing attracts the
## ball.
class Cup:
	## On by default: it is cut into the course. If not, the mesh has the hole and it only
	## detects.
	var cut: bool
	## Of the rim, the wall and the floor of a cut cup.
	var surface: Surface
	## The centre of the rim. A cut cup settles on ground that is within a radius of this.
	var position: Vector3
	## [code]Golf.DEFAULT[/code] is 54 mm.
	var radius: float
	## [code]Golf.DEFAULT[/code] is 101.6 mm.
	var depth: float
	## The obstacle that it moves with. With 0 it is the one that is its ground, if any.
	var obstacle: int
	## Whether a pin of 12.7 mm stands in it.
	var flagstick: bool
	## Its axis out of the ground, for walls, ceilings and planets. Zero is the frame's up.
	var up: Vector3

	func _init() -> void:
		GolfNative.invoke("cup_init", [self], null)


## What makes an obstacle a gate, a flap, a see-saw or a plunger, which balls and gravity
## move. With a mass and no joint, it mirrors a crate or a pin: see
## [code]World.sync_prop[/code]. It does not collide with the course or with other
## obstacles. Every default is 0.
class Prop:
	## What holds it.
	var joint: JointKind
	## Whether [code]lower_limit[/code] and [code]upper_limit[/code] count.
	var has_limits: bool
	## Whether [code]centre_of_mass[/code] counts. If not, it is that of the uniform solid or
	## open surface.
	var has_centre_of_mass: bool
	## In kg.
	var mass: float
	## The moments about its own axes through the centre of mass, or zero for the uniform
	## body's.
	var inertia_kgm2: Vector3
	## In its own axes.
	var centre_of_mass: Vector3
	## The joint's direction in its own axes, of any length.
	var axis: Vector3
	## A point on a hinge's axis, in its own axes.
	var anchor: Vector3
	## The least travel. It stops dead there.
	var lower_limit: float
	## The greatest travel.
	var upper_limit: float
	## The travel with which it is added. The obstacle's [code]pose[/code] is the one at a
	## travel of 0.
	var start: float
	## Pulls the travel towards 0, in N m/rad or N/m in every frame.
	var spring: float
	## Resists its rate, in N m s/rad or N s/m in every frame.
	var damping: float
	## Dry friction in the joint, in N m or N in every frame.
	var friction: float


## A shape that strikes and carries balls. The game drives it, unless it is a prop.
class ObstacleDef:
	## Its form, which says which sizes count.
	var shape: Shape
	## Of a solid; wall by default.
	var surface: Surface
	## On by default. If not, balls pass through it. It moves all the same.
	var enabled: bool
	## Of a box.
	var half_extents: Vector3
	## Of a sphere or a capsule.
	var radius: float
	## Of a capsule.
	var half_length: float
	## Where it is.
	var pose: Transform3D
	## Its velocity.
	var velocity: Vector3
	## About its origin, in rad/s.
	var angular_velocity: Vector3
	## Your own number for it, which events and hits hand back. With 0, it takes its mesh's.
	var tag: int
	## Its collision group, from 0 to 31. With 0, it takes its mesh's.
	var group: int
	## A direction in its own axes in which balls pass through it freely, or zero for none.
	var one_way: Vector3
	## How its faces slide, as a conveyor's do, in its own axes. With zero, it takes its
	## mesh's.
	var surface_velocity: Vector3
	## With a [code]mass[/code], balls push it. If it has a [code]joint[/code] too, its
	## velocities must be zero.
	var prop: Prop = Prop.new()

	func _init() -> void:
		GolfNative.invoke("obstacle_def_init", [self], null)


## An obstacle at one instant.
class Obstacle:
	## Where it is.
	var pose: Transform3D
	## Its velocity.
	var velocity: Vector3
	## About its origin, in rad/s.
	var angular_velocity: Vector3
	## Your own number for it.
	var tag: int
	## Whether balls meet it.
	var enabled: bool
	## Of a solid, or [code]Surface.NONE[/code] for a mesh.
	var surface: Surface
	## A solid is everything within [code]radius[/code] of a box that reaches this far to each
	## side.
	var half_extents: Vector3
	## 0 for a box or a mesh.
	var radius: float
	## Its collision group.
	var group: int
	## The direction in its own axes in which balls pass through it, or zero.
	var one_way: Vector3
	## How its faces slide, in its own axes.
	var surface_velocity: Vector3
	## Its mass and joint, if it is a prop.
	var prop: Prop = Prop.new()


## Where a prop is along its joint.
class PropState:
	## In rad for a hinge, and a length for a slider.
	var travel: float
	## The change of [code]travel[/code] in a second.
	var rate: float


## What balls have given a mirrored prop, in the world's axes and the frame's unit of
## length.
class PropImpulse:
	## In kg units/s.
	var linear: Vector3
	## About the centre of mass, in kg square units/s.
	var angular: Vector3


## Space that raises an event when a ball first overlaps it, and when it no longer does.
## From the one to the other its effects act on the ball.
class ZoneDef:
	## [code]Shape.BOX[/code] or [code]Shape.SPHERE[/code].
	var shape: Shape
	## Of a box.
	var half_extents: Vector3
	## Of a sphere.
	var radius: float
	## Where it is.
	var pose: Transform3D
	## Foliage: a ball keeps 1/e of its speed after [code]1 / drag_per_m[/code] metres inside.
	var drag_per_m: float
	## Your own number for it, which its events hand back.
	var tag: int
	## Its collision group, from 0 to 31. A ball that ignores the group does not notice it.
	var group: int
	## Whether it is the mouth of a pipe.
	var has_exit: bool
	## A fan or a booster, in the zone's own axes.
	var acceleration: Vector3
	## An acceleration towards the centre, or away if negative: a magnet or a planet.
	var attraction: float
	## Multiplies the world's gravity inside: 0 turns it off.
	var gravity_scale: float
	## Deflects a ball as it enters: by about a radian for a way of [code]1 /
	## scatter_per_m[/code] metres inside.
	var scatter_per_m: float
	## Where a ball comes out. Its velocity and spin turn as the zone's axes turn into these.
	var exit: Transform3D
	## Its speed there. [code]Golf.DEFAULT[/code] is the one that it came with.
	var exit_speed: float
	## How long it is in the pipe, in s.
	var exit_delay: float

	func _init() -> void:
		GolfNative.invoke("zone_def_init", [self], null)


## A zone in a world.
class Zone:
	## Where it is.
	var pose: Transform3D
	## Its drag.
	var drag_per_m: float
	## Your own number for it.
	var tag: int
	## Of a box; otherwise 0.
	var half_extents: Vector3
	## Of a sphere; otherwise 0.
	var radius: float
	## Its collision group.
	var group: int
	## Whether it is the mouth of a pipe.
	var has_exit: bool
	## In its own axes.
	var acceleration: Vector3
	## Towards its centre.
	var attraction: float
	## Multiplies the world's gravity inside.
	var gravity_scale: float
	## How it deflects a ball.
	var scatter_per_m: float
	## Where a ball comes out.
	var exit: Transform3D
	## Its speed there, or [code]Golf.DEFAULT[/code].
	var exit_speed: float
	## How long it is in the pipe, in s.
	var exit_delay: float


## A motion as a function of time. It is steady or follows keyframes, and an oscillation
## may be added to either: that adds [code]offset[/code] and [code]turn[/code], times sin(2
## pi t / period + phase), to the pose.
class MotionDef:
	## What follows the last keyframe.
	var repeat: Repeat
	## It must be zero if there are keyframes.
	var velocity: Vector3
	## About the origin, in rad/s. It must be zero if there are keyframes.
	var angular_velocity: Vector3
	## Of the oscillation, in s; 0 if there is none.
	var period: float
	## Of the oscillation, at the start of the motion.
	var phase_deg: float
	## The amplitude of the position, in world axes.
	var offset: Vector3
	## The amplitude of a turn about the origin: the axis, in world axes, times the angle in
	## rad.
	var turn: Vector3

	func _init() -> void:
		GolfNative.invoke("motion_init", [self], null)


## Where a thing is at one time. From one to the next it goes straight, by the shorter
## turn.
class MotionKey:
	## Whether it slows smoothly to a halt here, and sets off smoothly again.
	var ease: bool
	## From the start of the motion, in s.
	var time: float
	## In the world.
	var pose: Transform3D

	func _init() -> void:
		GolfNative.invoke("keyframe_init", [self], null)


## Where the game last moved an obstacle or a zone.
class Target:
	## False if it has had a motion or a jump since its last move, or is a prop.
	var posed: bool
	## The target of its last move if [code]posed[/code], and otherwise where it is drawn.
	var pose: Transform3D


## Something that a ball touches, or is within a hop of.
class Contact:
	## The nearest point of it.
	var point: Vector3
	## From there towards the ball's centre.
	var normal: Vector3
	## The length between the two.
	var gap: float
	## What it is.
	var touched: Touched = Touched.new()


## Where a ray or a swept sphere first meets something.
class Hit:
	## Whether it meets anything. If not, the numbers are 0.
	var found: bool
	## How far the ray or the sphere's centre has gone.
	var distance: float
	## The point that is touched.
	var point: Vector3
	## The surface's normal there, on the side that is met.
	var normal: Vector3
	## What it is, unless it is a ball.
	var touched: Touched = Touched.new()
	## The ball, if it is one; otherwise 0.
	var ball: int


## What [code]World.cast[/code] meets.
class CastFilter:
	## The groups that it passes through, as a mask with bit n for group n.
	var ignores: int
	## Whether it meets balls, ghosts among them.
	var balls: bool
	## A ball that it passes through, such as the one that it starts from, or 0.
	var except_ball: int

	func _init() -> void:
		GolfNative.invoke("cast_filter_init", [self], null)


## The rates at which a flying ball's position, velocity and spin change.
class FlightDerivative:
	## Of the position.
	var velocity: Vector3
	## Of the velocity.
	var acceleration: Vector3
	## Of the spin, in rad/s per second.
	var angular_acceleration: Vector3


## How far a prediction looks, and what it keeps.
class PredictionSettings:
	## It ends at the impact after this many, so with 0 at the first.
	## [code]Golf.UNLIMITED[/code] by default.
	var max_bounces: int
	## Whether it keeps the path, as it does by default.
	var record_path: bool
	## As [code]max_bounces[/code], off walls and other balls. A wall is a face steeper than 60
	## degrees, so a hop on the ground does not count.
	var max_wall_bounces: int
	## It ends with the tick in which this many seconds have passed; 60 by default.
	var max_seconds: float
	## It ends where the ball has come this far along its path. [code]Golf.DEFAULT[/code] is no
	## limit.
	var max_distance: float

	func _init() -> void:
		GolfNative.invoke("prediction_settings_init", [self], null)


## A stroke in a golfer's figures. Distances are level ones from where it was struck. The
## landing is the ball's first touch of anything, so a putt has no carry.
class ShotSummary:
	## To the landing.
	var carry: float
	## How far the landing is to the right of the frame's forward.
	var side: float
	## The greatest height above the start before the landing.
	var apex: float
	## Below the level.
	var landing_angle_deg: float
	## Until the landing, in s.
	var hang_time: float
	## [code]total[/code] less [code]carry[/code]: negative if the ball spins back.
	var run: float
	## To where the ball ends, or is lost.
	var total: float
	## As [code]side[/code], for that place.
	var total_side: float
	## The ball's centre as it lands.
	var landing: Vector3
	## What the ball ends on or is lost on, or [code]Surface.NONE[/code].
	var surface: Surface
	## Whether the stroke is over, and was not cut short by the settings.
	var finished: bool


## A stroke in the figures that a simulator shows, which are taken from the line of aim.
class AimedSummary:
	## The stroke on the course.
	var summary: ShotSummary = ShotSummary.new()
	## How far the landing is to the right of the line of aim.
	var offline: float
	## The same for where the ball ends, or is lost.
	var total_offline: float
	## The carry to level ground at the ball's own height, with nothing in the way. It is 0 if
	## that flight would never end.
	var level_carry: float


## A place on a ball's way.
class PathPoint:
	## The world's time, in s.
	var time: float
	## The ball's centre.
	var position: Vector3


## A flight from the origin until the ball is back at the height where it started.
class Flight:
	## [code]Status.OK[/code], or why this stroke was not flown. The numbers are then 0.
	var status: Status
	## The straight distance to the landing.
	var carry: float
	## How far the landing is to the right of the frame's forward.
	var side: float
	## The greatest height.
	var apex: float
	## The angle of descent at the landing.
	var landing_angle_deg: float
	## In s.
	var hang_time: float
	## Where the ball lands.
	var position: Vector3
	## At the landing.
	var velocity: Vector3
	## At the landing, in rad/s.
	var spin: Vector3


## A stroke from the origin until the ball rests on level ground.
class Shot:
	## [code]Status.OK[/code], or why this stroke was not played. The numbers are then 0.
	var status: Status
	## False if the ball still moves after 600 s.
	var finished: bool
	## The straight distance to the first landing.
	var carry: float
	## How far that landing is to the right of the frame's forward.
	var side: float
	## The greatest height before it.
	var apex: float
	## The angle of descent there.
	var landing_angle_deg: float
	## Until then, in s.
	var hang_time: float
	## [code]total[/code] less [code]carry[/code]: negative if the ball spins back.
	var run: float
	## The straight distance to where the ball ends.
	var total: float
	## Where it first lands.
	var landing: Vector3
	## Where it ends.
	var position: Vector3


## A player's errors: independent, and normally distributed.
class Scatter:
	## The standard deviation of the direction; 1 by default.
	var direction_deg: float
	## That of the logarithm of the speed or the power; 0.04, or 4%, by default.
	var speed: float
	## Chooses the errors. Those of one trial depend on this and on its number alone.
	var seed: int

	func _init() -> void:
		GolfNative.invoke("scatter_init", [self], null)


## What comes of a stroke that is played many times, with errors.
class Dispersion:
	## The share of the trials that are holed, in any cup.
	var holed: float
	## The share that go into water or out of bounds.
	var lost: float
	## The mean of the places where they end.
	var centre: Vector3
	## The root mean square of their distances from there.
	var spread: float


## How one stroke ends.
class Finish:
	## The ball's centre where it stops or is lost.
	var position: Vector3
	## What it stops or is lost on, or [code]Surface.NONE[/code].
	var surface: Surface
	## Whether it goes into water or out of bounds.
	var lost: bool
	## The cup that it is holed in, or 0.
	var cup: int


## How one stroke of [code]Batch.play[/code] came out.
class PlayedShot:
	## [code]Status.OK[/code], or why this stroke was not played. The numbers are then 0.
	var status: Status
	## In a golfer's figures.
	var summary: ShotSummary = ShotSummary.new()
	## Where it ends, and whether it is holed or lost.
	var finish: Finish = Finish.new()


## How finely a hole is mapped.
class MapSettings:
	## The most cells if no width is given; 20,000 by default. With 0 samples, 800 guide a
	## search.
	var max_cells: int
	## The strokes with errors from each cell; 8 by default.
	var samples: int
	## The width of a cell. [code]Golf.DEFAULT[/code] is the least round one that keeps to
	## [code]max_cells[/code].
	var cell_size: float
	## A corner of what is mapped. Its height is free.
	var corner: Vector3
	## The opposite one. If the two are the same, the map covers the meshes, the ball and the
	## cup.
	var opposite_corner: Vector3

	func _init() -> void:
		GolfNative.invoke("map_settings_init", [self], null)


## One cell of a map.
class MapCell:
	## The centre of a ball that lies in its middle.
	var position: Vector3
	## The ground there, or [code]Surface.NONE[/code].
	var surface: Surface
	## The best club, if [code]power[/code] is not 0.
	var club: Club
	## The strokes that the hole takes from there. It is 0 for a hazard, a wall, or a place
	## with no way to the cup.
	var expected_strokes: float
	## The best power, or 0 if there is no stroke.
	var power: float
	## The best aim.
	var direction_deg: float
	## Where that swing stops without error.
	var target: Vector3


## What a search for an aim may do.
class AimSettings:
	## The most trial strokes; 4,000 by default. An open putt takes about 10.
	var max_trials: int
	## How long each is followed, in s; 60 by default.
	var max_seconds: float
	## The speed of the hardest putt. [code]Golf.DEFAULT[/code] is 10 m/s.
	var max_speed: float
	## The hardest swing of a full shot; 1 by default.
	var max_power: float
	## A full shot is found if it stops this near its target. [code]Golf.DEFAULT[/code] is 1 m.
	var tolerance: float
	## How long [code]GoalKind.FEWEST_STROKES[/code] may wait for a moving part, in s; 5 by
	## default.
	var max_wait: float

	func _init() -> void:
		GolfNative.invoke("aim_settings_init", [self], null)


## What a search says of the stroke that it chose.
class Aim:
	## Whether it holes the putt, or stops the full shot within the tolerance. If not, it is
	## the trial that ended nearest. For [code]GoalKind.FEWEST_STROKES[/code] it is whether the
	## ball stays in play.
	var found: bool
	## How many trial strokes were played.
	var trials: int
	## What the stroke gives the ball.
	var velocity: Vector3
	## Likewise, in rad/s.
	var spin: Vector3
	## From where it ends to the cup or the target; 0 for a putt that is holed.
	var miss: float
	## By how much the direction alone can be off to either side and still succeed.
	var direction_margin_deg: float
	## The same for the speed or the power, as a share of it.
	var speed_margin: float
	## The ball's centre where it stops or is lost.
	var position: Vector3
	## What it stops or is lost on, or [code]Surface.NONE[/code].
	var surface: Surface
	## Whether it goes into water or out of bounds.
	var lost: bool
	## The cup that it is holed in, or 0.
	var cup: int
	## The world's count of ticks at which to strike: that of the search, unless the stroke
	## waits.
	var tick: int
	## How long that wait is, in s.
	var wait: float
	## For [code]GoalKind.FEWEST_STROKES[/code], an estimate of the strokes that the hole will
	## take from here, this one included. It is 0 until a stroke has been fully judged, and
	## then only falls.
	var expected_strokes: float
	## The club, if [code]power[/code] is not 0. For a player, the stroke is how this swing
	## comes out on average.
	var club: Club
	## The swing's power, or 0 if the stroke is a bare velocity.
	var power: float
	## The swing's aim.
	var direction_deg: float


## What a search looks for.
class Goal:
	## [code]GoalKind.FEWEST_STROKES[/code] by default.
	var kind: GoalKind
	## The cup to play for. [code]GoalKind.STOP_AT[/code] has none.
	var cup: int
	## The place of [code]GoalKind.STOP_AT[/code]. Distances are level, so its height is free.
	var target: Vector3

	func _init() -> void:
		GolfNative.invoke("goal_init", [self], null)


## What was measured of one stroke on level ground. A figure that is
## [code]Golf.DEFAULT[/code] was not measured.
class MeasuredShot:
	## Any number that is the same for the shots of one monitor and one kind of ball.
	var table: int
	## To the landing.
	var carry: float
	## How far that is to the right.
	var side: float
	## The greatest height.
	var apex: float
	## The angle of descent at the landing.
	var landing_angle_deg: float
	## In s.
	var hang_time: float
	## To where the ball stopped.
	var total: float
	## How far that is to the right. It serves where [code]side[/code] is not known.
	var total_side: float
	## For a swing or a delivery, the ball's speed off the club. Give it together with
	## [code]launch_deg[/code] and [code]spin_rpm[/code], or none of the three.
	var ball_speed_mps: float
	## The ball's angle above the level.
	var launch_deg: float
	## The ball's whole spin.
	var spin_rpm: float
	## The direction of that launch; 0 by default.
	var direction_deg: float
	## The tilt of that spin; 0 by default.
	var spin_axis_deg: float

	func _init() -> void:
		GolfNative.invoke("measured_shot_init", [self], null)


## What a fit may change. By default that is all that the shots say something about.
class FitSettings:
	## Whether to fit the air law to the flights.
	var air: bool
	## Whether to fit the head of each club that has swings or deliveries.
	var clubs: bool
	## Whether to fit [code]surface[/code] to the totals.
	var turf: bool
	## What the shots landed on; the fairway by default.
	var surface: Surface
	## Whether the air law and the turf start from round values. It needs shots with every
	## club.
	var fresh: bool

	func _init() -> void:
		GolfNative.invoke("fit_settings_init", [self], null)


## How well one part matches one table: the mean absolute error of the length that judges
## the part. An error is [code]Golf.DEFAULT[/code] if the table does not give that length.
class FitScore:
	## What was fitted.
	var part: FitPart
	## For [code]FitPart.CLUB[/code], whose head.
	var club: Club
	## The [code]table[/code] of the shots.
	var table: int
	## How many of them were used.
	var shots: int
	## With the world's values.
	var before: float
	## With the fitted values.
	var fitted: float
	## With a fit to the other tables alone: what to expect on a new source. It is
	## [code]Golf.DEFAULT[/code] if there is no other table.
	var left_out: float


## One integrator at one tick rate.
class IntegratorTrial:
	## The integrator.
	var integrator: Integrator
	## False where the error is lost in rounding, so that it shows no [code]order[/code].
	var has_order: bool
	## Steps a second.
	var tick_hz: float
	## How far the shot lands from the converged landing.
	var landing_error: float
	## How far the classic ball is from the closed form after falling for 5 s from rest.
	var fall_error: float
	## The power of the step in the landing's error.
	var order: float
	## The energy that the shot gains on its way without air, in J/kg.
	var energy_drift: float
	## The steps to the landing.
	var steps: int
	## This machine's time for one, in s; 0 where there is no clock.
	var step_seconds: float
