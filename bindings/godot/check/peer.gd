extends "common.gd"
## One of two processes that play the demo's hole over loopback. Its arguments are "host" or
## "guest", and a file through which the host tells its port.

const Lockstep := preload("lockstep.gd")

var _lockstep := Lockstep.new()
var _comparisons: Array[int] = []


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	_golf = GolfWorld.new()
	_lockstep.name = "Lockstep"
	_lockstep.golf = _golf
	_lockstep.hole_changed.connect(_load_hole)
	root.add_child(_golf)
	root.add_child(_lockstep)
	var arguments := OS.get_cmdline_user_args()
	await (_host if arguments[0] == "host" else _guest).call(arguments[1])
	_finish()


func _load_hole(number: int) -> void:
	for child in _golf.get_children():
		child.free()
	var scene: Node3D = load("res://hole.tscn").instantiate()
	var hole := Node3D.new()
	hole.name = "Hole"
	hole.position.x = number
	for name: String in ["GolfWorld", "Windmill"]:
		var node := scene.get_node(name)
		node.owner = null
		node.reparent(hole, false)
	# The parts are to play in the one world that lasts through all holes.
	hole.get_node("GolfWorld").set_script(null)
	scene.free()
	_golf.add_child(hole)


func _play(ticks: int) -> void:
	var end := _lockstep.get_tick() + ticks
	while _lockstep.get_tick() < end:
		await process_frame


func _host(port_file: String) -> void:
	_lockstep.change_hole(1)
	await _play(20)
	_lockstep.change_hole(2)
	await _play(20)
	_lockstep.putt(^"Hole/GolfWorld/Ball", Vector3(0.1, 0, -2.5))
	var peer := ENetMultiplayerPeer.new()
	peer.set_bind_ip("127.0.0.1")
	peer.create_server(0)
	get_multiplayer().multiplayer_peer = peer
	FileAccess.open(port_file, FileAccess.WRITE).store_line(str(peer.host.get_local_port()))
	await get_multiplayer().peer_connected
	await _play(200)
	_lockstep.change_hole(3)
	await get_multiplayer().peer_disconnected


func _guest(port_file: String) -> void:
	while not (FileAccess.file_exists(port_file) and FileAccess.get_file_as_string(port_file)):
		await process_frame
	var peer := ENetMultiplayerPeer.new()
	peer.create_client("127.0.0.1", FileAccess.get_file_as_string(port_file).to_int())
	get_multiplayer().multiplayer_peer = peer
	_lockstep.compared.connect(
		func(tick: int, is_equal: bool) -> void:
			_expect(is_equal, "equal hashes at tick %d" % tick)
			_comparisons.append(_lockstep.hole)
	)
	while _lockstep.hole != 3:
		await _lockstep.hole_changed
	await process_frame
	var ball: GolfBall = _golf.get_node("Hole/GolfWorld/Ball")
	var tee := ball.position
	_lockstep.putt(^"Hole/GolfWorld/Ball", Vector3(0, 0, -3))
	while _comparisons.count(3) < 5 or ball.position.distance_to(tee) < 0.1:
		await process_frame
	_expect(_comparisons.count(2) >= 3, "comparisons on the hole at which it joined")
	_lockstep.set_process(false)
	peer.disconnect_peer(1)
	await get_multiplayer().server_disconnected
