# The values that make a feel. The key "run.speed" of tuning.json is `run_speed` here.

const Geo = preload("geometry.gd")

# The numbers that may not be as low as 0.
const LEAST := {"world.tick_rate": 1, "world.tile": 1, "pit.grid": 2}

#@ VALUES


# The kit's folder, with a slash at its end. Jump Lab writes tuning.json there.
func folder() -> String:
	var path: String = get_script().resource_path
	return path.trim_suffix(path.get_file())


# Takes what a tuning.json holds, but for keys that it does not know. It returns what is wrong with
# the rest, or "" if nothing is.
func read(groups: Dictionary) -> String:
	var values := {}
	for group in groups:
		if typeof(groups[group]) == TYPE_DICTIONARY:
			for key in groups[group]:
				values[(group + "." + key).to_lower()] = groups[group][key]
	for key in values.keys():
		if get_value(key) == null:
			var _was_there := values.erase(key)
		elif not accepts(key, values[key]):
			return "%s cannot be %s" % [key, values[key]]
	convert_to_tile(values.get("world.tile", world_tile))
	for key in values:
		set_value(key, values[key])
	return "" if values.size() > 0 else "it is missing, or is not plain JSON"


func accepts(key: String, value) -> bool:
	if CHOICES.has(key):
		return CHOICES[key].has(str(value).to_lower())
	var numbers := [TYPE_INT, typeof(0.0)]
	if typeof(get_value(key)) in numbers:
		return typeof(value) in numbers and value >= LEAST.get(key, 0)
	return value != null and typeof(value) == typeof(get_value(key))


func get_value(key: String):
	return get(key.replace(".", "_"))


func set_value(key: String, value) -> void:
	var converted = value
	if CHOICES.has(key):
		converted = CHOICES[key].find(str(value).to_lower())
	elif typeof(get_value(key)) == TYPE_INT:
		converted = int(value)
	set(key.replace(".", "_"), converted)


func copy_from(other: Object) -> void:
	for property in other.get_property_list():
		if property.usage & PROPERTY_USAGE_SCRIPT_VARIABLE:
			set(property.name, other.get(property.name))


# Keeps the feel, for tiles of another size.
func convert_to_tile(tile: float) -> void:
	for key in IN_PIXELS:
		set_value(key, get_value(key) * (tile / world_tile))
	world_tile = tile


# A duration in whole ticks, with halves rounded up.
func ticks(seconds: float) -> int:
	return int(seconds * world_tick_rate + 0.500000001)


# For a duration that must last at least the tick that it starts on.
func ticks_at_least_one(seconds: float) -> int:
	return ticks(seconds) if ticks(seconds) > 0 else 1


# Of two points of the curve at one time, the later holds from that time on.
func pit_strength_after(contact_ticks: int) -> float:
	var time := float(contact_ticks) / world_tick_rate
	var before: Array = pit_curve[0]
	if time < before[0]:
		return before[1]
	for after in pit_curve:
		if time < after[0]:
			return Geo.Scalar.blend(before[1], after[1], (time - before[0]) / (after[0] - before[0]))
		before = after
	return before[1]


# The first tick of contact on which a pit pulls, or 0 if it never does.
func pit_grace_ticks() -> int:
	for tick in ticks(pit_curve.back()[0]) + 2:
		if pit_strength_after(tick) > 0.0:
			return tick
	return 0
