extends "common.gd"
## Plays balls against Godot's own rigid bodies. It is run with each of Godot's physics engines.

const BALL_MASS := 0.04593


func _initialize() -> void:
	OS.add_logger(_errors)
	for test: Callable in [
		_a_crate_takes_its_share_of_an_impact.bind(0.01),
		_a_crate_takes_its_share_of_an_impact.bind(2.0),
		_a_crate_takes_it_too_if_the_game_advances_in_each_frame,
		_a_ball_bounces_off_a_light_crate_that_is_held.bind(Vector3(0, 0.2, 0), Vector3.DOWN),
		_a_ball_bounces_off_a_light_crate_that_is_held.bind(Vector3(-0.15, 0.03, 0), Vector3.RIGHT),
		_a_resting_ball_tips_a_see_saw.bind(1),
		_a_resting_ball_tips_a_see_saw.bind(-1),
		_a_frozen_body_is_a_wall_and_a_loose_one_is_no_ground,
		_a_ball_knocks_the_demos_pins_over_and_an_undo_stands_them_up,
	]:
		await process_frame
		_golf = _add(root, GolfWorld.new())
		await test.call()
		await process_frame
		_golf.free()
	_finish()


func _add_body(size: Vector3, at: Vector3, mass: float) -> RigidBody3D:
	var body := RigidBody3D.new()
	body.mass = mass
	body.gravity_scale = 0
	body.linear_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	body.angular_damp_mode = RigidBody3D.DAMP_MODE_REPLACE
	var box := BoxShape3D.new()
	box.size = size
	_add_collider(body, box)
	_add(body, GolfMirror.new())
	return _add(_golf, body, at)


func _throw_at_crate() -> GolfBall:
	_golf.gravity = 0
	_golf.air_density = 0
	var ball: GolfBall = _add(_golf, GolfBall.new())
	ball.strike(Vector3(1.7, 0, 0))
	await _wait(0.5)
	return ball


func _a_crate_takes_its_share_of_an_impact(mass: float) -> void:
	var crate := _add_body(Vector3.ONE * 0.1, Vector3(0.4, 0, 0), mass)
	var ball := await _throw_at_crate()
	var restitution := _golf.library.get_surface(Golf.Surface.WALL).restitution
	var speed := (1 + restitution) * BALL_MASS / (BALL_MASS + mass) * 1.7
	var found := crate.linear_velocity.x
	print("%s kg: %f m/s, and %f by the closed form" % [mass, found, speed])
	_expect(absf(found / speed - 1) < 0.05, "%f m/s, not %f" % [speed, found])
	var momentum := BALL_MASS * ball.linear_velocity.x + mass * found
	_expect(absf(momentum / (BALL_MASS * 1.7) - 1) < 0.01, "the momentum to be kept")


func _a_crate_takes_it_too_if_the_game_advances_in_each_frame() -> void:
	_golf.auto_advance = false
	var advance := func() -> void: _golf.advance(root.get_process_delta_time())
	process_frame.connect(advance)
	await _a_crate_takes_its_share_of_an_impact(0.01)
	process_frame.disconnect(advance)


func _a_ball_bounces_off_a_light_crate_that_is_held(start: Vector3, way: Vector3) -> void:
	var course := _add(_golf, GolfCourse.new())
	for at: Vector3 in [Vector3(0, -0.5, 0), Vector3(0.55, 0, 0)]:
		_add_collider(_add(course, StaticBody3D.new(), at), BoxShape3D.new())
	var crate := _add_body(Vector3.ONE * 0.1, Vector3(0, 0.05, 0), 0.01)
	crate.gravity_scale = 1
	_golf.gravity = 0
	_golf.air_density = 0
	await _wait(0.3)
	var ball: GolfBall = _add(_golf, GolfBall.new(), start)
	ball.strike(way * 3)
	await _wait(0.2)
	var speed := _golf.library.get_surface(Golf.Surface.WALL).restitution * 3
	var found := -ball.linear_velocity.dot(way)
	print("off a held crate: %f m/s, and %f off a wall" % [found, speed])
	_expect(absf(found / speed - 1) < 0.02, "%f m/s, not %f" % [speed, found])
	_expect(crate.position.distance_to(Vector3(0, 0.05, 0)) < 0.003, "a crate that stays put")


func _a_resting_ball_tips_a_see_saw(side: float) -> void:
	var plank := _add_body(Vector3(0.6, 0.01, 0.2), Vector3.ZERO, 0.5)
	var hinge := HingeJoint3D.new()
	_add(_golf, hinge)
	hinge.node_a = hinge.get_path_to(plank)
	await _wait(0.1)
	var ball := _add(_golf, GolfBall.new(), Vector3(0.2 * side, 0.005 + REST_HEIGHT, 0))
	for step in 15:
		await physics_frame
	# The ball's weight turns the plank and the ball together.
	var acceleration := BALL_MASS * 9.80665 * 0.2 / (0.5 * 0.6 * 0.6 / 12 + BALL_MASS * 0.2 * 0.2)
	var rate := -side * acceleration * 14 / 60
	var found := plank.angular_velocity.z
	print("see-saw: %f rad/s, and %f by the closed form" % [found, rate])
	_expect(absf(found / rate - 1) < 0.05, "%f rad/s, not %f" % [rate, found])
	await process_frame
	var gap := plank.to_local(ball.position).y - 0.005 - REST_HEIGHT
	_expect(absf(gap) < 0.001, "a ball that is drawn on the plank, and not %f m off it" % gap)


func _a_frozen_body_is_a_wall_and_a_loose_one_is_no_ground() -> void:
	var course: GolfCourse = _add(_golf, GolfCourse.new())
	_add_collider(_add(course, RigidBody3D.new(), Vector3(5, 0, 0)), BoxShape3D.new())
	_expect(not _below(5, 0).found, "no ground where a loose body began")
	_expect("GolfMirror" in course._get_configuration_warnings()[-1], "a warning of that")
	var crate := _add_body(Vector3.ONE * 0.1, Vector3(0.4, 0, 0), 0.01)
	await _wait(0.1)
	crate.freeze = true
	var ball := await _throw_at_crate()
	_expect(ball.linear_velocity.x < -1, "a rebound")


func _a_ball_knocks_the_demos_pins_over_and_an_undo_stands_them_up() -> void:
	var hole := _add(root, load("res://hole.tscn").instantiate())
	var golf: GolfWorld = hole.get_node("GolfWorld")
	var pin: RigidBody3D = golf.get_node("Pin1")
	await _wait(0.5)
	var saved := golf.snapshot()
	var stood := pin.position
	var pieces: Array[Node] = []
	pin.get_node("Mirror").struck.connect(
		func(_ball: GolfBall, event: Golf.BallEvent) -> void:
			pieces.append(golf.get_piece(event.touched))
	)
	golf.get_node("Ball").strike(Vector3(stood.x, 0, stood.z).normalized() * 2.5)
	await _wait(3)
	_expect(pin.get_node("Shape") in pieces, "an event that names the pin's collider")
	_expect(pin.basis.y.y < 0.5 and pin.position.y > 0, "a pin that lies on the carpet")
	golf.restore(saved)
	await _wait(0.5)
	_expect(pin.basis.y.y > 0.99 and pin.position.distance_to(stood) < 0.005, "a standing pin")
	hole.free()
