extends RefCounted
## Gives the library the movement of an obstacle's or a zone's node.

## The next pose is taken at once, and strikes nothing on the way.
var jumps := false

var _last: Transform3D
var _is_moving := false


func _init(pose: Transform3D) -> void:
	_last = pose


## [param move] takes a pose and the seconds in which to pass through it.
func follow(pose: Transform3D, seconds: float, move: Callable) -> void:
	var has_moved := pose != _last
	if jumps or has_moved or _is_moving:
		move.call(pose, 0.0 if jumps else seconds)
	_last = pose
	_is_moving = has_moved
	jumps = false
