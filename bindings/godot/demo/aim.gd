extends MeshInstance3D
## Drag back from anywhere to aim, and let go to putt. It draws the path that the putt would take.

signal released(velocity: Vector3)

## The speed that a pull of one pixel gives, in m/s.
const SPEED_PER_PIXEL := 0.015

@export var ball: GolfBall

var _drag_start: Vector2
var _pull := Vector2.ZERO


func _process(_delta: float) -> void:
	mesh.clear_surfaces()
	var path := ball.preview(GolfBall.stroke_of(_get_velocity())) if _pull else PackedVector3Array()
	if path.size() > 1:
		mesh.surface_begin(Mesh.PRIMITIVE_LINE_STRIP)
		for point in path:
			mesh.surface_add_vertex(point)
		mesh.surface_end()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		if _pull and not event.pressed and ball.get_state().state == Golf.MotionState.RESTING:
			released.emit(_get_velocity())
		_drag_start = event.position
		_pull = Vector2.ZERO
	elif event is InputEventMouseMotion and event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		_pull = event.position - _drag_start


func _get_velocity() -> Vector3:
	return -SPEED_PER_PIXEL * Vector3(_pull.x, 0, _pull.y)
