extends "common.gd"
## Runs in a dedicated-server export of the demo, which has stripped its meshes.


func _initialize() -> void:
	_run([_colliders_hold_the_ball_and_stripped_meshes_are_named])


func _colliders_hold_the_ball_and_stripped_meshes_are_named() -> void:
	var lane := _add(_golf, load("res://lane.tscn").instantiate())
	_expect(lane.get_node("Carpet").mesh is PlaceholderMesh, "a stripped export")
	var ball: GolfBall = _add(_golf, GolfBall.new(), Vector3(0, 0.1, 0))
	_golf.advance(2)
	_expect_error("Lawn does not collide: the export stripped its mesh")
	_expect(absf(ball.position.y - REST_HEIGHT) < 0.001, "a ball on the carpet's collider")
	_expect("stripped the material of" in _errors.warnings[-1], "a warning for the walls")
	_expect(_golf.get_surface(ball.get_state().lie) == lane.surfaces[0], "the carpet's surface")
