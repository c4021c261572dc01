extends RefCounted
## Godot's collision shapes as the library's geometry.

## The sides of a round shape. Its faces meet at 7.5°, which the library rolls over as a curve.
const SEGMENTS := 48
## How far a [WorldBoundaryShape3D] reaches, in m.
const BOUNDARY_REACH := 1000.0
## A point nearer to a hull's face than this share of the hull's size lies in it.
const FLATNESS := 0.00001


## Three corners for each triangle. There are none for a shape without a surface.
static func get_faces(shape: Shape3D) -> PackedVector3Array:
	if shape is ConcavePolygonShape3D:
		return shape.get_faces()
	if shape is ConvexPolygonShape3D:
		return get_hull(shape.points)
	if shape is WorldBoundaryShape3D:
		var plane: Plane = shape.plane.normalized()
		var placed := Transform3D(Quaternion(Vector3.UP, plane.normal), plane.get_center())
		var square := PlaneMesh.new()
		square.size = Vector2.ONE * 2 * BOUNDARY_REACH
		return placed * get_corners(square.get_mesh_arrays())
	var mesh: PrimitiveMesh
	if shape is BoxShape3D:
		mesh = BoxMesh.new()
		mesh.size = shape.size
	elif shape is SphereShape3D or shape is CapsuleShape3D:
		mesh = SphereMesh.new() if shape is SphereShape3D else CapsuleMesh.new()
		mesh.radius = shape.radius
		mesh.height = 2 * shape.radius if shape is SphereShape3D else shape.height
		mesh.radial_segments = SEGMENTS
		mesh.rings = (SEGMENTS >> 1 if shape is SphereShape3D else SEGMENTS >> 2) - 1
	elif shape is CylinderShape3D:
		mesh = CylinderMesh.new()
		mesh.top_radius = shape.radius
		mesh.bottom_radius = shape.radius
		mesh.height = shape.height
		mesh.radial_segments = SEGMENTS
		mesh.rings = 0
	return get_corners(mesh.get_mesh_arrays()) if mesh else PackedVector3Array()


static func get_prism(node: CollisionPolygon3D) -> PackedVector3Array:
	var faces := PackedVector3Array()
	var corner := func(index: int, side: float) -> Vector3:
		var point := node.polygon[index % node.polygon.size()]
		return Vector3(point.x, point.y, side * node.depth / 2)
	for side: float in [-1, 1]:
		for index in Geometry2D.triangulate_polygon(node.polygon):
			faces.append(corner.call(index, side))
	for edge in node.polygon.size():
		for step: Vector2i in [Vector2i(0, -1), Vector2i(1, -1), Vector2i(1, 1)]:
			faces.append(corner.call(edge + step.x, step.y))
		for step: Vector2i in [Vector2i(0, -1), Vector2i(1, 1), Vector2i(0, 1)]:
			faces.append(corner.call(edge + step.x, step.y))
	return faces


## [method Mesh.get_faces] would round them to 0.1 mm.
static func get_corners(arrays: Array) -> PackedVector3Array:
	var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
	var corners := PackedVector3Array()
	for index: int in arrays[Mesh.ARRAY_INDEX]:
		corners.append(vertices[index])
	return corners


## An incremental convex hull. Points in one plane give nothing.
static func get_hull(points: PackedVector3Array) -> PackedVector3Array:
	if points.size() < 4:
		return []
	var a := points[0]
	var b := _find_furthest(points, a.distance_to)
	var c := _find_furthest(
		points, func(it: Vector3) -> float: return (it - a).cross(b - a).length()
	)
	var normal := (b - a).cross(c - a).normalized()
	var d := _find_furthest(points, func(it: Vector3) -> float: return absf(normal.dot(it - a)))
	var margin := FLATNESS * a.distance_to(b)
	if absf(normal.dot(d - a)) <= margin:
		return []
	var faces: Array = [[a, b, c], [a, c, b]]
	for point in PackedVector3Array([d]) + points:
		var kept := []
		var edges := {}
		for face: Array in faces:
			if Plane(face[0], face[1], face[2]).distance_to(point) <= margin:
				kept.append(face)
				continue
			for at in 3:
				edges[[face[at], face[(at + 1) % 3]]] = true
		for edge: Array in edges:
			if [edge[1], edge[0]] not in edges:
				kept.append(edge + [point])
		faces = kept
	var corners := PackedVector3Array()
	for face: Array in faces:
		corners.append_array(face)
	return corners


## A height of NAN is a hole, as in Godot: it takes the cells around it.
static func create_terrain(
	shape: HeightMapShape3D, placed: Transform3D, surface_id: int
) -> Golf.CollisionMesh:
	var columns := shape.map_width
	var rows := shape.map_depth
	var heights := shape.map_data.duplicate()
	var is_mirrored := placed.basis.determinant() < 0
	if is_mirrored:
		placed.basis.x = -placed.basis.x
		heights = []
		for row in rows:
			var line := shape.map_data.slice(row * columns, (row + 1) * columns)
			line.reverse()
			heights.append_array(line)
	var size := placed.basis.get_scale()
	var def := Golf.HeightFieldDef.new()
	def.columns = columns
	def.rows = rows
	def.column_spacing = size.x
	def.row_spacing = size.z
	def.height_scale = size.y
	def.origin = Vector3(1 - columns, 0, 1 - rows) * size / 2
	def.other_diagonal = not is_mirrored
	def.surface = surface_id as Golf.Surface
	var cells := PackedInt32Array()
	for at in heights.size():
		if is_nan(heights[at]):
			heights[at] = 0
			if cells.is_empty():
				cells.resize((columns - 1) * (rows - 1))
				cells.fill(surface_id)
			@warning_ignore("integer_division")
			var point := Vector2i(at % columns, at / columns)
			for row in range(maxi(point.y - 1, 0), mini(point.y + 1, rows - 1)):
				for column in range(maxi(point.x - 1, 0), mini(point.x + 1, columns - 1)):
					cells[row * (columns - 1) + column] = Golf.Surface.NONE
	var field := Golf.CollisionMesh.create_from_height_field(heights, def, cells)
	return field.create_transformed(1, placed.orthonormalized(), 0) if field else null


static func _find_furthest(points: PackedVector3Array, distance_of: Callable) -> Vector3:
	var furthest := points[0]
	for point in points:
		if distance_of.call(point) > distance_of.call(furthest):
			furthest = point
	return furthest
