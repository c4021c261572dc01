@tool
@abstract class_name GolfBody
extends GolfPart
## Takes its shape from the colliders below it, and from the meshes that have none.
##
## It leaves out what is hidden, what is in the group [code]golf_ignore[/code], and what belongs to
## another [GolfPart].

## [method GolfWorld.get_piece] tells which of its pieces it was.
signal struck(ball: GolfBall, event: Golf.BallEvent)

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
## For each face that slopes more than [member steep_angle_deg], whatever its material. On an
## obstacle, the slope is against its own +Y.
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

var _gatherer: Gatherer


func _notification(what: int) -> void:
	if what == NOTIFICATION_EXIT_TREE:
		_gatherer = null


func _get_configuration_warnings() -> PackedStringArray:
	var warnings := super()
	var pieces := _get_all_pieces(_get_root())
	if not pieces.any(Gatherer.has_geometry):
		warnings.append("It needs a MeshInstance3D, a GridMap or a CollisionShape3D below it.")
	for node in pieces:
		if node is CSGShape3D and node.is_root_shape() and not node.use_collision:
			warnings.append("%s does not collide. Turn on its Use Collision." % node.name)
		elif node is MultiMeshInstance3D:
			warnings.append("%s does not collide. Bake it to a MeshInstance3D." % node.name)
	for node: RigidBody3D in find_children("*", "RigidBody3D", true, false):
		if not (node.freeze or Gatherer.find_mirror(node)):
			warnings.append("%s does not collide. Give it a GolfMirror." % node.name)
	for listed in surfaces:
		if not listed or (listed.materials.is_empty() and listed.material_names.is_empty()):
			warnings.append("One of its surfaces names no material.")
	return warnings


func rebuild() -> void:
	_gatherer = null
	super()


func _get_all_pieces(parent: Node) -> Array[Node]:
	var found: Array[Node] = []
	for piece: Node in parent.get_children().filter(Gatherer.belongs):
		found.append(piece)
		found.append_array(_get_all_pieces(piece))
	return found


## The node whose children are its pieces.
func _get_root() -> Node3D:
	return self


## From a piece's own axes to those in which the library has this body.
@abstract func _get_placement(piece: Node3D) -> Transform3D

@abstract func _get_default_surface() -> Golf.Surface

## Once pieces have come or gone.
@abstract func _renew() -> void


func _list_surfaces() -> Array[GolfSurface]:
	var listed: Array[GolfSurface] = []
	listed.assign(([surface, steep_surface] + Array(surfaces)).filter(is_instance_valid))
	return listed


## Its pieces with these ids for their surfaces. They are read only if it lacks them.
func _get_gatherer(ids: Dictionary[GolfSurface, int]) -> Gatherer:
	return _gatherer if _gatherer and _gatherer.surface_ids == ids else Gatherer.new(self, ids)


## [param id_of] gives the id of one of its surfaces.
func _find_surface(material: Material, id_of: Callable) -> int:
	for listed in surfaces:
		if material and listed and listed.covers(material):
			return id_of.call(listed)
	# Blender names a material's copies "green.001" and so on.
	var preset := material.resource_name.get_slice(".", 0) if material else ""
	var found: int = Golf.Surface.get(preset.to_upper().replace("-", "_"), Golf.Surface.NONE)
	if found < Golf.Surface.FIRST_DEFINED:
		return found
	return id_of.call(surface) if surface else _get_default_surface()
