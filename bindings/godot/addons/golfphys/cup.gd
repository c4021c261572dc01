@tool
class_name GolfCup
extends GolfPart
## A cup whose rim is centred on this node, and which opens towards its +Y.
##
## Below a [GolfObstacle], it moves with that.
##
## It draws nothing. After moving it, call [method GolfPart.rebuild].

signal holed(ball: GolfBall)

## In m.
@export_range(0.01, 0.5, 0.001, "or_greater") var radius := 0.054:
	set(value):
		radius = value
		rebuild()
## In m.
@export_range(0.01, 0.5, 0.0001, "or_greater") var depth := 0.1016:
	set(value):
		depth = value
		rebuild()
## If off, the mesh has the hole already, and the cup only detects.
@export var cut := true:
	set(value):
		cut = value
		rebuild()
## Whether a pin stands in it.
@export var flagstick := false:
	set(value):
		flagstick = value
		rebuild()


func _get_kind() -> Golf.ObjectKind:
	return Golf.ObjectKind.CUP


func _find_carrier() -> GolfObstacle:
	var above := get_parent()
	while above != world and above is not GolfObstacle:
		above = above.get_parent()
	return above as GolfObstacle


func _add(library: Golf.World) -> int:
	var cup := Golf.Cup.new()
	cup.position = global_position
	cup.up = global_basis.y
	cup.radius = radius
	cup.depth = depth
	cup.cut = cut
	cup.flagstick = flagstick
	var carrier := _find_carrier()
	cup.obstacle = carrier._id if carrier else 0
	return library.add_cup(cup)


func _remove(library: Golf.World) -> void:
	library.remove_cup(_id)
