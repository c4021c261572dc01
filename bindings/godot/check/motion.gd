extends "common.gd"
## Moves obstacles as games do. It is run at several frame rates, beside Godot's physics at 60 Hz.


func _initialize() -> void:
	OS.add_logger(_errors)
	for test: Callable in [
		_a_paddle_strikes_at_its_true_speed.bind(physics_frame, false),
		_a_paddle_strikes_at_its_true_speed.bind(process_frame, false),
		_a_paddle_strikes_at_its_true_speed.bind(physics_frame, true),
		_a_paddle_strikes_at_its_true_speed.bind(process_frame, true),
		_a_tween_moves_a_paddle_at_its_true_speed,
		_a_ball_is_drawn_on_the_deck_of_a_lift.bind(false),
		_a_ball_is_drawn_on_the_deck_of_a_lift.bind(true),
		_a_preview_sees_an_animation.bind(Animation.LOOP_LINEAR),
		_a_preview_sees_an_animation.bind(Animation.LOOP_PINGPONG),
		_a_preview_sees_an_animation.bind(Animation.LOOP_NONE),
		_a_putt_at_a_door_ends_alike_at_30_and_144_frames_a_second,
		_an_animation_can_be_paused_sought_and_moved_by_a_script,
		_an_undo_does_not_sweep_a_script_with_its_own_time,
		_a_loop_that_starts_over_elsewhere_sweeps_nothing,
		_an_interpolated_ball_is_drawn_at_its_true_speed,
	]:
		await process_frame
		physics_interpolation = false
		_golf = _add(root, GolfWorld.new())
		await test.call()
		await process_frame
		_golf.free()
	_finish()


func _add_obstacle(size: Vector3, at: Vector3, offset := Vector3.ZERO) -> GolfObstacle:
	var obstacle := GolfObstacle.new()
	obstacle.name = "Obstacle"
	_add_box(obstacle, size, offset)
	return _add(_golf, obstacle, at)


func _add_door(loop_mode: Animation.LoopMode) -> AnimationPlayer:
	_add_obstacle(Vector3(0.8, 0.1, 0.03), Vector3(-0.4, 0.06, -1), Vector3(0.4, 0, 0))
	var animation := Animation.new()
	animation.length = 1.5
	animation.loop_mode = loop_mode
	animation.track_set_path(animation.add_track(Animation.TYPE_VALUE), "Obstacle:rotation:y")
	for key: Vector2 in [Vector2(0, 0), Vector2(0.7, 0.9), Vector2(1.5, 0)]:
		animation.track_insert_key(0, key.x, key.y, -2)
	var player := AnimationPlayer.new()
	player.add_animation_library("", AnimationLibrary.new())
	player.get_animation_library("").add_animation("swing", animation)
	_golf.add_child(player)
	player.play("swing")
	return player


func _get_delta(callback: Signal) -> float:
	var is_step := callback == physics_frame
	return root.get_physics_process_delta_time() if is_step else root.get_process_delta_time()


func _expect_a_strike_at_1_mps(paddle: GolfObstacle, move: Callable, what: String) -> void:
	var ball := _add_green()
	var speeds: Array[float] = []
	paddle.struck.connect(
		func(_ball: GolfBall, event: Golf.BallEvent) -> void: speeds.append(event.velocity_after.z)
	)
	await move.call()
	await _wait(0.15)
	var speed := 1 + _golf.library.get_surface(Golf.Surface.WALL).restitution
	_expect(speeds.size() > 0 and absf(speeds[0] / speed - 1) < 0.02, "%s: %s" % [what, speeds])
	var state := _golf.library.get_obstacle(paddle.id)
	_expect(state.velocity == Vector3.ZERO, what + " to stop")
	_expect(state.pose.is_equal_approx(paddle.get_pose()), what + " to end at its node")
	ball.free()


func _a_paddle_strikes_at_its_true_speed(callback: Signal, advances_in_step: bool) -> void:
	var advance := _golf.advance.bind(_get_delta(physics_frame))
	if advances_in_step:
		_golf.auto_advance = false
		physics_frame.connect(advance)
	var paddle := _add_obstacle(Vector3(1, 0.1, 0.03), Vector3(0, 0.06, -0.3))
	var move := func() -> void:
		while paddle.position.z < 0.1:
			await callback
			paddle.position.z += _get_delta(callback)
	await _expect_a_strike_at_1_mps(paddle, move, "%s, %s" % [callback, advances_in_step])
	if advances_in_step:
		physics_frame.disconnect(advance)


func _a_tween_moves_a_paddle_at_its_true_speed() -> void:
	var paddle := _add_obstacle(Vector3(1, 0.1, 0.03), Vector3(0, 0.06, -0.3))
	var move := func() -> void:
		await create_tween().tween_property(paddle, "position:z", 0.1, 0.4).finished
	await _expect_a_strike_at_1_mps(paddle, move, "a tween")


func _a_ball_is_drawn_on_the_deck_of_a_lift(is_interpolated: bool) -> void:
	physics_interpolation = is_interpolated
	var lift := _add_obstacle(Vector3(1, 0.1, 1), Vector3.ZERO, Vector3(0, -0.05, 0))
	var ball: GolfBall = _add(_golf, GolfBall.new(), Vector3(0, REST_HEIGHT, 0))
	for step in 60:
		await physics_frame
		lift.position.y += minf(step / 30.0, 1) / 60
	await process_frame
	await _wait(0)
	var deck := lift.get_global_transform_interpolated().origin.y
	var gap := ball.global_position.y - deck - REST_HEIGHT
	_expect(absf(gap) < 0.001, "a ball on the deck, and not %f m off it" % gap)


func _a_preview_sees_an_animation(loop_mode: Animation.LoopMode) -> void:
	var ball := _add_green()
	var player := _add_door(loop_mode)
	var impacts: Array[Golf.BallEvent] = []
	ball.impacted.connect(impacts.append)
	await _wait(0.45 if loop_mode == Animation.LOOP_NONE else 2.1)
	var putt := GolfBall.stroke_of(Vector3(0, 0, -2))
	var end := ball.preview(putt)[-1]
	ball.play(putt)
	await ball.rested
	_expect(impacts.any(func(it: Golf.BallEvent) -> bool: return it.touched.obstacle), "a strike")
	_expect(end.distance_to(ball.position) < 0.002, "the preview of loop mode %d" % loop_mode)
	_expect(player.is_playing() == (loop_mode != Animation.LOOP_NONE), "the player to play along")


func _a_putt_at_a_door_ends_alike_at_30_and_144_frames_a_second() -> void:
	var ends: Array[Vector3] = []
	for rate: int in [30, 144]:
		_golf.free()
		_golf = _create_world()
		var ball := _add_green()
		_add_door(Animation.LOOP_LINEAR)
		for frame in 8 * rate:
			if frame == rate:
				ball.strike(Vector3(0, 0, -2))
			_golf.advance(1.0 / rate)
		ends.append(ball.position)
	_expect(ends[0].x != 0 and ends[0].distance_to(ends[1]) < 1e-6, "one end, not %s" % [ends])


func _an_animation_can_be_paused_sought_and_moved_by_a_script() -> void:
	var player := _add_door(Animation.LOOP_LINEAR)
	var door: GolfObstacle = _golf.get_node("Obstacle")
	await _wait(0.3)
	var saved := _golf.snapshot()
	var angle := door.rotation.y
	await _wait(0.9)
	_golf.restore(saved)
	_expect(absf(door.rotation.y - angle) < 1e-5, "a restore to turn the door back")
	player.pause()
	player.seek(0.7, true)
	await _wait(0.2)
	_expect(absf(door.rotation.y - 0.9) < 1e-3, "a paused door to stay where it was sought")
	player.play()
	for step in 20:
		await physics_frame
		door.position.x += 0.01
	await _wait(0.6)
	var state := _golf.library.get_obstacle(door.id)
	_expect(absf(state.pose.origin.x + 0.2) < 1e-4, "a script to move an animated door")
	_expect(not _golf.library.get_obstacle_target(door.id).posed, "keyframes once it has stopped")
	player.pause()
	door.free()
	await _wait(0.1)
	_expect(
		player.callback_mode_process == player.ANIMATION_CALLBACK_MODE_PROCESS_IDLE, "a release"
	)


func _an_undo_does_not_sweep_a_script_with_its_own_time() -> void:
	var ball := _add_green()
	var paddle := _add_obstacle(Vector3(0.1, 0.1, 0.1), Vector3(-0.5, 0.06, 0))
	var saved: PackedByteArray
	var x := -0.5
	for step in 70:
		await physics_frame
		x += 1.0 / 60
		paddle.position.x = x
		if step == 5:
			saved = _golf.snapshot()
			ball.place(Vector3(0, REST_HEIGHT, 2))
		elif step == 60:
			_golf.restore(saved)
	_expect(ball.position.distance_to(Vector3(0, REST_HEIGHT, 0)) < 1e-4, "an unstruck ball")


func _a_loop_that_starts_over_elsewhere_sweeps_nothing() -> void:
	var player := _add_door(Animation.LOOP_LINEAR)
	var animation := player.get_animation("swing")
	animation.track_set_key_value(0, 2, 1.5)
	var door: GolfObstacle = _golf.get_node("Obstacle")
	var fastest := 0.0
	while _golf.library.get_progress().time < 5:
		await process_frame
		fastest = maxf(fastest, _golf.library.get_obstacle(door.id).angular_velocity.length())
	_expect(fastest > 1 and fastest < 3, "the speed of the animation, not %f" % fastest)


func _an_interpolated_ball_is_drawn_at_its_true_speed() -> void:
	physics_interpolation = true
	_golf.gravity = 0
	var ball: GolfBall = _add(_golf, GolfBall.new())
	ball.strike(Vector3.RIGHT)
	await _wait(0.1)
	for frame in 10:
		var before := ball.get_global_transform_interpolated().origin.x
		await _wait(0)
		var way := ball.get_global_transform_interpolated().origin.x - before
		_expect(absf(way / root.get_process_delta_time() - 1) < 0.02, "an even speed")
