@tool
class_name GolfCourse
extends GolfBody
## Fixed ground. It follows the pieces that are added below it or removed.
##
## After moving, hiding or editing one, call [method GolfPart.rebuild].


func _get_placement(piece: Node3D) -> Transform3D:
	return piece.global_transform


func _get_default_surface() -> Golf.Surface:
	return Golf.Surface.GREEN


func _renew() -> void:
	world.outdate_course()


func _add(_library: Golf.World) -> int:
	world.outdate_course()
	return 0


func _remove(_library: Golf.World) -> void:
	world.outdate_course()
