extends Node3D
## One player, a windmill, and pins that Godot's own physics moves.

const Aim := preload("aim.gd")
const HELP := "Drag back and let go to putt.   H: let the solver putt   U: undo   M: two players"

var strokes := 0
var _undo: Array[PackedByteArray] = []

@onready var _golf: GolfWorld = $GolfWorld
@onready var _ball: GolfBall = $GolfWorld/Ball
@onready var _aim: Aim = $View/Aim
@onready var _text: Label = $View/Text


func _ready() -> void:
	_text.text = HELP
	_aim.ball = _ball
	_aim.released.connect(func(velocity: Vector3) -> void: _putt(GolfBall.stroke_of(velocity)))
	_ball.holed.connect(
		func(_cup: GolfCup) -> void: _text.text = "Holed in %d.   U: undo" % strokes
	)


func _unhandled_key_input(event: InputEvent) -> void:
	match event.keycode if event.is_pressed() else KEY_NONE:
		KEY_H when _ball.get_state().state == Golf.MotionState.RESTING:
			_putt(_ball.find_putt($GolfWorld/Windmill/Cup))
		KEY_U when _undo:
			_golf.restore(_undo.pop_back())
			strokes -= 1
			_text.text = HELP
		KEY_M:
			get_tree().change_scene_to_file("res://two_players.tscn")


func _putt(stroke: Golf.Stroke) -> void:
	if stroke:
		_undo.append(_golf.snapshot())
		_ball.play(stroke)
		strokes += 1
