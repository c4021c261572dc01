extends RefCounted
## Gives each [GolfSurface] of a world a slot among the library's defined surfaces.
##
## Slots depend on all the bodies that came and went before. So a snapshot carries
## [member claims], and a peer that restores it takes the same slots.

## By a body's key, the slot of each surface that it lists.
var claims: Dictionary[int, PackedInt32Array] = {}
## By slot. It is null where the slot is free, or was claimed by a body that is not here yet.
var surfaces: Array[GolfSurface] = []
## The slots whose values the library does not have yet.
var unsent: Dictionary[int, bool] = {}


func _init(count := 0, saved: Dictionary = {}) -> void:
	surfaces.resize(count)
	claims.assign(saved)


## Gives the library's id for each surface. A claim that a snapshot brought is kept.
func claim(key: int, listed: Array[GolfSurface]) -> Dictionary[GolfSurface, int]:
	if key in claims and claims[key].size() != listed.size():
		claims.erase(key)
	if listed and key not in claims:
		claims[key] = PackedInt32Array()
		for surface in listed:
			claims[key].append(_find_slot(surface))
	var ids: Dictionary[GolfSurface, int] = {}
	for index in listed.size():
		var slot := claims[key][index]
		ids[listed[index]] = Golf.Surface.FIRST_DEFINED + slot
		surfaces[slot] = listed[index]
		if not listed[index].changed.is_connected(_outdate):
			listed[index].changed.connect(_outdate.bind(listed[index].get_instance_id()))
	return ids


## Frees the slots that nothing claims, but for those of [param kept].
func sweep(kept: Array[GolfSurface]) -> void:
	var claimed := _get_claimed()
	for slot in surfaces.size():
		if slot not in claimed and surfaces[slot] not in kept:
			surfaces[slot] = null


func get_properties() -> Array:
	var properties_of := func(it: GolfSurface) -> Golf.SurfaceProperties:
		return it.get_properties() if it else Golf.SurfaceProperties.new()
	return Array(surfaces).map(properties_of)


## The library's course must define all the slots.
func send(library: Golf.World) -> void:
	for slot in unsent:
		if surfaces[slot]:
			var id := (Golf.Surface.FIRST_DEFINED + slot) as Golf.Surface
			library.set_surface(id, surfaces[slot].get_properties())
	unsent.clear()


func _find_slot(surface: GolfSurface) -> int:
	var slot := surfaces.find(surface)
	if slot < 0:
		var claimed := _get_claimed()
		slot = 0
		while slot < surfaces.size() and (surfaces[slot] or slot in claimed):
			slot += 1
		surfaces.resize(maxi(surfaces.size(), slot + 1))
		surfaces[slot] = surface
		unsent[slot] = true
	return slot


func _get_claimed() -> Dictionary[int, bool]:
	var claimed: Dictionary[int, bool] = {}
	for slots: PackedInt32Array in claims.values():
		for slot in slots:
			claimed[slot] = true
	return claimed


## It takes an instance id, since a reference in its own signal would keep the surface alive.
func _outdate(surface_id: int) -> void:
	for slot in surfaces.size():
		if surfaces[slot] and surfaces[slot].get_instance_id() == surface_id:
			unsent[slot] = true
