extends RefCounted
## Runs the [AnimationPlayer]s that move obstacles and zones on the world's clock.

const Follower := preload("follower.gd")
const Track := preload("track.gd")

## Set when followers have come or gone.
var is_stale := true

## Every player in the tree, with the animation that it had when it was last looked at.
var _players: Dictionary[AnimationPlayer, StringName] = {}
var _driven: Dictionary[AnimationPlayer, Driven] = {}


class Driven:
	var own_mode: AnimationMixer.AnimationCallbackModeProcess
	var followers: Array[Follower] = []
	## As the world left it. Any other state is the game's doing.
	var state: Variant


func add(player: AnimationPlayer) -> void:
	if player not in _players:
		_players[player] = &""
		# Any later, a change of its mode would leave it in the tree's list of nodes to process.
		player.tree_exiting.connect(_remove.bind(player))


func _remove(player: AnimationPlayer) -> void:
	player.tree_exiting.disconnect(_remove)
	_players.erase(player)
	_release(player)


func clear() -> void:
	for player: AnimationPlayer in _players.keys():
		_remove(player)


func advance(followers: Array[Follower], seconds: float) -> void:
	_bind(followers)
	for follower in followers:
		follower.withdraw()
	# A player's signals may free players and parts.
	for player: Variant in _driven.keys():
		if not (is_instance_valid(player) and player in _driven):
			continue
		var driven := _driven[player]
		if _get_state(player) != driven.state:
			_restart(player, false)
		var playing: StringName = player.assigned_animation
		if seconds > 0 and player.is_playing() and player.can_process():
			player.advance(seconds)
		if is_instance_valid(player):
			driven.state = _get_state(player) if player.assigned_animation == playing else null


## For a snapshot: what each player that moves a part is playing, by [param key_of] that player.
func save(key_of: Callable) -> Dictionary:
	var saved := {}
	for player in _driven:
		if not player.is_animation_active():
			continue
		var speed := player.get_playing_speed()
		var time := player.current_animation_position
		saved[key_of.call(player)] = [player.assigned_animation, time, player.is_playing(), speed]
	return saved


## After a restore. The library's motions hold, and the players go back to what was [param saved],
## so that their other tracks and their ends stay in time with those.
func resume(followers: Array[Follower], saved: Variant, key_of: Callable) -> void:
	for player: AnimationPlayer in _players.keys() if saved != null else []:
		var key: int = key_of.call(player)
		if key in saved:
			_set_playback.bind(player).callv(saved[key])
		elif player in _driven and _driven[player].followers.any(followers.has):
			# It was stopped when the snapshot was taken.
			player.stop(true)
	_bind(followers)
	for player: AnimationPlayer in _driven.keys():
		_restart(player, true)


func _set_playback(
	animation: StringName, time: float, is_playing: bool, speed: float, player: AnimationPlayer
) -> void:
	if not player.has_animation(animation):
		return
	if not is_playing:
		player.pause()
		player.assigned_animation = animation
	elif player.current_animation != animation or player.get_playing_speed() != speed:
		player.speed_scale = player.speed_scale if player.speed_scale else 1.0
		player.play(animation, 0, speed / player.speed_scale)
	player.seek(time, true, true)


func _restart(player: AnimationPlayer, keeps_motion: bool) -> void:
	var driven := _driven[player]
	# The first step after play() or seek() takes no time, whatever its length.
	if player.is_playing():
		player.advance(0)
	for follower in driven.followers:
		if is_instance_valid(follower.part) and follower.part._follower == follower:
			follower.animate(player, keeps_motion)
	driven.state = _get_state(player)


func _get_state(player: AnimationPlayer) -> Variant:
	if not (player.is_playing() and player.can_process()):
		return []
	return [player.current_animation, player.current_animation_position, player.get_playing_speed()]


func _bind(followers: Array[Follower]) -> void:
	for player: AnimationPlayer in _players.keys():
		var assigned: StringName = player.assigned_animation if player.active else &""
		if is_stale or _players[player] != assigned:
			_players[player] = assigned
			var tracks := Track.find_tracks(player) if assigned else {}
			var is_moved := func(it: Follower) -> bool:
				return Track.get_chain(it.part).any(func(node: Node) -> bool: return node in tracks)
			_drive(player, followers.filter(is_moved) if tracks else [])
	is_stale = false


func _drive(player: AnimationPlayer, followers: Array) -> void:
	if followers.is_empty():
		_release(player)
		return
	if player not in _driven:
		# The game advances such a player itself.
		if player.callback_mode_process == AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL:
			return
		_driven[player] = Driven.new()
		_driven[player].own_mode = player.callback_mode_process
		player.callback_mode_process = AnimationMixer.ANIMATION_CALLBACK_MODE_PROCESS_MANUAL
	var driven := _driven[player]
	for follower in driven.followers:
		if follower not in followers and is_instance_valid(follower.part):
			follower.release()
	if _get_state(player) == driven.state:
		for follower: Follower in followers:
			if follower not in driven.followers:
				follower.animate(player, false)
	driven.followers.assign(followers)


func _release(player: AnimationPlayer) -> void:
	if player in _driven:
		player.callback_mode_process = _driven[player].own_mode
		for follower in _driven[player].followers:
			if is_instance_valid(follower.part):
				follower.release()
		_driven.erase(player)
