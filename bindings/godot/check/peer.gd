extends "common.gd"
## One of two processes that play the demo over loopback. Its arguments are "host" or "guest", and a
## file through which the host tells its port.
##
## The guest joins in mid-putt at the second hole. It plays that and the third in lockstep, and the
## next ones with rollback: first far enough ahead, and then so little that its strokes come late.

const TwoPlayers := preload("two_players.gd")
const LEADS: Dictionary[int, int] = {1: 0, 2: 0, 3: 20, 4: 20, 5: 1}
const TICKS_A_PUTT := 80

var _game: TwoPlayers


func _initialize() -> void:
	OS.add_logger(_errors)
	await process_frame
	_game = _add(root, load("res://two_players.tscn").instantiate())
	var arguments := OS.get_cmdline_user_args()
	await (_host if arguments[0] == "host" else _guest).call(arguments[1])
	_finish()


func _play(ticks: int) -> void:
	var end := _game.netplay.get_tick() + ticks
	while _game.netplay.get_tick() < end:
		await process_frame


func _host(port_file: String) -> void:
	await _play(20)
	_game.netplay.change_hole(1)
	await _play(20)
	_game.putt(Vector3(0.1, 0, -2.5))
	_game.port = 0
	_game.host()
	var port: int = get_multiplayer().multiplayer_peer.host.get_local_port()
	FileAccess.open(port_file, FileAccess.WRITE).store_line(str(port))
	await get_multiplayer().peer_connected
	for hole in LEADS:
		await _play(2)
		# However slow the guest is, it plays each hole.
		while _game.get_node("GolfWorld/Ball1").position.z > -0.1:
			await process_frame
		for putt in 3:
			await _play(TICKS_A_PUTT)
			_game.putt(Vector3(0.5 * putt, 0, -2))
		_game.netplay.change_hole(hole + 1)
	await get_multiplayer().peer_disconnected


func _guest(port_file: String) -> void:
	while not (FileAccess.file_exists(port_file) and FileAccess.get_file_as_string(port_file)):
		await process_frame
	var compared: Array[int] = []
	var rolled_back: Array[int] = []
	var netplay := _game.netplay
	netplay.compared.connect(
		func(tick: int, is_equal: bool) -> void:
			_expect(is_equal, "equal hashes at tick %d, on hole %d" % [tick, netplay.hole])
			compared.append(netplay.hole)
	)
	netplay.rolled_back.connect(func(_ticks: int) -> void: rolled_back.append(netplay.hole))
	await _play(7)
	_game.port = FileAccess.get_file_as_string(port_file).to_int()
	_game.join()
	for hole in LEADS:
		while netplay.hole < hole:
			await process_frame
		netplay.lead_ticks = LEADS[hole]
		for putt in 4:
			await _play(21)
			_game.putt(Vector3(-0.2, 0, -2))
	while netplay.hole in LEADS:
		await process_frame
	for hole in LEADS:
		_expect(compared.count(hole) >= 3, "comparisons on hole %d" % hole)
	_expect(3 in rolled_back and 4 in rolled_back, "rollbacks, not %s" % [rolled_back])
	_expect(1 not in rolled_back and 2 not in rolled_back, "none in lockstep")
	netplay.set_process(false)
	_game.set_process(false)
	get_multiplayer().multiplayer_peer.disconnect_peer(1)
	await get_multiplayer().server_disconnected
