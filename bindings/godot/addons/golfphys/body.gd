@tool
@abstract class_name GolfBody
extends GolfPart
## Takes its shape from the meshes, grid maps and height-map shapes below it.
##
## It leaves out what is hidden, what is in the group [code]golf_ignore[/code], and what belongs to
## another [GolfPart].

## Chosen by material. A material that none covers may be named like a preset, such as "rough".
@export var surfaces: Array[GolfSurface] = []:
	set(value):
		surfaces = value
		rebuild()
## For everything else. Without it, a course is a green and an obstacle is a wall.
@export var surface: GolfSurface:
	set(value):
		surface = value
		rebuild()
## A ball passes through the groups that it ignores.
@export_range(0, 31) var group := 0:
	set(value):
		group = value
		rebuild()
## Makes it a conveyor, in its own axes and in m/s.
@export var surface_velocity := Vector3.ZERO:
	set(value):
		surface_velocity = value
		rebuild()


class Triangles:
	var vertices := PackedVector3Array()
	var indices := PackedInt32Array()
	var surfaces := PackedInt32Array()

	func add(arrays: Array, placed: Transform3D, surface_id: int) -> void:
		var own: PackedVector3Array = arrays[Mesh.ARRAY_VERTEX]
		var listed: Variant = arrays[Mesh.ARRAY_INDEX]
		var corners := PackedInt32Array(listed if listed else range(own.size()))
		for at in corners.size():
			indices.append(vertices.size() + corners[at])
			if at % 3 == 0:
				surfaces.append(surface_id)
		vertices.append_array(placed * own)


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	if not _sources(self).any(_is_usable):
		warnings.append("It needs a MeshInstance3D, a GridMap or a HeightMapShape3D below it.")
	for node in _sources(self):
		if node is CSGShape3D or node is MultiMeshInstance3D:
			warnings.append("%s does not collide. Bake it to a MeshInstance3D." % node.name)
	for listed in surfaces:
		if not listed or (listed.materials.is_empty() and listed.material_names.is_empty()):
			warnings.append("One of its surfaces names no material.")
	return warnings


func _sources(parent: Node) -> Array[Node]:
	var found: Array[Node] = []
	for child in parent.get_children():
		var is_hidden: bool = child is Node3D and not child.visible
		if not (is_hidden or child is GolfPart or child.is_in_group(&"golf_ignore")):
			found.append(child)
			found.append_array(_sources(child))
	return found


func _is_usable(node: Node) -> bool:
	return (node is MeshInstance3D and node.mesh) or node is GridMap or _is_terrain(node)


func _is_terrain(node: Node) -> bool:
	return node is CollisionShape3D and node.shape is HeightMapShape3D


## In the axes that [param from_world] leads to. Meshes that the library refuses are left out.
func _create_meshes(from_world: Transform3D, fallback: Golf.Surface) -> Array[Golf.CollisionMesh]:
	var meshes: Array[Golf.CollisionMesh] = []
	var triangles := Triangles.new()
	var usual := world.get_surface_id(surface) if surface else fallback as int
	for node: Node3D in _sources(self).filter(_is_usable):
		var placed := from_world * node.global_transform
		if _is_terrain(node):
			meshes.append(_create_terrain(node.shape, placed, usual))
		elif node is GridMap:
			var tiles: Array = node.get_meshes()
			for at in range(0, tiles.size(), 2):
				var tile: Mesh = tiles[at + 1]
				_gather(triangles, tile, tile.surface_get_material, placed * tiles[at], usual)
		else:
			_gather(triangles, node.mesh, node.get_active_material, placed, usual)
	if triangles.indices:
		var def := Golf.MeshDef.new()
		meshes.append(
			Golf.CollisionMesh.create(
				triangles.vertices, triangles.indices, def, triangles.surfaces
			)
		)
	return meshes.filter(is_instance_valid)


func _gather(
	into: Triangles, mesh: Mesh, material_of: Callable, placed: Transform3D, usual: int
) -> void:
	for index in mesh.get_surface_count():
		if mesh is ArrayMesh and mesh.surface_get_primitive_type(index) != Mesh.PRIMITIVE_TRIANGLES:
			push_error("golfphys: %s has a mesh that is not a list of triangles" % name)
			continue
		into.add(
			mesh.surface_get_arrays(index), placed, _surface_of(material_of.call(index), usual)
		)


func _surface_of(material: Material, usual: int) -> int:
	if not material:
		return usual
	for listed in surfaces:
		if listed and listed.covers(material):
			return world.get_surface_id(listed)
	# Blender names a material's copies "green.001" and so on.
	var preset := material.resource_name.get_slice(".", 0).to_upper().replace("-", "_")
	var found: int = Golf.Surface.get(preset, usual)
	return found if found < Golf.Surface.FIRST_DEFINED else usual


func _create_terrain(
	shape: HeightMapShape3D, placed: Transform3D, surface_id: int
) -> Golf.CollisionMesh:
	var size := placed.basis.get_scale()
	var def := Golf.HeightFieldDef.new()
	def.columns = shape.map_width
	def.rows = shape.map_depth
	def.column_spacing = size.x
	def.row_spacing = size.z
	def.height_scale = size.y
	def.origin = Vector3(1 - shape.map_width, 0, 1 - shape.map_depth) * size / 2
	def.other_diagonal = true
	def.surface = surface_id as Golf.Surface
	var field := Golf.CollisionMesh.create_from_height_field(shape.map_data, def)
	return field.create_transformed(1, placed.orthonormalized(), 0) if field else null
