# Jumps once in one of the kit's examples and then runs to the right. It prints each event.
extends SceneTree

var _frame := 0
var _label: Label


func _initialize() -> void:
	for argument in OS.get_cmdline_args():
		if argument.begins_with("--scene="):
			var scene: Node = load("res://jump_lab/%s.tscn" % argument.trim_prefix("--scene=")).instance()
			root.add_child(scene)
			_label = scene.get_node("LastEvent")


func _idle(_delta: float) -> bool:
	_frame += 1
	if _frame == 10:
		Input.action_press("jump")
	if _frame == 70:
		Input.action_press("ui_right", 0.6)
	if _label.text != "":
		print(_label.text)
		_label.text = ""
	if _frame == 300:
		quit()
	return false
