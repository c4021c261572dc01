extends RefCounted
## The course and the obstacles' meshes as release 0.1 built them, to the bit, since its snapshots
## name them by fingerprints. It read no colliders, joined each body's meshes, and numbered surfaces
## by their first use.

const Shapes := preload("shapes.gd")

var surfaces: Array[GolfSurface] = []
var course_meshes: Array[Golf.CollisionMesh] = []
var obstacle_meshes: Array[Array] = []

var _body: GolfBody
var _from_world: Transform3D
var _meshes: Array[Golf.CollisionMesh]
var _triangles: Shapes.Triangles


## [param bodies] are in the order in which they entered play.
func _init(bodies: Array) -> void:
	for body: GolfBody in bodies:
		_body = body
		_meshes = []
		_triangles = Shapes.Triangles.new()
		var entry := body._first_transform if body._first_id else body.global_transform
		var pose := Transform3D(entry.basis.get_rotation_quaternion(), entry.origin)
		_from_world = Transform3D.IDENTITY if body is GolfCourse else pose.inverse()
		_get_surface(null)
		_visit(body, entry)
		if _triangles.indices:
			_meshes.append(_triangles.create())
		_meshes = _meshes.filter(is_instance_valid)
		if body is GolfObstacle:
			obstacle_meshes.append(_meshes)
			continue
		for mesh in _meshes:
			var velocity := pose.basis * body.surface_velocity
			course_meshes.append(mesh.create_with_traits(body.group, velocity))


func _visit(parent: Node, parent_transform: Transform3D) -> void:
	for node in parent.get_children():
		var is_hidden: bool = node is Node3D and not node.visible
		if is_hidden or node is GolfPart or node.is_in_group(&"golf_ignore"):
			continue
		var global := Transform3D.IDENTITY
		if node is Node3D:
			global = node.transform if node.top_level else parent_transform * node.transform
		var placed := _from_world * global
		if node is CollisionShape3D and node.shape is HeightMapShape3D:
			_add_terrain(node.shape, placed)
		elif node is GridMap:
			var tiles: Array = node.get_meshes()
			for at in range(0, tiles.size(), 2):
				_add_mesh(tiles[at + 1], tiles[at + 1].surface_get_material, placed * tiles[at])
		elif node is MeshInstance3D and node.mesh:
			_add_mesh(node.mesh, node.get_active_material, placed)
		_visit(node, global)


func _add_mesh(mesh: Mesh, material_of: Callable, placed: Transform3D) -> void:
	for index in mesh.get_surface_count():
		if mesh is ArrayMesh and mesh.surface_get_primitive_type(index) != Mesh.PRIMITIVE_TRIANGLES:
			continue
		var arrays := mesh.surface_get_arrays(index)
		var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		var surface := _get_surface(material_of.call(index))
		_triangles.add(placed * vertices, Shapes.get_indices(arrays), surface)


func _add_terrain(shape: HeightMapShape3D, placed: Transform3D) -> void:
	var size := placed.basis.get_scale()
	var def := Golf.HeightFieldDef.new()
	def.columns = shape.map_width
	def.rows = shape.map_depth
	def.column_spacing = size.x
	def.row_spacing = size.z
	def.height_scale = size.y
	def.origin = Vector3(1 - shape.map_width, 0, 1 - shape.map_depth) * size / 2
	def.other_diagonal = true
	def.surface = _get_surface(null) as Golf.Surface
	var field := Golf.CollisionMesh.create_from_height_field(shape.map_data, def)
	if field:
		_meshes.append(field.create_transformed(1, placed.orthonormalized(), 0))


func _get_surface(material: Material) -> int:
	var id_of := func(surface: GolfSurface) -> int:
		if surface not in surfaces:
			surfaces.append(surface)
		return Golf.Surface.FIRST_DEFINED + surfaces.find(surface)
	return _body._find_surface(material, id_of)
