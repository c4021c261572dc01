@tool
class_name GolfCourse
extends GolfBody
## Fixed ground. It follows the pieces that are added below it or removed.
##
## After moving, hiding or editing one, call [method GolfPart.rebuild].

var _meshes: Array[Golf.CollisionMesh] = []


func _add(_library: Golf.World) -> int:
	_meshes.clear()
	for mesh in _create_gatherer(Golf.Surface.GREEN).gather(global_transform):
		_meshes.append(mesh.create_with_traits(group, get_pose().basis * surface_velocity))
	_meshes = _meshes.filter(is_instance_valid)
	world.outdate_course()
	return 0


func _remove(_library: Golf.World) -> void:
	world.outdate_course()
