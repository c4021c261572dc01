extends RefCounted
## The level on which release 0.1.1 saved level_0_1.snapshot. It uses only what that release had.


static func create() -> GolfWorld:
	var golf := GolfWorld.new()
	golf.auto_advance = false
	var raft := _add(golf, GolfObstacle.new(), "Raft", Vector3(3.1, 0.7, -1.3))
	raft.rotation = Vector3(0, 0.37, 0)
	raft.scale = Vector3(1.1, 1, 0.9)
	raft.surface = _create_surface(0.3, "")
	_add_box(raft, Vector3(1, 0.4, 1), Vector3(0.1, -0.2, 0), "")
	_add_box(raft, Vector3(0.1, 0.1, 1), Vector3(0.5, 0.05, 0), "ice")
	_add(raft, GolfCup.new(), "Cup", Vector3.ZERO)

	var course := _add(golf, GolfCourse.new(), "Course", Vector3(0.3, 0, 0.1))
	course.rotation.y = 0.2
	course.surfaces.assign([_create_surface(0.1, "unused"), _create_surface(0.6, "oak")])
	_add_box(course, Vector3(8, 1, 16), Vector3(0, -0.5, 0), "")
	var body := _add(course, StaticBody3D.new(), "Body", Vector3(0, 0, -3))
	_add_box(body, Vector3(4, 0.4, 0.1), Vector3.ZERO, "oak").create_convex_collision()
	var grid: GridMap = _add(course, GridMap.new(), "Grid", Vector3(10, 0, 0))
	grid.mesh_library = MeshLibrary.new()
	grid.mesh_library.create_item(0)
	grid.mesh_library.set_item_mesh(0, BoxMesh.new())
	grid.set_cell_item(Vector3i(1, 0, 0), 0)
	grid.set_cell_item(Vector3i(0, 0, 2), 0, 10)
	var terrain: CollisionShape3D = _add(course, CollisionShape3D.new(), "Hill", Vector3(-9, 0, 0))
	terrain.shape = HeightMapShape3D.new()
	terrain.shape.map_data = PackedFloat32Array([0, 0.3, 0.1, 0])
	terrain.scale = Vector3(3, 1, 2)

	_add(golf, GolfZone.new(), "Fan", Vector3(0, 5, 0)).shape = BoxShape3D.new()
	_add(golf, GolfCup.new(), "Cup", Vector3(-2, 0, 2))
	_add(golf, GolfBall.new(), "Putted", Vector3(0, 0.021335, 0))
	_add(golf, GolfBall.new(), "Carried", Vector3(3.3, 0.73, -1.1))
	return golf


## What was played before the snapshot.
static func play(golf: GolfWorld) -> void:
	golf.get_node("Putted").strike(Vector3(0, 0, -4))
	golf.get_node("Course").surfaces[1].set("restitution", 0.5)
	golf.wind = Vector3(1, 0, 0)
	golf.advance(0.5)


static func _add(parent: Node, node: Node3D, name: String, at: Vector3) -> Node3D:
	node.name = name
	node.position = at
	parent.add_child(node, true)
	return node


static func _add_box(parent: Node, size: Vector3, at: Vector3, material: String) -> MeshInstance3D:
	var box := BoxMesh.new()
	box.size = size
	box.material = StandardMaterial3D.new()
	box.material.resource_name = material
	var instance: MeshInstance3D = _add(parent, MeshInstance3D.new(), "Box", at)
	instance.mesh = box
	return instance


static func _create_surface(restitution: float, material: String) -> GolfSurface:
	var surface := GolfSurface.new()
	surface.preset = Golf.Surface.WALL
	surface.material_names = [material]
	surface.set("restitution", restitution)
	return surface
