extends Node3D
## Two peers with a ball each. Start the project twice, and let one host and the other join.

const Aim := preload("aim.gd")
const Netplay := preload("netplay.gd")
const HOLES: Array[PackedScene] = [preload("windmill.tscn"), preload("door.tscn")]
const BALL := preload("ball.tscn")
## 100 ms at 120 ticks a second.
const LEAD_TICKS := 12

## Where the host listens. For two machines, set it to the host's address on both.
@export var address := "127.0.0.1"
@export var port := 4653

var _is_in_step := true

@onready var netplay: Netplay = $Netplay
@onready var _golf: GolfWorld = $GolfWorld
@onready var _aim: Aim = $View/Aim


func _ready() -> void:
	netplay.hole_changed.connect(_load_hole)
	netplay.compared.connect(func(_tick: int, is_equal: bool) -> void: _is_in_step = is_equal)
	netplay.change_hole(0)
	_aim.released.connect(putt)


func _process(_delta: float) -> void:
	var help := "Drag back and let go to putt.   H: host   J: join   N: next hole"
	if not multiplayer.is_server():
		var mode := "rollback" if netplay.lead_ticks else "lockstep"
		help = "%s, by %s.   R: switch" % ["In step" if _is_in_step else "OUT OF STEP", mode]
	elif multiplayer.get_peers():
		help = "A guest has joined.   N: next hole"
	$View/Text.text = help


func _unhandled_key_input(event: InputEvent) -> void:
	var is_alone := multiplayer.multiplayer_peer is OfflineMultiplayerPeer
	match event.keycode if event.is_pressed() else KEY_NONE:
		KEY_H when is_alone:
			host()
		KEY_J when is_alone:
			join()
		KEY_N when multiplayer.is_server():
			netplay.change_hole(netplay.hole + 1)
		KEY_R:
			netplay.lead_ticks = 0 if netplay.lead_ticks else LEAD_TICKS


func host() -> void:
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip(address)
	if peer.create_server(port, 1) == OK:
		multiplayer.multiplayer_peer = peer


func join() -> void:
	var peer := ENetMultiplayerPeer.new()
	if peer.create_client(address, port) == OK:
		multiplayer.multiplayer_peer = peer


func putt(velocity: Vector3) -> void:
	netplay.putt(_golf.get_path_to(_aim.ball), velocity)


## Every peer gives its nodes the same names, by which a snapshot finds them.
func _load_hole(number: int) -> void:
	for child in _golf.get_children():
		child.free()
	_golf.add_child(HOLES[number % HOLES.size()].instantiate())
	for player in 2:
		var ball: GolfBall = BALL.instantiate()
		ball.name = "Ball%d" % player
		ball.position.x = 0.12 * player - 0.06
		_golf.add_child(ball)
	_aim.ball = _golf.get_node("Ball0" if multiplayer.is_server() else "Ball1")
