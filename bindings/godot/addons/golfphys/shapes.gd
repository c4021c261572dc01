extends RefCounted
## Godot's shapes and meshes as the library's, in their own axes. Each function gives null if the
## library refuses, and [method GolfNative.get_last_error] then has the cause.

## How far a [WorldBoundaryShape3D] reaches, in m.
const BOUNDARY_REACH := 1000.0


## The surfaces of one or more meshes, joined.
class Triangles:
	var vertices := PackedVector3Array()
	var indices := PackedInt32Array()
	var surfaces := PackedInt32Array()

	func add(points: PackedVector3Array, corners: PackedInt32Array, surface_id: int) -> void:
		var first := vertices.size()
		if first == 0:
			indices.append_array(corners)
		else:
			for corner in corners:
				indices.append(first + corner)
		vertices.append_array(points)
		var added := PackedInt32Array()
		@warning_ignore("integer_division")
		added.resize(corners.size() / 3)
		added.fill(surface_id)
		surfaces.append_array(added)

	func create() -> Golf.CollisionMesh:
		return Golf.CollisionMesh.create(vertices, indices, Golf.MeshDef.new(), surfaces)


## [param shape] is anything but a [SeparationRayShape3D].
static func create_shape(shape: Shape3D, surface: Golf.Surface) -> Golf.CollisionMesh:
	var made: Golf.CollisionMesh
	if shape is BoxShape3D:
		made = Golf.CollisionMesh.create_box(shape.size / 2, surface)
	elif shape is SphereShape3D:
		made = Golf.CollisionMesh.create_sphere(shape.radius, surface)
	elif shape is CapsuleShape3D:
		var half_length := maxf(shape.height / 2 - shape.radius, 0)
		made = Golf.CollisionMesh.create_capsule(shape.radius, half_length, surface)
	elif shape is CylinderShape3D:
		made = Golf.CollisionMesh.create_cylinder(shape.radius, shape.height / 2, surface)
	elif shape is ConvexPolygonShape3D:
		made = _create_hull(shape.points, surface)
	elif shape is ConcavePolygonShape3D:
		made = _create_faces(shape.get_faces(), surface)
	elif shape is HeightMapShape3D:
		made = _create_terrain(shape, surface)
	elif shape is WorldBoundaryShape3D:
		var plane: Plane = shape.plane.normalized()
		var placed := Transform3D(Quaternion(Vector3.UP, plane.normal), plane.get_center())
		var square := AABB(Vector3(-1, 0, -1) * BOUNDARY_REACH, Vector3(2, 0, 2) * BOUNDARY_REACH)
		made = _create_hull(placed * PackedVector3Array(range(8).map(square.get_endpoint)), surface)
	return made


static func create_prism(node: CollisionPolygon3D, surface: Golf.Surface) -> Golf.CollisionMesh:
	var outline := node.polygon
	if Geometry2D.is_polygon_clockwise(outline):
		outline.reverse()
	var count := outline.size()
	var points := PackedVector3Array()
	for side: float in [-1, 1]:
		for point in outline:
			points.append(Vector3(point.x, point.y, side * node.depth / 2))
	var cap := Geometry2D.triangulate_polygon(outline)
	var corners := cap.duplicate()
	corners.reverse()
	for corner in cap:
		corners.append(count + corner)
	for from in count:
		var to := (from + 1) % count
		corners.append_array([from, to, count + to, from, count + to, count + from])
	var triangles := Triangles.new()
	triangles.add(points, corners, surface)
	return triangles.create()


## Leaves out lines and points. [param surface_of] takes the index of one of the mesh's surfaces.
static func read_mesh(mesh: Mesh, surface_of: Callable) -> Triangles:
	var triangles := Triangles.new()
	for index in mesh.get_surface_count():
		var primitive := Mesh.PRIMITIVE_POINTS if mesh is PointMesh else Mesh.PRIMITIVE_TRIANGLES
		if mesh is ArrayMesh:
			primitive = mesh.surface_get_primitive_type(index)
		elif mesh is ImmediateMesh:
			primitive = RenderingServer.mesh_get_surface(mesh.get_rid(), index).primitive
		if primitive < Mesh.PRIMITIVE_TRIANGLES:
			continue
		var arrays := mesh.surface_get_arrays(index)
		var corners := get_indices(arrays)
		if primitive == Mesh.PRIMITIVE_TRIANGLE_STRIP:
			var strip := corners
			corners = []
			for at in strip.size() - 2:
				corners.append_array([strip[at + at % 2], strip[at + 1 - at % 2], strip[at + 2]])
		triangles.add(arrays[Mesh.ARRAY_VERTEX], corners, surface_of.call(index))
	return triangles


static func get_indices(arrays: Array) -> PackedInt32Array:
	var listed: Variant = arrays[Mesh.ARRAY_INDEX]
	return PackedInt32Array(listed if listed else range(arrays[Mesh.ARRAY_VERTEX].size()))


static func _create_hull(points: PackedVector3Array, surface: Golf.Surface) -> Golf.CollisionMesh:
	var listed: Array[Vector3] = []
	listed.assign(Array(points))
	return Golf.CollisionMesh.create_convex_hull(listed, surface)


static func _create_faces(faces: PackedVector3Array, surface: Golf.Surface) -> Golf.CollisionMesh:
	var triangles := Triangles.new()
	triangles.add(faces, range(faces.size()), surface)
	return triangles.create()


## A height of NAN is a hole, as in Godot: it takes the cells around it.
static func _create_terrain(shape: HeightMapShape3D, surface: Golf.Surface) -> Golf.CollisionMesh:
	var columns := shape.map_width
	var rows := shape.map_depth
	var heights := shape.map_data.duplicate()
	var def := Golf.HeightFieldDef.new()
	def.columns = columns
	def.rows = rows
	def.column_spacing = 1
	def.row_spacing = 1
	def.height_scale = 1
	def.origin = Vector3(1 - columns, 0, 1 - rows) / 2
	def.other_diagonal = true
	def.surface = surface
	var cells := PackedInt32Array()
	for at in heights.size():
		if is_nan(heights[at]):
			heights[at] = 0
			if cells.is_empty():
				cells.resize((columns - 1) * (rows - 1))
				cells.fill(surface)
			@warning_ignore("integer_division")
			var point := Vector2i(at % columns, at / columns)
			for row in range(maxi(point.y - 1, 0), mini(point.y + 1, rows - 1)):
				for column in range(maxi(point.x - 1, 0), mini(point.x + 1, columns - 1)):
					cells[row * (columns - 1) + column] = Golf.Surface.NONE
	return Golf.CollisionMesh.create_from_height_field(heights, def, cells)
