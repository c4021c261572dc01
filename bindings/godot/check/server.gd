extends "common.gd"
## Runs in a dedicated-server export of the demo. With the argument "stripped", that was made with
## the addon's export option off. Otherwise the argument is a snapshot's file, which a client writes
## and a server reads.

const LANE := "res://lane.tscn"

var _argument := OS.get_cmdline_user_args()[0]


func _initialize() -> void:
	if _argument == "stripped":
		_run([_colliders_hold_the_ball_and_stripped_meshes_are_named])
	else:
		_run([_a_server_has_its_clients_course])


## A restore refuses a snapshot of other triangles or surfaces.
func _a_server_has_its_clients_course() -> void:
	var lane := _add(_golf, load(LANE).instantiate())
	var ball: GolfBall = _add(_golf, GolfBall.new(), Vector3(5, 0.1, 0))
	var is_server := OS.has_feature("dedicated_server")
	if is_server:
		_expect(_golf.restore(FileAccess.get_file_as_bytes(_argument)) == OK, "the same course")
	else:
		FileAccess.open(_argument, FileAccess.WRITE).store_buffer(_golf.snapshot())
	var hit := _golf.library.cast_ray(ball.position, Vector3.DOWN, 1)
	_expect(_golf.get_piece(hit.touched) == lane.get_node("Lawn"), "a lawn with no collider")
	_expect(hit.touched.surface == Golf.Surface.OUT_OF_BOUNDS, "the surface of its material")
	var texture: Texture2D = load("res://textured.tres").material.albedo_texture
	_expect((texture is PlaceholderTexture2D) == is_server, "a texture that only a server strips")


func _colliders_hold_the_ball_and_stripped_meshes_are_named() -> void:
	var lane := _add(_golf, load(LANE).instantiate())
	_expect(lane.get_node("Carpet").mesh is PlaceholderMesh, "a stripped export")
	var ball: GolfBall = _add(_golf, GolfBall.new(), Vector3(0, 0.1, 0))
	_golf.advance(2)
	_expect_error("Lawn does not collide: the export stripped its mesh")
	_expect(absf(ball.position.y - REST_HEIGHT) < 0.001, "a ball on the carpet's collider")
	_expect("stripped the material of" in _errors.warnings[-1], "a warning for the walls")
	_expect(_golf.get_surface(ball.get_state().lie) == lane.surfaces[0], "the carpet's surface")
