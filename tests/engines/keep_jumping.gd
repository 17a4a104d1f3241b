# Jumps in the kit's example for ever, in real time, and prints how high each jump went.
extends SceneTree

var _player: Node2D
var _top := INF


func _initialize() -> void:
	var scene: Node = load("res://jump_lab/example.tscn").instance()
	root.add_child(scene)
	_player = scene.get_node("Player")


func _idle(_delta: float) -> bool:
	_top = min(_top, _player.position.y)
	if _player.controller == null or not _player.controller.grounded:
		return false
	if Input.is_action_pressed("jump") and _top < _player.position.y:
		print("rose %.1f" % (_player.position.y - _top))
		_top = INF
		Input.action_release("jump")
	elif not Input.is_action_pressed("jump"):
		Input.action_press("jump")
	return false
