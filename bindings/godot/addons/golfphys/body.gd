@tool
@abstract class_name GolfBody
extends GolfPart
## Takes its shape from the colliders below it, and from the meshes that have none.
##
## It leaves out what is hidden, what is in the group [code]golf_ignore[/code], and what belongs to
## another [GolfPart].

const Gatherer := preload("gatherer.gd")

## If off, only meshes and height maps count.
@export var use_colliders := true:
	set(value):
		use_colliders = value
		rebuild()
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
## For each face that slopes more than [member steep_angle_deg], whatever its material.
@export var steep_surface: GolfSurface:
	set(value):
		steep_surface = value
		rebuild()
@export_range(0, 90) var steep_angle_deg := 60.0:
	set(value):
		steep_angle_deg = value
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

## The surfaces that its triangles have, in the order of their first use, with their ids.
var _used_surfaces: Dictionary[GolfSurface, int] = {}


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	var pieces := _get_all_pieces(self)
	if not pieces.any(Gatherer.has_geometry):
		warnings.append("It needs a MeshInstance3D, a GridMap or a CollisionShape3D below it.")
	for node in pieces:
		if node is CSGShape3D and node.is_root_shape() and not node.use_collision:
			warnings.append("%s does not collide. Turn on its Use Collision." % node.name)
		elif node is MultiMeshInstance3D:
			warnings.append("%s does not collide. Bake it to a MeshInstance3D." % node.name)
	for listed in surfaces:
		if not listed or (listed.materials.is_empty() and listed.material_names.is_empty()):
			warnings.append("One of its surfaces names no material.")
	return warnings


func _get_all_pieces(parent: Node) -> Array[Node]:
	var found: Array[Node] = []
	for piece in Gatherer.get_pieces(parent):
		found.append(piece)
		found.append_array(_get_all_pieces(piece))
	return found


func _create_gatherer(fallback: Golf.Surface) -> Gatherer:
	_used_surfaces.clear()
	return Gatherer.new(self, _use_surface(surface) if surface else fallback as int)


func _use_surface(used: GolfSurface) -> int:
	_used_surfaces[used] = world.get_surface_id(used)
	return _used_surfaces[used]


func _find_surface(material: Material, usual: int) -> int:
	if not material:
		return usual
	for listed in surfaces:
		if listed and listed.covers(material):
			return _use_surface(listed)
	# Blender names a material's copies "green.001" and so on.
	var preset := material.resource_name.get_slice(".", 0).to_upper().replace("-", "_")
	var found: int = Golf.Surface.get(preset, usual)
	return found if found < Golf.Surface.FIRST_DEFINED else usual
