extends Node
## Keeps a [GolfWorld] in step between a host and its guests. Only commands cross the network.
##
## The host gives each stroke and each change of hole a tick, and confirms the ticks that it has
## played. With [member lead_ticks] at 0 a guest waits for that, which is lockstep. Otherwise it
## plays ahead, and rolls back when a command arrives for a tick that it has played. A guest that
## joins late starts from a snapshot.

## The game is to put the hole of this number below the world, in place of the last one.
signal hole_changed(number: int)
## A guest has compared its world with the host's at this tick.
signal compared(tick: int, is_equal: bool)
## A guest has played this many ticks again.
signal rolled_back(ticks: int)

## The ticks between two comparisons.
const CHECK_TICKS := 60
## The furthest ahead that a guest may play or ask for a stroke, in ticks.
const MOST_LEAD := 60
## A guest catches up at once if it is more ticks behind than this: a frame of a slow host.
const MOST_LAG := 6
const NEVER := 1 << 62

@export var golf: GolfWorld
## How far a guest plays ahead of what is confirmed. If that covers the round trip, its own strokes
## show at once and need no correction.
@export_range(0, MOST_LEAD) var lead_ticks := 0

var hole := 0
## The world's signals come again while this is on, so play no sounds then. A guest's ticks may
## yet be undone, so keep the score on the host.
var is_replaying := false

var _has_joined := false
## Every command for an earlier tick than this is known.
var _confirmed := 0
## For a tick, the commands that come before it is played. Each is a method's name and arguments.
var _commands: Dictionary[int, Array] = {}
## The same for a guest's own strokes, until the host has answered.
var _guesses: Dictionary[int, Array] = {}
## For each tick that was played before it was confirmed, the world before its commands.
var _snapshots: Dictionary[int, PackedByteArray] = {}
var _first_wrong_tick := NEVER
var _own_hashes: Dictionary[int, int] = {}
var _host_hashes: Dictionary[int, int] = {}
## In ticks.
var _unplayed := 0.0


func _ready() -> void:
	golf.auto_advance = false
	multiplayer.peer_connected.connect(_welcome)


func _process(delta: float) -> void:
	_unplayed += delta * golf.tick_rate
	if multiplayer.is_server():
		_confirmed = get_tick() + floori(_unplayed)
		_play_until(_confirmed)
		_confirm.rpc(_confirmed)
	elif _has_joined:
		_roll_back()
		_unplayed = maxf(_unplayed, _confirmed + lead_ticks - get_tick() - MOST_LAG)
		_play_until(mini(get_tick() + floori(_unplayed), _confirmed + lead_ticks))
		_compare_hashes()
	_unplayed = fmod(_unplayed, 1)
	_forget_before(mini(_confirmed, get_tick()))


func get_tick() -> int:
	return golf.library.get_progress().ticks


## On any peer. [param ball] is a path from the world.
func putt(ball: NodePath, velocity: Vector3) -> void:
	if not multiplayer.is_server() and get_tick() >= _confirmed:
		_guesses.get_or_add(get_tick(), []).append([&"_strike", [ball, velocity]])
	_request_putt.rpc_id(1, get_tick(), ball, velocity)


## On the host.
func change_hole(number: int) -> void:
	_schedule.rpc(get_tick(), [&"_load_hole", [number]])


func _play_until(end: int) -> void:
	for tick in range(get_tick(), end):
		var commands: Array = _commands.get(tick, []) + _guesses.get(tick, [])
		var is_guess := tick >= _confirmed
		# A snapshot fits only its own hole, so a change of hole is never rolled back.
		if is_guess and commands.any(func(it: Array) -> bool: return it[0] == &"_load_hole"):
			return
		if is_guess:
			_snapshots[tick] = golf.snapshot()
		if tick % CHECK_TICKS == 0:
			_note_hash(tick)
		for command: Array in commands:
			callv(command[0], command[1])
		golf.advance(1 / golf.tick_rate)


func _roll_back() -> void:
	var present := get_tick()
	if _first_wrong_tick < present:
		is_replaying = true
		golf.restore(_snapshots[_first_wrong_tick])
		_play_until(present)
		is_replaying = false
		rolled_back.emit(present - _first_wrong_tick)
	_first_wrong_tick = NEVER


func _forget_before(end: int) -> void:
	for by_tick: Dictionary in [_commands, _snapshots]:
		for tick: int in by_tick.keys():
			if tick < end:
				by_tick.erase(tick)


func _note_hash(tick: int) -> void:
	if multiplayer.is_server():
		_expect_hash.rpc(tick, golf.get_hash())
	else:
		_own_hashes[tick] = golf.get_hash()


func _compare_hashes() -> void:
	for tick: int in _host_hashes.keys():
		if tick < mini(_confirmed, get_tick()):
			compared.emit(tick, _host_hashes[tick] == _own_hashes[tick])
			_host_hashes.erase(tick)
			_own_hashes.erase(tick)


func _load_hole(number: int) -> void:
	hole = number
	hole_changed.emit(number)


func _strike(path: NodePath, velocity: Vector3) -> void:
	var ball := golf.get_node_or_null(path) as GolfBall
	if ball:
		ball.strike(velocity)


func _welcome(peer: int) -> void:
	if multiplayer.is_server():
		_join.rpc_id(peer, hole, golf.snapshot(), _commands)


@rpc("any_peer", "call_local", "reliable")
func _request_putt(tick: int, ball: NodePath, velocity: Vector3) -> void:
	# A game checks here that it is the sender's ball, and the sender's turn.
	if multiplayer.is_server():
		var granted := clampi(tick, get_tick(), get_tick() + MOST_LEAD)
		_schedule.rpc(granted, [&"_strike", [ball, velocity]])


@rpc("authority", "call_local", "reliable")
func _schedule(tick: int, command: Array) -> void:
	if command[0] in [&"_strike", &"_load_hole"]:
		_commands.get_or_add(tick, []).append(command)
		_guesses.get(tick, []).erase(command)
		_first_wrong_tick = mini(_first_wrong_tick, tick)


@rpc("authority", "reliable")
func _confirm(end: int) -> void:
	_confirmed = end
	# The host has refused these, or given them a later tick.
	for tick: int in _guesses.keys():
		if tick < end:
			_first_wrong_tick = mini(_first_wrong_tick, tick if _guesses[tick] else NEVER)
			_guesses.erase(tick)


@rpc("authority", "reliable")
func _join(number: int, snapshot: PackedByteArray, commands: Dictionary) -> void:
	_load_hole(number)
	_has_joined = golf.restore(snapshot) == OK
	_commands.assign(commands)
	_confirmed = get_tick()
	_first_wrong_tick = NEVER


@rpc("authority", "reliable")
func _expect_hash(tick: int, world_hash: int) -> void:
	_host_hashes[tick] = world_hash
