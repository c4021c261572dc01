extends SceneTree
## What the checks share. Each prints its number of errors as it ends.

const REST_HEIGHT := 0.021335


## Keeps the errors, so that none goes unexpected.
class Errors:
	extends Logger
	var messages: Array[String] = []
	var warnings: Array[String] = []

	func _log_error(
		_function: String,
		_file: String,
		_line: int,
		code: String,
		why: String,
		_notify: bool,
		type: int,
		_traces: Array[ScriptBacktrace]
	) -> void:
		(warnings if type == ERROR_TYPE_WARNING else messages).append(code + why)


var _errors := Errors.new()
var _golf: GolfWorld


func _finish() -> void:
	print("%d errors" % _errors.messages.size())
	quit(0 if _errors.messages.is_empty() else 1)


func _expect(holds: bool, what: String) -> void:
	if not holds:
		push_error("expected " + what)


func _expect_error(words: String) -> void:
	var last: String = _errors.messages.pop_back() if _errors.messages else ""
	_expect(words in last, 'an error about "%s", not "%s"' % [words, last])


func _add(parent: Node, node: Node3D, at := Vector3.ZERO) -> Node3D:
	node.position = at
	parent.add_child(node)
	return node


func _add_box(parent: Node, size: Vector3, at: Vector3, material := "") -> void:
	var instance := MeshInstance3D.new()
	instance.mesh = _box(size, material)
	_add(parent, instance, at)


func _box(size: Vector3, material: String) -> BoxMesh:
	var box := BoxMesh.new()
	box.size = size
	box.material = StandardMaterial3D.new()
	box.material.resource_name = material
	return box


func _add_green() -> GolfBall:
	_add_box(_add(_golf, GolfCourse.new()), Vector3(8, 1, 16), Vector3(0, -0.5, 0))
	return _add(_golf, GolfBall.new(), Vector3(0, REST_HEIGHT, 0))


func _below(x: float, z: float) -> Golf.Hit:
	return _golf.library.cast_ray(Vector3(x, 50, z), Vector3.DOWN, 100)


func _create_world() -> GolfWorld:
	var golf: GolfWorld = _add(root, GolfWorld.new())
	golf.auto_advance = false
	return golf


func _add_collider(parent: Node, shape: Shape3D, at := Vector3.ZERO) -> CollisionShape3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	return _add(parent, collider, at)


func _wait(seconds: float) -> void:
	await create_timer(seconds).timeout


## Runs each test in a new world that does not advance by itself.
func _run(tests: Array[Callable]) -> void:
	OS.add_logger(_errors)
	await process_frame
	for test in tests:
		_golf = _create_world()
		await test.call()
		_golf.free()
	_finish()
