extends "common.gd"
## Builds levels as games do, and shares them between worlds.


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	for test: Callable in [
		_each_kind_of_collider_is_ground,
		_a_collider_takes_the_place_of_its_mesh,
		_lines_far_levels_of_detail_and_triggers_do_not_collide,
		_a_bad_piece_is_named_and_costs_only_itself,
		_height_maps_have_holes_and_may_be_mirrored,
		_steep_faces_have_their_own_surface,
		_pieces_come_and_go_in_play,
		_a_guest_joins_at_the_second_hole,
		_nodes_and_objects_find_each_other_after_a_restore,
		_an_obstacle_keeps_its_cup_and_a_pipe_is_entered_once,
	]:
		_golf = _create_world()
		test.call()
		_golf.free()
	_finish()


func _create_world() -> GolfWorld:
	var golf: GolfWorld = _add(root, GolfWorld.new())
	golf.auto_advance = false
	return golf


func _add_collider(parent: Node, shape: Shape3D, at := Vector3.ZERO) -> CollisionShape3D:
	var collider := CollisionShape3D.new()
	collider.shape = shape
	return _add(parent, collider, at)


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
	_expect_height(0, 0, 0.5, "the near mesh alone")


func _a_bad_piece_is_named_and_costs_only_itself() -> void:
	var course := _add(_golf, GolfCourse.new())
	_add_box(course, Vector3.ONE, Vector3.ZERO)
	_add_mesh(course, PlaceholderMesh.new(), Vector3.ZERO).name = "Stripped"
	_add_collider(course, SeparationRayShape3D.new()).name = "Ray"
	_expect_height(0, 0, 0.5, "the good piece")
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
	_expect(_golf.library.get_surface(Golf.Surface.FIRST_DEFINED).restitution == 0.5, "its values")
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
