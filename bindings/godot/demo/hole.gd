extends Node3D
## Drag back from anywhere to aim, and let go to putt. H lets the solver putt, and U undoes.

## The speed that a pull of one pixel gives, in m/s.
const SPEED_PER_PIXEL := 0.015
const HELP := "Drag back and let go to putt.   H: let the solver putt   U: undo"

var strokes := 0
var _drag_start: Vector2
var _pull := Vector2.ZERO
var _undo: Array[PackedByteArray] = []

@onready var _golf: GolfWorld = $GolfWorld
@onready var _ball: GolfBall = $GolfWorld/Ball
@onready var _line: ImmediateMesh = $Preview.mesh
@onready var _text: Label = $Text


func _ready() -> void:
	_text.text = HELP
	_ball.holed.connect(
		func(_cup: GolfCup) -> void: _text.text = "Holed in %d.   U: undo" % strokes
	)


func _process(_delta: float) -> void:
	_line.clear_surfaces()
	var path := _ball.preview(_aimed()) if _pull else PackedVector3Array()
	if path.size() > 1:
		_line.surface_begin(Mesh.PRIMITIVE_LINE_STRIP)
		for point in path:
			_line.surface_add_vertex(point)
		_line.surface_end()


func _unhandled_input(event: InputEvent) -> void:
	if event is InputEventMouseButton and event.button_index == MOUSE_BUTTON_LEFT:
		if _pull and not event.pressed:
			_putt(_aimed())
		_drag_start = event.position
		_pull = Vector2.ZERO
	elif event is InputEventMouseMotion and event.button_mask & MOUSE_BUTTON_MASK_LEFT:
		_pull = event.position - _drag_start
	elif event is InputEventKey and event.pressed and event.keycode == KEY_H:
		_putt(_ball.find_putt($GolfWorld/Cup))
	elif event is InputEventKey and event.pressed and event.keycode == KEY_U and _undo:
		_golf.restore(_undo.pop_back())
		strokes -= 1
		_text.text = HELP


func _aimed() -> Golf.Stroke:
	return GolfBall.stroke_of(-SPEED_PER_PIXEL * Vector3(_pull.x, 0, _pull.y))


func _putt(stroke: Golf.Stroke) -> void:
	if stroke and _ball.get_state().state == Golf.MotionState.RESTING:
		_undo.append(_golf.snapshot())
		_ball.play(stroke)
		strokes += 1
