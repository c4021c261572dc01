extends Node
## Keeps a [GolfWorld] in step between a host and its guests. Only strokes cross the network.
##
## The host gives each stroke a tick. A guest plays no further than the host has, so that it knows
## every stroke in time. A guest that joins late starts from a snapshot.

## The game is to put the hole of this number below the world, in place of the last one.
signal hole_changed(number: int)
## A guest has compared its world with the host's at this tick.
signal compared(tick: int, is_equal: bool)

## The ticks between two comparisons.
const CHECK_TICKS := 60

@export var golf: GolfWorld

var hole := 0

var _has_joined := false
## The last tick that may be played.
var _allowed := 0
## For a tick, the calls that are made before the next one.
var _commands: Dictionary[int, Array] = {}
var _hashes: Dictionary[int, int] = {}
var _unplayed := 0.0


func _ready() -> void:
	golf.auto_advance = false
	multiplayer.peer_connected.connect(_welcome)


func _process(delta: float) -> void:
	var is_host := multiplayer.is_server()
	if not (is_host or _has_joined):
		return
	_unplayed += delta * golf.tick_rate
	if is_host:
		_allowed = get_tick() + floori(_unplayed)
	# A guest that has fallen behind catches up.
	_unplayed = maxf(_unplayed, _allowed - get_tick() - CHECK_TICKS / 4.0)
	while _unplayed >= 1 and get_tick() < _allowed:
		_play_tick()
		_unplayed -= 1
	_unplayed = minf(_unplayed, 1)
	if is_host and multiplayer.get_peers():
		_allow.rpc(_allowed)


func get_tick() -> int:
	return golf.library.get_progress().ticks


## On any peer. [param ball] is a path from the world.
func putt(ball: NodePath, velocity: Vector3) -> void:
	_request_putt.rpc_id(1, ball, velocity)


## On the host.
func change_hole(number: int) -> void:
	_schedule.rpc(get_tick(), &"_load_hole", [number])


func _play_tick() -> void:
	var tick := get_tick()
	for command: Callable in _commands.get(tick, []):
		command.call()
	_commands.erase(tick)
	if multiplayer.is_server() and tick % CHECK_TICKS == 0:
		_expect_hash.rpc(tick, golf.library.get_world_hash())
	elif tick in _hashes:
		compared.emit(tick, _hashes[tick] == golf.library.get_world_hash())
		_hashes.erase(tick)
	golf.advance(1 / golf.tick_rate)


func _load_hole(number: int) -> void:
	hole = number
	hole_changed.emit(number)


func _strike(path: NodePath, velocity: Vector3) -> void:
	var ball := golf.get_node_or_null(path) as GolfBall
	if ball:
		ball.strike(velocity)


func _welcome(peer: int) -> void:
	if multiplayer.is_server():
		_join.rpc_id(peer, hole, golf.snapshot())
		for command: Callable in _commands.get(get_tick(), []):
			_schedule.rpc_id(peer, get_tick(), command.get_method(), command.get_bound_arguments())


@rpc("any_peer", "call_local", "reliable")
func _request_putt(ball: NodePath, velocity: Vector3) -> void:
	# A game checks here that it is the sender's ball, and the sender's turn.
	if multiplayer.is_server():
		_schedule.rpc(get_tick(), &"_strike", [ball, velocity])


@rpc("authority", "call_local", "reliable")
func _schedule(tick: int, method: StringName, arguments: Array) -> void:
	if method in [&"_strike", &"_load_hole"]:
		_commands.get_or_add(tick, []).append(Callable(self, method).bindv(arguments))


@rpc("authority", "reliable")
func _join(number: int, snapshot: PackedByteArray) -> void:
	_load_hole(number)
	_has_joined = golf.restore(snapshot) == OK


@rpc("authority", "reliable")
func _allow(tick: int) -> void:
	_allowed = tick


@rpc("authority", "reliable")
func _expect_hash(tick: int, world_hash: int) -> void:
	_hashes[tick] = world_hash
