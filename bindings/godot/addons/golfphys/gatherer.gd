extends RefCounted
## Collects the geometry below a [GolfBody]: its colliders, and its meshes where it has none.

const Shapes := preload("shapes.gd")

var _body: GolfBody
var _usual: int
var _from_root: Transform3D
var _terrains: Array[Golf.CollisionMesh] = []
var _vertices := PackedVector3Array()
var _indices := PackedInt32Array()
var _surfaces := PackedInt32Array()


## [param usual] is the surface of what has no other.
func _init(body: GolfBody, usual: int) -> void:
	_body = body
	_usual = usual


## The children that belong to the same body and are not hidden or ignored.
static func get_pieces(parent: Node) -> Array[Node]:
	var is_piece := func(it: Node) -> bool:
		var is_hidden: bool = it is Node3D and not it.visible
		var is_gone := it.is_queued_for_deletion() or it.is_in_group(&"golf_ignore")
		return not (is_hidden or is_gone or it is GolfPart)
	return parent.get_children().filter(is_piece)


static func is_collider(node: Node) -> bool:
	var has_shape: bool = node is CollisionPolygon3D or (node is CollisionShape3D and node.shape)
	return has_shape and node.get_parent() is not Area3D


static func has_geometry(node: Node) -> bool:
	var is_solid_csg: bool = node is CSGShape3D and node.is_root_shape() and node.use_collision
	var is_mesh: bool = node is MeshInstance3D and node.mesh
	return is_mesh or is_solid_csg or node is GridMap or is_collider(node)


## With the body at [param placed], and all of that then taken through [param from_root].
func gather(placed: Transform3D, from_root := Transform3D.IDENTITY) -> Array[Golf.CollisionMesh]:
	_from_root = from_root
	_visit(_body, placed, false, null)
	var meshes := _terrains.filter(is_instance_valid)
	if _indices:
		meshes.append(Golf.CollisionMesh.create(_vertices, _indices, Golf.MeshDef.new(), _surfaces))
	return meshes.filter(is_instance_valid)


## [param drawn] is the mesh that the colliders here stand for. Local transforms are multiplied,
## since global ones would round differently wherever a moving body is.
func _visit(node: Node, placed: Transform3D, has_collider: bool, drawn: MeshInstance3D) -> void:
	var pieces := get_pieces(node)
	var colliders := _find_colliders(node, pieces)
	if colliders:
		var meshes := ([node] + pieces).filter(_is_solid_mesh)
		drawn = meshes[0] if meshes else null
		has_collider = true
	if (
		has_geometry(node)
		and not (_is_solid_mesh(node) and _is_replaced(node, colliders, has_collider))
	):
		_add_node(node, _from_root * placed, drawn)
	for piece in pieces:
		var below := placed
		if piece is Node3D and (piece.top_level or node is not Node3D):
			below = piece.global_transform
			if _body is GolfObstacle:
				below = _from_root.affine_inverse() * _body.get_pose().inverse() * below
		elif piece is Node3D:
			below = placed * piece.transform
		if colliders and node is MeshInstance3D:
			# The collider of an imported mesh stands for that mesh, and not for those below it.
			if piece is not PhysicsBody3D or not _is_copy(node, colliders):
				_visit(piece, below, false, node)
		else:
			_visit(piece, below, has_collider, drawn)


## Those that take the place of the meshes on or below [param node]. An importer puts a body below
## its mesh, and a scene made by hand has meshes and shapes side by side below a body.
func _find_colliders(node: Node, pieces: Array[Node]) -> Array[Node]:
	var found: Array[Node] = []
	if not _body.use_colliders:
		return found
	if node is PhysicsBody3D or node is GolfObstacle:
		var is_imported := node.get_parent() is MeshInstance3D and node != _body
		return found if is_imported else pieces.filter(is_collider)
	if _is_solid_mesh(node):
		for piece in pieces:
			if piece is PhysicsBody3D:
				found.append_array(get_pieces(piece).filter(is_collider))
	return found


func _is_solid_mesh(node: Node) -> bool:
	return node is MeshInstance3D and node.mesh


func _is_replaced(node: MeshInstance3D, colliders: Array[Node], has_collider: bool) -> bool:
	return has_collider and not _is_copy(node, colliders)


## Whether the colliders are the mesh's own triangles. The mesh is then read, as it has the
## materials.
func _is_copy(node: MeshInstance3D, colliders: Array[Node]) -> bool:
	if colliders.size() != 1 or colliders[0] is not CollisionShape3D or colliders[0].disabled:
		return false
	return _has_faces_of(colliders[0].shape, node.mesh)


func _has_faces_of(shape: Shape3D, mesh: Mesh) -> bool:
	if shape is not ConcavePolygonShape3D or not mesh or mesh is PlaceholderMesh:
		return false
	return shape.get_faces() == mesh.get_faces()


func _add_node(node: Node3D, placed: Transform3D, drawn: MeshInstance3D) -> void:
	if node is GridMap:
		_add_tiles(node, placed)
	elif node is MeshInstance3D:
		# The nearest level of detail is the one that begins at 0.
		if node.visibility_range_begin == 0:
			_add_mesh(node, node.mesh, node.get_active_material, placed)
	elif node is CSGShape3D:
		if _body.use_colliders:
			# Godot builds it at the end of the frame in which it enters the tree.
			node.call(&"_update_shape")
			var mesh: Mesh = node.bake_static_mesh()
			_add_mesh(node, mesh, mesh.surface_get_material, placed)
	elif node is CollisionShape3D and node.shape is HeightMapShape3D:
		if not node.disabled:
			_terrains.append(Shapes.create_terrain(node.shape, placed, _usual))
	elif _body.use_colliders and not node.disabled:
		var has_material := drawn and drawn.mesh.get_surface_count() > 0
		var faces := (
			Shapes.get_prism(node) if node is CollisionPolygon3D else Shapes.get_faces(node.shape)
		)
		_add_faces(node, faces, placed, drawn.get_active_material(0) if has_material else null)


func _add_tiles(grid: GridMap, placed: Transform3D) -> void:
	var library := grid.mesh_library
	if not library:
		return
	var copies: Dictionary[int, bool] = {}
	for cell in grid.get_used_cells():
		var item := grid.get_cell_item(cell)
		var mesh := library.get_item_mesh(item)
		var shapes := library.get_item_shapes(item) if _body.use_colliders else []
		var turn := grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
		var tile := Transform3D(turn, grid.map_to_local(cell))
		if item not in copies:
			copies[item] = (
				shapes.is_empty() or (shapes.size() == 2 and _has_faces_of(shapes[0], mesh))
			)
		if not copies[item]:
			var material := (
				mesh.surface_get_material(0) if mesh and mesh.get_surface_count() else null
			)
			for at in range(0, shapes.size(), 2):
				_add_faces(
					grid, Shapes.get_faces(shapes[at]), placed * tile * shapes[at + 1], material
				)
		elif mesh:
			var own := tile * library.get_item_mesh_transform(item)
			_add_mesh(grid, mesh, mesh.surface_get_material, placed * own)


func _add_mesh(node: Node, mesh: Mesh, material_of: Callable, placed: Transform3D) -> void:
	if mesh is PlaceholderMesh:
		_refuse(node, "has a mesh that the export stripped. Give it a collider, or keep the mesh")
	for index in mesh.get_surface_count():
		var surface := (
			RenderingServer.mesh_get_surface(mesh.get_rid(), index) if mesh is ImmediateMesh else {}
		)
		var primitive: int = surface.get("primitive", Mesh.PRIMITIVE_TRIANGLES)
		if mesh is ArrayMesh:
			primitive = mesh.surface_get_primitive_type(index)
		if mesh is PointMesh or primitive < Mesh.PRIMITIVE_TRIANGLES:
			continue
		var arrays := mesh.surface_get_arrays(index)
		var vertices: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		var listed: Variant = arrays[Mesh.ARRAY_INDEX]
		var corners := PackedInt32Array(listed if listed else range(vertices.size()))
		if primitive == Mesh.PRIMITIVE_TRIANGLE_STRIP:
			var strip := corners
			corners = []
			for at in strip.size() - 2:
				corners.append_array([strip[at + at % 2], strip[at + 1 - at % 2], strip[at + 2]])
		_add(node, placed * vertices, corners, material_of.call(index))


func _add_faces(
	node: Node, faces: PackedVector3Array, placed: Transform3D, material: Material
) -> void:
	if faces.is_empty():
		_refuse(node, "has a shape without a surface")
	else:
		_add(node, placed * faces, range(faces.size()), material)


func _add(
	node: Node, vertices: PackedVector3Array, corners: PackedInt32Array, material: Material
) -> void:
	var sum := Vector3.ZERO
	for vertex in vertices:
		sum += vertex
	if not sum.is_finite() or corners.size() % 3:
		_refuse(node, "has a vertex that is not finite, or a part of a triangle")
		return
	if material is PlaceholderMaterial:
		push_warning("golfphys: %s has a material that the export stripped" % node.name)
	var surface_id := _body._find_surface(material, _usual)
	var steep_id := _body._use_surface(_body.steep_surface) if _body.steep_surface else surface_id
	var up := Vector3.UP * _body.get_pose().basis if _body is GolfObstacle else Vector3.UP
	var least_rise := cos(deg_to_rad(_body.steep_angle_deg))
	for at in range(0, corners.size(), 3):
		var is_steep := false
		if steep_id != surface_id:
			var face := Plane(
				vertices[corners[at]], vertices[corners[at + 1]], vertices[corners[at + 2]]
			)
			is_steep = absf(face.normal.dot(up)) < least_rise
		_surfaces.append(steep_id if is_steep else surface_id)
	for corner in corners:
		_indices.append(_vertices.size() + corner)
	_vertices.append_array(vertices)


func _refuse(node: Node, why: String) -> void:
	push_error("golfphys: %s does not collide: it %s" % [node.get_path(), why])
