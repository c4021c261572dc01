extends RefCounted
## Finds the pieces of a [GolfBody]: its colliders, and its meshes where it has none.
##
## It keeps what it has read, so a piece that comes or goes costs only itself.

const PieceReader := preload("piece_reader.gd")

## The id that each of the body's surfaces has in these meshes.
var surface_ids: Dictionary[GolfSurface, int]

var _body: GolfBody
## The node whose children are the pieces.
var _root: Node
var _pieces: Dictionary[Node, Piece] = {}
var _by_tag: Dictionary[int, Node] = {}
var _last_number := 0
## The instance ids of the nodes below which pieces have come or gone.
var _stale: Dictionary[int, bool] = {}
var _has_changed := false


class Piece:
	var tag: int
	## The mesh that a collider stands for.
	var drawn: MeshInstance3D
	var meshes: Array[Golf.CollisionMesh]


func _init(body: GolfBody, ids: Dictionary[GolfSurface, int]) -> void:
	_body = body
	_root = body._get_root()
	surface_ids = ids
	_visit(_root, false, null)
	_has_changed = false


## Whether a child belongs to the same body as its parent, and is not hidden or ignored.
static func belongs(node: Node) -> bool:
	var is_hidden: bool = node is Node3D and not node.visible
	var is_gone := node.is_queued_for_deletion() or node.is_in_group(&"golf_ignore")
	var moves: bool = node is RigidBody3D and (not node.freeze or find_mirror(node))
	return not (is_hidden or is_gone or moves or node is GolfPart)


static func find_mirror(node: Node) -> GolfMirror:
	if node is RigidBody3D:
		for child in node.get_children():
			if child is GolfMirror:
				return child
	return null


static func is_collider(node: Node) -> bool:
	var has_shape: bool = node is CollisionPolygon3D or (node is CollisionShape3D and node.shape)
	return has_shape and node.get_parent() is not Area3D


static func has_geometry(node: Node) -> bool:
	var is_solid_csg: bool = node is CSGShape3D and node.is_root_shape() and node.use_collision
	return _has_mesh(node) or is_solid_csg or node is GridMap or is_collider(node)


## By its class, since a script may give a node its mesh or its shape after adding it.
static func may_have_geometry(node: Node) -> bool:
	var is_shape := node is CollisionShape3D or node is CollisionPolygon3D
	return is_shape or node is MeshInstance3D or node is CSGShape3D or node is GridMap


func get_meshes() -> Array[Golf.CollisionMesh]:
	var meshes: Array[Golf.CollisionMesh] = []
	for piece: Piece in _pieces.values():
		meshes.append_array(piece.meshes)
	return meshes


func find_piece(tag: int) -> Node3D:
	return _by_tag.get(tag)


## For a node that has entered the tree below the body, or is leaving it.
func note(node: Node, is_added: bool) -> void:
	_drop(node)
	var top := node if is_added else null
	# A collider and the meshes that it replaces are looked at together.
	var above := node
	while above != _root:
		above = above.get_parent()
		if above is PhysicsBody3D or (above == _root and _body is GolfObstacle):
			var is_imported := above != _root and above.get_parent() is MeshInstance3D
			top = above.get_parent() if is_imported else above
	if top:
		_stale[top.get_instance_id()] = true


## Reads the pieces that were noted, and tells whether any has come or gone.
func update() -> bool:
	for id in _stale:
		var top: Node = instance_from_id(id)
		var above := top
		while above and above != _root and belongs(above):
			above = above.get_parent()
		if above == _root:
			_visit(top, false, null)
	_stale.clear()
	var has_changed := _has_changed
	_has_changed = false
	return has_changed


static func _has_mesh(node: Node) -> bool:
	return node is MeshInstance3D and node.mesh


## [param drawn] is the mesh that the colliders here stand for.
func _visit(node: Node, has_collider: bool, drawn: MeshInstance3D) -> void:
	var children := node.get_children().filter(belongs)
	var colliders := _find_colliders(node, children)
	if colliders:
		var meshes := ([node] + children).filter(_has_mesh)
		drawn = meshes[0] if meshes else null
		has_collider = true
	var is_copy := _is_copy(node, colliders)
	if has_geometry(node) and not (_has_mesh(node) and has_collider and not is_copy):
		_keep(node, drawn if is_collider(node) else null)
	else:
		_drop(node)
	for child: Node in children:
		if not (colliders and node is MeshInstance3D):
			_visit(child, has_collider, drawn)
		elif child is PhysicsBody3D and is_copy:
			child.get_children().map(_drop)
		else:
			# The collider of an imported mesh stands for that mesh, and not for those below it.
			_visit(child, false, node)


## Those that take the place of the meshes on or below [param node]. An importer puts a body below
## its mesh, and a scene made by hand has meshes and shapes side by side below a body.
func _find_colliders(node: Node, children: Array[Node]) -> Array[Node]:
	var found: Array[Node] = []
	if not _body.use_colliders:
		return found
	if node is PhysicsBody3D or node is GolfObstacle:
		var is_imported := node.get_parent() is MeshInstance3D and node != _root
		return found if is_imported else children.filter(is_collider)
	if _has_mesh(node):
		for child in children:
			if child is PhysicsBody3D:
				found.append_array(child.get_children().filter(belongs).filter(is_collider))
	return found


## Whether the colliders are the mesh's own triangles. The mesh is then read, as it has the
## materials.
func _is_copy(node: Node, colliders: Array[Node]) -> bool:
	if not _has_mesh(node) or colliders.size() != 1 or colliders[0] is not CollisionShape3D:
		return false
	return not colliders[0].disabled and PieceReader.has_faces_of(colliders[0].shape, node.mesh)


func _keep(node: Node3D, drawn: MeshInstance3D) -> void:
	if node in _pieces and is_same(_pieces[node].drawn, drawn):
		return
	_drop(node)
	var piece := Piece.new()
	_last_number += 1
	# A restore finds an obstacle's shape by its geometry, so equal obstacles need equal tags.
	piece.tag = _last_number if _body is GolfObstacle else node.get_instance_id()
	piece.drawn = drawn
	piece.meshes = PieceReader.new(_body, surface_ids, node, piece.tag).read(drawn)
	_pieces[node] = piece
	_by_tag[piece.tag] = node
	_has_changed = _has_changed or not piece.meshes.is_empty()


func _drop(node: Node) -> void:
	if node in _pieces:
		_has_changed = _has_changed or not _pieces[node].meshes.is_empty()
		_by_tag.erase(_pieces[node].tag)
		_pieces.erase(node)
