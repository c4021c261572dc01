extends RefCounted
## A [GolfWorld]'s snapshot: the library's, and after it what only the nodes know.
##
## The nodes' part is an array in the encoding of [method @GlobalScope.var_to_bytes]. Its length in
## four bytes and its MD5 follow.

const TRAILER_SIZE := 20
## Where the library's part has the number of its format.
const FORMAT_OFFSET := 8

var library_bytes: PackedByteArray
## False for a snapshot from [method Golf.World.get_snapshot], or from release 0.1.
var has_nodes := false
var surface_count := 0
var surface_claims := {}
## By the key of an [AnimationPlayer].
var animations := {}


## The library refuses [member library_bytes] if any part is damaged.
func _init(bytes: PackedByteArray) -> void:
	library_bytes = bytes
	var end := bytes.size() - TRAILER_SIZE
	var start := end - bytes.decode_u32(end) if end > 0 else -1
	if start < 0 or start == end or _get_md5(bytes.slice(start, end)) != bytes.slice(end + 4):
		return
	var nodes: Array = bytes_to_var(bytes.slice(start, end))
	library_bytes = bytes.slice(0, start)
	has_nodes = true
	surface_count = nodes[0]
	surface_claims = nodes[1]
	animations = nodes[2]


static func encode(
	library: Golf.World, count: int, claims: Dictionary, players: Dictionary
) -> PackedByteArray:
	# Equal worlds give equal bytes, in whatever order their nodes came.
	var sorted: Array[Dictionary] = [claims.duplicate(), players.duplicate()]
	for dictionary in sorted:
		dictionary.sort()
	var nodes := var_to_bytes([count, sorted[0], sorted[1]])
	var size := PackedInt32Array([nodes.size()]).to_byte_array()
	return library.get_snapshot() + nodes + size + _get_md5(nodes)


func is_of_release_0_1() -> bool:
	return library_bytes.size() > FORMAT_OFFSET and library_bytes[FORMAT_OFFSET] < 3


## Restores it on another [param course] than the library has. [param shapes] has the meshes of
## each obstacle that it may name. If that fails, the library is as it was.
func restore_on(library: Golf.World, course: Golf.Course, shapes: Array[Array]) -> Error:
	if not course:
		return FAILED
	var own_course := Golf.Course.create_from_world(library)
	var own_state := library.get_snapshot()
	_start_over(library, course)
	for meshes in shapes:
		if meshes:
			library.add_compound_obstacle(Golf.ObstacleDef.new(), meshes)
	var result := library.restore(library_bytes)
	if result != OK:
		_start_over(library, own_course)
		library.restore(own_state)
	return result


## Obstacles may have surfaces that the course lacks. The library remembers their meshes.
static func _start_over(library: Golf.World, course: Golf.Course) -> void:
	library.get_obstacles().map(library.remove_obstacle)
	library.set_course(course)


static func _get_md5(bytes: PackedByteArray) -> PackedByteArray:
	var context := HashingContext.new()
	context.start(HashingContext.HASH_MD5)
	context.update(bytes)
	return context.finish()
