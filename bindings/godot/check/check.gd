extends "common.gd"
## Plays the nodes and the demo. Its arguments are a file of what bindings/reference/hole.c prints,
## and where to save a screenshot.


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	for test: Callable in [
		preload("every_call.gd").run,
		_calls_without_a_handle_give_their_values,
		_a_batch_flies_rolls_and_predicts,
		_each_frame_has_the_native_hash,
		_surfaces_go_by_material_and_change_in_play,
		_grid_maps_and_height_maps_are_ground,
		_signals_tell_a_putt_and_a_snapshot_undoes_it,
		_a_ball_pushes_a_prop_which_moves_its_node,
		_bad_input_is_an_error_and_changes_nothing,
		_mistakes_are_configuration_warnings,
	]:
		_golf = _add(root, GolfWorld.new())
		_golf.auto_advance = false
		test.call()
		_golf.free()
	await _the_demo_is_played()
	await _the_manuals_opponent_waits_for_its_gap()
	_finish()


func _mesh_of(corners: PackedVector3Array) -> MeshInstance3D:
	var arrays := []
	arrays.resize(Mesh.ARRAY_MAX)
	arrays[Mesh.ARRAY_VERTEX] = corners
	arrays[Mesh.ARRAY_INDEX] = PackedInt32Array([0, 1, 2, 0, 2, 3])
	var instance := MeshInstance3D.new()
	instance.mesh = ArrayMesh.new()
	instance.mesh.add_surface_from_arrays(Mesh.PRIMITIVE_TRIANGLES, arrays)
	return instance


func _calls_without_a_handle_give_their_values() -> void:
	_expect(Golf.physics_version() >= 2, "the physics version")
	_expect(Golf.club_name(Golf.Club.PUTTER) == "putter", "a club's name")
	var turned := Golf.pose_turned(Transform3D(), Vector3(0, PI / 2, 0))
	_expect(turned.basis.x.is_equal_approx(Vector3.FORWARD), "a quarter turn")


func _a_batch_flies_rolls_and_predicts() -> void:
	var ball := _add_green()
	var batch := Golf.Batch.create(2)
	var stroke := Golf.Stroke.new()
	stroke.velocity = Vector3(0, 1, -1)
	var vacuum := Golf.Air.new()
	vacuum.density = 0
	var carry := 2 / 9.80665
	_expect(absf(batch.fly([stroke], [vacuum])[0].carry - carry) < 1e-4, "a parabola")
	_expect(batch.play_level([stroke], [vacuum])[0].total > carry, "a run after the carry")
	var starts: Array[Vector3] = [Vector3(1, REST_HEIGHT, 0), Vector3(2, REST_HEIGHT, 0)]
	var id := ball.id
	var ends := batch.predict(_golf.library, id, [stroke, stroke], null, starts)
	_expect(absf(ends[1].get_end().position.x - 2) < 1e-6, "each stroke from its own start")
	_expect(batch.predict(_golf.library, id, [stroke], null, starts).is_empty(), "a refusal")
	_expect_error("2 positions for 1 strokes")


func _each_frame_has_the_native_hash() -> void:
	var hashes := FileAccess.get_file_as_string(OS.get_cmdline_user_args()[0]).split("\n")
	var ground := [Vector3(-4, 0, -8), Vector3(4, 0, -8), Vector3(4, 0, 8), Vector3(-4, 0, 8)]
	_add(_add(_golf, GolfCourse.new()), _mesh_of(ground))
	var ball: GolfBall = _add(_golf, GolfBall.new(), Vector3(0, 0.03125, 0))
	var paddle: GolfObstacle = _add(_golf, GolfObstacle.new(), Vector3(-0.875, 0, -2))
	_add(
		paddle,
		_mesh_of([Vector3(0, -1, -1), Vector3(0, 1, -1), Vector3(0, 1, 1), Vector3(0, -1, 1)])
	)
	var struck: Array[GolfBall] = []
	paddle.struck.connect(func(it: GolfBall, _event: Golf.BallEvent) -> void: struck.append(it))
	ball.strike(Vector3(0, 0, -3))
	var matches := 0
	for frame in 120:
		var seconds := (1 + frame % 3) / 128.0
		paddle.position.x += seconds
		_golf.advance(seconds)
		matches += int(_golf.library.get_state_hash() == hashes[frame].to_int())
	_expect(matches == 120, "120 native hashes, not %d" % matches)
	_expect(ball in struck and ball.position.x > 0.5, "the paddle to push the ball")
	ball.position = Vector3(3, REST_HEIGHT, -2)
	paddle.position.x = 3.5
	paddle.jump()
	_golf.advance(0.5)
	_expect(absf(ball.position.x - 3) < 1e-6, "a jump to strike nothing")


func _surfaces_go_by_material_and_change_in_play() -> void:
	var course: GolfCourse = _add(_golf, GolfCourse.new())
	var rubber := GolfSurface.new()
	rubber.material_names = ["rubber"]
	rubber.preset = Golf.Surface.WALL
	rubber.set("restitution", 0.25)
	ResourceSaver.save(rubber, "res://rubber.tres")
	rubber = load("res://rubber.tres")
	course.surfaces = [rubber]
	for index in 3:
		_add_box(course, Vector3.ONE, Vector3(index, 0, 0), ["Rubber", "Rough.001", "other"][index])
	var id := _below(0, 0).touched.surface
	_expect(_golf.library.get_surface(id).restitution == 0.25, "a saved change to hold")
	_expect(_below(1, 0).touched.surface == Golf.Surface.ROUGH, "a preset by its name")
	_expect(_below(2, 0).touched.surface == Golf.Surface.GREEN, "a green by default")
	rubber.set("friction", 0.75)
	_expect(_golf.library.get_surface(id).friction == 0.75, "a change to act in play")
	course.free()
	_expect(not _below(0, 0).found, "a freed course to go")


func _grid_maps_and_height_maps_are_ground() -> void:
	var course: GolfCourse = _add(_golf, GolfCourse.new())
	var grid: GridMap = _add(course, GridMap.new(), Vector3(0, 1, 0))
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, _box(Vector3(2, 2, 2), "ice"))
	grid.set_cell_item(Vector3i(3, 0, 0), 0)
	var hit := _below(7, 1)
	_expect(is_equal_approx(hit.point.y, 3) and hit.touched.surface == Golf.Surface.ICE, "a tile")
	var terrain: CollisionShape3D = _add(course, CollisionShape3D.new(), Vector3(20, 0, 0))
	terrain.scale = Vector3(4, 2, 4)
	terrain.shape = HeightMapShape3D.new()
	terrain.shape.map_data = PackedFloat32Array([0, 1, 0, 0])
	course.rebuild()
	_expect(is_equal_approx(_below(20, 0).point.y, 1), "Godot's diagonal")
	_expect(is_equal_approx(_below(21, -1).point.y, 1.5), "the terrain's scale and axes")


func _signals_tell_a_putt_and_a_snapshot_undoes_it() -> void:
	var ball := _add_green()
	var cup: GolfCup = _add(_golf, GolfCup.new(), Vector3(0, 0, -3))
	var fan: GolfZone = _add(_golf, GolfZone.new(), Vector3(0, 0, -1))
	fan.shape = BoxShape3D.new()
	fan.acceleration = Vector3(0.5, 0, 0)
	var story: Array[String] = []
	fan.ball_entered.connect(func(_ball: GolfBall) -> void: story.append("in"))
	fan.ball_exited.connect(func(_ball: GolfBall) -> void: story.append("out"))
	cup.holed.connect(func(_ball: GolfBall) -> void: story.append("holed"))
	var goal := Golf.Goal.new()
	goal.cup = cup.id
	var search := Golf.AimSearch.create(_golf.library, ball.id, goal, [])
	while not search.run(Golf.Batch.create(1), 5):
		pass
	var stroke: Golf.Stroke = search.get_best().stroke
	_expect(stroke.velocity.x < 0, "the solver to aim into the fan")
	var saved := _golf.snapshot()
	var end := ball.preview(stroke)[-1]
	for attempt in 2:
		ball.play(stroke)
		_golf.advance(8)
		_expect(ball.position.distance_to(end) < 0.06, "the ball to end as previewed")
		_golf.restore(saved)
		_expect(ball.position.z == 0, "the snapshot to put it back")
	_expect(
		story == ["in", "out", "holed", "in", "out", "holed"], "other signals than %s" % [story]
	)


func _a_ball_pushes_a_prop_which_moves_its_node() -> void:
	var ball := _add_green()
	var block: GolfProp = _add(_golf, GolfProp.new(), Vector3(0, 0.06, -0.3))
	_add_box(block, Vector3.ONE * 0.1, Vector3.ZERO)
	block.joint = Golf.JointKind.SLIDER
	block.axis = Vector3.FORWARD
	block.has_limits = true
	block.limits = Vector2(0, 0.25)
	ball.strike(Vector3(0, 0, -2))
	_golf.advance(2)
	_expect(is_equal_approx(block.get_state().travel, 0.25), "the prop at its limit")
	_expect(is_equal_approx(block.position.z, -0.55), "its node to follow")
	block.rebuild()
	_golf.advance(0)
	_expect(is_equal_approx(block.position.z, -0.3), "a rebuilt prop to start over")


func _bad_input_is_an_error_and_changes_nothing() -> void:
	var ball := _add_green()
	var saved := _golf.snapshot()
	_expect(ball.strike(Vector3(NAN, 0, 0)) == FAILED, "a failure")
	_expect_error("NaN")
	_golf.restore(saved.slice(0, 40))
	_expect_error("snapshot")
	_golf.advance(-1)
	_expect_error("duration")
	_expect(_golf.library.get_ball(99) == null, "no ball")
	_expect_error("no such ball")
	ball.play(null)
	_expect_error("null")
	Golf.World.new().step()
	_expect_error("create()")
	_expect(_golf.snapshot() == saved, "no change")


func _mistakes_are_configuration_warnings() -> void:
	var stray := GolfBall.new()
	_expect("GolfWorld" in stray._get_configuration_warnings()[0], "a stray ball's warning")
	stray.free()
	_expect("GolfCourse" in _golf._get_configuration_warnings()[0], "an empty world's warning")
	var course: GolfCourse = _add(_golf, GolfCourse.new())
	_expect(
		"MeshInstance3D" in course._get_configuration_warnings()[0], "an empty course's warning"
	)
	_add_box(course, Vector3.ONE, Vector3.ZERO)
	var left := course._get_configuration_warnings() + _golf._get_configuration_warnings()
	_expect(left.is_empty(), "no warning once they are mended")


func _wait_frames(frames: int) -> void:
	for frame in frames:
		await process_frame


func _send(event: InputEvent, properties: Dictionary) -> void:
	for property: String in properties:
		event.set(property, properties[property])
	root.push_input(event)


func _the_demo_is_played() -> void:
	var hole: Node3D = _add(root, load("res://hole.tscn").instantiate())
	var ball: GolfBall = hole.get_node("GolfWorld/Ball")
	RenderingServer.render_loop_enabled = false
	await _wait_frames(20)
	var left := MOUSE_BUTTON_LEFT
	_send(
		InputEventMouseButton.new(),
		{button_index = left, pressed = true, position = Vector2(300, 300)}
	)
	_send(
		InputEventMouseMotion.new(),
		{button_mask = MOUSE_BUTTON_MASK_LEFT, position = Vector2(400, 480)}
	)
	await _wait_frames(2)
	RenderingServer.force_draw()
	root.get_texture().get_image().save_png(OS.get_cmdline_user_args()[1])
	_send(InputEventMouseButton.new(), {button_index = left, pressed = false})
	await _wait_frames(20)
	_expect(ball.position.z < -0.5, "a drag to putt the ball")
	_send(InputEventKey.new(), {keycode = KEY_U, pressed = true})
	await _wait_frames(5)
	_send(InputEventKey.new(), {keycode = KEY_H, pressed = true})
	await _wait_frames(600)
	_expect(
		hole.get_node("View/Text").text.begins_with("Holed in 1"), "the solver to pass the windmill"
	)
	hole.free()


func _the_manuals_opponent_waits_for_its_gap() -> void:
	var page := FileAccess.get_file_as_string("res://addons/golfphys/README.md")
	var snippet := page.get_slice("```gdscript\nvar goal", 1).get_slice("```", 0)
	var script := GDScript.new()
	script.source_code = (
		"extends Node\nfunc play(golf: GolfWorld, ball: GolfBall, cup: GolfCup) -> void:\n"
		+ ("var goal" + snippet).indent("\t")
	)
	script.reload()
	var opponent: Node = script.new()
	root.add_child(opponent)
	# The sails take 1.5 s from one gap to the next.
	for phase in 4:
		_golf = _create_world()
		var hole := _add(_golf, load("res://windmill.tscn").instantiate())
		var ball: GolfBall = _add(_golf, GolfBall.new(), Vector3(0, REST_HEIGHT, 0))
		_golf.advance(0.5 + 0.375 * phase)
		await opponent.play(_golf, ball, hole.get_node("Cup"))
		_golf.advance(10)
		_expect(ball.get_state().state == Golf.MotionState.HOLED, "an ace in phase %d" % phase)
		_golf.free()
	opponent.free()
