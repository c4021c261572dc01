extends RefCounted
## Turns one node below a [GolfBody] into the library's meshes, with their surfaces and in place.

const Shapes := preload("shapes.gd")
## The metadata that names a material for a node and all below it.
const MATERIAL_META := &"golf_material"

var _body: GolfBody
var _surface_ids: Dictionary[GolfSurface, int]
var _node: Node3D
var _tag: int
var _placed: Transform3D
## It takes the place of the piece's own materials.
var _named_material: Material
var _meshes: Array[Golf.CollisionMesh] = []


func _init(body: GolfBody, ids: Dictionary[GolfSurface, int], node: Node3D, tag: int) -> void:
	_body = body
	_surface_ids = ids
	_node = node
	_tag = tag
	_placed = body._get_placement(node)
	var above: Node = node
	while above != body._get_root() and not above.has_meta(MATERIAL_META):
		above = above.get_parent()
	if above.has_meta(MATERIAL_META):
		_named_material = ShaderMaterial.new()
		_named_material.resource_name = above.get_meta(MATERIAL_META)


static func has_faces_of(shape: Shape3D, mesh: Mesh) -> bool:
	if shape is not ConcavePolygonShape3D or not mesh or mesh is PlaceholderMesh:
		return false
	return shape.get_faces() == mesh.get_faces()


## A collider takes the first material of [param drawn].
func read(drawn: MeshInstance3D) -> Array[Golf.CollisionMesh]:
	if _node is GridMap:
		_read_tiles(_node)
	elif _node is MeshInstance3D:
		# The nearest level of detail is the one that begins at 0.
		if _node.visibility_range_begin == 0:
			_place(_read_mesh(_node.mesh, _node.get_active_material), _placed)
	elif _node is CSGShape3D:
		if _body.use_colliders:
			# Godot builds it at the end of the frame in which it enters the tree.
			_node.call(&"_update_shape")
			var mesh: Mesh = _node.bake_static_mesh()
			if mesh:
				_place(_read_mesh(mesh, mesh.surface_get_material), _placed)
	elif not _node.disabled:
		var surface := (
			_get_first_surface(drawn.mesh, drawn.get_active_material)
			if drawn
			else _get_surface(null)
		)
		var shape: Shape3D = _node.shape if _node is CollisionShape3D else null
		if shape is HeightMapShape3D:
			_place(_read_shape(shape, surface), _placed, false)
		elif _body.use_colliders and shape:
			_place(_read_shape(shape, surface), _placed)
		elif _body.use_colliders:
			_place(_checked(Shapes.create_prism(_node, surface)), _placed)
	return _meshes


func _read_tiles(grid: GridMap) -> void:
	var items: Dictionary[int, Array] = {}
	for cell in grid.get_used_cells() if grid.mesh_library else []:
		var item := grid.get_cell_item(cell)
		if item not in items:
			items[item] = _read_item(grid.mesh_library, item)
		var turn := grid.get_cell_item_basis(cell).scaled(Vector3.ONE * grid.cell_scale)
		var tile := _placed * Transform3D(turn, grid.map_to_local(cell))
		for part: Array in items[item]:
			_place(part[0], tile * part[1])


## A mesh and its transform within the tile, for each part of the item.
func _read_item(library: MeshLibrary, item: int) -> Array[Array]:
	var mesh := library.get_item_mesh(item)
	var shapes := library.get_item_shapes(item) if _body.use_colliders else []
	var parts: Array[Array] = []
	if shapes and not (shapes.size() == 2 and has_faces_of(shapes[0], mesh)):
		var surface := (
			_get_first_surface(mesh, mesh.surface_get_material) if mesh else _get_surface(null)
		)
		for at in range(0, shapes.size(), 2):
			parts.append([_read_shape(shapes[at], surface), shapes[at + 1]])
	elif mesh:
		var own := library.get_item_mesh_transform(item)
		parts.append([_read_mesh(mesh, mesh.surface_get_material), own])
	return parts


func _read_shape(shape: Shape3D, surface: Golf.Surface) -> Golf.CollisionMesh:
	if shape is SeparationRayShape3D:
		_refuse("a ray has no surface")
		return null
	return _checked(Shapes.create_shape(shape, surface))


func _read_mesh(mesh: Mesh, material_of: Callable) -> Golf.CollisionMesh:
	if mesh is PlaceholderMesh:
		_refuse("the export stripped its mesh. Give it a collider, or keep the mesh")
		return null
	var surface_of := func(index: int) -> int: return _get_surface(material_of.call(index))
	var triangles := Shapes.read_mesh(mesh, surface_of)
	return _checked(triangles.create()) if triangles.indices else null


func _get_first_surface(mesh: Mesh, material_of: Callable) -> Golf.Surface:
	if mesh is PlaceholderMesh:
		return _get_surface(PlaceholderMaterial.new())
	return _get_surface(material_of.call(0) if mesh.get_surface_count() > 0 else null)


func _get_surface(own: Material) -> Golf.Surface:
	var material := _named_material if _named_material else own
	if material is PlaceholderMaterial:
		var advice := "Name it in the metadata %s, or keep it" % MATERIAL_META
		push_warning(
			"golfphys: the export stripped the material of %s. %s" % [_node.get_path(), advice]
		)
	var id_of := func(surface: GolfSurface) -> int: return _surface_ids[surface]
	return _body._find_surface(material, id_of) as Golf.Surface


## A terrain has no steep faces of their own, since it would become a list of triangles.
func _place(own: Golf.CollisionMesh, placed: Transform3D, may_be_steep := true) -> void:
	if not own:
		return
	var axes := placed.basis
	var mesh := _checked(own.create_placed(axes.x, axes.y, axes.z, placed.origin, _tag))
	if mesh and may_be_steep and _body.steep_surface:
		var steep := _surface_ids[_body.steep_surface] as Golf.Surface
		mesh = _checked(mesh.create_with_steep(_body.steep_angle_deg, Vector3.UP, steep))
	if mesh and _body is GolfCourse and (_body.group or _body.surface_velocity):
		var velocity := _body.get_pose().basis * _body.surface_velocity
		mesh = _checked(mesh.create_with_traits(_body.group, velocity))
	if mesh:
		_meshes.append(mesh)


func _checked(mesh: Golf.CollisionMesh) -> Golf.CollisionMesh:
	if not mesh:
		_refuse(GolfNative.get_last_error())
	return mesh


func _refuse(why: String) -> void:
	push_error("golfphys: %s does not collide: %s" % [_node.get_path(), why])
