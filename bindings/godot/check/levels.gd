extends "common.gd"
## Builds levels as games do.


func _initialize() -> void:
	_run(
		[
			_each_kind_of_collider_is_ground,
			_a_collider_takes_the_place_of_its_mesh,
			_lines_far_levels_of_detail_and_triggers_do_not_collide,
			_a_bad_piece_is_named_and_costs_only_itself,
			_height_maps_have_holes_and_may_be_mirrored,
			_steep_faces_have_their_own_surface,
			_pieces_come_and_go_in_play,
			_a_piece_that_comes_leaves_the_others_unread,
			_a_collider_that_comes_or_goes_swaps_with_its_mesh,
			_a_prop_takes_a_new_piece_where_it_is,
			_events_name_the_piece_and_the_surface,
			_an_obstacle_keeps_its_cup_and_a_pipe_is_entered_once,
			_a_turned_cup_lies_in_a_wall,
			_a_changed_scale_is_warned_of,
			_balls_and_worlds_have_their_settings,
		]
	)


func _add_mesh(parent: Node, mesh: Mesh, at: Vector3) -> MeshInstance3D:
	var instance := MeshInstance3D.new()
	instance.mesh = mesh
	return _add(parent, instance, at)


func _expect_height(x: float, z: float, height: float, what: String) -> void:
	var hit := _below(x, z)
	_expect(hit.found and absf(hit.point.y - height) < 0.002, "%s, not %s" % [what, hit.point])


func _each_kind_of_collider_is_ground() -> void:
	var course := _add(_golf, GolfCourse.new())
	var body := _add(course, StaticBody3D.new())
	var hull := ConvexPolygonShape3D.new()
	hull.points = PackedVector3Array([Vector3.ZERO, Vector3.UP]) + BoxMesh.new().get_faces()
	var shapes := [BoxShape3D.new(), SphereShape3D.new(), CapsuleShape3D.new()]
	shapes += [CylinderShape3D.new(), hull, BoxMesh.new().create_trimesh_shape()]
	for index in shapes.size():
		_add_collider(body, shapes[index], Vector3(2 * index, 0, 0))
		var height: float = [0.5, 0.4, 0.9, 1, 0.7, 0.5][index]
		_expect_height(2 * index + 0.3, 0, height, "the top of a " + shapes[index].get_class())
	var prism := CollisionPolygon3D.new()
	prism.polygon = [Vector2(-1, 0), Vector2(1, 0), Vector2(1, 2)]
	_add(body, prism, Vector3(-4, 0, 0))
	_expect_height(-4, 0.2, 1, "a polygon's slope")
	var block := CSGBox3D.new()
	block.use_collision = true
	_add(course, block, Vector3(-8, 0, 0))
	_expect_height(-8, 0, 0.5, "a CSG box")
	_add_collider(body, WorldBoundaryShape3D.new(), Vector3(0, -3, 0))
	_expect_height(90, 90, -3, "a boundary")


func _a_collider_takes_the_place_of_its_mesh() -> void:
	var course: GolfCourse = _add(_golf, GolfCourse.new())
	var imported := _add_mesh(course, _box(Vector3.ONE * 2, "ice"), Vector3.ZERO)
	_add_collider(_add(imported, StaticBody3D.new()), BoxShape3D.new())
	var body := _add(course, StaticBody3D.new(), Vector3(4, 0, 0))
	_add_mesh(body, PlaceholderMesh.new(), Vector3.ZERO)
	_add_collider(body, BoxShape3D.new())
	_add_mesh(course, _box(Vector3.ONE, "bunker"), Vector3(8, 0, 0)).create_trimesh_collision()
	var grid: GridMap = _add(course, GridMap.new(), Vector3(12, -1, -1))
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, _box(Vector3.ONE * 2, "ice"))
	grid.mesh_library.set_item_shapes(0, [BoxShape3D.new(), Transform3D()])
	grid.set_cell_item(Vector3i.ZERO, 0)
	for x: float in [0, 4, 8, 13]:
		_expect_height(x, 0, 0.5, "the collider at %d" % x)
	_expect(_below(0, 0).touched.surface == Golf.Surface.ICE, "the material of its mesh")
	_expect(_below(8, 0).touched.surface == Golf.Surface.BUNKER, "the material of a copy")
	body.free()
	course.use_colliders = false
	_expect_height(0, 0, 1, "the mesh, once colliders are off")


func _lines_far_levels_of_detail_and_triggers_do_not_collide() -> void:
	var course := _add(_golf, GolfCourse.new())
	_add_box(course, Vector3.ONE, Vector3.ZERO)
	_add_mesh(course, BoxMesh.new(), Vector3.UP).visibility_range_begin = 20
	_add_collider(_add(course, Area3D.new()), BoxShape3D.new(), Vector3.UP)
	_add_collider(_add(course, StaticBody3D.new()), BoxShape3D.new(), Vector3.UP).disabled = true
	var line := ImmediateMesh.new()
	line.surface_begin(Mesh.PRIMITIVE_LINE_STRIP)
	for point: Vector3 in [Vector3(-1, 1, -1), Vector3(1, 1, -1), Vector3(0, 1, 1)]:
		line.surface_add_vertex(point)
	line.surface_end()
	_add_mesh(course, line, Vector3.ZERO)
	_add_mesh(course, PointMesh.new(), Vector3.UP)
	_add_mesh(course, BoxMesh.new(), Vector3.UP).hide()
	_add_mesh(course, BoxMesh.new(), Vector3.UP).add_to_group(&"golf_ignore")
	_expect_height(0, 0, 0.5, "the near mesh alone")


func _a_bad_piece_is_named_and_costs_only_itself() -> void:
	var course := _add(_golf, GolfCourse.new())
	_add_box(course, Vector3.ONE, Vector3.ZERO)
	_add_mesh(course, PlaceholderMesh.new(), Vector3.ZERO).name = "Stripped"
	_add_collider(course, SeparationRayShape3D.new()).name = "Ray"
	var flat := _add_mesh(course, PlaneMesh.new(), Vector3.ZERO)
	flat.name = "Line"
	flat.mesh.size.x = 0
	_expect_height(0, 0, 0.5, "the good piece")
	_expect_error("Line does not collide")
	_expect_error("no triangle with an area")
	_expect_error("Ray does not collide")
	_expect_error("Stripped does not collide")


func _height_maps_have_holes_and_may_be_mirrored() -> void:
	var course := _add(_golf, GolfCourse.new())
	var shape := HeightMapShape3D.new()
	shape.map_width = 3
	shape.map_data = PackedFloat32Array([0, 1, NAN, 0, 0, 0])
	var terrain := _add_collider(course, shape)
	for side: float in [1, -1]:
		terrain.scale.x = side
		course.rebuild()
		_expect_height(-0.25 * side, -0.25, 0.75, "Godot's diagonal")
		_expect(not _below(0.5 * side, 0).found, "a hole")


func _steep_faces_have_their_own_surface() -> void:
	var course: GolfCourse = _add(_golf, GolfCourse.new())
	_add_box(course, Vector3.ONE, Vector3.ZERO)
	course.steep_surface = GolfSurface.new()
	var side := _golf.library.cast_ray(Vector3(3, 0, 0), Vector3.LEFT, 5).touched.surface
	_expect(side == _golf.get_surface_id(course.steep_surface), "a steep side")
	_expect(_below(0, 0).touched.surface == Golf.Surface.GREEN, "a level top")


func _pieces_come_and_go_in_play() -> void:
	var ball := _add_green()
	_golf.advance(0.1)
	var piece := _add_mesh(_golf.get_child(0), BoxMesh.new(), Vector3(2, 0, 0))
	_expect_height(2, 0, 0.5, "a piece that came")
	piece.free()
	_golf.get_child(0).get_child(0).free()
	_golf.advance(0.5)
	_expect(ball.position.y < -1, "the ball to fall once its ground has gone")


func _a_piece_that_comes_leaves_the_others_unread() -> void:
	var body := _add(_add(_golf, GolfCourse.new()), StaticBody3D.new())
	var first := _add_collider(body, BoxShape3D.new())
	_expect_height(0, 0, 0.5, "the first piece")
	first.shape.size.y = 4
	_add_collider(body, BoxShape3D.new(), Vector3(2, 0, 0))
	_expect_height(2, 0, 0.5, "the second piece")
	_expect_height(0, 0, 0.5, "the first as it was read")
	_golf.get_child(0).rebuild()
	_expect_height(0, 0, 2, "the first as it is")


func _a_collider_that_comes_or_goes_swaps_with_its_mesh() -> void:
	var drawn := _add_mesh(_add(_golf, GolfCourse.new()), _box(Vector3.ONE * 2, ""), Vector3.ZERO)
	_expect_height(0, 0, 1, "the mesh")
	var body := _add(drawn, StaticBody3D.new())
	_add_collider(body, BoxShape3D.new())
	_expect_height(0, 0, 0.5, "its new collider")
	body.free()
	_expect_height(0, 0, 1, "the mesh again")


func _a_prop_takes_a_new_piece_where_it_is() -> void:
	var block: GolfProp = _add(_golf, GolfProp.new())
	_add_box(block, Vector3.ONE, Vector3.ZERO)
	block.joint = Golf.JointKind.SLIDER
	block.axis = Vector3.RIGHT
	block.set_state(3)
	_golf.advance(0.1)
	_add_collider(block, SphereShape3D.new(), Vector3.UP)
	_expect_height(3, 0, 1.5, "the new piece, at the prop's travel")


func _events_name_the_piece_and_the_surface() -> void:
	var story: Array[Array] = []
	var ball := _add_green()
	for body: GolfBody in [GolfCourse.new(), GolfObstacle.new()]:
		_add(_golf, body)
		body.surface = GolfSurface.new()
		_add_box(body, Vector3.ONE, Vector3(3, 0, 0))
		_add_box(body, Vector3.ONE, Vector3(0, 0, -1))
		_add_box(body, Vector3.ONE * 2, Vector3(-3, 0, 0))
		body.struck.connect(
			func(_ball: GolfBall, event: Golf.BallEvent) -> void:
				story.append(
					[_golf.get_piece(event.touched), _golf.get_surface(event.touched.surface)]
				)
		)
		ball.place(Vector3(0, REST_HEIGHT, 0))
		ball.strike(Vector3(0, 0, -2))
		_golf.advance(1)
		_expect(story == [[body.get_child(1), body.surface]], "its second piece, not %s" % [story])
		story.clear()
		body.free()
	var ground := _below(0, 0).touched
	_expect(_golf.get_piece(ground) == _golf.get_child(0).get_child(0), "a ray's piece")
	_expect(_golf.get_surface(ground.surface) == null, "no resource for a preset")


func _a_turned_cup_lies_in_a_wall() -> void:
	_golf.gravity = 0
	_add_box(_add(_golf, GolfCourse.new()), Vector3.ONE * 2, Vector3(0, 0, -2))
	_add(_golf, GolfCup.new(), Vector3(0, 0, -1)).rotation.x = PI / 2
	var hit := _golf.library.cast_ray(Vector3.ZERO, Vector3.FORWARD, 5)
	_expect(is_equal_approx(hit.point.z, -1.1016), "the cup's floor, not %s" % hit.point)


func _a_changed_scale_is_warned_of() -> void:
	var balloon: GolfObstacle = _add(_golf, GolfObstacle.new())
	_add_box(balloon, Vector3.ONE, Vector3.ZERO)
	_golf.advance(0.1)
	balloon.scale *= 2
	_golf.advance(0.1)
	_expect("first scale" in _errors.warnings[-1], "a warning")
	balloon.rebuild()
	_expect_height(0, 0, 1, "the new scale after a rebuild")


func _balls_and_worlds_have_their_settings() -> void:
	var ball := _add_green()
	var saved := _golf.snapshot()
	ball.linear_velocity = Vector3.RIGHT
	ball.apply_central_impulse(Vector3.UP * ball.mass)
	ball.angular_velocity = Vector3.UP
	_expect(ball.linear_velocity.is_equal_approx(Vector3(1, 1, 0)), "a velocity and an impulse")
	_expect(ball.get_state().spin == Vector3.UP, "a spin")
	ball.bounce_scale = 0.5
	_golf.air_density = 0.75
	_golf.ball_collisions = false
	_expect(_golf.library.get_ball_properties(ball.id).bounce_scale == 0.5, "a ball's property")
	_expect(_golf.library.get_air().density == 0.75, "the air")
	_expect(not _golf.library.get_settings().ball_collisions, "a setting")
	_golf.restore(saved)
	_expect(_golf.air_density == Golf.Air.new().density, "the library's own air")
	_expect(_golf.ball_collisions and ball.bounce_scale == 1, "a restore to undo them")


func _an_obstacle_keeps_its_cup_and_a_pipe_is_entered_once() -> void:
	var ball := _add_green()
	var raft: GolfObstacle = _add(_golf, GolfObstacle.new(), Vector3(0, 2, 0))
	_add_box(raft, Vector3.ONE, Vector3(0, -0.5, 0))
	var cup: GolfCup = _add(raft, GolfCup.new())
	var pipe: GolfZone = _add(_golf, GolfZone.new(), Vector3(0, 0, -1))
	pipe.shape = SphereShape3D.new()
	pipe.exit = _add(_golf, Marker3D.new(), Vector3(2, 0.03, 0))
	var entries: Array[GolfBall] = []
	pipe.ball_entered.connect(entries.append)
	ball.strike(Vector3(0, 0, -2))
	_golf.advance(1)
	raft.rebuild()
	_expect(_golf.library.get_cup(cup.id).obstacle == raft.id, "the cup in the rebuilt obstacle")
	_expect(entries == [ball], "one entry")
