# A player as tutorials write it, in one of three styles. It knows nothing of Jump Lab.
extends KinematicBody2D

var _velocity := Vector2()
var _coyote := 0.0
var _buffer := 0.0


func _physics_process(delta: float) -> void:
	var steer := Input.get_action_strength("ui_right") - Input.get_action_strength("ui_left")
	if "--instant" in OS.get_cmdline_args():
		_instant(steer, delta)
	elif "--eased" in OS.get_cmdline_args():
		_eased(steer, delta)
	else:
		_assisted(steer, delta)
	_velocity = move_and_slide(_velocity, Vector2.UP)


func _instant(steer: float, delta: float) -> void:
	_velocity.y += 980.0 * delta
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		_velocity.y = -400.0
	_velocity.x = steer * 300.0


func _eased(steer: float, delta: float) -> void:
	var rate := 1500.0 if steer != 0.0 else 1100.0
	_velocity.x = move_toward(_velocity.x, steer * 210.0, rate * delta)
	_velocity.y = min(_velocity.y + 1700.0 * delta, 760.0)
	if Input.is_action_just_pressed("ui_accept") and is_on_floor():
		_velocity.y = -590.0
	if Input.is_action_just_released("ui_accept") and _velocity.y < 0.0:
		_velocity.y *= 0.5


func _assisted(steer: float, delta: float) -> void:
	_coyote = 0.15 if is_on_floor() else _coyote - delta
	_buffer = 0.09 if Input.is_action_just_pressed("ui_accept") else _buffer - delta
	var rate := 2600.0 if is_on_floor() else 1400.0
	_velocity.x = move_toward(_velocity.x, steer * 265.0, rate * delta)
	var factor := 1.6 if _velocity.y > 0.0 else 1.0
	if _velocity.y < 0.0 and not Input.is_action_pressed("ui_accept"):
		factor = 2.2
	_velocity.y = min(_velocity.y + 1450.0 * factor * delta, 1000.0)
	if _buffer > 0.0 and _coyote > 0.0:
		_velocity.y = -575.0
		_buffer = 0.0
		_coyote = 0.0
