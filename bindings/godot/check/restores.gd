extends "common.gd"
## Shares snapshots between worlds, and opens one that an earlier release stored.

const Level01 := preload("level_0_1.gd")


func _initialize() -> void:
	_run(
		[
			_a_guest_joins_at_the_second_hole,
			_nodes_and_objects_find_each_other_after_a_restore,
			_the_order_of_pieces_and_bodies_does_not_matter,
			_an_undo_reaches_back_before_a_new_surface,
			_a_snapshot_of_another_hole_changes_nothing,
			_animations_go_back_with_the_world,
			_a_snapshot_of_release_0_1_opens,
		]
	)


func _add_hole(golf: GolfWorld, number: int, turn: float) -> Node3D:
	var hole := Node3D.new()
	hole.name = "Hole%d" % number
	var course: GolfCourse = _add(hole, GolfCourse.new())
	_add_box(course, Vector3(8, 1, 8 * number), Vector3(0, -0.5, 0))
	if number == 1:
		course.surface = GolfSurface.new()
		course.steep_surface = GolfSurface.new()
	var door: GolfObstacle = _add(hole, GolfObstacle.new(), Vector3(-0.4, 0.06, -1))
	_add_box(door, Vector3(0.8, 0.1, 0.03), Vector3(0.4, 0, 0))
	door.surface = GolfSurface.new()
	door.surface.set("restitution", 0.25 * number)
	door.rotation.y = turn
	_add(hole, GolfBall.new(), Vector3(0, REST_HEIGHT, 0))
	return _add(golf, hole)


func _a_guest_joins_at_the_second_hole() -> void:
	var first := _add_hole(_golf, 1, 0)
	_golf.advance(1)
	var second := _add_hole(_golf, 2, 0.3)
	_golf.advance(0.1)
	first.free()
	second.get_child(2).strike(Vector3(0, 0, -3))
	_golf.advance(0.1)
	var rubber := _golf.get_surface_id(second.get_child(1).surface) as Golf.Surface
	_expect(_golf.library.get_surface(rubber).restitution == 0.5, "its values")
	var guest := _create_world()
	var joined := _add_hole(guest, 2, 0.7)
	_expect(guest.restore(_golf.snapshot()) == OK, "the guest to take the snapshot")
	_expect(is_equal_approx(joined.get_child(1).rotation.y, 0.3), "the host's door")
	for golf: GolfWorld in [_golf, guest]:
		golf.advance(2)
	_expect(guest.library.get_world_hash() == _golf.library.get_world_hash(), "equal hashes")
	_expect(joined.get_child(2).position == second.get_child(2).position, "the same ball")
	guest.free()


func _nodes_and_objects_find_each_other_after_a_restore() -> void:
	var hole := _add_hole(_golf, 2, 0)
	var door: GolfObstacle = hole.get_child(1)
	var ball: GolfBall = hole.get_child(2)
	var saved := _golf.snapshot()
	door.rebuild()
	door.enabled = false
	_golf.gravity = 1
	hole.remove_child(ball)
	ball.radius = 0.08
	var late: GolfBall = _add(_golf, GolfBall.new(), Vector3(2, REST_HEIGHT, 0))
	_golf.advance(0.1)
	_golf.restore(saved)
	hole.add_child(ball)
	_expect(_golf.library.get_balls().size() == 2 and late.id != ball.id, "an object for each node")
	_expect(ball.radius == REST_HEIGHT and door.enabled and _golf.gravity > 9, "saved properties")
	door.position.y = 5
	_golf.advance(0.1)
	ball.strike(Vector3(0, 0, -3))
	_golf.advance(2)
	_expect(ball.position.z < -2, "the node to drive the saved obstacle")


func _add_bumper(golf: GolfWorld, name: String, x: float) -> GolfObstacle:
	var bumper := GolfObstacle.new()
	bumper.name = name
	bumper.surface = GolfSurface.new()
	bumper.surface.set("restitution", x / 8)
	_add_box(bumper, Vector3.ONE, Vector3.ZERO)
	return _add(golf, bumper, Vector3(x, 0, 0))


func _expect_restitution(golf: GolfWorld, x: float, restitution: float) -> void:
	var surface := golf.library.cast_ray(Vector3(x, 5, 0), Vector3.DOWN, 9).touched.surface
	_expect(golf.library.get_surface(surface).restitution == restitution, "the surface at %s" % x)


func _the_order_of_pieces_and_bodies_does_not_matter() -> void:
	var guest := _create_world()
	_add_bumper(_golf, "Gone", 7)
	_golf.advance(0.1)
	for golf: GolfWorld in [_golf, guest]:
		var course := GolfCourse.new()
		course.name = "Course"
		_add(golf, course)
		for x: float in [1, 3, 5] if golf == _golf else [5, 1, 3]:
			_add_box(course, Vector3.ONE * x, Vector3(x, -x, 0))
			_add_bumper(golf, "At%d" % x, x)
			golf.advance(0.1)
	_golf.get_node("Gone").free()
	_expect(guest.restore(_golf.snapshot()) == OK, "the guest to take the snapshot")
	for golf: GolfWorld in [_golf, guest]:
		golf.get_node("At3").surface.set("restitution", 0.75)
		_add_bumper(golf, "Late", 7)
		golf.advance(0.1)
		_expect_restitution(golf, 3, 0.75)
		_expect_restitution(golf, 5, 5.0 / 8)
	_expect(guest.get_hash() == _golf.get_hash(), "equal hashes")
	guest.free()


func _an_undo_reaches_back_before_a_new_surface() -> void:
	var early := _add_bumper(_golf, "Early", 1)
	var saved := _golf.snapshot()
	_golf.remove_child(early)
	_add_bumper(_golf, "Late", 3)
	_add_bumper(_golf, "Later", 5)
	_expect(_golf.restore(saved) == OK, "an undo")
	for x: float in [1, 3, 5]:
		_expect_restitution(_golf, x, x / 8)
	_golf.add_child(early)
	_expect_restitution(_golf, 1, 1.0 / 8)
	early.surface.set("restitution", 0.75)
	_expect_restitution(_golf, 1, 0.75)


func _a_snapshot_of_another_hole_changes_nothing() -> void:
	var other := _create_world()
	_add_hole(other, 1, 0)
	_add_hole(_golf, 2, 0).get_child(2).strike(Vector3(0, 0, -3))
	_golf.advance(0.1)
	var before := _golf.snapshot()
	_expect(_golf.restore(other.snapshot()) == FAILED, "a refusal")
	_expect_error("another course")
	var damaged := before.duplicate()
	damaged[-30] ^= 1
	_expect(_golf.restore(damaged) == FAILED, "a refusal")
	_expect_error("damaged")
	_expect(_golf.snapshot() == before, "no change")
	other.free()


func _animations_go_back_with_the_world() -> void:
	var hole := _add(_golf, load("res://door.tscn").instantiate())
	var player: AnimationPlayer = hole.get_node("Player")
	for mode: Animation.LoopMode in [Animation.LOOP_PINGPONG, Animation.LOOP_NONE]:
		player.stop()
		player.get_animation("swing").loop_mode = mode
		var stopped := _golf.snapshot()
		player.play("swing")
		var plays: Array[Array] = []
		var saved: PackedByteArray
		for tick in 480:
			_golf.advance(1.0 / 120)
			# Before the end of the one, and on the way back of the other.
			if tick == (100 if mode == Animation.LOOP_NONE else 200):
				saved = _golf.snapshot()
		var ticks := _golf.library.get_progress().ticks
		for attempt in 2:
			while _golf.library.get_progress().ticks < ticks:
				_golf.advance(1.0 / 120)
			plays.append([_golf.get_hash(), snappedf(player.current_animation_position, 0.001)])
			_golf.restore(saved)
		_expect(plays[0] == plays[1], "the same play again in mode %d, not %s" % [mode, plays])
		_golf.restore(stopped)
		_golf.advance(0.5)
		_expect(not player.is_playing(), "a player that had not begun")
		_expect(absf(hole.get_node("Panel").rotation.y) < 0.001, "its door to stay shut")


func _a_snapshot_of_release_0_1_opens() -> void:
	var golf: GolfWorld = _add(root, Level01.create())
	var saved := FileAccess.get_file_as_bytes("res://level_0_1.snapshot")
	for attempt in 2:
		golf.advance(0.2)
		golf.get_node("Raft").rotate_y(0.3)
		golf.advance(0.2)
		golf.get_node("Raft").rebuild()
		_expect(golf.restore(saved) == OK, "it to open")
	_expect(is_equal_approx(golf.get_node("Raft").rotation.y, 0.37), "the raft's pose")
	var ball: GolfBall = golf.get_node("Putted")
	# As that release gave them when it saved.
	_expect(
		ball.get_state().position.distance_to(Vector3(0.000601, 0.021335, -1.580297)) < 1e-5,
		"its place"
	)
	_expect(
		ball.linear_velocity.distance_to(Vector3(0.002138, 0, -2.713311)) < 1e-5, "its velocity"
	)
	_expect(golf.library.get_progress().ticks == 60 and golf.wind.x == 1, "its clock and its wind")
	var counts := [golf.library.get_obstacles().size(), golf.library.get_cups().size()]
	_expect(counts == [1, 2] and golf.library.get_balls().size() == 2, "one object for each node")
	var impacts: Array[Golf.BallEvent] = []
	ball.impacted.connect(impacts.append)
	golf.advance(1)
	var oak := impacts[0].touched.surface
	_expect(golf.get_surface(oak) == golf.get_node("Course").surfaces[1], "today's ids")
	_expect(golf.library.get_surface(oak).restitution == 0.5, "the value that it had saved")
	_expect(golf.get_node("Carried").position.y > 0.7, "a ball that is still on the raft")
	var later: GolfWorld = _add(root, Level01.create())
	_expect(later.restore(golf.snapshot()) == OK, "the game to be saved again")
	golf.free()
	later.free()
